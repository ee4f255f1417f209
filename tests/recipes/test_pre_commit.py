"""The pre-commit hook, configured as docs/ci.md says."""

import re
import shutil

from workspace import BIN, CLEAN, LEAK, LEAKY, ROOT, WorkspaceTest, documented


class PreCommitTest(WorkspaceTest):
    def hook(self, source: str, path: str, status: int) -> str:
        self.write("main.cpp", source)
        self.execute("git", "add", "--all")
        env = {"PATH": path, "PRE_COMMIT_HOME": str(self.scratch / "home")}
        return self.execute("pre-commit", "run", status=status, env=env)

    def test_hook(self) -> None:
        hooks = self.scratch / "hooks"
        hooks.mkdir()
        shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
        self.commit(hooks)
        config = documented("ci.md", "pre-commit", "yaml")
        self.write(".pre-commit-config.yaml", re.sub(r"https:\S+", hooks.as_uri(), config))
        self.write(".gitignore", "/build\n")
        self.write_database(self.write("main.cpp", ""))
        self.commit(self.project)

        installed = f"{BIN}:/usr/bin"
        self.assertIn(LEAK, self.hook(LEAKY, installed, status=1))
        self.assertIn("Passed", self.hook(CLEAN, installed, status=0))

        without = self.scratch / "bin"
        without.mkdir()
        for program in "git", "pre-commit":
            (without / program).symlink_to(f"/usr/bin/{program}")
        self.assertIn("`d3d12-audit` not found", self.hook(CLEAN, str(without), status=1))
