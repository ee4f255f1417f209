"""Many cases in one source file, each in a namespace, so that start-up costs are shared."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.case import Case
from harness.tidy import Diagnostic
from harness.toolchain import INPUTS

_OPENING = re.compile(r"^namespace (seed_\d+) \{\n", re.MULTILINE)
_CLOSING = "} // namespace\n"


def uses_com_ptr(case: Case) -> bool:
    return "ComPtr" in case.source


@dataclass(frozen=True)
class Batch:
    prelude: str
    sources: dict[str, str]
    """By case key."""

    @staticmethod
    def of(cases: Sequence[Case]) -> "Batch":
        """Declares ComPtr only if a case needs it. Otherwise the fix has to."""
        prelude = '#include "FakeD3D12.h"\n'
        if any(map(uses_com_ptr, cases)):
            prelude += "#include <wrl/client.h>\n\nusing Microsoft::WRL::ComPtr;\n"
        prelude += "\n" + (INPUTS / "helpers.inc").read_text()
        return Batch(prelude, {case.key: case.source for case in cases})

    @staticmethod
    def parse(text: str) -> "Batch":
        prelude, *rest = _OPENING.split(text)
        bodies = (body.removesuffix(_CLOSING) for body in rest[1::2])
        return Batch(prelude, dict(zip(rest[::2], bodies, strict=True)))

    def text(self) -> str:
        return self.prelude + "".join(
            f"namespace {key} {{\n{source}{_CLOSING}" for key, source in self.sources.items()
        )

    def locate(self, lines: Sequence[int]) -> list[tuple[str | None, int]]:
        """Gives each line's case and its number within that case. None is the prelude."""
        keys, starts = list(self.sources), []
        start = self.prelude.count("\n") + 1
        for source in self.sources.values():
            starts.append(start)
            start += source.count("\n") + 2
        indices = (bisect_right(starts, line) - 1 for line in lines)
        return [
            (keys[index], line - starts[index]) if index >= 0 else (None, line)
            for index, line in zip(indices, lines, strict=True)
        ]

    def distribute(self, diagnostics: Sequence[Diagnostic]) -> dict[str | None, list[Diagnostic]]:
        shares: dict[str | None, list[Diagnostic]] = {key: [] for key in (None, *self.sources)}
        places = self.locate([each.line for each in diagnostics])
        for each, (key, line) in zip(diagnostics, places, strict=True):
            shares[key].append(replace(each, line=line))
        return shares


def entries(cases: Sequence[Case]) -> dict[str, str]:
    return {case.key: f"using namespace {case.key}; {case.entry}" for case in cases}
