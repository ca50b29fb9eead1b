import random

import pytest

from mlirlite.ir.float_text import print_float, read_float
from mlirlite.ir.floats import FORMATS


@pytest.mark.parametrize(
    ("name", "literal", "text"),
    [
        ("f32", "1.0", "1.000000e+00"),
        ("f32", "-0.0", "-0.000000e+00"),
        ("f32", "0.33333333333", "0.333333343"),
        ("f32", "3.4028235e38", "3.40282347E+38"),
        ("f32", "0.00012345678", "1.23456775E-4"),
        ("f32", "16777215.0", "0x4B7FFFFF"),
        ("f32", "1.0e39", "0x7F800000"),
        ("f32", "1.0e-45", "1.401300e-45"),
        ("f16", "0.1", "9.997550e-02"),  # truncated: the nearest six digits end in 6
        ("f64", "3.141592653589793", "3.1415926535897931"),
        ("f8E4M3FN", "-1000.0", "0xFF"),
        ("f80", "2.5", "2.500000e+00"),
        ("f128", "0.1", "0.100000000000000005551115123125782702"),
    ],
)
def test_printing(name, literal, text):
    format = FORMATS[name]
    assert print_float(format, read_float(format, literal)) == text


@pytest.mark.parametrize("format", [f for f in FORMATS.values() if f.width <= 64], ids=repr)
def test_a_printed_float_reads_back_as_the_same_bits(format):
    generator = random.Random(0)
    for _ in range(300):
        bits = generator.getrandbits(format.width)
        text = print_float(format, bits)
        assert (int(text, 16) if text.startswith("0x") else read_float(format, text)) == bits
