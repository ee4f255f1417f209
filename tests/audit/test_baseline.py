"""Failing on new findings only."""

import json
import shutil
from pathlib import Path

from project import EARLY_RETURN, FAULTS_ONLY, INCLUDE, ProjectTest, leaky

BASELINE = "--baseline=known.json"
RESIZE = """#include <d3d12.h>
#include <dxgi1_4.h>
#include <wrl/client.h>
using Buffer = Microsoft::WRL::ComPtr<ID3D12Resource>;
void Resize(IDXGISwapChain *chain) {
  FETCH
  chain->ResizeBuffers(0, 0, 0, DXGI_FORMAT_UNKNOWN, 0);
}
"""


class Baseline(ProjectTest):
    def setUp(self):
        super().setUp()
        self.create(a=leaky())
        self.audit("--write-baseline=known.json", status=0)

    def test_survives_moved_lines_and_a_moved_checkout(self):
        moved = "// caf\xe9\n\n" + INCLUDE + leaky().replace("  ", "\t")
        self.write("a.cpp", moved.replace("\n", "\r\n").encode("cp1252"))
        self.root = shutil.move(self.root, self.scratch / "elsewhere")
        self.write_database()
        self.assertIn("0 findings; 2 more in the baseline", self.audit(BASELINE, status=0).text)

    def test_the_same_leak_in_a_new_function_is_new(self):
        self.create(a=leaky("Earlier") + leaky())
        run = self.audit(BASELINE, FAULTS_ONLY, status=1)
        self.assertEqual(len(run.warnings(EARLY_RETURN)), 1)
        self.assertIn("a.cpp:7:5: warning", run.text)

    def test_one_more_of_a_known_leak_is_new(self):
        self.create(a=leaky().replace("  Bind", "  if (Pending())\n    return false;\n  Bind"))
        self.assertEqual(len(self.audit(BASELINE, status=1).warnings(EARLY_RETURN)), 1)

    def test_a_pointer_that_joins_a_known_one_in_a_warning_is_new(self):
        def audit(names, flag, status):
            fetch = "Buffer {0}; chain->GetBuffer(0, IID_PPV_ARGS(&{0}));\n"
            body = "".join(map(fetch.format, names))
            self.write("a.cpp", RESIZE.replace("FETCH", body))
            return self.audit(flag, "--windows-headers", "a.cpp", "--", status=status).text

        audit("a", "--write-baseline=known.json", 0)
        self.assertIn("'a' and 'b' still hold back buffers", audit("ab", BASELINE, 1))

    def test_saved_on_windows(self):
        text = self.read("known.json").replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16"):
            self.write("known.json", text.encode(encoding))
            self.audit(BASELINE, status=0)

    def test_refuses_what_it_cannot_read(self):
        good = json.loads(self.read("known.json"))
        self.assertEqual(good["version"], 1)
        for text, cause in (
            (json.dumps(good | {"version": 2}), "has version 2"),
            (json.dumps(good | {"findings": [{}]}), "finding 1 has no 'fingerprint'"),
            (json.dumps(good)[:-9], "not JSON"),
            ("[]", "not a baseline"),
        ):
            self.write("known.json", text)
            self.assertRegex(self.audit(BASELINE, status=2).stderr, f"known.json.*{cause}")
        self.assertIn("absent.json", self.audit("--baseline=absent.json", status=2).stderr)


class OfAnEarlierRelease(ProjectTest):
    """Release 1366cbf wrote known.json for these sources."""

    def setUp(self):
        super().setUp()
        fixture = Path(__file__).parent / "Inputs/baseline-1366cbf"
        shutil.copytree(fixture, self.root, dirs_exist_ok=True)
        self.write_database(["--target=x86_64-w64-mingw32", "-std=c++17"])

    def test_hides_all_that_it_hid(self):
        count = len(json.loads(self.read("known.json"))["findings"])
        run = self.audit(BASELINE, "--windows-headers", status=0)
        self.assertIn(f" 0 findings; {count} more in the baseline", run.text)

    def test_a_mended_finding_does_not_hide_another_pointers(self):
        text = self.read("Faults.cpp")
        mended = text.replace("  if (!Ready())\n", "  first->Release();\n  if (!Ready())\n", 1)
        mended = mended.replace("  first->Release(); // Last.", "  second->Release();")
        self.write("Faults.cpp", mended.replace("  second->Release(); // First.\n", ""))
        run = self.audit(BASELINE, "--windows-headers", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("Faults.cpp", "second")])
