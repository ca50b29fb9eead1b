"""TOSA's pooling and resizing."""

from __future__ import annotations

from functools import reduce

import numpy as np

from ....evaluate import floats, integers
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import Step, integral, kernel
from ....evaluate.tensors import Array, Tensor, moved
from .conversions import scaled
from .elementwise import ignores_nan, within_range, zero_point
from .products import centred
from .windows import Windows, of_rank


def _pool(step: Step, x: Tensor) -> Windows:
    of_rank(4, x)
    windows = Windows.of(step, x, step.attrs.integers("kernel"))
    if x.undefined is not None:
        step.undefine(windows.total(x.undefined))
    return windows


@kernel("tosa.max_pool2d")
def max_pool(step: Step, x: Tensor) -> Tensor:
    ignore_nan = ignores_nan(step)
    never_greatest = np.nan if ignore_nan else -np.inf
    padding = never_greatest if step.is_float else integral(step.source).limits()[0]
    seen = (view for _, view in _pool(step, x).taps(x.single, padding))
    return step.result(reduce(lambda a, b: floats.maximum(a, b, ignore_nan), seen))


@kernel("tosa.avg_pool2d")
def average_pool(step: Step, x: Tensor, input_zp: Tensor, output_zp: Tensor) -> Tensor:
    """Padding does not count. Integers are divided by multiplying with a 31-bit reciprocal."""
    windows = _pool(step, x)
    total, count = (
        windows.total(centred(step, x, input_zp).data),
        windows.total(np.ones((1, *x.shape[1:3], 1), int)),
    )
    offset = zero_point(step.target, output_zp)
    require(count > 0, "a window holds only padding")
    if step.is_float:
        return step.result(total / count)
    if step.source.width > 32:
        raise Unsupported("its integers are too wide")
    bits = integers.bit_length(count - 1)
    average = scaled(step, total, ((2**30 + 1) << bits) // count, 30 + bits)
    return step.result(integers.saturated(average + offset, integral(step.target)))


@kernel("tosa.resize")
def resize(step: Step, x: Tensor, scale: Tensor, offset: Tensor, border: Tensor) -> Tensor:
    """One axis after the other. Interpolated integers are left multiplied by the scales' numerators."""
    of_rank(4, x)
    ratios = scale.numbers()
    require(min(ratios) > 0 and x.size > 0, "a scale or a size is not positive")
    for axis, unit, stride, start, extra in zip(
        (1, 2), ratios[::2], ratios[1::2], offset.numbers(), border.numbers()
    ):
        travel = (x.shape[axis] - 1) * unit - start + extra
        require(travel >= 0 and travel % stride == 0, "its scale, offset and border give no whole size")
        require(unit <= 2048 and stride < 16 * unit, f"the scale {unit}/{stride} is out of range")
        require(
            -unit <= start < 16 * unit and -16 * unit <= extra < unit, "an offset or a border is out of range"
        )
        require(max(x.shape[axis], travel // stride + 1) < 16384, "an image is 16384 or more across")
        step.interpreter.allow([*x.shape[:axis], travel // stride + 1, *x.shape[axis + 1 :]])
        below, fraction = np.divmod(start + np.arange(0, travel + 1, stride), unit)
        if step.attrs.string("mode") == "NEAREST_NEIGHBOR":
            x = _taken(x, below + (2 * fraction >= unit), axis)
            continue
        weight = fraction.reshape(-1, *[1] * (3 - axis))
        weight, whole = (weight / unit, 1) if step.is_float else (weight, unit)
        a, b = _taken(x, below, axis), _taken(x, below + 1, axis)
        x = Tensor(a.data * (whole - weight) + b.data * weight, a.mask | b.mask)
    step.undefine(x.undefined)
    return step.result(within_range(step, x.data))


def _taken(x: Tensor, indices: Array, axis: int) -> Tensor:
    return moved(lambda array: np.take(array, indices, axis, mode="clip"), x)
