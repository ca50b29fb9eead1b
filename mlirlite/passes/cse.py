"""Common subexpression elimination: a pure op gives way to an equal one that dominates it.

A load gives way to an equal one in its block, if nothing between them may write.
"""

from __future__ import annotations

from ..ir.dominance import blocks_in_scope
from ..ir.locations import NOWHERE
from ..ir.ops import Block, Op, Value
from ..rewrite.constants import is_closed, stays_apart
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..syntax.unregistered.definitions import is_declared

Known = dict[tuple[object, ...], Op]
"""The ops in scope by what they compute, oldest first."""


@define_pass("cse", title="CSE")
def cse(root: Op, rewriter: Rewriter, *, exact: bool = False) -> None:
    """Merge the ops that compute the same."""
    redundant: list[Op] = []
    _simplify_regions(root, {}, redundant, rewriter)
    for op in redundant:  # Only now, so that the ops which these kept alive stay, as in mlir-opt.
        rewriter.discard(op)


def _simplify_regions(op: Op, known: Known, redundant: list[Op], rewriter: Rewriter) -> None:
    for region in op.regions:
        for block in blocks_in_scope(region, known):
            _simplify_block(block, known, redundant, rewriter)


def _simplify_block(block: Block, known: Known, redundant: list[Op], rewriter: Rewriter) -> None:
    loads: Known = {}
    for op in block:
        if loads and op.may_write:
            loads = {}
        table = loads if op.definition.only_reads else known
        if op.regions:
            _simplify_regions(op, {} if is_closed(op, rewriter) else known, redundant, rewriter)
        if op.is_dead:
            redundant.append(op)
        elif _can_merge(op) and (first := table.setdefault(_fingerprint(op, {}), op)) is not op:
            if stays_apart(op, rewriter):
                continue
            for old, new in zip(op.results, first.results):
                rewriter.replace_uses(old, new)
            if first.location is NOWHERE:
                first.location, first.offset, first.span = op.location, op.offset, op.span
            redundant.append(op)


def _can_merge(op: Op) -> bool:
    if op.definition.only_reads:
        return not op.regions
    if op.definition.terminator or not _is_known(op) or not op.is_pure:
        return False
    return not op.regions or all(
        _is_known(inner) and all(len(r.blocks) <= 1 for r in inner.regions) for inner in op.walk()
    )


def _is_known(op: Op) -> bool:
    return bool(op.definition.dialect) or is_declared(op.definition)


def _fingerprint(op: Op, local: dict[Value, int]) -> tuple[object, ...]:
    """Equal for ops that compute the same. `local` numbers the values defined inside the outermost op."""
    operands = [local.get(value, value) for value in op.operands]
    if op.definition.commutative:
        operands.sort(key=hash)
    parts: list[object] = [op.definition, op.attrs, *operands]
    if op.definition.is_opaque:  # Its text has its types, which its results know only by their uses.
        parts += [*op.opaque.pieces, len(op.results)]
    else:
        parts += [*op.result_types, op.opaque]
    for block in (block for region in op.regions for block in region.blocks):
        parts.append(tuple(argument.type for argument in block.arguments))
        for argument in block.arguments:
            local[argument] = len(local)
        for inner in block:
            parts.append(_fingerprint(inner, local))
            for result in inner.results:
                local[result] = len(local)
    return tuple(parts)
