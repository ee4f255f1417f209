"""Passes if --fix turns the '-' side of a .diff test into its '+' side, byte for byte.

A second --fix then has to compile the result, change nothing, and draw only the warnings that
the `// expect:` comments name. A test that is not a .diff must come through unchanged.
"""

import argparse
import difflib
import sys
from pathlib import Path

import tidy_run
from check_warnings import mismatches
from split_diff import sides


def differences(source: Path, expected: bytes, label: str) -> list[str]:
    want, got = (text.splitlines(keepends=True) for text in (expected, source.read_bytes()))
    lines = difflib.diff_bytes(difflib.unified_diff, want, got, b"expected", label.encode())
    return [line.decode(errors="replace").rstrip("\n") for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", type=Path)
    parser.add_argument("source", type=Path, help="where to put the copy that is fixed")
    tidy_run.add_arguments(parser)
    arguments = parser.parse_args()
    before, after = sides(arguments.test)
    source = arguments.source.absolute()
    source.write_bytes(before)

    said = tidy_run.run(arguments, source, "--fix")
    problems = differences(source, after, "the first fix")
    if not problems and before != after:
        said = tidy_run.run(arguments, source, "--fix")
        problems = differences(source, after, "the second fix")
    sys.exit("\n".join(problems or mismatches(source, said)) or 0)


if __name__ == "__main__":
    main()
