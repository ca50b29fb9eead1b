"""An upgraded file computes what the old one did, and mlir-opt reads it."""

import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import mlirlite
from mlirlite import MlirError
from mlirlite.cli import opt, run

CASES = Path(__file__).parents[2] / "lit" / "releases"
OF_19 = CASES / "upgrade-19.mlir"
OTHERS = (CASES / "upgrade-others.mlir").read_text().split("// -----\n")
RANKS = OTHERS[-1]
VARIABLE = """tosa.variable @total = dense<[1.0, 2.0]> : tensor<2xf32>
func.func @f(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %old = tosa.variable.read @total : tensor<2xf32>
  tosa.variable.write @total, %x : tensor<2xf32>
  %new = tosa.variable.read @total : tensor<2xf32>
  return %old, %new : tensor<2xf32>, tensor<2xf32>
}"""


@pytest.mark.parametrize(
    ("old", "syntax"),
    [(OF_19.read_text(), 22), (OF_19.read_text(), 24), (RANKS, 22), (VARIABLE, 22)],
    ids=["19 to 22", "19 to 24", "ranks", "variable"],
)
def test_the_values_stay_the_same(old, syntax, tmp_path, capfd):
    before, after = str(tmp_path / "old.mlir"), str(tmp_path / "new.mlir")
    Path(before).write_text(old)
    assert opt.main([before, f"--syntax={syntax}", "-o", after]) == 0
    assert run.main([before, "--compare", after, "--trials", "10"]) == 0
    assert capfd.readouterr().out.count("no difference") == len(re.findall(r"^func.func", old, re.M))


@pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt 22")
def test_mlir_opt_reads_the_result():
    texts = [str(mlirlite.parse(old, upgrade=True)) for old in (OF_19.read_text(), *OTHERS)]
    command = ["mlir-opt-22", "--split-input-file"]
    done = subprocess.run(command, input="// -----\n".join(texts), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_printing_for_a_release_leaves_the_module_as_it_was():
    module = mlirlite.load(OF_19)
    before = str(module)
    assert module.to_text(syntax=22) == str(mlirlite.load(OF_19, upgrade=True)) != before
    assert str(module) == before


def test_passes_get_the_upgraded_file(tmp_path):
    old, new = tmp_path / "old.mlir", tmp_path / "new.mlir"
    old.write_text("""func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
      %perms = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
      %0 = tosa.transpose %x, %perms : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
      %1 = tosa.transpose %0, %perms : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
      return %1 : tensor<2x3xf32>
    }""")
    assert opt.main([str(old), "--simplify", "--syntax=22", "-o", str(new)]) == 0
    assert "tosa." not in new.read_text()


def test_mixed_ranks_alone_are_refused_with_the_cure():
    with pytest.raises(MlirError, match=r"same rank.*--syntax=22 fixes it"):
        mlirlite.parse(RANKS)


def test_a_faulty_old_file_is_upgraded_or_refused():
    """Old forms are checked for little, so the upgrade meets any shapes, types and numbers."""
    functions = re.findall(r"^func.func.*?^}", OF_19.read_text(), re.M | re.S)
    swaps = {
        r"tensor<[^<>]+>": [
            "tensor<*xf32>",
            "tensor<i8>",
            "tensor<?xi32>",
            "tensor<0x2xf16>",
            "tensor<1x?x?x1xi1>",
        ],
        r"(?<=[ [])-?\d+(?=[,>\]]| :)": ["0", "-1", "1", "7", "99999999999"],
    }
    dice, outcomes = random.Random(0), set()
    for _ in range(300):
        text = dice.choice(functions)
        pattern, others = dice.choice(list(swaps.items()))
        if found := list(re.finditer(pattern, text)):
            piece, other = dice.choice(found), dice.choice(others)
            is_type = other.startswith("tensor")
            text = (
                text.replace(piece[0], other)
                if is_type
                else text[: piece.start()] + other + text[piece.end() :]
            )
        try:
            upgraded = mlirlite.parse(text, upgrade=True)
        except MlirError as error:
            outcomes.add("no equal" in error.message or "cannot upgrade" in error.message)
        else:
            assert str(mlirlite.parse(str(upgraded))) == str(upgraded)
    assert outcomes == {True, False}
