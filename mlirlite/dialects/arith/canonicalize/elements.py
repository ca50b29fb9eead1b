"""Reads and builds constants alike whether they are scalars, splats or whole tensors. Floats are bits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice, repeat
from typing import Any

from ....ir.attributes import scalar_attr
from ....ir.dense import MAX_FOLDED_ELEMENTS, DenseAttr, SparseAttr
from ....ir.floats import FloatFormat
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Value
from ....ir.types import FloatType, IntegralType, ShapedType, flat_position
from ....rewrite.rewriter import Rewriter
from ...ub.ops import POISON_ATTR
from ..ops import CONSTANT, scalar_number

Compute = Callable[..., Any]
"""From one element of each operand to one of the result, or to None if the op must stay."""

_LARGE = 20_000
"""From this many elements on, NumPy repays the time that its import takes."""


def integer_type(value: Value) -> IntegralType:
    element = value.element
    assert isinstance(element, IntegralType)
    return element


def float_format(value: Value) -> FloatFormat:
    element = value.element
    assert isinstance(element, FloatType)
    return element.format


def reading(type: IntegralType, signed: bool) -> Callable[[int], int]:
    return type.signed if signed else type.unsigned


def uniform(value: Value) -> int | None:
    """The number in a scalar or splat constant."""
    return None if (constant := value.constant) is None else _uniform(constant)


def _uniform(constant: Attribute | None) -> Any:
    return constant.splat if isinstance(constant, DenseAttr) else scalar_number(constant)


def holds(value: Value, integer: int) -> bool:
    """Whether every element of an integer value is known to have these bits, so -1 is all ones."""
    number = uniform(value)
    return number is not None and number == integer_type(value).wrap(integer)


def filled(type: Type, element: Any) -> Attribute | None:
    """The scalar or splat constant of a type; None for a dynamic shape, which no constant has."""
    if isinstance(type, ShapedType):
        return DenseAttr(type, [element]) if type.is_static else None
    return scalar_attr(element, type)


def build_constant(rewriter: Rewriter, type: Type, integer: int) -> Value:
    return rewriter.create(CONSTANT, (), type, {"value": filled(type, integer)}).result


def fold_elements(op: Op, compute: Compute, result: int = 0) -> Attribute | None:
    """Poison if an operand is, else `map_elements`."""
    constants = [operand.constant for operand in op.operands]
    return POISON_ATTR if POISON_ATTR in constants else map_elements(op, compute, result)


def map_elements(op: Op, compute: Compute, result: int = 0) -> Attribute | None:
    """The constant for one result of an elementwise op, if all its operands are constants."""
    constants = [operand.constant for operand in op.operands]
    if None in constants:
        return None
    type, numbers = op.results[result].type, [_uniform(constant) for constant in constants]
    if None not in numbers:
        element = compute(*numbers)
        return None if element is None else filled(type, element)
    if not (isinstance(type, ShapedType) and type.is_static and type.size <= MAX_FOLDED_ELEMENTS):
        return None
    tensors = [constant for constant in constants if isinstance(constant, DenseAttr | SparseAttr)]
    if len(tensors) < len(constants):
        return None
    if type.size >= _LARGE:
        from .large import fold_with_numpy

        if folded := fold_with_numpy(op):
            return folded
        compute = lru_cache(maxsize=2**16)(compute)  # Narrow weights repeat themselves.
    elements = list(map(compute, *map(_elements, tensors)))
    return None if None in elements else DenseAttr(type, elements)


def _elements(constant: DenseAttr | SparseAttr) -> Iterable[Any]:
    if isinstance(constant, SparseAttr):
        return _densified(constant)
    return repeat(constant.splat, constant.type.size) if constant.is_splat else constant.values


def _densified(sparse: SparseAttr) -> Sequence[int]:
    type, indices = sparse.type, iter(sparse.indices.values)
    given: dict[int | None, int] = {}
    for value in sparse.values.values:
        given.setdefault(flat_position([*islice(indices, type.rank)], type.dims), value)
    return [given.get(position, 0) for position in range(type.size)]
