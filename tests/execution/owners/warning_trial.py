"""Compares the audit's warnings with what goes wrong when the programs run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness import trace
from harness.failure import Failure, show_run
from harness.report import Example, Report
from harness.tidy import LEAK_CHECKS, MISUSE_CHECK, Diagnostic
from harness.toolchain import HarnessError
from harness.warning_oracle import over_releases
from owners.program import Program
from owners.project import Project

_CONFIG = "Checks: '-*,d3d12-*,-d3d12-raw-ownership'\n"


def _concerns(warning: Diagnostic, program: Program, label: str) -> bool:
    """By the last name in the path that it quotes first, since owners hold many labels."""
    quoted = re.search(r"'([^']+)'", warning.message)
    path = re.findall(r"\w+", re.sub(r"\[.*?\]", "", quoted[1])) if quoted else []
    known = [name for name in path if any(name in o.names for o in program.case.owners.values())]
    return bool(known) and known[-1] in program.case.owners[label].names


def _cause(program: Program, label: str) -> str:
    slips = {each.partition(": ")[2]: each.partition(": ")[0] for each in program.case.forms}
    if not slips:
        raise HarnessError(f"seed {program.case.seed} has a fault without a slip")
    return slips.get(label) or slips.get("") or "another member's slip"


def _judge(
    program: Program, runs: trace.Runs, warnings: Sequence[Diagnostic], report: Report
) -> Iterator[Failure]:
    leaks, misuses = trace.leaks(runs), over_releases(program.case, runs)
    # A crash hides the leaks of its run.
    alive = {trace.label_of(n) for r in runs.values() for n, f in r.fates if f == trace.LEAKED}
    true: list[Diagnostic] = []
    for fault, truth, possible, of_leaks in (
        ("leak", leaks, alive, True),
        ("over-release", misuses, misuses, False),
    ):
        fitting = [
            each
            for each in warnings
            if (each.check in LEAK_CHECKS) == of_leaks or each.check == MISUSE_CHECK
        ]
        true += [each for each in fitting if any(_concerns(each, program, x) for x in possible)]
        for label, run in truth.items():
            is_found = any(_concerns(each, program, label) for each in fitting)
            report.totals.update({"faults": 1, "found": is_found})
            if not is_found:
                yield Failure(
                    f"missed {fault}: {_cause(program, label)}", f"{label}\n{show_run(run)}"
                )
    for each in warnings:
        report.totals.update({"warnings": 1, "false": each not in true})
        if each not in true:
            wording = re.sub(r"'[^']*'", "X", each.message)
            yield Failure(f"false warning: {wording}", f"no run bears out {each}")


def _faults(program: Program, warnings: Sequence[Diagnostic]) -> set[str]:
    """Which objects are said to leak, and which to be misused."""
    return {
        f"{'leak' if each.check in LEAK_CHECKS else 'misuse'} of {label}"
        for each in warnings
        for label in program.case.owners
        if _concerns(each, program, label)
    }


def _named(program: Program, warning: Diagnostic) -> Diagnostic:
    """With the functions' own names, if it is about a renamed program."""
    message = re.sub(r"\bF(\d+)\b", lambda name: program.functions[int(name[1])], warning.message)
    return replace(warning, message=message)


def _differences(kind: str, expected: set[str], got: set[str]) -> Iterator[Failure]:
    if changed := expected ^ got:
        lines = [f"{'lost' if each in expected else 'new'}: {each}" for each in sorted(changed)]
        yield Failure(kind, "\n".join(lines))


def try_warnings(
    project: Project, programs: Sequence[Program], runs: dict[str, trace.Runs], report: Report
) -> None:
    split = [each for each in programs if each.files != each.in_one_file().files]
    plain = project.run("warnings", programs, _CONFIG)
    joined = project.run("one-file", [each.in_one_file() for each in split], _CONFIG)
    renamed = project.run("renamed", [each.renamed() for each in programs], _CONFIG)
    for program in programs:
        key = program.case.key
        warnings = plain[key].diagnostics
        faults = _faults(program, warnings)
        failures = list(_judge(program, runs[key], warnings, report))
        for kind, others in (("one file changes", joined), ("names change", renamed)):
            if key in others:
                found = _faults(program, [_named(program, x) for x in others[key].diagnostics])
                failures += _differences(f"{kind} the findings", faults, found)
        report.totals["programs"] += 1
        for failure in {each.kind: each for each in failures}.values():
            report.fail(Example(program.case, failure, warnings))
