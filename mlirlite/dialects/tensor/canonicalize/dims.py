"""Rewrites of `tensor.dim` and `tensor.rank`."""

from __future__ import annotations

from ....ir.attributes import IntegerAttr
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, INDEX
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...arith.ops import INDEX_CAST
from .. import DIALECT
from ..casts import uncast
from ..destinations import destination_of
from ..indices import known
from ..ops.basic import CAST, DIM, EMPTY, GENERATE, RANK
from ..ops.indexing import EXTRACT, EXTRACT_SLICE
from ..ops.layout import RESHAPE

rules = CANONICALIZE.of(DIALECT, "dims")


@rules.fold(RANK)
def rank_of_ranked(op: Op) -> IntegerAttr | None:
    """rank(x) -> constant, if x's type has a rank"""
    shape = op.operands[0].shaped.shape
    return None if shape is None else IntegerAttr(len(shape), INDEX)


@rules.fold(DIM)
def dim_of_static_size(op: Op) -> IntegerAttr | None:
    """dim(x, constant) -> constant, if x's type has that size"""
    dim = _known_dim(op)
    return None if dim is None or (size := op.operands[0].shape[dim]) == DYNAMIC else IntegerAttr(size, INDEX)


@rules.fold(DIM)
def dim_of_sized_op(op: Op) -> Value | None:
    """dim(generate(n), 0) -> n, and likewise for an extract_slice that keeps its rank"""
    return _given_size(op, op.operands[0].defined_by(GENERATE, EXTRACT_SLICE))


@rules.pattern(DIM)
def dim_of_empty(op: Op, rewriter: Rewriter) -> Value | None:
    """dim(empty(n), 0) -> n"""
    return _given_size(op, op.operands[0].defined_by(EMPTY))


def _given_size(op: Op, producer: Op | None) -> Value | None:
    source = op.operands[0]
    if not producer or (dim := _known_dim(op)) is None or source.shape[dim] != DYNAMIC:
        return None
    if producer.definition is EXTRACT_SLICE and len(producer.operands[0].shape) != len(source.shape):
        return None
    return producer.group("sizes")[source.shape[:dim].count(DYNAMIC)]


@rules.fold(DIM)
def absorb_cast_into_dim(op: Op) -> Update | None:
    """dim(cast(x), constant) -> dim(x, constant), if the cast only forgets sizes"""
    source, index = op.operands
    precise = uncast(source)
    return None if precise is source or _known_dim(op) is None else Update([precise, index])


@rules.pattern(DIM)
def dim_of_cast(op: Op, rewriter: Rewriter) -> Op | None:
    """dim(cast(x), i) -> dim(x, i), unless x has rank 0"""
    cast = op.operands[0].defined_by(CAST)
    if not cast or cast.operands[0].shaped.shape == ():
        return None
    return rewriter.create(DIM, [cast.operands[0], op.operands[1]], INDEX)


@rules.pattern(DIM)
def dim_of_destination(op: Op, rewriter: Rewriter) -> Update | None:
    """dim(insert(v into x), i) -> dim(x, i), and likewise past insert_slice and the ops of linalg"""
    source, index = op.operands
    # All the way at once: a step at a time, a long chain would look like a cycle of rewrites.
    passed = set()
    while original := destination_of(source):
        if source in passed:  # In a graph region, they can form a ring.
            return None
        passed.add(source)
        source = original
    return Update([source, index]) if passed else None


@rules.pattern(DIM)
def dim_of_reshape(op: Op, rewriter: Rewriter) -> Op | None:
    """dim(reshape(x, shape), i) -> extract(shape)[i], as an index"""
    if not (reshape := op.operands[0].defined_by(RESHAPE)):
        return None
    shape = reshape.operands[1]
    size = rewriter.create(EXTRACT, [shape, op.operands[1]], shape.element)
    return size if shape.element is INDEX else rewriter.create(INDEX_CAST, size.results, INDEX)


def _known_dim(op: Op) -> int | None:
    """The dimension that is asked for, if it is a constant and the source is known to have it."""
    dim, shape = known(op.operands[1]), op.operands[0].shaped.shape
    return dim if isinstance(dim, int) and 0 <= dim < len(shape or ()) else None
