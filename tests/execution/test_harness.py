#!/usr/bin/env python3
"""Tests the oracles with scripted fixes, right and wrong, and tests the generator."""

import argparse
import sys
import unittest
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from generator.case import Case, Owner
from generator.generate import generate
from generator.profiles import PROFILES
from harness import tidy, workspace
from harness.pipeline import Pipeline
from harness.promise_oracle import smart_pointers
from harness.report import Report
from harness.tidy import Diagnostic, ToolError
from harness.toolchain import Toolchain
from harness.trap import Trap, trap_files
from harness.trap_trial import TrapTrial, Verdict

LEAKY = """\
void Build(ID3D12Device *device) {
  ID3D12Fence *first = nullptr;
  ID3D12Fence *second = nullptr;
  if (FAILED(device->CreateFence("first", IID_PPV_ARGS(&first))))
    return;
  if (FAILED(device->CreateFence("second", IID_PPV_ARGS(&second))))
    return;
  first->Release();
  second->Release();
  Log("done");
}
"""

Edit = tuple[str, str]

INCLUDE = ('"FakeD3D12.h"\n', '"FakeD3D12.h"\n#include <wrl/client.h>\n')
DECLARE = ("ID3D12Fence *first = nullptr;", "Microsoft::WRL::ComPtr<ID3D12Fence> first;")
RESET = ("first->Release();", "first.Reset();")
DOUBLE_RELEASE = ('Log("done");', "second->Release();")


def leak_of(name: str, *refusals: str) -> Diagnostic:
    return Diagnostic(0, "d3d12-early-return-leak", f"'{name}' is leaked", list(refusals))


@dataclass
class Script:
    """A `Fixer` whose n-th run makes the n-th edits and gives the n-th warnings."""

    warnings: list[list[Diagnostic]]
    edits: list[list[Edit]]

    def __call__(self, source: Path, _flags: Sequence[str], _checks: str) -> list[Diagnostic]:
        text = source.read_text()
        line = text.count("\n", 0, text.index("void Build")) + 1
        for old, new in self.edits.pop(0) if self.edits else ():
            assert old in text, old
            text = text.replace(old, new)
        source.write_text(text)
        return [replace(d, line=line) for d in (self.warnings.pop(0) if self.warnings else ())]


class Executing(unittest.TestCase):
    toolchain: ClassVar[Toolchain]


def leaky_case(seed: int = 1, source: str = LEAKY) -> Case:
    owners = {name: Owner({name}, {name}) for name in ("first", "second")}
    return Case(
        seed, source, "Build(host.device);", owners, None, frozenset({"device"}), frozenset()
    )


class PipelineTest(Executing):
    def judge(self, fixer: tidy.Fixer, *cases: Case) -> Report:
        report = Report()
        Pipeline(self.toolchain, fixer, self.toolchain.directory).run(cases, report)
        return report

    def judge_fix(self, *edits: Edit) -> Report:
        return self.judge(Script([[leak_of("first")]], [list(edits)]), leaky_case())

    def test_accepts_a_right_fix_that_swaps_adjacent_releases(self) -> None:
        swap = ("first->Release();\n  second->Release();", "second->Release();\n  first.Reset();")
        report = self.judge_fix(INCLUDE, DECLARE, swap)
        self.assertEqual(report.failures, {})
        self.assertEqual((report.totals["paths"], report.totals["leaks"]), (3, 1))
        self.assertEqual(report.fix_share, 1.0)

    def test_rejects_a_fix_without_its_include(self) -> None:
        report = self.judge_fix(DECLARE, RESET)
        self.assertEqual(report.failures, {"fixed code does not compile": 1})

    def test_rejects_a_rewritten_variable_that_still_leaks(self) -> None:
        abandon = ("&second))))\n    return;", "&second))))\n    return (void)first.Detach();")
        report = self.judge_fix(INCLUDE, DECLARE, RESET, abandon)
        self.assertEqual(report.failures, {"rewritten variable still leaks": 1})

    def test_rejects_a_second_fix_and_a_new_warning(self) -> None:
        script = Script(
            [[leak_of("first")], [leak_of("second")]],
            [[INCLUDE, DECLARE, RESET], [("first.Reset();", "first = nullptr;")]],
        )
        self.assertEqual(
            self.judge(script, leaky_case()).failures,
            {"a second fix changes the code": 1, "new warning after the fix": 1},
        )

    def test_counts_a_refusal_by_its_reason(self) -> None:
        script = Script([[leak_of("first", "'first' is used on line 12")]], [])
        report = self.judge(script, leaky_case())
        self.assertEqual(report.failures, {})
        self.assertEqual(report.unfixed, {"'...' is used on line N": 1})
        self.assertEqual(report.fix_share, 0.0)

    def test_rejects_warnings_about_the_wrong_variable(self) -> None:
        report = self.judge(Script([[leak_of("second")]], []), leaky_case())
        self.assertEqual(report.failures, {"missed leak": 1, "false d3d12-early-return-leak": 1})

    def test_rejects_calling_a_borrowed_pointer_an_owner(self) -> None:
        owner = Diagnostic(0, tidy.OWNERSHIP_CHECK, "'device' owns a reference")
        report = self.judge(Script([[leak_of("first"), owner]], []), leaky_case())
        self.assertEqual(report.failures, {"false d3d12-raw-ownership": 1})

    def test_requires_a_warning_for_an_over_release(self) -> None:
        case = leaky_case(source=LEAKY.replace(*DOUBLE_RELEASE))
        report = self.judge(Script([[leak_of("first")]], []), case)
        self.assertEqual(report.failures, {"missed over-release": 1})

    def test_finds_the_function_on_which_the_tool_fails(self) -> None:
        def crash(source: Path, _flags: Sequence[str], _checks: str) -> list[Diagnostic]:
            if "seed_5 " in source.read_text():
                raise ToolError("exit status -11")
            return []

        report = self.judge(crash, *map(leaky_case, range(1, 8)))
        self.assertEqual([each.case.seed for each in report.examples["the tool failed"]], [5])


class TrapTrialTest(Executing):
    def judge(self, name: str, script: Script) -> Verdict:
        return TrapTrial(Trap.read(trap_files()[name]), self.toolchain, script).run()

    def test_accepts_a_right_rewrite(self) -> None:
        edits = [
            INCLUDE,
            ("ID3D12DescriptorHeap *heap", "Microsoft::WRL::ComPtr<ID3D12DescriptorHeap> heap"),
            ("(1, &heap);\n  heap->Release();", "(1, heap.GetAddressOf());"),
        ]
        verdict = self.judge("input-array", Script([], [edits]))
        self.assertEqual(verdict, Verdict({"heap": "rewritten"}))

    def test_accepts_a_refusal(self) -> None:
        verdict = self.judge("input-array", Script([[leak_of("heap", "too hard")]], []))
        self.assertEqual(verdict, Verdict({"heap": "refused: too hard"}))

    def test_rejects_a_warning_with_neither_fix_nor_note(self) -> None:
        failure = self.judge("input-array", Script([[leak_of("heap")]], [])).failure
        self.assertEqual(failure and failure.kind, "neither rewritten nor refused")


class ReadingTest(unittest.TestCase):
    def test_reads_warnings_and_their_refusals(self) -> None:
        output = (
            "/a b/x.cpp:4:5: warning: 'slots[i].buffer' is lost [d3d12-missing-release]\n"
            "/a b/x.cpp:2:1: note: 'CreateFence' returns an owned reference here\n"
            "/a b/x.cpp:3:1: note: no fix offered: 'slots' is copied\n"
            "/a b/x.cpp:9:1: warning: unused [clang-diagnostic-unused-value]\n"
        )
        (only,) = tidy.parse(output, Path("x.cpp"))
        self.assertEqual((only.line, only.check), (4, "d3d12-missing-release"))
        self.assertEqual((only.names, only.refusals), ({"slots", "buffer"}, ["'slots' is copied"]))

    def test_finds_the_declared_smart_pointers(self) -> None:
        source = """
            ComPtr<A> plain, filled{Make(x, y)}, array[2] = {};
            std::array<Microsoft::WRL::ComPtr<A>, 2> wrapped;
            A *raw = plain.Get(); // ComPtr<A> comment;
        """
        self.assertEqual(smart_pointers(source), {"plain", "filled", "array", "wrapped"})


class GeneratorTest(unittest.TestCase):
    def test_a_seed_gives_one_function(self) -> None:
        def sources() -> list[str]:
            return [generate(seed, PROFILES["rewrites"]).source for seed in range(1, 200)]

        self.assertEqual(sources(), sources())
        self.assertGreater(len(set(sources())), 190)

    def test_the_seeds_that_ctest_runs_use_every_form(self) -> None:
        for name, forms in PROFILES.items():
            used = {form for seed in range(1, 501) for form in generate(seed, forms).forms}
            self.assertEqual(forms.keys() - used, set(), name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    workspace.add_arguments(parser)
    arguments, rest = parser.parse_known_args()
    with workspace.prepared_toolchain(arguments) as Executing.toolchain:
        unittest.main(argv=[sys.argv[0], *rest])
