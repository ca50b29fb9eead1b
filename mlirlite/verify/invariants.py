"""Checks one op against its definition."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ..errors import clipped
from ..ir.attributes import ArrayAttr, DenseArrayAttr
from ..ir.definitions import SEGMENTS, Constraint, split_by_name
from ..ir.ops import Op, Value
from ..ir.types import I32
from .checks import Invalid


def check_invariants(op: Op) -> None:
    definition = op.definition
    if (op.regions or definition.regions) and definition.regions not in (None, len(op.regions)):
        raise Invalid(f"requires {definition.regions} regions, found {len(op.regions)}")
    if definition.successors not in (None, len(op.successors)):
        raise Invalid(f"requires {definition.successors or 'no'} successors, found {len(op.successors)}")
    attrs = op.attrs.entries
    for name, constraint in definition.attributes.items():
        attr = attrs.get(name)
        if attr is None:
            if not constraint.is_optional:
                raise Invalid(f"requires attribute '{name}'")
        elif attr is not constraint.last_accepted:
            if not constraint.test(attr):
                raise Invalid(f"attribute '{name}' must be {constraint.description}, but got {clipped(attr)}")
            if type(attr) is ArrayAttr:  # Slow to test, and unlike a weight cheap to keep.
                constraint.last_accepted = attr
    if op.operands or definition.operands:
        _check_values(
            "operand", definition.operands, op.operands, _segments(op) if definition.has_segments else None
        )
    if op.results or definition.results:
        _check_values("result", definition.results, op.results, None)
    for names in definition.same_type:
        _check_same_type(op, names)
    for check in definition.verify:
        check(op)


def _check_same_type(op: Op, names: Sequence[str]) -> None:
    groups = op.definition.operand_groups(op) | split_by_name(op.definition.results, op.results)
    found = [(name, getattr(item, "type", None)) for name in names for item in groups.get(name, ())]
    found += [(name, getattr(op.attrs[name], "type", None)) for name in names if name in op.attrs]
    for name, type in found[1:]:
        if type is not found[0][1]:
            types = f"{clipped(found[0][1])} and {clipped(type)}"
            raise Invalid(f"requires one type for '{found[0][0]}' and '{name}', found {types}")


def _segments(op: Op) -> tuple[int, ...]:
    attr, groups = op.attrs.get(SEGMENTS), len(op.definition.operands)
    sizes = attr.values if isinstance(attr, DenseArrayAttr) and attr.element is I32 else ()
    if len(sizes) != groups or min(sizes) < 0:
        raise Invalid(f"requires attribute '{SEGMENTS}', an array<i32> of {groups} counts")
    if sum(sizes) != len(op.operands):
        raise Invalid(f"has {len(op.operands)} operands, but '{SEGMENTS}' counts {sum(sizes)}")
    return sizes


def _check_values(
    kind: str, declared: Mapping[str, Constraint], values: tuple[Value, ...], sizes: tuple[int, ...] | None
) -> None:
    is_plain = sizes is None and len(values) == len(declared)
    constraints = (
        declared.values() if is_plain else _constraints(kind, (*declared.items(),), len(values), sizes)
    )
    for number, constraint in enumerate(constraints):
        type = values[number].type
        if type is not constraint.last_accepted and not constraint.accepts(type):
            raise Invalid(f"{kind} #{number} must be {constraint.description}, but got '{clipped(type)}'")


@lru_cache(maxsize=256)
def _constraints(
    kind: str, declared: tuple[tuple[str, Constraint], ...], count: int, sizes: tuple[int, ...] | None
) -> Iterable[Constraint]:
    """The constraint on each value, once their number is found to be right."""
    required = sum(name[-1] not in "*?" for name, _ in declared)
    if count < required or (required == len(declared) and count > required):
        at_least = "" if required == len(declared) else "at least "
        raise Invalid(f"expected {at_least}{required} {kind}s, but found {count}")
    constraints = []
    for (name, constraint), group in zip(
        declared, split_by_name(dict(declared), (*range(count),), sizes).values()
    ):
        if len(group) != 1 and name[-1] != "*" and (group or name[-1] != "?"):
            raise Invalid(f"expected one {kind} for '{name.rstrip('?')}', but found {len(group)}")
        constraints += [constraint] * len(group)
    return constraints
