"""Builders for `locations.lark`."""

from __future__ import annotations

import re
from typing import Any

from ....errors import clipped
from ....ir.interned import Attribute
from ....ir.locations import (
    NOWHERE,
    CallSiteLocation,
    FileLocation,
    Location,
    LocationAttr,
    NameLocation,
    fuse,
)
from ...grammar import COMMON, Grammar
from ..reader import LaterLocation, Reader
from .common import cached
from .dialect_symbols import alias

GRAMMAR = Grammar("locations")

_ALIAS_ALONE = re.compile(r"loc\(\s*(#[\w$-]+)\s*\)")
_EXTENT = re.compile(r"loc\([^\r\n]{0,999}+(?<=\))")


@COMMON.token("LOCATION")
def whole_location(reader: Reader, _: str) -> Any:
    """mlir-opt prints most location aliases at the end of the file, after their uses."""
    if (lone := _ALIAS_ALONE.match(reader.text, reader.start)) and lone[1] not in reader.aliases:
        reader.position = lone.end()
        return LaterLocation(lone[1], lone.start(1))
    return cached(reader, _EXTENT, GRAMMAR, "location")


@GRAMMAR.token("LOCATION_ALIAS")
def aliased_location(reader: Reader, name: str) -> Location:
    attr = alias(reader, name)
    if not isinstance(attr, LocationAttr):
        raise reader.error(f"{clipped(name)} is not a location")
    return attr.value


@GRAMMAR.rule
def unknown(reader: Reader) -> Location:
    return NOWHERE


@GRAMMAR.rule
def point(reader: Reader, file: str, line: int, column: int | None) -> Location:
    return _checked(reader, FileLocation(file, line, column or 0))


@GRAMMAR.rule
def span(
    reader: Reader, file: str, line: int, column: int, end_line: int | None, end_column: int
) -> Location:
    end = line if end_line is None else end_line, end_column
    return _checked(reader, FileLocation(file, line, column, end))


def _checked(reader: Reader, place: FileLocation) -> Location:
    if not all(0 <= number < 2**32 for number in (place.line, place.column, *(place.end or ()))):
        raise reader.error("a line or column must be an unsigned 32-bit integer")
    return place


@GRAMMAR.rule
def named(reader: Reader, name: str, child: Location | None) -> Location:
    return NameLocation(name, child or NOWHERE)


@GRAMMAR.rule
def call_site(reader: Reader, callee: Location, caller: Location) -> Location:
    return CallSiteLocation(callee, caller)


@GRAMMAR.rule
def fused(reader: Reader, metadata: Attribute | None, *parts: Location) -> Location:
    return fuse(parts, metadata)
