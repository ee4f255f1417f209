"""Many programs as one project of a header and two sources, and d3d12-audit run on it."""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness import tidy
from harness.batch import Batch
from harness.tidy import Diagnostic
from harness.toolchain import FAKES, INPUTS, HarnessError, Toolchain
from owners.program import FILES, HEADER, SOURCES, Program

PRELUDE = (INPUTS / "owners.inc").read_text()


def as_one_batch(programs: Sequence[Program]) -> Batch:
    return Batch(PRELUDE, {each.case.key: each.case.source for each in programs})


@dataclass(frozen=True)
class Audited:
    program: Program
    """As the audit left it."""
    diagnostics: list[Diagnostic]
    """With the lines of the whole source that it was given."""
    withheld: list[str]
    """Why a fix was planned and not applied."""


@dataclass(frozen=True)
class Project:
    audit: Path
    toolchain: Toolchain
    directory: Path

    def run(
        self, name: str, programs: Sequence[Program], config: str, *flags: str
    ) -> dict[str, Audited]:
        """Audits the programs in the folder `name`, with `config` as its .clang-tidy."""
        if not programs:
            return {}
        folder = self.directory / name
        batches = self._write(folder, programs, config)
        command = [self.audit, "-j1", "-p", folder, *flags]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1):
            raise HarnessError(f"{done.stderr[:3000]}the audit of {folder} gave {done.returncode}")

        found: dict[str | None, list[Diagnostic]] = defaultdict(list)
        offsets = {each.case.key: 0 for each in programs}
        for file, batch in batches.items():
            here = [each for each in tidy.parse(done.stdout, Path(file)) if each.line]
            shares = batch.distribute(here)
            for key, text in batch.sources.items():
                found[key] += [replace(each, line=each.line + offsets[key]) for each in shares[key]]
                offsets[key] += text.count("\n")
        withheld = defaultdict(list)
        pattern = r"([\w.]+):(\d+):\d+: note: fix not applied: (.*)"
        for file, line, why in re.findall(pattern, done.stdout):
            withheld[batches[file].locate([int(line)])[0][0]].append(why)

        after = {file: Batch.parse((folder / file).read_text()).sources for file in FILES}
        return {
            key: Audited(
                each.with_files({file: after[file][key] for file in FILES}),
                found[key],
                withheld[key],
            )
            for each in programs
            for key in [each.case.key]
        }

    def _write(self, folder: Path, programs: Sequence[Program], config: str) -> dict[str, Batch]:
        folder.mkdir(parents=True, exist_ok=True)
        batches = {
            file: Batch(
                PRELUDE if file == HEADER else f'#include "{HEADER}"\n',
                {each.case.key: each.files[file] for each in programs},
            )
            for file in FILES
        }
        for file, batch in batches.items():
            (folder / file).write_text(batch.text())
        # As the SDK is, the fakes are system headers.
        compiler = [self.toolchain.cxx, *self.toolchain.flags(), f"-isystem{FAKES}", "-w", "-c"]
        database = [
            {"directory": str(folder), "file": file, "arguments": [*compiler, file]}
            for file in SOURCES
        ]
        (folder / "compile_commands.json").write_text(json.dumps(database))
        (folder / ".clang-tidy").write_text(config)
        return batches
