"""Finds the layers of a model: stretches of ops that follow each other, alike and joined alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..ir.ops import Op, Value
from .surgery import inputs_of

_MIN_SAVED = 8
"""Fewer repeated ops are easier to read where they stand."""
_LENGTHS_TRIED = 8

Looks = Mapping[Op, int]
"""Ops that are alike have one number."""


class Layers(NamedTuple):
    ops: Sequence[Op]
    length: int

    @property
    def saved(self) -> int:
        return len(self.ops) - self.length


def find_layers(descriptions: Mapping[Op, Hashable]) -> list[Layers]:
    """Among ops in their order. Those with equal descriptions are alike."""
    numbers: dict[Hashable, int] = {}
    looks = {op: numbers.setdefault(description, len(numbers)) for op, description in descriptions.items()}
    ops = list(looks)
    shared = _shared(ops, looks)
    readings = (_Finder(each, looks).all_layers() for each in (ops, [op for op in ops if op not in shared]))
    return max(readings, key=lambda found: sum(layers.saved for layers in found))


def _likely_lengths(ops: Sequence[Op], looks: Looks) -> list[int]:
    """An op that a layer has only once comes again after just the layer's length."""
    last_at: dict[int, int] = {}
    covered: Counter[int] = Counter()
    for at, op in enumerate(ops):
        distance = at - last_at.get(looks[op], at)
        covered[distance] += distance
        last_at[looks[op]] = at
    return [length for length, _ in covered.most_common(_LENGTHS_TRIED) if length]


def _shared(ops: Sequence[Op], looks: Looks) -> set[Op]:
    """What is computed once for all layers, as a mask is. Exporters write it inside the first."""
    length = next(iter(_likely_lengths(ops, looks)), 0)
    first_use: dict[tuple[Value, int], int] = {}
    users: dict[Op | None, list[Op]] = {}
    shared = set()
    for at, op in enumerate(ops):
        for value in inputs_of(op):
            users.setdefault(value.op, []).append(op)
            if value.op and at - first_use.setdefault((value, looks[op]), at) > length / 2:
                shared.add(value.op)
    for op in reversed(ops):
        if op in users and shared.issuperset(users[op]):
            shared.add(op)
    return shared


class _Finder:
    def __init__(self, ops: Sequence[Op], looks: Looks) -> None:
        self._ops, self._looks = ops, looks
        made_at = {value: (at, index) for at, op in enumerate(ops) for index, value in enumerate(op.results)}
        self._sources = [[made_at.get(value, (-1, 0)) for value in inputs_of(op)] for op in ops]
        last_use = {source: at for at, sources in enumerate(self._sources) for source in sources}
        changes = [0] * (len(ops) + 1)
        for (made, _), used in last_use.items():
            changes[made + 1] += 1
            changes[used + 1] -= 1
        self._crossing = list(accumulate(changes))
        """How many values pass from the ops before a place to those from there on."""

    def all_layers(self) -> list[Layers]:
        """The longest repetition is taken first, and the ops on either side are searched again."""
        found, pending = [], [(0, len(self._ops))]
        for start, stop in pending:
            lengths = _likely_lengths(self._ops[start:stop], self._looks)
            runs = (run for length in lengths for run in self._runs(start, stop, length))
            # Of equally long ones the middle, so that there are few rounds.
            if longest := _longest(list(runs)):
                first, layers = longest[len(longest) // 2]
                found.append(layers)
                pending += (start, first), (first + len(layers.ops), stop)
        return found

    def _runs(self, start: int, stop: int, length: int) -> Iterator[tuple[int, Layers]]:
        for at in range(start, stop - length + 1):
            if at + length == stop or not self._repeats(at, length, start):
                repeats, spare = divmod(at - start, length)
                if repeats * length >= _MIN_SAVED:  # A layer begins where the fewest values enter it.
                    first = min(range(start, start + spare + 1), key=self._crossing.__getitem__)
                    yield first, Layers(self._ops[first : first + (repeats + 1) * length], length)
                start = at + 1

    def _repeats(self, at: int, length: int, start: int) -> bool:
        """Each input comes from the same op a layer later, unless the first layer has it from outside."""
        return self._looks[self._ops[at]] == self._looks[self._ops[at + length]] and all(
            later == (made + length, index) or (made < start and later[0] < start + length)
            for (made, index), later in zip(self._sources[at], self._sources[at + length])
        )


def _longest(runs: list[tuple[int, Layers]]) -> list[tuple[int, Layers]]:
    most = max((layers.saved for _, layers in runs), default=0)
    return [run for run in runs if run[1].saved == most]
