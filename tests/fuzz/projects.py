"""Projects whose solutions, databases, configurations and baselines are changed at random."""

import re
import shlex
import shutil
from pathlib import Path
from random import Random

from workspace import ROOT

INPUTS = ROOT / "tests/audit/Inputs"
CASES = sorted((INPUTS / "cases/projects").iterdir())
# In place of each source. It has a finding, and takes no time to parse.
SOURCE = """struct IUnknown { virtual unsigned AddRef() = 0; virtual unsigned Release() = 0; };
struct ID3D12Device : IUnknown { virtual long CreateHeap(IUnknown **heap) = 0; };
static void Leak(ID3D12Device *device) { IUnknown *heap = 0; device->CreateHeap(&heap); }
"""
CONFIGURATION = """Checks: '-*,d3d12-*,-d3d12-handle-leak'
HeaderFilterRegex: '(src|include)/.*'
ExtraArgs: [-DONE=1]
CheckOptions:
  d3d12-raw-ownership.SmartPointer: 'winrt::com_ptr'
  ConsumingFunctions: 'Take;Give'
"""
WORDS = (
    *"\"'<>&;,:()[]{}\\%*?=\0é\n",
    "",
    "-1",
    "9" * 30,
    "x" * 5000,
    "null",
    "..\\..",
    "$(",
    "$(" * 300,
    "$(MSBuildThisFile)",
    "$(Configuration.Substring(99))",
    "$(Platform.Split('x')[7])",
    "$([MSBuild]::Divide(1, 0))",
    "$([System.IO.Path]::Combine())",
    "@(ClCompile->'%(Filename)')",
    "%(AdditionalIncludeDirectories)",
    "!(" * 300,
    "&#0;",
    "@compile_commands.json",
)


def mutate(text: str, random: Random) -> bytes:
    for _ in range(random.randint(1, 4)):
        # Whole lines, or what stands between quotes and tags, mostly leave the syntax whole.
        pattern = random.choice((r".*\n", r"(?<=[\">])[^\"<>\n]+(?=[\"<])", r"\w+", r"\S"))
        if not (pieces := list(re.finditer(pattern, text))):
            continue
        piece, other = random.choice(pieces), random.choice(pieces)[0]
        word = random.choice(WORDS)
        new = random.choice(("", other, piece[0] * 2, word, piece[0] + word))
        text = text[: piece.start()] + new + text[piece.end() :]
    data = text.encode(random.choices(("utf-8", "utf-8-sig", "utf-16"), (8, 1, 1))[0])
    return data[: random.randrange(len(data) + 1)] if random.random() < 0.05 else data


def lay_out(folder: Path, random: Random) -> list[str]:
    """Makes a project with one changed file. Returns the audit's arguments for it."""
    case = random.choice(CASES)
    shutil.copytree(case, folder)
    (folder / ".clang-tidy").write_text(CONFIGURATION)
    shutil.copy(INPUTS / "baseline-1366cbf/known.json", folder)
    arguments, others = [], []
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        text = path.read_text(errors="replace")
        for project in re.findall(r"^// PROJECT: (.*)$", text, re.MULTILINE):
            arguments = ["-p", *shlex.split(project)]
        if path.suffix in (".cpp", ".c"):
            path.write_text(SOURCE)
        elif path.suffix not in (".h", ".hlsl"):
            others.append(path)
    chosen = random.choice(others)
    chosen.write_bytes(mutate(chosen.read_text(errors="replace"), random))
    return [
        *arguments,
        *random.choice(
            (["--baseline", "known.json", "--diff"], ["--write-baseline", "known.json"])
        ),
    ]
