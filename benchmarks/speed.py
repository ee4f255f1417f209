#!/usr/bin/env python3
"""Measures what the checks add to clang-tidy, and how that grows with a function.

Run scripts/build first. docs/speed.md explains the figures.
"""

import argparse
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import large_function

Command = Sequence[str | Path]

_TRIVIAL = "--config={Checks: '-*,misc-unused-alias-decls'}"
_ALL = "--config={Checks: '-*,d3d12-*'}"
_EXAMPLES = Path("/usr/share/doc/libimgui-dev/examples")
_IMGUI_FLAGS = [
    "--target=x86_64-w64-mingw32",
    "-DImTextureID=ImU64",
    "-I/usr/include/imgui",
    "-I/usr/include/imgui/backends",
]
_DIRECTX_HEADERS = ["-isystem/usr/include/directx", "-D__REQUIRED_RPCNDR_H_VERSION__=475"]
_IMGUI_FILES: dict[str, list[str]] = {
    "backends/imgui_impl_dx10.cpp": [],
    "backends/imgui_impl_dx11.cpp": [],
    "backends/imgui_impl_dx12.cpp": _DIRECTX_HEADERS,
    "example_win32_directx10/main.cpp": [],
    "example_win32_directx11/main.cpp": [],
    "example_win32_directx12/main.cpp": [],
}
_SIZES = {
    "optional-objects": (200, 2000, 20000),
    "flagged-objects": (200, 2000),
    "nested-blocks": (10, 100, 1000),
    "class-fields": (100, 1000),
}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run_once(command: Command) -> Cost:
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    # A run that did not do the work would be fast for the wrong reason.
    if status or (_ALL in command and "[d3d12-" not in output) or "analysed:" in output:
        raise SystemExit(f"{output[-2000:]}\nnot a full run: {' '.join(map(str, command))}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """The least cost of each. They take turns, so that other load falls on all alike."""
    runs = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [
        Cost(min(run.seconds for run in each), min(run.megabytes for run in each))
        for each in zip(*runs, strict=True)
    ]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_ratios(name: str, costs: Sequence[Cost]) -> None:
    base, *others = costs
    print_row(
        name,
        f"{base.seconds:.2f} s, {base.megabytes:.0f} MB",
        *(f"{c.seconds / base.seconds:.2f}, {c.megabytes / base.megabytes:.2f}" for c in others),
    )


def overhead(tools: Sequence[Command], rounds: int) -> None:
    print_header("File", "One trivial check", "Plugin: time, memory", "d3d12-tidy: time, memory")
    rows = []
    for file, flags in _IMGUI_FILES.items():
        commands = [[*tool, _EXAMPLES / file, "--", *_IMGUI_FLAGS, *flags] for tool in tools]
        rows.append(measure(commands, rounds))
        print_ratios(file, rows[-1])
    totals = [
        Cost(sum(cost.seconds for cost in column), max(cost.megabytes for cost in column))
        for column in zip(*rows, strict=True)
    ]
    print_ratios("All six", totals)


def scaling(tools: Sequence[Command], rounds: int, folder: Path) -> None:
    print_header("Function", "Size", "One trivial check", "All checks", "Growth", "Peak memory")
    for shape, sizes in _SIZES.items():
        previous = 0.0
        for size in sizes:
            source = folder / f"{shape}-{size}.cpp"
            source.write_text(large_function.source(shape, size))
            commands = [[*tool, source, "--", "-fbracket-depth=4096"] for tool in tools]
            base, checks = measure(commands, rounds)
            growth = f"{checks.seconds / previous:.1f}" if previous else ""
            times = (f"{cost.seconds:.3f} s" for cost in (base, checks))
            print_row(shape, size, *times, growth, f"{checks.megabytes:.0f} MB")
            previous = checks.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default_build = os.environ.get("BUILD_DIR", Path(__file__).resolve().parent.parent / "build")
    parser.add_argument("--build", type=Path, default=default_build, help="the build folder")
    parser.add_argument("--clang-tidy", default="clang-tidy-22", help="stock clang-tidy")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each command")
    parser.add_argument("--only", choices=["overhead", "scaling"])
    arguments = parser.parse_args()

    trivial = [arguments.clang_tidy, _TRIVIAL]
    plugin = [arguments.clang_tidy, f"--load={arguments.build}/lib/libd3d12-tidy.so", _ALL]
    linked = [f"{arguments.build}/bin/d3d12-tidy", _ALL]
    if arguments.only != "scaling":
        overhead([trivial, plugin, linked], arguments.rounds)
    if arguments.only != "overhead":
        with tempfile.TemporaryDirectory() as folder:
            scaling([trivial, plugin], arguments.rounds, Path(folder))


if __name__ == "__main__":
    main()
