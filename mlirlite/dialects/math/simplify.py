"""What math adds to the steps of `--simplify`."""

from __future__ import annotations

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Rewritten
from ...simplifier.interfaces import ALGEBRA, ROUNDINGS
from . import DIALECT

ROUNDINGS |= {DIALECT.ops[f"math.{name}"] for name in ("floor", "ceil", "round", "roundeven", "trunc")}


@ALGEBRA.of(DIALECT).pattern("math.powf", "math.fpowi", inexact=True)
def square(op: Op, rewriter: Rewriter) -> Rewritten:
    """powf(x, 2) -> mulf(x, x), and likewise fpowi"""
    x, exponent = op.operands[0], op.operands[1].constant
    if isinstance(exponent, DenseAttr) and exponent.is_splat:
        exponent = exponent.splat_attr
    if not isinstance(exponent, FloatAttr | IntegerAttr) or exponent.value != 2:
        return None
    return rewriter.create("arith.mulf", [x, x], x.type, {"fastmath": op.attrs.get("fastmath")})
