"""What an oracle finds."""

from dataclasses import dataclass

from harness.trace import Run


@dataclass(frozen=True)
class Failure:
    kind: str
    """A few fixed words, by which failures are grouped."""
    detail: str


def show_run(run: Run, title: str = "trace") -> str:
    return f"{title} of path '{run.tape}': {run.events}"
