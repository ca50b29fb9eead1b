"""What the tm_tensor ops compute. Each region runs on whole arrays."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...evaluate.lanes import run_elementwise
from ...evaluate.runtime_errors import Undefined, Unsupported
from ...evaluate.sorting import sorted_order, taken
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Array, Tensor, moved
from ...ir.types import I1
from ...verify.checks import Invalid
from ..tensor.kernels.elements import in_bounds
from .ops import SHAPE_CHECKS, indexed_axes


def _check(step: Step, *operands: Tensor) -> None:
    if not step.op.results:
        raise Unsupported("the interpreter has no memrefs")
    try:
        SHAPE_CHECKS[step.op.name](step.op, [operand.shape for operand in operands])
    except Invalid as fault:
        raise Undefined(f"it {fault}") from None


def _body(step: Step, *arguments: Tensor) -> Tensor:
    return run_elementwise(step.interpreter, step.op.regions[0], arguments)[0]


def _swapped(step: Step, x: Tensor) -> Tensor:
    """With the op's dimension last, or back in its place."""
    return moved(lambda array: array.swapaxes(step.attrs.integer("dimension"), -1), x)


@kernel("tm_tensor.scan")
def scan(step: Step, source: Tensor, output: Tensor, accumulator: Tensor) -> Sequence[Tensor]:
    """An inclusive one starts from the first element, and an exclusive one from the accumulator."""
    _check(step, source, output, accumulator)
    axis = step.attrs.integer("dimension")
    terms = [source[(slice(None),) * axis + (at,)] for at in range(source.shape[axis])]
    if not terms:
        return output, accumulator
    first, *rest = terms if step.flag("inclusive") else [accumulator, *terms[:-1]]
    totals = [first]
    for term in rest:
        totals.append(_body(step, totals[-1], term))
    return moved(lambda *arrays: np.stack(arrays, axis), *totals), totals[-1] if rest else accumulator


@kernel("tm_tensor.scatter")
def scatter(step: Step, updates: Tensor, indices: Tensor, original: Tensor) -> Tensor:
    """Updates of one element are applied in their order, a round for each."""
    _check(step, updates, indices, original)
    if not updates.size:
        return original
    rows, *offsets = np.indices(updates.shape, sparse=True)
    where = [0 * rows] * (len(original.shape) - len(offsets)) + offsets
    for column, axis in enumerate(indexed_axes(step.op, indices.shape[1])):
        where[axis] = where[axis] + indices.defined()[rows, column]
    targets = np.ravel_multi_index(in_bounds(where, original.shape), original.shape) if where else 0
    targets, updates = np.broadcast_to(targets, updates.shape).ravel(), updates.reshape([updates.size])
    data, mask = original.data.flatten(), original.mask.flatten()
    for now in _rounds(targets):
        at = targets[now]
        new = _body(step, updates[now], Tensor(data[at], mask[at]))
        data[at], mask[at] = new.data, new.mask
    return Tensor(data, mask).reshape(original.shape)


def _rounds(targets: Array) -> list[Array]:
    """The positions at which a target occurs for the first time, then for the second, and so on."""
    order = np.argsort(targets, kind="stable")
    repeats = np.arange(targets.size) - np.searchsorted(targets[order], targets[order])
    return np.split(order[np.argsort(repeats, kind="stable")], np.cumsum(np.bincount(repeats))[:-1])


@kernel("tm_tensor.sort")
def sort(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    _check(step, *operands)
    rows = [_swapped(step, operand) for operand in operands]

    def precedes(i: Array, j: Array) -> Array:
        return _body(step, *(taken(row, at) for row in rows for at in (i, j))).defined()

    order = sorted_order(precedes, rows[0].shape)
    return [_swapped(step, taken(row, order)) for row in rows]


@kernel("tm_tensor.topk")
def topk(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    """What the outputs hold competes with the input. Of equal values, that with the lower index wins."""
    _check(step, *operands)
    source, *given, best, best_indices = (_swapped(step, operand) for operand in operands)
    own_indices = given[0] if given else Tensor(np.arange(source.shape[-1])).broadcast_to(source.shape)
    values, indices = (
        moved(lambda *arrays: np.concatenate(arrays, -1), *pair)
        for pair in ((best, source), (best_indices, own_indices))
    )
    by_index = np.argsort(np.where(indices.mask, 2**31, indices.data), kind="stable")
    values, indices = taken(values, by_index), taken(indices, by_index)
    order = sorted_order(lambda i, j: _body(step, taken(values, i), taken(values, j)).defined(), values.shape)
    return [_swapped(step, taken(x, order[..., : best.shape[-1]])) for x in (values, indices)]


@kernel("tm_tensor.attention")
def attention(step: Step, query: Tensor, key: Tensor, value: Tensor, *others: Tensor) -> Tensor:
    """`softmax(query @ key.T * scale + mask) @ value`. A query whose keys are all masked gives zeros."""
    _check(step, query, key, value, *others)
    step.interpreter.allow([*query.shape[:-1], key.shape[-2]])
    step.undefine(query.mask.any(-1, keepdims=True), key.mask.any((-2, -1), keepdims=True))
    step.undefine(value.mask.any(-2, keepdims=True))
    scale = step.attrs.number("scale") if "scale" in step.attrs else 1 / np.sqrt(query.shape[-1])
    scores = query.data @ key.data.mT * scale
    for mask in others[:-1]:
        step.undefine(np.broadcast_to(mask.mask, scores.shape).any(-1, keepdims=True))
        scores += np.where(mask.data, 0, -np.inf) if step.op.operands[3].element is I1 else mask.data
    greatest = scores.max(-1, keepdims=True, initial=-np.inf)
    powers = np.exp(scores - np.where(greatest == -np.inf, 0, greatest))
    totals = powers.sum(-1, keepdims=True)
    return step.result(powers / np.where(totals == 0, 1, totals) @ value.data)
