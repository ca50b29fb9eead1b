"""linalg's kernels, against plain loops and NumPy."""

import numpy as np
import pytest

import mlirlite
from mlirlite.dialects.linalg.kernels import reductions
from mlirlite.dialects.linalg.named import NAMED

DICE = np.random.default_rng(0)
ELEMENTS = {"int8": "i8", "int32": "i32", "int64": "i64", "float32": "f32", "float64": "f64"}


def type_of(array):
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{ELEMENTS[array.dtype.name]}>"


def run(op, inputs, outputs, region=""):
    """`linalg.OP ins(...) outs(...) REGION -> ...` on arrays. Gives a list of arrays."""
    types = [type_of(array) for array in (*inputs, *outputs)]
    names, count = [f"%a{at}" for at in range(len(types))], len(inputs)
    ins, outs = (
        f"{', '.join(names[at])} : {', '.join(types[at])}" for at in (slice(count), slice(count, None))
    )
    results, returned = ", ".join(types[count:]), ", ".join(f"%r#{at}" for at in range(len(outputs)))
    text = f"""func.func @main({", ".join(map("{}: {}".format, names, types))}) -> ({results}) {{
      %r:{len(outputs)} = linalg.{op} ins({ins}) outs({outs}) {region} -> ({results})
      return {returned} : {results}
    }}"""
    return list(mlirlite.run(mlirlite.parse(text), *inputs, *outputs))


def generic(loops, maps, inputs, outputs, body):
    """The body takes `%x0` and so on."""
    texts = ", ".join(f"affine_map<({loops}) -> ({results})>" for results in maps)
    kinds = ", ".join('"parallel"' if loop in maps[-1] else '"reduction"' for loop in loops.split(", "))
    arguments = ", ".join(f"%x{at}: {ELEMENTS[x.dtype.name]}" for at, x in enumerate((*inputs, *outputs)))
    op = f"generic {{indexing_maps = [{texts}], iterator_types = [{kinds}]}}"
    return run(op, inputs, outputs, f"{{ ^bb0({arguments}): {body} }}")


def numbers(*shape, dtype=np.int8):
    return DICE.integers(-100, 100, shape).astype(dtype)


@pytest.mark.parametrize("at_once", [reductions.AT_ONCE, 1])
def test_a_convolution_with_strides_and_dilations(monkeypatch, at_once):
    monkeypatch.setattr(reductions, "AT_ONCE", at_once)
    image, filters, start = numbers(2, 3, 7, 8), numbers(4, 3, 3, 2), numbers(2, 4, 3, 5, dtype=np.int32)
    wanted = start.copy()
    for n, f, y, x, c, i, j in np.ndindex(2, 4, 3, 5, 3, 3, 2):
        wanted[n, f, y, x] += int(image[n, c, 2 * y + i, x + 3 * j]) * int(filters[f, c, i, j])
    steps = "{strides = dense<[2, 1]> : vector<2xi64>, dilations = dense<[1, 3]> : vector<2xi64>}"
    assert np.array_equal(run(f"conv_2d_nchw_fchw {steps}", [image, filters], [start])[0], wanted)


@pytest.mark.parametrize(
    "name", [name for name, row in NAMED.items() if row.body == "product" and not row.windows]
)
def test_each_contraction_is_its_einsum(name):
    row = NAMED[name]
    sizes = {letter: 2 + at for at, letter in enumerate(row.loops)}
    a, b, start = (
        numbers(*map(sizes.get, own), dtype=np.float64) for own in row.maps.replace("->", ",").split(",")
    )
    assert np.array_equal(
        run(name.removeprefix("linalg."), [a, b], [start])[0], start + np.einsum(row.maps, a, b)
    )


def test_products_too_wide_for_a_float_wrap_exactly():
    a, b = (DICE.integers(-(2**62), 2**62, shape) for shape in ((2, 3), (3, 2)))
    assert np.array_equal(run("matmul", [a, b], [np.zeros((2, 2), np.int64)])[0], a @ b)


def test_a_written_out_product_is_one_matrix_product(monkeypatch):
    calls, contracted = [], reductions.contract
    monkeypatch.setattr(reductions, "contract", lambda *given: calls.append(1) or contracted(*given))
    x, taps, start = numbers(9, dtype=np.float32), numbers(3, dtype=np.float32), np.zeros(7, np.float32)
    body = "%p = arith.mulf %x1, %x0 : f32  %s = arith.addf %p, %x2 : f32  linalg.yield %s : f32"
    [found] = generic("i, k", ["i + 2 - k", "k", "i"], [x, taps], [start], body)
    assert np.array_equal(found, np.convolve(x, taps, "valid"))
    assert calls == [1]


def test_pooling_reads_only_the_windows_shape():
    x, window = numbers(1, 7, 2), np.zeros(3, np.int8)
    op, start = "pooling_nwc_max {strides = dense<2> : tensor<1xi64>}", np.full((1, 3, 2), -128, np.int8)
    wanted = np.stack([x[:, at : at + 3].max(1) for at in (0, 2, 4)], 1)
    assert np.array_equal(run(op, [x, window], [start])[0], wanted)


@pytest.mark.parametrize("x", [DICE.normal(size=(3, 20_000)), np.arange(40.0).reshape(1, 40)])
def test_an_argmax(x):
    body = """%k = linalg.index 1 : index  %i = arith.index_cast %k : index to i64
      %wins = arith.cmpf ogt, %x0, %x1 : f64  %best = arith.maximumf %x0, %x1 : f64
      %at = arith.select %wins, %i, %x2 : i64  linalg.yield %best, %at : f64, i64"""
    starts = [np.full(len(x), -np.inf), np.zeros(len(x), np.int64)]
    best, at = generic("i, k", ["i, k", "i", "i"], [x], starts, body)
    assert np.array_equal(best, x.max(1)) and np.array_equal(at, x.argmax(1))


def test_a_fault_that_only_a_stale_output_would_cause_is_none():
    body = """%zero = arith.constant 0 : i8  %gap = arith.subi %x0, %x1 : i8
      %one = arith.divsi %gap, %gap : i8  %falls = arith.cmpi slt, %x0, %zero : i8
      %y = arith.select %falls, %x0, %x1 : i8  linalg.yield %y : i8"""
    x = np.array([1, 1, 1, -5, 7, 7, 7], np.int8)
    assert generic("k", ["k", ""], [x], [np.array(7, np.int8)], body)[0] == -5


def test_points_that_write_one_element_run_in_order():
    body = "%y = arith.subi %x0, %x1 : i8  linalg.yield %y : i8"
    x = np.array([[1, 2], [10, 20]], np.int8)
    assert generic("i, j", ["i, j", "i + j"], [x], [np.zeros(4, np.int8)], body)[0].tolist() == [1, 8, 20, 0]


def test_maps_that_divide():
    body = "linalg.yield %x0 : i8"
    x = numbers(2, 3)
    [found] = generic("i", ["i floordiv 3, i mod 3", "i"], [x], [np.zeros(6, np.int8)], body)
    assert np.array_equal(found, x.ravel())


def test_a_body_that_builds_a_tensor_runs_point_by_point():
    body = """%pair = tensor.from_elements %x0, %x1 : tensor<2xi8>  %i = linalg.index 0 : index
      %y = tensor.extract %pair[%i] : tensor<2xi8>  linalg.yield %y : i8"""
    x, y = np.array([1, 2], np.int8), np.array([3, 4], np.int8)
    assert generic("i", ["i", "i"], [x], [y], body)[0].tolist() == [1, 4]


def test_softmax():
    x = np.array([[1000.0, 1000.0], [0.0, np.log(3)]])
    assert np.allclose(run("softmax dimension(1)", [x], [x])[0], [[0.5, 0.5], [0.25, 0.75]])


@pytest.mark.parametrize(("m", "r"), [(2, 3), (4, 3), (2, 5)])
def test_the_winograd_transforms_make_a_convolution(m, r):
    tile, fmr = m + r - 1, f"_transform fmr(F_{m}_{r})"
    image, filters = DICE.normal(size=(1, tile + m, tile, 3)), DICE.normal(size=(2, r, r, 3))
    start = DICE.normal(size=(1, 2 * m, m, 2))
    [u] = run(f"winograd_filter{fmr}", [filters], [np.zeros((tile, tile, 3, 2))])
    [v] = run(f"winograd_input{fmr}", [image], [np.zeros((tile, tile, 2, 1, 1, 3))])
    [found] = run(f"winograd_output{fmr}", [np.einsum("ijyxnc,ijcf->ijyxnf", v, u)], [start])
    assert np.allclose(found, run("conv_2d_nhwc_fhwc", [image, filters], [start])[0])


@pytest.mark.parametrize(
    ("body", "inputs", "wanted"),
    [
        (
            """%e = tensor.empty() : <2xi8>
            %r = linalg.reduce { arith.addi } ins(%a : <2x2xi8>) outs(%e : <2xi8>) dimensions = [1]""",
            ["[[1, 2], [3, 4]] : <2x2xi8>"],
            "[undefined, undefined]",
        ),
        (
            "%r = linalg.add ins(%a, %b : <?xi8>, <2xi8>) outs(%b : <2xi8>) -> <2xi8>",
            ["[1, 2, 3] : <?xi8>", "[1, 2] : <2xi8>"],
            "undefined behaviour: it expected dimension #0 of operand #1 to be 3",
        ),
        (
            "%r = linalg.conv_1d ins(%a, %b : <?xi8>, <2xi8>) outs(%b : <2xi8>) -> <2xi8>",
            ["[1, 2] : <?xi8>", "[1, 2] : <2xi8>"],
            "undefined behaviour: it indexes dimension #0 of operand #0, of size 2, at 2",
        ),
        (
            "%r = linalg.matvec ins(%a, %b : <2x?xi8>, <?xi8>) outs(%c : <2xi8>) -> <2xi8>",
            ["[[], []] : <2x?xi8>", "[] : <?xi8>", "[5, 6] : <2xi8>"],
            "[5, 6]",
        ),
    ],
)
def test_what_is_undefined_or_empty(evaluate, body, inputs, wanted):
    assert wanted in evaluate(body, "<2xi8>", *inputs)
