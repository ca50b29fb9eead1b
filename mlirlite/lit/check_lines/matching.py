"""Tells whether directives pass on a text, as FileCheck would.

FileCheck itself cannot say this of one function among many, nor what its variables have captured.
"""

import re
from collections.abc import Iterator, MutableMapping, Sequence
from itertools import groupby

from ..expectations import from_posix
from .directives import Directive
from .runs import Run

Variables = MutableMapping[str, str]
Span = tuple[int, int]

_BLOCK = re.compile(r"\{\{(.*?\}*)\}\}|\[\[(?!\[)((?:[^\[\]\\]|\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\])*+)\]\]")
_NUMERIC = re.compile(r"(?:%(#?)(?:\.(\d+))?([udxX]),?)?(?:(\$?\w+):)?(?:==)?(.*)")
_MANY_WILDCARDS = 8


class _MismatchError(Exception):
    pass


def canonical(text: str) -> str:
    return re.sub(r"\t[ \t]*| [ \t]+", " ", text)


class Matcher:
    """`variables` are those defined so far. Matching adds to them, also if it fails in the end."""

    def __init__(self, run: Run, variables: Variables) -> None:
        self._variables = variables
        self._flags = re.MULTILINE | (re.IGNORECASE if run.values_of("ignore-case") else 0)
        self._forbidden = [Directive("", "-NOT", pattern) for pattern in run.values_of("implicit-check-not")]

    def passes(self, directives: Sequence[Directive], text: str) -> bool:
        """`text` must be `canonical`."""
        try:
            start, block = 0, []
            for directive in directives:
                block.append(directive)
                if directive.suffix == "-LABEL":
                    end = self._require(directive, text, start, len(text))[1]
                    self._check_block(block, text, start, end)
                    start, block = end, []
            self._check_block(block, text, start, len(text))
        except _MismatchError:
            return False
        return True

    def finds(self, directive: Directive, text: str) -> bool | None:
        """None if the pattern is malformed, or uses a variable that is not defined."""
        try:
            return self._search(directive, text, 0, len(text)) is not None
        except _MismatchError:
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
        if any(self._search(directive, text, start, end) for directive in directives):
            raise _MismatchError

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
        if suffix == "-EMPTY" and next_end == line_end + 1:
            return next_end, next_end
        span = self._require(directive, text, position, next_end)
        if span[0] <= line_end:
            raise _MismatchError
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
        raise _MismatchError

    def _search(self, directive: Directive, text: str, start: int, end: int) -> Span | None:
        groups: dict[str, int] = {}
        pieces = list(self._pieces(directive, groups))
        if len(pieces) == 1 and not self._flags & re.IGNORECASE:
            at = text.find(pieces[0], start, end)
            return (at, at + len(pieces[0])) if at >= 0 else None
        try:
            found = re.compile(_regex(pieces), self._flags).search(text, start, end)
        except (re.error, OverflowError, RecursionError):
            raise _MismatchError from None
        if found:
            self._variables.update({name: found[f"v{number}"] for name, number in groups.items()})
        return found.span() if found else None

    def _pieces(self, directive: Directive, groups: dict[str, int]) -> Iterator[str]:
        """Plain text and regular expressions by turns. `groups` gets the variables that they define."""
        pattern, plain, done = canonical(directive.pattern.strip()), "", 0
        for block in () if directive.is_literal else _BLOCK.finditer(pattern):
            plain, done = plain + pattern[done : block.start()], block.end()
            name, colon, regex = block[2].partition(":") if block[1] is None else ("", ":", block[1])
            if name.startswith(("#", "@")):
                name, regex = self._numeric(block[2].removeprefix("#"), directive.line)
            elif colon:
                regex = _translated(regex)
            elif name in groups:
                name, regex = "", f"(?P=v{groups[name]})"
            elif name in self._variables:
                plain += self._variables[name]
                continue
            else:
                raise _MismatchError
            if name:
                groups[name] = done
            yield plain
            yield f"(?P<v{done}>{regex})" if name else f"(?:{regex})"
            plain = ""
        yield plain + pattern[done:]

    def _numeric(self, block: str, line: int) -> tuple[str, str]:
        """Sums of decimal numbers are worked out; any other expression matches any number."""
        parts = _NUMERIC.fullmatch(block.replace(" ", ""))
        assert parts
        prefix, _, kind, name, expression = parts.groups("")
        known = {"@LINE": str(line)}
        terms = re.sub(
            r"[@$]?[A-Za-z_]\w*", lambda n: known.get(n[0]) or self._variables.get(n[0], "?"), expression
        )
        if kind in ("", "u", "d") and re.fullmatch(r"(?:[+-]?\d{1,99}+)+", terms):
            return name, f"0*{sum(map(int, re.findall(r'[+-]?[0-9]+', terms)))}"
        return name, "0x" * len(prefix) + {"x": "[0-9a-f]+", "X": "[0-9A-F]+", "d": "-?[0-9]+"}.get(
            kind, "[0-9]+"
        )


def _end_of_line(text: str, position: int, end: int) -> int:
    return found if (found := text.find("\n", position, end)) >= 0 else end


def _translated(regex: str) -> str:
    """In FileCheck's patterns, `[^x]` stops at the end of the line."""
    try:
        return re.sub(
            r"(?<!\\)(\[\^)(-?)", lambda start: start[1] + "\\n" + "\\-" * len(start[2]), from_posix(regex)
        )
    except re.error:
        raise _MismatchError from None


def _regex(pieces: list[str]) -> str:
    """Each `.*` doubles the ways to backtrack. Where there are many, each ends at the first place it can."""
    plains, regexes = [re.escape(plain) for plain in pieces[::2]], pieces[1::2]
    is_wild = [regex.endswith((">.*)", ">.+)", ":.*)", ":.+)")) for regex in regexes]
    steps = [
        f"(?>{regex[:-1]}?){plain})" if wild and plain and sum(is_wild) > _MANY_WILDCARDS else regex + plain
        for regex, wild, plain in zip(regexes, is_wild, plains[1:])
    ]
    return plains[0] + "".join(steps)
