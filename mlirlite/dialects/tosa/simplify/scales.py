"""Scales and shifts by constants, as in a batch norm. NumPy is imported only once some are found."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.algebra import ALGEBRA
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten
from ..canonicalize.constants import is_zero
from ..ops.layout import RESHAPE, TRANSPOSE
from ..ops.windows import CONV2D, CONV3D, DEPTHWISE_CONV2D, MATMUL, TRANSPOSE_CONV2D
from .links import LINKS, chain_from, link_of

_PRODUCTS = (CONV2D, CONV3D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D, MATMUL)
_MOST_MOVES = 4


@ALGEBRA.pattern(*LINKS, inexact=True, benefit=2)
def scale_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(x, w, bias) * a + b -> conv(x, w * a, bias * a + b) per channel; for a matmul the add stays"""
    if not (first := link_of(op, rewriter.program)):
        return None
    value, moves = first.x, list[Op]()
    while value.has_one_use and (move := value.defined_by(RESHAPE, TRANSPOSE)) and len(moves) < _MOST_MOVES:
        moves.append(move)
        value = move.operands[0]
    if not value.has_one_use or not (product := value.defined_by(*_PRODUCTS)):
        return None
    from .weights import fold_into_product

    return fold_into_product(product, moves, chain_from(first, rewriter.program), rewriter)


@ALGEBRA.pattern(*LINKS, inexact=True)
def merge_scales(op: Op, rewriter: Rewriter) -> Rewritten:
    """adds, subs and muls of floats by constants -> x * a + b, if that takes fewer ops"""
    if not (first := link_of(op, rewriter.program)):
        return None
    is_alone = len([link for link, _ in zip(chain_from(first, rewriter.program), range(2))]) == 1
    if is_alone and not (first.constant and is_zero(first.constant)):
        return None
    from .affine import merge_links

    return merge_links(chain_from(first, rewriter.program), rewriter)
