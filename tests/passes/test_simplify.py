"""`--simplify` as a user runs it. Its rules are in `tests/lit/simplify`."""

import os
import re
import subprocess
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import mlirlite
from mlirlite.cli import opt as opt_command
from mlirlite.cli import progress

NET = Path(__file__).parents[2] / "examples" / "net.mlir"


def test_a_terminal_gets_the_table(on_terminal):
    def shown(flag):
        run = partial(subprocess.run, ["mlirlite-opt", NET, flag], stdout=subprocess.DEVNULL, check=True)
        return on_terminal(lambda terminal: run(stderr=terminal))[1]

    assert re.search(r"tosa.transpose +4 +1 +-3\r\n.*bytes of weights +1,353", shown("--simplify"), re.S)
    assert shown("--canonicalize") == ""


def test_a_pipe_gets_it_only_when_asked(opt):
    assert opt(NET, "--simplify").stderr == ""
    assert re.search(r"all ops +30 +12", opt(NET, "--simplify", "--explain").stderr)


def test_a_long_run_shows_progress_and_clears_it(monkeypatch, tmp_path, on_terminal):
    def simplify(terminal):
        with open(terminal, "w", closefd=False) as stream, redirect_stderr(stream):
            return opt_command.main([str(NET), "--simplify", "-o", str(tmp_path / "small.mlir")])

    monkeypatch.setattr(progress, "_PATIENCE", 0)
    status, shown = on_terminal(simplify)
    assert status == 0 and re.search(r"s: simplify, 0 ops erased.*\r\x1b\[K +before", shown, re.S)


def test_exact_does_the_layout_and_keeps_every_bit():
    image = np.random.default_rng(0).standard_normal((1, 3, 8, 8), np.float32)
    exact = mlirlite.simplify(mlirlite.load(NET), exact=True)
    assert (len(exact.walk("tosa.transpose")), len(exact.walk("tosa.sub"))) == (1, 2)
    assert mlirlite.run(exact, image)[0].tobytes() == mlirlite.run(mlirlite.load(NET), image)[0].tobytes()


@pytest.mark.parametrize(
    ("rule", "op", "left"),
    [
        ("permute-group", "tosa.transpose", 4),
        ("evaluate-constants", "tosa.rsqrt", 2),
        ("tosa-scale-into-weights", "tosa.mul", 2),
    ],
)
def test_a_rule_of_any_step_can_be_disabled(rule, op, left):
    module = mlirlite.run_passes(mlirlite.load(NET), f"simplify{{disable-patterns={rule}}}")
    assert len(module.walk(op)) == left


def test_absent_weights_need_no_numpy(tmp_path):
    (tmp_path / "bare.mlir").write_text(NET.read_text().partition("{-#")[0])
    done = subprocess.run(
        ["mlirlite-opt", tmp_path / "bare.mlir", "--simplify"],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
    )
    assert done.stdout.count("tosa.transpose") == 1
    assert "numpy" not in done.stderr


def weights(type, body, result):
    digits = (
        np.random.default_rng(0)
        .integers(1, 60, 40_000 * (1 if "i8" in type else 4), np.uint8)
        .tobytes()
        .hex()
    )
    constant = f'%w = "tosa.const"() <{{values = dense<"0x{digits}"> : {type}}}> : () -> {type}'
    values = ", ".join(f"%r{n}" for n in range(result.count("tensor")))
    return mlirlite.parse(
        f"func.func @main() -> ({result}) {{\n{constant}\n{body}\nreturn {values} : {result}\n}}"
    )


SQUARE, HALF = "tensor<200x200xf32>", "tensor<100x200xf32>"


def test_quantized_weights_are_not_cast_up():
    module = weights("tensor<200x200xi8>", f"%r0 = tosa.cast %w : (tensor<200x200xi8>) -> {SQUARE}", SQUARE)
    assert len(mlirlite.simplify(module).walk("tosa.cast")) == 1


def test_shared_weights_are_not_copied():
    body = f"%r0 = tosa.transpose %w {{perms = array<i32: 1, 0>}} : ({SQUARE}) -> {SQUARE}\n"
    body += f"%r1 = tosa.abs %w : ({SQUARE}) -> {SQUARE}"
    assert len(mlirlite.simplify(weights(SQUARE, body, f"{SQUARE}, {SQUARE}")).walk("tosa.const")) == 1


def test_weights_are_split_among_their_slices():
    body = "\n".join(
        f"%r{n} = tensor.extract_slice %w[{100 * n}, 0] [100, 200] [1, 1] : {SQUARE} to {HALF}"
        for n in (0, 1)
    )
    module = mlirlite.simplify(weights(SQUARE, body, f"{HALF}, {HALF}"))
    assert [op.name for op in module.walk()[2:]] == ["tosa.const", "tosa.const", "func.return"]
