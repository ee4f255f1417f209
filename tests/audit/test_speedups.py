"""Jobs, shared headers, the cache and shards change nothing but the time."""

import os
import shutil
import subprocess
from pathlib import Path

from project import AUDIT, EARLY_RETURN, FLAGS, INCLUDE, ProjectTest, leaky

CACHE = ("--cache=../cache", "--verbose")
# A header's first and last macros are never left out.
PADDING = "#define PADDING\n" * 3


class SameResults(ProjectTest):
    def results(self, *arguments):
        run = self.audit("--diff", "--sarif=../out.sarif", "--verbose", *arguments, status=2)
        report = run.stderr.partition("parsed in full\n")[2]
        return (run.stdout, report, (self.scratch / "out.sarif").read_bytes()), run.parses

    def test_every_way_gives_the_same_bytes(self):
        self.copy_fixture()
        self.write("Draw.cpp", self.read("Draw.cpp").replace("Bind(m_", "Bind(/* \udce9 */ m_"))
        self.create(Broken="int x = ;\n", Leaky=leaky())
        expected, (_, shared, _) = self.results("-j1", "--no-shared-headers")
        self.assertEqual(shared, 0)
        self.assertIn(b"+++ b/Renderer.h", expected[0])

        actual, (_, shared, in_full) = self.results("-j8", *CACHE)
        self.assertEqual((actual, in_full), (expected, 1))
        self.assertEqual(self.results(*CACHE), (expected, (shared + in_full, 0, 0)))

        for shard, status in ((1, 2), (2, 0), (3, 0)):
            self.audit(f"--shard={shard}/3", f"--cache=../{shard}", status=status)
            shutil.copytree(self.scratch / str(shard), self.scratch / "all", dirs_exist_ok=True)
        actual, (cached, _, _) = self.results("--cache=../all")
        self.assertEqual((actual, cached), (expected, 7))


class SharedHeaders(ProjectTest):
    def compare(self, header, **sources):
        self.write("system/system.h", f"#pragma once\n{header}\n")
        self.create(**sources)
        self.write_database([*FLAGS, "-isystemsystem"])
        run = self.audit("--verbose", status=1)
        self.assertEqual(run.stdout, self.audit("--no-shared-headers", status=1).stdout)
        return run

    def test_a_macro_does_not_reach_back_before_its_include(self):
        include = "#include <system.h>\n"
        run = self.compare("#define Supported() true", a=leaky() + include, b=include + leaky("B"))
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.assertEqual(run.parses, (0, 2, 0))

    def test_a_header_that_files_configure_differently(self):
        header = "#ifdef FATAL\n[[noreturn]]\n#endif\nbool Stop();"
        use = "#include <system.h>\nstatic " + leaky().replace(
            "!Supported()", "Pending() && Stop()"
        )
        fatal = "#define FATAL\n" + use
        run = self.compare(header, a=fatal, b=use, c=fatal, d=use)
        self.assertEqual(run.warnings(EARLY_RETURN), [("b.cpp", "fence"), ("d.cpp", "fence")])
        self.assertEqual(run.parses, (0, 4, 0))

    def test_macros_that_only_other_macros_name(self):
        header = (
            "#define Ready() READY\n#define READY true\n#define ReadyW() true\n"
            "#define WIDE(name) name##W\n#define MODE_FAST 1\n#define MODE(name) MODE_##name\n"
            "#define LEVEL 2\n#if LEVEL == 2\n#define Checked() true\n#endif\n#define Unused 1"
        )
        use = "#include <system.h>\nstatic " + leaky().replace(
            "Supported()", "(Ready() && WIDE(Ready)() && MODE(FAST) && Checked() && Pending())"
        )
        self.assertEqual(self.compare(header, a=use, b=use).parses, (0, 2, 0))

    def test_a_pasted_name_that_was_not_foreseen(self):
        use = "#include <system.h>\nstatic " + leaky().replace("Supported()", "JOIN(Al, ways)")
        header = "#define JOIN(a, b) a##b\n#define Always Supported()\n" + PADDING
        self.assertEqual(self.compare(header, a=use, b=use).parses, (0, 0, 2))

    def test_a_macro_that_only_a_later_sources_header_tests(self):
        header = PADDING + "#define LATE 1\n" + PADDING
        self.write("Late.h", '#if LATE\n#include "Leaky.h"\n#endif\n')
        self.write("Leaky.h", leaky())
        use = "#include <system.h>\n" + INCLUDE
        self.write("system/system.h", header)
        self.create(a=use, b=use, c=use, d=use + '#include "Late.h"\n')
        self.write_database([*FLAGS, "-isystemsystem"])
        self.assertEqual(self.audit("-j1", *CACHE, status=1).parses, (0, 4, 0))
        # The scan has seen the header that the macro brings in.
        self.write("Leaky.h", "")
        self.assertEqual(self.audit("-j1", *CACHE, status=0).parses, (3, 0, 1))

    def test_a_clash_that_is_there_without_sharing_too(self):
        self.write("Own.h", "#include <system.h>\n#include <absent.h>\nint x = Pick(0);\n")
        self.write("system/system.h", "#pragma once\nint Pick(long);\nint Pick(char);\n")
        self.create(**dict.fromkeys("abc", '#include "Own.h"\n'))
        self.write_database([*FLAGS, "-isystemsystem"])
        self.assertEqual(self.audit("--verbose", "-j1", status=2).parses, (0, 2, 1))

    def test_a_missing_include_is_not_made_up_for(self):
        self.write("system/system.h", "#pragma once\nint Declared();\n")
        use = "int x = Declared();\n"
        self.create(a="#include <system.h>\n" + use, b="#include <system.h>\n" + use, c=use)
        self.write_database([*FLAGS, "-isystemsystem"])
        self.assertRegex(self.audit(status=2).stderr, "c.cpp.*undeclared identifier 'Declared'")

    def test_a_library_that_only_some_include(self):
        self.write("system/library.h", "#pragma once\nnamespace lib { struct Box { int n; }; }\n")
        self.write("system/forward.h", "#pragma once\nnamespace lib { struct Box; }\n")
        self.write("system/system.h", "#pragma once\nint Declared();\n")
        start = "#include <system.h>\n#include <forward.h>\n"
        use = "static int Get(lib::Box &box) { return box.n; }\n"
        self.create(a=start, b=start + "#include <library.h>\n" + use, c=start + use)
        self.write_database([*FLAGS, "-isystemsystem"])
        run = self.audit("--verbose", status=2)
        self.assertRegex(run.stderr, "c.cpp.*incomplete type 'lib::Box'")
        self.assertEqual(run.parses, (0, 2, 1))

    def test_a_source_that_reads_most_of_the_others_headers(self):
        self.write("system/system.h", "#pragma once\n" + "int Declared();\n" * 50)
        self.write("system/extra.h", "#pragma once\nstruct Box { int n; };\n")
        few, both = "#include <system.h>\n", "#include <system.h>\n#include <extra.h>\n"
        self.create(a=both, b=both, c=few, d=few + "struct Box *box;\n", e=few + "enum Box {};\n")
        self.write_database([*FLAGS, "-isystemsystem"])
        self.assertEqual(self.audit("--verbose", status=0).parses, (0, 3, 2))

    def test_a_fix_includes_the_smart_pointer_that_only_others_have(self):
        leak = "void {}(ID3D12Device *d) {{ ID3D12Fence *f; d->QueryInterface(&f); }}\n"
        self.write("own.h", "#include <d3d12.h>\n#include <wrl.h>\ninline " + leak.format("own"))
        for name in "abc":
            self.write(f"{name}.cpp", '#include "own.h"\n' + leak.format(name))
        self.write("d.cpp", "#include <d3d12.h>\n" + leak.format("d"))
        run = self.audit("--diff", "--verbose", status=1)
        self.assertEqual(run.parses, (0, 4, 0))
        self.assertEqual(run.text.count("+#include <wrl/client.h>"), 1)
        self.assertEqual(run.text, self.audit("--diff", "--no-shared-headers", status=1).text)

    def test_a_library_that_a_missing_header_would_bring(self):
        self.write("system/library.h", "#pragma once\nnamespace lib { struct Box; }\n")
        self.write("system/system.h", "#pragma once\nint Declared();\n")
        use = "#include <system.h>\n#include <absent.h>\nextern lib::Box *box;\n"
        self.create(a="#include <library.h>\n" + use, b=use, c=use)
        self.write_database([*FLAGS, "-isystemsystem"])
        self.assertEqual(self.audit("--verbose", status=2).parses, (0, 3, 0))

    def test_a_vector_in_a_constant_expression(self):
        plain = "#include <vector>\nstatic int Count(std::vector<int> all) { return all.size(); }\n"
        constant = "#include <vector>\nstatic_assert(std::vector<short>().empty());\n"
        self.create(a=plain, b=plain, c=constant)
        self.write_database([*FLAGS, "-std=c++20"])
        self.assertEqual(self.audit("--verbose", status=0).parses, (0, 2, 1))


class Order(ProjectTest):
    def test_callees_come_first_so_that_no_file_is_parsed_twice(self):
        make = (
            "#if defined(_WIN32)\n#endif\nID3D12Fence *Make(ID3D12Device *device) {\n"
            '  ID3D12Fence *made = nullptr;\n  device->CreateFence("f", IID_PPV_ARGS(&made));\n'
            "  return made;\n}\n"
        )
        call = "ID3D12Fence *Make(ID3D12Device *);\nstatic void Use(ID3D12Device *d) { Make(d); }\n"
        self.create(**dict.fromkeys("abcd", call), **dict.fromkeys("efg", ""), z=make)
        # The first wave of four has room for those that call nothing.
        self.assertEqual(self.audit("--verbose", status=1).parses, (0, 8, 0))


class Progress(ProjectTest):
    def test_is_shown_on_a_terminal_only(self):
        self.create(a=leaky())
        self.assertNotIn("Analysing", self.audit(status=1).stderr)
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        with open(terminal, "wb") as errors:
            subprocess.run(
                [AUDIT], cwd=self.root, stdout=subprocess.DEVNULL, stderr=errors, check=False
            )
        shown = b""
        while b"Analysing 1/1" not in shown:
            # At the end of the text, this raises.
            shown += os.read(screen, 4096)


class Cache(ProjectTest):
    def setUp(self):
        super().setUp()
        self.flags = [*FLAGS, "-Ifirst", "-Isecond", "-isystemsystem"]
        self.write("system/system.h", "#if __has_include(<optional.h>)\n#endif\n")
        self.write("second/Own.h", "#include <system.h>\n")
        self.create(a="#include <Own.h>\n" + leaky())
        self.write_database(self.flags)
        self.expected = self.audit(*CACHE, status=1).stdout

    def assert_recomputed(self, *arguments, program=(AUDIT,)):
        for parses in ((0, 0, 1), (1, 0, 0)):
            run = self.audit(*CACHE, *arguments, status=1, program=program)
            self.assertEqual(run.parses, parses)
        return run

    def test_changed_files(self):
        for name, text in (
            ("a.cpp", self.read("a.cpp").replace("fence", "fency")),
            ("second/Own.h", "#include <system.h> \n"),
            ("system/system.h", "int f();\n" + self.read("system/system.h")),
            ("system/optional.h", ""),
            ("first/Own.h", INCLUDE),
        ):
            with self.subTest(name):
                self.write(name, text)
                self.assert_recomputed()

    def test_changed_flags_and_options(self):
        self.assert_recomputed("--checks=-d3d12-raw-ownership")
        self.assert_recomputed("--extra-arg=-DOTHER")
        for flag in ("-DONE", "-DTWO"):
            self.write("flags.rsp", flag)
            self.write_database([*self.flags, "@flags.rsp"])
            self.assert_recomputed()
        self.write(".clang-tidy", "CheckOptions: {RewriteGlobals: true}\n")
        self.assert_recomputed()

    def test_another_build_of_the_tool(self):
        other = shutil.copy(AUDIT, self.scratch / "other")
        self.assertEqual(self.audit(*CACHE, status=1, program=[other]).parses, (1, 0, 0))
        Path(other).write_bytes(Path(AUDIT).read_bytes() + b"\0")
        self.assert_recomputed(program=[other])

    def test_damaged_entries(self):
        (entry,) = (self.scratch / "cache").iterdir()
        good = entry.read_bytes()
        for damaged in (b"", good[:-20], good.replace(b"6", b"7"), good[:-1] + b"\xff"):
            entry.write_bytes(damaged)
            self.assertEqual(self.assert_recomputed().stdout, self.expected)

    def test_a_change_in_another_file(self):
        self.copy_fixture()
        (self.root / "a.cpp").unlink()
        self.write_database()
        self.assertIn(
            ("Draw.cpp", "constants"), self.audit(*CACHE, status=1).warnings(EARLY_RETURN)
        )
        borrowed = "ID3D12Resource *CreateBuffer(ID3D12Device *, const char *)"
        self.create(Resources=f"extern ID3D12Resource *one;\n{borrowed} {{ return one; }}\n")
        run = self.audit(*CACHE, status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [])
        self.assertEqual(run.stdout, self.audit(status=1).stdout)
