"""Ops that a constant makes constant."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.attributes import ArrayAttr, scalar_attr
from ....ir.dense import DenseAttr, SparseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.packing import is_number
from ....ir.types import ComplexType, flat_position
from ....rewrite.rules import CANONICALIZE
from ...arith import ops as arith
from .. import DIALECT
from ..indices import known
from ..ops.basic import FROM_ELEMENTS, SPLAT
from ..ops.indexing import EXTRACT, EXTRACT_SLICE, GATHER, INSERT
from ..ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, RESHAPE

rules = CANONICALIZE.of(DIALECT, "constants")


@rules.fold(GATHER, RESHAPE, EXTRACT_SLICE)
def rearrange_splat_constant(op: Op) -> DenseAttr | None:
    """gather(splat) -> splat, and likewise reshape and extract_slice, if the result's shape is static"""
    source = _dense(op.operands[0])
    return source.reshaped(op.result.shaped) if source and source.is_splat and _is_static(op) else None


@rules.fold(EXPAND_SHAPE.name, COLLAPSE_SHAPE)
def regroup_constant(op: Op) -> DenseAttr | None:
    """expand_shape(constant) -> constant, and likewise collapse_shape, if the result's shape is static"""
    source = _dense(op.operands[0])
    if not source or source.type is op.result.type or not _is_static(op):
        return None
    return source.reshaped(op.result.shaped)


@rules.fold(SPLAT)
def splat_of_constant(op: Op) -> DenseAttr | None:
    """splat(constant) -> constant, if the shape is static"""
    number = _number(op.operands[0].constant)
    return DenseAttr(op.result.shaped, [number]) if number is not None and _is_static(op) else None


@rules.fold(FROM_ELEMENTS)
def from_constant_elements(op: Op) -> DenseAttr | None:
    """from_elements(constants) -> constant"""
    numbers = [_number(operand.constant) for operand in op.operands]
    if None in numbers or not is_number(op.result.element):
        return None
    return DenseAttr(op.result.shaped, numbers)


@rules.fold(INSERT)
def insert_into_equal_splat(op: Op) -> DenseAttr | None:
    """insert(c into splat c) -> splat c"""
    dest = _dense(op.operands[1])
    return dest if dest and dest.is_splat and dest.splat == _number(op.operands[0].constant) else None


@rules.fold(EXTRACT)
def extract_from_constant(op: Op) -> Attribute | None:
    """extract(constant)[i] -> constant, if the indices are constants or the source is a splat"""
    source, *indices = op.operands
    constant, type = source.constant, op.result.type
    if not isinstance(constant, DenseAttr | SparseAttr) or constant.type.element is not type:
        return None
    if not is_number(type) or (number := _element_at(constant, indices)) is None:
        return None
    if isinstance(type, ComplexType):
        return ArrayAttr(scalar_attr(part, type.part) for part in number)
    return scalar_attr(number, type)


def _is_static(op: Op) -> bool:
    return op.result.shaped.is_static


def _dense(value: Value) -> DenseAttr | None:
    """A quantized constant holds its storage type, and no op here could give it its own again."""
    constant = value.constant
    return constant if isinstance(constant, DenseAttr) and constant.type.element is value.element else None


def _number(scalar: Attribute | None) -> Any:
    """A scalar constant as an element of a dense one, or None."""
    if isinstance(scalar, ArrayAttr):
        return tuple(map(arith.scalar_number, scalar.items))
    return arith.scalar_number(scalar)


def _element_at(constant: DenseAttr | SparseAttr, indices: Sequence[Value]) -> Any:
    if isinstance(constant, DenseAttr) and constant.is_splat:
        return constant.splat
    if (position := flat_position(map(known, indices), constant.type.dims)) is None:
        return None
    if isinstance(constant, DenseAttr):
        return constant.element_at(position)
    wanted, listed, rank = list(map(known, indices)), list(constant.indices.values), len(indices)
    for number in range(constant.values.type.size):
        if listed[number * rank : (number + 1) * rank] == wanted:
            return constant.values.element_at(number)
    return (0, 0) if isinstance(constant.type.element, ComplexType) else 0
