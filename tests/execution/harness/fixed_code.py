"""Runs a batch of which some cases may no longer compile."""

import re
from collections.abc import Sequence
from pathlib import Path

from generator.case import Case
from harness import trace
from harness.batch import Batch, entries
from harness.failure import Failure
from harness.toolchain import CompileError, ComPtr, Toolchain


def execute_fixed(
    toolchain: Toolchain, source: Path, fixed: Batch, cases: Sequence[Case], com_ptr: ComPtr
) -> tuple[dict[str, trace.Runs], dict[str, Failure]]:
    """By key, the runs of the cases that compile, and the failures of the others."""
    failures: dict[str, Failure] = {}
    while fixed.sources:
        source.write_text(fixed.text())
        left = [case for case in cases if case.key in fixed.sources]
        try:
            return toolchain.execute(source, entries(left), com_ptr), failures
        except CompileError as error:
            for key, message in _blame(fixed, source, str(error)).items():
                detail = f"with the {com_ptr.value} ComPtr: {message}"
                failures[key] = Failure("fixed code does not compile", detail)
            kept = {key: text for key, text in fixed.sources.items() if key not in failures}
            fixed = Batch(fixed.prelude, kept)
    return {}, failures


def _blame(batch: Batch, source: Path, output: str) -> dict[str, str]:
    """Maps each case that has a compile error to the first one. Unplaced errors blame all."""
    blamed: dict[str, str] = {}
    unplaced = []
    errors = re.split(r"(?m)^(?=.*\berror: )", output)[1:] or [output]
    lines = [[int(n) for n in re.findall(rf"{re.escape(source.name)}:(\d+):\d", e)] for e in errors]
    places = iter(batch.locate([line for group in lines for line in group]))
    for error, group in zip(errors, lines, strict=True):
        # An error inside a template belongs to the case that its notes lead to.
        keys = [key for key, _ in [next(places) for _ in group] if key]
        message = error.splitlines()[0].split("error: ")[-1]
        if keys:
            blamed.setdefault(keys[0], message)
        else:
            unplaced.append(message)
    return blamed or dict.fromkeys(batch.sources, unplaced[0])
