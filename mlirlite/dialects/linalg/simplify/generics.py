"""Rules that make a `linalg.generic` plainer, or do without one. mlir-opt's canonicalizer leaves these."""

from __future__ import annotations

from ....ir.affine import AffineMap, Dim
from ....ir.attributes import ArrayAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Block, Op, Region, Value
from ....ir.packing import is_number
from ....ir.shapes import inverse, permuted
from ....ir.types import ComplexType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ....simplifier.budget import is_splat
from ....simplifier.interfaces import ALGEBRA
from ...tensor.ops.basic import EMPTY
from .. import DIALECT
from ..building import empty, filling, transposed
from ..loops import indexing_maps, input_count, inputs, picked
from ..ops import GENERIC, TRANSPOSE


@ALGEBRA.of(DIALECT).pattern(GENERIC)
def generic_that_transposes(op: Op, rewriter: Rewriter) -> Value | None:
    """generic(x) { yield x } -> transpose(x), if its maps only put the dimensions in another order"""
    body = op.body
    if len(op.operands) != 2 or not op.is_pure or body.terminator.operands != (body.arguments[0],):
        return None
    source, dest = op.operands
    read, written = map(picked, indexing_maps(op))
    if input_count(op) != 1 or not read or not written or sorted(read) != sorted(written):
        return None
    permutation = [read.index(loop) for loop in written]
    return (
        transposed(rewriter, source, permutation, dest)
        if permuted(source.shape, permutation) == dest.shape
        else None
    )


@ALGEBRA.of(DIALECT).pattern(GENERIC)
def reduction_of_transpose(op: Op, rewriter: Rewriter) -> Update | None:
    """generic(transpose(x)) -> generic(x) with another map, if its results have fewer dimensions than x"""
    operands, maps = list(op.operands), list(indexing_maps(op))
    for place, operand in enumerate(op.operands[: input_count(op)] if op.results else ()):
        transpose = operand.defined_by(TRANSPOSE)
        if transpose and transpose.is_pure and len(operand.shape) > len(op.result.shape):
            exprs = permuted(maps[place].results, inverse(transpose.attrs.integers("permutation")))
            operands[place], maps[place] = transpose.operands[0], AffineMap(maps[place].dims, 0, exprs)
    return None if tuple(operands) == op.operands else Update(operands, {"indexing_maps": ArrayAttr(maps)})


@ALGEBRA.of(DIALECT).pattern(GENERIC)
def forget_unread_output(op: Op, rewriter: Rewriter) -> Update | None:
    """generic(x) outs(y) -> generic(x) outs(empty()), if it overwrites all of a static y unread"""
    operands, maps = list(op.operands), indexing_maps(op)
    for place in range(input_count(op), len(operands)):
        output, loops = operands[place], picked(maps[place])
        is_plain = isinstance(output.type, TensorType) and output.type.is_static and not output.type.encoding
        is_overwritten = loops is not None and len(loops) == maps[place].dims
        if (
            is_plain
            and is_overwritten
            and not op.body.arguments[place].users
            and not output.defined_by(EMPTY)
        ):
            operands[place] = empty(rewriter, output.shape, output.element)
    return None if tuple(operands) == op.operands else Update(operands)


@ALGEBRA.of(DIALECT).pattern(GENERIC, benefit=4)
def drop_unneeded_operands(op: Op, rewriter: Rewriter) -> bool:
    """generic(x, splat) -> generic(x) with the scalar inside, and without the results that nothing uses"""
    if not op.results or not op.definition.pure_if_body_is or "library_call" in op.attrs:
        return False
    count, maps, body = input_count(op), indexing_maps(op), op.body
    outputs, needed = _needed_outputs(op)
    uniform = [at for at, value in enumerate(inputs(op)) if _is_uniform(value)]
    kept = [at for at in range(count) if body.arguments[at] in needed and at not in uniform]
    places = [*kept, *(count + at for at in outputs)]
    bounded = {expr for at in places for expr in maps[at].results if isinstance(expr, Dim)}
    if not outputs or len(places) == len(op.operands) or len(bounded) < maps[0].dims:
        return False
    mapping: dict[Value, Value] = {body.arguments[at]: _scalar(op.operands[at], rewriter) for at in uniform}
    block = Block(body.arguments[at].type for at in places)
    mapping.update(zip((body.arguments[at] for at in places), block.arguments))
    operands = [op.operands[at] for at in places]
    attrs = {**op.attrs.entries, "indexing_maps": ArrayAttr(maps[at] for at in places)}
    new = rewriter.create(
        GENERIC, [operands[: len(kept)], operands[len(kept) :]], None, attrs, [Region(block)]
    )
    with rewriter.at_end(block):
        for inner in body:
            if inner is not body.terminator and (inner.may_write or not needed.isdisjoint(inner.results)):
                rewriter.clone(inner, mapping)
        yielded = [body.terminator.operands[at] for at in outputs]
        rewriter.create(body.terminator.definition, [[mapping.get(x, x) for x in yielded]], ())
    for at, result in zip(outputs, new.results):
        rewriter.replace_uses(op.results[at], result)
    rewriter.erase(op)
    return True


def _needed_outputs(op: Op) -> tuple[list[int], set[Value]]:
    """Those that are used, or that the body reads for one that is; and the values that it needs for them."""
    yielded, arguments = op.body.terminator.operands, op.body.arguments[input_count(op) :]
    pending = [value for value, result in zip(yielded, op.results) if result.users]
    pending += [x for inner in op.body if inner.may_write for each in inner.walk() for x in each.operands]
    needed: set[Value] = set()
    while pending:
        if (value := pending.pop()) not in needed and value.block is op.body:
            needed.add(value)
            if value.op:
                pending += [operand for inner in value.op.walk() for operand in inner.operands]
            pending += [own for own, argument in zip(yielded, arguments) if argument is value]
    return [at for at, result in enumerate(op.results) if result.users or arguments[at] in needed], needed


def _is_uniform(value: Value) -> bool:
    if not isinstance(value.type, TensorType) or isinstance(value.element, ComplexType):
        return False
    is_plain = is_number(value.element) and not getattr(value.element, "signedness", "")
    return filling(value) is not None or (is_splat(value.constant) and is_plain)


def _scalar(tensor: Value, rewriter: Rewriter) -> Value:
    if isinstance(tensor.constant, DenseAttr):
        return rewriter.constant(tensor.constant.splat_attr)
    scalar = filling(tensor)
    assert scalar
    return scalar
