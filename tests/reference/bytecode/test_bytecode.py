"""The shaders' bytecode: what is committed, and what a build with fxc takes in its place."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from dxbc import faults, read_include

HERE = Path(__file__).resolve().parent
REFERENCE = HERE.parents[2] / "reference"

# It takes fxc's command line, and writes text that names the request.
FXC = """#!/bin/sh
[ "$1 $2 $4 $6" = "/nologo /T /E /Fo" ] && grep -q "$5" "$8" && echo "stand-in for $5 as $3" >"$7"
"""


class BytecodeTest(unittest.TestCase):
    def test_the_committed_shaders_keep_the_rules(self) -> None:
        for name in "DownsamplePS", "FullScreenVS":
            self.assertEqual(faults(read_include(REFERENCE / f"mips/shaders/{name}.inc")), set())

    def test_each_rule_can_fail(self) -> None:
        # What vkd3d-compiler 2.1 makes of the filter when it is written with `if` and early returns.
        self.assertEqual(
            faults((HERE / "Inputs/invalid.dxbc").read_bytes()),
            {
                "the position is interpolated with perspective",
                "an if selects no single component",
                "a temporary is read unwritten",
            },
        )

    def test_a_build_with_fxc_uses_its_bytecode(self) -> None:
        build = Path(self.enterContext(tempfile.TemporaryDirectory(" with space")))
        fxc = build / "fxc.exe"
        fxc.write_text(FXC)
        fxc.chmod(0o755)
        committed = {path: path.read_bytes() for path in REFERENCE.glob("mips/shaders/*")}
        target = "CMakeFiles/mipgen-mips.dir/mips/MipPass.cpp.o"
        configure = ("cmake", "-GNinja", f"-S{REFERENCE}", f"-B{build}", f"-DMIPGEN_SHADER_COMPILER={fxc}")
        subprocess.run(configure, check=True)
        subprocess.run(("ninja", "-C", build, target), check=True)

        self.assertIn(b"stand-in for DownsamplePS as ps_5_0", (build / target).read_bytes())
        self.assertIn(b"stand-in for FullScreenVS as vs_5_0", (build / target).read_bytes())
        self.assertEqual({path: path.read_bytes() for path in committed}, committed)
