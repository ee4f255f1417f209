"""Turns a seed into a case."""

from random import Random

from generator.builder import Builder
from generator.case import Case
from generator.classes import write_class
from generator.functions import write_function
from generator.profiles import Forms


def generate(seed: int, forms: Forms) -> Case:
    b = Builder(Random(seed), forms)
    write = write_class if b.allows("fields") and b.chance(0.2) else write_function
    lines, entry = write(b)
    source = "\n".join(lines) + "\n"
    borrowers, used_forms = frozenset(b.borrowers), frozenset(b.used_forms)
    return Case(seed, source, entry, b.owners, b.null_culprit, borrowers, used_forms)
