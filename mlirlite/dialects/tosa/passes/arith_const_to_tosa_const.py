"""`--tosa-arith-const-to-tosa-const`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten, RuleSet
from ....rewrite.selections import apply_with_folds
from ... import FIRST_WITH_TOSA_1
from .. import DIALECT
from ..constraints import ELEMENTS_ATTR, TENSOR
from ..ops.shapes import CONST

RULES = RuleSet("tosa-arith-const-to-tosa-const").of(DIALECT)


@define_pass(RULES.name, on="func.func", rules=[RULES], title="TosaArithConstantToTosaConstPass")
def arith_const_to_tosa_const(function: Op, rewriter: Rewriter) -> None:
    """Turn each arith.constant that holds a tensor into a tosa.const."""
    apply_with_folds(function, rewriter, RULES)


@RULES.pattern("arith.constant", since=FIRST_WITH_TOSA_1)
def adopt_constant(op: Op, rewriter: Rewriter) -> Rewritten:
    """arith.constant -> tosa.const, for a tensor that TOSA can hold"""
    type, value = op.result.type, op.result.constant
    fits = TENSOR.test(type) and ELEMENTS_ATTR.test(value) and op.result.shaped.is_static
    return rewriter.create(CONST, [], type, {"values": value}) if fits else None
