"""TOSA's casts and rescaling."""

from __future__ import annotations

import numpy as np

from ....evaluate import floats, integers
from ....evaluate.elements import number_type
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, elementwise, floating, integral, kernel
from ....evaluate.tensors import Array, Tensor, moved
from ....ir.floats import Rounding
from ....ir.types import I1, I32, FloatType, IntegerType, IntegralType

BLOCK_SIZE = 32
_MXI8_UNIT = 2.0**-6
"""An `mxi8` is held as an integer, which counts these."""


@elementwise("tosa.cast")
def cast(step: Step, x: Array) -> Array:
    target = step.target
    if step.flag("input_unsigned") and not step.is_float:
        x = integers.low_bits(x, step.source.width, False)
    if target is I1:
        return np.not_equal(x, 0)
    if isinstance(target, FloatType):
        return x if step.is_float else floats.from_integers(x, target)
    if not step.is_float:
        return x
    target = integral(target)
    step.undefine(np.isnan(x))
    is_signed, whole = target.is_signed, np.rint(x)
    bound = np.ldexp(1.0, target.width - is_signed)
    above, below = whole >= bound, whole <= (-bound if is_signed else 0)
    result = integers.from_whole_floats(
        np.where(above | below | np.isnan(x), 0, whole), target.width, is_signed
    )
    result[below], result[above] = target.limits()
    return result


def scaled(step: Step, value: Array, multiplier: Array, shift: Array, rounds_twice: bool = False) -> Array:
    """`value * multiplier / 2**shift`, to the nearest integer. The product must fit in 63 bits."""
    step.undefine(multiplier < 0, (shift < 2) | (shift > 62))
    result = _shifted(value, multiplier, np.clip(shift, 2, 62), rounds_twice)
    step.undefine(integers.outside(result, I32))
    return result


def _shifted(value: Array, multiplier: Array, shift: Array, rounds_twice: bool) -> Array:
    half = np.where(shift > 0, 1 << np.maximum(shift - 1, 0), 0)
    if rounds_twice:
        half = half + np.where(shift > 31, np.where(value < 0, -(2**30), 2**30), 0)
    return np.asarray((value * multiplier + half) >> shift)


def _scaled_32(step: Step, value: Array, multiplier: Array, shift: Array) -> Array:
    """`INEXACT_ROUND` allows any result near that of `SINGLE_ROUND`, so it gets that one."""
    half = 1 << (np.clip(shift, 2, 62) - 1)
    step.undefine((value < -half) | (value >= half), integers.outside(value, I32))
    return scaled(step, value, multiplier, shift, step.attrs.string("rounding_mode") == "DOUBLE_ROUND")


@elementwise("tosa.apply_scale")
def apply_scale(step: Step, value: Array, multiplier: Array, shift: Array) -> Array:
    """MLIR's helper for lowering. It serves `mul` and 48 bits too, so it lacks `rescale`'s limits."""
    step.undefine((shift < 0) | (shift > 63))
    return _shifted(value, multiplier, shift & 63, step.attrs.string("rounding_mode") == "DOUBLE_ROUND")


def _as_flagged(step: Step, type: IntegralType, flag: str) -> IntegralType:
    """The flag alone says how the bits are read."""
    return IntegerType(type.width, "u" if step.flag(flag) else "")


def _require_rescalable(step: Step, source: IntegralType, target: IntegralType) -> None:
    widest, unsigned = max(source.width, target.width), [source.is_signed, target.is_signed].count(False)
    fits = widest <= (16 if unsigned else 48) and unsigned < 2
    require(fits, f"it cannot rescale {source} to {target}")
    if step.flag("scale32"):
        require(source.width <= 32, f"scale32 cannot take {source}")
    else:
        require(step.attrs.string("rounding_mode") != "DOUBLE_ROUND", "DOUBLE_ROUND needs scale32")


def _rescale_zero_point(type: IntegralType, point: Tensor) -> int:
    number, middle = type.wrap(point.number()), 32768 if type is IntegerType(16, "u") else 0
    require(type.width == 8 or number in (0, middle), f"{number} is no zero point for {type}")
    return number


@kernel("tosa.rescale")
def rescale(
    step: Step, x: Tensor, multiplier: Tensor, shift: Tensor, input_zp: Tensor, output_zp: Tensor
) -> Tensor:
    source = _as_flagged(step, integral(step.source), "input_unsigned")
    target = _as_flagged(step, integral(step.target), "output_unsigned")
    _require_rescalable(step, source, target)
    channels = x.shape[-1:] if step.flag("per_channel") else ()
    counts = {multiplier.data.size, shift.data.size, *(channels or [1])}
    require(len(counts) == 1, "it needs one multiplier and one shift, or one of each for every channel")
    step.undefine(x.undefined)
    value = integers.wrapped(x.data, source) - _rescale_zero_point(source, input_zp)
    scale = _scaled_32 if step.flag("scale32") else scaled
    result = scale(step, value, multiplier.defined().reshape(channels), shift.defined().reshape(channels))
    result = result + _rescale_zero_point(target, output_zp)
    step.undefine(integers.outside(result, I32))
    return step.result(integers.saturated(result, target))


def unscaled(step: Step, data: Tensor, scale: Tensor) -> Tensor:
    """The exact values of blocks of elements that share a scale."""
    require(bool(scale.shape), "the scale has no axes")
    spread = moved(lambda array: np.repeat(array, BLOCK_SIZE, -1), scale)
    require(spread.shape == data.shape, f"it needs one scale for every {BLOCK_SIZE} elements")
    unit = 1 if step.is_float else _MXI8_UNIT
    return Tensor(data.data * unit * spread.data, data.mask | spread.mask)


@kernel("tosa.cast_from_block_scaled")
def cast_from_blocks(step: Step, data: Tensor, scale: Tensor) -> Tensor:
    exact = unscaled(step, data, scale)
    step.undefine(exact.undefined)
    return step.result(exact.data)


@kernel("tosa.cast_to_block_scaled")
def cast_to_blocks(step: Step, x: Tensor) -> list[Tensor]:
    """A block's scale is the least power of two with which no element rounds to beyond its type's range."""
    require(bool(x.shape) and x.shape[-1] % BLOCK_SIZE == 0, f"the last size is no multiple of {BLOCK_SIZE}")
    blocks = x.reshape([*x.shape[:-1], x.shape[-1] // BLOCK_SIZE, BLOCK_SIZE])
    target, greatest = step.target, np.abs(blocks.data).max(-1)
    top = floats.largest(target) if isinstance(target, FloatType) else 2 - _MXI8_UNIT
    scale_type = floating(number_type(step.op.results[1].type))
    scale = floats.rounded(greatest / top, scale_type, Rounding.UPWARD)
    fits_half = isinstance(target, FloatType) and floats.rounded(greatest / scale, target) * 2 <= top
    scale = floats.rounded(np.where(fits_half, scale / 2, scale), scale_type)
    undefined = np.asarray(blocks.mask.any(-1))
    step.undefine(undefined[..., None])
    exact = blocks.data / scale[..., None]
    elements = step.result(exact if isinstance(target, FloatType) else cast(step, exact / _MXI8_UNIT))
    return [elements.reshape(x.shape), Tensor(scale, undefined)]
