"""The place of a slice within a tensor."""

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.definitions import OpDefinition
from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, Shape
from ...rewrite.rewriter import Rewriter
from .indices import Index, index_list, known, split, static_half


class SliceWindow(NamedTuple):
    offsets: list[Index]
    sizes: list[Index]
    strides: list[Index]

    @classmethod
    def of(cls, op: Op) -> "SliceWindow":
        return cls(*(index_list(op, name) for name in cls._fields))

    def covers(self, shape: Shape) -> bool:
        """Whether it is known to take all of a tensor, in order."""
        rank = len(shape)
        return [list(map(known, indices)) for indices in self] == [[0] * rank, list(shape), [1] * rank]

    def fits(self, shape: Shape) -> bool:
        """Whether a verifier would let it stand on a tensor."""
        return overrun_dim(shape, *map(static_half, self)) is None

    def kept_dims(self, part: Shape) -> list[int]:
        """The dimensions that the slice has, given its shape."""
        kept = kept_dims(static_half(self.sizes), part)
        assert kept is not None, "the sizes are not those of the slice"
        return kept

    def with_sizes(self, dims: Sequence[int], shape: Shape) -> "SliceWindow":
        """With the static sizes of `shape` in `dims`."""
        sizes = list(self.sizes)
        for dim, size in zip(dims, shape):
            sizes[dim] = size if size >= 0 else sizes[dim]
        return self._replace(sizes=sizes)

    def create(
        self, rewriter: Rewriter, definition: OpDefinition, tensors: Sequence[Value], *result_types: Type
    ) -> Op:
        groups, attrs = split(**self._asdict())
        return rewriter.create(definition, [*tensors, *groups], result_types, attrs)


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
