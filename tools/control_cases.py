"""The cases of check_interpreter.py for math, scf and cf."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from interpreter_cases import each, function

from mlirlite.dialects.math import DIALECT

sys.path.append(str(Path(__file__).parent.parent / "tests" / "generators"))
from control_flow import program

EXACT = {"absf", "ceil", "floor", "round", "roundeven", "trunc", "copysign", "sqrt", "fma"}
"""The float functions of math that give the same bits on every runtime."""

_ON_INTEGERS = ("absi", "ctlz", "cttz", "ctpop", "ipowi")
_TENSOR_WORK = re.compile(r"insert|\^b\d+\([^)]*tensor")
_NOT_LOWERED = ("isinf", "isnormal", "clampf")
"""LLVM 22 has no lowering for the first two, and swaps the limits of the third."""


def math() -> Iterator[str]:
    for name, definition in DIALECT.ops.items():
        mnemonic = name.removeprefix("math.")
        operands = "48xT 48xi8" if mnemonic == "fpowi" else "48xT " * len(definition.operands)
        operands = "4xT 4xT" if mnemonic == "ipowi" else operands  # Any 0 to a negative power is undefined.
        result = "48xi1" if mnemonic.startswith("is") else operands.split()[0]
        types = "i8 i64" if mnemonic in _ON_INTEGERS else "f32 f64"
        if mnemonic == "sincos":  # It has no lowering on tensors.
            yield function(["f32"], ["f32", "f32"], "%r:2 = math.sincos %a0 : f32")
        elif mnemonic not in _NOT_LOWERED:
            yield from each(f"math {mnemonic}", f"{operands} -> {result}", types)


def control_flow() -> Iterator[str]:
    """Programs that both branch and pass or write tensors are left out.

    LLVM 22's bufferization overwrites a tensor that a later block still reads.
    """
    programs = (program(seed) for seed in range(120))
    yield from (x for x in programs if "cf." not in x.replace("scf.", "") or not _TENSOR_WORK.search(x))
    assertion = '%r = arith.cmpi ne, %a0, %a1 : i8\ncf.assert %r, "differ"'
    yield function(["i8", "i8"], ["i1"], assertion)


def all_cases() -> Iterator[str]:
    yield from math()
    yield from control_flow()
