"""A program while it is written: its choices, its slips, its types and its functions."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
Lines = list[str]
Slip = tuple[str, str]
"""What goes wrong, and the label of the objects that it concerns, or "" for all."""


_EXCLUSIVE = {"an owner is never shut down", "a smart field is released by hand"}
"""With the first, no run would come to the second, and a true warning would count as false."""


@dataclass
class Choices:
    """Answers each question the same every time, so that slips change nothing else."""

    rng: random.Random
    answers: dict[str, object] = field(default_factory=dict)
    possible: list[Slip] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)

    def pick(self, question: str, *options: T) -> T:
        if self.answers.get(question) not in options:
            self.answers[question] = self.rng.choice(options)
        return self.answers[question]

    def one_in(self, odds: int, question: str) -> bool:
        return self.pick(question, *range(odds)) == 0

    def slip(self, kind: str, label: str = "") -> bool:
        self.possible.append((kind, label))
        return (kind, label) in self.slips

    def choose_slips(self) -> None:
        """Each kind is as likely as any other, and no two concern the same objects."""
        for _ in range(self.rng.choice((0, 1, 1, 2))):
            taken = {label for _, label in self.slips}
            free = [each for each in self.possible if each[1] not in taken]
            if any(kind in _EXCLUSIVE for kind, _ in self.slips):
                free = [each for each in free if each[0] not in _EXCLUSIVE]
            if free:
                kind = self.rng.choice(sorted({kind for kind, _ in free}))
                self.slips.append(self.rng.choice([each for each in free if each[0] == kind]))


def block(head: str, body: Lines) -> Lines:
    return [f"{head} {{".lstrip(), *body, "}"]


def when(condition: str, body: Lines) -> Lines:
    return [f"if ({condition}) {body[0]}"] if len(body) == 1 else block(f"if ({condition})", body)


class Draft:
    def __init__(self, choices: Choices) -> None:
        self.pick, self.one_in, self.slip = choices.pick, choices.one_in, choices.slip
        self.types: Lines = []
        self.prototypes: Lines = []
        self.last_class: Lines = []
        """Comes after the prototypes, since its methods may be defined in it."""
        self.globals: dict[str, Lines] = defaultdict(list)
        self.definitions: dict[str, Lines] = defaultdict(list)
        self.functions: list[str] = []
        self.names: dict[str, set[str]] = defaultdict(set)
        """By label, the variables that may hold such an object."""
        self.resets: Lines = []
        """What gives the globals their first values again."""
        self.null_culprit: str | None = None
        self.is_one_file = self.one_in(5, "one file")

    def file_of(self, what: str) -> str:
        return "a.cpp" if self.is_one_file else self.pick(f"file of {what}", "a.cpp", "b.cpp")

    def function(self, result: str, name: str, parameters: str, body: Lines, file: str = "") -> str:
        """Defines it unless that is done, and returns its name."""
        if name not in self.functions:
            self.functions.append(name)
            head = f"{spelled(result, name)}({parameters})"
            self.prototypes.append(f"{head};")
            self.definitions[file or self.file_of(name)] += block(head, body)
        return name

    def variable(self, kind: str, name: str, file: str = "") -> None:
        """A global: a static one of `file`, or else one that all files can name."""
        if file:
            self.globals[file].append(f"static {spelled(kind, name)};")
        else:
            self.prototypes.append(f"extern {spelled(kind, name)};")
            self.globals[self.file_of(name)].append(f"{spelled(kind, name)};")
        bare = name.partition("[")[0]
        self.resets.append(f"Renew({bare});")

    def release(self, place: str, nulls: bool) -> Lines:
        """In the program's own style. It may null the pointer though that is not asked for."""
        style = self.pick("release", "macro", "template", "plain", "plain", "helper")
        if style in ("macro", "template"):
            return [f"{'SAFE_RELEASE' if style == 'macro' else 'SafeRelease'}({place});"]
        nulling = [f"{place} = nullptr;"] if nulls or self.one_in(2, "always nulls") else []
        if style == "plain":
            return when(place, [f"{place}->Release();", *nulling])
        body = when("object", ["object->Release();"])
        return [f"{self.function('void', 'Dispose', 'IUnknown *object', body)}({place});", *nulling]

    def use(self, value: str, site: str) -> str:
        if self.one_in(3, f"helper uses {site}"):
            return (
                f"{self.function('void', 'Show', 'IUnknown *object', ['Bind(object);'])}({value});"
            )
        return f"Bind({value});"


def spelled(kind: str, name: str) -> str:
    return f"{kind}{name}" if kind.endswith(("*", "&")) or not kind else f"{kind} {name}"
