"""Takes one batch through execution, `--fix`, execution again and a second `--fix`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.case import Case
from harness import trace
from harness.batch import Batch, entries, uses_com_ptr
from harness.failure import Failure, show_run
from harness.fixed_code import execute_fixed
from harness.promise_oracle import check_promise, smart_pointers
from harness.report import Example, Report
from harness.tidy import ALL_CHECKS, FAULT_CHECKS, Diagnostic, Fixer, ToolError
from harness.toolchain import ComPtr, HarnessError, Toolchain
from harness.warning_oracle import check_no_new_warnings, check_warnings, naming, over_releases


@dataclass
class _Trial:
    """All that is seen of one case."""

    case: Case
    before: dict[ComPtr, trace.Runs] = field(default_factory=dict)
    after: dict[ComPtr, trace.Runs] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    fixed: str = ""
    failures: list[Failure] = field(default_factory=list)

    @property
    def truth(self) -> trace.Runs:
        """The checks model Attach as adopting, which MinGW 10's does not."""
        return self.before[ComPtr.DIRECTX_HEADERS]


class _ToolFailedOnBatch(Exception):
    pass


@dataclass(frozen=True)
class Pipeline:
    toolchain: Toolchain
    fixer: Fixer
    directory: Path

    def run(self, cases: Sequence[Case], report: Report) -> None:
        """Files without a ComPtr are kept apart, so that the fix must add the #include."""
        for name, wanted in (("raw", False), ("smart", True)):
            if group := [case for case in cases if uses_com_ptr(case) == wanted]:
                self._run_group(name, group, report)

    def _run_group(self, name: str, cases: Sequence[Case], report: Report) -> None:
        trials = {case.key: _Trial(case) for case in cases}
        batch = Batch.of(cases)
        try:
            fixed = self._fix(name, batch, trials)
            self._execute_original(name, batch, trials)
            for com_ptr in ComPtr:
                self._execute_fixed(name, fixed, trials, com_ptr)
            self._fix_again(name, fixed, trials)
        except _ToolFailedOnBatch as failed:
            report.fail(self._isolate(cases, str(failed)))
            report.totals["functions lost with their batch"] += len(cases)
            return
        for trial in trials.values():
            _judge(trial, report)

    def _write(self, name: str, batch: Batch) -> Path:
        source = self.directory / f"{name}.cpp"
        source.write_text(batch.text())
        return source

    def _apply(self, name: str, batch: Batch) -> tuple[Batch, dict[str | None, list[Diagnostic]]]:
        source = self._write(name, batch)
        try:
            diagnostics = self.fixer(source, self.toolchain.flags(), ALL_CHECKS)
        except ToolError as error:
            raise _ToolFailedOnBatch(str(error)) from error
        return Batch.parse(source.read_text()), batch.distribute(diagnostics)

    def _isolate(self, cases: Sequence[Case], message: str) -> Example:
        """Halves a batch on which the tool fails, for as long as it still does."""
        half = len(cases) // 2
        for part in (cases[:half], cases[half:]) if half else ():
            try:
                self._apply("isolated", self._apply("isolated", Batch.of(part))[0])
            except _ToolFailedOnBatch as failed:
                return self._isolate(part, str(failed))
        scope = "" if len(cases) == 1 else f"only with the {len(cases) - 1} cases that follow: "
        return Example(cases[0], Failure("the tool failed", scope + message))

    def _fix(self, name: str, batch: Batch, trials: dict[str, _Trial]) -> Batch:
        fixed, diagnostics = self._apply(f"{name}-fixed", batch)
        for key, trial in trials.items():
            trial.diagnostics, trial.fixed = diagnostics[key], fixed.sources[key]
        _first(trials).failures += [
            Failure("false warning in the helpers", str(each))
            for each in diagnostics[None]
            if each.check in FAULT_CHECKS
        ]
        return fixed

    def _execute_original(self, name: str, batch: Batch, trials: dict[str, _Trial]) -> None:
        source = self._write(name, batch)
        cases = [trial.case for trial in trials.values()]
        results: dict[str, trace.Runs] = {}
        for com_ptr in ComPtr:
            if not results or uses_com_ptr(cases[0]):
                results = self.toolchain.execute(source, entries(cases), com_ptr)
            for key, runs in results.items():
                trials[key].before[com_ptr] = runs

    def _execute_fixed(
        self, name: str, fixed: Batch, trials: dict[str, _Trial], com_ptr: ComPtr
    ) -> None:
        source = self.directory / f"{name}-compiled.cpp"
        cases = [trial.case for trial in trials.values()]
        results, failures = execute_fixed(self.toolchain, source, fixed, cases, com_ptr)
        for key, failure in failures.items():
            trials[key].failures.append(failure)
        for key, runs in results.items():
            trials[key].after[com_ptr] = runs

    def _fix_again(self, name: str, fixed: Batch, trials: dict[str, _Trial]) -> None:
        compiled = {k: text for k, text in fixed.sources.items() if len(trials[k].after) == 2}
        if not compiled:
            return
        again, diagnostics = self._apply(f"{name}-fixed-twice", Batch(fixed.prelude, compiled))
        kind = "a second fix changes the code"
        if again.prelude != fixed.prelude and again.sources == compiled:
            _first(trials).failures.append(Failure(kind, "in the includes or the helpers"))
        for key, text in again.sources.items():
            trial = trials[key]
            if text != trial.fixed:
                trial.failures.append(Failure(kind, f"into\n{text}"))
            trial.failures += check_no_new_warnings(trial.case, trial.diagnostics, diagnostics[key])


def _first(trials: dict[str, _Trial]) -> _Trial:
    """Carries the failures that belong to the whole file."""
    return next(iter(trials.values()))


def _check_fixed_runs(trial: _Trial, rewritten: set[str]) -> Iterator[Failure]:
    owners = trial.case.owners
    mended = {label for label, o in owners.items() if o.holders and o.holders <= rewritten}
    for com_ptr, after in trial.after.items():
        # The author's own Attach leaks with MinGW 10, whatever the fix does.
        excused = com_ptr is ComPtr.MINGW and ".Attach(" in trial.case.source
        where = f"with the {com_ptr.value} ComPtr"
        if failure := check_promise(trial.before[com_ptr], after, () if excused else mended, where):
            yield failure


def _count_unfixed(trial: _Trial, leaks: Iterable[str], report: Report) -> None:
    after = trial.after.get(ComPtr.DIRECTX_HEADERS)
    remaining = trace.leaks(after or trial.truth)
    for label in leaks:
        if label in remaining:
            warnings = naming(trial.case, label, trial.diagnostics)
            reasons = [reason for each in warnings for reason in each.refusals]
            fallback = "(no reason given)" if warnings else "(no warning)"
            report.leave_unfixed(reasons[0] if reasons else fallback, trial.case.seed)


def _judge(trial: _Trial, report: Report) -> None:
    case = trial.case
    leaks, faults = trace.leaks(trial.truth), over_releases(case, trial.truth)
    for label, run in (leaks | faults).items():
        if label not in case.owners:
            raise HarnessError(f"seed {case.seed} has a fault by accident\n{show_run(run)}")
    rewritten = smart_pointers(trial.fixed) - smart_pointers(case.source)

    trial.failures += check_warnings(case, trial.truth, trial.diagnostics)
    # Code that over-releases has undefined behaviour, so there is nothing to preserve.
    if not faults:
        trial.failures += _check_fixed_runs(trial, rewritten)
    _count_unfixed(trial, leaks, report)

    report.totals.update(
        {
            "functions": 1,
            "correct functions": not leaks and not faults,
            "paths": len(trial.truth),
            "leaks": len(leaks),
            "over-releases": len(faults),
            "variables rewritten": len(rewritten),
        }
    )
    first_of_kind = {failure.kind: failure for failure in reversed(trial.failures)}
    shown = [each for each in trial.diagnostics if each.check in FAULT_CHECKS or each.refusals]
    for failure in first_of_kind.values():
        report.fail(Example(case, failure, shown, trial.fixed))
