"""Which blocks of a region can run, and which always run before which."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from .ops import Block, Region

Key = TypeVar("Key")
Item = TypeVar("Item")


def reachable_blocks(region: Region) -> list[Block]:
    """The blocks that the entry leads to, in reverse post-order."""
    if len(region.blocks) <= 1:
        return region.blocks
    entry = region.blocks[0]
    seen, finished = {entry}, []
    path = [(entry, iter(entry.successors))]
    while path:
        block, successors = path[-1]
        if fresh := next((successor for successor in successors if successor not in seen), None):
            seen.add(fresh)
            path.append((fresh, iter(fresh.successors)))
        else:
            finished.append(block)
            path.pop()
    return finished[::-1]


def predecessors(region: Region) -> dict[Block, list[Block]]:
    """For each block, the blocks that branch to it: once per branch, in the region's order."""
    found: dict[Block, list[Block]] = {block: [] for block in region.blocks}
    for block in region.blocks:
        for successor in block.successors:
            found[successor].append(block)
    return found


def blocks_in_scope(region: Region, scope: dict[Key, Item]) -> Iterator[Block]:
    """Yields the reachable blocks. What is added to `scope` in one stays only for those that it dominates."""
    sizes = [len(scope)]
    for block, depth in _dominator_tree(region):
        del sizes[depth + 1 :]
        _truncate(scope, sizes[depth])
        yield block
        sizes.append(len(scope))
    _truncate(scope, sizes[0])


def _truncate(scope: dict[Key, Item], size: int) -> None:
    if not size:
        scope.clear()
    for _ in range(len(scope) - size):
        scope.popitem()


def _dominator_tree(region: Region) -> list[tuple[Block, int]]:
    """The reachable blocks in pre-order, each with its depth."""
    if len(region.blocks) == 1:
        return [(region.blocks[0], 0)]
    order = reachable_blocks(region)
    children: dict[Block, list[Block]] = {block: [] for block in order}
    for block, parent in _immediate_dominators(region, order).items():
        if block is not parent:
            children[parent].append(block)
    walk, pending = [], [(entry, 0) for entry in order[:1]]
    while pending:
        block, depth = pending.pop()
        walk.append((block, depth))
        pending += [(child, depth + 1) for child in reversed(children[block])]
    return walk


def _immediate_dominators(region: Region, order: list[Block]) -> dict[Block, Block]:
    """Cooper, Harvey and Kennedy's iteration. The entry is its own dominator."""
    rank = {block: position for position, block in enumerate(order)}
    parents = {entry: entry for entry in order[:1]}
    sources = predecessors(region)
    changed = True
    while changed:
        changed = False
        for block in order[1:]:
            common, *others = (source for source in sources[block] if source in parents)
            below: set[Block] = set()  # Known to lie under `common`, so that no path is climbed twice.
            for other in others:
                while other is not common and other not in below:
                    if rank[other] < rank[common]:
                        below.add(common)
                        common = parents[common]
                    else:
                        below.add(other)
                        other = parents[other]
            changed |= parents.get(block) is not common
            parents[block] = common
    return parents
