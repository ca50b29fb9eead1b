"""What CHLO's ops compute."""

from math import erf, inf, log, nan, pi

import numpy as np
import pytest
from stablehlo_programs import assert_same, run

EULER, APERY = 0.5772156649015329, 1.2020569031595942


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("erf_inv", [[erf(1e-9), erf(-0.5), erf(2), 1, 2]], [1e-9, -0.5, 2, inf, nan]),
        ("lgamma", [[5, 0.5, -3, -inf, 1e308]], [log(24), log(pi) / 2, inf, inf, inf]),
        ("digamma", [[1, -0.5, -2]], [-EULER, 2 - EULER - 2 * log(2), nan]),
        ("zeta", [[2, 3, 2, 1, 2.5], [1, 1, -0.5, 3, -0.5]], [pi**2 / 6, APERY, 4 + pi**2 / 2, inf, nan]),
        ("polygamma", [[0, 2, 1.5], [1, 1, 1]], [-EULER, -2 * APERY, nan]),
        ("bessel_i1e", [[0, -1, 100, inf]], [0, -0.20791041534970844, 0.03974415302513025, 0]),
    ],
)
def test_special_functions(name, operands, expected):
    op = f'"chlo.{name}"({", ".join(["%a", "%b"][: len(operands)])})'
    np.testing.assert_allclose(run(op, *np.array(operands, float)), expected, 1e-12)


def test_next_after_steps_in_its_own_type():
    x, toward = np.float16([[1, 0, -(2**-24), inf, 2, 1], [0, -1, 1, 0, 2, nan]])
    assert_same(run('"chlo.next_after"(%a, %b)', x, toward), [1 - 2**-11, -(2**-24), -0.0, 65504, 2, nan])


def test_the_high_half_of_a_product():
    assert run('"chlo.mulhi"(%a, %b)', [2**62, -1], [8, 1]).tolist() == [2, -1]


def test_broadcasting_follows_the_given_axes():
    op = "chlo.broadcast_subtract %a, %b {broadcast_dimensions = array<i64: 0>}"
    assert run(op, [10, 20], [[1, 2], [3, 4]]).tolist() == [[9, 8], [17, 16]]


def test_top_k_takes_the_first_of_equals():
    values, places = run('"chlo.top_k"(%a) {k = 4}', [-0.0, 3, nan, 0.0, 3], to="4xf64 | 4xi32")
    assert_same(values, [nan, 3, 3, 0.0])
    assert places.tolist() == [2, 1, 4, 3]


def ragged_dot(numbers):
    return f""""chlo.ragged_dot"(%a, %b, %c) {{ragged_dot_dimension_numbers = #chlo.ragged_dot<
      lhs_contracting_dimensions = [1], {numbers}>}}"""


def test_ragged_dots():
    rows = ragged_dot(
        "rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]"
    )
    found = run(rows, [[1], [2], [3], [4]], [[[10]], [[100]]], [1, 2], to="4x1xi64")
    assert found.ravel().tolist() == [10, 200, 300, 0]
    sums = ragged_dot("rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]")
    assert run(sums, [[1, 2, 3]], [[1], [10], [100]], [2, 1], to="2x1x1xi64").ravel().tolist() == [21, 300]


def test_a_scan_in_reverse():
    op = """chlo.scan (%a) inits (%b) dimension = 0 attributes {is_reverse = true} {
      ^bb0(%x: tensor<i64>, %sum: tensor<i64>):
        %new = stablehlo.add %x, %sum : tensor<i64>
        stablehlo.return %sum, %new : tensor<i64>, tensor<i64> }"""
    assert [x.tolist() for x in run(op, [1, 2, 4], 10, to="3xi64 | i64")] == [[16, 14, 10], 17]


def test_broadcasting_ops_whose_result_has_another_type():
    less = "chlo.broadcast_compare %a, %b {comparison_direction = #chlo<comparison_direction LT>}"
    assert run(less, 2, [1, 3], to="2xi1").tolist() == [False, True]
    assert run("chlo.broadcast_complex %a, %b", 2.0, [1.0], to="1xcomplex<f64>").tolist() == [2 + 1j]


def test_a_constant_takes_the_shape_of_its_operand():
    op = '"chlo.constant_like"(%a) {value = 1.5 : f32}'
    assert run(op, [7, 8], types=["?xi64"], to="?xf32").tolist() == [1.5, 1.5]


def test_special_functions_broadcast():
    found = (
        run("chlo.broadcast_zeta %a, %b", 2.0, [1.0, 2.0]),
        run("chlo.broadcast_polygamma %a, %b", 1.0, [1.0, 2.0]),
    )
    np.testing.assert_allclose(found, [[pi**2 / 6, pi**2 / 6 - 1]] * 2, 1e-12)
