"""Floating-point formats. A value is held as its bit pattern, so NaN payloads and -0.0 survive."""

from __future__ import annotations

import math
import struct
from enum import Enum


class Rounding(Enum):
    NEAREST_EVEN = 0
    DOWNWARD = 1
    UPWARD = 2
    TOWARD_ZERO = 3
    NEAREST_AWAY = 4

    def truncates(self, negative: bool) -> bool:
        """Whether a number of this sign never grows in magnitude."""
        return self in (Rounding.TOWARD_ZERO, Rounding.UPWARD if negative else Rounding.DOWNWARD)

    def shift_right(self, negative: bool, magnitude: int, count: int) -> tuple[int, bool]:
        """`magnitude / 2**count` as an integer, and whether that is exact."""
        if count <= 0:
            return magnitude << -count, True
        kept = magnitude >> count
        dropped, half = magnitude - (kept << count), 1 << (count - 1)
        if not dropped:
            return kept, True
        if self is Rounding.NEAREST_EVEN:
            return kept + (dropped > half or (dropped == half and kept & 1)), False
        if self is Rounding.NEAREST_AWAY:
            return kept + (dropped >= half), False
        return kept + (not self.truncates(negative)), False


class FloatFormat:
    """An IEEE 754 binary format. The subclasses depart from it as the machine-learning types do."""

    has_infinity = True
    has_nan = True
    has_zero = True
    has_negative_zero = True
    has_sign = True

    def __init__(self, name: str, exponent_bits: int, fraction_bits: int, bias: int | None = None) -> None:
        self.name = name
        self.fraction_bits = fraction_bits
        self.precision = fraction_bits + 1
        self.bias = 2 ** (exponent_bits - 1) - 1 if bias is None else bias
        self.width = self.has_sign + exponent_bits + fraction_bits
        self.sign_bit = self.has_sign << (self.width - 1)
        self._all_ones = (1 << (exponent_bits + fraction_bits)) - 1
        self._top_exponent = self._all_ones >> fraction_bits << fraction_bits

    def __repr__(self) -> str:
        return self.name

    # Classification

    def is_nan(self, bits: int) -> bool:
        return bits & self._all_ones > self._top_exponent

    def is_infinite(self, bits: int) -> bool:
        return self.has_infinity and bits & ~self.sign_bit == self.infinity()

    def is_finite(self, bits: int) -> bool:
        return not (self.is_nan(bits) or self.is_infinite(bits))

    def is_zero(self, bits: int) -> bool:
        return self.has_zero and not bits & ~self.sign_bit and not self.is_nan(bits)

    def is_negative(self, bits: int) -> bool:
        return bool(bits & self.sign_bit)

    # Special values

    def with_sign(self, negative: bool, magnitude: int) -> int:
        return magnitude | self.sign_bit if negative and (magnitude or self.has_negative_zero) else magnitude

    def largest(self, negative: bool = False) -> int:
        return self.with_sign(negative, self._top_exponent - 1)

    def infinity(self, negative: bool = False) -> int:
        """What an overflow gives: an infinity, failing that a NaN, failing that the largest value."""
        return self.with_sign(negative, self._top_exponent)

    def nan(self, negative: bool = False, payload: int = 0) -> int:
        """A quiet NaN. `payload` is its fraction field."""
        return self.infinity(negative) | 1 << (self.fraction_bits - 1) | payload

    def fraction(self, bits: int) -> int:
        return bits & ((1 << self.fraction_bits) - 1)

    # Finite values

    def decode(self, bits: int) -> tuple[int, int]:
        """The magnitude of a finite value, as `significand * 2**exponent`."""
        biased = (bits & self._all_ones) >> self.fraction_bits
        if biased or not self.has_zero:
            return self.fraction(bits) | 1 << self.fraction_bits, biased - self.bias - self.fraction_bits
        return self.fraction(bits), 1 - self.bias - self.fraction_bits

    def encode(
        self, negative: bool, significand: int, exponent: int, rounding: Rounding = Rounding.NEAREST_EVEN
    ) -> tuple[int, bool]:
        """The bits of `significand * 2**exponent`, rounded once, and whether they are exact."""
        if not significand:
            return self.with_sign(negative, 0), self.has_zero
        if negative and not self.has_sign:
            return self.nan(), False
        # Subnormals share the scale of the lowest normal exponent, which is 0 where there are none.
        biased = max(exponent + significand.bit_length() - 1 + self.bias, self.has_zero)
        last_place = biased - self.bias - self.fraction_bits
        kept, exact = rounding.shift_right(negative, significand, last_place - exponent)
        # The leading one, and any carry out of it, adds into the exponent field.
        magnitude = self._stored(max(((biased - 1) << self.fraction_bits) + kept, 0))
        if magnitude > self.largest():
            return self.largest(negative) if rounding.truncates(negative) else self.infinity(negative), False
        return self.with_sign(negative, magnitude), exact

    def encode_ratio(self, negative: bool, numerator: int, denominator: int, exponent: int) -> int:
        """The value nearest to `numerator / denominator * 2**exponent`."""
        extra = self.precision + denominator.bit_length() + 2
        quotient, remainder = divmod(numerator << extra, denominator)
        # The lowest bit is beyond the rounding position, so it can record that something follows.
        return self.encode(negative, quotient | (remainder > 0), exponent - extra)[0]

    def _stored(self, magnitude: int) -> int:
        """Lays out a magnitude that is given as an exponent field and a fraction field."""
        return magnitude

    # Python numbers

    def from_number(self, value: float | int) -> int:
        """The nearest value, ties to even."""
        if isinstance(value, int):
            return self.encode(value < 0, abs(value), 0)[0]
        negative = math.copysign(1, value) < 0
        if not math.isfinite(value):
            return self.nan(negative) if math.isnan(value) else self.infinity(negative)
        numerator, denominator = abs(value).as_integer_ratio()
        return self.encode(negative, numerator, 1 - denominator.bit_length())[0]

    def to_float(self, bits: int) -> float:
        """The value as a Python float: exact, except for f80 and f128."""
        if self.is_finite(bits):
            magnitude = F64.to_float(F64.encode(False, *self.decode(bits))[0])
        else:
            magnitude = math.nan if self.is_nan(bits) else math.inf
        return -magnitude if self.is_negative(bits) else magnitude


class _Native(FloatFormat):
    """A format that `struct` converts, far faster than we can."""

    def __init__(self, name: str, exponent_bits: int, fraction_bits: int, code: str) -> None:
        super().__init__(name, exponent_bits, fraction_bits)
        self._struct = struct.Struct("<" + code)

    def from_number(self, value: float | int) -> int:
        if isinstance(value, int):  # `struct` would round it twice.
            return super().from_number(value)
        try:
            return int.from_bytes(self._struct.pack(value), "little")
        except OverflowError:
            return self.infinity(value < 0)

    def is_finite(self, bits: int) -> bool:
        return bits & self._all_ones < self._top_exponent

    def to_float(self, bits: int) -> float:
        value: float = self._struct.unpack(bits.to_bytes(self._struct.size, "little"))[0]
        return value


class _Extended(FloatFormat):
    """The x87 format, which stores the significand's leading one between exponent and fraction."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 15, 63)
        self.width, self.sign_bit = 80, 1 << 79

    def _stored(self, magnitude: int) -> int:
        biased = magnitude >> 63
        return biased << 64 | (biased > 0) << 63 | self.fraction(magnitude)

    def is_nan(self, bits: int) -> bool:
        magnitude = bits & ~self.sign_bit
        lacks_leading_one = magnitude >> 64 > 0 and not magnitude >> 63 & 1
        return lacks_leading_one or magnitude > self.infinity()

    def largest(self, negative: bool = False) -> int:
        return self.with_sign(negative, self._stored(self._top_exponent - 1))

    def infinity(self, negative: bool = False) -> int:
        return self.with_sign(negative, self._stored(self._top_exponent))

    def decode(self, bits: int) -> tuple[int, int]:
        biased, significand = divmod(bits & ~self.sign_bit, 1 << 64)
        return significand, max(biased, 1) - self.bias - self.fraction_bits


class _Finite(FloatFormat):
    """Every bit pattern is a number."""

    has_infinity = False
    has_nan = False

    def is_nan(self, bits: int) -> bool:
        return False

    def largest(self, negative: bool = False) -> int:
        return self.with_sign(negative, self._all_ones)

    def infinity(self, negative: bool = False) -> int:
        return self.nan(negative)

    def nan(self, negative: bool = False, payload: int = 0) -> int:
        return self.with_sign(negative, self._all_ones)


class _AllOnesNan(_Finite):
    """No infinity; the highest magnitude is NaN."""

    has_nan = True

    def is_nan(self, bits: int) -> bool:
        return bits & self._all_ones == self._all_ones

    def largest(self, negative: bool = False) -> int:
        return self.with_sign(negative, self._all_ones - 1)


class _NegativeZeroNan(_Finite):
    """No infinity; the bits of -0.0 are the only NaN."""

    has_nan = True
    has_negative_zero = False

    def is_nan(self, bits: int) -> bool:
        return bits == self.sign_bit

    def nan(self, negative: bool = False, payload: int = 0) -> int:
        return self.sign_bit


class _Unsigned(_AllOnesNan):
    """No sign bit, as befits the scale of a block of values."""

    has_negative_zero = False
    has_sign = False


class _PowerOfTwo(_Unsigned):
    """An exponent alone."""

    has_zero = False


F32 = _Native("f32", 8, 23, "f")
F64 = _Native("f64", 11, 52, "d")

FORMATS: dict[str, FloatFormat] = {
    format.name: format
    for format in (
        _Native("f16", 5, 10, "e"),
        F32,
        F64,
        _Extended("f80"),
        FloatFormat("f128", 15, 112),
        FloatFormat("bf16", 8, 7),
        FloatFormat("tf32", 8, 10),
        FloatFormat("f8E5M2", 5, 2),
        FloatFormat("f8E4M3", 4, 3),
        FloatFormat("f8E3M4", 3, 4),
        _AllOnesNan("f8E4M3FN", 4, 3),
        _NegativeZeroNan("f8E5M2FNUZ", 5, 2, bias=16),
        _NegativeZeroNan("f8E4M3FNUZ", 4, 3, bias=8),
        _NegativeZeroNan("f8E4M3B11FNUZ", 4, 3, bias=11),
        _Unsigned("f8E5M3FNU", 5, 3),
        _PowerOfTwo("f8E8M0FNU", 8, 0),
        _Finite("f6E2M3FN", 2, 3),
        _Finite("f6E3M2FN", 3, 2),
        _Finite("f4E2M1FN", 2, 1),
    )
}
