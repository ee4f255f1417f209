"""Reads what fakes/Driver.cpp prints."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

LEAKED = "leaked"


@lru_cache(maxsize=1 << 16)
def _pairs(text: str) -> tuple[tuple[str, str], ...]:
    return tuple(word.partition("=")[::2] for word in text.split())


def label_of(name: str) -> str:
    """'heap#7', the seventh object of a run, has the label 'heap'."""
    return name.partition("#")[0]


class Run(NamedTuple):
    """One path through one entry."""

    tape: str
    calls: str
    fate_text: str
    fault_text: str
    events: str
    """The calls, with each +AddRef, -Release, ~destruction and !fault among them."""

    @property
    def fates(self) -> tuple[tuple[str, str], ...]:
        """Each object's name, with LEAKED or the number of calls before its destruction."""
        return _pairs(self.fate_text)

    @property
    def faults(self) -> tuple[tuple[str, str], ...]:
        """Each fault's kind, with the object's name if there is one."""
        return _pairs(self.fault_text)

    def leaked_labels(self) -> Iterator[str]:
        # After a crash nothing was released, which is no fault of the code.
        if LEAKED in self.fate_text and "crash" not in self.fault_text:
            yield from (label_of(name) for name, fate in self.fates if fate == LEAKED)


Runs = dict[str, Run]
"""Every path of an entry, by tape."""


def parse(output: str) -> dict[str, Runs]:
    entries: dict[str, Runs] = {}
    runs: Runs = {}
    for line in output.splitlines():
        if line.startswith("@"):
            runs = entries[line[1:]] = {}
        else:
            run = Run._make(line.split("\t"))
            runs[run.tape] = run
    return entries


def leaks(runs: Runs) -> dict[str, Run]:
    """Maps the label of each object that leaks to a run that shows it."""
    return {label: run for run in runs.values() for label in run.leaked_labels()}
