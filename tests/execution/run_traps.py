#!/usr/bin/env python3
"""Tests d3d12-tidy on the programs in Inputs/traps, by running them before and after --fix."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from harness import workspace
from harness.trap import Trap, trap_files
from harness.trap_trial import TrapTrial


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traps", nargs="*", metavar="TRAP", help="names; all by default")
    workspace.add_tool_arguments(parser)
    workspace.add_arguments(parser)
    arguments = parser.parse_args()
    for name in set(arguments.traps) - trap_files().keys():
        parser.error(f"no trap is named '{name}'; choose from {', '.join(trap_files())}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    files = trap_files()
    names = list(dict.fromkeys(arguments.traps or files))
    with (
        workspace.prepared_toolchain(arguments) as toolchain,
        ThreadPoolExecutor(arguments.jobs) as pool,
    ):
        results = pool.map(
            lambda name: TrapTrial(Trap.read(files[name]), toolchain, arguments.tidy).run(), names
        )
        verdicts = dict(zip(names, results, strict=True))

    failures = {name: verdict.failure for name, verdict in verdicts.items() if verdict.failure}
    for name, failure in failures.items():
        print(f"--- {failure.kind}: {name}\n{failure.detail}\n")
    for name, verdict in verdicts.items():
        outcomes = "; ".join(f"'{key}' {text}" for key, text in sorted(verdict.outcomes.items()))
        print(f"{name:24}", f"FAILED: {verdict.failure.kind}" if verdict.failure else outcomes)
    print(f"{len(verdicts)} traps, failures: {len(failures)}")
    return 1 if failures or not verdicts else 0


if __name__ == "__main__":
    sys.exit(main())
