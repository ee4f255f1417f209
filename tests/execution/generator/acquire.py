"""The ways to come by a reference."""

from generator import interfaces
from generator.builder import FLAGS, Builder, State, Variable
from generator.exits import leave, leave_if, leave_if_failed
from generator.interfaces import CREATABLE, Interface
from generator.releases import close_scope, release_now


def out_arguments(b: Builder, interface: Interface, pointer: str) -> str:
    if b.chance(0.75):
        return f"IID_PPV_ARGS(&{pointer})"
    if b.allows("own_macro") and b.chance(0.3):
        b.used_forms.add("own_macro")
        return f"APP_PPV_ARGS(&{pointer})"
    cast = b.pick("(void **)&{}", "reinterpret_cast<void **>(&{})")
    return f"__uuidof({interface.name}), {cast.format(pointer)}"


def creation(b: Builder, variable: Variable, pointer: str = "") -> str:
    """A call that fills the variable, or `pointer` within it, and returns an HRESULT."""
    interface, pointer = variable.interface, pointer or variable.name
    label = f'"{variable.label}{"!" if variable.untested else ""}"'
    if interface is interfaces.BLOB:
        return f"D3DCreateBlob({label}, &{pointer})"
    if interface is interfaces.FENCE and b.chance(0.3):
        return f"MakeFence({b.device()}, {label}, &{pointer})"
    if b.chance(0.08):
        function = b.parameter("PFN_CREATE_OBJECT ", "create", "D3D12GetInterface")
    else:
        function = f"{b.device()}->{interface.creator}"
    return f"{function}({label}, {out_arguments(b, interface, pointer)})"


def _leave_if_null(b: Builder, variable: Variable) -> None:
    leave_if(b, b.pick("!{}", "{} == nullptr", "{} == NULL").format(variable.name))


def fill(b: Builder, variable: Variable, call: str = "") -> None:
    """Acquires into the variable, and goes on only if that worked."""
    call = call or creation(b, variable)
    variable.state = State.EMPTY
    if b.chance(0.12):
        b.emit(f"{call};")
        _leave_if_null(b, variable)
    else:
        leave_if_failed(b, call)
    variable.state = State.OWNED


def create(b: Builder) -> bool:
    fill(b, b.declare(b.pick(*CREATABLE, interfaces.BLOB), unset=b.chance(0.15)))
    return True


def create_untested(b: Builder) -> bool:
    if not b.can_declare:
        return False
    variable = b.declare(b.pick(*CREATABLE))
    variable.untested = True
    b.emit(f"{creation(b, variable)};")
    variable.state = State.OWNED
    return True


def create_optional(b: Builder) -> bool:
    if not b.fork():
        return False
    variable = b.declare(b.pick(*CREATABLE))
    b.emit(f"{creation(b, variable)};")
    b.emit_under(f"if ({variable.name})", [f"Bind({variable.name});"])
    variable.state = State.MAYBE
    return True


def create_nested(b: Builder) -> bool:
    """`if (SUCCEEDED(create)) { ...; release }`."""
    if not b.can_declare or not b.fork():
        return False
    before = b.states()
    variable = b.declare(b.pick(*CREATABLE), unset=b.chance(0.2))
    test = b.pick("SUCCEEDED({})", "{} == S_OK", "{} >= 0").format(creation(b, variable))
    with b.scope(f"if ({test}) {{"):
        variable.state, variable.depth = State.OWNED, b.depth
        b.statements(b.pick(1, 2))
        close_scope(b)
    b.join(before)
    return True


def create_pair(b: Builder) -> bool:
    """Two creations that share one test."""
    first, second = (b.declare(b.pick(*CREATABLE)) for _ in range(2))
    calls = creation(b, first), creation(b, second)
    first.state = State.MAYBE
    second.state = b.pick(State.EMPTY, State.MAYBE)
    if b.chance(0.5):
        leave_if(b, f"FAILED({calls[0]}) || FAILED({calls[1]})")
    else:
        b.emit(f"{b.hr()} = {calls[0]};", "if (SUCCEEDED(hr))", f"  hr = {calls[1]};")
        leave_if(b, "FAILED(hr)", "hr")
    first.state = second.state = State.OWNED
    return True


def create_if_flag(b: Builder) -> bool:
    """`if (msaa) create;`, to be released under the same condition."""
    flag = b.pick(*FLAGS)
    if flag in b.known_flags or not b.can_declare or not b.fork():
        return False
    variable = b.declare(b.pick(*CREATABLE))
    with b.scope(f"if ({b.flag(flag)}) {{"):
        fill(b, variable)
    variable.state, variable.flag = State.IF_FLAG, flag
    return True


def recreate(b: Builder) -> bool:
    """Fills a variable again, which loses its object if the author forgets the release."""
    variable = b.find(
        lambda v: (
            v.state in (State.EMPTY, State.OWNED, State.MAYBE)
            and bool(v.interface.creator)
            and b.changeable(v)
            and not (v.aliased or v.untested)
        )
    )
    if not variable:
        return False
    if variable.owed and not b.slips():
        release_now(b, variable)
    fill(b, variable)
    return True


def query_interface(b: Builder) -> bool:
    source = b.usable(interfaces.RESOURCE)
    if source and not source.frozen:
        name, label, interface = source.name, source.label, interfaces.RESOURCE1
    else:
        name, label, interface = "device", "device", interfaces.DEVICE1
    if f"{label}.as" in b.owners:
        return False
    b.device()
    variable = b.declare(interface, f"{label}.as")
    arguments = out_arguments(b, interface, variable.name)
    fill(b, variable, f"{name}->QueryInterface({arguments})")
    return True


def add_ref(b: Builder) -> bool:
    """Takes a reference of its own to a borrowed parameter."""
    if not b.can_declare or not b.once("shared"):
        return False
    shared = b.parameter("ID3D12Resource *", "shared")
    variable = b.track(b.fresh(("held",)), interfaces.RESOURCE, shared)
    b.also_named(shared, shared)
    b.emit(f"ID3D12Resource *{variable.name} = {shared};", f"{variable.name}->AddRef();")
    variable.state, variable.aliased, variable.untested = State.OWNED, True, True
    return True


def error_blob(b: Builder) -> bool:
    if not b.fork():
        return False
    blob = b.declare(interfaces.BLOB)
    errors = b.declare(interfaces.ERRORS, f"{blob.label}.errors")
    errors.state = State.MAYBE
    call = f'D3D12SerializeRootSignature("{blob.label}", 1, &{blob.name}, &{errors.name})'
    report = [f"if ({errors.name})", f"  Parse({errors.name}->GetBufferPointer());"]
    b.emit_braced(f"if (FAILED({call}))", report + leave(b))
    blob.state = State.OWNED
    return True


def owning_helper(b: Builder) -> bool:
    if b.can_declare and b.chance(0.7):
        variable = b.track(b.fresh(interfaces.RESOURCE.stems), interfaces.RESOURCE)
        target = b.pick("ID3D12Resource *", "ID3D12Resource *", "auto *") + variable.name
    else:
        variable = b.declare(interfaces.RESOURCE)
        target = variable.name
    b.emit(f'{target} = MakeBuffer({b.device()}, "{variable.label}");')
    _leave_if_null(b, variable)
    variable.state = State.OWNED
    return True


def several_declarators(b: Builder) -> bool:
    interface = b.pick(*CREATABLE)
    variables = [b.track(b.fresh(interface.stems), interface) for _ in range(2)]
    declarators = [f"*{each.name} = nullptr" for each in variables]
    if b.chance(0.3):
        spare = b.fresh(("spare",))
        b.borrowers.add(spare)
        declarators.insert(b.pick(0, 1, 2), f"*{spare} = nullptr")
    b.declaration(f"{interface.name} {', '.join(declarators)};")
    for variable in variables:
        fill(b, variable)
    return True


def fill_array(b: Builder, array: Variable) -> None:
    array.state = State.MAYBE
    if b.chance(0.5):
        for index in range(array.length):
            leave_if_failed(b, creation(b, array, f"{array.name}[{index}]"))
    else:
        # A `break` here would go on with the array half filled.
        jumps, b.jumps = b.jumps, {}
        with b.scope(f"for (UINT k = 0; k < {array.length}; ++k) {{"):
            leave_if_failed(b, creation(b, array, f"{array.name}[k]"))
        b.jumps = jumps
    array.state = State.OWNED
    b.emit(f"Bind({array.name}[{b.pick(0, 1)}]);")


def create_array(b: Builder) -> bool:
    if b.in_loop:
        return False
    interface = b.pick(*CREATABLE)
    array = b.track(b.fresh(("targets", "frames")), interface)
    array.length = 2
    if b.chance(0.7):
        b.declaration(f"{interface.name} *{array.name}[2] = {b.pick('{}', '{nullptr, nullptr}')};")
    else:
        b.declaration(f"std::array<{interface.name} *, 2> {array.name} = {{}};")
    fill_array(b, array)
    return True


def field_path(b: Builder) -> bool:
    """A pointer inside a local struct."""
    if not b.once("slot"):
        return False
    b.declaration("Slot slot = {};")
    variable = b.track("slot.buffer", interfaces.RESOURCE, "slot")
    b.also_named("slot", "slot", "buffer")
    fill(b, variable)
    return True
