"""Rewrites of branches and assertions."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import FALSE, TRUE, IntegerAttr
from ...ir.branches import Edge, edges_of, only_entrance
from ...ir.ops import Block, Op, Value
from ...ir.types import I1, IntegerType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE
from . import DIALECT
from .ops import ASSERT, BR, COND_BR, SWITCH
from .syntax import case_numbers, case_values

rules = CANONICALIZE.of(DIALECT)

Cases = Sequence[tuple[int, Edge]]


@rules.pattern(ASSERT)
def assert_true(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """assert(true) -> nothing"""
    return () if op.operands[0].constant is TRUE else None


@rules.pattern(BR)
def merge_into_only_predecessor(op: Op, rewriter: Rewriter) -> bool:
    """br ^b -> the ops of ^b, if nothing else branches there"""
    block, (target,) = op.block, op.successors
    assert block and block.region
    if target is block or not only_entrance(target):
        return False
    if block is not block.region.blocks[0] and _feeds(target, op):
        return False
    values = op.operands
    rewriter.erase(op)
    with rewriter.at_end(block):
        rewriter.inline_block(target, values)
    rewriter.erase_blocks(block.region, [target])
    return True


def _feeds(block: Block, op: Op) -> bool:
    """In a loop that has just become unreachable, merging could make a value its own operand."""
    pending: list[Value] = list(block.arguments)
    seen: set[Op] = set()
    while pending:
        users = pending.pop().users.keys() - seen
        seen |= users
        pending += [result for user in users for result in user.results]
    return op in seen


@rules.pattern(COND_BR)
def branch_on_constant(op: Op, rewriter: Rewriter) -> Op | None:
    """cond_br(true, ^a, ^b) -> br ^a, and likewise for false"""
    condition = op.operands[0].constant
    return _jump(rewriter, edges_of(op)[condition is FALSE]) if condition in (TRUE, FALSE) else None


@rules.pattern(SWITCH)
def switch_without_cases(op: Op, rewriter: Rewriter) -> Op | None:
    """switch(x, default ^a) -> br ^a"""
    return None if case_numbers(op) else _jump(rewriter, edges_of(op)[0])


@rules.pattern(SWITCH)
def drop_cases_like_default(op: Op, rewriter: Rewriter) -> Op | None:
    """switch(x, default ^a, 1: ^a, 2: ^b) -> switch(x, default ^a, 2: ^b)"""
    default, cases = _cases(op)
    kept = [case for case in cases if case[1] != default]
    return None if kept == cases else _switch(rewriter, op, default, kept)


@rules.pattern(SWITCH)
def switch_on_constant(op: Op, rewriter: Rewriter) -> Op | None:
    """switch(1, default ^a, 1: ^b) -> br ^b"""
    flag = op.operands[0].constant
    return _jump(rewriter, _taken(op, flag.value)) if isinstance(flag, IntegerAttr) else None


@rules.pattern(BR, COND_BR, SWITCH)
def skip_forwarding_block(op: Op, rewriter: Rewriter) -> Op | None:
    """br ^a -> br ^b, if ^a does nothing but br ^b; likewise cond_br and switch"""
    edges = edges_of(op)
    default, *others = onward = list(map(_onward, edges))
    if onward == edges:
        return None
    if op.definition is SWITCH:
        return _switch(rewriter, op, default, list(zip(case_numbers(op), others)))
    if op.definition is BR:
        return _jump(rewriter, default)
    operands = [op.operands[:1], *(edge.values for edge in onward)]
    attrs = {"branch_weights": op.attrs.get("branch_weights")}
    return rewriter.create(COND_BR, operands, (), attrs, successors=[edge.block for edge in onward])


def _onward(edge: Edge) -> Edge:
    """Where a block that only branches leads, unless that is into a ring of such blocks."""
    block = edge.block
    if not _only_jumps(block) or any(user is not block.first for x in block.arguments for user in x.users):
        return edge
    seen, ahead = set(), block
    while _only_jumps(ahead):
        if ahead in seen:
            return edge
        seen.add(ahead)
        ahead = ahead.successors[0]
    given: dict[Value, Value] = dict(zip(block.arguments, edge.values))
    return Edge(block.successors[0], tuple(given.get(value, value) for value in block.terminator.operands))


def _only_jumps(block: Block) -> bool:
    return block.first is not None and block.first.definition is BR


@rules.pattern(COND_BR)
def branch_to_one_block(op: Op, rewriter: Rewriter) -> Op | None:
    """cond_br(c, ^a(x), ^a(y)) -> br ^a(select(c, x, y)), if x is y or nothing else branches there"""
    if_true, if_false = edges_of(op)
    if if_true.block is not if_false.block or (if_true != if_false and len(if_true.block.branches) > 1):
        return None
    values = (
        x if x is y else rewriter.create("arith.select", [op.operands[0], x, y], x.type).result
        for x, y in zip(if_true.values, if_false.values)
    )
    return _jump(rewriter, Edge(if_true.block, tuple(values)))


@rules.pattern(COND_BR)
def branch_on_known_condition(op: Op, rewriter: Rewriter) -> Op | None:
    """cond_br(c, ^a, ^b) -> br ^a, if only a cond_br on c leads here, and does when c holds; likewise ^b"""
    earlier = _earlier_test(op)
    return _jump(rewriter, edges_of(op)[earlier[1]]) if earlier else None


@rules.pattern(COND_BR)
def propagate_condition(op: Op, rewriter: Rewriter) -> bool:
    """c -> true or false, in a block that only one side of a cond_br on c leads to"""
    condition, changed = op.operands[0], False
    for block, truth in zip(op.successors, (TRUE, FALSE)):
        users = [user for user in block if user in condition.users] if only_entrance(block) else []
        if users and block is not op.block:
            constant = rewriter.create("arith.constant", (), I1, {"value": truth})
            rewriter.replace_uses_in(users[::-1], condition, constant.result)
            changed = True
    return changed


@rules.pattern(COND_BR)
def drop_unreachable_side(op: Op, rewriter: Rewriter) -> Op | None:
    """cond_br(c, ^a, ^b) -> br ^a, if ^b is just ub.unreachable; likewise the other way round"""
    edges = edges_of(op)
    for edge, other in zip(edges, reversed(edges)):
        if edge.block.first and edge.block.first.name == "ub.unreachable":
            return _jump(rewriter, other)
    return None


@rules.pattern(SWITCH)
def switch_on_known_flag(op: Op, rewriter: Rewriter) -> Op | None:
    """switch(x, ...) -> br, or fewer cases, if only one case of an earlier switch on x leads here"""
    if not (earlier := _earlier_test(op)):
        return None
    numbers, successor = case_numbers(earlier[0]), earlier[1]
    if successor:
        return _jump(rewriter, _taken(op, numbers[successor - 1]))
    (default, cases), excluded = _cases(op), set(numbers)
    kept = [case for case in cases if case[0] not in excluded]
    return None if kept == cases else _switch(rewriter, op, default, kept)


def _earlier_test(op: Op) -> tuple[Op, int] | None:
    """The only way into the op's block, if that is an op of its kind that tests the same value."""
    entrance = only_entrance(op.block) if op.block else None
    is_alike = entrance and entrance[0].definition is op.definition and entrance[0] is not op
    return entrance if entrance and is_alike and entrance[0].operands[0] is op.operands[0] else None


def _cases(switch: Op) -> tuple[Edge, Cases]:
    default, *others = edges_of(switch)
    return default, list(zip(case_numbers(switch), others))


def _taken(switch: Op, flag: int) -> Edge:
    default, cases = _cases(switch)
    return next((edge for number, edge in cases if number == flag), default)


def _jump(rewriter: Rewriter, edge: Edge) -> Op:
    return rewriter.create(BR, edge.values, (), successors=[edge.block])


def _switch(rewriter: Rewriter, old: Op, default: Edge, cases: Cases) -> Op:
    flag, edges = old.operands[0], [default, *(edge for _, edge in cases)]
    assert SWITCH.branching and isinstance(flag.type, IntegerType)
    attrs = {
        "case_values": case_values([number for number, _ in cases], flag.type),
        **SWITCH.branching.attrs([len(edge.values) for edge in edges]),
    }
    operands = [flag, *(value for edge in edges for value in edge.values)]
    return rewriter.create(SWITCH, operands, (), attrs, successors=[edge.block for edge in edges])
