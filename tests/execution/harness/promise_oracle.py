"""Fixed code must do what it did, except that missing releases now happen."""

import re
from collections.abc import Collection

from harness.failure import Failure, show_run
from harness.trace import LEAKED, Run, Runs

_DECLARATION = re.compile(r"\bComPtr<[^;(){}]*>\s+(\w[^;]*);")
_BRACKETED = re.compile(r"\([^()]*\)|\{[^{}]*\}")


def smart_pointers(source: str) -> set[str]:
    """The names that are declared as a ComPtr, or as an array of them."""
    names = set()
    for declarators in _DECLARATION.findall(re.sub(r"//.*", "", source)):
        flat, removed = declarators, 1
        while removed:
            flat, removed = _BRACKETED.subn("", flat)
        names.update(re.findall(r"(?:^|,)\s*(\w+)", flat))
    return names


def _compare(old: Run, new: Run, mended: Collection[str]) -> tuple[str, str] | None:
    for kind, name in new.faults:
        if (kind, name) not in old.faults:
            return f"{kind} after the fix", name
    if new.calls != old.calls:
        return "calls differ after the fix", ""
    if new.fate_text != old.fate_text:
        was = dict(old.fates)
        for name, fate in new.fates:
            if was.get(name) not in (fate, LEAKED):
                return "new leak after the fix" if fate == LEAKED else "release moved", name
    for label in new.leaked_labels():
        if label in mended:
            return "rewritten variable still leaks", label
    return None


def check_promise(before: Runs, after: Runs, mended: Collection[str], where: str) -> Failure | None:
    """Finds the first path that breaks the promise, or leaks an object labelled in `mended`."""
    for tape, old in before.items():
        # A run that takes other decisions has made other calls, so any relative shows that.
        new = after.get(tape) or _nearest(after, tape)
        if broken := _compare(old, new, mended):
            kind, subject = broken
            lines = [f"{subject} {where}".strip(), show_run(old, "old"), show_run(new, "new")]
            return Failure(kind, "\n".join(lines))
    return None


def _nearest(runs: Runs, tape: str) -> Run:
    return next(run for key, run in runs.items() if key.startswith(tape) or tape.startswith(key))
