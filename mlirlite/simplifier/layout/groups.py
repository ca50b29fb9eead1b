"""Finds the groups of connected ops that can change their layout together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...ir.definitions import OpDefinition
from ...ir.ops import Op, Value
from ...ir.types import ShapedType
from ..interfaces import LAYOUT_AGNOSTIC, LAYOUT_OPS, LayoutAgnostic, permute_axis
from .chains import is_movable, rearrangement_of


class Member(NamedTuple):
    agnostic: LayoutAgnostic
    positions: Sequence[int]
    """Of the operands whose layout changes."""


Group = dict[Op, Member]
Kind = Callable[[Op], LayoutAgnostic | None]
"""Tells which ops may be in a group, and how they change."""

_MOST_REGROWN = 12
"""A larger group joins no later one in the same sweep: on a long chain that would take quadratic time."""

_BY_TRAITS = LayoutAgnostic(
    permute_axis, lambda op: [at for at, x in enumerate(op.operands) if op.definition.is_data(op, x)]
)


def in_any_layout(op: Op, more: Mapping[OpDefinition, LayoutAgnostic] = {}) -> LayoutAgnostic | None:
    definition = op.definition
    if agnostic := more.get(definition.family) or LAYOUT_AGNOSTIC.get(definition.family):
        return agnostic
    mixes_ranks = definition.broadcasts == "ranks"  # As older forms of TOSA may.
    return _BY_TRAITS if (definition.elementwise or definition.axis) and not mixes_ranks else None


def in_any_shape(op: Op) -> LayoutAgnostic | None:
    return _BY_TRAITS if op.definition.elementwise and in_any_layout(op) is _BY_TRAITS else None


def in_any_shape_with_its_axis(op: Op) -> LayoutAgnostic | None:
    is_suited = op.definition.elementwise or len(op.operands) == 1
    return _BY_TRAITS if is_suited and in_any_layout(op) is _BY_TRAITS else None


def next_to_layout_ops(ops: Iterable[Op]) -> list[Op]:
    """Only the group of such an op has anything to gain. Constants and vectors suit any layout."""
    found: list[Op] = []
    for op in ops:
        if op.definition.family in LAYOUT_OPS and rearrangement_of(op):
            source = op.operands[0]
            if source.constant is None and len(source.shape) > 1:
                found += filter(None, (source.op, *op.result.users))
    return found


def groups_around(seeds: Iterable[Op], kind: Kind, share_inputs: bool = False) -> Iterator[Group]:
    """Each is found only once the last has been dealt with.

    With `share_inputs`, ops are also joined by a value from outside that they both take.
    """
    seen: set[Op] = set()
    closed: set[Op] = set()
    for seed in seeds:
        if seed not in seen and seed.block and (member := _member(seed, kind)):
            group = _grown(seed, member, lambda op: None if op in closed else kind(op), share_inputs)
            seen.update(group)
            closed.update(group if len(group) > _MOST_REGROWN else ())
            yield group


def _grown(seed: Op, first: Member, kind: Kind, share_inputs: bool) -> Group:
    group, pending, searched, rank = {seed: first}, [seed], set[Value](), _rank(seed, first)

    def join(op: Op | None, taken: Value | None = None) -> bool:
        member = _member(op, kind) if op and op not in group else None
        if op and member and _rank(op, member) == rank and (not taken or taken in _data(op, member)):
            group[op] = member
            pending.append(op)
        return op in group

    while pending:
        op = pending.pop()
        for value in (*op.results, *_data(op, group[op])):
            if value not in searched and value.constant is None and len(value.shape) == rank:
                searched.add(value)
                if join(value.op) or share_inputs:
                    for user in value.users:
                        join(user, value)
    return group


def _member(op: Op, kind: Kind) -> Member | None:
    agnostic = kind(op)
    if not agnostic or not op.results or not all(map(is_movable, op.results)):
        return None
    for operand in op.operands:
        if isinstance(operand.type, ShapedType) and operand.type.shape is None:
            return None
    positions = agnostic.data(op)
    # At rank 1, data looks like a parameter.
    is_suited = all(is_movable(op.operands[at]) and len(op.operands[at].shape) > 1 for at in positions)
    return Member(agnostic, positions) if positions and is_suited else None


def _data(op: Op, member: Member) -> list[Value]:
    return [op.operands[at] for at in member.positions]


def _rank(op: Op, member: Member) -> int:
    return len(op.operands[member.positions[0]].shape)
