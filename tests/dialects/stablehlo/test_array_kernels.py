"""What StableHLO's ops on whole tensors compute."""

from functools import reduce

import numpy as np
import pytest
from stablehlo_programs import applying, assert_same, region, run

import mlirlite

X = np.arange(12).reshape(3, 4)
DIGITS = region(
    "i64",
    "%k = stablehlo.constant dense<10> : $ %m = stablehlo.multiply %p, %k : $ %v = stablehlo.add %m, %q : $",
)
LAST_NONZERO = region(
    "i64",
    "%z = stablehlo.constant dense<0> : $ %e = stablehlo.compare EQ, %q, %z : ($, $) -> tensor<i1>"
    "%v = stablehlo.select %e, %p, %q : tensor<i1>, $",
)
"""Associative, but not commutative."""
REDUCERS = [
    (applying("add", "i64"), int.__add__),
    (applying("maximum", "i64"), max),
    (LAST_NONZERO, lambda p, q: q or p),
]


def comparing(direction, count=2):
    return region("i64", f"%v = stablehlo.compare {direction}, %p, %q : ($, $) -> tensor<i1>", count)


def sparse(*shape):
    dice = np.random.default_rng(0)
    return dice.integers(1, 99, shape) * (dice.random(shape) < 0.2)


def test_layout():
    found = run("stablehlo.broadcast_in_dim %a, dims = [2, 0]", X[:1], to="4x1x2xi64")
    assert found.tolist() == [[[n, n]] for n in range(4)]
    assert run("stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 2]", X, -5, 9, to="1x2xi64").tolist() == [
        [2, 3]
    ]
    assert run("stablehlo.dynamic_update_slice %a, %b, %c", X[0], [7, 8], 3, to="4xi64").tolist() == [
        0,
        1,
        7,
        8,
    ]
    pad = "stablehlo.pad %a, %b, low = [-1], high = [1], interior = [1]"
    assert run(pad, [1, 2, 3], 9, to="5xi64").tolist() == [9, 2, 9, 3, 9]


def test_dynamic_ops_take_their_numbers_from_operands():
    assert run("stablehlo.dynamic_iota %a, dim = 1", [1, 3], to="?x?xf32").tolist() == [[0, 1, 2]]
    assert run("stablehlo.dynamic_reshape %a, %b", X[0], [2, 2], to="?x?xi64").tolist() == [[0, 1], [2, 3]]
    assert run("stablehlo.real_dynamic_slice %a, %b, %c, %d", X[1], [1], [4], [2], to="?xi64").tolist() == [
        5,
        7,
    ]
    assert run(
        "stablehlo.dynamic_pad %a, %b, %c, %d, %e", [1, 2], 0, [1], [-1], [1], to="?xi64"
    ).tolist() == [0, 1, 0]
    assert run("stablehlo.set_dimension_size %a, %b, dim = 0", X[0], np.int32(2), to="?xi64").tolist() == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("op", "operands", "types", "message"),
    [
        ("dynamic_reshape %a, %b", [X, [5]], None, r"12 elements do not fill the shape \[5\]"),
        ("dynamic_broadcast_in_dim %a, %b, dims = [0]", [X[0], [5]], None, "does not broadcast"),
        ("real_dynamic_slice %a, %b, %c, %d", [X[0], [0], [5], [1]], None, "leaves the shape"),
        (
            "dot %a, %b",
            [X, X[:, 0]],
            ["?x?xi64", "?xi64"],
            r"same contracting sizes in lhs and rhs, found \[4\] and \[3\]",
        ),
    ],
)
def test_sizes_that_do_not_fit_are_an_error(op, operands, types, message):
    with pytest.raises(mlirlite.MlirError, match=message):
        run(f"stablehlo.{op}", *operands, types=types, to="?xi64")


def test_dot_products():
    a, b = sparse(3, 2, 4), sparse(4, 5, 2)
    op = "stablehlo.dot_general %a, %b, batching_dims = [1] x [2], contracting_dims = [2] x [0]"
    assert_same(run(op, a, b, to="2x3x5xi64"), np.einsum("ibk,kjb->bij", a, b))
    dot, hundreds = "stablehlo.dot %a, %b", np.int8([100, 100])
    assert [run(dot, hundreds, hundreds, to=type).item() for type in ("i8", "i32", "f32")] == [
        32,
        20000,
        20000,
    ]
    assert run(dot, np.float32([2**24] + [1] * 4999), np.ones(5000, np.float32), to="f64") == 2**24 + 4999
    assert run(dot, [True, True], [True, True], to="i1")
    weights = "2x2x!quant.uniform<i8:f32:1, {0.5, 2.0}>"
    assert run(dot, [1.0, 1.0], [[1, 2], [3, 4]], types=["2xf32", weights], to="2xf32").tolist() == [2, 12]


@pytest.mark.parametrize(
    ("x", "kernel", "window", "groups", "expected"),
    [
        ([[[1, 2, 3]]], [[[1, 10]]], "", (1, 1), [[[21, 32]]]),
        ([[[1, 2, 3]]], [[[1, 10]]], "reverse = [true], rhs_dilate = [2]", (1, 1), [[[13]]]),
        ([[[1, 2, 3]]], [[[1, 10]]], "lhs_dilate = [2], pad = [[1, -1]], stride = [2]", (1, 1), [[[10, 20]]]),
        ([[[1], [2]]], [[[1]], [[10]], [[100]], [[1000]]], "", (2, 1), [[[1], [10], [200], [2000]]]),
        ([[[1]], [[2]], [[3]], [[4]]], [[[1]], [[10]]], "", (1, 2), [[[1], [30]], [[2], [40]]]),
        ([[[1]]], [[[1, 10]]], "", (1, 1), [[[]]]),
    ],
)
def test_convolution(x, kernel, window, groups, expected):
    op = f"""stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {{{window}}}
      {{feature_group_count = {groups[0]}, batch_group_count = {groups[1]}}}"""
    assert run(op, x, kernel, to="?x?x?xi64").tolist() == expected


def reduction(body, axis=1):
    return f'"stablehlo.reduce"(%a, %b) ({body}) {{dimensions = array<i64: {axis}>}}'


def test_a_short_reduction_goes_in_order_from_its_initial_value():
    assert run(reduction(DIGITS), X[:2], 9, to="2xi64").tolist() == [90123, 94567]
    assert run(reduction(DIGITS), X[:2, :0], 9, to="2xi64").tolist() == [9, 9]


@pytest.mark.parametrize(("body", "combine"), REDUCERS)
def test_a_long_reduction(body, combine):
    x = sparse(3, 139)
    assert run(reduction(body), x, 7, to="3xi64").tolist() == [reduce(combine, row, 7) for row in x.tolist()]


def test_long_reductions_keep_zeros_apart_and_promote():
    zeros = np.array([0.0] + [-0.0] * 40)
    assert_same(run(reduction(applying("maximum", "f64"), 0), zeros, -np.inf), 0.0)
    assert_same(run(reduction(applying("minimum", "f64"), 0), -zeros, np.inf), -0.0)
    assert run(reduction(applying("add", "i32"), 0), np.int8([100] * 40), np.int8(0), to="i32") == 4000
    assert run(reduction(applying("add", "i1"), 0), [True] * 40, False)


@pytest.mark.parametrize(("body", "combine"), REDUCERS)
@pytest.mark.parametrize("sizes", [(2, 3), (6, 7)])
def test_windows(body, combine, sizes):
    x = sparse(9, 14)
    op = f""""stablehlo.reduce_window"(%a, %b) ({body}) {{window_dimensions = array<i64:
      {sizes[0]}, {sizes[1]}>, window_strides = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>,
      padding = dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>}}"""
    windows = np.lib.stride_tricks.sliding_window_view(
        np.pad(x, [(1, 0), (0, 2)]), (sizes[0], 2 * sizes[1] - 1)
    )
    expected = [[reduce(combine, each[:, ::2].ravel().tolist()) for each in row] for row in windows[::2]]
    assert run(op, x, 0, to="?x?xi64").tolist() == expected


def test_select_and_scatter_takes_the_first_of_equals_and_never_the_padding():
    op = f""""stablehlo.select_and_scatter"(%a, %b, %c) ({comparing("GE")}, {applying("add", "i64")})
      {{window_dimensions = array<i64: 2>, padding = dense<[[2, 0]]> : tensor<1x2xi64>}}"""
    assert run(op, [-5, -5, -1], [1, 10, 100, 1000], 0, to="3xi64").tolist() == [110, 0, 1000]


def test_sorts_are_stable():
    for direction, expected in ("LT", [1, 3, 0, 2]), ("GT", [0, 2, 1, 3]):
        op = f'"stablehlo.sort"(%a, %b) ({comparing(direction, 4)})'
        assert run(op, [5, 2, 5, 2], X[0], to="4xi64 | 4xi64")[1].tolist() == expected
    by_size = """%s = stablehlo.abs %p : $  %t = stablehlo.abs %q : $
      %v = stablehlo.compare LT, %s, %t : ($, $) -> tensor<i1>"""
    op = f'"stablehlo.sort"(%a) ({region("i64", by_size)}) {{dimension = 0}}'
    assert run(op, [[3], [-2], [2], [1]]).ravel().tolist() == [1, -2, 2, 3]


def test_a_gather_clamps_its_starts():
    op = """"stablehlo.gather"(%a, %b) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<
      offset_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [0],
      start_index_map = [1], index_vector_dim = 1>}"""
    assert run(op, X, [-1, 1, 9], to="2x3xi64").T.tolist() == [[0, 1], [5, 6], [10, 11]]


def scatter(body, numbers="inserted_window_dims = [0]"):
    return f""""stablehlo.scatter"(%a, %b, %c) ({body}) {{scatter_dimension_numbers = #stablehlo.scatter<
      {numbers}, scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}}"""


def test_a_scatter_goes_in_order_and_leaves_out_windows_that_do_not_fit():
    op = scatter(DIGITS, "update_window_dims = [1]")
    assert run(op, [9, 9, 9], [1, 2, 0, -1], X[:2].reshape(4, 2), to="3xi64").tolist() == [94, 905, 91]


@pytest.mark.parametrize(("body", "combine"), REDUCERS)
def test_a_scatter_with_many_collisions(body, combine):
    places, updates, expected = sparse(200) % 4, sparse(200)[::-1], [1] * 5
    for at, update in zip(places, updates.tolist()):
        expected[at] = combine(expected[at], update)
    assert run(scatter(body), [1] * 5, places, updates, to="5xi64").tolist() == expected


def test_batch_norms():
    x, attrs = [[1.0], [5.0]], "{epsilon = 12.0 : f32, feature_index = 1}"
    three = "2x1xf64 | 1xf64 | 1xf64"
    found = run(f'"stablehlo.batch_norm_training"(%a, %b, %c) {attrs}', x, [2.0], [1.0], to=three)
    assert [each.tolist() for each in found] == [[[0], [2]], [3], [4]]
    found = run(
        f'"stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {attrs}',
        x,
        [2.0],
        [3.0],
        [4.0],
        [[0.0], [8.0]],
        to=three,
    )
    assert [each.tolist() for each in found] == [[[-1.5], [1.5]], [4], [8]]


def test_fourier_transforms_and_triangular_matrices():
    spectrum = run("stablehlo.fft %a, type = RFFT, length = [4]", [1.0, 2, 0, 0], to="3xcomplex<f64>")
    assert spectrum.tolist() == [3, 1 - 2j, -1]
    assert run("stablehlo.fft %a, type = IRFFT, length = [4]", spectrum, to="4xf64").tolist() == [1, 2, 0, 0]
    factors = run("stablehlo.cholesky %a", [[[4.0, 2], [99, 10]], [[-1, 0], [0, 1]]])
    assert_same(factors, [[[2, 1], [0, 3]], [[np.nan, np.nan], [0, np.nan]]])
    solve = """"stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = false, unit_diagonal = false,
      transpose_a = #stablehlo<transpose TRANSPOSE>}"""
    assert run(solve, [[2.0, 1], [99, 3]], [[2.0], [7]]).tolist() == [[1], [2]]


@pytest.mark.parametrize(
    ("algorithm", "state", "expected"),
    [
        ("THREE_FRY", [0, 0], [0x6B200159, 0x99BA4EFE]),
        ("PHILOX", [0, 0, 0], [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]),
    ],
)
def test_random_bits_are_the_generators_known_answers(algorithm, state, expected):
    op, to = f"stablehlo.rng_bit_generator %a, algorithm = {algorithm}", f"?xui64 | {len(expected)}xui32"
    after, bits = run(op, np.uint64(state), to=to)
    assert (after.tolist(), bits.tolist()) == ([0, 1, *state[2:]], expected)


def test_random_numbers_stay_in_their_interval():
    found = run(
        "stablehlo.rng %a, %b, %c, distribution = UNIFORM",
        16.0,
        20.0,
        [99],
        types=["f8E4M3FN"] * 2 + ["1xi64"],
        to="?xf8E4M3FN",
    )
    assert set(found.tolist()) == {16, 18}


def test_einsums():
    assert_same(run('stablehlo.unary_einsum %a, config = "ij->j"', X, to="4xi64"), X.sum(0))
    assert_same(run('stablehlo.einsum %a, %b, config = "ij,kj->ki"', X, X[:2], to="2x3xi64"), X[:2] @ X.T)


def test_a_dynamic_convolution_takes_its_padding_from_an_operand():
    op = """"stablehlo.dynamic_conv"(%a, %b, %c) {feature_group_count = 1, batch_group_count = 1,
      dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>}"""
    assert_same(run(op, [[[1, 2, 3]]], [[[10, 1]]], [[2, -1]], to="1x1x?xi64"), [[[0, 1, 12]]])
