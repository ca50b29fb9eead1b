"""CHLO's ops, but for `scan`. Unlike StableHLO's, they take unranked tensors."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Unpack

from ...ir.definitions import Constraint, Traits
from ...ir.dialect import UnknownForm
from ...ir.interned import Interned
from ...ir.ops import Op
from ...ir.shapes import permuted, show
from ...ir.types import DYNAMIC, I1, I32, Shape
from ...syntax.formats import Cursor
from ...syntax.reading.reader import Reader
from ...verify.checks import Invalid
from ...verify.constraints import I64_ATTR, array_attr
from ..stablehlo.attributes import DotDimensions
from ..stablehlo.checks import one_element, per_axis, require_axes, require_count, require_shape
from ..stablehlo.constraints import ARRAY, ELEMENTS, INTEGERS, static, tensor
from ..stablehlo.defining import always, define_in, hint_for, holding, like, operand_shape
from ..stablehlo.ops.constants import CONSTANT_SYNTAX, ELEMENTS_ATTR, materialize, verify_constant
from ..stablehlo.ops.elementwise import common_shape, complex_of_parts, same_elements
from ..stablehlo.ops.products import dot_shape, free_axes
from ..stablehlo.structs import read_attribute
from ..stablehlo.syntax import SIGNATURE, VersionedFormat, is_of_another_version
from . import DIALECT
from .attributes import COMPARISON_DIRECTION, COMPARISON_TYPE, PRECISION, RaggedDotDimensions

define = partial(define_in, DIALECT)


def _read_own(reader: Reader, sigil: str) -> Interned:
    if sigil == "!":
        raise UnknownForm
    return read_attribute(Cursor(reader), DIALECT.name)


DIALECT.read_own = _read_own
DIALECT.is_unknown_form = is_of_another_version
DIALECT.fallback = lambda name, statement: {"hint": hint_for(DIALECT, name)}
DIALECT.materialize = materialize

ANY_TENSOR = tensor(f"{ELEMENTS} per-axis", ranked=False)
_BOOLEANS = tensor("boolean", ranked=False)
_BITS = tensor("boolean signed unsigned", ranked=False)
_FLOATS = tensor("float", ranked=False)
_COMPLEX = tensor("complex", ranked=False)
_INEXACT = tensor("float complex", ranked=False)
_GIVES_BOOLEANS = always(holding(I1))


# Functions of each element.

_ARROW = VersionedFormat("operands attr-dict `:` type(operands) `->` type(results)")


def _functions(names: str, type: Constraint, operands: str = "operand", is_test: bool = False) -> None:
    for name in names.split():
        define(
            name,
            _ARROW,
            dict.fromkeys(operands.split(), type),
            {"result": _BOOLEANS if is_test else type},
            types=_GIVES_BOOLEANS if is_test else like(0),
            shapes=[common_shape],
            verify=[same_elements],
            elementwise=True,
        )


_functions("acos acosh asin asinh atan atanh bessel_i1e conj cosh sinh square tan", _INEXACT)
_functions("digamma erf erf_inv erfc lgamma", _FLOATS)
_functions("_asin_acos_kernel", _COMPLEX)
_functions("is_inf is_neg_inf is_pos_inf", _FLOATS, is_test=True)
_functions("next_after", _FLOATS, "x y")
_functions("polygamma", _FLOATS, "n x")
_functions("zeta", _FLOATS, "x q")
_functions("mulhi", INTEGERS, "lhs rhs")


# StableHLO's binary ops, with operands that are broadcast to one shape.


def aligned_shapes(op: Op, *given: Shape) -> list[Shape]:
    """Its operands' shapes, or those given for them, at one rank. By default the last axes line up."""
    shapes = given or [operand.shape for operand in op.operands]
    rank, aligned = max(map(len, shapes)), []
    for shape in shapes:
        targets: Sequence[int] = range(rank - len(shape), rank)
        if len(shape) < rank and "broadcast_dimensions" in op.definition.attributes.keys() & op.attrs.keys():
            targets = per_axis(op, "broadcast_dimensions", len(shape))
            require_axes("'broadcast_dimensions'", targets, rank)
        sizes = dict(zip(targets, shape))
        aligned.append(tuple(sizes.get(axis, 1) for axis in range(rank)))
    return aligned


def _broadcast_shape(op: Op) -> Shape | None:
    """Sizes that cannot be broadcast are valid in the dialect, and then tell nothing."""
    if any(operand.shaped.shape is None for operand in op.operands):
        return None
    axes = [set(sizes) - {1} for sizes in zip(*aligned_shapes(op))]
    if any(len(sizes - {DYNAMIC}) > 1 for sizes in axes):
        return None
    return tuple(max(sizes, default=1) for sizes in axes)


def _broadcasting(
    names: str,
    type: Constraint,
    result: Constraint | None = None,
    attributes: Mapping[str, Constraint] = {},
    **traits: Unpack[Traits],
) -> None:
    usual: Traits = {"types": like(0), "shapes": [_broadcast_shape], "verify": [same_elements]}
    for name in names.split():
        define(
            f"broadcast_{name}",
            f"$lhs `,` $rhs {SIGNATURE}",
            {"lhs": type, "rhs": type},
            {"result": result or type},
            {"broadcast_dimensions": ARRAY.optional(), **attributes},
            **(usual | traits),
        )


_broadcasting("add subtract multiply divide remainder power maximum minimum atan2", ANY_TENSOR)
_broadcasting("next_after polygamma shift_left shift_right_arithmetic shift_right_logical", ANY_TENSOR)
_broadcasting("and or xor", _BITS)
_broadcasting("zeta", _FLOATS)
_broadcasting("complex", _FLOATS, _COMPLEX, types=complex_of_parts)
_broadcasting(
    "compare",
    ANY_TENSOR,
    _BOOLEANS,
    {
        "comparison_direction": COMPARISON_DIRECTION.constraint,
        "compare_type": COMPARISON_TYPE.constraint.optional(),
    },
    types=_GIVES_BOOLEANS,
)
BROADCAST_SELECT = define(
    "broadcast_select",
    f"operands {SIGNATURE}",
    {"pred": _BOOLEANS, "on_true": ANY_TENSOR, "on_false": ANY_TENSOR},
    {"result": ANY_TENSOR},
    types=like(1),
    shapes=[_broadcast_shape],
    verify=[lambda op: one_element("choices", op.operands[1:])],
)


# Constants.

CONSTANT = define(
    "constant",
    CONSTANT_SYNTAX,
    {},
    {"output": static(ANY_TENSOR)},
    {"value": ELEMENTS_ATTR},
    verify=[verify_constant],
    constant="value",
)
CONSTANT_LIKE = define(
    "constant_like",
    None,
    {"operand": ANY_TENSOR},
    {"result": ANY_TENSOR},
    {"value": Constraint("a number with a type", lambda attr: getattr(attr, "type", None))},
    types=lambda op: [holding(op.attrs.type_of("value"))],
    shapes=[operand_shape],
)


def _top_k_shape(op: Op) -> Shape | None:
    shape, k = operand_shape(op), op.attrs.integer("k")
    if shape is not None and (not shape or DYNAMIC != shape[-1] < k):
        raise Invalid(f"expects a last axis of at least {k} elements, found the shape {show(shape)}")
    return shape and (*shape[:-1], k)


TOP_K = define(
    "top_k",
    "`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) `->`"
    "`(` type($values) `,` type($indices) `)`",
    {"operand": ANY_TENSOR},
    {"values": ANY_TENSOR, "indices": ANY_TENSOR},
    {"k": I64_ATTR},
    types=lambda op: [holding(op.operands[0].element), holding(I32)],
    shapes=[_top_k_shape] * 2,
    result_names=["values", "indices"],
)


def _ragged_dot_shape(op: Op) -> Shape | None:
    """A dot product in which one axis of lhs is cut into groups, of the sizes that the last operand gives."""
    if any(operand.shaped.shape is None for operand in op.operands):
        return None
    lhs, rhs, groups = (operand.shape for operand in op.operands)
    numbers = op.attrs.of("ragged_dot_dimension_numbers", RaggedDotDimensions)
    batching, rhs_batching, summed, rhs_summed, ragged_axes, group_axes = numbers.contents
    require_count("entries in 'lhs_ragged_dimensions'", ragged_axes, 1)
    require_axes("'lhs_ragged_dimensions'", ragged_axes, len(lhs))
    require_axes("the dimensions of rhs", rhs_batching + rhs_summed + group_axes, len(rhs))
    shape = dot_shape(lhs, rhs, DotDimensions(*numbers.contents[:4]))
    [ragged], rows = ragged_axes, free_axes(len(lhs), batching, summed)
    require_count("entries in 'rhs_group_dimensions'", group_axes, int(ragged in rows))
    # The group sizes are one list for all, or a list for each place on the axes before the ragged one.
    order = [*batching, *(rows if ragged in rows else summed)]
    count = rhs[group_axes[0]] if group_axes else DYNAMIC
    outer = permuted(lhs, order[: order.index(ragged)]) if len(groups) != 1 else ()
    require_shape("group sizes", groups, (*outer, count))
    if group_axes:
        at = len(batching) + len(rows) + free_axes(len(rhs), rhs_batching, rhs_summed).index(group_axes[0])
        return shape[:at] + shape[at + 1 :]
    return (groups[-1], *shape) if ragged in summed else shape


RAGGED_DOT = define(
    "ragged_dot",
    None,
    {"lhs": ANY_TENSOR, "rhs": ANY_TENSOR, "group_sizes": tensor("signed unsigned", ranked=False)},
    {"result": ANY_TENSOR},
    {
        "ragged_dot_dimension_numbers": RaggedDotDimensions.constraint(),
        "precision_config": array_attr(PRECISION.constraint).optional(),
    },
    any_element=True,
    types=like(0),
    shapes=[_ragged_dot_shape],
)
