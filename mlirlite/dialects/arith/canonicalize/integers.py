"""Integer sums, products, quotients and extremes."""

from __future__ import annotations

import operator
from collections.abc import Callable
from itertools import permutations

from ....ir.attributes import IntegerAttr
from ....ir.definitions import OpDefinition
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..attributes import OverflowAttr, overflow_flags
from ..ops import (
    ADDI,
    CEILDIVSI,
    CEILDIVUI,
    CONSTANT,
    DIVSI,
    DIVUI,
    FLOORDIVSI,
    MAXSI,
    MAXUI,
    MINSI,
    MINUI,
    MULI,
    REMSI,
    REMUI,
    SUBI,
)
from .elements import (
    build_constant,
    filled,
    fold_elements,
    holds,
    integer_type,
    reading,
    uniform,
)
from .overflow import Offset, sound_for_product, sound_for_sum

rules = CANONICALIZE.of(DIALECT, "integers")

_UNSIGNED = (DIVUI, CEILDIVUI, REMUI, MAXUI, MINUI)


def other_operand(op: Op | None, operand: Value) -> Value | None:
    """Given one operand of a binary op, the other."""
    if op is None:
        return None
    lhs, rhs = op.operands
    return lhs if rhs is operand else rhs if lhs is operand else None


# Identities


@rules.fold(SUBI)
def subi_self(op: Op) -> Attribute | None:
    """subi(x, x) -> 0"""
    return filled(op.result.type, 0) if op.operands[0] is op.operands[1] else None


@rules.fold(ADDI, SUBI)
def addi_zero(op: Op) -> Value | None:
    """addi(x, 0) -> x; subi(x, 0) -> x"""
    return op.operands[0] if uniform(op.operands[1]) == 0 else None


@rules.fold(ADDI)
def addi_undoes_subi(op: Op) -> Value | None:
    """addi(subi(x, y), y) -> x"""
    for term, y in permutations(op.operands):
        if (difference := term.defined_by(SUBI)) and difference.operands[1] is y:
            return difference.operands[0]
    return None


@rules.fold(SUBI)
def subi_undoes_addi(op: Op) -> Value | None:
    """subi(addi(x, y), y) -> x"""
    return other_operand(op.operands[0].defined_by(ADDI), op.operands[1])


@rules.fold(MULI)
def muli_zero(op: Op) -> Value | None:
    """muli(x, 0) -> 0"""
    return op.operands[1] if uniform(op.operands[1]) == 0 else None


@rules.fold(MULI, DIVUI, DIVSI, CEILDIVUI, CEILDIVSI, FLOORDIVSI)
def muli_one(op: Op) -> Value | None:
    """muli(x, 1) -> x, and likewise every integer division by 1"""
    return op.operands[0] if holds(op.operands[1], 1) else None


@rules.fold(REMUI, REMSI)
def remainder_by_one(op: Op) -> Attribute | None:
    """remsi(x, 1) -> 0; remui(x, 1) -> 0"""
    return filled(op.result.type, 0) if holds(op.operands[1], 1) else None


@rules.fold(DIVUI, DIVSI)
def division_undoes_muli(op: Op) -> Value | None:
    """divsi(muli(x, y), y) -> x, and likewise divui, if the product is nsw or, for divui, nuw"""
    product = op.operands[0].defined_by(MULI)
    if product and ("nuw" if op.definition is DIVUI else "nsw") in overflow_flags(product):
        return other_operand(product, op.operands[1])
    return None


@rules.fold(MAXSI, MAXUI, MINSI, MINUI)
def integer_extreme_of_self(op: Op) -> Value | None:
    """maxsi(x, x) -> x, and likewise maxui, minsi and minui"""
    return op.operands[0] if op.operands[0] is op.operands[1] else None


@rules.fold(MAXSI, MAXUI, MINSI, MINUI)
def integer_extreme_with_limit(op: Op) -> Value | None:
    """maxsi(x, highest) -> highest; maxsi(x, lowest) -> x, and likewise maxui, minsi and minui"""
    x, limit = op.operands
    if limit.constant is None:
        return None
    lowest, highest = integer_type(x).limits(signed=op.definition not in _UNSIGNED)
    winner, loser = (highest, lowest) if op.definition in (MAXSI, MAXUI) else (lowest, highest)
    return limit if holds(limit, winner) else x if holds(limit, loser) else None


# Constants


def _truncated_quotient(x: int, y: int) -> int:
    return x // y if (x < 0) == (y < 0) else _ceiling_quotient(x, y)


def _ceiling_quotient(x: int, y: int) -> int:
    return -(-x // y)


_TOTAL: dict[OpDefinition, Callable[[int, int], int]] = {
    ADDI: operator.add,
    SUBI: operator.sub,
    MULI: operator.mul,
    MAXSI: max,
    MAXUI: max,
    MINSI: min,
    MINUI: min,
}
_DIVISIONS: dict[OpDefinition, Callable[[int, int], int]] = {
    DIVUI: operator.floordiv,
    DIVSI: _truncated_quotient,
    CEILDIVUI: _ceiling_quotient,
    CEILDIVSI: _ceiling_quotient,
    FLOORDIVSI: operator.floordiv,
    REMUI: operator.mod,
    REMSI: lambda x, y: x - y * _truncated_quotient(x, y),
}


@rules.fold(*_TOTAL)
def integer_constants(op: Op) -> Attribute | None:
    """addi(c0, c1) -> c, and likewise subi, muli and the integer extremes"""
    compute, read = _TOTAL[op.definition], reading(integer_type(op.result), op.definition not in _UNSIGNED)
    return fold_elements(op, lambda x, y: compute(read(x), read(y)))


@rules.fold(*_DIVISIONS)
def division_constants(op: Op) -> Attribute | None:
    """divsi(c0, c1) -> c, and likewise every integer division and remainder, unless c1 is 0 or c overflows"""
    read = reading(integer_type(op.result), op.definition not in _UNSIGNED)

    def divide(x: int, y: int) -> int | None:
        x, y = read(x), read(y)
        # mlir-opt negates the operands of a ceildivsi, and gives up where that overflows.
        if not y or (op.definition is CEILDIVSI and x and (read(-x), read(-y)) != (-x, -y)):
            return None
        result = _DIVISIONS[op.definition](x, y)
        return result if read(result) == result else None

    return fold_elements(op, divide)


# Reassociation


def _as_step(op: Op | None) -> Offset | None:
    """An addi or subi that has one scalar constant."""
    if op is None:
        return None
    lhs, rhs = op.operands
    if isinstance(rhs.constant, IntegerAttr):
        return Offset(lhs, 1, 1 if op.definition is ADDI else -1, rhs.constant.value)
    if op.definition is SUBI and isinstance(lhs.constant, IntegerAttr):
        return Offset(rhs, -1, 1, lhs.constant.value)
    return None


@rules.pattern(ADDI, SUBI)
def merge_added_constants(op: Op, rewriter: Rewriter) -> Op | None:
    """addi(addi(x, c0), c1) -> addi(x, c0 + c1), and likewise with subi in either place"""
    outer = _as_step(op)
    inner_op = outer.x.defined_by(ADDI, SUBI) if outer else None
    inner = _as_step(inner_op)
    if not (outer and inner_op and inner):
        return None
    type, merged = integer_type(op.result), inner.then(outer)
    # mlir-opt keeps no flag when it turns (x + c0) - c1 into a sum.
    is_bare = inner_op.definition is ADDI and outer.constant_sign < 0
    flags = () if is_bare else overflow_flags(op) & overflow_flags(inner_op)
    attrs = {"overflowFlags": OverflowAttr(flag for flag in flags if sound_for_sum(flag, type, inner, outer))}
    constant = build_constant(rewriter, type, merged.constant)
    if merged.x_sign < 0:
        return rewriter.create(SUBI, [constant, merged.x], type, attrs)
    return rewriter.create(SUBI if merged.constant_sign < 0 else ADDI, [merged.x, constant], type, attrs)


@rules.pattern(MULI)
def merge_multiplied_constants(op: Op, rewriter: Rewriter) -> Op | None:
    """muli(muli(x, c0), c1) -> muli(x, c0 * c1)"""
    inner = op.operands[0].defined_by(MULI)
    if not inner:
        return None
    c0, c1 = inner.operands[1].constant, op.operands[1].constant
    if not (isinstance(c0, IntegerAttr) and isinstance(c1, IntegerAttr)):
        return None
    flags = OverflowAttr(
        flag for flag in overflow_flags(op) & overflow_flags(inner) if sound_for_product(flag, c0, c1)
    )
    product = build_constant(rewriter, c0.type, c0.value * c1.value)
    return rewriter.create(MULI, [inner.operands[0], product], c0.type, {"overflowFlags": flags})


@rules.pattern(ADDI)
def addi_of_negation(op: Op, rewriter: Rewriter) -> Op | None:
    """addi(x, muli(y, -1)) -> subi(x, y)"""
    for x, term in permutations(op.operands):
        if (product := term.defined_by(MULI)) and holds(product.operands[1], -1):
            return rewriter.create(SUBI, [x, product.operands[0]], op.result.type)
    return None


@rules.pattern(SUBI)
def subi_cancels_minuend(op: Op, rewriter: Rewriter) -> Op | None:
    """subi(subi(x, y), x) -> subi(0, y)"""
    inner, type = op.operands[0].defined_by(SUBI), op.result.type
    if not (inner and inner.operands[0] is op.operands[1] and (value := filled(type, 0))):
        return None
    zero = rewriter.create(CONSTANT, (), type, {"value": value}).result
    flags = OverflowAttr(overflow_flags(op) & overflow_flags(inner))
    return rewriter.create(SUBI, [zero, inner.operands[1]], type, {"overflowFlags": flags})
