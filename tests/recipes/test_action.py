"""The audit step of action.yml, given its inputs as a runner gives them."""

import json
import re

import yaml

from workspace import BIN, CLEAN, LEAK, LEAKY, ROOT, WorkspaceTest, documented

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))


class ActionTest(WorkspaceTest):
    def act(self, source: str, given: dict[str, str], status: int) -> bool:
        """Returns whether the SARIF would be uploaded."""
        self.write_database(self.write("main.cpp", source))
        self.assertLessEqual(given.keys(), ACTION["inputs"].keys())
        inputs = {name: spec["default"] for name, spec in ACTION["inputs"].items()}
        inputs |= {"program": str(BIN / "d3d12-audit")} | given
        (step,) = (step for step in ACTION["runs"]["steps"] if step.get("id") == "audit")
        env = {
            name: re.sub(r"\$\{\{ inputs\.(\S+) }}", lambda use: inputs[use[1]], value)
            for name, value in step["env"].items()
        }
        outputs = self.write("outputs", "")
        env["GITHUB_OUTPUT"] = str(outputs)
        self.execute("bash", "-eo", "pipefail", "-c", step["run"], status=status, env=env)
        return outputs.read_text() == "complete=true\n"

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

    def test_inputs_stay_text(self) -> None:
        name = 'it\'s $(echo a) `echo b` "c" *'
        given = {"sarif-file": f"{name}.sarif", "arguments": f"\n --cache={name} \n"}
        self.act(LEAKY, given, status=1)
        self.assertIn(LEAK, self.messages(f"{name}.sarif"))
        self.assertTrue((self.project / name).is_dir())
        for step in ACTION["runs"]["steps"]:
            self.assertNotIn("${{", step.get("run", ""))
