"""Members that are one pointer."""

from owners.borrowers import Lender
from owners.caller import Instance
from owners.draft import Lines, when
from owners.member import Member
from owners.owner import DEVICE


class Raw(Lender):
    """Made by Init, and perhaps made again, swapped with a twin or taken away."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        jobs = ("none", "none", "resize", "resize", "lazy", "take", "swap", "optional")
        self.job = "none" if self.owner.unloads else self.pick("job", *jobs)
        self.twin = self.owner.at(self.alias("spare")) if self.job == "swap" else ""
        self.is_made_by_init = self.job != "lazy"
        if self.job == "take" and self.loan == "borrowed":
            # It would lend a null pointer.
            self.loan, self.is_late, self.lives_on_leak = "none", False, False

    def declare(self) -> None:
        self.owner.field(self.pointer, self.name, " = nullptr")
        if self.twin:
            self.owner.field(self.pointer, self.alias("spare"), " = nullptr")

    def make(self, undo: Lines) -> Lines:
        if self.job == "lazy":
            return []
        lines = self.fill(self.place, undo)
        if self.slip("a surplus AddRef"):
            lines.append(f"{self.place}->AddRef();")
        if self.twin:
            lines += self.fill(self.twin, undo)
        return ["if (Supported()) {", *lines, "}"] if self.job == "optional" else lines

    def use(self) -> Lines:
        if self.job in ("none", "resize", "swap") and self.one_in(2, "naming"):
            return [f'{self.place}->SetName("{self.name}");']
        return [self.draft.use(self.place, self.name)]

    def tear_down(self) -> Lines:
        twin = self.draft.release(self.twin, nulls=True) if self.twin else []
        return ([] if self.lives_on_leak else self.release(self.place)) + twin

    def write_methods(self) -> None:
        super().write_methods()
        owner, place, name = self.owner, self.place, self.job.title() + self.title
        if self.job == "resize":
            forgets = self.slip("a live field is overwritten")
            release = [] if forgets else self.draft.release(place, nulls=True)
            owner.fallible(name, DEVICE, release + self.fill(place, []))
        elif self.job == "lazy":
            owner.fallible(name, DEVICE, [f"if (!{place}) {{", *self.fill(place, []), "}"])
        elif self.job == "take":
            taken = self.alias("taken")
            nulling = [] if self.slip("handed over and kept") else [f"{place} = nullptr;"]
            body = [f"{self.pointer}{taken} = {place};", *nulling, f"return {taken};"]
            owner.method(self.pointer, name, "", body)
        elif self.job == "swap":
            old = self.alias("old")
            by_hand = [f"{self.pointer}{old} = {place};", f"{place} = {self.twin};"]
            by_hand.append(f"{self.twin} = {old};")
            body = [f"std::swap({place}, {self.twin});"] if self.one_in(2, "std") else by_hand
            owner.method("void", name, "", body)

    def exercise(self, instance: Instance) -> Lines:
        name, lines = self.job.title() + self.title, super().exercise(instance)
        if self.job in ("resize", "lazy"):
            lines += instance.attempt(name, "device") * self.pick("calls", 1, 2)
        elif self.job == "swap":
            lines.append(f"{instance.call(name)};")
        elif self.job == "take":
            got = self.alias("got")
            body = [f"Bind({got});", f"{got}->Release();"]
            lines += ["{", f"{self.pointer}{got} = {instance.call(name)};", *when(got, body), "}"]
        return lines


class Smart(Lender):
    needs_constructor = True

    @property
    def value(self) -> str:
        return f"{self.place}.Get()"

    def declare(self) -> None:
        self.owner.field(f"ComPtr<{self.interface.name}>", self.name)

    def make(self, undo: Lines) -> Lines:
        if not self.owner.unloads and self.slip("an owned pointer is assigned to a smart one"):
            made = f"{self.place} = {self.maker()}(device);"
            return [made, *self.owner.fail_if(f"!{self.place}", undo)]
        return self.owner.check(self.create(f"&{self.place}"), undo)

    def use(self) -> Lines:
        return [self.draft.use(self.value, self.name)]

    def tear_down(self) -> Lines:
        owner = self.owner
        if owner.unloads and owner.form != "globals" and self.slip("outlives its library"):
            return []
        if owner.is_cleared and self.slip("a smart field is memset"):
            return []
        needed = owner.unloads or owner.is_cleared or owner.form == "globals"
        if not needed and not owner.repeats and self.slip("a smart field is released by hand"):
            return when(self.place, [f"{self.place}->Release();"])
        resets = needed or owner.has_finale or self.one_in(2, "reset")
        return [f"{self.place}.Reset();"] if resets else []


class Shared(Member):
    """Holds an object of the caller's, with a reference of its own."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.pointer, self.label = "ID3D12Resource *", "shared"
        self.draft.names["shared"] |= {"shared", self.name}

    def declare(self) -> None:
        self.owner.field(self.pointer, self.name, " = nullptr")

    def make(self, undo: Lines) -> Lines:
        store = f"{self.place} = shared;"
        return self.pick("order", [store, f"{self.place}->AddRef();"], ["shared->AddRef();", store])

    def use(self) -> Lines:
        return [self.draft.use(self.place, self.name)]

    def tear_down(self) -> Lines:
        return self.release(self.place)


class Settable(Member):
    """Filled by a setter, which the caller may give what it holds already."""

    def declare(self) -> None:
        self.owner.field(self.pointer, self.name, " = nullptr")

    def use(self) -> Lines:
        return [self.draft.use(self.place, self.name)]

    def tear_down(self) -> Lines:
        return [] if self.slip("left out of teardown") else self.draft.release(self.place, True)

    def write_methods(self) -> None:
        given, place = self.alias("given"), self.place
        add, store = when(given, [f"{given}->AddRef();"]), [f"{place} = {given};"]
        release = when(place, [f"{place}->Release();"])
        if self.slip("kept without AddRef, and released"):
            body = release + store
        elif self.slip("a setter releases first"):
            body = release + store + add
        elif self.slip("a setter keeps the old reference"):
            body = add + store
        elif self.one_in(2, "guard"):
            body = [*when(f"{given} == {place}", ["return;"]), *release, *store, *add]
        else:
            body = add + release + store
        self.owner.method("void", f"Set{self.title}", self.pointer + given, body)
        self.owner.method(self.pointer, self.alias("Get"), "", [f"return {place};"])

    def exercise(self, instance: Instance) -> Lines:
        mine, setter = self.alias("mine"), f"Set{self.title}"
        body = [f"{instance.call(setter, mine)};", f"{mine}->Release();"]
        once = [f"if ({self.pointer}{mine} = {self.maker()}(device)) {{", *body, "}"]
        same = f"{instance.call(setter, instance.call(self.alias('Get')))};"
        return [*once * self.pick("calls", 1, 2), same]


class Temporary(Member):
    """No field: Init makes a blob and is done with it."""

    def make(self, undo: Lines) -> Lines:
        name, release = self.name, [f"{self.name}->Release();"]
        return [
            f"ID3DBlob *{name} = nullptr;",
            *self.owner.check(f'D3DCreateBlob("{name}", &{name})', undo),
            *self.owner.check(
                f"Upload({name})", ([] if self.slip("a local leaks") else release) + undo
            ),
            *release,
        ]


class Witness(Member):
    """A member whose destructor has an effect, which no release may move across."""

    survives_memset = False
    needs_constructor = True

    def declare(self) -> None:
        self.owner.fields.append(f'Marker {self.name}{{"{self.name}"}};')
