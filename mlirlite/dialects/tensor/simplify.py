"""What the engine of `--simplify` needs to know of tensor's ops. The dialect has no transpose."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op
from ...ir.shapes import Permutation, permuted
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...simplifier.interfaces import (
    CONCATS,
    LAYOUT_AGNOSTIC,
    LAYOUT_OPS,
    SLICES,
    UNINITIALIZED,
    LayoutAgnostic,
    LayoutOp,
    Slice,
)
from .indices import index_list, split, static_list
from .ops.basic import EMPTY
from .ops.indexing import EXTRACT_SLICE, INSERT_SLICE
from .ops.layout import COLLAPSE_SHAPE, CONCAT, EXPAND_SHAPE, PAD

LAYOUT_OPS[COLLAPSE_SHAPE] = LAYOUT_OPS[EXPAND_SHAPE] = LayoutOp(None)


def _with_lists(tensors: int, *names: str) -> LayoutAgnostic:
    """For an op that takes some tensors, and then a list for each name, with an entry for each axis."""

    def permute(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
        groups, attrs = split(**{name: permuted(index_list(op, name), permutation) for name in names})
        rewriter.update(op, Update([*op.operands[:tensors], *groups], attrs))

    def data(op: Op) -> Sequence[int]:
        keeps_rank = len(op.operands[0].shape) == len(op.result.shape)
        reads_indices = any(argument.users for argument in op.region_arguments())
        return range(tensors) if keeps_rank and not reads_indices else ()

    return LayoutAgnostic(permute, data)


LAYOUT_AGNOSTIC[PAD] = _with_lists(1, "low", "high")
LAYOUT_AGNOSTIC[EXTRACT_SLICE] = _with_lists(1, "offsets", "sizes", "strides")
LAYOUT_AGNOSTIC[INSERT_SLICE] = _with_lists(2, "offsets", "sizes", "strides")


def _box(op: Op) -> Slice | None:
    starts = static_list(op, "offsets")
    is_plain = all(start >= 0 for start in starts) and set(static_list(op, "strides")) == {1}
    return Slice(starts) if is_plain and len(starts) == len(op.result.shape) else None


SLICES[EXTRACT_SLICE] = _box
CONCATS[CONCAT] = lambda op: op.attrs.integer("dim")
UNINITIALIZED.add(EMPTY)
