"""Remembers what the grammar made of a line, under its text without the SSA names.

Most lines of a model repeat an earlier one in that sense, and are built from what is cached. Many of the
others differ only in a resource's name, or in the type at their end. For the last, the builder of the op's
rule is called again, on the cached children and the new type.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from ...errors import MlirError
from ...ir.attributes import DictAttr
from ...ir.definitions import OpDefinition
from ...ir.dense import ResourceAttr
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.types import FunctionType
from ..statement import Statement
from .builders.types import known_signature, whole_type
from .reader import Reader

_resource = re.compile(r"dense_resource<([A-Za-z_][\w$.]*)>", re.ASCII).search

Key = tuple[str, ...]
"""What else decides how a line is read, and then its text between the names."""

KnownLine = tuple[OpDefinition, list[tuple[int, Type]], Sequence[Type], DictAttr, int]
"""The definition; each operand's place among the line's pieces, and its type; the result types; the
attributes; and the distance from the end of the result's name to the op's name."""


class KnownHead:
    """A line up to the type that ends it, which is the child at `hole`, or that child's one item."""

    def __init__(
        self,
        line: KnownLine,
        statement: Statement,
        usual: OpDefinition,
        builder: Callable[..., Statement],
        children: list[Any],
        hole: int,
    ) -> None:
        self.line, self.statement, self.usual = line, statement, usual
        self.builder, self.children, self.hole = builder, children, hole
        type = children[hole]
        self.is_signature = (
            isinstance(type, FunctionType)
            and statement.operand_types is type.inputs  # Handed on as they are, not just equal this once.
            and statement.result_types is type.results
            and not (usual.other_forms or (usual.dialect and usual.dialect.is_unknown_form))
        )

    def types_given(self, type: Type, reader: Reader) -> tuple[Sequence[Type], Sequence[Type]] | None:
        """Of the operands and results, if the line ends in this type and nothing else comes of that."""
        if self.is_signature and isinstance(type, FunctionType):
            return type.inputs, type.results
        old, children = self.statement, self.children
        children[self.hole] = [type] if isinstance(children[self.hole], list) else type
        new = self.builder(reader, *children)
        is_same = new.operands == old.operands and new.attrs == old.attrs and new.opaque is None
        if not is_same or new.regions or new.form_of(self.usual) is not self.line[0]:
            return None
        return new.operand_types, new.result_types


def _head(key: Key) -> tuple[Key, str]:
    """The key of the line's head, and the rest of its text.

    The rest's first word is in the key, as that decides whether the grammar takes it for a type.
    """
    head, colon, tail = key[-1].rpartition(" : ")
    return (*key[:-1], head, tail.partition("<")[0]), tail if colon else ""


def _without_resource_name(key: Key) -> tuple[Key, str] | None:
    """The key of all the lines that name any resource where this one does, and the name."""
    if key[-1].count("dense_resource<") != 1 or not (found := _resource(key[-1])):
        return None
    return (*key[:-1], key[-1][: found.start()], "dense_resource<>", key[-1][found.end() :]), found[1]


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
    if nameless := _without_resource_name(key):
        found = [name for name, attr in op.attrs.items() if isinstance(attr, ResourceAttr)]
        if len(found) == 1 and op.attrs.of(found[0], ResourceAttr).name == nameless[1]:
            reader.known_heads[nameless[0]] = line, found[0]
        return
    head, tail = _head(key)
    built, builder, children = reader.last_built
    if built is statement and builder and (type := reader.known_phrases.get(tail)):
        hole = len(children) - 1
        while hole > 0 and children[hole] is None:
            hole -= 1
        if isinstance(type, Type) and (children[hole] is type or children[hole] == [type]):
            reader.known_heads[head] = KnownHead(
                line, statement, reader.definition, builder, [*children], hole
            )


def find_similar(reader: Reader, key: Key, end: int) -> KnownLine | None:
    """For a line that ends at `end`. Anything unusual, an error above all, is left to the grammar."""
    if "dense_resource<" not in key[-1] or not (nameless := _without_resource_name(key)):
        return _find_by_head(reader, key, end)
    if not (known := reader.known_heads.get(nameless[0])):
        return None
    (definition, uses, results, attrs, name_gap), name = known
    return definition, uses, results, attrs | {name: ResourceAttr(attrs[name].type, nameless[1])}, name_gap


def _find_by_head(reader: Reader, key: Key, end: int) -> KnownLine | None:
    head_key, tail = _head(key)
    if not tail or not (head := reader.known_heads.get(head_key)):
        return None
    definition, uses, results, attrs, name_gap = head.line
    types: tuple[Sequence[Type], Sequence[Type]] | None
    types = known_signature(reader.known_phrases, tail) if head.is_signature and tail[0] == "(" else None
    if not types:
        reader.start, reader.definition = end - len(tail), head.usual
        try:
            type = whole_type(reader, "")
            types = head.types_given(type, reader) if reader.position == end else None
        except MlirError:
            return None
    if not types or len(types[0]) != len(uses) or len(types[1]) != len(results):
        return None
    uses = [(place, type) for (place, _), type in zip(uses, types[0])]
    line = reader.known_lines[key] = definition, uses, types[1], attrs, name_gap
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
