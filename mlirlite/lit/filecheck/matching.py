"""Tells whether directives pass on a text, as FileCheck would, and what their variables have captured."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .directives import Directive
from .patterns import Variables, read_pattern

Span = tuple[int, int]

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
                # FileCheck puts the implicit ones before a group of `-DAG`s, but not after it.
                position, forbidden = following, [] if suffix == "-DAG" else list(self._forbidden)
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
        if suffix == "-EMPTY":
            line_end = text.find("\n", position, end)
            if line_end < 0 or text[line_end + 1 : min(line_end + 2, end)] not in ("", "\n"):
                raise Mismatch(directive, position)
            return line_end + 1, line_end + 1
        start, following = self._require(directive, text, position, end)
        for _ in range(int(suffix.removeprefix("-COUNT-")) - 1 if "COUNT" in suffix else 0):
            following = self._require(directive, text, following, end)[1]
        if suffix in ("-SAME", "-NEXT") and (lines := text.count("\n", position, start)) != (
            suffix == "-NEXT"
        ):
            if lines:
                raise Mismatch(directive, position)
            raise Mismatch(directive, start, "is on the same line as the last match")
        return start, following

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
        options = self._options
        is_whole_line = options.match_full_lines and directive.suffix != "-NOT"
        written = directive.pattern if options.strict_whitespace else canonical(directive.pattern)
        written = written if options.strict_whitespace and options.match_full_lines else written.strip(" \t")
        try:
            pattern = read_pattern(written, directive, self._variables)
            if len(pattern.pieces) == 1 and not (options.ignore_case or is_whole_line):
                at = text.find(pattern.pieces[0], start, end)
                return (at, at + len(pattern.pieces[0])) if at >= 0 else None
            margin = "" if options.strict_whitespace else " *"
            regex = f"^{margin}{pattern.regex}{margin}$" if is_whole_line else pattern.regex
            compiled = re.compile(regex, self._flags)
        except (re.error, ValueError, OverflowError, RecursionError) as error:
            raise Mismatch(directive, start, f"cannot be used: {getattr(error, 'msg', error)}") from None
        # To FileCheck, a line also starts where the last match ended.
        shift = start if re.search(r"(?<![\[\\])\^", regex) else 0
        found = compiled.search(text[start:end]) if shift else compiled.search(text, start, end)
        if not found:
            return None
        found = _longest(found) if "|" in regex else found
        self._variables.update({name: found[group] for name, group in pattern.groups.items()})
        return found.start() + shift, found.end() + shift


def _longest(found: re.Match[str]) -> re.Match[str]:
    """Of the alternatives that fit, Python takes the first, and POSIX the longest."""
    while True:
        regex = re.compile(f"{found.re.pattern}(?<=(?s:.){{{found.end() + 1}}})", found.re.flags)
        if not (longer := regex.match(found.string, found.start(), found.endpos)):
            return found
        found = longer
