"""d3d12-tidy where clang-tidy reads the command line anew, as it does on Windows."""

import shutil

from workspace import BUILD, LEAK, LEAKY, WINDOWS, WorkspaceTest

TIDY = BUILD / "tests/package/d3d12-tidy-as-on-windows"


class RelaunchTest(WorkspaceTest):
    def test_the_checks_are_on_by_default_and_the_status_comes_back(self) -> None:
        source = self.write('a "b" ü.cpp', LEAKY)
        self.assertIn(LEAK, self.execute(TIDY, source, "--", *WINDOWS))
        flags = ("--checks=-d3d12-raw-ownership", "--warnings-as-errors=*", source, "--", *WINDOWS)
        output = self.execute(TIDY, *flags, status=1)
        self.assertIn(LEAK, output)
        self.assertNotIn("[d3d12-raw-ownership", output)

    def test_its_own_builtin_headers_are_used(self) -> None:
        self.write("share/d3d12-tidy/clang/include/stddef.h", "#error the installed copy\n")
        (self.project / "bin").mkdir()
        tidy = shutil.copy(TIDY, self.project / "bin")
        source = self.write("main.cpp", "#include <stddef.h>\n")
        self.assertIn("the installed copy", self.execute(tidy, source, "--", status=1))
