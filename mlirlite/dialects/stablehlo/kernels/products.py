"""Dot products and convolutions, as matrix products."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate.contractions import contract
from ....evaluate.elements import fitted, number_type
from ....evaluate.runtime_errors import Undefined
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, moved, sliding_windows
from ....ir.shapes import inverse, permuted
from ....ir.types import F64, I1, FloatType, IntegralType
from ..attributes import ConvDimensions, DotAlgorithm, DotDimensions
from ..ops import products as ops
from .casting import converted, expressed
from .defining import runs
from .layout import padded, transposed


def factors(step: Step, *operands: Tensor) -> list[Tensor]:
    """Those of another kind than the result are converted first, and so are those for a sum in f64."""
    found = []
    for x, value in zip(operands, step.op.operands):
        own = expressed(value.element)
        if x.undefined is not None:
            step.undefine(True)
        is_kept = type(own) is type(step.target) and step.target is not F64
        found.append(x if is_kept else converted(x, own, step.target))
    return found


def sum_result(step: Step, total: Array) -> Tensor:
    """The sum of booleans is their `or`."""
    return step.result(total != 0 if step.target is I1 else total)


def _contracted(step: Step, a: Tensor, b: Tensor, count: int) -> Array:
    """The sum of their products over the last axes."""
    summed = tuple(range(len(a.shape) - count, len(a.shape)))
    step.interpreter.allow(np.broadcast_shapes(a.shape, b.shape)[: len(a.shape) - count])
    return contract(*step.interpreter.factors(a, b), summed).squeeze(summed)


def dot_product(step: Step, lhs: Tensor, rhs: Tensor, numbers: DotDimensions) -> Array:
    lhs_batch, rhs_batch, lhs_summed, rhs_summed = numbers.contents
    rows = ops.free_axes(len(lhs.shape), lhs_batch, lhs_summed)
    columns = ops.free_axes(len(rhs.shape), rhs_batch, rhs_summed)
    batches = (slice(None),) * len(lhs_batch)
    a = transposed(lhs, [*lhs_batch, *rows, *lhs_summed])
    b = transposed(rhs, [*rhs_batch, *columns, *rhs_summed])
    a, b = a[*batches, *[slice(None)] * len(rows), *[None] * len(columns)], b[*batches, *[None] * len(rows)]
    return _contracted(step, a, b, len(lhs_summed))


@runs(ops.DOT_GENERAL, ops.DOT, on_reals=True)
def dot(step: Step, lhs: Tensor, rhs: Tensor) -> Tensor:
    lhs, rhs = factors(step, lhs, rhs)
    if "algorithm" in step.attrs and isinstance(step.target, FloatType):
        algorithm = step.attrs.of("algorithm", DotAlgorithm)
        if algorithm.num_primitive_operations == 1:  # More of them make up for the narrow type.
            lhs = fitted(lhs.data, number_type(algorithm.lhs_precision_type))
            rhs = fitted(rhs.data, number_type(algorithm.rhs_precision_type))
    return sum_result(step, dot_product(step, lhs, rhs, ops.dot_dimensions(step.op)))


@runs(ops.EINSUM, ops.UNARY_EINSUM, on_reals=True)
def einsum(step: Step, *operands: Tensor) -> Tensor:
    arrays = [x.data for x in factors(step, *operands)]
    if isinstance(step.target, IntegralType):
        arrays = [array.astype(np.int64) for array in arrays]
    try:
        return sum_result(step, np.einsum(step.attrs.string("einsum_config"), *arrays, optimize=True))
    except ValueError:
        raise Undefined("its 'einsum_config' does not fit its operands") from None


def _in_groups(x: Tensor, axis: int, count: int) -> Tensor:
    """With that axis cut into groups, which are a new first axis."""
    shape: Sequence[int] = (*x.shape[:axis], count, x.shape[axis] // count, *x.shape[axis + 1 :])
    return moved(lambda array: np.moveaxis(array.reshape(shape), axis, 0), x)


@runs(ops.CONVOLUTION, ops.DYNAMIC_CONV, on_reals=True)
def convolution(step: Step, lhs: Tensor, rhs: Tensor, *padding: Tensor) -> Tensor:
    lhs, rhs = factors(step, lhs, rhs)
    inputs, kernel, outputs = step.attrs.of("dimension_numbers", ConvDimensions).layouts
    window = ops.convolution_window(step.op, padding[0].numbers() if padding else None)
    sizes, rank = permuted(rhs.shape, kernel[2:]), len(inputs) - 2
    gaps = [dilation - 1 for dilation in window.base_dilations]
    amounts = (permuted((0, 0, *each), inverse(inputs)) for each in (window.low, window.high, gaps))
    image = padded(step, lhs, Tensor(np.zeros((), lhs.stored.dtype)), *amounts)
    if "window_reversal" in step.attrs:
        flipped = [axis for axis, flag in zip(kernel[2:], step.attrs.integers("window_reversal")) if flag]
        rhs = moved(lambda array: np.flip(array, tuple(flipped)), rhs)

    batch_groups = step.attrs.integer("batch_group_count")
    groups = batch_groups * step.attrs.integer("feature_group_count")
    image = _in_groups(transposed(image, inputs), 0 if batch_groups > 1 else 1, groups)
    seen = moved(lambda array: sliding_windows(array, sizes, window.strides, window.window_dilations), image)
    # Both get the axes: batch, places, group, output feature; and those to sum, taps and input feature.
    places, taps = range(3, 3 + rank), range(3 + rank, 3 + 2 * rank)
    seen = transposed(seen[..., None], [1, *places, 0, 3 + 2 * rank, *taps, 2])
    filters = _in_groups(transposed(rhs, [kernel[1], *kernel[2:], kernel[0]]), 0, groups)
    total = _contracted(step, seen, filters[(None,) * (1 + rank)], rank + 1)
    total = total.reshape(*total.shape[:-2], rhs.shape[kernel[1]])
    return sum_result(step, np.moveaxis(total, -1, 1).transpose(inverse(outputs)))
