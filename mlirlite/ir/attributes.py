"""The builtin attributes, but for those that hold a tensor's elements and the affine ones."""

from __future__ import annotations

import builtins
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, TypeVar

from .float_text import print_float
from .interned import Attribute, Texts, Type
from .strings import quote, quote_unless_bare
from .types import DYNAMIC, F64, I1, I64, FloatType, IntegralType

if TYPE_CHECKING:
    from .dense import DenseAttr, ResourceAttr, SparseAttr

Kind = TypeVar("Kind", bound=Attribute)


def print_number(number: int, type: Type) -> str:
    """An integer, or the float whose bits `number` holds."""
    if isinstance(type, FloatType):
        return print_float(type.format, number)
    if type is I1:
        return "true" if number else "false"
    # Decimal takes quadratic time, and the reader refuses it beyond about this size.
    return str(number) if number.bit_length() < 9900 else hex(number)


def plain(number: Any) -> Any:
    """Python's own number for one of NumPy's, whose arithmetic has a fixed width."""
    return number.item() if hasattr(number, "item") else number


def _type_suffix(type: Type | None, texts: Texts) -> str:
    return "" if type is None else f" : {texts[type]}"


class IntegerAttr(Attribute):
    """`value` wraps to the type, so `IntegerAttr(255, I8).value` is -1. A boolean is 0 or 1 of `I1`."""

    __slots__ = ("type", "value")

    def __init__(self, value: int, type: IntegralType = I64) -> None:
        self.value = type.wrap(plain(value))
        self.type = type

    @property
    def signed(self) -> int:
        return self.type.signed(self.value)

    @property
    def unsigned(self) -> int:
        return self.type.unsigned(self.value)

    def print(self, texts: Texts) -> str:
        number = print_number(self.value, self.type)
        return number if self.type is I1 else f"{number} : {texts[self.type]}"

    def print_briefly(self, texts: Texts) -> str:
        return str(self.value) if self.type is I64 else texts[self]


class FloatAttr(Attribute):
    """Held as bits, so that -0.0 is not 0.0 and a NaN is itself."""

    __slots__ = ("bits", "type")

    def __init__(self, bits: int, type: FloatType) -> None:
        if isinstance(bits, float):
            raise TypeError("FloatAttr takes a float's bits; use FloatAttr.of for its value")
        self.bits = index(bits)
        self.type = type

    @classmethod
    def of(cls, value: float, type: FloatType) -> FloatAttr:
        return cls(type.format.from_number(plain(value)), type)

    @property
    def value(self) -> float:
        return self.type.format.to_float(self.bits)

    def print(self, texts: Texts) -> str:
        return f"{print_number(self.bits, self.type)} : {texts[self.type]}"

    def print_briefly(self, texts: Texts) -> str:
        text = texts[self]
        return text.removesuffix(" : f64") if self.type is F64 and not text.startswith("0x") else text


def scalar_attr(number: int, type: Type) -> IntegerAttr | FloatAttr:
    """The attribute for an integer, or for a float's bits."""
    if isinstance(type, FloatType):
        return FloatAttr(number, type)
    assert isinstance(type, IntegralType), f"{type} is not a number type"
    return IntegerAttr(number, type)


class StringAttr(Attribute):
    __slots__ = ("type", "value")

    def __init__(self, value: str, type: Type | None = None) -> None:
        self.value = value
        self.type = type

    def print(self, texts: Texts) -> str:
        return quote(self.value) + _type_suffix(self.type, texts)


class UnitAttr(Attribute):
    __slots__ = ()

    def print(self, texts: Texts) -> str:
        return "unit"


class TypeAttr(Attribute):
    __slots__ = ("value",)

    def __init__(self, value: Type) -> None:
        self.value = value

    def print(self, texts: Texts) -> str:
        return texts[self.value]


class SymbolRefAttr(Attribute):
    """`@outer::@inner` has the path ("outer", "inner")."""

    __slots__ = ("path",)

    def __init__(self, *path: str) -> None:
        self.path = path

    def print(self, texts: Texts) -> str:
        return "::".join(f"@{quote_unless_bare(name)}" for name in self.path)


class ArrayAttr(Attribute):
    __slots__ = ("items",)

    def __init__(self, items: Iterable[Attribute]) -> None:
        self.items: tuple[Attribute, ...] = tuple(items)

    def print(self, texts: Texts) -> str:
        return f"[{', '.join(item.print_briefly(texts) for item in self.items)}]"


class DenseArrayAttr(Attribute):
    """`array<i64: 1, 2>`. Floats are held as bits."""

    __slots__ = ("element", "values")

    def __init__(self, values: Iterable[int], element: IntegralType | FloatType = I64) -> None:
        self.values = tuple(map(index, values))
        self.element = element

    def print(self, texts: Texts) -> str:
        numbers = ", ".join(print_number(value, self.element) for value in self.values)
        return f"array<{texts[self.element]}{numbers and ': '}{numbers}>"


class DictAttr(Attribute):
    """Attributes by name, in sorted order. Use a typed accessor for one that a definition vouches for."""

    __slots__ = ("entries",)

    def __init__(self, entries: Mapping[str, Attribute | None]) -> None:
        self.entries: dict[str, Attribute] = {}
        for name in sorted(entries):
            if (value := entries[name]) is not None:
                self.entries[name] = value

    def key(self) -> list[object]:
        return [*self.entries, *self.entries.values()]

    def __getitem__(self, name: str) -> Attribute:
        return self.entries[name]

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def get(self, name: str, default: Attribute | None = None) -> Attribute | None:
        return self.entries.get(name, default)

    def of(self, name: str, kind: builtins.type[Kind]) -> Kind:
        """An attribute that the op's definition says is there, and of this class."""
        attr = self.entries[name]
        assert isinstance(attr, kind), f"'{name}' is {attr}, not a {kind.__name__}"
        return attr

    # These take the definition's word for the class, and check nothing: every hot path uses them.

    def integer(self, name: str) -> int:
        return self.entries[name].value  # type: ignore[attr-defined, no-any-return]

    def integers(self, name: str) -> tuple[int, ...]:
        return self.entries[name].values  # type: ignore[attr-defined, no-any-return]

    def number(self, name: str) -> float:
        """The value of an integer or a float."""
        return self.entries[name].value  # type: ignore[attr-defined, no-any-return]

    def string(self, name: str) -> str:
        """The text of a string, or the case of a dialect's enum."""
        return self.entries[name].value  # type: ignore[attr-defined, no-any-return]

    def array(self, name: str, kind: builtins.type[Kind]) -> tuple[Kind, ...]:
        return self.entries[name].items  # type: ignore[attr-defined, no-any-return]

    def elements(self, name: str) -> DenseAttr | SparseAttr | ResourceAttr:
        return self.entries[name]  # type: ignore[return-value]

    def type_of(self, name: str) -> Type:
        """The type of a number, or of elements."""
        return self.entries[name].type  # type: ignore[attr-defined, no-any-return]

    def flag(self, name: str) -> bool:
        """A boolean that is false if it is left out."""
        return name in self.entries and self.integer(name) != 0

    def symbol(self, name: str) -> str:
        """The name in a reference such as `@main`."""
        return self.of(name, SymbolRefAttr).path[0]

    def type(self, name: str) -> Type:
        return self.of(name, TypeAttr).value

    def keys(self) -> KeysView[str]:
        return self.entries.keys()

    def items(self) -> ItemsView[str, Attribute]:
        return self.entries.items()

    def __or__(self, changes: Mapping[str, Attribute | None]) -> DictAttr:
        """A copy with these entries set; None removes one."""
        return DictAttr({**self.entries, **changes})

    def without(self, *names: str) -> DictAttr:
        return self if self.entries.keys().isdisjoint(names) else self | dict.fromkeys(names)

    def print(self, texts: Texts) -> str:
        entries = (
            quote_unless_bare(name) + ("" if value is UNIT else f" = {texts[value]}")
            for name, value in self.entries.items()
        )
        return f"{{{', '.join(entries)}}}"


class StridedLayoutAttr(Attribute):
    __slots__ = ("offset", "strides")

    def __init__(self, strides: Iterable[int], offset: int = 0) -> None:
        self.strides = tuple(strides)
        self.offset = offset

    def print(self, texts: Texts) -> str:
        *strides, offset = ("?" if n == DYNAMIC else str(n) for n in (*self.strides, self.offset))
        return f"strided<[{', '.join(strides)}]{f', offset: {offset}' if self.offset else ''}>"


class DistinctAttr(Attribute):
    """Equal only to the attributes that have its number in the same file."""

    __slots__ = ("number", "value")

    def __init__(self, number: int, value: Attribute) -> None:
        self.number = number
        self.value = value

    def alias(self) -> str | None:
        return None if self.value is UNIT else "#distinct"

    def print(self, texts: Texts) -> str:
        number = texts.distinct_number(self)
        return f"distinct[{number}]<{'' if self.value is UNIT else texts[self.value]}>"


class OpaqueAttr(Attribute):
    """Another dialect's attribute, as text."""

    __slots__ = ("text", "type")

    def __init__(self, text: str, type: Type | None = None) -> None:
        self.text = text
        self.type = type

    def print(self, texts: Texts) -> str:
        return self.text + _type_suffix(self.type, texts)


UNIT = UnitAttr()
FALSE, TRUE = IntegerAttr(0, I1), IntegerAttr(1, I1)
NO_ATTRS = DictAttr({})
