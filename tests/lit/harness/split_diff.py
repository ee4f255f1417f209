"""Prints one side of a .diff test: a whole file whose lines start with '-', '+' or a space."""

import argparse
import sys
from pathlib import Path


def sides(test: Path) -> tuple[bytes, bytes]:
    """The file before and after the fix. Any other kind of file is its own two sides."""
    text = test.read_bytes()
    if test.suffix != ".diff":
        return text, text
    lines = [b" \n" if line == b"\n" else line for line in text.splitlines(keepends=True)]
    for number, line in enumerate(lines, 1):
        if line[:1] not in b"-+ ":
            raise SystemExit(f"{test}:{number}: expected '-', '+' or a space")
    return (
        b"".join(line[1:] for line in lines if line[:1] != b"+"),
        b"".join(line[1:] for line in lines if line[:1] != b"-"),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=["before", "after"])
    parser.add_argument("test", type=Path)
    arguments = parser.parse_args()
    before, after = sides(arguments.test)
    sys.stdout.buffer.write(before if arguments.side == "before" else after)


if __name__ == "__main__":
    main()
