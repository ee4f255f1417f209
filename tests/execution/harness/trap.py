"""A program of Inputs/traps, and the directives in its opening comment."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from harness.tidy import ALL_CHECKS
from harness.toolchain import INPUTS, HarnessError

_DIRECTIVE = re.compile(r"^// ([A-Z]+): (.+)$", re.MULTILINE)
_REQUIRED = {"ENTRY", "SUBJECTS"}
_OPTIONAL = {"DEFINES", "CHECKS", "NAIVE"}

Defines = tuple[str, ...]


@dataclass(frozen=True)
class Trap:
    name: str
    source: str
    entry: str
    """C++ statements that run the source, given a `Host &host`."""
    subjects: frozenset[str]
    """The variables to rewrite or refuse. Each is also the label of its objects."""
    configurations: tuple[Defines, ...]
    check_sets: tuple[str, ...]
    naive_failure: str | None
    """The kind of failure that the naive rewrite ends in."""

    @staticmethod
    def read(path: Path) -> "Trap":
        source = path.read_text()
        found: defaultdict[str, list[str]] = defaultdict(list)
        for key, value in _DIRECTIVE.findall(source):
            found[key].append(value)
        if wrong := (_REQUIRED - found.keys()) | (found.keys() - _REQUIRED - _OPTIONAL):
            raise HarnessError(f"{path}: missing or unknown directive {', '.join(sorted(wrong))}")
        return Trap(
            name=path.stem,
            source=source,
            entry=" ".join(found["ENTRY"]),
            subjects=frozenset(" ".join(found["SUBJECTS"]).split()),
            configurations=((), *(tuple(line.split()) for line in found["DEFINES"])),
            check_sets=(ALL_CHECKS, *found["CHECKS"]),
            naive_failure=next(iter(found["NAIVE"]), None),
        )


def trap_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((INPUTS / "traps").glob("*.cpp"))}
