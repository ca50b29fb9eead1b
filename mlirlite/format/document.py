"""Format a whole MLIR text: its parts, its blank lines, and what must be left alone."""

import re
from collections.abc import Iterator, Sequence

from ..errors import MlirError
from .brackets import link
from .comments import place_comments
from .indentation import indent
from .spacing import space
from .tokens import Line, read_lines

_FENCE = r"//\s*mlirlite-fmt:\s*(off|on)\b"
# `expected-error @+2`, FileCheck's `[[@LINE-1]]` with or without a column after it, and lit's `%(line+1)`.
_LINE_REFERENCE = r"(?:@LINE|@(?= *[+-])|%\(line) *(?:([+-]) *(\d{1,9}))?( *\]\]:\d)?"

# A place in the file itself, as in `loc("{{.*}}":6:5)`, `test.mlir:6: error`, `line: 6` or just `6:5`.
_LITERAL_PLACE = re.compile(
    r"""(?: (?:\.mlir|<stdin>|"-)"?: | (?:\}\}|\]\])(?:":|:(?=\d+:[\d{[])) | (offset\ :) | \bline:[ ]
            | (?<![\w.<-]) (?<![\w"]:) (?=\d+:\d))
        (\d{1,9}) (:\d|,\ column:\ \d)?""",
    re.VERBOSE,
)
_CHECK = re.compile(r"[A-Z][A-Z0-9_-]*(?:\{LITERAL\})?:|expected-")


def format_mlir(text: str, selection: Sequence[range] | None = None, damaged: set[int] | None = None) -> str:
    """Format the lines whose numbers are in `selection`, or all. Errors carry a line and column only.

    Given the `damaged` lines, brackets that do not pair up are no error: what is sound is formatted.
    """
    lines = read_lines(text)
    fenced = _fenced(lines)
    spanned, pinned = _referenced(lines)
    for line in lines:
        is_selected = selection is None or any(line.number in chosen for chosen in selection)
        is_pinned = pinned and not pinned.isdisjoint(range(line.number, line.last_number + 1))
        line.frozen = bool(is_pinned) or line in fenced or not is_selected
    for part in _parts(lines):
        try:
            if not all(line.frozen for line in part):
                _format_part(part, fenced)
        except MlirError:
            if damaged is None:
                raise
            _format_around(damaged, part)
    return _join(_without_extra_blanks(lines, spanned))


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
    part_start, last_counted = 1, 0
    for line in lines:
        if line.is_split_marker:
            part_start = line.number
        if line.comment and _CHECK.search(line.comment):
            for in_part, number, column in _LITERAL_PLACE.findall(line.comment):
                target = int(number) + (part_start - 1 if in_part else 0)
                if target <= lines[-1].last_number:
                    last_counted = max(last_counted, target)
                    pinned.update([target] if column else [])
        if "@" in line.comment or "%(" in line.comment:
            origin = line.last_number
            for sign, distance, column in re.findall(_LINE_REFERENCE, line.comment):
                target = min(max(origin + int(sign + distance or 0), 0), lines[-1].number)
                spanned.update(range(min(origin, target), max(origin, target) + 1))
                if column:
                    pinned.add(target)
    return spanned.union(range(last_counted + 1)), pinned


def _parts(lines: list[Line]) -> Iterator[list[Line]]:
    """The independent inputs of a split file, without the markers between them."""
    start = 0
    for end, line in enumerate(lines, 1):
        if line.is_split_marker:
            yield lines[start : end - 1]
            start = end
    yield lines[start:]


def _format_part(lines: list[Line], fenced: set[Line]) -> None:
    try:
        _lay_out(lines)
    except MlirError:
        if any(line in fenced for line in lines):  # What is fenced off need not be MLIR at all.
            _format_part([line for line in lines if line not in fenced], fenced)
        elif any("expected-error" in line.comment for line in lines):
            _format_broken_on_purpose(lines)
        else:
            raise


def _format_around(damaged: set[int], lines: list[Line]) -> None:
    try:
        _lay_out([line for line in lines if line.number not in damaged])
    except MlirError:
        damaged = {line.number for line in lines}
    for line in lines:
        line.frozen |= line.number in damaged


def _format_broken_on_purpose(lines: list[Line]) -> None:
    """Tests often just stop after the error. With any other fault, only trailing spaces go."""
    tokens = [token.text for line in lines for token in line.tokens]
    try:
        _lay_out(lines + read_lines("}" * (tokens.count("{") - tokens.count("}"))))
    except MlirError:
        for line in lines:
            line.code = line.source.rstrip(" \t").removesuffix(line.comment)


def _lay_out(lines: list[Line]) -> None:
    link(lines)
    code = [line for line in lines if line.tokens]
    space(code)
    place_comments(lines, indent(code))


def _without_extra_blanks(lines: list[Line], spanned: set[int]) -> list[Line]:
    def may_go(line: Line) -> bool:
        return line.is_blank and not line.frozen and line.number not in spanned

    kept: list[Line] = []
    for line in lines:
        if not may_go(line) or (kept and not kept[-1].is_blank):
            kept.append(line)
    if kept and may_go(kept[-1]):
        kept.pop()
    return kept


def _join(lines: list[Line]) -> str:
    if lines and not lines[-1].end and not lines[-1].frozen:
        lines[-1].end = lines[-2].end if len(lines) > 1 else "\n"
    return "".join([_checked(line) + line.end for line in lines])


def _checked(line: Line) -> str:
    """The line's new text, once it is known to read as the same tokens and comment."""
    text = str(line)
    if text != line.source and _content(read_lines(text)) != _content([line]):
        message = "formatting would change this line's tokens; fence it with '// mlirlite-fmt: off'"
        raise MlirError(message, None, line.number, 1)
    return text


def _content(lines: list[Line]) -> list[list[str]]:
    """The lines of a dialect's `<...>` may move sideways."""
    texts = ([*(token.text for token in line.tokens), line.comment] for line in lines if not line.is_blank)
    return [[re.sub(r"\n[ \t]*", "\n", text) if "\n" in text else text for text in line] for line in texts]
