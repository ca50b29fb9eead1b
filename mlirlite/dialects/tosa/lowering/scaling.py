"""The integer arithmetic of quantized networks: rescaling and tables."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Value
from ....ir.types import I8, I16, I32, INDEX, IntegerType, TensorType
from ...linalg.loops import picking
from ..constraints import storage_of
from ..ops.elementwise import TABLE
from ..ops.scaling import APPLY_SCALE, RESCALE
from ..types import EnumAttr
from .building import TO_LINALG, Builder, identity, known_numbers, lowers, signless, stored, width


def apply_scale(b: Builder, x: Value, multiplier: Value, shift: Value, rounds_twice: bool = False) -> Value:
    mode = EnumAttr("rounding_mode", "DOUBLE_ROUND" if rounds_twice else "SINGLE_ROUND")
    return b.rewriter.create(APPLY_SCALE, [x, multiplier, shift], I32, {"rounding_mode": mode}).result


@lowers(TO_LINALG, RESCALE)
def rescale_to_generic(b: Builder, x: Value, multiplier: Value, shift: Value, *zero_points: Value) -> Value:
    """rescale(x) -> linalg.generic { saturate(apply_scale(x - input_zp, multiplier, shift) + output_zp) }"""
    result = b.op.result
    b.require(isinstance(b.source, IntegerType) and isinstance(b.target, IntegerType), "it is for integers")
    source, target = (
        IntegerType(width(type), "u" if b.attrs.flag(flag) else "")
        for type, flag in ((b.source, "input_unsigned"), (b.target, "output_unsigned"))
    )
    # An unsigned tensor is cast element by element, and a quantized one as a whole.
    x = x if stored(x.type) is x.type else b.converted(x)
    element = result.element if stored(result.type) is result.type else b.target
    sizes = b.sizes_like(x, result.shape)

    multipliers, shifts = known_numbers(multiplier), known_numbers(shift)
    if (
        multipliers and shifts and len(multipliers) == len(shifts)
    ):  # Nothing is left after a shift by over 63.
        multipliers, shifts = zip(*((m, s) if s < 64 else (0, 0) for m, s in zip(multipliers, shifts)))
    rounds_twice = b.attrs.string("rounding_mode") == "DOUBLE_ROUND" and (not shifts or max(shifts) > 31)
    factors = [_per_channel(b, multiplier, multipliers, I32), _per_channel(b, shift, shifts, I8)]
    points = [known[0] if (known := known_numbers(zp)) else b.collapse(zp, []) for zp in zero_points]
    parameters: list[Value | int] = [*factors, *points]
    tensors = [each for each in parameters if isinstance(each, Value) and isinstance(each.type, TensorType)]

    def widened(number: Value | int, held_as: IntegerType, type: Type) -> Value:
        if isinstance(number, int):
            return b.constant(held_as.wrap(number), type)
        return b.fit(_relabelled(b, number, signless(number.type)), type, "si" if held_as.is_signed else "ui")

    def body(value: Value, *elements: Value) -> Value:
        given = iter(elements)
        multiplier, shift, input_zp, output_zp = (
            next(given) if each in tensors else each for each in parameters
        )
        assert isinstance(multiplier, Value) and isinstance(shift, Value)
        wide = IntegerType(max(source.width, 32))
        input_zp, output_zp = widened(input_zp, source, wide), widened(output_zp, target, I32)
        scaled = apply_scale(
            b, b.subi(widened(value, source, wide), input_zp), multiplier, shift, rounds_twice
        )
        return _relabelled(b, b.saturate(b.addi(scaled, output_zp), target), element)

    rank = len(sizes)
    maps = [identity(rank), *(picking(rank, [rank - 1] * len(tensor.shape)) for tensor in tensors)]
    return b.map([x, *tensors], b.empty(sizes, element), body, maps)


def _per_channel(b: Builder, operand: Value, numbers: Sequence[int] | None, type: Type) -> Value:
    """A scalar, a tensor of rank 0, or one with a number for each channel."""
    if numbers is None:
        return b.collapse(operand, []) if operand.shape == (1,) else operand
    if len(numbers) == 1:
        return b.constant(numbers[0], type)
    value = DenseAttr(TensorType([len(numbers)], type), numbers)
    return b.rewriter.create("arith.constant", (), value.type, {"value": value}).result


def _relabelled(b: Builder, x: Value, type: Type) -> Value:
    return x if x.type is type else b.relabel(x, type)


@lowers(TO_LINALG, TABLE)
def table_to_generic(b: Builder, x: Value, table: Value) -> Value:
    """table(x, entries) -> linalg.generic { entries[x + 128] }, or for i16 what lies between two entries"""
    types = b.source, storage_of(table.element), b.target
    b.require(types in ((I8, I8, I8), (I16, I16, I32)), "a table takes i8 to i8, or i16 to i32")
    x, table = b.converted(x), b.converted(table)

    def look_up(x: Value) -> Value:
        return b.extract(table, b.addi(b.index_cast(x, INDEX), 128))

    def interpolate(x: Value) -> Value:
        x = b.extsi(x, I32)
        offset, seven, one, mask = (b.constant(number, I32) for number in (2**15, 7, 1, 127))
        position = b.addi(x, offset)
        entry, fraction = b.shrui(position, seven), b.andi(position, mask)
        indices = [b.index_cast(each, INDEX) for each in (entry, b.addi(entry, one))]
        base, following = (b.extsi(each, I32) for each in [b.extract(table, index) for index in indices])
        return b.addi(b.shli(base, seven), b.muli(b.subi(following, base), fraction))

    output = b.empty(b.sizes_like(x, b.op.result.shape), b.target)
    return b.map([x], output, look_up if b.source is I8 else interpolate)
