"""IREE's end-to-end tests run against the values that they expect."""

import pytest

VALUES = """
    %r = util.unfoldable_constant {note} 0 : i32
    %x = util.unfoldable_constant dense<[1.0, 2.0]> : <2xf32>
    %y = "util.unfoldable_constant"() <{value = dense<[1.0, 2.5]> : <2xf32>}> : () -> <2xf32>
    %z = flow.tensor.dynamic_constant dense<[1.0, 2.0]> : <2xf32> -> <?xf32>
    %hidden:2 = util.optimization_barrier %x, %z : <2xf32>, <?xf32>
"""


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        ("check.expect_eq(%hidden#0, %hidden#1) : <2xf32>", None),
        ("check.expect_eq(%x, %y) : <2xf32>", "expected 2.5 at [1], found 2.0"),
        ("check.expect_eq_const(%x, dense<[1.0, 2.0]> : <2xf32>) : <2xf32>", None),
        ("check.expect_eq_const(%x, dense<1.0> : <3xf32>) : <2xf32>", "expected the shape [3], found [2]"),
        ("check.expect_almost_eq_const(%x, dense<[1.00005, 2.0]> : <2xf32>) : <2xf32>", None),
        ("check.expect_almost_eq_const(%x, dense<1.5> : <2xf32>, atol 0.1, rtol 0.3) : <2xf32>", None),
        ("check.expect_almost_eq(%x, %y, atol 0.4) : <2xf32>", "expected 2.5 at [1], found 2.0"),
        ('"check.expect_almost_eq"(%x, %y) <{atol = 0.6 : f32}> : (<2xf32>, <2xf32>) -> ()', None),
        ("check.expect_false(%r) : i32", None),
        ("check.expect_true(%r) : i32", "its operand is not true"),
    ],
)
def test_expectation(evaluate, check, fault):
    assert evaluate(VALUES + check, "i32").endswith(f"op failed: {fault}" if fault else "0")
