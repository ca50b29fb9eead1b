"""Rewrites of `affine.apply`, `affine.min` and `affine.max`."""

from __future__ import annotations

from ...ir.affine import Add, AffineExpr, AffineMap, Binary, Constant, Mul, Symbol
from ...ir.affine_simplify import simplify, simplify_by_range
from ...ir.attributes import IntegerAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.types import INDEX
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE, Update
from ..ub.ops import POISON_ATTR
from . import DIALECT
from .compose import Application
from .ops import APPLY, MAX, MIN

rules = CANONICALIZE.of(DIALECT)

MAX_MERGED_RESULTS = 32
"""Each op of a chain would otherwise take over the results of all before it."""


@rules.fold(APPLY)
def apply_of_one_input(op: Op) -> Value | None:
    """apply(f, x, y) -> y, if f only picks that input"""
    (expr,), inputs = Application.of(op)
    return inputs.get(expr)


@rules.fold(APPLY)
def apply_of_constants(op: Op) -> Attribute | None:
    """apply(f, constants) -> constant, or poison if a divisor is out of range"""
    try:
        return IntegerAttr(op.attrs.of("map", AffineMap).results[0].evaluate(_known_inputs(op)), INDEX)
    except KeyError:
        return None
    except ZeroDivisionError:
        return POISON_ATTR


def _known_inputs(op: Op) -> dict[AffineExpr, int]:
    constants = {input: value.constant for input, value in Application.of(op).inputs.items()}
    return {input: attr.value for input, attr in constants.items() if isinstance(attr, IntegerAttr)}


@rules.fold(MIN, MAX)
def extreme_of_constants(op: Op) -> Value | Attribute | Update | None:
    """min(constants) -> constant; a result of the map that is constant becomes that number; likewise max"""
    old, numbers = Application.of(op), _known_inputs(op)

    def evaluated(expr: AffineExpr) -> AffineExpr:
        try:
            return Constant(expr.evaluate(numbers))
        except (KeyError, ZeroDivisionError):
            return expr

    new = old.changed(evaluated)
    if new.exprs == (Symbol(0),):
        return new.inputs[Symbol(0)]
    values = [expr.value for expr in new.exprs if isinstance(expr, Constant)]
    if len(values) == len(new.exprs):
        return IntegerAttr(min(values) if op.definition is MIN else max(values), INDEX)
    return None if new == old else Update(attrs={"map": new.map})


@rules.pattern(MIN, MAX)
def extreme_of_one(op: Op, rewriter: Rewriter) -> Op | None:
    """min(a) -> apply(a), and likewise max"""
    application = Application.of(op)
    return application.create(rewriter) if len(application.exprs) == 1 else None


@rules.pattern(MIN, MAX)
def drop_repeated_results(op: Op, rewriter: Rewriter) -> Op | None:
    """min(a, b, a) -> min(a, b), and likewise max"""
    old = Application.of(op)
    return _replacement(op, rewriter, old._replace(exprs=tuple(dict.fromkeys(old.exprs))))


@rules.pattern(MIN, MAX)
def merge_extremes(op: Op, rewriter: Rewriter) -> Op | None:
    """min(a, min(b, c)) -> min(a, b, c), and likewise max"""
    exprs, inputs = Application.of(op)
    nested = {x: inner for x in exprs if x in inputs and (inner := inputs[x].defined_by(op.definition))}
    merged = Application(tuple(expr for expr in exprs if expr not in nested), inputs)
    for inner in nested.values():
        added = Application.of(inner).after(merged)
        merged = Application(merged.exprs + added.exprs, {**merged.inputs, **added.inputs})
    return _replacement(op, rewriter, merged) if len(merged.exprs) <= MAX_MERGED_RESULTS else None


@rules.pattern(APPLY, MIN, MAX)
def compose_applies(op: Op, rewriter: Rewriter) -> Op | None:
    """apply(f, apply(g, x), constant) -> apply(h, x), with h simplified; likewise within min and max"""
    return _replacement(op, rewriter, Application.of(op).composed().canonical().changed(simplify_by_range))


@rules.pattern(MIN, MAX)
def sort_results(op: Op, rewriter: Rewriter) -> Op | None:
    """min(x, 4) -> min(4, x): linear results go in the order of their coefficients; likewise max"""
    old = Application.of(op)
    linear = old.changed(simplify).exprs
    parts = [part for expr in linear for part in expr.walk() if isinstance(part, Binary)]
    if not all(isinstance(x, Add) or (isinstance(x, Mul) and isinstance(x.rhs, Constant)) for x in parts):
        return None
    origin = dict.fromkeys(old.inputs, 0)

    def coefficients(expr: AffineExpr) -> list[int]:
        offset = expr.evaluate(origin)
        return [*(expr.evaluate(origin | {input: 1}) - offset for input in origin), offset]

    ordered = tuple(sorted(linear, key=coefficients))
    return None if ordered == linear else _replacement(op, rewriter, old._replace(exprs=ordered))


def _replacement(op: Op, rewriter: Rewriter, new: Application) -> Op | None:
    return None if new == Application.of(op) else new.create(rewriter, op.definition)
