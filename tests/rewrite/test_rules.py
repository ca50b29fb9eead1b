"""Which rules an op gets, and in what order, does not depend on what has been imported or run."""

import subprocess
import sys

import pytest

from mlirlite import canonicalize, fold, parse
from mlirlite.dialects import all_dialects
from mlirlite.rewrite.rules import CANONICALIZE, rules_for

SCRIPT = '''
from mlirlite import IntegerAttr, canonicalize, fold, parse
TEXT = """func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}"""
BEFORE
@fold("arith.addi")
def seven(op):
    return IntegerAttr(7, op.result.type)
print(canonicalize(parse(TEXT)))
'''


@pytest.mark.parametrize("before", ["", "canonicalize(parse(TEXT))"])
def test_a_users_fold_comes_first_whether_or_not_ours_were_loaded(before):
    """In a process of its own, since this one has loaded ours."""
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT.replace("BEFORE", before)], capture_output=True, text=True
    )
    assert "arith.constant 7 : i32" in done.stdout, done.stderr


# Only LLVM 24 allows this accumulator.
NEWER_FORM = """
func.func @f(%x: tensor<1x4x4x1xf32>, %w: tensor<1x1x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x4x4x1xf32> {
  %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  %y = tosa.conv2d %x, %w, %b, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f16)
      : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<1x4x4x1xf32>
  return %y : tensor<1x4x4x1xf32>
}"""


def test_another_releases_form_has_the_rules_of_its_op():
    [newer] = (op.definition for op in parse(NEWER_FORM).walk("tosa.conv2d"))
    [usual] = (dialect.find("tosa.conv2d") for dialect in all_dialects() if dialect.name == "tosa")
    assert newer is not usual
    assert rules_for(newer, [CANONICALIZE]) == rules_for(usual, [CANONICALIZE]) != []


def test_a_users_rule_fires_on_another_releases_form(own_rules):
    fold("tosa.conv2d")(lambda op: op.operands[0])
    assert not canonicalize(parse(NEWER_FORM)).walk("tosa.conv2d")
