"""The formatter. It works on tokens and brackets, so it needs no op definitions.

`document` drives the passes: `tokens`, `brackets`, `spacing`, `indentation`, `comments`.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ..errors import MlirError
from .document import format_mlir
from .weights import with_weights_cut

__all__ = ["format_text"]

MARKDOWN_SUFFIXES = (".md", ".markdown")
_BYTE_ORDER_MARK = "\ufeff"


def format_text(
    text: str,
    filename: str = "<input>",
    *,
    lines: tuple[int, int] | Sequence[tuple[int, int]] | None = None,
    on_warning: Callable[[MlirError], None] | None = None,
) -> str:
    """Return MLIR text laid out the standard way, or raise `MlirError`.

    If `filename` is a Markdown file's, its `mlir` blocks are formatted; one that cannot be stays as it is,
    and `on_warning` is told why. With `lines`, only that range or those ranges (from 1, both ends
    included) may change.
    """
    body = text.removeprefix(_BYTE_ORDER_MARK)
    mark = text[: len(text) - len(body)]
    ranges: Any = [lines] if lines and not isinstance(lines[0], Sequence) else lines
    selection = None if lines is None else [range(first, last + 1) for first, last in ranges]

    def in_file(error: MlirError) -> MlirError:
        assert error.line
        error.file = filename
        error.source_line = re.split(r"\r\n?|\n", body, maxsplit=error.line)[error.line - 1]
        return error

    def warn(error: MlirError) -> None:
        if on_warning:
            on_warning(in_file(error))

    require_text(body, filename)
    if filename.lower().endswith(MARKDOWN_SUFFIXES):
        from .markdown import format_markdown

        return mark + format_markdown(body, selection, warn)
    try:
        return mark + with_weights_cut(body, lambda short: format_mlir(short, selection))
    except MlirError as error:
        raise in_file(error) from None


def binary_format(text: str) -> str:
    """What a file is whose bytes, however they were decoded, start as bytecode or JAX's flatbuffer does."""
    if re.match("ML[\xef\udcef\ufffd]R", text):
        return "MLIR bytecode"
    return "a serialized export of JAX" if text[1:4] == "\0\0\0" else ""


def require_text(text: str, filename: str) -> None:
    if kind := binary_format(text):
        raise MlirError(f"this is {kind}, not text; mlirlite-opt prints it as text", filename, 1, 1)
    if "\0" in text[:4]:
        raise MlirError("this is not UTF-8 text; if it is UTF-16, save it as UTF-8", filename, 1, 1)
