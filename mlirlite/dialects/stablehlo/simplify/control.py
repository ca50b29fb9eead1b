"""Branches that are decided, values that a loop carries for nothing, and tuples that are only taken apart."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op, Value
from ....ir.shapes import permuted
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.interfaces import ALGEBRA
from .. import DIALECT
from ..building import splat_of
from ..ops.control import CASE, GET_TUPLE_ELEMENT, IF, TUPLE, WHILE

rules = ALGEBRA.of(DIALECT)


@rules.fold(GET_TUPLE_ELEMENT)
def member_of_tuple(op: Op) -> Folded:
    """get_tuple_element(tuple(a, b), 1) -> b"""
    whole = op.operands[0].defined_by(TUPLE)
    return whole.operands[op.attrs.integer("index")] if whole else None


@rules.fold(TUPLE, after=GET_TUPLE_ELEMENT)
def tuple_of_members(op: Op) -> Folded:
    """tuple(get_tuple_element(t, 0), get_tuple_element(t, 1), ...) -> t"""
    getters = [member.defined_by(GET_TUPLE_ELEMENT) for member in op.operands]
    wholes = {
        get.operands[0] if get and get.attrs.integer("index") == at else None
        for at, get in enumerate(getters)
    }
    return wholes.pop() if len(wholes) == 1 else None


@rules.pattern(IF, CASE)
def take_known_branch(op: Op, rewriter: Rewriter) -> Rewritten:
    """if(true) or case(constant) -> the ops of that branch. An index out of range takes the last"""
    if (choice := splat_of(op.operands[0]) if len(op.regions) > 1 else 0) is None:
        return None
    taken = int(not choice) if op.definition is IF else choice
    block = op.regions[taken if 0 <= taken < len(op.regions) else -1].blocks[0]
    if (end := block.terminator).operand_types != op.result_types:
        return None
    results = end.operands
    rewriter.erase(end)
    rewriter.inline_block(block)
    rewriter.replace(op, results)
    return True


@rules.pattern(IF, CASE)
def drop_unused_results(op: Op, rewriter: Rewriter) -> Rewritten:
    """if(...) or case(...) -> the same, without the results that nothing uses"""
    kept = [at for at, result in enumerate(op.results) if result.users]
    if len(kept) == len(op.results):
        return None
    for region in op.regions:
        _keep_operands(region.blocks[0].terminator, kept, rewriter)
    return _keep_results(op, op.operands, kept, rewriter)


@rules.fold(WHILE)
def loop_that_never_runs(op: Op) -> Folded:
    """while(values) -> values, if its condition is false"""
    condition = op.regions[0].blocks[0]
    is_idle = splat_of(condition.terminator.operands[0]) == 0
    return op.operands if is_idle and all(x.is_pure or x.definition.terminator for x in condition) else None


@rules.pattern(WHILE)
def carry_less(op: Op, rewriter: Rewriter) -> Rewritten:
    """while(a, b) -> while(a), if b never changes, or nothing needs it"""
    condition, body = (region.blocks[0] for region in op.regions)
    for at, (start, end) in enumerate(zip(op.operands, body.terminator.operands)):
        holders = condition.arguments[at], body.arguments[at], op.results[at]
        if end in (start, body.arguments[at]) and all(holder.type is start.type for holder in holders):
            for holder in filter(lambda holder: holder.users, holders):
                rewriter.replace_uses(holder, start)
    needed = _needed_in(op)
    kept = [at for at, argument in enumerate(body.arguments) if argument in needed]
    if len(kept) == len(op.results):
        return None
    _keep_operands(body.terminator, kept, rewriter)
    for block in condition, body:
        for inner in reversed(list(block)):
            if inner.is_dead:
                rewriter.erase(inner)
        rewriter.erase_arguments(block, set(block.arguments) - set(permuted(block.arguments, kept)))
    return _keep_results(op, permuted(op.operands, kept), kept, rewriter)


def _needed_in(loop: Op) -> set[Value]:
    """The values that its results, its condition and its effects rest on."""
    condition, body = (region.blocks[0] for region in loop.regions)
    sources: dict[Value, Value] = dict(zip(body.arguments, body.terminator.operands))
    sources.update(zip(condition.arguments, body.arguments))
    pending: list[Value] = [
        argument for argument, result in zip(body.arguments, loop.results) if result.users
    ]
    for op in loop.children():
        if op is not body.terminator and (op.may_write or op.definition.terminator):
            pending += _used_by(op)
    needed = set[Value]()
    while pending:
        if (value := pending.pop()) not in needed and value.block in (condition, body):
            needed.add(value)
            pending += _used_by(value.op) if value.op else [sources[value]]
    return needed


def _used_by(op: Op) -> list[Value]:
    return [operand for inner in op.walk() for operand in inner.operands]


def _keep_operands(op: Op, kept: Sequence[int], rewriter: Rewriter) -> None:
    rewriter.update(op, Update(permuted(op.operands, kept)))


def _keep_results(op: Op, operands: Sequence[Value], kept: Sequence[int], rewriter: Rewriter) -> bool:
    """A new op takes its regions."""
    regions, op.regions = op.regions, ()
    new = rewriter.create(op.definition, operands, permuted(op.result_types, kept), op.attrs, regions)
    for old, result in zip(permuted(op.results, kept), new.results):
        rewriter.replace_uses(old, result)
    rewriter.erase(op)
    return True
