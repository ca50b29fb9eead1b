"""mlirlite-reduce, as a command."""

import os
import signal
import subprocess
import time

import pytest

import mlirlite
from mlirlite.cli.reduce import main

CHAIN = "".join(f"  %v{n + 1} = arith.{'muli' if n == 3 else 'addi'} %v{n}, %v0 : i32\n" for n in range(8))
PROGRAM = f"func.func @f(%v0: i32) -> i32 {{\n{CHAIN}  return %v8 : i32\n}}\n"


@pytest.fixture
def reduce(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my $model.mlir").write_text(PROGRAM)

    def run(*words, output="out.mlir"):
        try:
            status = main(["my $model.mlir", "-o", output, *words])
        except SystemExit as exit:
            status = exit.code
        return status, *capfd.readouterr()

    return run


def names(path):
    return [op.name for op in mlirlite.load(path).walk()[2:-1]]


def test_it_shrinks_and_says_by_how_much(reduce, tmp_path):
    status, _, error = reduce("--", "grep", "muli", "{}")
    assert (status, names("out.mlir")) == (0, ["arith.muli"])
    assert error.startswith(f"out.mlir: 10 ops and {len(PROGRAM)} bytes became 3 and ")
    assert sorted(os.listdir(tmp_path)) == ["my $model.mlir", "out.mlir"]
    assert (tmp_path / "my $model.mlir").read_text() == PROGRAM


def test_the_path_may_stand_inside_an_argument_and_standard_output_gets_one_result(reduce):
    status, output, _ = reduce("--", "sh", "-c", "grep -q muli '{}' && test -s '{}'", output="-")
    assert (status, output.count("func.func"), output.count("arith.")) == (0, 1, 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--", "sh", "-c", "echo oh no; exit 3", "{}"], "to begin with: the command exits 3\nnote: oh no"),
        (["--", "./missing", "{}"], "cannot run './missing'"),
        (["--timeout", "0.05", "--", "sh", "-c", "sleep 30", "{}"], "takes more than 0.05 seconds"),
        (["--", "true"], "the command has no {}"),
        (["grep", "x", "{}"], "the command goes after --"),
        (["--timeout=0", "--", "true", "{}"], "--timeout takes"),
    ],
)
def test_it_refuses_at_the_start(reduce, words, message):
    status, _, error = reduce(*words)
    assert (status, os.path.exists("out.mlir")) == (2, False)
    assert message in error


def test_a_candidate_that_hangs_has_failed(reduce):
    script = 'grep -q muli "$0" || { test -e hung && exit 1; touch hung; sleep 30; }'
    assert reduce("--timeout=1", "--", "sh", "-c", script, "{}")[0] == 0
    assert names("out.mlir") == ["arith.muli"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_the_best_so_far(reduce, tmp_path, number):
    script = 'grep -q muli "$0" || exit 1; test $(grep -c addi "$0") -gt 2 || { echo "$0" > at; mv at stuck; sleep 30; }'  # noqa: E501
    command = ["mlirlite-reduce", "my $model.mlir", "-o", "out.mlir", "--", "sh", "-c", script, "{}"]
    reset = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=reset) as process:
        while not os.path.exists("stuck") and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert "became" in process.communicate(timeout=20)[1]
    assert process.returncode == 130
    assert "arith.muli" in names("out.mlir")
    assert len(names("out.mlir")) < 8
    assert not os.path.exists((tmp_path / "stuck").read_text().strip())
