"""The shell steps of action.yml, given their inputs as a runner gives them."""

import json
import os
import re
import shlex
from pathlib import Path

import yaml

from release import copy_sources, publish
from workspace import BIN, CLEAN, LEAK, LEAKY, ROOT, WorkspaceTest, documented

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))


def evaluate(expression: str, context: dict[str, str]) -> str | bool:
    """As much of GitHub's expressions as the shell steps use. What is not set is empty."""
    python = re.sub(
        r"\b(inputs|steps|github)\.[\w.-]+", lambda name: repr(context.get(name[0], "")), expression
    )
    return eval(python.replace("&&", "and").replace("||", "or"), {})


class ActionTest(WorkspaceTest):
    def setUp(self) -> None:
        super().setUp()
        self.repository = self.scratch / "owner/d3d12-tidy"
        copy_sources(self.repository)
        # In place of minutes of compiling.
        (self.repository / "scripts/build").write_text(
            '#!/bin/sh\necho "building with LLVM $LLVM_VERSION"\nmkdir -p "$BUILD_DIR/bin"\n'
            f'ln -sf {shlex.quote(str(BIN / "d3d12-audit"))} "$BUILD_DIR/bin"\n'
        )
        self.env = {
            "GITHUB_ACTION_PATH": str(self.repository),
            "GITHUB_OUTPUT": str(self.scratch / "outputs"),
            "RUNNER_TEMP": str(self.scratch / "runner's temp"),
        }
        self.log = ""

    def act(self, source: str, given: dict[str, str], status: int, last: str = "audit") -> bool:
        """Requires the status of the last step. Returns whether the SARIF would be uploaded."""
        self.write_database(self.write("main.cpp", source))
        self.assertLessEqual(given.keys(), ACTION["inputs"].keys())
        inputs = {name: spec["default"] for name, spec in ACTION["inputs"].items()}
        inputs |= {"program": str(BIN / "d3d12-audit")} | given
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        context["github.server_url"] = self.scratch.as_uri()
        context["github.action_repository"] = "owner/d3d12-tidy"
        outputs = Path(self.env["GITHUB_OUTPUT"])
        self.log = ""
        for step in ACTION["runs"]["steps"]:
            if not evaluate(step.get("if", "True"), context):
                continue
            env = {
                name: re.sub(r"\$\{\{ (.*?) }}", lambda use: evaluate(use[1], context), value)
                for name, value in step["env"].items()
            }
            outputs.write_text("")
            shell = ("bash", "-eo", "pipefail", "-c", step["run"])
            expected = status if step["id"] == last else 0
            self.log += self.execute(*shell, status=expected, env=self.env | env)
            for line in outputs.read_text().splitlines():
                name, value = line.split("=", 1)
                context[f"steps.{step['id']}.outputs.{name}"] = value
            if step["id"] == last:
                break
        return context.get("steps.audit.outputs.complete") == "true"

    def messages(self, name: str = "d3d12-audit.sarif") -> list[str]:
        (run,) = json.loads((self.project / name).read_bytes())["runs"]
        return [result["message"]["text"] for result in run["results"]]

    def test_a_leak_fails_and_is_uploaded(self) -> None:
        workflow = yaml.safe_load(documented("ci.md", "GitHub Actions", "yaml"))
        self.assertTrue(self.act(LEAKY, workflow["jobs"]["leaks"]["steps"][-1]["with"], status=1))
        self.assertEqual(self.messages(), [LEAK, LEAK.replace("fence", "heap")])

    def test_clean_code_passes_and_is_uploaded(self) -> None:
        self.assertTrue(self.act(CLEAN, {}, status=0))
        self.assertEqual(self.messages(), [])

    def test_an_audit_that_did_not_happen_fails(self) -> None:
        self.assertFalse(self.act(CLEAN, {"program": "./missing"}, status=127))
        self.assertFalse(self.act(CLEAN, {"database": "missing"}, status=2))
        self.assertFalse(self.act("#include <missing.h>\n", {}, status=2))

    def test_fail_on_lets_lesser_findings_pass_and_be_uploaded(self) -> None:
        self.assertTrue(self.act(LEAKY, {"fail-on": "critical"}, status=0))
        self.assertIn(LEAK, self.messages())
        self.assertFalse(self.act(LEAKY, {"fail-on": "some"}, status=2))

    def test_the_release_is_downloaded_once_and_nothing_is_built(self) -> None:
        archive = publish(self.repository)
        for _ in range(2):
            self.assertTrue(self.act(LEAKY, {"program": ""}, status=1))
            self.assertIn(LEAK, self.log)
            self.assertNotIn("building", self.log)
            archive.unlink(missing_ok=True)

    def test_a_windows_runner_gets_the_zip(self) -> None:
        publish(self.repository, "windows", "zip")
        self.write("bin/uname", "#!/bin/sh\necho MINGW64_NT-10.0-20348 x86_64\n").chmod(0o755)
        self.env["PATH"] = f"{self.project}/bin:{os.environ['PATH']}"
        self.env["GITHUB_ACTION_PATH"] = str(self.repository).replace("/", "\\")
        self.assertTrue(self.act(LEAKY, {"program": ""}, status=1))
        self.assertNotIn("building", self.log)

    def test_a_damaged_download_is_neither_run_nor_kept(self) -> None:
        with publish(self.repository).open("ab") as archive:
            archive.write(b"more")
        self.act(CLEAN, {"program": ""}, status=1, last="download")
        self.assertIn("does not match its checksum", self.log)
        self.assertEqual(list(Path(self.env["RUNNER_TEMP"]).glob("*/*")), [])

    def test_it_is_built_when_asked_for_or_when_there_is_no_release(self) -> None:
        self.assertTrue(self.act(LEAKY, {"program": ""}, status=1))
        self.assertRegex(self.log, "::warning::.*\nbuilding with LLVM 19")
        publish(self.repository)
        self.assertTrue(self.act(LEAKY, {"program": "", "llvm-version": "22"}, status=1))
        self.assertIn("building with LLVM 22", self.log)

    def test_inputs_stay_text(self) -> None:
        name = 'it\'s $(echo a) `echo b` "c" *'
        given = {"sarif-file": f"{name}.sarif", "arguments": f"\n --cache={name} \n"}
        self.act(LEAKY, given, status=1)
        self.assertIn(LEAK, self.messages(f"{name}.sarif"))
        self.assertTrue((self.project / name).is_dir())
        for step in ACTION["runs"]["steps"]:
            self.assertNotIn("${{", step.get("run", ""))
