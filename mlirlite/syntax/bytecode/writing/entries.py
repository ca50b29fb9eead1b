"""The table of attributes and types. What is large, nested or everywhere is encoded; the rest is text."""

from __future__ import annotations

from ....ir.attributes import ArrayAttr, DictAttr, DistinctAttr, StringAttr
from ....ir.dense import DenseAttr, ResourceAttr
from ....ir.interned import Interned, Texts, Type
from ....ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    LocationAttr,
    NameLocation,
    UnknownLocation,
)
from ....ir.packing import Hex, is_bit, is_number
from ....ir.types import TensorType
from .encoding import Numbering, Piece, Stream, flagged, many, number, numbers, signed, size_of, text

BUILTIN = 0
"""The dialect's index. Text names its own dialect, so all the entries can stand under this one."""

_Group = list[tuple[Interned, bytes | list[Piece] | None]]
"""Each item with its encoding, or None if it is to be text."""


class _Texts(Texts):
    hex_above = -1

    def __init__(self, release: int, resources: Numbering[str]) -> None:
        super().__init__()
        self.release, self._resources = release, resources

    def resource(self, name: str) -> None:
        self._resources[name]


class EntryWriter:
    def __init__(self, release: int) -> None:
        self.strings = Numbering[str]()
        self.resources = Numbering[str]()
        self.types = Numbering[Type]()
        self._attributes = Numbering[Interned]()
        self._texts = _Texts(release, self.resources)

    def type(self, type: Type) -> bytes:
        return number(self.types[type])

    def attribute(self, item: Interned) -> bytes:
        """A location is an attribute here."""
        return number(self._attributes[item.value if isinstance(item, LocationAttr) else item])

    def sections(self) -> tuple[Stream, Stream]:
        """The sizes and the entries. Encoding one lists those that it holds, so that nothing recurses."""
        attributes: _Group = [(item, self._encoded_attribute(item)) for item in self._attributes.listed]
        types: _Group = [(type, self._encoded_type(type)) for type in self.types.listed]
        sizes, data = Stream(numbers(len(attributes), len(types))), Stream()
        for group in filter(None, (attributes, types)):
            sizes.add([numbers(BUILTIN, len(group))])
            for item, encoded in group:
                pieces = [encoded] if isinstance(encoded, bytes) else encoded or [text(self._texts[item])]
                sizes.add([flagged(size_of(pieces), encoded)])
                data.add(pieces)
        return sizes, data

    def _encoded_type(self, type: Type) -> bytes | None:
        if isinstance(type, TensorType) and type.shape is not None and type.encoding is None:
            return number(13) + many(map(signed, type.shape)) + self.type(type.element)
        return None

    def _encoded_attribute(self, item: Interned) -> bytes | list[Piece] | None:
        """Each starts with the code that `../attributes.py` reads."""
        attribute, name = self.attribute, self._name
        match item:
            case ArrayAttr():
                return number(0) + many(map(attribute, item.items))
            case DictAttr():
                return number(1) + many(name(key) + attribute(value) for key, value in item.items())
            case StringAttr(type=None):
                return numbers(2, self.strings[item.value])
            case CallSiteLocation():
                return number(10) + attribute(item.callee) + attribute(item.caller)
            case FileLocation(end=None):
                return number(11) + name(item.file) + numbers(item.line, item.column)
            case FusedLocation(metadata=None):
                return number(12) + many(map(attribute, item.parts))
            case FusedLocation(metadata=Interned() as metadata):
                return number(13) + many(map(attribute, item.parts)) + attribute(metadata)
            case NameLocation():
                return number(14) + name(item.name) + attribute(item.child)
            case UnknownLocation():
                return number(15)
            case ResourceAttr():
                return number(16) + self.type(item.type) + number(self.resources[item.name])
            case DenseAttr() if _has_bytes(item):
                digits = item.hex()
                return [number(18) + self.type(item.type) + number(size_of([digits])), digits]
            case DistinctAttr():
                return number(21) + attribute(item.value)
            case FileLocation(end=(line, column)):
                return (
                    number(22) + name(item.file) + many(map(number, (item.line, item.column, line, column)))
                )
        return None

    def _name(self, name: str) -> bytes:
        return self.attribute(StringAttr(name))


def _has_bytes(attr: DenseAttr) -> bool:
    """Releases differ on the bytes of a splat of booleans, and `i0` has none."""
    element = attr.type.element
    is_tiny = is_bit(element) or not getattr(element, "width", 1)
    return is_number(element) and attr.type.size > 0 and (isinstance(attr.data, Hex) or not is_tiny)
