"""Semantic tokens. They follow from each line's text alone, so broken text and any dialect get them."""

from __future__ import annotations

import re

from lsprotocol.types import SemanticTokensLegend

from ..ir.strings import QUOTED
from ..syntax.reading.builders.structure import GRAMMAR
from .text import Buffer, units_in

_WORD = r"[A-Za-z_][\w$.]*+"
_OP_NAME = r"[A-Za-z_]\w*+\.[\w$.]++"
_NUMBER = r"-?(?:0x[0-9a-fA-F]++|\d++(?:\.\d*+(?:[eE][-+]?\d++)?)?)"
_BUILTIN_TYPE = GRAMMAR.tables.patterns["TYPE"].removeprefix("[(!]|")

_PATTERNS = {
    "comment": r"//.*",
    "variable": r"%[\w$.-]++(?:#\d++)?",
    "function": rf"@(?:{_WORD}|{QUOTED})",
    "label": r"\^[\w$.-]++",
    "macro": r"#[\w$.]++(?:-\w++)*+",
    # A plain shaped type is one token, and so is a row of numbers: those are most of a model.
    "type": rf"(?:tensor|memref|vector)<[\w?*]++>|![\w$.]++(?:-\w++)*+|{_BUILTIN_TYPE}",
    "number": rf"(?!0x[0-9a-fA-F]++\b)(?:(?:\d++|[?*]|\[\d++\])x)++|{_NUMBER}(?:, ?{_NUMBER})*+",
    "property": rf"{_WORD}(?=\s*+=(?!=))",
    "method": rf'"{_OP_NAME}"(?=\s*+\((?!"))|{_OP_NAME}|(?:module|return|yield|call(?:_indirect)?)\b',
    "string": rf'{QUOTED}|".*',
    "keyword": _WORD,
}
"""By the protocol's names for kinds of token. The first that fits counts. An op's name is a `method`."""
_TOKEN = re.compile(r'(?=[\w%@^#!"/?*[-])(?:' + "|".join(f"({each})" for each in _PATTERNS.values()) + ")")

LEGEND = SemanticTokensLegend(list(_PATTERNS), [])


def semantic_tokens(text: Buffer, lines: range | None = None) -> list[int]:
    """Five numbers each: lines and columns from the last token's start, length, kind and modifiers."""
    first = lines.start if lines else 0
    part = text.string[text.offset_of(first) : text.offset_of(lines.stop) if lines else None]
    data: list[int] = []
    last_line = 0
    for number, line in enumerate(part.split("\n"), first):
        last_start = 0
        for token in _TOKEN.finditer(line):
            step, kind = units_in(line[last_start : token.start()]), (token.lastindex or 1) - 1
            data += number - last_line, step, units_in(token[0]), kind, 0
            last_line, last_start = number, token.start()
    return data
