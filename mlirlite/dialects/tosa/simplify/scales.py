"""Scales and shifts by constants, as in a batch norm. NumPy is imported only once some are found."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten
from ....rewrite.simplifying import ALGEBRA
from .. import DIALECT
from ..canonicalize.constants import is_zero
from .links import LINKS, chain_from, leads_to_weights, link_of


@ALGEBRA.of(DIALECT).pattern(*LINKS, inexact=True, benefit=3)
def scale_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(x, w, bias) * a + b -> conv(x, w * a, bias * a + b) per channel; for a matmul the add stays"""
    if not (first := link_of(op, rewriter.program)) or not first.x.has_one_use:
        return None
    if not first.x.op or link_of(first.x.op, rewriter.program):
        return None
    if not leads_to_weights([first.x.op], lambda op: [x.op for x in op.operands], rewriter.program):
        return None
    from .carrying import fold_back

    return fold_back(chain_from(first, rewriter.program), rewriter)


@ALGEBRA.of(DIALECT).pattern(*LINKS, inexact=True, benefit=2)
def merge_scales(op: Op, rewriter: Rewriter) -> Rewritten:
    """adds, subs and muls of floats by constants -> x * a + b, if that takes fewer ops"""
    if not (first := link_of(op, rewriter.program)):
        return None
    is_alone = len([link for link, _ in zip(chain_from(first, rewriter.program), range(2))]) == 1
    if is_alone and not (first.constant and is_zero(first.constant)):
        return None
    from .affine import merge_links

    return merge_links(chain_from(first, rewriter.program), rewriter)


@ALGEBRA.of(DIALECT).pattern(*LINKS, inexact=True)
def scale_into_next_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(x * a + b, w, bias) -> conv(x, w * a, bias + sum(w * b)), or matmul; b is 0 if it pads"""
    if not (first := link_of(op, rewriter.program)):
        return None
    if not leads_to_weights(op.result.users, lambda op: op.result.users, rewriter.program):
        return None
    from .carrying import fold_on

    return fold_on(chain_from(first, rewriter.program), rewriter)
