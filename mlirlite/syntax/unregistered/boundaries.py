"""Tells where an unregistered op ends, and which of its braces hold regions.

MLIR ignores line breaks, so only an op's own parser knows where it ends. But every op starts alike, and
an op ends where, outside its brackets, the next one starts. Two ops taken for one, or one for two, still
print as the same tokens; the layout only settles what the tokens leave open.
"""

from __future__ import annotations

import re

from ...ir.definitions import OpDefinition
from ...ir.dialect import pure_with_results
from ...ir.strings import STRING
from ..reading.builders.dialect_symbols import end_of_brackets
from ..reading.builders.structure import VALUE
from ..reading.lalr import SPACE, next_word
from ..reading.reader import Reader
from .tokens import WORD, Token, token_at

CONNECTIVES = frozenset([",", "=", ":", "->"])
"""No op ends with one of these."""

_USUAL_SHORT_NAMES = ("yield", "return")

_RESULT = rf"{VALUE}{SPACE}(?::{SPACE}\d++{SPACE})?"
_GENERIC = rf"{STRING}{SPACE}\((?:{SPACE}(?:{VALUE}|,))*+{SPACE}\){SPACE}[\[<({{:]"
_results = re.compile(
    rf"{_RESULT}(?:,{SPACE}{_RESULT})*+={SPACE}(?:({WORD})|{STRING}{SPACE}\()", re.ASCII
).match
_generic = re.compile(_GENERIC, re.ASCII).match
_type = re.compile(r"[(!]|(?:[su]?i\d+|b?f\d+\w*|tf32|index|none|tensor|vector|memref)(?![\w$.])").match
_clause = re.compile(r"\w+\s*(?:-?\d+\s*)?\{").match
"""As in `case 2 {` or `else {`."""
_margin = re.compile(r"[ \t]*").match


def _is_keyword(token: Token) -> bool:
    """An op's name or a word of its syntax, after which anything may come. A type often ends an op."""
    return token.kind in ("name", "word") and not _type(token.text)


class Boundaries:
    def __init__(self, reader: Reader, name: str, start: int) -> None:
        self.is_certain = True
        """False once text that could start another op has been taken as part of this one."""
        self._reader = reader
        self._name = name
        self._start = start

    def is_indented(self, token: Token) -> bool:
        """Whether the token's line is indented further than the op's first line."""
        margin = self._margin()[0]
        return len(token.space.rpartition("\n")[2].expandtabs()) > len(margin.expandtabs())

    def _margin(self) -> re.Match[str]:
        text = self._reader.text
        # The look back is bounded, as a whole file may be on one line.
        earliest = max(self._start - 999, 0)
        margin = _margin(text, text.rfind("\n", earliest, self._start) + 1 or earliest)
        assert margin
        return margin

    def ends_before(self, token: Token, previous: Token) -> bool:
        """Whether a token outside all brackets is no longer the op's."""
        text = self._reader.text
        if token.kind in ("end", "metadata") or token.text == "}":
            return True
        if token.kind == "value":
            return previous.text != "," and self._starts_results(token, previous)
        if previous.text in CONNECTIVES:
            return False
        match token.kind:
            case "word":
                return self._starts_op(token, previous)
            case "string":
                return bool(_generic(text, token.start)) and not self._joins(
                    self._is_wrapped(token, previous)
                )
            case "block":
                return self._is_label(token)
            case "dialect":
                is_new_alias = "." not in token.text and token.text not in self._reader.aliases
                return is_new_alias and next_word(text, token.end)[1] == "="
        return False

    def _is_wrapped(self, name: Token, previous: Token) -> bool:
        """Whether a generic op is part of this one, as in `wraps "tf.Add"(...)`."""
        if not _is_keyword(previous) or ("\n" in name.space and not self.is_indented(name)):
            return False
        registered = self._registered(name.text[1:-1])
        return previous.kind == "name" or not (registered and registered.terminator)

    def _starts_results(self, token: Token, previous: Token) -> bool:
        """`%x = dialect.op` starts an op; `%i = max` goes on with a loop."""
        found = _results(self._reader.text, token.start)
        if not found:
            return False
        word = found[1]
        if not word or "." in word or self._registered(word):
            return True
        if "\n" in token.space and not self.is_indented(token):
            return True
        return not _is_keyword(previous) and previous.text not in CONNECTIVES

    def _starts_op(self, token: Token, previous: Token) -> bool:
        """Also true of a trailing location."""
        word, starts_line = token.text, "\n" in token.space
        if word == "loc":
            return self._is_trailing_location(token, previous)
        registered = self._registered(word)
        if "." in word:
            if next_word(self._reader.text, token.end)[1] == "=":
                return False
            # As in `applies stablehlo.add`.
            is_argument = _is_keyword(previous) and not starts_line and self._margin().end() == self._start
            return bool(registered and registered.terminator) or not self._joins(is_argument)
        if registered:
            return not registered.constant and next_word(self._reader.text, token.end)[1] not in ("=", "(")
        if self._reader.default_dialect:
            return False
        # In an unregistered op's region, some dialect's ops may go without their prefix.
        if starts_line and not self.is_indented(token):
            is_clause = bool(_clause(self._reader.text, token.start))
            return not self._joins(is_clause or not (self._is_short or word in _USUAL_SHORT_NAMES))
        return word in _USUAL_SHORT_NAMES and not starts_line and previous.kind != "name"

    @property
    def _is_short(self) -> bool:
        return "." not in self._name

    def _joins(self, condition: bool) -> bool:
        self.is_certain &= not condition
        return condition

    def _is_trailing_location(self, token: Token, previous: Token) -> bool:
        """Another kind stands in `affine.for %i loc(...) = 0`."""
        if next_word(self._reader.text, token.end)[1] != "(":
            return False
        if previous.kind != "value":
            return True
        following = token_at(self._reader.text, self._after_arguments(token).start(1))
        return following.text not in CONNECTIVES and following.text != "{"

    def _after_arguments(self, token: Token) -> re.Match[str]:
        """The word after the token and its `(...)`, if it has that."""
        text = self._reader.text
        following = next_word(text, token.end)
        if following[1] != "(":
            return following
        return next_word(text, end_of_brackets(self._reader, following.start(1)))

    def _is_label(self, token: Token) -> bool:
        """A label ends with a colon. After a successor, a colon would be followed by a type."""
        text, following = self._reader.text, self._after_arguments(token)
        return following[1] == ":" and not _type(text, next_word(text, following.end()).start(1))

    def _registered(self, word: str) -> OpDefinition | None:
        name = word if "." in word else f"{self._reader.default_dialect}.{word}"
        dialect = self._reader.find_dialect(name)
        return dialect.ops.get(name) if dialect else None

    def opens_region(self, brace: Token, previous: Token, is_nested: bool, is_due: bool) -> bool:
        """Other braces hold attributes, sizes as in `{%rows}`, or an op's name as in `{ arith.addf }`.

        A region `is_due` after names that nothing else would define.
        """
        text = self._reader.text
        first = next_word(text, brace.end)
        word, at = first[1], first.start(1)
        if word in ("%", '"', "^"):
            return word == "^" or bool(_results(text, at) or _generic(text, at))
        if previous.text == "attributes":
            return False
        if word == "}":
            return not is_nested and (is_due or "\n" in first[0])
        following = next_word(text, first.end())[1]
        if not word[:1].isidentifier() or following in ("=", ",") or (following == ":" and "." not in word):
            return False
        if following not in ("{", "}"):
            return True
        if is_nested and following == "}":
            return False
        registered = self._registered(word) if "." in word else None
        dialect = self._reader.find_dialect(word) if "." in word else None
        if (registered and registered.results) or (dialect and dialect.fallback is pure_with_results):
            return False
        is_spaced_op = at > brace.end and ("." in word or word in _USUAL_SHORT_NAMES)
        is_last = next_word(text, next_word(text, first.end()).end())[1] != "{"
        return following == "{" or is_spaced_op or (is_due and is_last)
