"""The ways out of a scope, and the ways to test a result that lead to them."""

from generator.builder import Builder, Keeper
from generator.releases import owed, release_each

_FAILURE_TESTS = ("FAILED({})", "FAILED({})", "{} < 0", "{} != S_OK", "!SUCCEEDED({})")


def _owed_by_function(b: Builder) -> bool:
    return bool(owed(b, 0, Keeper.EXITS, Keeper.CLEANUP_LABEL))


def leave_function(b: Builder, code: str = "E_FAIL") -> list[str]:
    """Lines that clean up, carefully or not, and leave the function."""
    if b.has_cleanup_label and not b.slips():
        status = [] if code == "hr" else [f"{b.hr()} = {code};"]
        return [*release_each(b, owed(b, 0, Keeper.EXITS)), *status, "goto cleanup;"]
    lines = release_each(b, owed(b, 0, Keeper.EXITS))
    if b.chance(0.15):
        lines.insert(b.pick(0, len(lines)), 'Log("failed");')
    if b.chance(0.1):
        return [*lines, f"throw Error{{{code}}};"]
    value = {"HRESULT": f" {code}", "bool": " false", "void": ""}.get(b.return_type, " nullptr")
    return [*lines, f"return{value};"]


def leave(b: Builder, code: str = "E_FAIL") -> list[str]:
    """As `leave_function`, but may leave only the enclosing loop or `switch`."""
    if b.jumps and b.chance(0.7):
        keyword = b.pick(*b.jumps)
        return [*release_each(b, owed(b, b.jumps[keyword], Keeper.EXITS)), f"{keyword};"]
    return leave_function(b, code)


def leave_if(b: Builder, condition: str, code: str = "E_FAIL") -> None:
    b.emit_under(f"if ({condition})", leave(b, code))


def _hidden_exit(b: Builder) -> str | None:
    """A macro or helper that leaves without cleaning up, if the author would use one here."""
    if b.has_cleanup_label and (not owed(b, 0, Keeper.EXITS) or b.slips()):
        b.hr()
        return "GOTO_IF_FAILED"
    if _owed_by_function(b) and not b.slips():
        return None
    return "RETURN_IF_FAILED" if b.return_type == "HRESULT" and b.chance(0.6) else "ThrowIfFailed"


def leave_if_failed(b: Builder, call: str) -> None:
    """Makes a call that returns an HRESULT, and goes on only if it succeeded."""
    test = b.pick(*_FAILURE_TESTS)
    style = b.pick("inline", "inline", "reused", "reused", "hidden", "hidden", "bool", "init")
    if style == "hidden" and (wrapper := _hidden_exit(b)):
        b.emit(f"{wrapper}({call});")
    elif style == "reused":
        b.emit(f"{b.hr()} = {call};")
        leave_if(b, test.format("hr"), "hr")
    elif style == "bool" and b.can_declare:
        ok = b.fresh(("ok",))
        b.emit(f"bool {ok} = SUCCEEDED({call});")
        leave_if(b, f"!{ok}")
    elif style == "init":
        leave_if(b, f"HRESULT status = {call}; {test.format('status')}", "status")
    else:
        leave_if(b, test.format(call))


def early_exit(b: Builder) -> bool:
    variable = b.usable()
    if variable and b.chance(0.5):
        leave_if_failed(b, f"Upload({variable.name})")
    elif b.can_declare and b.chance(0.4):
        result = b.fresh(("result",))
        b.emit(f"Result {result} = Validate();")
        leave_if(b, f"!{result}.isOk()")
    else:
        leave_if(b, "!Supported()")
    return True


def try_catch(b: Builder) -> bool:
    variable = b.usable()
    if not variable:
        return False
    b.emit("try {", f"  ThrowIfFailed(Upload({variable.name}));")
    handler = leave_function(b)
    if handler[-1] != "goto cleanup;" and b.chance(0.5):
        handler[-1] = "throw;"
    b.emit_braced(f"}} catch ({b.pick('...', 'const Error &')})", handler)
    return True
