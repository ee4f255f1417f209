"""Runs mipgen as a user would, in an empty folder.

MIPGEN_BIN is the folder with the programs. If they are Windows programs, Wine runs them.
"""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BIN = Path(os.environ["MIPGEN_BIN"]).resolve()
UNDER_WINE = (BIN / "mipgen.exe").exists()
# Below CTest's limit, so that a hang is reported with its command line.
HANG_SECONDS = 600

Result = subprocess.CompletedProcess[str]


def command(program: str = "mipgen") -> list[str]:
    # Debian's wine is a script that complains about the missing 32-bit half; this is what it starts.
    return ["/usr/lib/wine/wine64", f"{BIN / program}.exe"] if UNDER_WINE else [str(BIN / program)]


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = dict(os.environ)

    def save(self, name: str, content: bytes) -> str:
        (self.folder / name).write_bytes(content)
        return name

    def load(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def expect(self, status: int, *arguments: str) -> Result:
        """Runs a whole command line and checks its exit status."""
        result = subprocess.run(
            arguments,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=HANG_SECONDS,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def mipgen(self, *arguments: str) -> str:
        result = self.expect(0, *command(), *arguments)
        self.assertEqual(result.stderr, "")
        self.assertEqual(result.stdout.splitlines()[-1], "live objects: 0")
        return result.stdout
