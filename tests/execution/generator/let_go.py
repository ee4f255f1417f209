"""The ways to give up a reference before the end of its scope."""

from generator import interfaces
from generator.builder import Builder, Keeper, State, Variable
from generator.releases import release_now


def give_away(b: Builder, variable: Variable, *lines: str) -> None:
    """Writes lines that take the variable's reference."""
    b.emit(*lines)
    variable.state = State.GONE
    if b.must_null(variable) or b.chance(0.3):
        b.emit(f"{variable.name} = nullptr;")
        variable.state = State.EMPTY


def out_parameter(b: Builder, interface: interfaces.Interface) -> str:
    return b.parameter(f"{interface.name} **", "out", f"({interface.name} **)&host.out")


def release_early(b: Builder) -> bool:
    variable = b.find(lambda v: v.owed and b.changeable(v))
    if not variable:
        return False
    if variable.state is not State.IF_FLAG and b.slips():
        give_away(b, variable)
        if variable.state is State.GONE:
            b.emit(f"{variable.name} = nullptr;")
    else:
        release_now(b, variable)
    return True


def to_field(b: Builder) -> bool:
    variable = b.disposable()
    field = variable.interface.scene_field if variable else ""
    if not variable or not field or not b.once(f"scene.{field}"):
        return False
    give_away(b, variable, f"{b.parameter('Scene &', 'scene')}.{field} = {variable.name};")
    return True


def to_out_parameter(b: Builder) -> bool:
    variable = b.disposable()
    if not variable or not b.once("out"):
        return False
    give_away(b, variable, f"*{out_parameter(b, variable.interface)} = {variable.name};")
    return True


def share_with_caller(b: Builder) -> bool:
    variable = b.disposable()
    if not variable or not b.once("out"):
        return False
    store = f"*{out_parameter(b, variable.interface)} = {variable.name};"
    add_ref = f"{variable.name}->AddRef();"
    b.emit(*b.pick((store, add_ref), (add_ref, store), (store, "(*out)->AddRef();")))
    b.also_named(variable.label, "out")
    variable.aliased = True
    return True


def to_container(b: Builder) -> bool:
    variable = b.disposable()
    if not variable:
        return False
    if variable.interface is interfaces.RESOURCE:
        container = b.parameter("std::vector<ID3D12Resource *> &", "resources")
    else:
        container = b.parameter("std::vector<IUnknown *> &", "retired")
    give_away(b, variable, f"{container}.push_back({variable.name});")
    return True


def to_consuming_callee(b: Builder) -> bool:
    variable = b.disposable()
    if not variable:
        return False
    give_away(b, variable, f"Retire({variable.name});")
    return True


def _smart_pointer_for(b: Builder, variable: Variable) -> tuple[str, str]:
    name = b.fresh(("keeper",))
    b.also_named(variable.label, name)
    variable.aliased = True
    return f"ComPtr<{variable.interface.name}> {name}", name


def attach(b: Builder) -> bool:
    variable = b.disposable()
    if not variable or not b.can_declare:
        return False
    declaration, name = _smart_pointer_for(b, variable)
    give_away(b, variable, f"{declaration};", f"{name}.Attach({variable.name});")
    b.emit(f"Bind({name}.Get());")
    return True


def copy_to_smart_pointer(b: Builder) -> bool:
    """Adds a reference, which a careless author takes for a hand-over."""
    variable = b.disposable()
    if not variable or not b.can_declare:
        return False
    declaration, name = _smart_pointer_for(b, variable)
    copy = b.pick(
        [f"{declaration} = {variable.name};"],
        [f"{declaration}({variable.name});"],
        [f"{declaration};", f"{name} = {variable.name};"],
    )
    if b.slips():
        give_away(b, variable, *copy)
    else:
        b.emit(*copy)
    b.emit(f"Bind({name}.Get());")
    return True


def scope_guard(b: Builder) -> bool:
    variable = b.disposable()
    if not variable or b.must_null(variable):
        return False
    guard = b.fresh(("guard",))
    if b.chance(0.5):
        b.emit(f"ReleaseGuard {guard}({variable.name});")
    else:
        b.emit(f"Finally {guard}([&] {{ {variable.name}->Release(); }});")
    variable.keeper = Keeper.GUARD
    return True


def release_in_lambda(b: Builder) -> bool:
    variable = b.disposable()
    if not variable or variable.untested or not b.can_declare:
        return False
    name = b.fresh(("discard",))
    b.emit(f"auto {name} = [&] {{ SafeRelease({variable.name}); }};", 'Log("done");', f"{name}();")
    variable.state = State.EMPTY
    return True
