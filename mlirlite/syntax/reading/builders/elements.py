"""Builders for the rules of `attributes.lark` that read a tensor's elements."""

from __future__ import annotations

from itertools import chain
from typing import Any

from ....errors import clipped
from ....ir import packing
from ....ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from ....ir.definitions import RELEASE
from ....ir.dense import DenseAttr, ListedAttr, ResourceAttr, SparseAttr
from ....ir.interned import Attribute, Type
from ....ir.strings import quote, unquote
from ....ir.types import I8, I64, MXI8, ComplexType, Shape, ShapedType, TensorType
from ..lalr import MAX_NESTING
from ..reader import Reader
from .attributes import GRAMMAR
from .numbers import packed_floats, read_numbers


class Literal:
    """Nested lists, flattened. An element is its text, or a pair of texts; a lone one has the shape ()."""

    def __init__(self, shape: Shape, elements: list[Any]) -> None:
        self.shape = shape
        self.elements = elements


Elements = Literal | packing.Hex | str


@GRAMMAR.rule
def element(reader: Reader, text: str) -> Literal:
    return Literal((), [text])


@GRAMMAR.rule
def string_element(reader: Reader, text: str) -> Literal:
    return Literal((), [quote(text)])


@GRAMMAR.rule
def complex_element(reader: Reader, real: str, imaginary: str) -> Literal:
    return Literal((), [(real, imaginary)])


@GRAMMAR.rule
def row(reader: Reader, text: str) -> Literal:
    elements = text.replace(",", " ").split()
    return Literal((len(elements),), elements)


@GRAMMAR.rule
def rows(reader: Reader, *items: Literal) -> Literal:
    inner = items[0].shape if items else ()
    if len(inner) >= MAX_NESTING:
        raise reader.error(f"nesting is deeper than {MAX_NESTING} levels")
    if any(item.shape != inner for item in items):
        raise reader.error("the items of this list differ in shape")
    return Literal((len(items), *inner), list(chain.from_iterable(item.elements for item in items)))


@GRAMMAR.rule
def dense(reader: Reader, elements: Elements | None, type: Type) -> DenseAttr:
    type = _static(reader, type)
    if isinstance(elements, packing.Hex) and _has_byte_per_bit(reader, elements, type):
        reader.note_release(packing.BYTE_PER_BIT_SINCE)
        raw = elements.to_bytes()
        return DenseAttr(type, packing.pack_bits(raw) if len(raw) > 1 else [bool(raw[0])])
    if isinstance(elements, packing.Hex) and packing.is_number(type.element):
        if not elements.fits(type):
            raise reader.error(f"{len(elements) // 2} bytes of hex data do not fit {clipped(type)}")
        if packing.is_bit(type.element) and len(elements) > 2:
            reader.note_release(RELEASE)
        return DenseAttr(type, elements)
    if isinstance(elements, packing.Hex):  # A string after all, whose letters must keep their case.
        start = reader.text.index('"', reader.start) + 1
        elements = reader.text[start : start + len("0x") + len(elements)]
    if isinstance(elements, str) and elements.startswith("0x") and packing.is_number(type.element):
        raise reader.error("hex data must be pairs of the digits 0 to 9 and A to F")
    if isinstance(elements, str):
        elements = string_element(reader, elements)
    if elements is None:
        if type.size:
            raise reader.error(f"no elements are given, but {clipped(type)} has {type.size}")
        return DenseAttr(type, ())
    if elements.shape not in ((), type.shape):
        raise reader.error(f"the elements have the shape {list(elements.shape)}, not that of {clipped(type)}")
    if packed := packed_floats(elements.elements, type.element):
        return DenseAttr(type, packed)
    return DenseAttr(type, _convert(reader, elements.elements, type.element))


def _has_byte_per_bit(reader: Reader, digits: packing.Hex, type: ShapedType) -> bool:
    """The length tells, except that a lone byte may be a splat or up to eight bits."""
    fits = packing.is_bit(type.element) and type.size and len(digits) in (2, 2 * type.size)
    return bool(fits) and (reader.release >= packing.BYTE_PER_BIT_SINCE or not digits.fits(type))


@GRAMMAR.rule
def type_first_dense(reader: Reader, type: Type, elements: Attribute) -> Attribute:
    """`dense<tensor<2xi8> : [1 : i8, 2 : i8]>`, from LLVM 23."""
    type = _static(reader, type)
    element, items = type.element, [elements]
    if not packing.is_number(element):
        return ListedAttr(type, elements)
    is_complex = isinstance(element, ComplexType)
    first = (
        elements.items[0] if is_complex and isinstance(elements, ArrayAttr) and elements.items else elements
    )
    for size in (type.dims if isinstance(first, ArrayAttr) else ()) + (2,) * is_complex:
        rows = [item.items for item in items if isinstance(item, ArrayAttr) and len(item.items) == size]
        if len(rows) != len(items):
            raise reader.error(f"the elements do not have the shape of {clipped(type)}")
        items = list(chain.from_iterable(rows))
    part = element.part if isinstance(element, ComplexType) else I8 if element is MXI8 else element
    numbers = [item for item in items if isinstance(item, IntegerAttr | FloatAttr) and item.type is part]
    if len(numbers) != len(items):
        raise reader.error(f"expected each element to be a number of the type {clipped(part)}")
    bits = [number.bits if isinstance(number, FloatAttr) else number.value for number in numbers]
    return DenseAttr(type, zip(bits[::2], bits[1::2]) if is_complex else bits)


def _convert(reader: Reader, elements: list[Any], type: Type) -> list[Any]:
    pairs = sum(isinstance(element, tuple) for element in elements)
    if pairs != (len(elements) if isinstance(type, ComplexType) else 0):
        raise reader.error("complex elements, and only those, are written (real, imaginary)")
    if isinstance(type, ComplexType):
        return list(zip(*(read_numbers(reader, parts, type.part) for parts in zip(*elements))))
    if packing.is_number(type):
        return read_numbers(reader, elements, type)
    if not all(element.startswith('"') for element in elements):
        raise reader.error(f"elements of the type {clipped(type)} must be strings")
    return [unquote(element) for element in elements]


@GRAMMAR.rule
def sparse(reader: Reader, indices: Elements | None, values: Elements | None, type: Type) -> Attribute:
    type = _static(reader, type)
    # Indices whose coordinates are all equal are printed as one number, however many they are.
    listed = values.shape[0] if isinstance(values, Literal) and values.shape else 1
    index_shape = (indices.shape or (listed, type.rank)) if isinstance(indices, Literal) else (0, type.rank)
    count = index_shape[0]
    if index_shape[1:] != (type.rank,) and (type.rank, len(index_shape)) != (1, 1):
        raise reader.error(f"each index must have {type.rank} coordinates")
    places = dense(reader, indices, TensorType(index_shape, I64))
    if not all(0 <= place < size for place, size in zip(places.values, type.dims * count)):
        raise reader.error(f"an index lies outside {clipped(type)}")
    return SparseAttr(type, places, dense(reader, values, TensorType([count], type.element)))


@GRAMMAR.rule
def resource(reader: Reader, name: str, type: Type) -> Attribute:
    if not isinstance(type, ShapedType):
        raise reader.error(f"a resource needs a shaped type, not {clipped(type)}")
    return ResourceAttr(type, name)


def _static(reader: Reader, type: Type) -> ShapedType:
    if not isinstance(type, ShapedType) or not type.is_static:
        raise reader.error(f"elements need a type of static shape, not {clipped(type)}")
    return type
