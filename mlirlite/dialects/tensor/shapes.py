"""The shape rules of the tensor ops, and what the verifiers and the rewrites share of slices."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...ir.shapes import concatenated, padded, product
from ...ir.types import DYNAMIC, Shape, shape_of
from ...verify.checks import Invalid, require
from .indices import known, static_half, static_list
from .reassociation import groups_of


def cast(op: Op) -> Shape | None:
    return shape_of(op.operands[0].type)


def concat(op: Op) -> Shape:
    axis, inputs = op.attrs.integer("dim"), [operand.shape for operand in op.operands]
    require(0 <= axis < len(inputs[0]), f"concatenation dim must be less than {len(inputs[0])}, found {axis}")
    for dim, sizes in enumerate(zip(*inputs)):
        if dim != axis and len(static := set(sizes) - {DYNAMIC}) > 1:
            raise Invalid(f"static concatenation size mismatch along dimension {dim}: found {sorted(static)}")
    return concatenated(inputs, axis)


def pad(op: Op) -> Shape:
    return padded(op.operands[0].shape, static_list(op, "low"), static_list(op, "high"))


def collapse_shape(op: Op) -> Shape:
    return collapsed(op.operands[0].shape, groups_of(op))


def reshape(op: Op) -> Shape | None:
    sizes = op.operands[1]
    if isinstance(sizes.constant, DenseAttr):
        return tuple(sizes.constant.values)
    if listed := sizes.defined_by("tensor.from_elements"):
        return static_half(map(known, listed.operands))
    return None if sizes.shape == (DYNAMIC,) else (DYNAMIC,) * sizes.shape[0]


def collapsed(shape: Sequence[int], groups: Iterable[Sequence[int]]) -> Shape:
    return tuple(product([shape[dim] for dim in group]) for group in groups)


def kept_dims(sizes: Sequence[int], shape: Sequence[int]) -> list[int] | None:
    """The places in a slice's `sizes` that make up `shape`; None unless all the others are 1.

    Where that leaves a choice among 1s, the first are kept.
    """
    kept: list[int] = []
    for dim, size in enumerate(sizes):
        if len(kept) < len(shape) and size == shape[len(kept)]:
            kept.append(dim)
        elif size != 1:
            return None
    return kept if len(kept) == len(shape) else None


def overrun_dim(shape: Shape, offsets: Shape, sizes: Shape, strides: Shape) -> int | None:
    """The first dimension in which a slice is known to reach past the end of `shape`."""
    for dim, (extent, offset, size, stride) in enumerate(zip(shape, offsets, sizes, strides)):
        if DYNAMIC not in (extent, offset):
            last = offset if DYNAMIC in (size, stride) else offset + (size - 1) * stride
            if max(offset, last) >= extent:
                return dim
    return None
