"""Fixes one trap in each of its configurations, and runs each result in all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from harness import trace
from harness.failure import Failure, listing, show_run
from harness.promise_oracle import check_promise, smart_pointers
from harness.tidy import Diagnostic, Fixer, ToolError
from harness.toolchain import CompileError, ComPtr, HarnessError, Toolchain
from harness.trap import Defines, Trap


@dataclass
class Verdict:
    outcomes: dict[str, str] = field(default_factory=dict)
    """By subject, what all checks together did in the plain configuration."""
    failure: Failure | None = None


def _describe(defines: Defines) -> str:
    return " ".join(defines) or "no defines"


class TrapTrial:
    def __init__(self, trap: Trap, toolchain: Toolchain, fixer: Fixer) -> None:
        self._trap, self._toolchain, self._fixer = trap, toolchain, fixer
        self._file = toolchain.directory / f"{trap.name}.cpp"
        self._before = {each: self._execute_original(each) for each in trap.configurations}
        self._proven = {trap.source}
        """The texts that are known to keep the promise."""

    def run(self) -> Verdict:
        """Stops at the first failure."""
        verdict = Verdict()
        for checks, defines in product(self._trap.check_sets, self._trap.configurations):
            setting = f"fixed by {checks} with {_describe(defines)}"
            try:
                fixed, diagnostics = self._fix(self._trap.source, defines, checks)
                outcomes = self._outcomes(fixed, diagnostics)
                failure = next(self._failures(fixed, outcomes, defines, checks), None)
            except ToolError as error:
                return Verdict(failure=Failure("the tool failed", f"{setting}: {error}"))
            verdict.outcomes = verdict.outcomes or outcomes
            if failure:
                lines = [setting, failure.detail, *listing(self._trap.source, fixed)]
                verdict.failure = Failure(failure.kind, "\n".join([*lines, *map(str, diagnostics)]))
                break
        return verdict

    def _execute(self, text: str, defines: Defines, com_ptr: ComPtr) -> trace.Runs:
        self._file.write_text(text)
        entries = {self._trap.name: self._trap.entry}
        return self._toolchain.execute(self._file, entries, com_ptr, defines)[self._trap.name]

    def _execute_original(self, defines: Defines) -> trace.Runs:
        """One run serves both ComPtrs, since a trap starts out with raw pointers only."""
        runs = self._execute(self._trap.source, defines, ComPtr.DIRECTX_HEADERS)
        for run in runs.values():
            if run.faults:
                raise HarnessError(f"{self._trap.name} has a fault of its own\n{show_run(run)}")
        labels = {trace.label_of(name) for run in runs.values() for name, _ in run.fates}
        if unborn := self._trap.subjects - labels:
            raise HarnessError(f"{self._trap.name} makes no object labelled '{min(unborn)}'")
        return runs

    def _fix(self, text: str, defines: Defines, checks: str) -> tuple[str, list[Diagnostic]]:
        self._file.write_text(text)
        diagnostics = self._fixer(self._file, [*self._toolchain.flags(), *defines], checks)
        return self._file.read_text(), diagnostics

    def _outcomes(self, fixed: str, diagnostics: Sequence[Diagnostic]) -> dict[str, str]:
        """Leaves out each subject that was neither rewritten nor refused."""
        outcomes = {
            subject: f"refused: {each.refusals[0]}"
            for each in diagnostics
            if each.refusals
            for subject in each.names & self._trap.subjects
        }
        return outcomes | dict.fromkeys(self._rewritten(fixed), "rewritten")

    def _rewritten(self, fixed: str) -> frozenset[str]:
        return self._trap.subjects & smart_pointers(fixed)

    def _failures(
        self, fixed: str, outcomes: dict[str, str], defines: Defines, checks: str
    ) -> Iterator[Failure]:
        if fixed not in self._proven:
            yield from self._broken_promises(fixed)
            self._proven.add(fixed)
        for subject in sorted(self._trap.subjects - outcomes.keys()):
            yield Failure("neither rewritten nor refused", f"no fix and no note for '{subject}'")
        if fixed != self._trap.source and (again := self._fix(fixed, defines, checks)[0]) != fixed:
            yield Failure("a second fix changes the code", f"into\n{again}")

    def _broken_promises(self, fixed: str) -> Iterator[Failure]:
        for defines, com_ptr in product(self._trap.configurations, ComPtr):
            where = f"with {_describe(defines)} and the {com_ptr.value} ComPtr"
            try:
                after = self._execute(fixed, defines, com_ptr)
            except CompileError as error:
                first_lines = "\n".join(str(error).splitlines()[:4])
                yield Failure("fixed code does not compile", f"{where}:\n{first_lines}")
                continue
            mended = self._rewritten(fixed)
            if failure := check_promise(self._before[defines], after, mended, where):
                yield failure
