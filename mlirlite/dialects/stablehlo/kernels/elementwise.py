"""Arithmetic on each element. A function of floats is computed in float64, and rounded once."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ....evaluate import common_kernels, floats, integers
from ....evaluate.elements import complex_of
from ....evaluate.runtime_errors import Unsupported
from ....evaluate.step import Step, integral, over_elements
from ....evaluate.tensors import Array, Tensor
from ....ir.definitions import OpDefinition
from ....ir.floats import Rounding
from ....ir.types import I1
from ..ops import elementwise as ops
from .casting import total_order
from .defining import elementwise, runs

Function = Callable[..., Any]


def by_kind(integer: Function | None = None, *, real: Function, complex: Function | None = None) -> Function:
    """One function of several. `real` also serves for a kind that has none of its own."""

    def apply(*arrays: Array) -> Any:
        kind = arrays[0].dtype.kind
        return ((complex if kind == "c" else None if kind == "f" else integer) or real)(*arrays)

    return apply


def _quotient(a: Array, b: Array) -> Array:
    """Division by zero sets every bit."""
    return np.where(b == 0, ~b, integers.divide_toward_zero(a, b))


def _no_complex_remainder(a: Array, b: Array) -> Array:
    raise Unsupported("the specification does not define it on complex numbers")


def _integer_power(base: Array, exponent: Array) -> Array:
    power = np.power(base.astype(np.uint64), np.abs(exponent).astype(np.uint64))
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, power)


def _complex_power(base: Array, exponent: Array) -> Array:
    return np.where(base == 1, 1, base**exponent)


def _complex_sign(z: Array) -> Array:
    size = np.abs(z)
    return np.where(z == 0, 0, complex_of(z.real / size, z.imag / size))


def _complex_log1p(z: Array) -> Array:
    """Near 0, NumPy's loses the real part."""
    x, y = z.real, z.imag
    log_size = np.where(np.abs(z) < 0.5, np.log1p(x * (2 + x) + y * y) / 2, np.log(np.hypot(1 + x, y)))
    return complex_of(log_size, np.arctan2(y, 1 + x))


def _complex_atan2(y: Array, x: Array) -> Array:
    angle = np.log((x + 1j * y) / np.sqrt(x * x + y * y))
    return complex_of(angle.imag, -angle.real)


def _in_order(holds: Callable[[Array, Array], Array], a: Array, b: Array) -> Array:
    """Complex numbers are ordered by their real parts, and then by their imaginary ones."""
    return np.where(a.real == b.real, holds(a.imag, b.imag), holds(a.real, b.real))


maximum = by_kind(real=floats.maximum, complex=lambda a, b: np.where(_in_order(operator.gt, a, b), a, b))
minimum = by_kind(real=floats.minimum, complex=lambda a, b: np.where(_in_order(operator.lt, a, b), a, b))

_ROUNDED_ONCE: dict[OpDefinition, Function] = {
    ops.ABS: np.abs,
    ops.NEGATE: np.negative,
    ops.SUBTRACT: np.subtract,
    ops.MULTIPLY: np.multiply,
    ops.DIVIDE: by_kind(_quotient, real=np.divide),
    ops.REMAINDER: by_kind(
        lambda a, b: np.where(b == 0, a, np.fmod(a, b)), real=np.fmod, complex=_no_complex_remainder
    ),
    ops.MAXIMUM: maximum,
    ops.MINIMUM: minimum,
    ops.SIGN: by_kind(real=lambda x: np.where(x == 0, x, np.sign(x)), complex=_complex_sign),
    ops.SQRT: np.sqrt,
    ops.CEIL: np.ceil,
    ops.FLOOR: np.floor,
    ops.ROUND_NEAREST_EVEN: np.rint,
    ops.ROUND_NEAREST_AFZ: floats.TO_WHOLE[Rounding.NEAREST_AWAY],
    ops.IS_FINITE: np.isfinite,
    ops.REAL: np.real,
    ops.IMAG: np.imag,
    ops.COMPLEX: complex_of,
    ops.NOT: np.invert,
    ops.AND: np.bitwise_and,
    ops.OR: np.bitwise_or,
    ops.XOR: np.bitwise_xor,
}
_APPROXIMATE: dict[OpDefinition, Function] = {
    ops.ATAN2: by_kind(real=np.arctan2, complex=_complex_atan2),
    ops.CBRT: by_kind(real=np.cbrt, complex=lambda z: z ** (1 / 3)),
    ops.COSINE: np.cos,
    ops.EXPONENTIAL: np.exp,
    ops.EXPONENTIAL_MINUS_ONE: np.expm1,
    ops.LOG: np.log,
    ops.LOG_PLUS_ONE: by_kind(real=np.log1p, complex=_complex_log1p),
    ops.LOGISTIC: lambda x: 1 / (1 + np.exp(-x)),
    ops.POWER: by_kind(_integer_power, real=np.power, complex=_complex_power),
    ops.RSQRT: lambda x: 1 / np.sqrt(x),
    ops.SINE: np.sin,
    ops.TAN: np.tan,
    ops.TANH: np.tanh,
}


def computes(definition: OpDefinition, function: Function, single: bool = False) -> None:
    elementwise(definition, single=single)(lambda step, *arrays: function(*arrays))


for _definition, _function in (_ROUNDED_ONCE | _APPROXIMATE).items():
    computes(_definition, _function, single=_definition in _ROUNDED_ONCE)


@elementwise(ops.ADD, single=True)
def add(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(a | b if step.target is I1 else a + b)


# Bits.


def _unsigned(step: Step, x: Array) -> Array:
    return integers.low_bits(x, integral(step.source).width, False)


@elementwise(ops.POPCNT)
def count_ones(step: Step, x: Array) -> Array:
    return np.asarray(np.bitwise_count(_unsigned(step, x)))


@elementwise(ops.COUNT_LEADING_ZEROS)
def count_leading_zeros(step: Step, x: Array) -> Array:
    return integral(step.source).width - integers.bit_length(_unsigned(step, x))


@elementwise(ops.SHIFT_LEFT, ops.SHIFT_RIGHT_LOGICAL)
def shift(step: Step, x: Array, count: Array) -> Array:
    """A count that is negative, or too large, shifts every bit out. It does so in NumPy too."""
    move = np.left_shift if step.op.name.endswith("left") else np.right_shift
    return np.asarray(move(_unsigned(step, x), _unsigned(step, count)))


@elementwise(ops.SHIFT_RIGHT_ARITHMETIC)
def shift_with_sign(step: Step, x: Array, count: Array) -> Array:
    signed = integers.low_bits(x, integral(step.source).width, True)
    return np.asarray(signed >> np.minimum(_unsigned(step, count), 63).astype(np.int64))


# Tests and choices.


@elementwise(ops.COMPARE, single=True)
def compare(step: Step, a: Array, b: Array) -> Array:
    holds: Function = getattr(operator, step.attrs.string("comparison_direction").lower())
    if "compare_type" in step.attrs and step.attrs.string("compare_type") == "TOTALORDER":
        a, b = total_order(a), total_order(b)
    return np.asarray(_in_order(holds, a, b) if a.dtype.kind == "c" else holds(a, b))


runs(ops.SELECT)(common_kernels.select)

_clamp = over_elements(lambda step, low, x, high: minimum(maximum(x, low), high), single=True)


@runs(ops.CLAMP, on_reals=True)
def clamp(step: Step, low: Tensor, x: Tensor, high: Tensor) -> Tensor | Sequence[Tensor]:
    low, high = (limit if limit.shape else limit.broadcast_to(x.shape) for limit in (low, high))
    return _clamp(step, low, x, high)
