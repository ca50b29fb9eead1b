"""Rewrites of `scf.if`, `scf.index_switch` and `scf.execute_region`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ....ir.attributes import FALSE, TRUE
from ....ir.ops import Op, Value
from ....ir.symbols import has_body
from ....ir.types import I1
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ... import find_definition
from ...arith.ops import SELECT, XORI
from ...tensor.indices import known
from .. import DIALECT
from ..ops.choices import EXECUTE_REGION, IF, INDEX_SWITCH, yields_of
from .common import MANY, inlined, is_bare, is_local, negated, rebuilt, truth

rules = CANONICALIZE.of(DIALECT, "choices")


@rules.pattern(IF, benefit=2)
def swap_negated_if(op: Op, rewriter: Rewriter) -> bool:
    """if(not c) {a} else {b} -> if(c) {b} else {a}"""
    if not op.regions[1].blocks or not (condition := negated(op.operands[0])):
        return False
    with rewriter.modifying(op):
        op.set_operands([condition])
        op.regions = op.regions[::-1]
    return True


@rules.pattern(IF)
def propagate_condition(op: Op, rewriter: Rewriter) -> bool:
    """c -> true in the first region of an if(c), and false in the second"""
    condition, changed = op.operands[0], False
    if condition.constant is not None or condition.has_one_use:
        return False
    for region in reversed(op.regions):
        inside = (user for block in region.blocks for inner in block for user in inner.walk())
        if users := [user for user in inside if user in condition.users]:
            rewriter.replace_uses_in(users[::-1], condition, truth(rewriter, region is op.regions[0]))
            changed = True
    return changed


@rules.pattern(IF)
def if_to_select(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """if(c) {yield x} else {yield y} -> select(c, x, y), for each result whose x and y are from outside"""
    yields = yields_of(op)
    pairs = list(zip(*(end.operands for end in yields)))
    staying = [at for at, pair in enumerate(pairs) if any(is_local(value, op) for value in pair)]
    if len(staying) == len(pairs):
        return None
    new = rebuilt(rewriter, op, op.operands, [op.results[at].type for at in staying])
    results = dict(zip(staying, new.results))
    with rewriter.before(new):
        for at, (x, y) in enumerate(pairs):
            if at not in results:
                results[at] = x if x is y else rewriter.create(SELECT, [*op.operands, x, y], x.type).result
    for end in yields:
        rewriter.update(end, Update([end.operands[at] for at in staying]))
    return [results[at] for at in range(len(pairs))]


@rules.pattern(IF)
def drop_empty_else(op: Op, rewriter: Rewriter) -> bool:
    """if(c) {a} else {} -> if(c) {a}"""
    otherwise = op.regions[1]
    if op.results or not otherwise.blocks or not is_bare(otherwise.blocks[0]):
        return False
    rewriter.erase_blocks(otherwise, otherwise.blocks)
    return True


@rules.pattern(IF)
def if_on_constant(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """if(true) {a} else {b} -> a, and likewise for false"""
    condition = op.operands[0].constant
    if condition not in (TRUE, FALSE):
        return None
    blocks = op.regions[condition is FALSE].blocks
    return inlined(rewriter, blocks[0]) if blocks else ()


@rules.pattern(IF)
def if_yields_condition(op: Op, rewriter: Rewriter) -> bool:
    """if(c) {yield true} else {yield false} -> c, and not c the other way round"""
    changed = False
    for result, x, y in zip(op.results, *(end.operands for end in yields_of(op))):
        if result.users and {x.constant, y.constant} == {TRUE, FALSE}:
            condition = op.operands[0]
            if x.constant is FALSE:
                condition = rewriter.create(XORI, [condition, truth(rewriter, True)], I1).result
            rewriter.replace_uses(result, condition)
            changed = True
    return changed


@rules.pattern(INDEX_SWITCH)
def switch_on_constant(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """index_switch(constant) -> the ops of that case"""
    index, cases = known(op.operands[0]), op.attrs.integers("cases")
    if not isinstance(index, int):
        return None
    return inlined(rewriter, op.regions[cases.index(index) + 1 if index in cases else 0].blocks[0])


@rules.pattern(EXECUTE_REGION)
def inline_one_block(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """execute_region {a} -> a, unless it is marked no_inline"""
    if "no_inline" in op.attrs or len(op.regions[0].blocks) > 1 or not yields_of(op):
        return None
    return inlined(rewriter, op.body)


@rules.pattern(EXECUTE_REGION)
def inline_blocks(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """execute_region {^a ^b} -> br ^a, with a br for each yield, if what is around it may have many blocks"""
    block, parent = op.block, op.parent
    assert block and parent
    if "no_inline" in op.attrs or not (has_body(parent) or parent.definition.takes_blocks):
        return None
    others = [
        other
        for other in block
        if other.definition is EXECUTE_REGION
        and other.regions[0].blocks[1:]
        and "no_inline" not in other.attrs
    ]
    if len(others) >= MANY:  # From the last, so that no op moves to a new block twice.
        for other in takewhile(lambda other: other is not op, reversed(others)):
            rewriter.replace(other, _spliced(rewriter, other, keeps_entry=False))
    return _spliced(rewriter, op)


def _spliced(rewriter: Rewriter, op: Op, keeps_entry: bool = True) -> Sequence[Value]:
    """An entry block that is kept is merged later, which means a search of all the blocks."""
    block = op.block
    assert block and block.region
    branch, rest = find_definition("cf.br"), rewriter.split_block(op)
    if keeps_entry:
        with rewriter.at_end(block):
            rewriter.create(branch, (), (), successors=[op.body])
    for end in yields_of(op):
        with rewriter.before(end):
            rewriter.create(branch, end.operands, (), successors=[rest])
        rewriter.erase(end)
    if not keeps_entry:
        with rewriter.at_end(block):
            rewriter.inline_block(op.body)
    rewriter.move_blocks(op.regions[0].blocks[0 if keeps_entry else 1 :], block.region, block)
    return [rewriter.add_argument(rest, type) for type in op.result_types]
