"""The indentation of each line of code."""

from itertools import groupby

from .brackets import is_opener, numbers_case, text_before
from .statements import continues, is_label, is_region
from .tokens import NOTHING, Line, Token, width

STEP = 2  # for a region, and for a list whose closing bracket starts a line
HANG = 4  # for whatever is continued; more than a step, so that it stands apart from the body below


class _Scope:
    """The inside of a bracket that spans lines, or the whole text."""

    def __init__(self, opener: Token, outer: int, inner: int, is_region: bool) -> None:
        self.opener = opener
        self.outer = outer  # of labels and the closing bracket
        self.inner = inner
        self.is_region = is_region
        self.first_entry = -1, -1  # the old and new column of one that follows the bracket on its line
        self.statement: Line | None = None  # the first line of the region's current statement
        self.base = inner  # what the regions of that statement are indented from
        self.is_continued = False  # whether that statement has had a second line
        self.ins: tuple[int, int] | None = None  # the old and new column of its `ins`, if that is in mid-line


def indent(lines: list[Line]) -> dict[Line, int]:
    """Indent lines of code. Returns, for each, the indentation of the body that it is in or ends."""
    scopes = [_Scope(NOTHING, 0, 0, is_region=True)]
    # A fragment that shows a region's blocks without the braces still indents their ops.
    has_loose_blocks = any(line.tokens[0].parent is NOTHING and is_label(line.tokens[0]) for line in lines)
    rows = {(line.tokens[0].parent, line.old_indent) for line in lines if _starts_entry(line.tokens[0])}
    bodies = {}
    for line in lines:
        scope, first = scopes[-1], line.tokens[0]
        if first is scope.opener.partner:
            line.indent = scope.outer
        elif scope.is_region:
            line.indent = _in_region(line, scope, has_loose_blocks)
        elif line.old_indent == scope.first_entry[0]:
            line.indent = scope.first_entry[1]
        else:
            line.indent = scope.inner + HANG * (not _starts_entry(first))
        bodies[line] = max(line.indent, scope.inner)
        _follow_brackets(line, scopes, rows)
    _align_first_numbers(lines)
    return bodies


def _starts_entry(first: Token) -> bool:
    return first.previous.text not in ("=", ":", "->") and first.text not in ("=", ":", "->", *")]}>")


def _in_region(line: Line, scope: _Scope, has_loose_blocks: bool) -> int:
    first = line.tokens[0]
    if is_label(first):
        scope.statement, scope.base = None, scope.inner
        return scope.outer
    if first.text == "{" and is_region(first):
        return scope.base
    if not _is_continuation(line, scope.statement):
        if has_loose_blocks and scope.opener is NOTHING:
            scope.inner = STEP if line.old_indent else 0
        scope.statement, scope.base, scope.is_continued, scope.ins = line, scope.inner, False, None
        return scope.inner
    is_first, scope.is_continued = not scope.is_continued, True
    if first.text == "(" and first.next.next.text == ":" and first.previous.text in (")", "]"):
        # A region's arguments on a line of their own carry the region, as in linalg.reduce.
        scope.base = scope.inner + (STEP if is_first else HANG)
        return scope.base
    if numbers_case(first):  # So does a case.
        scope.base = scope.inner + STEP
        return scope.base
    if scope.ins:  # `outs` may start or end in line with it.
        old, new = scope.ins
        if line.old_indent == old or (line.old_indent == old - 1 and first.text == "outs"):
            return new + line.old_indent - old
    return scope.inner + HANG


def _is_continuation(line: Line, statement: Line | None) -> bool:
    if statement is None:
        return False
    verdict = continues(line.tokens[0], statement.tokens[0])
    return line.old_indent > statement.old_indent if verdict is None else verdict


def _follow_brackets(line: Line, scopes: list[_Scope], rows: set[tuple[Token, int]]) -> None:
    """Leave the scopes that the line closes, and enter those that it leaves open.

    `rows` has the old indentations of the entries in each bracket.
    """
    opened: list[Token] = []
    start = line.indent
    for token in line.tokens:
        if token.text == "ins" and not (opened or token.starts_line or scopes[-1].ins):
            scopes[-1].ins = line.old_column(token), _column(token, line)
        if token.partner is NOTHING:
            continue
        if is_opener(token):
            opened.append(token)
        elif opened:
            opened.pop()
        elif not (closed := scopes.pop()).is_region:  # What follows a list is not lined up with its entries.
            start = min(start, closed.outer + HANG)
    base = scopes[-1].base if scopes[-1].is_region else start
    statement = scopes[-1].statement
    for opener in opened:
        if is_region(opener):
            scopes.append(_Scope(opener, base, base + STEP, is_region=True))
            if not (opener.next.starts_line or is_label(opener.next)):
                scopes[-1].statement = line
            continue
        if line is statement and _is_clause_on_own_lines(opener, statement):
            start += HANG
        scope = _Scope(opener, start, _inside_list(opener, line, start), is_region=False)
        scopes.append(scope)
        if opener.has_rows:
            if not opener.next.starts_line:
                scope.first_entry = old, new = line.old_column(opener.next), _column(opener.next, line)
                if (opener, old) in rows:  # Its author lined the entries up.
                    scope.inner = new
            start = scope.inner


def _column(token: Token, line: Line) -> int:
    if line.frozen:
        return line.old_column(token)
    return width(" " * line.indent + line.shifted(text_before(token) + "x")) - 1


def _is_clause_on_own_lines(opener: Token, statement: Line) -> bool:
    """Whether the closing bracket stands alone on a line, with more of the op to follow."""
    after = opener.partner.next
    if not (opener.next.starts_line and opener.partner.starts_line and after.starts_line):
        return False
    return after.is_word and continues(after, statement.tokens[0]) is True


def _inside_list(opener: Token, line: Line, start: int) -> int:
    """The indentation inside a bracket that holds no statements."""
    first = opener.next
    if first.starts_line:
        return start + (STEP if opener.partner.starts_line and opener.text != "(" else HANG)
    is_numbers = opener.text == "[" and (first.is_number or first.text == "[")
    if opener.starts_line or is_numbers:
        return _column(opener, line) + len(opener.text)
    return start + HANG


def _align_first_numbers(lines: list[Line]) -> None:
    """Rows of numbers that were right-aligned stay so."""

    def right_edge(line: Line) -> tuple[Token, int] | None:
        first = line.tokens[0]
        return (first.parent, line.old_indent + len(first.text)) if first.is_number else None

    for edge, group in groupby(lines, right_edge):
        if edge and edge[0].text == "[":
            rows = list(group)
            leftmost = min(row.old_indent for row in rows)
            for row in rows:
                row.indent += row.old_indent - leftmost
