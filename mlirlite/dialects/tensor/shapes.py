"""Arithmetic on shapes, which the verifiers and the rewrites share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod

from ...ir.types import DYNAMIC, Shape


def total(sizes: Sequence[int]) -> int:
    return DYNAMIC if DYNAMIC in sizes else sum(sizes)


def product(sizes: Sequence[int]) -> int:
    return DYNAMIC if DYNAMIC in sizes else prod(sizes)


def is_valid(shape: Shape) -> bool:
    """Whether a type can have this shape."""
    return all(size == DYNAMIC or 0 <= size < 2**63 for size in shape)


def refined(shape: Sequence[int], *others: Sequence[int]) -> Shape:
    """`shape`, with each dynamic size taken from the first of the others that knows it."""
    return tuple(next((size for size in sizes if size != DYNAMIC), DYNAMIC) for sizes in zip(shape, *others))


def concatenated(shapes: Sequence[Shape], axis: int) -> Shape:
    common = refined(*shapes)
    return (*common[:axis], total([shape[axis] for shape in shapes]), *common[axis + 1 :])


def padded(shape: Shape, low: Sequence[int], high: Sequence[int]) -> Shape:
    return tuple(map(total, zip(shape, low, high)))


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
