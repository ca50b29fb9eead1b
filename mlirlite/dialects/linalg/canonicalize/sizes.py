"""Rewrites that spread static sizes among an op's operands, and that use them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ....ir.attributes import IntegerAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, INDEX, MemRefType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ....verify.checks import Invalid
from ...tensor.casts import cast_to, refines, uncast
from ...tensor.ops.basic import CAST
from .. import DIALECT, ops, verify
from ..loops import Maps, indexed_shape, indexing_maps, input_count, loop_sizes, picked, tensor_outputs
from ..ops import STRUCTURED
from ..transforms import SOFTMAX, WINOGRAD

rules = CANONICALIZE.of(DIALECT, "sizes")


@rules.fold(ops.INDEX)
def index_of_unit_loop(op: Op) -> IntegerAttr | None:
    """index -> 0, if its loop has size 1"""
    if not (parent := op.parent) or not verify.is_structured(parent):
        return None
    sizes = loop_sizes(indexing_maps(parent), map(indexed_shape, parent.operand_types))
    return IntegerAttr(0, INDEX) if sizes[op.attrs.integer("dim")] == 1 else None


@rules.fold(*(op for op in STRUCTURED if verify.equal_sizes not in op.verify), SOFTMAX)
def absorb_memref_casts(op: Op) -> Update | None:
    """op(memref.cast(x)) -> op(x), if x has a rank"""
    if op.results or (operands := tuple(map(_before_memref_cast, op.operands))) == op.operands:
        return None
    return Update(operands) if _completed(op, [value.type for value in operands]) else None


def _before_memref_cast(value: Value) -> Value:
    cast = value.defined_by("memref.cast")
    source = cast.operands[0] if cast and cast.operands else value
    return source if isinstance(source.type, MemRefType) and source.type.shape is not None else value


@rules.pattern(*STRUCTURED)
def erase_on_empty_buffer(op: Op, rewriter: Rewriter) -> bool:
    """op(memref<0x...>) -> nothing"""
    if op.results or not any(isinstance(t, MemRefType) and 0 in indexed_shape(t) for t in op.operand_types):
        return False
    rewriter.erase(op)
    return True


@rules.pattern(CAST)
def cast_of_structured_op(op: Op, rewriter: Rewriter) -> Value | None:
    """cast(op(x) outs(y)) -> op(x) outs(cast(y)), if the cast only adds sizes and is in the op's block"""
    [source] = op.operands
    producer, type = source.op, op.result.type
    if not producer or not verify.is_structured(producer) or producer.block is not op.block:
        return None
    if not refines(type, source.type) or len(producer.results) != len(producer.operands) - input_count(
        producer
    ):
        return None
    number = producer.results.index(source)
    place, types = input_count(producer) + number, producer.operand_types
    types[place] = type
    if not (completed := _completed(producer, types)):
        return None
    operands = list(producer.operands)
    with rewriter.before(producer):
        operands[place] = cast_to(rewriter, operands[place], type)
        return _retyped(producer, rewriter, operands, completed).results[number]


@rules.pattern(*STRUCTURED, SOFTMAX, *WINOGRAD)
def absorb_casts(op: Op, rewriter: Rewriter) -> bool:
    """op(cast(x)) outs(cast(y)) -> cast(op(x) outs(y)), if the casts only forget sizes"""
    operands = tuple(map(uncast, op.operands))
    if operands == op.operands or not (types := _completed(op, [value.type for value in operands])):
        return False
    _retyped(op, rewriter, operands, types)
    return True


@rules.pattern(*STRUCTURED)
def share_loop_sizes(op: Op, rewriter: Rewriter) -> bool:
    """op(x) outs(y) -> cast(op(cast(x)) outs(cast(y))), if one operand knows a size that another lacks"""
    old = tuple(op.operand_types)
    if (types := _with_shared_sizes(indexing_maps(op), old)) == old or not _completed(op, types):
        return False
    _retyped(op, rewriter, op.operands, types)
    return True


@lru_cache(maxsize=1024)
def _with_shared_sizes(maps: Maps, types: tuple[Type, ...]) -> tuple[Type, ...]:
    picks = [picked(map) for map in maps]
    if None in picks or MemRefType in map(type, types):
        return types
    pairs = [list(zip(loops or (), indexed_shape(type))) for loops, type in zip(picks, types)]
    known = {loop: size for own in reversed(pairs) for loop, size in own if size != DYNAMIC}
    return tuple(
        type.with_shape(known.get(loop, size) if size == DYNAMIC else size for loop, size in own)
        if isinstance(type, TensorType) and own
        else type
        for own, type in zip(pairs, types)
    )


def _completed(op: Op, types: Sequence[Type]) -> Sequence[Type] | None:
    """Operand types with at least these sizes that the op's verifier takes; None if the sizes conflict."""
    if verify.equal_sizes in op.definition.verify:
        types = _with_shared_sizes(indexing_maps(op), tuple(types))
    trial = Op(op.definition, map(Value, types), attrs=op.attrs)
    trial.results = tuple(Value(output.type) for output in tensor_outputs(trial))
    try:
        for check in op.definition.verify:
            if check is not verify.body:
                check(trial)
    except Invalid:
        return None
    return types


def _retyped(op: Op, rewriter: Rewriter, operands: Sequence[Value], types: Sequence[Type]) -> Op:
    """Replaces the op by one on `operands`, cast to `types`."""
    operands = [cast_to(rewriter, value, type) for value, type in zip(operands, types)]
    results = [type for type in types[input_count(op) :] if isinstance(type, TensorType)]
    regions, op.regions = op.regions, ()
    new = Op(op.definition, operands, results, op.attrs, regions)
    new.offset, new.span, new.location = op.offset, op.span, op.location
    rewriter.insert(new)
    rewriter.replace(op, [cast_to(rewriter, value, old.type) for value, old in zip(new.results, op.results)])
    return new
