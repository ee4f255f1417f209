"""As much of the Windows build as Linux can show: its sources compile for a Windows target."""

import json
import shlex
from pathlib import Path

from workspace import BUILD, LLVM, ROOT, WINDOWS, WorkspaceTest

LLVM_CONFIG = "#include_next <llvm/Config/llvm-config.h>\n#undef LLVM_ON_UNIX\n"
# Parsed once. The build itself shows that each source includes what it needs.
SLOW_HEADERS = """
#include <clang-tidy/ClangTidyCheck.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/JSON.h>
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
        self.execute(*check, *sorted(sources))
        self.execute(*check, self.write("posix.cpp", "#include <sys/wait.h>\n"), status=1)
