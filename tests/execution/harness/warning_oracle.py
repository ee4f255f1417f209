"""The checks must name exactly the variables that go wrong on some run."""

from collections.abc import Iterator, Sequence

from generator.case import Case
from harness import trace
from harness.failure import Failure, show_run
from harness.tidy import (
    FAULT_CHECKS,
    LEAK_CHECKS,
    MISUSE_CHECK,
    OVER_RELEASE_CHECK,
    OWNERSHIP_CHECK,
    Diagnostic,
)


def over_releases(case: Case, runs: trace.Runs) -> dict[str, trace.Run]:
    """Maps the label of each object that is over-released or used dead to a run that shows it."""
    return {
        trace.label_of(name) or case.null_culprit or "": run
        for run in runs.values()
        for _, name in run.faults
    }


def naming(case: Case, label: str, diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    return [each for each in diagnostics if each.names & case.owners[label].names]


def shares_object(case: Case, label: str) -> bool:
    """The fakes answer a query with a new object. A real one keeps both pointers good."""
    return label.endswith(".as") or f"{label}.as" in case.owners


def check_warnings(
    case: Case, runs: trace.Runs, diagnostics: Sequence[Diagnostic]
) -> Iterator[Failure]:
    justified: list[Diagnostic] = []
    for fault, checks, truth in (
        ("leak", LEAK_CHECKS, trace.leaks(runs)),
        ("over-release", {OVER_RELEASE_CHECK}, over_releases(case, runs)),
    ):
        candidates = [d for d in diagnostics if d.check in checks or d.check == MISUSE_CHECK]
        for label, run in truth.items():
            found = naming(case, label, candidates)
            justified += found
            if not found and not (fault == "over-release" and shares_object(case, label)):
                names = " or ".join(sorted(case.owners[label].names))
                yield Failure(f"missed {fault}", f"no warning names {names}\n{show_run(run)}")
    for each in diagnostics:
        if each.check in FAULT_CHECKS and each not in justified:
            yield Failure(f"false {each.check}", f"no run bears out {each}")
        elif each.check == OWNERSHIP_CHECK and each.names & case.borrowers:
            yield Failure(f"false {each.check}", f"the pointer only borrows in {each}")


def check_no_new_warnings(
    case: Case, before: Sequence[Diagnostic], after: Sequence[Diagnostic]
) -> Iterator[Failure]:
    """Fixed code may be warned about only for objects that already were."""
    known = {name for each in before if each.check in FAULT_CHECKS for name in each.names}
    for owner in case.owners.values():
        if owner.names & known:
            known |= owner.names
    for each in after:
        if each.check in FAULT_CHECKS and not each.names & known:
            yield Failure("new warning after the fix", f"in the fixed code, {each}")
