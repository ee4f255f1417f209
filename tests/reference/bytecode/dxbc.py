"""Rules of DXBC that vkd3d does not enforce. The layout is d3d12TokenizedProgramFormat.hpp's."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ELSE, ENDIF, IF, RET, DCL_INPUT_PS_SIV = 18, 21, 31, 62, 100
DECLARATIONS = range(88, 107)
# The instructions that work on each component by itself, and how many operands they write.
# fmt: off
RESULTS = {
    0: 1, 1: 1, 28: 1, 30: 1, 32: 1, 35: 1, 38: 2, 39: 1, 40: 1, 41: 1, 49: 1, 50: 1, 54: 1, 55: 1,
    56: 1, 59: 1, 60: 1, 84: 1, 85: 1, 86: 1,
}
# fmt: on
LD = 45
TEMPORARY, IMMEDIATE = 0, 4
MASK, SWIZZLE, SELECT = 0, 1, 2
POSITION = 1
NO_PERSPECTIVE = {4, 5, 7}


@dataclass
class Operand:
    kind: int
    index: int | None
    # None for a scalar.
    mode: int | None
    selection: int

    def written(self) -> list[int]:
        return [c for c in range(4) if self.selection >> c & 1] if self.mode == MASK else []

    def read_for(self, component: int) -> int:
        return self.selection >> (2 * component if self.mode == SWIZZLE else 0) & 3


def read_include(path: Path) -> bytes:
    return bytes(int(byte, 16) for byte in re.findall(r"0x(\w\w),", path.read_text()))


def instructions(container: bytes) -> Iterator[list[int]]:
    size, count = struct.unpack_from("<2I", container, 24)
    assert container[:4] == b"DXBC" and size == len(container)
    offsets = struct.unpack_from(f"<{count}I", container, 32)
    (start,) = (at + 8 for at in offsets if container[at : at + 4] in (b"SHDR", b"SHEX"))
    (length,) = struct.unpack_from("<I", container, start + 4)
    words = list(struct.unpack_from(f"<{length}I", container, start))[2:]
    while words:
        length = words[0] >> 24 & 127
        assert 0 < length <= len(words)
        yield words[:length]
        del words[:length]


def operands(instruction: list[int]) -> list[Operand]:
    words = iter(instruction)

    def take_with_extensions(first: int) -> int:
        word = first
        while word >> 31:
            word = next(words)
        return first

    take_with_extensions(next(words))
    found = []
    for token in map(take_with_extensions, words):
        kind, is_vector = token >> 12 & 255, token & 3 == 2
        assert token >> 22 & 511 == 0, "relative addressing is not modelled"
        count = (4 if is_vector else 1) if kind == IMMEDIATE else token >> 20 & 3
        rest = [next(words) for _ in range(count)]
        mode = token >> 2 & 3 if is_vector else None
        found.append(Operand(kind, rest[0] if rest else None, mode, token >> 4 & 255))
    return found


def faults(container: bytes) -> set[str]:
    found = set()
    written: set[tuple[int | None, int]] = set()
    # For each open `if`, what its other way has written.
    other_ways = []
    for instruction in instructions(container):
        opcode = instruction[0] & 2047
        if opcode in DECLARATIONS or opcode == RET:
            is_position = opcode == DCL_INPUT_PS_SIV and instruction[-1] == POSITION
            if is_position and instruction[0] >> 11 & 15 not in NO_PERSPECTIVE:
                found.add("the position is interpolated with perspective")
            continue

        arguments = operands(instruction)
        results, components = [], [0]
        if opcode == IF:
            other_ways.append(set(written))
            if arguments[0].mode not in (SELECT, None):
                found.add("an if selects no single component")
        elif opcode == ELSE:
            written, other_ways[-1] = other_ways[-1], written
        elif opcode == ENDIF:
            written &= other_ways.pop()
        elif opcode == LD:
            results, components = arguments[:1], [0, 1, 2, 3]
        else:
            assert opcode in RESULTS, f"opcode {opcode} is not modelled"
            results = arguments[: RESULTS[opcode]]
            components = [c for result in results for c in result.written()]

        for source in arguments[len(results) :]:
            read = {(source.index, source.read_for(c)) for c in components}
            if source.kind == TEMPORARY and not read <= written:
                found.add("a temporary is read unwritten")
        written |= {(r.index, c) for r in results if r.kind == TEMPORARY for c in r.written()}
    return found
