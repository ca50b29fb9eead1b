"""Builders for `structure.lark`."""

from __future__ import annotations

import re
from typing import Any

from ....errors import clipped
from ....ir.attributes import DictAttr, OpaqueAttr
from ....ir.definitions import SEGMENTS, OpDefinition
from ....ir.interned import Attribute, Type
from ....ir.locations import LocationAttr
from ....ir.mentions import Alias
from ....ir.ops import Region
from ....ir.packing import Hex
from ....ir.strings import quote
from ....ir.types import FunctionType
from ...grammar import COMMON, Grammar
from ...statement import Name, Parameter, Statement
from ..lalr import next_word
from ..reader import Reader
from .dialect_symbols import ALIAS
from .types import whole_type

GRAMMAR = Grammar("structure")

VALUE, BLOCK = (GRAMMAR.tables.patterns[name] for name in ("VALUE", "BLOCK"))
"""The grammar's patterns for an SSA name and a block label, for code that scans text without it."""

MAX_EXPANSION = 10_000_000
MAX_RESULTS = 1_000_000
"""In `%x:N`. For an unregistered op no list of types has to bear the number out."""


@COMMON.token("REGION")
def whole_region(reader: Reader, _: str) -> Region:
    start, owner, outer_dialect = reader.start, reader.definition, reader.default_dialect
    if not owner.dialect or (owner.isolated and reader.scopes.values):
        reader.scopes.is_plain = False
    # An unregistered op may be isolated from above, and so free to reuse names.
    region = reader.scopes.enter(may_shadow=owner.dialect is None)
    parameters, reader.entry_parameters = reader.entry_parameters, ()
    if parameters:
        if (first := next_word(reader.text, reader.position))[1] == "^":
            raise reader.error(
                "an entry block whose arguments are named above takes no label", first.start(1)
            )
        reader.declare(reader.scopes.current_block, parameters)
    reader.default_dialect = owner.default_dialect or outer_dialect
    reader.phrase(GRAMMAR, "region")
    reader.definition, reader.default_dialect = owner, outer_dialect
    reader.scopes.leave()
    if owner.isolated and not owner.graph:
        reader.scopes.require_defined(since=start)
    return region


@GRAMMAR.rule
def label(reader: Reader, name: Name, *parameters: Parameter) -> None:
    reader.declare(reader.scopes.begin_block(name), parameters)


@GRAMMAR.rule
def scalar_label(reader: Reader, name: Name, parameters: list[Parameter]) -> None:
    label(reader, name, *parameters)


@GRAMMAR.token("SCALARS")
def plain_parameters(reader: Reader, text: str) -> list[Parameter]:
    """Reads `%a: f32, %b: f32`, which stands at the reader's start, and has no other commas."""
    parameters, offset = [], reader.start
    for argument in text.split(", "):
        name = Name(argument.partition(":")[0], offset)
        reader.start = offset + len(name.text) + len(": ")
        parameters.append(Parameter(name, whole_type(reader, "")))
        offset += len(argument) + len(", ")
    return parameters


@GRAMMAR.rule
def alias(reader: Reader, name: str, value: Attribute | Type) -> None:
    if name in reader.aliases:
        raise reader.error(f"redefinition of the alias {clipped(name)}")
    if not isinstance(value, OpaqueAttr | LocationAttr):  # These are printed with the aliases in them.
        _measure_alias(reader, name)
    # Another dialect's attribute is printed as written: one of several lines stays behind its name.
    is_tall = isinstance(value, OpaqueAttr) and "\n" in value.text
    reader.aliases[name] = Alias(name, value) if is_tall else value


def _measure_alias(reader: Reader, name: str) -> None:
    """A few lines that each use the alias before them twice would print as terabytes."""
    mentioned = re.compile(ALIAS).findall(reader.text, reader.start, reader.position)
    added = sum(reader.alias_lengths.get(other, 0) for other in mentioned)
    if added > MAX_EXPANSION + len(reader.text):
        raise reader.error(
            f"written out, {clipped(name)} is over {MAX_EXPANSION} characters longer than the file"
        )
    reader.alias_lengths[name] = reader.position - reader.start + added


@GRAMMAR.rule
def result(reader: Reader, name: Name, count: int | None) -> tuple[Name, int]:
    if count is not None and not 1 <= count <= MAX_RESULTS:
        raise reader.error(f"a group has from 1 to {MAX_RESULTS} results")
    return name, count or 1


@GRAMMAR.rule
def generic_op(
    reader: Reader,
    operands: list[Name],
    successors: list[Name],
    properties: Attribute | None,
    regions: list[Region],
    dictionary: DictAttr | None,
    type: Type,
) -> Statement:
    if not isinstance(type, FunctionType):
        raise reader.error(f"expected a function type, found {clipped(type)}", reader.position - 1)
    blocks = [reader.scopes.block(name) for name in successors]
    statement = Statement(operands, type.inputs, type.results, {}, dictionary, regions, blocks)
    definition, dialect = reader.definition, reader.definition.dialect
    statement.is_generic = True
    statement.is_plain = (properties is None or dictionary is None) and not definition.has_segments
    if dialect and dialect.is_unknown_form and dialect.is_unknown_form(definition, statement, properties):
        statement.definition = _unregistered(reader, statement)
    if (statement.definition or definition).dialect is None:
        statement.opaque = properties
    elif isinstance(properties, DictAttr):
        statement.attrs = statement.attrs | properties.entries
    elif properties is not None:
        raise reader.error(f"the properties of '{reader.definition.name}' must be a dictionary")
    if reader.definition.has_segments and "operand_segment_sizes" in statement.attrs:  # As in LLVM 17.
        statement.attrs[SEGMENTS] = statement.attrs.pop("operand_segment_sizes")
    return statement


def form_of(reader: Reader, statement: Statement) -> OpDefinition:
    """The definition for what has been read of an op in generic form, or in a registered one."""
    usual = reader.definition
    return statement.form_of(usual) if usual.dialect else _unregistered(reader, statement)


def _unregistered(reader: Reader, statement: Statement) -> OpDefinition:
    from ...unregistered import definition

    name = reader.definition.name
    return definition(name, reader.find_dialect(name), statement)


@GRAMMAR.rule
def quoted(reader: Reader, text: str) -> str:
    return quote(text)


def _check_blob(reader: Reader, key: str, value: Hex | str) -> None:
    head = bytes.fromhex(value[:8]) if isinstance(value, Hex) else b""
    if len(head) < 4 or int.from_bytes(head, "little").bit_count() > 1:
        problem = "must be a hex string whose first four bytes hold its alignment, a power of two"
        raise reader.error(f"the resource '{clipped(key)}' {problem}")


@GRAMMAR.rule
def section(reader: Reader, name: str, *owners: list[Any]) -> None:
    if name not in ("dialect_resources", "external_resources"):
        raise reader.error(f"expected dialect_resources or external_resources, found {clipped(name)}")
    for owner, *resources in owners:
        if (name, owner) == ("dialect_resources", "builtin"):
            for key, value in resources:
                _check_blob(reader, key, value)
        reader.resources.setdefault(name, {}).setdefault(owner, {}).update(resources)
