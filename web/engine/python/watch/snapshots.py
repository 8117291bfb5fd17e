"""Items as they were when they passed through a container: small, immutable and hashable."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from enum import Enum
from typing import Any, NamedTuple

ATOMS = frozenset({int, float, complex, str, bool, type(None)})
# The 24-puzzle is the longest state that is written as one sequence.
LONGEST_RECORD = 25
DEEPEST = 4


class Trail(NamedTuple):
    """A sequence too long to be a record, such as a whole path."""

    length: int
    last: Hashable


class Thing:
    """An object. It stays equal to itself when its fields change, as a node's cost does while it waits."""

    __slots__ = ("fields", "identity", "original")

    def __init__(self, original: object, fields: tuple[Hashable, ...]) -> None:
        self.fields = fields
        try:
            self.identity = hash(original)
        except (TypeError, AttributeError):
            self.identity = id(original)
        # Holding the object keeps its address from passing to another.
        self.original = original

    def __hash__(self) -> int:
        return self.identity

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Thing) and self.identity == other.identity


def snapshot(item: Any, depth: int = 0) -> Hashable:
    kind = type(item)
    if kind in ATOMS or (kind is tuple and len(item) <= LONGEST_RECORD and ATOMS.issuperset(map(type, item))):
        atom: Hashable = item
        return atom
    if depth == DEEPEST:
        return None
    if isinstance(item, (tuple, list, deque)):
        if len(item) > LONGEST_RECORD:
            return Trail(len(item), snapshot(item[-1], depth + 1))
        return tuple([snapshot(part, depth + 1) for part in item])
    if isinstance(item, (frozenset, Enum)):
        return Thing(item, ())
    if isinstance(item, dict):
        is_record = len(item) <= LONGEST_RECORD and all(type(key) is str for key in item)
        values = (
            [None if isinstance(value, dict) else value for value in item.values()] if is_record else None
        )
        return snapshot(values, depth)
    if isinstance(item, complex):
        return complex(item)
    if kind.__module__ == "numpy":
        return snapshot(item.tolist(), depth) if item.size <= LONGEST_RECORD else None
    return None if isinstance(item, set) else Thing(item, fields_of(item, depth))


def fields_of(item: object, depth: int) -> tuple[Hashable, ...]:
    kind = type(item)
    if hasattr(item, "__dict__"):
        values = list(vars(item).values())
    else:
        values = [getattr(item, name, None) for name in getattr(kind, "__slots__", ())]

    def leads_elsewhere(value: object) -> bool:
        """Whether a field holds the node's parent or its neighbours."""
        return type(value) is kind or (type(value) is list and bool(value) and type(value[-1]) is kind)

    return tuple([None if leads_elsewhere(value) else snapshot(value, depth + 1) for value in values])
