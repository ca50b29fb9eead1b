"""What text that is carried without being parsed still refers to: aliases, resources and symbols."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .attributes import ArrayAttr, DictAttr, DistinctAttr, OpaqueAttr, SymbolRefAttr
from .interned import Attribute, Interned, Spellings, Type
from .strings import STRING, quote_unless_bare, unquote

Part = str | Interned
"""A stretch of text, or something that it mentions."""


class Alias(Attribute):
    """A type or an attribute under the name that its author gave it."""

    __slots__ = ("name", "value")

    def __init__(self, name: str, value: Interned) -> None:
        self.name = name
        self.value = value

    def alias(self) -> str | None:
        """A name that the printer might give to something else is numbered along with those."""
        if re.fullmatch(r"#(?:map|set|loc|distinct)\d*", self.name):
            return "#map"
        return "!tuple" if re.fullmatch(r"!tuple\d*", self.name) else self.name

    def spell(self, spelled: Spellings) -> str:
        return spelled[self.value]


class ResourceMention(Attribute):
    """Keeps an entry of the `{-# #-}` section in the output."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def spell(self, spelled: Spellings) -> str:
        spelled.resource(self.name)
        return f"dense_resource<{quote_unless_bare(self.name)}>"


class MentioningAttr(OpaqueAttr):
    """Another dialect's attribute whose text has mentions."""

    __slots__ = ("parts",)

    def __init__(self, text: str, type: Type | None, parts: Iterable[Part]) -> None:
        super().__init__(text, type)
        self.parts = (*parts, " : ", type) if type else tuple(parts)

    def spell(self, spelled: Spellings) -> str:
        return "".join([part if isinstance(part, str) else spelled[part] for part in self.parts])


def leaves(parts: Iterable[object]) -> Iterator[object]:
    """The texts, types and plain attributes that `parts` hold, also behind aliases, each once."""
    pending, seen = list(parts), set()
    while pending:
        part = pending.pop()
        if part in seen:
            continue
        seen.add(part)
        match part:
            case Alias() | DistinctAttr():
                pending.append(part.value)
            case MentioningAttr():
                pending += part.parts
            case OpaqueAttr():
                pending.append(part.text)
            case ArrayAttr():
                pending += part.items
            case DictAttr():
                pending += part.entries.values()
            case _:
                yield part


def symbols_mentioned(parts: Iterable[object]) -> Iterator[SymbolRefAttr | str]:
    """Each symbol reference, and each name that follows an `@` in text."""
    for leaf in leaves(parts):
        if isinstance(leaf, SymbolRefAttr):
            yield leaf
        elif isinstance(leaf, str) and "@" in leaf:
            found = re.findall(rf"{STRING}|@(?:([\w$.]+)|({STRING}))", leaf, re.ASCII)
            yield from (bare or unquote(quoted) for bare, quoted in found if bare or quoted)
