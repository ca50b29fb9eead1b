"""The ops that change the type or the precision of elements."""

from __future__ import annotations

import numpy as np

from ....evaluate.elements import complex_of
from ....evaluate.runtime_errors import require
from ....evaluate.step import TAKE_LANES, Step, floating
from ....evaluate.tensors import Array, Tensor
from ....ir.types import ComplexType
from ..constraints import bit_width
from ..ops.elementwise import CONVERT, REDUCE_PRECISION, UNIFORM_DEQUANTIZE, UNIFORM_QUANTIZE
from ..ops.layout import BITCAST_CONVERT
from .casting import bits_of, converted, part_of, with_bits
from .defining import elementwise, runs

TAKE_LANES.add(BITCAST_CONVERT)


@runs(CONVERT, UNIFORM_QUANTIZE, UNIFORM_DEQUANTIZE)
def convert(step: Step, x: Tensor) -> Tensor:
    return converted(x, step.op.operands[0].element, step.op.result.element)


@runs(BITCAST_CONVERT)
def bitcast(step: Step, x: Tensor) -> Tensor:
    """The first of several narrow elements is the low end of the wide one."""
    old, new = bit_width(step.source), bit_width(step.target)
    shape = x.shape if old == new else (*x.shape, old // new) if old > new else x.shape[:-1]
    require(old >= new or x.shape[-1] == new // old, f"its last axis does not hold {new} bits")
    step.interpreter.allow(shape)
    source, target = part_of(step.source), part_of(step.target)
    is_complex = isinstance(step.source, ComplexType)
    words = bits_of(Tensor(np.stack([x.data.real, x.data.imag], -1)) if is_complex else x, source).ravel()
    shifts = np.arange(0, max(source.width, target.width), min(source.width, target.width), dtype=np.uint64)
    if old > new:
        words, undefined = words[:, None] >> shifts, x.mask[..., None]
    else:
        words = np.bitwise_or.reduce(words.reshape(-1, len(shifts)) << shifts, 1)
        undefined = x.mask if old == new else np.asarray(x.mask.any(-1))
    cast = with_bits(words.ravel(), target)
    data = complex_of(cast.data[::2], cast.data[1::2]) if is_complex else cast.stored
    return Tensor(data.reshape(shape), undefined)


@elementwise(REDUCE_PRECISION)
def reduce_precision(step: Step, x: Array) -> Array:
    """The narrower format has no subnormal numbers."""
    format = floating(step.source).format
    exponent_bits, mantissa_bits = step.attrs.integer("exponent_bits"), step.attrs.integer("mantissa_bits")
    if mantissa_bits < format.fraction_bits:
        last_place = np.maximum(np.frexp(x)[1] - 1, 1 - format.bias) - mantissa_bits
        units = np.ldexp(np.abs(x), -last_place)
        # With no mantissa left, it is the exponent that a tie makes even.
        even = (mantissa_bits == 0) & ((last_place + format.bias) % 2 == 0)
        x = np.copysign(np.ldexp(np.rint(units - even) + even, last_place), x)
    if exponent_bits < format.width - format.has_sign - format.fraction_bits:
        bias = 2 ** (exponent_bits - 1) - 1
        size = np.abs(x)
        x = np.copysign(
            np.select([size >= 2.0 ** (bias + 1), size < 2.0 ** (1 - bias)], [np.inf, 0], size), x
        )
    return x
