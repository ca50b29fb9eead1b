"""Control flow whose regions use values from outside, which the specification forbids."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..ops.control import COND_IF, WHILE_LOOP
from . import LEGALIZE


@LEGALIZE.pattern(COND_IF, WHILE_LOOP)
def close_regions(op: Op, rewriter: Rewriter) -> bool:
    """a constant from outside -> a copy in the region; in a cond_if, any other value -> an input"""
    outer = dict.fromkeys(value for region in op.regions for value in region.captured_values())
    captured = [x for x in outer if x.constant is not None or op.definition is COND_IF]
    inputs = [x for x in captured if x.constant is None]
    for region in op.regions if captured else ():
        block = region.blocks[0]
        users = [inner for child in block for inner in child.walk()]
        for value in captured:
            if value in inputs:
                rewriter.replace_uses_in(users, value, rewriter.add_argument(block, value.type))
            elif value.op and any(value in user.operands for user in users):
                with rewriter.at_start(block):
                    rewriter.replace_uses_in(users, value, rewriter.clone(value.op).result)
    if inputs:
        rewriter.update(op, Update([*op.operands, *inputs]))
    return bool(captured)
