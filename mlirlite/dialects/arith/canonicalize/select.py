"""Selections."""

from __future__ import annotations

from ....ir.attributes import FALSE, TRUE
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.types import I1, IntegerType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from ...ub.ops import POISON_ATTR
from .. import DIALECT
from ..ops import CMPI, EXTUI, SELECT, XORI
from .comparisons import predicate_of
from .elements import build_constant, holds, map_elements, uniform

rules = CANONICALIZE.of(DIALECT, "select")


@rules.fold(SELECT)
def select_between_equals(op: Op) -> Value | None:
    """select(b, x, x) -> x"""
    _, x, y = op.operands
    return x if x is y else None


@rules.fold(SELECT)
def select_on_constant(op: Op) -> Value | None:
    """select(true, x, y) -> x; select(false, x, y) -> y"""
    condition, x, y = op.operands
    known = uniform(condition)
    return None if known is None else x if known else y


@rules.fold(SELECT)
def select_avoids_poison(op: Op) -> Value | None:
    """select(b, poison, x) -> x; select(b, x, poison) -> x"""
    _, x, y = op.operands
    return y if x.constant is POISON_ATTR else x if y.constant is POISON_ATTR else None


@rules.fold(SELECT)
def select_is_condition(op: Op) -> Value | None:
    """select(b, true, false) -> b"""
    condition, x, y = op.operands
    return condition if x.constant is TRUE and y.constant is FALSE else None


@rules.fold(SELECT)
def select_on_equality(op: Op) -> Value | None:
    """select(cmpi(eq, x, y), x, y) -> y; select(cmpi(ne, x, y), x, y) -> x"""
    condition, x, y = op.operands
    if (comparison := condition.defined_by(CMPI)) and comparison.operands in ((x, y), (y, x)):
        return {"eq": y, "ne": x}.get(predicate_of(comparison))
    return None


@rules.fold(SELECT)
def select_constants(op: Op) -> Attribute | None:
    """select(mask, c0, c1) -> c"""
    if all(isinstance(operand.constant, DenseAttr) for operand in op.operands):
        return map_elements(op, lambda condition, x, y: x if condition else y)
    return None


@rules.pattern(SELECT)
def select_nested(op: Op, rewriter: Rewriter) -> Op | None:
    """select(b, x, select(b, y, z)) -> select(b, x, z), and likewise in the first branch"""
    condition, x, y = op.operands
    if (inner := y.defined_by(SELECT)) and inner.operands[0] is condition:
        return rewriter.create(SELECT, [condition, x, inner.operands[2]], op.result.type)
    if (inner := x.defined_by(SELECT)) and inner.operands[0] is condition:
        return rewriter.create(SELECT, [condition, inner.operands[1], y], op.result.type)
    return None


@rules.pattern(SELECT)
def select_on_negation(op: Op, rewriter: Rewriter) -> Op | None:
    """select(xori(b, true), x, y) -> select(b, y, x)"""
    condition, x, y = op.operands
    if (negation := condition.defined_by(XORI)) and negation.operands[1].constant is TRUE:
        return rewriter.create(SELECT, [negation.operands[0], y, x], op.result.type)
    return None


@rules.pattern(SELECT)
def select_is_negation(op: Op, rewriter: Rewriter) -> Value | None:
    """select(b, false, true) -> xori(b, true)"""
    condition, x, y = op.operands
    return _build_not(rewriter, condition) if x.constant is FALSE and y.constant is TRUE else None


@rules.pattern(SELECT)
def select_is_extension(op: Op, rewriter: Rewriter) -> Op | None:
    """select(b, 1, 0) -> extui(b); select(b, 0, 1) -> extui(xori(b, true))"""
    (condition, x, y), type = op.operands, op.result.type
    if not isinstance(type, IntegerType) or type is I1:
        return None
    if holds(x, 1) and holds(y, 0):
        return rewriter.create(EXTUI, [condition], type)
    if holds(x, 0) and holds(y, 1):
        return rewriter.create(EXTUI, [_build_not(rewriter, condition)], type)
    return None


def _build_not(rewriter: Rewriter, condition: Value) -> Value:
    return rewriter.create(XORI, [condition, build_constant(rewriter, I1, 1)], I1).result
