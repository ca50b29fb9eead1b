"""`--tosa-optional-decompositions`: for backends that lack some convolutions, or are slow at them."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import TRUE, DenseArrayAttr, IntegerAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, I8, I32, FloatType, IntegerType, TensorType, shape_of
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten, RuleSet
from ....rewrite.selections import apply_with_folds
from .. import DIALECT
from ..building import create_reshape, create_shape, create_transpose
from ..canonicalize.constants import is_zero, splat_of
from ..constraints import storage_of
from ..ops.elementwise import ADD, CAST, MUL, SUB
from ..ops.layout import PAD, REVERSE, SLICE
from ..ops.shapes import CONST
from ..ops.windows import CONV2D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D

RULES = RuleSet("tosa-optional-decompositions").of(DIALECT)


@define_pass(RULES.name, on="func.func", rules=[RULES])
def optional_decompositions(function: Op, rewriter: Rewriter) -> None:
    """Turn transposed convolutions into plain ones, and 1x1 depthwise ones into products."""
    apply_with_folds(function, rewriter, RULES)


@RULES.pattern(DEPTHWISE_CONV2D, inexact=True)
def depthwise_to_mul(op: Op, rewriter: Rewriter) -> Rewritten:
    """depthwise_conv2d(x, w, bias) -> x * w + bias, for a 1x1 kernel and a stride of 1"""
    x, weight, *_ = op.operands
    zero_points, element = _zero_points(op), op.result.element
    if not (zero_points and _has_known_sizes(op) and all(map(_is_plain, (x, weight, op.result)))):
        return None
    if weight.shape[:2] != (1, 1) or _is_strided(op) or not _stays_valid(rewriter, x, weight, op.result):
        return None
    # A last axis of 1 spreads each channel over its several weights.
    factors = [create_reshape(rewriter, x, (*x.shape, 1)), weight]
    for at, factor in enumerate(factors):
        if factor.element is not element:
            factors[at] = rewriter.create(CAST, [factor], factor.shaped.with_element(element)).result
    for at, (factor, zero) in enumerate(zip(factors, zero_points)):
        if zero:
            offset = _filled(rewriter, [1] * len(factor.shape), element, zero)
            factors[at] = rewriter.create(SUB, [factor, offset], factor.type).result
    x, weight = factors
    if any(amounts := op.attrs.integers("pad")):
        x = _pad(rewriter, x, create_shape(rewriter, (0, 0, *amounts, 0, 0, 0, 0)))
    weight = create_reshape(rewriter, weight, (1, *weight.shape))
    type = TensorType((*x.shape[:4], weight.shape[4]), element)
    product = rewriter.create(MUL, [x, weight, _filled(rewriter, [1], I8)], type).result
    return _plus_bias(rewriter, create_reshape(rewriter, product, op.result.shape), op)


@RULES.pattern(TRANSPOSE_CONV2D, inexact=True)
def transpose_conv_to_conv(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose_conv2d(x, w) -> conv2d(x, w mirrored), for a stride of 1"""
    x, weight, *others = op.operands
    if _is_strided(op) or not _has_known_sizes(op) or not _stays_valid(rewriter, weight):
        return None
    _, height, width, _ = weight.shape
    pad = [
        size - 1 + amount
        for size, amount in zip((height, height, width, width), op.attrs.integers("out_pad"))
    ]
    return _convolve(rewriter, [x, _mirrored(rewriter, weight), *others], pad, op.result.type, op)


@RULES.pattern(TRANSPOSE_CONV2D, inexact=True)
def strided_transpose_conv_to_conv(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose_conv2d(x, w) -> conv2d(x, w split by phase), with the phases then interleaved

    Each place within a stride sees its own part of the kernel, so each becomes a set of output channels.
    """
    x, weight, bias, *_ = op.operands
    zero_points = _zero_points(op)
    if not (_is_strided(op) and zero_points and _has_known_sizes(op) and _is_plain(op.result)):
        return None
    if not _stays_valid(rewriter, x, weight, op.result):
        return None
    down, across = op.attrs.integers("stride")
    channels, height, width, depth = weight.shape
    rows, columns = -(-height // down), -(-width // across)
    phases = channels * down * across
    if (height % down or width % across) and _has_local_bound(op, rewriter):
        return None  # The zeros that fill the kernel would carry a NaN to results that it does not reach.

    amounts = create_shape(rewriter, (0, 0, 0, rows * down - height, 0, columns * across - width, 0, 0))
    x_fill, weight_fill = (
        _filled(rewriter, [1], v.element, zero) for v, zero in zip((x, weight), zero_points)
    )
    weight = _pad(rewriter, weight, amounts, weight_fill)
    weight = create_reshape(rewriter, weight, (channels, rows, down, columns, across, depth))
    weight = create_transpose(rewriter, weight, (2, 4, 0, 1, 3, 5))
    weight = _mirrored(rewriter, create_reshape(rewriter, weight, (phases, rows, columns, depth)))

    batch, height, width = x.shape[0], x.shape[1] + rows - 1, x.shape[2] + columns - 1
    x = _pad(
        rewriter,
        x,
        create_shape(rewriter, (0, 0, rows - 1, rows - 1, columns - 1, columns - 1, 0, 0)),
        x_fill,
    )
    no_bias = _filled(rewriter, [phases], bias.element)
    zeros = [_filled(rewriter, [1], storage_of(v.element), zero) for v, zero in zip((x, weight), zero_points)]
    type = TensorType((batch, height, width, phases), op.result.element)
    y = _convolve(rewriter, [x, weight, no_bias, *zeros], (0, 0, 0, 0), type, op)

    y = create_reshape(rewriter, y, (batch, height, width, down, across, channels))
    y = create_transpose(rewriter, y, (0, 1, 3, 2, 4, 5))
    y = create_reshape(rewriter, y, (batch, height * down, width * across, channels))
    return _plus_bias(rewriter, _fitted(rewriter, y, op), op)


def _fitted(rewriter: Rewriter, y: Value, op: Op) -> Value:
    """Cuts and pads the height and the width to those of the op's result."""
    top, _, left, _ = op.attrs.integers("out_pad")
    starts, sizes, amounts = [0], [y.shape[0]], [0, 0]
    for shift, size, wanted in zip((top, left), y.shape[1:], op.result.shape[1:]):
        start, before = max(0, -shift), max(0, shift)
        starts.append(start)
        sizes.append(min(size - start, wanted - before))
        amounts += before, wanted - before - sizes[-1]
    shape = (*sizes, y.shape[3])
    bounds = (*starts, 0), [-1 if size == DYNAMIC else size for size in shape]
    operands = [y, *(create_shape(rewriter, numbers) for numbers in bounds)]
    y = rewriter.create(SLICE, operands, y.shaped.with_shape(shape)).result
    return _pad(rewriter, y, create_shape(rewriter, (*amounts, 0, 0)))


def _is_strided(op: Op) -> bool:
    return op.attrs.integers("stride") != (1, 1)


def _stays_valid(rewriter: Rewriter, *values: Value) -> bool:
    """Whether TOSA lets these be rearranged and added, which takes common types and no size of -1."""
    return rewriter.choice.as_mlir_opt or all(
        value.shaped.is_static and getattr(storage_of(value.element), "width", 0) not in (4, 48)
        for value in values
    )


def _has_local_bound(op: Op, rewriter: Rewriter) -> bool:
    """Without one, any input may affect each result's accuracy. mlir-opt ignores it."""
    return op.attrs.get("local_bound") is TRUE and not rewriter.choice.as_mlir_opt


def _is_plain(value: Value) -> bool:
    """Not quantized."""
    return isinstance(value.element, IntegerType | FloatType)


def _has_known_sizes(op: Op) -> bool:
    """All but the batch's."""
    x, weight, bias, *_ = op.operands
    images = [shape_of(value.type) for value in (x, op.result)]
    return (
        weight.shaped.is_static and bias.shaped.is_static and all(s and DYNAMIC not in s[1:] for s in images)
    )


def _zero_points(op: Op) -> list[int] | None:
    """Of the input and the weight, if both are constants."""
    numbers = [0 if is_zero(value) else splat_of(value) for value in op.operands[3:]]
    known = [number for number in numbers if number is not None]
    return known if known == numbers else None


def _convolve(rewriter: Rewriter, operands: Sequence[Value], pad: Sequence[int], type: Type, op: Op) -> Value:
    ones = DenseArrayAttr((1, 1))
    attrs = {"pad": DenseArrayAttr(pad), "stride": ones, "dilation": ones, "acc_type": op.attrs["acc_type"]}
    bound = TRUE if _has_local_bound(op, rewriter) else None
    return rewriter.create(CONV2D, operands, type, {**attrs, "local_bound": bound}).result


def _plus_bias(rewriter: Rewriter, y: Value, op: Op) -> Op:
    bias = op.operand("bias")
    return rewriter.create(ADD, [y, create_reshape(rewriter, bias, (1, 1, 1, *bias.shape))], op.result.type)


def _mirrored(rewriter: Rewriter, weight: Value) -> Value:
    for axis in 1, 2:
        weight = rewriter.create(REVERSE, [weight], weight.type, {"axis": IntegerAttr(axis, I32)}).result
    return weight


def _filled(rewriter: Rewriter, shape: Sequence[int], element: Type, bits: int = 0) -> Value:
    values = DenseAttr(TensorType(shape, storage_of(element)), [bits])
    return rewriter.create(CONST, [], TensorType(shape, element), {"values": values}).result


def _pad(rewriter: Rewriter, x: Value, amounts: Value, fill: Value | None = None) -> Value:
    return rewriter.create(PAD, [x, amounts, fill or _filled(rewriter, [1], x.element)]).result
