"""What text that is kept unparsed still refers to: aliases, resources and symbols."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .attributes import OpaqueAttr, SymbolRefAttr
from .interned import Attribute, Interned, Texts, Type
from .strings import STRING, quote_unless_bare, unquote
from .types import OpaqueType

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

    def print(self, texts: Texts) -> str:
        return self.value.print(texts)


class ResourceMention(Attribute):
    """Keeps an entry of the `{-# #-}` section in the output."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def print(self, texts: Texts) -> str:
        texts.resource(self.name)
        return f"dense_resource<{quote_unless_bare(self.name)}>"


class MentioningAttr(OpaqueAttr):
    """Another dialect's attribute whose text has mentions."""

    __slots__ = ("parts",)

    def __init__(self, text: str, type: Type | None, parts: Iterable[Part]) -> None:
        super().__init__(text, type)
        self.parts = (*parts, " : ", type) if type else tuple(parts)

    def print(self, texts: Texts) -> str:
        return "".join([part if isinstance(part, str) else texts[part] for part in self.parts])


def leaves(parts: Iterable[object], seen: set[object] | None = None) -> Iterator[object]:
    """The unparsed texts, types, attributes and locations in `parts`, at any depth, unless `seen` before."""
    pending, seen = list(parts), set() if seen is None else seen
    while pending:
        part = pending.pop()
        if part in seen:
            continue
        seen.add(part)
        yield part
        if isinstance(part, OpaqueAttr | OpaqueType):
            pending += part.parts if isinstance(part, MentioningAttr) else [part.text]
        if isinstance(part, Interned):
            for field in part.key():
                items = field if isinstance(field, tuple) else [field]
                pending += [item for item in items if isinstance(item, Interned)]


def symbols_mentioned(
    parts: Iterable[object], seen: set[object] | None = None
) -> Iterator[SymbolRefAttr | str]:
    """Each symbol reference, and each name that follows an `@` in text."""
    for leaf in leaves(parts, seen):
        if isinstance(leaf, SymbolRefAttr):
            yield leaf
        elif isinstance(leaf, str) and "@" in leaf:
            found = re.findall(rf"{STRING}|@(?:([\w$.]+)|({STRING}))", leaf, re.ASCII)
            yield from (bare or unquote(quoted) for bare, quoted in found if bare or quoted)
