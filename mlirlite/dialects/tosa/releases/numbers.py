"""The constants, bounds and zero points of older ops, in the types that LLVM 22 requires."""

from __future__ import annotations

from typing import overload

from ....ir.attributes import IntegerAttr
from ....ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.packing import byte_size
from ....ir.types import IntegerType, shape_of
from ..constraints import storage_of
from ..types import StructAttr
from .building import UpgradeBuilder

Held = DenseAttr | SparseAttr | ResourceAttr


def match_storage(op: Op, builder: UpgradeBuilder) -> None:
    """Up to LLVM 21, an unsigned or quantized tensor's numbers could be written as other integers."""
    if op.name == "tosa.const":
        values = _stored_as(op.attrs.elements("values"), storage_of(op.result.element), builder)
        op.attrs |= {"values": values}
    elif op.name == "tosa.clamp" and isinstance(stored := storage_of(op.result.element), IntegerType):
        bounds = [name for name in ("min_val", "max_val") if isinstance(op.attrs[name], IntegerAttr)]
        op.attrs |= {name: IntegerAttr(op.attrs.integer(name), stored) for name in bounds}
    elif op.name != "tosa.rescale":
        named = dict(zip(op.definition.operands, op.operands)) | dict(zip(op.definition.results, op.results))
        operands = list(op.operands)
        for at, name in enumerate(op.definition.operands):
            if name.endswith("_zp") or name == "pad_const":
                stored = storage_of(named["input1" if name == "pad_const" else name[:-3]].element)
                written = operands[at].constant
                if isinstance(written, DenseAttr) and storage_of(operands[at].element) is not stored:
                    operands[at] = builder.constant(_stored_as(written, stored, builder))
        op.set_operands(operands)


@overload
def _stored_as(values: DenseAttr, stored: Type, builder: UpgradeBuilder) -> DenseAttr: ...
@overload
def _stored_as(values: Held, stored: Type, builder: UpgradeBuilder) -> Held: ...
def _stored_as(values: Held, stored: Type, builder: UpgradeBuilder) -> Held:
    held = values.type.element
    if held is stored or not (isinstance(held, IntegerType) and isinstance(stored, IntegerType)):
        return values
    type = values.type.with_element(stored)
    if isinstance(values, SparseAttr):
        return SparseAttr(type, values.indices, _stored_as(values.values, stored, builder))
    if isinstance(values, DenseAttr):
        if held.width == stored.width:
            return DenseAttr(type, values.data)
        return DenseAttr(type, values.data if values.is_splat else values.values)
    if byte_size(held) != byte_size(stored) and values.blob:
        raise builder.no_equal(f"its resource holds {held} for {stored}")
    return ResourceAttr(type, values.name, values.blob)


def zero_points(op: Op, builder: UpgradeBuilder, **tensors: Value) -> list[Value]:
    """Each is named as in `quantization_info`, and given the tensor that it is for."""
    written = dict.fromkeys(tensors, 0)
    if isinstance(info := op.attrs.get("quantization_info"), StructAttr):
        written = info.integers
        if written.keys() != tensors.keys():
            raise builder.no_equal(f"expected the zero points {' and '.join(tensors)}, found {info}")
    return [_zero_point(written[name], storage_of(x.element), builder) for name, x in tensors.items()]


def _zero_point(number: int, element: Type, builder: UpgradeBuilder) -> Value:
    lowest, highest = element.limits() if isinstance(element, IntegerType) else (0, 0)
    if not lowest <= number <= highest:
        raise builder.no_equal(f"the zero point {number} does not fit {element}")
    return builder.tensor([number], element)


def as_scalar(value: Value, builder: UpgradeBuilder) -> Value:
    """One of rank 0 gets an axis."""
    if shape_of(value.type) != ():
        return value
    if isinstance(value.constant, DenseAttr):
        held = value.constant.reshaped(value.constant.type.with_shape([1]))
        return builder.constant(
            _stored_as(held, storage_of(value.element), builder), value.shaped.with_shape([1])
        )
    return builder.with_axes(value, [None])
