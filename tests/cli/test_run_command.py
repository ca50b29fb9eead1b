"""mlirlite-run, with and without --compare."""

import re
from typing import NamedTuple

import numpy as np
import pytest

from mlirlite.cli.progress import Progress
from mlirlite.cli.run import main


def function(type, *lines, name="f", result=None):
    """It takes `%x`, and returns `%r`, or `%x` if it has no ops."""
    body = "".join(f"  {line}\n" for line in [*lines, f"return {'%r' if lines else '%x'} : {result or type}"])
    return f"func.func @{name}(%x: {type}) -> {result or type} {{\n{body}}}\n".replace(" T", f" {type}")


DOUBLE = function("tensor<?xf32>", "%r = arith.addf %x, %x : T")
ENDLESS = """%r = tosa.while_loop (%y = %x) : ( T) -> T { tosa.yield %y : T }
    do { ^bb0(%y: T): tosa.yield %y : T }"""


class Done(NamedTuple):
    returncode: int
    stdout: str
    stderr: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in a scratch folder in which each keyword's text is a file."""
    monkeypatch.chdir(tmp_path)

    def run(*flags, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.mlir").write_text(text)
        try:
            status = main(list(flags))
        except SystemExit as exit:
            status = exit.code
        return Done(status, *capsys.readouterr())

    return run


def test_a_literal_in_and_text_out(run):
    done = run("a.mlir", "--input", "[1.5, -0.0, inf]", a=DOUBLE)
    assert (done.returncode, done.stdout, done.stderr) == (0, "[3.0, -0.0, inf] : tensor<3xf32>\n", "")


def test_npy_files_in_and_out(run, tmp_path):
    np.save(tmp_path / "x.npy", np.float32([1, 2]))
    assert run("a.mlir", "--input", "x.npy", "--output", "y.npy", a=DOUBLE).returncode == 0
    saved = np.load(tmp_path / "y.npy")
    assert (saved.dtype, saved.tolist()) == (np.float32, [2, 4])


@pytest.mark.parametrize("target", ["a.mlir", "x.npy", "./link.npy", "want.npy"])
def test_an_output_overwrites_nothing_that_is_read(run, tmp_path, target):
    for name in "x", "want":
        np.save(tmp_path / name, np.float32([1, 2]))
    (tmp_path / "link.npy").symlink_to("x.npy")
    done = run("a.mlir", "--input=x.npy", "--expect=want.npy", "--output", target, a=DOUBLE)
    assert (done.returncode, "is read by this command" in done.stderr) == (2, True)
    assert (tmp_path / "a.mlir").read_text() == DOUBLE
    assert np.load("x.npy").tolist() == np.load("want.npy").tolist() == [1, 2]


def test_two_results_do_not_share_a_file(run):
    text = "func.func @f(%x: i8) -> (i8, i8) { return %x, %x : i8, i8 }"
    assert "is given for two results" in run("a.mlir", "--output=y.npy", "--output=./y.npy", a=text).stderr
    assert run("a.mlir", "--output=/dev/null", "--output=/dev/null").returncode == 0


def test_a_rank_beyond_the_limit_is_refused(run):
    text = function(f"tensor<{'1x' * 70}f32>")
    for flags in [], ["--input=1"], ["--compare=a.mlir"]:
        assert (
            "a tensor has rank 70, and the interpreter's limit is 30" in run("a.mlir", *flags, a=text).stderr
        )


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
        (function("i8"), function("f16"), "cannot be compared"),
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


def test_a_narrower_signature_is_tried_on_what_both_take(compare):
    text = function("tensor<?x?xf32>", "%r = arith.addf %x, %x : T")
    assert compare(text, text.replace("?x?", "37x?")).returncode == 0
    done = compare(text, function("tensor<37x2xf32>"), "--ordinary")
    assert done.returncode == 1
    assert ": tensor<37x2xf32>" in done.stdout
    assert (
        "which is no tensor<37x2xf32>" in compare(text, function("tensor<37x2xf32>"), "--input=[[1]]").stderr
    )


def test_ordinary_inputs_spare_a_reordering_its_overflows(compare):
    lines = [
        "%c = arith.constant dense<1000.1> : T",
        "%y = arith.mulf %x, %c : T",
        "%r = arith.divf %y, %c : T",
    ]
    pair = function("tensor<8xf32>", *lines), function("tensor<8xf32>")
    assert compare(*pair, "--rtol=1e-6").returncode == 1
    done = compare(*pair, "--rtol=1e-6", "--ordinary")
    assert re.fullmatch(
        r"@f: no difference found in 12 trials beyond .*; the largest is .*e-0[678]\n", done.stdout
    )


def test_a_function_that_no_random_input_suits_asks_for_one(run):
    done = run("a.mlir", a=function("i8", "%z = arith.subi %x, %x : T", "%r = arith.divsi %x, %z : T"))
    assert done.returncode == 2
    assert "none of 400 random inputs suits it; on the first, 'arith.divsi' op" in done.stderr
    assert "with --input" in done.stderr


CHAIN = [
    "%a = arith.negf %x : T",
    "%b = arith.mulf %a, %x : T",
    "%c = math.exp %b : T",
    "%r = arith.addf %c, %a : T",
]


@pytest.mark.parametrize(
    ("lines", "pair"),
    [
        (
            [CHAIN[0], CHAIN[1].replace("mulf", "divf"), *CHAIN[2:]],
            "'arith.mulf' at a.mlir:3:8 and 'arith.divf' at b.mlir:3:8",
        ),
        (  # A step that differs, but is made good again, is not where they part.
            [
                "%s = arith.mulf %x, %x : T",
                "%b = arith.negf %s : T",
                "%a = arith.negf %x : T",
                CHAIN[2].replace("exp", "sin"),
                CHAIN[3],
            ],
            "'math.exp' at a.mlir:4:8 and 'math.sin' at b.mlir:5:8",
        ),
    ],
)
def test_the_first_ops_that_differ_are_named(compare, lines, pair):
    done = compare(function("tensor<5xf32>", *CHAIN), function("tensor<5xf32>", *lines))
    assert done.returncode == 1
    assert f"the first ops that differ are {pair}\n" in done.stdout


@pytest.fixture
def on(run):
    return lambda text, *flags: run("a.mlir", *flags, a=text)


@pytest.mark.parametrize(
    ("expected", "flags", "status", "message"),
    [
        ([2, 4, 6], [], 0, "result 0 is as expected: the largest difference is 0\n"),
        ([2.25, 4, 6.5], ["--atol=0.5"], 0, "the largest difference is 0.5\n"),
        (
            [2.25, 4, 6.5],
            ["--atol=0.1"],
            1,
            "[2]: expected 6.5, found 6.0\n  the largest difference is 0.5; 2 of 3",
        ),
        ([2.25, 4, 6.5], ["--rtol=0.1"], 1, "element [0]: expected 2.25, found 2.0"),
        ([2, np.nan, 6], ["--atol=9"], 1, "element [1]: expected nan, found 4.0"),
        ([[2, 4, 6]], [], 1, "expected the shape [1, 3], found [3]"),
    ],
)
def test_results_are_compared_with_another_frameworks(on, expected, flags, status, message):
    np.save("y.npy", np.float64(expected))
    found, output, _ = on(DOUBLE, "--input=[1, 2, 3]", "--expect=y.npy", *flags)
    assert found == status
    assert message in output


def test_an_expected_integer_has_a_tolerance_too(on):
    flags = function("tensor<2xi8>"), "--input=[127, -128]", "--expect=[126, -128]"
    assert [on(*flags, *more)[0] for more in ([], ["--atol=1"])] == [1, 0]


def test_expecting_needs_the_inputs_and_one_value_for_each_result(on):
    assert "expected 1 --input" in on(DOUBLE, "--expect=[1]")[2]
    assert "expected 1 --expect" in on(DOUBLE, "--input=[1]", "--expect=[1]", "--expect=[1]")[2]


def test_a_trace_has_each_value_under_its_line_and_name(on, tmp_path):
    text = function(
        "index",
        "%one = arith.constant 1 : T",
        "%empty = tensor.empty() : tensor<2xi8>",
        "%r = scf.for %i = %one to %x step %one iter_args(%sum = %x) -> T {",
        "  %next = arith.addi %sum, %i : T",
        "  scf.yield %next : T }",
    )
    status, output, error = on(text, "--input=3", "--trace=deep/trace")
    assert (status, output) == (0, "6 : index\n")
    assert error.startswith("saved 3 values in deep/trace\n  1 are left out")
    saved = {path.name: np.load(path).item() for path in (tmp_path / "deep/trace").iterdir()}
    assert saved == {"5-next.npy": 4, "5-next.2.npy": 6, "4-r.npy": 6}


def test_a_trace_keeps_what_came_before_a_failure(on):
    text = function("i8", "%z = arith.subi %x, %x : T", "%r = arith.divsi %x, %z : T")
    assert on(text, "--input=3", "--trace=.")[0] == 2
    assert np.load("2-z.npy") == 0
    assert "cannot be made a folder" in on(text, "--input=3", "--trace=a.mlir")[2]


def test_a_long_run_shows_progress_on_a_terminal(on, monkeypatch):
    shown = []
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(Progress, "show", lambda self, text: shown.append(text))
    assert on(DOUBLE, "--compare=a.mlir", "--trials=2")[0] == 0
    assert shown == [f"@f, trial {trial}: op 1 of 2 in a.mlir" for trial in (1, 1, 2, 2)]
