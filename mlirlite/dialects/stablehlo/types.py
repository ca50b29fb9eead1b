"""StableHLO's own types, the bounds of dynamic sizes, and when two types may stand for each other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Self

from ...errors import clipped
from ...ir.dialect import UnknownForm
from ...ir.interned import Attribute, Texts, Type
from ...ir.types import DYNAMIC, Shape, TensorType, TupleType, compatible_shapes
from ...syntax.formats import Cursor
from ...verify.constraints import RANKED_TENSOR
from ..quant.types import QuantizedType
from .structs import READERS, Field, Struct


class TokenType(Type):
    __slots__ = ()

    @property
    def held_as(self) -> Type:
        return TupleType(())

    def print(self, texts: Texts) -> str:
        return "!stablehlo.token"


TOKEN = TokenType()


class FutureType(Type):
    """Tensors that an op started by `async_start` is still computing."""

    __slots__ = ("members",)

    def __init__(self, members: Iterable[Type]) -> None:
        self.members = tuple(members)

    @property
    def held_as(self) -> Type:
        return TupleType(self.members)

    def print(self, texts: Texts) -> str:
        return f"!stablehlo.future<{texts.joined(self.members)}>"


def read_type(cursor: Cursor) -> Type:
    """What follows `!stablehlo.`."""
    if cursor.accept("token"):
        return TOKEN
    if not cursor.accept("future"):
        raise UnknownForm
    cursor.expect("<")
    start, members = cursor.offset, cursor.separated(cursor.type)
    cursor.expect(">")
    for member in members:
        if not RANKED_TENSOR.test(member):
            raise cursor.error(f"a future holds ranked tensors, not {clipped(member)}", start)
    return FutureType(members)


def _read_sizes(cursor: Cursor, opener: str = "[", closer: str = "]") -> Shape:
    return tuple(
        cursor.delimited(opener, lambda: DYNAMIC if cursor.accept("?") else cursor.integer(), closer)
    )


def _print_sizes(sizes: Shape, texts: Texts) -> str:
    return ", ".join("?" if size == DYNAMIC else str(size) for size in sizes)


class Bounds(Struct):
    """A tensor's encoding: the most that each dynamic size can be, or `DYNAMIC` where that is not known."""

    NAME = "stablehlo.type_extensions"
    bounds = Field(_read_sizes, _print_sizes)

    def print(self, texts: Texts) -> str:
        return f"#stablehlo.bounds<{_print_sizes(self.bounds, texts)}>"

    def as_encoding_of(self, shape: Sequence[int] | None) -> Self | None:
        if shape is None or len(shape) != len(self.bounds):
            return None
        kept = tuple([bound if size == DYNAMIC else DYNAMIC for size, bound in zip(shape, self.bounds)])
        return self if kept == self.bounds else None if set(kept) == {DYNAMIC} else type(self)(kept)


def _read_bounds(cursor: Cursor) -> Attribute:
    return Bounds(_read_sizes(cursor, "<", ">"))


READERS["stablehlo.bounds"] = _read_bounds


def largest_shape(type: Type) -> Shape:
    """A ranked tensor's shape, with its bounds in place of the dynamic sizes that have one."""
    assert isinstance(type, TensorType)
    if not isinstance(type.encoding, Bounds):
        return type.dims
    return tuple([bound if size == DYNAMIC else size for size, bound in zip(type.dims, type.encoding.bounds)])


def may_have_shape(type: TensorType, shape: Shape | None) -> bool:
    if not compatible_shapes(type.shape, shape):
        return False
    bounds = type.encoding.bounds if isinstance(type.encoding, Bounds) else ()
    return all(bound == DYNAMIC or size <= bound for size, bound in zip(shape or (), bounds))


def compatible_elements(a: Type, b: Type) -> bool:
    """Quantized types may differ in their scales and zero points: they have one baseline type."""
    return a is b or (isinstance(a, QuantizedType) and isinstance(b, QuantizedType) and _base(a) == _base(b))


def _base(type: QuantizedType) -> tuple[object, ...]:
    return type.storage, type.signed, type.bounds, type.expressed, type.axis is None


def compatible(a: Type, b: Type) -> bool:
    """Whether one value can have both types, if each leaves some sizes open."""
    if a is b:
        return True
    if isinstance(a, TensorType) and isinstance(b, TensorType):
        have_one_shape = may_have_shape(a, b.shape) and may_have_shape(b, a.shape)
        return have_one_shape and compatible_elements(a.element, b.element)
    return isinstance(a, TupleType) and isinstance(b, TupleType) and all_compatible(a.members, b.members)


def all_compatible(a: Sequence[Type], b: Sequence[Type]) -> bool:
    return len(a) == len(b) and all(map(compatible, a, b))
