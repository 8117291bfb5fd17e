"""Spreads a search's items into columns. The engine finds which of them hold the place and the cost."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Optional

from .snapshots import LONGEST_RECORD, Thing, Trail

MOST_COLUMNS = 12
LONGEST_NAME = 100
# A sequence of this many small numbers is a board of tiles, whose squares are no fields.
SMALLEST_BOARD = 9
LARGEST_NUMBER = 2**53
WRITTEN_PAIR = re.compile(r"[(\[]?(-?\d+)\D{1,2}?(-?\d+)[)\]]?")

Values = Sequence[Hashable]
Numbers = list[Optional[float]]


@dataclass
class Columns:
    numbers: list[Numbers] = field(default_factory=list)
    texts: list[list[str]] = field(default_factory=list)

    def add(self, values: Values) -> None:
        kinds = set(map(type, values))
        if Thing in kinds:
            self._add_records([value.fields if isinstance(value, Thing) else () for value in values])
        elif Trail in kinds or tuple in kinds:
            self._add_sequences([value if isinstance(value, tuple) else () for value in values])
        elif complex in kinds:
            pairs = [value if isinstance(value, (int, float, complex)) else 0 for value in values]
            self.add([pair.real for pair in pairs])
            self.add([pair.imag for pair in pairs])
        elif str in kinds:
            self._add_texts([value if isinstance(value, str) else "" for value in values])
        elif (int in kinds or float in kinds) and len(self.numbers) < MOST_COLUMNS:
            self.numbers.append([plain_number(value) for value in values])

    def _add_sequences(self, sequences: list[tuple[Hashable, ...]]) -> None:
        lengths = [each.length if isinstance(each, Trail) else len(each) for each in sequences]
        if len(set(lengths) - {0}) > 1 or max(lengths) > LONGEST_RECORD:
            # A path stands for the place at its end, and for its number of steps.
            self.add([each[-1] if each else None for each in sequences])
            self.add([length - 1 for length in lengths])
            return
        if max(lengths) > 1 and all(map(spelling_of, sequences)):
            self.texts.append([spelling_of(each) for each in sequences])
            if max(lengths) >= SMALLEST_BOARD:
                return
        self._add_records(sequences)

    def _add_records(self, records: list[tuple[Hashable, ...]]) -> None:
        for index in range(max(map(len, records))):
            self.add([record[index] if index < len(record) else None for record in records])

    def _add_texts(self, texts: list[str]) -> None:
        if all(map(WRITTEN_PAIR.fullmatch, texts)):
            pairs = [WRITTEN_PAIR.findall(text)[0] for text in texts]
            self._add_records([(int(first), int(second)) for first, second in pairs])
        if max(map(len, texts)) <= LONGEST_NAME and len(self.texts) < MOST_COLUMNS:
            self.texts.append(texts)
        if len(set(map(len, texts))) > 1:
            self.add([len(text) for text in texts])


def plain_number(value: Hashable) -> float | None:
    return value + 0 if isinstance(value, (int, float)) and abs(value) < LARGEST_NUMBER else None


def spelling_of(value: Hashable) -> str:
    """A code, a word or a board that is held symbol by symbol, with spaces between. Otherwise nothing."""
    if isinstance(value, tuple):
        parts = [spelling_of(part) for part in value]
        return " ".join(parts) if all(parts) else ""
    if isinstance(value, str):
        return value if len(value) == 1 else ""
    return str(value) if isinstance(value, int) and -1 <= value < LONGEST_RECORD else ""
