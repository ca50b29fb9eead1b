"""Reductions along one axis."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import nan

from ....ir.attributes import DenseArrayAttr
from ....ir.definitions import OpDefinition
from ....ir.interned import Type
from ....ir.ops import Block, Region, Value
from ....ir.types import BF16, DYNAMIC, F32, I1, FloatType, IntegerType
from ...linalg.building import ScalarBody, build, with_body
from ...linalg.loops import picking
from ...linalg.ops import REDUCE
from ...tensor.indices import Index
from ..ops import layout as tosa
from .building import TO_LINALG, Builder, identity, lowers, signless

Start = Callable[[Builder, Type], Value]


def _number(number: int) -> Start:
    return lambda b, type: b.constant(number, signless(type))


_REDUCTIONS: dict[OpDefinition, tuple[Start, str, str]] = {
    tosa.REDUCE_ALL: (_number(1), "", "andi"),
    tosa.REDUCE_ANY: (_number(0), "", "ori"),
    tosa.REDUCE_MAX: (Builder.extreme, "maximumf", "max{sign}"),
    tosa.REDUCE_MIN: (partial(Builder.extreme, highest=True), "minimumf", "min{sign}"),
    tosa.REDUCE_PRODUCT: (_number(1), "mulf", "muli"),
    tosa.REDUCE_SUM: (_number(0), "addf", "addi"),
}
"""Each with where it starts, and the op that takes in a float or an integer."""


@lowers(TO_LINALG, *_REDUCTIONS)
def reduction_to_reduce(b: Builder, x: Value) -> Value:
    """reduce_op(x) -> tensor.expand_shape(linalg.reduce(x))"""
    family, axis = b.op.definition.family, b.attrs.integer("axis")
    start, on_floats, on_integers = _REDUCTIONS[family]
    name = on_floats if b.is_float else on_integers.format(sign=b.sign)
    is_defined = isinstance(b.source, FloatType | IntegerType) if on_floats else b.source is I1
    b.require(is_defined, f"it is not defined on {x.element}")
    x, sizes = _without_axis(b, x)
    accumulator = F32 if family is tosa.REDUCE_SUM and b.source is BF16 else b.source
    initial = b.full(sizes, accumulator, partial(start, b))

    def skip_nan(x: Value, _: Value, so_far: Value, all_nan: Value) -> list[Value]:
        combined, is_nan = b.by_name(name, x, so_far), b.cmpf("uno", x, x)
        return [b.select(is_nan, so_far, combined), b.andi(all_nan, is_nan)]

    if b.ignores_nan:
        result, all_nan = _reduce(b, [x, x], [initial, b.fill(b.constant(1, I1), sizes)], skip_nan)
        choices = [all_nan, b.fill(b.constant(nan, accumulator), sizes), result]
        result = build(
            b.rewriter, b.rewriter.define("linalg.select"), choices, b.empty(sizes, accumulator)
        ).result
    else:
        [result] = _reduce(
            b, [x], [initial], lambda x, so_far: b.by_name(name, b.fit(x, so_far.type), so_far)
        )
    if result.element is not b.target:
        result = b.map([result], b.empty(sizes, b.target), lambda total: b.fit(total, b.target))

    if not sizes:  # From rank 0, the one size may stay dynamic.
        expanded = b.expand(result, [], (1,))
        b.rewriter.set_type(expanded, b.rewriter.converted_type(b.op.result.type))
        return expanded
    groups, beside = [[at + (at > axis)] for at in range(len(sizes))], min(axis, len(sizes) - 1)
    groups[beside].append(beside + 1)
    return b.expand(result, groups, (*x.shape[:axis], 1, *x.shape[axis + 1 :]))


def _reduce(b: Builder, inputs: list[Value], initial: list[Value], body: ScalarBody) -> Sequence[Value]:
    attrs = {"dimensions": DenseArrayAttr([b.attrs.integer("axis")])}
    region = Region(Block(operand.element for operand in inputs + initial))
    op = b.rewriter.create(REDUCE, [inputs + initial], [each.type for each in initial], attrs, [region])
    return with_body(b.rewriter, op, body).results


def _without_axis(b: Builder, x: Value) -> tuple[Value, list[Index]]:
    """The converted input, and the sizes of its other axes."""
    x, axis = b.converted(x), b.attrs.integer("axis")
    b.require(x.shape, "it has no axis to reduce")
    return x, [b.dim(x, at) if size == DYNAMIC else size for at, size in enumerate(x.shape) if at != axis]


@lowers(TO_LINALG, tosa.ARGMAX)
def argmax_to_generic(b: Builder, x: Value) -> Value:
    """argmax(x) -> linalg.generic that carries the greatest element so far, and its position"""
    b.require(isinstance(b.source, FloatType | IntegerType), f"it is not defined on {x.element}")
    b.require(isinstance(b.target, IntegerType), f"{b.target} cannot hold a position")
    (x, sizes), axis = _without_axis(b, x), b.attrs.integer("axis")
    # A NaN that is ignored loses even to -inf, so the search starts at one.
    starts_at_nan = b.ignores_nan and not b.as_mlir_opt
    outputs = [
        b.full(sizes, b.target),
        b.full(sizes, b.source, partial(b.constant, nan) if starts_at_nan else b.extreme),
    ]

    def wins(x: Value, best: Value) -> Value:
        if not b.is_float:
            return b.cmpi(f"{b.sign[0]}gt", x, best)
        if b.ignores_nan and not starts_at_nan:
            return b.cmpf("ogt", x, best)
        number = x if b.ignores_nan else best
        return b.andi(b.cmpf("ugt", x, best), b.cmpf("ord", number, number))

    def body(x: Value, position: Value, best: Value) -> list[Value]:
        here, is_better = b.index_cast(b.loop(axis), b.target), wins(x, best)
        best = b.select(is_better, x, best)
        return [b.select(is_better, here, position), best]

    rank = len(x.shape)
    others = picking(rank, (at for at in range(rank) if at != axis))
    return b.generic([x], outputs, body, [identity(rank), others, others], [axis]).results[0]
