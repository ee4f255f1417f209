"""Adds up the results of batches, and prints them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.case import Case
from harness.failure import Failure, listing
from harness.tidy import Diagnostic


@dataclass(frozen=True)
class Example:
    case: Case
    failure: Failure
    diagnostics: Sequence[Diagnostic] = ()
    fixed: str = ""

    def lines(self) -> Iterator[str]:
        yield f"--- {self.failure.kind}: seed {self.case.seed}"
        yield self.failure.detail
        yield from listing(self.case.source, self.fixed or self.case.source)
        yield from map(str, self.diagnostics)


def _size(example: Example) -> tuple[int, int]:
    return len(example.case.source), example.case.seed


@dataclass
class Report:
    examples_per_kind: int = 1
    totals: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)
    """The number of cases with each kind of failure."""
    examples: dict[str, list[Example]] = field(default_factory=dict)
    """The shortest cases of each kind."""
    unfixed: Counter[str] = field(default_factory=Counter)
    """The number of leaks that remain, by reason."""
    unfixed_seeds: dict[str, int] = field(default_factory=dict)

    def fail(self, example: Example) -> None:
        self.failures[example.failure.kind] += 1
        self._keep(example.failure.kind, [example])

    def leave_unfixed(self, reason: str, seed: int) -> None:
        general = re.sub(r"\d+", "N", re.sub(r"^'[^']*'", "'...'", reason))
        self.unfixed[general] += 1
        self.unfixed_seeds.setdefault(general, seed)

    def merge(self, other: "Report") -> None:
        self.totals += other.totals
        self.failures += other.failures
        self.unfixed += other.unfixed
        self.unfixed_seeds = other.unfixed_seeds | self.unfixed_seeds
        for kind, examples in other.examples.items():
            self._keep(kind, examples)

    def _keep(self, kind: str, examples: list[Example]) -> None:
        everything = self.examples.get(kind, []) + examples
        self.examples[kind] = sorted(everything, key=_size)[: self.examples_per_kind]

    @property
    def fix_share(self) -> float:
        leaks = self.totals["leaks"]
        return 1 - self.unfixed.total() / leaks if leaks else 1.0

    def lines(self) -> Iterator[str]:
        for examples in self.examples.values():
            for example in examples:
                yield from example.lines()
                yield ""
        yield ", ".join(f"{count} {name}" for name, count in self.totals.items())
        if self.totals["leaks"]:
            yield f"leaks that got a fix: {self.fix_share:.2%}"
        for reason, count in self.unfixed.most_common():
            yield f"{count:7}  {reason} (seed {self.unfixed_seeds[reason]})"
        yield f"failures: {self.failures.total()}"
        for kind, count in self.failures.most_common():
            yield f"{count:7}  {kind}"
