"""TOSA's moves, and the ops that have a list with an entry for each axis."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.dense import DenseAttr
from ....ir.ops import Op
from ....ir.shapes import Order, permuted
from ....ir.types import FloatType
from ....rewrite.layout import FLEXIBLE, MOVES, PARTLY_FLEXIBLE, PRODUCTS, Flexible, Move, Mover, permute_axis
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..build import create_reshape, create_shape, create_transpose
from ..ops.layout import ARGMAX, PAD, RESHAPE, SLICE, TILE, TRANSPOSE
from ..ops.matrices import MATMUL
from ..ops.scaling import RESCALE
from ..types import ShapeType

MOVER = Mover(create_transpose, create_reshape, reshapes_dynamic=True)

MOVES[TRANSPOSE] = Move(MOVER, lambda op: op.attrs.integers("perms"))
MOVES[RESHAPE] = Move(MOVER)


def _if_lists_are_known(op: Op) -> Sequence[int]:
    lists = [operand for operand in op.operands if isinstance(operand.type, ShapeType)]
    return [0] if all(isinstance(operand.constant, DenseAttr) for operand in lists) else []


def _permute_lists(op: Op, order: Order, rewriter: Rewriter) -> None:
    """A list has the same number of entries for each axis: one, or for a pad two."""
    operands = list(op.operands)
    for position, operand in enumerate(operands):
        if isinstance(operand.type, ShapeType):
            assert isinstance(operand.constant, DenseAttr)
            numbers, each = operand.constant.values, operand.type.rank // len(order)
            by_axis = [numbers[at : at + each] for at in range(0, len(numbers), each)]
            operands[position] = create_shape(
                rewriter, [n for entry in permuted(by_axis, order) for n in entry]
            )
    rewriter.update(op, Update(operands))


FLEXIBLE.update(dict.fromkeys([PAD, SLICE, TILE], Flexible(_permute_lists, _if_lists_are_known)))
FLEXIBLE[ARGMAX] = Flexible(permute_axis)  # Its traits would take its operand for a parameter.
FLEXIBLE[RESCALE] = Flexible(permute_axis, lambda op: [] if op.attrs.integer("per_channel") else [0])
PARTLY_FLEXIBLE[RESCALE] = Flexible(permute_axis, allows=lambda order: order[-1] == len(order) - 1)


def _swap_factors(op: Op, order: Order, rewriter: Rewriter) -> None:
    rewriter.update(op, Update(permuted(op.operands, (1, 0, 3, 2))))


PRODUCTS[MATMUL] = Flexible(
    _swap_factors,
    lambda op: [0, 1] if isinstance(op.result.element, FloatType) else [],
    lambda order: order == (0, 2, 1),
)
