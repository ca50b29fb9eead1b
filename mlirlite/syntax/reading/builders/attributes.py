"""Builders for `attributes.lark`, but for the rules about a tensor's elements."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from ....errors import MlirError, clipped
from ....ir.attributes import (
    FALSE,
    TRUE,
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    DistinctAttr,
    StridedLayoutAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    scalar_attr,
)
from ....ir.dense import ResourceAttr
from ....ir.interned import Attribute, Type
from ....ir.locations import Location, LocationAttr
from ....ir.types import DYNAMIC, F64, I1, I64, NONE, FloatType, IntegralType, ShapedType
from ...grammar import COMMON, Grammar
from ..reader import LaterLocation, Reader
from . import dialect_symbols
from .common import cached
from .numbers import read_number
from .types import known_type

GRAMMAR = Grammar("attributes")
GRAMMAR.token("ATTRIBUTE_ALIAS")(dialect_symbols.alias)

_ATTRIBUTE_EXTENT = re.compile(
    r"array<[^<>\n]{0,999}+>|-?\d[\w.+-]{0,99}+ : [a-z]+\d*+(?![\w$.<])"
    r"|dense\w*+<[^<>\n]{0,999}+> : tensor<\w++>"
)
_DICTIONARY_EXTENT = re.compile(r"\{[^{}\n]{0,999}+\}")
_TYPED = re.compile(
    r"(?:(-?\d[\w.+-]*+)|dense_resource<([A-Za-z_][\w$.]*+)>) : (\w++(?:<\w++>)?)", re.ASCII
).fullmatch
_split_at_keys = re.compile(r"(?:^\{|, )([A-Za-z_][\w$.]*+) = ", re.ASCII).split


@COMMON.token("ATTRIBUTE")
def whole_attribute(reader: Reader, _: str) -> Any:
    return cached(reader, _ATTRIBUTE_EXTENT, GRAMMAR, "attribute", attribute_from_parts)


@COMMON.token("DICTIONARY")
def whole_dictionary(reader: Reader, _: str) -> Any:
    return cached(reader, _DICTIONARY_EXTENT, GRAMMAR, "dictionary", dictionary_from_parts)


def attribute_from_parts(reader: Reader, text: str) -> Attribute | None:
    """A number or a resource of a type that needs no parse."""
    if not (found := _TYPED(text)) or not (type := known_type(reader, found[3])):
        return None
    if found[2]:
        return ResourceAttr(type, found[2]) if isinstance(type, ShapedType) else None
    try:
        return scalar_attr(read_number(reader, found[1], type), type)
    except MlirError:
        return None


def dictionary_from_parts(reader: Reader, text: str) -> DictAttr | None:
    entries = dictionary_entries(reader, text)
    return DictAttr(entries) if entries else None


def dictionary_entries(reader: Reader, text: str) -> dict[str, Attribute] | None:
    """If the names are plain, and no value needs a parse."""
    pieces, entries = _split_at_keys(text[:-1]), {}
    for name, written in zip(pieces[1::2], pieces[2::2]):
        value = reader.known_phrases.get(written) or attribute_from_parts(reader, written)
        if name in entries or not isinstance(value, Attribute):
            return None
        entries[name] = value
    return None if pieces[0] else entries


@GRAMMAR.token("AFFINE")
def affine(reader: Reader, _: str) -> Any:
    from . import affine_maps

    return reader.phrase(affine_maps.GRAMMAR, "affine")


@GRAMMAR.token("DIALECT_ATTRIBUTE")
def dialect_attribute(reader: Reader, name: str) -> Any:
    return dialect_symbols.read(reader, name, "dialect_attribute")


@GRAMMAR.rule
def dialect_value(reader: Reader, found: Attribute | str, type: Type | None) -> Attribute:
    if not isinstance(found, str):
        return found
    return dialect_symbols.opaque_attribute(reader, found, None if type is NONE else type)


@GRAMMAR.rule
def dictionary(reader: Reader, *entries: list[Any]) -> DictAttr:
    attrs = {name: UNIT if value is None else value for name, value in entries}
    if "" in attrs:
        raise reader.error("an attribute's name cannot be empty")
    if len(attrs) < len(entries):
        [(repeated, _)] = Counter(name for name, _ in entries).most_common(1)
        raise reader.error(f"duplicate key '{clipped(repeated)}' in this dictionary")
    return DictAttr(attrs)


@GRAMMAR.rule
def number(reader: Reader, text: str, type: Type | None) -> Attribute:
    type = type or (F64 if "." in text else I64)
    return scalar_attr(read_number(reader, text, type), type)


@GRAMMAR.rule
def boolean(reader: Reader, text: str) -> Attribute:
    return TRUE if text == "true" else FALSE


@GRAMMAR.rule
def string(reader: Reader, text: str, type: Type | None) -> Attribute:
    return StringAttr(text, None if type is NONE else type)


@GRAMMAR.rule
def unit(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def type_value(reader: Reader, type: Type) -> Attribute:
    return TypeAttr(type)


@GRAMMAR.rule
def symbol_ref(reader: Reader, *path: str) -> Attribute:
    return SymbolRefAttr(*path)


@GRAMMAR.rule
def array(reader: Reader, *items: Attribute) -> Attribute:
    return ArrayAttr(items)


@GRAMMAR.rule
def location_value(reader: Reader, location: Location | LaterLocation) -> Attribute:
    if isinstance(location, LaterLocation):
        raise reader.error(f"undefined alias {clipped(location.alias)}", location.offset)
    return LocationAttr(location)


@GRAMMAR.rule
def dense_array(reader: Reader, element: Type, *numbers: str) -> Attribute:
    if not isinstance(element, IntegralType | FloatType) or (element is not I1 and element.width % 8):
        raise reader.error(f"an array holds i1 or numbers of whole bytes, not {clipped(element)}")
    return DenseArrayAttr([read_number(reader, text, element) for text in numbers], element)


@GRAMMAR.rule
def strided(reader: Reader, strides: list[int], offset: int | None) -> Attribute:
    return StridedLayoutAttr(strides, offset or 0)


@GRAMMAR.rule
def dynamic(reader: Reader) -> int:
    return DYNAMIC


@GRAMMAR.rule
def distinct(reader: Reader, number: int, value: Attribute | None) -> Attribute:
    attr = DistinctAttr(number, UNIT if value is None else value)
    if reader.firsts.setdefault(f"distinct {number}", attr) != attr:
        raise reader.error(f"distinct[{number}] holds another attribute above")
    return attr
