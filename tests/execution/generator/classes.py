"""A class that fills its fields in Init and releases them in a destructor or Shutdown."""

from generator.acquire import creation, fill, fill_array
from generator.builder import Builder, Keeper, State, Variable
from generator.functions import call_from_host, finish_body, indented
from generator.interfaces import CREATABLE
from generator.releases import release
from generator.uses import borrowing


def _add_field(b: Builder) -> Variable:
    interface = b.pick(*CREATABLE)
    field = b.track(b.fresh([f"m_{stem}" for stem in interface.stems]), interface)
    field.keeper = Keeper.TEARDOWN
    if b.allows("create_array") and b.chance(0.2):
        field.length = 2
        fill_array(b, field)
        return field
    fill(b, field)
    if b.chance(0.1):
        if not b.slips():
            b.emit(*release(b, field, nulling=True))
        fill(b, field)
    return field


def _other_methods(b: Builder, field: Variable) -> dict[str, tuple[str, list[str]]]:
    """Maps the host's call to the method's signature and body."""
    methods = {"Draw()": ("Draw()", [f"if ({field.name})", f"  {borrowing(b, field)}"])}
    if b.chance(0.25):
        outer, b.parameters = b.parameters, {}
        body = [*release(b, field, nulling=True), f"if (FAILED({creation(b, field)}))"]
        call = f"Resize({', '.join(b.parameters.values())})"
        methods[call] = (f"Resize({', '.join(b.parameters)})", [*body, '  Log("failed");'])
        b.parameters = outer
    return methods


def _teardown(b: Builder, fields: list[Variable]) -> list[str]:
    """Always releases one field, since the checks speak only where they see a teardown."""
    shown = b.pick(*fields)
    parts = []
    for field in fields:
        if field is shown or not b.slips():
            rate, b.slip_rate = b.slip_rate, 0.0
            parts.append(release(b, field, nulling=b.chance(0.5)))
            b.slip_rate = rate
    if b.chance(0.4):
        parts.append(['Log("teardown");'])
    b.rng.shuffle(parts)
    return [line for part in parts for line in part]


def _data_members(b: Builder, fields: list[Variable]) -> tuple[list[str], list[str]]:
    """Returns the constructor, if there is one, and the declarations."""
    in_constructor = b.chance(0.3)
    members, initialisers = [], []
    for field in fields:
        declarator = f"{field.name}[{field.length}]" if field.length else field.name
        value = "" if in_constructor else " = {}" if field.length else " = nullptr"
        members.append(f"{field.interface.name} *{declarator}{value};")
        initialisers.append(f"{field.name}({'' if field.length else 'nullptr'})")
    if b.allows("destructor_effect") and b.chance(0.3):
        members.insert(b.rng.randint(0, len(members)), 'Marker m_marker{"member"};')
    return [f"Renderer() : {', '.join(initialisers)} {{}}"] if in_constructor else [], members


def write_class(b: Builder) -> tuple[list[str], str]:
    """Returns the source lines and the host's calls."""
    b.used_forms.add("fields")
    b.return_type = b.pick("HRESULT", "bool")
    fields = []
    for _ in range(b.pick(2, 2, 3)):
        fields.append(_add_field(b))
        b.statements(b.pick(0, 0, 1))
    body = finish_body(b)
    methods = [(f"{b.return_type} ", f"Init({', '.join(b.parameters)})", body)]
    calls = ["Renderer renderer;", call_from_host(b, "renderer.Init")]

    for field in fields:
        field.state = State.MAYBE
    if single := b.find(lambda v: v in fields):
        for call, (signature, body) in _other_methods(b, single).items():
            methods.append(("void ", signature, body))
            calls.append(f"renderer.{call};")

    teardown = b.pick("destructor", "destructor", "Shutdown", "both")
    if teardown == "destructor":
        methods.append(("", "~Renderer()", _teardown(b, fields)))
    else:
        methods.append(("void ", "Shutdown()", _teardown(b, fields)))
    if teardown == "both":
        methods.append(("", "~Renderer()", ["Shutdown();"]))
    if teardown == "Shutdown":
        # Shutdown must also run when Init throws.
        calls[1] = f'try {{ {calls[1]} }} catch (...) {{ Log("caught"); }}'
        calls.append('renderer.Shutdown(); Log("shut-down");')

    public, members = _data_members(b, fields)
    for result, signature, body in methods:
        public += [f"{result}{signature} {{", *indented(body), "}"]
    lines = ["class Renderer {", "public:", *indented(public), "private:", *indented(members), "};"]
    return lines, " ".join(calls)
