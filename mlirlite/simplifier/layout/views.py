"""The algebra of transposes and reshapes: what any chain of them makes of a tensor, and the shortest one.

A dynamic size is stood in for by a large prime, so that it divides nothing but itself.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import prod
from typing import NamedTuple

from ...ir.shapes import Permutation, inverse, permuted
from ...ir.types import DYNAMIC, Shape
from ..interfaces import LayoutBuilder

_PRIMES = tuple(2**exponent - 1 for exponent in (89, 107, 127, 521, 607, 1279, 2203, 2281))
MOST_DYNAMIC = len(_PRIMES)
_MAX_RANK = 6
"""The most that TOSA's 8K level allows."""

Run = tuple[int, int]
"""A stride and a count: elements of the source, at even distances."""


class Transpose(NamedTuple):
    permutation: Permutation

    def shape_after(self, shape: Shape) -> Shape:
        return permuted(shape, self.permutation)

    def undone(self, old: Shape) -> Transpose:
        return Transpose(inverse(self.permutation))


class Reshape(NamedTuple):
    shape: Shape
    is_reshape: bool = True
    """Keeps it from comparing equal to a `Transpose` with the same numbers."""

    def shape_after(self, shape: Shape) -> Shape:
        return self.shape

    def undone(self, old: Shape) -> Reshape:
        return Reshape(old)


Rearrangement = Transpose | Reshape
Plan = tuple[Rearrangement, ...]


class View(NamedTuple):
    """A tensor's elements in another arrangement. An axis is the runs that it takes, outermost first."""

    source: Shape
    axes: tuple[tuple[Run, ...], ...]

    @classmethod
    def of(cls, shape: Shape) -> View:
        """The tensor as it is. No size may be 0."""
        primes = iter(_PRIMES)
        sizes = tuple([next(primes) if size == DYNAMIC else size for size in shape])
        return cls(sizes, _row_major(sizes))

    @property
    def sizes(self) -> Shape:
        return tuple([prod(count for _, count in axis) for axis in self.axes])

    def transposed(self, permutation: Permutation) -> View:
        return View(self.source, permuted(self.axes, permutation))

    def reshaped(self, shape: Shape) -> View | None:
        """None if an axis would end within a run that it does not divide."""
        total, known = prod(self.source), prod(size for size in shape if size != DYNAMIC)
        sizes = [total // known if size == DYNAMIC else size for size in shape] if known else []
        if prod(sizes) != total or _declared(sizes) != shape:
            return None
        runs, axes = list(reversed(_joined(chain(*self.axes)))), []
        for size in sizes:
            axis = []
            while size > 1:
                stride, count = runs.pop()
                if size % count and count % size:
                    return None
                if count > size:
                    runs.append((stride, count // size))
                    stride, count = stride * (count // size), size
                axis.append((stride, count))
                size //= count
            axes.append(tuple(axis))
        return View(self.source, tuple(axes))

    def source_permutation(self) -> Permutation:
        """The permutation of its axes that comes nearest to the source's."""
        if (permutation := _matching(self.axes, _row_major(self.source))) is not None:
            return permutation
        return _keeping_units(self.sizes, lambda axis: -self.axes[axis][0][0])

    def own_permutation(self) -> Permutation:
        """The permutation of the source's axes that comes nearest to its own."""
        source = _row_major(self.source)
        if (permutation := _matching(source, self.axes)) is not None:
            return permutation
        runs = [(stride, stride * count) for stride, count in chain(*self.axes)]

        def first_seen(axis: int) -> int:
            stride, count = source[axis][0]
            return next(at for at, (low, high) in enumerate(runs) if low < stride * count and stride < high)

        return _keeping_units(self.source, first_seen)

    def plan(self, builder: LayoutBuilder) -> Plan | None:
        """The fewest transposes, and then the fewest ops, that make it; None if the builder cannot."""
        source, sizes, runs = _row_major(self.source), self.sizes, _joined(chain(*self.axes))
        if self.axes == source:
            return ()
        if len(runs) <= 1 and _can_reshape(self.source, sizes, builder):
            return (Reshape(_declared(sizes)),)
        if (permutation := _matching(source, self.axes)) is not None:
            return (Transpose(permutation),)
        by_source = sorted(range(len(source)), key=lambda axis: _place(source[axis], runs))
        if _joined(chain(*permuted(source, by_source))) == runs:
            permutation = self.own_permutation()
            if _can_reshape(permuted(self.source, permutation), sizes, builder):
                return Transpose(permutation), Reshape(_declared(sizes))
        is_whole = all(len(axis) <= 1 for axis in self.axes)
        middle = View(self.source, self.axes if is_whole else tuple((run,) for run in runs))
        permutation = middle.source_permutation()
        split = permuted(middle.sizes, permutation)
        if len(split) > max(_MAX_RANK, len(sizes)) or not _can_reshape(self.source, split, builder):
            return None
        start = Reshape(_declared(split)), Transpose(inverse(permutation))
        if is_whole:
            return start
        return (*start, Reshape(_declared(sizes))) if _can_reshape(middle.sizes, sizes, builder) else None


@lru_cache(maxsize=4096)
def view_after(shape: Shape, steps: Plan) -> View | None:
    """A model has few shapes, and many values of each, so this and the next are cached."""
    if not steps:
        return View.of(shape)
    view, step = view_after(shape, steps[:-1]), steps[-1]
    return view and (
        view.transposed(step.permutation) if isinstance(step, Transpose) else view.reshaped(step.shape)
    )


@lru_cache(maxsize=4096)
def shortest(shape: Shape, steps: Plan, builder: LayoutBuilder) -> Plan | None:
    """The best plan that does what these steps do."""
    view = view_after(shape, steps)
    return view and view.plan(builder)


@lru_cache(maxsize=4096)
def broadcast_reshaped(small: Shape, old: Shape, new: Shape) -> Shape | None:
    """The shape in which a tensor that is broadcast to `old` is broadcast to `new` alike, if there is one."""
    view = View.of(old)
    if len(small) != len(old) or any(size not in (1, whole) for size, whole in zip(small, old)):
        return None
    if not (reshaped := view.reshaped(new)):
        return None
    varying = _joined(chain(*(axis for axis, size in zip(view.axes, small) if size != 1)))
    inside = [axis if axis and _place(axis, varying)[0] >= 0 else () for axis in reshaped.axes]
    return _declared(View(view.source, tuple(inside)).sizes) if _joined(chain(*inside)) == varying else None


def _row_major(sizes: Shape) -> tuple[tuple[Run, ...], ...]:
    axes, stride = [], 1
    for size in reversed(sizes):
        axes.append(((stride, size),) if size != 1 else ())
        stride *= size
    return tuple(reversed(axes))


def _joined(runs: Iterable[Run]) -> list[Run]:
    """Makes one run of those that go on from each other."""
    joined: list[Run] = []
    for stride, count in runs:
        if joined and joined[-1][0] == stride * count:
            count *= joined.pop()[1]
        joined.append((stride, count))
    return joined


def _place(axis: Sequence[Run], runs: Sequence[Run]) -> tuple[int, int]:
    """Sorts an axis of one run by where it lies among these; it is negative if that is nowhere."""
    for at, (stride, count) in enumerate(runs if axis else ()):
        if stride <= axis[0][0] < stride * count:
            return at, -axis[0][0]
    return -1, 0


def _matching(axes: Sequence[tuple[Run, ...]], wanted: Sequence[tuple[Run, ...]]) -> Permutation | None:
    """The permutation that makes these axes the wanted ones, if there is one."""
    if sorted(axes) != sorted(wanted):
        return None
    units = (at for at, axis in enumerate(axes) if not axis)
    return tuple([axes.index(axis) if axis else next(units) for axis in wanted])


def _keeping_units(sizes: Shape, key: Callable[[int], int]) -> Permutation:
    """Sorts the axes, leaving those of size 1 where they are."""
    longer = iter(sorted((axis for axis, size in enumerate(sizes) if size != 1), key=key))
    return tuple([axis if size == 1 else next(longer) for axis, size in enumerate(sizes)])


def _declared(sizes: Iterable[int]) -> Shape:
    return tuple([DYNAMIC if size >= _PRIMES[0] else size for size in sizes])


def _can_reshape(old: Shape, new: Shape, builder: LayoutBuilder) -> bool:
    old, new = _declared(old), _declared(new)
    return new.count(DYNAMIC) <= builder.reshapes_dynamic and builder.can_reshape(old, new)
