"""Runs Lark's LALR tables over a text, building values as it goes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, cast

from ...errors import MlirError, clipped
from ...ir.source import Source
from ...ir.strings import QUOTED, STRING
from ..grammar import Grammar
from ..tables import State

MAX_NESTING = 100
"""How deep regions, types and attributes may nest, all counted together."""
_LEVELS_PER_STACK = 30
"""The deepest text needs more frames than Python allows one thread, and that limit is not ours to raise."""

Scanner = Callable[[str, int], re.Match[str]]
"""The `match` of a pattern that cannot fail."""

SPACE = r"\s*+(?://[^\n]*+\s*+)*+"
next_word = cast(Scanner, re.compile(SPACE + r"([A-Za-z_][\w$.]*+|->|::|.|)", re.ASCII).match)

TOKEN_NAMES = {
    "VALUE": "an SSA value",
    "BLOCK": "a block label",
    "SYMBOL": "an @symbol",
    "OPERATIONS": "an op",
    "DICTIONARY": "an attribute dictionary",
    "TYPE": "a type",
    "ATTRIBUTE": "an attribute",
    "INTEGER": "an integer",
    "NUMBER": "a number",
    "NAME": "a name",
    "STRING": "a string",
    "REGION": "a region",
    "LOCATION": "a location",
    "_METADATA_END": "'#-}'",
}


class Parser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.position = 0
        """The end of what has been read."""
        self.start = 0
        """Where the rule or token that is being built starts."""
        self.last_built: tuple[Any, Callable[..., Any] | None, Sequence[Any]] = None, None, ()
        """What the latest builder gave, that builder, and the children that it was given."""
        self._depth = 0

    def error(self, message: str, offset: int | None = None) -> MlirError:
        return self.source.error(self.start if offset is None else offset, message)

    def parse(self, grammar: Grammar, entry: str) -> Any:
        """Reads the longest `entry` from the current position on."""
        table, reductions, entries, matchers, builders = grammar.machine
        text = self.text
        state, accepting = entries[entry]
        states = [state]
        values: list[Any] = [None]  # What a reduction picks for an absent child.
        starts: list[int] = []
        word, at = None, self.position  # The next word is looked at only once a state has a choice.
        while state != accepting:
            literals, terminals, action, _ = table[state]
            if literals or terminals:
                if word is None:
                    ahead = next_word(text, self.position)
                    word, at = ahead[1], ahead.start(1)
                if word in literals:
                    action, token, builder = literals[word], word, None
                else:
                    for terminal, candidate in terminals:
                        if match := matchers[terminal](text, at):
                            action, token, builder = candidate, match[0], builders.get(terminal)
                            break
            if action is None:
                raise self._unexpected(table[state], at, entry if len(states) == 1 else None)
            if action >= 0:
                self.start, self.position = at, at + len(token)
                values.append(builder(self, token) if builder else token)
                starts.append(at)
                states.append(state := action)
                word = None
                continue
            name, length, builder, pick = reductions[action]
            if pick:
                value = children = pick(values)
                if not length:
                    values.append(None)
                    starts.append(at)
                    states.append(state)
                elif length > 1:
                    del values[1 - length :], starts[1 - length :], states[1 - length :]
                if builder:
                    self.start = starts[-1]
                    value = builder(self, *children)
                    self.last_built = value, builder, children
                values[-1] = value
            state = states[-1] = table[states[-2]][3][name]
        return values[1]

    def phrase(self, grammar: Grammar, entry: str) -> Any:
        """Reads a phrase that nests in another, from the start of the token that announced it."""
        if self._depth == MAX_NESTING:
            raise self.error(f"nesting is deeper than {MAX_NESTING} levels")
        self.position = self.start
        self._depth += 1
        try:
            if self._depth % _LEVELS_PER_STACK:
                return self.parse(grammar, entry)
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(1) as fresh_stack:
                return fresh_stack.submit(self.parse, grammar, entry).result()
        finally:
            self._depth -= 1

    def _unexpected(self, state: State, at: int, entry: str | None) -> MlirError:
        literals, terminals, _, _ = state
        wanted = [repr(literal) for literal in sorted(literals)]
        wanted += [TOKEN_NAMES[name] for name, _ in terminals if name in TOKEN_NAMES]
        whole = TOKEN_NAMES.get(entry.upper()) if entry else None
        return self.expected(whole or " or ".join(wanted) or "something else", at)

    def expected(self, wanted: str, at: int) -> MlirError:
        """The error for the wrong token at `at`."""
        found = re.compile(QUOTED + r"|[%@#!^]?[\w$.]+|.|").match(self.text, at)
        token = found[0] if found else ""
        if token == '"':
            return self.error("this string is not closed on its line", at)
        if token.startswith('"') and not re.match(STRING, token):
            return self.error(r"this string has an escape other than \n, \t, \", \\ or two hex digits", at)
        # What is missing at the end of a line is missing there, not on the line that follows.
        if not token or "\n" in self.text[self.position : at]:
            at = self.position
        return self.error(f"expected {wanted}, found {clipped(repr(token), 40) if token else 'the end'}", at)
