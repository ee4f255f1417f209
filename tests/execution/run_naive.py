#!/usr/bin/env python3
"""Shows that the execution tests can fail, by having them catch a naive rewrite."""

import argparse
import sys
from collections.abc import Iterator

from generator.generate import generate
from generator.profiles import PROFILES
from harness import naive, workspace
from harness.pipeline import Pipeline
from harness.report import Report
from harness.toolchain import Toolchain
from harness.trap import Trap, trap_files
from harness.trap_trial import TrapTrial

SEEDS = range(1, 301)
EXPECTED_FAILURES = (
    "fixed code does not compile",
    "calls differ after the fix",
    "release moved",
    "new leak after the fix",
    "null-argument after the fix",
    "over-released after the fix",
)


def misses_in_generated_functions(toolchain: Toolchain) -> Iterator[str]:
    report = Report()
    cases = [generate(seed, PROFILES["rewrites"]) for seed in SEEDS]
    Pipeline(toolchain, naive.fix, toolchain.directory).run(cases, report)
    for kind in EXPECTED_FAILURES:
        print(f"{report.failures[kind]:4} of {len(cases)} functions: {kind}")
        if not report.failures[kind]:
            yield f"no generated function shows '{kind}'"


def misses_in_traps(toolchain: Toolchain) -> Iterator[str]:
    for trap in map(Trap.read, trap_files().values()):
        if trap.naive_failure:
            failure = TrapTrial(trap, toolchain, naive.fix).run().failure
            found = failure.kind if failure else "no failure"
            print(f"{trap.name:24} {found}")
            if found != trap.naive_failure:
                yield f"{trap.name} shows '{found}', not '{trap.naive_failure}'"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    workspace.add_arguments(parser)
    with workspace.prepared_toolchain(parser.parse_args()) as toolchain:
        misses = [*misses_in_generated_functions(toolchain), *misses_in_traps(toolchain)]
    for miss in misses:
        print(f"error: {miss}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
