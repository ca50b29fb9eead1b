"""Ops that move, repeat or reduce elements along axes."""

from __future__ import annotations

from math import prod

from ....ir.ops import Op
from ....ir.shapes import padded, show
from ....ir.types import DYNAMIC, IntegerType, shape_of
from ....verify.checks import Invalid, require, same_elements
from ..shapes import layout as rules
from ..shapes.common import (
    OPEN,
    at_least,
    axis_within,
    common_rank,
    dims,
    expect_length,
    lettered_sizes,
    numbers_in,
)
from .common import carries_elements, expect_shape, may_become, same_element


def _rank(op: Op) -> int | None:
    """The rank that the first operand and the result share, as they do their element type."""
    carries_elements("input1")(op)
    return common_rank(op.operands[0], op.result)


def reduction(op: Op) -> None:
    same_elements(op)
    rank = common_rank(op.operands[0], op.result)
    axis = axis_within(op, rank)
    if rank:
        expect_shape(op.result, rules.reduced(dims(op.operands[0], rank), axis))


def argmax(op: Op) -> None:
    if not isinstance(op.result.element, IntegerType):
        raise Invalid(f"requires a result of integers, found {op.result.element}")
    expect_shape(op.result, rules.argmax(op))


def concat(op: Op) -> None:
    require(op.operands, "requires at least one input, found none")
    same_element("input1", "output")(op)
    if not all(may_become(operand.element, op.result.element) for operand in op.operands):
        same_elements(op)
    expect_shape(op.result, rules.concat(op))


def pad(op: Op) -> None:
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


def reshape(op: Op) -> None:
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
    expect_shape(op.result, rules.closed(sizes))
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
        expect_length(op, "start", len(shape))
        expect_length(op, "size", len(shape))


def tile(op: Op) -> None:
    expect_length(op, "multiples", _rank(op))
    multiples = numbers_in(op.operands[1]) or ()
    if any(multiple < 1 and multiple != OPEN for multiple in multiples):
        raise Invalid(f"requires multiples that are positive or -1, found {list(multiples)}")


def transpose(op: Op) -> None:
    same_elements(op)
    expect_shape(op.result, rules.transpose(op))


def gather(op: Op) -> None:
    carries_elements("values")(op)
    expect_shape(op.result, rules.gather(op))


def scatter(op: Op) -> None:
    carries_elements("values_in", "values_out")(op)
    carries_elements("input", "values_out")(op)
    expect_shape(op.result, rules.scatter(op))
    sizes = lettered_sizes(*zip(("NKC", "NW", "NWC", "NKC"), (*op.operands, op.result)))
    if DYNAMIC != sizes["K"] < sizes["W"]:
        raise Invalid(f"cannot scatter {sizes['W']} rows into {sizes['K']}")
