"""Quick fixes for an error: take the name that it suggests, or announce it with `expected-error`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lsprotocol import types

from .document import Document
from .text import Buffer, lines_of

_SUGGESTION = re.compile(r"'([^']*)'[^']*; did you mean (.*)\?$")
_POINTS_DOWN = re.compile(r"\s*//\s*expected-[\w-]+ *@(?:\+|below)")


def quick_fixes(document: Document, selection: types.Range) -> Iterator[types.CodeAction]:
    """For the errors on the selected lines."""
    lines = lines_of(selection)
    for error in document.diagnostics() if document.parts else ():
        if error.range.start.line not in lines:
            continue
        fixes = {**_corrections(document.plain, error), "Add expected-error": _expectations(document, error)}
        for title, edits in fixes.items():
            change = types.WorkspaceEdit({document.uri: edits})
            yield types.CodeAction(title, types.CodeActionKind.QuickFix, [error], edit=change)


def _corrections(text: Buffer, error: types.Diagnostic) -> dict[str, list[types.TextEdit]]:
    """Only what follows a dialect's prefix changes, since the text may leave that out."""
    if not (suggested := _SUGGESTION.search(error.message)):
        return {}
    wrong = re.compile(rf"(?<![\w$]){re.escape(suggested[1].split('.', 1)[-1])}(?![\w$.])")
    start = error.range.start
    if not (found := wrong.search(text.string, text.offset(start), text.offset_of(start.line + 1))):
        return {}
    return {
        f"Change to '{name}'": [types.TextEdit(text.range(*found.span()), name.split(".", 1)[-1])]
        for name in re.findall("'([^']*)'", suggested[2])
    }


def _expectations(document: Document, error: types.Diagnostic) -> list[types.TextEdit]:
    """mlir-opt wants the notes announced too."""
    message = error.message.partition("; did you mean")[0]
    edits = [_expectation(document.text, "error", message, error.range.start.line)]
    for note in error.related_information or ():
        edits.append(_expectation(document.text, "note", note.message, note.location.range.start.line))
    return edits


def _expectation(text: Buffer, severity: str, message: str, line: int) -> types.TextEdit:
    """It goes above those that are there, which may count lines."""
    margin = text.line(line)[: -len(text.line(line).lstrip(" \t")) or None]
    while line and _POINTS_DOWN.match(text.line(line - 1)):
        line -= 1
    end = re.search(r"\r\n?|\n", text.string)
    comment = f"// expected-{severity} @below {{{{{message.splitlines()[0]}}}}}"
    place = types.Position(line, int(line == 0 and text.string.startswith("\ufeff")))
    return types.TextEdit(types.Range(place, place), margin + comment + (end[0] if end else "\n"))
