"""How values pass into, around and out of the regions of the scf ops."""

from __future__ import annotations

from ...ir.definitions import Link
from ...ir.ops import Op


def yields_of(op: Op) -> list[Op]:
    ends = (block.last for region in op.regions for block in region.blocks)
    return [end for end in ends if end and end.name == "scf.yield"]


def of_choice(op: Op) -> list[Link]:
    yields = yields_of(op)
    return [Link([result], [(end, at) for end in yields]) for at, result in enumerate(op.results)]


def of_for(op: Op) -> list[Link]:
    carried = enumerate(zip(op.body.arguments[1:], op.results))
    return [Link(values, [(op, 3 + at), (op.body.terminator, at)]) for at, values in carried]


def of_while(op: Op) -> list[Link]:
    before, after = (region.blocks[0] for region in op.regions)
    back = [Link([value], [(op, at), (after.terminator, at)]) for at, value in enumerate(before.arguments)]
    passed = enumerate(zip(after.arguments, op.results))
    return back + [Link(values, [(before.terminator, 1 + at)]) for at, values in passed]
