"""What the rewrites of the scf ops share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ....ir.attributes import FALSE, NO_ATTRS, TRUE, DictAttr, IntegerAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Block, Op, Region, Value
from ....ir.types import I1, INDEX, IntegralType
from ....rewrite.rewriter import Rewriter
from ...arith.attributes import overflow_flags
from ...arith.ops import ADDI, CONSTANT, XORI
from ...tensor.indices import Index
from ..ranges import Range

MANY = 16
"""So many like ops of one block are rewritten at once: one by one, as in mlir-opt, takes quadratic time."""


def rebuilt(
    rewriter: Rewriter,
    op: Op,
    operands: Sequence[Value | Sequence[Value]],
    result_types: Sequence[Type],
    attrs: Mapping[str, Attribute | None] | DictAttr = NO_ATTRS,
) -> Op:
    """An op of the same kind, which takes over the blocks of the one that it is about to replace."""
    new = rewriter.create(op.definition, operands, result_types, attrs, [Region() for _ in op.regions])
    for old_region, new_region in zip(op.regions, new.regions):
        rewriter.move_blocks(old_region.blocks, new_region)
    return new


def inlined(rewriter: Rewriter, block: Block, arguments: Sequence[Value] = ()) -> Sequence[Value]:
    """Moves a block's ops to where new ops go, and gives what its terminator passed on."""
    end = block.terminator
    rewriter.inline_block(block, arguments)
    values = end.operands
    rewriter.erase(end)
    return values


def is_bare(block: Block) -> bool:
    """Whether it has nothing but a terminator."""
    return block.first is block.last


def is_local(value: Value, op: Op) -> bool:
    """For a value that is visible inside `op`: whether `op`'s own blocks define it."""
    return value.block is not None and value.block.parent is op


def truth(rewriter: Rewriter, holds: bool) -> Value:
    return rewriter.create(CONSTANT, (), I1, {"value": TRUE if holds else FALSE}).result


def negated(condition: Value) -> Value | None:
    """`c`, for `xori(c, true)`."""
    xor = condition.defined_by(XORI)
    return xor.operands[0] if xor and xor.operands[1].constant is TRUE else None


def _read(index: Index, read: Callable[[int], int]) -> Index:
    """Any constant counts, also the least index, which in a list of static sizes would stand for `?`."""
    if isinstance(index, Value) and isinstance(index.constant, IntegerAttr):
        index = index.constant.value
    return read(index) if isinstance(index, int) else index


def trip_count(bounds: Range, type: IntegralType = INDEX, *, is_signed: bool = True) -> int | None:
    """How often a loop runs, if that is known. With a step that is not positive, it may as well not run."""
    read = type.signed if is_signed else type.unsigned
    lower, upper, step = (_read(x, read) for x in bounds)
    if lower == upper or (isinstance(step, int) and step <= 0):
        return 0
    if isinstance(lower, int) and isinstance(upper, int):
        distance = upper - lower
    elif isinstance(lower, Value) and isinstance(upper, Value) and (sum := upper.defined_by(ADDI)):
        base, added = sum.operands[0], _read(sum.operands[1], read)
        never_wraps = ("nsw" if is_signed else "nuw") in overflow_flags(sum)
        if base is not lower or not isinstance(added, int) or not never_wraps:
            return None
        distance = added
    else:
        return None
    if distance <= 0:
        return 0
    return -(-distance // step) if isinstance(step, int) else None
