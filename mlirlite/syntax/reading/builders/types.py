"""Builders for `types.lark`."""

from __future__ import annotations

import re
from typing import Any

from ....errors import clipped
from ....ir.attributes import DictAttr, IntegerAttr, OpaqueAttr, StridedLayoutAttr, StringAttr
from ....ir.floats import FORMATS
from ....ir.interned import Attribute, Type
from ....ir.mentions import Alias
from ....ir.types import (
    DYNAMIC,
    INDEX,
    MXI8,
    NONE,
    TOKEN,
    ComplexType,
    FloatType,
    FunctionType,
    IntegerType,
    IntegralType,
    MemRefType,
    ShapedType,
    TensorType,
    TupleType,
    VectorType,
)
from ...grammar import COMMON, Grammar
from ..reader import Reader
from . import dialect_symbols
from .common import cached, integer

GRAMMAR = Grammar("types")
GRAMMAR.token("TYPE_ALIAS")(dialect_symbols.alias)

_MAX_WIDTH = 2**24 - 1
_EXTENT = re.compile(r"(?:\([^()\n]{0,999}+\) -> )?[!\w$.-]++(?:<[^<>\n]*+(?:<[^<>\n]*+>[^<>\n]*+)?>)?(?!<)")
_PLAIN_TENSOR = re.compile(r"tensor<((?:\d{1,18}+x|\?x)*+)(\w++)>", re.ASCII).fullmatch
_DYNAMIC = str(DYNAMIC)
_NUMBER_TYPES = IntegralType, FloatType


@COMMON.token("TYPE")
def whole_type(reader: Reader, _: str) -> Any:
    return cached(reader, _EXTENT, GRAMMAR, "type", type_from_parts)


def type_from_parts(reader: Reader, text: str) -> Type | None:
    """Most types are new only in their sizes, or in how they combine types that the grammar has read."""
    if found := _PLAIN_TENSOR(text):
        sizes, element = found.groups()
        if not isinstance(number := reader.known_phrases.get(element), _NUMBER_TYPES):
            return None
        return TensorType(map(int, sizes.replace("?", _DYNAMIC).split("x")[:-1]), number)
    types = signature_types(reader, text)
    return FunctionType(types[:-1], types[-1:]) if types else None


def signature_types(reader: Reader, text: str) -> list[Type] | None:
    """The inputs and then the one result of a function type, if none needs a parse."""
    inputs, arrow, result = text.partition(") -> ")
    if not arrow or text[0] != "(":
        return None
    types = []
    for part in (*inputs[1:].split(", "), result) if inputs != "(" else (result,):
        if not (type := known_type(reader, part)):
            return None
        types.append(type)
    return types


def known_type(reader: Reader, text: str) -> Type | None:
    """If it needs no parse."""
    known = reader.known_phrases
    if (type := known.get(text)) is None and (type := type_from_parts(reader, text)):
        known[text] = type
    return type if isinstance(type, Type) else None


@GRAMMAR.token("DIALECT_TYPE")
def dialect_type(reader: Reader, name: str) -> Any:
    found = dialect_symbols.read(reader, name, "dialect_type")
    return dialect_symbols.opaque_type(reader, found) if isinstance(found, str) else found


@GRAMMAR.rule
def scalar(reader: Reader, name: str) -> Type:
    if name in FORMATS:
        return FloatType(name)
    signedness, is_integer, width = name.partition("i")
    if not is_integer or signedness not in ("", "s", "u"):
        raise reader.error(f"there is no type {clipped(name)}")
    if integer(reader, width) > _MAX_WIDTH:
        raise reader.error(f"an integer type has at most {_MAX_WIDTH} bits")
    return IntegerType(int(width), signedness)


@GRAMMAR.rule
def index(reader: Reader) -> Type:
    return INDEX


@GRAMMAR.rule
def none(reader: Reader) -> Type:
    return NONE


@GRAMMAR.rule
def token_type(reader: Reader) -> Type:
    reader.note_release(TOKEN.since)
    return TOKEN


@GRAMMAR.rule
def mxi8(reader: Reader) -> Type:
    reader.note_release(MXI8.since)
    return MXI8


@GRAMMAR.rule
def complex_of(reader: Reader, part: Type) -> Type:
    if not isinstance(part, IntegerType | FloatType):
        raise reader.error(f"a complex number has integer or float parts, not {clipped(part)}")
    return ComplexType(part)


@GRAMMAR.rule
def tuple_of(reader: Reader, members: list[Type]) -> Type:
    return TupleType(members)


@GRAMMAR.rule
def function(reader: Reader, inputs: list[Type], results: list[Type]) -> Type:
    return FunctionType(inputs, results)


@GRAMMAR.rule
def one_result(reader: Reader, type: Type) -> list[Type]:
    return [type]


@GRAMMAR.token("SIZES")
def sizes(reader: Reader, text: str) -> list[str]:
    return "".join(text.split()).split("x")[:-1]


@GRAMMAR.rule
def tensor(reader: Reader, sizes: list[str] | None, element: Type, encoding: Attribute | None) -> Type:
    _check_element(reader, "tensor", element, TensorType | MemRefType)
    shape = _shape(reader, sizes or [])
    if shape is None and encoding is not None:
        raise reader.error("an unranked tensor cannot have an encoding")
    if encoding is not None and encoding.as_encoding_of(shape) is not encoding:
        raise reader.error(f"{clipped(encoding)} does not fit {clipped(TensorType(shape, element))}")
    return TensorType(shape, element, dialect_symbols.encoding(reader, encoding))


@GRAMMAR.rule
def vector(reader: Reader, sizes: list[str] | None, element: Type) -> Type:
    _check_element(reader, "vector", element, ShapedType | ComplexType)
    shape = _shape(reader, [size.strip("[]") for size in sizes or []])
    if shape is None or any(size <= 0 for size in shape):
        raise reader.error("a vector's sizes must be positive constants")
    return VectorType(shape, element, (at for at, size in enumerate(sizes or []) if size[0] == "["))


@GRAMMAR.rule
def memref(reader: Reader, sizes: list[str] | None, element: Type, *extras: Attribute) -> Type:
    from ....ir.affine import AffineMap

    _check_element(reader, "memref", element, TensorType)
    shape = _shape(reader, sizes or [])
    layout, space = (*(dialect_symbols.in_type(reader, extra) for extra in extras), None, None)[:2]
    if len(extras) == 1 and not isinstance(layout, AffineMap | StridedLayoutAttr):
        layout, space = None, layout
    if len(extras) > 2 or not isinstance(layout, AffineMap | StridedLayoutAttr | OpaqueAttr | Alias | None):
        raise reader.error("a memref has at most a layout and then a memory space")
    if not isinstance(space, IntegerAttr | StringAttr | DictAttr | OpaqueAttr | Alias | None):
        raise reader.error("a memory space is an integer, a string, a dictionary or a dialect's attribute")
    if isinstance(layout, AffineMap | StridedLayoutAttr):
        rank = layout.dims if isinstance(layout, AffineMap) else len(layout.strides)
        if shape is None or rank != len(shape):
            raise reader.error(f"the layout is for rank {rank}, which the memref does not have")
    is_default_layout = isinstance(layout, AffineMap) and layout.is_identity
    is_default_space = isinstance(space, IntegerAttr) and space.value == 0
    return MemRefType(
        shape, element, None if is_default_layout else layout, None if is_default_space else space
    )


def _shape(reader: Reader, sizes: list[str]) -> list[int] | None:
    if sizes == ["*"]:
        return None
    if any(size[0] in "*[" for size in sizes):
        raise reader.error("a size must be a number or '?'")
    return [DYNAMIC if size == "?" else integer(reader, size) for size in sizes]


def _check_element(reader: Reader, container: str, element: Type, excluded: Any) -> None:
    if element in (NONE, TOKEN) or isinstance(element, excluded | FunctionType | TupleType):
        raise reader.error(f"a {container} cannot hold elements of the type {clipped(element)}")
