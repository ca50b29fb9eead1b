"""Tells whether directives pass on a text, as FileCheck would, and what their variables have captured."""

import re
from collections.abc import Iterator, MutableMapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..expectations import from_posix
from .directives import Directive
from .numbers import read_numeric

Variables = MutableMapping[str, str]
Span = tuple[int, int]

_BLOCK = re.compile(r"\{\{(.*?\}*)\}\}|\[\[(?!\[)((?:[^\[\]\\]|\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\])*+)\]\]")
_MANY_WILDCARDS = 8
_NOT_FOUND = {
    "-SAME": "is not on the same line",
    "-NEXT": "is not on the next line",
    "-EMPTY": "finds no empty line",
}


class Options(NamedTuple):
    implicit_check_not: Sequence[str] = ()
    ignore_case: bool = False
    match_full_lines: bool = False
    strict_whitespace: bool = False
    enable_var_scope: bool = False


class Mismatch(Exception):
    """The reason continues the directive's name. `offset` is where in the text it failed."""

    def __init__(self, directive: Directive, offset: int, reason: str = "") -> None:
        super().__init__(reason or _NOT_FOUND.get(directive.suffix, "is not found"))
        self.directive, self.offset = directive, offset


def canonical(text: str) -> str:
    return re.sub(r"\t[ \t]*| [ \t]+", " ", text)


class Matcher:
    """`variables` are those defined so far. Matching adds to them, also if it fails in the end."""

    def __init__(self, options: Options, variables: Variables) -> None:
        self._options = options
        self._variables = variables
        self._flags = re.MULTILINE | (re.IGNORECASE if options.ignore_case else 0)
        self._forbidden = [Directive("", "-NOT", pattern) for pattern in options.implicit_check_not]

    def check(self, directives: Sequence[Directive], text: str) -> None:
        """Raises the first `Mismatch`. `text` must be `canonical`, unless white space is strict."""
        start, block = 0, []
        for directive in directives:
            block.append(directive)
            if directive.suffix == "-LABEL":
                end = self._require(directive, text, start, len(text))[1]
                self._check_block(block, text, start, end)
                start, block = end, []
                for name in [*self._variables] if self._options.enable_var_scope else ():
                    if "$" not in name:
                        del self._variables[name]
        self._check_block(block, text, start, len(text))

    def passes(self, directives: Sequence[Directive], text: str) -> bool:
        try:
            self.check(directives, text)
        except Mismatch:
            return False
        return True

    def finds(self, directive: Directive, text: str) -> bool | None:
        """None if the pattern is malformed, or uses a variable that is not defined."""
        try:
            return self._search(directive, text, 0, len(text)) is not None
        except Mismatch:
            return None

    def _check_block(self, directives: list[Directive], text: str, position: int, end: int) -> None:
        forbidden = list(self._forbidden)
        for suffix, group in groupby(directives, lambda directive: directive.suffix):
            if suffix == "-NOT":
                forbidden += group
                continue
            for step in [list(group)] if suffix == "-DAG" else ([directive] for directive in group):
                start, following = self._take(step, text, position, end)
                self._forbid(forbidden, text, position, start)
                position, forbidden = following, list(self._forbidden)
        self._forbid(forbidden, text, position, end)

    def _forbid(self, directives: list[Directive], text: str, start: int, end: int) -> None:
        for directive in directives:
            if span := self._search(directive, text, start, end):
                raise Mismatch(directive, span[0], "is found")

    def _take(self, step: list[Directive], text: str, position: int, end: int) -> Span:
        """What one directive matches, or a group of `-DAG`s."""
        directive, suffix = step[0], step[0].suffix
        if suffix == "-DAG":
            return self._take_in_any_order(step, text, position, end)
        if suffix not in ("-SAME", "-NEXT", "-EMPTY"):
            start, following = self._require(directive, text, position, end)
            for _ in range(int(suffix.rpartition("-COUNT-")[2]) - 1 if "COUNT" in suffix else 0):
                following = self._require(directive, text, following, end)[1]
            return start, following
        line_end = _end_of_line(text, position, end)
        if suffix == "-SAME":
            return self._require(directive, text, position, line_end)
        next_end = _end_of_line(text, line_end + 1, end)
        if suffix == "-EMPTY":
            if next_end != line_end + 1:
                raise Mismatch(directive, position)
            return next_end, next_end
        span = self._require(directive, text, position, next_end)
        if span[0] <= line_end:
            raise Mismatch(directive, span[0], "is on the same line as the last match")
        return span

    def _take_in_any_order(self, group: list[Directive], text: str, position: int, end: int) -> Span:
        taken: list[Span] = []
        for directive in group:
            start, stop = self._require(directive, text, position, end)
            while overlap := next((span for span in taken if span[0] < stop and start < span[1]), None):
                start, stop = self._require(directive, text, overlap[1], end)
            taken.append((start, stop))
        return min(start for start, _ in taken), max(stop for _, stop in taken)

    def _require(self, directive: Directive, text: str, start: int, end: int) -> Span:
        if span := self._search(directive, text, start, end):
            return span
        raise Mismatch(directive, start)

    def _search(self, directive: Directive, text: str, start: int, end: int) -> Span | None:
        groups: dict[str, int] = {}
        is_whole_line = self._options.match_full_lines and directive.suffix != "-NOT"
        try:
            pieces = list(self._pieces(directive, groups))
            if len(pieces) == 1 and not (self._options.ignore_case or is_whole_line):
                at = text.find(pieces[0], start, end)
                return (at, at + len(pieces[0])) if at >= 0 else None
            regex, margin = _regex(pieces), "" if self._options.strict_whitespace else " *"
            pattern = re.compile(f"^{margin}{regex}{margin}$" if is_whole_line else regex, self._flags)
        except (re.error, ValueError, OverflowError, RecursionError) as error:
            raise Mismatch(directive, start, f"cannot be used: {getattr(error, 'msg', error)}") from None
        # To FileCheck, a line also starts where the last match ended.
        shift = start if "(?:^" in regex or is_whole_line else 0
        found = pattern.search(text[start:end]) if shift else pattern.search(text, start, end)
        if not found:
            return None
        self._variables.update({name: found[f"v{number}"] for name, number in groups.items()})
        return found.start() + shift, found.end() + shift

    def _pieces(self, directive: Directive, groups: dict[str, int]) -> Iterator[str]:
        """Plain text and regular expressions by turns. `groups` gets the variables that they define."""
        options, plain, done = self._options, "", 0
        pattern = directive.pattern if options.strict_whitespace else canonical(directive.pattern)
        pattern = pattern if options.strict_whitespace and options.match_full_lines else pattern.strip()
        for block in () if directive.is_literal else _BLOCK.finditer(pattern):
            plain, done = plain + pattern[done : block.start()], block.end()
            name, colon, regex = block[2].partition(":") if block[1] is None else ("", ":", block[1])
            if name.startswith(("#", "@")):
                name, format, regex = read_numeric(
                    block[2].removeprefix("#"), directive.line, self._variables
                )
                self._variables.update({f"%{name}": format} if name else {})
            elif colon:
                regex = _translated(regex)
            elif name in groups:
                name, regex = "", f"(?P=v{groups[name]})"
            elif name in self._variables:
                plain += self._variables[name]
                continue
            else:
                raise ValueError(f"the variable {name} is not defined")
            if name:
                groups[name] = done
            yield plain
            yield f"(?P<v{done}>{regex})" if name else f"(?:{regex})"
            plain = ""
        yield plain + pattern[done:]


def _end_of_line(text: str, position: int, end: int) -> int:
    return found if (found := text.find("\n", position, end)) >= 0 else end


def _translated(regex: str) -> str:
    """In FileCheck's patterns, `[^x]` stops at the end of the line."""
    return re.sub(
        r"(?<!\\)(\[\^)(-?)", lambda start: start[1] + "\\n" + "\\-" * len(start[2]), from_posix(regex)
    )


def _regex(pieces: list[str]) -> str:
    """Each `.*` doubles the ways to backtrack. Where there are many, each ends at the first place it can."""
    plains, regexes = [re.escape(plain) for plain in pieces[::2]], pieces[1::2]
    is_wild = [regex.endswith((">.*)", ">.+)", ":.*)", ":.+)")) for regex in regexes]
    steps = [
        f"(?>{regex[:-1]}?){plain})" if wild and plain and sum(is_wild) > _MANY_WILDCARDS else regex + plain
        for regex, wild, plain in zip(regexes, is_wild, plains[1:])
    ]
    return plains[0] + "".join(steps)
