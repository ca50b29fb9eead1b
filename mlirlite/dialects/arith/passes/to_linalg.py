"""`--convert-elementwise-to-linalg`."""

from __future__ import annotations

from ....ir.definitions import OpDefinition
from ....ir.ops import Op, Value
from ....ir.types import ShapedType, TensorType
from ....rewrite.conversion import Target, convert
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import AnyOp, RuleSet
from ...linalg.building import empty_like, generic
from ...linalg.loops import indexed_shape, picking
from .. import DIALECT

RULES = RuleSet("convert-elementwise-to-linalg").of(DIALECT)


@define_pass(RULES.name, rules=[RULES])
def convert_elementwise_to_linalg(root: Op, rewriter: Rewriter) -> None:
    """Lower the ops of arith and math on tensors to linalg.generic."""
    convert(root, rewriter, RULES, Target(_is_on_tensors))


def _also_takes_scalars(definition: OpDefinition) -> bool:
    return definition.elementwise and definition.name.startswith(("arith.", "math."))


def _is_on_tensors(op: Op) -> bool:
    if not _also_takes_scalars(op.definition):
        return False
    shaped = [type for type in op.operand_types if isinstance(type, ShapedType)]
    return bool(shaped) and all(isinstance(type, TensorType) and type.shape is not None for type in shaped)


@RULES.pattern(AnyOp(_also_takes_scalars))
def elementwise_to_generic(op: Op, rewriter: Rewriter) -> Op:
    """op(x, y) -> generic(x, y) { op }, for an elementwise op on ranked tensors"""

    def output(result: Value) -> Value:
        alike = (operand for operand in op.operands if operand.type is result.type)
        return next(alike, None) or empty_like(rewriter, op.operands[0], result.shaped)

    def body(*arguments: Value) -> tuple[Value, ...]:
        elements = [result.element for result in op.results]
        return rewriter.create(op.definition, arguments[: len(op.operands)], elements, op.attrs).results

    outputs, rank = [output(result) for result in op.results], len(op.result.shape)
    maps = [picking(rank, range(len(indexed_shape(value.type)))) for value in (*op.operands, *outputs)]
    return generic(rewriter, op.operands, outputs, body, maps)
