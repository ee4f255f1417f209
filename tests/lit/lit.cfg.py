"""lit's configuration. CMakeLists.txt gives the paths, as parameters."""

import os
import shlex
import sys
from pathlib import Path

import lit.formats

here = Path(__file__).parent
params = lit_config.params
if "tidy" not in params:
    lit_config.fatal("run these tests through CMake: LIT_FILTER=NAME scripts/test -R lit")

config.name = "d3d12-tidy"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".diff", ".test"]
config.excludes = ["Inputs", "harness"]
config.test_source_root = str(here)
config.test_exec_root = params["output"]
config.environment["PATH"] = os.pathsep.join([params["llvm_tools"], os.environ["PATH"]])


def harness(script: str) -> list[str]:
    return [sys.executable, "-B", str(here / "harness" / script)]


inputs = f"-I{here / 'Inputs'}"
windows = ["--target=x86_64-w64-mingw32", inputs]
# Longer names first, where one starts with another.
words = {
    "%warnings": harness("check_warnings.py"),
    "%fixes": harness("check_fixes.py"),
    "%twins": harness("check_pair.py"),
    "%resave": harness("resave.py"),
    "%split-diff": harness("split_diff.py"),
    "%python": [sys.executable, "-B"],
    "%tidy": [params["tidy"]],
    "%plugin-file": [params["plugin"]],
    "%plugin": [f"{params['llvm_tools']}/clang-tidy", f"--load={params['plugin']}"],
    "%faults": ["--checks=-d3d12-raw-ownership"],
    "%mingw-c": [*windows, "-std=c11"],
    "%mingw": [*windows, "-std=c++17"],
    "%wsl": [f"-isystem{params['wsl_stubs']}", inputs, "-std=c++17"],
    "%directx": [f"-isystem{params['directx']}", "-D__REQUIRED_RPCNDR_H_VERSION__=475"],
    "%imgui-examples": [params["imgui_examples"]],
    "%imgui": [f"-I{params['imgui']}", f"-I{params['imgui']}/backends", "-DImTextureID=ImU64"],
    "%inputs": [str(here / "Inputs")],
}
config.substitutions += [(name, shlex.join(value)) for name, value in words.items()]
