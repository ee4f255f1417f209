"""What can be built for Windows without LLVM's libraries. Run it by scripts/with-wine."""

from pathlib import Path

from workspace import LLVM, ROOT, TOOLCHAIN, WorkspaceTest

INPUTS = Path(__file__).resolve().parent / "Inputs"
WINE = "/usr/lib/wine/wine64"
MINGW = "x86_64-w64-mingw32-g++-posix"

HOST = """#include "tools/audit/input/Host.cpp"
int main() { return clang::tidy::d3d12::audit::hostIsWindows() ? 42 : 0; }
"""

# As LLVM's release describes its library, with a path that only its own machine has.
PROJECT = f"""cmake_minimum_required(VERSION 3.25)
project(deep C)
add_library(LLVMDebugInfoPDB INTERFACE IMPORTED)
set_target_properties(LLVMDebugInfoPDB PROPERTIES INTERFACE_LINK_LIBRARIES
  "/Program Files (x86)/Microsoft Visual Studio/2019/DIA SDK/lib/amd64/diaguids.lib;kept")
add_library(kept "{INPUTS}/deep.c")
file(TOUCH empty.c)
add_executable(shallow "{INPUTS}/deep.c")
include("{ROOT}/cmake/Windows.cmake")
add_executable(deep empty.c)
target_link_libraries(deep LLVMDebugInfoPDB)
"""

# Microsoft's linker flags, without Microsoft's libraries.
CLANG_CL = (
    "-DCMAKE_SYSTEM_NAME=Windows",
    f"-DCMAKE_LINKER=lld-link-{LLVM}",
    f"-DCMAKE_RC_COMPILER=llvm-rc-{LLVM}",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    "-DCMAKE_BUILD_TYPE=None",
    "-DCMAKE_C_FLAGS=/GS-",
    "-DCMAKE_C_STANDARD_LIBRARIES=",
    "-DCMAKE_EXE_LINKER_FLAGS=/NODEFAULTLIB /ENTRY:main /MANIFEST:NO",
)


class WineTest(WorkspaceTest):
    def assert_links_and_has_the_stack(self, *toolchain: str) -> None:
        self.write("CMakeLists.txt", PROJECT)
        self.execute("cmake", "-GNinja", "-Bbuild", *toolchain)
        self.execute("cmake", "--build", "build")
        self.execute(WINE, "build/deep.exe", status=42)
        env = {"WINEDEBUG": "-all,err+all", "WINEDLLOVERRIDES": "winedbg.exe="}
        self.assertIn("stack overflow", self.execute(WINE, "build/shallow.exe", status=1, env=env))

    def test_linking_with_mingw(self) -> None:
        self.assert_links_and_has_the_stack(f"--toolchain={TOOLCHAIN}")

    def test_linking_with_clang_cl(self) -> None:
        compiler = self.scratch / "clang-cl"
        compiler.symlink_to(f"/usr/lib/llvm-{LLVM}/bin/clang")
        self.assert_links_and_has_the_stack(f"-DCMAKE_C_COMPILER={compiler}", *CLANG_CL)

    def test_the_audit_knows_its_host(self) -> None:
        self.write("host.cpp", HOST)
        self.execute(MINGW, "-std=c++17", "-static", f"-I{ROOT}", "host.cpp", "-o", "host.exe")
        self.execute(WINE, "host.exe", status=42)

    def test_code_pages(self) -> None:
        self.write("llvm/Config/abi-breaking.h", "#define LLVM_ENABLE_ABI_BREAKING_CHECKS 0\n")
        self.execute(
            *(MINGW, "-std=c++17", "-O1", "-DNDEBUG", "-static"),
            *("-fwhole-program", "-I.", f"-I{ROOT}", f"-isystem/usr/lib/llvm-{LLVM}/include"),
            *(INPUTS / "code_pages.cpp", "-o", "pages.exe"),
        )
        cases = {
            ("932", "955c5c"): "表\\ and back",
            ("1251", "c4e0"): "Да and back",
            ("28591", "e9ff"): "éÿ and back",
            ("932", ""): " and back",
            ("932", "4195"): "it is not in the character set that its command names",
            ("+1251", "Да".encode().hex()): "stored",
            ("+1251", "é表".encode().hex()): "refused",
            ("12345", "41"): "the character set that its command names is unknown",
            ("klingon", "41"): "the character set that its command names is unknown",
        }
        output = self.execute(WINE, "pages.exe", *(word for case in cases for word in case))
        self.assertEqual(output.splitlines(), list(cases.values()))
