"""The reshapes and pads that these passes build."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import UNIT
from ....ir.ops import Block, Op, Region, Value
from ....ir.types import INDEX, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import borrowed
from ...tensor.canonicalize import reassociation
from ...tensor.canonicalize.regions import uniform_value
from ...tensor.indices import Index, split, static_half
from ...tensor.ops.basic import YIELD
from ...tensor.ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, OLD_EXPAND_SHAPE, PAD
from ...tensor.reassociation import Reassociation, collapsed_shape, groups_attr

MERGE_RESHAPES = borrowed(
    reassociation.merge_expands,
    reassociation.expand_of_collapse,
    reassociation.make_expand_static,
    reassociation.merge_collapses,
    reassociation.collapse_of_expand,
    reassociation.regroup_scalars,
    reassociation.absorb_cast_into_collapse,
)


def is_plain(*values: Value) -> bool:
    """An encoding may speak of the dimensions, so a tensor that has one keeps them."""
    return not any(isinstance(value.type, TensorType) and value.type.encoding for value in values)


def collapsed(rewriter: Rewriter, source: Value, groups: Reassociation) -> Value:
    type = source.shaped.with_shape(collapsed_shape(source.shape, groups))
    return rewriter.create(COLLAPSE_SHAPE, [source], type, groups_attr(groups)).result


def expanded(rewriter: Rewriter, source: Value, groups: Reassociation, sizes: Sequence[Index]) -> Value:
    form = OLD_EXPAND_SHAPE if OLD_EXPAND_SHAPE.is_in(rewriter.release) else EXPAND_SHAPE
    type = source.shaped.with_shape(static_half(sizes))
    return reassociation.create_expand(rewriter, form, source, groups, type, sizes).result


def padded_like(
    rewriter: Rewriter,
    pad: Op,
    source: Value,
    low: Sequence[Index],
    high: Sequence[Index],
    shape: Sequence[int],
) -> Value:
    """With the value of another pad, which must be uniform."""
    groups, attrs = split(low=low, high=high)
    attrs |= {"nofold": UNIT} if "nofold" in pad.attrs else {}
    value = uniform_value(pad)
    assert value
    if value.op and value.block is pad.body:
        value = rewriter.clone(value.op).result
    body = Block([INDEX] * len(shape))
    body.insert(YIELD.create([value], ()))
    return rewriter.create(
        PAD, [source, *groups], source.shaped.with_shape(shape), attrs, [Region(body)]
    ).result
