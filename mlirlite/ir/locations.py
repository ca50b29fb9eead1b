"""Debug locations, as `loc(...)` writes them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from ..errors import printable
from .interned import Attribute, Interned, Texts
from .strings import quote


class Location(Interned):
    """Printed without the `loc(...)` around it, since locations nest."""

    __slots__ = ()

    def alias(self) -> str | None:
        return "#loc"


Kind = TypeVar("Kind", bound=Location)


class UnknownLocation(Location):
    __slots__ = ()

    def print(self, texts: Texts) -> str:
        return "[unknown]" if texts.pretty_locations else "unknown"


class FileLocation(Location):
    """A point, or the range up to the line and column in `end`."""

    __slots__ = ("column", "end", "file", "line")

    def __init__(self, file: str, line: int, column: int, end: tuple[int, int] | None = None) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.end = end

    def print(self, texts: Texts) -> str:
        file = printable(self.file) if texts.pretty_locations else quote(self.file)
        start = f"{file}:{self.line}:{self.column}"
        if self.end in (None, (self.line, self.column)):
            return start
        line, column = self.end
        return f"{start} to {'' if line == self.line else line}:{column}"


class NameLocation(Location):
    __slots__ = ("child", "name")

    def __init__(self, name: str, child: Location) -> None:
        self.name = name
        self.child = child

    def print(self, texts: Texts) -> str:
        return quote(self.name) + ("" if self.child is NOWHERE else f"({texts[self.child]})")


class CallSiteLocation(Location):
    __slots__ = ("callee", "caller")

    def __init__(self, callee: Location, caller: Location) -> None:
        self.callee = callee
        self.caller = caller

    def print(self, texts: Texts) -> str:
        callee, caller = texts[self.callee], texts[self.caller]
        if not texts.pretty_locations:
            return f"callsite({callee} at {caller})"
        is_frame = isinstance(self.callee, NameLocation) and isinstance(self.caller, FileLocation)
        return f"{callee} at {caller}" if is_frame else f"{callee}\n at {caller}"


class FusedLocation(Location):
    """Made by `fuse`."""

    __slots__ = ("metadata", "parts")

    def __init__(self, parts: tuple[Location, ...], metadata: Attribute | None) -> None:
        self.parts = parts
        self.metadata = metadata

    def print(self, texts: Texts) -> str:
        metadata = "" if self.metadata is None else f"<{texts[self.metadata]}>"
        return f"{'' if texts.pretty_locations else 'fused'}{metadata}[{texts.joined(self.parts)}]"


def fuse(locations: Iterable[Location], metadata: Attribute | None = None) -> Location:
    """Fuses locations, flattened and without repeats or unknown ones."""
    parts: dict[Location, None] = {}
    for location in locations:
        if isinstance(location, FusedLocation) and location.metadata is metadata:
            parts |= dict.fromkeys(location.parts)
        elif location is not NOWHERE:
            parts[location] = None
    if metadata is None and len(parts) <= 1:
        return next(iter(parts), NOWHERE)
    return FusedLocation(tuple(parts) or (NOWHERE,), metadata)


def first_of(kind: type[Kind], location: Location | None) -> Kind | None:
    """The first location of a class that is written in this one."""
    pending, seen = [location], set()
    while pending:
        part = pending.pop()
        if isinstance(part, kind):
            return part
        if part in seen:
            continue
        seen.add(part)
        match part:
            case NameLocation():
                pending.append(part.child)
            case CallSiteLocation():
                pending += part.caller, part.callee
            case FusedLocation():
                pending += reversed(part.parts)
    return None


class LocationAttr(Attribute):
    """A location used as an attribute's value."""

    __slots__ = ("value",)

    def __init__(self, value: Location) -> None:
        self.value = value

    def print(self, texts: Texts) -> str:
        return texts.location(self.value)


NOWHERE = UnknownLocation()
