"""Which overflow flags survive when two ops with constants become one.

A flag makes an overflow poison. It may stay only if the one op overflows for no input that the two did not.
"""

from typing import NamedTuple

from ....ir.attributes import IntegerAttr
from ....ir.ops import Value
from ....ir.types import IntegralType
from .elements import reading


class Offset(NamedTuple):
    """`x + c`, `x - c` or `c - x`, as `x_sign * x + constant_sign * constant`."""

    x: Value
    x_sign: int
    constant_sign: int
    constant: int

    def at(self, x: int) -> int:
        return self.x_sign * x + self.constant_sign * self.constant

    def then(self, outer: "Offset") -> "Offset":
        """Both steps as one. It subtracts its constant only if both did."""
        constant_sign = max(self.constant_sign, outer.constant_sign)
        return Offset(self.x, self.x_sign * outer.x_sign, constant_sign, constant_sign * outer.at(self.at(0)))


def sound_for_sum(flag: str, type: IntegralType, *steps: Offset) -> bool:
    """It is if the merged constant does not wrap, or if the two steps overflow for every input."""
    read = reading(type, signed=flag == "nsw")
    inner, outer = (step._replace(constant=read(step.constant)) for step in steps)
    merged = inner.then(outer).constant
    lowest, highest = low, high = type.limits(signed=flag == "nsw")
    for step in inner, outer:
        low, high = sorted([step.at(low), step.at(high)])
        low, high = max(low, lowest), min(high, highest)
    return read(merged) == merged or low > high


def sound_for_product(flag: str, inner: IntegerAttr, outer: IntegerAttr) -> bool:
    """If the constants' product wraps, every x but 0 overflowed before too, save one: -1 * 64 * 2 in i8."""
    lowest, _ = inner.type.limits(signed=True)
    return flag == "nuw" or inner.signed * outer.signed != -lowest or inner.signed == lowest
