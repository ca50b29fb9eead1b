"""Builds the TOSA ops that many rewrites need."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import DenseArrayAttr
from ...ir.dense import DenseAttr
from ...ir.ops import Value
from ...ir.types import DYNAMIC, I8, I32, INDEX, TensorType
from ...rewrite.rewriter import Rewriter
from .ops.elementwise import MUL
from .ops.layout import RESHAPE, TRANSPOSE
from .ops.shapes import CONST, CONST_SHAPE
from .types import ShapeType


def create_shape(rewriter: Rewriter, sizes: Sequence[int]) -> Value:
    values = DenseAttr(TensorType([len(sizes)], INDEX), sizes)
    return rewriter.create(CONST_SHAPE, [], ShapeType(len(sizes)), {"values": values}).result


def create_reshape(rewriter: Rewriter, x: Value, shape: Sequence[int]) -> Value:
    """At most one size may be dynamic."""
    sizes = create_shape(rewriter, [-1 if size == DYNAMIC else size for size in shape])
    return rewriter.create(RESHAPE, [x, sizes], x.shaped.with_shape(shape)).result


def create_transpose(rewriter: Rewriter, x: Value, order: Sequence[int]) -> Value:
    type = x.shaped.with_shape([x.shape[axis] for axis in order])
    return rewriter.create(TRANSPOSE, [x], type, {"perms": DenseArrayAttr(order, I32)}).result


def create_product(rewriter: Rewriter, x: Value, factor: Value) -> Value:
    """Without a shift. The factor is broadcast to `x`."""
    zero = DenseAttr(TensorType([1], I8), [0])
    shift = rewriter.create(CONST, [], zero.type, {"values": zero}).result
    return rewriter.create(MUL, [x, factor, shift], x.type).result
