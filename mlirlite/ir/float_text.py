"""Float literals, read and printed as mlir-opt does."""

from __future__ import annotations

from .floats import F64, FloatFormat

_SHORT_DIGITS = 6
_SHORT_LIMIT = 10**_SHORT_DIGITS
_MOST_PADDING = 3


def read_float(format: FloatFormat, text: str) -> int:
    """The bits of a decimal literal. As in MLIR it passes through f64, whatever the format."""
    return format.from_number(float(text))


def print_float(format: FloatFormat, bits: int) -> str:
    """Six digits if they identify the value, else all that the format needs, else its bits in hex."""
    if format.is_finite(bits):
        sign = "-" if format.is_negative(bits) else ""
        significand, exponent = format.decode(bits)
        if not significand:
            return sign + "0.000000e+00"
        whole, scale = _exact_decimal(significand, exponent)
        digits, power = _shorten(whole, scale, _SHORT_DIGITS)
        short = f"{sign}{digits[0]}.{digits[1:].ljust(_SHORT_DIGITS, '0')}e{power:+03}"
        is_exact = whole < _SHORT_LIMIT and format.precision <= F64.precision
        if is_exact or _denotes(format, short, bits):
            return short
        most_digits = 2 + _digits_in(format.precision)
        long = _print_in_full(*_shorten(whole, scale, most_digits), most_digits)
        if long:
            return sign + long
    return f"0x{bits:X}"


def _digits_in(bits: int) -> int:
    """How many decimal digits fit in so many bits, by LLVM's estimate of log10(2)."""
    return bits * 59 // 196


def _exact_decimal(significand: int, exponent: int) -> tuple[int, int]:
    """`significand * 2**exponent` as `whole * 10**scale`."""
    if exponent >= 0:
        return significand << exponent, 0
    spare = min((significand & -significand).bit_length() - 1, -exponent)
    return (significand >> spare) * 5 ** -(exponent + spare), exponent + spare


def _shorten(whole: int, scale: int, count: int) -> tuple[str, int]:
    """At most `count` digits of `whole * 10**scale`, and the power of ten of the first.

    LLVM cuts off an estimated number of digits and rounds only what is then still too long, so at
    times it truncates. That is why `%e` cannot stand in for this.
    """
    spare_bits = whole.bit_length() - (count * 196 + 58) // 59
    cut = _digits_in(spare_bits) if spare_bits > 0 else 0
    digits = str(whole // 10**cut)
    if len(digits) > count:
        cut += len(digits) - count
        digits = str(int(digits[:count]) + (digits[count] >= "5"))
    return digits.rstrip("0"), scale + cut + len(digits) - 1


def _denotes(format: FloatFormat, text: str, bits: int) -> bool:
    """Whether the value nearest to a six-digit `text` is `bits`."""
    if format.precision <= F64.precision:
        return read_float(format, text) == bits
    mantissa, _, power = text.lstrip("-").partition("e")
    scale = int(power) - _SHORT_DIGITS
    numerator, denominator = int(mantissa.replace(".", "")) * 10 ** max(scale, 0), 10 ** max(-scale, 0)
    return format.encode_ratio(format.is_negative(bits), numerator, denominator, 0) == bits


def _print_in_full(digits: str, power: int, most_digits: int) -> str | None:
    """Positional notation where it is short, else scientific. None for what would read as an integer."""
    trailing_zeros = power + 1 - len(digits)
    if power < -_MOST_PADDING or power >= most_digits or trailing_zeros > _MOST_PADDING:
        return f"{digits[0]}.{digits[1:] or '0'}E{power:+}"
    if power < 0:
        return "0." + "0" * (-power - 1) + digits
    return f"{digits[: power + 1]}.{digits[power + 1 :]}" if trailing_zeros < 0 else None
