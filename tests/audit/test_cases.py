"""The programs in Inputs/cases, each of which says in comments what is to be found.

A case is a file or a folder, named NAME.bad or NAME.good. A good one draws no fault warning.

// BUG(x|y)       a fault warning names x or y
// FINE(x)        none names x
// INCOMPLETE     the status is 2
// LACKS-HEADER   it may be 2
// COMMAND: ...   the file's compiler, in place of cl.exe; FLAGS adds to it
// PROJECT: PATH  what to open, in place of a database of all sources; AUDIT adds flags
"""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from project import AUDIT, ProjectTest

CASES = Path(__file__).parent / "Inputs/cases"
COMPILERS = {".c": "cl.exe /TC", ".cpp": "cl.exe /EHsc /std:c++17"}
NO_ADVICE = "--checks=-d3d12-raw-ownership,-d3d12-unchecked-create"


def words_of(tag, text):
    return shlex.split(" ".join(re.findall(rf"^// {tag}: (.*)$", text, re.MULTILINE)))


class Cases(ProjectTest):
    def lay_out(self, case):
        """Returns the text of all its files."""
        if case.is_dir():
            shutil.copytree(case, self.root, dirs_exist_ok=True)
        else:
            shutil.copy(case, self.root)
        texts = {name: data.decode(errors="replace") for name, data in self.contents().items()}
        whole = "\n".join(texts.values())
        if not words_of("PROJECT", whole):
            entries = [
                {
                    "directory": ".",
                    "file": name,
                    "arguments": [
                        *(words_of("COMMAND", text) or COMPILERS[Path(name).suffix].split()),
                        *words_of("FLAGS", text),
                        "-c",
                        name,
                    ],
                }
                for name, text in texts.items()
                if Path(name).suffix in COMPILERS
            ]
            self.write("compile_commands.json", json.dumps(entries))
        return whole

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


for path in CASES.glob("*/*"):
    name = re.sub(r"\W", "_", f"test_{path.parent.name}_{path.name}")
    setattr(Cases, name, lambda self, case=path: self.check(case))
