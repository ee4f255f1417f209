"""Lays out a case of Inputs, a file or a folder, as a project.

// COMMAND: ...   the file's compiler, in place of cl.exe; FLAGS adds to it
// PROJECT: PATH  what to open, in place of a database of all sources; AUDIT adds flags
"""

import json
import re
import shlex
import shutil
from pathlib import Path

from project import ProjectTest

INPUTS = Path(__file__).parent / "Inputs"
COMPILERS = {".c": "cl.exe /TC", ".cpp": "cl.exe /EHsc /std:c++17"}


def words_of(tag, text):
    return shlex.split(" ".join(re.findall(rf"^// {tag}: (.*)$", text, re.MULTILINE)))


class CaseTest(ProjectTest):
    @classmethod
    def add(cls, paths):
        """Adds a test for each, which calls check()."""
        for path in paths:
            name = re.sub(r"\W", "_", f"test_{path.parent.name}_{path.name}")
            setattr(cls, name, lambda self, case=path: self.check(case))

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
