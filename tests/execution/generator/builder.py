"""The function being written: its text, its variables and what each may hold.

The states only keep the generator from writing undefined behaviour by accident.
What leaks is never worked out here; it is found by running the code.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import TypeVar

from generator.case import Owner
from generator.interfaces import Interface

T = TypeVar("T")

MAX_DEPTH = 3
MAX_FORKS = 3

FLAGS = {"msaa": "!msaa", "hdr": "!hdr", "samples > 1": "samples <= 1"}
"""The conditions on a parameter that a function may repeat, each with its opposite."""


class State(Enum):
    EMPTY = auto()
    OWNED = auto()
    MAYBE = auto()
    """Owned or null."""
    IF_FLAG = auto()
    """Owned exactly when `Variable.flag` is true."""
    GONE = auto()
    """Dangling, unset or handed over: not to be touched."""


class Keeper(Enum):
    """Who has to release a variable."""

    EXITS = auto()
    CLEANUP_LABEL = auto()
    GUARD = auto()
    TEARDOWN = auto()


@dataclass(eq=False)
class Variable:
    name: str
    interface: Interface
    label: str
    depth: int
    state: State = State.EMPTY
    keeper: Keeper = Keeper.EXITS
    flag: str = ""
    length: int = 0
    """The number of elements, for an array."""
    frozen: bool = False
    """May be used, and released on the way out, but not otherwise changed."""
    untested: bool = False
    """Its creation cannot fail, so no null test may suggest that it can."""
    aliased: bool = False

    @property
    def owed(self) -> bool:
        return self.state not in (State.EMPTY, State.GONE)


Form = Callable[["Builder"], bool]
"""Writes some statements, or returns False without writing if it does not apply."""


class Builder:
    def __init__(self, rng: Random, forms: Mapping[str, tuple[Form, float]]) -> None:
        self.rng = rng
        self._forms = forms
        self._form_names = list(forms)
        self._form_weights = [weight for _, weight in forms.values()]
        self._names: set[str] = set()
        self._forks = 0

        self.used_forms: set[str] = set()
        self.lines: list[str] = []
        self.hoisted: list[str] = []
        """Declarations for the top of the function."""
        self.parameters: dict[str, str] = {}
        """Maps a parameter's declaration to the host's argument."""
        self.variables: list[Variable] = []
        self.owners: dict[str, Owner] = {}
        self.borrowers: set[str] = set()
        self.null_culprit: str | None = None

        self.depth = 0
        self.in_loop = False
        self.jumps: dict[str, int] = {}
        """Maps `break` and `continue` to the depth of the outermost scope they leave."""
        self.known_flags: set[str] = set()
        self.return_type = "HRESULT"
        self.has_cleanup_label = False
        self.slip_rate = rng.choice((0.0, 0.0, 0.1, 0.2, 0.5))
        self.release_habit = rng.random()

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, *options: T) -> T:
        return self.rng.choice(options)

    def slips(self) -> bool:
        """Whether the imagined author forgets something here."""
        return self.chance(self.slip_rate)

    def allows(self, form: str) -> bool:
        return form in self._forms

    def once(self, resource: str) -> bool:
        """Claims something that a run may use only once."""
        if self.in_loop or resource in self._names:
            return False
        self._names.add(resource)
        return True

    def fork(self, cost: int = 1) -> bool:
        """Claims a construct that multiplies the number of paths."""
        if self.depth >= MAX_DEPTH or self._forks + cost > MAX_FORKS:
            return False
        self._forks += cost
        return True

    def fresh(self, stems: Sequence[str]) -> str:
        name = stem = self.rng.choice(stems)
        number = 1
        while name in self._names:
            number += 1
            name = f"{stem}{number}"
        self._names.add(name)
        return name

    def parameter(self, type_: str, name: str, argument: str = "") -> str:
        self.parameters[type_ + name] = argument or f"host.{name}"
        return name

    def device(self) -> str:
        return self.parameter("ID3D12Device *", "device")

    def flag(self, condition: str) -> str:
        """Adds the parameter that one of `FLAGS` tests."""
        if condition.isidentifier():
            self.parameter("bool ", condition, "host.flag()")
        else:
            self.parameter("int ", condition.split()[0], "host.flag() ? 4 : 1")
        return condition

    def hr(self) -> str:
        if "hr" not in self._names:
            self._names.add("hr")
            self.hoisted.insert(0, "HRESULT hr = S_OK;")
        return "hr"

    @property
    def can_declare(self) -> bool:
        """False where `goto cleanup` would jump past an initialisation."""
        return self.depth > 0 or not self.has_cleanup_label

    def track(self, name: str, interface: Interface, label: str = "") -> Variable:
        """Starts to follow a raw pointer that will own objects with this label."""
        variable = Variable(name, interface, label or name, self.depth)
        if not self.can_declare:
            variable.keeper = Keeper.CLEANUP_LABEL
        self.variables.append(variable)
        self.also_named(variable.label, name).holders.add(name)
        return variable

    def also_named(self, label: str, *names: str) -> Owner:
        owner = self.owners.setdefault(label, Owner())
        owner.names.update(names)
        return owner

    def declaration(self, text: str) -> None:
        if self.can_declare:
            self.emit(text)
        else:
            self.hoisted.append(text)

    def declare(self, interface: Interface, label: str = "", *, unset: bool = False) -> Variable:
        variable = self.track(self.fresh(interface.stems), interface, label)
        value = self.pick(" = nullptr", " = nullptr", " = nullptr", " = NULL", "{}")
        if unset and self.can_declare:
            value = ""
        self.declaration(f"{interface.name} *{variable.name}{value};")
        return variable

    def find(self, wanted: Callable[[Variable], bool]) -> Variable | None:
        found = [each for each in self.variables if not each.length and wanted(each)]
        return self.rng.choice(found) if found else None

    def usable(self, interface: Interface | None = None) -> Variable | None:
        return self.find(lambda v: v.state is State.OWNED and interface in (None, v.interface))

    def changeable(self, variable: Variable) -> bool:
        """Whether a statement here may release, refill or give away the variable."""
        if variable.frozen or variable.keeper in (Keeper.GUARD, Keeper.TEARDOWN):
            return False
        if variable.untested or variable.state is State.IF_FLAG:
            return not self.must_null(variable)
        return True

    def disposable(self) -> Variable | None:
        return self.find(lambda v: v.state is State.OWNED and self.changeable(v))

    def must_null(self, variable: Variable) -> bool:
        """Whether later code will test the variable to learn if it still owns."""
        return variable.depth < self.depth or variable.keeper is not Keeper.EXITS

    def emit(self, *lines: str) -> None:
        self.lines.extend("  " * self.depth + line for line in lines)

    def emit_under(self, head: str, body: Sequence[str]) -> None:
        """Writes `head` and its body, without braces at times if one statement allows."""
        if len(body) == 1 and not body[0].startswith(("if", "for")) and self.chance(0.7):
            self.emit(head, "  " + body[0])
        else:
            self.emit_braced(head, body)

    def emit_braced(self, head: str, body: Sequence[str]) -> None:
        self.emit(head + " {", *("  " + line for line in body), "}")

    @contextmanager
    def scope(self, opening: str, closing: str = "}") -> Iterator[None]:
        """Nests the statements written inside. The caller releases the scope's variables."""
        self.emit(opening)
        self.depth += 1
        yield
        self.depth -= 1
        self.variables = [each for each in self.variables if each.depth <= self.depth]
        if closing:
            self.emit(closing)

    def states(self) -> dict[Variable, State]:
        return {each: each.state for each in self.variables}

    def join(self, other: Mapping[Variable, State]) -> None:
        """Merges in the states of another way to reach this point."""
        for variable, state in other.items():
            if variable.state is not state:
                variable.state = State.MAYBE

    def statements(self, count: int) -> None:
        while count:
            (name,) = self.rng.choices(self._form_names, self._form_weights)
            if self._forms[name][0](self):
                self.used_forms.add(name)
                count -= 1
