"""The spellings of a release."""

from generator.builder import Builder, Keeper, State, Variable

_PLAIN = ("{0}->Release();",)
_PLAIN_NULLING = ("{0}->Release();", "{0} = nullptr;")
_TESTED = (
    ("if ({0})", "  {0}->Release();"),
    ("if ({0} != nullptr) {{", "  {0}->Release();", "}}"),
)
_TESTED_NULLING = (
    ("SAFE_RELEASE({0});",),
    ("SafeRelease({0});",),
    ("Drop(&{0});",),
    ("if ({0}) {{", "  {0}->Release();", "  {0} = nullptr;", "}}"),
    ("if ({0}) {{ {0}->Release(); {0} = NULL; }}",),
)


def _spell(b: Builder, pointer: str, *, tested: bool, nulling: bool) -> list[str]:
    if tested:
        options = _TESTED_NULLING if nulling else _TESTED_NULLING + _TESTED
        habit = b.release_habit if b.chance(0.8) else b.rng.random()
        template: tuple[str, ...] = options[int(habit * len(options))]
    else:
        template = _PLAIN_NULLING if nulling else _PLAIN
    return [line.format(pointer) for line in template]


def _release_array(b: Builder, array: Variable, *, tested: bool) -> list[str]:
    if b.chance(0.3):
        elements = [f"{array.name}[{index}]" for index in range(array.length) if not b.slips()]
        return [line for each in elements for line in _spell(b, each, tested=tested, nulling=False)]
    if b.chance(0.5):
        head, element = f"for (UINT n = 0; n < {array.length}; ++n) {{", f"{array.name}[n]"
    else:
        head, element = f"for (auto *&item : {array.name}) {{", "item"
        b.also_named(array.label, element)
    return [head, *("  " + line for line in _spell(b, element, tested=tested, nulling=False)), "}"]


def release(b: Builder, variable: Variable, *, nulling: bool = False) -> list[str]:
    """Lines that release the variable if it owns. Its state is left to the caller."""
    if variable.state is State.IF_FLAG:
        return [f"if ({variable.flag})", f"  {variable.name}->Release();"]
    tested = variable.state is not State.OWNED or (not variable.untested and b.chance(0.25))
    if variable.length:
        return _release_array(b, variable, tested=tested)
    return _spell(b, variable.name, tested=tested, nulling=nulling)


def release_now(b: Builder, variable: Variable) -> None:
    nulling = variable.state is not State.IF_FLAG and (b.must_null(variable) or b.chance(0.4))
    b.emit(*release(b, variable, nulling=nulling))
    variable.state = State.EMPTY if nulling else State.GONE


def owed(b: Builder, depth: int, *keepers: Keeper) -> list[Variable]:
    """The variables of `depth` and deeper that these keepers have yet to release."""
    return [v for v in b.variables if v.depth >= depth and v.keeper in keepers and v.owed]


def release_each(b: Builder, variables: list[Variable]) -> list[str]:
    """Lines that release the variables, but for those that the author forgets."""
    ordered = variables[::-1] if b.chance(0.7) else variables
    return [line for each in ordered if not b.slips() for line in release(b, each)]


def close_scope(b: Builder) -> None:
    b.emit(*release_each(b, owed(b, b.depth, Keeper.EXITS)))
