"""Comparisons and `select`."""

from __future__ import annotations

from ....ir import float_math
from ....ir.ops import Op
from ....ir.types import FloatType, IntegerType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Folded, Rewritten, Update
from .. import DIALECT
from ..ops.elementwise import EQUAL, GREATER, GREATER_EQUAL, LOGICAL_NOT, SELECT
from .constants import filled_with, splat_of

rules = CANONICALIZE.of(DIALECT, "logic")

_HOLDS_FOR_SIGNS = {EQUAL: (0,), GREATER: (1,), GREATER_EQUAL: (0, 1)}
"""The signs of `a - b` for which each comparison is true."""


@rules.fold(EQUAL)
def equal_to_itself(op: Op) -> Folded:
    """equal(x, x) -> true, if x holds integers"""
    left, right = op.operands
    return filled_with(op, 1) if left is right and isinstance(left.element, IntegerType) else None


@rules.fold(*_HOLDS_FOR_SIGNS)
def compare_splats(op: Op) -> Folded:
    """compare(splat a, splat b) -> splat true or false"""
    left, right = op.operands
    if (b := splat_of(right)) is None or (a := splat_of(left)) is None:
        return None
    element = left.element
    sign = float_math.compare(element.format, a, b) if isinstance(element, FloatType) else (a > b) - (a < b)
    return filled_with(op, int(sign in _HOLDS_FOR_SIGNS[op.definition]))


def _cannot_broadcast(op: Op) -> bool:
    first = op.operands[0].shaped
    return first.is_static and all(operand.shaped.shape == first.shape for operand in op.operands)


@rules.fold(SELECT)
def select_same(op: Op) -> Folded:
    """select(c, x, x) -> x, if nothing is broadcast"""
    _, on_true, on_false = op.operands
    return on_true if on_true is on_false and _cannot_broadcast(op) else None


@rules.fold(SELECT)
def select_known(op: Op) -> Folded:
    """select(true, x, y) -> x; select(false, x, y) -> y, if nothing is broadcast"""
    condition, on_true, on_false = op.operands
    if (known := splat_of(condition)) is None or not _cannot_broadcast(op):
        return None
    return on_true if known else on_false


@rules.pattern(SELECT)
def select_not(op: Op, rewriter: Rewriter) -> Rewritten:
    """select(logical_not(c), x, y) -> select(c, y, x)"""
    condition, on_true, on_false = op.operands
    negation = condition.defined_by(LOGICAL_NOT)
    return negation and Update([negation.operands[0], on_false, on_true])
