"""The programs in Inputs/cases, each of which says in comments what is to be found.

A case is a file or a folder, named NAME.bad or NAME.good. A good one draws no fault warning.

// BUG(x|y)       a fault warning names x or y
// FINE(x)        none names x
// INCOMPLETE     the status is 2
// LACKS-HEADER   it may be 2
"""

import re
import subprocess

from cases import INPUTS, CaseTest, words_of
from project import AUDIT

NO_ADVICE = "--checks=-d3d12-raw-ownership,-d3d12-unchecked-create"


class Cases(CaseTest):
    def check(self, case):
        text = self.lay_out(case)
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
        statuses = [2] if "// INCOMPLETE" in text else [int(".bad" in case.name)]
        self.assertIn(done.returncode, statuses + [2] * ("// LACKS-HEADER" in text), output)
        faults = "\n".join(re.findall(r"warning: (.*) \[d3d12-", output))
        for names in re.findall(r"// BUG\((.+?)\)", text):
            self.assertRegex(faults, rf"\b({names})\b", output)
        for name in re.findall(r"// FINE\((.+?)\)", text):
            self.assertNotRegex(faults, rf"'[^'\n]*\b{name}\b[^'\n]*'", output)
        if ".good" in case.name:
            self.assertEqual(faults, "", output)


Cases.add(INPUTS.glob("cases/*/*"))
