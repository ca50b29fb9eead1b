"""How far apart two results are, and how far they may be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from ..evaluate.tensors import Array, Tensor, print_shape
from ..evaluate.text import print_element
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.types import ComplexType, FloatType

_WIDE_GAP = 50
"""The ratio of two neighbouring magnitudes, times the share of those up to the lesser one."""


class Tolerance(NamedTuple):
    """Floats agree if they are within `absolute + relative * |expected|`."""

    absolute: float
    relative: float
    is_scaled: bool = False
    """Whether `absolute` grows with a result's usual magnitude, as the rounding errors of its sums do."""
    covers_integers: bool = False
    """Another framework may round a quantized result the other way; a rewrite may not."""
    shrinks: bool = False
    """Whether `absolute` also shrinks with the largest element of a result that is all below 1."""

    @classmethod
    def given(cls, absolute: float | None, relative: float | None) -> Tolerance | None:
        """As on a command line: where only one is given, the other is 0."""
        return None if absolute is relative is None else cls(absolute or 0, relative or 0)

    @classmethod
    def usual_for(cls, *functions: Op) -> Tolerance:
        """What reordered arithmetic may cost, in the coarsest float type that the functions compute in."""
        ops: list[Op] = []
        for function in functions:
            calls = any(op.definition.callee for op in function.walk())
            ops += (function.parent if calls and function.parent else function).walk()
        elements = {value.element for value in _computed(ops)}
        elements |= {type.part for type in elements if isinstance(type, ComplexType)}
        bits = min(
            (type.format.fraction_bits for type in elements if isinstance(type, FloatType)), default=23
        )
        absolute, relative = (1e-4, 1e-3) if bits > 10 else (2e-2, 2e-2) if bits == 10 else (0.1, 0.1)
        return cls(absolute, relative, is_scaled=True, shrinks=True)

    def fitted_to(self, expected: Array) -> Tolerance:
        if not self.is_scaled or not _are_floats(expected):
            return self
        sizes = np.abs(expected[np.isfinite(expected)])
        largest = float(sizes.max(initial=0))
        magnitude = largest if self.shrinks and 0 < largest < 1 else _usual_magnitude(sizes)
        return Tolerance(self.absolute * magnitude, self.relative)

    def __str__(self) -> str:
        return f"atol {self.absolute:.3g} and rtol {self.relative:.3g}"


def _computed(ops: Iterable[Op]) -> Iterator[Value]:
    """The results that vary with the input. Weights that are only stored in a narrow type cost no digits."""
    fixed: set[Value] = set()
    for op in ops:
        if fixed.issuperset(op.operands) and not op.definition.callee:
            fixed.update(op.results)
        else:
            yield from op.results


def _usual_magnitude(sizes: Array) -> float:
    """At least 1: a median on which neither a mask nor a few huge elements have any bearing.

    Each magnitude counts once, and none counts that lies above a wide gap. The fewer there are below a gap,
    the wider it must be, since a sum may come out near zero by chance.
    """
    sizes = np.maximum(np.unique(sizes), 1)
    shares = np.arange(1, sizes.size) / sizes.size
    gaps = np.flatnonzero(sizes[1:] / sizes[:-1] * shares > _WIDE_GAP)
    count = gaps[0] + 1 if gaps.size else sizes.size
    return float(sizes[(count - 1) // 2]) if count else 1


def _are_floats(numbers: Array) -> bool:
    return numbers.dtype.kind in "fc"


def are_all_nan(results: Sequence[Tensor]) -> bool:
    arrays = [result.data for result in results if result.size]
    return bool(arrays) and all(_are_floats(array) and np.isnan(array).all() for array in arrays)


class Gap(NamedTuple):
    """What two results differ by. Of several, the greatest is the one to report."""

    is_fault: bool
    size: float
    description: str = ""
    tolerance: str = ""


def largest_gap(
    expected: Sequence[Tensor], found: Sequence[Tensor], types: Iterable[Type], tolerance: Tolerance | None
) -> Gap:
    """Without a tolerance, the first difference in bits."""
    triples = enumerate(zip(expected, found, types))
    gaps = [gap_between(a, b, type, tolerance, f"result {position}") for position, (a, b, type) in triples]
    return max(gaps, key=lambda gap: gap[: 2 if tolerance else 1], default=Gap(False, 0))


def gap_between(a: Tensor, b: Tensor, type: Type, tolerance: Tolerance | None, name: str) -> Gap:
    """Where `a` is undefined, `b` may be anything."""
    if a.shape != b.shape:
        return Gap(True, inf, f"{name}: expected the shape {print_shape(a.shape)}, found {list(b.shape)}")
    a, b = Tensor(a.data, a.undefined), Tensor(b.data, b.undefined)  # Widened once.
    tolerance = tolerance and tolerance.fitted_to(a.data[~a.mask])
    faults = faults_of(a, b, tolerance)
    is_fault = bool(faults.any())
    is_tolerant = tolerance and (_are_floats(a.data) or tolerance.covers_integers)
    if not a.size or not (is_fault or is_tolerant):
        return Gap(False, 0)
    sizes = np.where(faults if is_fault else ~a.mask, _distance(a, b), -1) if tolerance else faults
    index = tuple(map(int, np.unravel_index(sizes.argmax(), a.shape)))
    wanted, got = (print_element(tensor, index, type) for tensor in (a, b))
    size = max(float(sizes[index]), 0)
    description = f"{name}{f', element {list(index)}' if index else ''}: expected {wanted}, found {got}"
    if tolerance and is_fault:
        beyond = f"are beyond {tolerance}" if is_tolerant else "differ"
        description += f"\nthe largest difference is {size:.3g}; {faults.sum()} of {a.size} elements {beyond}"
    return Gap(is_fault, size, description, str(tolerance))


def faults_of(a: Tensor, b: Tensor, tolerance: Tolerance | None) -> Array:
    """Which elements of `b` depart from those of `a`, which has its shape."""
    return np.asarray(~a.mask & (b.mask | ~agree(a.data, b.data, tolerance)))


def agree(a: Array, b: Array, tolerance: Tolerance | None) -> Array:
    if not _are_floats(a):
        if tolerance and tolerance.covers_integers:
            a, b = a.astype(object), b.astype(object)
            return np.asarray(abs(a - b) <= tolerance.absolute + tolerance.relative * abs(a), bool)
        return np.asarray(a == b)
    if tolerance:
        with np.errstate(all="ignore"):
            return np.asarray(np.isclose(b, a, tolerance.relative, tolerance.absolute, equal_nan=True))
    if a.dtype.kind == "c":
        return np.asarray(agree(a.real, b.real, None) & agree(a.imag, b.imag, None))
    return np.asarray(((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b)))


def _distance(a: Tensor, b: Tensor) -> Array:
    """Infinite between a number and what is none."""
    if not _are_floats(a.data):
        if isinstance(a.data.flat[0], str):  # The names of functions.
            return np.ones(a.shape)
        exact = np.asarray(abs(a.data.astype(object) - b.data.astype(object)), object)
        return np.where(b.mask, inf, np.asarray(np.minimum(exact, 10**308), np.float64))
    with np.errstate(all="ignore"):
        sizes = np.abs(a.data - b.data)
    return np.where(agree(a.data, b.data, None) & ~b.mask, 0, np.where(np.isnan(sizes) | b.mask, inf, sizes))
