"""Folds of constants. As in mlir-opt, rsqrt, cbrt, fma, clampf, fpowi and sincos have none."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from functools import cache

from ...ir import float_math
from ...ir.definitions import OpDefinition
from ...ir.floats import F32, F64, FloatFormat, Rounding
from ...ir.interned import Attribute
from ...ir.ops import Op
from ...rewrite.rules import CANONICALIZE
from ..arith.canonicalize.elements import float_format, fold_elements, integer_type, map_elements, uniform
from . import DIALECT
from .ops import TESTS

rules = CANONICALIZE.of(DIALECT)

_ROUNDINGS = {
    "math.ceil": Rounding.UPWARD,
    "math.floor": Rounding.DOWNWARD,
    "math.round": Rounding.NEAREST_AWAY,
    "math.roundeven": Rounding.NEAREST_EVEN,
    "math.trunc": Rounding.TOWARD_ZERO,
}

_C_FUNCTIONS = (
    *("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "powf", "erf", "erfc", "atan2"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)
_FROM_ZERO_UP = ("math.log", "math.log2", "math.log10")

_COUNTS: dict[str, Callable[[int, int], int]] = {
    "math.ctlz": lambda bits, width: width - bits.bit_length(),
    "math.cttz": lambda bits, width: (bits & -bits).bit_length() - 1 if bits else width,
    "math.ctpop": lambda bits, width: bits.bit_count(),
}


def _ops(*names: str) -> list[OpDefinition]:
    """A rule on a name would also meet the form for other dialects' types."""
    return [DIALECT.ops[name] for name in names]


@rules.fold(*_ops(*(f"math.{name}" for name in _C_FUNCTIONS)), inexact=True)
def function_of_constants(op: Op) -> Attribute | None:
    """exp(constant) -> constant, and likewise C's other functions, in f32 and f64; log(-1) stays"""
    format = float_format(op.result)

    def compute(*bits: int) -> int | None:
        numbers = list(map(format.to_float, bits))
        if format not in (F32, F64) or (op.name == "math.log1p" and numbers[0] < -1):
            return None
        if op.name in _FROM_ZERO_UP and format.is_negative(bits[0]):
            return None
        name = "pow" if op.name == "math.powf" else op.name.removeprefix("math.")
        return format.from_number(_c_function(name, format, len(bits))(*numbers))

    return fold_elements(op, compute)


@cache
def _c_function(name: str, format: FloatFormat, arity: int) -> Callable[..., float]:
    """mlir-opt asks the machine's C library too, whose last bit may not be the nearest."""
    import ctypes

    library = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)
    type, symbol = (ctypes.c_float, f"{name}f") if format is F32 else (ctypes.c_double, name)
    return ctypes.CFUNCTYPE(type, *[type] * arity)((symbol, library))


@rules.fold(*_ops("math.sqrt"))
def sqrt_of_constant(op: Op) -> Attribute | None:
    """sqrt(constant) -> constant, in f32 and f64, unless it is negative"""
    format = float_format(op.result)

    def compute(x: int) -> int | None:
        folds = format in (F32, F64) and not format.is_negative(x)
        return format.from_number(math.sqrt(format.to_float(x))) if folds else None

    return fold_elements(op, compute)


@rules.fold(*_ops(*_ROUNDINGS))
def round_constant(op: Op) -> Attribute | None:
    """floor(constant) -> constant, and likewise ceil and roundeven; round and trunc only in f32 and f64"""
    format = float_format(op.result)

    def compute(x: int) -> int | None:
        if op.name in ("math.round", "math.trunc") and format not in (F32, F64):
            return None
        whole = float_math.to_integer(format, x, _ROUNDINGS[op.name])
        return x if whole is None else format.encode(format.is_negative(x), abs(whole), 0)[0]

    return fold_elements(op, compute)


@rules.fold(*_ops("math.absf", "math.copysign"))
def sign_constant(op: Op) -> Attribute | None:
    """absf(constant) -> constant, and likewise copysign"""
    format = float_format(op.result)

    def compute(x: int, sign: int = 0) -> int:
        return float_math.negate(format, x) if format.is_negative(x ^ sign) else x

    return fold_elements(op, compute)


@rules.fold(*TESTS)
def classify_constant(op: Op) -> Attribute | None:
    """isnan(constant) -> constant, and likewise isinf, isfinite and isnormal, for a scalar or a splat"""
    format = float_format(op.operands[0])
    tests: dict[str, Callable[[int], bool]] = {
        "math.isnan": format.is_nan,
        "math.isinf": format.is_infinite,
        "math.isfinite": format.is_finite,
        "math.isnormal": lambda x: _is_normal(format, x),
    }
    return None if uniform(op.operands[0]) is None else map_elements(op, lambda x: int(tests[op.name](x)))


def _is_normal(format: FloatFormat, x: int) -> bool:
    return format.is_finite(x) and format.decode(x)[0].bit_length() == format.precision


@rules.fold(*_ops("math.absi"))
def absi_of_constant(op: Op) -> Attribute | None:
    """absi(constant) -> constant"""
    type = integer_type(op.result)
    return fold_elements(op, lambda x: type.wrap(abs(type.signed(x))))


@rules.fold(*_ops(*_COUNTS))
def count_constant_bits(op: Op) -> Attribute | None:
    """ctpop(constant) -> constant, and likewise ctlz and cttz"""
    type = integer_type(op.result)
    return fold_elements(op, lambda x: type.wrap(_COUNTS[op.name](type.unsigned(x), type.width)))


@rules.fold(*_ops("math.ipowi"))
def ipowi_of_constants(op: Op) -> Attribute | None:
    """ipowi(constants) -> constant, unless that divides by 0"""
    type = integer_type(op.result)

    def compute(x: int, n: int) -> int | None:
        x, n = type.signed(x), type.signed(n)
        if n < 0 and abs(x) != 1:
            return 0 if x else None
        return type.wrap(pow(x, abs(n), 1 << type.width))

    return fold_elements(op, compute)
