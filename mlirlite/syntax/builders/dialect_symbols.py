"""What follows `!` or `#`: an alias, or a dialect's own type or attribute."""

from __future__ import annotations

import re
from typing import Any

from ...errors import clipped
from ..parser import next_word
from ..reader import Reader

_CLOSERS = {"<": ">", "(": ")", "[": "]", "{": "}"}
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'


def alias(reader: Reader, name: str) -> Any:
    if name not in reader.aliases:
        raise reader.error(f"undefined alias {clipped(name)}")
    return reader.aliases[name]


def read(reader: Reader, name: str, entry: str) -> Any:
    """Reads `!dialect.data` or `!dialect<data>` with the dialect's grammar; without one, gives the text."""
    start, (dialect_name, dot, _) = reader.start, name[1:].partition(".")
    data_start = start + len(dialect_name) + 2
    dialect = reader.find_dialect(dialect_name)
    if dialect and dialect.grammar and dialect.grammar.has_entry(entry):
        reader.start = data_start
        value = reader.phrase(dialect.grammar, entry)
        if not dot:
            closer = next_word(reader.text, reader.position)
            if closer[1] != ">":
                raise reader.expected("'>'", closer.start(1))
            reader.position = closer.end()
        return value
    if reader.text.startswith("<", reader.position):
        reader.position = end_of_brackets(reader, reader.position)
    data = reader.text[data_start : reader.position if dot else reader.position - 1]
    data = _without_aliases(reader, data.replace("\r\n", "\n"))
    is_plain = re.fullmatch(r"[A-Za-z][\w.]*(?:<.*>)?", data, re.ASCII | re.DOTALL)
    return f"{name[0]}{dialect_name}" + (f".{data}" if is_plain else f"<{data}>")


def end_of_brackets(reader: Reader, start: int) -> int:
    """Where the bracket that opens at `start` is closed."""
    awaited: list[str] = []
    for token in re.compile(_STRING + r'|->|[<>()\[\]{}"]').finditer(reader.text, start):
        mark = token[0]
        if mark in _CLOSERS:
            awaited.append(_CLOSERS[mark])
        elif mark == awaited[-1]:
            awaited.pop()
            if not awaited:
                return token.end()
        elif len(mark) == 1 and not reader.text.startswith(">=", token.start()):
            raise reader.expected(repr(awaited[-1]), token.start())
    raise reader.error(f"this '{reader.text[start]}' is never closed", start)


def _without_aliases(reader: Reader, text: str) -> str:
    """Writes out the aliases in opaque text, as their definitions are not printed again."""
    mention = re.compile(_STRING + r"|[#!][\w$-]++(?![.<])")
    return mention.sub(lambda found: str(reader.aliases.get(found[0], found[0])), text)
