"""Keeps inexact rewrites away from the ops that make much of a last bit.

A rounding or a comparison jumps by 1. A logarithm, a root or a mask needs an exact zero to stay one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from ...ir.ops import Op, Value
from ...ir.program import Program
from ...ir.symbols import has_body, symbol_name
from ...ir.types import I1, FloatType
from ...rewrite.listener import Listener
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Rule
from ..interfaces import (
    BROADCASTS,
    CONCATS,
    CONTRACTIONS,
    LAYOUT_OPS,
    RESAMPLINGS,
    ROUNDINGS,
    SINGULARITIES,
    SLICES,
    ZERO_PRESERVING,
    Table,
    described,
)
from .steps import ScaleOrShift, holds_integers, scale_or_shift, splat_number

MASKING = 2.0**9
"""A shift this large, or a scale of a difference, is a mask or a trick of rounding, and no part of a norm."""
_NEAR = 32


class Guard(Listener):
    def __init__(self, root: Op) -> None:
        self._root = root
        self.guarded = _upstream_of(_rounds, root)
        """Nothing inexact is done to these."""

    @staticmethod
    def of(rewriter: Rewriter) -> Guard:
        return next(listener for listener in rewriter.listeners if isinstance(listener, Guard))

    @cached_property
    def _compared(self) -> set[Op]:
        return _upstream_of(_compares, self._root)

    def allows_merging(self, scale: ScaleOrShift, program: Program) -> bool:
        """With another scale. It may still go into weights, as before an activation that compares with 0."""
        return scale.op not in self._compared and not needs_exact_zeros(scale.op.result, program, False)

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        return not (rule.inexact and op in self.guarded) and attempt()


def needs_exact_zeros(value: Value, program: Program, is_shifted: bool) -> bool:
    """Whether it reaches a singularity, a mask or a rounding shift, through shifts and ops that keep a zero.

    Unless it `is_shifted` already, it must pass a shift: a scale alone leaves each zero where it is.
    """
    pending = [(value, is_shifted)]
    for x, has_moved in islice(pending, _NEAR):
        for op in islice(x.users, _NEAR):
            if step := scale_or_shift(op, program):
                if (has_moved or step.is_shift) and _magnitude(step, program) >= MASKING:
                    return True
                pending.append((op.result, has_moved or step.is_shift))
            elif has_moved and any(described(user, SINGULARITIES) is own for user, own in _uses(op, x)):
                return True
            elif op.results and _preserves_zero(op, x):
                pending.append((op.results[0], has_moved))
    return False


def _magnitude(step: ScaleOrShift, program: Program) -> float:
    """The one number that it adds, or the least but 0 that it multiplies by: a norm may have a few large."""
    if not step.constant or step.is_shift:
        return abs((step.constant and splat_number(step.constant.value)) or 0)
    from ..constants.arrays import numbers_of

    numbers = numbers_of(step.constant.value, program)
    if numbers is None or not (sizes := abs(numbers[numbers != 0])).size:
        return 0
    return 1 / float(sizes.max()) if step.kind == "div" else float(sizes.min())


def base_of_power(op: Op) -> Value | None:
    """For `SINGULARITIES`. A whole, positive power is only a product."""
    exponent = splat_number(op.operands[1])
    return None if exponent and exponent > 0 and exponent % 1 == 0 else op.operands[0]


def _preserves_zero(op: Op, value: Value) -> bool:
    tables: list[Table[Any]] = [CONTRACTIONS, SLICES, BROADCASTS, CONCATS, RESAMPLINGS]
    if op.definition.family in LAYOUT_OPS or any(described(op, table) is not None for table in tables):
        return True
    return any(user.definition.family in ZERO_PRESERVING for user, _ in _uses(op, value))


def _uses(op: Op, value: Value) -> list[tuple[Op, Value]]:
    """An op with a body takes the elements of its operands as the body's arguments."""
    elements = [element for operand, element in zip(op.operands, op.region_arguments()) if operand is value]
    return [(op, value), *((user, element) for element in elements for user in element.users)]


def _upstream_of(is_sensitive: Callable[[Op], bool], root: Op) -> set[Op]:
    """The ops from which such a one is reached, as far back as the last convolution or matmul."""
    ops = root.walk()
    pending = [op for op in ops if op.operands and isinstance(op.operands[0].element, FloatType)]
    if pending := list(filter(is_sensitive, pending)):
        pending += _ways_out(ops)
    found = set(pending)
    while pending:
        for source in _feeding(pending.pop()):
            if source not in found:
                found.add(source)
                pending.append(source)
    return found


def _rounds(op: Op) -> bool:
    may_cast = op.definition.elementwise or not op.definition.dialect
    return op.definition.family in ROUNDINGS or (may_cast and any(map(_is_coarse, op.results)))


def _compares(op: Op) -> bool:
    return op.definition.elementwise and any(result.element is I1 for result in op.results)


def _is_coarse(value: Value) -> bool:
    return holds_integers(value) or (isinstance(value.element, FloatType) and value.element.width <= 8)


def _ways_out(ops: Sequence[Op]) -> Iterator[Op]:
    """Any op may be on the other side of a call, or read what another has stored."""
    yield from (op for op in ops if op.definition.callee or (op.operands and op.may_write))
    called = {op.attrs.symbol(op.definition.callee) for op in ops if op.definition.callee}
    for op in ops:
        if has_body(op) and symbol_name(op) in called:
            yield from _terminators(op)


def _feeding(op: Op) -> Iterator[Op]:
    """A region's arguments may come from its op's operands, or from its terminators."""
    if (contraction := described(op, CONTRACTIONS)) and len(contraction.factors) > 1:
        return
    yield from _terminators(op)
    for value in op.operands:
        if value.op:
            yield value.op
        elif (block := value.block) and block.branches:
            yield from block.branches
        elif block and block.parent and not has_body(block.parent):
            yield block.parent


def _terminators(op: Op) -> Iterator[Op]:
    return (block.last for region in op.regions for block in region.blocks if block.last)
