"""Rewrites of `tensor.pad`.

A negative amount crops. One that is not known until run time is taken not to be negative.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op, Value
from ....ir.shapes import is_valid, padded, refined
from ....ir.types import Shape, compatible_shapes
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...affine.compose import Application, index_sum
from .. import DIALECT
from ..casts import cast_to, refines, uncast
from ..indices import Index, index_list, known, known_list, split, static_half
from ..ops.basic import CAST
from ..ops.indexing import EXTRACT_SLICE
from ..ops.layout import PAD
from ..windows import SliceWindow
from .regions import taken_regions, uniform_value

rules = CANONICALIZE.of(DIALECT, "pads")

Amounts = Sequence[Index]

_SIDES = ("low", "high")


@rules.fold(PAD)
def pad_to_same_type(op: Op) -> Value | None:
    """pad(x) -> x, if both have one static type, unless it is nofold or shifts the elements"""
    source = op.operands[0]
    if source.type is not op.result.type or not source.shaped.is_static or "nofold" in op.attrs:
        return None
    return None if any(_known_numbers(op)) else source


@rules.pattern(PAD)
def pad_by_nothing(op: Op, rewriter: Rewriter) -> Op | None:
    """pad(x) by 0 -> cast(x), unless it is nofold"""
    source = op.operands[0]
    if "nofold" in op.attrs or _padded_dims(op, "low") or _padded_dims(op, "high"):
        return None
    if not compatible_shapes(source.shape, op.result.shape):
        return None
    return rewriter.create(CAST, [source], op.result.type)


@rules.pattern(PAD)
def absorb_cast_into_pad(op: Op, rewriter: Rewriter) -> Update | Value | None:
    """pad(cast(x)) -> cast(pad(x)), if the cast only forgets sizes"""
    source, *dynamic_amounts = op.operands
    if (precise := uncast(source)) is source:
        return None
    low, high = index_list(op, "low"), index_list(op, "high")
    shape = _result_shape(op, precise.shape, low, high)
    if shape == op.result.shape:
        return Update([precise, *dynamic_amounts])
    # The result's type first; the rule then matches again, as above.
    return None if shape is None else _rebuilt_as(op, rewriter, source, low, high, shape)


@rules.pattern(PAD)
def cast_of_pad(op: Op, rewriter: Rewriter) -> bool:
    """cast(pad(x)) -> pad(x), if the cast only adds sizes and nothing else uses the pad"""
    if not op.result.has_one_use:
        return False
    [cast] = op.result.users
    if cast.definition is not CAST or not refines(cast.result.type, op.result.type):
        return False
    low, high = index_list(op, "low"), index_list(op, "high")
    new = _rebuilt(op, rewriter, op.operands[0], low, high, cast.result.shape)
    rewriter.replace(op, [new])
    rewriter.replace(cast, [new])
    return True


@rules.pattern(PAD)
def merge_orthogonal_pads(op: Op, rewriter: Rewriter) -> Value | None:
    """pad(extract_slice(pad(extract_slice(x)))) -> pad(extract_slice(x)), if each pads other dimensions"""
    second_slice = op.operands[0].defined_by(EXTRACT_SLICE)
    first_pad = second_slice and second_slice.operands[0].defined_by(PAD)
    first_slice = first_pad and first_pad.operands[0].defined_by(EXTRACT_SLICE)
    if not (second_slice and first_pad and first_slice) or "nofold" in first_pad.attrs:
        return None
    source = first_slice.operands[0]
    if len(source.shape) != len(op.result.shape) or _padded_dims(op, "low") or _padded_dims(first_pad, "low"):
        return None
    first_value, second_value = (value and value.constant for value in map(uniform_value, (first_pad, op)))
    first_dims, second_dims = _padded_dims(first_pad, "high"), _padded_dims(op, "high")
    if first_value is None or first_value is not second_value or first_dims & second_dims:
        return None
    window = _merged_window(first_slice, first_dims, second_slice, second_dims)
    if not window or not window.fits(source.shape):
        return None
    ends = {dim: known_list(pad, "high")[dim] for pad in (first_pad, op) for dim in _padded_dims(pad, "high")}
    low, high = known_list(op, "low"), [ends.get(dim, 0) for dim in range(len(source.shape))]
    type = second_slice.result.shaped.with_shape(static_half(window.sizes))
    if (shape := _result_shape(op, type.dims, low, high)) is None:
        return None
    slice = window.create(rewriter, EXTRACT_SLICE, [source], type)
    return _rebuilt_as(op, rewriter, slice.result, low, high, shape)


@rules.pattern(PAD)
def make_pad_static(op: Op, rewriter: Rewriter) -> Value | None:
    """pad(x) by constants -> cast(pad(x) by numbers), if that makes a size of the result static"""
    source, low, high = op.operands[0], known_list(op, "low"), known_list(op, "high")
    shape = _result_shape(op, source.shape, low, high)
    if shape is None or shape == op.result.shape:
        return None
    return _rebuilt_as(op, rewriter, source, low, high, shape)


@rules.pattern(PAD)
def merge_pads(op: Op, rewriter: Rewriter) -> Value | None:
    """pad(pad(x)) -> pad(x), if both pad with one value, unless one is nofold or the inner one crops"""
    inner = op.operands[0].defined_by(PAD)
    if not inner or "nofold" in op.attrs or "nofold" in inner.attrs:
        return None
    value, source = uniform_value(op), inner.operands[0]
    if not value or value is not uniform_value(inner) or not _amounts_add_up(op, inner):
        return None
    middle = _result_shape(inner, source.shape, known_list(inner, "low"), known_list(inner, "high"))
    if middle is None or _result_shape(op, middle, known_list(op, "low"), known_list(op, "high")) is None:
        return None
    lows, highs = ([*map(index_sum, index_list(op, side), index_list(inner, side))] for side in _SIDES)
    if (shape := _result_shape(op, source.shape, lows, highs)) is None:
        return None
    high, low = _created(rewriter, highs), _created(rewriter, lows)
    return _rebuilt_as(op, rewriter, source, low, high, shape)


def _amounts_add_up(outer: Op, inner: Op) -> bool:
    """What the inner pad crops cannot come back, and a sum that waits for run time must not be negative."""
    pairs = (pair for side in _SIDES for pair in zip(known_list(outer, side), known_list(inner, side)))
    return not any(_crops(first) or (_crops(second) and isinstance(first, Value)) for second, first in pairs)


def _crops(amount: Index) -> bool:
    return isinstance(amount, int) and amount < 0


def _created(rewriter: Rewriter, sums: Sequence[Index | Application]) -> list[Index]:
    return [sum.create(rewriter).result if isinstance(sum, Application) else sum for sum in sums]


def _known_numbers(pad: Op) -> list[int]:
    return [amount for side in _SIDES for amount in known_list(pad, side) if isinstance(amount, int)]


def _padded_dims(pad: Op, side: str) -> set[int]:
    return {dim for dim, amount in enumerate(known_list(pad, side)) if amount != 0}


def _merged_window(
    first: Op, first_padded: set[int], second: Op, second_padded: set[int]
) -> SliceWindow | None:
    """The one slice that takes what two do, if in each dimension one of them neither moves nor is padded."""
    early, late = SliceWindow.of(first), SliceWindow.of(second)
    if any(known(stride) != 1 for stride in early.strides + late.strides):
        return None
    for dim, extent in enumerate(second.operands[0].shape):
        if dim not in second_padded and known(late.offsets[dim]) == 0:
            late.offsets[dim] = early.offsets[dim]
        elif dim in first_padded or known(early.offsets[dim]) != 0:
            return None
        if dim in first_padded:
            if known(late.sizes[dim]) != extent:
                return None
            late.sizes[dim] = early.sizes[dim]
    return late


def _result_shape(pad: Op, source: Shape, low: Sequence[object], high: Sequence[object]) -> Shape | None:
    """The pad's shape with the sizes that these operands tell; None if they contradict it."""
    shape = padded(source, static_half(low), static_half(high))
    if not is_valid(shape) or not compatible_shapes(shape, pad.result.shape):
        return None
    return refined(shape, pad.result.shape)


def _rebuilt(pad: Op, rewriter: Rewriter, source: Value, low: Amounts, high: Amounts, shape: Shape) -> Value:
    groups, attrs = split(low=low, high=high)
    type = pad.result.shaped.with_shape(shape)
    return rewriter.create(PAD, [source, *groups], type, pad.attrs | attrs, taken_regions(pad)).result


def _rebuilt_as(
    pad: Op, rewriter: Rewriter, source: Value, low: Amounts, high: Amounts, shape: Shape
) -> Value:
    """The same, cast back to the pad's type."""
    return cast_to(rewriter, _rebuilt(pad, rewriter, source, low, high, shape), pad.result.type)
