"""What arith adds to the steps of `--simplify`."""

from __future__ import annotations

from ...ir.attributes import FloatAttr
from ...ir.ops import Op
from ...ir.types import FloatType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...simplifier.interfaces import ALGEBRA, ROUNDINGS, SINGULARITIES, ZERO_PRESERVING
from . import DIALECT
from .ops import CMPF, DIVF, EXTF, MAXIMUMF, MAXNUMF, MINIMUMF, MINNUMF, REMF, SELECT, TRUNCF

ROUNDINGS.add(REMF)
SINGULARITIES[DIVF] = lambda op: op.operands[1]
ZERO_PRESERVING |= {MAXIMUMF, MAXNUMF, MINIMUMF, MINNUMF, SELECT, EXTF, TRUNCF}


@ALGEBRA.of(DIALECT).pattern(CMPF, after=EXTF)
def compare_before_extending(op: Op, rewriter: Rewriter) -> Update | None:
    """cmpf(extf(x), constant) -> cmpf(x, constant), if x's type holds that number"""
    extension, limit = op.operands[0].defined_by(EXTF), op.operands[1].constant
    if not extension or not isinstance(limit, FloatAttr):
        return None
    x = extension.operands[0]
    if not isinstance(x.type, FloatType) or not x.type.format.has_infinity:
        return None
    narrow = FloatAttr.of(limit.value, x.type)
    return Update([x, rewriter.constant(narrow)]) if narrow.value == limit.value else None
