"""And, or, exclusive or, and the shifts."""

from __future__ import annotations

import operator
from itertools import permutations

from ....ir.attributes import TRUE
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..ops import ANDI, CMPI, ORI, SHLI, SHRSI, SHRUI, XORI
from .casts import extended_alike
from .comparisons import build_comparison, negated_predicate
from .elements import filled, fold_elements, holds, integer_type, map_elements, reading
from .integers import other_operand

rules = CANONICALIZE.of(DIALECT, "bitwise")

_LOGIC = {ANDI: operator.and_, ORI: operator.or_, XORI: operator.xor}
_SHIFTS = {SHLI: operator.lshift, SHRUI: operator.rshift, SHRSI: operator.rshift}


def _complement_among_operands(op: Op) -> Op | None:
    """The `xori(x, -1)` in `op(x, xori(x, -1))`."""
    for x, other in permutations(op.operands):
        if (xor := other.defined_by(XORI)) and xor.operands[0] is x and holds(xor.operands[1], -1):
            return xor
    return None


@rules.fold(*_LOGIC, *_SHIFTS)
def bitwise_identity(op: Op) -> Value | None:
    """andi(x, -1) -> x; ori(x, 0) -> x, and likewise xori with 0 and a shift by 0"""
    return op.operands[0] if holds(op.operands[1], -1 if op.definition is ANDI else 0) else None


@rules.fold(ANDI)
def andi_zero(op: Op) -> Value | None:
    """andi(x, 0) -> 0"""
    return op.operands[1] if holds(op.operands[1], 0) else None


@rules.fold(ANDI)
def andi_complement(op: Op) -> Attribute | None:
    """andi(x, xori(x, -1)) -> 0"""
    return filled(op.result.type, 0) if _complement_among_operands(op) else None


@rules.fold(ANDI)
def andi_repeated(op: Op) -> Value | None:
    """andi(andi(x, y), x) -> andi(x, y)"""
    for inner, x in permutations(op.operands):
        if other_operand(inner.defined_by(ANDI), x):
            return inner
    return None


@rules.fold(ORI)
def ori_all_ones(op: Op) -> Attribute | None:
    """ori(x, -1) -> -1"""
    return op.operands[1].constant if holds(op.operands[1], -1) else None


@rules.fold(ORI)
def ori_complement(op: Op) -> Value | None:
    """ori(x, xori(x, -1)) -> -1"""
    complement = _complement_among_operands(op)
    return complement.operands[1] if complement else None


@rules.fold(XORI)
def xori_self(op: Op) -> Attribute | None:
    """xori(x, x) -> 0"""
    return filled(op.result.type, 0) if op.operands[0] is op.operands[1] else None


@rules.fold(XORI)
def xori_twice(op: Op) -> Value | None:
    """xori(xori(x, y), y) -> x"""
    lhs, rhs = op.operands
    return other_operand(lhs.defined_by(XORI), rhs) or other_operand(rhs.defined_by(XORI), lhs)


@rules.fold(*_LOGIC)
def bitwise_constants(op: Op) -> Attribute | None:
    """andi(c0, c1) -> c, and likewise ori and xori"""
    return fold_elements(op, _LOGIC[op.definition])


@rules.fold(ANDI, ORI)
def bitwise_idempotent(op: Op) -> Value | None:
    """andi(x, x) -> x; ori(x, x) -> x"""
    return op.operands[0] if op.operands[0] is op.operands[1] else None


@rules.fold(*_SHIFTS)
def shift_constants(op: Op) -> Attribute | None:
    """shli(c0, c1) -> c, and likewise shrui and shrsi, if c1 is less than the width"""
    type, shift = integer_type(op.result), _SHIFTS[op.definition]
    read = reading(type, signed=op.definition is SHRSI)
    return map_elements(op, lambda x, count: shift(read(x), count) if 0 <= count < type.width else None)


@rules.pattern(XORI)
def xori_negates_cmpi(op: Op, rewriter: Rewriter) -> Op | None:
    """xori(cmpi(p, x, y), true) -> cmpi(not p, x, y)"""
    comparison = op.operands[0].defined_by(CMPI)
    if comparison and op.operands[1].constant is TRUE:
        return build_comparison(rewriter, negated_predicate(comparison), *comparison.operands)
    return None


@rules.pattern(*_LOGIC)
def bitwise_before_extension(op: Op, rewriter: Rewriter) -> Op | None:
    """andi(extui(x), extui(y)) -> extui(andi(x, y)), and likewise with ori, xori and extsi"""
    if not (found := extended_alike(op)):
        return None
    extension, x, y = found
    narrow = rewriter.create(op.definition, [x, y], x.type)
    return rewriter.create(extension, narrow.results, op.result.type)
