"""A file that is written loses nothing, of its own or of another's."""

import json

from project import AUDIT, FAULTS_ONLY, INCLUDE, ProjectTest, leaky

WRITE = "--write-baseline=known.json"


class OtherKinds(ProjectTest):
    def setUp(self):
        super().setUp()
        self.create(a=leaky(), b=leaky("B"))
        self.audit(WRITE, status=0)
        self.audit("--sarif=report", status=1)

    def test_are_not_overwritten(self):
        self.write("empty.h", "")
        self.write("notes.txt", "Mine.\n")
        self.write("package.json", '{"runs": [], "version": 1}')
        (self.root / "link").symlink_to("a.cpp")
        before = self.contents()
        others = ("a.cpp", "empty.h", "new.cpp", "link", "notes.txt", "package.json")
        for flag, rival in ("--sarif", "known.json"), ("--write-baseline", "report"):
            for name in (*others, "compile_commands.json", rival):
                run = self.audit(flag, name, "b.cpp", status=2)
                self.assertIn(f"{flag} will not write '{name}'", run.stderr)
        self.assertIn("both", self.audit("--sarif=x", "--write-baseline=./x", status=2).stderr)
        self.assertEqual(self.contents(), before)

    def test_its_own_kind_is(self):
        before = self.contents()
        self.write("known.json", self.read("known.json").replace("[\n", "[\n<<<<<<< HEAD\n", 1))
        self.write("report", self.read("report")[:200])
        self.assertIn("partial run", self.audit(WRITE, "a.cpp", status=2).stderr)
        self.audit(WRITE, status=0)
        self.audit("--sarif=report", status=1)
        self.assertEqual(self.contents(), before)

    def test_a_link_and_a_mode_are_kept(self):
        target = (self.root / "known.json").rename(self.scratch / "50%.json")
        target.chmod(0o640)
        (self.root / "known.json").symlink_to(target)
        self.audit(WRITE, FAULTS_ONLY, status=0)
        self.assertTrue((self.root / "known.json").is_symlink())
        self.assertEqual(target.stat().st_mode & 0o777, 0o640)

    def test_no_room(self):
        before = self.contents()
        cramped = ("prlimit", "--fsize=300", AUDIT)
        for flag in WRITE, "--sarif=report", "--fix":
            run = self.audit(flag, status=2, program=cramped)
            self.assertRegex(run.stderr, "error: '.*': File too large")
            self.assertEqual(self.contents(), before)
        self.assertIn("No space left", self.audit("--sarif=/dev/full", status=2).stderr)


class PartialRuns(ProjectTest):
    def setUp(self):
        super().setUp()
        self.create(a=leaky("A"), b=leaky("B") + leaky("Second"))
        self.audit(WRITE, status=0)

    def functions(self, *arguments, status=0):
        """Those that the renewed baseline has two findings for."""
        self.audit(WRITE, *arguments, status=status)
        names = [each["function"] for each in json.loads(self.read("known.json"))["findings"]]
        self.assertEqual({names.count(name) for name in names}, {2})
        return sorted(set(names))

    def test_files_that_are_not_named(self):
        self.create(a="", b="")
        self.assertEqual(self.functions("a.cpp"), ["B", "Second"])

    def test_checks_that_are_off(self):
        self.assertEqual(self.functions(FAULTS_ONLY), ["A", "B", "Second"])

    def test_a_file_that_does_not_parse(self):
        self.create(a="", b="#pragma clang __debug parser_crash\n")
        self.assertEqual(self.functions(status=2), ["B", "Second"])

    def test_a_function_with_an_error(self):
        self.create(b=leaky("B").replace("Bind(", "Absent(") + leaky("Second"))
        self.assertEqual(self.functions(status=2), ["A", "B", "Second"])

    def test_an_inactive_block(self):
        self.create(b=f"#ifdef OTHER\n{leaky('B')}#endif\n" + leaky("Second"))
        self.assertEqual(self.functions(), ["A", "B", "Second"])

    def test_a_header_that_is_filtered_out(self):
        self.write("c.h", INCLUDE + "inline " + leaky("C"))
        self.create(c='#include "c.h"\n')
        self.assertIn("C", self.functions())
        self.assertIn("C", self.functions("--header-filter=none"))

    def test_a_callee_that_is_not_analysed(self):
        self.copy_fixture()
        self.audit(WRITE, status=0)
        whole = self.read("known.json")
        self.audit(WRITE, "Draw.cpp", status=0)
        self.assertCountEqual(
            *(json.loads(t)["findings"] for t in (whole, self.read("known.json")))
        )

    def test_a_whole_run_drops_what_is_mended_or_gone(self):
        (self.root / "a.cpp").unlink()
        self.create(b=leaky("B"))
        self.assertEqual(self.functions(), ["B"])
