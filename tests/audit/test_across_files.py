"""Findings that need several files, and what selects them."""

from project import EARLY_RETURN, FAULTS_ONLY, FLAGS, INCLUDE, MISSING_RELEASE, ProjectTest, leaky


class AcrossFiles(ProjectTest):
    def test_finds_what_no_single_file_shows(self):
        self.copy_fixture()
        before = self.contents()
        run = self.audit(status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("Draw.cpp", "constants")])
        self.assertEqual([name for _, name in run.warnings(MISSING_RELEASE)], ["m_fence"])
        self.assertIn("5 files analysed", run.text)
        self.assertEqual(run.stderr, "")
        self.assertEqual(self.contents(), before)

    def test_ownership_travels_through_a_chain_of_files(self):
        make = "ID3D12Fence *Make{}(ID3D12Device *device)"
        self.create(
            a=make.format(0)
            + "{ ID3D12Fence *f = nullptr;"
            + 'device->CreateFence("f", IID_PPV_ARGS(&f)); return f; }',
            b=f"{make.format(0)}; {make.format(1)} {{ return Make0(device); }}",
            c=f"{make.format(1)}; {make.format(2)} {{ return Make1(device); }}",
            d=f"{make.format(2)}; void F(ID3D12Device *d) {{ auto *lost = Make2(d); Bind(lost); }}",
        )
        self.assertEqual(self.audit(status=1).warnings(MISSING_RELEASE), [("d.cpp", "lost")])

    def test_a_file_left_out_may_hold_the_release(self):
        self.copy_fixture()
        self.write("More.cpp", "// Releases m_fence.\nvoid f() { m_fence; }\n")
        self.write_database()
        run = self.audit(FAULTS_ONLY, "Init.cpp", "Teardown.cpp", status=0)
        self.assertIn("2 files analysed: 0 findings", run.text)

    def test_a_finding_in_a_header_is_printed_once(self):
        self.write("Load.h", INCLUDE + "inline " + leaky())
        self.create(a='#include "Load.h"\n', b='#include "sub/../Load.h"\n', **{"sub/c": ""})
        self.assertEqual(self.audit(status=1).warnings(EARLY_RETURN), [("Load.h", "fence")])
        self.audit("--header-filter=Other", status=0)


class Selection(ProjectTest):
    def test_prints_as_clang_does(self):
        self.create(a=leaky())
        self.assertRegex(
            self.audit(FAULTS_ONLY, status=1).text,
            rf"^{self.root}/a.cpp:7:5: warning: 'fence' .* \[{EARLY_RETURN}\]\n"
            r"    7 \|     return false;\n      \|     \^\n.*a.cpp:4:\d+: note: (?s:.*)"
            rf"By check:\n +1  {EARLY_RETURN}\n\nBy file:\n +1  a.cpp\n",
        )

    def test_flags_in_place_of_a_database(self):
        self.write("a.cpp", INCLUDE + leaky())
        run = self.audit("a.cpp", "--", *FLAGS, status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])

    def test_a_folder_selects_its_files(self):
        self.create(a=leaky(), **{"sub/b": leaky("Other")})
        self.assertEqual(self.audit("sub", status=1).warnings(EARLY_RETURN), [("b.cpp", "fence")])

    def test_nolint(self):
        self.create(a=f"// NOLINTBEGIN(d3d12-*)\n{leaky()}// NOLINTEND(d3d12-*)\n")
        self.audit(status=0)

    def test_configuration_by_folder(self):
        self.create(a=leaky(), **{"vendor/b": leaky("Other")})
        self.write(".clang-tidy", "Checks: '-*,bugprone-*,clang-analyzer-*'\n")
        self.write("vendor/.clang-tidy", "Checks: '-d3d12-*'\n")
        self.assertEqual(self.audit(status=1).warnings(EARLY_RETURN), [("a.cpp", "fence")])

    def test_check_options(self):
        self.create(a="ID3D12Fence *Take();\nvoid Use() { ID3D12Fence *f = Take(); Bind(f); }\n")
        self.audit(status=0)
        self.write(".clang-tidy", "CheckOptions: {ReturnsOwnedFunctions: Take}\n")
        self.assertEqual(self.audit(status=1).warnings(MISSING_RELEASE), [("a.cpp", "f")])
