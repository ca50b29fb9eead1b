"""The corners of the math kernels. tools/check_interpreter.py checks them all against mlir-runner."""

import pytest


@pytest.mark.parametrize(
    ("op", "inputs", "wanted"),
    [
        ("round", ["[0.49999999999999994, -2.5, -0.25] : <3xf64>"], "[0.0, -3.0, -0.0]"),
        ("roundeven", ["[0.5, 1.5, -2.5] : <3xf32>"], "[0.0, 2.0, -2.0]"),
        ("rsqrt", ["[4, 0, -1] : <3xf32>"], "[0.5, inf, nan]"),
        ("erf", ["[0, 10, -10] : <3xf32>"], "[0.0, 1.0, -1.0]"),
        ("ctlz", ["[0, 1, -1] : <3xi8>"], "[8, 7, 0]"),
        ("cttz", ["[0, 12, -128] : <3xi8>"], "[8, 2, 7]"),
        ("ctpop", ["[0, 7, -1] : <3xi128>"], "[0, 3, 128]"),
        ("absi", ["[-128, -1, 5] : <3xi8>"], "[-128, 1, 5]"),
        ("ipowi", ["[3, -1, 2] : <3xi8>", "[5, -3, -1] : <3xi8>"], "[-13, -1, 0]"),
        # Rounding the product first would give 0.
        ("fma", ["4097 : f32", "4097 : f32", "-16785408 : f32"], "1.0"),
        ("fma", ["134217729 : f64", "134217729 : f64", "-18014398777917440 : f64"], "1.0"),
    ],
)
def test_op(evaluate, op, inputs, wanted):
    type, operands = inputs[0].partition(" : ")[2], ", ".join(f"%{name}" for name in "abc"[: len(inputs)])
    assert evaluate(f"%r = math.{op} {operands} : {type}", type, *inputs) == wanted


def test_fpowi_keeps_the_parity_of_a_huge_exponent(evaluate):
    assert evaluate("%r = math.fpowi %a, %b : f32, i64", "f32", "-1 : f32", f"{2**60 + 1} : i64") == "-1.0"


def test_ipowi_of_zero_to_a_negative_power_is_undefined(evaluate):
    assert "divides by zero" in evaluate("%r = math.ipowi %a, %b : i8", "i8", "0 : i8", "-1 : i8")


def test_ops_that_mlir_runner_cannot_check(evaluate):
    type, inputs = "<4xf32>", "[1e-40, -3, 0.5, inf] : <4xf32>"
    assert evaluate(f"%r = math.isnormal %a : {type}", "<4xi1>", inputs) == "[false, true, true, false]"
    assert evaluate(f"%r = math.isinf %a : {type}", "<4xi1>", inputs) == "[false, false, false, true]"
    limits = "[1, -1, 0, 2] : <4xf32>", "[2, 1, 1, 1] : <4xf32>"
    clamped = evaluate(f"%r = math.clampf %a to [%b, %c] : {type}", type, inputs, *limits)
    assert clamped == "[1.0, -1.0, 0.5, undefined]"
