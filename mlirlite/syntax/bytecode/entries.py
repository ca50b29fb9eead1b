"""A file's attributes and types. Each is decoded once, when it is first asked for."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from typing import Any, TypeVar

from ...errors import MlirError, clipped
from ...ir.attributes import StringAttr
from ...ir.interned import MAX_PRINTED_DEPTH, Attribute, Interned, Type
from ...ir.locations import Location, LocationAttr
from ...ir.source import Source
from ...ir.types import F64
from ..reading.builders.structure import MAX_EXPANSION
from ..reading.file import read_attribute, read_type
from ..reading.reader import FindDialect, Reader
from .cursor import ByteCursor
from .sections import SectionId, Sections

Kind = TypeVar("Kind", bound=Interned)

Decoder = Callable[["Fields", int], Interned | None]
"""Makes an attribute or a type of its fields, given the code before them. None is for an unknown code."""

DECODERS: dict[tuple[str, str], Decoder] = {}

_DEPTH_AT_ONCE = 25
_MAX_GROWTH = 16
"""By the file's size, it bounds both an entry's length in full and all the work of decoding."""
_SPARE_WORK = 500_000


def decodes(dialect: str, what: str) -> Callable[[Decoder], Decoder]:
    """Registers a dialect's own encoding of each "type" or "attribute". It goes in its `bytecode` module."""
    return lambda decoder: DECODERS.setdefault((dialect, what), decoder)


class _Entry:
    __slots__ = ("dialect", "is_text", "length", "size", "start", "value", "what")

    def __init__(self, what: str, dialect: str, start: int, size: int, is_text: bool) -> None:
        self.what, self.dialect, self.start, self.size, self.is_text = what, dialect, start, size, is_text
        self.value: Any = None
        self.length = size
        """How long it would be with all that it refers to written out."""


class _DecodeFirst(Exception):
    """Its argument lies too deep inside what is being decoded."""


class Entries:
    def __init__(self, sections: Sections, find_dialect: FindDialect) -> None:
        self.sections = sections
        self.find_dialect = find_dialect
        self.checker = Reader(sections.source, find_dialect)
        sizes, data = sections[SectionId.ENTRY_SIZES], sections[SectionId.ENTRIES]
        attribute_count, type_count = sizes.number(), sizes.number()
        entries: list[_Entry] = []
        for dialect in sizes.groups(sections.dialects):
            size, is_encoded = sizes.flagged()
            what = "attribute" if len(entries) < attribute_count else "type"
            entries.append(_Entry(what, dialect, data.skip(size), size, not is_encoded))
        if len(entries) != attribute_count + type_count:
            raise sizes.damaged(
                f"it lists {len(entries)} of {attribute_count + type_count} attributes and types"
            )
        self.attributes, self.types = entries[:attribute_count], entries[attribute_count:]
        self.encoded = {entry.dialect for entry in entries if not entry.is_text}
        """The dialects whose own encodings the file uses."""
        self._max_length = MAX_EXPANSION + _MAX_GROWTH * len(sizes.data)
        self._budget = _SPARE_WORK + _MAX_GROWTH * len(sizes.data)
        self._depth = 0

    def fields(self, part: ByteCursor) -> Fields:
        return Fields(self, part.position, part.end)

    def resolve(self, entry: _Entry) -> None:
        """A chain of call sites can be deeper than Python's stack, so it is decoded in stretches."""
        if self._depth == _DEPTH_AT_ONCE:
            raise _DecodeFirst(entry)
        self._depth += 1
        pending = [entry]
        try:
            while pending:
                try:
                    self._decode(pending[-1])
                    pending.pop()
                except _DecodeFirst as inner:
                    if self._depth > 1:
                        raise
                    pending += inner.args
                    if len(pending) * _DEPTH_AT_ONCE > MAX_PRINTED_DEPTH:
                        raise self._too_much(entry.start) from None
        finally:
            self._depth -= 1

    def spend(self, fields: Fields, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise self._too_much(fields.start)

    def _too_much(self, offset: int) -> MlirError:
        problem = "an attribute or a type holds itself, or is far deeper or larger than the file"
        return self.sections.source.error(offset, f"damaged bytecode: {problem}")

    def _decode(self, entry: _Entry) -> None:
        fields = Fields(self, entry.start, entry.start + entry.size)
        self.spend(fields, entry.size)
        value = self._from_text(entry, fields) if entry.is_text else self._from_fields(entry, fields)
        entry.length = min(entry.size + fields.referred, self._max_length + 1)
        # A location is printed by its alias, however often it is used.
        if entry.length > self._max_length and not isinstance(value, Location):
            raise fields.damaged(f"written out, this {entry.what} has over {self._max_length} characters")
        entry.value = value

    def _from_text(self, entry: _Entry, fields: Fields) -> Interned:
        text = Source(fields.text(entry.size))
        try:
            value = (read_type if entry.what == "type" else read_attribute)(text, self.find_dialect)
        except MlirError as error:
            problem = f"in the {entry.what} {clipped(text.text)}: {error.message}"
            raise fields.source.error(entry.start, problem) from None
        return value.value if isinstance(value, LocationAttr) else value

    def decoder(self, dialect: str, what: str) -> Decoder | None:
        if (dialect, what) not in DECODERS and (found := self.find_dialect(dialect)):
            found.load("bytecode")
        return DECODERS.get((dialect, what))

    def _from_fields(self, entry: _Entry, fields: Fields) -> Interned:
        if not (decode := self.decoder(entry.dialect, entry.what)):
            problem = f"this {entry.what} is in the own encoding of the dialect '{clipped(entry.dialect)}'"
            raise fields.source.error(entry.start, f"{problem}, which cannot be read; save the file as text")
        if (value := decode(fields, code := fields.number())) is None:
            problem = f"no {entry.what} of the {entry.dialect} dialect is known by the code {code}"
            cause = f"the file, from {self.sections.writer}, is too new or damaged"
            raise fields.source.error(entry.start, f"{problem}; {cause}")
        fields.finish()
        return value


class Fields(ByteCursor):
    """A cursor over bytes that refer to the file's strings, attributes and types."""

    def __init__(self, entries: Entries, position: int, end: int) -> None:
        super().__init__(entries.sections.source, position, end)
        self.entries = entries
        self.start = position
        self.referred = 0
        """The length of all that it has referred to."""

    @property
    def checker(self) -> Reader:
        """For the builders of text, which hold the rules that a type must keep."""
        self.entries.checker.start = self.start
        return self.entries.checker

    def _value(self, entry: _Entry) -> Any:
        if entry.value is None:
            self.entries.resolve(entry)
        self.referred += entry.length
        return entry.value

    def string(self) -> str:
        text = self.pick(self.entries.sections.strings, "string")
        self.referred += len(text)
        return text

    def blob(self) -> memoryview:
        return self.view(self.number())

    def type(self, index: int | None = None) -> Type:
        type: Type = self._value(self.pick(self.entries.types, "type", index))
        return type

    def attribute(self, index: int | None = None) -> Attribute:
        value = self._value(self.pick(self.entries.attributes, "attribute", index))
        return value if isinstance(value, Attribute) else LocationAttr(value)

    def optional_attribute(self) -> Attribute | None:
        index, is_present = self.flagged()
        return self.attribute(index) if is_present else None

    def name(self) -> str:
        return self.expect(self.attribute(), StringAttr, "a name").value

    def real(self) -> float:
        return F64.format.to_float(self.bits(64))

    def location(self) -> Location:
        value = self._value(self.pick(self.entries.attributes, "attribute"))
        return self.expect(value, Location, "a location")

    def stored_as(self, what: str, dialect: str, code: int) -> Interned | None:
        """Reads an attribute or a type that has the same fields as one of another dialect."""
        decode = self.entries.decoder(dialect, what)
        assert decode, f"{dialect} has no encoding of its own"
        return decode(self, code)

    def expect(self, value: Interned, kind: builtins.type[Kind], description: str) -> Kind:
        if not isinstance(value, kind):
            found = "a location" if isinstance(value, Location) else clipped(value)
            raise self.damaged(f"expected {description}, found {found}")
        return value
