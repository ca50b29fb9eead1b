"""The four folds that the other dialects have too. An op with a sharding, or another annotation, stays."""

from __future__ import annotations

from operator import add

from ...ir.dense import DenseAttr
from ...ir.ops import Op, Value
from ...rewrite.rules import CANONICALIZE, Folded, Update
from . import DIALECT
from .building import Padding, arrays, is_plain, is_static
from .ops.layout import CONCATENATE, RESHAPE
from .ops.slicing import DYNAMIC_UPDATE_SLICE, PAD, PADDING

rules = CANONICALIZE.of(DIALECT)


@rules.fold(CONCATENATE)
def merge_concatenates(op: Op) -> Folded:
    """concatenate(concatenate(a, b), c) -> concatenate(a, b, c), along one axis"""

    def parts(value: Value) -> tuple[Value, ...]:
        inner = value.defined_by(CONCATENATE)
        if not inner or not value.has_one_use or inner.attrs["dimension"] is not op.attrs["dimension"]:
            return (value,)
        is_bare = is_plain(value, *inner.operands) and not inner.discardable_attrs
        return inner.operands if is_bare else (value,)

    operands = tuple(part for value in op.operands for part in parts(value))
    return Update(operands) if operands != op.operands else None


@rules.fold(PAD, after=PAD)
def merge_pads(op: Op) -> Folded:
    """pad(pad(x, c, p), c, q) -> pad(x, c, p + q), unless p cuts and q pads, or q pads the interior"""
    inner = op.operands[0].defined_by(PAD)
    if not inner or inner.operands[1] is not op.operands[1] or inner.discardable_attrs:
        return None
    first, second = Padding.of(inner), Padding.of(op)
    cuts_then_pads = min(first.low + first.high, default=0) < 0 < max(second.low + second.high, default=0)
    if cuts_then_pads or any(second.interior) or not is_plain(inner.operands[0], op.result):
        return None
    low, high = (list(map(add, p, q)) for p, q in zip(first[:2], second[:2]))
    return Update(inner.operands, arrays(PADDING, low, high, first.interior))


@rules.fold(DYNAMIC_UPDATE_SLICE)
def covering_update(op: Op) -> Folded:
    """dynamic_update_slice(x, y, starts) -> y, if that is as large as x, which clamps the starts to 0"""
    return op.operands[1] if is_static(op.result) and not op.discardable_attrs else None


@rules.fold(RESHAPE)
def reshape_splat(op: Op) -> Folded:
    """reshape(splat) -> splat"""
    source = op.operands[0]
    if not (isinstance(splat := source.constant, DenseAttr) and splat.is_splat and is_static(op.result)):
        return None
    assert source.op
    is_bare = not op.discardable_attrs and not source.op.discardable_attrs
    return splat.reshaped(splat.type.with_shape(op.result.shape)) if is_bare else None
