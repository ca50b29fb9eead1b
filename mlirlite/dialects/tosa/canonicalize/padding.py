"""`tosa.pad`, and the convolutions and pools that can do its work themselves."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import FALSE, DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.types import FloatType, IntegerType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Folded, Rewritten
from .. import DIALECT
from ..constraints import storage_of
from ..ops.layout import PAD
from ..ops.windows import CONV2D, DEPTHWISE_CONV2D, MAX_POOL2D
from ..types import IGNORE
from .constants import is_all, is_zero, sizes_of, splat_of

rules = CANONICALIZE.of(DIALECT, "padding")

_MAX_PADDING = 8192
"""The most that TOSA's 8K level lets a convolution or pool pad."""


@rules.fold(PAD)
def pad_by_nothing(op: Op) -> Folded:
    """pad(x, [0, 0, ...]) -> x"""
    return op.operands[0] if is_all(op.operands[1], 0) else None


def _joint_padding(op: Op, pad: Op) -> list[int] | None:
    """The op's own padding of each side, plus that of a pad which leaves the batch and channels alone."""
    amounts, sides = sizes_of(pad.operands[1]), op.attrs.integers("pad")
    if amounts is None or len(amounts) != len(sides) + 4 or any(amounts[:2]) or any(amounts[-2:]):
        return None
    if min(amounts) < 0:  # -1 is an amount not yet known.
        return None
    joint = [own + more for own, more in zip(sides, amounts[2:-2])]
    return joint if max(joint) <= _MAX_PADDING else None


def _absorb(op: Op, pad: Op, padding: Sequence[int], rewriter: Rewriter) -> Op:
    """A copy of `op` that reads the pad's input."""
    attrs = {name: op.attrs.get(name) for name in op.definition.attributes}
    attrs["pad"] = DenseArrayAttr(padding)
    if "local_bound" in attrs:
        attrs["local_bound"] = op.attrs.get("local_bound", FALSE)  # mlir-opt prints the default.
    return rewriter.create(op.definition, [pad.operands[0], *op.operands[1:]], op.result.type, attrs)


def _is_zero_point(filler: Value, zero_point: Value) -> bool:
    stored = storage_of(filler.element)
    if not isinstance(stored, IntegerType):
        return is_zero(filler)
    point = splat_of(zero_point)  # It may be signless where the filler is unsigned.
    return point is not None and splat_of(filler) == stored.wrap(point)


@rules.pattern(CONV2D, DEPTHWISE_CONV2D, after=PAD)
def pad_into_conv(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv(pad(x, p, zero point), q) -> conv(x, p + q), where p and q are paddings"""
    pad = op.operands[0].defined_by(PAD)
    if not pad or not _is_zero_point(pad.operands[2], op.operand("input_zp")):
        return None
    padding = _joint_padding(op, pad)
    return None if padding is None else _absorb(op, pad, padding, rewriter)


@rules.pattern(MAX_POOL2D)
def max_pool_one_pixel(op: Op, rewriter: Rewriter) -> Rewritten:
    """max_pool2d(x) -> x, if the input and the result are 1 by 1"""
    x = op.operands[0]
    return x if x.type is op.result.type and x.shaped.is_static and x.shape[1:3] == (1, 1) else None


def _pad_into_pool(pool: Op, least: int, rewriter: Rewriter) -> Op | None:
    pad = pool.operands[0].defined_by(PAD)
    if not pad or splat_of(pad.operands[2]) != least or not (padding := _joint_padding(pool, pad)):
        return None
    height, width = pool.attrs.integers("kernel")
    if max(padding[:2]) >= height or max(padding[2:]) >= width:  # No window may lie wholly in the padding.
        return None
    return _absorb(pool, pad, padding, rewriter)


@rules.pattern(MAX_POOL2D, after=PAD)
def pad_into_integer_max_pool(op: Op, rewriter: Rewriter) -> Rewritten:
    """max_pool2d(pad(x, p, least integer), q) -> max_pool2d(x, p + q)"""
    stored = storage_of(op.operands[0].element)
    return _pad_into_pool(op, stored.limits()[0], rewriter) if isinstance(stored, IntegerType) else None


@rules.pattern(MAX_POOL2D, as_mlir_opt=True, after=PAD)
def pad_into_float_max_pool(op: Op, rewriter: Rewriter) -> Rewritten:
    """max_pool2d(pad(x, p, least finite float), q) -> max_pool2d(x, p + q), though -inf is less"""
    element = op.operands[0].element
    if not isinstance(element, FloatType) or op.attrs["nan_mode"] is IGNORE:
        return None  # The filler wins over NaNs that are ignored.
    return _pad_into_pool(op, element.format.largest(negative=True), rewriter)
