"""Ops that slide a window over an image: convolutions, pooling and resizing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.definitions import ShapeRule
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import BF16, DYNAMIC, F16, F32, I8, I16, I32, FloatType, IntegerType, shape_of
from ....verify.checks import Invalid
from ..constraints import I48, storage_of
from ..shapes import windows as rules
from ..shapes.common import at_least, dims, numbers_in
from .common import carries_elements, same_element, zero_points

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
    _require_at_least(op, dilation=1, pad=0, stride=1)
    _expect_area(op, rules.convolution_area)


def depthwise_convolution(op: Op) -> None:
    _convolution_operands(op)
    _require_at_least(op, dilation=1, pad=0, stride=1)
    _expect_area(op, rules.depthwise_area)


def transposed_convolution(op: Op) -> None:
    _convolution_operands(op)
    _require_at_least(op, stride=1)
    for at, kernel in enumerate(dims(op.operands[1], 4)[1:3]):
        if kernel != DYNAMIC:
            sides = op.attrs.integers("out_pad")[2 * at : 2 * at + 2]
            at_least(1 - kernel, f"out_pad of a kernel of size {kernel}", sides)
    _expect_area(op, rules.transposed_area)


def _pool(op: Op) -> None:
    _require_at_least(op, kernel=1)
    kernel, pad = op.attrs.integers("kernel"), op.attrs.integers("pad")
    if any(amount >= kernel[side // 2] for side, amount in enumerate(pad)):
        raise Invalid(f"requires less padding than the kernel's size, {list(kernel)}, found {list(pad)}")
    _require_at_least(op, pad=0, stride=1)
    _expect_area(op, rules.pool_area)


def _average_accumulator(op: Op) -> None:
    element = storage_of(op.operands[0].element)
    _accumulator(
        op, {IntegerType(element.width): [I32]} if isinstance(element, IntegerType) else _FLOAT_ACCUMULATORS
    )


AVERAGE_POOL = (_pool, _average_accumulator, zero_points("input", "output"))
MAX_POOL = (carries_elements("input"), _pool)


def resize(op: Op) -> None:
    scale, offset, border = map(numbers_in, op.operands[1:])
    if scale and offset and border:
        at_least(1, "scale", scale)
        _expect_area(op, rules.resize_area)
