"""What the tm_tensor ops compute."""

import numpy as np
import pytest

import mlirlite


def run(op, inputs, outputs, takes="", body=""):
    """The op's operands are the arrays, and its region has the arguments `%a` to `%d`."""
    arrays = [*inputs, *outputs]
    types = [str(mlirlite.DenseAttr.from_numpy(array).type) for array in arrays]
    names, count = [f"%x{at}" for at in range(len(arrays))], len(inputs)
    ins, outs = (
        f"({', '.join(names[at])} : {', '.join(types[at])})" for at in (slice(count), slice(count, None))
    )
    parameters = ", ".join(f"%{name}: {type}" for name, type in zip("abcd", takes.split()))
    region = f"{{ ^bb0({parameters}): {body} }}" if body else ""
    results, values = ", ".join(types[count:]), ", ".join(f"%r#{at}" for at in range(len(outputs)))
    text = f"""func.func @f({", ".join(map(": ".join, zip(names, types)))}) -> ({results}) {{
      %r:{len(outputs)} = tm_tensor.{op} {f"ins{ins}" if inputs else ""} outs{outs} {region} -> {results}
      return {values} : {results} }}"""
    return [result.tolist() for result in mlirlite.run(mlirlite.parse(text), *arrays)]


SUBTRACT = "%v = arith.subi %a, %b : i64  tm_tensor.yield %v : i64"


def compare(predicate):
    return f"%v = arith.cmpf {predicate}, %a, %b : f64  tm_tensor.yield %v : i1"


@pytest.mark.parametrize(("inclusive", "expected"), [("true", [1, -1, -5]), ("false", [10, 9, 7])])
def test_a_scan_goes_in_order(inclusive, expected):
    x = np.array([[1, 2, 4]])
    found = run(
        f"scan dimension(1) inclusive({inclusive})", [x], [x * 0, np.array([10])], "i64 i64", SUBTRACT
    )
    assert found == [[expected], expected[-1:]]


def scatter(axes, updates, indices, original):
    op = f"scatter {{dimension_map = array<i64: {axes}>}} unique_indices(false)"
    return run(op, [np.array(updates), np.int32(indices)], [np.array(original)], "i64 i64", SUBTRACT)[0]


def test_a_scatter_applies_updates_of_one_place_in_order():
    assert scatter("0", [[1, 2], [30, 40], [500, 600]], [[1], [0], [1]], [[0, 0], [5, 5]]) == [
        [30, 40],
        [504, 603],
    ]
    assert scatter("1, 0", [7], [[1, 0]], [[0, 0], [0, 0]]) == [[0, 7], [0, 0]]
    assert scatter("0", [[1, 2], [10, 20]], [[0], [1]], [0, 0, 0]) == [1, 8, 20]


def test_a_scatter_out_of_bounds_is_undefined():
    with pytest.raises(mlirlite.MlirError, match="an index is outside"):
        scatter("0", [1], [[2]], [0, 0])


@pytest.mark.parametrize("predicate", ["ole", "olt", "oge"])
@pytest.mark.parametrize("size", [1, 2, 7, 16, 37])
def test_a_sort_is_stable(predicate, size):
    keys = np.random.default_rng(size).integers(0, 9, (size, 3)) * 1.0
    order = np.argsort(-keys if predicate == "oge" else keys, 0, kind="stable")
    found = run(
        "sort dimension(0)", [], [keys, np.indices(keys.shape)[0]], "f64 f64 i64 i64", compare(predicate)
    )
    assert found == [np.take_along_axis(keys, order, 0).tolist(), order.tolist()]


def test_topk_prefers_the_lower_index():
    x, outputs = np.array([3.0, 9, 1, 9, 3]), [np.full(3, -np.inf), np.full(3, 99, np.int32)]
    assert run("topk dimension(0)", [x], outputs, "f64 f64", compare("ogt")) == [[9, 9, 3], [1, 3, 0]]
    indices = np.int32([40, 30, 20, 10, 0])
    assert run("topk dimension(0)", [x, indices], outputs, "f64 f64", compare("ogt"))[1] == [10, 30, 0]


def test_attention_is_scaled_and_masked():
    query, key = np.full((1, 3, 4), np.log(3) / 2), np.array([[[1.0] * 4, [0.0] * 4]])
    operands, output = [query, key, np.array([[[8.0], [4.0]]])], [np.zeros((1, 3, 1))]
    keep = np.array([[[True, True], [False, True], [False, False]]])
    for mask in keep, np.where(keep, 0, -np.inf):
        np.testing.assert_allclose(np.ravel(run("attention", [*operands, mask], output)), [7, 4, 0])
    np.testing.assert_allclose(run("attention {scale = 1.0 : f64}", operands, output), 7.6)
