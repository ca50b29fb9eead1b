"""MLIR's string literals. Bytes that are not UTF-8 are held as lone surrogates, so none is lost."""

from __future__ import annotations

import re

QUOTED = r'"(?:[^"\\\n]++|\\.)*+"'
"""The pattern of text in quotes. A `STRING` has only valid escapes besides."""
STRING = r'"(?:[^"\\\n]++|\\[nt"\\]|\\[0-9a-fA-F]{2})*+"'

_NEEDS_ESCAPE = rb"[^ !#-\[\]-~]"
_ESCAPE = rb"\\([0-9A-Fa-f]{2}|.)"
_NAMED_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_BARE_NAME = r"[A-Za-z_][A-Za-z0-9_$.]*"


def quote(text: str) -> str:
    if text.isascii() and text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    raw = text.encode(errors="surrogateescape")
    escaped = re.sub(_NEEDS_ESCAPE, lambda m: rb"\\" if m[0] == b"\\" else b"\\%02X" % ord(m[0]), raw)
    return f'"{escaped.decode()}"'


def unquote(literal: str) -> str:
    if "\\" not in literal:
        return literal[1:-1]
    raw = literal[1:-1].encode(errors="surrogateescape")
    plain = re.sub(_ESCAPE, lambda m: _NAMED_ESCAPES.get(m[1]) or bytes([int(m[1], 16)]), raw)
    return plain.decode(errors="surrogateescape")


def quote_unless_bare(name: str) -> str:
    """How a dictionary key or a symbol name is written."""
    is_bare = (name.isascii() and name.isidentifier()) or re.fullmatch(_BARE_NAME, name)
    return name if is_bare else quote(name)
