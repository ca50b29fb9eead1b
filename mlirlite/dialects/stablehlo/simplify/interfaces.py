"""What the engine needs to know of StableHLO's ops."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import cast

from ....ir.attributes import DenseArrayAttr
from ....ir.definitions import OpDefinition
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.shapes import Permutation, inverse, permuted
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ....simplifier.algebra.guard import base_of_power
from ....simplifier.algebra.rules import define_arithmetic, elementwise
from ....simplifier.interfaces import (
    BROADCASTS,
    CONCATS,
    CONTRACTIONS,
    LAYOUT_AGNOSTIC,
    LAYOUT_OPS,
    RESAMPLINGS,
    ROUNDINGS,
    SINGULARITIES,
    SLICES,
    TRANSPOSABLE_PRODUCTS,
    ZERO_PRESERVING,
    ArithmeticBuilder,
    ArithmeticKind,
    Axes,
    Broadcast,
    Contraction,
    LayoutAgnostic,
    LayoutBuilder,
    LayoutOp,
    Operand,
    Slice,
)
from .. import DIALECT
from ..attributes import ConvDimensions
from ..building import create_broadcast, create_broadcast_like, create_reshape, create_transpose, ranges_of
from ..ops import elementwise as ops
from ..ops.layout import (
    BITCAST_CONVERT,
    BROADCAST_IN_DIM,
    CONCATENATE,
    DYNAMIC_BROADCAST_IN_DIM,
    RESHAPE,
    REVERSE,
    TRANSPOSE,
)
from ..ops.products import CONVOLUTION, DOT, DOT_GENERAL, convolution_window, dot_dimensions, free_axes
from ..ops.reductions import REDUCE, REDUCE_WINDOW, applied_by, pooling_window
from ..ops.slicing import PAD, SLICE

# Layout.


def _is_broadcast_constant(value: Value) -> bool:
    broadcast = value.defined_by(BROADCAST_IN_DIM)
    return broadcast is not None and broadcast.operands[0].constant is not None


LAYOUT_BUILDER = LayoutBuilder(create_transpose, create_reshape, absorbs=_is_broadcast_constant)

LAYOUT_OPS[TRANSPOSE] = LayoutOp(LAYOUT_BUILDER, lambda op: op.attrs.integers("permutation"))
LAYOUT_OPS[RESHAPE] = LayoutOp(LAYOUT_BUILDER)


def _permute_lists(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    """Each attribute has a number for each axis, or a row of two."""
    attrs: dict[str, Attribute] = {}
    for name, attr in op.properties.items():
        if isinstance(attr, DenseArrayAttr) and attr.values:
            attrs[name] = DenseArrayAttr(permuted(attr.values, permutation))
        elif isinstance(attr, DenseAttr) and (numbers := attr.values):
            attrs[name] = DenseAttr(
                attr.type, [numbers[2 * at + end] for at in permutation for end in (0, 1)]
            )
    rewriter.update(op, Update(attrs=attrs))


def _permute_axes(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    axes = sorted(map(permutation.index, op.attrs.integers("dimensions")))
    rewriter.update(op, Update(attrs={"dimensions": DenseArrayAttr(axes)}))


def combiner(op: Op) -> OpDefinition | None:
    """The one op that a reduction of one input applies."""
    inner = applied_by(op.regions[0]) if len(op.results) == 1 else None
    return inner.definition if inner else None


def _pooling(*combiners: OpDefinition) -> LayoutAgnostic:
    return LayoutAgnostic(_permute_lists, lambda op: [0] if combiner(op) in combiners else [])


LAYOUT_AGNOSTIC[PAD] = LAYOUT_AGNOSTIC[SLICE] = LayoutAgnostic(_permute_lists)
LAYOUT_AGNOSTIC[REVERSE] = LayoutAgnostic(_permute_axes)
LAYOUT_AGNOSTIC[REDUCE_WINDOW] = _pooling(ops.MAXIMUM, ops.MINIMUM)
TRANSPOSABLE_PRODUCTS[REDUCE_WINDOW] = _pooling(ops.MAXIMUM, ops.MINIMUM, ops.ADD)


# Other ops that only move elements.


def _box(op: Op) -> Slice | None:
    ranges = ranges_of(op)
    return Slice([taken.start for taken in ranges]) if all(taken.step == 1 for taken in ranges) else None


def _as_broadcast(op: Op) -> Broadcast:
    return Broadcast(op.operands[0], op.attrs.integers("broadcast_dimensions"))


SLICES[SLICE] = _box
BROADCASTS[BROADCAST_IN_DIM] = BROADCASTS[DYNAMIC_BROADCAST_IN_DIM] = _as_broadcast
RESAMPLINGS[REVERSE] = lambda op: op.attrs.integers("dimensions")
CONCATS[CONCATENATE] = lambda op: op.attrs.integer("dimension")


# Arithmetic.


def _axes_of(constant: Broadcast) -> Sequence[int]:
    """The engine gives each axis of a new constant a place."""
    return cast(Sequence[int], constant.dimensions)


def _arithmetic(rewriter: Rewriter, kind: ArithmeticKind, x: Value, constant: Broadcast, old: Op) -> Value:
    spread = create_broadcast_like(rewriter, constant.value, _axes_of(constant), (x, *old.operands))
    return rewriter.create(ops.MULTIPLY if kind == "mul" else ops.ADD, [x, spread], x.type).result


def _broadcast(rewriter: Rewriter, constant: Broadcast, old: Value) -> Value:
    return create_broadcast(rewriter, constant.value, _axes_of(constant), old.shape)


ARITHMETIC_BUILDER = ArithmeticBuilder(_arithmetic, _broadcast)

define_arithmetic(
    DIALECT,
    ARITHMETIC_BUILDER,
    {
        ops.ADD: elementwise("add"),
        ops.SUBTRACT: elementwise("sub"),
        ops.MULTIPLY: elementwise("mul"),
        ops.DIVIDE: elementwise("div"),
        ops.NEGATE: elementwise("neg"),
    },
)
ROUNDINGS |= {
    ops.FLOOR,
    ops.CEIL,
    ops.ROUND_NEAREST_AFZ,
    ops.ROUND_NEAREST_EVEN,
    ops.REMAINDER,
    ops.REDUCE_PRECISION,
    BITCAST_CONVERT,
}
SINGULARITIES |= dict.fromkeys(
    [ops.LOG, ops.LOG_PLUS_ONE, ops.SQRT, ops.RSQRT, ops.CBRT, ops.SIGN], lambda op: op.operands[0]
)
SINGULARITIES |= {ops.DIVIDE: lambda op: op.operands[1], ops.POWER: base_of_power}
ZERO_PRESERVING |= {ops.ABS, ops.MAXIMUM, ops.MINIMUM, ops.CLAMP, ops.SELECT, ops.CONVERT, PAD}


def _dot(op: Op) -> Contraction | None:
    """An `algorithm` says just how the factors are rounded, so they must stay as they are."""
    if "algorithm" in op.attrs:
        return None
    lhs_batching, rhs_batching, lhs_summed, rhs_summed = dot_dimensions(op).contents
    lhs, rhs = ([((side, axis),) for axis in range(len(x.shape))] for side, x in enumerate(op.operands))
    for left, right in zip(lhs_batching + lhs_summed, rhs_batching + rhs_summed):
        rhs[right] = lhs[left]
    rows = permuted(lhs, [*lhs_batching, *free_axes(len(lhs), lhs_batching, lhs_summed)])
    columns = permuted(rhs, free_axes(len(rhs), rhs_batching, rhs_summed))
    return Contraction([Operand(0, lhs), Operand(1, rhs)], rows + columns)


def _convolution(op: Op) -> Contraction | None:
    if op.attrs.integer("batch_group_count") != 1 or not op.operands[1].shaped.is_static:
        return None
    layouts, window = op.attrs.of("dimension_numbers", ConvDimensions).layouts, convolution_window(op)
    groups, features = op.attrs.integer("feature_group_count"), op.operands[1].shape[layouts[1][1]]
    slid, taps = [()] * len(window.sizes), [(f"k{axis}",) for axis in range(len(window.sizes))]
    labels: list[Axes] = [["n", "gc", *slid], ["c", "gf", *taps], ["n", "gf", *slid]]
    input, kernel, result = map(permuted, labels, map(inverse, layouts))
    pads = any(window.low + window.high) or any(step > 1 for step in window.base_dilations)
    sizes: dict[Hashable, int] = {"g": groups, "f": features // groups}
    return Contraction([Operand(0, input), Operand(1, kernel)], result, pads=pads, sizes=sizes)


def _sum(op: Op) -> Contraction | None:
    axes = [(axis,) for axis in range(len(op.operands[0].shape))]
    kept = permuted(axes, free_axes(len(axes), op.attrs.integers("dimensions")))
    return Contraction([Operand(0, axes)], kept, Operand(1, ())) if combiner(op) is ops.ADD else None


def _sum_of_windows(op: Op) -> Contraction | None:
    stands_still = [fields == (1, 1, 0, 0, 1, 1) for fields in zip(*pooling_window(op))]
    axes = [(axis,) * is_kept for axis, is_kept in enumerate(stands_still)]
    return Contraction([Operand(0, axes)], axes, Operand(1, ()), True) if combiner(op) is ops.ADD else None


CONTRACTIONS |= {
    DOT: _dot,
    DOT_GENERAL: _dot,
    CONVOLUTION: _convolution,
    REDUCE: _sum,
    REDUCE_WINDOW: _sum_of_windows,
}
