"""tools/compare.py, against stand-ins for mlir-opt that are mlirlite-opt with a fault added."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "tools" / "compare.py"

STAND_IN = """\
import os, subprocess, sys
text = sys.stdin.read()
done = subprocess.run(["mlirlite-opt", *sys.argv[1:]], input=text, capture_output=True, text=True)
output = done.stdout
{fault}
print(output, end="")
sys.exit(done.returncode)
"""

DOUBLING = """\
func.func @double_{0}() -> i32 {{
  %n = arith.constant {0} : i32
  %sum = arith.addi %n, %n : i32
  return %sum : i32
}}
"""


@pytest.fixture
def compare(tmp_path):
    """Runs the script on `parts.mlir`, which holds the parts given."""

    def run(parts, *arguments, fault=""):
        (tmp_path / "parts.mlir").write_text("// -----\n".join(parts))
        (tmp_path / "stand_in.py").write_text(STAND_IN.format(fault=fault))
        program = tmp_path / "mlir-opt"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" stand_in.py "$@"\n')
        program.chmod(0o755)
        command = [sys.executable, SCRIPT, f"--mlir-opt={program}", *(arguments or ["parts.mlir"])]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    return run


def test_equal_outputs_agree_and_so_do_two_refusals(compare):
    done = compare([DOUBLING.format(1), "not MLIR\n"])
    assert (done.returncode, done.stdout) == (0, "2 of 2 parts agree, 0 differ\n")


def test_a_difference_is_shown_with_the_line_where_its_part_starts(compare):
    done = compare([DOUBLING.format(1), DOUBLING.format(21)], fault="output = output.replace('42 :', '43 :')")
    lines = done.stdout.splitlines()
    assert done.returncode == 1
    assert [line for line in lines if line.startswith(("-", "+"))] == [
        "--- parts.mlir:6 (mlir-opt)",
        "+++ parts.mlir:6 (mlirlite-opt)",
        "-    %c42_i32 = arith.constant 43 : i32",
        "+    %c42_i32 = arith.constant 42 : i32",
    ]
    assert lines[-1] == "1 of 2 parts agree, 1 differ"


def test_a_crash_costs_only_the_part_that_causes_it(compare):
    done = compare(map(DOUBLING.format, range(3)), fault="if 'double_1' in text: os._exit(139)")
    assert "--- parts.mlir:6 (mlir-opt)" in done.stdout
    assert "\n-(crashed)\n" in done.stdout
    assert done.stdout.endswith("2 of 3 parts agree, 1 differ\n")


def test_a_folder_is_searched_and_quiet_only_names_the_parts(compare):
    done = compare([DOUBLING.format(1)], "--quiet", ".", fault="output += ' '")
    assert (done.returncode, done.stdout) == (1, "parts.mlir:1\n0 of 1 parts agree, 1 differ\n")


def test_both_programs_get_the_flags(compare):
    fault = "output = output.replace('addi', 'muli')"
    done = compare([DOUBLING.format(1)], "--flags=--cse", "parts.mlir", fault=fault)
    assert "\n-    %0 = arith.muli %c1_i32, %c1_i32 : i32\n+    %0 = arith.addi " in done.stdout


def test_the_rewrite_that_mlir_opt_lacks_is_turned_off(compare):
    part = """func.func @f(%x: tensor<2xi8>, %into: tensor<1x2xi8>) -> tensor<1x2xi8> {
      %0 = tensor.insert_slice %x into %into[0, 0] [1, 2] [1, 1] : tensor<2xi8> into tensor<1x2xi8>
      return %0 : tensor<1x2xi8>
    }"""
    changed = [line for line in compare([part]).stdout.splitlines() if " = tensor." in line]
    assert [(line[0], line.split()[3]) for line in changed] == [
        ("-", "tensor.expand_shape"),
        ("+", "tensor.insert_slice"),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.mlir"], "missing.mlir: error: cannot be read"),
        (["--mlir-opt=./missing", "parts.mlir"], "./missing: error: is not installed"),
        (["--flags=--canonicalise", "parts.mlir"], "error: fails on an empty input"),
    ],
)
def test_what_prevents_a_comparison_is_an_error(compare, arguments, message):
    done = compare([DOUBLING.format(1)], *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
