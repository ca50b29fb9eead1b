"""Carries every size as far as it is known, by the rules in `SIZES` and `SWEPT`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..errors import clipped
from ..ir.definitions import OpDefinition
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.types import I1, I32, I64, INDEX, UNKNOWN, TensorType
from ..rewrite.applying import Applier
from ..rewrite.greedy import apply_greedily
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE, RuleSet
from ..rewrite.warnings import warn
from ..verify.checks import Invalid
from ..verify.inference import inferred_types, shape_rules
from ..verify.invariants import check_invariants
from .interfaces import SIZES

_MOST_ROUNDS = 10

SWEPT = RuleSet("sizes-in-order")
"""Not for the greedy driver: it would undo one, and try the other again after each edit inside a region."""


class Casts(NamedTuple):
    """The op that stands between a value whose type knows more, and the users that do not know it yet."""

    definition: OpDefinition
    narrowest: Callable[[Value], Value]
    """What a value was before such casts."""


def resolve(function: Op, rewriter: Rewriter, casts: Casts) -> None:
    rules = Applier(rewriter, SIZES, SWEPT)
    if _is_resolved(function, rules, casts):
        return
    _sweep(function, rules, rewriter)
    # An op in a region may be in a branch that these shapes turn out not to take.
    _refuse_contradictions(function.children(), rewriter, casts)
    unchecked = [inner for op in function.children() for inner in op.walk()[1:]]
    for _ in range(_MOST_ROUNDS):
        if not any(_needs_canonicalizing(op, casts) for op in function.walk()):
            break
        apply_greedily(function, rewriter, [SIZES, CANONICALIZE])
        changed = _sweep(function, rules, rewriter)
        unchecked = function.walk()
        if not changed:
            break
    _refuse_contradictions(unchecked, rewriter, casts)


def _is_resolved(function: Op, rules: Applier, casts: Casts) -> bool:
    """Where every tensor is static, only the ops around shapes and sizes can have work left."""
    ops = function.walk()
    values = [value for op in ops for value in op.results]
    values += [argument for op in ops if op.regions for argument in op.region_arguments()]
    if not all(map(is_static, {value.type for value in values})) or any(
        op.definition is casts.definition for op in ops
    ):
        return False
    others = [value for value in values if _may_hold_sizes(value.type)]
    return not any(op and rules.apply(op) for value in others for op in [value.op, *value.users])


def _may_hold_sizes(type: Type) -> bool:
    return not isinstance(type, TensorType) or (type.rank <= 2 and type.element in (I1, I32, I64, INDEX))


def _sweep(function: Op, rules: Applier, rewriter: Rewriter) -> bool:
    """Visits each op after those that it uses, and tells whether that changed anything."""

    def visit(op: Op) -> None:
        while op.block and rules.apply(op):
            pass
        if op.regions:
            for inner in list(op.children()):
                visit(inner)
            if op.definition.links and rules.apply(op):
                visit(op)

    edits = rewriter.edits
    for op in list(function.children()):
        visit(op)
    for op in reversed(function.walk()):
        if op.block and op.is_dead:
            rewriter.discard(op)
    return rewriter.edits != edits


def is_static(type: Type) -> bool:
    return not isinstance(type, TensorType) or type.is_static


def _needs_canonicalizing(op: Op, casts: Casts) -> bool:
    """The canonicalizer computes with indices, and takes casts into the ops that have no shape rule."""
    if op.definition is casts.definition:
        return not all(user.definition.terminator for user in op.result.users)
    return not op.definition.constant and any(result.type is INDEX for result in op.results)


def narrowest_operands(op: Op, casts: Casts) -> list[Value]:
    """But for those that pass into or out of a region, which must all have one type."""
    owner = op.parent if op.definition.terminator else op
    links = owner.definition.links(owner) if owner and owner.definition.links else ()
    linked = {at for link in links for user, at in link.sources if user is op}
    return [operand if at in linked else casts.narrowest(operand) for at, operand in enumerate(op.operands)]


def types_given(op: Op, operands: Sequence[Value]) -> list[Type]:
    """The result types that it would have with these operands. Raises `Invalid` if it cannot take them."""
    old_operands, old_types = op.operands, op.result_types
    op.operands = tuple(operands)
    try:
        types = inferred_types(op)
        if op.definition.shapes is not None and (op.operands, types) != (old_operands, old_types):
            for result, type in zip(op.results, types):
                result.type = type
            check_invariants(op)
        return types
    finally:
        op.operands = old_operands
        for result, type in zip(op.results, old_types):
            result.type = type


def _refuse_contradictions(ops: Iterable[Op], rewriter: Rewriter, casts: Casts) -> None:
    for op in ops:
        if shape_rules(op) is not None:
            operands = narrowest_operands(op, casts)
            try:
                types_given(op, operands)
            except Invalid as fault:
                types = clipped(", ".join(str(operand.type) for operand in operands), 300)
                raise rewriter.program.error(op, f"{clipped(fault, 300)}; its operands are {types}") from None


def _computes_anything(op: Op) -> bool:
    """Whether nothing is known of its results, as of an unregistered op or a call to foreign code."""
    return not op.definition.dialect or not (op.definition.pure or op.regions or shape_rules(op) is not None)


def warn_of_stopped_sizes(root: Op, rewriter: Rewriter, casts: Casts) -> None:
    """One warning, at the first such op that is given a known size and gives an unknown one."""
    stops = [
        (op, known)
        for op in root.walk()
        if _computes_anything(op) and any(x is UNKNOWN or not is_static(x) for x in op.result_types)
        for known in [casts.narrowest(x) for x in op.operands if casts.narrowest(x) is not x][:1]
    ]
    for op, known in stops[:1]:
        others = f"; sizes stop at {len(stops)} such ops in all" if len(stops) > 1 else ""
        reason = "does not tell its results' shapes" if op.definition.dialect else "is unregistered"
        warn(rewriter, op, f"{reason}, so the sizes of {clipped(known.type)} stop here{others}")
