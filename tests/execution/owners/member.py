"""One thing that an owner holds, and what the owner's caller does with it."""

from typing import TYPE_CHECKING

from generator.interfaces import Interface
from owners.draft import Lines
from owners.owner import DEVICE, Owner

if TYPE_CHECKING:
    from owners.caller import Instance


class Member:
    survives_memset = True
    needs_constructor = False
    is_made_by_init = True

    def __init__(self, owner: Owner, name: str, interface: Interface) -> None:
        self.owner, self.draft, self.name, self.interface = owner, owner.draft, name, interface
        self.title = name[0].upper() + name[1:]
        self.pointer = f"{interface.name} *"
        self.place = owner.at(name)
        self.label = name
        self.draft.names[name].add(name)

    def declare(self) -> None:
        """Adds its fields and types."""

    def make(self, undo: Lines) -> Lines:
        """Its part of Init, which runs `undo` before it fails."""
        return []

    def use(self) -> Lines:
        return []

    def tear_down(self) -> Lines:
        return []

    def write_methods(self) -> None:
        """Adds the functions that exercise() calls."""

    def exercise(self, instance: "Instance") -> Lines:
        """What the caller does between Init and the teardown."""
        return []

    def pick(self, question: str, *options):
        return self.draft.pick(f"{question} of {self.name}", *options)

    def one_in(self, odds: int, question: str) -> bool:
        return self.draft.one_in(odds, f"{question} of {self.name}")

    def slip(self, kind: str) -> bool:
        return self.draft.slip(kind, self.label)

    def alias(self, role: str) -> str:
        """The name of another variable that holds its objects."""
        self.draft.names[self.label].add(role + self.title)
        return role + self.title

    def create(self, target: str) -> str:
        maker = "create" if self.owner.unloads else f"device->{self.interface.creator}"
        return f'{maker}("{self.label}", IID_PPV_ARGS({target}))'

    def fill(self, place: str, undo: Lines) -> Lines:
        """Leaves a new object in the raw pointer `place`, or fails."""
        ways = ("direct", "direct", "local") + (() if self.owner.unloads else ("result", "out"))
        way = self.pick("filling", *ways)
        if way == "direct":
            return self.owner.check(self.create(f"&{place}"), undo)
        if way == "local":
            made = self.alias("made")
            steps = self.owner.check(self.create(f"&{made}"), undo)
            if self.one_in(2, "validation"):
                release = [] if self.slip("a local leaks") else [f"{made}->Release();"]
                steps += self.owner.check(f"Upload({made})", release + undo)
            return ["{", f"{self.pointer}{made} = nullptr;", *steps, f"{place} = {made};", "}"]
        if way == "out":
            out = self.alias("out")
            parameters, body = f"{DEVICE}, {self.pointer}*{out}", [f"return {self.create(out)};"]
            helper = self.draft.function("HRESULT", f"Create{self.title}", parameters, body)
            return self.owner.check(f"{helper}(device, &{place})", undo)
        return [f"{place} = {self.maker()}(device);", *self.owner.fail_if(f"!{place}", undo)]

    def maker(self) -> str:
        """A function that returns a new object, or null."""
        made = self.alias("fresh")
        body = [
            f"{self.pointer}{made} = nullptr;",
            f'device->{self.interface.creator}("{self.label}", IID_PPV_ARGS(&{made}));',
            f"return {made};",
        ]
        return self.draft.function(self.pointer, self.alias("Make"), DEVICE, body)

    def release(self, place: str) -> Lines:
        """Its release in the teardown, with each slip that a release is open to."""
        if self.slip("left out of teardown"):
            return []
        can_repeat = self.owner.repeats and not self.owner.is_cleared and self.is_made_by_init
        if can_repeat and self.slip("released twice"):
            return [f"if ({place}) {place}->Release();"]
        if not self.owner.repeats and self.draft.slip("a half-built object is torn down"):
            self.draft.null_culprit = self.draft.null_culprit or self.label
            if self.draft.null_culprit == self.label:
                return [f"{place}->Release();"]
        return self.draft.release(place, self.owner.repeats)
