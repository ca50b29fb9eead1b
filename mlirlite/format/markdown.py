"""Format the fenced `mlir` blocks of a Markdown text."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..errors import MlirError
from .document import format_mlir

_ITEM = r"(?:[-*+]|\d+[.)])[ \t]"
_OPENING_FENCE = re.compile(rf"((?:[ \t>]|{_ITEM})*+)(`{{3,}}+(?!.*`)|~{{3,}})[ \t]*(.*)")
_MLIR = re.compile(r"\{?\.?mlir(?![\w-])", re.IGNORECASE)
# What makes the indented lines below it ordinary text: a list item, an admonition or a tab.
_CONTAINER = re.compile(rf" {{0,3}}(?:{_ITEM}|!!!|\?\?\?|===.*\")")


def format_markdown(text: str, selection: Sequence[range] | None, warn: Callable[[MlirError], None]) -> str:
    """Format each block; one that cannot be formatted stays as it is, and goes to `warn`."""
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
    pieces, done = [], 0
    for start, end, margin in _mlir_blocks(lines):
        code = [_without_margin(line, margin) for line in lines[start:end]]
        inside = selection and [range(chosen.start - start, chosen.stop - start) for chosen in selection]
        try:
            formatted = format_mlir("".join(code), inside)
        except MlirError as error:
            assert error.line and error.column
            indent = len(lines[start + error.line - 1]) - len(code[error.line - 1])
            message = f"{error.message}; this block is left as it is"
            warn(MlirError(message, None, start + error.line, indent + error.column))
            continue
        if formatted != "".join(code):
            pieces += [*lines[done:start], _with_margin(formatted, margin)]
            done = end
    return "".join(pieces + lines[done:])


def _mlir_blocks(lines: list[str]) -> Iterator[tuple[int, int, str]]:
    """The start and end index of each block's code, and the margin that its list or quote gives it."""
    numbered = enumerate(lines)
    in_container = False
    for start, line in numbered:
        if _CONTAINER.match(line):
            in_container = True
        elif not line[0].isspace():
            in_container = False
        opening = _OPENING_FENCE.match(line)
        if not opening or (line.startswith(("    ", "\t")) and not in_container):
            continue
        margin, fence = re.sub(r"[^>\t]", " ", opening[1]), opening[2]
        for end, inner in numbered:
            if re.fullmatch(rf" {{0,3}}{fence}+\s*", _without_margin(inner, margin)):
                if _MLIR.match(opening[3]):
                    yield start + 1, end, margin
                break


def _without_margin(line: str, margin: str) -> str:
    shared = 0
    while shared < len(margin) and line[shared : shared + 1] == margin[shared]:
        shared += 1
    return line[shared:]


def _with_margin(code: str, margin: str) -> str:
    def add(line: re.Match[str]) -> str:
        return (margin if line[1] else margin.rstrip()) + line[0]

    return re.sub(r"([^\r\n]*)(?:\r\n?|\n)", add, code)
