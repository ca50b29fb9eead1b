"""A `.lark` file, joined to the functions that build something from each of its rules and tokens."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from ..ir.definitions import Syntax
from ..ir.ops import Op
from . import tables

Builder = TypeVar("Builder", bound=Callable[..., Any])


class Matchers(dict[str, Callable[[str, int], re.Match[str] | None]]):
    """Compiles a terminal's pattern when it is first tried."""

    def __init__(self, patterns: dict[str, str]) -> None:
        self._patterns = patterns

    def __missing__(self, name: str) -> Callable[[str, int], re.Match[str] | None]:
        matcher = self[name] = re.compile(self._patterns[name], re.ASCII).match
        return matcher


class Grammar:
    """`bases` are the grammars whose rules and tokens this one imports; the common one always is."""

    def __init__(self, name: str, *bases: Grammar) -> None:
        self.name = name
        self._bases = [] if name == "common" else [COMMON, *bases]
        self._builders: dict[str, Callable[..., Any]] = {}

    def rule(self, builder: Builder) -> Builder:
        """Registers `builder(reader, *children)` for the rule of its name. Without one, it gives a list."""
        self._builders[builder.__name__] = builder
        return builder

    def token(self, name: str) -> Callable[[Builder], Builder]:
        """Registers `builder(reader, text)` for a terminal. Without one, a token gives its text."""

        def register(builder: Builder) -> Builder:
            self._builders[name] = builder
            return builder

        return register

    def syntax(self, entry: str) -> Callable[[Callable[[Op, Any], str]], Syntax]:
        """Turns `print(op, printer)` into the family of custom forms that `entry` reads."""
        return lambda print: Syntax(self, entry, print)

    @cached_property
    def tables(self) -> tables.Tables:
        return tables.load(self.name)

    @cached_property
    def matchers(self) -> Matchers:
        return Matchers(self.tables.patterns)

    @cached_property
    def builders(self) -> dict[str, Callable[..., Any]]:
        inherited = {name: builder for base in self._bases for name, builder in base.builders.items()}
        return inherited | self._builders

    def has_entry(self, name: str) -> bool:
        return name in self.tables.entries


COMMON = Grammar("common")
