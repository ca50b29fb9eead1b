"""Branches, loops and `scatter`, in scf."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ....ir.interned import Type
from ....ir.ops import Block, Region, Value
from ....ir.types import INDEX
from ...scf.ops.choices import IF
from ...scf.ops.common import YIELD
from ...scf.ops.loops import CONDITION, FOR, WHILE
from ...tensor.casts import cast_to
from ...tensor.indices import split
from ...tensor.ops.indexing import EXTRACT_SLICE, INSERT_SLICE
from ..ops.control import COND_IF, WHILE_LOOP
from ..ops.layout import SCATTER
from .building import TO_SCF, Builder, is_unranked, lowers


def if_else(
    b: Builder, condition: Value, types: Sequence[Type], *branches: Callable[[], Sequence[Value]]
) -> Sequence[Value]:
    op = b.rewriter.create(IF, [condition], types, regions=[Region(Block()), Region(Block())])
    for region, branch in zip(op.regions, branches):
        with b.rewriter.at_end(region.blocks[0]):
            b.rewriter.create(YIELD, [_cast_all(b, branch(), types)], ())
    return op.results


@lowers(TO_SCF, COND_IF, any_rank=True)
def cond_if_to_scf(b: Builder, condition: Value, *inputs: Value) -> Sequence[Value]:
    """cond_if(condition) -> scf.if(tensor.extract(condition))"""
    branches = (partial(_inlined, b, region, inputs) for region in b.op.regions)
    return if_else(b, _truth(b, condition), b.op.result_types, *branches)


@lowers(TO_SCF, WHILE_LOOP, any_rank=True)
def while_loop_to_scf(b: Builder, *inputs: Value) -> Sequence[Value]:
    """while_loop(inputs) -> scf.while(inputs)"""
    rewriter, (test, body), types = b.rewriter, b.op.regions, b.op.operand_types
    before, after = Block(types), Block(types)
    loop = rewriter.create(WHILE, [inputs], types, regions=[Region(before), Region(after)])
    with rewriter.at_end(before):
        [condition] = _inlined(b, test, before.arguments)
        rewriter.create(CONDITION, [_truth(b, condition), before.arguments], ())
    with rewriter.at_end(after):
        rewriter.create(YIELD, [_cast_all(b, _inlined(b, body, after.arguments), types)], ())
    return loop.results


def _inlined(b: Builder, region: Region, inputs: Sequence[Value]) -> Sequence[Value]:
    """Moves a region's ops to where new ones go, and gives what it yielded."""
    if not region.blocks:
        return ()
    [block] = region.blocks
    end = block.terminator
    b.rewriter.inline_block(block, _cast_all(b, inputs, [argument.type for argument in block.arguments]))
    b.rewriter.erase(end)
    return end.operands


def _cast_all(b: Builder, values: Sequence[Value], types: Sequence[Type]) -> list[Value]:
    return [cast_to(b.rewriter, value, type) for value, type in zip(values, types)]


def _truth(b: Builder, condition: Value) -> Value:
    b.require(not is_unranked(condition), "its condition is unranked")
    return b.extract(condition, *(b.index(0) for _ in condition.shape))


@lowers(TO_SCF, SCATTER)
def scatter_to_scf(b: Builder, values: Value, indices: Value, updates: Value) -> Value:
    """scatter(values, indices, updates) -> for n, for w: values[n, indices[n, w]] = updates[n, w]"""
    rewriter = b.rewriter
    batches, rows, channels = (b.folded(b.dim(updates, axis)) for axis in range(3))
    zero, one = b.index(0), b.index(1)

    def repeat(count: Value, start: Value, step: Callable[[Value, Value], Value]) -> Value:
        body = Block([INDEX, start.type])
        loop = rewriter.create(FOR, [zero, count, one, [start]], start.type, regions=[Region(body)])
        with rewriter.at_end(body):
            rewriter.create(YIELD, [step(*body.arguments)], ())
        return loop.result

    def write(batch: Value, row: Value, values: Value) -> Value:
        index = b.index_cast(b.extract(indices, batch, row), INDEX)
        (read, attrs), (written, _) = (
            split(offsets=[batch, at, zero], sizes=[one, one, channels], strides=[one] * 3)
            for at in (row, index)
        )
        update = rewriter.create(EXTRACT_SLICE, [updates, *read], None, attrs).result
        return rewriter.create(INSERT_SLICE, [update, values, *written], None, attrs).result

    return repeat(batches, values, lambda batch, values: repeat(rows, values, partial(write, batch)))
