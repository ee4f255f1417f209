"""Members that hold several objects: arrays, containers, and parts with fields of their own."""

from owners.caller import Instance
from owners.draft import Lines, block, when
from owners.member import Member
from owners.owner import DEVICE

BOTH = "for (int i = 0; i < 2; ++i)"


class Array(Member):
    def declare(self) -> None:
        if self.one_in(3, "std::array"):
            self.owner.field(f"std::array<{self.pointer}, 2>", self.name, " = {}")
        else:
            self.owner.field(self.pointer, f"{self.name}[2]", " = {}")

    def make(self, undo: Lines) -> Lines:
        return block(BOTH, self.fill(f"{self.place}[i]", undo))

    def use(self) -> Lines:
        return [self.draft.use(f"{self.place}[1]", self.name)]

    def tear_down(self) -> Lines:
        way = self.pick("sweep", "index", "range", "unrolled")
        misses = way != "range" and self.slip("an element is missed")
        if way == "unrolled":
            second = [] if misses else self.draft.release(f"{self.place}[1]", nulls=True)
            return self.release(f"{self.place}[0]") + second
        each = self.alias("each")
        if way == "range":
            head, body = f"for (auto &{each} : {self.place})", self.release(each)
        else:
            head = BOTH.replace("i = 0", "i = 1") if misses else BOTH
            body = self.release(f"{self.place}[i]")
        return block(head, body) if body else []


class Container(Member):
    """A vector, or a map with the references as its values or its keys."""

    survives_memset = False
    needs_constructor = True

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.kind = self.pick("container", "vector", "vector", "values", "keys")
        self.tables = [self.name, *([self.alias("more")] if self.one_in(4, "two tables") else [])]
        self.grows = not self.owner.unloads and self.one_in(2, "growth")

    def declare(self) -> None:
        kinds = {"vector": "vector<{}>", "values": "map<int, {}>", "keys": "map<{}, int>"}
        for table in self.tables:
            self.owner.field("std::" + kinds[self.kind].format(self.pointer), table)

    def _add(self, table: str, undo: Lines) -> Lines:
        item, place = self.alias("item"), self.owner.at(table)
        store = {
            "vector": f"{place}.push_back({item});",
            "values": f"{place}.emplace(int({place}.size()), {item});",
            "keys": f"{place}[{item}] = 1;",
        }
        made = self.owner.check(self.create(f"&{item}"), undo)
        return ["{", f"{self.pointer}{item} = nullptr;", *made, store[self.kind], "}"]

    def make(self, undo: Lines) -> Lines:
        return [line for table in self.tables for line in self._add(table, undo)]

    def _each(self, table: str, action: str) -> str:
        each = self.alias("each")
        part = {"vector": "", "values": ".second", "keys": ".first"}[self.kind]
        return f"for (auto &{each} : {self.owner.at(table)}) {action.format(each + part)}"

    def use(self) -> Lines:
        # The order of keys is that of their addresses.
        return [] if self.kind == "keys" else [self._each(self.name, "Bind({});")]

    def tear_down(self) -> Lines:
        lines: Lines = []
        for table in self.tables:
            is_own = table == self.name
            if not self.slip("a container is only cleared" if is_own else "a table is missed"):
                lines.append(self._each(table, "{}->Release();"))
            elif not is_own:
                continue
            needed = self.owner.repeats or self.owner.form == "globals"
            swept_twice = self.owner.repeats and self.slip("a container is swept twice")
            if not swept_twice and (needed or self.one_in(2, "clearing")):
                lines.append(f"{self.owner.at(table)}.clear();")
        return lines

    def write_methods(self) -> None:
        if self.grows:
            self.owner.fallible(f"Add{self.title}", DEVICE, self._add(self.name, []))

    def exercise(self, instance: Instance) -> Lines:
        return instance.attempt(f"Add{self.title}", "device") if self.grows else []


class Parts(Member):
    """Structs without a destructor, whose pointer the owner releases."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        shapes = ("two", "array", "new") + (() if self.owner.is_raw_memory else ("vector",))
        self.shape = self.pick("shape", *shapes)
        self.survives_memset = self.shape != "vector"
        self.type, self.inner = f"{self.title}Part", self.alias("inner")

    def declare(self) -> None:
        self.draft.types += [
            f"struct {self.type} {{",
            f"{self.pointer}{self.inner};",
            "int size;",
            "};",
        ]
        if self.shape == "vector":
            return self.owner.field(f"std::vector<{self.type}>", self.name)
        kind = f"{self.type} *" if self.shape == "new" else self.type
        self.owner.field(kind, f"{self.name}[2]" if self.shape == "array" else self.name, " = {}")
        if self.shape == "two":
            self.owner.field(kind, self.alias("other"), " = {}")
        return None

    def _parts(self) -> list[str]:
        return [self.place, self.owner.at(self.alias("other"))]

    def make(self, undo: Lines) -> Lines:
        place, inner = self.place, self.inner
        if self.shape == "two":
            return [line for part in self._parts() for line in self.fill(f"{part}.{inner}", undo)]
        if self.shape == "array":
            return block(BOTH, self.fill(f"{place}[i].{inner}", undo))
        if self.shape == "new":
            return [f"{place} = new {self.type}();", *self.fill(f"{place}->{inner}", undo)]
        part = self.alias("part")
        filling = self.fill(f"{part}.{inner}", undo)
        return ["{", f"{self.type} {part} = {{}};", *filling, f"{place}.push_back({part});", "}"]

    def use(self) -> Lines:
        part = {"two": "{}.", "new": "{}->"}.get(self.shape, "{}[0].").format(self.place)
        return [self.draft.use(part + self.inner, self.name)]

    def _free(self, part: str) -> Lines:
        if self.one_in(2, "helper"):
            return self.release(f"{part}.{self.inner}")
        given = self.alias("doomed")
        body = self.release(f"{given}.{self.inner}")
        name = self.draft.function("void", f"Free{self.title}", f"{self.type} &{given}", body)
        return [f"{name}({part});"]

    def tear_down(self) -> Lines:
        place, each = self.place, self.alias("each")
        if self.shape == "two":
            parts = self._parts()[: 1 if self.slip("an instance is missed") else 2]
            return [line for part in parts for line in self._free(part)]
        if self.shape == "new":
            return when(
                place, [*self._free(f"(*{place})"), f"delete {place};", f"{place} = nullptr;"]
            )
        clearing = [f"{place}.clear();"] if self.shape == "vector" else []
        return block(f"for ({self.type} &{each} : {place})", self._free(each)) + clearing


class Holder(Member):
    """An object from `new` whose destructor releases its pointer."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        shapes = ("raw", "base") * 2 + (() if self.owner.is_raw_memory else ("unique_ptr",))
        self.shape = self.pick("shape", *shapes)
        self.survives_memset = self.shape != "unique_ptr"
        self.type, self.inner = f"{self.title}Holder", self.alias("inner")
        self.base = f"{self.title}Base" if self.shape == "base" else self.type

    def declare(self) -> None:
        head, release = f"struct {self.type}", self.draft.release(self.inner, nulls=False)
        if self.shape == "base":
            virtual = "" if self.slip("deleted through a plain base") else "virtual "
            self.draft.types += [f"struct {self.base} {{", f"{virtual}~{self.base}() {{}}", "};"]
            head += f" : {self.base}"
        body = [] if self.slip("left out of teardown") else release
        field = f"{self.pointer}{self.inner} = nullptr;"
        self.draft.types += [f"{head} {{", f"~{self.type}();", field, "};"]
        file = self.draft.file_of(self.type)
        self.draft.definitions[file] += block(f"{self.type}::~{self.type}()", body)
        if self.shape == "unique_ptr":
            self.owner.field(f"std::unique_ptr<{self.type}>", self.name)
        else:
            self.owner.field(f"{self.base} *", self.name, " = nullptr")

    def make(self, undo: Lines) -> Lines:
        holder = self.alias("new")
        delete = [] if self.slip("a holder from new is lost") else [f"delete {holder};"]
        store = f".reset({holder});" if self.shape == "unique_ptr" else f" = {holder};"
        return [
            f"{self.type} *{holder} = new {self.type};",
            *self.fill(f"{holder}->{self.inner}", [f"delete {holder};", *undo]),
            *self.owner.check(f"Upload({holder}->{self.inner})", delete + undo),
            self.place + store,
        ]

    def use(self) -> Lines:
        holder = f"static_cast<{self.type} *>({self.place})" if self.shape == "base" else self.place
        return [self.draft.use(f"{holder}->{self.inner}", self.name)]

    def tear_down(self) -> Lines:
        if self.shape == "unique_ptr":
            return [f"{self.place}.reset();"]
        if self.slip("a holder is never deleted"):
            return []
        return [f"delete {self.place};", f"{self.place} = nullptr;"]
