"""Floating-point arithmetic."""

from __future__ import annotations

from functools import partial

from ....ir import float_math
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..attributes import ROUNDING_MODES, fast_math
from ..ops import ADDF, DIVF, MAXF, MAXIMUMF, MAXNUMF, MINF, MINIMUMF, MINNUMF, MULF, NEGF, REMF, SUBF
from .elements import float_format, fold_elements, uniform

rules = CANONICALIZE.of(DIALECT, "floats")

_EXTREMES = {
    MAXIMUMF: float_math.maximum,
    MINIMUMF: float_math.minimum,
    MAXNUMF: float_math.maxnum,
    MINNUMF: float_math.minnum,
    MAXF: float_math.maximum,
    MINF: float_math.minimum,
}
_BINARY = {
    ADDF: float_math.add,
    SUBF: float_math.sub,
    MULF: float_math.mul,
    DIVF: float_math.div,
    REMF: float_math.rem,
    **_EXTREMES,
}


def _rounds_as_usual(op: Op) -> bool:
    """To the nearest value, ties to even. Another mode changes even the sign of 0.0 + -0.0."""
    return op.attrs.get("roundingmode") in (None, ROUNDING_MODES.attrs["to_nearest_even"])


@rules.fold(NEGF)
def negf_twice(op: Op) -> Value | None:
    """negf(negf(x)) -> x"""
    inner = op.operands[0].defined_by(NEGF)
    return inner.operands[0] if inner else None


@rules.fold(NEGF)
def negf_constant(op: Op) -> Attribute | None:
    """negf(c) -> -c"""
    return fold_elements(op, partial(float_math.negate, float_format(op.result)))


@rules.fold(ADDF, SUBF)
def addf_zero(op: Op) -> Value | None:
    """addf(x, -0.0) -> x; subf(x, 0.0) -> x"""
    x, y = op.operands
    if (bits := uniform(y)) is None or not _rounds_as_usual(op):
        return None
    format = float_format(y)
    return x if format.is_zero(bits) and format.is_negative(bits) == (op.definition is ADDF) else None


@rules.fold(MULF, DIVF)
def mulf_one(op: Op) -> Value | None:
    """mulf(x, 1.0) -> x; divf(x, 1.0) -> x"""
    x, y = op.operands
    return x if (bits := uniform(y)) is not None and bits == float_format(y).from_number(1.0) else None


@rules.fold(MULF, inexact=True)
def mulf_zero(op: Op) -> Value | None:
    """mulf(x, 0.0) -> 0.0, if it is fastmath<nnan,nsz>"""
    y = op.operands[1]
    if (bits := uniform(y)) is None or not float_format(y).is_zero(bits):
        return None
    return y if {"nnan", "nsz"} <= fast_math(op) else None


@rules.fold(*_EXTREMES)
def float_extreme_of_self(op: Op) -> Value | None:
    """maximumf(x, x) -> x, and likewise minimumf, maxnumf and minnumf"""
    return op.operands[0] if op.operands[0] is op.operands[1] else None


@rules.fold(MAXIMUMF, MINIMUMF, MAXF, MINF)
def float_extreme_with_infinity(op: Op) -> Value | None:
    """maximumf(x, -inf) -> x; minimumf(x, inf) -> x"""
    x, y = op.operands
    if (bits := uniform(y)) is None:
        return None
    format, is_maximum = float_format(y), op.definition in (MAXIMUMF, MAXF)
    return x if format.is_infinite(bits) and format.is_negative(bits) == is_maximum else None


@rules.fold(MAXNUMF, MINNUMF)
def float_extreme_with_nan(op: Op) -> Value | None:
    """maxnumf(x, NaN) -> x; minnumf(x, NaN) -> x"""
    x, y = op.operands
    return x if (bits := uniform(y)) is not None and float_format(y).is_nan(bits) else None


@rules.fold(*_BINARY)
def float_constants(op: Op) -> Attribute | None:
    """addf(c0, c1) -> c, and likewise every binary float op"""
    if not _rounds_as_usual(op):
        return None
    format = float_format(op.result)
    compute = partial(_BINARY[op.definition], format)
    if op.definition in (DIVF, REMF) and not format.has_nan:
        # Such a type has no value for a division by zero.
        return fold_elements(op, lambda x, y: None if format.is_zero(y) else compute(x, y))
    return fold_elements(op, compute)


@rules.pattern(MULF, DIVF)
def mulf_of_negations(op: Op, rewriter: Rewriter) -> Op | None:
    """mulf(negf(x), negf(y)) -> mulf(x, y), and likewise divf"""
    lhs = op.operands[0].defined_by(NEGF)
    if not (lhs and (rhs := op.operands[1].defined_by(NEGF))):
        return None
    flags = {name: op.attrs.get(name) for name in op.definition.attributes}
    return rewriter.create(op.definition, [*lhs.operands, *rhs.operands], op.result.type, flags)
