"""Wraps random statements in a function, a method, a lambda or a template."""

from collections.abc import Iterable

from generator import interfaces
from generator.acquire import create, fill
from generator.builder import Builder, Keeper, State
from generator.releases import close_scope, release_each


def indented(lines: Iterable[str]) -> list[str]:
    return ["  " + line for line in lines]


def finish_body(b: Builder, result: str = "") -> list[str]:
    """Adds the last releases and the last return, and gives the whole body."""
    if b.has_cleanup_label:
        kept = [each for each in b.variables if each.keeper is Keeper.CLEANUP_LABEL]
        for variable in kept:
            variable.state = State.MAYBE
        b.emit("cleanup:", *release_each(b, kept), f"return {b.hr()};")
    else:
        close_scope(b)
        value = {"HRESULT": b.pick("S_OK", "S_OK", "Finish()"), "bool": "true"}
        if b.return_type != "void":
            b.emit(f"return {result or value[b.return_type]};")
    return b.hoisted + b.lines


def call_from_host(b: Builder, function: str) -> str:
    call = f"{function}({', '.join(b.parameters.values())})"
    if b.return_type == "void":
        return f"{call};"
    return f"host.result = {call};" if b.return_type.endswith("*") else f"host.returned({call});"


def _body(b: Builder) -> list[str]:
    b.has_cleanup_label = b.allows("goto_cleanup") and b.chance(0.15)
    if b.has_cleanup_label:
        b.used_forms.add("goto_cleanup")
    else:
        b.return_type = b.pick("HRESULT", "HRESULT", "HRESULT", "bool", "void", "ID3D12Resource *")
    if not b.return_type.endswith("*"):
        create(b)
        b.statements(b.pick(1, 2, 3, 3, 4, 5))
        return finish_body(b)
    result = b.declare(interfaces.RESOURCE)
    fill(b, result)
    result.frozen = True
    b.statements(b.pick(1, 2, 3, 4))
    result.state = State.GONE
    return finish_body(b, result.name)


def write_function(b: Builder) -> tuple[list[str], str]:
    """Returns the source lines and the host's call."""
    body = indented(_body(b))
    parameters = ", ".join(b.parameters)
    head = f"{b.return_type} Build({parameters}) {{".replace("* B", "*B")
    shape = b.pick("method", "lambda", "template", *["function"] * 9)
    if not b.allows(shape):
        return [head, *body, "}"], call_from_host(b, "Build")
    b.used_forms.add(shape)
    if shape == "method":
        lines = ["struct Pass {", *indented([head, *body, "}"]), "};"]
        return lines, call_from_host(b, "Pass().Build")
    if shape == "lambda":
        lines = [f"auto Build = []({parameters}) -> {b.return_type} {{", *body, "};"]
        return lines, call_from_host(b, "Build")
    # With the device's type as the argument, every creation is a dependent call.
    generic = head.replace("ID3D12Device *", "Device *")
    instance = head.replace("Build(", "Build<ID3D12Device>(").removesuffix(" {")
    lines = ["template <class Device>", generic, *body, "}", f"template {instance};"]
    return lines, call_from_host(b, "Build<ID3D12Device>")
