"""Arrays of floats. Each format is computed in float64, and a result is rounded to its format afterwards.

That gives the correctly rounded sum, product and quotient, since float64 is either the format itself or more
than twice as precise.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from ..ir.arrays import dtype_of
from ..ir.floats import Rounding
from ..ir.types import F32, F64, FloatType
from .tensors import Array

TO_WHOLE: dict[Rounding, Callable[[Array], Array]] = {
    Rounding.NEAREST_EVEN: np.rint,
    Rounding.DOWNWARD: np.floor,
    Rounding.UPWARD: np.ceil,
    Rounding.TOWARD_ZERO: np.trunc,
    Rounding.NEAREST_AWAY: lambda x: np.trunc(x) + np.copysign(np.abs(np.modf(x)[0]) >= 0.5, x),
}
_ERF_STEPS = 8192
"""For each unit. With these, four terms give every bit of a float64 but the last."""


def is_held(type: FloatType) -> bool:
    return type.name == "tf32" or dtype_of(type) is not None


def largest(type: FloatType) -> float:
    return type.format.to_float(type.format.largest())


def smallest(type: FloatType) -> float:
    """The least positive value."""
    return type.format.to_float(int(type.format.has_zero))


def rounded(data: Array, type: FloatType, rounding: Rounding = Rounding.NEAREST_EVEN) -> Array:
    """The values of `type` for these. A NaN stays even if the type has none."""
    data = np.asarray(data, np.float64)
    if type is F64:
        return data
    if type is F32 and rounding is Rounding.NEAREST_EVEN:
        return data.astype(np.float32).astype(np.float64)
    format, top = type.format, largest(type)
    last_place = np.maximum(np.frexp(data)[1] - 1, format.has_zero - format.bias) - format.fraction_bits
    near = np.ldexp(TO_WHOLE[rounding](np.ldexp(data, -last_place)), last_place)
    beyond = np.inf if format.has_infinity else np.nan if format.has_nan else top
    stays_finite = np.isfinite(data) & np.where(data < 0, rounding.truncates(True), rounding.truncates(False))
    near = np.where(np.abs(near) > top, np.copysign(np.where(stays_finite, top, beyond), data), near)
    if not format.has_sign:
        near = np.where(data < 0, np.nan, np.maximum(near, format.to_float(0)))
    return near if format.has_negative_zero else near + 0.0


def from_integers(data: Array, type: FloatType) -> Array:
    """Floats which, once `rounded`, are the nearest to the integers: no error comes of rounding twice."""
    if data.dtype == object:
        nearest = np.frompyfunc(lambda n: type.format.to_float(type.format.from_number(n)), 1, 1)
        return np.asarray(nearest(data), np.float64)
    if type is F64:
        return data.astype(np.float64)
    size = np.abs(data).astype(np.uint64)
    # The bits that float64 lacks are gathered into the last one that it has.
    sticky = (size | ((size & 0x7FF) + 0x7FF)) >> 11 << 11
    return np.copysign(np.where(size >> 53, sticky, size).astype(np.float64), data)


def from_bits(bits: Array, type: FloatType) -> Array:
    """`bits` are unsigned."""
    dtype, spare = _container(type)
    return np.asarray(bits << spare).astype(f"u{dtype.itemsize}").view(dtype).astype(np.float64)


def to_bits(data: Array, type: FloatType) -> Array:
    dtype, spare = _container(type)
    return data.astype(dtype).view(f"u{dtype.itemsize}").astype(np.uint64) >> spare


def _container(type: FloatType) -> tuple[np.dtype[np.generic], int]:
    """The NumPy type for its bits, and how many unused ones follow them: tf32 is the top of an f32."""
    dtype = dtype_of(type)
    return (np.dtype(np.float32), 32 - type.width) if dtype is None else (dtype, 0)


def maximum(a: Array, b: Array, ignore_nan: bool = False) -> Array:
    """0.0 counts as above -0.0. It takes integers too, as does `minimum`."""
    greater: Array = (np.fmax if ignore_nan else np.maximum)(a, b)
    return np.where(zeros, a + b, greater) if (zeros := _opposite_zeros(a, b)) is not None else greater


def minimum(a: Array, b: Array, ignore_nan: bool = False) -> Array:
    lesser: Array = (np.fmin if ignore_nan else np.minimum)(a, b)
    return np.where(zeros, -(-a - b), lesser) if (zeros := _opposite_zeros(a, b)) is not None else lesser


def _opposite_zeros(a: Array, b: Array) -> Array | None:
    """Where 0.0 meets -0.0, between which NumPy may choose either. None if nowhere, as is usual."""
    if a.dtype.kind != "f" or not np.any(ties := a == b):
        return None
    zeros: Array = ties & (np.signbit(a) != np.signbit(b))
    return zeros if zeros.any() else None


def erf(x: Array) -> Array:
    """NumPy has none. This is Taylor's series about the nearest of many points; beyond 6 it is 1."""
    values, slopes = _erf_table()
    size = np.minimum(np.abs(x), 6)
    nearest = np.rint(size * _ERF_STEPS)
    at, point = nearest.astype(np.intp), nearest / _ERF_STEPS
    h, bend = size - point, point * point * (2 / 3) - 1 / 3
    series = h * (1 - h * (point - h * (bend - h * point * (bend / 2 - 1 / 3))))
    return np.asarray(np.copysign(values.take(at, mode="clip") + slopes.take(at, mode="clip") * series, x))


@cache
def _erf_table() -> tuple[Array, Array]:
    points = np.arange(6 * _ERF_STEPS + 1) / _ERF_STEPS
    return np.array(list(map(math.erf, points.tolist()))), np.exp(-points * points) * (2 / math.sqrt(math.pi))
