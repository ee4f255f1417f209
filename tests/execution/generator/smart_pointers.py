"""A ComPtr used wrongly, or in the correct way that looks most like it."""

from generator import interfaces
from generator.builder import Builder, State
from generator.exits import leave_if_failed
from generator.interfaces import Interface
from generator.let_go import out_parameter
from generator.uses import commands


def _fill(b: Builder, name: str, interface: Interface, address: str) -> None:
    arguments = f'"{name}", IID_PPV_ARGS({address.format(name)})'
    leave_if_failed(b, f"{b.device()}->{interface.creator}({arguments})")


def _full_pointer(b: Builder, interface: Interface = interfaces.RESOURCE) -> str:
    name = b.fresh(interface.stems)
    b.also_named(name, name)
    b.emit(f"ComPtr<{interface.name}> {name};")
    _fill(b, name, interface, b.pick("&{}", "{}.GetAddressOf()"))
    return name


def _raw_copy(b: Builder, label: str, value: str) -> str:
    raw = b.fresh(("raw",))
    b.also_named(label, raw)
    b.emit(f"ID3D12Resource *{raw} = {value};")
    return raw


def release_through(b: Builder) -> bool:
    if not b.can_declare:
        return False
    name = _full_pointer(b)
    if b.chance(0.25):
        b.emit(f"{_raw_copy(b, name, f'{name}.Get()')}->Release();")
    else:
        wrong = [f"{name}->Release();"]
        b.emit(*b.pick(wrong, [*wrong, f"{name}.Detach();"], [f"{name}.Reset();"]))
    return True


def refill(b: Builder) -> bool:
    if not b.can_declare:
        return False
    address = b.pick("{}.GetAddressOf()", "{}.ReleaseAndGetAddressOf()", "&{}")
    _fill(b, _full_pointer(b), interfaces.RESOURCE, address)
    return True


def address_as_input(b: Builder) -> bool:
    if not b.can_declare:
        return False
    name = _full_pointer(b, interfaces.HEAP)
    address = f"{name}.GetAddressOf()"
    if not b.null_culprit and b.chance(0.5):
        address, b.null_culprit = f"&{name}", name
    b.emit(f"{commands(b)}->SetDescriptorHeaps(1, {address});")
    return True


def attach_borrowed(b: Builder) -> bool:
    if not b.can_declare or not b.once("shared"):
        return False
    shared, name = b.parameter("ID3D12Resource *", "shared"), b.fresh(("keeper",))
    lender = _full_pointer(b) if b.chance(0.5) else ""
    borrowed = f"{lender}.Get()" if lender else shared
    b.also_named(lender or shared, name, lender or shared)
    b.emit(f"ComPtr<ID3D12Resource> {name};")
    # Adopting a parameter could be the function's contract, so that is never the fault.
    if not lender or b.chance(0.3):
        b.emit(f"{borrowed}->AddRef();")
    b.emit(f"{name}.Attach({borrowed});")
    return True


def detach(b: Builder) -> bool:
    if not b.can_declare:
        return False
    name = _full_pointer(b)
    if b.chance(0.4):
        b.emit(f"{name}.Detach();")
    else:
        raw = b.track(_raw_copy(b, name, f"{name}.Detach()"), interfaces.RESOURCE, name)
        raw.state, raw.aliased = State.OWNED, True
    return True


def get_outlives_owner(b: Builder) -> bool:
    if not b.can_declare:
        return False
    name = _full_pointer(b)
    raw = _raw_copy(b, name, f"{name}.Get()")
    lines = [f"Bind({raw});", b.pick(f"{name}.Reset();", f"{name} = nullptr;")]
    b.emit(*b.pick(lines, lines[::-1]))
    return True


def hand_out(b: Builder) -> bool:
    if not b.can_declare or not b.once("out"):
        return False
    name = _full_pointer(b)
    out = out_parameter(b, interfaces.RESOURCE)
    b.also_named(name, out)
    b.emit(
        b.pick(f"*{out} = {name}.Get();", f"*{out} = {name}.Detach();", f"{name}.CopyTo({out});")
    )
    return True
