"""Takes apart a batch norm that is one `linalg.generic`, so that the engine sees its scales and shifts."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.affine import AffineExpr, AffineMap, Dim
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....simplifier.algebra.steps import is_in_place, is_known
from ....simplifier.interfaces import ALGEBRA, CONTRACTIONS, described
from .. import DIALECT
from ..building import empty, empty_like, generic
from ..loops import indexing_maps, inputs, picking
from ..ops import GENERIC, INDEX
from .interfaces import KINDS, as_broadcast


@ALGEBRA.of(DIALECT).pattern(GENERIC, inexact=True)
def split_fused_norm(op: Op, rewriter: Rewriter) -> Value | None:
    """generic(conv(x, w), constants) -> a generic for each of its scales and shifts, which w then takes"""
    variables = [at for at, value in enumerate(inputs(op)) if not is_known(value, rewriter.program)]
    if len(variables) != 1 or len(op.results) != 1 or not op.is_pure:
        return None
    x = op.operands[variables[0]]
    element: Value = op.body.arguments[variables[0]]
    operand = as_broadcast(op, element)
    if not (operand and is_in_place(operand, op.result) and indexing_maps(op)[-1].is_identity):
        return None
    if len(chain := _chain_from(element, op)) < 2:
        return None
    constants = [at for at in range(len(inputs(op))) if at not in variables]
    exprs = [expr for at in constants for expr in indexing_maps(op)[at].results]
    axes = sorted({part.position for expr in exprs for part in expr.walk() if isinstance(part, Dim)})
    if not _has_weights_along(x, axes, rewriter):
        return None
    for step in chain:
        others = [
            _parameter(op, scalar, constants, axes, chain, rewriter)
            for scalar in step.operands
            if scalar is not element
        ]
        x, element = _apply(step, element, x, others, axes, rewriter), step.result
    return x


def _chain_from(element: Value, op: Op) -> list[Op]:
    """The arithmetic that leads from it to the yield, if nothing else in the body differs between points."""
    if op.body.arguments[-1].users or any(inner.definition is INDEX or inner.regions for inner in op.body):
        return []
    chain = []
    while element.has_one_use and (user := next(iter(element.users))).definition.family in KINDS:
        chain.append(user)
        element = user.result
    return chain if [*element.users] == [op.body.terminator] else []


def _has_weights_along(x: Value, axes: Sequence[int], rewriter: Rewriter) -> bool:
    contraction = described(x.op, CONTRACTIONS) if x.has_one_use else None
    if not x.op or not contraction or any(x.shape[axis] < 0 for axis in axes):
        return False
    labels = [contraction.result[axis] for axis in axes]
    weights = [y for y in contraction.factors if is_known(x.op.operands[y.position], rewriter.program)]
    return any(all(label in factor.axes for label in labels) for factor in weights)


def _parameter(
    op: Op,
    scalar: Value,
    constants: Sequence[int],
    axes: Sequence[int],
    chain: Sequence[Op],
    rewriter: Rewriter,
) -> Value:
    """A value of the body that rests on the constants alone, for each channel."""
    names: dict[AffineExpr, AffineExpr] = {Dim(old): Dim(new) for new, old in enumerate(axes)}
    results = [indexing_maps(op)[at].results for at in constants]
    maps = [AffineMap(len(axes), 0, tuple(expr.substitute(names) for expr in own)) for own in results]

    def body(*arguments: Value) -> Value:
        mapping: dict[Value, Value] = {op.body.arguments[at]: new for at, new in zip(constants, arguments)}
        for inner in op.body:
            if inner not in chain and not inner.definition.terminator:
                rewriter.clone(inner, mapping)
        return mapping.get(scalar, scalar)

    output = empty(rewriter, [op.result.shape[axis] for axis in axes], scalar.type)
    maps.append(picking(len(axes), range(len(axes))))
    return generic(rewriter, [op.operands[at] for at in constants], [output], body, maps).result


def _apply(
    step: Op, element: Value, x: Value, others: Sequence[Value], axes: Sequence[int], rewriter: Rewriter
) -> Value:
    """Does one op of the body to the whole tensor."""

    def body(own: Value, *rest: Value) -> Value:
        return rewriter.clone(step, {y: own if y is element else rest[0] for y in step.operands}).result

    rank = len(x.shape)
    whole = picking(rank, range(rank))
    maps = [whole, *[picking(rank, axes)] * len(others), whole]
    return generic(rewriter, [x, *others], [empty_like(rewriter, x)], body, maps).result
