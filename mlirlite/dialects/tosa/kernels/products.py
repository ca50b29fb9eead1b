"""TOSA's sums of products: convolutions, matrix products and Fourier transforms.

The order in which floats are summed is free, within the error that the specification allows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import zip_longest
from math import prod

import numpy as np

from ....evaluate import integers
from ....evaluate.contractions import contract
from ....evaluate.elements import number_type
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, floating, integral, kernel
from ....evaluate.tensors import Array, Tensor, moved, print_shape
from ..ops.matrices import MATMUL
from .conversions import unscaled
from .elementwise import within_range, zero_point
from .windows import Windows, of_rank

Product = Callable[[Array, Array], Array]


Terms = Callable[[Array, Array], Iterable[Array]]
"""The products that a `Product` adds up, in the specification's order."""


def centred(step: Step, x: Tensor, point: Tensor, operand: int = 0) -> Tensor:
    offset = zero_point(number_type(step.op.operands[operand].type), point)
    return Tensor(x.data - offset, x.undefined) if offset else x


def _sum_of_products(
    step: Step, product: Product, terms: Terms, a: Tensor, b: Tensor, bias: Tensor | None = None
) -> Tensor:
    """`product` is linear in each array."""
    if a.undefined is not None or b.undefined is not None:
        step.undefine(product(a.mask * 1.0, np.ones(b.shape)) + product(np.ones(a.shape), b.mask * 1.0) > 0)
    if step.is_float:
        total = product(*step.interpreter.factors(a, b))
    else:
        total = _integer_sum(step, product, terms, a.data, b.data)
    if bias:
        require(bias.shape in ((1,), total.shape[-1:]), f"the bias does not have {total.shape[-1]} channels")
        step.undefine(bias.undefined)
        total = total + bias.single
    return step.result(within_range(step, total))


def _integer_sum(step: Step, product: Product, terms: Terms, a: Array, b: Array) -> Array:
    """Products wrap, and each partial sum must fit. Where none can overflow, floats do it far faster."""
    accumulator = integral(
        number_type(step.attrs.type("acc_type")) if "acc_type" in step.attrs else step.target
    )
    total = product(a.astype(np.float64), b.astype(np.float64))
    greatest = prod(max(-int(x.min(initial=0)), int(x.max(initial=0))) for x in (a, b))
    count = b.size // max(total.shape[-1], 1)
    if greatest * count <= min(accumulator.limits()[1], 2**53):
        return total.astype(np.int64)
    room = max(greatest.bit_length(), accumulator.width) + 2
    total = integers.with_room(np.zeros(total.shape, np.int64), room)
    overflows = np.zeros(total.shape, bool)
    for term in terms(integers.with_room(a, room), integers.with_room(b, room)):
        total = total + integers.wrapped(term, accumulator)
        overflows |= integers.outside(total, accumulator)
    step.undefine(overflows)
    return total


def _same_channels(found: int, wanted: int) -> None:
    require(found == wanted, f"the input has {found} channels, but the weights are for {wanted}")


def _convolve(
    step: Step, windows: Windows, x: Tensor, weight: Tensor, bias: Tensor, order: int = 1
) -> Tensor:
    """An `order` of -1 adds up the taps from the last."""
    _same_channels(x.shape[-1], weight.shape[-1])
    step.interpreter.allow([x.shape[0], *windows.counts, weight.shape[0]])

    def product(image: Array, filters: Array) -> Array:
        seen, rank = windows.view(image), len(windows.counts)
        seen = np.expand_dims(seen, rank + 1)  # For the filters.
        summed = range(rank + 2, seen.ndim)
        return contract(seen, filters[(None,) * (rank + 1)], summed).squeeze(tuple(summed))

    def terms(image: Array, filters: Array) -> Iterator[Array]:
        for tap, seen in list(windows.taps(image))[::order]:
            yield from (
                seen[..., c, None] * np.moveaxis(filters, 0, -1)[tap][c] for c in range(image.shape[-1])
            )

    return _sum_of_products(step, product, terms, x, weight, bias)


@kernel("tosa.conv2d", "tosa.conv3d")
def convolution(
    step: Step, x: Tensor, weight: Tensor, bias: Tensor, x_zp: Tensor, weight_zp: Tensor
) -> Tensor:
    of_rank(len(step.attrs.integers("stride")) + 2, x, weight)
    windows = Windows.of(step, x, weight.shape[1:-1])
    return _convolve(step, windows, centred(step, x, x_zp), centred(step, weight, weight_zp, 1), bias)


@kernel("tosa.transpose_conv2d")
def transposed_convolution(
    step: Step, x: Tensor, weight: Tensor, bias: Tensor, x_zp: Tensor, weight_zp: Tensor
) -> Tensor:
    """A convolution with the weights mirrored, over the input spread out by the strides."""
    of_rank(4, x, weight)
    (down, across), (batch, height, width, channels) = step.attrs.integers("stride"), x.shape
    require(min(down, across) > 0, "a stride is not positive")
    shape = [batch, (height - 1) * down + 1, (width - 1) * across + 1, channels]
    step.interpreter.allow(shape)

    def spread_out(image: Array) -> Array:
        sparse = np.zeros(shape, image.dtype)
        sparse[:, ::down, ::across] = image
        return sparse

    size = weight.shape[1:3]
    pads = [size[side // 2] - 1 + pad for side, pad in enumerate(step.attrs.integers("out_pad"))]
    sparse = moved(spread_out, centred(step, x, x_zp))
    mirrored = moved(lambda array: array[:, ::-1, ::-1], centred(step, weight, weight_zp, 1))
    return _convolve(step, Windows(step, sparse, size, pads, (1, 1), (1, 1)), sparse, mirrored, bias, -1)


@kernel("tosa.depthwise_conv2d")
def depthwise(step: Step, x: Tensor, weight: Tensor, bias: Tensor, x_zp: Tensor, weight_zp: Tensor) -> Tensor:
    of_rank(4, x, weight)
    _same_channels(x.shape[3], weight.shape[2])
    windows = Windows.of(step, x, weight.shape[:2])
    shape = [x.shape[0], *windows.counts, weight.shape[2] * weight.shape[3]]
    step.interpreter.allow(shape)

    def terms(image: Array, filters: Array) -> Iterator[Array]:
        return ((seen[..., None] * filters[tap]).reshape(shape) for tap, seen in windows.taps(image))

    def product(image: Array, filters: Array) -> Array:
        return reduce(np.add, terms(image, filters))

    return _sum_of_products(
        step, product, terms, centred(step, x, x_zp), centred(step, weight, weight_zp, 1), bias
    )


def _matmul(a: Array, b: Array) -> Array:
    rank = max(a.ndim, b.ndim)
    a, b = (x[(None,) * (rank - x.ndim)] for x in (a, b))
    return contract(a[..., :, None, :], b.mT[..., None, :, :], [rank])[..., 0]


def _outer_products(a: Array, b: Array) -> Iterator[Array]:
    return (a[..., c, None] * b[..., None, c, :] for c in range(a.shape[-1]))


def _matrix_product(step: Step, a: Tensor, b: Tensor) -> Tensor:
    """Batches broadcast, except in the matmul of TOSA 1.0."""
    mismatch = f"the shapes {print_shape(a.shape)} and {print_shape(b.shape)} cannot be multiplied"
    require(min(len(a.shape), len(b.shape)) >= 2 and a.shape[-1] == b.shape[-2], mismatch)
    batches = list(zip_longest(a.shape[-3::-1], b.shape[-3::-1], fillvalue=1))
    require(all(m == n or (1 in (m, n) and step.op.definition is not MATMUL) for m, n in batches), mismatch)
    step.interpreter.allow([*map(max, reversed(batches)), a.shape[-2], b.shape[-1]])
    return _sum_of_products(step, _matmul, _outer_products, a, b)


@kernel("tosa.matmul")
def matmul(step: Step, a: Tensor, b: Tensor, a_zp: Tensor, b_zp: Tensor) -> Tensor:
    return _matrix_product(step, centred(step, a, a_zp), centred(step, b, b_zp, 1))


@kernel("tosa.matmul_t")
def matmul_transposed(step: Step, a: Tensor, b: Tensor, *zero_points: Tensor) -> Tensor:
    return matmul(step, a, _transposed(b), *zero_points)


def _transposed(matrices: Tensor) -> Tensor:
    require(len(matrices.shape) >= 2, f"the shape {print_shape(matrices.shape)} is no matrix")
    return moved(lambda array: array.swapaxes(-1, -2), matrices)


@kernel("tosa.matmul_t_block_scaled")
def matmul_of_blocks(step: Step, a: Tensor, a_scale: Tensor, b: Tensor, b_scale: Tensor) -> Tensor:
    return _matrix_product(step, unscaled(step, a, a_scale), _transposed(unscaled(step, b, b_scale)))


def _spectrum(step: Step, transform: Callable[..., Array], *parts: Tensor) -> Sequence[Tensor]:
    """How far a NaN or an infinity spreads depends on the algorithm, so one leaves its whole batch open."""
    floating(step.source)
    of_rank(3, *parts)
    require(len({part.shape for part in parts}) == 1 and parts[0].size > 0, "the shapes do not match")
    require(all(size.bit_count() == 1 for size in parts[0].shape[1:]), "a size is not a power of two")
    step.undefine(*((part.mask | ~np.isfinite(part.data)).any((1, 2), keepdims=True) for part in parts))
    spectrum = transform(*(part.data for part in parts))
    return step.result(spectrum.real), step.result(spectrum.imag, 1)


@kernel("tosa.fft2d")
def fft(step: Step, real: Tensor, imaginary: Tensor) -> Sequence[Tensor]:
    """Neither direction is scaled."""
    transform = partial(np.fft.ifft2, norm="forward") if step.flag("inverse") else np.fft.fft2
    return _spectrum(step, lambda x, y: transform(x + 1j * y), real, imaginary)


@kernel("tosa.rfft2d")
def real_fft(step: Step, real: Tensor) -> Sequence[Tensor]:
    return _spectrum(step, np.fft.rfft2, real)
