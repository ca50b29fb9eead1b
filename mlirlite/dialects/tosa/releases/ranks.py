"""Operands of mixed ranks, which an elementwise op could have before TOSA 1.0."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ....ir.attributes import DenseArrayAttr
from ....ir.definitions import OpDefinition
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, shape_of
from ....rewrite.rewriter import Rewriter
from ... import FIRST_WITH_TOSA_1
from .. import DIALECT
from ..ops.common import OPEN
from .building import UpgradeBuilder
from .older import forms_of, old_broadcasts


def _lower_inputs(op: Op) -> tuple[dict[Value, int], int]:
    """The ranks of the operands that have fewer axes than another or the result; and the highest rank."""
    count = sum(name in op.definition.operands for name in ("input1", "input2", "input3"))
    inputs = op.operands[:count] if op.definition.broadcasts and count > 1 else ()
    ranks = {
        value: len(shape) for value in (*inputs, *op.results) if (shape := shape_of(value.type)) is not None
    }
    rank = max(ranks.values(), default=0)
    return {value: ranks[value] for value in inputs if ranks.get(value, rank) < rank}, rank


@cache
def _tolerant(definition: OpDefinition) -> OpDefinition:
    return definition.variant(verify=[old_broadcasts], broadcasts="ranks", lenient=True, own_rules=True)


def tolerate(ops: Sequence[Op]) -> int:
    mixed = [op for op in ops if not op.definition.lenient and _lower_inputs(op)[0]]
    for op in mixed:
        op.definition = _tolerant(op.definition)
    return len(mixed)


def equalize(op: Op, builder: UpgradeBuilder) -> bool:
    """Gives each operand of a lower rank leading axes of size 1, and tells whether there was one."""
    rewriter, (lower, rank) = builder.rewriter, _lower_inputs(op)
    is_old = rewriter.release < FIRST_WITH_TOSA_1
    if not lower or (is_old and any(value.shape.count(DYNAMIC) > 1 for value in lower)):
        return False  # The old reshape cannot keep two dynamic sizes, and the old op needs none.
    raised = {
        value: _old_reshape(value, rank, rewriter)
        if is_old
        else builder.with_axes(value, [*[None] * (rank - own), *range(own)])
        for value, own in lower.items()
    }
    with rewriter.modifying(op):
        inputs = zip(op.definition.operands, op.operands)
        op.set_operands([raised.get(value, value) if "input" in name else value for name, value in inputs])
        if not is_old and op.definition is _tolerant(usual := DIALECT.ops.get(op.name, op.definition)):
            op.definition = usual
    return True


def _old_reshape(value: Value, rank: int, rewriter: Rewriter) -> Value:
    sizes = [*[1] * (rank - len(value.shape)), *value.shape]
    attrs = {"new_shape": DenseArrayAttr([OPEN if size == DYNAMIC else size for size in sizes])}
    [definition] = forms_of("tosa.reshape", rewriter.root.definition.syntax is None)
    return rewriter.create(definition, [value], value.shaped.with_shape(sizes), attrs).result
