"""How much constants weigh, so that no rewrite makes a model heavier."""

from __future__ import annotations

from collections import defaultdict

from ..ir.attributes import NO_ATTRS
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.packing import byte_size, is_number
from ..ir.types import ShapedType, element_of
from .listener import Listener
from .rewriter import Rewriter

TINY = 1024
"""The bytes of a constant that may always be made."""
SMALL = 16 * 1024
"""The bytes of a constant of which a model may hold a second copy, such as one for each channel."""
_MOST_COPIED = 4 * SMALL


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


def is_cheap_to_copy(constant: Value) -> bool:
    """Whether each of its users may get a changed copy."""
    return are_cheap(weight(constant.constant), len(constant.users))


def are_cheap(size: int, count: int) -> bool:
    """Whether so many new constants, of so many bytes each, may be made."""
    return size <= TINY or (size <= SMALL and size * count <= _MOST_COPIED)


def can_be_remade(constant: Value, rewriter: Rewriter) -> bool:
    """Whether one user may get a changed copy of a constant: the old one then goes, or is small."""
    return is_cheap_to_copy(constant) or (len(constant.users) == 1 and goes_with_its_op(constant, rewriter))


def goes_with_its_op(constant: Value, rewriter: Rewriter) -> bool:
    """A blob stays in the file for as long as any op names it, in any function."""
    if not isinstance(constant.constant, ResourceAttr) or rewriter.program.is_absent(constant.constant):
        return True
    holders = next((known for known in rewriter.listeners if isinstance(known, _Holders)), None)
    if not holders:
        rewriter.listeners.insert(0, holders := _Holders())
        holders.inserted(rewriter.program.root)
    return len(holders.by_name[constant.constant.name]) <= 1


class _Holders(Listener):
    """Knows the ops that name each resource."""

    def __init__(self) -> None:
        self.by_name: defaultdict[str, set[Op]] = defaultdict(set)

    def _sets_for(self, op: Op) -> list[set[Op]]:
        attrs = op.attrs.entries.values()
        return [self.by_name[attr.name] for attr in attrs if isinstance(attr, ResourceAttr)]

    def inserted(self, op: Op) -> None:
        for inner in op.walk():
            self.changed(inner)

    def changed(self, op: Op) -> None:
        for holders in self._sets_for(op):
            holders.add(op)

    def erasing(self, op: Op) -> None:
        for holders in self._sets_for(op):
            holders.discard(op)

    changing = erasing


def release(value: Value, rewriter: Rewriter) -> None:
    """Erases an op that nothing uses, and frees its weights now: the garbage collector may be off."""
    if (op := value.op) and op.block and op.is_dead:
        rewriter.erase(op)
        op.attrs = NO_ATTRS
