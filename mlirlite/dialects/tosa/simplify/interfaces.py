"""What the engine needs to know of TOSA's ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.shapes import Permutation, permuted
from ....ir.types import FloatType, shape_of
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
    PARTLY_AGNOSTIC,
    RESAMPLINGS,
    ROUNDINGS,
    SINGULARITIES,
    SLICES,
    TRANSPOSABLE_PRODUCTS,
    ZERO_PRESERVING,
    Arithmetic,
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
    permute_axis,
)
from .. import DIALECT
from ..building import create_product, create_reshape, create_shape, create_tile, create_transpose
from ..canonicalize.constants import is_zero, sizes_of
from ..ops.elementwise import (
    ABS,
    ADD,
    CAST,
    CEIL,
    CLAMP,
    FLOOR,
    LOG,
    MAXIMUM,
    MINIMUM,
    MUL,
    NEGATE,
    POW,
    RECIPROCAL,
    RSQRT,
    SELECT,
    SUB,
)
from ..ops.layout import ARGMAX, CONCAT, PAD, REDUCE_SUM, RESHAPE, SLICE, TILE, TRANSPOSE
from ..ops.matrices import MATMUL
from ..ops.scaling import RESCALE
from ..ops.windows import AVG_POOL2D, CONV2D, CONV3D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D
from ..types import ShapeType

# Layout.

LAYOUT_BUILDER = LayoutBuilder(create_transpose, create_reshape, reshapes_dynamic=True)

LAYOUT_OPS[TRANSPOSE] = LayoutOp(LAYOUT_BUILDER, lambda op: op.attrs.integers("perms"))
LAYOUT_OPS[RESHAPE] = LayoutOp(LAYOUT_BUILDER)


def _if_lists_are_known(op: Op) -> Sequence[int]:
    lists = [operand for operand in op.operands if isinstance(operand.type, ShapeType)]
    return [0] if all(isinstance(operand.constant, DenseAttr) for operand in lists) else []


def _permute_lists(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    """A list has the same number of entries for each axis: one, or for a pad two."""
    operands = list(op.operands)
    for position, operand in enumerate(operands):
        if isinstance(operand.type, ShapeType):
            assert isinstance(operand.constant, DenseAttr)
            numbers, each = operand.constant.values, operand.type.rank // len(permutation)
            by_axis = [numbers[at : at + each] for at in range(0, len(numbers), each)]
            operands[position] = create_shape(
                rewriter, [n for entry in permuted(by_axis, permutation) for n in entry]
            )
    rewriter.update(op, Update(operands))


LAYOUT_AGNOSTIC.update(dict.fromkeys([PAD, SLICE, TILE], LayoutAgnostic(_permute_lists, _if_lists_are_known)))
LAYOUT_AGNOSTIC[ARGMAX] = LayoutAgnostic(permute_axis)  # Its traits would take its operand for a parameter.
LAYOUT_AGNOSTIC[RESCALE] = LayoutAgnostic(
    permute_axis, lambda op: [] if op.attrs.integer("per_channel") else [0]
)
PARTLY_AGNOSTIC[RESCALE] = LayoutAgnostic(
    permute_axis, allows=lambda permutation: permutation[-1] == len(permutation) - 1
)


def _swap_factors(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    rewriter.update(op, Update(permuted(op.operands, (1, 0, 3, 2))))


TRANSPOSABLE_PRODUCTS[MATMUL] = LayoutAgnostic(
    _swap_factors,
    lambda op: [0, 1] if isinstance(op.result.element, FloatType) else [],
    lambda permutation: permutation == (0, 2, 1),
)


# Other ops that only move elements.


def _box(op: Op) -> Slice | None:
    starts = sizes_of(op.operands[1])
    return Slice(starts) if starts and min(starts) >= 0 else None


def _repeated_axes(op: Op) -> list[int] | None:
    multiples = sizes_of(op.operands[1])
    return [axis for axis, times in enumerate(multiples) if times != 1] if multiples else None


def _tile_as_broadcast(op: Op) -> Broadcast | None:
    axes, shape = _repeated_axes(op), shape_of(op.operands[0].type)
    is_broadcast = axes is not None and shape and all(shape[axis] == 1 for axis in axes)
    return Broadcast.aligned(op.operands[0]) if is_broadcast else None


def _has_no_zero_points(op: Op) -> bool:
    return all(map(is_zero, op.operands[-2:]))


SLICES[SLICE] = _box
BROADCASTS[TILE] = _tile_as_broadcast
RESAMPLINGS[TILE] = _repeated_axes
RESAMPLINGS[AVG_POOL2D] = lambda op: [1, 2] if _has_no_zero_points(op) else None
CONCATS[CONCAT] = lambda op: op.attrs.integer("axis")


# Arithmetic.


def _without_offsets(kind: ArithmeticKind, first: int) -> Callable[[Op], Arithmetic | None]:
    """The operands from `first` on are zero points, or a shift."""
    describe = elementwise(kind)
    return lambda op: describe(op) if all(map(is_zero, op.operands[first:])) else None


def _arithmetic(rewriter: Rewriter, kind: ArithmeticKind, x: Value, constant: Broadcast, old: Op) -> Value:
    if kind == "mul":
        return create_product(rewriter, x, constant.value)
    return rewriter.create(ADD, [x, constant.value], x.type).result


def _broadcast(rewriter: Rewriter, constant: Broadcast, old: Value) -> Value:
    return create_tile(rewriter, constant.value, old.shape)


define_arithmetic(
    DIALECT,
    ArithmeticBuilder(_arithmetic, _broadcast, keeps_rank=True),
    {
        ADD: elementwise("add"),
        SUB: elementwise("sub"),
        MUL: _without_offsets("mul", 2),
        NEGATE: _without_offsets("neg", 1),
    },
)
ROUNDINGS |= {FLOOR, CEIL}
SINGULARITIES |= dict.fromkeys([LOG, RECIPROCAL, RSQRT], lambda op: op.operands[0])
SINGULARITIES[POW] = base_of_power
ZERO_PRESERVING |= {ABS, MAXIMUM, MINIMUM, CLAMP, SELECT, CAST, PAD}


def _axes(text: str) -> Axes:
    return [labels.strip("_") for labels in text.split()]


def _convolution(input: str, weights: str, result: str) -> Callable[[Op], Contraction | None]:
    factors, axes = [Operand(0, _axes(input)), Operand(1, _axes(weights))], _axes(result)

    def describe(op: Op) -> Contraction | None:
        pads = "pad" not in op.attrs or any(op.attrs.integers("pad"))
        return Contraction(factors, axes, Operand(2, axes[-1:]), pads) if _has_no_zero_points(op) else None

    return describe


def _matmul(op: Op) -> Contraction | None:
    if not _has_no_zero_points(op) or any(len(shape_of(x.type) or ()) != 3 for x in op.operands[:2]):
        return None
    return Contraction([Operand(0, "bmk"), Operand(1, "bkn")], "bmn")


def _sum(op: Op) -> Contraction:
    axes = [(axis,) for axis in range(len(shape_of(op.operands[0].type) or ()))]
    return Contraction(
        [Operand(0, axes)], [() if own == (op.attrs.integer("axis"),) else own for own in axes]
    )


CONTRACTIONS |= {
    CONV2D: _convolution("n _ _ c", "f h w c", "n _ _ f"),
    CONV3D: _convolution("n _ _ _ c", "f d h w c", "n _ _ _ f"),
    DEPTHWISE_CONV2D: _convolution("n _ _ c", "h w c m", "n _ _ cm"),
    TRANSPOSE_CONV2D: _convolution("n _ _ c", "f h w c", "n _ _ f"),
    MATMUL: _matmul,
    REDUCE_SUM: _sum,
}
