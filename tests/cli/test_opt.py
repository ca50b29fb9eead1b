"""mlirlite-opt as a command: files, pipes, flags and their refusals."""

import os
import signal
import subprocess
from functools import partial

import pytest

import mlirlite

SUM = """func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}
"""
FOLDED = "module {\n  func.func @f(%arg0: i32) -> i32 {\n    return %arg0 : i32\n  }\n}\n\n"
BROKEN = SUM.replace("%x, %zero", "%x, %nothing")


@pytest.mark.parametrize(
    "flags",
    [
        "--canonicalize in.mlir",
        "in.mlir -canonicalize",
        "-canonicalize - -o -",
        "--canonicalize=test-convergence --verify-each=false",
        "--pass-pipeline=builtin.module(any(canonicalize{max-iterations=3},cse))",
        "-p builtin.module(func.func(canonicalize)) in.mlir",
    ],
)
def test_ways_to_ask_for_the_same(opt, tmp_path, flags):
    (tmp_path / "in.mlir").write_text(SUM)
    done = opt(*flags.split(), input=SUM)
    assert (done.returncode, done.stdout, done.stderr) == (0, FOLDED, "")


def test_an_error_shows_its_place(opt):
    done = opt(input=BROKEN)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == [
        "<stdin>:3:25: error: use of undeclared SSA value name %nothing",
        "  %sum = arith.addi %x, %nothing : i32",
        "                        ^",
    ]


def test_a_split_file_goes_on_after_a_bad_part_and_counts_lines_from_the_top(opt):
    done = opt("--canonicalize", "--split-input-file", input="// -----\n".join([SUM, BROKEN, SUM]))
    assert (done.returncode, done.stdout) == (1, f"{FOLDED}// -----\n// -----\n{FOLDED}")
    assert done.stderr.startswith("<stdin>:9:25: error: ")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lower-affine", "'lower-affine' is a pass of mlir-opt that"),
        ("--sparsifier", "is a pass of mlir-opt that"),
        ("--one-shot-bufferize", "does not support bufferization; pipe the output to mlir-opt"),
        ("--transform-interpreter", "does not support the transform dialect"),
        ("--pass-pipeline=builtin.module(convert-to-llvm)", "does not support lowering to LLVM"),
        ("--canonicalise", "did you mean '--canonicalize'"),
        ("--pass-pipeline=builtin.module(tidy)", "no pass 'tidy'"),
        ("--pass-pipeline=builtin.module(cse", "is not closed"),
        ("--pass-pipeline=cse", "wrapped in the op that it runs on"),
        ("--pass-pipeline=func.func(cse)", "is not the 'func.func' that the pass pipeline runs on"),
        ("--canonicalize=top-dwon", "did you mean 'top-down'"),
        ("--canonicalize=max-iterations=many", "'many' is no valid value"),
        ("--canonicalize=disable-patterns=insert-slice-to-expand", "'insert-slice-to-expand-shape'"),
        ("--symbol-dce=fast", "takes no options"),
        ("--syntax=23", "'23' is no valid value for --syntax"),
        ("-o", "a value is missing in -o FILE"),
        ("a.mlir b.mlir", "expected one input file"),
        ("missing.mlir", "missing.mlir: error: cannot be read: No such file"),
        (".", ".: error: cannot be read: Is a directory"),
        ("-o nowhere/out.mlir", "nowhere/out.mlir: error: cannot be written: No such file"),
        ("--load-patterns missing.py", "missing.py: error: cannot be read: No such file"),
    ],
)
def test_a_refusal_names_its_cause(opt, flags, message):
    done = opt(*flags.split(), input=SUM)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr.splitlines()[0]


def test_output_may_replace_the_input(opt, tmp_path):
    (tmp_path / "f.mlir").write_text(SUM)
    assert opt("--canonicalize", "f.mlir", "-o", "f.mlir").returncode == 0
    assert (tmp_path / "f.mlir").read_text() == FOLDED


def test_a_failed_run_leaves_the_old_output(opt, tmp_path):
    text = f"{SUM}// -----\n{BROKEN}"
    (tmp_path / "f.mlir").write_text(text)
    assert opt("--split-input-file", "f.mlir", "-o", "f.mlir").returncode == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_verify_only_checks_every_file(opt, tmp_path):
    for name, text in {"a.mlir": BROKEN, "b.mlir": SUM, "c.mlir": BROKEN}.items():
        (tmp_path / name).write_text(text)
    done = opt("--verify-only", "a.mlir", "b.mlir", "c.mlir")
    assert (done.returncode, done.stdout) == (1, "")
    assert [line[:6] for line in done.stderr.splitlines() if "error" in line] == ["a.mlir", "c.mlir"]


def test_text_is_utf8_in_any_locale(opt):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = opt(input='"demo.op"() {name = "é"} : () -> () // é', env=ascii_only, encoding="utf-8")
    assert r'{name = "\C3\A9"}' in done.stdout


def piped_opt():
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job would ignore it.
    return subprocess.Popen(
        "mlirlite-opt",
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=heed_ctrl_c,
    )


def test_a_closed_pipe_is_quiet():
    with piped_opt() as process:
        process.stdout.close()
        process.stdin.write(SUM.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet():
    with piped_opt() as process:
        process.stdin.write(b"// More than a pipe holds, so the command is reading by the end.\n" * 10_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_explain_is_in_colour_on_a_terminal(monkeypatch, on_terminal):
    monkeypatch.delenv("NO_COLOR", raising=False)
    command = ["mlirlite-opt", "--canonicalize", "--explain"]
    run = partial(subprocess.run, command, input=SUM.encode(), stdout=subprocess.DEVNULL, check=True)
    _, shown = on_terminal(lambda terminal: run(stderr=terminal))
    assert "\x1b[31m  - %sum = arith.addi %x, %zero : i32\x1b[0m" in shown


@pytest.mark.parametrize(
    ("comment", "mode", "complaint"),
    [
        ("expected-error @+1 {{undeclared SSA}}", "all", None),
        ("expected-error@below {{undeclared SSA}}", "all", None),
        ("expected-error-re @+1 {{use of {{un[a-z]+}} SSA}}", "all", None),
        ("expected-error @unknown {{undeclared}}", "all", "was not produced"),
        ("expected-error-re @+1 {{use {{[[:lower:]]+[^][:alpha:]]}}un}}", "all", None),
        (r"expected-error-re @+1 {{use {{\w+}} un}}", "all", "was not produced"),
        ("expected-error-re @+1 {{use {{[[:letter:]]}}}}", "all", "there is no class [:letter:]"),
        ("expected-error @+2 {{use}}\n// expected-error @+1 {{SSA}}", "all", 'error "SSA" was not produced'),
        ("expected-error @+1 {{other words}}", "ignore-text", None),
        ("no expectation", "only-expected", None),
        ("no expectation", "all", "unexpected error: use of undeclared"),
        ("expected-error @+1 {{other words}}", "all", 'expected error "other words" was not produced'),
        ("expected-error @above {{undeclared}}", "ignore-text", "was not produced"),
        ("expected-warning @+1 {{undeclared}}", "ignore-text", "expected warning"),
        ("expected-error-re @+1 {{a {{(}}}}", "all", "invalid regular expression"),
    ],
)
def test_expected_diagnostics(opt, comment, mode, complaint):
    done = opt(f"--verify-diagnostics={mode}", input=BROKEN.replace("  %sum =", f"  // {comment}\n  %sum ="))
    assert done.returncode == bool(complaint)
    assert complaint in done.stderr if complaint else not done.stderr


def test_help_and_version(opt):
    assert "\n  --split-input-file[=MARKER] " in opt("-h").stdout
    assert opt("-version").stdout == f"mlirlite-opt {mlirlite.__version__}\n"


def test_a_list_option_that_is_given_again_grows(opt):
    assert "[pro_int, pro_fp]" in opt("--tosa-attach-target=profiles=pro_int profiles=pro_fp").stdout
