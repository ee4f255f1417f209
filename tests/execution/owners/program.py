"""A whole program from a seed. Only running it shows whether its slips are faults."""

import random
import re
from dataclasses import dataclass, replace

from generator.case import Case
from generator.case import Owner as Names
from generator.interfaces import CREATABLE
from owners import fields, groups
from owners.caller import write_caller
from owners.draft import Choices, Draft, Lines
from owners.owner import Owner

HEADER, SOURCES = "all.h", ("a.cpp", "b.cpp")
FILES = (HEADER, *SOURCES)

_KINDS = (
    *[fields.Raw] * 5,
    *[fields.Smart, groups.Array, groups.Container] * 2,
    *(fields.Shared, fields.Settable, fields.Temporary, fields.Witness),
    *(groups.Parts, groups.Holder),
)
_NAMES = ("depth", "shadow", "bloom", "sky", "glyphs", "probe")


@dataclass(frozen=True)
class Program:
    case: Case
    """Its source is that of all files, in order. Its forms are the slips."""
    files: dict[str, str]
    functions: tuple[str, ...]

    @property
    def unloads(self) -> bool:
        return "FreeLibrary" in self.case.source or "CoUninitialize" in self.case.source

    def with_files(self, files: dict[str, str]) -> "Program":
        source = "".join(files[name] for name in FILES)
        return replace(self, case=replace(self.case, source=source), files=files)

    def in_one_file(self) -> "Program":
        return self.with_files(dict.fromkeys(FILES, "") | {SOURCES[0]: self.case.source})

    def rename(self, text: str) -> str:
        """Gives the functions in `text` names that say nothing."""
        pattern = rf"\b(?:{'|'.join(self.functions)})\b"
        return re.sub(pattern, lambda found: f"F{self.functions.index(found[0])}", text)

    def renamed(self) -> "Program":
        return self.with_files({name: self.rename(text) for name, text in self.files.items()})


def _fits(kind: type, owner: Owner) -> bool:
    if kind.needs_constructor and owner.is_raw_memory:
        return False
    if kind is fields.Witness:
        return owner.form == "class" and bool(owner.members)
    if kind is fields.Shared:
        return not any(isinstance(each, kind) for each in owner.members)
    return not (owner.unloads and kind is fields.Settable)


def _write(choices: Choices) -> Draft:
    draft = Draft(choices)
    owner = Owner(draft)
    first = draft.pick("first name", *range(len(_NAMES)))
    for index in range(draft.pick("members", 1, 2, 2, 3)):
        name = _NAMES[(first + index) % len(_NAMES)]
        kind = draft.pick(f"kind of {name}", *(each for each in _KINDS if _fits(each, owner)))
        owner.members.append(kind(owner, name, draft.pick(f"type of {name}", *CREATABLE)))
    owner.write()
    write_caller(owner)
    return draft


def _indented(lines: Lines) -> str:
    text, depth = [], 0
    for line in lines:
        depth -= line.startswith("}")
        text.append(f"{'  ' * (depth - line.endswith(':'))}{line}\n")
        depth += line.endswith("{")
    return "".join(text)


def generate(seed: int) -> Program:
    choices = Choices(random.Random(seed))
    _write(choices)
    choices.choose_slips()
    draft = _write(choices)

    files = {HEADER: _indented(draft.types + draft.prototypes + draft.last_class)}
    for name in SOURCES:
        files[name] = _indented(draft.globals[name] + draft.definitions[name])
    case = Case(
        seed=seed,
        source="",
        entry=" ".join([*draft.resets, "Run(host.device, host.shared);"]),
        owners={label: Names(names) for label, names in draft.names.items()},
        null_culprit=draft.null_culprit,
        borrowers=frozenset(),
        forms=frozenset(f"{kind}: {label}" for kind, label in choices.slips),
    )
    program = Program(case, {}, tuple(dict.fromkeys(draft.functions))).with_files(files)
    return program.in_one_file() if draft.is_one_file else program
