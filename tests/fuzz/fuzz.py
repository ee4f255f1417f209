"""Runs the tools on real files changed at random.

d3d12-tidy --fix gets code that mostly still compiles. d3d12-audit gets code with errors, and
damaged projects. Fails on a crash, a hang, a fix that breaks a file, or SARIF that is not JSON.
"""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

import mutations
import projects
from workspace import BIN, IMGUI, IMGUI_FLAGS, LLVM, ROOT, WINDOWS

# No file takes a hundredth of this. Processor time does not depend on the machine's load.
HANG_SECONDS = 120
CRASH = re.compile(r"Sanitizer|PLEASE submit|crashed|LLVM error")


@dataclass(frozen=True)
class Corpus:
    name: str
    files: list[Path]
    flags: tuple[str, ...]
    precompiled: tuple[str, ...]
    weights: mutations.Weights


def corpora() -> list[Corpus]:
    imgui = [*IMGUI.glob("backends/imgui_impl_dx1?.cpp"), *IMGUI.glob("*win32*x1?/main.cpp")]
    lit = ROOT / "tests/lit"
    execution = ROOT / "tests/execution"
    traps = sorted(execution.glob("Inputs/traps/*.cpp"))
    fakes = (f"-isystem{execution / 'fakes'}", "-isystem/usr/include/wsl/stubs")
    newest = [Path(__file__).resolve().parent / "Inputs/newest.cpp"] * len(traps)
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
            mutations.PLAIN,
        ),
        Corpus(
            "lit",
            sorted(lit.rglob("*.cpp")),
            (*WINDOWS, f"-I{lit / 'Inputs'}"),
            ("windows.h", "d3d12.h", "dxgi1_4.h", "memory", "vector"),
            mutations.PLAIN,
        ),
        Corpus("traps", traps, ("-std=c++17", *fakes), ("FakeD3D12.h", "memory"), mutations.PLAIN),
        Corpus(
            "newest",
            traps + newest,
            ("-std=c++2c", *fakes),
            ("FakeD3D12.h", "coroutine"),
            mutations.NEWEST,
        ),
    ]


def run(folder: Path, *command: str | Path) -> tuple[int, str]:
    done = subprocess.run(
        ["prlimit", f"--cpu={HANG_SECONDS}", *command],
        cwd=folder,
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


def try_tidy(tidy: Path, source: Path, flags: tuple[str, ...]) -> tuple[str, str]:
    """Returns what became of it, in capitals if that is a failure, and the evidence."""
    before = source.read_bytes()
    status, output = run(
        source.parent, tidy, "--config={Checks: '-*,d3d12-*'}", "--fix", source, "--", *flags
    )
    if status not in (0, 1) or CRASH.search(output):
        return "CRASHED OR HUNG", output
    changed = source.read_bytes() != before
    if status == 1:
        return "EDITED DESPITE ERRORS" if changed else "did not compile", output
    if not changed:
        return "analysed", output
    status, output = run(source.parent, f"clang++-{LLVM}", "-fsyntax-only", *flags, source)
    return "BROKEN BY ITS FIX" if status else "analysed and fixed", output


def try_audit(audit: Path, folder: Path, kind: str, *arguments: str) -> tuple[str, str]:
    status, output = run(folder, audit, "-j1", "--sarif=out.sarif", *arguments)
    if status not in (0, 1, 2) or CRASH.search(output):
        return "CRASHED OR HUNG", output
    if not (folder / "out.sarif").exists():
        return f"{kind} refused" if status == 2 and "error: " in output else "NO REPORT", output
    try:
        json.loads((folder / "out.sarif").read_bytes().decode())
    except ValueError as problem:
        return "BAD SARIF", f"{output}{problem}"
    return f"{kind} audited", output


def try_mutant(
    options: argparse.Namespace,
    prepared: list[tuple[Corpus, tuple[str, ...]]],
    folder: Path,
    random: Random,
) -> tuple[str, str]:
    kind = random.choice(options.kinds)
    if kind == "projects":
        return try_audit(options.audit, folder, kind, *projects.lay_out(folder, random))
    # The audit reads no precompiled header, and only the last two corpora are quick without.
    corpus, flags = random.choice(prepared if kind == "code" else prepared[-2:])
    text = random.choice(corpus.files).read_text(encoding="utf-8", errors="replace")
    weights = corpus.weights if kind == "code" else mutations.BROKEN
    folder.mkdir()
    text = mutations.mutate(text, weights, random)
    for name in "mutant.cpp", "before.cpp":
        (folder / name).write_text(text, encoding="utf-8")
    if kind == "code":
        outcome, output = try_tidy(options.tidy, folder / "mutant.cpp", flags)
    else:
        outcome, output = try_audit(
            options.audit, folder, kind, "--fix", "mutant.cpp", "--", *corpus.flags
        )
    return outcome, f"{shlex.join(corpus.flags)}\n{output}"


def main() -> int:
    kinds = ["code", "errors", "projects"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tidy", type=lambda path: Path(path).resolve(), default=BIN / "d3d12-tidy"
    )
    parser.add_argument(
        "--audit", type=lambda path: Path(path).resolve(), default=BIN / "d3d12-audit"
    )
    parser.add_argument("--kinds", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--seed", type=int, default=0, help="of the first mutant")
    parser.add_argument("--count", type=int, default=240)
    parser.add_argument("--minutes", type=float, help="go on for so long, whatever the count")
    options = parser.parse_args()

    folder = Path(tempfile.mkdtemp(prefix="d3d12-fuzz-"))
    prepared = [(corpus, precompile(corpus, folder)) for corpus in corpora()]
    outcomes: Counter[str] = Counter()
    end = time.monotonic() + 60 * (options.minutes or 0)
    while time.monotonic() < end if options.minutes else outcomes.total() < options.count:
        seed = options.seed + outcomes.total()
        outcome, evidence = try_mutant(options, prepared, folder / str(seed), Random(seed))
        outcomes[outcome] += 1
        if outcome.isupper():
            print(f"{outcome}: {folder / str(seed)}\n{evidence}", flush=True)
        else:
            shutil.rmtree(folder / str(seed))

    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    if any(outcome.isupper() for outcome in outcomes):
        return 1
    shutil.rmtree(folder)
    deepest = (
        "analysed and fixed" if kind == "code" else f"{kind} audited" for kind in options.kinds
    )
    if any(outcomes[outcome] < outcomes.total() / 20 for outcome in deepest):
        print("too few mutants reached the checks for this run to mean anything")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
