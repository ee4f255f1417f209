"""Which compiler the project's code sees, and what only MSVC accepts."""

from pathlib import Path

from project import EARLY_RETURN
from test_windows_headers import LEAK, WindowsTest

SEES_MSVC = """
#if _MSC_VER < 1930 || !_MSC_FULL_VER || !_M_X64 || !_CPPUNWIND || _MSVC_LANG != __cplusplus
#error not MSVC
#endif
#if defined(__GNUC__) || defined(__MINGW32__) || defined(__MINGW64_VERSION_MAJOR) || defined(__try)
#error GCC
#endif
"""
SEES_MINGW = "#if defined(_MSC_VER) || !__GNUC__ || !__MINGW32__\n#error not MinGW\n#endif\n"
INCLUDES = "#include <vector>\n#include <d3d12.h>\n"
DIRECTX = Path("/usr/include/directx")

DEFAULT = """
#define CASE(label) label:
#define MEMBERS(Class, how) Class(const Class &) = how;
#define TWICE(x) ((x) + (x))
struct Option {
  Option() = default;
  MEMBERS(Option, default)
  explicit Option(int value) : default(value) {}
  virtual ~Option() = default;
  int default = 0;
};
struct Last : Option { ~Last() override = default; };
int Choose(int kind, int default) {
  int Inner(int default), chosen = default;
  Option local(default);
  default += local.default;
  switch (kind) {
  case 0: return kind ? default : TWICE(default);
  default /* the label */ : chosen = default;
  }
  switch (kind) { CASE(default) return Choose(chosen, default); }
}
"""


class Identity(WindowsTest):
    def test_the_project_and_its_libraries_see_msvc_also_with_shared_headers(self):
        self.write("lib/Library.h", f"#pragma once\n{SEES_MSVC}#include <string>\n{SEES_MSVC}")
        text = f"{SEES_MSVC}{INCLUDES}#include <Library.h>\n{SEES_MSVC}"
        for name, header in (("a", "map"), ("b", "deque")):
            self.write(f"{name}.cpp", f"{text}#include <{header}>\n{SEES_MSVC}static {LEAK}")
        run = self.windows("--verbose", "a.cpp", "b.cpp", "--", "-isystem", "lib", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence"), ("b.cpp", "fence")])
        self.assertEqual(run.parses, (0, 2, 0))

    def test_commands_for_mingw_see_gcc(self):
        compilers = (
            "x86_64-w64-mingw32-g++",
            "C:/tools/bin/g++.exe",
            "clang++ --target=x86_64-w64-windows-gnu",
            "clang++ -target x86_64-w64-mingw32",
        )
        for number in range(len(compilers)):
            self.write(f"{number}.cpp", f"#include <stdio.h>\n{SEES_MINGW}")
        self.write_commands({f"{n}.cpp": f"{c} -c {n}.cpp" for n, c in enumerate(compilers)})
        self.assertIn("4 files analysed", self.windows(status=0).text)


class Language(WindowsTest):
    def test_default_as_a_name_survives_a_fix(self):
        self.write("a.cpp", INCLUDES + DEFAULT + LEAK.replace("stop", "default"))
        run = self.windows("--fix", "a.cpp", "--", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        for text in ("ComPtr<ID3D12Fence> fence", "if (default)", DEFAULT):
            self.assertIn(text, self.read("a.cpp"))

    def test_alignas_anywhere_in_a_declaration(self):
        self.assert_parses(
            "struct alignas(16) A { char alignas(sizeof(A *)) a; char b alignas(16); };\n"
            "static alignas(32) A c;\nstatic_assert(alignof(A) == 16 && __alignof(c) == 32);\n"
        )

    def test_opaque_enums_and_structured_exceptions(self):
        self.assert_parses(
            "#include <vector>\n#include <windows.h>\nenum Role;\nstruct Queue { Role role; };\n"
            "void Run() { __try { __leave; } __except (GetExceptionCode() == 1) {} }\n"
        )


class CopiesOfTheSdk(WindowsTest):
    def test_a_name_does_not_make_a_header_the_sdks(self):
        choice = (
            "struct Pass {\n#if defined(_MSC_VER) || !defined(_WIN32)\n  virtual int F() = 0;\n"
            "#else\n  virtual int F(int) = 0;\n#endif\n};\n"
        )
        top = f"// Copyright (c) Microsoft Corporation.\n#include <d3d12.h>\n{choice}"
        for name in ("d3d12x_extras.h", "d3d12_passes.h"):
            with self.subTest(name):
                self.write(name, f"{top}inline {LEAK}")
                self.write("a.cpp", f'#include "{name}"\n')
                run = self.windows("--fix", "a.cpp", "--", status=1)
                self.assertEqual(run.warnings(EARLY_RETURN), [(name, "fence")])
                self.assertIn(choice, self.read(name))
                self.assertIn("ComPtr<ID3D12Fence> fence", self.read(name))

    def test_a_copy_is_the_sdks_under_any_name(self):
        self.write("gfx/Helpers.h", (DIRECTX / "d3dx12.h").read_text() + f"inline {LEAK}")
        self.write("a.cpp", '#include "gfx/Helpers.h"\n' + LEAK.replace("Load", "Own"))
        run = self.windows("a.cpp", "--", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])

    def test_the_projects_own_midl_output_hides_nothing(self):
        self.write("Load.h", f"#include <d3d12.h>\ninline {LEAK}")
        self.write(
            "d3d12hooks.h",
            "/* File created by MIDL compiler version 8.01.0628 */\n"
            "/* Compiler settings for d3d12hooks.idl */\n"
            '#define __d3d12hooks_h__\n#include "Load.h"\n',
        )
        self.write("a.cpp", '#include "d3d12hooks.h"\n')
        run = self.windows("a.cpp", "--", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("Load.h", "fence")])
