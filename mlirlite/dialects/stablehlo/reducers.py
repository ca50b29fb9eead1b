"""The regions that combine two values into one, as in a reduce or a scatter."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.interned import Type
from ...ir.ops import Region
from ...ir.shapes import show
from ...ir.types import FloatType, Shape, TensorType, compatible_shapes
from ...verify.checks import Invalid
from ..quant.types import QuantizedType
from .checks import agree, listed, require_count, require_shape, returned
from .constraints import TENSOR, bit_width
from .defining import holding


def accumulated_types(region: Region) -> list[Type]:
    """For a `types` rule: the results have the element types that the region computes in."""
    return [holding(value.element) for value in returned(region)]


def same_but_for_precision(a: Type, b: Type) -> bool:
    return a is b or (isinstance(a, FloatType) and isinstance(b, FloatType))


def _is_promotable(narrow: Type, wide: Type) -> bool:
    if isinstance(narrow, QuantizedType):
        is_alike = isinstance(wide, QuantizedType) and narrow.expressed is wide.expressed
    else:
        is_alike = type(narrow) is type(wide)
    return same_but_for_precision(narrow, wide) or (is_alike and bit_width(narrow) <= bit_width(wide))


def _is_among(sizes: Shape, shape: Shape) -> bool:
    """Whether it is `shape` with some sizes left out."""
    rest = iter(shape)
    return all(any(agree(size, other) for other in rest) for size in sizes)


def verify_reducer(
    region: Region, inputs: Sequence[Type], initial: Sequence[TensorType] = (), shape: Shape = ()
) -> None:
    """It takes an accumulator for each of the element types `inputs`, then a new value for each.

    All are scalars, but for the old use of whole tensors, whose sizes are among those of `shape`.
    """
    results, count = returned(region), len(inputs)
    arguments = region.blocks[0].arguments
    require_count("arguments in its region", arguments, 2 * count)
    require_count("results from its region", results, count)
    if not all(TENSOR.test(value.type) for value in (*arguments, *results)):
        raise Invalid("expects its region to take and return ranked tensors")
    starts = initial or [TensorType((), element) for element in inputs]
    for element, start, result, old, new in zip(inputs, starts, results, arguments, arguments[count:]):
        has_one_shape = all(compatible_shapes(value.shape, result.shape) for value in (old, new))
        has_one_element = old.element is result.element and same_but_for_precision(new.element, old.element)
        if not (has_one_shape and has_one_element):
            taken = listed([old.type, new.type])
            raise Invalid(f"expects its region to take the {result.type} that it returns, found {taken}")
        require_shape("its region to return a value", result.shape, start.shape)
        for narrow, wide in (start.element, result.element), (element, new.element):
            if not _is_promotable(narrow, wide):
                raise Invalid(f"cannot promote {narrow} to the {wide} of its region")
        if not _is_among(new.shape, shape):
            raise Invalid(
                f"expects its region to take scalars, or sizes among {show(shape)}, found {new.type}"
            )
