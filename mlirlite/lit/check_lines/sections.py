"""Shares a file's directives, and a run's output, out among the file's functions."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ...format.tokens import Line, read_lines
from ..filecheck.directives import Directive
from ..filecheck.matching import canonical
from .patterns import function_name

_ALIAS_OR_MODULE = re.compile(r"\s*(?:[^\s%]*[#!][^\s%]* +=|module\b)")


class Section:
    """A function; or without a name, the head of a part: its aliases, and any ops before its functions."""

    def __init__(self, name: str, start: int, has_code: bool = True) -> None:
        self.name = name
        self.start = start
        """Its first line of code."""
        self.has_code = has_code
        self.directives: list[Directive] = []


Part = list[Section]
"""The text between two `// -----`, its head first."""


class Printed(NamedTuple):
    text: str = ""
    rows: list[str] = []  # noqa: RUF012
    """What to write checks for, with an empty string where the text has anything else."""


def sections_of(lines: list[Line], directives: list[Directive]) -> list[Part]:
    parts, waiting = [], list(reversed(directives))
    for written in _split(lines):
        code = [line for line in written if line.tokens]
        part = [Section("", (code or written or lines)[0].number, has_code=bool(code))]
        part += [Section(name, line.number) for line in code if (name := function_name(line.source))]
        own = []
        while written and waiting and waiting[-1].line <= written[-1].last_number + 1:
            own.append(waiting.pop())
        _share_directives(part, own, {line.number for line in written if line.comment and not line.tokens})
        parts.append(part)
    return parts


def _split(lines: list[Line]) -> list[list[Line]]:
    parts: list[list[Line]] = [[]]
    for line in lines:
        if line.is_split_marker:
            parts.append([])
        else:
            parts[-1].append(line)
    return parts


def _share_directives(part: Part, directives: list[Directive], comments: set[int]) -> None:
    """A directive goes with the last one that named a function, or else with the function that it is in."""
    head, *functions = part
    names = _Names(functions)
    named = {directive: names.named_by(directive) for directive in directives}
    labelled = set(named.values())
    starts = {}
    for function in functions:
        top = function.start
        while function not in labelled and top - 1 in comments:
            top -= 1
        starts[top] = function
    owner, is_past_head, is_named_here = head, False, False
    waiting = sorted(starts, reverse=True)
    last_line = 0
    for directive in directives:
        while waiting and waiting[-1] <= directive.line:
            function = starts[waiting.pop()]
            if not is_named_here or function.start < directive.line:
                owner, is_named_here = function, False
        is_named_here &= all(line in comments for line in range(last_line + 1, directive.line))
        if function_named := named[directive]:
            owner, is_past_head, is_named_here = function_named, True, True
        is_for_head = not is_past_head and _ALIAS_OR_MODULE.match(directive.pattern)
        (head if is_for_head else owner).directives.append(directive)
        last_line = directive.line


class _Names:
    def __init__(self, functions: list[Section]) -> None:
        self._functions: dict[str, list[Section]] = defaultdict(list)
        for function in functions:
            self._functions[function.name].append(function)

    def after(self, name: str, line: int) -> Section | None:
        """The first function of this name that starts at the line or below it."""
        namesakes = self._functions.get(name, [])
        index = bisect_left(namesakes, line, key=lambda function: function.start)
        return namesakes[index] if index < len(namesakes) else None

    def named_by(self, directive: Directive) -> Section | None:
        if directive.suffix == "-NOT":
            return None
        names = [function_name(directive.pattern) or ""]
        if directive.suffix == "-LABEL":
            names += re.findall(r'@"?([\w$.-]+)', directive.pattern) or re.findall(
                r"[\w$.]+", directive.pattern
            )
        name = next((name for name in names if name in self._functions), None)
        return (self.after(name, directive.line) or self._functions[name][-1]) if name else None


def share_output(output: str, parts: list[Part]) -> Iterator[dict[Section, Printed]]:
    """For each part that the run takes by itself, what it printed for each section, in order."""
    lines = read_lines(output)
    printed = _split(lines)
    if len(printed) != len(parts):  # The command does not split the file as its markers do.
        yield _share_rows([row for result in printed for row in _rows(result)], [*chain(*parts)])
        return
    for number, (result, part) in enumerate(zip(printed, parts)):
        yield _share_rows([("// -----", "")] * bool(number) + _rows(result), part)


def _share_rows(rows: list[tuple[str, str]], sections: list[Section]) -> dict[Section, Printed]:
    """A function that is new, or out of order, goes with the one before it."""
    names = _Names([section for section in sections if section.name])
    shared: dict[Section, list[tuple[str, str]]] = {section: [] for section in sections}
    owner = next((section for section in sections if section.has_code), sections[0])
    for text, row in rows:
        if name := function_name(row):
            owner = names.after(name, owner.start + bool(owner.name)) or owner
        shared[owner].append((text, row if owner.has_code else ""))
    return {
        section: Printed(canonical("".join(f"{text}\n" for text, _ in own)), [row for _, row in own])
        for section, own in shared.items()
    }


def _rows(printed: list[Line]) -> list[tuple[str, str]]:
    """Each line, and the text to check on it: no comments, and no bare module around the rest."""
    texts = [text for line in printed for text in line.source.split("\n")]
    rows = [row.rstrip() for line in printed for row in line.source[: line.comment_start].split("\n")]
    if "module {" in rows and "}" in rows[rows.index("module {") :]:
        start = rows.index("module {")
        end = rows.index("}", start)
        if end > start + 1:
            rows[start : end + 1] = ["", *(row.removeprefix("  ") for row in rows[start + 1 : end]), ""]
    return list(zip(texts, rows))
