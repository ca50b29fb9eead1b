"""Keeps inexact rewrites away from what is about to be rounded, where a changed last bit can change by 1."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ...ir.ops import Op, Value
from ...ir.symbols import has_body, symbol_name
from ...ir.types import I1, UNKNOWN, FloatType
from ...rewrite.listener import Listener
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Rule
from ..interfaces import CONTRACTIONS, ROUNDINGS, described


class Guard(Listener):
    """Finds the ops from which a rounding is reached, as far back as the last convolution or matmul."""

    def __init__(self, root: Op) -> None:
        ops = root.walk()
        pending = [op for op in ops if _rounds(op)]
        if pending and any(op.definition.callee for op in ops):
            pending += _around_calls(ops)
        self.guarded = set(pending)
        while pending:
            for source in _feeding(pending.pop()):
                if source not in self.guarded:
                    self.guarded.add(source)
                    pending.append(source)

    @staticmethod
    def of(rewriter: Rewriter) -> Guard:
        return next(listener for listener in rewriter.listeners if isinstance(listener, Guard))

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        return not (rule.inexact and op in self.guarded) and attempt()


def holds_integers(value: Value) -> bool:
    """Quantized ones count, and a mask's booleans do not."""
    return not isinstance(value.element, FloatType) and value.element not in (I1, UNKNOWN)


def _rounds(op: Op) -> bool:
    if not op.operands or not isinstance(op.operands[0].element, FloatType):
        return False
    may_cast = op.definition.elementwise or not op.definition.dialect
    return op.definition.family in ROUNDINGS or (may_cast and any(map(_is_coarse, op.results)))


def _is_coarse(value: Value) -> bool:
    return holds_integers(value) or (isinstance(value.element, FloatType) and value.element.width <= 8)


def _around_calls(ops: Sequence[Op]) -> Iterator[Op]:
    """A rounding may be on the other side of any call."""
    calls = [op for op in ops if op.definition.callee]
    called = {op.attrs.symbol(op.definition.callee) for op in calls}
    yield from calls
    for op in ops:
        if has_body(op) and symbol_name(op) in called:
            yield from _terminators(op)


def _feeding(op: Op) -> Iterator[Op]:
    """A region's arguments may come from its op's operands, or from its terminators."""
    if (contraction := described(op, CONTRACTIONS)) and len(contraction.factors) > 1:
        return
    yield from _terminators(op)
    for value in op.operands:
        if value.op:
            yield value.op
        elif (block := value.block) and block.branches:
            yield from block.branches
        elif block and block.parent and not has_body(block.parent):
            yield block.parent


def _terminators(op: Op) -> Iterator[Op]:
    return (block.last for region in op.regions for block in region.blocks if block.last)
