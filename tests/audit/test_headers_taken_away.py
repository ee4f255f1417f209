"""Taking headers away from code that parses adds no fault warning and changes no fix.

The lit tests' sources are cut into a header for each declaration, and some of those are deleted.
SEEDS sets the number of trials, and KEEP names a folder to leave them in. PROJECTS names folders to
try as well, as PATH does: a copy of each loses, in turn, up to TRIALS of the headers it includes.
"""

import json
import os
import random
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import AUDIT, ROOT, ProjectTest

LIT = ROOT / "tests/lit"
FLAGS = ("-std=c++17", "-isystem/usr/include/wsl/stubs")
ADVICE = ("d3d12-raw-ownership", "d3d12-unchecked-create")
SOURCES = sorted(
    path
    for folder in ("leaks", "faults")
    for path in (LIT / folder).glob("*.cpp")
    if re.search(r"RUN: .* -- %wsl$", path.read_text(), re.MULTILINE)
)


def declarations(text):
    """The pieces between the blank lines that lie outside all braces and #if blocks."""
    pieces, depth = [""], 0
    for line in text.splitlines(keepends=True):
        code = line.split("//")[0]
        depth += code.count("{") - code.count("}")
        depth += code.startswith("#if") - code.startswith("#endif")
        pieces[-1] += line
        if depth == 0 and not line.strip():
            pieces.append("")
    return [piece for piece in pieces if piece.strip()]


def edits(result):
    """A missing header may be the one that brings ComPtr, so the #include does not count."""
    return sorted(
        (change["artifactLocation"]["uri"], str(each["deletedRegion"]), text)
        for fix in result.get("fixes", [])
        for change in fix["artifactChanges"]
        for each in change["replacements"]
        if "#include" not in (text := each["insertedContent"]["text"])
    )


def findings(folder, *arguments):
    """For the place, check and text of each, its edits."""
    report = folder / "report.sarif"
    command = [AUDIT, f"--sarif={report}", f"--source-root={folder}", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert "crashed" not in done.stderr, f"{folder}: {done.stderr}"
    found = {}
    for result in json.loads(report.read_text())["runs"][0]["results"]:
        place = result["locations"][0]["physicalLocation"]
        key = (place["artifactLocation"]["uri"], place["region"]["startLine"], result["ruleId"])
        found[(*key, result["message"]["text"])] = edits(result)
    return found


def differences(whole, partial):
    def fault(key):
        """With less in sight, a run may tell in its own words what a table would have."""
        return (*key[:3], re.findall(r"'[^']*'", key[3])[:1])

    known = [fault(key) for key in whole]
    added = [key for key in partial if fault(key) not in known and key[2] not in ADVICE]
    fixes = [fix for fix in whole.values() if fix]
    return added + [(key, fix) for key, fix in partial.items() if fix and fix not in fixes]


class HeadersTakenAway(ProjectTest):
    def trial(self, seed):
        """Returns what was added or changed, and how many warnings are left."""
        dice = random.Random(seed)
        source = SOURCES[seed % len(SOURCES)]
        api = (LIT / "Inputs/api.h").read_text().replace("#pragma once", "")
        pieces = declarations(source.read_text().replace('#include "api.h"', api))
        folder = self.root / f"{seed}-{source.stem}"
        folder.mkdir()
        main, headers = "", []
        for number, piece in enumerate(pieces):
            if "#include" in piece or dice.random() < 0.5:
                main += piece
                continue
            headers.append(folder / f"part{number}.h")
            headers[-1].write_text(piece)
            main += f'#include "{headers[-1].name}"\n'
        (folder / "main.cpp").write_text(main)
        whole = findings(folder, "main.cpp", "--", *FLAGS)
        for header in dice.sample(headers, min(len(headers), dice.randint(1, 5))):
            header.rename(header.with_suffix(".gone"))
        partial = findings(folder, "main.cpp", "--", *FLAGS)
        return [(folder.name, each) for each in differences(whole, partial)], len(partial)

    def test_single_files(self):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(self.trial, range(int(os.environ.get("SEEDS", "60")))))
        if keep := os.environ.get("KEEP"):
            shutil.copytree(self.root, keep, dirs_exist_ok=True)
        self.assertEqual([each for wrong, _ in results for each in wrong], [])
        # Silence would pass too.
        self.assertGreater(sum(left for _, left in results), 3 * len(results))

    def take_away_in_turn(self, folder, most):
        """Returns the numbers of headers, of the whole project's findings, and of those kept."""
        flags = ("-j1", f"--cache={self.root / 'cache'}")
        whole = findings(folder, *flags)
        text = "".join(path.read_text(errors="replace") for path in folder.rglob("*.[ch]*"))
        headers = sorted(path for path in folder.rglob("*.h") if f'{path.name}"' in text)
        headers = random.Random(0).sample(headers, min(most, len(headers)))
        kept = 0
        for header in headers:
            away = header.rename(header.with_suffix(".gone"))
            partial = findings(folder, *flags)
            away.rename(header)
            kept += len(partial)
            with self.subTest(str(header.relative_to(self.root))):
                self.assertEqual(differences(whole, partial), [])
        return len(headers), len(whole), kept

    def test_a_call_that_may_not_return_is_no_hand_over(self):
        self.write("validate.h", "void Validate(bool, const char *);\n")
        self.write(
            "main.cpp",
            """#include <dxgi.h>
            #include "validate.h"
            void Pick(IDXGIFactory1 *factory, IDXGIAdapter1 **out) {
              for (UINT i = 0; SUCCEEDED(factory->EnumAdapters1(i, out)); ++i) {
                if (i % 2)
                  continue;
                if (i == 4) {
                  Validate(false, "none");
                }
                (*out)->GetDesc1(nullptr);
              }
            }""",
        )
        whole = findings(self.root, "main.cpp", "--")
        (self.root / "validate.h").unlink()
        partial = findings(self.root, "main.cpp", "--")
        self.assertTrue(partial)
        self.assertEqual(differences(whole, partial), [])

    def test_a_project(self):
        self.copy_fixture()
        self.assertTrue(all(self.take_away_in_turn(self.root, most=100)))
        for each in map(Path, filter(None, os.environ.get("PROJECTS", "").split(os.pathsep))):
            copy = shutil.copytree(each, self.root / each.name, ignore=lambda *_: [".git"])
            print(each.name, *self.take_away_in_turn(copy, int(os.environ.get("TRIALS", "6"))))
