"""The pre-commit hook, configured as docs/ci.md says."""

import re

from release import copy_sources, publish
from workspace import BIN, CLEAN, LEAK, LEAKY, WorkspaceTest, documented


class PreCommitTest(WorkspaceTest):
    def hook(self, source: str, path: str, status: int) -> str:
        self.write("main.cpp", source)
        self.execute("git", "add", "--all")
        env = {"PATH": path, "PRE_COMMIT_HOME": str(self.scratch / "home")}
        return self.execute("pre-commit", "run", status=status, env=env)

    def configure(self, hook: str) -> None:
        # The address of a clone has a suffix that the address of its releases lacks.
        self.repository = self.scratch / "hooks"
        copy_sources(clone := self.repository.with_suffix(".git"))
        self.commit(clone)
        config = documented("ci.md", "pre-commit", "yaml").replace("d3d12-audit-release", hook)
        config = re.sub(r"rev: \S+", "rev: main", re.sub(r"https:\S+", clone.as_uri(), config))
        self.write(".pre-commit-config.yaml", config)
        self.write(".gitignore", "/build\n")
        self.write_database(self.write("main.cpp", ""))
        self.commit(self.project)

    def test_the_release_is_downloaded_once(self) -> None:
        self.configure("d3d12-audit-release")
        self.assertIn("cannot download", self.hook(CLEAN, "/usr/bin", status=1))
        archive = publish(self.repository)
        self.assertIn(LEAK, self.hook(LEAKY, "/usr/bin", status=1))
        archive.unlink()
        self.assertIn("Passed", self.hook(CLEAN, "/usr/bin", status=0))

    def test_an_installed_program(self) -> None:
        self.configure("d3d12-audit")
        installed = f"{BIN}:/usr/bin"
        self.assertIn(LEAK, self.hook(LEAKY, installed, status=1))
        self.assertIn("Passed", self.hook(CLEAN, installed, status=0))

        without = self.scratch / "bin"
        without.mkdir()
        for program in "git", "pre-commit":
            (without / program).symlink_to(f"/usr/bin/{program}")
        self.assertIn("`d3d12-audit` not found", self.hook(CLEAN, str(without), status=1))
