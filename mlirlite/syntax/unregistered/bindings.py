"""Tells the names that an unregistered op binds in a region, as in `scf.for %i = %a`, from those it uses.

A name that is in scope is a use, and one that is not is bound by the next region. The exceptions are an
op that is isolated from above, which may bind a name again, and a use that comes before its definition.
"""

from __future__ import annotations

import re
from functools import partial
from typing import Any, NamedTuple

from ...errors import clipped
from ...ir.mentions import Part
from ...ir.ops import Argument, Block, Region, Value
from ...ir.types import UNKNOWN
from ..reading.builders.structure import VALUE, whole_region
from ..reading.lalr import SPACE, next_word
from ..reading.reader import Reader
from ..statement import Name, Parameter
from .text import Hole
from .tokens import Token

_rest_of_header = re.compile(
    rf"(?:{SPACE},{SPACE}{VALUE}){{0,99}}+{SPACE}\)?{SPACE}(?:=(?!=)|in\b)", re.ASCII
).match


class Occurrence:
    """An SSA name in the op's text. `lead` is the token before the innermost bracket around it."""

    def __init__(self, reader: Reader, token: Token, previous: Token, lead: Token | None, place: int) -> None:
        self.name = Name("".join(token.text.split()), token.start)
        self.place = place
        """Its index among the text's pieces."""
        self.location: Any = None
        self.location_place: int | None = None
        self._text = reader.text
        self._end = token.end
        self._previous = previous
        self._lead = lead
        if "#" in token.text or previous.text == "=":
            self.may_be_bound = False
        else:
            self.may_be_bound = token.text not in reader.scopes.values or self._rebinds()

    @property
    def following(self) -> str:
        return next_word(self._text, self._end)[1]

    def _rebinds(self) -> bool:
        """`%x =`, `as %x`, or a parameter as in `@f(%x: i32)`."""
        if self._previous.text == "as":
            return True
        if self._text.startswith(":", self._end):
            return self._lead is not None and self._lead.text[0] in "@="
        return self.following == "="

    @property
    def is_parameter(self) -> bool:
        return self._lead is not None and self._lead.text[0] == "@" and self.following in (":", '"')

    @property
    def looks_declared(self) -> bool:
        """Whether it is written as only a binding is, also as in `(%i, %j) in`, `(%x : i32)` or `0) (%x)`."""
        return (
            (self._lead is not None and (self.following == ":" or self._lead.kind == "case"))
            or self.location is not None
            or self._previous.text in ("as", "->")
            or bool(_rest_of_header(self._text, self._end))
        )

    @property
    def looks_used(self) -> bool:
        """Whether it is written as an operand usually is, as in `to %n` or `scf.if %condition {`."""
        if self._lead is not None or self.looks_declared:
            return False
        return self._previous.kind == "word" or (
            self._previous.kind == "name" and self.following in ("{", "->")
        )


class _Binding(NamedTuple):
    occurrences: list[Occurrence]
    arguments: list[Argument]
    """One in each region that sees the name."""


class Bindings:
    """Sorts the names of one op, and fills their places among its pieces."""

    def __init__(self, reader: Reader, pieces: list[Part | Hole]) -> None:
        self.undecided: list[Occurrence] = []
        """The names since the last region, which the next would bind."""
        self._reader = reader
        self._pieces = pieces
        self._operands: list[Name] = []
        self._all: list[_Binding] = []
        self._current: list[_Binding] = []
        """Those that a further region sees too, as in `while(%x = %a) cond {...} do {...}`."""

    def add(self, token: Token, previous: Token, lead: Token | None) -> None:
        occurrence = Occurrence(self._reader, token, previous, lead, len(self._pieces))
        self._pieces.append(Hole("operand", -1))
        if occurrence.may_be_bound:
            self.undecided.append(occurrence)
        else:
            self._use(occurrence)

    def locate_last(self, location: Any) -> None:
        self.undecided[-1].location, self.undecided[-1].location_place = location, len(self._pieces)
        self._pieces.append("")
        self._pieces.append("")  # Later text joins this one.

    def read_region(self, number: int, is_labelled: bool) -> Region:
        """A label declares all of a region's arguments, so that no name before it is one."""
        if is_labelled:
            self._use_undecided()
            self._current = []
        elif self.undecided:
            self._bind_undecided(number)
        if not self._current:
            return whole_region(self._reader, "{")
        # The names get a scope of their own, since a region that only might see them may define them again.
        scopes, heading = self._reader.scopes, Block()
        scopes.enter(may_shadow=True)
        firsts = [binding.occurrences[0] for binding in self._current]
        self._reader.declare(heading, [Parameter(first.name, UNKNOWN, first.location) for first in firsts])
        region = whole_region(self._reader, "{")
        scopes.leave()
        entry = region.blocks[0] if region.blocks else region.append(Block())
        entry.arguments = heading.arguments
        for binding, argument in zip(self._current, entry.arguments):
            argument.owner = entry
            binding.arguments.append(argument)
        return region

    def finish(self, may_declare: bool) -> list[Name]:
        """Gives the operands."""
        if may_declare:
            self._keep_parameter_names()
        self._use_undecided()
        for binding in self._all:
            first = binding.occurrences[0]
            if first.looks_used and not any(argument.users for argument in binding.arguments):
                for occurrence in binding.occurrences:
                    self._use(occurrence)
            elif not first.looks_declared:
                self._reader.scopes.innermost.doubts.append((first.name, partial(self._unbind, binding)))
        return self._operands

    def _keep_parameter_names(self) -> None:
        """The names in a declaration such as `@f(%x: i32)` stand for no value, and stay as they are."""
        scopes = self._reader.scopes
        names = {o.name.text for o in self.undecided if o.is_parameter and o.name.text not in scopes.values}
        for occurrence in self.undecided:
            if occurrence.name.text in names:
                self._pieces[occurrence.place] = occurrence.name.text
                scopes.innermost.doubts.append((occurrence.name, partial(self._refuse, occurrence.name)))
        self.undecided = [occurrence for occurrence in self.undecided if occurrence.name.text not in names]

    def _refuse(self, name: Name, _: Value) -> None:
        problem = f"cannot tell whether {clipped(name.text)} names a parameter or the value defined below"
        raise self._reader.error(problem, name.offset)

    def _use(self, occurrence: Occurrence) -> None:
        self._pieces[occurrence.place] = Hole("operand", len(self._operands))
        self._operands.append(occurrence.name)

    def _use_undecided(self) -> None:
        for occurrence in self.undecided:
            self._use(occurrence)
        self.undecided = []

    def _bind_undecided(self, region: int) -> None:
        by_name: dict[str, _Binding] = {}
        for occurrence in self.undecided:
            by_name.setdefault(occurrence.name.text, _Binding([], [])).occurrences.append(occurrence)
        self.undecided, self._current = [], list(by_name.values())
        self._all += self._current
        for number, binding in enumerate(self._current):
            for occurrence in binding.occurrences:
                self._pieces[occurrence.place] = Hole("bound", number, region)
                if occurrence.location_place is not None:
                    self._pieces[occurrence.location_place] = Hole("location", number, region)

    def _unbind(self, binding: _Binding, value: Value) -> None:
        """The name was an early use of `value` after all."""
        for argument in binding.arguments:
            self._reader.scopes.agree(value, argument.type, binding.occurrences[0].name)
            argument.replace_uses(value)
        region = binding.arguments[0].owner.region
        assert region and region.op
        for occurrence in binding.occurrences:
            self._pieces[occurrence.place] = Hole("operand", len(region.op.operands))
        region.op.set_operands([*region.op.operands, value])
