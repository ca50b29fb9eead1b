"""The state of one reading, which every builder of a rule is handed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ...errors import MlirError
from ...ir.definitions import RELEASE, OpDefinition
from ...ir.dialect import Dialect
from ...ir.interned import Attribute, Interned, Type
from ...ir.ops import Argument, Block, Op
from ...ir.program import Resources
from ...ir.source import Source
from ..statement import Parameter
from .lalr import Parser
from .scopes import Scopes

FindDialect = Callable[[str], Dialect | None]
"""Gives the dialect that defines an op, type or attribute, from a name such as `tosa.add` or `tosa`."""


class LaterLocation:
    """A location alias that is used before its definition."""

    def __init__(self, alias: str, offset: int) -> None:
        self.alias = alias
        self.offset = offset


class Reader(Parser):
    reads_one_op_at_a_time = False

    def __init__(self, source: Source, find_dialect: FindDialect) -> None:
        super().__init__(source)
        self.find_dialect = find_dialect
        self.scopes = Scopes(source)
        self.aliases: dict[str, Attribute | Type] = {}
        self.alias_lengths: dict[str, int] = {}
        """How long each would be if the aliases in it were written out."""
        self.written_as: dict[Interned, Interned] = {}
        self.resources: Resources = {}
        self.release = RELEASE
        self.is_release_assumed = True
        self.definition = OpDefinition("")
        """That of the op whose form is being read."""
        self.default_dialect = "builtin"
        self.entry_parameters: Sequence[Parameter] = ()
        """Set by a form that declares the next region's arguments ahead of its `{`."""
        self.later_locations: list[tuple[Op | Argument, LaterLocation]] = []
        self.affine_inputs: dict[str, Any] = {}
        """The dimensions and symbols of the affine map that is being read."""
        self.firsts: dict[str, Any] = {}
        """Of the types and attributes that must be one however they are written, the first that was read."""
        self.known_phrases: dict[str, Any] = {}
        self.known_lines: dict[tuple[str, ...], Any] = {}
        self.templates: dict[tuple[str, ...], Any] = {}

    def fail(self, error: MlirError) -> None:
        """Reports an error after which reading could go on."""
        raise error

    def note_release(self, release: int) -> None:
        """Records text that no earlier release would write, or for one before ours, no later release."""
        self.release = (max if min(self.release, release) >= RELEASE else min)(self.release, release)
        self.is_release_assumed = False

    def locate(self, item: Op | Argument, location: Any) -> None:
        if isinstance(location, LaterLocation):
            self.later_locations.append((item, location))
        else:
            item.location = location

    def declare(self, block: Block, parameters: Sequence[Parameter]) -> None:
        for name, type, location in parameters:
            argument = Argument(type, block)
            argument.offset = name.offset
            self.locate(argument, location)
            block.arguments.append(argument)
            self.scopes.define(name, [argument])
