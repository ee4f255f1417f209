#!/usr/bin/env python3
"""Tests d3d12-tidy on random functions, by running them before and after --fix."""

import argparse
import math
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from generator.generate import generate
from generator.profiles import ALWAYS_APPLICABLE, PROFILES, REQUIRED_FIX_SHARE
from harness import workspace
from harness.pipeline import Pipeline
from harness.report import Report
from harness.toolchain import Toolchain
from harness.workspace import positive


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", choices=PROFILES, default="leaks", help="the forms to write")
    parser.add_argument("--seed", type=positive, default=1, help="the first function's seed")
    parser.add_argument("--count", type=positive, default=1000, help="the number of functions")
    parser.add_argument("--batch", type=positive, default=1000, help="functions in a batch")
    parser.add_argument(
        "--show", type=int, default=1, help="functions to print per kind of failure"
    )
    parser.add_argument("--without", nargs="+", default=[], metavar="FORM", help="forms to omit")
    parser.add_argument("--only-insert", action="store_true", help="set OnlyInsertReleases")
    workspace.add_tool_arguments(parser)
    workspace.add_arguments(parser)
    arguments = parser.parse_args()
    arguments.tidy = replace(arguments.tidy, only_insert=arguments.only_insert)
    optional = PROFILES[arguments.profile].keys() - {ALWAYS_APPLICABLE}
    for form in set(arguments.without) - optional:
        parser.error(f"cannot omit '{form}'; choose from {', '.join(sorted(optional))}")
    return arguments


def run_batch(arguments: argparse.Namespace, toolchain: Toolchain, seeds: range) -> Report:
    forms = {k: v for k, v in PROFILES[arguments.profile].items() if k not in arguments.without}
    directory = toolchain.directory / f"{arguments.profile}-{seeds.start}"
    directory.mkdir(exist_ok=True)
    report = Report(arguments.show)
    Pipeline(toolchain, arguments.tidy, directory).run([generate(s, forms) for s in seeds], report)
    if not arguments.keep:
        shutil.rmtree(directory)
    return report


def main() -> int:
    arguments = parse_arguments()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    size = min(arguments.batch, math.ceil(arguments.count / arguments.jobs))
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]

    report = Report(arguments.show)
    with (
        workspace.prepared_toolchain(arguments) as toolchain,
        ProcessPoolExecutor(arguments.jobs) as pool,
    ):
        results = pool.map(partial(run_batch, arguments, toolchain), batches)
        for done, result in enumerate(results, 1):
            report.merge(result)
            if len(batches) > 1:
                progress = f"batch {done} of {len(batches)}: {report.failures.total()} failures"
                print(progress, file=sys.stderr)

    print(*report.lines(), sep="\n")
    required = 0.0 if arguments.only_insert else REQUIRED_FIX_SHARE.get(arguments.profile, 0.0)
    if report.fix_share < required:
        print(f"fewer than {required:.0%} of the leaks got a fix")
    return 1 if report.failures or report.fix_share < required else 0


if __name__ == "__main__":
    sys.exit(main())
