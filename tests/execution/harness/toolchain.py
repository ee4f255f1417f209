"""Compiles a program against the fakes and one real ComPtr, and runs all its paths."""

import argparse
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from harness import trace

ROOT = Path(__file__).resolve().parent.parent
FAKES = ROOT / "fakes"
INPUTS = ROOT / "Inputs"

# Everything slow to parse, but no ComPtr: a fix that forgets its #include must not compile.
_PRECOMPILED = '#include "Host.h"\n#include <array>\n#include <atomic>\n#include <map>\n'

# The pattern makes a release of an unset pointer crash on every run.
_CODEGEN = ("-O0", "-w", "-fno-pic", "-ftrivial-auto-var-init=pattern")


class ComPtr(Enum):
    DIRECTX_HEADERS = "DirectX-Headers"
    MINGW = "MinGW"


class HarnessError(Exception):
    """The test itself could not run."""


class CompileError(HarnessError):
    """Holds the compiler's output."""


def _run(*command: str | Path, error: type[HarnessError] = HarnessError) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise error(f"{done.stderr}{command[0]} exited with {done.returncode}")
    return done.stdout


@dataclass(frozen=True)
class Toolchain:
    directory: Path
    cxx: str = "clang++-22"
    directx_include: Path = Path("/usr/include")
    mingw_include: Path = Path("/usr/share/mingw-w64/include")

    @staticmethod
    def add_arguments(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--cxx", default=Toolchain.cxx, help="the Clang that compiles programs")
        for flag, default, header in (
            ("--directx-include", Toolchain.directx_include, "wsl/wrladapter.h"),
            ("--mingw-include", Toolchain.mingw_include, "MinGW's wrl/client.h"),
        ):
            parser.add_argument(
                flag, type=Path, default=default, metavar="DIR", help=f"where {header} is"
            )

    @staticmethod
    def from_arguments(arguments: argparse.Namespace, directory: Path) -> "Toolchain":
        return Toolchain(
            directory, arguments.cxx, arguments.directx_include, arguments.mingw_include
        )

    def flags(self, com_ptr: ComPtr = ComPtr.DIRECTX_HEADERS) -> list[str]:
        """Makes <wrl/client.h> the chosen ComPtr."""
        system = [self.directx_include / "wsl" / "stubs"]
        if com_ptr is ComPtr.MINGW:
            system = [self.directory / "mingw", FAKES / "mingw", *system]
        return [
            "-std=c++17",
            f"-I{FAKES}",
            *(f"-isystem{each}" for each in system),
            f"-idirafter{self.directx_include}",
        ]

    def prepare(self) -> None:
        """Builds what all programs share."""
        if not shutil.which(self.cxx):
            raise HarnessError(f"{self.cxx} is not installed")
        wrl = self.mingw_include / "wrl"
        if not (wrl / "client.h").is_file():
            raise HarnessError(f"{wrl / 'client.h'} is not installed")
        # Only this folder: the rest of MinGW's headers would hide the native C library.
        shutil.copytree(wrl, self.directory / "mingw" / "wrl", dirs_exist_ok=True)

        header = self.directory / "precompiled.h"
        header.write_text(_PRECOMPILED)
        _run(self.cxx, *self.flags(), *_CODEGEN, "-xc++-header", header, "-o", f"{header}.pch")
        unity = self.directory / "fakes.cpp"
        unity.write_text("".join(f'#include "{s.name}"\n' for s in sorted(FAKES.glob("*.cpp"))))
        _run(self.cxx, *self.flags(), "-O1", "-c", unity, "-o", unity.with_suffix(".o"))

    def execute(
        self, source: Path, entries: Mapping[str, str], com_ptr: ComPtr, defines: Sequence[str] = ()
    ) -> dict[str, trace.Runs]:
        """Runs every path of each entry: C++ statements that use `host`."""
        main = source.with_suffix(".main.cpp")
        functions = [
            f"static void enter{index}(Host &host) {{ {code} }}"
            for index, code in enumerate(entries.values())
        ]
        table = [f'{{"{key}", enter{index}}},' for index, key in enumerate(entries)]
        lines = [f'#include "{source.name}"', *functions, "const Entry Entries[] = {", *table]
        main.write_text("\n".join([*lines, "{}};\n"]))

        program = source.with_suffix(f".{com_ptr.name.lower()}")
        _run(
            self.cxx,
            *self.flags(com_ptr),
            *defines,
            *_CODEGEN,
            *("-include-pch", self.directory / "precompiled.h.pch"),
            *("-ferror-limit=0", "-fno-caret-diagnostics", "-no-pie", "-fuse-ld=lld"),
            *(main, self.directory / "fakes.o", "-o", program),
            error=CompileError,
        )
        return trace.parse(_run(program))
