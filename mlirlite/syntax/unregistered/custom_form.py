"""Reads the custom form of an unregistered op into a `Text`, with its operands, successors and regions."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...errors import MlirError, clipped
from ...ir.mentions import Part
from ...ir.ops import Block, Region
from ...ir.types import UNKNOWN
from ..reading.builders.dialect_symbols import CLOSERS, alias, end_of_brackets, keep_alias, split_at_mentions
from ..reading.builders.locations import whole_location
from ..reading.causes import PLACEHOLDERS, is_message
from ..reading.lalr import next_word
from ..reading.reader import Reader
from ..statement import Name, Statement
from .bindings import Bindings
from .boundaries import CONNECTIVES, Boundaries
from .definitions import definition
from .text import Hole, Text
from .tokens import Token, token_at

_PLACEHOLDERS = {placeholder[1:-1] for placeholder in PLACEHOLDERS}
"""The token that each has between its outer brackets."""


class _Bracket(NamedTuple):
    text: str
    start: int
    lead: Token
    """The token before it."""
    level: int


class CustomForm:
    def __init__(self, reader: Reader, name: str, start: int) -> None:
        self.boundaries = Boundaries(reader, name, start)
        self._reader = reader
        self._name = name
        self._pieces: list[Part | Hole] = []
        self._names = Bindings(reader, self._pieces)
        self._successors: list[Block] = []
        self._regions: list[Region] = []
        self._brackets: list[_Bracket] = []
        """Those that are open."""
        self._level = 0
        """How far the current line is indented from the op's first."""

    def read(self, result_count: int) -> Statement:
        reader = self._reader
        previous = Token("name", self._name, reader.position - len(self._name), reader.position)
        self._refuse_message(previous)
        while True:
            token = token_at(reader.text, reader.position)
            if not self._brackets and self.boundaries.ends_before(token, previous):
                break
            if not self._brackets and "\n" in token.space:
                self._refuse_message(token)
            if not self._brackets and token.text.isdigit() and reader.text.startswith(")", token.end):
                token = token._replace(kind="case", text=f"{token.text})", end=token.end + 1)  # As in a list.
            reader.start, reader.position = token.start, token.end
            if token.text == "loc" and self._locates_argument(token, previous):
                self._names.locate_last(whole_location(reader, "loc"))
                continue
            if token.space:
                self._space(token)
            self._take(token, previous)
            previous = token
        if previous.text in CONNECTIVES:
            raise self._unclear(f"it stops after '{previous.text}'", previous.start)
        for occurrence in self._names.undecided:
            if occurrence.following == "=" and occurrence.name.text not in reader.scopes.values:
                problem = (
                    f"if {clipped(occurrence.name.text)} is the next op's result, start a new line there"
                )
                raise self._unclear(problem, occurrence.name.offset)
        operands = self._names.finish(may_declare=not result_count)
        types = [UNKNOWN] * len(operands), [UNKNOWN] * result_count
        statement = Statement(operands, *types, regions=self._regions, successors=self._successors)
        statement.opaque = Text(self._pieces)
        return statement

    def _refuse_message(self, first: Token) -> None:
        """Any text would pass for an op's, even `net.mlir:4:10: error: ...`."""
        if is_message(self._reader.text, first.start):
            raise self._reader.error("this is not MLIR", first.start)

    def _unclear(self, problem: str, offset: int) -> MlirError:
        return self._reader.error(f"cannot tell where '{clipped(self._name)}' ends: {problem}", offset)

    def _write(self, text: str) -> None:
        if self._pieces and isinstance(last := self._pieces[-1], str) and len(last) < 999:
            self._pieces[-1] = last + text
        else:
            self._pieces.append(text)

    def _space(self, token: Token) -> None:
        """Line breaks stay, indented by the brackets around them. Comments go."""
        if "\n" not in token.space:
            self._write(" ")
            return
        if self._brackets:
            self._level = self._brackets[-1].level + (token.kind != "close")
        else:
            self._level = int(self.boundaries.is_indented(token))
        self._pieces.append(Hole("break", self._level))

    def _take(self, token: Token, previous: Token) -> None:
        match token.kind:
            case "plain" if token.text in _PLACEHOLDERS:
                raise self._reader.error("this is not MLIR", token.start)
            case "word" | "plain":
                self._write(token.text)
            case "open":
                self._open(token, previous)
            case "value":
                self._names.add(token, previous, self._brackets[-1].lead if self._brackets else None)
            case "close" | "end" | "metadata":
                self._close(token)
            case "block":
                self._pieces.append(Hole("successor", len(self._successors)))
                self._successors.append(self._reader.scopes.block(Name(token.text, token.start)))
            case "dialect" | "mention":
                self._mention(token)
            case "other" | "stray" if token.kind == "stray" or token.text in '"%':
                raise self._reader.expected(f"more of '{clipped(self._name)}', or an op", token.start)
            case _:
                self._write(token.text)

    def _open(self, token: Token, previous: Token) -> None:
        may_be_region = token.text == "{" and not (self._brackets and self._brackets[-1].text == "<")
        is_nested, is_due = bool(self._brackets), bool(self._names.undecided)
        if may_be_region and self.boundaries.opens_region(token, previous, is_nested, is_due):
            self._region()
        else:
            self._brackets.append(_Bracket(token.text, token.start, previous, self._level))
            self._write(token.text)

    def _close(self, token: Token) -> None:
        """A `>` that closes nothing is a comparison."""
        bracket = self._brackets[-1] if self._brackets else None
        if bracket and token.text == CLOSERS[bracket.text]:
            self._brackets.pop()
        elif bracket and token.text != ">":
            raise self._unclear(f"this '{bracket.text}' is never closed", bracket.start)
        elif token.text != ">":
            raise self._unclear(f"this '{token.text}' closes nothing", token.start)
        self._write(token.text)

    def _mention(self, token: Token) -> None:
        """Takes an alias, a resource, or a dialect's type or attribute with its `<...>`."""
        reader = self._reader
        if token.kind == "dialect" and reader.text.startswith("<", token.end):
            reader.position = end_of_brackets(reader, token.end)
        elif re.fullmatch(r"[#!][A-Za-z_][^.]*", token.text):
            alias(reader, token.text)
        for part in split_at_mentions(reader, reader.text[token.start : reader.position]):
            if isinstance(part, str):
                self._write(part)
            else:
                keep_alias(reader, part)
                self._pieces.append(part)

    def _locates_argument(self, token: Token, previous: Token) -> bool:
        """Whether this is the `loc` in `(%x: i32 loc(...))`, and no attribute's value."""
        undecided = self._names.undecided
        if not undecided or previous.text in CONNECTIVES or previous.kind == "open":
            return False
        in_same_brackets = not self._brackets or undecided[-1].name.offset > self._brackets[-1].start
        return in_same_brackets and next_word(self._reader.text, token.end)[1] == "("

    def _region(self) -> None:
        reader, number = self._reader, len(self._regions)
        is_labelled = next_word(reader.text, reader.position)[1] == "^"
        outer = reader.definition, reader.default_dialect
        reader.definition, reader.default_dialect = definition(self._name), ""
        self._regions.append(self._names.read_region(number, is_labelled))
        reader.definition, reader.default_dialect = outer
        self._pieces.append(Hole("labelled region" if is_labelled else "region", number))
