"""Loop-invariant code motion: what every iteration computes alike is computed once, before the loop.

An op that can fail stays, unless it would have run anyway: a loop may be what keeps it from running.
"""

from __future__ import annotations

from ..ir.definitions import Speculation
from ..ir.ops import Op, Region, Value
from ..ir.types import IntegralType, TensorType
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter


@define_pass("loop-invariant-code-motion", title="LoopInvariantCodeMotion")
def loop_invariant_code_motion(root: Op, rewriter: Rewriter) -> None:
    """Hoist out of each loop the ops that do not depend on it."""
    for loop in reversed(root.walk()[1:]):  # Inner loops first.
        is_closed = loop.definition.self_contained and not rewriter.choice.as_mlir_opt
        if loop.definition.loop and not (is_closed or loop.definition.isolated):
            for region in loop.regions:
                _hoist(region, loop, rewriter)


def _hoist(region: Region, loop: Op, rewriter: Rewriter) -> None:
    assert loop.definition.loop
    is_reached = region is loop.regions[0] and loop.definition.loop(loop)
    for op in (op for block in region.blocks for op in block):
        if op.next and _is_invariant(op, region) and op.is_pure:
            risks = set(map(_speculation, op.walk()))
            if "never" not in risks and ("unsafe" not in risks or is_reached or rewriter.choice.as_mlir_opt):
                with rewriter.before(loop):
                    rewriter.move(op)
        is_reached = is_reached and not op.may_write  # An assertion, say, guards what follows it.


def _is_invariant(op: Op, region: Region) -> bool:
    used = (operand for inner in op.walk() for operand in inner.operands)
    return not any(value.block and value.block.region is region for value in used)


def _speculation(op: Op) -> Speculation:
    if op.definition.speculation:
        return op.definition.speculation(op)
    if not op.definition.dialect:
        return "unsafe"
    if not op.definition.pure:
        return "never"
    # Where a tensor meets another operand, sizes must agree and positions be in bounds.
    tensors = [value.shaped for value in (*op.operands, *op.results) if isinstance(value.type, TensorType)]
    if not tensors or len(op.operands) < 2:
        return "safe"
    has_positions = not op.definition.elementwise and any(map(_is_unknown_integer, op.operands))
    return "unsafe" if has_positions or not all(tensor.is_static for tensor in tensors) else "safe"


def _is_unknown_integer(value: Value) -> bool:
    return isinstance(value.element, IntegralType) and value.constant is None
