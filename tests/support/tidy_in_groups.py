"""clang-tidy on every source of the build, for scripts/lint.

Most of a run goes to LLVM's headers, so sources with the same flags are first tried as one text.
Only if that draws a complaint is each checked by itself, and that decides.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from unity import groups
from workspace import BUILD, LLVM, ROOT

TIDY = (f"clang-tidy-{LLVM}", "--quiet")
# In one text, another source's use of the name would hide that it is unused.
USING = re.compile(r"^\s*using [\w:]+;", re.MULTILINE)

Flags = tuple[str, ...]


def jobs() -> Iterator[tuple[list[Path], Flags]]:
    commands: dict[Path, list[Flags]] = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_bytes()):
        if not re.search("/(cmake_pch|fixtures/)", entry["file"]):
            words = shlex.split(entry["command"])
            commands[Path(entry["file"]).resolve()].append(tuple(words[1 : words.index("-o")]))
    alike: dict[Flags, list[Path]] = defaultdict(list)
    for source, (flags, *others) in commands.items():
        is_llvm_code = any(source.is_relative_to(ROOT / folder) for folder in ("checks", "tools"))
        if is_llvm_code and not others and not USING.search(source.read_text(encoding="utf-8")):
            alike[flags].append(source)
        else:
            yield [source], flags
    for flags, sources in alike.items():
        yield from ((group, flags) for group in groups(sources))


def complaint(*arguments: str | Path) -> str:
    done = subprocess.run([*TIDY, *arguments], capture_output=True, text=True, check=False)
    return f"{done.stdout}{done.stderr}failed: {arguments[0]}\n" if done.returncode else ""


def check(sources: list[Path], flags: Flags) -> str:
    if len(sources) > 1:
        # Not by #include, since some checks look only at the main file.
        with tempfile.NamedTemporaryFile(suffix=".cpp") as text:
            Path(text.name).write_bytes(b"".join(source.read_bytes() for source in sources))
            if not complaint(text.name, f"--config-file={ROOT / '.clang-tidy'}", "--", *flags):
                return ""
        print(f"checking {sources[0]} and {len(sources) - 1} more one by one", flush=True)
    return "".join(complaint(source, "-p", BUILD) for source in sources)


def main() -> int:
    largest_first = sorted(jobs(), key=lambda job: -len(job[0]))
    status = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for found in filter(None, pool.map(lambda job: check(*job), largest_first)):
            print(found, flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
