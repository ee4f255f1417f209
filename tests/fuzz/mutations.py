"""Random changes to C++ text, of which some aim to keep it valid and some to break it."""

import re
from collections.abc import Callable
from random import Random

# An indented line that is a whole statement, and declares nothing.
STATEMENT = re.compile(
    r"^[ \t]+(?:return\b|break|continue|goto |throw |delete |\*?[\w:.>\[\]-]+ ?[(=])"
    r"[^{}\n]*;(?=[ \t]*(?://.*)?$)",
    re.MULTILINE,
)
POINTER = re.compile(r"\b(I[A-Z]\w+) ?[*>] ?(\w+)\b")
CONDITION = re.compile(r"\b(?:if|while) \((?=.*\)(?: \{)?$)", re.MULTILINE)
WRAPPERS = (
    "if (fuzzFlag) {{ {} }}",
    "while (fuzzFlag) {{ {} }}",
    "for (int fuzz = 0; fuzz < 3; ++fuzz) {{ {} }}",
    "do {{ if (fuzzFlag) break; {} }} while (0);",
    "switch (fuzzFlag) {{ case 1: {{ {} }} default: break; }}",
    "try {{ if (fuzzFlag) throw 1; {} }} catch (int) {{}}",
    "[&] {{ {} }}();",
)
# From C++20, 23 and 26.
NEW_WRAPPERS = (
    "if !consteval {{ {} }}",
    "[&](this auto &&) {{ {} }}();",
    "[&]<class... T>(T...) {{ {} }}(1, 2);",
    "for (int fuzz[2]{{}}; int _ : fuzz) {{ {} }}",
    "if (int fuzz[2]{{}}; auto(fuzzFlag)) [[likely]] {{ auto [_, _] = fuzz; {} }}",
    "{{ [[assume(fuzzFlag)]]; {} }}",
    "if constexpr (requires {{ fuzzFlag + 1; }}) {{ {} }}",
)
BREAKS = (
    "Undeclared({pointer}); {statement}",
    "Undeclared<int> fuzz = {pointer}; {statement}",
    "if (Undeclared()) {{ {statement} }}",
    "UNDECLARED_MACRO({statement})",
    "for (auto fuzz : undeclared) {{ {statement} }}",
    "{pointer}->Undeclared(); {statement}",
    "goto undeclared; {statement}",
    '\n#include "absent.h"\n{statement}',
    "\n#if UNDECLARED\n{statement}\n",
)
POINTER_USES = (
    "{0}->Release();",
    "{0}->AddRef();",
    "{0} = nullptr;",
    "{0} = {0};",
    "if (!{0}) throw 1;",
    "{{ auto fuzz = {0}; fuzz->Release(); }}",
    "{{ auto &fuzz = {0}; fuzz = nullptr; }}",
    "(void)&{0};",
)
PRELUDE = "extern int fuzzFlag;\n"

Match = re.Match[str]


def splice(text: str, old: Match, new: str) -> str:
    return text[: old.start()] + new + text[old.end() :]


def neighbour(text: str, of: Match, random: Random) -> Match:
    """A statement near this one in the same function, or else itself."""
    start = text.rfind("\n}", 0, of.start()) + 1
    end = text.index("\n}", of.start()) if "\n}" in text[of.start() :] else len(text)
    others = sorted(STATEMENT.finditer(text, start, end), key=lambda m: abs(m.start() - of.start()))
    return random.choice(others[1:5] or [of])


def delete(text: str, at: Match, random: Random) -> str:
    return splice(text, at, ";")


def duplicate(text: str, at: Match, random: Random) -> str:
    return splice(text, at, f"{{ {neighbour(text, at, random)[0]} {at[0]} }}")


def swap(text: str, at: Match, random: Random) -> str:
    first, second = sorted((at, neighbour(text, at, random)), key=lambda m: m.start())
    return splice(splice(text, second, first[0]), first, second[0])


def wrap(text: str, at: Match, random: Random) -> str:
    return splice(text, at, random.choice(WRAPPERS).format(at[0]))


def wrap_anew(text: str, at: Match, random: Random) -> str:
    return splice(text, at, random.choice(NEW_WRAPPERS).format(at[0]))


def negate(text: str, at: Match, random: Random) -> str:
    found = CONDITION.search(text, at.start())
    return splice(text, found, found[0] + "!") if found else text


def rename(text: str, at: Match, random: Random) -> str:
    """Uses the nearest other pointer of the same interface in place of one."""
    declared = {name: kind for kind, name in POINTER.findall(text, 0, at.start())}
    for word in re.findall(r"\w+", at[0]):
        others = [
            name for name in declared if name != word and declared[name] == declared.get(word)
        ]
        if others:
            return splice(text, at, re.sub(rf"\b{word}\b", others[-1], at[0], count=1))
    return text


def misuse(text: str, at: Match, random: Random) -> str:
    declared = POINTER.findall(text, 0, at.start())[-2:]
    if not declared:
        return text
    use = random.choice(POINTER_USES).format(random.choice(declared)[1])
    return splice(text, at, f"{{ {use} {at[0]} }}")


def cut_off(text: str, at: Match, random: Random) -> str:
    return text[: random.randrange(at.start(), at.end())]


def garble(text: str, at: Match, random: Random) -> str:
    place = random.randrange(at.start(), at.end())
    return text[:place] + random.choice('{}()<>;*&"#\\\0é') + text[place + random.randrange(9) :]


def undeclare(text: str, at: Match, random: Random) -> str:
    pointer = (POINTER.findall(text, 0, at.start()) or [("", "fuzzFlag")])[-1][1]
    return splice(text, at, random.choice(BREAKS).format(pointer=pointer, statement=at[0]))


def drop_token(text: str, at: Match, random: Random) -> str:
    """Anywhere, so that declarations break too."""
    token = random.choice(list(re.finditer(r"\w+|\S", text)))
    return splice(text, token, random.choice(("", "Undeclared")))


Weights = dict[Callable[[str, Match, Random], str], int]
PLAIN: Weights = {
    delete: 12,
    duplicate: 8,
    swap: 6,
    wrap: 10,
    negate: 6,
    rename: 8,
    misuse: 8,
    cut_off: 1,
    garble: 1,
}
NEWEST: Weights = PLAIN | {wrap_anew: 30}
BROKEN: Weights = NEWEST | {undeclare: 60, drop_token: 60, cut_off: 10, garble: 20}


def mutate(text: str, weights: Weights, random: Random) -> str:
    for change in random.choices(list(weights), list(weights.values()), k=random.randint(1, 4)):
        if statements := list(STATEMENT.finditer(text)):
            text = change(text, random.choice(statements), random)
    return PRELUDE + text
