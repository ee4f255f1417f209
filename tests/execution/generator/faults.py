"""Over-releases of raw pointers, and a discarded reference."""

from generator import interfaces
from generator.acquire import fill
from generator.builder import Builder, State, Variable
from generator.let_go import give_away, out_parameter
from generator.uses import borrowing, copy_of


def _victim(b: Builder) -> Variable | None:
    """A variable of this scope that holds the only reference to its object."""
    return b.find(
        lambda v: (
            v.state is State.OWNED and b.changeable(v) and v.depth == b.depth and not v.aliased
        )
    )


def double_release(b: Builder) -> bool:
    """Releases, and lets the rest of the function go on as if it had not."""
    variable = _victim(b)
    if not variable:
        return False
    if b.can_declare and b.chance(0.35):
        b.emit(f"{copy_of(b, variable)}->Release();")
    elif b.chance(0.5) and b.fork():
        b.emit_under("if (!Supported())", [f"{variable.name}->Release();"])
    else:
        b.emit(b.pick("{}->Release();", "Retire({});").format(variable.name))
    variable.frozen = True
    return True


def use_after_release(b: Builder) -> bool:
    variable = _victim(b)
    if not variable:
        return False
    late_use = borrowing(b, variable)
    if variable.interface is interfaces.BLOB and b.can_declare:
        data = b.fresh(("data",))
        b.also_named(variable.label, data)
        b.emit(f"const void *{data} = {variable.name}->GetBufferPointer();")
        late_use = f"Parse({data});"
    give_away(b, variable, f"{variable.name}->Release();", late_use)
    return True


def release_null(b: Builder) -> bool:
    """Crashes on a fresh condition, so that the other outcome still reaches all later code."""
    if b.null_culprit or not b.can_declare or not b.fork():
        return False
    variable = b.declare(b.pick(*interfaces.CREATABLE), unset=b.chance(0.4))
    with b.scope("if (Supported()) {"):
        fill(b, variable)
    b.emit(f"{variable.name}->Release();")
    variable.state = State.GONE
    b.null_culprit = variable.label
    return True


def hand_out_without_add_ref(b: Builder) -> bool:
    variable = _victim(b)
    if not variable or not b.once("out"):
        return False
    b.also_named(variable.label, "out")
    store = f"*{out_parameter(b, variable.interface)} = {variable.name};"
    give_away(b, variable, store, f"{variable.name}->Release();")
    return True


def discard_result(b: Builder) -> bool:
    if not b.once("discarded"):
        return False
    b.also_named("discarded", "MakeBuffer")
    b.emit(f'MakeBuffer({b.device()}, "discarded!");')
    return True
