"""Reads a run of ops into the current block, each by the grammar or from what `line_cache.py` knows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import clipped, suggestion
from ...ir.definitions import OpDefinition
from ...ir.dialect import UnknownForm
from ...ir.ops import Op
from ...ir.strings import STRING, unquote
from ..statement import Name, Statement
from .builders.locations import whole_location
from .builders.structure import GRAMMAR, VALUE, form_of
from .lalr import SPACE, next_word
from .line_cache import cache_line, find_similar, repeat
from .reader import Reader

# The line that starts an op, and the word after it, which alone decides whether the op ends with the line.
_line = re.compile(SPACE + r'(?=[%"A-Za-z_])([^\n]{1,999}+)\s*+([\w.]{1,99}+|.|)', re.ASCII).match
_split_at_names = re.compile(f"({VALUE})", re.ASCII).split
_one_result = re.compile(r"(%(?:\d+|[A-Za-z_]\w*)) =", re.ASCII).match
_quoted_name = re.compile('(?!"")' + STRING).match


@GRAMMAR.token("OPERATIONS")
def read_operations(reader: Reader, _: str) -> None:
    text, block, known_lines = reader.text, reader.scopes.current_block, reader.known_lines
    reader.position, one_at_a_time, dialect = (
        reader.start,
        reader.reads_one_op_at_a_time,
        reader.default_dialect,
    )
    while found := _line(text, reader.position):
        start, line, following = found.start(1), found[1].rstrip(), found[2]
        if " loc(" in line:
            line, following = line[: line.index(" loc(")], "loc"
        end = start + len(line)
        pieces = _split_at_names(line)
        key = (dialect, following, *pieces[::2])
        known = known_lines.get(key) or find_similar(reader, key, start)
        op = known and repeat(reader, known, pieces, start)
        may_have_location = not op or following in ("loc", "/")  # A comment may hide one.
        if op:
            reader.position = end
        else:
            op, statement = _read_operation(reader, start)
            ends_line = reader.position <= end and not text[reader.position : end].strip()
            if ends_line and following != "/":
                cache_line(reader, key, op, statement, pieces, start)
        if may_have_location and (ahead := next_word(text, reader.position))[1] == "loc":
            reader.start = ahead.start(1)
            reader.locate(op, whole_location(reader, "loc"))
        op.span = start, reader.position
        block.append(op)
        if one_at_a_time:
            return


def _read_operation(reader: Reader, start: int) -> tuple[Op, Statement]:
    reader.position = start
    groups, named = _read_results(reader, start) if reader.text[start] == "%" else ((), 0)
    ahead = next_word(reader.text, reader.position)
    word, offset = ahead[1], ahead.start(1)
    definition, statement = _read_form(reader, word, start, offset, named)

    if len(statement.operands) != len(statement.operand_types):
        counts = f"{len(statement.operands)} operands, but {len(statement.operand_types)} operand types"
        raise reader.error(f"'{definition.name}' op has {counts}", offset)
    operands = [*map(reader.scopes.use, statement.operands, statement.operand_types)]
    if named and named != len(statement.result_types):
        counts = f"{len(statement.result_types)} results, but {named} are named"
        raise reader.error(f"'{definition.name}' op has {counts}", start)
    attrs = definition.with_defaults(statement.attrs)
    op = Op(definition, operands, statement.result_types, attrs, statement.regions, statement.successors)
    op.offset, op.opaque = offset, statement.opaque
    first = 0
    for name, count in groups:
        reader.scopes.define(name, op.results[first : first + count])
        first += count
    return op, statement


def _read_results(reader: Reader, start: int) -> tuple[Sequence[tuple[Name, int]], int]:
    """The groups, and how many results they name. One plain name, as nearly every op has, needs no parse."""
    if plain := _one_result(reader.text, start):
        reader.position = plain.end()
        return [(Name(plain[1], start), 1)], 1
    groups = reader.parse(GRAMMAR, "results")
    return groups, sum(count for _, count in groups)


def _read_form(
    reader: Reader, word: str, start: int, offset: int, result_count: int
) -> tuple[OpDefinition, Statement]:
    """Reads the op's name, which starts with `word`, and what follows it."""
    if quoted := word == '"' and _quoted_name(reader.text, offset):
        name = unquote(quoted[0])
        reader.position = quoted.end()
        if not (usual := _find(reader, name, offset)):
            from .. import unregistered

            usual = unregistered.definition(name)
        reader.definition = usual
        statement = reader.parse(GRAMMAR, "generic_op")
    elif not word[:1].isidentifier():
        raise reader.expected("an op's name", offset)
    elif not (statement := _read_registered(reader, word, offset)):
        from .. import unregistered

        reader.position = offset + len(word)
        return unregistered.read_custom_form(reader, word, start, result_count)
    definition = form_of(reader, statement)
    if definition.until:
        reader.note_release(definition.until)
    elif definition.since and quoted:  # A custom form shows by itself which syntax the file has.
        reader.note_release(definition.since)
    return definition, statement


def _read_registered(reader: Reader, word: str, offset: int) -> Statement | None:
    """A custom form. None if the op is not registered, or not in this form."""
    reader.position = offset + len(word)
    definition = _find(reader, word if "." in word else f"{reader.default_dialect}.{word}", offset)
    if definition is None or (definition.unregistered_when and definition.unregistered_when(reader)):
        return None
    if definition.syntax is None:
        raise reader.error(f"'{definition.name}' op has no custom form; write it in generic form", offset)
    reader.definition = definition
    try:
        statement: Statement = definition.syntax.read(reader)
    except UnknownForm:
        return None
    return statement


def _find(reader: Reader, name: str, offset: int) -> OpDefinition | None:
    dialect = reader.find_dialect(name)
    if dialect is None:
        return None
    definition = dialect.find(name)
    if definition is None and dialect.refuses(name):
        raise reader.error(f"unknown op '{clipped(name)}'{suggestion(name, dialect.ops)}", offset)
    return definition
