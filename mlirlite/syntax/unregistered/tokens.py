"""The tokens of text that no grammar describes."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ...ir.strings import STRING
from ..reading.builders.structure import BLOCK, VALUE
from ..reading.lalr import SPACE

WORD = r"[A-Za-z_][\w$.]*+"

# `plain` takes in a whole `<...>` that holds nothing of interest: most types, and weights of any size.
_scan: Any = re.compile(
    rf"""{SPACE}(?:
      (?P<value>(?-x:{VALUE}))
    | (?P<mention>dense_resource\s*<\s*(?:{WORD}|{STRING})\s*>|distinct\[\d+\]<>)
    | (?P<word>{WORD})
    | (?P<arrow><-(?=[\s(%]))
    | (?P<plain><(?!=)[^<>%\#!@"^/\n\t]*+(?<!-)>(?!=)|->|<=|==|<(?=\s++[%\d])|\d[\w.]*+|@(?:{WORD}|{STRING}))
    | (?P<metadata>\{{-\#)
    | (?P<open>[(\[{{<])
    | (?P<close>[)\]}}>])
    | (?P<string>{STRING})
    | (?P<block>{BLOCK})
    | (?P<dialect>[\#!][\w$.-]++)
    | (?P<other>[ -~])
    | (?P<stray>.)
    | (?P<end>)
    )""",
    re.ASCII | re.VERBOSE,
).match


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    space: str = ""
    """The white space and comments before it."""


def token_at(text: str, position: int) -> Token:
    found = _scan(text, position)
    kind = found.lastgroup
    start = found.start(kind)
    return Token(kind, found[kind], start, found.end(), text[position:start])
