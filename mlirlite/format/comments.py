"""Where comments go. Their text never changes, and those that were lined up stay lined up."""

import re

from .indentation import HANG
from .tokens import Line, width

_DIRECTIVE = re.compile(r"//+\s*[A-Z][A-Z0-9_-]*(?:\{LITERAL\})?:")


def place_comments(lines: list[Line], bodies: dict[Line, int]) -> None:
    """Place the comments around code that is already laid out. `bodies` is from `indentation.indent`."""
    placed: set[Line] = set()
    for column in _columns(lines):
        _place_beside_code(column)
        placed.update(column)
    above: Line | None = None
    waiting: list[Line] = []
    for below in [*lines, None]:
        if below is None or below.tokens:
            for block in _blocks(waiting):
                leftmost = min(line.old_indent for line in block)
                start = _start_of_block(block, leftmost, above, below, bodies)
                for line in block:
                    line.indent = start + line.old_indent - leftmost
            above, waiting = below, []
        elif below.comment and below not in placed:
            waiting.append(below)


def _old_column(line: Line) -> int:
    return width(line.source[: line.comment_start])


def _columns(lines: list[Line]) -> list[list[Line]]:
    """Groups of comments that follow code in one column of a paragraph, with those that carry them on."""
    columns = []
    column: list[Line] = []
    for index, line in enumerate(lines):
        if line.is_blank:
            column = []
        elif line.comment and column and _old_column(line) == _old_column(column[0]):
            above = lines[index - 1]
            if line.tokens or above is column[-1] or line.old_indent > above.old_indent + 2 * HANG:
                column.append(line)
        elif line.comment and line.tokens:
            column = [line]
            columns.append(column)
    return columns


def _place_beside_code(column: list[Line]) -> None:
    """Comments that were padded into a column stay there if they fit; others keep their distance."""
    old_ends = {width(line.source[: line.comment_start].rstrip(" \t")) for line in column if line.tokens}
    ends = [width(" " * line.indent + line.shifted(line.code)) for line in column]
    start = _old_column(column[0])
    if len(old_ends) == 1:
        start += max(ends) - old_ends.pop()
    start = max(start, max(ends) + 1)
    for line, end in zip(column, ends):
        line.comment_gap = " " * (start - end)


def _blocks(comments: list[Line]) -> list[list[Line]]:
    """Groups of comments that move as one: their slashes, or their directives' colons, are in line."""
    blocks: list[list[Line]] = []
    last_marks: set[tuple[str, int]] = set()
    for line in comments:
        marks = {("//", line.old_indent)}
        if directive := _DIRECTIVE.match(line.comment):
            marks.add((":", line.old_indent + directive.end()))
        if not marks & last_marks:
            blocks.append([])
        blocks[-1].append(line)
        last_marks = marks
    return blocks


def _start_of_block(
    block: list[Line], column: int, above: Line | None, below: Line | None, bodies: dict[Line, int]
) -> int:
    """The indentation of a block of comments that started in `column`, between two lines of code."""
    if above is None or below is None:
        return 0
    is_outdented = column == 0 and any(line.old_indent and line.indent for line in (above, below))
    if is_outdented and any(_DIRECTIVE.match(line.comment) for line in block):
        return 0  # Many tests keep their CHECK lines in the margin.
    # Before a label or a closing bracket, a comment may be about that line or about the body.
    was_flat = above.indent > below.indent and above.old_indent <= below.old_indent
    if column > below.old_indent or (was_flat and not below.code.startswith("^")):
        return bodies[below]
    return min(below.indent, bodies[below])
