"""What StableHLO's rewrites build, and what they ask of an op first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...ir.attributes import DenseArrayAttr, IntegerAttr
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.shapes import Permutation
from ...ir.types import DYNAMIC, I32, Shape, TensorType
from ...rewrite.rewriter import Rewriter
from .ops.layout import (
    BROADCAST_IN_DIM,
    CONCATENATE,
    DYNAMIC_BROADCAST_IN_DIM,
    GET_DIMENSION_SIZE,
    RESHAPE,
    TRANSPOSE,
)
from .ops.slicing import PADDING, RANGES, SLICE


def is_plain(*values: Value) -> bool:
    """Whether they are tensors whose types have no bounds, and no scales along an axis."""
    return all(
        isinstance(type := x.type, TensorType)
        and type.shape is not None
        and type.encoding is None
        and not type.element.names_axes
        for x in values
    )


def is_static(*values: Value) -> bool:
    """Whether they are plain, and have all their sizes."""
    return is_plain(*values) and all(value.shaped.is_static for value in values)


def splat_of(value: Value) -> Any:
    """The one element of a constant, or of a broadcast one; None if it is neither. A float is its bits."""
    while broadcast := value.defined_by(BROADCAST_IN_DIM, DYNAMIC_BROADCAST_IN_DIM):
        value = broadcast.operands[0]
    return value.constant.splat if isinstance(value.constant, DenseAttr) else None


def arrays(names: Sequence[str], *lists: Sequence[int]) -> Mapping[str, Attribute]:
    return dict(zip(names, map(DenseArrayAttr, lists), strict=True))


class Padding(NamedTuple):
    low: Shape
    high: Shape
    interior: Shape

    @classmethod
    def of(cls, pad: Op) -> Padding:
        return cls(*map(pad.attrs.integers, PADDING))


def ranges_of(slice: Op) -> list[range]:
    """The indices that it takes along each axis."""
    return list(map(range, *map(slice.attrs.integers, RANGES)))


def create_slice(rewriter: Rewriter, x: Value, ranges: Sequence[range]) -> Value:
    """For a static value. No op is made if they take all of it."""
    if tuple(map(len, ranges)) == x.shape:
        return x
    tight = [range(taken[0], taken[-1] + 1, taken.step) if taken else range(0) for taken in ranges]
    lists = zip(*((taken.start, taken.stop, taken.step if len(taken) > 1 else 1) for taken in tight))
    return rewriter.create(SLICE, [x], attrs=arrays(RANGES, *lists)).result


def create_transpose(rewriter: Rewriter, x: Value, permutation: Permutation) -> Value:
    return rewriter.create(TRANSPOSE, [x], attrs={"permutation": DenseArrayAttr(permutation)}).result


def create_reshape(rewriter: Rewriter, x: Value, shape: Shape) -> Value:
    return x if x.shape == shape else rewriter.create(RESHAPE, [x], x.shaped.with_shape(shape)).result


def create_broadcast(
    rewriter: Rewriter, x: Value, axes: Sequence[int], shape: Shape, sizes: Value | None = None
) -> Value:
    """`axes` are the result's for each of those of `x`. A dynamic shape needs its `sizes`."""
    type, attrs = x.shaped.with_shape(shape), {"broadcast_dimensions": DenseArrayAttr(axes)}
    if sizes:
        return rewriter.create(DYNAMIC_BROADCAST_IN_DIM, [x, sizes], type, attrs).result
    if x.shape == shape and list(axes) == sorted(axes):
        return x
    return rewriter.create(BROADCAST_IN_DIM, [x], type, attrs).result


def create_broadcast_like(rewriter: Rewriter, x: Value, axes: Sequence[int], peers: Sequence[Value]) -> Value:
    """To the shape that some values all have."""
    like = peers[0]
    if like.shaped.is_static:
        return create_broadcast(rewriter, x, axes, like.shape)
    known = (op.operands[1] for value in peers if (op := value.defined_by(DYNAMIC_BROADCAST_IN_DIM)))
    return create_broadcast(rewriter, x, axes, like.shape, next(known, None) or _create_sizes(rewriter, like))


def _create_sizes(rewriter: Rewriter, x: Value) -> Value:
    def size_along(axis: int) -> Value:
        if x.shape[axis] != DYNAMIC:
            return rewriter.constant(DenseAttr(TensorType([1], I32), [x.shape[axis]]))
        size = rewriter.create(GET_DIMENSION_SIZE, [x], attrs={"dimension": IntegerAttr(axis)})
        return create_reshape(rewriter, size.result, (1,))

    sizes = list(map(size_along, range(len(x.shape))))
    return rewriter.create(CONCATENATE, [sizes], attrs={"dimension": IntegerAttr(0)}).result
