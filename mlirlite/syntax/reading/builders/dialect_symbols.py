"""What follows `!` or `#`: an alias, or a dialect's own type or attribute."""

from __future__ import annotations

import re
from typing import Any, TypeGuard

from ....errors import clipped
from ....ir.attributes import UNIT, DistinctAttr, OpaqueAttr
from ....ir.dialect import Dialect, UnknownForm
from ....ir.interned import Attribute, Type
from ....ir.locations import LocationAttr
from ....ir.mentions import Alias, MentioningAttr, Part, ResourceMention
from ....ir.strings import QUOTED, STRING, unquote
from ....ir.types import NONE, OpaqueType
from ..lalr import next_word
from ..reader import Reader

CLOSERS = {"<": ">", "(": ")", "[": "]", "{": "}"}
ALIAS = r"[#!][\w$-]++(?![.<])"


def alias(reader: Reader, name: str) -> Any:
    if name not in reader.aliases:
        raise reader.error(f"undefined alias {clipped(name)}")
    return reader.aliases[name]


def read(reader: Reader, name: str, entry: str) -> Any:
    """Reads `!dialect.data` or `!dialect<data>` with the dialect's grammar; without one, gives the text."""
    start, (dialect_name, dot, _) = reader.start, name[1:].partition(".")
    data_start = start + len(dialect_name) + 2
    dialect = reader.find_dialect(dialect_name)
    if dialect and (value := _read_own(reader, dialect, name[0], entry, data_start)) is not None:
        if not dot:
            closer = next_word(reader.text, reader.position)
            if closer[1] != ">":
                raise reader.expected("'>'", closer.start(1))
            reader.position = closer.end()
        return value
    if dialect and dialect.is_closed:
        raise reader.error(
            f"the {dialect_name} dialect has no {entry.removeprefix('dialect_')} {clipped(name)}"
        )
    if reader.text.startswith("<", reader.position):
        reader.position = end_of_brackets(reader, reader.position)
    data = reader.text[data_start : reader.position if dot else reader.position - 1].replace("\r\n", "\n")
    is_plain = re.fullmatch(r"[A-Za-z][\w.]*(?:<.*>)?", data, re.ASCII | re.DOTALL)
    return f"{name[0]}{dialect_name}" + (f".{data}" if is_plain else f"<{data}>")


def _read_own(reader: Reader, dialect: Dialect, sigil: str, entry: str, data_start: int) -> Any:
    """None if the dialect does not know it."""
    if dialect.find_grammar() and dialect.grammar.has_entry(entry):
        reader.start = data_start
        return reader.phrase(dialect.grammar, entry)
    if dialect.read_own:
        place, reader.position = (reader.start, reader.position), data_start
        try:
            return dialect.read_own(reader, sigil)
        except UnknownForm:
            reader.start, reader.position = place
    return None


def end_of_brackets(reader: Reader, start: int) -> int:
    """Where the bracket that opens at `start` is closed."""
    awaited: list[str] = []
    comment_end = 0
    for token in re.compile(QUOTED + r'|->|<-(?=[\s(%])|//|[<>()\[\]{}"]').finditer(reader.text, start):
        mark = token[0]
        if token.start() < comment_end:
            continue
        if mark == "//" and ">" not in awaited:  # Between `<>`, it may be part of a URL.
            comment_end = next_word(reader.text, token.start()).start(1)
        elif mark in CLOSERS and not reader.text.startswith("<=", token.start()):
            awaited.append(CLOSERS[mark])
        elif awaited and mark == awaited[-1]:
            awaited.pop()
            if not awaited:
                return token.end()
        elif awaited and len(mark) == 1 and not reader.text.startswith((">=", "<="), token.start()):
            raise reader.expected(repr(awaited[-1]), token.start())
    raise reader.error(f"this '{reader.text[start]}' is never closed", start)


def opaque_type(reader: Reader, text: str) -> Type:
    """A type must equal itself however it is spaced and whatever aliases it uses: the first text stands."""
    parts = split_at_mentions(reader, text)
    text = "".join(map(str, parts))
    type: Type = reader.firsts.setdefault(_gist(text), OpaqueType(text))
    if any(map(_names_opaque, parts)):
        parts = [part.value if _names_opaque(part) else str(part) for part in parts]
        reader.written_as.setdefault(type, MentioningAttr(text, None, parts))
    return type


def in_type(reader: Reader, attr: Attribute | None) -> Any:
    """Likewise for another dialect's attribute in a builtin type, such as a tensor's encoding."""
    is_opaque = isinstance(attr, OpaqueAttr | Alias)
    return reader.firsts.setdefault(_gist(str(attr)), attr) if is_opaque else attr


def encoding(reader: Reader, attr: Attribute | None) -> Any:
    """It keeps its alias. Dialects name their encodings, which would be long in every type."""
    known = len(reader.firsts)
    first = in_type(reader, attr)
    if len(reader.firsts) > known:
        for name in (name for name, value in reader.aliases.items() if value is attr):
            keep_alias(reader, Alias(name, first))
    return first


def _gist(text: str) -> str:
    """Without spaces, or the prefix that a dialect lets its own types omit, as in `!torch.list<int>`."""
    prefix, dot, rest = re.sub(rf"({STRING}|(?<=\w)\s(?=\s*\w))|\s", r"\1", text).partition(".")
    return f"opaque {prefix}{dot}{rest.replace(prefix + dot, '') if prefix[0] == '!' else rest}"


def _names_opaque(part: Part) -> TypeGuard[Alias]:
    return (
        isinstance(part, Alias) and isinstance(part.value, OpaqueAttr | OpaqueType) and part.value is not NONE
    )


def keep_alias(reader: Reader, part: Part) -> None:
    """Opaque text has to keep this alias, so registered ops beside it do not write its value out either."""
    if _names_opaque(part) and not isinstance(reader.written_as.get(part.value), Alias):
        reader.written_as[part.value] = part


def opaque_attribute(reader: Reader, text: str, type: Type | None) -> Attribute:
    parts = split_at_mentions(reader, text)
    return MentioningAttr(text, type, parts) if len(parts) > 1 else OpaqueAttr(text, type)


def split_at_mentions(reader: Reader, text: str) -> list[Part]:
    """Picks out of unparsed text what the printer must define, or number afresh."""
    resource = rf"\bdense_resource\s*<\s*(?:([\w$.]+)|({STRING}))\s*>"
    mention = re.compile(rf"{STRING}|({ALIAS})|{resource}|\bdistinct\[(\d{{1,18}})\]<>", re.ASCII)
    parts: list[Part] = []
    end = 0
    for found in mention.finditer(text):
        name, bare, quoted, number = found.groups()
        if bare or quoted:
            part: Part = ResourceMention(bare or unquote(quoted))
        elif number:
            part = DistinctAttr(int(number), UNIT)
        elif name in reader.aliases:
            value = reader.aliases[name]
            part = value if value.alias() or isinstance(value, LocationAttr) else Alias(name, value)
        else:
            continue
        parts += text[end : found.start()], part
        end = found.end()
    return [*parts, text[end:]]
