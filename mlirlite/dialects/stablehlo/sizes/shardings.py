"""Carries sizes through the constraints that JAX writes in Shardy, although they are unregistered."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten
from ....simplifier.interfaces import SIZES
from ....syntax.unregistered.text import Text
from ...sdy import CONSTRAINTS
from ...tensor.casts import narrow, narrowest
from .. import DIALECT


@SIZES.of(DIALECT).pattern(*CONSTRAINTS)
def narrow_sharding(op: Op, rewriter: Rewriter) -> Rewritten:
    """sdy.sharding_constraint(cast(x)) -> cast(sdy.sharding_constraint(x))"""
    if len(op.operands) != 1 or op.operand_types != op.result_types:
        return None
    if (x := narrowest(old := op.operands[0])) is old:
        return None
    opaque = op.opaque
    if isinstance(opaque, Text):  # Its custom form ends in the type.
        *pieces, last = opaque.pieces
        if not (isinstance(last, str) and last.endswith(f": {old.type}")):
            return None
        opaque = Text([*pieces, last.removesuffix(str(old.type)) + str(x.type)])
    new = op.clone({old: x})
    new.opaque = opaque
    rewriter.replace(op, rewriter.insert(new).results)
    narrow(rewriter, new.result, x.type)
    return True
