"""Fourier transforms, as the plain sums that define them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import tau

from ....ir.ops import Value
from ....ir.types import I32, I64, INDEX
from ...linalg.loops import picking
from ...tensor.indices import Index, known
from ..ops.matrices import FFT2D, RFFT2D
from .building import TO_LINALG, Builder, lowers, width


@lowers(TO_LINALG, RFFT2D)
def rfft_to_generic(b: Builder, real: Value) -> Sequence[Value]:
    """rfft2d(x) -> linalg.generic { the sums of x * cos(angle) and of -x * sin(angle) }"""
    *sizes, columns = b.sizes(real)
    one, two = b.index(1), b.index(2)
    sizes.append(known(b.folded(b.addi(b.folded(b.divui(b.index(columns), two)), one))))

    def add(cos: Value, sin: Value, x: Value, real: Value, imaginary: Value) -> list[Value]:
        along, across = b.mulf(x, cos), b.mulf(x, sin)
        return [b.addf(real, along), b.subf(imaginary, across)]

    return _spectrum(b, [real], sizes, add)


@lowers(TO_LINALG, FFT2D)
def fft_to_generic(b: Builder, real: Value, imaginary: Value) -> Sequence[Value]:
    """fft2d(x, y) -> linalg.generic { the sum of (x + iy) * exp(-i * angle) }"""

    def add(cos: Value, sin: Value, x: Value, y: Value, real: Value, imaginary: Value) -> list[Value]:
        along = b.addf(b.mulf(x, cos), b.mulf(y, sin))
        across = b.subf(b.mulf(y, cos), b.mulf(x, sin))
        return [b.addf(real, along), b.addf(imaginary, across)]

    return _spectrum(b, [real, imaginary], b.sizes(real), add)


def _spectrum(
    b: Builder, inputs: list[Value], sizes: Sequence[Index], add: Callable[..., list[Value]]
) -> Sequence[Value]:
    """The loops are the batch, the result's row and column, and the input's."""
    b.require(b.is_float, "it is for floats")
    type = b.source

    def as_float(index: Value) -> Value:
        return b.uitofp(b.index_castui(index, I64 if width(type) > 32 else I32), type)

    def on_indices(name: str, x: Value, y: Value) -> Value:
        return b.rewriter.create(f"index.{name}", [x, y], INDEX).result

    outputs = [b.full(sizes, type), b.full(sizes, type)]
    periods, turn = [b.folded(b.dim(inputs[0], axis)) for axis in (1, 2)], b.constant(tau, type)
    divisors = [*map(as_float, periods)]

    def body(*elements: Value) -> list[Value]:
        loops = [*map(b.loop, range(1, 5))]
        products = [on_indices("mul", loops[at + 2], loops[at]) for at in range(2)]
        phases = [on_indices("remu", product, period) for product, period in zip(products, periods)]
        angle = b.mulf(turn, b.addf(*map(b.divf, [*map(as_float, phases)], divisors)))
        if b.attrs.flag("inverse"):
            angle = b.mulf(angle, -1)
        return add(b.cos(angle), b.sin(angle), *elements)

    maps = [picking(5, [0, 3, 4])] * len(inputs) + [picking(5, [0, 1, 2])] * 2
    return b.generic(inputs, outputs, body, maps, reductions=(3, 4)).results
