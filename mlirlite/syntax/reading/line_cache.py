"""Caches what the grammar made of a line, under its text without the SSA names.

Most lines of a model repeat an earlier one in that sense, and are built from what is cached. Most of the
others differ from one only in some phrases: types, a dictionary, a constant. Those are built from that
line's template.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from operator import itemgetter
from typing import Any

from ...errors import MlirError
from ...ir.attributes import DictAttr
from ...ir.definitions import OpDefinition
from ...ir.interned import Type
from ...ir.ops import Op
from ..statement import Statement
from .builders.attributes import (
    attribute_from_parts,
    dictionary_entries,
    dictionary_from_parts,
    whole_attribute,
    whole_dictionary,
)
from .builders.structure import form_of
from .builders.types import signature_types, type_from_parts, whole_type
from .reader import Reader

MIN_LINES = 16
"""How many lines are cached before any becomes a template. In a short text that would only cost time."""

# These only guess: a template is made of a line once the grammar has read each guess as one phrase.
_TYPE = r"(?<=[:,>o] )(?:\([^)]*+\) -> |)(?:tensor|!|[if]\d|index)[\w.]*+(?:<[^>]*+>|)(?![^}]*+\})"
"""After `:`, `,`, `->` or `to`, and outside a dictionary."""
_DICTIONARY = r"\{(?![^}]* = [A-Z])[^}]*+\}"
"""Without a bare word for a value, whose meaning is up to the op."""
_CONSTANT = r"(?:dense\w*+<[^>]*+>|-?\d[\w.+-]*+) : \w++(?:<[^>]*+>|)$"
_first_letter = itemgetter(0)

_READERS: dict[str, tuple[Callable[[Reader, str], Any], Callable[[Reader, str], Any]]] = {
    "{": (dictionary_from_parts, whole_dictionary),
    **dict.fromkeys("(!fit", (type_from_parts, whole_type)),
    **dict.fromkeys("d-0123456789", (attribute_from_parts, whole_attribute)),
}
"""By a phrase's first letter."""

Key = tuple[str, ...]
"""What else decides how a line is read, and then its text between the names."""

KnownLine = tuple[OpDefinition, Sequence[tuple[int, Type]], Sequence[Type], DictAttr, int]
"""The definition; each operand's place among the line's pieces, and its type; the result types; the
attributes; and the distance from the end of the result's name to the op's name."""

Hole = tuple[list[Any], int]
"""Where a phrase goes: among the children of a rule, or in one that is a list."""


class Template:
    """A line but for its phrases. It calls the builder of the op's rule again, with others as children."""

    def __init__(
        self,
        line: KnownLine,
        statement: Statement,
        usual: OpDefinition,
        builder: Callable[..., Statement],
        children: list[Any],
        holes: list[Hole],
    ) -> None:
        self._definition, uses, results, attrs, self._name_gap = line
        self._places, self._result_count = [place for place, _ in uses], len(results)
        self._operands, self._last_attrs = statement.operands, (statement.attrs, attrs)
        self._usual, self._builder, self._children, self._holes = usual, builder, children, holes

    def fill(self, reader: Reader, phrases: list[str], start: int) -> KnownLine | None:
        """None if more comes of these phrases than other types and attributes."""
        known = reader.known_phrases
        for (items, at), text in zip(self._holes, phrases):
            items[at] = known[text] if text in known else _read_phrase(reader, text, start)
        reader.definition = self._usual
        new = self._builder(reader, *self._children)
        is_alike = new.operands == self._operands and new.opaque is None and not new.regions
        if not is_alike or form_of(reader, new) is not self._definition:
            return None
        if new.attrs != self._last_attrs[0]:
            self._last_attrs = new.attrs, self._definition.with_defaults(new.attrs)
        return self._line(new.operand_types, tuple(new.result_types), self._last_attrs[1])

    def _line(self, operands: Sequence[Type], results: Sequence[Type], attrs: DictAttr) -> KnownLine | None:
        if len(operands) != len(self._places) or len(results) != self._result_count:
            return None
        return self._definition, [*zip(self._places, operands)], results, attrs, self._name_gap


class PlainTemplate(Template):
    """For the commonest form, whose builder would only hand on a dictionary and a signature."""

    @cached_property
    def _attrs(self) -> dict[str, DictAttr]:
        """By the text of the dictionary."""
        return {"": self._last_attrs[1]}

    def fill(self, reader: Reader, phrases: list[str], start: int) -> KnownLine | None:
        if not (types := signature_types(reader, phrases[-1])):
            return super().fill(reader, phrases, start)
        dictionary = phrases[0] if len(phrases) > 1 else ""
        if dictionary not in self._attrs:
            entries = (
                dictionary_entries(reader, dictionary) or _read_phrase(reader, dictionary, start).entries
            )
            self._attrs[dictionary] = self._definition.with_defaults(entries)
        return self._line(types[:-1], types[-1:], self._attrs[dictionary])


@cache
def _phrase() -> re.Pattern[str]:
    return re.compile(rf"([ <])({_TYPE}|{_DICTIONARY}|{_CONSTANT})", re.ASCII)


def _without_phrases(key: Key) -> tuple[Key, list[str]]:
    """The key of the line's template, and the phrases. Their first letters decide what tokens they are."""
    pieces = _phrase().split("\n".join(key))
    phrases = pieces[2::3]
    pieces[2::3] = map(_first_letter, phrases)
    return tuple(pieces), phrases


def _read_phrase(reader: Reader, text: str, line_start: int) -> Any:
    from_parts, read = _READERS[text[0]]
    if (value := from_parts(reader, text)) is None:
        if "\n" in text:
            raise reader.error("this phrase has an SSA name in it")
        reader.start = start = reader.text.index(text, line_start)
        value = read(reader, "")
        if reader.position != start + len(text):
            raise reader.error("this is not one phrase")
    reader.known_phrases[text] = value
    return value


def cache_line(reader: Reader, key: Key, op: Op, statement: Statement, pieces: list[str], start: int) -> None:
    """Does nothing unless the line's SSA names are just its operands and at most one result."""
    named = len(op.results)
    if op.regions or op.successors or op.opaque is not None or named != (not pieces[0]):
        return
    if len({name.offset for name in statement.operands}) + named != len(pieces) // 2:
        return
    places, offset = {}, start
    for place, piece in enumerate(pieces):
        places[offset] = place
        offset += len(piece)
    uses = [(places[name.offset], type) for name, type in zip(statement.operands, statement.operand_types)]
    name_gap = op.offset - start - (len(pieces[1]) if named else 0)
    line = reader.known_lines[key] = op.definition, uses, op.result_types, op.attrs, name_gap
    built, builder, children = reader.last_built
    if built is statement and builder and len(reader.known_lines) >= MIN_LINES:
        template_key, phrases = _without_phrases(key)
        if holes := _holes(reader, children := [*children], phrases, start):
            usual = reader.definition
            kind = PlainTemplate if _is_plain(statement, usual, phrases) else Template
            reader.templates[template_key] = kind(line, statement, usual, builder, children, holes)


def _is_plain(statement: Statement, usual: OpDefinition, phrases: list[str]) -> bool:
    has_one_form = usual.dialect and not (usual.other_forms or usual.dialect.is_unknown_form)
    return statement.is_plain and bool(has_one_form) and "".join(map(_first_letter, phrases)) in ("(", "{(")


def _holes(reader: Reader, children: list[Any], phrases: list[str], start: int) -> list[Hole] | None:
    """None unless each phrase gave one child, and nothing else gave the same."""
    position = reader.position
    try:
        values = [reader.known_phrases.get(text) or _read_phrase(reader, text, start) for text in phrases]
    except MlirError:
        return None
    finally:
        reader.position = position
    places: list[Hole] = []
    for at, child in enumerate(children):
        places += [(child, inner) for inner in range(len(child))] if type(child) is list else [(children, at)]
    holes = [(items, at) for items, at in places if items[at] in values]
    return holes if [items[at] for items, at in holes] == values else None


def find_similar(reader: Reader, key: Key, start: int) -> KnownLine | None:
    """Anything unusual, an error above all, is left to the grammar."""
    if not reader.templates or key[-1].endswith("{"):  # An op with a region is never cached.
        return None
    template_key, phrases = _without_phrases(key)
    template: Template | None = reader.templates.get(template_key)
    if not template:
        return None
    try:
        if line := template.fill(reader, phrases, start):
            reader.known_lines[key] = line
    except MlirError:
        return None
    return line


def repeat(reader: Reader, known: KnownLine, pieces: list[str], start: int) -> Op | None:
    """Builds a known line's op. Anything unusual about its names is left to the grammar."""
    definition, uses, result_types, attrs, name_gap = known
    scopes = reader.scopes
    values = scopes.values
    operands = []
    for place, type in uses:
        value = values.get(pieces[place])
        if value is None or value.type is not type:
            return None
        operands.append(value)
    name = pieces[1] if result_types else ""
    if name in values or name in scopes.awaited or "#" in name:
        return None
    op = Op(definition, operands, result_types, attrs)
    op.offset = start + len(name) + name_gap
    if name:
        result = values[name] = op.results[0]
        result.name = name
        scopes.innermost.hidden[name] = None
    return op
