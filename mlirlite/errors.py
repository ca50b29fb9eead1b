"""The package's one error type."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

_QUOTE_WIDTH = 160


class MlirError(Exception):
    """Bad input or a failed run. Reads `file:line:col: error: message`, then the line and a caret."""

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
        self.severity = "error"
        self.related: list[MlirError] = []
        """Notes on this error, and the other errors found with it."""
        self.culprit: Any = None
        """The program and the op that it is about, if it is about one."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, vars(self) | {"culprit": None}

    def with_note(self, note: MlirError) -> MlirError:
        note.severity = "note"
        self.related.append(note)
        return self

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        heading = f"{place}{place and ': '}{self.severity}: {self.message}"
        quoted = [_quote(self.source_line, self.column - 1)] if self.source_line and self.column else []
        return "\n".join([*map(printable, heading.split("\n")), *quoted, *map(str, self.related)])


def _quote(line: str, caret: int) -> str:
    """The line with a caret beneath it, clipped because a line of weights can be megabytes long."""
    start = max(0, min(caret - _QUOTE_WIDTH // 2, len(line) - _QUOTE_WIDTH))
    end = start + _QUOTE_WIDTH
    before = ("..." if start else "") + printable(line[start:caret])
    shown = before + printable(line[caret:end]) + ("..." if end < len(line) else "")
    return f"{shown.expandtabs()}\n{' ' * len(before.expandtabs())}^"


def clipped(text: object, width: int = 120) -> str:
    """Keeps a quoted name, type or attribute from flooding a message."""
    text = str(text)
    return printable(text[:width]) + "..." * (len(text) > width)


def printable(text: str) -> str:
    """Writes as MLIR's escapes what a terminal would obey rather than show, and stray bytes."""
    if text.isprintable():
        return text
    controls = r"[\x00-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\udc80-\udcff]"
    return re.sub(
        controls,
        lambda found: "".join(f"\\{byte:02X}" for byte in found[0].encode(errors="surrogateescape")),
        text,
    )


def suggestion(name: str, known: Iterable[str]) -> str:
    """`; did you mean ...?` with the known names nearest to a misspelt one, or nothing."""
    from difflib import SequenceMatcher, get_close_matches

    likeness = {other: SequenceMatcher(None, other, name).ratio() for other in get_close_matches(name, known)}
    # A shared prefix such as `arith.` makes every name close, so only the closest few count.
    near = sorted(other for other, ratio in likeness.items() if ratio > max(likeness.values()) - 0.08)
    return f"; did you mean {' or '.join(map(repr, near))}?" if near else ""


def describe_exception(error: Exception) -> str:
    """An exception in a rewrite, which may be a user's: what it was, and the last line of theirs that ran."""
    import os
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    ours = os.path.dirname(__file__) + os.sep, "<frozen"
    outside = [frame for frame in frames if not frame.filename.startswith(ours)]
    theirs = [frame for frame in outside if "site-packages" not in frame.filename] or outside or frames
    place = "".join(f" ({frame.filename}:{frame.lineno})" for frame in theirs[-1:])
    if isinstance(error, MlirError):  # Its own place, if any, is in a string of theirs.
        return f"{clipped(error.message, 400)}{place}"
    return f"{type(error).__name__}: {clipped(error, 400)}{'' if isinstance(error, SyntaxError) else place}"
