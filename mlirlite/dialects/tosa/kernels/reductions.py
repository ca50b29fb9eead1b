"""TOSA's reductions along one axis."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ....evaluate import floats, integers
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import Step, integral, kernel
from ....evaluate.tensors import Array, Tensor
from ....ir.types import I1
from .elementwise import ignores_nan, within_range


def axis_of(step: Step, x: Tensor) -> int:
    axis: int = step.attrs.integer("axis")
    require(0 <= axis < len(x.shape), f"a tensor of rank {len(x.shape)} has no axis {axis}")
    return axis


def _reduction(name: str) -> Callable[[Callable[[Step, Array], Array]], None]:
    """Registers a function that reduces the first axis."""

    def register(reduce: Callable[[Step, Array], Array]) -> None:
        @kernel(f"tosa.{name}")
        def apply(step: Step, x: Tensor) -> Tensor:
            axis = axis_of(step, x)
            require(x.shape[axis] > 0, "the axis has no elements")
            # Contiguous, since the order in which NumPy adds depends on the layout.
            rows = np.ascontiguousarray(np.moveaxis(x.data, axis, 0)).reshape(x.shape[axis], -1)
            if x.undefined is not None:
                step.undefine(x.undefined.any(axis).ravel())
            kept = [] if name.startswith("arg") else [1]
            return step.result(reduce(step, rows)).reshape([*x.shape[:axis], *kept, *x.shape[axis + 1 :]])

    return register


def _by_halves(combine: Callable[[Array, Array, bool], Array], step: Step, rows: Array) -> Array:
    """For a maximum or a minimum, to which it does not matter that the halves overlap."""
    while len(rows) > 1:
        half = (len(rows) + 1) // 2
        rows = combine(rows[:half], rows[-half:], ignores_nan(step))
    return rows.reshape(-1)


def _booleans(step: Step, rows: Array) -> Array:
    if step.source is not I1:
        raise Unsupported(f"it is defined on booleans, not on {step.source}")
    return rows


_reduction("reduce_all")(lambda step, rows: np.logical_and.reduce(_booleans(step, rows)))
_reduction("reduce_any")(lambda step, rows: np.logical_or.reduce(_booleans(step, rows)))
_reduction("reduce_max")(lambda step, rows: _by_halves(floats.maximum, step, rows))
_reduction("reduce_min")(lambda step, rows: _by_halves(floats.minimum, step, rows))


@_reduction("reduce_sum")
def _sum(step: Step, rows: Array) -> Array:
    if step.is_float:
        return np.asarray(rows.sum(0, initial=-0.0))
    sums = integers.with_room(rows, step.source.width + len(rows).bit_length() + 1).cumsum(0)
    step.undefine(integers.outside(sums, integral(step.target)).any(0))  # Each partial sum must fit.
    return np.asarray(sums[-1])


@_reduction("reduce_product")
def _product(step: Step, rows: Array) -> Array:
    return np.asarray(rows.prod(0))


def _first_position(step: Step, rows: Array, extreme: Callable[[Array, Array, bool], Array]) -> Array:
    wanted = _by_halves(extreme, step, rows)
    return within_range(
        step, np.asarray(((rows == wanted) | ((rows != rows) & (wanted != wanted))).argmax(0))
    )


_reduction("argmax")(lambda step, rows: _first_position(step, rows, floats.maximum))
_reduction("argmin")(lambda step, rows: _first_position(step, rows, floats.minimum))
