"""Ops that move, repeat or reduce elements along axes."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from ....ir.ops import Op
from ....ir.shapes import concatenated, padded, product, show
from ....ir.types import DYNAMIC, Shape, shape_of
from ....verify.checks import Invalid
from .common import (
    OPEN,
    axis_within,
    common_rank,
    common_size,
    dims,
    expect_length,
    length,
    lettered_sizes,
    sizes_in,
)


def _input(op: Op, rank: int) -> Shape:
    """The first operand's shape, given the rank that the op's other parts imply."""
    if len(shape := dims(op.operands[0], rank)) != rank:
        raise Invalid(f"requires an input of rank {rank}, found {op.operands[0].type}")
    return shape


def closed(sizes: Sequence[int]) -> Shape:
    """With each number that is left open taken for dynamic."""
    return tuple([DYNAMIC if size == OPEN else size for size in sizes])


def reduced(shape: Shape, axis: int) -> Shape:
    return (*shape[:axis], 1, *shape[axis + 1 :])


def reduction(op: Op) -> Shape | None:
    shape = shape_of(op.operands[0].type)
    return shape and reduced(shape, axis_within(op, len(shape)))


def argmax(op: Op) -> Shape | None:
    if not (shape := shape_of(op.operands[0].type)):
        return None
    axis = axis_within(op, len(shape))
    return shape[:axis] + shape[axis + 1 :]


def concat(op: Op) -> Shape | None:
    if (rank := common_rank(*op.operands)) is None:
        return None
    axis, shapes = axis_within(op, rank), [dims(operand, rank) for operand in op.operands]
    for position, sizes in enumerate(zip(*shapes)):
        if position != axis:
            common_size(f"dimension {position} of the inputs", *sizes)
    return concatenated(shapes, axis)


def pad(op: Op) -> Shape:
    expect_length(op, "padding", (rank := common_rank(op.operands[0])) and 2 * rank)
    amounts = closed(sizes_in(op.operands[1]))
    return padded(_input(op, len(amounts) // 2), amounts[::2], amounts[1::2])


def reshape(op: Op) -> Shape:
    source, sizes = op.operands[0].shaped, closed(sizes_in(op.operands[1]))
    if not source.is_static:
        return sizes
    known = prod(size for size in sizes if size != DYNAMIC)
    if known <= 0 or (source.size % known if DYNAMIC in sizes else source.size != known):
        raise Invalid(f"cannot reshape {source.size} elements into {show(sizes)}")
    is_decided = sizes.count(DYNAMIC) == 1 or known == source.size
    return tuple([source.size // known if size == DYNAMIC and is_decided else size for size in sizes])


def slice(op: Op) -> Shape:
    """A size that is left open is the result's, if that is static, and else reaches to the end."""
    starts, sizes = map(sizes_in, op.operands[1:])
    written = dims(op.result, len(sizes)) if op.results else (DYNAMIC,) * len(sizes)
    shape = []
    for axis, (whole, start, size, given) in enumerate(zip(_input(op, len(sizes)), starts, sizes, written)):
        left = DYNAMIC if whole == DYNAMIC or start < 0 else whole - start
        if size == OPEN:
            size = left if given == DYNAMIC else given
        if (size != DYNAMIC and size < 1) or DYNAMIC != left < max(size, 1):
            window = f"{show(sizes)} from {show(starts)}"
            raise Invalid(f"cannot take {window}: that leaves dimension {axis} of {op.operands[0].type}")
        shape.append(size)
    return tuple(shape)


def tile(op: Op) -> Shape:
    multiples = closed(sizes_in(op.operands[1]))
    return tuple(map(product, zip(_input(op, length(op.operands[1])), multiples)))


def transpose(op: Op) -> Shape:
    perms, rank = op.attrs.integers("perms"), common_rank(op.operands[0], *op.results)
    count = len(perms) if rank is None else rank
    if sorted(perms) != list(range(count)):
        raise Invalid(f"requires perms to be a permutation of {count} axes, found {list(perms)}")
    shape = dims(op.operands[0], count)
    return tuple([shape[axis] for axis in perms])


def gather(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NKC", "NW"), op.operands))
    return sizes["N"], sizes["W"], sizes["C"]


def scatter(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NKC", "NW", "NWC"), op.operands))
    return sizes["N"], sizes["K"], sizes["C"]
