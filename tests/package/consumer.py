"""A game that uses an installed or fetched d3d12-tidy."""

from pathlib import Path

from workspace import (
    CLEAN,
    IMGUI_EXAMPLE,
    IMGUI_FLAGS,
    LEAK,
    LEAKY,
    TOOLCHAIN,
    WINDOWS,
    WorkspaceTest,
)


class ConsumerTest(WorkspaceTest):
    def configure(self, use: str, *flags: str, status: int = 0) -> str:
        """Cross-compiles the target 'renderer' with GCC, and a flag that Clang does not know."""
        self.write("main.cpp", LEAKY)
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\nproject(game CXX)\n"
            f"add_compile_options(-Werror -Wlogical-op)\nadd_library(renderer main.cpp)\n{use}",
        )
        return self.execute(
            "cmake", "-Bbuild", "-GNinja", f"--toolchain={TOOLCHAIN}", *flags, status=status
        )

    def build(self, status: int) -> str:
        return self.execute("cmake", "--build", "build", status=status)

    def assert_only_a_leak_fails_the_build(self) -> None:
        self.assertIn(LEAK, self.build(status=1))
        self.write("main.cpp", CLEAN)
        self.build(status=0)

    def assert_fixes_imgui(self, *tidy: str | Path) -> None:
        source = self.write("imgui.cpp", IMGUI_EXAMPLE.read_text(encoding="utf-8"))
        run = (source, "--checks=-*,d3d12-early-return-leak", "--", *WINDOWS, *IMGUI_FLAGS)
        output = self.execute(*tidy, "--fix", *run)
        for name in "dxgiFactory", "swapChain1":
            self.assertIn(f"'{name}' is leaked", output)
            self.assertRegex(source.read_text(encoding="utf-8"), rf"ComPtr<\w+> {name};")
        self.assert_compiles(source, *IMGUI_FLAGS)
        self.assertNotIn("is leaked", self.execute(*tidy, *run))
