"""Ops that slide a window over an image: convolutions, pooling and resizing.

The rules named `..._area` give only the sizes between batch and channels.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.definitions import OpDefinition, ShapeRule
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.shapes import product
from ....ir.types import BF16, DYNAMIC, F16, F32, I8, I16, I32, FloatType, IntegerType, Shape, shape_of
from ....verify.checks import Check, Invalid
from ..constraints import (
    ACCUMULATOR,
    I48,
    LOCAL_BOUND,
    NAN_MODE,
    ZERO_POINT,
    Enum,
    shape,
    sizes,
    storage_of,
    tensor,
)
from .common import (
    WIDER,
    Named,
    at_least,
    carries_elements,
    common_size,
    dims,
    each,
    element_like,
    known_shapes,
    numbers_in,
    operator,
    same_element,
    sizes_in,
    zero_points,
)

_4D = tensor(rank=4)
Accumulators = Mapping[Type, Sequence[Type]]
"""Those that suit each type of input. A type that is not listed takes any."""
_FP8 = FloatType("f8E5M2"), FloatType("f8E4M3FN")
_FLOAT_ACCUMULATORS: Accumulators = {F16: [F16, F32], BF16: [F32], F32: [F32]}
_CONVOLUTION_ACCUMULATORS: Accumulators = {
    **_FLOAT_ACCUMULATORS,
    I8: [I32],
    I16: [I48],
    FloatType("f8E5M2"): [F16, F32],  # LLVM 22 lacks the second, but 23 writes nothing else that tells it.
    FloatType("f8E4M3"): [F16, F32],
}


def _stops(axis: int, distance: int, stride: int) -> int:
    """How often a window stops as it travels `distance`."""
    if distance % stride:
        raise Invalid(
            f"moves {distance} along dimension {axis}, which is not a multiple of its step, {stride}"
        )
    return distance // stride + 1


def _slide(op: Op, kernel: Sequence[int], dilation: Sequence[int]) -> Shape:
    pad, stride = op.attrs.integers("pad"), op.attrs.integers("stride")
    at_least(1, "stride", stride)
    area = list(dims(op.operands[0], len(kernel) + 2)[1:-1])
    for at, size in enumerate(area):
        distance = size - 1 + pad[2 * at] + pad[2 * at + 1] - (kernel[at] - 1) * dilation[at]
        area[at] = DYNAMIC if DYNAMIC in (size, kernel[at]) else _stops(at + 1, distance, stride[at])
    return tuple(area)


def _image(op: Op, area: Shape, channels: int | None = None) -> Shape:
    """With the input's batch, and by default its channels."""
    shape = dims(op.operands[0], len(area) + 2)
    if any(DYNAMIC != size < 1 for size in area):
        raise Invalid(f"has a window that does not fit in its input, {op.operands[0].type}")
    return shape[0], *area, shape[-1] if channels is None else channels


def _accumulator(op: Op, allowed: Accumulators) -> None:
    element, found = storage_of(op.operands[0].element), op.attrs.type("acc_type")
    wanted = allowed.get(IntegerType(element.width) if isinstance(element, IntegerType) else element, [found])
    if found not in wanted:
        raise Invalid(f"requires the acc_type {' or '.join(map(str, wanted))} for {element}, found {found}")


def _require_at_least(op: Op, **minimums: int) -> None:
    for name, minimum in minimums.items():
        at_least(minimum, name, op.attrs.integers(name))


def _expect_area(op: Op, rule: ShapeRule) -> None:
    if not (shape := shape_of(op.result.type)):
        return
    for axis, (size, found) in enumerate(zip(rule(op) or (), shape[1:]), 1):
        if DYNAMIC not in (size, found) and size != found:
            raise Invalid(f"expected the size {size} in dimension {axis} of the result, found {found}")


# Convolutions.


def _channels(op: Op, by_weights: int) -> int:
    """A bias of one element is broadcast, and tells nothing."""
    [biases] = dims(op.operands[2], 1)
    return common_size("the output channels", by_weights, DYNAMIC if biases == 1 else biases)


def _convolved(op: Op, area: Shape) -> Shape:
    image, weights = (dims(operand, len(area) + 2) for operand in op.operands[:2])
    common_size("the input channels", image[-1], weights[-1])
    return _image(op, area, _channels(op, weights[0]))


def _convolution_operands(op: Op) -> None:
    image, weight, bias = (storage_of(operand.element) for operand in op.operands[:3])
    if isinstance(bias, FloatType) and isinstance(op.result.element, FloatType):
        same_element("bias", "output")(op)
    if isinstance(image, FloatType) != isinstance(weight, FloatType):
        raise Invalid(f"requires input and weight to be both floats or neither, found {image} and {weight}")
    zero_points("input", "weight")(op)
    [biases], channels = dims(op.operands[2], 1), dims(op.result, 1)[-1]
    if channels != DYNAMIC and biases not in (channels, 1, DYNAMIC):
        raise Invalid(f"expected one bias, or one for each of the {channels} output channels, found {biases}")


def convolution_types(op: Op) -> None:
    if any(storage_of(operand.element) in _FP8 for operand in op.operands[:2]):
        same_element("input", "weight")(op)
    _accumulator(op, _CONVOLUTION_ACCUMULATORS)


def _convolution(name: str, axes: int, window: Named, check: Check, rule: ShapeRule) -> OpDefinition:
    image = tensor(rank=axes + 2)
    operands = {"input": image, "weight": image, "bias": tensor(rank=1)} | each(
        "input_zp weight_zp", ZERO_POINT
    )
    return operator(
        name,
        operands,
        image,
        {**window, "acc_type": ACCUMULATOR, **LOCAL_BOUND},
        check,
        convolution_types,
        shape=rule,
        types=element_like(2),
    )


def _dilated(axes: int) -> Named:
    return {"pad": sizes(2 * axes)} | each("stride dilation", sizes(axes))


def _convolution_area(op: Op) -> Shape:
    dilation = op.attrs.integers("dilation")
    return _slide(op, dims(op.operands[1], len(dilation) + 2)[1:-1], dilation)


def _convolution_shape(op: Op) -> Shape:
    return _convolved(op, _convolution_area(op))


def _verify_convolution(op: Op) -> None:
    _convolution_operands(op)
    _require_at_least(op, dilation=1, pad=0, stride=1)
    _expect_area(op, _convolution_area)


CONV2D = _convolution("conv2d", 2, _dilated(2), _verify_convolution, _convolution_shape)
CONV3D = _convolution("conv3d", 3, _dilated(3), _verify_convolution, _convolution_shape)


def _depthwise_area(op: Op) -> Shape:
    return _slide(op, dims(op.operands[1], 4)[:2], op.attrs.integers("dilation"))


def _depthwise_convolution_shape(op: Op) -> Shape:
    image, weights = (dims(operand, 4) for operand in op.operands[:2])
    inputs = common_size("the input channels", image[3], weights[2])
    return _image(op, _depthwise_area(op), _channels(op, product([inputs, weights[3]])))


def _verify_depthwise_convolution(op: Op) -> None:
    _convolution_operands(op)
    _require_at_least(op, dilation=1, pad=0, stride=1)
    _expect_area(op, _depthwise_area)


DEPTHWISE_CONV2D = _convolution(
    "depthwise_conv2d", 2, _dilated(2), _verify_depthwise_convolution, _depthwise_convolution_shape
)


def _transposed_area(op: Op) -> Shape:
    pad, stride = op.attrs.integers("out_pad"), op.attrs.integers("stride")
    image, weights = (dims(operand, 4)[1:3] for operand in op.operands[:2])
    return tuple(
        DYNAMIC if DYNAMIC in (size, kernel) else (size - 1) * step + before + after + kernel
        for size, kernel, step, before, after in zip(image, weights, stride, pad[::2], pad[1::2])
    )


def _transposed_convolution_shape(op: Op) -> Shape:
    return _convolved(op, _transposed_area(op))


def _verify_transposed_convolution(op: Op) -> None:
    _convolution_operands(op)
    _require_at_least(op, stride=1)
    for at, kernel in enumerate(dims(op.operands[1], 4)[1:3]):
        if kernel != DYNAMIC:
            sides = op.attrs.integers("out_pad")[2 * at : 2 * at + 2]
            at_least(1 - kernel, f"out_pad of a kernel of size {kernel}", sides)
    _expect_area(op, _transposed_area)


TRANSPOSE_CONV2D = _convolution(
    "transpose_conv2d",
    2,
    {"out_pad": sizes(4), "stride": sizes(2)},
    _verify_transposed_convolution,
    _transposed_convolution_shape,
)


# Pooling and resizing.


def _pool_area(op: Op) -> Shape:
    return _slide(op, op.attrs.integers("kernel"), (1, 1))


def _pool_shape(op: Op) -> Shape:
    return _image(op, _pool_area(op))


def _verify_pool(op: Op) -> None:
    _require_at_least(op, kernel=1)
    kernel, pad = op.attrs.integers("kernel"), op.attrs.integers("pad")
    if any(amount >= kernel[side // 2] for side, amount in enumerate(pad)):
        raise Invalid(f"requires less padding than the kernel's size, {list(kernel)}, found {list(pad)}")
    _require_at_least(op, pad=0, stride=1)
    _expect_area(op, _pool_area)


def _average_accumulator(op: Op) -> None:
    element = storage_of(op.operands[0].element)
    _accumulator(
        op, {IntegerType(element.width): [I32]} if isinstance(element, IntegerType) else _FLOAT_ACCUMULATORS
    )


_POOL = each("kernel stride", sizes(2)) | {"pad": sizes(4)}

AVG_POOL2D = operator(
    "avg_pool2d",
    {"input": _4D} | each("input_zp output_zp", ZERO_POINT),
    _4D,
    _POOL | {"acc_type": ACCUMULATOR},
    _verify_pool,
    _average_accumulator,
    zero_points("input", "output"),
    shape=_pool_shape,
)
MAX_POOL2D = operator(
    "max_pool2d",
    {"input": _4D},
    _4D,
    _POOL | NAN_MODE,
    carries_elements("input"),
    _verify_pool,
    shape=_pool_shape,
)


def _resize_area(op: Op) -> Shape:
    """A size of 1 may be broadcast to any other, so it tells nothing where the result has its own."""
    scale, offset, border = map(sizes_in, op.operands[1:])
    if DYNAMIC in (*scale, *offset, *border):
        return DYNAMIC, DYNAMIC
    at_least(1, "scale", scale)
    area = list(dims(op.operands[0], 4)[1:3])
    for at, size in enumerate(area):
        distance, step = (size - 1) * scale[2 * at] - offset[at] + border[at], scale[2 * at + 1]
        if size == 1:
            is_written = op.results and dims(op.result, 4)[at + 1] != DYNAMIC
            area[at] = DYNAMIC if is_written else distance // step + 1
        elif size != DYNAMIC:
            area[at] = _stops(at + 1, distance, step)
    return tuple(area)


def _resize_shape(op: Op) -> Shape:
    return _image(op, _resize_area(op))


def _resize_types(op: Op) -> list[Type]:
    return list(element_like(0, WIDER if op.attrs.string("mode") == "BILINEAR" else {})(op))


def _verify_resize(op: Op) -> None:
    scale, offset, border = map(numbers_in, op.operands[1:])
    if scale and offset and border:
        at_least(1, "scale", scale)
        _expect_area(op, _resize_area)


RESIZE = operator(
    "resize",
    {"input": _4D, "scale": shape(4)} | each("offset border", shape(2)),
    _4D,
    {"mode": Enum("resize_mode")},
    known_shapes,
    _verify_resize,
    shape=_resize_shape,
    types=_resize_types,
)
