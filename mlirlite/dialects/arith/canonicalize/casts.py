"""Casts of casts, and casts of constants."""

from __future__ import annotations

from ....ir import float_math
from ....ir.definitions import OpDefinition
from ....ir.dense import DenseAttr
from ....ir.floats import FloatFormat
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.types import ShapedType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from .. import DIALECT
from ..attributes import OverflowAttr, fast_math, overflow_flags
from ..ops import (
    BITCAST,
    EXTF,
    EXTSI,
    EXTUI,
    FPTOSI,
    FPTOUI,
    INDEX_CAST,
    INDEX_CASTUI,
    SHRSI,
    SHRUI,
    SITOFP,
    TRUNCF,
    TRUNCI,
    UITOFP,
)
from ..verify import width_of
from .elements import build_constant, float_format, fold_elements, holds, integer_type, reading

rules = CANONICALIZE.of(DIALECT, "casts")

_UNSIGNED = (EXTUI, INDEX_CASTUI, UITOFP, FPTOUI)


def _cast_from(op: Op, *definitions: OpDefinition) -> Value | None:
    """The `x` in `op(inner(x))`, if `inner` is one of these casts."""
    inner = op.operands[0].defined_by(*definitions)
    return inner.operands[0] if inner else None


def extended_alike(op: Op) -> tuple[OpDefinition, Value, Value] | None:
    """For `op(ext(x), ext(y))` with one kind of extension from one type: that kind, `x` and `y`."""
    lhs = op.operands[0].defined_by(EXTUI, EXTSI)
    if lhs and (rhs := op.operands[1].defined_by(lhs.definition)) and lhs.operand_types == rhs.operand_types:
        return lhs.definition, lhs.operands[0], rhs.operands[0]
    return None


# Between integers


@rules.fold(EXTUI, EXTSI)
def extension_twice(op: Op) -> Update | None:
    """extui(extui(x)) -> extui(x); extsi(extsi(x)) -> extsi(x)"""
    inner = op.operands[0].defined_by(op.definition)
    return Update(inner.operands, {"nonNeg": inner.attrs.get("nonNeg")}) if inner else None


@rules.fold(TRUNCI)
def trunci_undoes_extension(op: Op) -> Value | Update | None:
    """trunci(ext(x)) -> x, or trunci(x) if x is wider than the result"""
    x = _cast_from(op, EXTUI, EXTSI)
    if not x or width_of(x) < width_of(op.result):
        return None
    return x if x.type is op.result.type else Update([x])


@rules.fold(TRUNCI)
def trunci_twice(op: Op) -> Update | None:
    """trunci(trunci(x)) -> trunci(x), with the overflow flags that both allow"""
    inner = op.operands[0].defined_by(TRUNCI)
    if not inner:
        return None
    # An outer nuw shows the value to be non-negative, and then either inner flag implies the other.
    flags = (
        overflow_flags(op)
        if overflow_flags(inner) and "nuw" in overflow_flags(op)
        else overflow_flags(op) & overflow_flags(inner)
    )
    return Update(inner.operands, {"overflowFlags": OverflowAttr(flags)})


@rules.fold(EXTUI, EXTSI, TRUNCI, INDEX_CAST, INDEX_CASTUI)
def integer_cast_constant(op: Op) -> Attribute | None:
    """extsi(c0) -> c, and likewise extui, trunci, index_cast and index_castui"""
    return fold_elements(op, reading(integer_type(op.operands[0]), op.definition not in _UNSIGNED))


@rules.pattern(EXTSI)
def extsi_of_extui(op: Op, rewriter: Rewriter) -> Op | None:
    """extsi(extui(x)) -> extui(x)"""
    x = _cast_from(op, EXTUI)
    return rewriter.create(EXTUI, [x], op.result.type) if x else None


@rules.pattern(TRUNCI)
def trunci_shortens_extension(op: Op, rewriter: Rewriter) -> Op | None:
    """trunci(ext(x)) -> ext(x), if x is narrower than the result"""
    extension = op.operands[0].defined_by(EXTUI, EXTSI)
    if extension and width_of(extension.operands[0]) < width_of(op.result):
        return rewriter.create(extension.definition, extension.operands, op.result.type)
    return None


@rules.pattern(TRUNCI)
def trunci_drops_sign_fill(op: Op, rewriter: Rewriter) -> Op | None:
    """trunci(shrsi(x, c)) -> trunci(shrui(x, c)), if c bits are truncated"""
    shift = op.operands[0].defined_by(SHRSI)
    if not shift or not holds(shift.operands[1], count := width_of(shift.result) - width_of(op.result)):
        return None
    x, amount = shift.operands
    operands = [x, build_constant(rewriter, amount.type, count)]
    logical = rewriter.create(SHRUI, operands, shift.result.type, {"isExact": shift.attrs.get("isExact")})
    # A negative x no longer fits as signed, unless nuw rules it out.
    flags = OverflowAttr(overflow_flags(op) if "nuw" in overflow_flags(op) else ())
    return rewriter.create(TRUNCI, logical.results, op.result.type, {"overflowFlags": flags})


@rules.pattern(INDEX_CAST, INDEX_CASTUI)
def index_cast_round_trip(op: Op, rewriter: Rewriter) -> Value | None:
    """index_cast(index_cast(x)) -> x, and likewise index_castui, unless the first cast narrows"""
    x = _cast_from(op, op.definition)
    return x if x and x.type is op.result.type and width_of(op.operands[0]) >= width_of(x) else None


@rules.pattern(INDEX_CAST, INDEX_CASTUI)
def index_cast_of_extension(op: Op, rewriter: Rewriter) -> Op | None:
    """index_cast(extsi(x)) -> index_cast(x); index_castui(extui(x)) -> index_castui(x)"""
    x = _cast_from(op, EXTSI if op.definition is INDEX_CAST else EXTUI)
    return rewriter.create(op.definition, [x], op.result.type) if x else None


# Between floats


@rules.fold(EXTF, inexact=True)
def extf_undoes_truncf(op: Op) -> Value | None:
    """extf(truncf(x)) -> x, if both are fastmath<contract>"""
    inner = op.operands[0].defined_by(TRUNCF)
    if inner and all("contract" in fast_math(cast) for cast in (op, inner)):
        return inner.operands[0]
    return None


@rules.fold(TRUNCF)
def truncf_undoes_extf(op: Op) -> Value | Update | None:
    """truncf(extf(x)) -> x, or truncf(x) if x is wider than the result, if the extension is exact"""
    x = _cast_from(op, EXTF)
    if not x or not _includes(float_format(op.operands[0]), float_format(x)):
        return None
    return x if x.type is op.result.type else Update([x]) if width_of(x) > width_of(op.result) else None


def _includes(wide: FloatFormat, narrow: FloatFormat) -> bool:
    """A wider format may still lack range, as f16 does for f8E8M0FNU, or a negative zero."""
    telling = narrow.largest(), narrow.from_number(-0.0), 1 << narrow.fraction_bits
    return wide.precision >= narrow.precision and all(float_math.convert(narrow, wide, x)[1] for x in telling)


@rules.fold(EXTF, TRUNCF)
def float_cast_constant(op: Op) -> Attribute | None:
    """extf(c) -> c; truncf(c) -> c, if the new type holds c exactly"""
    source, target = float_format(op.operands[0]), float_format(op.result)

    def convert(x: int) -> int | None:
        bits, exact = float_math.convert(source, target, x)
        return bits if exact else None

    return fold_elements(op, convert)


# Between integers and floats


@rules.fold(SITOFP, UITOFP)
def integer_to_float_constant(op: Op) -> Attribute | None:
    """sitofp(c0) -> c; uitofp(c0) -> c"""
    read, format = reading(integer_type(op.operands[0]), op.definition is SITOFP), float_format(op.result)
    return fold_elements(op, lambda x: format.from_number(read(x)))


@rules.fold(FPTOSI, FPTOUI)
def float_to_integer_constant(op: Op) -> Attribute | None:
    """fptosi(c0) -> c; fptoui(c0) -> c, if the integer type holds it"""
    format, read = float_format(op.operands[0]), reading(integer_type(op.result), op.definition is FPTOSI)

    def convert(x: int) -> int | None:
        integer = float_math.to_integer(format, x)
        return integer if integer is not None and read(integer) == integer else None

    return fold_elements(op, convert)


@rules.pattern(TRUNCF)
def truncf_of_integer(op: Op, rewriter: Rewriter) -> Op | None:
    """truncf(sitofp(x)) -> sitofp(x), and likewise uitofp, unless the two round twice"""
    inner = op.operands[0].defined_by(SITOFP, UITOFP)
    if not inner or "roundingmode" in op.attrs:
        return None
    middle, target = float_format(inner.result), float_format(op.result)
    lowest, highest = integer_type(inner.operands[0]).limits(signed=inner.definition is SITOFP)
    # An integer that overflows the target does so by either route.
    greatest = min(max(-lowest, highest), 2 * target.to_float(target.largest()))
    if greatest > min(2**middle.precision, middle.to_float(middle.largest())):
        return None
    return rewriter.create(inner.definition, inner.operands, op.result.type)


# Bit casts


@rules.fold(BITCAST)
def bitcast_constant(op: Op) -> Attribute | None:
    """bitcast(c0) -> c"""
    constant, type = op.operands[0].constant, op.result.type
    if not isinstance(type, ShapedType):
        return fold_elements(op, lambda x: x % 2 ** width_of(op.result))
    if isinstance(constant, DenseAttr) and type.is_static:
        return constant if constant.type is type else DenseAttr(type, constant.hex())
    return None


@rules.fold(BITCAST)
def bitcast_to_same_type(op: Op) -> Value | None:
    """bitcast(x) -> x, if the type stays"""
    return op.operands[0] if op.operands[0].type is op.result.type else None


@rules.pattern(BITCAST)
def bitcast_twice(op: Op, rewriter: Rewriter) -> Op | None:
    """bitcast(bitcast(x)) -> bitcast(x)"""
    x = _cast_from(op, BITCAST)
    return rewriter.create(BITCAST, [x], op.result.type) if x else None
