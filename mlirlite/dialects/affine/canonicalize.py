"""Rewrites of `affine.apply`."""

from __future__ import annotations

from ...ir.affine_simplify import simplify_by_range
from ...ir.attributes import IntegerAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.types import INDEX
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import fold, pattern
from ..ub import POISON_ATTR
from .compose import Application
from .ops import APPLY


@fold(APPLY)
def apply_of_one_input(op: Op) -> Value | None:
    """apply(f, x, y) -> y, if f only picks that input"""
    expr, inputs = Application.of(op)
    return inputs.get(expr)


@fold(APPLY)
def apply_of_constants(op: Op) -> Attribute | None:
    """apply(f, constants) -> constant, or poison if a divisor is out of range"""
    expr, inputs = Application.of(op)
    constants = {input: value.constant for input, value in inputs.items()}
    numbers = {input: attr.value for input, attr in constants.items() if isinstance(attr, IntegerAttr)}
    try:
        return IntegerAttr(expr.evaluate(numbers), INDEX)
    except KeyError:
        return None
    except ZeroDivisionError:
        return POISON_ATTR


@pattern(APPLY)
def compose_applies(op: Op, rewriter: Rewriter) -> Op | None:
    """apply(f, apply(g, x), constant) -> apply(h, x), with h simplified"""
    old = Application.of(op)
    expr, inputs = old.composed().canonical()
    new = Application(simplify_by_range(expr), inputs)
    return None if new == old else new.create(rewriter)
