"""The edges between blocks, and the values that pass along them."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from .ops import Block, Op, Value


class Edge(NamedTuple):
    block: Block
    values: tuple[Value, ...]
    """For the block's arguments."""


def edges_of(branch: Op) -> list[Edge]:
    """For an op with the trait `branching`."""
    assert branch.definition.branching
    counts = branch.definition.branching.counts(branch)
    passed = iter(branch.operands[len(branch.operands) - sum(counts) :])
    return [Edge(block, tuple(islice(passed, count))) for block, count in zip(branch.successors, counts)]


def steering(branch: Op) -> Sequence[Value]:
    """The operands that a terminator uses itself, such as a condition, rather than passes on."""
    branching = branch.definition.branching
    return branch.operands[: len(branch.operands) - (sum(branching.counts(branch)) if branching else 0)]


def only_entrance(block: Block) -> tuple[Op, int] | None:
    """The branch to a block and the number of that successor, if there is no other way in."""
    if len(block.branches) != 1:
        return None
    (branch,) = block.branches
    return (branch, branch.successors.index(block)) if branch.successors.count(block) == 1 else None


def has_plain_entrances(block: Block) -> bool:
    """Whether it is known what each branch passes to the block, so that its arguments can change."""
    return all(branch.definition.branching for branch in block.branches)
