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
        ("check.expect_almost_eq_const(%x, dense<[1.25, 2.0]> : <2xf32>, 3.0e-1) : <2xf32>", None),
        ("check.expect_almost_eq_const(%x, dense<[1.25, 2.0]> : <2xf32>, rtol 0.3) : <2xf32>", None),
        (
            "check.expect_almost_eq_const(%x, dense<[1.0, 2.5]> : <2xf32>) : <2xf32>",
            "expected 2.5 at [1], found 2.0",
        ),
        ("check.expect_false(%r) : i32", None),
        ("check.expect_true(%r) : i32", "its operand is not true"),
    ],
)
def test_expectation(evaluate, check, fault):
    assert evaluate(VALUES + check, "i32").endswith(f"op failed: {fault}" if fault else "0")


def test_shape_ties_and_assumptions_pass_their_values_on(evaluate):
    body = """
        %n = util.assume.int %b<umin = 1, umax = 4> : index
        %r = flow.tensor.tie_shape %a : <?xi8>{%n}
    """
    assert evaluate(body, "<?xi8>", "[1, 2] : <?xi8>", "2 : index") == "[1, 2]"


def test_a_global_starts_from_its_initial_value(evaluate):
    body = """
        %first = util.global.load @count : <2xi8>
        util.global.store %a, @count : <2xi8>
        %second = util.global.load @count : <2xi8>
        %r = arith.subi %first, %second : <2xi8>
    """
    declared = "util.global private mutable @count {note = 1} = dense<[10, 20]> : <2xi8>"
    assert evaluate(body, "<2xi8>", "[1, 2] : <2xi8>", after=declared) == "[9, 18]"
    assert "finds no definition of @count" in evaluate(body, "<2xi8>", "[1, 2] : <2xi8>")


def test_the_only_nan_of_a_type_has_known_bits(evaluate):
    body = """
        %sum = linalg.elementwise <add> ins(%a, %a : <2xf8E4M3FNUZ>, <2xf8E4M3FNUZ>)
            outs(%a : <2xf8E4M3FNUZ>) -> <2xf8E4M3FNUZ>
        %r = arith.bitcast %sum : <2xf8E4M3FNUZ> to <2xi8>
    """
    assert evaluate(body, "<2xi8>", "[192.0, 0.5] : <2xf8E4M3FNUZ>") == "[-128, 64]"
