"""Ops that move, repeat or reduce elements along axes."""

from __future__ import annotations

from math import prod

from ....ir.ops import Op
from ....ir.types import DYNAMIC, IntegerType, shape_of
from ....verify.checks import Invalid, require, same_elements
from .common import (
    at_least,
    axis_within,
    carries_elements,
    common_rank,
    common_size,
    dims,
    expect_shape,
    lettered_sizes,
    may_become,
    numbers_in,
    same_element,
    show,
)
from .shapes import length

_INFERRED = -1
"""In a shape operand, a size that is left to be worked out."""


def _rank(op: Op) -> int | None:
    """The rank that the first operand and the result share, as they do their element type."""
    carries_elements("input1")(op)
    return common_rank(op.operands[0], op.result)


def _expect_length(op: Op, name: str, wanted: int | None) -> None:
    if wanted not in (None, length(op.operand(name))):
        raise Invalid(f"expected {wanted} numbers in {name}, found {length(op.operand(name))}")


def reduction(op: Op) -> None:
    same_elements(op)
    rank = common_rank(op.operands[0], op.result)
    axis = axis_within(op, rank)
    if rank:
        shape = dims(op.operands[0], rank)
        expect_shape(op.result, [*shape[:axis], 1, *shape[axis + 1 :]])


def argmax(op: Op) -> None:
    if not isinstance(op.result.element, IntegerType):
        raise Invalid(f"requires a result of integers, found {op.result.element}")
    if shape := shape_of(op.operands[0].type):
        axis = axis_within(op, len(shape))
        expect_shape(op.result, shape[:axis] + shape[axis + 1 :])


def concat(op: Op) -> None:
    require(op.operands, "requires at least one input, found none")
    same_element("input1", "output")(op)
    if not all(may_become(operand.element, op.result.element) for operand in op.operands):
        same_elements(op)
    rank = common_rank(*op.operands)
    if rank is None:
        return
    axis = axis_within(op, rank)
    shape = []
    for position, sizes in enumerate(zip(*(dims(operand, rank) for operand in op.operands))):
        if position == axis:
            shape.append(DYNAMIC if DYNAMIC in sizes else sum(sizes))
        else:
            shape.append(common_size(f"dimension {position} of the inputs", *sizes))
    expect_shape(op.result, shape)


def pad(op: Op) -> None:
    source, padding, _ = op.operands
    rank = _rank(op)
    carries_elements("pad_const")(op)
    if rank is None or None in (shape_of(source.type), shape_of(op.result.type)):
        return
    _expect_length(op, "padding", 2 * rank)
    if amounts := numbers_in(padding):
        at_least(_INFERRED, "amount of padding", amounts)
        sides = zip(source.shape, amounts[::2], amounts[1::2])
        expect_shape(op.result, [DYNAMIC if size == DYNAMIC else size + a + b for size, a, b in sides])


def reshape(op: Op) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    same_element("input1", "output")(op)
    sizes = numbers_in(op.operands[1])
    if sizes is None:
        return
    if sizes.count(_INFERRED) > 1:
        raise Invalid(f"can infer only one size, but the new shape is {list(sizes)}")
    if result.shape is None:
        return
    at_least(_INFERRED, "size", [size for size in sizes if size != DYNAMIC])
    expect_shape(op.result, [DYNAMIC if size == _INFERRED else size for size in sizes])
    if source.is_static:
        known = prod(size for size in sizes if size > 0)
        fits = known == source.size if all(size > 0 for size in sizes) else known <= source.size
        if not fits or (result.is_static and result.size != source.size):
            target = show(result.dims if fits else sizes)
            raise Invalid(f"cannot reshape {source.size} elements into {target}")


def reverse(op: Op) -> None:
    axis_within(op, _rank(op))


def slice(op: Op) -> None:
    _rank(op)
    if shape := shape_of(op.operands[0].type):
        _expect_length(op, "start", len(shape))
        _expect_length(op, "size", len(shape))


def tile(op: Op) -> None:
    _expect_length(op, "multiples", _rank(op))
    multiples = numbers_in(op.operands[1]) or ()
    if any(multiple < 1 and multiple != _INFERRED for multiple in multiples):
        raise Invalid(f"requires multiples that are positive or -1, found {list(multiples)}")


def transpose(op: Op) -> None:
    same_elements(op)
    perms, rank = op.attrs.integers("perms"), _rank(op)
    count = len(perms) if rank is None else rank
    if sorted(perms) != list(range(count)):
        raise Invalid(f"requires perms to be a permutation of {count} axes, found {list(perms)}")
    shape = dims(op.operands[0], count)
    expect_shape(op.result, [shape[axis] for axis in perms])


def gather(op: Op) -> None:
    carries_elements("values")(op)
    values, indices = op.operands
    lettered_sizes(("NKC", values), ("NW", indices), ("NWC", op.result))


def scatter(op: Op) -> None:
    carries_elements("values_in", "values_out")(op)
    carries_elements("input", "values_out")(op)
    values, indices, updates = op.operands
    sizes = lettered_sizes(("NKC", values), ("NW", indices), ("NWC", updates), ("NKC", op.result))
    if DYNAMIC != sizes["K"] < sizes["W"]:
        raise Invalid(f"cannot scatter {sizes['W']} rows into {sizes['K']}")
