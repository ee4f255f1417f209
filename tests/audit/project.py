"""A project in a temporary folder, and d3d12-audit run on it."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AUDIT = os.environ.get("AUDIT", str(ROOT / "build/bin/d3d12-audit"))
LLVM = int(os.environ.get("LLVM_VERSION", "22"))
EXECUTION = ROOT / "tests/execution"
FLAGS = ("-std=c++17", f"-isystem{EXECUTION / 'fakes'}", "-isystem/usr/include/wsl/stubs")

INCLUDE = "#include <FakeD3D12.h>\n"
EARLY_RETURN = "d3d12-early-return-leak"
MISSING_RELEASE = "d3d12-missing-release"
FAULTS_ONLY = "--checks=-d3d12-raw-ownership"


def leaky(function: str = "Load", variable: str = "fence") -> str:
    """A function that leaks at its second return."""
    return f"""bool {function}(ID3D12Device *device) {{
  ID3D12Fence *{variable} = nullptr;
  if (FAILED(device->CreateFence("f", IID_PPV_ARGS(&{variable}))))
    return false;
  if (!Supported())
    return false;
  Bind({variable});
  {variable}->Release();
  return true;
}}
"""


@dataclass(frozen=True)
class Run:
    status: int
    stdout: bytes
    stderr: str

    @property
    def text(self) -> str:
        return os.fsdecode(self.stdout)

    def warnings(self, check: str) -> list[tuple[str, str]]:
        """The file and the first quoted name of each."""
        pattern = rf"([^/\n]+):\d+:\d+: warning: .*?'(.+?)'.* \[{check}\]"
        return re.findall(pattern, self.text)

    @property
    def parses(self) -> tuple[int, ...]:
        """With --verbose: from the cache, with shared headers, and in full."""
        found = re.search(r"(\d+) from the cache, (\d+) parsed with .*, (\d+) parsed", self.stderr)
        assert found, self.stderr
        return tuple(map(int, found.groups()))


class ProjectTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.root = self.scratch / "my prøject"
        self.root.mkdir()

    def write(self, name: str, contents: str | bytes) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(contents))
        return path

    def read(self, name: str) -> str:
        return os.fsdecode((self.root / name).read_bytes())

    def write_database(self, flags: Sequence[str] = FLAGS) -> None:
        """Lists every .cpp file that is there now."""
        entries = [
            {
                "directory": str(self.root),
                "file": name,
                "arguments": ["c++", *flags, "-o", f"{name}.o", "-c", name],
            }
            for name in sorted(str(p.relative_to(self.root)) for p in self.root.rglob("*.cpp"))
        ]
        self.write("compile_commands.json", json.dumps(entries, ensure_ascii=False))

    def create(self, **sources: str) -> None:
        """Writes NAME.cpp for each, below the include of the API, and the database."""
        for name, text in sources.items():
            self.write(f"{name}.cpp", INCLUDE + text)
        self.write_database()

    def copy_fixture(self) -> None:
        shutil.copytree(ROOT / "fixtures/project", self.root, dirs_exist_ok=True)
        self.write_database()

    def contents(self) -> dict[str, bytes]:
        files = (path for path in self.root.rglob("*") if path.is_file())
        return {str(path.relative_to(self.root)): path.read_bytes() for path in files}

    def audit(self, *arguments: str, status: int, program: Sequence[str] = (AUDIT,)) -> Run:
        done = subprocess.run(
            [*program, *arguments], cwd=self.root, capture_output=True, check=False
        )
        run = Run(done.returncode, done.stdout, os.fsdecode(done.stderr))
        self.assertEqual(run.status, status, run.text + run.stderr)
        return run
