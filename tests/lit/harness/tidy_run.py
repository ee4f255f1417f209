"""Runs clang-tidy or d3d12-tidy on one file, and reads what it says."""

import argparse
import itertools
import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

_DIAGNOSTIC = re.compile(
    r"^(?:(?P<file>.+):(?P<line>\d+):\d+: )?(?P<level>error|warning|remark|note): "
    r"(?P<text>.*?)(?: \[(?:d3d12-)?(?P<check>[\w.,+#-]+)\])?$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int
    kind: str
    """For a warning, its check without 'd3d12-'. Otherwise 'error', 'remark' or 'note'."""
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.kind} {self.text}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--errors", action="store_true", help="the source must not compile")
    parser.add_argument(
        "command", nargs=argparse.REMAINDER, help="[OPTION=VALUE...] TOOL FLAGS -- COMPILER FLAGS"
    )


def run(arguments: argparse.Namespace, source: Path, *flags: str) -> list[Diagnostic]:
    settings = list(itertools.takewhile(re.compile(r"[\w.-]+=").match, arguments.command))
    options = dict(setting.split("=", 1) for setting in settings)
    config = json.dumps({"Checks": "-*,d3d12-*", "CheckOptions": options})
    tool, *rest = arguments.command[len(settings) :]
    command = [tool, "--quiet", f"--config={config}", "--header-filter=.*", *flags, source, *rest]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != int(arguments.errors):
        raise SystemExit(f"{done.stdout}{done.stderr}{tool} exited with {done.returncode}")
    return [
        Diagnostic(
            each["file"] or "",
            int(each["line"] or 0),
            each["check"] if each["level"] == "warning" else each["level"],
            each["text"],
        )
        for each in _DIAGNOSTIC.finditer(done.stdout)
        if not (arguments.errors and each["level"] == "error")
        # Such a remark only carries a part of a warning's fix.
        and not (each["level"] == "remark" and each["text"].startswith("the fix"))
    ]
