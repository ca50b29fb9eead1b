"""Comparisons. A predicate is taken as the set of orderings for which it holds."""

from __future__ import annotations

from ....ir import float_math
from ....ir.attributes import FloatAttr, IntegerAttr
from ....ir.floats import FloatFormat
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.types import I1, TensorType, with_element
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from .. import DIALECT
from ..attributes import INTEGER_PREDICATES, PREDICATES
from ..ops import CMPF, CMPI, EXTSI, EXTUI, SITOFP, UITOFP
from .casts import extended_alike
from .elements import build_constant, filled, holds, integer_type, map_elements, reading, uniform

rules = CANONICALIZE.of(DIALECT, "comparisons")

LESS, EQUAL, GREATER = -1, 0, 1
_ANY_ORDER = {LESS, EQUAL, GREATER}
_RELATIONS = {
    "eq": {EQUAL},
    "ne": {LESS, GREATER},
    "lt": {LESS},
    "le": {LESS, EQUAL},
    "gt": {GREATER},
    "ge": {GREATER, EQUAL},
}
_WITHOUT_RELATION = {"true": _ANY_ORDER, "ord": _ANY_ORDER, "false": set(), "uno": set()}


def predicate_of(op: Op) -> str:
    return PREDICATES[op.name].word(op.attrs["predicate"])


def _order(x: int, y: int) -> int:
    return LESS if x < y else GREATER if x > y else EQUAL


def _orderings(predicate: str) -> set[int]:
    return _WITHOUT_RELATION[predicate] if predicate in _WITHOUT_RELATION else _RELATIONS[predicate[-2:]]


def _integer_predicate(orderings: set[int], signed: bool) -> str:
    [relation] = [name for name in _RELATIONS if _RELATIONS[name] == orderings]
    return relation if relation in ("eq", "ne") else ("s" if signed else "u") + relation


def negated_predicate(cmpi: Op) -> str:
    predicate = predicate_of(cmpi)
    return _integer_predicate(_ANY_ORDER - _orderings(predicate), signed=predicate[0] == "s")


def build_comparison(rewriter: Rewriter, predicate: str, x: Value, y: Value) -> Op:
    attrs = {"predicate": INTEGER_PREDICATES.attrs[predicate]}
    return rewriter.create(CMPI, [x, y], with_element(x.type, I1), attrs)


# Integers


@rules.fold(CMPI)
def cmpi_self(op: Op) -> Attribute | None:
    """cmpi(p, x, x) -> true or false"""
    if op.operands[0] is op.operands[1]:
        return filled(op.result.type, EQUAL in _orderings(predicate_of(op)))
    return None


@rules.fold(CMPI)
def cmpi_undoes_extension(op: Op) -> Value | None:
    """cmpi(ne, ext(b), 0) -> b, if b is a scalar or vector of i1"""
    extension = op.operands[0].defined_by(EXTSI, EXTUI)
    if not (extension and holds(op.operands[1], 0) and predicate_of(op) == "ne"):
        return None
    b = extension.operands[0]
    return b if b.element is I1 and not isinstance(b.type, TensorType) else None


@rules.fold(CMPI)
def cmpi_of_boolean(op: Op) -> Value | None:
    """cmpi(ne, b, false) -> b; cmpi(eq, b, true) -> b"""
    b, y = op.operands
    return b if b.element is I1 and (predicate_of(op), uniform(y)) in (("ne", 0), ("eq", 1)) else None


@rules.fold(CMPI)
def cmpi_constant_right(op: Op) -> Update | None:
    """cmpi(p, c, x) -> cmpi(p mirrored, x, c)"""
    lhs, rhs = op.operands
    if lhs.constant is None or rhs.constant is not None:
        return None
    predicate = predicate_of(op)
    mirrored = _integer_predicate({-order for order in _orderings(predicate)}, signed=predicate[0] == "s")
    return Update([rhs, lhs], {"predicate": INTEGER_PREDICATES.attrs[mirrored]})


@rules.fold(CMPI)
def cmpi_constants(op: Op) -> Attribute | None:
    """cmpi(p, c0, c1) -> true or false"""
    predicate = predicate_of(op)
    orderings, read = _orderings(predicate), reading(integer_type(op.operands[0]), predicate[0] == "s")
    return map_elements(op, lambda x, y: _order(read(x), read(y)) in orderings)


@rules.pattern(CMPI)
def cmpi_before_extension(op: Op, rewriter: Rewriter) -> Op | None:
    """cmpi(eq, ext(x), ext(y)) -> cmpi(eq, x, y), and likewise ne"""
    if (found := extended_alike(op)) and (predicate := predicate_of(op)) in ("eq", "ne"):
        return build_comparison(rewriter, predicate, *found[1:])
    return None


# Floats


@rules.fold(CMPF)
def cmpf_constants(op: Op) -> Attribute | None:
    """cmpf(p, c0, c1) -> true or false, if both are scalar constants or either is a scalar NaN"""
    known = [operand.constant for operand in op.operands if isinstance(operand.constant, FloatAttr)]
    if not known:
        return None
    predicate = predicate_of(op)
    order = float_math.compare(known[0].type.format, known[0].bits, known[-1].bits)
    if order is None:
        return IntegerAttr(predicate == "true" or predicate[0] == "u", I1)
    return IntegerAttr(order in _orderings(predicate), I1) if len(known) == 2 else None


@rules.pattern(CMPF)
def cmpf_of_integer(op: Op, rewriter: Rewriter) -> Op | Attribute | None:
    """cmpf(p, sitofp(x), c) -> cmpi(p', x, c'), and likewise uitofp, unless rounding can tip the result"""
    conversion, constant = op.operands[0].defined_by(SITOFP, UITOFP), op.operands[1].constant
    if not (conversion and isinstance(constant, FloatAttr)):
        return None
    x, signed = conversion.operands[0], conversion.definition is SITOFP
    format, bits = constant.type.format, constant.bits
    lowest, highest = integer_type(x).limits(signed)
    if format.is_nan(bits) or _conversion_matters(format, bits, integer_type(x).width, signed):
        return None

    def order_of(integer: int) -> int | None:
        return float_math.compare(format, format.from_number(integer), bits)

    orderings = _orderings(predicate_of(op))
    if order_of(highest) == LESS:
        return IntegerAttr(LESS in orderings, I1)
    if order_of(lowest) == GREATER or orderings in (set(), _ANY_ORDER):
        return IntegerAttr(GREATER in orderings, I1)
    bound = float_math.to_integer(format, bits)
    if bound is None or not lowest <= bound <= highest:
        return None
    # An x that equals the bound compares with a fractional constant as the bound does.
    orderings = orderings | {EQUAL} if order_of(bound) in orderings else orderings - {EQUAL}
    if orderings in (set(), _ANY_ORDER):
        return IntegerAttr(bool(orderings), I1)
    predicate = _integer_predicate(orderings, signed)
    return build_comparison(rewriter, predicate, x, build_constant(rewriter, x.type, bound))


def _conversion_matters(format: FloatFormat, constant: int, width: int, signed: bool) -> bool:
    """Whether an integer may round onto the constant, or overflow to anything but an infinity."""
    magnitude_bits = width - 1 if signed else width
    may_overflow = _log2(format, format.largest()) < magnitude_bits
    if not format.has_zero or (may_overflow and not format.has_infinity):
        return True
    if width <= format.precision or format.is_zero(constant):
        return False
    if format.is_infinite(constant):
        return may_overflow
    return format.precision <= _log2(format, constant) <= magnitude_bits


def _log2(format: FloatFormat, bits: int) -> int:
    significand, exponent = format.decode(bits)
    return exponent + significand.bit_length() - 1
