"""`tosa.clamp`. With the NaN mode IGNORE, it turns a NaN into its lower bound."""

from __future__ import annotations

from ....ir import float_math
from ....ir.attributes import FloatAttr
from ....ir.ops import Op
from ....ir.types import FloatType, IntegerType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Rewritten
from .. import DIALECT
from ..ops.elementwise import CLAMP
from ..types import IGNORE

rules = CANONICALIZE.of(DIALECT, "clamps")

_BOUNDS = "min_val", "max_val"


@rules.pattern(CLAMP)
def clamp_to_whole_range(op: Op, rewriter: Rewriter) -> Rewritten:
    """clamp(x, least of the type, greatest of the type) -> x, unless it replaces NaNs"""
    x = op.operands[0]
    match x.element:
        case FloatType(format=format) if format.has_infinity and op.attrs["nan_mode"] is not IGNORE:
            is_open_below = op.attrs.of("min_val", FloatAttr).bits == format.infinity(negative=True)
            is_whole = is_open_below and op.attrs.of("max_val", FloatAttr).bits == format.infinity()
        case IntegerType() as integer:
            is_whole = tuple(map(op.attrs.integer, _BOUNDS)) == integer.limits()
        case _:
            return None
    return x if is_whole and x.type is op.result.type else None


@rules.pattern(CLAMP, after=CLAMP)
def merge_clamps(op: Op, rewriter: Rewriter) -> Rewritten:
    """clamp(clamp(x, a, b), c, d) -> clamp(x, max(a, c), min(b, d)), if the ranges overlap"""
    inner = op.operands[0].defined_by(CLAMP)
    # A NaN that only the outer clamp replaces becomes its bound, which the merged clamp may not have.
    if not inner or (op.attrs["nan_mode"] is IGNORE and inner.attrs["nan_mode"] is not IGNORE):
        return None
    a, b, c, d = (clamp.attrs.number(name) for clamp in (inner, op) for name in _BOUNDS)
    if not (a < d and c < b):
        return None
    low, high = (inner if a > c else op).attrs["min_val"], (inner if b < d else op).attrs["max_val"]
    if isinstance(low, FloatAttr):  # Equal floats may still differ, in the sign of a zero.
        type = low.type
        lows, highs = ([clamp.attrs.of(name, FloatAttr).bits for clamp in (inner, op)] for name in _BOUNDS)
        low = FloatAttr(float_math.maximum(type.format, *lows), type)
        high = FloatAttr(float_math.minimum(type.format, *highs), type)
    attrs = {"min_val": low, "max_val": high, "nan_mode": inner.attrs["nan_mode"]}
    return rewriter.create(CLAMP, inner.operands, op.result.type, attrs)
