"""Rewrites that compute the sizes of an op's result from its operands, so that they need no result."""

from __future__ import annotations

from functools import reduce
from operator import add, mul

from ....ir.affine import Dim, Symbol
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from ...affine.compose import applied
from ...tensor.casts import cast_to
from ...tensor.destinations import destination_of
from ...tensor.indices import Index, as_value, dynamic_half, index_list, join, known, static_half
from ...tensor.ops import basic, indexing, layout
from ...tensor.reassociation import groups_of
from ...tensor.windows import SliceWindow
from .. import DIALECT
from ..building import size_of
from ..verify import is_structured
from .nests import Nest

RULES = RuleSet("linalg-fold-unit-extent-dims (sizes)").of(DIALECT)


@RULES.pattern(indexing.EXTRACT_SLICE, layout.EXPAND_SHAPE, layout.COLLAPSE_SHAPE, layout.CONCAT, benefit=-50)
def rearrange_empty(op: Op, rewriter: Rewriter) -> Value | None:
    """extract_slice(empty()) -> empty(), and likewise expand_shape, collapse_shape and concat"""
    if not all(
        x.defined_by(basic.EMPTY)
        for x in (op.operands if op.definition is layout.CONCAT else op.operands[:1])
    ):
        return None
    sizes = [_size(op.result, dim, rewriter) or 0 for dim in range(len(op.result.shape))]
    type = op.result.shaped.with_shape(static_half(sizes))
    return cast_to(rewriter, rewriter.create(basic.EMPTY, [dynamic_half(sizes)], type).result, op.result.type)


@RULES.pattern(basic.DIM, benefit=-50)
def dim_of_result(op: Op, rewriter: Rewriter) -> Value | None:
    """dim(op(x), constant) -> what the sizes of op's operands give, for the ops of tensor and linalg"""
    source, dim = op.operands[0], known(op.operands[1])
    if not isinstance(dim, int) or not 0 <= dim < len(source.shaped.shape or ()):
        return None
    size = _size(source, dim, rewriter)
    return None if size is None else as_value(rewriter, size)


def _size(result: Value, dim: int, rewriter: Rewriter) -> Index | None:
    if result.shape[dim] != DYNAMIC:
        return result.shape[dim]
    if not (op := result.op):
        return None
    match op.definition:
        case basic.SPLAT:
            return join(result.shape, op.group("sizes"))[dim]
        case layout.EXPAND_SHAPE:
            return index_list(op, "output_shape")[dim]
        case indexing.EXTRACT_SLICE:
            window = SliceWindow.of(op)
            return window.sizes[window.kept_dims(result.shape)[dim]]
        case layout.COLLAPSE_SHAPE:
            group = groups_of(op)[dim]
            factors = [size_of(rewriter, op.operands[0], part) for part in group]
            return applied(rewriter, reduce(mul, map(Symbol, range(len(group)))), [], factors)
        case layout.PAD:
            sides = [index_list(op, side)[dim] for side in ("low", "high")]
            return _sum([size_of(rewriter, op.operands[0], dim), *sides], rewriter)
        case layout.CONCAT if dim == op.attrs.integer("dim"):
            return _sum([size_of(rewriter, part, dim) for part in op.operands], rewriter)
        case layout.CONCAT:
            return size_of(rewriter, op.operands[0], dim)
    if is_structured(op) and (nest := Nest.of(op)).is_on_tensors:
        expr = nest.outputs[op.results.index(result)].map.results[dim]
        if isinstance(expr, Dim):  # The first operand that the loop runs over.
            first = next(access for access in nest.accesses if expr in access.map.results)
            return size_of(rewriter, first.value, first.map.results.index(expr))
    destination = destination_of(result) if is_structured(op) or not op.regions else None
    return destination and size_of(rewriter, destination, dim)


def _sum(terms: list[Index], rewriter: Rewriter) -> Index:
    return applied(rewriter, reduce(add, map(Dim, range(len(terms)))), terms)
