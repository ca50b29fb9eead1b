"""Reads a run of ops into the current block.

Most lines of a model repeat an earlier one but for their SSA names. What the grammar made of a line is
remembered under the rest of its text, and a repeat is built from that.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ...errors import clipped, suggestion
from ...ir.attributes import DictAttr
from ...ir.definitions import OpDefinition
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.strings import STRING, unquote
from .. import foreign
from ..statement import Name, Statement
from .builders.locations import whole_location
from .builders.structure import GRAMMAR, VALUE
from .lalr import SPACE, next_word
from .reader import Reader

# The line that starts an op, and the word after it, which alone decides whether the op ends with the line.
_line = re.compile(SPACE + r'(?=[%"A-Za-z_])([^\n]{1,999}+)\s*+([\w.]{1,99}|.|)', re.ASCII).match
_split_at_names = re.compile(f"({VALUE})", re.ASCII).split
_quoted_name = re.compile('(?!"")' + STRING).match


class _KnownLine(NamedTuple):
    definition: OpDefinition
    uses: list[tuple[int, Type]]
    """For each operand, its place among the line's pieces and its type."""
    result_types: list[Type]
    attrs: DictAttr
    name_gap: int
    """The distance from the end of the result's name to the op's name."""


@GRAMMAR.token("OPERATIONS")
def read_operations(reader: Reader, _: str) -> None:
    text, block, known_lines = reader.text, reader.scopes.current_block, reader.known_lines
    reader.position, one_at_a_time = reader.start, reader.reads_one_op_at_a_time
    while found := _line(text, reader.position):
        start, (line, following) = found.start(1), found.groups()
        if (cut := line.find(" loc(")) > 0:
            line, following = line[:cut], "loc"
        end = start + len(line)
        pieces = _split_at_names(line)
        key = (reader.default_dialect, following, *pieces[::2])
        known = known_lines.get(key)
        op = known and _repeat(reader, known, pieces, start)
        may_have_location = not op or following in ("loc", "/")  # A comment may hide one.
        if op:
            reader.position = end
        else:
            op, statement = _read_operation(reader, start)
            ends_line = reader.position <= end and not text[reader.position : end].strip()
            if ends_line and following != "/" and (known := _summarize(op, statement, pieces, start)):
                known_lines[key] = known
        if may_have_location and (ahead := next_word(text, reader.position))[1] == "loc":
            reader.start = ahead.start(1)
            reader.locate(op, whole_location(reader, "loc"))
        op.span = start, reader.position
        block.insert(op)
        if one_at_a_time:
            return


def _summarize(op: Op, statement: Statement, pieces: list[str], start: int) -> _KnownLine | None:
    """What to remember of a line, if its SSA names are just its operands and at most one result."""
    named = len(op.results)
    if op.regions or op.successors or op.carried is not None or named != (not pieces[0]):
        return None
    places, offset = {}, start
    for place, piece in enumerate(pieces):
        places[offset] = place
        offset += len(piece)
    if len({name.offset for name in statement.operands}) + named != len(pieces) // 2:
        return None
    uses = [(places[name.offset], type) for name, type in zip(statement.operands, statement.operand_types)]
    name_gap = op.offset - start - (len(pieces[1]) if named else 0)
    return _KnownLine(op.definition, uses, op.result_types, op.attrs, name_gap)


def _repeat(reader: Reader, known: _KnownLine, pieces: list[str], start: int) -> Op | None:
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


def _read_operation(reader: Reader, start: int) -> tuple[Op, Statement]:
    reader.position = start
    groups: list[tuple[Name, int]] = reader.parse(GRAMMAR, "results") if reader.text[start] == "%" else []
    named = sum(count for _, count in groups)
    offset = next_word(reader.text, reader.position).start(1)
    definition, statement = _read_form(reader, start, offset, named)

    if len(statement.operands) != len(statement.operand_types):
        counts = f"{len(statement.operands)} operands, but {len(statement.operand_types)} operand types"
        raise reader.error(f"'{definition.name}' op has {counts}", offset)
    operands = list(map(reader.scopes.use, statement.operands, statement.operand_types))
    if named and named != len(statement.result_types):
        counts = f"{len(statement.result_types)} results, but {named} are named"
        raise reader.error(f"'{definition.name}' op has {counts}", start)
    attrs = definition.with_defaults(statement.attrs)
    op = Op(definition, operands, statement.result_types, attrs, statement.regions, statement.successors)
    op.offset, op.carried = offset, statement.carried
    first = 0
    for name, count in groups:
        reader.scopes.define(name, op.results[first : first + count])
        first += count
    return op, statement


def _read_form(reader: Reader, start: int, offset: int, result_count: int) -> tuple[OpDefinition, Statement]:
    """Reads the op's name and what follows it."""
    word = next_word(reader.text, offset)[1]
    if quoted := _quoted_name(reader.text, offset):
        name = unquote(quoted[0])
        reader.position = quoted.end()
        reader.definition = definition = _find(reader, name, offset) or foreign.definition(name)
        statement = reader.parse(GRAMMAR, "generic_op")
        if definition.dialect is None:
            return foreign.definition(name, reader.find_dialect(name), statement), statement
    elif not word[:1].isidentifier():
        raise reader.expected("an op's name", offset)
    else:
        reader.position = offset + len(word)
        modelled = _find(reader, word if "." in word else f"{reader.default_dialect}.{word}", offset)
        if modelled is None or (modelled.carried_when and modelled.carried_when(reader)):
            return foreign.read_custom_form(reader, word, start, result_count)
        if modelled.syntax is None:
            raise reader.error(f"'{modelled.name}' op has no custom form; write it in generic form", offset)
        reader.definition = definition = modelled
        statement = reader.parse(modelled.syntax.grammar, modelled.syntax.rule)
    other_forms = (form for applies, form in definition.other_forms if applies(statement))
    definition = statement.definition or next(other_forms, definition)
    if definition.until:
        reader.note_release(definition.until)
    elif definition.since and quoted:  # A custom form shows by itself which syntax the file has.
        reader.note_release(definition.since)
    return definition, statement


def _find(reader: Reader, name: str, offset: int) -> OpDefinition | None:
    dialect = reader.find_dialect(name)
    if dialect is None:
        return None
    definition = dialect.find(name)
    if dialect.complete and definition is None:
        raise reader.error(f"unknown op '{clipped(name)}'{suggestion(name, dialect.ops)}", offset)
    return definition
