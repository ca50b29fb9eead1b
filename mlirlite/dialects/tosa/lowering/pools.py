"""Pools, as linalg's named ops."""

from __future__ import annotations

from functools import partial
from math import nan

from ....ir.dense import DenseAttr
from ....ir.ops import Value
from ....ir.types import I8, I32, I64, FloatType, IntegerType, VectorType
from ...linalg.building import build
from ...linalg.loops import named_maps
from ...linalg.named import NAMED
from ...tensor.indices import Index
from ..ops.elementwise import MAXIMUM
from ..ops.windows import AVG_POOL2D, MAX_POOL2D
from .building import TO_NAMED, Builder, lowers
from .scalars import BODIES
from .scaling import apply_scale
from .windows import padded_image, require_signed, steps, window_count


@lowers(TO_NAMED, MAX_POOL2D)
def max_pool_to_named(b: Builder, x: Value) -> Value:
    """max_pool2d(x) -> linalg.pooling_nhwc_max(pad(x)), or a linalg.generic that ignores NaN"""
    b.require(isinstance(b.source, FloatType | IntegerType), f"it is not defined on {x.element}")
    x = b.converted(x)
    sizes = _result_sizes(b, x)
    # A window that holds only NaNs gives one. In mlir-opt it gives the least finite number.
    starts_at_nan = b.ignores_nan and not b.as_mlir_opt
    least = partial(b.constant, nan, x.element) if starts_at_nan else partial(b.extreme, b.source)
    image = padded_image(b, x, least)
    start = b.fill(least(), sizes)
    if not b.ignores_nan:
        return _pool(b, "max" if b.sign == "si" else "max_unsigned", image, start)

    def body(x: Value, _: Value, best: Value) -> Value:
        if starts_at_nan and (maximum := BODIES[MAXIMUM][0]):
            return maximum(b, best, x)
        greater = b.maximumf(best, x)
        return b.select(b.cmpf("uno", x, x), best, greater)

    strides = DenseAttr(VectorType([2], I64), b.attrs.integers("stride"))
    maps = named_maps(NAMED["linalg.pooling_nhwc_max"], strides)
    return b.generic([image, _window(b, start)], [start], body, maps, reductions=(4, 5)).result


@lowers(TO_NAMED, AVG_POOL2D)
def avg_pool_to_named(b: Builder, x: Value, *_: Value) -> Value:
    """avg_pool2d(x) -> linalg.pooling_nhwc_sum(pad(x)), divided by how much of each window is no padding"""
    require_signed(b, x)
    x = b.converted(x)
    input_zp, output_zp = b.numbers("input_zp")[0], b.numbers("output_zp")[0]
    sizes = _result_sizes(b, x)
    image = padded_image(b, x, partial(b.constant, 0, x.element))
    sums = _pool(b, "sum", image, b.fill(b.constant(0, b.attrs.type("acc_type")), sizes))
    counts, one = [b.dim(sums, 1), b.dim(sums, 2)], b.index(1)
    last = [b.subi(count, one) for count in counts]

    def extent(at: int, zero: Value) -> Value:
        """Of the window that is being averaged, without its padding."""
        stride, taps = (b.index(b.attrs.integers(name)[at]) for name in ("stride", "kernel"))
        before = b.loop(at + 1)
        margins = [b.muli(windows, stride) for windows in (before, b.subi(last[at], before))]
        for margin, padding in zip(margins, b.attrs.integers("pad")[2 * at :]):
            if padding:
                taps = b.addi(taps, b.minsi(b.subi(margin, padding), zero))
        return b.maxsi(one, taps)

    def average(total: Value) -> Value:
        zero = b.index(0)
        count = b.index_cast(b.muli(extent(0, zero), extent(1, zero)), I32)
        if not isinstance(target := b.target, IntegerType):
            return b.fit(b.divf(total, b.sitofp(count, total.type)), target)
        mean = _quotient(b, b.subi(total, b.muli(count, input_zp)) if input_zp else total, count)
        return b.saturate(b.addi(mean, output_zp) if output_zp else mean, target)

    return b.map([sums], b.empty(sizes, b.target), average)


def _quotient(b: Builder, total: Value, count: Value) -> Value:
    """As the specification divides: by a reciprocal of 31 bits."""
    one, all_bits = b.constant(1, I32), b.constant(32, I32)
    bits = b.subi(all_bits, b.ctlz(b.subi(count, one)))
    multiplier = b.trunci(b.divui(b.shli(2**30 + 1, b.extui(bits, I64)), b.extui(count, I64)), I32)
    return apply_scale(b, total, multiplier, b.addi(b.trunci(bits, I8), 30))


def _result_sizes(b: Builder, x: Value) -> list[Index]:
    def size(axis: int) -> Value:
        if axis in (0, 3):
            return b.dim(x, axis)
        return window_count(b, b.dim(x, axis), b.index(b.attrs.integers("kernel")[axis - 1]), axis)

    return b.sizes_for(b.op.result.shape, size)


def _window(b: Builder, start: Value) -> Value:
    """Only its shape counts."""
    return b.empty(b.attrs.integers("kernel"), start.element)


def _pool(b: Builder, name: str, image: Value, start: Value) -> Value:
    definition = b.rewriter.define(f"linalg.pooling_nhwc_{name}")
    return build(b.rewriter, definition, [image, _window(b, start)], start, steps(b, VectorType)).result
