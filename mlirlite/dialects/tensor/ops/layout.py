"""The ops that join, pad and reshape tensors."""

from __future__ import annotations

from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.shapes import concatenated, padded, refined
from ....ir.types import DYNAMIC, Shape, compatible_shapes
from ....verify.checks import Invalid, require, same_elements
from ....verify.constraints import ANY_TENSOR, I64_ARRAY_ATTR, I64_ATTR, INDEX_TYPE, RANKED_TENSOR, array_attr
from .. import DIALECT
from ..indices import check_index_list, known, static_half, static_list
from ..reassociation import collapsed_shape, groups_of
from ..syntax import layout
from .common import (
    COORDINATES,
    FLAG,
    SOURCE,
    define,
    like,
    require_count,
    require_type,
    sized_by,
    verify_body,
)

_SHAPE = COORDINATES.where("a 1D tensor of signless integers or indices", lambda tensor: tensor.rank == 1)
_GROUPS = {"reassociation": array_attr(array_attr(I64_ATTR))}


def concat_shape(op: Op) -> Shape:
    axis, inputs = op.attrs.integer("dim"), [operand.shape for operand in op.operands]
    require(0 <= axis < len(inputs[0]), f"concatenation dim must be less than {len(inputs[0])}, found {axis}")
    for dim, sizes in enumerate(zip(*inputs)):
        if dim != axis and len(static := set(sizes) - {DYNAMIC}) > 1:
            raise Invalid(f"static concatenation size mismatch along dimension {dim}: found {sorted(static)}")
    return concatenated(inputs, axis)


def _verify_concat(op: Op) -> None:
    result = op.result.shaped
    require(op.operands, "requires at least one input")
    inputs = [operand.shape for operand in op.operands]
    for shape in inputs:
        require(len(shape) == result.rank, f"rank of inputs must be {result.rank}, found {len(shape)}")
    if not compatible_shapes(shape := concat_shape(op), result.shape):
        raise Invalid(f"result type '{result}' does not match the inferred type '{result.with_shape(shape)}'")


CONCAT = define(
    "concat",
    layout.concat_syntax,
    {"inputs*": RANKED_TENSOR},
    same_elements,
    _verify_concat,
    attrs={"dim": I64_ATTR},
    axis="dim",
    shape=concat_shape,
    types=like(0),
)


def _pad_shape(op: Op) -> Shape:
    return padded(op.operands[0].shape, static_list(op, "low"), static_list(op, "high"))


def _verify_pad(op: Op) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    check_index_list(op, "low", source.rank)
    check_index_list(op, "high", source.rank)
    shape = _pad_shape(op)
    # The result may know a size that the amounts leave open, but not forget one that they give.
    if result.rank != source.rank or refined(shape, result.dims) != result.dims:
        raise Invalid(
            f"specified type '{result}' does not match the inferred type '{source.with_shape(shape)}'"
        )


PAD = DIALECT.op(
    "tensor.pad",
    layout.pad_syntax,
    {**SOURCE, "low*": INDEX_TYPE, "high*": INDEX_TYPE},
    {"result": RANKED_TENSOR},
    {"static_low": I64_ARRAY_ATTR, "static_high": I64_ARRAY_ATTR, "nofold": FLAG},
    regions=1,
    verify=[_verify_pad, verify_body],
    result_names=["padded"],
    shapes=[_pad_shape],
    types=like(0),
    pure=True,
)


def _reshape_shape(op: Op) -> Shape | None:
    sizes = op.operands[1]
    if isinstance(sizes.constant, DenseAttr):
        return tuple(sizes.constant.values)
    if listed := sizes.defined_by("tensor.from_elements"):
        return static_half(map(known, listed.operands))
    return None if sizes.shape == (DYNAMIC,) else (DYNAMIC,) * sizes.shape[0]


def _verify_reshape(op: Op) -> None:
    source, (length,), result = op.operands[0].shaped, op.operands[1].shape, op.result.shaped
    require_type("the result's element type", source.element, result.element)
    if source.is_static and result.is_static:
        require_count("elements in the result", source.size, result.size)
    if result.shape is not None and length != result.rank:
        raise Invalid(f"length of shape operand must be {result.rank}, found '{op.operands[1].type}'")


RESHAPE = define(
    "reshape",
    layout.reshape_syntax,
    {"source": ANY_TENSOR, "shape": _SHAPE},
    _verify_reshape,
    shape=_reshape_shape,
    types=like(0),
    result=ANY_TENSOR,
)


def _collapse_shape(op: Op) -> Shape:
    return collapsed_shape(op.operands[0].shape, groups_of(op))


def _verify_collapse_shape(op: Op) -> None:
    _check_groups(op, op.operands[0], op.result)


def _verify_expand_shape(op: Op) -> None:
    _check_groups(op, op.result, op.operands[0])


def _check_groups(op: Op, expanded: Value, joined: Value) -> None:
    groups, rank = groups_of(op), len(expanded.shape)
    require_count("reassociation groups", len(joined.shape), len(groups))
    if not groups:
        has_one_element = set(expanded.shape) <= {1, DYNAMIC}
        require(has_one_element, f"expected only 1s beside rank 0, found '{expanded.type}'")
    elif not all(groups) or [dim for group in groups for dim in group] != list(range(rank)):
        raise Invalid(f"expected reassociation to list the {rank} dimensions in order, found {groups}")
    shape = collapsed_shape(expanded.shape, groups)
    if shape != joined.shape or expanded.element is not joined.element:
        wanted = expanded.shaped.with_shape(shape)
        raise Invalid(f"expected collapsed type to be '{wanted}', found '{joined.type}'")


def _verify_output_shape(op: Op) -> None:
    check_index_list(op, "output_shape", len(op.result.shape))


COLLAPSE_SHAPE = define(
    "collapse_shape",
    layout.collapse_shape_syntax,
    SOURCE,
    _verify_collapse_shape,
    attrs=_GROUPS,
    named="collapsed",
    shape=_collapse_shape,
    types=like(0),
)
EXPAND_SHAPE = define(
    "expand_shape",
    layout.expand_shape_syntax,
    {**SOURCE, "output_shape*": INDEX_TYPE},
    _verify_output_shape,
    _verify_expand_shape,
    attrs={**_GROUPS, "static_output_shape": I64_ARRAY_ATTR},
    named="expanded",
    types=sized_by("output_shape"),
)
_LAST_WITHOUT_OUTPUT_SHAPE = 18
OLD_EXPAND_SHAPE = DIALECT.op(
    EXPAND_SHAPE.name,
    layout.expand_shape_syntax,
    SOURCE,
    EXPAND_SHAPE.results,
    _GROUPS,
    when=lambda statement: "static_output_shape" not in statement.attrs,
    until=_LAST_WITHOUT_OUTPUT_SHAPE,
    own_rules=True,
    verify=[_verify_expand_shape],
    result_names=EXPAND_SHAPE.result_names,
    pure=True,
)
