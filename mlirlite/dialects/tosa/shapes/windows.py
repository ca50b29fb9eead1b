"""Ops over images and matrices. The rules named `..._area` give only the sizes between batch and channels."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op
from ....ir.shapes import product
from ....ir.types import DYNAMIC, Shape
from ....verify.checks import Invalid
from .common import at_least, common_size, dims, lettered_sizes, sizes_in
from .elementwise import blocks_in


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


def _channels(op: Op, by_weights: int) -> int:
    """A bias of one element is broadcast, and tells nothing."""
    [biases] = dims(op.operands[2], 1)
    return common_size("the output channels", by_weights, DYNAMIC if biases == 1 else biases)


def _convolved(op: Op, area: Shape) -> Shape:
    image, weights = (dims(operand, len(area) + 2) for operand in op.operands[:2])
    common_size("the input channels", image[-1], weights[-1])
    return _image(op, area, _channels(op, weights[0]))


def convolution_area(op: Op) -> Shape:
    dilation = op.attrs.integers("dilation")
    return _slide(op, dims(op.operands[1], len(dilation) + 2)[1:-1], dilation)


def convolution(op: Op) -> Shape:
    return _convolved(op, convolution_area(op))


def depthwise_area(op: Op) -> Shape:
    return _slide(op, dims(op.operands[1], 4)[:2], op.attrs.integers("dilation"))


def depthwise_convolution(op: Op) -> Shape:
    image, weights = (dims(operand, 4) for operand in op.operands[:2])
    inputs = common_size("the input channels", image[3], weights[2])
    return _image(op, depthwise_area(op), _channels(op, product([inputs, weights[3]])))


def transposed_area(op: Op) -> Shape:
    pad, stride = op.attrs.integers("out_pad"), op.attrs.integers("stride")
    image, weights = (dims(operand, 4)[1:3] for operand in op.operands[:2])
    return tuple(
        DYNAMIC if DYNAMIC in (size, kernel) else (size - 1) * step + before + after + kernel
        for size, kernel, step, before, after in zip(image, weights, stride, pad[::2], pad[1::2])
    )


def transposed_convolution(op: Op) -> Shape:
    return _convolved(op, transposed_area(op))


def pool_area(op: Op) -> Shape:
    return _slide(op, op.attrs.integers("kernel"), (1, 1))


def pool(op: Op) -> Shape:
    return _image(op, pool_area(op))


def resize_area(op: Op) -> Shape:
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


def resize(op: Op) -> Shape:
    return _image(op, resize_area(op))


def matmul(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NHC", "NCW"), op.operands))
    return sizes["N"], sizes["H"], sizes["W"]


def matmul_t_block_scaled(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NHC", "NHS", "DWC", "DWS"), op.operands))
    if DYNAMIC not in (sizes["N"], sizes["D"]) and sizes["D"] not in (1, sizes["N"]):
        raise Invalid(f"expected b to have a batch size of 1 or {sizes['N']}, found {sizes['D']}")
    common_size("the number of blocks", blocks_in(sizes["C"]), sizes["S"])
    return sizes["N"], sizes["H"], sizes["W"]


def half_spectrum(op: Op) -> Shape:
    batch, height, width = dims(op.operands[0], 3)
    return batch, height, DYNAMIC if width == DYNAMIC else width // 2 + 1
