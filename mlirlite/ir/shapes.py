"""Arithmetic on shapes in which a size may be dynamic. A shape of None has no known rank."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import TypeVar

from .types import DYNAMIC, Shape

Permutation = tuple[int, ...]
"""For each axis of a transposed value, the axis of the old value that it was."""

Item = TypeVar("Item")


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


def most_known(*shapes: Shape | None) -> Shape | None:
    """What is known of a tensor that has all these shapes."""
    ranked = [shape for shape in shapes if shape is not None]
    return refined(*ranked) if ranked else None


def least_known(first: Shape | None, *others: Shape | None) -> Shape | None:
    """What is known of a tensor that has one of these shapes."""
    for other in others:
        if first is None or other is None or len(first) != len(other):
            return None
        first = tuple([a if a == b else DYNAMIC for a, b in zip(first, other)])
    return first


def concatenated(shapes: Sequence[Shape], axis: int) -> Shape:
    common = refined(*shapes)
    return (*common[:axis], total([shape[axis] for shape in shapes]), *common[axis + 1 :])


def padded(shape: Shape, low: Sequence[int], high: Sequence[int]) -> Shape:
    return tuple(map(total, zip(shape, low, high)))


def permuted(items: Sequence[Item], permutation: Sequence[int]) -> tuple[Item, ...]:
    return tuple([items[axis] for axis in permutation])


def inverse(permutation: Sequence[int]) -> Permutation:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


def show(sizes: Iterable[int]) -> str:
    return f"[{', '.join('?' if size == DYNAMIC else str(size) for size in sizes)}]"
