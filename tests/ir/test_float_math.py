import math
import random

import numpy as np
import pytest

from mlirlite.ir import float_math
from mlirlite.ir.floats import F32, F64, FORMATS, Rounding

F16 = FORMATS["f16"]
ONE, ZERO, MINUS_ZERO, INFINITY = map(F32.from_number, (1.0, 0.0, -0.0, math.inf))
QUIET_NAN, SIGNALING_NAN = 0x7FC00000, 0xFF800001


@pytest.mark.parametrize(
    ("ours", "reference"),
    [
        (float_math.add, np.add),
        (float_math.sub, np.subtract),
        (float_math.mul, np.multiply),
        (float_math.div, np.divide),
        (float_math.rem, np.fmod),
    ],
)
def test_arithmetic_agrees_with_numpy(ours, reference):
    generator = random.Random(0)
    edges = [0x0000, 0x8000, 0x0001, 0x3C00, 0xBC00, 0x7BFF, 0x7C00, 0xFC00]
    pairs = [(x, y) for x in edges for y in edges]
    pairs += [(generator.getrandbits(16), generator.getrandbits(16)) for _ in range(2000)]
    with np.errstate(all="ignore"):
        results = reference(*np.array(pairs, np.uint16).view(np.float16).T)
    for (x, y), expected in zip(pairs, results.view(np.uint16).tolist()):
        actual = ours(F16, x, y)
        assert F16.is_nan(actual) if F16.is_nan(expected) else actual == expected


@pytest.mark.parametrize(
    ("operation", "x", "y", "result"),
    [
        (float_math.add, ONE, SIGNALING_NAN, 0xFFC00001),
        (float_math.mul, QUIET_NAN, SIGNALING_NAN, QUIET_NAN),
        (float_math.sub, INFINITY, INFINITY, QUIET_NAN),
        (float_math.minimum, ZERO, MINUS_ZERO, MINUS_ZERO),
        (float_math.maximum, MINUS_ZERO, ZERO, ZERO),
        (float_math.maximum, ONE, QUIET_NAN, QUIET_NAN),
        (float_math.minnum, QUIET_NAN, ONE, ONE),
        (float_math.maxnum, ONE, QUIET_NAN, ONE),
        (float_math.compare, ZERO, MINUS_ZERO, 0),
        (float_math.compare, F32.from_number(-2), F32.from_number(-1), -1),
        (float_math.compare, QUIET_NAN, QUIET_NAN, None),
    ],
)
def test_special_values(operation, x, y, result):
    assert operation(F32, x, y) == result


def test_negating_keeps_zero_and_nan_where_they_share_a_sign_bit():
    format = FORMATS["f8E4M3FNUZ"]
    assert [float_math.negate(format, bits) for bits in (0x00, 0x80, 0x40)] == [0x00, 0x80, 0xC0]


@pytest.mark.parametrize(
    ("bits", "target", "converted"),
    [
        (ONE, "f16", (0x3C00, True)),
        (ONE + 1, "f16", (0x3C00, False)),
        (INFINITY, "f8E5M2", (0x7C, True)),
        (INFINITY, "f8E4M3FN", (0x7F, False)),
        (INFINITY, "f4E2M1FN", (0x7, False)),
        (MINUS_ZERO, "f8E4M3FNUZ", (0x00, False)),
        (ZERO, "f8E8M0FNU", (0x00, False)),
        (QUIET_NAN, "bf16", (0x7FC0, True)),
        (QUIET_NAN + 1, "bf16", (0x7FC0, False)),
        (SIGNALING_NAN, "f64", (0xFFF8000020000000, False)),
    ],
)
def test_conversion_reports_loss(bits, target, converted):
    assert float_math.convert(F32, FORMATS[target], bits) == converted


def test_to_integer():
    assert float_math.to_integer(F64, F64.from_number(-2.5)) == -2
    assert float_math.to_integer(F64, F64.from_number(-2.5), Rounding.DOWNWARD) == -3
    assert float_math.to_integer(F32, INFINITY) is None
