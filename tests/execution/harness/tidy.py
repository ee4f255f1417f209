"""Runs d3d12-tidy and reads its warnings."""

import re
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

ALL_CHECKS = "d3d12-*"
LEAK_CHECKS = frozenset({"d3d12-early-return-leak", "d3d12-missing-release"})
OWNERSHIP_CHECK = "d3d12-raw-ownership"
OVER_RELEASE_CHECK = "d3d12-over-release"
MISUSE_CHECK = "d3d12-comptr-misuse"
FAULT_CHECKS = LEAK_CHECKS | {OVER_RELEASE_CHECK, MISUSE_CHECK}

_REFUSAL = "no fix offered:"
_LINE = re.compile(r"^(.+?):(\d+):\d+: (warning|note): (.*?)(?: \[([\w.,-]+)\])?$", re.MULTILINE)


@dataclass
class Diagnostic:
    line: int
    check: str
    message: str
    refusals: list[str] = field(default_factory=list)
    """The reasons in its "no fix offered" notes."""

    @property
    def names(self) -> set[str]:
        """The identifiers in the first quoted word: 'slots[i].buffer' gives slots and buffer."""
        quoted = re.search(r"'([^']+)'", self.message)
        return set(re.findall(r"\w+", re.sub(r"\[.*?\]", "", quoted[1]))) if quoted else set()

    def __str__(self) -> str:
        notes = "".join(f"\n  {_REFUSAL} {reason}" for reason in self.refusals)
        return f"line {self.line}: {self.message} [{self.check}]{notes}"


class ToolError(Exception):
    """The tool crashed or reported an error."""


Fixer = Callable[[Path, Sequence[str], str], list[Diagnostic]]
"""Rewrites a file in place, given its compiler flags and the checks, and returns the warnings."""


def parse(output: str, source: Path) -> list[Diagnostic]:
    """Keeps the warnings of the d3d12 checks. One outside `source` gets line 0."""
    diagnostics = []
    for file, line, level, message, check in _LINE.findall(output):
        if level == "warning":
            in_source = Path(file).name == source.name
            diagnostics.append(Diagnostic(int(line) if in_source else 0, check, message))
        elif diagnostics and message.startswith(_REFUSAL):
            diagnostics[-1].refusals.append(message.removeprefix(_REFUSAL).strip())
    return [each for each in diagnostics if each.check.startswith("d3d12-")]


@dataclass(frozen=True)
class Tidy:
    program: Path
    only_insert: bool = False

    def __call__(self, source: Path, flags: Sequence[str], checks: str) -> list[Diagnostic]:
        # The empty header filter keeps fixes out of the fakes.
        kind = f"CheckOptions: {{OnlyInsertReleases: {str(self.only_insert).lower()}}}"
        options = [
            f"--config={{Checks: '-*,{checks}', {kind}}}",
            "--header-filter=",
            "--quiet",
            "--fix",
        ]
        command = [str(self.program), *options, str(source), "--", *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            errors = [line for line in done.stdout.splitlines() if " error: " in line]
            lines = [f"exit status {done.returncode}", *errors[:5], *done.stderr.splitlines()[:25]]
            raise ToolError("\n".join(lines))
        return parse(done.stdout, source)
