"""Groups the sources of checks/ and tools/ that can be compiled as one.

Most of a source's time goes to the templates of the headers, which a group instantiates once.
If a group does not compile though each of its sources does, DECLARATION has missed a name.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from workspace import ROOT

MOST_IN_A_GROUP = 16
COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
INCLUDE = re.compile(r'^#include "((?:checks|tools)/.*)"', re.MULTILINE)
# LLVM's format starts a line with each declaration at namespace scope, and indents all others.
DECLARATION = re.compile(
    r"^(?!namespace|static_assert)(?:template <.*?>\s+)?"
    r"(?:(?:class|struct|enum class|enum) (\w+)\b(?!::)"
    r"|(?=[\w\[])[^(){}=;]*?[\s*&](\w+)(?:\[\w*\])*\s*[({=;])",
    re.MULTILINE,
)
# These would change what the sources after them mean.
SPILLS = re.compile(r"^(#(?!include)|#include <\w+\.h>|using namespace)", re.MULTILINE)


@dataclass
class Group:
    sources: list[Path]
    # The names that the sources keep to themselves.
    own: set[str]
    # All names in the sources and in the project's headers that they read.
    used: set[str]
    is_open: bool

    def admits(self, other: "Group") -> bool:
        return (
            self.is_open
            and other.is_open
            and len(self.sources) < MOST_IN_A_GROUP
            and self.own.isdisjoint(other.used)
            and self.used.isdisjoint(other.own)
        )


@dataclass(frozen=True)
class File:
    includes: set[Path]
    declared: set[str]
    used: set[str]
    spills: bool


@cache
def read(path: Path) -> File:
    text = path.read_text(encoding="utf-8")
    code = COMMENT_OR_LITERAL.sub("", text)
    return File(
        includes={ROOT / name for name in INCLUDE.findall(text)},
        declared={kind or other for kind, other in DECLARATION.findall(code)},
        used=set(re.findall(r"\w+", code)),
        spills=bool(SPILLS.search(text)),
    )


def alone(source: Path) -> Group:
    file = read(source)
    group = Group([source], set(file.declared), set(file.used), is_open=not file.spills)
    seen: set[Path] = set()
    pending = set(file.includes)
    while pending:
        seen.add(path := pending.pop())
        header = read(path)
        group.own -= header.declared
        group.used |= header.used
        pending |= header.includes - seen
    return group


def groups(sources: Iterable[Path]) -> list[list[Path]]:
    """Two sources stay apart if a name that is one's own occurs in the other."""
    found: list[Group] = []
    for new in map(alone, sorted(sources)):
        if group := next((each for each in found if each.admits(new)), None):
            group.sources += new.sources
            group.own |= new.own
            group.used |= new.used
        else:
            found.append(new)
    return [group.sources for group in found]
