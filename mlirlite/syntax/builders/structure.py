"""Builders for `structure.lark`."""

from __future__ import annotations

from typing import Any

from ...errors import clipped
from ...ir.attributes import DictAttr, OpaqueAttr
from ...ir.interned import Attribute, Type
from ...ir.mentions import Alias
from ...ir.ops import Region
from ...ir.strings import quote
from ...ir.types import FunctionType
from ..grammar import COMMON, Grammar
from ..parser import next_word
from ..reader import Reader
from ..statement import Name, Parameter, Statement

GRAMMAR = Grammar("structure")


@COMMON.token("REGION")
def whole_region(reader: Reader, _: str) -> Region:
    start, owner, outer_dialect = reader.start, reader.definition, reader.default_dialect
    # An unmodelled op may be isolated from above, and so free to reuse names.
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
def alias(reader: Reader, name: str, value: Attribute | Type) -> None:
    if name in reader.aliases:
        raise reader.error(f"redefinition of the alias {clipped(name)}")
    # Another dialect's attribute is printed as written: one of several lines stays behind its name.
    is_tall = isinstance(value, OpaqueAttr) and "\n" in value.text
    reader.aliases[name] = Alias(name, value) if is_tall else value


@GRAMMAR.rule
def result(reader: Reader, name: Name, count: int | None) -> tuple[Name, int]:
    if count is not None and count < 1:
        raise reader.error("a group of results has at least one")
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
    if reader.definition.dialect is None:
        statement.carried = properties
    elif isinstance(properties, DictAttr):
        statement.attrs = properties.entries | statement.attrs
    elif properties is not None:
        raise reader.error(f"the properties of '{reader.definition.name}' must be a dictionary")
    return statement


@GRAMMAR.rule
def quoted(reader: Reader, text: str) -> str:
    return quote(text)


@GRAMMAR.rule
def section(reader: Reader, name: str, *owners: list[Any]) -> None:
    if name not in ("dialect_resources", "external_resources"):
        raise reader.error(f"expected dialect_resources or external_resources, found {clipped(name)}")
    for owner, *resources in owners:
        reader.resources.setdefault(name, {}).setdefault(owner, {}).update(resources)
