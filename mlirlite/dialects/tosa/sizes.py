"""Works out the numbers of `!tosa.shape` values, once the shapes of tensors are known."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...ir.types import DYNAMIC, INDEX, TensorType, shape_of
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...simplifier.interfaces import SIZES
from . import DIALECT
from .building import create_shape
from .ops import shapes
from .ops.common import OPEN, dims, numbers_in, sizes_in
from .ops.layout import RESHAPE, SLICE, TILE

_ARITHMETIC: dict[str, Callable[..., int]] = {
    "tosa.add_shape": operator.add,
    "tosa.sub_shape": operator.sub,
    "tosa.mul_shape": operator.mul,
    "tosa.max_shape": max,
    "tosa.min_shape": min,
    "tosa.mod_shape": lambda a, b: a % b if a >= 0 < b else DYNAMIC,
    "tosa.div_floor_shape": lambda a, b: a // b if a >= 0 < b else DYNAMIC,
    "tosa.div_ceil_shape": lambda a, b: -(-a // b) if a >= 0 < b else DYNAMIC,
    "tosa.exp2_shape": lambda a: 1 << a if 0 <= a < 63 else DYNAMIC,
    "tosa.log2_floor_shape": lambda a: a.bit_length() - 1 if a > 0 else DYNAMIC,
    "tosa.log2_ceil_shape": lambda a: (a - 1).bit_length() if a > 0 else DYNAMIC,
}
"""Each gives a dynamic size where its value is undefined."""


def _constant(sizes: Sequence[int]) -> DenseAttr | None:
    is_known = all(DYNAMIC < size < 2**63 for size in sizes)
    return DenseAttr(TensorType([len(sizes)], INDEX), sizes) if is_known else None


@SIZES.of(DIALECT).fold(shapes.DIM)
def dim_of_static_size(op: Op) -> DenseAttr | None:
    """dim(x, axis) -> const_shape, if x's type has that size"""
    shape = shape_of(op.operands[0].type)
    return _constant([shape[op.attrs.integer("axis")]]) if shape else None


@SIZES.of(DIALECT).fold(*(DIALECT.ops[name] for name in _ARITHMETIC))
def compute_shape(op: Op) -> DenseAttr | None:
    """add_shape(const_shape, const_shape) -> const_shape, and likewise all arithmetic on shapes"""
    columns = zip(*map(sizes_in, op.operands))
    return _constant([DYNAMIC if DYNAMIC in sizes else _ARITHMETIC[op.name](*sizes) for sizes in columns])


@SIZES.of(DIALECT).fold(shapes.CONCAT_SHAPE)
def join_shapes(op: Op) -> DenseAttr | None:
    """concat_shape(const_shape, ...) -> const_shape"""
    return _constant(sizes_in(op.result))


@SIZES.of(DIALECT).fold(shapes.SLICE_SHAPE)
def cut_shape(op: Op) -> DenseAttr | None:
    """slice_shape(shape, start, size) -> const_shape, if those numbers of it are known"""
    start, size = map(numbers_in, op.operands[1:])
    return _constant(sizes_in(op.operands[0])[start[0] :][: size[0]]) if start and size else None


@SIZES.of(DIALECT).pattern(RESHAPE, SLICE, TILE)
def close_open_sizes(op: Op, rewriter: Rewriter) -> Update | None:
    """reshape(x, [-1, n]) -> reshape(x, [m, n]), if the types tell m, and likewise slice and tile"""
    *others, operand = op.operands
    written = numbers_in(operand) or ()
    if OPEN not in written:
        return None
    known = dims(op.result, len(written))
    if op.definition.family is TILE:
        pairs = zip(known, dims(others[0], len(written)))
        known = tuple(
            DYNAMIC if DYNAMIC in (whole, part) or whole % part else whole // part for whole, part in pairs
        )
    sizes = [new if old == OPEN and new != DYNAMIC else old for old, new in zip(written, known)]
    return None if sizes == list(written) else Update([*others, create_shape(rewriter, sizes)])
