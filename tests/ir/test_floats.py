"""Formats and rounding, checked against ml_dtypes where it has the type."""

import math

import ml_dtypes
import numpy as np
import pytest

from mlirlite.ir.floats import F32, FORMATS, Rounding

BYTE_FORMATS = {
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E4M3": ml_dtypes.float8_e4m3,
    "f8E3M4": ml_dtypes.float8_e3m4,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
    "f8E8M0FNU": ml_dtypes.float8_e8m0fnu,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f6E3M2FN": ml_dtypes.float6_e3m2fn,
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
}


@pytest.mark.parametrize("name", BYTE_FORMATS)
def test_every_bit_pattern_has_its_value(name):
    format = FORMATS[name]
    values = np.arange(2**format.width, dtype=np.uint8).view(BYTE_FORMATS[name])
    for bits, value in enumerate(map(float, values)):
        assert format.is_nan(bits) == math.isnan(value)
        assert format.is_infinite(bits) == math.isinf(value)
        assert format.is_zero(bits) == (value == 0)
        if not math.isnan(value):
            assert format.to_float(bits) == value
            assert format.from_number(value) == bits


@pytest.mark.parametrize(
    ("name", "value", "bits"),
    [
        ("bf16", 257, 0x4380),  # a tie, down to even
        ("bf16", 259, 0x4382),  # a tie, up to even
        ("f32", 2**60 + 2**36 + 1, 0x5D800001),  # through f64 this would be a tie
        ("f16", 65519.0, 0x7BFF),
        ("f16", 65520.0, 0x7C00),
        ("f32", -1e39, 0xFF800000),
        ("f64", 10**400, 0x7FF0000000000000),
        ("f8E4M3FN", 464.0, 0x7E),
        ("f8E4M3FN", 465.0, 0x7F),
        ("f8E4M3FNUZ", -1e-9, 0x00),
        ("f4E2M1FN", -100.0, 0xF),
        ("f8E8M0FNU", 0.0, 0x00),
        ("f8E8M0FNU", -1.0, 0xFF),
        ("f80", -1.0, 0xBFFF8000000000000000),
        ("f80", math.inf, 0x7FFF8000000000000000),
        ("f128", 1.5, 0x3FFF8 << 108),
    ],
)
def test_from_number_rounds_once(name, value, bits):
    assert FORMATS[name].from_number(value) == bits


@pytest.mark.parametrize(
    ("rounding", "positive", "negative"),
    [
        (Rounding.NEAREST_EVEN, 4, -4),
        (Rounding.NEAREST_AWAY, 5, -5),
        (Rounding.UPWARD, 5, -4),
        (Rounding.DOWNWARD, 4, -5),
        (Rounding.TOWARD_ZERO, 4, -4),
    ],
)
def test_rounding_modes_on_four_and_a_half(rounding, positive, negative):
    format = FORMATS["f8E5M2"]
    assert format.encode(False, 9, -1, rounding) == (format.from_number(positive), False)
    assert format.encode(True, 9, -1, rounding) == (format.from_number(negative), False)


def test_overflow_toward_zero_gives_the_largest_value():
    assert F32.encode(False, 1, 200, Rounding.TOWARD_ZERO) == (0x7F7FFFFF, False)
