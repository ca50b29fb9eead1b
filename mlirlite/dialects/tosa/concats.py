"""How TOSA's concats merge and vanish. Those of ONNX and the tensor dialect do likewise."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.ops import Op, Value
from ...ir.types import compatible_shapes
from ...loading import IMPORTING
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update

MAX_OPERANDS = 64
"""The longest tensor list of TOSA's 8K level. Without a limit, a chain could double at each step."""


def merge_nested(outer: Op, can_merge: Callable[[Op, Op], bool]) -> Update | None:
    """Puts the inputs of each inner concat in its place, if `can_merge(outer, inner)` and there is room."""
    room = MAX_OPERANDS - len(outer.operands)
    if room < 0:
        return None
    inputs: list[Value] = []
    for operand in outer.operands:
        inner = operand.defined_by(outer.name)
        if inner and len(inner.operands) - 1 <= room and can_merge(outer, inner):
            inputs += inner.operands
            room -= len(inner.operands) - 1
        else:
            inputs.append(operand)
    return None if tuple(inputs) == outer.operands else Update([inputs])


def forward_only_input(concat: Op, rewriter: Rewriter) -> Value | Op | None:
    """The input of a concat that has just one, cast to the result's type if that differs."""
    if len(concat.operands) != 1:
        return None
    only, result = concat.operands[0], concat.result
    if only.type is result.type:
        return only
    if only.element is not result.element or not compatible_shapes(only.shaped.shape, result.shaped.shape):
        return None
    with IMPORTING:
        from ..tensor.ops.basic import CAST

    return rewriter.create(CAST, [only], result.type)
