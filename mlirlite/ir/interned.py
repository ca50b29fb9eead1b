"""The base of types and attributes: immutable, and one object per value, so `is` compares them."""

from __future__ import annotations

from _thread import RLock
from _weakref import ref
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .packing import Hex

MAX_PRINTED_DEPTH = 5000
"""How deep a thing may be when it is printed. Only aliases and affine sums lead so far."""
_DEPTH_AT_ONCE = 25


class _Entry(ref[Any]):
    """Weak, so that a model's weights go when the model does."""

    __slots__ = ("key",)
    key: object


# A `WeakValueDictionary` would take as long as all the rest of making a type.
_instances: dict[object, _Entry] = {}
_instances_lock = RLock()


def _forget(dead: _Entry) -> None:
    with _instances_lock:
        if _instances.get(dead.key) is dead:
            del _instances[dead.key]


def _draft_class(cls: Any) -> tuple[Any, Callable[[Any], object]]:
    """The subclass that its objects have while their fields are being set, and what tells them apart.

    A check in `__setattr__` would do the same, but slow down every field of every new object.
    """
    members = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    draft = type(cls)(cls.__name__, (cls,), members)
    draft.__slots__ = cls.__slots__
    if cls.key is Interned.key:
        return _drafts.setdefault(cls, (draft, attrgetter("__class__", *cls.__slots__)))
    return _drafts.setdefault(cls, (draft, lambda item: (draft, *item.key())))


_drafts: dict[type, tuple[Any, Callable[[Any], object]]] = {}
_allocate = object.__new__


def _intern(cls: type, draft: Any, key: object) -> Any:
    draft.__class__ = cls
    new = _Entry(draft, _forget)
    new.key = key
    # `setdefault` is atomic, so only an entry whose object has just died needs the lock.
    while (same := (known := _instances.setdefault(key, new))()) is None:
        _forget(known)
    return same


def _restore(cls: type, fields: dict[str, object]) -> Any:
    draft_class, key_of = _drafts.get(cls) or _draft_class(cls)
    draft = _allocate(draft_class)
    for name, value in fields.items():
        setattr(draft, name, value)
    return _intern(cls, draft, key_of(draft))


class _Interning(type):
    def __call__(cls, *args: Any, **keywords: Any) -> Any:
        draft_class, key_of = _drafts.get(cls) or _draft_class(cls)
        draft = _allocate(draft_class)
        draft_class.__init__(draft, *args, **keywords)
        return _intern(cls, draft, key_of(draft))


class Interned(metaclass=_Interning):
    """A subclass lists its fields in `__slots__`; equal fields give the same object."""

    __slots__: tuple[str, ...] = ("__weakref__",)
    since = 0
    """For one that LLVM 22 lacks: the first release that has it."""

    if not TYPE_CHECKING:  # With it, mypy would take any name for a field.

        def __setattr__(self, name, value=None):
            raise AttributeError(f"cannot change '{name}': a {type(self).__name__} is shared by all its uses")

        __delattr__ = __setattr__

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        slots = {name for base in type(self).__mro__ for name in vars(base).get("__slots__", ())}
        return _restore, (type(self), {name: getattr(self, name) for name in sorted(slots - {"__weakref__"})})

    def alias(self) -> str | None:
        """The stem of the alias that stands for this in a printed file, such as `#map`."""
        return None

    def key(self) -> list[object]:
        return [*map(self.__getattribute__, self.__slots__)]

    def print(self, texts: Texts) -> str:
        """The MLIR text. Nested types and attributes are written as `texts[part]`."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.print(Texts())


class Type(Interned):
    __slots__ = ()

    @property
    def names_axes(self) -> bool:
        """Whether, as an element type, it refers to axes of its tensor, which then cannot be transposed."""
        return False

    @property
    def held_as(self) -> Type:
        """The builtin type that holds this one's values when a program runs."""
        return self


class Attribute(Interned):
    __slots__ = ()

    def to_numpy(self) -> NDArray[Any]:
        """The elements of a constant, however it is written, as a new array."""
        from .arrays import to_numpy

        return to_numpy(self)

    def as_encoding_of(self, shape: Sequence[int] | None) -> Attribute | None:
        """What is left of it, if anything, as the encoding of a tensor of that shape."""
        return self

    def print_briefly(self, texts: Texts) -> str:
        """The text inside an array or a memref type, where `i64` and `f64` go without saying."""
        return texts[self]


class _PrintFirst(Exception):
    """Its argument lies too deep inside what is being printed."""


class Texts(dict[Interned, str]):
    """Caches the text of each type and attribute. The printer's subclass adds aliases and options."""

    hex_above = 100
    """Dense constants with more elements print as hex; -1 is never."""
    lists_bits = False
    """Whether constants of `i1` are lists at any size, since releases differ on their hex."""
    elide_above: int | None = None
    pretty_locations = False
    release: int | None = None
    """The LLVM release that is to read the text, if that is known."""

    def __init__(self) -> None:
        self._distinct: dict[Attribute, int] = {}
        self._depth = 0

    def __missing__(self, item: Interned) -> str:
        """A chain of aliases can be deeper than Python's stack, so it is printed in stretches, inside out."""
        if self._depth == _DEPTH_AT_ONCE:
            raise _PrintFirst(item)
        self._depth += 1
        try:
            text = self[item] = self.print_new(item)
        except _PrintFirst as inner:
            if self._depth > 1:
                raise
            text = self._in_stretches([item, *inner.args])
        finally:
            self._depth -= 1
        return text

    def _in_stretches(self, pending: list[Interned]) -> str:
        while pending:
            try:
                text = self[pending[-1]] = self.print_new(pending[-1])
                pending.pop()
            except _PrintFirst as inner:
                if len(pending) * _DEPTH_AT_ONCE >= MAX_PRINTED_DEPTH:
                    raise RecursionError from None
                pending += inner.args
        return text

    def print_new(self, item: Interned) -> str:
        return item.print(self)

    def joined(self, items: Iterable[Interned]) -> str:
        return ", ".join([self[item] for item in items])

    def location(self, location: Interned) -> str:
        return self.as_location(self[location])

    def as_location(self, text: str) -> str:
        return text if self.pretty_locations else f"loc({text})"

    def distinct_number(self, attr: Attribute) -> str:
        return str(self._distinct.setdefault(attr, len(self._distinct)))

    def blob(self, digits: Hex) -> str:
        """Stands for the hex digits of a weight, which the printer avoids copying."""
        return digits[:]

    def resource(self, name: str) -> None:
        """Notes that the text mentions an entry of the `{-# #-}` section."""
