"""Builds the constants and reshapes that an op from before TOSA 1.0 needs in today's form."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ....errors import MlirError
from ....ir import packing
from ....ir.attributes import IntegerAttr
from ....ir.dense import DenseAttr, ResourceAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Block, Value
from ....ir.types import DYNAMIC, I32, INDEX, IntegralType, TensorType
from ....rewrite.rewriter import Rewriter
from ..ops.common import OPEN
from ..ops.layout import RESHAPE, SLICE
from ..ops.shapes import CONCAT_SHAPE, CONST, CONST_SHAPE, DIM
from ..types import ShapeType


class UpgradeBuilder:
    """Builds before the rewriter's root. Ops must come in source order, since they share constants."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self._constants: dict[tuple[Block | None, Attribute, Type], Value] = {}

    def no_equal(self, reason: str) -> MlirError:
        return self.rewriter.program.error(self.rewriter.root, f"has no equal in TOSA 1.0: {reason}")

    def numbers(self, value: Value, name: str) -> Sequence[int]:
        """The elements of an operand that TOSA 1.0 needs to be a constant."""
        constant = value.constant
        if isinstance(constant, ResourceAttr) and constant.blob:
            digits, type = constant.blob.after(packing.ALIGNMENT_BYTES), constant.type
            if type.is_static and packing.is_number(type.element) and digits.fits(type):
                constant = DenseAttr(type, digits)
        if not isinstance(constant, DenseAttr) or not isinstance(constant.type.element, IntegralType):
            raise self.no_equal(f"its {name} must be a constant of integers")
        if constant.type.size > 2**16:
            raise self.no_equal(f"its {name} has {constant.type.size} elements")
        return constant.values

    def tensor(self, numbers: Sequence[int], element: Type) -> Value:
        """A constant of rank 1. A float is its bits."""
        if not packing.is_number(element):
            raise self.no_equal(f"it needs a constant of {element}")
        return self.constant(DenseAttr(TensorType([len(numbers)], element), numbers))

    def shape(self, sizes: Sequence[int]) -> Value:
        values = DenseAttr(TensorType([len(sizes)], INDEX), [OPEN if n == DYNAMIC else n for n in sizes])
        return self.constant(values, ShapeType(len(sizes)))

    def constant(self, values: DenseAttr, type: Type | None = None) -> Value:
        key = self.rewriter.root.block, values, type or values.type
        if key not in self._constants:
            definition = CONST_SHAPE if isinstance(type, ShapeType) else CONST
            self._constants[key] = self.rewriter.create(definition, [], key[2], {"values": values}).result
        return self._constants[key]

    def with_axes(self, value: Value, axes: Sequence[int | None]) -> Value:
        """A reshape that adds or drops sizes of 1. It lists the axes to keep, and None for each to add."""
        sizes = [1 if axis is None else value.shape[axis] for axis in axes]
        if sizes.count(DYNAMIC) <= 1:
            shape = self.shape(sizes)
        else:  # A reshape works out only one size.
            parts = []
            for is_dynamic, run in groupby(zip(axes, sizes), lambda pair: pair[1] == DYNAMIC):
                if is_dynamic:
                    parts += [self._size(value, axis or 0) for axis, _ in run]
                else:
                    parts.append(self.shape([size for _, size in run]))
            shape = self.rewriter.create(CONCAT_SHAPE, parts, ShapeType(len(sizes))).result
        return self.rewriter.create(RESHAPE, [value, shape], value.shaped.with_shape(sizes)).result

    def _size(self, value: Value, axis: int) -> Value:
        return self.rewriter.create(DIM, [value], ShapeType(1), {"axis": IntegerAttr(axis, I32)}).result

    def cropped(self, value: Value, sizes: Sequence[int]) -> Value:
        """The first `sizes` elements along each axis."""
        if tuple(sizes) == value.shape:
            return value
        operands = [value, self.shape([0] * len(sizes)), self.shape(sizes)]
        return self.rewriter.create(SLICE, operands, value.shaped.with_shape(sizes)).result
