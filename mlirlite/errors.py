"""The package's one error type."""

from __future__ import annotations

from collections.abc import Iterable

_QUOTE_WIDTH = 160


class MlirError(Exception):
    """Bad input or a failed run. Its text reads `file:line:col: error: message`, then the line and a caret."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        source_line: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.source_line = source_line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        heading = f"{place}: error: {self.message}" if place else f"error: {self.message}"
        if not self.source_line or self.column is None:
            return heading
        return f"{heading}\n{_quote(self.source_line, self.column - 1)}"


def _quote(line: str, caret: int) -> str:
    """The line with a caret beneath it, clipped because a line of weights can be megabytes long."""
    start = max(0, min(caret - _QUOTE_WIDTH // 2, len(line) - _QUOTE_WIDTH))
    end = start + _QUOTE_WIDTH
    before = ("..." if start else "") + line[start:caret]
    shown = before + line[caret:end] + ("..." if end < len(line) else "")
    return f"{shown.expandtabs()}\n{' ' * len(before.expandtabs())}^"


def clipped(text: object, width: int = 120) -> str:
    """Keeps a quoted name, type or attribute from flooding a message."""
    text = str(text)
    return text if len(text) <= width else text[:width] + "..."


def suggestion(name: str, known: Iterable[str]) -> str:
    """`; did you mean ...?` with the known names nearest to a misspelt one, or nothing."""
    from difflib import get_close_matches

    near = get_close_matches(name, known)
    return f"; did you mean {' or '.join(map(repr, near))}?" if near else ""
