"""What an oracle finds, and how it is shown."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass

from harness.trace import Run


@dataclass(frozen=True)
class Failure:
    kind: str
    """A few fixed words, by which failures are grouped."""
    detail: str


def show_run(run: Run, title: str = "trace") -> str:
    return f"{title} of path '{run.tape}': {run.events}"


def listing(original: str, fixed: str) -> Iterator[str]:
    """The whole original with its line numbers, and the fix as a diff within it."""
    old, new = original.splitlines(), fixed.splitlines()
    for tag, i, j, k, m in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        mark = " " if tag == "equal" else "-"
        yield from (f"{n + 1:3} {mark} {old[n]}" for n in range(i, j))
        if tag != "equal":
            yield from (f"    + {line}" for line in new[k:m])
