"""What the specification forbids on any target, but the dialect lets a program hold on its way there."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ....ir.dense import DenseAttr
from ....ir.ops import Op
from ....ir.types import DYNAMIC, IntegerType, shape_of
from ..ops.common import numbers_in
from ..types import EnumAttr

_MAX_IMAGE_SIZE = 2**14 - 1
_MAX_NUMERATOR = 2**11
_MAX_RATIO = 16


def _resize(op: Op) -> Iterator[str]:
    source, result = shape_of(op.operands[0].type), shape_of(op.result.type)
    scale, offsets, borders = map(numbers_in, op.operands[1:])
    if source is None or result is None or not (scale and offsets and borders):
        yield "needs ranked tensors and a constant scale, offset and border; --simplify may find them"
        return
    axes = zip(("height", "width"), source[1:], result[1:], scale[::2], scale[1::2], offsets, borders)
    for axis, old, new, up, down, offset, border in axes:
        for what, amount, lowest, highest in (
            ("size", max(old, new, 1), 1, _MAX_IMAGE_SIZE),
            ("scale's numerator", up, 1, _MAX_NUMERATOR),
            ("scale's denominator", down, 1, _MAX_RATIO * up - 1),
            ("offset", offset, -up, _MAX_RATIO * up - 1),
            ("border", border, -_MAX_RATIO * up, up - 1),
        ):
            if not lowest <= amount <= highest:
                yield f"requires its {what} in {axis} to be from {lowest} to {highest}, found {amount}"
        # The verifier has checked all other sizes, but lets a single pixel be spread to any.
        steps, rest = divmod(border - offset, down)
        if old == 1 and (rest or new not in (DYNAMIC, steps + 1)):
            yield f"spreads a {axis} of 1 against its scale, offset and border; use tosa.tile"


def _width(op: Op) -> int:
    element = op.operands[0].element
    return element.width if isinstance(element, IntegerType) else 0


def _mul(op: Op) -> Iterator[str]:
    highest = 63 if _width(op) == 32 else 0
    for shift in numbers_in(op.operand("shift")) or ():
        if not 0 <= shift <= highest:
            allowed = f"from 0 to {highest}" if highest else "of 0"
            yield f"requires a shift {allowed} for {op.operands[0].element}, found {shift}"


def _table(op: Op) -> Iterator[str]:
    table, entries = op.operand("table").shaped, 256 if _width(op) == 8 else 513
    if table.is_static and table.size != entries:
        yield f"requires a table of {entries} entries for {op.operands[0].element}, found {table.size}"


def _rescale(op: Op) -> Iterator[str]:
    if not isinstance(output := op.result.element, IntegerType):
        return
    is_wide = op.attrs.integer("scale32")
    if is_wide and _width(op) == 48:
        yield "requires scale32 = false for an input of i48"
    if not is_wide and op.attrs.of("rounding_mode", EnumAttr).value == "DOUBLE_ROUND":
        yield "requires scale32 = true to round by DOUBLE_ROUND"
    unsigned_sides = op.attrs.integer("input_unsigned") + op.attrs.integer("output_unsigned")
    if unsigned_sides == 2:
        yield "cannot be unsigned on both sides; rescale in two steps, through a signed type"
    elif unsigned_sides and (_width(op) in (32, 48) or output.width == 32):
        yield "can be unsigned only between i8 and i16; rescale in two steps, through a signed one of those"


def _no_negative(operand: str) -> Callable[[Op], Iterator[str]]:
    def check(op: Op) -> Iterator[str]:
        if (lowest := min(numbers_in(op.operand(operand)) or [0])) < 0:
            yield f"has {lowest} in its '{operand}', and TOSA infers no size; --simplify fills in known ones"

    return check


def _closed_regions(op: Op) -> Iterator[str]:
    if any(region.captured_values() for region in op.regions):
        yield "has a region that uses a value from outside; pass the value in as an input"


def _scatter(op: Op) -> Iterator[str]:
    indices = op.operand("indices").constant
    if isinstance(indices, DenseAttr) and (count := indices.type.dims[-1]) > 1:
        values = () if indices.is_splat else indices.values
        if not values or any(
            len(set(values[at : at + count])) < count for at in range(0, len(values), count)
        ):
            yield "has an index twice in one batch, so its result is not defined"


CONDITIONS: dict[str, Callable[[Op], Iterator[str]]] = {
    "tosa.cond_if": _closed_regions,
    "tosa.mul": _mul,
    "tosa.pad": _no_negative("padding"),
    "tosa.rescale": _rescale,
    "tosa.reshape": _no_negative("shape"),
    "tosa.resize": _resize,
    "tosa.scatter": _scatter,
    "tosa.slice": _no_negative("size"),
    "tosa.table": _table,
    "tosa.while_loop": _closed_regions,
}
