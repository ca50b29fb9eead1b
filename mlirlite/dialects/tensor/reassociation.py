"""Reassociations: for each dimension of a reshape's collapsed side, its dimensions on the expanded side."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...ir.attributes import ArrayAttr, IntegerAttr
from ...ir.interned import Attribute
from ...ir.ops import Op
from ...ir.shapes import product
from ...ir.types import DYNAMIC, Shape

Reassociation = list[list[int]]


def groups_of(op: Op) -> Reassociation:
    groups = op.attrs.array("reassociation", ArrayAttr)
    return [[dim.value for dim in group.items if isinstance(dim, IntegerAttr)] for group in groups]


def groups_attr(groups: Reassociation) -> dict[str, Attribute]:
    return {"reassociation": ArrayAttr(ArrayAttr(map(IntegerAttr, group)) for group in groups)}


def collapsed_shape(shape: Sequence[int], groups: Iterable[Sequence[int]]) -> Shape:
    return tuple(product([shape[dim] for dim in group]) for group in groups)


def composed(first: Reassociation, second: Reassociation) -> Reassociation:
    """The one collapse that does what these two do in turn."""
    return [[dim for middle in group for dim in first[middle]] for group in second]


def remainder(fine: Reassociation, coarse: Reassociation) -> Reassociation | None:
    """The collapse that must follow `fine` to do what `coarse` does, if there is one."""
    stops = {group[-1]: number for number, group in enumerate(fine, 1)}
    if any(group[-1] not in stops for group in coarse):
        return None
    return _between([0, *(stops[group[-1]] for group in coarse)])


def inferred(expanded: Shape, collapsed: Shape) -> Reassociation | None:
    """The collapse of one shape into a shorter one, if searches from both ends agree on all but the 1s."""
    if len(expanded) <= len(collapsed):
        return None
    if not collapsed:
        return [] if set(expanded) <= {1, DYNAMIC} else None
    forward, backward = _search(expanded, collapsed), _search(expanded[::-1], collapsed[::-1])
    if forward is None or backward is None:
        return None
    for one, other in zip(forward, reversed(backward)):
        if any(size != 1 for size in expanded[slice(*sorted((one, len(expanded) - other)))]):
            return None
    return _between(forward)


def _search(expanded: Shape, collapsed: Shape) -> list[int] | None:
    """The bounds of the groups, each ending as early as it can. A dynamic one takes what the next skips."""
    bounds, stop, previous = [], 0, None
    for size in collapsed:
        runs = ((start, end) for end in range(stop + 1, len(expanded) + 1) for start in range(stop, end))
        run = next((run for run in runs if product(expanded[slice(*run)]) == size), None)
        if run is None or (run[0] > stop and previous != DYNAMIC):
            return None
        bounds.append(run[0])
        stop, previous = run[1], size
    return [*bounds, len(expanded)] if previous == DYNAMIC or set(expanded[stop:]) <= {1} else None


def _between(bounds: Sequence[int]) -> Reassociation:
    return [list(range(start, stop)) for start, stop in pairwise(bounds)]
