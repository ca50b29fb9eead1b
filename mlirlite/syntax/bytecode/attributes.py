"""The builtin dialect's encoding of its attributes and locations."""

from __future__ import annotations

from math import prod

from ...errors import clipped
from ...ir import packing
from ...ir.attributes import (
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
from ...ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ...ir.interned import Interned
from ...ir.locations import NOWHERE, CallSiteLocation, FileLocation, FusedLocation, Location, NameLocation
from ...ir.types import I1, I8, I64, FloatType, IntegralType, ShapedType
from .entries import Fields, decodes


@decodes("builtin", "attribute")
def _attribute(fields: Fields, code: int) -> Interned | None:
    match code:
        case 0:
            return ArrayAttr(fields.many(fields.attribute))
        case 1:
            return _dictionary(fields)
        case 2 | 3:
            return StringAttr(fields.string(), fields.type() if code == 3 else None)
        case 4 | 5:
            root = fields.name()
            nested = fields.many(fields.attribute) if code == 5 else []
            return SymbolRefAttr(root, *(fields.expect(x, SymbolRefAttr, "a symbol").path[0] for x in nested))
        case 6:
            return TypeAttr(fields.type())
        case 7:
            return UNIT
        case 8 | 9:
            type = _number_type(fields)
            return scalar_attr(fields.bits(type.width), type)
        case 10:
            return CallSiteLocation(fields.location(), fields.location())
        case 11:
            return _file_location(fields, fields.name(), [fields.number(), fields.number()])
        case 12 | 13:
            parts = tuple(fields.many(fields.location)) or (NOWHERE,)
            return FusedLocation(parts, fields.attribute() if code == 13 else None)
        case 14:
            return NameLocation(fields.name(), fields.location())
        case 15:
            return NOWHERE
        case 16:
            shaped = fields.expect(fields.type(), ShapedType, "a shaped type")
            return ResourceAttr(shaped, fields.pick(fields.entries.sections.resource_names, "resource"))
        case 17:
            return _dense_array(fields)
        case 18:
            return _dense_numbers(fields)
        case 19:
            return _dense_strings(fields)
        case 20:
            return _sparse(fields)
        case 21:  # Numbered below zero, apart from those in text that the file holds.
            return DistinctAttr(-fields.start, fields.attribute())
        case 22:
            return _file_location(fields, fields.name(), fields.many(fields.number))
        case 23 | 24:
            from . import affine

            return affine.affine_map(fields) if code == 23 else affine.integer_set(fields)
        case 25:
            offset = fields.signed()
            return StridedLayoutAttr(fields.many(fields.signed), offset)
    return None


def _dictionary(fields: Fields) -> DictAttr:
    pairs = fields.many(lambda: (fields.name(), fields.attribute()))
    if len(entries := dict(pairs)) < len(pairs) or "" in entries:
        raise fields.damaged("a dictionary has an empty or a repeated name")
    return DictAttr(entries)


def _file_location(fields: Fields, file: str, numbers: list[int]) -> Location:
    match numbers:
        case [line, column, end_column]:
            return FileLocation(file, line, column, (line, end_column))
        case [line, column, end_line, end_column]:
            return FileLocation(file, line, column, (end_line, end_column))
        case [_, _, _, _, *_]:
            raise fields.damaged(f"a place in a file has {len(numbers)} numbers")
    line, column, *_ = *numbers, 0, 0
    return FileLocation(file, line, column)


def _number_type(fields: Fields) -> IntegralType | FloatType:
    type = fields.type()
    return type if isinstance(type, FloatType) else fields.expect(type, IntegralType, "a number type")


def _dense_array(fields: Fields) -> DenseArrayAttr:
    element, count, raw = _number_type(fields), fields.number(), fields.blob()
    if (element is not I1 and element.width % 8) or len(raw) != count * packing.byte_size(element):
        raise fields.damaged(f"{len(raw)} bytes are no array of {count} {element}")
    numbers = packing.decode(packing.Hex.of(raw), I8 if element is I1 else element, count)
    return DenseArrayAttr(map(bool, numbers) if element is I1 else numbers, element)


def _static_type(fields: Fields) -> ShapedType:
    type = fields.expect(fields.type(), ShapedType, "a shaped type")
    if not type.is_static:
        raise fields.damaged(f"elements need a type of static shape, not {clipped(type)}")
    return type


def _dense_numbers(fields: Fields) -> DenseAttr:
    type, raw = _static_type(fields), fields.blob()
    digits = packing.Hex.of(raw)
    if packing.is_number(type.element) and digits.fits(type):
        return DenseAttr(type, digits)
    if not type.size:
        return DenseAttr(type, ())
    # Some builds of LLVM 23 give each bit a byte, and `i0` takes none.
    if isinstance(type.element, IntegralType) and type.element.width <= 1 and len(raw) in (0, 1, type.size):
        return DenseAttr(type, list(raw) or [0])
    raise fields.damaged(f"{len(raw)} bytes of elements do not fit {clipped(type)}")


def _dense_strings(fields: Fields) -> DenseAttr:
    type, is_splat = _static_type(fields), fields.number()
    if packing.is_number(type.element):
        raise fields.damaged(f"strings cannot be the elements of {clipped(type)}")
    strings = [fields.string() for _ in fields.times(1 if is_splat else type.size)]
    return DenseAttr(type, strings)


def _sparse(fields: Fields) -> SparseAttr:
    type = _static_type(fields)
    indices, values = (fields.expect(fields.attribute(), DenseAttr, "dense elements") for _ in range(2))
    count = prod(values.type.dims)
    shapes = [(count, type.rank), *[(count,)] * (type.rank == 1)]
    fits = indices.type.element is I64 and indices.type.shape in shapes and values.type.rank == 1
    if not fits or values.type.element is not type.element:
        raise fields.damaged(f"the indices and values do not suit {clipped(type)}")
    places = [indices.splat] * type.rank if indices.is_splat else indices.values
    if not all(0 <= place < type.dims[at % type.rank] for at, place in enumerate(places)):
        raise fields.damaged(f"an index lies outside {clipped(type)}")
    return SparseAttr(type, indices, values)
