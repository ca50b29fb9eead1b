"""CHLO's ops on whole tensors."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate import common_kernels
from ....evaluate.elements import number_type, uninitialized
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step
from ....evaluate.tensors import Tensor, moved
from ....ir.types import DYNAMIC
from ...stablehlo.attributes import DotDimensions
from ...stablehlo.kernels.defining import runs
from ...stablehlo.kernels.products import dot_product, factors, sum_result
from ...stablehlo.kernels.sorting import top_k
from ...stablehlo.ops.products import dot_shape, free_axes
from .. import ops
from ..attributes import RaggedDotDimensions
from ..scan import SCAN

runs(ops.CONSTANT)(common_kernels.constant)


@runs(ops.CONSTANT_LIKE)
def constant_like(step: Step, x: Tensor) -> Tensor:
    return step.interpreter.constant(step.attrs["value"]).broadcast_to(x.shape)


runs(ops.TOP_K)(lambda step, x: top_k(step, x, step.attrs.integer("k")))


@runs(ops.RAGGED_DOT, on_reals=True)
def ragged_dot(step: Step, lhs: Tensor, rhs: Tensor, group_sizes: Tensor) -> Tensor:
    """A dot product for each group. What lies beyond the last group gives zeros."""
    lhs, rhs = factors(step, lhs, rhs)
    numbers = step.attrs.of("ragged_dot_dimension_numbers", RaggedDotDimensions)
    batch, rhs_batch, summed, rhs_summed, [ragged], group_axes = numbers.contents
    plain = DotDimensions(batch, rhs_batch, summed, rhs_summed)
    if ragged in batch:
        return sum_result(step, dot_product(step, lhs, rhs, plain))
    rows, columns = free_axes(len(lhs.shape), batch, summed), free_axes(len(rhs.shape), rhs_batch, rhs_summed)
    one_group = [1 if axis in group_axes else size for axis, size in enumerate(rhs.shape)]
    sizes = group_sizes.defined().astype(np.int64)
    require(sizes >= 0, "a group has a negative size")
    shape = 1 if group_axes else sizes.shape[-1], *dot_shape(lhs.shape, tuple(one_group), plain)
    step.interpreter.allow(shape)
    total, ends = np.zeros(shape, lhs.data.dtype), sizes.cumsum(-1)
    partners = dict(zip(rhs_batch + rhs_summed, batch + summed))
    for *outer, group in np.ndindex(sizes.shape):
        box = {
            axis: slice(at, at + 1) for axis, at in zip([*batch, *(rows if group_axes else summed)], outer)
        }
        box[ragged] = slice(ends[*outer, group] - sizes[*outer, group], ends[*outer, group])
        rhs_box = {axis: box[partner] for axis, partner in partners.items() if partner in box}
        rhs_box |= dict.fromkeys(group_axes, slice(group, group + 1))
        a, b = lhs[_index(box, range(len(lhs.shape)))], rhs[_index(rhs_box, range(len(rhs.shape)))]
        total[0 if group_axes else group, *_index(box, [*batch, *rows])] += dot_product(step, a, b, plain)
    if group_axes:
        total = total[0].squeeze(len(batch) + len(rows) + columns.index(group_axes[0]))
    return sum_result(step, total)


def _index(box: dict[int, slice], axes: Sequence[int]) -> tuple[slice, ...]:
    return tuple(box.get(axis, slice(None)) for axis in axes)


@runs(SCAN)
def scan(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    inputs, carried, axis = step.group("inputs"), step.group("inits"), step.attrs.integer("dimension")
    lengths = {x.shape[axis] for x in inputs}
    if "scan_dim_size" in step.attrs:
        lengths |= {step.attrs.integer("scan_dim_size")} - {DYNAMIC}
    require(len(lengths) == 1, "its inputs do not have one length")
    count, way, rows = len(step.op.results) - len(carried), -1 if step.flag("is_reverse") else 1, []
    for at in range(lengths.pop())[::way]:
        step.interpreter.count_iteration()
        slices = [x[*[slice(None)] * axis, at] for x in inputs]
        results = step.interpreter.run_region(step.op.regions[0], [*slices, *carried])
        rows.append(results[:count])
        carried = results[count:]
    if not rows:
        outputs = step.op.results[:count]
        return [
            *(uninitialized([max(n, 0) for n in x.shape], number_type(x.type)) for x in outputs),
            *carried,
        ]
    return [
        *(moved(lambda *arrays: np.stack(arrays, axis), *column) for column in zip(*rows[::way])),
        *carried,
    ]
