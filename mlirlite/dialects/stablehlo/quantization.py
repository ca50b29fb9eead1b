"""The constraints on quantized operands and results that several ops share."""

from __future__ import annotations

from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.types import element_of, shape_of
from ...verify.checks import Invalid, require
from ..quant.types import QuantizedType
from .checks import agree, keeps_element
from .constraints import leaves


def quantized(value: Value) -> QuantizedType | None:
    return element if isinstance(element := value.element, QuantizedType) else None


def verify_quantized_types(op: Op) -> None:
    """StableHLO asks more of a quantized type than MLIR does."""
    for value in op.operands + op.results:
        for _, type in leaves(value.type):
            if isinstance(element := element_of(type), QuantizedType):
                _verify_quantized(type, element)


def _verify_quantized(type: Type, element: QuantizedType) -> None:
    lowest, highest = element.bounds or element.storage.limits(element.signed)
    if not all(lowest <= zero <= highest for zero in element.zero_points):
        raise Invalid(f"expects zero points within [{lowest}, {highest}], found {element}")
    shape, axis = shape_of(type), element.axis
    if shape is None or axis is None:
        return
    if axis >= len(shape) or not agree(shape[axis], len(element.scales)):
        raise Invalid(f"expects a scale for each place on axis {axis} of {type}")


def moved_axis(op: Op, may_spread: bool = False) -> tuple[int, int] | None:
    """For an op that only moves elements: the quantized axis of its operand and of its result, if any.

    The scales and zero points must stay. With `may_spread`, a single one may become many.
    """
    old, new = quantized(op.operands[0]), quantized(op.result)
    if not old or not new or old.axis is None or new.axis is None:
        keeps_element(op)
        return None
    repeats = len(new.scales) if may_spread and len(old.scales) == 1 else 1
    if (old.scales * repeats, old.zero_points * repeats) != (new.scales, new.zero_points):
        raise Invalid(f"expects the result to keep the scales and zero points of {old}, found {new}")
    return old.axis, new.axis


def verify_product(op: Op) -> None:
    """Either all of a dot product or a convolution is quantized, or only its weights are."""
    lhs, rhs, result = map(quantized, (*op.operands[:2], op.result))
    if not (lhs or rhs or result):
        return
    if not rhs or bool(lhs) != bool(result):
        raise Invalid("expects either only rhs to be quantized, or lhs and the result too")
    if lhs and result:
        require(lhs.storage is rhs.storage, "expects lhs and rhs of one storage type")
        require(lhs.expressed is rhs.expressed is result.expressed, "expects one expressed type for all")
        require(rhs.names_axes or not result.names_axes, "expects a per-axis result only of a per-axis rhs")
    elif not op.operands[0].element is op.result.element is rhs.expressed:
        raise Invalid(f"expects lhs and the result to have the expressed type of rhs, {rhs.expressed}")
