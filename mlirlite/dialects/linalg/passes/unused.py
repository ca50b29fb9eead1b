"""Rewrites that rid a generic of the operands and results that fusion leaves unused or repeated."""

from __future__ import annotations

from collections import Counter

from ....ir.affine import Dim
from ....ir.ops import Op
from ....ir.types import TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet, Update
from .. import DIALECT
from ..loops import input_count
from ..ops import GENERIC
from .nests import Access, Nest

RULES = RuleSet("linalg-fuse-elementwise-ops (unused operands)").of(DIALECT)


@RULES.pattern(GENERIC)
def drop_unused_operands(op: Op, rewriter: Rewriter) -> bool:
    """generic(x, x, unused) -> generic(x), and likewise outputs, unless a loop takes its size from them"""
    nest, end = Nest.of(op), op.body.terminator
    sizing = Counter(expr for access in nest.accesses for expr in set(access.map.results))
    """How many of the operands that are left tell each loop's size."""
    firsts: dict[tuple[object, ...], Access] = {}

    def stand_in(access: Access, is_unused: bool, *likeness: object) -> Access | None:
        """The operand itself if it stays, or an earlier one that is like it."""
        exprs = set(access.map.results)
        if is_unused and all(sizing[expr] > 1 for expr in exprs if isinstance(expr, Dim)):
            first = None
        elif (first := firsts.setdefault((access.value, access.map, *likeness), access)) is access:
            return access
        sizing.subtract(exprs)
        return first

    inputs = {x: stand_in(x, not x.argument.users) for x in nest.inputs}
    outputs: dict[Access, Access | None] = {x: x for x in nest.outputs}
    yields = dict(zip(nest.outputs, end.operands))
    for x, result in zip(nest.outputs, op.results) if nest.is_on_tensors else ():
        is_read = not (x.argument.has_one_use and yields[x] is x.argument) and x.argument.users
        outputs[x] = stand_in(x, not (result.users or is_read), x.argument if x.argument.users else yields[x])
    kept = nest._replace(
        inputs=[x for x in inputs if inputs[x] is x], outputs=[x for x in outputs if outputs[x] is x]
    )
    if len(kept.accesses) == len(op.operands):
        return False

    for access, first in inputs.items():
        if first and first is not access:
            rewriter.replace_uses(access.argument, first.argument)
    if len(kept.outputs) < len(outputs):
        rewriter.update(end, Update([end.operands[at] for at, x in enumerate(outputs) if outputs[x] is x]))
    new = kept.create(rewriter, op.attrs.entries)
    results = dict(zip(filter(_has_result, kept.outputs), new.results))
    for output, old in zip(filter(_has_result, outputs), op.results):
        if first := outputs[output]:
            rewriter.replace_uses(old, results[first])
    rewriter.erase(op)
    return True


def _has_result(output: Access) -> bool:
    return isinstance(output.value.type, TensorType)


@RULES.pattern(GENERIC)
def drop_unused_accumulation(op: Op, rewriter: Rewriter) -> bool:
    """generic { yield f(out) } -> generic { yield out }, if neither that result nor f has another use"""
    outputs = op.body.arguments[input_count(op) :]
    if len(outputs) != len(op.results):
        return False
    for result, output, yielded in zip(op.results, outputs, op.body.terminator.operands):
        step, is_private = yielded.op, not result.users and output.has_one_use and yielded.has_one_use
        if is_private and step and step in output.users and len(step.results) == 1 and step.is_pure:
            rewriter.replace(step, [output])
            return True
    return False
