"""Runs d3d12-tidy --fix on real files changed at random.

Fails if it crashes or hangs, or if its fixes break a file that compiled.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from mutations import mutate
from workspace import BIN, IMGUI, IMGUI_FLAGS, LLVM, ROOT, WINDOWS

# No file takes a hundredth of this. Processor time does not depend on the machine's load.
HANG_SECONDS = 120


@dataclass(frozen=True)
class Corpus:
    name: str
    files: list[Path]
    flags: tuple[str, ...]
    precompiled: tuple[str, ...]


def corpora() -> list[Corpus]:
    imgui = [*IMGUI.glob("backends/imgui_impl_dx1?.cpp"), *IMGUI.glob("*win32*x1?/main.cpp")]
    lit = ROOT / "tests/lit"
    execution = ROOT / "tests/execution"
    return [
        Corpus(
            "imgui",
            sorted(imgui),
            (
                *WINDOWS,
                *IMGUI_FLAGS,
                "-isystem/usr/include/directx",
                "-D__REQUIRED_RPCNDR_H_VERSION__=475",
            ),
            ("d3d12.h", "d3d11.h", "dxgi1_4.h", "imgui.h"),
        ),
        Corpus(
            "lit",
            sorted(lit.rglob("*.cpp")),
            (*WINDOWS, f"-I{lit / 'Inputs'}"),
            ("windows.h", "d3d12.h", "dxgi1_4.h", "memory", "vector"),
        ),
        Corpus(
            "traps",
            sorted(execution.glob("Inputs/traps/*.cpp")),
            ("-std=c++17", f"-isystem{execution / 'fakes'}", "-isystem/usr/include/wsl/stubs"),
            ("FakeD3D12.h", "memory"),
        ),
    ]


def run(*command: str | Path) -> tuple[int, str]:
    done = subprocess.run(
        ["prlimit", f"--cpu={HANG_SECONDS}", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def precompile(corpus: Corpus, folder: Path) -> tuple[str, ...]:
    """Returns the flags with which the corpus parses fast."""
    header = folder / f"{corpus.name}.hpp"
    header.write_text("".join(f"#include <{name}>\n" for name in corpus.precompiled))
    subprocess.run([f"clang++-{LLVM}", *corpus.flags, header, "-o", f"{header}.pch"], check=True)
    return (*corpus.flags, "-w", "-include-pch", f"{header}.pch")


def try_mutant(tidy: Path, source: Path, flags: tuple[str, ...]) -> tuple[str, str]:
    """Returns what became of it, in capitals if that is a failure, and the evidence."""
    before = source.read_bytes()
    status, output = run(tidy, "--config={Checks: '-*,d3d12-*'}", "--fix", source, "--", *flags)
    if status not in (0, 1) or re.search(r"Sanitizer|PLEASE submit", output):
        return "CRASHED OR HUNG", output
    changed = source.read_bytes() != before
    if status == 1:
        return "EDITED DESPITE ERRORS" if changed else "did not compile", output
    if not changed:
        return "analysed", output
    status, output = run(f"clang++-{LLVM}", "-fsyntax-only", *flags, source)
    return "BROKEN BY ITS FIX" if status else "analysed and fixed", output


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tidy", type=Path, default=BIN / "d3d12-tidy")
    parser.add_argument("--seed", type=int, default=0, help="of the first mutant")
    parser.add_argument("--count", type=int, default=150)
    options = parser.parse_args()

    folder = Path(tempfile.mkdtemp(prefix="d3d12-fuzz-"))
    prepared = [(corpus, precompile(corpus, folder)) for corpus in corpora()]
    outcomes: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + options.count):
        random = Random(seed)
        corpus, flags = random.choice(prepared)
        original = random.choice(corpus.files)
        text = mutate(original.read_text(encoding="utf-8", errors="replace"), random)
        source = folder / "mutant.cpp"
        source.write_text(text, encoding="utf-8")
        outcome, evidence = try_mutant(options.tidy, source, flags)
        outcomes[outcome] += 1
        if outcome.isupper():
            kept = folder / f"{seed}.cpp"
            kept.write_text(text, encoding="utf-8")
            print(
                f"{outcome}: {kept}, from {original}\n{shlex.join(flags)}\n{evidence}", flush=True
            )

    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    if any(outcome.isupper() for outcome in outcomes):
        return 1
    shutil.rmtree(folder)
    if outcomes["did not compile"] > options.count / 2 or not outcomes["analysed and fixed"]:
        print("too few mutants reached the checks for this run to mean anything")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
