"""Sums and products with a second result for what overflows the first."""

from __future__ import annotations

import operator

from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.types import I1, INDEX
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..ops import ADDI, ADDUI_EXTENDED, EXTSI, MULI, MULSI_EXTENDED, MULUI_EXTENDED
from .comparisons import build_comparison
from .elements import build_constant, filled, fold_elements, holds, integer_type, reading

rules = CANONICALIZE.of(DIALECT, "extended")

_ALL = (ADDUI_EXTENDED, MULSI_EXTENDED, MULUI_EXTENDED)


@rules.fold(MULSI_EXTENDED, MULUI_EXTENDED)
def extended_product_with_zero(op: Op) -> list[Attribute] | None:
    """mulsi_extended(x, 0) -> 0, 0; mului_extended(x, 0) -> 0, 0"""
    zero = op.operands[1].constant
    return [zero, zero] if zero and holds(op.operands[1], 0) else None


@rules.fold(ADDUI_EXTENDED, MULUI_EXTENDED)
def extended_unsigned_identity(op: Op) -> tuple[Value, Attribute] | None:
    """addui_extended(x, 0) -> x, false; mului_extended(x, 1) -> x, 0"""
    x, y = op.operands
    if holds(y, 0 if op.definition is ADDUI_EXTENDED else 1) and (zero := filled(op.results[1].type, 0)):
        return x, zero
    return None


@rules.fold(*_ALL)
def extended_constants(op: Op) -> list[Attribute] | None:
    """addui_extended(c0, c1) -> sum, carry; mulsi_extended(c0, c1) -> low, high, and likewise unsigned"""
    type = integer_type(op.result)
    read = reading(type, signed=op.definition is MULSI_EXTENDED)
    compute = operator.add if op.definition is ADDUI_EXTENDED else operator.mul
    low = fold_elements(op, compute)
    high = low and fold_elements(op, lambda x, y: compute(read(x), read(y)) >> type.width, result=1)
    return [low, high] if low and high else None


@rules.pattern(*_ALL)
def extended_result_unused(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """addui_extended(x, y) -> addi(x, y), and likewise the products, if the second result is unused"""
    if op.results[1].users:
        return None
    plain = rewriter.create(ADDI if op.definition is ADDUI_EXTENDED else MULI, op.operands, op.result.type)
    return [plain.result, op.operands[0]]


@rules.pattern(MULSI_EXTENDED)
def extended_signed_identity(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """mulsi_extended(x, 1) -> x, extsi(cmpi slt, x, 0)"""
    x, y = op.operands
    # A signed i1 has no 1, and nothing extends to index.
    if not holds(y, 1) or x.element in (I1, INDEX):
        return None
    is_negative = build_comparison(rewriter, "slt", x, build_constant(rewriter, x.type, 0))
    return [x, rewriter.create(EXTSI, is_negative.results, x.type).result]
