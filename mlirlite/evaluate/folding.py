"""Runs ops on constants while a program is being rewritten, and turns what they give into constants."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np

from ..errors import MlirError
from ..ir import packing
from ..ir.arrays import dtype_of, from_array, unpacked
from ..ir.attributes import scalar_attr
from ..ir.dense import DenseAttr, ResourceAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..ir.types import I1, FloatType, ShapedType, TensorType, shape_of
from . import floats
from .elements import Number, declared_shape, number_type
from .interpreter import Interpreter, Limits
from .runtime_errors import RunError
from .step import Step, find_kernel
from .tensors import MAX_RANK, Array, Tensor

_LIMITS = Limits(iterations=1000)
"""A longer loop is left for run time."""
_LARGER_THAN_ANY_TABLE = 1024


def evaluate(ops: Sequence[Op], program: Program) -> list[Array] | None:
    """The last op's results, given all the ops that it rests on in order. None if any element is undefined.

    A large elementwise op on splats is run on one element, so its result may have 1 for each size.
    """
    if any(len(shape_of(result.type) or ()) > MAX_RANK for op in ops for result in op.results):
        return None
    interpreter = Interpreter(program, _LIMITS)
    values, last = interpreter.values, ops[-1]
    sources = [op for op in ops[:-1] if op.definition.constant]
    try:
        with np.errstate(all="ignore"):
            for op in ops:
                operands = [values[operand] for operand in op.operands]
                on_one = op is last and _is_large_and_uniform(op)
                if on_one:
                    operands = [_first_element(value, values[value], op) for value in op.operands]
                if not (kernel := find_kernel(op.definition)):
                    return None
                results = kernel(Step(interpreter, op), *operands)
                values.update(zip(op.results, [results] if isinstance(results, Tensor) else results))
                if not on_one and any(values[new].shape != declared_shape(new.type) for new in op.results):
                    return None
            arrays = [values[result].defined() for result in last.results]
            if any(data.dtype == complex for data in arrays):
                return None
            has_nan = any(data.dtype == float and np.isnan(compact(data)).any() for data in arrays)
            if has_nan and not all(_keeps_bits(op.result, values[op.result].data, program) for op in sources):
                return None
            return arrays
    except (RunError, MemoryError):
        return None


def compact(values: Array) -> Array:
    """A splat as its one element."""
    return values if any(values.strides) or not values.ndim else values[(slice(1),) * values.ndim]


def _keeps_bits(constant: Value, data: Array, program: Program) -> bool:
    """A signalling NaN, or the payload of a narrow one, is lost in float64. An op may have to pass it on."""
    attr = constant.constant
    if data.dtype != float or not np.isnan(compact(data)).any():
        return True
    if isinstance(attr, ResourceAttr) and (blob := program.blob(attr)):
        attr = unpacked(attr, blob)
    return as_attribute(data, constant.type, program) is attr


def _is_large_and_uniform(op: Op) -> bool:
    is_large = prod(declared_shape(op.results[0].type) or ()) > _LARGER_THAN_ANY_TABLE
    return is_large and op.definition.elementwise and all(map(_is_splat, op.operands))


def _is_splat(value: Value) -> bool:
    constant = value.constant
    return constant.is_splat if isinstance(constant, DenseAttr) else not isinstance(value.type, ShapedType)


def _first_element(value: Value, tensor: Tensor, op: Op) -> Tensor:
    """Of an operand that holds data. A parameter, such as a table, stays whole."""
    if not op.definition.is_data(op, value) or (len(tensor.shape) == 1 and tensor.shape != op.result.shape):
        return tensor
    return Tensor(tensor.data[(slice(1),) * len(tensor.shape)], tensor.undefined is not None)


def numbers_of(value: Value, program: Program) -> Array | None:
    """The elements of a constant, held as the interpreter does; None if it is none, or is absent."""
    if value.op is None or value.constant is None or program.is_absent(value.constant):
        return None
    results = evaluate([value.op], program)
    return results[0] if results else None


def as_attribute(data: Array, type: Type, program: Program, like: Attribute | None = None) -> Attribute:
    """The constant for a value of this type. It is a resource if `like` is one, unless it is a splat."""
    number, held = number_type(type), type.held_as
    if not isinstance(held, ShapedType):
        return scalar_attr(_bits(data.ravel(), number)[0], number)
    held = held.with_element(number)
    if not data.size:
        return DenseAttr(held, ())
    flat = data.flat[:1] if not any(data.strides) else data
    if dtype_of(number) is None or flat.size == 1:
        dense = DenseAttr(held, _bits(flat.ravel(), number))
    else:
        dense = from_array(held, flat.astype(dtype_of(number), order="C"))
    if dense.is_splat or not isinstance(like, ResourceAttr) or not isinstance(type, TensorType):
        return dense
    # Unlike `dense`, a resource gives each boolean a byte.
    raw = data.astype(bool).tobytes() if number is I1 else dense.hex().to_bytes()
    return _resource(held, raw, like, program)


def _resource(type: ShapedType, raw: bytes, like: ResourceAttr, program: Program) -> ResourceAttr:
    alignment = 1 << (packing.byte_size(type.element.held_as) - 1).bit_length()
    blob = packing.HexOfBytes(raw, alignment.to_bytes(4, "little"))
    return ResourceAttr(type, program.add_blob(like.name, blob), blob)


def transposed(attr: DenseAttr | ResourceAttr, order: Sequence[int], program: Program) -> Attribute | None:
    """It moves bytes, and so suits any type. None if a resource's blob does not fit its type."""
    try:
        dense = attr if isinstance(attr, DenseAttr) else unpacked(attr, program.blob(attr) or packing.Hex(""))
    except MlirError:
        return None
    type, element = attr.type.with_shape([attr.type.dims[axis] for axis in order]), dense.type.element
    if isinstance(attr, ResourceAttr) and dense.is_splat:
        return ResourceAttr(type, attr.name, attr.blob)
    if packing.is_bit(element) or not packing.is_number(element) or not type.size:
        places = np.arange(type.size).reshape(attr.type.dims).transpose(order)
        return DenseAttr(type, map(dense.values.__getitem__, places.ravel().tolist()))
    cells = np.frombuffer(dense.hex().buffer(), f"V{packing.byte_size(element)}")
    raw = cells.reshape(attr.type.dims).transpose(order).tobytes()
    if isinstance(attr, ResourceAttr):
        return _resource(type, raw, attr, program)
    return DenseAttr(type, packing.Hex.of(raw))


def _bits(data: Array, number: Number) -> list[int]:
    bits: list[int] = (floats.to_bits(data, number) if isinstance(number, FloatType) else data).tolist()
    return bits
