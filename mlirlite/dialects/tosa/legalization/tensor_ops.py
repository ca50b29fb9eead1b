"""The ops of the tensor dialect that exporters leave among TOSA's, where their shapes are static."""

from __future__ import annotations

from math import prod

from ....ir.attributes import FloatAttr, IntegerAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.types import FloatType, IntegerType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten
from ... import FIRST_WITH_TOSA_1
from ...tensor.indices import known_list, static_half
from ...tensor.ops import basic, indexing
from ...tensor.ops import layout as tensor_layout
from ..building import create_concat, create_constant, create_reshape, create_shape, create_slice
from ..constraints import TENSOR
from ..ops.layout import PAD
from . import ADOPT


def _fits(*values: Value) -> bool:
    """Whether TOSA can hold them."""
    return all(
        TENSOR.test(value.type)
        and value.shaped.is_static
        and isinstance(value.element, IntegerType | FloatType)
        for value in values
    )


def _numbers(op: Op, name: str) -> list[int] | None:
    """An index list, if it is constant and not negative."""
    numbers = static_half(known_list(op, name, minimum=0))
    return None if min(numbers, default=0) < 0 else list(numbers)


def _window(op: Op) -> tuple[list[int], list[int], list[int]] | None:
    """The offsets, sizes and strides of a slice."""
    offsets, sizes, strides = (_numbers(op, name) for name in ("offsets", "sizes", "strides"))
    return (offsets, sizes, strides) if offsets and sizes and strides and all(strides) else None


def _thinned(rewriter: Rewriter, x: Value, axis: int, stride: int) -> Value:
    """The elements that a stride reaches along an axis, which ends in one. Each is the start of a row."""
    shape = list(x.shape)
    before, after = prod(shape[:axis]), prod(shape[axis + 1 :])
    flat = create_reshape(rewriter, x, [before, shape[axis] * after])
    zero = create_constant(rewriter, DenseAttr(TensorType([1], x.element), [0]))
    padded = rewriter.create(PAD, [flat, create_shape(rewriter, [0, 0, 0, (stride - 1) * after]), zero])
    shape[axis] = count = shape[axis] // stride + 1
    rows = create_reshape(rewriter, padded.result, [before, count, stride * after])
    return create_reshape(rewriter, create_slice(rewriter, rows, [0, 0, 0], [before, count, after]), shape)


@ADOPT.pattern(basic.EMPTY, since=FIRST_WITH_TOSA_1)
def adopt_empty(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.empty -> zeros"""
    return create_constant(rewriter, DenseAttr(op.result.shaped, [0])) if _fits(op.result) else None


@ADOPT.pattern(
    tensor_layout.COLLAPSE_SHAPE, tensor_layout.EXPAND_SHAPE, tensor_layout.RESHAPE, since=FIRST_WITH_TOSA_1
)
def adopt_reshape(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.collapse_shape, expand_shape or reshape -> tosa.reshape"""
    source = op.operands[0]
    return create_reshape(rewriter, source, op.result.shape) if _fits(source, op.result) else None


@ADOPT.pattern(tensor_layout.CONCAT, since=FIRST_WITH_TOSA_1)
def adopt_concat(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.concat -> tosa.concat"""
    fits = _fits(*op.operands, op.result)
    return create_concat(rewriter, op.operands, op.attrs.integer("dim")) if fits else None


@ADOPT.pattern(indexing.EXTRACT_SLICE, since=FIRST_WITH_TOSA_1)
def adopt_extract_slice(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.extract_slice -> reshape(tosa.slice), and for each stride a slice of rows of that length"""
    if not _fits(op.operands[0], op.result) or not (window := _window(op)):
        return None
    offsets, sizes, strides = window
    spans = [(size - 1) * stride + 1 for size, stride in zip(sizes, strides)]
    x = create_slice(rewriter, op.operands[0], offsets, spans)
    for axis, stride in enumerate(strides):
        x = _thinned(rewriter, x, axis, stride) if spans[axis] > sizes[axis] else x
    return create_reshape(rewriter, x, op.result.shape)


@ADOPT.pattern(indexing.INSERT_SLICE, since=FIRST_WITH_TOSA_1)
def adopt_insert_slice(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.insert_slice(x, y) -> x between slices of y, along each axis in turn, if its strides are 1"""
    source, dest = op.operands[:2]
    if not _fits(source, dest) or not (window := _window(op)) or max(window[2]) > 1:
        return None
    offsets, sizes, _ = window

    def beside(axis: int, start: int, size: int) -> list[Value]:
        place = [*offsets[:axis], start, *offsets[axis + 1 :]], [*sizes[:axis], size, *sizes[axis + 1 :]]
        return [create_slice(rewriter, dest, *place)] if size else []

    grown = create_reshape(rewriter, source, sizes)
    for axis, whole in enumerate(dest.shape):
        start, end = offsets[axis], offsets[axis] + sizes[axis]
        parts = [*beside(axis, 0, start), grown, *beside(axis, end, whole - end)]
        grown, offsets[axis], sizes[axis] = create_concat(rewriter, parts, axis), 0, whole
    return grown


@ADOPT.pattern(tensor_layout.PAD, since=FIRST_WITH_TOSA_1)
def adopt_pad(op: Op, rewriter: Rewriter) -> Rewritten:
    """tensor.pad with a constant -> tosa.pad"""
    source, low, high = op.operands[0], _numbers(op, "low"), _numbers(op, "high")
    filler = op.body.terminator.operands[0].constant
    if not (_fits(source, op.result) and low and high and isinstance(filler, IntegerAttr | FloatAttr)):
        return None
    bits = filler.value if isinstance(filler, IntegerAttr) else filler.bits
    scalar = create_constant(rewriter, DenseAttr(TensorType([1], source.element), [bits]))
    amounts = create_shape(rewriter, [amount for pair in zip(low, high) for amount in pair])
    return rewriter.create(PAD, [source, amounts, scalar], op.result.type)
