"""The math ops. Each float function is computed in float64, and rounded once."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from ...evaluate import floats
from ...evaluate.runtime_errors import require
from ...evaluate.step import Step, elementwise, floating, integral
from ...evaluate.tensors import Array
from ...ir.types import F64
from ..arith.kernels.floats import arithmetic, hold_to_fastmath, require_nearest_even


def _each(function: Callable[..., Any], dtype: type, *arrays: Array) -> Array:
    """For what NumPy has no routine for."""
    elements = map(function, *(array.ravel().tolist() for array in arrays))
    return np.fromiter(elements, dtype, arrays[0].size).reshape(arrays[0].shape)


def _round(x: Array) -> Array:
    """Adding 0.5 first would itself round, just below 0.5 and above 2**52."""
    whole = np.trunc(x)
    return np.where(np.abs(x - whole) >= 0.5, whole + np.sign(x), whole)


for _name in (
    *("ceil", "floor", "trunc", "copysign", "sqrt", "cbrt", "exp", "exp2", "expm1"),
    *("log", "log2", "log10", "log1p", "sin", "cos", "tan", "sinh", "cosh", "tanh"),
):
    arithmetic(getattr(np, _name), f"math.{_name}")
for _name in "sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh":
    arithmetic(getattr(np, f"arc{_name}"), f"math.a{_name}")
arithmetic(np.abs, "math.absf")
arithmetic(np.rint, "math.roundeven")
arithmetic(_round, "math.round")
arithmetic(np.power, "math.powf")
arithmetic(lambda x: 1 / np.sqrt(x), "math.rsqrt")
arithmetic(floats.erf, "math.erf")
arithmetic(partial(_each, math.erfc, np.float64), "math.erfc")


@elementwise("math.sincos")
def sincos(step: Step, x: Array) -> tuple[Array, Array]:
    hold_to_fastmath(step, x, sine := np.sin(x))
    return sine, np.cos(x)


@elementwise("math.clampf")
def clampf(step: Step, x: Array, low: Array, high: Array) -> Array:
    hold_to_fastmath(step, x, low, high)
    step.undefine(low > high)
    return floats.maximum(floats.minimum(x, high), low)


@elementwise("math.fma")
def fma(step: Step, a: Array, b: Array, c: Array) -> Array:
    require_nearest_even(step)
    exact = _each(_fused, np.float64, a, b, c) if step.target is F64 else _odd_sum(a * b, c)
    hold_to_fastmath(step, a, b, c, exact)
    return exact


def _fused(a: float, b: float, c: float) -> float:
    if not (math.isfinite(a) and math.isfinite(b) and a and b):
        return a * b + c
    if not math.isfinite(c):
        return c
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    try:
        return float(exact)
    except OverflowError:
        return math.inf if exact > 0 else -math.inf


def _odd_sum(a: Array, b: Array) -> Array:
    """A sum whose last bit is set if it is inexact, so that rounding it again adds no error."""
    total = a + b
    error = (a - (total - (total - a))) + (b - (total - a))
    is_kept = (error == 0) | ~np.isfinite(total) | (total.view(np.int64) & 1 == 1)
    return np.where(is_kept, total, np.nextafter(total, error * np.inf))


@elementwise("math.fpowi")
def fpowi(step: Step, x: Array, n: Array) -> Array:
    size = np.abs(x) ** n.astype(np.float64)
    hold_to_fastmath(step, x, size)
    return np.where(n % 2 == 1, np.copysign(size, x), size)


@elementwise("math.isnan", "math.isinf", "math.isfinite", "math.isnormal")
def classify(step: Step, x: Array) -> Array:
    hold_to_fastmath(step, x)
    if step.op.name != "math.isnormal":
        return np.asarray(getattr(np, step.op.name.removeprefix("math."))(x))
    type = floating(step.source)
    return np.asarray(np.isfinite(x) & (np.abs(x) >= floats.smallest(type) * 2**type.format.fraction_bits))


@elementwise("math.absi")
def absi(step: Step, x: Array) -> Array:
    return np.asarray(np.abs(x))


@elementwise("math.ctlz", "math.cttz", "math.ctpop")
def count_bits(step: Step, x: Array) -> Array:
    type = integral(step.source)

    def count(number: int) -> int:
        digits = f"{type.unsigned(number):0{type.width}b}"
        if step.op.name == "math.ctpop":
            return digits.count("1")
        return type.width - len(digits.lstrip("0") if step.op.name == "math.ctlz" else digits.rstrip("0"))

    return _each(count, np.int64, x)


@elementwise("math.ipowi")
def ipowi(step: Step, x: Array, n: Array) -> Array:
    type = integral(step.source)

    def power(base: int, exponent: int) -> int:
        base, exponent = type.signed(base), type.signed(exponent)
        require(base != 0 or exponent >= 0, "it divides by zero")
        return pow(base, abs(exponent), 1 << type.width) if exponent >= 0 or abs(base) == 1 else 0

    return _each(power, object, x, n)
