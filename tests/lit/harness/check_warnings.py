"""Passes if a file draws exactly the warnings that its `// expect:` comments name."""

import argparse
import re
import sys
from pathlib import Path

import tidy_run
from tidy_run import Diagnostic


def expected_in(source: Path) -> list[Diagnostic]:
    expected = []
    for number, line in enumerate(source.read_text(errors="replace").split("\n"), 1):
        if comment := re.search(r"// expect: (.*)", line):
            for item in comment[1].split(" | "):
                kind, _, text = item.strip().partition(" ")
                expected.append(Diagnostic(str(source), number, kind, text))
    return expected


def mismatches(source: Path, got: list[Diagnostic]) -> list[str]:
    """Notes are compared only where a comment asks for one."""
    left = list(got)
    missing = []
    for want in expected_in(source):
        for each in left:
            if (each.file, each.line, each.kind) == (want.file, want.line, want.kind) and (
                want.text in each.text
            ):
                left.remove(each)
                break
        else:
            missing.append(f"missing    {want}")
    return missing + [f"unexpected {each}" for each in left if each.kind != "note"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    tidy_run.add_arguments(parser)
    arguments = parser.parse_args()
    source = arguments.source.absolute()
    sys.exit("\n".join(mismatches(source, tidy_run.run(arguments, source))) or 0)


if __name__ == "__main__":
    main()
