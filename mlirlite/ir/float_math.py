"""IEEE arithmetic on bit patterns: the exact result, rounded once to nearest even.

As in LLVM, an operation on NaNs gives the first of them, made quiet, and an invalid one gives the
positive quiet NaN. A format without NaNs gives its largest value instead, which callers must not trust.
"""

from __future__ import annotations

from .floats import FloatFormat, Rounding


def negate(format: FloatFormat, x: int) -> int:
    if not format.has_sign:
        return format.nan()
    if not format.has_negative_zero and not x & ~format.sign_bit:
        return x
    return x ^ format.sign_bit


def add(format: FloatFormat, x: int, y: int) -> int:
    return _add(format, x, y, format.is_negative(y))


def sub(format: FloatFormat, x: int, y: int) -> int:
    return _add(format, x, y, not format.is_negative(y))


def _add(format: FloatFormat, x: int, y: int, y_negative: bool) -> int:
    x_negative = format.is_negative(x)
    if nan := _first_nan(format, x, y):
        return nan
    if format.is_infinite(x):
        return format.nan() if format.is_infinite(y) and x_negative != y_negative else x
    if format.is_infinite(y):
        return format.infinity(y_negative)
    a, b, exponent = _align(format, x, y)
    total = (-a if x_negative else a) + (-b if y_negative else b)
    return format.encode(total < 0 or (x_negative and y_negative), abs(total), exponent)[0]


def mul(format: FloatFormat, x: int, y: int) -> int:
    negative = format.is_negative(x ^ y)
    if nan := _first_nan(format, x, y):
        return nan
    if format.is_infinite(x) or format.is_infinite(y):
        return format.nan() if format.is_zero(x) or format.is_zero(y) else format.infinity(negative)
    (a, a_exponent), (b, b_exponent) = format.decode(x), format.decode(y)
    return format.encode(negative, a * b, a_exponent + b_exponent)[0]


def div(format: FloatFormat, x: int, y: int) -> int:
    negative = format.is_negative(x ^ y)
    if nan := _first_nan(format, x, y):
        return nan
    if format.is_infinite(y):
        return format.nan() if format.is_infinite(x) else format.with_sign(negative, 0)
    if format.is_infinite(x) or format.is_zero(y):
        return format.nan() if format.is_zero(x) else format.infinity(negative)
    (a, a_exponent), (b, b_exponent) = format.decode(x), format.decode(y)
    return format.encode_ratio(negative, a, b, a_exponent - b_exponent)


def rem(format: FloatFormat, x: int, y: int) -> int:
    """C's `fmod`: the result has the sign of `x`."""
    if nan := _first_nan(format, x, y):
        return nan
    if format.is_infinite(x) or format.is_zero(y):
        return format.nan()
    if format.is_infinite(y):
        return x
    a, b, exponent = _align(format, x, y)
    return format.encode(format.is_negative(x), a % b, exponent)[0]


def minimum(format: FloatFormat, x: int, y: int) -> int:
    """The lesser value, with -0.0 below 0.0; NaN if either is."""
    return _first_nan(format, x, y) or min(x, y, key=lambda bits: _order(format, bits))


def maximum(format: FloatFormat, x: int, y: int) -> int:
    """The greater value, with 0.0 above -0.0; NaN if either is."""
    return _first_nan(format, x, y) or max(x, y, key=lambda bits: _order(format, bits))


def minnum(format: FloatFormat, x: int, y: int) -> int:
    """As `minimum`, but a NaN gives way to the other operand."""
    return y if format.is_nan(x) else x if format.is_nan(y) else minimum(format, x, y)


def maxnum(format: FloatFormat, x: int, y: int) -> int:
    """As `maximum`, but a NaN gives way to the other operand."""
    return y if format.is_nan(x) else x if format.is_nan(y) else maximum(format, x, y)


def compare(format: FloatFormat, x: int, y: int) -> int | None:
    """-1, 0 or 1 as `x` is below, equal to or above `y`; None if either is NaN."""
    if format.is_nan(x) or format.is_nan(y):
        return None
    if x == y or (format.is_zero(x) and format.is_zero(y)):
        return 0
    return -1 if _order(format, x) < _order(format, y) else 1


def convert(
    source: FloatFormat, target: FloatFormat, x: int, rounding: Rounding = Rounding.NEAREST_EVEN
) -> tuple[int, bool]:
    """`x` in another format, and whether nothing was lost."""
    negative = source.is_negative(x)
    if source.is_infinite(x):
        return target.infinity(negative), target.has_infinity
    if source.is_nan(x):
        return _convert_nan(source, target, x)
    bits, exact = target.encode(negative, *source.decode(x), rounding)
    return bits, exact and target.is_negative(bits) == negative


def _convert_nan(source: FloatFormat, target: FloatFormat, x: int) -> tuple[int, bool]:
    # Only the formats with infinities have payloads, and a NaN in place of -0.0 has no sign.
    negative = source.is_negative(x) and source.has_negative_zero
    if not target.has_infinity:
        return target.nan(negative), target.has_nan and not source.has_infinity
    dropped = source.fraction_bits - target.fraction_bits
    payload, exact = Rounding.TOWARD_ZERO.shift_right(negative, source.fraction(x), dropped)
    return target.nan(negative, payload), exact and _quiet(source, x) == x


def to_integer(format: FloatFormat, x: int, rounding: Rounding = Rounding.TOWARD_ZERO) -> int | None:
    """`x` rounded to an integer; None for an infinity or NaN."""
    if not format.is_finite(x):
        return None
    negative = format.is_negative(x)
    significand, exponent = format.decode(x)
    magnitude, _ = rounding.shift_right(negative, significand, -exponent)
    return -magnitude if negative else magnitude


def _quiet(format: FloatFormat, nan: int) -> int:
    return format.nan(format.is_negative(nan), format.fraction(nan))


def _first_nan(format: FloatFormat, x: int, y: int) -> int | None:
    if format.is_nan(x):
        return _quiet(format, x)
    return _quiet(format, y) if format.is_nan(y) else None


def _order(format: FloatFormat, x: int) -> int:
    """An integer that sorts as the number `x` does, with -0.0 below 0.0."""
    return ~(x ^ format.sign_bit) if format.is_negative(x) else x


def _align(format: FloatFormat, x: int, y: int) -> tuple[int, int, int]:
    """The magnitudes of two finite values as multiples of one power of two, and that power."""
    (a, a_exponent), (b, b_exponent) = format.decode(x), format.decode(y)
    exponent = min(a_exponent, b_exponent)
    return a << (a_exponent - exponent), b << (b_exponent - exponent), exponent
