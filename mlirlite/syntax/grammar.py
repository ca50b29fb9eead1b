"""A `.lark` file, joined to the functions that build something from each of its rules and tokens."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property, partial
from operator import itemgetter
from typing import Any, TypeVar

from ..ir.definitions import Syntax
from ..ir.ops import Op
from .tables import Action, Rule, State, Tables, load

Builder = TypeVar("Builder", bound=Callable[..., Any])


class Matchers(dict[str, Callable[[str, int], re.Match[str] | None]]):
    """Compiles a terminal's pattern when it is first tried."""

    def __init__(self, patterns: dict[str, str]) -> None:
        self._patterns = patterns

    def __missing__(self, name: str) -> Callable[[str, int], re.Match[str] | None]:
        matcher = self[name] = re.compile(self._patterns[name], re.ASCII).match
        return matcher


Pick = Callable[[list[Any]], Any]
Reduction = tuple[str, int, Callable[..., Any] | None, Pick | None]
"""A rule's name, length and builder, and what picks its children off the stack, whose bottom is None.

Without a builder, what is picked is the rule's value. Without a pick, the top of the stack is.
"""


class Reductions(dict[Action, Reduction]):
    """Prepares a rule when it is first used. The commonest kinds need no loop over their children."""

    def __init__(self, rules: list[Rule], builders: dict[str, Callable[..., Any]]) -> None:
        self._rules, self._builders = rules, builders

    def __missing__(self, action: Action) -> Reduction:
        name, length, callback, layout, lone_child_stands_in = self._rules[~action]
        builder = self._builders.get(callback)
        children = [(0 if position is None else position - length, splice) for position, splice in layout]
        places, splices = [place for place, _ in children], any(splice for _, splice in children)
        pick: Pick | None = partial(_children, children, lone_child_stands_in and not builder)
        if len(children) == 1 and splices != (lone_child_stands_in and not builder):
            pick = None if length == 1 and not builder else itemgetter(*places)
        elif len(children) <= 1 and not splices:
            pick = itemgetter(slice(places[0], places[0] + 1 or None) if places else slice(0))
        elif builder and not splices:
            pick = itemgetter(*places)
        reduction = self[action] = name, length, builder, pick
        return reduction


def _children(layout: list[tuple[int, bool]], lone_child_stands_in: bool, values: list[Any]) -> Any:
    children: list[Any] = []
    for place, splice in layout:
        if not splice:
            children.append(values[place])
        elif children:
            children += values[place]
        else:  # Growing the list in place keeps a long repetition linear.
            children = values[place]
    return children[0] if lone_child_stands_in and len(children) == 1 else children


class Entry:
    """Reads a custom form by one rule of a grammar."""

    def __init__(self, grammar: Grammar, name: str) -> None:
        self.grammar, self.name = grammar, name

    def __call__(self, reader: Any) -> Any:
        return reader.parse(self.grammar, self.name)


class Grammar:
    """`bases` are the grammars whose rules and tokens this one imports; the common one always is."""

    def __init__(self, name: str, *bases: Grammar) -> None:
        self.name = name
        self._bases = [] if name == "common" else [COMMON, *bases]
        self._builders: dict[str, Callable[..., Any]] = {}

    def rule(self, builder: Builder) -> Builder:
        """Registers `builder(reader, *children)` for the rule of its name. Without one, it gives a list."""
        return self._register(builder.__name__, builder)

    def token(self, name: str) -> Callable[[Builder], Builder]:
        """Registers `builder(reader, text)` for a terminal. Without one, a token gives its text."""
        return lambda builder: self._register(name, builder)

    def _register(self, name: str, builder: Builder) -> Builder:
        """A dialect's files are imported on demand, so this may come after the grammar's first use."""
        self._builders[name] = builder
        if "builders" in vars(self):
            self.builders[name] = builder
        return builder

    def syntax(self, entry: str) -> Callable[[Callable[[Op, Any], str]], Syntax]:
        """Turns `print(op, printer)` into the family of custom forms that `entry` reads."""
        return lambda print: Syntax(self.reading(entry), print)

    def reading(self, entry: str) -> Entry:
        return Entry(self, entry)

    @cached_property
    def tables(self) -> Tables:
        return load(self.name)

    @cached_property
    def machine(self) -> tuple[list[State], Reductions, dict[str, tuple[int, int]], Matchers, dict[str, Any]]:
        """All that a parse needs."""
        tables, builders = self.tables, self.builders
        return tables.states, Reductions(tables.rules, builders), tables.entries, self.matchers, builders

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
