"""What holds a program's references: a class, a C-style struct or a group of globals."""

from typing import TYPE_CHECKING

from owners.draft import Draft, Lines, block, spelled, when

if TYPE_CHECKING:
    from owners.member import Member

DEVICE = "ID3D12Device *device"


def joined(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


class Owner:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.form = draft.pick("form", "class", "class", "class", "struct", "globals")
        self.status = draft.pick("status", "bool", "bool", "HRESULT", "HRESULT", "void")
        """The result of a function that can fail. One without a result throws."""
        self.unloads = draft.one_in(12, "unloads")
        self.teardown = "method"
        if self.form == "class":
            self.teardown = draft.pick("teardown", "destructor", "method", "both")
        self.restart = "never"
        if self.teardown != "destructor" and not self.unloads:
            self.restart = draft.pick("restart", "never", "never", "never", "caller", "itself")
        self.cleans_up = self.teardown != "destructor" and draft.one_in(3, "cleans up")
        self.has_finale = self.teardown != "destructor" and draft.one_in(15, "finale")
        """Whether the caller ends COM between the teardown and the owner's end."""
        self.is_open = self.form != "class" or draft.one_in(3, "public fields")
        self.is_raw_memory = self.form == "struct" and draft.one_in(3, "calloc")
        self.file = "a.cpp" if self.form == "globals" and draft.one_in(2, "static") else ""
        self.members: list[Member] = []
        self.fields: Lines = []
        self.methods: Lines = []

    @property
    def repeats(self) -> bool:
        """Whether one object may be torn down twice."""
        return self.teardown == "both" or self.restart != "never" or self.cleans_up

    @property
    def can_be_lost(self) -> bool:
        """Globals stay within reach, and the source does not show that no later call ends them."""
        return self.form != "globals"

    def at(self, name: str) -> str:
        return f"self->{name}" if self.form == "struct" else name

    def field(self, kind: str, name: str, initializer: str = "") -> None:
        if self.form == "globals":
            return self.draft.variable(kind, name, self.file)
        shown = initializer if self.form == "class" else ""
        return self.fields.append(f"{spelled(kind, name)}{shown};")

    def method(self, result: str, name: str, parameters: str, body: Lines) -> None:
        if self.form != "class":
            own = "Renderer *self" if self.form == "struct" else ""
            self.draft.function(result, name, joined(own, parameters), body, self.file)
            return
        if result:
            self.draft.functions.append(name)
        head = f"{spelled(result, name)}({parameters})"
        if self.draft.one_in(6, f"inline {name}"):
            self.methods += block(head, body)
            return
        self.methods.append(f"{head};")
        outside = f"{spelled(result, f'Renderer::{name}')}({parameters})"
        self.draft.definitions[self.draft.file_of(name)] += block(outside, body)

    def fallible(self, name: str, parameters: str, body: Lines) -> None:
        success = {"bool": ["return true;"], "HRESULT": ["return S_OK;"], "void": []}
        self.method(self.status, name, parameters, body + success[self.status])

    def call(self, name: str, arguments: str = "") -> str:
        """From one of its own functions."""
        return f"{name}({joined('self' if self.form == 'struct' else '', arguments)})"

    def fail_if(self, condition: str, undo: Lines) -> Lines:
        leave = {"bool": "return false;", "HRESULT": "return E_FAIL;", "void": "throw Error();"}
        return when(condition, [*undo, leave[self.status]])

    def check(self, call: str, undo: Lines) -> Lines:
        if self.status == "void" and not undo:
            return [f"ThrowIfFailed({call});"]
        return self.fail_if(f"FAILED({call})", undo)

    def write(self) -> None:
        for member in self.members:
            member.declare()
        if self.unloads:
            self.field("HMODULE", "library", " = nullptr")
        self._write_init()
        self.method("void", "Draw", "", [line for each in self.members for line in each.use()])
        self._write_teardown()
        for member in self.members:
            member.write_methods()
        if self.form == "class":
            access = [] if self.is_open else ["private:"]
            body = ["public:", *self.methods, *access, *self.fields]
            self.draft.last_class = ["class Renderer {", *body, "};"]
        elif self.form == "struct":
            self.draft.types += ["struct Renderer {", *self.fields, "};"]

    def _write_init(self) -> None:
        shutdown = [f"{self.call('Shutdown')};"]
        body: Lines = []
        if self.restart == "itself" and not self.draft.slip("init runs over live fields"):
            body += shutdown
        if self.unloads:
            library = self.at("library")
            body += [
                f'{library} = LoadLibraryA("d3d12.dll");',
                f'auto create = (PFN_CREATE_OBJECT)GetProcAddress({library}, "Create");',
            ]
        for member in self.members:
            body += member.make(shutdown if self.cleans_up else [])
        self.fallible("Init", f"{DEVICE}, ID3D12Resource *shared", body)

    def _write_teardown(self) -> None:
        order = self.members[:: self.draft.pick("order of teardown", 1, -1)]
        body = [line for member in order for line in member.tear_down()]
        if self.draft.one_in(4, "logs teardown"):
            body.insert(self.draft.pick("place of the log", 0, len(body)), 'Log("down");')
        if self.unloads:
            library = self.at("library")
            body += when(library, [f"FreeLibrary({library});", f"{library} = nullptr;"])
        if self.is_cleared:
            body.append("memset((void *)self, 0, sizeof *self);")
        if self.teardown == "destructor":
            return self.method("", "~Renderer", "", body)
        self.method("void", "Shutdown", "", body)
        if self.teardown == "both":
            self.method("", "~Renderer", "", ["Shutdown();"])
        return None

    @property
    def is_cleared(self) -> bool:
        """Whether its teardown ends with a memset."""
        plain = all(member.survives_memset for member in self.members)
        return self.form == "struct" and plain and self.draft.one_in(3, "memset")
