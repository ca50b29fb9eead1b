"""Readies 64-bit elements for narrowing, which takes the values that a program computes to fit in 32."""

from __future__ import annotations

from math import inf

from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op
from ....ir.program import Program
from ....ir.types import F32, F64, I32, I64
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..ops.common import numbers_in
from ..ops.elementwise import (
    ARITHMETIC_RIGHT_SHIFT,
    CLAMP,
    CLZ,
    EQUAL,
    GREATER,
    GREATER_EQUAL,
    LOGICAL_LEFT_SHIFT,
    LOGICAL_RIGHT_SHIFT,
    MAXIMUM,
    MINIMUM,
    SELECT,
)
from ..ops.layout import PAD
from ..ops.shapes import CONST
from ..validation.target import DRAFT, as_options
from . import ADOPT, elements_of

_LARGEST = F32.format.to_float(F32.format.largest())
_TAKE_BOUNDS = (EQUAL, GREATER, GREATER_EQUAL, MAXIMUM, MINIMUM, PAD, SELECT)
"""To these, a huge constant stands for "beyond all others", and still does when it saturates."""


@ADOPT.pattern(CONST, CLAMP, inexact=True)
def keep_finite(op: Op, rewriter: Rewriter) -> Update | None:
    """an f64 constant or bound that is beyond f32 -> the largest f32, so that it stays finite"""
    if op.result.element is not F64 or rewriter.program.is_absent(op.result.constant):
        return None
    changes: dict[str, Attribute] = {}
    for name in ["values"] if op.definition is CONST else ["min_val", "max_val"]:
        numbers = elements_of(op.attrs[name])
        if (beyond := (abs(numbers) > _LARGEST) & (abs(numbers) < inf)).any():
            numbers[beyond] = numbers[beyond].clip(-_LARGEST, _LARGEST)
            near = DenseAttr.from_numpy(numbers)
            changes[name] = near.reshaped(op.result.shaped) if op.definition is CONST else near.splat_attr
    return Update(attrs=changes) if changes else None


def require_i32_will_do(root: Op, program: Program) -> None:
    """Refuses what is seen to compute other values in i32."""
    for op in root.walk():
        if _needs_all_bits(op) and op.result.element is I64:
            problem = "works on all the bits of an i64"
        elif op.definition is CONST and op.result.element is I64 and (huge := _huge_number(op, program)):
            problem = f"holds {huge}, which does not fit in i32"
        else:
            continue
        raise program.error(op, f"{problem}; add {as_options([DRAFT, 'int64'])} to --tosa-attach-target")


def _needs_all_bits(op: Op) -> bool:
    if op.definition in (ARITHMETIC_RIGHT_SHIFT, LOGICAL_LEFT_SHIFT):
        return max(numbers_in(op.operands[1]) or [I32.width]) >= I32.width
    return op.definition in (CLZ, LOGICAL_RIGHT_SHIFT)


def _huge_number(constant: Op, program: Program) -> int | None:
    values = constant.attrs["values"]
    if program.is_absent(values) or all(user.definition in _TAKE_BOUNDS for user in constant.result.users):
        return None
    numbers, (lowest, highest) = elements_of(values), I32.limits()
    return next(map(int, numbers[(numbers < lowest) | (numbers > highest)]), None)
