"""Sorts by a comparator that runs on whole arrays."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..ir.types import Shape
from .tensors import Array, Tensor, moved


def sorted_order(precedes: Callable[[Array, Array], Array], shape: Shape) -> Array:
    """The positions along the last axis, in the order that a stable sort gives their elements.

    `precedes(i, j)` tells for two arrays of positions whether each element at `i` goes before that at `j`.
    It may be strict or not: two elements are equal if it says the same of them either way round.
    """
    count = shape[-1]
    order, places = np.broadcast_to(np.arange(count), shape).copy(), np.arange(count)
    # A bitonic network, whose steps each compare all the pairs that differ in some bits.
    for stage in range(max(count - 1, 0).bit_length()):
        for bits in (2 << stage) - 1, *(1 << lower for lower in reversed(range(stage))):
            low = places[(places < places ^ bits) & (places ^ bits < count)]
            first, second = order[..., low], order[..., low ^ bits]
            forward, backward = precedes(first, second), precedes(second, first)
            swaps = np.where(forward == backward, first > second, backward)
            order[..., low], order[..., low ^ bits] = np.where(swaps, [second, first], [first, second])
    return order


def taken(x: Tensor, positions: Array) -> Tensor:
    """The elements at these positions along the last axis."""
    return moved(lambda array: np.take_along_axis(array, positions, -1), x)
