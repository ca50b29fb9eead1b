"""A directive's pattern, as a regular expression of Python's that matches what FileCheck's would."""

import re
from collections.abc import Iterable, Iterator, MutableMapping
from typing import NamedTuple

from ..expectations import from_posix
from .directives import Directive
from .numbers import read_numeric

Variables = MutableMapping[str, str]
"""The text that each has matched. For a numeric one, `%name` also holds its format."""

_BRACKETS = r"\[\^?\]?(?:\[:\w+:\]|[^\]])*\]"
_BLOCK = re.compile(rf"\{{\{{(?:(.*?)\}}\}})?|\[\[(?!\[)(?:((?:[^\[\]\\]|\\.|{_BRACKETS})*+)\]\])?")
_NOT_POSIX = re.compile(r"^$|(?:^|[(|])[|*+?]|\|(?:\)|$)|(?:[*+?]|\{[\d,]+\})[*+?]|\{\d[\d,]*+(?!\})")
"""An empty alternative, a repetition of nothing or of another, or an open count. Python takes most."""
_MANY_WILDCARDS = 8


class Pattern(NamedTuple):
    pieces: list[str]
    """Plain text and regular expressions by turns."""
    groups: dict[str, str]
    """For each variable that it defines, the name of its group."""

    @property
    def regex(self) -> str:
        """Each `.*` doubles the ways to backtrack. Of many, each ends at the first place it can."""
        plains, regexes = [re.escape(plain) for plain in self.pieces[::2]], self.pieces[1::2]
        is_wild = [regex.endswith((">.*)", ">.+)", ":.*)", ":.+)")) for regex in regexes]
        has_many = sum(is_wild) > _MANY_WILDCARDS
        return plains[0] + "".join(
            f"(?>{regex[:-1]}?){plain})" if has_many and wild and plain else regex + plain
            for regex, wild, plain in zip(regexes, is_wild, plains[1:])
        )


def read_pattern(text: str, directive: Directive, variables: Variables) -> Pattern:
    """One that FileCheck would refuse is a `ValueError`."""
    if directive.is_misspelt:
        raise ValueError("there is no such directive")
    groups: dict[str, str] = {}
    return Pattern([text] if directive.is_literal else [*_pieces(text, directive, variables, groups)], groups)


def _pieces(text: str, directive: Directive, variables: Variables, groups: dict[str, str]) -> Iterator[str]:
    plain, done = "", 0
    for block in _BLOCK.finditer(text):
        plain, done = plain + text[done : block.start()], block.end()
        if not block.lastindex:
            raise ValueError(f"its '{block[0]}' is not closed; for plain text, add {{LITERAL}}")
        name, colon, regex = (block[2] or "").partition(":")
        if block[1] is not None:
            regex = _translated(block[1])
        elif directive.suffix == "-LABEL" and not re.fullmatch(r"#.*:|#(?:%\S+,)?", block[2]):
            raise ValueError("a label can neither define nor use a variable")
        elif name.startswith(("#", "@")):
            name, format, regex = read_numeric(block[2].removeprefix("#"), directive.line, variables)
            variables.update({f"%{name}": format} if name else {})
        elif not re.fullmatch(r"\$?[A-Za-z_]\w*", name):
            raise ValueError(f"'{name}' is no variable's name; for plain text, add {{LITERAL}}")
        elif f"%{name}" in variables:
            raise ValueError(f"the variable {name} is numeric, so it needs a '#'")
        elif colon:
            regex = regex and _translated(regex)
        elif name in groups:
            name, regex = "", f"(?P={groups[name]})"
        elif name in variables:
            plain += variables[name]
            continue
        else:
            raise ValueError(f"the variable {name} is not defined")
        if name:
            groups[name] = f"v{done}"
        yield plain
        yield f"(?P<v{done}>{regex})" if name else f"(?:{regex})"
        plain = ""
    yield plain + text[done:]


def _translated(regex: str) -> str:
    """In FileCheck's patterns, `[^x]` stops at the end of the line."""
    if _NOT_POSIX.search(re.sub(rf"\\.|{_BRACKETS}", "x", regex)):
        raise ValueError(f"'{regex}' is no POSIX regular expression")
    regex = re.sub(r"(?<!\\)\{,", r"\\{,", from_posix(regex))
    return re.sub(r"(?<!\\)(\[\^)(-?)", lambda start: start[1] + "\\n" + "\\-" * len(start[2]), regex)


def defined(definitions: Iterable[str]) -> dict[str, str]:
    """The variables of `-D` flags, such as `X=text` and `#%x,N=10`. A fault is a `ValueError`."""
    variables: dict[str, str] = {}
    for name, _, value in (definition.partition("=") for definition in definitions):
        if name.startswith("#"):
            name, format, value = read_numeric(f"{name[1:]}:{value}", 0, variables)
            variables[f"%{name}"] = format
        variables[name] = value
    return variables
