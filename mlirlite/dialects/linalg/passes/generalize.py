"""`--linalg-generalize-named-ops`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from ....rewrite.selections import apply_with_folds
from .. import DIALECT
from ..ops import GENERIC, STRUCTURED
from .nests import Nest

RULES = RuleSet("linalg-generalize-named-ops").of(DIALECT)


@define_pass(RULES.name, rules=[RULES])
def generalize_named_ops(root: Op, rewriter: Rewriter) -> None:
    """Write each structured op as a linalg.generic."""
    apply_with_folds(root, rewriter, RULES)


@RULES.pattern(*(definition for definition in STRUCTURED if definition is not GENERIC))
def generalize(op: Op, rewriter: Rewriter) -> Op:
    """matmul(x, y) -> generic(x, y) with its maps and its body, and likewise each other structured op"""
    return Nest.of(op).create(rewriter)
