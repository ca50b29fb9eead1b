"""The ops that give the same elements another shape or order, and those that ask for or set a size."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.shapes import permuted, product, show, total
from ....ir.types import DYNAMIC, I32, UNKNOWN, ComplexType, Shape, TensorType
from ....verify.checks import Invalid, require
from ..checks import (
    agree,
    axis_of,
    keeps_element,
    known_integers,
    one_element,
    per_axis,
    require_axes,
    require_count,
    require_shape,
    require_some,
)
from ..constraints import ANY_TENSOR, ARRAY, AXIS, I32_SCALAR, SIZES, TENSOR, bit_width, static
from ..defining import always, declared_shape, define, holding, like, operand_shape
from ..quantization import moved_axis
from ..syntax import ONE_TYPE, SIGNATURE
from ..types import largest_shape, may_have_shape

_DECLARED = ANY_TENSOR.where(
    f"{ANY_TENSOR.description}, of static shape but for one size that has a bound",
    lambda type: type.dims.count(DYNAMIC) <= 1 and DYNAMIC not in largest_shape(type),
)


def _shape_in_operand(op: Op) -> Shape | None:
    return known_integers(op.operands[1])


def _new_shape(op: Op) -> Shape:
    """The result's, with the sizes that the constant operand of a dynamic op adds."""
    given = _shape_in_operand(op) if len(op.operands) > 1 else None
    return given or op.result.shape


def _verify_reshape(op: Op) -> None:
    old, new = op.operands[0].shape, _new_shape(op)
    if not agree(product(old), product(new)):  # C2
        raise Invalid(f"cannot give the {product(old)} elements of {show(old)} the shape {show(new)}")
    if axes := moved_axis(op):  # C1, C3
        before = product(old[: axes[0]]), product(new[: axes[1]])
        require(agree(*before), "expects as many elements before the quantized axis as the operand has")


RESHAPE = define(
    "reshape",
    f"$operand {SIGNATURE}",
    {"operand": ANY_TENSOR},
    {"result": _DECLARED},
    types=like(0),
    shapes=[declared_shape],
    verify=[_verify_reshape],
)
DYNAMIC_RESHAPE = define(
    "dynamic_reshape",
    f"$operand `,` $output_shape {SIGNATURE}",
    {"operand": ANY_TENSOR, "output_shape": static(SIZES)},
    {"result": ANY_TENSOR},
    types=like(0),
    shapes=[_shape_in_operand],
    verify=[
        lambda op: require_shape("an 'output_shape'", op.operands[1].shape, [len(op.result.shape)]),  # C4
        _verify_reshape,
    ],
)


def _transposed_shape(op: Op) -> Shape:
    shape = op.operands[0].shape
    permutation = per_axis(op, "permutation", len(shape))
    require_axes("'permutation'", permutation, len(shape))  # C2
    return permuted(shape, permutation)


def _verify_transpose(op: Op) -> None:
    if axes := moved_axis(op):  # C1, C4
        require(
            op.attrs.integers("permutation")[axes[1]] == axes[0], "expects the quantized axis to move along"
        )


TRANSPOSE = define(
    "transpose",
    f"$operand `,` `dims` `=` $permutation {SIGNATURE}",
    {"operand": ANY_TENSOR},
    {"result": ANY_TENSOR},
    {"permutation": ARRAY},
    types=like(0),
    shapes=[_transposed_shape],
    verify=[_verify_transpose],
)
REVERSE = define(
    "reverse",
    f"$operand `,` `dims` `=` $dimensions {ONE_TYPE}",
    {"operand": TENSOR},
    {"result": TENSOR},
    {"dimensions": ARRAY},
    types=like(0),
    shapes=[operand_shape],
    verify=[
        keeps_element,
        lambda op: require_axes("'dimensions'", op.attrs.integers("dimensions"), len(op.result.shape)),
    ],
)


def _verify_broadcast(op: Op) -> None:
    old, new, is_dynamic = op.operands[0].shape, _new_shape(op), len(op.operands) > 1
    targets = per_axis(op, "broadcast_dimensions", len(old))  # C2
    require_axes("'broadcast_dimensions'", targets, len(new))  # C3, C4
    for size, target in zip(old, targets):
        if size not in (1, DYNAMIC, new[target]) and not (is_dynamic and new[target] == DYNAMIC):  # C5
            raise Invalid(f"cannot broadcast {show(old)} to {show(new)} along {list(targets)}")
    if axes := moved_axis(op, may_spread=True):  # C1, C6
        require(targets[axes[0]] == axes[1], "expects the quantized axis to move along")


_HINTS = "known_expanding_dimensions", "known_nonexpanding_dimensions"


def _verify_hints(op: Op) -> None:
    axes = [axis for name in _HINTS if name in op.attrs for axis in op.attrs.integers(name)]
    require_axes("the dimensions known to expand or not", axes, len(op.operands[0].shape))  # C8 to C10


BROADCAST_IN_DIM = define(
    "broadcast_in_dim",
    f"$operand `,` `dims` `=` $broadcast_dimensions {SIGNATURE}",
    {"operand": ANY_TENSOR},
    {"result": _DECLARED},
    {"broadcast_dimensions": ARRAY},
    types=like(0),
    shapes=[declared_shape],
    verify=[_verify_broadcast],
)
DYNAMIC_BROADCAST_IN_DIM = define(
    "dynamic_broadcast_in_dim",
    f"$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions {SIGNATURE}",
    {"operand": ANY_TENSOR, "output_dimensions": static(SIZES)},
    {"result": ANY_TENSOR},
    {"broadcast_dimensions": ARRAY, **dict.fromkeys(_HINTS, ARRAY.optional())},
    types=like(0),
    shapes=[_shape_in_operand],
    verify=[_verify_broadcast, _verify_hints],
)
BROADCAST = define(
    "broadcast",
    f"$operand `,` `sizes` `=` $broadcast_sizes {SIGNATURE}",
    {"operand": TENSOR},
    {"result": ANY_TENSOR},
    {"broadcast_sizes": ARRAY.where("an array<i64> of sizes", lambda attr: min(attr.values, default=0) >= 0)},
    types=like(0),
    shapes=[lambda op: op.attrs.integers("broadcast_sizes") + op.operands[0].shape],
    verify=[keeps_element],
)


def _concatenated_shape(op: Op) -> Shape:
    types = [operand.type for operand in op.operands]
    shapes = [operand.shape for operand in op.operands]
    axis = axis_of(op, "dimension", rank := len(shapes[0]))  # C4
    for shape in shapes:
        require_count("axes in each input", shape, rank)
    common = [max(sizes) for sizes in zip(*shapes)]
    common[axis] = DYNAMIC
    for type in dict.fromkeys(types):
        if not (isinstance(type, TensorType) and may_have_shape(type, tuple(common))):  # C2
            raise Invalid(f"expects inputs of shape {show(common)}, found {type}")
    common[axis] = total([shape[axis] for shape in shapes])
    return tuple(common)


CONCATENATE = define(
    "concatenate",
    f"custom<Leading>(operands) `dim` `=` $dimension {SIGNATURE}",
    {"inputs*": TENSOR},
    {"result": TENSOR},
    {"dimension": AXIS},
    first=lambda op: require_some("input", op.operands),
    types=like(0),
    shapes=[_concatenated_shape],
    verify=[lambda op: one_element("inputs and a result", op.operands + op.results, exactly=True)],
    axis="dimension",
)


def _bitcast_shape(op: Op) -> Shape | None:
    """A last axis holds the narrow elements that make up each wide one (C1)."""
    if not op.results:
        return declared_shape(op)
    [source], shape = op.operands, op.operands[0].shape
    old, new = bit_width(source.element), bit_width(op.result.element)
    if max(old, new) % min(old, new):
        raise Invalid(f"cannot make elements of {new} bits from those of {old}")
    if old >= new:
        return shape if old == new else (*shape, old // new)
    require_shape("an operand", shape, (*shape[:-1], new // old))
    return shape[:-1]


def _verify_bitcast(op: Op) -> None:
    old, new = (isinstance(value.element, ComplexType) for value in op.operands + op.results)
    require(old == new, "cannot convert between real and complex elements")  # C2


BITCAST_CONVERT = define(
    "bitcast_convert",
    f"$operand {SIGNATURE}",
    {"operand": ANY_TENSOR},
    {"result": ANY_TENSOR},
    first=_verify_bitcast,
    types=always(holding(UNKNOWN)),
    shapes=[_bitcast_shape],
)


def _shape_with_size_set(op: Op) -> Shape:
    """The size is dynamic, with the old one for its bound, unless it is set to just that."""
    operand, size = op.operands
    axis = axis_of(op, "dimension", len(operand.shape))
    largest = largest_shape(operand.type)[axis]
    new = largest if known_integers(size) == (largest,) else DYNAMIC
    return (*operand.shape[:axis], new, *operand.shape[axis + 1 :])


GET_DIMENSION_SIZE = define(
    "get_dimension_size",
    f"$operand `,` `dim` `=` $dimension {SIGNATURE}",
    {"operand": ANY_TENSOR},
    {"result": I32_SCALAR},
    {"dimension": AXIS},
    first=lambda op: axis_of(op, "dimension", len(op.operands[0].shape)),
    types=always(holding(I32)),
    shapes=[lambda op: ()],
)
SET_DIMENSION_SIZE = define(
    "set_dimension_size",
    f"$operand `,` $size `,` `dim` `=` $dimension {SIGNATURE}",
    {"operand": TENSOR, "size": I32_SCALAR},
    {"result": TENSOR},
    {"dimension": AXIS},
    types=like(0),
    shapes=[_shape_with_size_set],
)
