"""Convolutions and matrix products, as linalg's named ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.interned import Attribute
from ....ir.ops import Value
from ....ir.types import DYNAMIC, I32, TensorType
from ...linalg.building import build
from ...linalg.loops import picking
from ...tensor.indices import Index
from ..building import create_transpose
from ..ops.elementwise import CAST
from ..ops.matrices import MATMUL
from ..ops.windows import CONV2D, CONV3D, DEPTHWISE_CONV2D
from .building import TO_NAMED, Builder, identity, lowers
from .windows import padded_image, require_signed, steps, window_count


@lowers(TO_NAMED, MATMUL)
def matmul_to_named(b: Builder, x: Value, y: Value, *_: Value) -> Value:
    """matmul(x, y) -> linalg.batch_matmul(x, y), or quantized_batch_matmul"""
    require_signed(b, x, y)
    x, y = b.converted(x), b.converted(y)
    zero_points = [b.numbers("a_zp")[0], b.numbers("b_zp")[0]]
    sizes = b.sizes_for(b.op.result.shape, lambda axis: b.dim(y if axis == 2 else x, axis))
    name = "quantized_batch_matmul" if any(zero_points) else "batch_matmul"
    return _product(b, name, x, y, zero_points, b.fill(b.constant(0, b.target), sizes))


@lowers(TO_NAMED, CONV2D)
def conv2d_to_fhwc(b: Builder, x: Value, weight: Value, bias: Value, *_: Value) -> Value:
    """conv2d(x, weight, bias) -> linalg.conv_2d_nhwc_fhwc(pad(x), weight) outs(bias)"""
    return _convolution(b, "conv_2d_nhwc_fhwc", x, weight, bias)


@lowers(TO_NAMED, CONV2D)
def conv2d_to_hwcf(b: Builder, x: Value, weight: Value, bias: Value, *_: Value) -> Value:
    """conv2d(x, weight, bias) -> linalg.conv_2d_nhwc_hwcf(pad(x), transpose(weight)), if that is preferred"""
    return _convolution(b, "conv_2d_nhwc_hwcf", x, weight, bias)


@lowers(TO_NAMED, CONV3D)
def conv3d_to_named(b: Builder, x: Value, weight: Value, bias: Value, *_: Value) -> Value:
    """conv3d(x, weight, bias) -> linalg.conv_3d_ndhwc_dhwcf(pad(x), transpose(weight)) outs(bias)"""
    return _convolution(b, "conv_3d_ndhwc_dhwcf", x, weight, bias)


def _convolution(b: Builder, name: str, x: Value, weight: Value, bias: Value) -> Value:
    x, weight, bias, sizes = _prepared(b, x, weight, bias, first_tap=1, channels=weight.shape[0])
    if name.endswith("f"):
        weight = create_transpose(b.rewriter, weight, [*range(1, len(sizes)), 0])
    start = b.broadcast(bias, b.empty(sizes, b.attrs.type("acc_type")), _channel(bias, len(sizes)))
    return _convolved(b, name, x, weight, start)


@lowers(TO_NAMED, DEPTHWISE_CONV2D)
def depthwise_to_named(b: Builder, x: Value, weight: Value, bias: Value, *_: Value) -> Value:
    """depthwise_conv2d(x, weight, bias) -> bias + linalg.depthwise_conv_2d_nhwc_hwcm(pad(x), weight)"""
    channels = weight.shape[2:]
    x, weight, bias, sizes = _prepared(b, x, weight, bias, first_tap=0, channels=channels[0] * channels[1])
    start, output = b.full([*sizes[:3], *channels], b.attrs.type("acc_type")), b.empty(sizes, b.target)
    sums = b.collapse(_convolved(b, "depthwise_conv_2d_nhwc_hwcm", x, weight, start), [[0], [1], [2], [3, 4]])

    def add(bias: Value, total: Value) -> Value:
        return b.by_name("addf" if b.is_float else "addi", b.fit(bias, total.type), total)

    return b.map([bias, sums], output, add, [picking(4, _channel(bias, 4)), identity(4)])


def _prepared(
    b: Builder, x: Value, weight: Value, bias: Value, first_tap: int, channels: int
) -> tuple[Value, Value, Value, list[Index]]:
    """The converted operands, with the image padded, and the result's sizes."""
    require_signed(b, x, weight)
    b.require(
        weight.shaped.is_static and bias.shaped.is_static, "its weights or its bias have a dynamic size"
    )
    x, weight, bias = map(b.converted, (x, weight, bias))
    sizes: list[Index] = [*b.op.result.shape[:-1], channels]
    for axis in [*range(1, len(sizes) - 1), 0]:
        if sizes[axis] == DYNAMIC:
            size = b.dim(x, axis)
            sizes[axis] = window_count(b, size, b.dim(weight, first_tap + axis - 1), axis) if axis else size
    return padded_image(b, x, lambda: b.constant(b.numbers("input_zp")[0], x.element)), weight, bias, sizes


def _channel(bias: Value, rank: int) -> list[int | None]:
    return [None if bias.shape == (1,) else rank - 1]


def _convolved(b: Builder, name: str, x: Value, weight: Value, start: Value) -> Value:
    """In the result's element type. A `tosa.cast` takes the accumulator there."""
    zero_points = [b.numbers("input_zp")[0], b.numbers("weight_zp")[0]]
    sums = _product(b, name + "_q" * any(zero_points), x, weight, zero_points, start, steps(b, TensorType))
    return sums if sums.element is b.target else b.rewriter.create(CAST, [sums], element=b.target).result


def _product(
    b: Builder,
    name: str,
    x: Value,
    y: Value,
    zero_points: Sequence[int],
    start: Value,
    attrs: Mapping[str, Attribute] = {},
) -> Value:
    scalars = [b.constant(point, I32) for point in zero_points if any(zero_points)]
    return build(b.rewriter, b.rewriter.define(f"linalg.{name}"), [x, y, *scalars], start, attrs).result
