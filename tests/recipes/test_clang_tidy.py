"""The recipes of docs/ci.md for stock clang-tidy, run as they are printed."""

from pathlib import Path

from workspace import CLEAN, LEAK, LEAKY, LLVM, PLUGIN, TOOLCHAIN, WorkspaceTest, documented


class StockClangTidyTest(WorkspaceTest):
    def follow(self, recipe: str, source: str, plugin: Path, status: int) -> str:
        self.write("main.cpp", source)
        script = documented("ci.md", recipe, "sh").replace("-22", f"-{LLVM}")
        env = {"PLUGIN": str(plugin), "CMAKE_TOOLCHAIN_FILE": str(TOOLCHAIN)}
        return self.execute("bash", "-ec", script, status=status, env=env)

    def try_recipe(self, recipe: str) -> None:
        # The project's own checks must not hide that the plugin is missing.
        self.write(".clang-tidy", "Checks: bugprone-*\n")
        missing = self.follow(recipe, CLEAN, self.scratch / "missing.so", status=1)
        self.assertIn("request ignored", missing)
        self.assertIn(LEAK, self.follow(recipe, LEAKY, PLUGIN, status=1))
        self.follow(recipe, CLEAN, PLUGIN, status=0)

    def test_run_clang_tidy(self) -> None:
        self.write_database(self.write("main.cpp", ""))
        self.try_recipe("run-clang-tidy")

    def test_clang_tidy_diff(self) -> None:
        self.write_database(self.write("main.cpp", ""))
        self.commit(self.project)
        self.try_recipe("clang-tidy-diff")

    def test_cmake_variable(self) -> None:
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\nproject(game CXX)\nadd_library(game main.cpp)\n",
        )
        self.try_recipe("CMAKE_CXX_CLANG_TIDY")

    def test_another_major_version_stops_and_names_both(self) -> None:
        other = "19" if LLVM == "22" else "22"
        source = self.write("main.cpp", "int main() {}\n")
        output = self.execute(
            f"clang-tidy-{other}", f"--load={PLUGIN}", "--checks=bugprone-*", source, "--", status=1
        )
        self.assertRegex(output, rf"built for LLVM {LLVM}\..* loaded into .*version {other}\.")
