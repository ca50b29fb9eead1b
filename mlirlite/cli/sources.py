"""Reads a command's input, and splits it at `// -----`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..errors import MlirError
from ..ir.source import Source

SPLIT_MARKER = "// -----"


def read_source(path: str) -> Source:
    """`-` is standard input."""
    name = "<stdin>" if path == "-" else path
    try:
        with open(0 if path == "-" else path, encoding="utf-8-sig", errors="surrogateescape") as file:
            return Source(file.read(), name)
    except OSError as error:
        raise MlirError(f"cannot be read: {error.strerror}", name) from None


def split(source: Source, marker: str) -> Iterator[Source]:
    """The rest of a marker's line is dropped if the marker makes it a comment."""
    line, start = 1, (0, 0)
    for text in re.split(re.escape(marker) + (".*" if marker.startswith("//") else ""), source.text):
        yield Source(text, source.name, start)
        line += text.count("\n")
        start = line, len(text) - text.rfind("\n") + len(marker)
