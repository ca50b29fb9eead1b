"""The builtin types."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from operator import index
from typing import Any, Self

from .floats import FORMATS
from .interned import Attribute, Texts, Type

DYNAMIC = -(2**63)
"""A size written `?`. MLIR uses the same number in the static halves of offsets, sizes and strides."""
_DYNAMIC_TEXT = str(DYNAMIC)

Shape = tuple[int, ...]


class IntegralType(Type):
    """An integer type or `index`."""

    __slots__ = ()
    width: int
    signedness: str

    def unsigned(self, value: int) -> int:
        """The low `width` bits of `value`, read as unsigned."""
        return value & ((1 << self.width) - 1)

    def signed(self, value: int) -> int:
        """The low `width` bits of `value`, read as two's complement."""
        half = (1 << self.width) >> 1
        return self.unsigned(value + half) - half

    @property
    def is_signed(self) -> bool:
        """How this type holds and prints its values: unsigned for `ui` types and `i1`, else signed."""
        return self.signedness != "u" and self is not I1

    def wrap(self, value: int) -> int:
        """`value` as this type holds it."""
        return self.signed(value) if self.is_signed else self.unsigned(value)

    def limits(self, signed: bool | None = None) -> tuple[int, int]:
        """The lowest and the highest value: as this type holds them, unless `signed` says how to read it."""
        count = 1 << self.width
        lowest = -(count // 2) if (self.is_signed if signed is None else signed) else 0
        return lowest, lowest + count - 1


class IntegerType(IntegralType):
    """`signedness` is "" for signless, "s" or "u"."""

    __slots__ = ("signedness", "width")

    def __init__(self, width: int, signedness: str = "") -> None:
        if not hasattr(width, "__index__") or width < 0 or signedness not in ("", "s", "u"):
            raise ValueError(f"expected a width and '', 's' or 'u', found {width!r} and {signedness!r}")
        self.width = index(width)
        self.signedness = signedness

    def print(self, texts: Texts) -> str:
        return f"{self.signedness}i{self.width}"


class IndexType(IntegralType):
    __slots__ = ()
    width = 64
    signedness = ""

    def print(self, texts: Texts) -> str:
        return "index"


class FloatType(Type):
    __slots__ = ("format", "name", "width")

    def __init__(self, name: str) -> None:
        if name not in FORMATS:
            raise ValueError(f"expected one of {', '.join(FORMATS)}, found {name!r}")
        self.name = name
        self.format = FORMATS[name]
        self.width = self.format.width

    def __reduce__(self) -> tuple[Any, ...]:
        return FloatType, (self.name,)

    def print(self, texts: Texts) -> str:
        return self.name


class ComplexType(Type):
    __slots__ = ("part",)

    def __init__(self, part: IntegralType | FloatType) -> None:
        self.part = part

    @property
    def width(self) -> int:
        return 2 * self.part.width

    def print(self, texts: Texts) -> str:
        return f"complex<{texts[self.part]}>"


class TupleType(Type):
    __slots__ = ("members",)

    def __init__(self, members: Iterable[Type]) -> None:
        self.members = tuple(members)

    def alias(self) -> str | None:
        return "!tuple" if len(self.members) > 16 else None

    def print(self, texts: Texts) -> str:
        return f"tuple<{texts.joined(self.members)}>"


class FunctionType(Type):
    __slots__ = ("inputs", "results")

    def __init__(self, inputs: Iterable[Type], results: Iterable[Type]) -> None:
        self.inputs = tuple(inputs)
        self.results = tuple(results)

    def print(self, texts: Texts) -> str:
        return f"({texts.joined(self.inputs)}) -> {print_results(self.results, texts)}"


def print_results(results: Sequence[Type], texts: Texts) -> str:
    """What follows `->`: a lone result needs no brackets, unless it has an arrow of its own."""
    if len(results) == 1 and not isinstance(results[0], FunctionType):
        return texts[results[0]]
    return f"({texts.joined(results)})"


class OpaqueType(Type):
    """A type that is only its text: `none`, or another dialect's."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def print(self, texts: Texts) -> str:
        return self.text


class TokenType(Type):
    __slots__ = ()
    since = 23

    @property
    def held_as(self) -> Type:
        return TupleType(())

    def print(self, texts: Texts) -> str:
        return "token"


class MxInt8Type(IntegralType):
    """The fixed-point numbers of the microscaling formats. Constants and inputs give them as their bits."""

    __slots__ = ()
    width = 8
    signedness = ""
    since = 24

    def print(self, texts: Texts) -> str:
        return "mxi8"


class ShapedType(Type):
    """A tensor, vector or memref. `shape` is None when it is unranked."""

    __slots__ = ()
    shape: Shape | None
    element: Type

    @property
    def dims(self) -> Shape:
        """The shape of a type known to be ranked."""
        if self.shape is None:
            raise TypeError(f"{self} is unranked")
        return self.shape

    @property
    def rank(self) -> int:
        return len(self.dims)

    @property
    def is_static(self) -> bool:
        return self.shape is not None and DYNAMIC not in self.shape

    @property
    def size(self) -> int:
        """The number of elements of a static type."""
        return prod(self.dims)

    def with_shape(self, shape: Iterable[int] | None) -> Self:
        return self._with(shape=shape)

    def with_element(self, element: Type) -> Self:
        return self._with(element=element)

    def _with(self, **changes: object) -> Self:
        """Keeps every other field, such as a tensor's encoding."""
        return type(self)(**(dict(zip(self.__slots__, self.key())) | changes))

    def _print_elements(self, texts: Texts) -> str:
        sizes = "*x" if self.shape is None else "%dx" * len(self.shape) % self.shape
        return sizes.replace(_DYNAMIC_TEXT, "?") + texts[self.element]


class TensorType(ShapedType):
    __slots__ = ("element", "encoding", "shape")

    def __init__(self, shape: Iterable[int] | None, element: Type, encoding: Attribute | None = None) -> None:
        self.shape = None if shape is None else tuple(map(index, shape))
        self.element = element
        self.encoding = encoding

    def with_shape(self, shape: Iterable[int] | None) -> Self:
        sizes = None if shape is None else tuple(shape)
        encoding = None if self.encoding is None else self.encoding.as_encoding_of(sizes)
        return type(self)(sizes, self.element, encoding)

    def print(self, texts: Texts) -> str:
        encoding = "" if self.encoding is None else f", {texts[self.encoding]}"
        return f"tensor<{self._print_elements(texts)}{encoding}>"


class VectorType(ShapedType):
    """`scalable` holds the positions of the dimensions written `[4]`."""

    __slots__ = ("element", "scalable", "shape")

    def __init__(self, shape: Iterable[int], element: Type, scalable: Iterable[int] = ()) -> None:
        self.shape = tuple(map(index, shape))
        self.element = element
        self.scalable = tuple(scalable)

    def print(self, texts: Texts) -> str:
        sizes = [f"[{size}]" if at in self.scalable else str(size) for at, size in enumerate(self.dims)]
        return f"vector<{'x'.join([*sizes, texts[self.element]])}>"


class MemRefType(ShapedType):
    __slots__ = ("element", "layout", "shape", "space")

    def __init__(
        self,
        shape: Iterable[int] | None,
        element: Type,
        layout: Attribute | None = None,
        space: Attribute | None = None,
    ) -> None:
        self.shape = None if shape is None else tuple(map(index, shape))
        self.element = element
        self.layout = layout
        self.space = space

    def print(self, texts: Texts) -> str:
        extras = [extra.print_briefly(texts) for extra in (self.layout, self.space) if extra is not None]
        return f"memref<{', '.join([self._print_elements(texts), *extras])}>"


def element_of(type: Type) -> Type:
    """The element type of a shaped type; any other type is its own."""
    return type.element if isinstance(type, ShapedType) else type


def shape_of(type: Type) -> Shape | None:
    """The shape of a ranked type, else None."""
    return type.shape if isinstance(type, ShapedType) else None


def with_element(type: Type, element: Type) -> Type:
    """`element` in the container that `type` has, if it has one."""
    return type.with_element(element) if isinstance(type, ShapedType) else element


def compatible_shapes(a: Sequence[int] | None, b: Sequence[int] | None) -> bool:
    """Whether both can describe the same tensor at run time."""
    if a is None or b is None or a == b:
        return True
    return len(a) == len(b) and all(x == y or DYNAMIC in (x, y) for x, y in zip(a, b))


def flat_position(indices: Iterable[object], shape: Shape) -> int | None:
    """Where an element stands in row-major order; None unless its indices are numbers, and in bounds."""
    position = 0
    for at, size in zip(indices, shape):
        if not isinstance(at, int) or not 0 <= at < size:
            return None
        position = position * size + at
    return position


I1, I8, I16, I32, I64 = (IntegerType(width) for width in (1, 8, 16, 32, 64))
F16, BF16, F32, F64 = (FloatType(name) for name in ("f16", "bf16", "f32", "f64"))
INDEX, TOKEN, MXI8 = IndexType(), TokenType(), MxInt8Type()
NONE = OpaqueType("none")
UNKNOWN = OpaqueType("<<unknown type>>")
"""The type of a value that an unregistered op defines, until a use shows it."""


def may_be_equal(found: Sequence[Type], wanted: Sequence[Type]) -> bool:
    """Whether types that are not identical differ only as `!tt.ptr<f32>` and `!tt.ptr<f32, 1>` do."""
    from .defaults import same_but_for_defaults

    return len(found) == len(wanted) and all(map(same_but_for_defaults, map(str, found), map(str, wanted)))
