"""As much of the Windows build as Linux can show: its sources compile for a Windows target."""

import json
import shlex
import shutil
from pathlib import Path

from unity import groups
from workspace import BIN, BUILD, LLVM, ROOT, WINDOWS, WorkspaceTest

LLVM_CONFIG = "#include_next <llvm/Config/llvm-config.h>\n#undef LLVM_ON_UNIX\n"
# Parsed once. The build itself shows that each source includes what it needs.
SLOW_HEADERS = """
#include <clang-tidy/ClangTidyCheck.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/JSON.h>
"""
SUBPROJECT = f"""cmake_minimum_required(VERSION 3.25)
project(game NONE)
set(CMAKE_HOST_WIN32 ${{WINDOWS_HOST}})
add_subdirectory("{ROOT}" tidy)
get_property(program GLOBAL PROPERTY D3D12_TIDY_EXECUTABLE)
message(STATUS "${{program}}")
"""
# The package stands for an LLVM that was built as the release for Windows is.
FOR_MSVC = f"""cmake_minimum_required(VERSION 3.25)
project(flags NONE)
file(WRITE "${{CMAKE_BINARY_DIR}}/llvm/ClangConfig.cmake" "set(LLVM_VERSION_MAJOR {LLVM})")
set(Clang_DIR "${{CMAKE_BINARY_DIR}}/llvm")
set(MSVC ON)
include("{ROOT}/cmake/UseLLVM.cmake")
get_target_property(flags d3d12-llvm-headers INTERFACE_COMPILE_OPTIONS)
file(GENERATE OUTPUT flags CONTENT "${{flags}}")
"""


class WindowsTargetTest(WorkspaceTest):
    def test_sources_compile(self) -> None:
        sources = {*ROOT.glob("checks/**/*.cpp"), *ROOT.glob("tools/**/*.cpp")}
        sources.remove(ROOT / "checks/VersionGuard.cpp")  # Part of the plugin.
        sources -= {*ROOT.glob("tools/archive/*.cpp")}  # Part of the download for Linux.
        # The include folders and macros of all of them together.
        flags: dict[str, None] = {}
        for entry in json.loads((BUILD / "compile_commands.json").read_bytes()):
            if Path(entry["file"]) in sources:
                words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
                flags |= {word: None for word in words if word.startswith(("-D", "-I", "-isystem"))}
        flags.pop("-isystem/usr/include", None)

        self.write("llvm/Config/llvm-config.h", LLVM_CONFIG)
        # Portable, but among the host's C headers.
        self.write("pugixml.hpp", '#include "/usr/include/pugixml.hpp"\n')
        self.write("slow.hpp", SLOW_HEADERS)
        clang = (f"clang++-{LLVM}", *WINDOWS, "-isystem.", *flags, "-Werror")
        self.execute(*clang, "-fpch-instantiate-templates", "slow.hpp", "-o", "slow.pch")
        check = (*clang, "-include-pch", "slow.pch", "-fsyntax-only")
        for folder in "checks", "tools":
            for group in groups(path for path in sources if path.is_relative_to(ROOT / folder)):
                text = "".join(f'#include "{path}"\n' for path in group)
                self.execute(*check, self.write("group.cpp", text))
        self.execute(*check, self.write("posix.cpp", "#include <sys/wait.h>\n"), status=1)

    def test_the_generators_branches_for_msvc_parse(self) -> None:
        """The audit shows MSVC's macros to them, with MinGW's headers behind."""
        shutil.copytree(ROOT / "reference", self.project, dirs_exist_ok=True)
        files = ("gpu/RuntimeWindows.cpp", "mips/GenerateMips.cpp", "proof/VtableSlots.c")
        self.write("msvc.h", "#ifndef _MSC_VER\n#error\n#endif\n")
        command = ["cl.exe", "/std:c++17", "/I.", "/DNOMINMAX", "/FImsvc.h", "/c"]
        entries = [{"directory": ".", "file": f, "arguments": [*command, f]} for f in files]
        self.write("compile_commands.json", json.dumps(entries))
        report = self.execute(BIN / "d3d12-audit", "--windows-headers", "--fail-on=never")
        self.assertIn("3 files analysed", report)

    def test_a_subproject_names_the_program_as_its_host_does(self) -> None:
        self.write("CMakeLists.txt", SUBPROJECT)
        for host, name in ("ON", "d3d12-tidy.exe"), ("OFF", "d3d12-tidy"):
            output = self.execute("cmake", "-GNinja", "-Bbuild", f"-DWINDOWS_HOST={host}")
            self.assertIn(f"/host/bin/{name}\n", output)

    def test_clang_cl_takes_the_flags_for_msvc(self) -> None:
        self.write("CMakeLists.txt", FOR_MSVC)
        self.execute("cmake", "-GNinja", "-Bbuild")
        flags = (self.project / "build/flags").read_text().split(";")
        self.assertIn("/GR-", flags)
        source = self.write("a.cpp", "#if !_MSC_VER || _CPPRTTI\n#error\n#endif\n")
        self.execute(f"clang-{LLVM}", "--driver-mode=cl", "/WX", "/Zs", *flags, "--", source)
