"""What convolutions and pools share. Their images have the batch first and the channels last."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....ir.attributes import DictAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Value
from ....ir.types import I64, FloatType, IntegerType, ShapedType
from ..constraints import storage_of
from .building import Builder


def require_signed(b: Builder, *operands: Value) -> None:
    """The named ops extend integers by their sign."""
    for type in (storage_of(operand.element) for operand in operands):
        is_signed = isinstance(type, FloatType) or (isinstance(type, IntegerType) and type.is_signed)
        b.require(is_signed, f"it takes floats and signed integers, and not {type}")


def window_count(b: Builder, size: Value, taps: Value, axis: int) -> Value:
    """(size + padding - (dilation * (taps - 1) + 1)) / stride + 1, along an axis of the image"""
    one, at = b.index(1), axis - 1
    for amount in b.attrs.integers("pad")[2 * at : 2 * at + 2]:
        size = b.addi(size, amount)
    reach = b.addi(b.muli(_dilations(b.attrs)[at], b.subi(taps, one)), one)
    return b.addi(b.divui(b.subi(size, reach), b.attrs.integers("stride")[at]), one)


def padded_image(b: Builder, image: Value, filler: Callable[[], Value]) -> Value:
    amounts = b.attrs.integers("pad")
    return b.pad(image, [0, *amounts[::2], 0], [0, *amounts[1::2], 0], filler()) if any(amounts) else image


def steps(b: Builder, container: Callable[..., ShapedType]) -> dict[str, Attribute]:
    """The attributes of a named op. mlir-opt writes them as tensors for some, and as vectors for others."""
    lists = {"strides": b.attrs.integers("stride"), "dilations": _dilations(b.attrs)}
    return {name: DenseAttr(container([len(numbers)], I64), numbers) for name, numbers in lists.items()}


def _dilations(attrs: DictAttr) -> Sequence[int]:
    return attrs.integers("dilation") if "dilation" in attrs else (1, 1)
