"""`tosa.cast`."""

from __future__ import annotations

from ....ir import float_math
from ....ir.floats import FloatFormat, Rounding
from ....ir.ops import Op
from ....ir.types import FloatType, IntegerType
from ....rewrite.rules import ANY_CONSTANT, CANONICALIZE, Folded
from .. import DIALECT
from ..ops.elementwise import CAST
from .constants import filled_with, is_zero, splat_of

rules = CANONICALIZE.of(DIALECT, "casts")


@rules.fold(CAST)
def cast_to_same_type(op: Op) -> Folded:
    """cast(x) -> x, if the type stays"""
    return op.operands[0] if op.operands[0].type is op.result.type else None


@rules.fold(CAST, after=ANY_CONSTANT)
def cast_splat(op: Op) -> Folded:
    """cast(splat a) -> splat (a converted)"""
    operand = op.operands[0]
    if (number := splat_of(operand)) is None:
        return None
    match operand.element, op.result.element:
        case IntegerType() | FloatType(), IntegerType(width=1):
            return filled_with(op, int(not is_zero(operand)))
        case IntegerType(), IntegerType():
            return filled_with(op, number)
        case IntegerType(), FloatType(format=target):
            return filled_with(op, target.from_number(number))
        case FloatType(format=source), IntegerType() as integer:
            return filled_with(op, _float_to_integer(source, integer, number))
        case FloatType(format=source), FloatType(format=target):
            return filled_with(op, _float_to_float(source, target, number))
    return None


def _float_to_integer(source: FloatFormat, target: IntegerType, bits: int) -> int:
    """Rounds to even and saturates. TOSA leaves the result for NaN open; mlir-opt makes it 0."""
    if source.is_nan(bits):
        return 0
    lowest, highest = target.limits()
    rounded = float_math.to_integer(source, bits, Rounding.NEAREST_EVEN)
    if rounded is None:
        return lowest if source.is_negative(bits) else highest
    return min(max(rounded, lowest), highest)


def _float_to_float(source: FloatFormat, target: FloatFormat, bits: int) -> int | None:
    """None for an infinity or a NaN that the target lacks."""
    if (source.is_infinite(bits) and not target.has_infinity) or (source.is_nan(bits) and not target.has_nan):
        return None
    return float_math.convert(source, target, bits)[0]
