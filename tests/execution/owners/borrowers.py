"""Ways to get at a member's object, and to keep a pointer to it without a reference."""

from dataclasses import dataclass

from owners.caller import Instance
from owners.draft import Lines, when
from owners.member import Member


@dataclass(frozen=True)
class Borrower:
    declaration: Lines
    keep: str
    """A statement, with {} for the pointer."""
    use: Lines
    is_global: bool = False


class Lender(Member):
    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.loan = self.pick("loan", "none", "none", "counted", "borrowed", "borrowed")
        if self.owner.unloads:
            self.loan = "none"
        self.is_late = self.loan == "borrowed" and self.slip("a borrower outlives the owner")
        self.lives_on_leak = self.loan == "borrowed" and self.slip("a borrower lives on a leak")

    @property
    def value(self) -> str:
        return self.place

    def write_methods(self) -> None:
        if self.loan == "borrowed":
            self.owner.method(self.pointer, self.alias("Get"), "", [f"return {self.value};"])
        elif self.loan == "counted":
            out = self.alias("result")
            add = when(self.place, [f"{self.value}->AddRef();"])
            if self.slip("a getter forgets AddRef"):
                add = []
            body = [*add, f"*{out} = {self.value};"]
            self.owner.method("void", f"Query{self.title}", f"{self.pointer}*{out}", body)

    def exercise(self, instance: Instance) -> Lines:
        if self.loan == "borrowed" and instance.is_first:
            self._lend(instance)
        if self.loan != "counted":
            return []
        held = self.alias("held")
        query = f"{instance.call(f'Query{self.title}', f'&{held}')};"
        body = when(held, [f"Bind({held});", f"{held}->Release();"])
        return ["{", f"{self.pointer}{held} = nullptr;", query, *body, "}"]

    def _lend(self, instance: Instance) -> None:
        source = instance.call(self.alias("Get"))
        if self.owner.is_open and not self.owner.file and self.one_in(2, "direct access"):
            source = instance.field(self.name) + self.value.removeprefix(self.place)
        borrower = self._borrower()
        instance.before += borrower.declaration
        instance.last.append(borrower.keep.format(source))
        # A borrower can be late without harm if the owner is never shut down.
        late = self.is_late or self.lives_on_leak
        times = (instance.after_teardown, instance.after) if late else (instance.last,)
        time = times[self.pick("time of the use", *range(len(times)))]
        time += borrower.use
        if borrower.is_global:
            time.append(borrower.keep.format("nullptr"))

    def _borrower(self) -> Borrower:
        draft, kept, pointer = self.draft, self.alias("kept"), self.pointer
        kind = self.pick("borrower", "local", "struct", "vector", "global", "helper", "class")
        if kind == "local":
            return Borrower([f"{pointer}{kept} = nullptr;"], f"{kept} = {{}};", [f"Bind({kept});"])
        if kind == "vector":
            each = self.alias("seen")
            loop = [f"for ({pointer}{each} : {kept}) Bind({each});"]
            return Borrower([f"std::vector<{pointer}> {kept};"], f"{kept}.push_back({{}});", loop)
        view, view_type = self.alias("viewOf"), f"{self.title}View"
        given = self.alias("lent")
        if kind == "struct":
            draft.types += [f"struct {view_type} {{", f"{pointer}{kept};", "};"]
            place = f"{view}.{kept}"
            return Borrower(
                [f"{view_type} {view} = {{}};"], f"{place} = {{}};", [f"Bind({place});"]
            )
        if kind == "class":
            draft.functions += [f"Watch{self.title}", f"Peek{self.title}"]
            draft.types += [
                f"struct {view_type} {{",
                f"void Watch{self.title}({pointer}{given}) {{ {kept} = {given}; }}",
                f"void Peek{self.title}() {{ Bind({kept}); }}",
                f"{pointer}{kept} = nullptr;",
                "};",
            ]
            keep, use = f"{view}.Watch{self.title}({{}});", f"{view}.Peek{self.title}();"
            return Borrower([f"{view_type} {view};"], keep, [use])
        if kind == "global":
            draft.variable(pointer, kept)
            return Borrower([], f"{kept} = {{}};", [f"Bind({kept});"], is_global=True)
        file = draft.file_of(kept)
        draft.variable(pointer, kept, file)
        note = draft.function(
            "void", f"Note{self.title}", pointer + given, [f"{kept} = {given};"], file
        )
        show = draft.function("void", f"Recall{self.title}", "", [f"Bind({kept});"], file)
        return Borrower([], f"{note}({{}});", [f"{show}();"], is_global=True)
