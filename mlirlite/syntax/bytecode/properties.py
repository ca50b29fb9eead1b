"""Unpacks an op's properties: its own attributes, which are stored without names, in the order of those.

Releases add and drop attributes, and a file does not say which it has. So each form of the op is tried, with
some optional attributes left out if need be, until every value is of the kind that its name asks for.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...ir.attributes import DenseArrayAttr
from ...ir.definitions import SEGMENTS, Constraint, OpDefinition
from ...ir.interned import Attribute
from ...ir.types import I32
from .entries import Fields
from .sections import Since

Attrs = dict[str, Attribute]
Slot = tuple[str, Constraint]

_MAX_NUMBERS = 24
_MAX_UNKNOWN = 2
"""How many optional attributes of a later release, each without a value, an op may have."""
_LAST_WITH_SEGMENTS_LAST = 17

_SEGMENTS_SLOT = SEGMENTS, Constraint("an array<i32>", lambda attr: isinstance(attr, DenseArrayAttr))


class _Pairing(NamedTuple):
    slots: list[Slot]
    numbers: list[int]
    is_exact: bool
    """Whether it leaves out no name and no number."""


def unpack(fields: Fields, forms: Sequence[OpDefinition], operand_count: int) -> Attrs | None:
    """Failing a valid reading, the likeliest, so that the verifier can say what is wrong with it."""
    numbers: list[int] = []
    while fields.remaining and len(numbers) < _MAX_NUMBERS:
        numbers.append(fields.number())
    likeliest = None
    layouts = sorted(
        _layouts(fields, forms, numbers, operand_count), key=lambda layout: not layout[0].is_exact
    )
    for (slots, indices, _), segments in layouts:
        attrs = _attributes(fields, slots, indices)
        if attrs is not None and all(name not in attrs or kind.test(attrs[name]) for name, kind in slots):
            return attrs | segments
        if likeliest is None and attrs is not None:
            likeliest = attrs | segments
    return likeliest


def _layouts(
    fields: Fields, forms: Sequence[OpDefinition], numbers: list[int], operand_count: int
) -> Iterator[tuple[_Pairing, Attrs]]:
    """Each way to pair names with numbers, and the sizes of the operands' groups if those follow them."""
    sections = fields.entries.sections
    for form in forms:
        slots = sorted(form.attributes.items())
        if form.has_segments and sections.version >= Since.PACKED_SEGMENTS:
            for count in sorted(range(len(numbers)), key=lambda count: abs(count - len(slots))):
                sizes = _segment_sizes(numbers[count:], len(form.operands))
                if sizes and sum(sizes) == operand_count:
                    segments: Attrs = {SEGMENTS: DenseArrayAttr(sizes, I32)}
                    yield from ((pairing, segments) for pairing in _pairings(slots, numbers[:count]))
            continue
        if form.has_segments:
            slots.append(_SEGMENTS_SLOT)
            if sections.release != _LAST_WITH_SEGMENTS_LAST:
                slots.sort(key=lambda slot: slot[0])
        yield from ((pairing, {}) for pairing in _pairings(slots, numbers))


def _pairings(slots: list[Slot], numbers: list[int]) -> Iterator[_Pairing]:
    """What is likeliest to be lacking is the newest name, and to be unknown, the last number."""
    surplus = len(numbers) - len(slots)
    if surplus <= 0:
        optional = sorted((slot for slot in slots if slot[1].is_optional), key=lambda slot: -slot[1].since)
        for lacking in combinations(optional, -surplus):
            yield _Pairing([slot for slot in slots if slot not in lacking], numbers, not lacking)
    elif surplus <= _MAX_UNKNOWN:
        empty = [at for at, number in enumerate(numbers) if not number]
        for unknown in combinations(reversed(empty), surplus):
            yield _Pairing(slots, [number for at, number in enumerate(numbers) if at not in unknown], False)


def _attributes(fields: Fields, slots: Sequence[Slot], numbers: Sequence[int]) -> Attrs | None:
    """An optional attribute is 0 if it is absent, and else has a flag below its index."""
    attrs = {}
    for (name, kind), number in zip(slots, numbers):
        index, is_present = divmod(number, 2) if kind.is_optional else (number, 1)
        if index >= len(fields.entries.attributes) or (index and not is_present):
            return None
        if is_present:
            attrs[name] = fields.attribute(index)
    return attrs


def read_segment_sizes(fields: Fields, groups: int) -> DenseArrayAttr:
    """For an op whose layout is certain."""
    count, is_sparse = divmod(head := fields.number(), 2)
    numbers = [head, *(fields.number() for _ in fields.times(count and count + is_sparse))]
    if (sizes := _segment_sizes(numbers, groups)) is None or max(sizes) >= 2**31:
        raise fields.damaged(f"expected the sizes of {groups} groups")
    return DenseArrayAttr(sizes, I32)


def _segment_sizes(numbers: list[int], groups: int) -> list[int] | None:
    """They are listed up to the last that is not 0, or else each that is not comes with its position."""
    (count, is_sparse), rest = divmod(numbers[0], 2), numbers[1:]
    sizes = dict(enumerate(rest))
    if is_sparse and count and rest and rest[0] <= 8:
        sizes = {number % 2 ** rest[0]: number >> rest[0] for number in rest[1:]}
        rest = rest[1:]
    fits = len(rest) == count and all(position < groups for position in sizes)
    return [sizes.get(position, 0) for position in range(groups)] if fits else None
