"""The programs in Inputs/cases, each of which says in comments what is to be found.

A case is a file or a folder, named NAME.bad or NAME.good. A good one draws no fault warning.
One named NAME.pair is both, and marks the lines in which they differ. Its comments describe
the bad form.

// BUG(x|y)       a fault warning names x or y
// FINE(x)        none names x
// NEEDED         only the good form has this line
// WRONG          only the bad form has it
// INCOMPLETE     the status is 2
// LACKS-HEADER   it may be 2
"""

import re
import shutil
import subprocess

from cases import INPUTS, CaseTest, words_of
from project import AUDIT

NO_ADVICE = "--checks=-d3d12-raw-ownership,-d3d12-unchecked-create"


class Cases(CaseTest):
    def check(self, case):
        text = self.lay_out(case)
        if '#include "gpu.h"' in text:
            shutil.copy(INPUTS / "gpu.h", self.root)
        if ".pair" in case.name:
            files = self.contents()
            self.write_without(b"WRONG", files)
            self.judge(text, is_bad=False)
            self.write_without(b"NEEDED", files)
        self.judge(text, is_bad=".good" not in case.name)

    def write_without(self, mark, files):
        for name, data in files.items():
            (self.root / name).write_bytes(re.sub(rb".*// " + mark + rb".*", b"", data))

    def judge(self, text, is_bad):
        project = words_of("PROJECT", text) or ["."]
        done = subprocess.run(
            [AUDIT, NO_ADVICE, "-p", *project, *words_of("AUDIT", text)],
            cwd=self.root,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        output = done.stdout + done.stderr
        statuses = [2] if "// INCOMPLETE" in text else [int(is_bad)]
        self.assertIn(done.returncode, statuses + [2] * ("// LACKS-HEADER" in text), output)
        faults = "\n".join(re.findall(r"warning: (.*) \[d3d12-", output))
        if not is_bad:
            self.assertEqual(faults, "", output)
            return
        for names in re.findall(r"// BUG\((.+?)\)", text):
            self.assertRegex(faults, rf"\b({names})\b", output)
        for name in re.findall(r"// FINE\((.+?)\)", text):
            self.assertNotRegex(faults, rf"'[^'\n]*\b{name}\b[^'\n]*'", output)


Cases.add(INPUTS.glob("cases/*/*"))
