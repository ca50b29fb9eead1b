"""Merging two ops must make no input poison, and change no result. On i3, every case can be tried."""

import itertools
import operator

import pytest

import mlirlite

NUMBERS = range(-4, 4)
OPERATORS = {"arith.addi": operator.add, "arith.subi": operator.sub, "arith.muli": operator.mul}
SUMS = ["addi {x}, {c}", "subi {x}, {c}", "subi {c}, {x}"]
CHAINS = [*itertools.product(SUMS, SUMS), ("muli {x}, {c}", "muli {x}, {c}")]


def result_of(function, x):
    """The result's bits, or None for poison."""
    bits = {function.body.arguments[0]: x % 8}
    *ops, terminator = function.body
    for op in ops:
        if op.name == "arith.constant":
            bits[op.result] = op.attrs["value"].value % 8
            continue
        compute, flags = OPERATORS[op.name], op.attrs["overflowFlags"].flags
        a, b = (bits[operand] for operand in op.operands)
        if "nuw" in flags and compute(a, b) not in range(8):
            return None
        if "nsw" in flags and compute((a ^ 4) - 4, (b ^ 4) - 4) not in NUMBERS:
            return None
        bits[op.result] = compute(a, b) % 8
    return bits[terminator.operands[0]]


@pytest.mark.parametrize("flag", ["nsw", "nuw"])
@pytest.mark.parametrize(("inner", "outer"), CHAINS)
def test_merged_constants_keep_every_defined_result(inner, outer, flag):
    text = "".join(
        f"""func.func @"{c0} {c1}"(%x: i3) -> i3 {{
          %c0 = arith.constant {c0} : i3
          %c1 = arith.constant {c1} : i3
          %0 = arith.{inner.format(x="%x", c="%c0")} overflow<{flag}> : i3
          %1 = arith.{outer.format(x="%0", c="%c1")} overflow<{flag}> : i3
          return %1 : i3
        }}\n"""
        for c0, c1 in itertools.product(NUMBERS, NUMBERS)
    )
    original, merged = mlirlite.parse(text), mlirlite.canonicalize(mlirlite.parse(text))
    for before, after in zip(original.walk("func.func"), merged.walk("func.func"), strict=True):
        assert sum(op.name in OPERATORS for op in after.body) <= 1
        for x in NUMBERS:
            assert result_of(before, x) in (None, result_of(after, x)), (before.attrs["sym_name"], x)
