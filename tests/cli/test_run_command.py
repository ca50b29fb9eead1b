"""mlirlite-run, with and without --compare."""

import numpy as np
import pytest


def function(type, *lines, name="f", result=None):
    """It takes `%x`, and returns `%r`, or `%x` if it has no ops."""
    body = "".join(f"  {line}\n" for line in [*lines, f"return {'%r' if lines else '%x'} : {result or type}"])
    return f"func.func @{name}(%x: {type}) -> {result or type} {{\n{body}}}\n".replace(" T", f" {type}")


DOUBLE = function("tensor<?xf32>", "%r = arith.addf %x, %x : T")
ENDLESS = """%r = tosa.while_loop (%y = %x) : ( T) -> T { tosa.yield %y : T }
    do { ^bb0(%y: T): tosa.yield %y : T }"""


def test_a_literal_in_and_text_out(run):
    done = run("a.mlir", "--input", "[1.5, -0.0, inf]", a=DOUBLE)
    assert (done.returncode, done.stdout, done.stderr) == (0, "[3.0, -0.0, inf] : tensor<3xf32>\n", "")


def test_npy_files_in_and_out(run, tmp_path):
    np.save(tmp_path / "x.npy", np.float32([1, 2]))
    assert run("a.mlir", "--input", "x.npy", "--output", "y.npy", a=DOUBLE).returncode == 0
    saved = np.load(tmp_path / "y.npy")
    assert (saved.dtype, saved.tolist()) == (np.float32, [2, 4])


def test_random_inputs_follow_the_seed_and_are_shown(run):
    first, again, other = (run("a.mlir", "--seed", seed, a=function("f64")) for seed in "112")
    assert first.stdout == again.stdout != other.stdout
    assert first.stderr == f"input 0: {first.stdout}"


def test_a_function_is_chosen_by_name(run):
    both = function("i8") + function("i8", "%r = arith.muli %x, %x : T", name="square")
    assert run("a.mlir", "--function", "square", "--input", "-3", a=both).stdout == "9 : i8\n"
    assert "choose one with --function: f, square" in run("a.mlir").stderr
    assert "did you mean 'square'?" in run("a.mlir", "--function", "sqare").stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--input [1,2,3]", "has the shape [3], which is no tensor<2xi8>"),
        ("--input [1,256]", "does not fit in i8"),
        ("--input [1,[2]]", "expected a number of type i8"),
        ("--input 1.5", "expected a number of type i8"),
        ("--input 1 --input 2", "expected 1 --input"),
        ("--input none.npy", "none.npy: error: cannot be read"),
        ("--input floats.npy", "holds elements of type float64"),
        ("--input 1 --output none/y.npy", "cannot be written"),
        ("--compare none.mlir", "none.mlir: error: cannot be read"),
        ("--rtol 1", "need --compare"),
    ],
)
def test_bad_requests(run, tmp_path, flags, message):
    np.save(tmp_path / "floats.npy", [0.5, 1])
    done = run("a.mlir", *flags.split(), a=function("tensor<2xi8>"))
    assert done.returncode == 2
    assert message in done.stderr


def test_an_op_that_cannot_run_is_located(run):
    done = run("a.mlir", a=function("i8", '%r = "my.op"(%x) : (i8) -> i8'))
    assert done.returncode == 2
    assert done.stderr.startswith("a.mlir:2:8: error: 'my.op' op cannot be run")


def test_undefined_elements_are_shown_but_not_saved(run, tmp_path):
    text = function("i8", "%r = arith.addi %x, %x overflow<nsw> : T")
    assert run("a.mlir", "--input", "100", a=text).stdout == "undefined : i8\n"
    assert run("a.mlir", "--input", "100", "--output", "y.npy").returncode == 2
    assert not (tmp_path / "y.npy").exists()


@pytest.fixture
def compare(run):
    return lambda a, b, *flags: run("a.mlir", "--compare", "b.mlir", *flags, a=a, b=b)


def test_equal_functions_and_the_number_of_trials(compare):
    other = function("tensor<?xf32>", "%n = arith.negf %x : T", "%r = arith.subf %x, %n : T")
    done = compare(DOUBLE, other, "--trials", "30")
    assert (done.returncode, done.stdout) == (0, "@f: no difference found in 30 trials\n")


@pytest.mark.parametrize(
    ("type", "lines", "difference"),
    [
        ("f32", ["%c = arith.constant 0.0 : T", "%r = arith.addf %x, %c : T"], "expected 0.0, found -0.0"),
        (
            "f32",
            ["%c = arith.constant 0xFF800000 : T", "%r = arith.maxnumf %x, %c : T"],
            "expected -inf, found nan",
        ),
        (
            "i64",
            ["%c = arith.constant 0x7FFFFFFFFFFFFFFE : T", "%r = arith.minsi %x, %c : T"],
            f"found {2**63 - 1}",
        ),
        (
            "i32",
            [
                "%c = arith.constant 123456 : T",
                "%is = arith.cmpi eq, %x, %c : T",
                "%d = arith.extui %is : i1 to T",
                "%r = arith.xori %x, %d : T",
            ],
            "expected 123457, found 123456",
        ),
        ("tensor<?xi8>", ["%r = tosa.reverse %x {axis = 0 : i32} : ( T) -> T"], "result 0, element [0]: "),
    ],
)
def test_a_difference_on_few_inputs_is_found(compare, type, lines, difference):
    done = compare(function(type, *lines), function(type))
    assert done.returncode == 1
    assert "input 0: " in done.stdout
    assert difference in done.stdout


@pytest.mark.parametrize(
    "lines",
    [
        [
            "%one = arith.constant 1 : T",
            "%y = arith.shli %x, %one overflow<nsw> : T",
            "%r = arith.shrsi %y, %one : T",
        ],
        ["%one = arith.divui %x, %x : T", "%r = arith.muli %x, %one : T"],
    ],
)
def test_only_the_first_may_be_undefined(compare, lines):
    partial, total = function("i8", *lines), function("i8")
    assert (compare(partial, total).returncode, compare(total, partial).returncode) == (0, 1)


def test_a_tolerance(compare):
    lines = ["%c = arith.constant 1.001 : T", "%r = arith.divf %x, %c : T"]
    pair = function("f64", *lines), function("f64")
    assert [compare(*pair, "--rtol", rtol).returncode for rtol in ("1e-2", "1e-4")] == [0, 1]


def test_sizes_on_which_the_first_cannot_run_are_skipped(compare):
    cast = ["%s = tensor.cast %x : T to tensor<13xi8>", "%r = tensor.cast %s : tensor<13xi8> to T"]
    done = compare(function("tensor<?xi8>", *cast), function("tensor<?xi8>"))
    assert (done.returncode, done.stdout) == (0, "@f: no difference found in 100 trials\n")


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        (function("i8"), function("i16"), "cannot be compared"),
        (function("i8"), function("i8", name="g"), "has no function @f"),
        (function("i8"), function("i8", '%r = "my.op"(%x) : (i8) -> i8'), "b.mlir:2:8: error: 'my.op'"),
        (function("i8", "%r = ub.poison : T"), function("i8"), "every element of its results is poison"),
        (function("tensor<i1>"), function("tensor<i1>", ENDLESS), "has not ended after 10000 iterations"),
        (function("memref<2xi8>"), function("memref<2xi8>"), "no values of type memref<2xi8>"),
    ],
)
def test_what_cannot_be_compared_is_not_called_equal(compare, a, b, message):
    done = compare(a, b)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
