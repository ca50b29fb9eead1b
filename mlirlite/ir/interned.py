"""The base of types and attributes: immutable, and one object per value, so `is` compares them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from .packing import Hex

# Weak, so that a model's weights go when the model does.
_instances: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()


class _Interning(type):
    def __call__(cls, *args: Any, **keywords: Any) -> Any:
        made = super().__call__(*args, **keywords)
        return _instances.setdefault((cls, *made.key()), made)


class Interned(metaclass=_Interning):
    """A subclass lists its fields in `__slots__`; equal fields give the same object."""

    __slots__: tuple[str, ...] = ("__weakref__",)

    def alias(self) -> str | None:
        """The stem of the alias that stands for this in a printed file, such as `#map`."""
        return None

    def key(self) -> list[object]:
        return [getattr(self, field) for field in self.__slots__]

    def spell(self, spelled: Spellings) -> str:
        """The MLIR text. Nested types and attributes are written as `spelled[part]`."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.spell(Spellings())


class Type(Interned):
    __slots__ = ()

    @property
    def held_as(self) -> Type:
        """The builtin type that holds this one's values when a program runs."""
        return self


class Attribute(Interned):
    __slots__ = ()

    def spell_briefly(self, spelled: Spellings) -> str:
        """The text inside an array or a memref type, where `i64` and `f64` go without saying."""
        return spelled[self]


class Spellings(dict[Interned, str]):
    """Remembers the text of each type and attribute. The printer's subclass adds aliases and options."""

    hex_above = 100
    """Dense constants with more elements print as hex; -1 is never."""
    elide_above: int | None = None
    release: int | None = None
    """The LLVM release that is to read the text, if that is known."""

    def __init__(self) -> None:
        self._distinct: dict[Attribute, int] = {}

    def __missing__(self, item: Interned) -> str:
        text = self[item] = item.spell(self)
        return text

    def joined(self, items: Iterable[Interned]) -> str:
        return ", ".join([self[item] for item in items])

    def location(self, location: Interned) -> str:
        return f"loc({self[location]})"

    def distinct_number(self, attr: Attribute) -> str:
        return str(self._distinct.setdefault(attr, len(self._distinct)))

    def blob(self, digits: Hex) -> str:
        """Stands for the hex digits of a weight, which the printer avoids copying."""
        return digits[:]

    def resource(self, name: str) -> None:
        """Notes that the text mentions an entry of the `{-# #-}` section."""
