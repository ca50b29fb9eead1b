"""An op as a file stores it, for a dialect whose `bytecode` part reads it without a definition."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable

from ...errors import MlirError, clipped
from ...ir.attributes import DictAttr
from ...ir.interned import Attribute
from ...ir.program import Program
from .entries import Entries, Fields


class StoredOp:
    def __init__(self, entries: Entries, offset: int, name: str, attrs: DictAttr) -> None:
        self.entries = entries
        self.offset = offset
        self.name = name
        self.attrs = attrs
        self.properties: Attribute | None = None
        self.packed: Fields | None = None
        """Its properties, for as long as they have no names."""

    def error(self, problem: str) -> MlirError:
        return self.entries.sections.source.error(self.offset, f"'{clipped(self.name)}' op {problem}")

    def unpack(self, names: Iterable[str], optional: Container[str] = ()) -> DictAttr:
        """Takes its properties, given all their names. Before version 5 they are among its attributes."""
        if fields := self.packed:
            found = {
                name: fields.optional_attribute() if name in optional else fields.attribute()
                for name in sorted(names)
            }
            if fields.remaining:
                raise self.error("has more properties than are known")
        else:
            found = {name: self.attrs.get(name) for name in names}
        self.attrs, self.packed = self.attrs.without(*found), None
        return DictAttr(found)


OP_DECODERS: dict[str, Callable[[StoredOp], None]] = {}
"""By dialect: what unpacks an op's properties. It may also make another op of it."""

FINISHERS: dict[str, Callable[[Program], None]] = {}
"""By dialect: what is left to do once a file that uses its encodings is read."""
