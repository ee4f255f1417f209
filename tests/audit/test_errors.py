"""Whatever cannot be analysed is named, and gives status 2."""

import json

from project import EARLY_RETURN, FLAGS, ProjectTest, leaky

DATABASE = "compile_commands.json"


class Sources(ProjectTest):
    def test_the_other_files_are_still_reported(self):
        causes = {
            "syntax": ("int x = ;", "syntax.cpp:2:9: expected expression"),
            "preprocessor": ("#pragma clang __debug crash", "crashed"),
            "parser": ("#pragma clang __debug parser_crash", "crashed"),
            "overflow": (f"bool b = {'!' * 1_000_000}true;", "crashed"),
            "gone": ("", "no such file"),
        }
        self.create(z=leaky(), **{name: f"{text}\n" for name, (text, _) in causes.items()})
        (self.root / "gone.cpp").unlink()
        run = self.audit(status=2)
        for name, (_, cause) in causes.items():
            self.assertRegex(run.stderr, f"analyse '.*/{name}.cpp': .*{cause}")
        self.assertEqual(run.warnings(EARLY_RETURN), [("z.cpp", "fence")])
        self.assertIn("4 files could not be analysed", run.text)

    def test_an_initializer_without_a_type_is_no_crash(self):
        self.create(
            a=leaky()
            + """struct Block {
              Block(ID3D12Fence *heap, Size size) : m_heap(heap, size), m_size(size) {}
              Block(Device *device) : m_heap(device->heap) {}
              ID3D12Fence *m_heap;
              UINT64 m_size;
            };"""
        )
        run = self.audit(status=2)
        self.assertNotIn("crashed", run.stderr)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])

    def test_bad_commands(self):
        self.create(a=leaky())
        self.write_database([*FLAGS, "@absent.rsp"])
        self.assertRegex(self.audit(status=2).stderr, "a.cpp': .*'.*absent.rsp' not found")
        self.assertRegex(self.audit("a.cpp", "--", "--nope", status=2).stderr, "a.cpp': .*--nope")

    def test_the_command_writes_no_file(self):
        self.create(a=leaky())
        self.write_database([*FLAGS, "-MD", "-MF", "a.d", "--serialize-diagnostics", "a.dia"])
        before = self.contents()
        self.audit(status=1)
        self.assertEqual(self.contents(), before)


class Database(ProjectTest):
    def test_unusable(self):
        self.assertRegex(self.audit(status=2).stderr, f"no {DATABASE}, .* or C or C.. source")
        self.create(a=leaky(), b="")
        whole = self.read(DATABASE)
        for text, cause in (
            ("", "empty"),
            ("[]", "no C or C.. file"),
            ("{}", "Expected array"),
            ('[{"file": "a.cpp"}]', "Missing key"),
            (whole[: whole.index("}") + 1], "not JSON"),
        ):
            self.write(DATABASE, text)
            self.assertRegex(self.audit(status=2).stderr, f"{DATABASE}.*{cause}")

    def test_from_another_machine(self):
        entry = {"directory": "C:\\src", "file": "a.cpp", "command": "cl.exe /c a.cpp"}
        self.write(DATABASE, json.dumps([entry]))
        self.assertIn("directory 'C:\\src' does not exist", self.audit(status=2).stderr)

    def test_saved_on_windows(self):
        self.create(a=leaky())
        expected = self.audit(status=1)
        text = json.dumps(json.loads(self.read(DATABASE)), indent=1).replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16"):
            self.write(DATABASE, text.encode(encoding))
            self.assertEqual(self.audit(status=1), expected)


class Options(ProjectTest):
    def setUp(self):
        super().setUp()
        self.create(a=leaky())

    def test_bad_command_lines(self):
        for arguments, cause in (
            (["--nope"], "--nope"),
            (["-j", "many"], "many"),
            (["b.cpp"], "'b.cpp' has no compile command"),
            (["--", "-DX"], "name the files"),
            (["--fix", "--diff"], "either --fix or --diff"),
            (["--shard=3/2", "--cache=c"], "K from 1 to N"),
            (["--shard=1/2"], "needs --cache"),
            (["--checks=-*"], "no d3d12 check is enabled"),
            (["--header-filter=("], "header filter"),
            (["--sarif=absent/out.sarif"], "absent/out.sarif"),
            (["--cache=a.cpp/cache"], "a.cpp/cache"),
            (["--windows-headers", "--directx-headers=."], "directx/d3d12.h"),
        ):
            self.assertIn(cause, self.audit(*arguments, status=2).stderr)

    def test_bad_configuration(self):
        for text, cause in (
            ("Checks: [\n", ".clang-tidy:"),
            ("Chekcs: '*'\n", "Chekcs"),
            ("CheckOptions: {RewriteGlobals: perhaps}\n", "perhaps"),
        ):
            self.write(".clang-tidy", text)
            self.assertIn(cause, self.audit(status=2).stderr)

    def test_help_and_version(self):
        self.assertIn("--windows-headers", self.audit("--help", status=0).text)
        self.assertRegex(self.audit("--version", status=0).text, r"^d3d12-audit \d+\.\d+\.\d+ ")
