"""Reductions along an axis of one element."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.types import FloatType
from ....rewrite.rules import CANONICALIZE, Folded
from .. import DIALECT
from ..ops.layout import ARGMAX, REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM
from .constants import filled_with

rules = CANONICALIZE.of(DIALECT, "reductions")


def has_unit_axis(op: Op) -> bool:
    """Whether the input has just one element along the op's `axis`."""
    shape = op.operands[0].shaped.shape
    return shape is not None and (not shape or shape[op.attrs.integer("axis")] == 1)


def _is_float_sum(op: Op) -> bool:
    return op.definition is REDUCE_SUM and isinstance(op.result.element, FloatType)


@rules.fold(REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM)
def reduce_unit_axis(op: Op) -> Folded:
    """reduce(x, axis) -> x, if the axis has size 1, unless it sums floats"""
    return op.operands[0] if has_unit_axis(op) and not _is_float_sum(op) else None


@rules.fold(REDUCE_SUM, as_mlir_opt=True)
def sum_floats_unit_axis(op: Op) -> Folded:
    """reduce_sum(x, axis) -> x, if the axis has size 1, though the sum of a lone -0.0 is 0.0"""
    return op.operands[0] if has_unit_axis(op) and _is_float_sum(op) else None


@rules.fold(ARGMAX)
def argmax_unit_axis(op: Op) -> Folded:
    """argmax(x, axis) -> 0, if the axis has size 1"""
    return filled_with(op, 0) if has_unit_axis(op) and op.operands[0].shaped.is_static else None
