"""What StableHLO's arithmetic and conversions compute, at the edges."""

from math import inf, nan, pi

import numpy as np
import pytest
from stablehlo_programs import assert_same, run

import mlirlite

TOP = 2**64 - 1


@pytest.mark.parametrize(
    ("name", "element", "operands", "expected"),
    [
        ("add", "i1", [[0, 1, 1], [0, 0, 1]], [0, 1, 1]),
        ("add", "i4", [[7, -8], [1, -1]], [-8, 7]),
        ("multiply", "ui2", [[3, 2], [3, 2]], [1, 0]),
        ("negate", "ui8", [[1, 0]], [255, 0]),
        ("sign", "i64", [[-(2**63), 0, 9]], [-1, 0, 1]),
        ("sign", "f32", [[-0.0, nan, -inf]], [-0.0, nan, -1]),
        ("divide", "i64", [[-7, 7, -(2**63)], [2, 0, -1]], [-3, -1, -(2**63)]),
        ("divide", "ui64", [[TOP, 7], [2, 0]], [2**63 - 1, TOP]),
        ("remainder", "i64", [[-7, 7, -(2**63)], [2, 0, -1]], [-1, 7, 0]),
        ("remainder", "f32", [[-7, 7, 1], [2, -2, 0]], [-1, 1, nan]),
        ("power", "i8", [[2, -1, 3, 0, 1], [-1, -3, 5, 0, -4]], [0, -1, -13, 1, 1]),
        ("maximum", "f32", [[-0.0, 0.0, 1], [0.0, -0.0, nan]], [0.0, 0.0, nan]),
        ("minimum", "complex<f32>", [[1 + 5j, 1 + 2j], [2, 1 + 1j]], [1 + 5j, 1 + 1j]),
        ("shift_left", "i8", [[1, 1, 1], [7, 8, -1]], [-128, 0, 0]),
        ("shift_right_logical", "i64", [[-1, -1], [63, 64]], [1, 0]),
        ("shift_right_arithmetic", "ui8", [[128, 128, 64], [1, 200, 200]], [192, 255, 0]),
        ("popcnt", "i4", [[-1, 5]], [4, 2]),
        ("count_leading_zeros", "i64", [[0, 1, -1]], [64, 63, 0]),
        ("not", "i1", [[0, 1]], [1, 0]),
        ("round_nearest_afz", "f64", [[2.5, -0.5, 0.49999999999999994]], [3, -1, 0]),
        ("round_nearest_even", "bf16", [[2.5, -0.5]], [2, -0.0]),
        ("add", "f8E4M3FN", [[448, 16], [448, 1]], [nan, 16]),
        ("sqrt", "complex<f64>", [[complex(-4, 0.0), complex(-4, -0.0)]], [2j, complex(0, -2)]),
        ("log", "complex<f64>", [[complex(-1, -0.0)]], [complex(0, -pi)]),
        ("log_plus_one", "complex<f64>", [[1e-20 + 1e-20j]], [1e-20 + 1e-20j]),
        ("logistic", "f32", [[-inf, 0, inf]], [0, 0.5, 1]),
        ("divide", "i8", [[], []], []),
    ],
)
def test_arithmetic(name, element, operands, expected):
    arrays = [np.array(numbers, np.uint64 if element == "ui64" else None) for numbers in operands]
    op = f"stablehlo.{name} {', '.join(['%a', '%b'][: len(arrays)])}"
    assert_same(run(op, *arrays, types=[f"{len(expected)}x{element}"] * len(arrays)), expected)


def test_a_total_order_tells_zeros_and_nans_apart():
    x = np.float32([-nan, -inf, -0.0, 0.0, inf, nan])
    assert run("stablehlo.compare LT, %a, %b, TOTALORDER", x[:-1], x[1:], to="5xi1").all()
    assert run("stablehlo.compare LT, %a, %b, FLOAT", x[:-1], x[1:], to="5xi1").tolist() == [0, 1, 0, 1, 0]


def test_limits_and_conditions_may_be_scalars():
    assert run("stablehlo.clamp %a, %b, %c", 2, [1, 5, 9], [7, 7, 7]).tolist() == [2, 5, 7]
    assert run("stablehlo.select %a, %b, %c", False, [1, 2], [3, 4]).tolist() == [3, 4]


@pytest.mark.parametrize(
    ("given", "element", "expected"),
    [
        ([-1.9, 300.0, -inf, nan], "i8", [-1, 127, -128, 0]),
        ([2.0**64, -1.0, 2.0**63], "ui64", [TOP, 0, 2**63]),
        ([2.0**63, -1e30], "i64", [2**63 - 1, -(2**63)]),
        ([2, 0, -256], "i1", [1, 0, 1]),
        ([-1, 17], "ui4", [15, 1]),
        ([2**60 + 2**36 + 1], "f32", [2**60 + 2**37]),
        ([1.5 + 2j], "i32", [1]),
        ([True], "complex<f32>", [1]),
        ([5.0, 100.0], "f4E2M1FN", [4, 6]),
    ],
)
def test_convert(given, element, expected):
    assert_same(run("stablehlo.convert %a", given, to=f"{len(given)}x{element}"), expected)


def test_a_bitcast_is_little_endian_and_keeps_a_nans_bits():
    cast = "stablehlo.bitcast_convert %a"
    assert run(cast, np.float32(1), to="4xui8").tolist() == [0, 0, 0x80, 0x3F]
    assert run(cast, [[1, 2]], types=["1x2xui4"], to="1xi8").tolist() == [0x21]
    assert run(cast, np.uint32([0x7F800001]), to="1xf32").view(np.uint32).tolist() == [0x7F800001]


def test_reduce_precision_rounds_to_even_and_flushes():
    x = np.float32([1.25, 1.75, 15.0, -0.1, nan])
    assert_same(run("stablehlo.reduce_precision %a, format = e3m1", x), [1, 2, inf, -0.0, nan])


def test_quantized_arithmetic_is_that_of_the_reals():
    halves, per_axis = (
        "3x!quant.uniform<i8:f32, 0.5:10>",
        "3x!quant.uniform<u8<0:200>:f32:0, {1.0, 2.0:5, 0.01}>",
    )
    assert run("stablehlo.multiply %a, %b", [14, 11, 100], [16, 11, 100], types=[halves] * 2).tolist() == [
        22,
        10,
        127,
    ]
    assert run("stablehlo.uniform_dequantize %a", [14, 11, 0], types=[halves], to="3xf32").tolist() == [
        2,
        0.5,
        -5,
    ]
    assert run("stablehlo.uniform_quantize %a", [14, 18, 20], types=[halves], to=per_axis).tolist() == [
        2,
        7,
        200,
    ]


def test_dynamic_sizes_must_agree():
    with pytest.raises(mlirlite.MlirError, match=r"shapes \[1\] and \[2\] do not match"):
        run("stablehlo.add %a, %b", [1], [1, 2], types=["?xi64"] * 2)
