"""How much constants weigh, so that no rewrite makes a model heavier."""

from __future__ import annotations

from ..ir.attributes import NO_ATTRS
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Value
from ..ir.packing import byte_size, is_number
from ..ir.types import ShapedType, element_of
from .rewriter import Rewriter

SMALL = 16 * 1024
"""The bytes of a constant of which a model may hold a second copy, such as one for each channel."""


def bytes_of(type: Type) -> int:
    """Of a value of a static type."""
    held = type.held_as
    element = element_of(held).held_as
    return (held.size if isinstance(held, ShapedType) else 1) * (
        byte_size(element) if is_number(element) else 0
    )


def weight(constant: Attribute | None) -> int:
    """The bytes that it takes in a file. A splat takes those of one element."""
    match constant:
        case DenseAttr(is_splat=True):
            return bytes_of(constant.type.element)
        case DenseAttr() | ResourceAttr() if constant.type.is_static:
            return bytes_of(constant.type)
        case SparseAttr():
            return weight(constant.indices) + weight(constant.values)
    return 0


def can_be_remade(constant: Value) -> bool:
    """Whether one user may get a changed copy of a constant: the old one then goes, or is small."""
    return len(constant.users) == 1 or weight(constant.constant) <= SMALL


def release(value: Value, rewriter: Rewriter) -> None:
    """Erases an op that nothing uses, and frees its weights now: the garbage collector may be off."""
    if (op := value.op) and op.block and op.is_dead:
        rewriter.erase(op)
        op.attrs = NO_ATTRS
