"""Runs ops on constants while a program is being rewritten, and turns what they give into constants."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np

from ..ir import packing
from ..ir.arrays import dtype_of, from_array
from ..ir.attributes import scalar_attr
from ..ir.dense import DenseAttr, ResourceAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..ir.types import I1, FloatType, ShapedType, TensorType, shape_of
from . import floats
from .elements import Number, declared_shape, number_type
from .interpreter import MAX_RANK, Interpreter, Limits
from .step import Step, find_kernel
from .stops import Stop
from .tensors import Array, Tensor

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
            return [values[result].defined() for result in last.results]
    except (Stop, MemoryError):
        return None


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
    alignment = 1 << (packing.byte_size(number) - 1).bit_length()
    blob = packing.Hex.of(alignment.to_bytes(4, "little") + raw)
    return ResourceAttr(held, program.add_blob(like.name, blob), blob)


def _bits(data: Array, number: Number) -> list[int]:
    bits: list[int] = (floats.to_bits(data, number) if isinstance(number, FloatType) else data).tolist()
    return bits
