"""Statements that borrow a pointer, copy it, or only have an effect."""

from generator import interfaces
from generator.acquire import fill
from generator.builder import Builder, State, Variable
from generator.let_go import give_away


def commands(b: Builder) -> str:
    return b.parameter("ID3D12GraphicsCommandList *", "commands")


def borrowing(b: Builder, variable: Variable) -> str:
    options = ["Bind({});", "Describe({});"]
    if variable.interface.name == "ID3DBlob":
        options.append("Parse({}->GetBufferPointer());")
    elif variable.interface is not interfaces.ADAPTER:
        options.append('{}->SetName("name");')
    return b.pick(*options).format(variable.name)


def use(b: Builder) -> bool:
    variable = b.find(lambda v: v.owed)
    if not variable:
        b.emit('Log("step");')
    elif variable.state is State.OWNED:
        b.emit(borrowing(b, variable))
    else:
        condition = variable.flag if variable.state is State.IF_FLAG else variable.name
        b.emit_under(f"if ({condition})", [borrowing(b, variable)])
    return True


def input_array(b: Builder) -> bool:
    heap = b.usable(interfaces.HEAP)
    if not heap:
        return False
    if b.can_declare and b.chance(0.4):
        array = b.fresh(("bound",))
        b.also_named(heap.label, array)
        b.borrowers.add(array)
        b.emit(f"ID3D12DescriptorHeap *{array}[] = {{{heap.name}}};")
    else:
        array = f"&{heap.name}"
    b.emit(f"{commands(b)}->SetDescriptorHeaps(1, {array});")
    return True


def submit(b: Builder) -> bool:
    variable = b.declare(interfaces.LIST)
    fill(b, variable)
    queue = b.parameter("ID3D12CommandQueue *", "queue")
    b.emit(
        f"{queue}->ExecuteCommandLists(1, (ID3D12CommandList *const *)&{variable.name});",
        "WaitForSingleObject(nullptr, 1000);",
    )
    return True


def compare(b: Builder) -> bool:
    """The outcome is only logged, so that no path hangs on which objects are equal."""
    left = b.find(lambda v: v.state in (State.OWNED, State.MAYBE))
    if not left:
        return False
    interface = left.interface
    right = b.find(lambda v: v is not left and v.interface is interface and v.owed)
    if right:
        other = right.name
    elif interface is interfaces.RESOURCE:
        other = b.parameter("ID3D12Resource *", "shared")
    else:
        return False
    operator = b.pick("==", "!=")
    first, second = b.pick((left.name, other), (other, left.name))
    b.emit_under(f"if ({first} {operator} {second})", ['Log("compared");'])
    return True


def copy_of(b: Builder, variable: Variable) -> str:
    """Declares a second name for the variable's object."""
    name = b.fresh(("current", "alias"))
    b.also_named(variable.label, name)
    variable.aliased = True
    type_ = b.pick(
        f"{variable.interface.name} *", f"{variable.interface.name} *", "auto *", "auto "
    )
    b.emit(f"{type_}{name} = {variable.name};")
    return name


def borrowed_alias(b: Builder) -> bool:
    variable = b.usable()
    if not variable or not b.can_declare:
        return False
    alias = copy_of(b, variable)
    b.borrowers.add(alias)
    b.emit(f"Bind({alias});")
    return True


def owning_alias(b: Builder) -> bool:
    """A second variable that takes the reference, or adds its own."""
    variable = b.disposable()
    if not variable or not b.can_declare:
        return False
    alias = b.track(copy_of(b, variable), variable.interface, variable.label)
    alias.state, alias.aliased, alias.untested = State.OWNED, True, variable.untested
    if b.chance(0.5):
        b.emit(f"{alias.name}->AddRef();")
    else:
        give_away(b, variable)
    return True


def capture(b: Builder) -> bool:
    variable = b.usable()
    if not variable or not b.can_declare or not variable.name.isidentifier():
        return False
    captures = "&" if variable.name.startswith("m_") else b.pick("&", "=", variable.name)
    name = b.fresh(("record",))
    b.emit(f"auto {name} = [{captures}] {{ {borrowing(b, variable)} }};", f"{name}();")
    return True


def destructor_effect(b: Builder) -> bool:
    if not b.can_declare:
        return False
    name = b.fresh(("marker",))
    b.emit(f'Marker {name}("{name}");')
    return True
