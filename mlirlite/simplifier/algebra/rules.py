"""`--fold-algebra`, and its rules on scales and shifts. NumPy is imported only once some are found."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile

from ...ir.dialect import Dialect
from ...ir.ops import Op
from ...ir.types import TensorType
from ...rewrite.applying import apply_in_order, load_rules
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Rewritten
from ..interfaces import (
    ALGEBRA,
    ARITHMETIC,
    ARITHMETIC_BUILDERS,
    Arithmetic,
    ArithmeticBuilder,
    ArithmeticKind,
    Broadcast,
    Table,
)
from ..layout.propagation import permute_products
from .guard import Guard, needs_exact_zeros
from .steps import chain_from, is_zero, may_reach_constant, scale_or_shift


def fold_all(root: Op, rewriter: Rewriter) -> None:
    load_rules(root, ALGEBRA)
    rewriter.listeners.insert(0, guard := Guard(root))
    try:
        apply_in_order(root, rewriter, ALGEBRA)
        permute_products(root, rewriter, guard.guarded)
    finally:
        rewriter.listeners.remove(guard)


def define_arithmetic(dialect: Dialect, builder: ArithmeticBuilder, ops: Table[Arithmetic]) -> None:
    """Names a dialect's ops that add, subtract, multiply, divide or negate, which gives it these rules."""
    ARITHMETIC.update(ops)
    ARITHMETIC_BUILDERS[dialect] = builder
    for benefit, rule in enumerate([scale_into_next_weights, merge_scales, scale_into_weights], 1):
        ALGEBRA.of(dialect).pattern(*ops, inexact=True, benefit=benefit)(rule)


def elementwise(kind: ArithmeticKind) -> Callable[[Op], Arithmetic | None]:
    """Describes an op whose first operands are tensors of its result's rank."""

    def describe(op: Op) -> Arithmetic | None:
        values = op.operands[: 1 if kind == "neg" else 2]
        ranks = {len(x.shape) if _is_ranked(x.type) else None for x in (*values, op.result)}
        return (
            None if None in ranks or len(ranks) > 1 else Arithmetic(kind, [*map(Broadcast.aligned, values)])
        )

    return describe


def _is_ranked(type: object) -> bool:
    return isinstance(type, TensorType) and type.shape is not None


def scale_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(x, w, bias) * a + b -> conv(x, w * a, bias * a + b), or matmul; without a bias the add stays"""
    program = rewriter.program
    if not (first := scale_or_shift(op, program)) or scale_or_shift(first.x.op, program):
        return None
    if not first.x.has_one_use:
        return None
    if not may_reach_constant([first.x.op], lambda op: [x.op for x in op.operands], program):
        return None
    from .folding import fold_back

    return fold_back(chain_from(op, program), rewriter)


def merge_scales(op: Op, rewriter: Rewriter) -> Rewritten:
    """x * a * b -> x * (a * b) for float constants, and x + 0 -> x"""
    chain = chain_from(op, program := rewriter.program)
    if chain and (first := chain[0]).is_shift and first.constant and not first.is_reversed:
        # Adding 0 turns -0 into 0, which a division can tell.
        return (
            first.x
            if is_zero(first.constant.value) and not needs_exact_zeros(op.result, program, True)
            else None
        )
    if len(scales := list(takewhile(lambda step: not step.is_shift, chain))) < 2:
        return None
    if not Guard.of(rewriter).allows_merging(scales[0], program):
        return None
    from .folding import merge

    return merge(scales, rewriter)


def scale_into_next_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(x * a + b, w, bias) -> conv(x, w * a, bias + sum(w * b)), or matmul; b is 0 if it pads"""
    if not (chain := chain_from(op, rewriter.program)):
        return None
    users = chain[-1].op.result.users
    if not may_reach_constant(users, lambda op: op.result.users, rewriter.program):
        return None
    from .folding import fold_on

    return fold_on(chain, rewriter)
