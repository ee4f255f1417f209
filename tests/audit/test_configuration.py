"""What .clang-tidy says, where the audit knows more than clang-tidy does."""

import json
import unittest

from project import EARLY_RETURN, FLAGS, INCLUDE, LLVM, ProjectTest, leaky

OFF = "Checks: '-d3d12-*'\n"


class FolderThatIsOff(ProjectTest):
    def test_its_headers_are_not_edited(self):
        header = "#pragma once\n" + INCLUDE + "inline " + leaky("Theirs")
        self.write("theirs/.clang-tidy", OFF)
        self.write("theirs/Util.h", header)
        self.create(a='#include "theirs/Util.h"\n' + leaky())
        run = self.audit("--fix", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.assertEqual(self.read("theirs/Util.h"), header)
        self.assertIn("ComPtr", self.read("a.cpp"))

    def test_a_field_that_it_uses_is_not_rewritten(self):
        self.copy_fixture()
        self.write("theirs/.clang-tidy", OFF)
        self.write("theirs/Use.h", "inline ID3D12Fence *Peek(Renderer &r) { return r.m_fence; }\n")
        self.write("Renderer.h", self.read("Renderer.h").replace("private:", "public:"))
        self.write("Use.cpp", '#include "Renderer.h"\n#include "theirs/Use.h"\n')
        self.write_database()
        before = self.read("theirs/Use.h")
        run = self.audit("--fix", "--verbose", "--sarif=../out.sarif", status=1)
        self.assertRegex(run.text, r"Use.h:1:\d+: note: no fix offered: the checks are off")
        self.assertEqual(self.read("theirs/Use.h"), before)
        self.assertIn("ID3D12Fence* m_fence", self.read("Renderer.h"))
        for result in json.loads((self.scratch / "out.sarif").read_bytes())["runs"][0]["results"]:
            self.assertNotIn("Use.h", json.dumps(result.get("fixes")))


class Spelling(ProjectTest):
    def test_a_check_that_does_not_exist(self):
        self.create(a=leaky())
        for checks in "d3d12-*,-d3d12-raw-owner", "-*,d3d12-raw-onwership,d3d12-over-release":
            message = r"there is no check 'd3d12-raw-o\w+'; did you mean 'd3d12-raw-ownership'"
            self.assertRegex(self.audit(f"--checks={checks}", status=2).stderr, message)
            self.write(".clang-tidy", f"Checks: '{checks}'\n")
            self.assertRegex(self.audit(status=2).stderr, ".clang-tidy: " + message)
            self.write(".clang-tidy", "")
        self.write(".clang-tidy", "CheckOptions: {d3d12-raw.RewriteGlobals: true}\n")
        self.assertIn("no check 'd3d12-raw'", self.audit(status=2).stderr)
        self.write(".clang-tidy", "Checks: [-*, d3d12-*-leak, other-misspelt]\n")
        self.audit(status=1)


@unittest.skipIf(LLVM < 22, "clang-tidy has the option from LLVM 22")
class RemovedArgs(ProjectTest):
    def test_goes_before_the_extra_ones(self):
        self.create(a=f"#if !defined(HIDE) && defined(SHOW)\n{leaky()}#endif\n")
        self.write_database([*FLAGS, "-DHIDE", "-DSHOW"])
        self.audit(status=0)
        self.write(".clang-tidy", "RemovedArgs: [-DHIDE, -DSHOW]\nExtraArgs: [-DSHOW]\n")
        self.assertEqual(self.audit(status=1).warnings(EARLY_RETURN), [("a.cpp", "fence")])


class UnityBuild(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("src/Util.hpp", INCLUDE + "inline " + leaky("Inline"))
        self.write("src/a.cxx", '#include "Util.hpp"\n' + leaky("A"))
        self.write("src/sub/b.cxx", leaky("B"))
        self.write("build/unity.cpp", '#include "../src/a.cxx"\n#include "../src/sub/b.cxx"\n')
        self.write_database()

    def files(self, *arguments):
        return [file for file, _ in self.audit(*arguments, status=1).warnings(EARLY_RETURN)]

    def test_the_parts_are_no_headers(self):
        self.write(".clang-tidy", "HeaderFilterRegex: '\\.h$'\n")
        self.assertEqual(self.files(), ["a.cxx", "b.cxx"])
        self.assertEqual(self.files("src/sub"), ["b.cxx"])

    def test_the_parts_have_the_options_of_their_folders(self):
        self.write("src/.clang-tidy", "HeaderFilterRegex: none\n")
        self.write("src/sub/.clang-tidy", OFF)
        self.assertEqual(self.files(), ["a.cxx"])
