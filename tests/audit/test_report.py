"""What the report says first, and how it tells of one fault."""

import json
import re

from project import EARLY_RETURN, FAULTS_ONLY, INCLUDE, ProjectTest, leaky

CREATE = 'device->CreateFence("f", IID_PPV_ARGS(&fence))'
THROWS = "inline void Must(HRESULT hr) {\n  if (FAILED(hr))\n    throw hr;\n}\n"


def function(body, name="Use", result="void"):
    """It owns 'fence' when the body starts."""
    return f"""{result} {name}(ID3D12Device *device) {{
  ID3D12Fence *fence = nullptr;
  if (FAILED({CREATE}))
    __builtin_trap();
  {body}
}}
"""


def exits(count):
    steps = "".join(f"if (Step({n}))\n    return;\n  " for n in range(count))
    return "bool Step(int);\n" + function(steps + "fence->Release();")


class Grouping(ProjectTest):
    def setUp(self):
        super().setUp()
        self.create(a=exits(3))

    def lines(self, *arguments):
        """Of the warnings, and of the other exits."""
        text = self.audit(FAULTS_ONLY, *arguments, status=1).text
        return [
            [int(line) for line in re.findall(rf"a.cpp:(\d+):\d+: {kind}", text)]
            for kind in ("warning", "note: also here")
        ]

    def test_one_warning_for_all_exits(self):
        self.assertEqual(self.lines("--sarif=out.sarif"), [[8], [10, 12]])
        self.assertEqual(len(json.loads(self.read("out.sarif"))["runs"][0]["results"]), 3)
        self.assertIn("3 findings in 1 warning,", self.audit(FAULTS_ONLY, status=1).text)

    def test_nolint_acts_on_its_own_exit(self):
        self.create(a=exits(3).replace("return;", "return; // NOLINT", 1))
        self.assertEqual(self.lines(), [[10], [12]])

    def test_a_baseline_acts_on_each_exit(self):
        self.audit("--write-baseline=known.json", status=0)
        self.create(a=exits(5))
        self.assertEqual(self.lines("--baseline=known.json"), [[14], [16]])

    def test_two_variables_of_one_name_stay_apart(self):
        block = f"{{ ID3D12Fence *fence; if (FAILED({CREATE}) || Pending()) return;"
        block += " fence->Release(); }\n"
        self.create(a=f"void Use(ID3D12Device *device) {{\n{block}{block}}}\n")
        self.assertEqual(self.lines(), [[3, 4], []])

    def test_the_worst_exit_leads(self):
        body = "if (Pending())\n return false;\n if (Supported())\n return true;\n"
        self.create(a=function(body + "fence->Release(); return true;", result="bool"))
        self.assertEqual(self.lines(), [[9], [7]])


class Severity(ProjectTest):
    def severities(self, **sources):
        """By the function that each is in, in the order of the text."""
        self.create(**sources)
        text = self.audit(FAULTS_ONLY, status=1).text
        found = []
        for file, line, severity in re.findall(r"(\w+\.cpp):(\d+):\d+: note: (\w+) severity", text):
            above = "\n".join(self.read(file).splitlines()[: int(line)])
            found.append((re.findall(r"^\w+ \*?(\w+)\(.*\{$", above, re.MULTILINE)[-1], severity))
        return found

    def test_by_path(self):
        release = " fence->Release();"
        loop = "void Loop(ID3D12Device *device) {\n  while (Supported()) { ID3D12Fence *fence;"
        loop += f" Must({CREATE}); if (FAILED(Try())) continue;{release} }}\n}}\n"
        cases = {
            "Twice": ("critical", release * 2, "void"),
            "Never": ("high", "Bind(fence);", "void"),
            "NeverAtAll": ("high", "if (FAILED(Try())) goto end; Log(0); end:;", "void"),
            "Skips": ("high", "if (Pending()) return;" + release, "void"),
            "Done": ("high", f"if (Pending()) return S_OK;{release} return S_OK;", "HRESULT"),
            "Sometimes": ("high", f"if (FAILED(Try())) Log(0); if (Pending()){release}", "void"),
            "False": ("medium", f"if (Pending()) return false;{release} return true;", "bool"),
            "Code": ("medium", f"if (Pending()) return 3;{release} return 0;", "int"),
            "Status": ("medium", "if (FAILED(Try())) return;" + release, "void"),
            "Nested": ("medium", f"if (Try() == S_OK) {{{release} }}", "void"),
            "Logs": ("medium", 'if (Pending()) { Log("failed"); return; }' + release, "void"),
            "Throws": ("medium", "Must(Try());" + release, "void"),
        }
        text = "".join(function(body, name, kind) for name, (_, body, kind) in cases.items())
        found = self.severities(a=f"HRESULT Try();\nvoid Log(const char *);\n{THROWS}{loop}{text}")
        expected = [(name, severity) for name, (severity, _, _) in cases.items()]
        self.assertEqual(found, [expected[0], ("Loop", "high"), *expected[1:]])

    def test_a_factory_matters_less(self):
        factory = "struct IDXGIFactory4 : IUnknown {};\nHRESULT CreateFactory(IDXGIFactory4 **);\n"
        use = "void Probe() {\n  IDXGIFactory4 *factory;\n  CreateFactory(&factory);\n}\n"
        self.assertEqual(self.severities(a=factory + use), [("Probe", "low")])
        use = "struct Owner { IDXGIFactory4 *factory; ~Owner() {} };\n"
        use += "void Fill(Owner &owner) {\n  CreateFactory(&owner.factory);\n}\n"
        self.assertEqual(self.severities(a=factory + use), [("Fill", "low")])

    def test_an_object_that_is_made_after_a_failure(self):
        text = "HRESULT Try();\n"
        for name, test in ("Fallback", "FAILED(Try())"), ("Lazy", "!fence"):
            text += f"void {name}(ID3D12Device *device, ID3D12Fence *given) {{\n"
            text += f"  ID3D12Fence *fence = given;\n  if ({test})\n    {CREATE};\n}}\n"
        self.assertEqual(self.severities(a=text), [("Lazy", "high"), ("Fallback", "medium")])

    def test_by_the_callers_in_other_files(self):
        names = ("Start", "Frame", "Again", "Hook")
        main = "".join(f"void {name}(ID3D12Device *);\n" for name in names)
        main += "void (*hook)(ID3D12Device *) = Hook;\nID3D12Device *device;\n"
        main += "static void Init() { do Start(device); while (0); Again(device); Hook(device); }\n"
        main += "int main() { Init(); Again(device); while (Pending()) Frame(device); }\n"
        leaks = "".join(function("Bind(fence);", name) for name in names)
        self.assertEqual(
            self.severities(a=leaks, b=main),
            [("Frame", "high"), ("Hook", "high"), ("Start", "low"), ("Again", "low")],
        )

    def test_made_again_only_for_a_lost_device(self):
        main = "void Use(ID3D12Device *);\nvoid NAME() { Use(0); }\n"
        main += "int main() { Use(0); while (Pending()) NAME(); }\n"
        for name, severity in ("OnDeviceLost", "medium"), ("OnSize", "high"):
            found = self.severities(a=function("Bind(fence);"), b=main.replace("NAME", name))
            self.assertEqual(found, [("Use", severity)])

    def test_a_field_that_its_filler_releases(self):
        text = "HRESULT Try();\n" + THROWS + "struct Owner { ID3D12Fence *fence; ~Owner() {} };\n"
        text += "void Fill(ID3D12Device *device, Owner &owner) {\n"
        text += f"  Must({CREATE.replace('&', '&owner.')});\n"
        text += "  Must(Try());\n  owner.fence->Release();\n}\n"
        self.assertEqual(self.severities(a=text), [("Fill", "medium")])

    def test_the_event_of_an_owner_matters_less(self):
        text = "typedef void *HANDLE;\nHANDLE CreateEventW(void *, int, int, const wchar_t *);\n"
        text += "struct Owner { HANDLE event; void Wait() {} ~Owner() {} };\n"
        text += "void Fill(Owner &owner) {\n  owner.event = CreateEventW(0, 0, 0, 0);\n}\n"
        text += "void Each() {\n  HANDLE event = CreateEventW(0, 0, 0, 0);\n}\n"
        self.assertEqual(self.severities(a=text), [("Each", "high"), ("Fill", "low")])

    def test_in_a_test(self):
        self.write("Tests/a.cpp", INCLUDE + function("Bind(fence);"))
        self.write_database()
        self.assertIn("low severity: the code is a test's", self.audit(status=1).text)
        self.write("Tests/a.cpp", INCLUDE + function("fence->Release(); fence->Release();"))
        self.assertIn("critical severity", self.audit(status=1).text)

    def test_in_a_file_that_is_named_as_a_test(self):
        self.assertEqual(self.severities(a_test=function("Bind(fence);")), [("Use", "low")])

    def test_a_callee_that_fails_to_take_it_over(self):
        wrap = (
            "struct Box { ID3D12Fence *held; };\nBox *NewBox();\n"
            "static Box *Wrap(ID3D12Fence *given) {\n  Box *box = NewBox();\n"
            "  if (box) box->held = given;\n  return box;\n}\n"
        )
        found = self.severities(a=wrap + function("Wrap(fence);"))
        self.assertIn(("Use", "medium"), found)

    def test_an_exception_that_nobody_catches(self):
        use = "HRESULT Try();\n" + THROWS + function("Must(Try()); fence->Release();")
        main = (
            "void Use(ID3D12Device *);\nvoid Frame() { CALL }\nint main() { for (;;) Frame(); }\n"
        )
        for call, severity in (("Use(0);", "low"), ("try { Use(0); } catch (...) {}", "medium")):
            found = self.severities(a=use, b=main.replace("CALL", call))
            self.assertEqual(found, [("Use", severity)])

    def test_a_global_that_is_kept_to_the_end(self):
        text = f"ID3D12Fence *fence;\nvoid Start(ID3D12Device *device) {{\n  {CREATE};\n}}\n"
        self.assertEqual(self.severities(a=text), [("Start", "low")])

    def test_fail_on(self):
        self.create(a=leaky())
        for severity, status in ("critical", 0), ("high", 0), ("medium", 1), ("never", 0):
            run = self.audit(f"--fail-on={severity}", status=status)
            self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.create(a=function("fence->Release();"))
        self.audit(status=1)
        self.audit("--fail-on=low", status=0)
        self.assertIn("critical, high", self.audit("--fail-on=bad", status=2).stderr)
        self.create(b="int x = ;\n")
        self.audit("--fail-on=never", status=2)

    def test_in_sarif(self):
        self.create(a=leaky() + function("fence->Release(); fence->Release();"))
        self.audit("--sarif=out.sarif", status=1)
        results = json.loads(self.read("out.sarif"))["runs"][0]["results"]
        self.assertEqual(
            [(each["properties"]["severity"], each["level"]) for each in results],
            [("critical", "error"), ("medium", "warning"), *[("advice", "note")] * 2],
        )

    def test_advice_does_not_bury_a_fault(self):
        clean = "".join(function("fence->Release();", f"Fine{n}") for n in range(30))
        self.create(a=clean, z=function("fence->Release(); fence->Release();"))
        run = self.audit(status=1)
        self.assertRegex(run.text, r"\A.*z.cpp:6:\d+: warning: 'fence' is released twice")
        self.assertEqual(len(run.warnings("d3d12-raw-ownership")), 10)
        self.assertIn("and 21 more, which --verbose lists", run.text)
        self.assertRegex(
            run.text,
            r"By severity:\n +1  critical .*\n +31  advice .*\nThe worst:\n +critical +z.cpp:6: ",
        )
        self.assertEqual(self.audit("--verbose", status=1).text.count(": warning: "), 32)
        self.create(z="")
        self.assertEqual(self.audit(status=1).text.count(": warning: "), 30)


class Notes(ProjectTest):
    def report(self, text):
        self.create(a=text)
        return self.audit(FAULTS_ONLY, status=1).text

    def test_the_macro_that_returns(self):
        macro = "#define CHECK(ok) do { \\\n  if (!(ok)) \\\n    return; } while (0)\n"
        text = self.report(macro + function("CHECK(Pending()); fence->Release();"))
        self.assertIn("a.cpp:4:5: note: the macro 'CHECK' returns here", text)
        self.assertIn("note: to fix: release 'fence' before leaving", text)

    def test_a_question_does_not_fail_and_a_pointer_is_not_false(self):
        asks = function("if (!IsReady(Count())) return; fence->Release();", "Asks")
        tests = function("if (!slot) return; fence->Release();", "Tests")
        ready = "int Count(), *slot;\ninline bool IsReady(int n) { return n == 2; }\n"
        self.create(a=ready + asks + tests)
        text = self.audit(status=1).text
        self.assertIn("assuming 'IsReady' returns false", text)
        self.assertIn("assuming 'slot' is null", text)

    def test_the_helper_that_throws(self):
        helpers = THROWS + "HRESULT Try();\nvoid Step() { Must(Try()); }\n#define STEP Step()\n"
        text = self.report(helpers + function("STEP; fence->Release();"))
        self.assertIn("a.cpp:8:14: note: the macro 'STEP' calls 'Step' here", text)
        self.assertIn("a.cpp:4:5: note: 'Step' throws here", text)

    def test_the_owner_is_named_before_its_alias(self):
        for alias in "IUnknown *alias = fence;", "auto &alias = fence;":
            text = self.report(function(alias + " fence->Release(); alias->Release();"))
            self.assertIn("warning: 'fence' is released twice, here through 'alias'", text)
