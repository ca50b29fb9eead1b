"""Reads a test's RUN lines as lit does, and cuts them into the programs that they start."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import MlirError

QUOTED = r"""'[^']*+'|"(?:[^"\\]|\\.)*+"|\\."""
"""What the shell takes as plain text."""

_KEYWORD = re.compile(r"(RUN:|REDEFINE:|DEFINE:|END\.)([^\r\n]*)")
_NAME = r"%\{[_a-zA-Z][-_:0-9a-zA-Z]*\}"
_STAGE = re.compile(rf"(\|[|&]?|&&|;|)((?:{QUOTED}|[<>]&|&(?!&)|[^|&;])*+)")
_MAX_LENGTH = 1_000_000
"""Of a command, once its definitions are put in."""


class Stage(NamedTuple):
    """One program of a command."""

    joint: str
    """The `|`, `&&`, `||` or `;` before it."""
    text: str
    words: list[str]

    @property
    def command(self) -> list[str]:
        """Its words, without a `not` or an `env` before them."""
        words = self.words
        while words and re.fullmatch(r"not|!|--crash|env|-[iu]|\w+=.*", words[0]):
            words = words[2 if words[0] == "-u" else 1 :]
        return words

    @property
    def program(self) -> str:
        """Its name without a folder."""
        return os.path.basename("".join(self.command[:1]))

    @property
    def arguments(self) -> list[str]:
        return self.command[1:]

    @property
    def must_fail(self) -> bool:
        return self.words[:1] in (["not"], ["!"])

    @property
    def is_filecheck(self) -> bool:
        return bool(re.fullmatch(r"(?i)%?filecheck(?:-\d+|\.exe)?", self.program))


class Command(NamedTuple):
    """Names from `DEFINE:` are put in; `%s` and the like are not."""

    line: int
    text: str

    @property
    def stages(self) -> list[Stage]:
        return [Stage(joint, text, _words(text)) for joint, text in _STAGE.findall(self.text) if text.strip()]


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:  # A quote is left open, which is for the shell to report.
        return text.split()


def read_script(text: str) -> list[Command]:
    """Errors carry a line and column only."""
    commands = []
    definitions: dict[str, str] = {}
    for line, keyword, body in _joined(text) if "RUN:" in text else ():
        if keyword == "RUN:":
            commands.append(Command(line, _expanded(body, definitions, line)))
        elif definition := re.fullmatch(rf"({_NAME})\s*=\s*(.*)", body):
            definitions[definition[1]] = definition[2]
        else:
            raise MlirError(f"expected '%{{name}} = value' after {keyword}", None, line, 1)
    return commands


def _joined(text: str) -> Iterator[tuple[int, str, str]]:
    """The first line, the keyword and the text of each directive, with those that continue it."""
    line, position = 1, 0
    start, keyword = 0, ""
    pieces: list[str] = []
    for found in _KEYWORD.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        if found[1] == "END.":
            if found[2].strip():
                continue
            break
        if pieces and found[1] != keyword:
            break
        if not pieces:
            start, keyword = line, found[1]
        piece = _with_line_numbers(found[2].strip(), line)
        pieces.append(piece.removesuffix("\\").rstrip())
        if not piece.endswith("\\"):
            yield start, keyword, " ".join(pieces)
            pieces = []
    if pieces:
        name = keyword.rstrip(":")
        raise MlirError(f"this {name} line ends in '\\', but no {name} line follows", None, start, 1)


def _with_line_numbers(text: str, line: int) -> str:
    pattern = r"%\(line(?: *([+-]) *(\d{1,9}))?\)"
    return re.sub(pattern, lambda found: str(line + int("".join(found.groups("0")))), text)


def _expanded(text: str, definitions: dict[str, str], line: int) -> str:
    """A definition may use others, as they stand at the RUN line."""
    for _ in range(len(definitions) + 1):
        before, text = text, re.sub(rf"%%|{_NAME}", lambda name: definitions.get(name[0], name[0]), text)
        if text == before:
            return text
        if len(text) > _MAX_LENGTH:
            break
    raise MlirError("the DEFINE lines that this RUN line uses expand without end", None, line, 1)
