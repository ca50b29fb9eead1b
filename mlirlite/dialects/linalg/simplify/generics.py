"""Rules that make a `linalg.generic` plainer, or do without one. mlir-opt's canonicalizer leaves these."""

from __future__ import annotations

from ....ir.affine import AffineMap
from ....ir.attributes import ArrayAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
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
from ..passes.unused import drop_unused_operands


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
    edits, body = rewriter.edits, op.body
    for value, argument in zip(inputs(op), body.arguments):
        if argument.users and _is_uniform(value):
            rewriter.replace_uses(argument, _scalar(value, rewriter))
    if any(result.users for result in op.results):
        if len(op.results) > 1:
            _stop_unneeded_outputs(op, rewriter)
        drop_unused_operands(op, rewriter)
    return rewriter.edits != edits


def _stop_unneeded_outputs(op: Op, rewriter: Rewriter) -> None:
    """An output is passed on as it came, unless it is used, or the body reads it for one that is."""
    end, arguments = op.body.terminator, op.body.arguments[input_count(op) :]
    pending = [value for value, result in zip(end.operands, op.results) if result.users]
    pending += [x for inner in op.body if inner.may_write for each in inner.walk() for x in each.operands]
    needed: set[Value] = set()
    while pending:
        if (value := pending.pop()) not in needed and value.block is op.body:
            needed.add(value)
            if value.op:
                pending += [operand for inner in value.op.walk() for operand in inner.operands]
            pending += [own for own, argument in zip(end.operands, arguments) if argument is value]
    outputs = zip(end.operands, arguments, op.results)
    yielded = tuple([new if result.users or old in needed else old for new, old, result in outputs])
    if yielded != end.operands:
        rewriter.update(end, Update(yielded))
        for inner in reversed(list(op.body)):
            if inner.is_dead:
                rewriter.erase(inner)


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
