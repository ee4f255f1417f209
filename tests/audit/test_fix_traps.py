"""The programs in Inputs/traps, which the obvious fix would break.

// REFUSED(x): TEXT  x is not rewritten, for the reason that starts with TEXT, and gets no release
                     unless a BECOMES names it
// BECOMES: TEXT     the fix writes TEXT; with no such line, it changes nothing
"""

import re
import shutil
import subprocess

from cases import INPUTS, CaseTest
from project import AUDIT


class Traps(CaseTest):
    def code(self):
        """All sources, without comments or white space."""
        text = b"".join(data for _, data in sorted(self.contents().items())).decode()
        return re.sub(r"//.*|\s", "", text)

    def check(self, case):
        shutil.copy(INPUTS / "traps.h", self.root)
        text = self.lay_out(case)
        before = self.code()
        done = subprocess.run(
            [AUDIT, "--fix", "--verbose", "-p", "."],
            cwd=self.root,
            capture_output=True,
            text=True,
            check=False,
        )
        output = done.stdout + done.stderr
        refusals = re.findall(r"// REFUSED\((.+?)\): (.*)", text)
        results = [re.sub(r"\s", "", each) for each in re.findall(r"// BECOMES: (.*)", text)]
        for name, reason in refusals:
            self.assertIn(f"no fix offered: '{name}' {reason}", output)
            if not any(name in result for result in results):
                release = rf"\b{name}->Release|RELEASE\({name}\)"
                self.assertEqual(re.findall(release, self.code()), re.findall(release, before))
        for result in results:
            self.assertGreater(self.code().count(result), before.count(result), output)
        self.assertEqual(self.code() != before, bool(results), output)


Traps.add(INPUTS.glob("traps/*"))
