"""The options and the scratch directory that the test commands share."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.tidy import Tidy
from harness.toolchain import ROOT, HarnessError, Toolchain


def _tidy(text: str) -> Tidy:
    found = shutil.which(text)
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is not an executable")
    return Tidy(Path(found).absolute())


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not positive")
    return int(text)


def add_tool_arguments(parser: argparse.ArgumentParser) -> None:
    built = str(ROOT.parent.parent / "build" / "bin" / "d3d12-tidy")
    parser.add_argument("--tidy", type=_tidy, default=built, metavar="PATH", help="the tool")
    parser.add_argument("--jobs", type=positive, default=1, help="processes to run at once")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave all files in DIR")
    Toolchain.add_arguments(parser)


@contextmanager
def prepared_toolchain(arguments: argparse.Namespace) -> Iterator[Toolchain]:
    """Exits with status 2 if the test itself cannot run."""
    with tempfile.TemporaryDirectory(prefix="d3d12-execution-") as scratch:
        directory = Path(arguments.keep or scratch).absolute()
        directory.mkdir(parents=True, exist_ok=True)
        toolchain = Toolchain.from_arguments(arguments, directory)
        try:
            toolchain.prepare()
            yield toolchain
        except HarnessError as error:
            print(f"error: {error}", file=sys.stderr)
            sys.exit(2)
