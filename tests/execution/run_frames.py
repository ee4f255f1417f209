#!/usr/bin/env python3
"""Runs random frame loops on a fake GPU, and compares their faults with d3d12-audit's warnings."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from frames.trial import Trial
from harness.toolchain import ROOT, Toolchain
from harness.workspace import positive

BATCH = 100
MIN_FOUND = 0.9
MAX_HUNG = 0.5


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audit", type=Path, default=ROOT.parent.parent / "build/bin/d3d12-audit")
    parser.add_argument("--cxx", default=Toolchain.cxx)
    parser.add_argument("--directx-include", type=Path, default=Toolchain.directx_include)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=positive, default=300)
    parser.add_argument("--jobs", type=positive, default=1)
    parser.add_argument("--show", type=int, default=10, help="misses and false warnings to print")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave all files in DIR")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(arguments.jobs) as pool:
        directory = Path(arguments.keep or scratch).absolute()
        directory.mkdir(parents=True, exist_ok=True)
        trial = Trial(arguments.audit, arguments.cxx, arguments.directx_include, directory)
        trial.prepare()
        batches = (seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH))
        outcomes = list(pool.map(trial.run, batches))

    missed = [line for each in outcomes for line in each.missed]
    false = [line for each in outcomes for line in each.false]
    for kind, lines in (("missed", missed), ("false", false)):
        for line in lines[: arguments.show]:
            print(f"{kind}: {line}")
    faults = sum(each.faults for each in outcomes)
    hung = sum(each.hung for each in outcomes)
    print(
        f"{len(seeds)} programs, of which {hung} hang;",
        f"{faults - len(missed)} of {faults} faults found;",
        f"{len(false)} of {sum(each.warnings for each in outcomes)} warnings false",
    )
    if len(seeds) >= BATCH and hung > MAX_HUNG * len(seeds):
        print("a program that hangs is not compared, and too few are left")
        return 1
    return 1 if false or len(missed) > (1 - MIN_FOUND) * faults else 0


if __name__ == "__main__":
    sys.exit(main())
