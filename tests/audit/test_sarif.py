"""SARIF that says what the text says, whatever is in the names and the source."""

import json
import os
import subprocess
from urllib.parse import unquote_to_bytes

from project import AUDIT, EARLY_RETURN, FAULTS_ONLY, INCLUDE, ProjectTest, leaky


class Sarif(ProjectTest):
    def sarif(self, *arguments, status=1):
        self.audit("--sarif=../out.sarif", *arguments, status=status)
        log = json.loads((self.scratch / "out.sarif").read_bytes().decode("utf-8"))
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        return run

    def file_of(self, artifact):
        self.assertEqual(artifact["uriBaseId"], "%SRCROOT%")
        self.assertRegex(artifact["uri"], r"\A([\w./~-]|%[0-9A-F]{2})+\Z")
        return os.fsdecode(unquote_to_bytes(artifact["uri"]))

    def leak(self, run):
        (result,) = (r for r in run["results"] if r["ruleId"] == EARLY_RETURN)
        return result

    def test_paths_are_code_flows(self):
        self.create(**{"src/a": leaky()})
        run = self.sarif()
        self.assertTrue(run["invocations"][0]["executionSuccessful"])
        rules = {r["id"]: r["shortDescription"]["text"] for r in run["tool"]["driver"]["rules"]}
        self.assertIn(EARLY_RETURN, rules)
        flow = self.leak(run)["codeFlows"][0]["threadFlows"][0]["locations"]
        places = [step["location"]["physicalLocation"] for step in flow]
        self.assertEqual({self.file_of(p["artifactLocation"]) for p in places}, {"src/a.cpp"})
        self.assertEqual(places[0]["region"]["startLine"], 4)
        self.assertEqual(
            places[-1]["region"], {"startLine": 7, "startColumn": 5, "endLine": 7, "endColumn": 11}
        )

    def test_fingerprints_survive_moved_lines(self):
        self.create(a=leaky() + leaky("Other"))
        before = [r["partialFingerprints"]["d3d12Audit/v1"] for r in self.sarif()["results"]]
        self.assertEqual(len(set(before)), 4)
        self.create(a="\n\n" + leaky() + "\n" + leaky("Other"))
        after = [r["partialFingerprints"]["d3d12Audit/v1"] for r in self.sarif()["results"]]
        self.assertEqual(after, before)

    def test_a_fix_is_what_fix_does(self):
        text = leaky().replace("  Bind", "  /* \U0001f600 é */ Bind").replace("\n", "\r\n")
        self.write("a.cpp", INCLUDE + text)
        self.write_database()
        (change,) = self.leak(self.sarif())["fixes"][0]["artifactChanges"]
        lines = [line.encode("utf-16-le") for line in self.read("a.cpp").splitlines(True)]
        units = b"".join(lines)
        for replacement in reversed(change["replacements"]):
            region = replacement["deletedRegion"]
            begin, end = (
                sum(map(len, lines[: region[f"{edge}Line"] - 1])) + 2 * region[f"{edge}Column"] - 2
                for edge in ("start", "end")
            )
            inserted = replacement["insertedContent"]["text"].encode("utf-16-le")
            units = units[:begin] + inserted + units[end:]
        self.audit("--fix", status=1)
        self.assertEqual(units.decode("utf-16-le"), self.read("a.cpp"))

    def test_category(self):
        self.create(a=leaky())
        self.assertNotIn("automationDetails", self.sarif())
        self.assertEqual(
            self.sarif('--sarif-category=x64/"debug"')["automationDetails"], {"id": 'x64/"debug"/'}
        )

    def test_stays_within_the_results_that_github_takes(self):
        def owners(function):
            names = [f"p{n}" for n in range(50)]
            body = "".join(f"ID3D12Fence *{name} = Make();\n{name}->Release();\n" for name in names)
            return f"void F{function}() {{\n{body}}}\n"

        self.write(
            ".clang-tidy", "CheckOptions: {ReturnsOwnedFunctions: Make, OnlyInsertReleases: true}\n"
        )
        self.create(a="ID3D12Fence *Make();\n" + "".join(map(owners, range(500))), z=leaky())
        run = self.sarif()
        self.assertEqual(len(run["results"]), 25_000)
        self.assertEqual(run["results"][0]["ruleId"], EARLY_RETURN)
        (cut,) = run["invocations"][0]["toolExecutionNotifications"]
        self.assertIn("2 least severe findings", cut["message"]["text"])
        self.assertEqual(len(self.sarif("--sarif-unlimited")["results"]), 25_002)

    def test_ten_thousand_findings_take_under_512_mib(self):
        self.create(a="".join(leaky(f"Load{n}") for n in range(10_000)))
        child = subprocess.Popen(
            [AUDIT, "-p", ".", FAULTS_ONLY, "--sarif=out.sarif"],
            cwd=self.root,
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        self.assertEqual(len(json.loads(self.read("out.sarif"))["runs"][0]["results"]), 10_000)
        self.assertLess(usage.ru_maxrss, 512 * 1024)

    def test_hostile_names_and_source(self):
        name = 'a "b"\t\x01%41#?\udce9 é.cpp'
        text = leaky(variable="barrière").replace("  if (!", '  /* "\x02\udcff */ if (!')
        self.write(name, INCLUDE + text)
        self.write("broken.cpp", '#error "{0}" [x](1) \udcff\x03\n')
        self.write_database()
        run = self.sarif(status=2)
        result = self.leak(run)
        self.assertIn("'barrière'", result["message"]["text"])
        place = result["locations"][0]["physicalLocation"]
        self.assertEqual(self.file_of(place["artifactLocation"]), name)
        invocation = run["invocations"][0]
        self.assertFalse(invocation["executionSuccessful"])
        (failure,) = invocation["toolExecutionNotifications"]
        self.assertIn(r'"{{0}}" \[x\](1)', failure["message"]["text"])
