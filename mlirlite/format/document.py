"""Format a whole MLIR text: its parts, its blank lines, and what must be left alone."""

import re
from collections.abc import Iterator

from mlirlite.errors import MlirError
from mlirlite.format.brackets import link
from mlirlite.format.comments import place_comments
from mlirlite.format.indentation import indent
from mlirlite.format.spacing import space
from mlirlite.format.tokens import Line, read_lines

_SPLIT_MARKER = r"// -----(?!-)"
_FENCE = r"//\s*mlirlite-fmt:\s*(off|on)\b"
# `expected-error @+2`, FileCheck's `[[@LINE-1]]` with or without a column after it, and lit's `%(line+1)`.
_LINE_REFERENCE = r"(?:@LINE|@(?= *[+-])|%\(line) *(?:([+-]) *(\d{1,9}))?( *\]\]:\d)?"


def format_mlir(text: str, selection: range | None = None) -> str:
    """Format the lines whose numbers are in `selection`, or all. Errors carry a line and column only."""
    lines = read_lines(text)
    fenced = _fenced(lines)
    spanned, pinned = _referenced(lines)
    for line in lines:
        is_selected = selection is None or line.number in selection
        line.frozen = line in fenced or line.number in pinned or not is_selected
    for part in _parts(lines):
        if not all(line.frozen for line in part):
            _format_part(part, fenced)
    result = _join(_without_extra_blanks(lines, spanned))
    if result != text:
        _check_same_content(lines, read_lines(result))
    return result


def _fenced(lines: list[Line]) -> set[Line]:
    """The lines between `off` and `on`."""
    fenced, is_off = set(), False
    for line in lines:
        fence = "mlirlite-fmt" in line.comment and re.match(_FENCE, line.comment)
        if is_off and not (fence and fence[1] == "on" and not line.tokens):
            fenced.add(line)
        if fence:
            is_off = fence[1] == "off"
    return fenced


def _referenced(lines: list[Line]) -> tuple[set[int], set[int]]:
    """The numbers of the lines that a comment counts across, and of those whose columns it counts."""
    spanned: set[int] = set()
    pinned: set[int] = set()
    for line in lines:
        if "@" in line.comment or "%(" in line.comment:
            origin = line.number + line.source.count("\n")
            for sign, distance, column in re.findall(_LINE_REFERENCE, line.comment):
                target = min(max(origin + int(sign + distance or 0), 0), lines[-1].number)
                spanned.update(range(min(origin, target), max(origin, target) + 1))
                if column:
                    pinned.add(target)
    return spanned, pinned


def _parts(lines: list[Line]) -> Iterator[list[Line]]:
    """The independent inputs of a split file, without the markers between them."""
    start = 0
    for end, line in enumerate(lines, 1):
        if not line.tokens and "-----" in line.comment and re.match(_SPLIT_MARKER, line.comment):
            yield lines[start : end - 1]
            start = end
    yield lines[start:]


def _format_part(lines: list[Line], fenced: set[Line]) -> None:
    try:
        link(lines)
    except MlirError:
        if any(line in fenced for line in lines):  # What is fenced off need not be MLIR at all.
            _format_part([line for line in lines if line not in fenced], fenced)
        elif any("expected-error" in line.comment for line in lines):  # Broken on purpose.
            for line in lines:
                line.code, line.comment_gap = line.source[: line.comment_start], ""
                line.code = line.code if line.comment else line.code.rstrip(" \t")
        else:
            raise
        return
    code = [line for line in lines if line.tokens]
    space(code)
    place_comments(lines, indent(code))


def _without_extra_blanks(lines: list[Line], spanned: set[int]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        is_extra = line.is_blank and (not kept or kept[-1].is_blank)
        if not is_extra or line.frozen or line.number in spanned:
            kept.append(line)
    while kept and kept[-1].is_blank and not kept[-1].frozen:
        kept.pop()
    return kept


def _join(lines: list[Line]) -> str:
    if lines and not lines[-1].end and not lines[-1].frozen:
        lines[-1].end = lines[-2].end if len(lines) > 1 else "\n"
    return "".join([str(line) + line.end for line in lines])


def _check_same_content(before: list[Line], after: list[Line]) -> None:
    """Refuse a result that differs in more than layout."""
    written = (line for line in after if not line.is_blank)
    for old in before:
        if not old.is_blank and _content(old) != _content(next(written, None)):
            message = "formatting would change this line's tokens; fence it with '// mlirlite-fmt: off'"
            raise MlirError(message, None, old.number, 1)


def _content(line: Line | None) -> list[str]:
    return [*(token.text for token in line.tokens), line.comment] if line else []
