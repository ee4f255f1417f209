"""Runs the programs again after `d3d12-audit --fix`, which must keep its promise."""

from collections.abc import Sequence

from harness import trace
from harness.failure import Failure
from harness.fixed_code import execute_fixed
from harness.promise_oracle import check_promise
from harness.report import Example, Report
from harness.tidy import FAULT_CHECKS, OWNERSHIP_CHECK
from harness.toolchain import ComPtr
from owners.program import Program
from owners.project import Audited, Project, as_one_batch


def _config(only_insert: bool) -> str:
    checks = sorted(FAULT_CHECKS if only_insert else FAULT_CHECKS | {OWNERSHIP_CHECK})
    option = f"OnlyInsertReleases: {str(only_insert).lower()}"
    return f"Checks: '-*,{','.join(checks)}'\nCheckOptions: {{{option}}}\n"


def _count_leaks(fixed: Audited, before: trace.Runs, after: trace.Runs, report: Report) -> None:
    case, left = fixed.program.case, trace.leaks(after)
    for label in trace.leaks(before):
        report.totals["leaks"] += 1
        if label in left:
            warnings = [each for each in fixed.diagnostics if each.names & case.owners[label].names]
            reasons = [reason for each in warnings for reason in each.refusals]
            warned = any(each.check in FAULT_CHECKS for each in warnings)
            reason = reasons[0] if reasons else "(no reason given)"
            report.leave_unfixed(reason if warned else "(no warning)", case.seed)


def try_fixes(
    project: Project,
    programs: Sequence[Program],
    runs: dict[str, trace.Runs],
    report: Report,
    only_insert: bool,
    com_ptr: ComPtr,
) -> list[Program]:
    """Returns the programs that draw a fault warning."""
    name, config = "insertions" if only_insert else "rewrites", _config(only_insert)
    fixed = project.run(name, programs, config, "--fix")
    changed = [
        fixed[each.case.key].program
        for each in programs
        if fixed[each.case.key].program.files != each.files
    ]
    after, broken = execute_fixed(
        project.toolchain,
        project.directory / f"{name}.cpp",
        as_one_batch(changed),
        [each.case for each in changed],
        com_ptr,
    )
    again = project.run(
        f"{name}-twice", [e for e in changed if e.case.key in after], config, "--fix"
    )
    report.totals.update({"programs": len(programs), "changed": len(changed)})
    for program in programs:
        key = program.case.key
        result, new = fixed[key].program.case.source, after.get(key, runs[key])
        failures = [Failure("a fix is withheld", why) for why in fixed[key].withheld[:1]]
        failures += [broken[key]] if key in broken else []
        # Where the original goes wrong, there is no behaviour to keep.
        sound = {tape: run for tape, run in runs[key].items() if not run.fault_text}
        if key in after and (failure := check_promise(sound, new, (), "")):
            failures.append(failure)
        if key in again and (second := again[key].program.case.source) != result:
            failures.append(Failure("a second fix changes the code", f"into\n{second}"))
        report.totals["paths compared"] += len(sound) if key in after else 0
        _count_leaks(fixed[key], runs[key], new, report)
        for failure in failures:
            report.fail(Example(program.case, failure, fixed[key].diagnostics, result))
    return [
        each
        for each in programs
        if any(warning.check in FAULT_CHECKS for warning in fixed[each.case.key].diagnostics)
    ]
