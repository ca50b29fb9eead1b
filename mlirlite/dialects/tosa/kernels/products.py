"""TOSA's sums of products: convolutions, matrix products and Fourier transforms.

Floats are summed in float64 and rounded once, which is within the error that the specification allows.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ....evaluate.elements import number_type
from ....evaluate.step import Step, floating, kernel
from ....evaluate.stops import Unsupported, require
from ....evaluate.tensors import Array, Tensor, moved, spell_shape
from .conversions import unscaled
from .elementwise import within_range
from .windows import Windows, of_rank

Product = Callable[[Array, Array], Array]


def centred(x: Tensor, zero_point: Tensor) -> Tensor:
    offset = zero_point.number()
    return Tensor(x.data - offset, x.undefined) if offset else x


def _sum_of_products(
    step: Step, product: Product, a: Tensor, b: Tensor, bias: Tensor | None = None
) -> Tensor:
    """`product` is linear in each array. Integers too go through it as floats, which is far faster."""
    if not step.is_float and step.source.width + number_type(step.op.operands[1].type).width > 32:
        raise Unsupported("its integers are too wide")
    if a.undefined is not None or b.undefined is not None:
        step.undefine(product(a.mask * 1.0, np.ones(b.shape)) + product(np.ones(a.shape), b.mask * 1.0) > 0)
    total = product(*(np.ascontiguousarray(x.data, np.float64) for x in (a, b)))
    total = total if step.is_float else total.astype(np.int64)
    if bias:
        require(bias.shape in ((1,), total.shape[-1:]), f"the bias does not have {total.shape[-1]} channels")
        step.undefine(bias.undefined)
        total = total + bias.data
    return step.result(within_range(step, total))


def _same_channels(found: int, wanted: int) -> None:
    require(found == wanted, f"the input has {found} channels, but the weights are for {wanted}")


def _convolve(step: Step, windows: Windows, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    _same_channels(x.shape[-1], weight.shape[-1])
    step.interpreter.allow([x.shape[0], *windows.counts, weight.shape[0]])

    def product(image: Array, filters: Array) -> Array:
        by_tap = np.moveaxis(filters, 0, -1)
        return windows.total(image, lambda tap, seen: np.tensordot(seen, by_tap[tap], 1))

    return _sum_of_products(step, product, x, weight, bias)


@kernel("tosa.conv2d", "tosa.conv3d")
def convolution(
    step: Step, x: Tensor, weight: Tensor, bias: Tensor, x_zp: Tensor, weight_zp: Tensor
) -> Tensor:
    of_rank(len(step.attrs.integers("stride")) + 2, x, weight)
    windows = Windows.of(step, x, weight.shape[1:-1])
    return _convolve(step, windows, centred(x, x_zp), centred(weight, weight_zp), bias)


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
    sparse = moved(spread_out, centred(x, x_zp))
    mirrored = moved(lambda array: array[:, ::-1, ::-1], centred(weight, weight_zp))
    return _convolve(step, Windows(step, sparse, size, pads, (1, 1), (1, 1)), sparse, mirrored, bias)


@kernel("tosa.depthwise_conv2d")
def depthwise(step: Step, x: Tensor, weight: Tensor, bias: Tensor, x_zp: Tensor, weight_zp: Tensor) -> Tensor:
    of_rank(4, x, weight)
    _same_channels(x.shape[3], weight.shape[2])
    windows = Windows.of(step, x, weight.shape[:2])
    shape = [x.shape[0], *windows.counts, weight.shape[2] * weight.shape[3]]
    step.interpreter.allow(shape)

    def product(image: Array, filters: Array) -> Array:
        return windows.total(image, lambda tap, seen: seen[..., None] * filters[tap]).reshape(shape)

    return _sum_of_products(step, product, centred(x, x_zp), centred(weight, weight_zp), bias)


def _matrix_product(step: Step, a: Tensor, b: Tensor) -> Tensor:
    of_rank(3, a, b)
    mismatch = f"the shapes {spell_shape(a.shape)} and {spell_shape(b.shape)} cannot be multiplied"
    require(a.shape[2] == b.shape[1] and b.shape[0] in (1, a.shape[0]), mismatch)
    step.interpreter.allow([*a.shape[:2], b.shape[2]])
    return _sum_of_products(step, np.matmul, a, b)


@kernel("tosa.matmul")
def matmul(step: Step, a: Tensor, b: Tensor, a_zp: Tensor, b_zp: Tensor) -> Tensor:
    return _matrix_product(step, centred(a, a_zp), centred(b, b_zp))


@kernel("tosa.matmul_t")
def matmul_transposed(step: Step, a: Tensor, b: Tensor, *zero_points: Tensor) -> Tensor:
    return matmul(step, a, _transposed(b), *zero_points)


def _transposed(matrices: Tensor) -> Tensor:
    of_rank(3, matrices)
    return moved(lambda array: array.swapaxes(1, 2), matrices)


@kernel("tosa.matmul_t_block_scaled")
def matmul_of_blocks(step: Step, a: Tensor, a_scale: Tensor, b: Tensor, b_scale: Tensor) -> Tensor:
    return _matrix_product(step, unscaled(a, a_scale), _transposed(unscaled(b, b_scale)))


def _spectrum(step: Step, transform: Callable[..., Array], *parts: Tensor) -> Sequence[Tensor]:
    """How far a NaN or an infinity spreads depends on the algorithm, so one leaves its whole batch open."""
    floating(step.source)
    of_rank(3, *parts)
    require(len({part.shape for part in parts}) == 1 and parts[0].data.size > 0, "the shapes do not match")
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
