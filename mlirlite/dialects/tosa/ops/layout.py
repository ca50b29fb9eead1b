"""Ops that reduce axes, or move or repeat elements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod

from ....ir.definitions import Constraint, OpDefinition
from ....ir.ops import Op
from ....ir.shapes import concatenated, padded, permuted, product, show
from ....ir.types import DYNAMIC, I32, IntegerType, Shape, shape_of
from ....verify.checks import Invalid, require, same_elements
from ....verify.constraints import I64_ATTR
from ... import OLDEST_RELEASE
from .. import DIALECT
from ..constraints import INDICES, NAN_MODE, NUMBER, PERMUTATION, SHAPE, TENSOR, WITH_AXES, scalar, tensor
from .common import (
    AXIS,
    OPEN,
    at_least,
    axis_within,
    carries_elements,
    common_rank,
    common_size,
    dims,
    each,
    expect_length,
    expect_shape,
    length,
    lettered_sizes,
    like_input,
    may_become,
    numbers_in,
    operator,
    same_element,
    sizes_in,
    tensors_of,
)

# Reductions.


def _reduced(shape: Shape, axis: int) -> Shape:
    return (*shape[:axis], 1, *shape[axis + 1 :])


def _reduction_shape(op: Op) -> Shape | None:
    shape = shape_of(op.operands[0].type)
    return shape and _reduced(shape, axis_within(op, len(shape)))


def _verify_reduction(op: Op) -> None:
    same_elements(op)
    rank = common_rank(op.operands[0], op.result)
    axis = axis_within(op, rank)
    if rank:
        expect_shape(op.result, _reduced(dims(op.operands[0], rank), axis))


def _reduction(name: str, attributes: Mapping[str, Constraint] = {}) -> OpDefinition:
    return operator(
        name,
        {"input": WITH_AXES},
        WITH_AXES,
        {**AXIS, **attributes},
        _verify_reduction,
        shape=_reduction_shape,
        axis="axis",
    )


REDUCE_ALL = _reduction("reduce_all")
REDUCE_ANY = _reduction("reduce_any")
REDUCE_MAX = _reduction("reduce_max", NAN_MODE)
REDUCE_MIN = _reduction("reduce_min", NAN_MODE)
REDUCE_PRODUCT = _reduction("reduce_product")
REDUCE_SUM = _reduction("reduce_sum")


def _argmax_shape(op: Op) -> Shape | None:
    if not (shape := shape_of(op.operands[0].type)):
        return None
    axis = axis_within(op, len(shape))
    return shape[:axis] + shape[axis + 1 :]


def _verify_argmax(op: Op) -> None:
    if not isinstance(op.result.element, IntegerType):
        raise Invalid(f"requires a result of integers, found {op.result.element}")
    expect_shape(op.result, _argmax_shape(op))


ARGMAX = operator(
    "argmax",
    {"input": WITH_AXES},
    TENSOR,
    AXIS | NAN_MODE,
    _verify_argmax,
    axis="axis",
    shape=_argmax_shape,
    types=tensors_of(I32),
)


# Data layout.


def _input(op: Op, rank: int) -> Shape:
    """The first operand's shape, given the rank that the op's other parts imply."""
    if len(shape := dims(op.operands[0], rank)) != rank:
        raise Invalid(f"requires an input of rank {rank}, found {op.operands[0].type}")
    return shape


def _closed(sizes: Sequence[int]) -> Shape:
    """With each number that is left open taken for dynamic."""
    return tuple([DYNAMIC if size == OPEN else size for size in sizes])


def _rank(op: Op) -> int | None:
    """The rank that the first operand and the result share, as they do their element type."""
    carries_elements("input1")(op)
    return common_rank(op.operands[0], op.result)


def _concat_shape(op: Op) -> Shape | None:
    if (rank := common_rank(*op.operands)) is None:
        return None
    axis, shapes = axis_within(op, rank), [dims(operand, rank) for operand in op.operands]
    for position, sizes in enumerate(zip(*shapes)):
        if position != axis:
            common_size(f"dimension {position} of the inputs", *sizes)
    return concatenated(shapes, axis)


def verify_concat(op: Op) -> None:
    require(op.operands, "requires at least one input, found none")
    same_element("input1", "output")(op)
    if not all(may_become(operand.element, op.result.element) for operand in op.operands):
        same_elements(op)
    expect_shape(op.result, _concat_shape(op))


CONCAT = operator(
    "concat", {"input1*": WITH_AXES}, WITH_AXES, AXIS, verify_concat, shape=_concat_shape, axis="axis"
)
OLD_CONCAT = DIALECT.op(
    "tosa.concat",
    None,
    {"input1*": TENSOR},
    {"output": TENSOR},
    {"axis": I64_ATTR},
    when=lambda statement: I64_ATTR.test(statement.attrs.get("axis")),
    until=OLDEST_RELEASE,
    own_rules=True,
    verify=[verify_concat],
    pure=True,
)


def _pad_shape(op: Op) -> Shape:
    expect_length(op, "padding", (rank := common_rank(op.operands[0])) and 2 * rank)
    amounts = _closed(sizes_in(op.operands[1]))
    return padded(_input(op, len(amounts) // 2), amounts[::2], amounts[1::2])


def _verify_pad(op: Op) -> None:
    source, padding, _ = op.operands
    rank = _rank(op)
    carries_elements("pad_const")(op)
    if rank is None or None in (shape_of(source.type), shape_of(op.result.type)):
        return
    expect_length(op, "padding", 2 * rank)
    if amounts := numbers_in(padding):
        at_least(OPEN, "amount of padding", amounts)
        # mlir-opt takes an open amount for the number -1 here.
        expect_shape(op.result, padded(source.shape, amounts[::2], amounts[1::2]))


PAD = operator(
    "pad",
    {"input1": WITH_AXES, "padding": SHAPE, "pad_const": scalar(NUMBER)},
    WITH_AXES,
    {},
    _verify_pad,
    shape=_pad_shape,
)


def _reshape_shape(op: Op) -> Shape:
    source, sizes = op.operands[0].shaped, _closed(sizes_in(op.operands[1]))
    if not source.is_static:
        return sizes
    known = prod(size for size in sizes if size != DYNAMIC)
    if known <= 0 or (source.size % known if DYNAMIC in sizes else source.size != known):
        raise Invalid(f"cannot reshape {source.size} elements into {show(sizes)}")
    is_decided = sizes.count(DYNAMIC) == 1 or known == source.size
    return tuple([source.size // known if size == DYNAMIC and is_decided else size for size in sizes])


def _verify_reshape(op: Op) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    same_element("input1", "output")(op)
    sizes = numbers_in(op.operands[1])
    if sizes is None:
        return
    if sizes.count(OPEN) > 1:
        raise Invalid(f"can infer only one size, but the new shape is {list(sizes)}")
    if result.shape is None:
        return
    at_least(OPEN, "size", [size for size in sizes if size != DYNAMIC])
    expect_shape(op.result, _closed(sizes))
    if source.is_static:
        known = prod(size for size in sizes if size > 0)
        fits = known == source.size if all(size > 0 for size in sizes) else known <= source.size
        if not fits or (result.is_static and result.size != source.size):
            target = show(result.dims if fits else sizes)
            raise Invalid(f"cannot reshape {source.size} elements into {target}")


RESHAPE = operator(
    "reshape", {"input1": TENSOR, "shape": SHAPE}, TENSOR, {}, _verify_reshape, shape=_reshape_shape
)


def _verify_reverse(op: Op) -> None:
    axis_within(op, _rank(op))


REVERSE = operator(
    "reverse", {"input1": WITH_AXES}, WITH_AXES, AXIS, _verify_reverse, shape=like_input, axis="axis"
)


def _slice_shape(op: Op) -> Shape:
    """A size that is left open is the result's, if that is static, and else reaches to the end."""
    starts, sizes = map(sizes_in, op.operands[1:])
    written = dims(op.result, len(sizes)) if op.results else (DYNAMIC,) * len(sizes)
    shape = []
    for axis, (whole, start, size, given) in enumerate(zip(_input(op, len(sizes)), starts, sizes, written)):
        left = DYNAMIC if whole == DYNAMIC or start < 0 else whole - start
        if size == OPEN:
            size = left if given == DYNAMIC else given
        if (size != DYNAMIC and size < 1) or DYNAMIC != left < max(size, 1):
            window = f"{show(sizes)} from {show(starts)}"
            raise Invalid(f"cannot take {window}: that leaves dimension {axis} of {op.operands[0].type}")
        shape.append(size)
    return tuple(shape)


def _verify_slice(op: Op) -> None:
    _rank(op)
    if shape := shape_of(op.operands[0].type):
        expect_length(op, "start", len(shape))
        expect_length(op, "size", len(shape))


SLICE = operator(
    "slice",
    {"input1": WITH_AXES} | each("start size", SHAPE),
    WITH_AXES,
    {},
    _verify_slice,
    shape=_slice_shape,
)


def _tile_shape(op: Op) -> Shape:
    multiples = _closed(sizes_in(op.operands[1]))
    return tuple(map(product, zip(_input(op, length(op.operands[1])), multiples)))


def _verify_tile(op: Op) -> None:
    expect_length(op, "multiples", _rank(op))
    multiples = numbers_in(op.operands[1]) or ()
    if any(multiple < 1 and multiple != OPEN for multiple in multiples):
        raise Invalid(f"requires multiples that are positive or -1, found {list(multiples)}")


TILE = operator(
    "tile", {"input1": WITH_AXES, "multiples": SHAPE}, WITH_AXES, {}, _verify_tile, shape=_tile_shape
)


def _transpose_shape(op: Op) -> Shape:
    perms, rank = op.attrs.integers("perms"), common_rank(op.operands[0], *op.results)
    count = len(perms) if rank is None else rank
    if sorted(perms) != list(range(count)):
        raise Invalid(f"requires perms to be a permutation of {count} axes, found {list(perms)}")
    shape = dims(op.operands[0], count)
    return permuted(shape, perms)


def _verify_transpose(op: Op) -> None:
    same_elements(op)
    expect_shape(op.result, _transpose_shape(op))


TRANSPOSE = operator(
    "transpose",
    {"input1": WITH_AXES},
    WITH_AXES,
    {"perms": PERMUTATION},
    _verify_transpose,
    shape=_transpose_shape,
)


# Gathering and scattering.

_3D = tensor(rank=3)


def _gather_shape(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NKC", "NW"), op.operands))
    return sizes["N"], sizes["W"], sizes["C"]


def _verify_gather(op: Op) -> None:
    carries_elements("values")(op)
    expect_shape(op.result, _gather_shape(op))


GATHER = operator("gather", {"values": _3D, "indices": INDICES}, _3D, {}, _verify_gather, shape=_gather_shape)


def _scatter_shape(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NKC", "NW", "NWC"), op.operands))
    return sizes["N"], sizes["K"], sizes["C"]


def _verify_scatter(op: Op) -> None:
    carries_elements("values_in", "values_out")(op)
    carries_elements("input", "values_out")(op)
    expect_shape(op.result, _scatter_shape(op))
    sizes = lettered_sizes(*zip(("NKC", "NW", "NWC", "NKC"), (*op.operands, op.result)))
    if DYNAMIC != sizes["K"] < sizes["W"]:
        raise Invalid(f"cannot scatter {sizes['W']} rows into {sizes['K']}")


SCATTER = operator(
    "scatter",
    {"values_in": _3D, "indices": INDICES, "input": _3D},
    {"values_out": _3D},
    {},
    _verify_scatter,
    shape=_scatter_shape,
)
