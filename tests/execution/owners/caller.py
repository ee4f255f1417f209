"""The function that makes a program's owners, works with them and takes them down."""

from owners.draft import Lines, block, when
from owners.owner import DEVICE, Owner, joined

PARAMETERS = f"{DEVICE}, ID3D12Resource *shared"


class Instance:
    """One owner, as its caller sees it."""

    def __init__(self, owner: Owner, name: str, is_first: bool) -> None:
        self.owner, self.draft, self.name, self.is_first = owner, owner.draft, name, is_first
        self.home = "calloc"
        if not owner.is_raw_memory:
            # A unique_ptr takes longer to compile than all the rest of a program.
            self.home = self.draft.pick("home", *["stack"] * 10, *["new"] * 5, "unique_ptr")
        self.before: Lines = []
        self.last: Lines = []
        """What comes between the last step that can fail and the teardown."""
        self.after_teardown: Lines = []
        self.after: Lines = []
        """What comes once the owner is gone."""
        for names in self.draft.names.values():
            names.add(name)

    def field(self, name: str) -> str:
        if self.owner.form == "globals":
            return name
        return f"{self.name}{'.' if self.home == 'stack' else '->'}{name}"

    def call(self, name: str, arguments: str = "") -> str:
        if self.owner.form != "struct":
            return f"{self.field(name)}({arguments})"
        address = {"stack": "&{}", "unique_ptr": "{}.get()"}.get(self.home, "{}").format(self.name)
        return f"{name}({joined(address, arguments)})"

    def attempt(self, name: str, arguments: str) -> Lines:
        """Calls a function that can fail, and gives up if it does."""
        call = self.call(name, arguments)
        if self.owner.status == "void":
            return [f"{call};"]
        failed = f"!{call}" if self.owner.status == "bool" else f"FAILED({call})"
        return when(failed, self._give_up())

    def _give_up(self) -> Lines:
        steps = self._shutdown() + self._free()
        if steps and self.owner.can_be_lost and self.draft.slip("an owner is lost on failure"):
            steps = []
        return [*steps, *self._finale(), "return;"]

    def _finale(self) -> Lines:
        return ["CoUninitialize();"] if self.owner.has_finale else []

    def _construct(self) -> Lines:
        if self.owner.form == "globals":
            return []
        spellings = {
            "stack": "Renderer {}{{}};",
            "new": "Renderer *{} = new Renderer();",
            "unique_ptr": "auto {} = std::make_unique<Renderer>();",
            "calloc": "Renderer *{} = (Renderer *)calloc(1, sizeof(Renderer));",
        }
        return [spellings[self.home].format(self.name)]

    def _shutdown(self) -> Lines:
        return [] if self.owner.teardown == "destructor" else [f"{self.call('Shutdown')};"]

    def _free(self) -> Lines:
        spelling = {"new": "delete {};", "calloc": "free({});"}.get(self.home)
        return [spelling.format(self.name)] if spelling and self.owner.form != "globals" else []

    def life(self) -> Lines:
        owner, draft = self.owner, self.draft
        init = self.attempt("Init", "device, shared")
        steps = [*init, f"{self.call('Draw')};"]
        if owner.restart == "caller" and not draft.slip("init runs over live fields"):
            steps += self._shutdown()
        if owner.restart != "never":
            steps += init
        for member in owner.members:
            steps += member.exercise(self)
        steps += [f"{self.call('Draw')};", *self.last]
        if owner.status == "void":
            steps = ["try {", *steps, "} catch (const Error &) {", *self._give_up(), "}"]
        can_slip = owner.teardown == "method" and owner.can_be_lost and not owner.has_finale
        if not (can_slip and draft.slip("an owner is never shut down")):
            steps += self._shutdown()
        steps += self.after_teardown + self._finale()
        return [*self.before, *block("", self._construct() + steps + self._free()), *self.after]


def write_caller(owner: Owner) -> None:
    draft = owner.draft
    is_alone = owner.form == "globals" or owner.unloads or owner.has_finale
    names = ["main"] if is_alone or not draft.one_in(6, "two owners") else ["main", "overlay"]
    body: Lines = []
    for name in names:
        body += Instance(owner, f"{name}Renderer", is_first=not body).life()
    if draft.one_in(2, "logs the end"):
        body.append('Log("done");')
    draft.function("void", "Run", PARAMETERS, body)
