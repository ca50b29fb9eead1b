"""What StableHLO's operands, results and attributes may be."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ...ir.attributes import FALSE
from ...ir.definitions import Constraint
from ...ir.dense import DenseAttr
from ...ir.interned import Type
from ...ir.types import (
    F32,
    F64,
    I1,
    I32,
    I64,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    MemRefType,
    TensorType,
    TupleType,
)
from ...verify.constraints import BOOL_ATTR, I64_ARRAY_ATTR, I64_ATTR, exactly, instance_of
from ..quant.types import QuantizedType
from . import types

_INTEGER_WIDTHS = 2, 4, 8, 16, 32, 64
_FLOAT_WIDTHS = 4, 6, 8, 16, 32, 64

NUMBERS = "signed unsigned float complex"
ELEMENTS = f"boolean {NUMBERS} quantized"


def kind_of(element: Type) -> str:
    """The specification's class of an element type; nothing for a type that StableHLO lacks."""
    if isinstance(element, FloatType):
        return "float" * (element.width in _FLOAT_WIDTHS)
    if isinstance(element, IntegerType) and element.width in _INTEGER_WIDTHS:
        return {"": "signed", "u": "unsigned"}.get(element.signedness, "")
    if isinstance(element, ComplexType):
        return "complex" * (element.part in (F32, F64))
    if isinstance(element, QuantizedType) and element.scales and element.blocks is None:
        return ("per-axis" if element.names_axes else "quantized") * (
            element.storage.width in _INTEGER_WIDTHS
        )
    return "boolean" if element is I1 else "index" if element is INDEX else ""


def bit_width(element: Type) -> int:
    if isinstance(element, ComplexType):
        return 2 * element.part.width
    held = element.held_as
    assert isinstance(held, IntegerType | FloatType)
    return held.width


@cache
def tensor(kinds: str, ranked: bool = True) -> Constraint:
    """A tensor whose element is of one of the kinds that `kind_of` tells apart."""
    words = kinds.split()
    listed = " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
    return instance_of(TensorType, "a tensor").where(
        f"a {'ranked ' * ranked}tensor of {listed.replace('per-axis', 'per-axis quantized')} elements",
        lambda type: kind_of(type.element) in words and not (ranked and type.shape is None),
    )


def of_rank(rank: int, constraint: Constraint) -> Constraint:
    return constraint.where(f"{constraint.description}, of rank {rank}", lambda type: type.rank == rank)


def static(constraint: Constraint) -> Constraint:
    return constraint.where(f"{constraint.description}, of static shape", lambda type: type.is_static)


def leaves(type: Type, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Type]]:
    """What nested tuples hold, each with the indices that lead to it."""
    if isinstance(type, TupleType):
        for index, member in enumerate(type.members):
            yield from leaves(member, (*path, index))
    else:
        yield path, type


def or_tuple(member: Constraint) -> Constraint:
    return Constraint(
        f"{member.description}, or a tuple of those",
        lambda type: all(member.test(leaf) for _, leaf in leaves(type)),
    )


TENSOR = tensor(ELEMENTS)
"""It may be quantized, but with one scale."""
ANY_TENSOR = tensor(f"{ELEMENTS} per-axis")
BOOLEANS = tensor("boolean")
INTEGERS = tensor("signed unsigned")
I32_SCALAR = of_rank(0, INTEGERS).where("a tensor<i32>", lambda type: type.element is I32)
SIZES = of_rank(1, tensor("signed unsigned index"))
TOKEN = exactly(types.TOKEN)
BUFFER = instance_of(MemRefType, "a memref").where(
    "a memref", lambda type: kind_of(type.element) in ELEMENTS.split()
)
VALUE = ANY_TENSOR | TOKEN | BUFFER

AXIS = I64_ATTR.where("an i64 integer that is not negative", lambda attr: attr.value >= 0)
COUNT = I64_ATTR.where("a positive i64 integer", lambda attr: attr.value > 0)
ARRAY = I64_ARRAY_ATTR
FLAG = BOOL_ATTR.implying(FALSE)
TABLE = instance_of(DenseAttr, "dense").where("a dense tensor of i64", lambda attr: attr.type.element is I64)
