"""What the tests of the editor, the packages and the recipes share with the fuzzer and the lint."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD_DIR", ROOT / "build"))
LLVM = os.environ.get("LLVM_VERSION", "22")
BIN = BUILD / "bin"
PLUGIN = BUILD / "lib/libd3d12-tidy.so"
TOOLCHAIN = ROOT / "reference/cmake/MinGW.cmake"

LEAKY = (ROOT / "tests/support/Inputs/leaky.cpp").read_text(encoding="utf-8")
CLEAN = (ROOT / "tests/support/Inputs/clean.cpp").read_text(encoding="utf-8")
LEAK = "'fence' is leaked by this early return"
WINDOWS = ("--target=x86_64-w64-mingw32", "-std=c++17")

IMGUI = Path("/usr/share/doc/libimgui-dev/examples")
IMGUI_EXAMPLE = IMGUI / "example_win32_directx12/main.cpp"
IMGUI_FLAGS = (
    "-DImTextureID=ImU64",
    "-isystem/usr/include/imgui",
    "-isystem/usr/include/imgui/backends",
)


def documented(page: str, heading: str, language: str) -> str:
    """The first code block of this language below a heading of docs/PAGE."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    section = text.split(f"# {heading}\n")[1].split("\n##")[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)[0]


class WorkspaceTest(unittest.TestCase):
    """A test with a project folder of its own, whose path has a space."""

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.project = self.scratch / "my game"
        self.project.mkdir()

    def write(self, name: str, text: str) -> Path:
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def write_database(self, source: Path, *flags: str) -> None:
        command = [f"clang++-{LLVM}", *WINDOWS, *flags, "-c", str(source)]
        entry = {"directory": str(self.project), "file": str(source), "arguments": command}
        self.write("build/compile_commands.json", json.dumps([entry]))

    def execute(
        self, *command: str | Path, status: int = 0, env: Mapping[str, str] | None = None
    ) -> str:
        """Runs a command in the project, requires its status, and returns all it printed."""
        done = subprocess.run(
            command,
            cwd=self.project,
            env={**os.environ, **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def commit(self, folder: Path) -> None:
        """Commits all of a folder, making it a repository first."""
        git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com")
        self.execute(*git, "init", "--initial-branch=main")
        self.execute(*git, "add", "--all")
        self.execute(*git, "commit", "--message=Test")

    def assert_compiles(self, source: Path, *flags: str) -> None:
        self.execute(f"clang++-{LLVM}", "-fsyntax-only", *WINDOWS, *flags, source)
