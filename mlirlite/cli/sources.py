"""Reads a command's input, and splits it at `// -----`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..ir.source import Bytecode, Source, read_source

__all__ = ["SPLIT_MARKER", "read_source", "split"]

SPLIT_MARKER = "// -----"


def split(source: Source, marker: str) -> Iterator[Source]:
    """The rest of a marker's line is dropped if the marker makes it a comment. Bytecode is one part."""
    if isinstance(source, Bytecode):
        yield source
        return
    line, start = 1, (0, 0)
    for text in re.split(re.escape(marker) + (".*" if marker.startswith("//") else ""), source.text):
        yield Source(text, source.name, start)
        line += text.count("\n")
        start = line, len(text) - text.rfind("\n") + len(marker)
