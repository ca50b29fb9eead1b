"""Reductions of axes and of windows, and `map`."""

from __future__ import annotations

from functools import reduce
from math import prod

import numpy as np

from ....evaluate.lanes import run_elementwise
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step
from ....evaluate.tensors import Tensor, moved, print_shape, sliding_windows
from ....ir.shapes import permuted
from ..ops import reductions as ops
from ..ops.products import free_axes
from ..windows import Window
from .defining import runs
from .layout import padded, transposed
from .reducer import IN_ORDER, Reducer, Values, part


def _reduction(step: Step, operands: Values) -> tuple[Reducer, Values, Values]:
    """Its reducer, its inputs and their initial values."""
    reducer, count, values = Reducer(step, step.op.regions[0]), len(operands) // 2, step.op.operands
    return reducer, reducer.promoted(operands, values), reducer.promoted(operands[count:], values[count:])


@runs(ops.REDUCE)
def reduce_axes(step: Step, *operands: Tensor) -> Values:
    reducer, inputs, starts = _reduction(step, operands)
    shape, axes = inputs[0].shape, sorted(step.attrs.integers("dimensions"))
    kept = free_axes(len(shape), axes)
    rows = [*permuted(shape, kept), prod(permuted(shape, axes))]
    return reducer.fold(starts, [transposed(x, kept + axes).reshape(rows) for x in inputs])


def _padded_for(step: Step, window: Window, x: Tensor, value: Tensor) -> Tensor:
    gaps = [dilation - 1 for dilation in window.base_dilations]
    return padded(step, x, value, window.low, window.high, gaps)


def _windows(window: Window, image: Tensor) -> Tensor:
    return moved(lambda x: sliding_windows(x, window.sizes, window.strides, window.window_dilations), image)


@runs(ops.REDUCE_WINDOW)
def reduce_windows(step: Step, *operands: Tensor) -> Values:
    reducer, inputs, starts = _reduction(step, operands)
    return pooled(step, reducer, ops.pooling_window(step.op), inputs, starts)


def pooled(step: Step, reducer: Reducer, window: Window, inputs: Values, starts: Values) -> Values:
    shape = window.positions(inputs[0].shape)
    totals: Values = [start.broadcast_to(shape) for start in starts]
    if 0 in shape:
        return totals
    images = [_padded_for(step, window, x, start) for x, start in zip(inputs, starts)]
    if prod(window.sizes) > IN_ORDER:
        everywhere = reducer.fold_windows(starts, images, window.sizes, window.window_dilations)
        return part(everywhere, tuple(slice(None, None, stride) for stride in window.strides))
    seen = [_windows(window, image) for image in images]
    return reduce(reducer.combine, (part(seen, (..., *tap)) for tap in np.ndindex(window.sizes)), totals)


@runs(ops.SELECT_AND_SCATTER)
def select_and_scatter(step: Step, x: Tensor, source: Tensor, start: Tensor) -> Values:
    """The padding is never selected."""
    (select, scatter), window = step.op.regions, ops.pooling_window(step.op)
    shape = window.positions(x.shape)
    require(source.shape == shape, f"its source does not have the shape {print_shape(shape)}")
    reducer = Reducer(step, scatter)
    totals = [reducer.promoted([start], step.op.operands[2:])[0].broadcast_to(x.shape)]
    if not (x.size and source.size):
        return totals
    places = Tensor(np.arange(x.size).reshape(x.shape))
    seen = _windows(window, _padded_for(step, window, places, Tensor(-1))).data
    flat, chosen = x.reshape([x.size]), np.full(shape, -1)
    for tap in np.ndindex(window.sizes):
        rival = seen[..., *tap]
        [keeps] = run_elementwise(step.interpreter, select, [flat[chosen], flat[rival]])
        chosen = np.where((rival < 0) | ((chosen >= 0) & (keeps.defined() != 0)), chosen, rival)
    updates = reducer.promoted([source[chosen >= 0]], step.op.operands[1:])
    return reducer.scatter(totals, chosen[chosen >= 0], updates)


@runs(ops.MAP)
def map_elements(step: Step, *inputs: Tensor) -> Values:
    return run_elementwise(step.interpreter, step.op.regions[0], inputs)
