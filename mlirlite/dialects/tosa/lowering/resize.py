"""`tosa.resize`. Along an axis of size 1 there is nothing to choose or interpolate, so that is broadcast."""

from __future__ import annotations

from typing import NamedTuple

from ....ir.ops import Value
from ....ir.types import DYNAMIC, I32, INDEX, FloatType, IntegerType, Shape
from ..ops.windows import RESIZE
from .building import TO_LINALG, Builder, lowers


@lowers(TO_LINALG, RESIZE)
def resize_to_generic(b: Builder, x: Value, *_: Value) -> Value:
    """resize(x) -> linalg.generic { the nearest pixel of x, or what lies between four }"""
    shape, kind = b.op.result.shape, FloatType if b.is_float else IntegerType
    b.require(DYNAMIC not in (*x.shape[1:3], *shape[1:3]), "the height or the width is dynamic")
    b.require(
        isinstance(b.source, kind) and isinstance(b.target, kind), f"it cannot take {x.element} to {b.target}"
    )
    x, units = b.converted(x), [axis for axis in (1, 2) if x.shape[axis] == 1]
    small = tuple(1 if axis in units else size for axis, size in enumerate(shape))
    resized = _pixel(b, x) if len(units) == 2 else _sampled(b, x, small)
    if small == shape:
        return resized
    kept = [axis for axis in range(4) if axis not in units]
    collapsed = b.collapse(resized, [[*range(start + 1, end + 1)] for start, end in zip([-1, *kept], kept)])
    return b.broadcast(collapsed, b.empty(b.sizes_like(x, shape), b.target), kept)


def _is_bilinear(b: Builder) -> bool:
    return b.attrs.string("mode") == "BILINEAR"


def _pixel(b: Builder, x: Value) -> Value:
    """Of an image of one pixel. Interpolated integers are multiplied by the scales' numerators."""
    factors = b.numbers("scale")[::2] if _is_bilinear(b) and not b.is_float else ()
    if x.element is b.target and not factors:
        return x

    def body(value: Value) -> Value:
        value = b.fit(value, b.target, b.sign)
        for factor in factors:
            value = b.muli(value, factor)
        return value

    groups = [[0], [1, 2, 3]]
    pixels = b.collapse(x, groups)
    return b.expand(b.map([pixels], b.empty(b.sizes_like(x, x.shape)[::3], b.target), body), groups, x.shape)


class _Place(NamedTuple):
    """Where a result's pixel lies along an axis of the input: `fraction` beyond the pixel `whole`."""

    size: int
    last: Value
    unit: Value
    """What a fraction of integers is counted in."""
    whole: Value
    fraction: Value


def _sampled(b: Builder, x: Value, shape: Shape) -> Value:
    def body() -> Value:
        batch, row, column, channel = map(b.loop, range(4))
        zero, zero_element = b.constant(0, I32), b.constant(0, b.target)
        lasts = [b.constant(size - 1, I32) for size in x.shape[1:3]]
        positions = [b.index_cast(position, I32) for position in (row, column)]
        scale, offset, _ = (
            [b.constant(n, I32) for n in b.numbers(name)] for name in ("scale", "offset", "border")
        )

        def place(at: int) -> _Place:
            size, unit = x.shape[at + 1], scale[2 * at]
            if size == 1:
                return _Place(size, lasts[at], unit, zero, zero_element if b.is_float else zero)
            position = b.addi(b.muli(positions[at], scale[2 * at + 1]), offset[at])
            return _Place(size, lasts[at], unit, *_divided(b, position, unit, b.numbers("offset")[at] < 0))

        places, one = [place(0), place(1)], b.constant(1, I32)
        if not _is_bilinear(b):
            nearest = (_nearest(b, place, zero, one) for place in places)
            return b.fit(b.extract(x, batch, *nearest, channel), b.target, b.sign)
        rows, columns = (_neighbours(b, place, zero, one) for place in places)
        corners = [b.extract(x, batch, row, column, channel) for row in rows for column in columns]
        return _interpolated(b, [b.fit(corner, b.target, b.sign) for corner in corners], *places)

    return b.map([], b.empty(b.sizes_like(x, shape), b.target), body)


def _divided(b: Builder, position: Value, unit: Value, may_be_negative: bool) -> tuple[Value, Value]:
    """The quotient, rounded down, and the remainder: for floats, as a fraction of 1."""
    if b.is_float:
        whole, rest = b.floordivsi(position, unit), b.remsi(position, unit)
        return whole, b.divf(b.sitofp(rest, b.target), b.uitofp(unit, b.target))
    whole = b.by_name("floordivsi" if may_be_negative and _is_bilinear(b) else "divsi", position, unit)
    return whole, b.subi(position, b.muli(whole, unit))


def _nearest(b: Builder, place: _Place, zero: Value, one: Value) -> Value:
    if place.size == 1:
        return b.index(0)
    if b.is_float:
        is_next = b.cmpf("oge", place.fraction, 0.5)
    else:
        is_next = b.cmpi("sge", b.shli(place.fraction, one), place.unit)
    return b.index_cast(b.clamp(b.addi(place.whole, b.select(is_next, one, zero)), zero, place.last), INDEX)


def _neighbours(b: Builder, place: _Place, zero: Value, one: Value) -> list[Value]:
    inside = [b.clamp(index, zero, place.last) for index in (place.whole, b.addi(place.whole, one))]
    return [b.index_cast(index, INDEX) for index in inside]


def _interpolated(b: Builder, corners: list[Value], down: _Place, across: _Place) -> Value:
    if b.is_float:
        dx, dy = across.fraction, down.fraction
        y_unit = x_unit = b.constant(1, b.target)
    else:
        dx, dy, y_unit, x_unit = (
            b.fit(n, b.target) for n in (across.fraction, down.fraction, down.unit, across.unit)
        )
    add, subtract, multiply = (b.addf, b.subf, b.mulf) if b.is_float else (b.addi, b.subi, b.muli)

    def between(first: Value, second: Value, fraction: Value, unit: Value, size: int) -> Value:
        if size == 1:
            return first if b.is_float else multiply(first, unit)
        return add(multiply(first, subtract(unit, fraction)), multiply(second, fraction))

    top, bottom = (
        between(left, right, dx, x_unit, across.size) for left, right in (corners[:2], corners[2:])
    )
    return between(top, bottom, dy, y_unit, down.size)
