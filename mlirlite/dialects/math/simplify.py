"""What math adds to the steps of `--simplify`."""

from __future__ import annotations

from ...ir.definitions import OpDefinition
from ...ir.ops import Op
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Rewritten
from ...simplifier.algebra.guard import base_of_power
from ...simplifier.algebra.steps import splat_number
from ...simplifier.interfaces import ALGEBRA, ROUNDINGS, SINGULARITIES, ZERO_PRESERVING
from . import DIALECT


def _ops(names: str) -> list[OpDefinition]:
    return [DIALECT.ops[f"math.{name}"] for name in names.split()]


ROUNDINGS.update(_ops("floor ceil round roundeven trunc acos asin acosh atanh"))
SINGULARITIES |= dict.fromkeys(_ops("log log2 log10 log1p sqrt rsqrt cbrt"), lambda op: op.operands[0])
SINGULARITIES |= dict.fromkeys(_ops("powf fpowi"), base_of_power)
ZERO_PRESERVING.update(_ops("absf"))


@ALGEBRA.of(DIALECT).pattern("math.powf", "math.fpowi", inexact=True)
def square(op: Op, rewriter: Rewriter) -> Rewritten:
    """powf(x, 2) -> mulf(x, x), and likewise fpowi"""
    x, exponent = op.operands
    if splat_number(exponent) != 2:
        return None
    return rewriter.create("arith.mulf", [x, x], x.type, {"fastmath": op.attrs.get("fastmath")})
