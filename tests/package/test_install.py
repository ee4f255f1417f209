"""The installed tree, moved after installing, and the Debian package."""

from consumer import ConsumerTest
from workspace import BUILD, LEAK, LLVM, documented

TOOLS = ("d3d12-tidy", "d3d12-clangd", "d3d12-audit")
FIND_PACKAGE = documented("install.md", "In a CMake project", "cmake")


class InstallTest(ConsumerTest):
    def setUp(self) -> None:
        super().setUp()
        self.execute("cmake", "--install", BUILD, "--prefix", self.scratch / "first")
        self.prefix = (self.scratch / "first").rename(self.scratch / "moved here")
        self.find = f"-DCMAKE_PREFIX_PATH={self.prefix}"

    def test_nothing_names_the_build_folder(self) -> None:
        self.execute("grep", "-rlF", f"{BUILD}/", self.prefix, status=1)

    def test_help_and_version(self) -> None:
        for tool in TOOLS:
            program = self.prefix / "bin" / tool
            self.assertIn(f"USAGE: {tool}", self.execute(program, "--help"))
            self.assertRegex(self.execute(program, "--version"), rf"{tool} (version )?\d+\.\d+")

    def test_prefers_builtin_headers_installed_with_it(self) -> None:
        headers = self.prefix / "share/d3d12-tidy/clang/include"
        headers.mkdir(parents=True)
        (headers / "stddef.h").write_text("#error the installed copy\n")
        source = self.write("main.cpp", "#include <stddef.h>\n")
        output = self.execute(self.prefix / "bin/d3d12-tidy", source, "--", status=1)
        self.assertIn("the installed copy", output)

    def test_find_package(self) -> None:
        self.configure(FIND_PACKAGE, self.find)
        self.assert_only_a_leak_fails_the_build()

    def test_arguments_of_the_function(self) -> None:
        use = FIND_PACKAGE.replace("renderer", "renderer WARN_ONLY CHECKS -d3d12-raw-ownership")
        self.configure(use, self.find)
        output = self.build(status=0)
        self.assertIn(LEAK, output)
        self.assertNotIn("[d3d12-raw-ownership", output)
        refusal = self.configure(use.replace("WARN_ONLY", "WARN"), self.find, status=1)
        self.assertIn("unknown arguments: WARN", refusal)

    def test_the_build_fails_without_the_program(self) -> None:
        self.configure(FIND_PACKAGE.replace("renderer", "renderer WARN_ONLY"), self.find)
        (self.prefix / "bin/d3d12-tidy").unlink()
        self.assertIn("Error running", self.build(status=1))


class DebianPackageTest(ConsumerTest):
    def test_has_its_dependencies_and_fixes_imgui(self) -> None:
        self.execute("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.scratch)
        (package,) = self.scratch.glob("*.deb")
        depends = self.execute("dpkg-deb", "--field", package, "Depends").split(",")
        self.assertLessEqual(
            {f"clang-tidy-{LLVM}", f"libclang-cpp{LLVM}", f"libllvm{LLVM}", "libc6"},
            {each.split()[0] for each in depends},
        )
        self.execute("dpkg-deb", "--extract", package, self.scratch)
        prefix = self.scratch / "usr"
        self.assertCountEqual([path.name for path in (prefix / "bin").iterdir()], TOOLS)
        self.assert_fixes_imgui(prefix / "bin/d3d12-tidy")
        self.assert_fixes_imgui(f"clang-tidy-{LLVM}", f"--load={prefix}/lib/libd3d12-tidy.so")
