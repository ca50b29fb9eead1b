"""Rewrites of the values that pass into, around and out of an op's regions, whichever op that is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ....ir.definitions import Link
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from .. import DIALECT
from ..ops.choices import EXECUTE_REGION, IF, INDEX_SWITCH
from ..ops.loops import FOR, WHILE
from .common import is_local, rebuilt

rules = CANONICALIZE.of(DIALECT, "links")

_LINKED = (EXECUTE_REGION, FOR, IF, INDEX_SWITCH, WHILE)


@rules.pattern(*_LINKED)
def forward_invariant_values(op: Op, rewriter: Rewriter) -> bool:
    """a result or a region's argument -> x, if nothing but x, from outside the op, can ever reach it"""
    links, changed = _links(op), False
    link_of = {value: link for link in links for value in link.values}
    for value, link in link_of.items():
        if value.users and (origin := _only_origin(link, link_of)) and not is_local(origin, op):
            rewriter.replace_uses(value, origin)
            changed = True
    return changed


def _only_origin(link: Link, link_of: dict[Value, Link]) -> Value | None:
    origin, pending, seen = None, [link], set(link.values)
    while pending:
        for source in _passed(pending.pop()):
            if source not in link_of:
                if origin not in (None, source):
                    return None
                origin = source
            elif source not in seen:
                seen.add(source)
                pending.append(link_of[source])
    return origin


@rules.pattern(*_LINKED)
def merge_duplicate_values(op: Op, rewriter: Rewriter) -> bool:
    """a result or a region's argument -> an earlier one, if both are always given the same values"""
    first: dict[tuple[object, ...], Value] = {}
    changed = False
    for link in _links(op):
        passed = _passed(link)
        for value in link.values:
            if (earlier := first.setdefault((value.block, *passed), value)) is not value and value.users:
                rewriter.replace_uses(value, earlier)
                changed = True
    return changed


@rules.pattern(*_LINKED)
def drop_unused_values(op: Op, rewriter: Rewriter) -> bool:
    """for(x, y) -> for(x), if neither y's argument nor its result is used; likewise the other ops"""
    unused = [link for link in _links(op) if not any(value.users for value in link.values)]
    places: dict[Op, set[int]] = defaultdict(set)
    for sender, at in (source for link in unused for source in link.sources):
        places[sender].add(at)
    for sender, dropped in places.items():
        rewriter.update(sender, Update([x for at, x in enumerate(sender.operands) if at not in dropped]))
    values = {value for link in unused for value in link.values}
    for block in (region.blocks[0] for region in op.regions if region.blocks):
        rewriter.erase_arguments(block, values.intersection(block.arguments))
    kept = [result for result in op.results if result not in values]
    if len(kept) < len(op.results):
        new = rebuilt(rewriter, op, op.operands, [result.type for result in kept], op.attrs)
        for old, result in zip(kept, new.results):
            rewriter.replace_uses(old, result)
        rewriter.erase(op)
    return bool(unused)


def _links(op: Op) -> Sequence[Link]:
    """None are known if a block of an `scf.execute_region` may leave it through an unregistered op."""
    assert op.definition.links
    ends = (block.terminator for region in op.regions for block in region.blocks)
    return op.definition.links(op) if all(end.definition.dialect or end.successors for end in ends) else ()


def _passed(link: Link) -> list[Value]:
    return [sender.operands[at] for sender, at in link.sources]
