#!/usr/bin/env python3
"""Tests d3d12-audit's warnings and fixes on whole programs, by running them on every path."""

import argparse
import math
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from harness import workspace
from harness.batch import entries
from harness.report import Report
from harness.toolchain import ROOT, ComPtr, Toolchain
from harness.workspace import positive
from owners.fix_trial import try_fixes
from owners.program import generate
from owners.project import Project, as_one_batch
from owners.warning_trial import try_warnings

ORACLES = ("warnings", "rewrites", "insertions")
MIN_FOUND = 0.95
MAX_VARYING = 0.02
"""The share of programs whose findings may depend on their files or their names."""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    built = ROOT.parent.parent / "build/bin/d3d12-audit"
    parser.add_argument("--audit", type=Path, default=built, metavar="PATH", help="the tool")
    parser.add_argument("--oracle", nargs="+", choices=ORACLES, default=ORACLES)
    parser.add_argument("--seed", type=positive, default=1, help="the first program's seed")
    parser.add_argument("--count", type=positive, default=300, help="the number of programs")
    parser.add_argument("--batch", type=positive, default=1000, help="programs in a batch")
    parser.add_argument("--jobs", type=positive, default=1, help="processes to run at once")
    parser.add_argument("--show", type=int, default=1, help="programs to print per kind of failure")
    parser.add_argument("--mingw", action="store_true", help="run with MinGW's ComPtr")
    workspace.add_arguments(parser)
    arguments = parser.parse_args()
    arguments.oracle = [each for each in ORACLES if each in arguments.oracle]
    return arguments


def batches_of(seeds: range, size: int) -> list[list[int]]:
    """One program that unloads a library would cost all others of its project some fixes."""
    kinds: dict[bool, list[int]] = {False: [], True: []}
    for seed in seeds:
        kinds[generate(seed).unloads].append(seed)
    return [each[i : i + size] for each in kinds.values() for i in range(0, len(each), size)]


def run_batch(
    arguments: argparse.Namespace, toolchain: Toolchain, seeds: list[int]
) -> list[Report]:
    directory = toolchain.directory / f"owners-{seeds[0]}"
    directory.mkdir(exist_ok=True)
    project = Project(arguments.audit.absolute(), toolchain, directory)
    com_ptr = ComPtr.MINGW if arguments.mingw else ComPtr.DIRECTX_HEADERS
    programs = [generate(seed) for seed in seeds]
    original = directory / "original.cpp"
    original.write_text(as_one_batch(programs).text())
    runs = toolchain.execute(original, entries([each.case for each in programs]), com_ptr)

    reports = [Report(arguments.show) for _ in arguments.oracle]
    for oracle, report in zip(arguments.oracle, reports, strict=True):
        if oracle == "warnings":
            try_warnings(project, programs, runs, report)
        else:
            # Only a fault gets an insertion, so the other programs need no second audit.
            programs = try_fixes(project, programs, runs, report, oracle == "insertions", com_ptr)
    if not arguments.keep:
        shutil.rmtree(directory)
    return reports


def passes(report: Report) -> bool:
    finds_enough = report.totals["found"] >= MIN_FOUND * report.totals["faults"]
    varying = {kind: n for kind, n in report.failures.items() if kind.endswith("the findings")}
    return (
        finds_enough
        and sum(varying.values()) <= MAX_VARYING * report.totals["programs"]
        and all(kind.startswith("missed") or kind in varying for kind in report.failures)
    )


def main() -> int:
    arguments = parse_arguments()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    batches = batches_of(seeds, min(arguments.batch, math.ceil(arguments.count / arguments.jobs)))

    reports = [Report(arguments.show) for _ in arguments.oracle]
    with (
        workspace.prepared_toolchain(arguments) as toolchain,
        ProcessPoolExecutor(arguments.jobs) as pool,
    ):
        results = pool.map(partial(run_batch, arguments, toolchain), batches)
        for done, result in enumerate(results, 1):
            for report, part in zip(reports, result, strict=True):
                report.merge(part)
            if len(batches) > 1:
                failures = sum(report.failures.total() for report in reports)
                print(f"batch {done} of {len(batches)}: {failures} failures", file=sys.stderr)

    for oracle, report in zip(arguments.oracle, reports, strict=True):
        print(f"=== {oracle}", *report.lines(), sep="\n")
    return 0 if all(map(passes, reports)) else 1


if __name__ == "__main__":
    sys.exit(main())
