"""Runs ops on constants while a program is being rewritten, and turns what they give into constants."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod

import numpy as np

from ...errors import MlirError
from ...evaluate import floats
from ...evaluate.elements import Number, declared_shape, number_type
from ...evaluate.interpreter import Interpreter, Limits
from ...evaluate.runtime_errors import RunError
from ...evaluate.step import Step, find_kernel
from ...evaluate.tensors import MAX_RANK, Array, Tensor, unbroadcast
from ...ir import packing
from ...ir.arrays import dtype_of, from_array, unpacked
from ...ir.attributes import scalar_attr
from ...ir.dense import DenseAttr, ResourceAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Value
from ...ir.program import Program
from ...ir.types import I1, FloatType, ShapedType, TensorType, shape_of
from ...rewrite.rewriter import Rewriter
from ..interfaces import ArithmeticBuilder, Broadcast

_LIMITS = Limits(iterations=1000)
"""A longer loop is left for run time."""
_LARGER_THAN_ANY_TABLE = 1024
_STRIP = 64
"""A transpose is copied so many columns at a time, which stay in the cache."""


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
            arrays = [values[result].single for result in last.results]
            if any(values[x].undefined is not None for x in last.results) or any(
                x.dtype == complex for x in arrays
            ):
                return None
            has_nan = any(map(_has_nan, arrays))
            if has_nan and not all(_keeps_bits(op.result, values[op.result].data, program) for op in sources):
                return None
            return None if has_nan and any(_casts_to_nan(op, values) for op in ops) else arrays
    except (RunError, MemoryError):
        return None


def without_repeats(values: Array) -> Array:
    """With a size of 1 for each axis along which not a bit changes."""
    values = unbroadcast(values)
    for axis in range(values.ndim):
        bits = values if values.dtype == object else values.view(f"V{values.itemsize}")
        first, second = (bits[(slice(None),) * axis + (slice(at, at + 1),)] for at in (0, 1))
        if second.size and (first == second).all() and (bits == first).all():
            values = values.take([0], axis)
    return values


def _keeps_bits(constant: Value, data: Array, program: Program) -> bool:
    """A signalling NaN, or the payload of a narrow one, is lost in float64. An op may have to pass it on."""
    attr = constant.constant
    if data.dtype != float or not np.isnan(unbroadcast(data)).any():
        return True
    if isinstance(attr, ResourceAttr) and (blob := program.blob(attr)):
        attr = unpacked(attr, blob)
    return as_attribute(data, constant.type, program) is attr


def _casts_to_nan(op: Op, values: Mapping[Value, Tensor]) -> bool:
    """Only a cast of bits makes a NaN from a number of another type, and its payload could be lost."""
    if len(op.operands) != 1 or op.operands[0].element is op.result.element:
        return False
    old, new = (values[x].single for x in (op.operands[0], op.result))
    return _has_nan(new) and not _has_nan(old)


def _has_nan(data: Array) -> bool:
    return data.dtype.kind == "f" and bool(np.isnan(unbroadcast(data)).any())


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
    return Tensor(results[0]).data if results else None


def stored_numbers(constant: Value, program: Program) -> Array | None:
    """The elements of a tensor of floats in their own type, with no copy. A splat is one element."""
    attr = constant.constant
    dense = _dense(attr, program) if isinstance(attr, DenseAttr | ResourceAttr) else None
    if dense is None:
        return None
    numbers = np.frombuffer(dense.hex().buffer(), dtype_of(dense.type.element))
    return numbers.reshape([1] * dense.type.rank if dense.is_splat else dense.type.dims)


def _dense(attr: DenseAttr | ResourceAttr, program: Program) -> DenseAttr | None:
    """None if a resource's blob does not fit its type."""
    try:
        return attr if isinstance(attr, DenseAttr) else unpacked(attr, program.blob(attr) or packing.Hex(""))
    except MlirError:
        return None


def create_constant(rewriter: Rewriter, values: Array, type: ShapedType, model: Value) -> Value:
    """In the dialect and the form of the model. The values may need broadcasting, and rounding."""
    if isinstance(type.element, FloatType) and values.dtype == np.float64:
        values = floats.rounded(values, type.element)
    attr = as_attribute(np.broadcast_to(values, type.dims), type, rewriter.program, model.constant)
    constant = rewriter.constant_like(model, attr, type)
    assert constant
    return rewriter.insert(constant).result


def create_broadcast(
    rewriter: Rewriter, values: Array, element: Type, model: Value, builder: ArithmeticBuilder
) -> Broadcast:
    """A constant for values of the result's rank, with the axes that the builder wants."""
    axes = [axis for axis, size in enumerate(values.shape) if size != 1 or builder.keeps_rank]
    type = TensorType([values.shape[axis] for axis in axes], element)
    return Broadcast(create_constant(rewriter, values.reshape(type.dims), type, model), axes)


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
    elif number is I1:
        dense = from_array(held, flat.astype(bool))
    else:
        dense = DenseAttr(held, packing.Hex.of(_bytes(np.ascontiguousarray(flat, dtype_of(number)))))
    if dense.is_splat or not isinstance(like, ResourceAttr) or not isinstance(type, TensorType):
        return dense
    # Unlike `dense`, a resource gives each boolean a byte.
    raw = data.astype(bool).tobytes() if number is I1 else dense.hex().buffer()
    return _resource(held, raw, like, program)


def _resource(
    type: ShapedType, raw: bytes | memoryview, like: ResourceAttr, program: Program
) -> ResourceAttr:
    alignment = 1 << (packing.byte_size(type.element.held_as) - 1).bit_length()
    blob = packing.Hex.of_resource(raw, alignment)
    return ResourceAttr(type, program.add_blob(like.name, blob), blob)


def transposed(
    attr: DenseAttr | ResourceAttr, permutation: Sequence[int], program: Program
) -> Attribute | None:
    """It moves bytes, and so suits any type."""
    if (dense := _dense(attr, program)) is None or not 0 < len(permutation) <= MAX_RANK:
        return None
    type, element = attr.type.with_shape([attr.type.dims[axis] for axis in permutation]), dense.type.element
    if isinstance(attr, ResourceAttr) and dense.is_splat:
        return ResourceAttr(type, attr.name, attr.blob)
    if packing.is_bit(element) or not packing.is_number(element) or not type.size:
        places = np.arange(type.size).reshape(attr.type.dims).transpose(permutation)
        return DenseAttr(type, map(dense.values.__getitem__, places.ravel().tolist()))
    size = packing.byte_size(element)
    cells = np.frombuffer(dense.hex().buffer(), f"u{size}" if size in (1, 2, 4, 8) else f"V{size}")
    view, copy = cells.reshape(attr.type.dims).transpose(permutation), np.empty(type.dims, cells.dtype)
    for at in range(0, type.dims[-1], _STRIP):
        copy[..., at : at + _STRIP] = view[..., at : at + _STRIP]
    raw = _bytes(copy)
    if isinstance(attr, ResourceAttr):
        return _resource(type, raw, attr, program)
    return DenseAttr(type, packing.Hex.of(raw))


def _bytes(array: Array) -> memoryview:
    return array.reshape(-1).view(np.uint8).data.toreadonly()


def _bits(data: Array, number: Number) -> list[int]:
    data = Tensor(data).data
    bits: list[int] = (floats.to_bits(data, number) if isinstance(number, FloatType) else data).tolist()
    return bits
