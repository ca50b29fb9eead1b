"""How values pass through the regions of control flow."""

from __future__ import annotations

from ....ir.definitions import Link
from ....ir.ops import Op


def cond_if(op: Op) -> list[Link]:
    then, otherwise = (region.blocks[0] for region in op.regions)
    arguments = zip(then.arguments, otherwise.arguments)
    return [Link(pair, [(op, at)]) for at, pair in enumerate(arguments, 1)] + [
        Link([result], [(then.terminator, at), (otherwise.terminator, at)])
        for at, result in enumerate(op.results)
    ]


def while_loop(op: Op) -> list[Link]:
    test, body = (region.blocks[0] for region in op.regions)
    carried = zip(op.results, test.arguments, body.arguments)
    return [Link(values, [(op, at), (body.terminator, at)]) for at, values in enumerate(carried)]
