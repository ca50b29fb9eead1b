"""tensor's reshapes, and its ops that work in any layout. The dialect has no transpose."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op
from ...ir.shapes import Order, permuted
from ...rewrite.layout import FLEXIBLE, MOVES, Flexible, Move
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from .indices import index_list, split
from .ops import COLLAPSE_SHAPE, EXPAND_SHAPE, EXTRACT_SLICE, INSERT_SLICE, PAD

MOVES[COLLAPSE_SHAPE] = MOVES[EXPAND_SHAPE] = Move(None)


def _with_lists(tensors: int, *names: str) -> Flexible:
    """For an op that takes some tensors, and then a list for each name, with an entry for each axis."""

    def permute(op: Op, order: Order, rewriter: Rewriter) -> None:
        groups, attrs = split(**{name: permuted(index_list(op, name), order) for name in names})
        rewriter.update(op, Update([*op.operands[:tensors], *groups], attrs))

    def data(op: Op) -> Sequence[int]:
        keeps_rank = len(op.operands[0].shape) == len(op.result.shape)
        reads_indices = any(argument.users for argument in op.region_arguments())
        return range(tensors) if keeps_rank and not reads_indices else ()

    return Flexible(permute, data)


FLEXIBLE[PAD] = _with_lists(1, "low", "high")
FLEXIBLE[EXTRACT_SLICE] = _with_lists(1, "offsets", "sizes", "strides")
FLEXIBLE[INSERT_SLICE] = _with_lists(2, "offsets", "sizes", "strides")
