"""Leaves one broadcast for each chain of them, as late as it can stand.

StableHLO's ops do not broadcast by themselves, so an exporter writes one or two before nearly each of them.
"""

from __future__ import annotations

from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.shapes import inverse, permuted
from ....ir.types import Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import AnyOp, Rewritten
from ....simplifier.interfaces import ALGEBRA
from ....simplifier.layout.views import broadcast_reshaped
from .. import DIALECT
from ..building import create_broadcast, create_reshape, create_transpose, is_plain, is_static, splat_of
from ..ops.layout import BROADCAST, BROADCAST_IN_DIM, DYNAMIC_BROADCAST_IN_DIM, RESHAPE, TRANSPOSE

rules = ALGEBRA.of(DIALECT)

Places = dict[int, int]
"""For each axis of an operand whose size is not 1, the result's axis."""


def _long_axes(shape: Shape) -> list[int]:
    return [axis for axis, size in enumerate(shape) if size != 1]


def _places(op: Op | None) -> Places | None:
    """Of a broadcast, a transpose, or a reshape that only adds and drops sizes of 1."""
    if not op or not op.operands or len(op.results) != 1 or not is_plain(x := op.operands[0], op.result):
        return None
    old = _long_axes(x.shape)
    if op.definition is RESHAPE:
        new = _long_axes(op.result.shape)
        return dict(zip(old, new)) if permuted(x.shape, old) == permuted(op.result.shape, new) else None
    if op.definition is TRANSPOSE:
        return dict(zip(old, permuted(inverse(op.attrs.integers("permutation")), old)))
    if op.definition in (BROADCAST_IN_DIM, DYNAMIC_BROADCAST_IN_DIM):
        return dict(zip(old, permuted(op.attrs.integers("broadcast_dimensions"), old)))
    return None


def _all_axes(places: Places, rank: int, result_rank: int) -> list[int] | None:
    """A size of 1 may go to any axis that is free. It takes the next, to keep the order if that can be."""
    if rank > result_rank:
        return None
    free, axes = [axis for axis in range(result_rank) if axis not in places.values()], [-1]
    for axis in range(rank):
        if (place := places.get(axis)) is None:
            free.remove(place := next((each for each in free if each > axes[-1]), free[0]))
        axes.append(place)
    return axes[1:]


def _sizes(op: Op) -> Value | None:
    return op.operands[1] if op.definition is DYNAMIC_BROADCAST_IN_DIM else None


@rules.pattern(BROADCAST)
def broadcast_in_dim(op: Op, rewriter: Rewriter) -> Rewritten:
    """broadcast(x) -> broadcast_in_dim(x)"""
    x, shape = op.operands[0], op.result.shape
    axes = range(len(shape) - len(x.shape), len(shape))
    return create_broadcast(rewriter, x, axes, shape) if is_static(x, op.result) else None


@rules.pattern(BROADCAST_IN_DIM, DYNAMIC_BROADCAST_IN_DIM, TRANSPOSE, RESHAPE, benefit=2)
def merge_broadcasts(op: Op, rewriter: Rewriter) -> Rewritten:
    """broadcast(broadcast(x)) -> broadcast(x), also if one of them is a transpose or reshapes sizes of 1"""
    inner, sizes = op.operands[0].op, _sizes(op)
    if not inner or {op.definition, inner.definition} <= {TRANSPOSE, RESHAPE}:
        return None
    if (first := _places(inner)) is None or (second := _places(op)) is None:
        return None
    x, shape = inner.operands[0], op.result.shape
    if not (sizes or is_static(x, op.result)) or not second.keys() >= set(first.values()):
        return None
    if op.definition in (TRANSPOSE, RESHAPE) and not inner.result.has_one_use and x.constant is None:
        return None
    axes = _all_axes({axis: second[place] for axis, place in first.items()}, len(x.shape), len(shape))
    return None if axes is None else create_broadcast(rewriter, x, axes, shape, sizes)


@rules.pattern(BROADCAST_IN_DIM)
def broadcast_that_repeats_nothing(op: Op, rewriter: Rewriter) -> Rewritten:
    """broadcast(x) -> reshape(x) or transpose(x), if it has no more elements than x"""
    x, places = op.operands[0], _places(op)
    if places is None or not is_static(x, op.result) or not 0 < x.shaped.size == op.result.shaped.size:
        return None
    if list(places.values()) == sorted(places.values()):
        return create_reshape(rewriter, x, op.result.shape)
    axes = op.attrs.integers("broadcast_dimensions")
    return create_transpose(rewriter, x, inverse(axes)) if len(axes) == len(op.result.shape) else None


@rules.pattern(RESHAPE, after=BROADCAST_IN_DIM)
def reshape_before_broadcast(op: Op, rewriter: Rewriter) -> Rewritten:
    """reshape(broadcast(x)) -> broadcast(reshape(x)), if x is a constant or needs no reshape"""
    inner = op.operands[0].defined_by(BROADCAST_IN_DIM)
    if not inner or (places := _places(inner)) is None or not is_static(x := inner.operands[0], op.result):
        return None
    sizes = {place: x.shape[axis] for axis, place in places.items()}
    if list(sizes) != sorted(sizes) or not op.result.shaped.size:
        return None
    aligned = tuple(sizes.get(axis, 1) for axis in range(len(inner.result.shape)))
    if (shape := broadcast_reshaped(aligned, inner.result.shape, op.result.shape)) is None:
        return None
    small = permuted(shape, axes := _long_axes(shape))
    if small != x.shape and (x.constant is None or rewriter.program.is_absent(x.constant)):
        return None
    return create_broadcast(rewriter, create_reshape(rewriter, x, small), axes, op.result.shape)


@rules.pattern(
    AnyOp(lambda d: d.elementwise and d.dialect and d.dialect.name in ("stablehlo", "chlo")), benefit=0
)
def broadcast_afterwards(op: Op, rewriter: Rewriter) -> Rewritten:
    """f(broadcast(x), broadcast(y), splats) -> broadcast(f(x, y, splats)), if x and y are broadcast alike"""
    varying = [x for x in op.operands if op.definition.is_data(op, x) and splat_of(x) is None]
    if not varying or not (model := varying[0].op) or (places := _places(model)) is None:
        return None
    shape = model.operands[0].shape
    is_expansion = model.definition is not TRANSPOSE and len(shape) <= len(op.result.shape)
    if not is_expansion or not is_static(model.operands[0], op.result, *op.operands):
        return None
    if any(not x.op or _places(x.op) != places or x.op.operands[0].shape != shape for x in varying):
        return None
    if all(len(x.users) > 1 for x in varying) or shape == op.result.shape or not op.result.shaped.size:
        return None
    if model.definition is RESHAPE and len(shape) == len(op.result.shape):
        return None
    axes = _all_axes(places, len(shape), len(op.result.shape))
    assert axes is not None

    def small(x: Value) -> Value:
        if x.op and x in varying:
            return x.op.operands[0]
        return _splat_like(x, shape, rewriter) if x.shape else x

    operands, type = list(map(small, op.operands)), op.result.shaped.with_shape(shape)
    result = rewriter.create(op.definition, operands, type, op.attrs).result
    if result.shaped.size == op.result.shaped.size and axes == sorted(axes):
        return create_reshape(rewriter, result, op.result.shape)
    return create_broadcast(rewriter, result, axes, op.result.shape)


def _splat_like(splat: Value, shape: Shape, rewriter: Rewriter) -> Value:
    type = splat.shaped.with_shape(shape)
    return rewriter.constant(DenseAttr(type.with_element(splat.element.held_as), [splat_of(splat)]), type)
