"""Builds the TOSA ops that many rewrites need."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import DenseArrayAttr, IntegerAttr
from ...ir.dense import DenseAttr
from ...ir.interned import Type
from ...ir.ops import Value
from ...ir.shapes import permuted
from ...ir.types import DYNAMIC, I8, I32, INDEX, TensorType
from ...rewrite.rewriter import Rewriter
from .ops.elementwise import CAST, MUL
from .ops.layout import CONCAT, RESHAPE, SLICE, TILE, TRANSPOSE
from .ops.shapes import CONST, CONST_SHAPE
from .types import ShapeType


def create_constant(rewriter: Rewriter, values: DenseAttr) -> Value:
    return rewriter.create(CONST, [], values.type, {"values": values}).result


def create_splat(rewriter: Rewriter, number: float, like: Value) -> Value:
    """A single element, of a type that broadcasts to the ranked tensor `like`."""
    return create_constant(rewriter, DenseAttr.of(TensorType([1] * len(like.shape), like.element), [number]))


def create_cast(rewriter: Rewriter, x: Value, element: Type) -> Value:
    return x if x.element is element else rewriter.create(CAST, [x], x.shaped.with_element(element)).result


def create_shape(rewriter: Rewriter, sizes: Sequence[int]) -> Value:
    values = DenseAttr(TensorType([len(sizes)], INDEX), sizes)
    return rewriter.create(CONST_SHAPE, [], ShapeType(len(sizes)), {"values": values}).result


def create_reshape(rewriter: Rewriter, x: Value, shape: Sequence[int]) -> Value:
    """At most one size may be dynamic."""
    sizes = create_shape(rewriter, [-1 if size == DYNAMIC else size for size in shape])
    return rewriter.create(RESHAPE, [x, sizes], x.shaped.with_shape(shape)).result


def create_transpose(rewriter: Rewriter, x: Value, permutation: Sequence[int]) -> Value:
    type = x.shaped.with_shape(permuted(x.shape, permutation))
    return rewriter.create(TRANSPOSE, [x], type, {"perms": DenseArrayAttr(permutation, I32)}).result


def create_slice(rewriter: Rewriter, x: Value, starts: Sequence[int], sizes: Sequence[int]) -> Value:
    window = [create_shape(rewriter, numbers) for numbers in (starts, sizes)]
    return rewriter.create(SLICE, [x, *window], x.shaped.with_shape(sizes)).result


def create_concat(rewriter: Rewriter, parts: Sequence[Value], axis: int) -> Value:
    return rewriter.create(CONCAT, parts, None, {"axis": IntegerAttr(axis, I32)}).result


def create_tile(rewriter: Rewriter, x: Value, shape: Sequence[int]) -> Value:
    """Repeats a static tensor until it has this shape."""
    multiples = create_shape(rewriter, [whole // size for whole, size in zip(shape, x.shape)])
    return rewriter.create(TILE, [x, multiples], x.shaped.with_shape(shape)).result


def create_product(rewriter: Rewriter, x: Value, factor: Value, type: Type | None = None) -> Value:
    """Without a shift. Unless the result's `type` is given, the factor is broadcast to `x`."""
    shift = create_constant(rewriter, DenseAttr(TensorType([1], I8), [0]))
    return rewriter.create(MUL, [x, factor, shift], type or x.type).result
