"""Ops that slide a window over an image: convolutions, pooling and resizing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import BF16, DYNAMIC, F16, F32, I8, I16, I32, FloatType, IntegerType, shape_of
from ....verify.checks import Invalid
from ..constraints import I48, storage_of
from .common import at_least, carries_elements, dims, numbers_in, same_element, zero_points

Accumulators = Mapping[Type, Sequence[Type]]
"""Those that suit each type of input. A type that is not listed takes any."""

_FP8 = FloatType("f8E5M2"), FloatType("f8E4M3FN")
_FLOAT_ACCUMULATORS: Accumulators = {F16: [F16, F32], BF16: [F32], F32: [F32]}
_CONVOLUTION_ACCUMULATORS: Accumulators = {
    **_FLOAT_ACCUMULATORS,
    I8: [I32],
    I16: [I48],
    FloatType("f8E5M2"): [F16],
    FloatType("f8E4M3"): [F16],
}


def _accumulator(op: Op, allowed: Accumulators) -> None:
    element, found = storage_of(op.operands[0].element), op.attrs.type("acc_type")
    wanted = allowed.get(IntegerType(element.width) if isinstance(element, IntegerType) else element, [found])
    if found not in wanted:
        raise Invalid(f"requires the acc_type {' or '.join(map(str, wanted))} for {element}, found {found}")


def _numbers(op: Op, name: str, minimum: int) -> Sequence[int]:
    numbers: Sequence[int] = op.attrs[name].values
    at_least(minimum, name, numbers)
    return numbers


def _expect_size(op: Op, axis: int, size: int) -> None:
    found = op.result.shape[axis]
    if found not in (size, DYNAMIC):
        raise Invalid(f"expected the size {size} in dimension {axis} of the result, found {found}")


def _expect_steps(op: Op, axis: int, distance: int, stride: int) -> None:
    """The result has one element for each stop of a window that travels `distance`."""
    if distance % stride:
        raise Invalid(
            f"moves {distance} along dimension {axis}, which is not a multiple of its step, {stride}"
        )
    _expect_size(op, axis, distance // stride + 1)


def _slide(op: Op, kernel: Sequence[int], dilation: Sequence[int]) -> None:
    pad, stride = _numbers(op, "pad", 0), _numbers(op, "stride", 1)
    if shape_of(op.result.type) is None:
        return
    for at, size in enumerate(dims(op.operands[0], len(kernel) + 2)[1:-1]):
        if DYNAMIC not in (size, kernel[at]):
            distance = size - 1 + pad[2 * at] + pad[2 * at + 1] - (kernel[at] - 1) * dilation[at]
            _expect_steps(op, at + 1, distance, stride[at])


def _convolution_operands(op: Op) -> None:
    image, weight, bias = (storage_of(operand.element) for operand in op.operands[:3])
    if isinstance(bias, FloatType) and isinstance(op.result.element, FloatType):
        same_element("bias", "output")(op)
    if image in _FP8 or weight in _FP8:
        same_element("input", "weight")(op)
    if isinstance(image, FloatType) != isinstance(weight, FloatType):
        raise Invalid(f"requires input and weight to be both floats or neither, found {image} and {weight}")
    zero_points("input", "weight")(op)
    [biases], channels = dims(op.operands[2], 1), dims(op.result, 1)[-1]
    if channels != DYNAMIC and biases not in (channels, 1, DYNAMIC):
        raise Invalid(f"expected one bias, or one for each of the {channels} output channels, found {biases}")


def convolution_accumulator(op: Op) -> None:
    _accumulator(op, _CONVOLUTION_ACCUMULATORS)


def convolution(op: Op) -> None:
    _convolution_operands(op)
    dilation = _numbers(op, "dilation", 1)
    _slide(op, dims(op.operands[1], len(dilation) + 2)[1:-1], dilation)


def depthwise_convolution(op: Op) -> None:
    _convolution_operands(op)
    _slide(op, dims(op.operands[1], 4)[:2], _numbers(op, "dilation", 1))


def transposed_convolution(op: Op) -> None:
    _convolution_operands(op)
    pad, stride = op.attrs.integers("out_pad"), _numbers(op, "stride", 1)
    for at, (size, kernel) in enumerate(zip(dims(op.operands[0], 4)[1:3], dims(op.operands[1], 4)[1:3])):
        sides = pad[2 * at : 2 * at + 2]
        if kernel == DYNAMIC:
            continue
        at_least(1 - kernel, f"out_pad of a kernel of size {kernel}", sides)
        if size != DYNAMIC and shape_of(op.result.type):
            _expect_size(op, at + 1, (size - 1) * stride[at] + sum(sides) + kernel)


def _pool(op: Op) -> None:
    kernel, pad = _numbers(op, "kernel", 1), op.attrs.integers("pad")
    if any(amount >= kernel[side // 2] for side, amount in enumerate(pad)):
        raise Invalid(f"requires less padding than the kernel's size, {list(kernel)}, found {list(pad)}")
    _slide(op, kernel, (1, 1))


def _average_accumulator(op: Op) -> None:
    element = storage_of(op.operands[0].element)
    _accumulator(
        op, {IntegerType(element.width): [I32]} if isinstance(element, IntegerType) else _FLOAT_ACCUMULATORS
    )


AVERAGE_POOL = (_pool, _average_accumulator, zero_points("input", "output"))
MAX_POOL = (carries_elements("input"), _pool)


def resize(op: Op) -> None:
    scale, offset, border = map(numbers_in, op.operands[1:])
    if not (scale and offset and border):
        return
    at_least(1, "scale", scale)
    for at, size in enumerate(dims(op.operands[0], 4)[1:3]):
        # A size of 1 may be broadcast to any other.
        if size not in (DYNAMIC, 1) and shape_of(op.result.type):
            _expect_steps(op, at + 1, (size - 1) * scale[2 * at] - offset[at] + border[at], scale[2 * at + 1])
