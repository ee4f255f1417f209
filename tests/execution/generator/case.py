"""One generated function or class, and what the oracles need to know about it."""

from dataclasses import dataclass, field


@dataclass
class Owner:
    """The variables that refer to the objects with one label."""

    names: set[str] = field(default_factory=set)
    """A warning about such an object may use any of these."""
    holders: set[str] = field(default_factory=set)
    """The raw pointers that own a reference. Once all are rewritten, nothing may leak."""


@dataclass(frozen=True)
class Case:
    seed: int
    source: str
    entry: str
    """C++ statements that run the source, given a `Host &host`."""
    owners: dict[str, Owner]
    """By object label."""
    null_culprit: str | None
    """The label to blame for a crash or a null argument, where no object is at hand."""
    borrowers: frozenset[str]
    """Raw pointers that never own a reference."""
    forms: frozenset[str]

    @property
    def key(self) -> str:
        return f"seed_{self.seed}"
