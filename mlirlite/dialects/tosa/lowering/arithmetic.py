"""Constants and `apply_scale`, in arith."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.types import I32, I64, ShapedType, with_element
from ....rewrite.conversion import ConversionRewriter
from ...arith.ops import CONSTANT, MULSI_EXTENDED
from ..ops.scaling import APPLY_SCALE
from ..ops.shapes import CONST
from .building import TO_ARITH, Builder, known_numbers, lowers, width


@TO_ARITH.pattern(CONST)
def const_to_constant(op: Op, rewriter: ConversionRewriter) -> Op:
    """tosa.const -> arith.constant"""
    return rewriter.create(CONSTANT, attrs={"value": op.attrs["values"]})


@lowers(TO_ARITH, APPLY_SCALE)
def apply_scale_in_64_bits(b: Builder, x: Value, multiplier: Value, shift: Value) -> Value:
    """apply_scale(x, multiplier, shift) -> (x * multiplier + half) >> shift, in i64"""
    _require_static(b, x)
    i32, i64 = (with_element(x.type, type) for type in (I32, I64))
    zero, one, last_bit = b.constant(0, x.type), b.constant(1, i64), b.constant(31, i32)
    shift = b.fit(shift, I32, "ui")
    product = b.muli(b.fit(x, I64), b.fit(multiplier, I64))
    wide_shift = b.extui(shift, I64)
    total = b.addi(product, b.shrui(b.shli(one, wide_shift), one))
    if _rounds_twice(b):
        up, down = b.constant(2**30, i64), b.constant(-(2**30), i64)
        nudged = b.addi(b.select(b.cmpi("sge", x, zero), up, down), total)
        total = b.select(b.cmpi("sgt", shift, last_bit), nudged, total)
    return b.fit(b.shrsi(total, wide_shift), b.target)


@lowers(TO_ARITH, APPLY_SCALE)
def apply_scale_in_32_bits(b: Builder, x: Value, multiplier: Value, shift: Value) -> Value:
    """apply_scale(x, multiplier, shift) -> the same on the two halves of the product, with `use-32-bit`"""
    if width(x.element) > 32:
        return apply_scale_in_64_bits(b, x, multiplier, shift)
    _require_static(b, x)
    may_not_shift = not b.as_mlir_opt and not all(known_numbers(shift) or [0])
    shift, x, multiplier = b.fit(shift, I32, "ui"), b.fit(x, I32), b.fit(multiplier, I32)
    zero, one, two, thirty, half = (b.constant(number, x.type) for number in (0, 1, 2, 30, 32))
    low, high = b.rewriter.create(MULSI_EXTENDED, [x, multiplier]).results

    drops_low, rounds_high = b.cmpi("sge", shift, half), b.cmpi("sgt", shift, half)
    left, right = b.subi(half, shift), b.subi(shift, half)
    left, right = b.select(drops_low, zero, left), b.select(drops_low, right, zero)

    if _rounds_twice(b):  # Adds 2**30 away from zero, where the shift is over 31.
        minus_one = b.constant(-1, x.type)
        nudge = b.select(drops_low, b.select(b.cmpi("sge", x, zero), one, minus_one), zero)
        carry = b.shrsi(b.addi(b.shrui(low, thirty), nudge), two)
        low, high = b.addi(low, b.shli(nudge, thirty)), b.addi(high, carry)

    # Half of the last bit that is kept goes to one half or the other.
    rounded = b.addi(low, b.select(rounds_high, zero, b.shli(one, b.subi(shift, one))))
    high = b.addi(high, b.extui(b.cmpi("ugt", low, rounded), I32))
    high = b.addi(high, b.select(rounds_high, b.shli(one, b.subi(right, one)), zero))

    high = b.shrsi(b.shli(high, left), right)
    result = b.addi(b.select(drops_low, zero, b.shrui(rounded, shift)), high)
    return b.fit(b.select(b.cmpi("eq", shift, zero), low, result) if may_not_shift else result, b.target)


def _rounds_twice(b: Builder) -> bool:
    return b.attrs.string("rounding_mode") == "DOUBLE_ROUND"


def _require_static(b: Builder, x: Value) -> None:
    b.require(not isinstance(x.type, ShapedType) or x.type.is_static, "its constants need static sizes")
