"""What linalg adds to the steps of `--simplify`: its transpose, and its ops that work in any layout."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.affine import AffineExpr, AffineMap, Constant, Dim
from ...ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.shapes import Order, inverse, permuted
from ...ir.types import Shape, TensorType
from ...rewrite.layout import FLEXIBLE, MOVES, Flexible, Move, Mover
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...rewrite.simplifying import ALGEBRA
from ..tensor import reassociation
from ..tensor.indices import join
from ..tensor.ops import COLLAPSE_SHAPE, EMPTY, EXPAND_SHAPE, OLD_EXPAND_SHAPE
from . import DIALECT
from .attributes import ITERATORS
from .building import empty, filled, transposed
from .loops import indexed_shape, indexing_maps, input_count, picked
from .named import NAMED
from .ops import BROADCAST, ELEMENTWISE, FILL, GENERIC, INDEX, MAP, SOFTMAX, STRUCTURED, TRANSPOSE


def _is_blank(tensor: Value) -> bool:
    """Whether it is as easy to make in one layout as in another."""
    fill = tensor.defined_by(FILL)
    return (fill.operands[1] if fill else tensor).defined_by(EMPTY) is not None


def _absorbs(tensor: Value) -> bool:
    """A canonicalization takes a transpose past a broadcast, where a vector or a constant ends it."""
    if broadcast := tensor.defined_by(BROADCAST):
        small = broadcast.operands[0]
        return tensor.has_one_use and (len(small.shape) < 2 or small.constant is not None)
    return _is_blank(tensor)


def _transpose(rewriter: Rewriter, tensor: Value, order: Order) -> Value:
    if not tensor.op or not _is_blank(tensor):
        return transposed(rewriter, tensor, order)
    if tensor.defined_by(FILL):
        scalar, output = tensor.op.operands
        return filled(rewriter, scalar, _transpose(rewriter, output, order))
    return empty(rewriter, permuted(join(tensor.shape, tensor.op.operands), order), tensor.element)


def _reassociation(old: Shape, new: Shape) -> reassociation.Reassociation | None:
    """For the one `collapse_shape` or `expand_shape` that makes this change, if there is one."""
    return reassociation.inferred(old, new) if len(old) > len(new) else reassociation.inferred(new, old)


def _reshape(rewriter: Rewriter, tensor: Value, shape: Shape) -> Value:
    if tensor.defined_by(EMPTY):
        return empty(rewriter, shape, tensor.element)
    groups = _reassociation(tensor.shape, shape)
    assert groups is not None
    type, attrs = tensor.shaped.with_shape(shape), reassociation.groups_attr(groups)
    if len(shape) < len(tensor.shape):
        return rewriter.create(COLLAPSE_SHAPE, [tensor], type, attrs).result
    if OLD_EXPAND_SHAPE.is_in(rewriter.release):
        return rewriter.create(OLD_EXPAND_SHAPE, [tensor], type, attrs).result
    attrs["static_output_shape"] = DenseArrayAttr(shape)
    return rewriter.create(EXPAND_SHAPE, [tensor], type, attrs).result


MOVER = Mover(
    _transpose, _reshape, can_reshape=lambda old, new: _reassociation(old, new) is not None, absorbs=_absorbs
)
MOVES[TRANSPOSE] = Move(MOVER, lambda op: op.attrs.integers("permutation"))


def _of_result_rank(op: Op) -> list[int]:
    rank = len(op.result.shape)
    return [place for place, type in enumerate(op.operand_types) if len(indexed_shape(type)) == rank]


def _aligned_operands(op: Op) -> Sequence[int]:
    """Those of the results' rank, if the op takes each of their axes to the same axis of every result."""
    maps, places = indexing_maps(op), _of_result_rank(op)
    if not set(places) >= set(range(input_count(op), len(maps))):
        return ()
    axes = zip(*(maps[place].results for place in places))
    is_aligned = all(len({expr for expr in axis if not isinstance(expr, Constant)}) <= 1 for axis in axes)
    return places if is_aligned else ()


def _permute_loops(op: Op, order: Order, rewriter: Rewriter) -> None:
    """The loops follow the axes, so that an identity map stays one. Reductions keep their order."""
    maps = indexing_maps(op)
    places = _of_result_rank(op)
    results = [permuted(map.results, order) if at in places else map.results for at, map in enumerate(maps)]
    loops = list(range(count := maps[0].dims))
    kinds = (
        op.attrs.array("iterator_types", Attribute) if "iterator_types" in op.definition.attributes else ()
    )
    if len(order) == count and any(maps[place].is_identity for place in places):
        reductions = [loop for loop in order if kinds and ITERATORS.word(kinds[loop]) == "reduction"]
        loops = list(order) if reductions == sorted(reductions) else loops
    names: dict[AffineExpr, AffineExpr] = {Dim(old): Dim(new) for new, old in enumerate(loops)}
    if "indexing_maps" in op.definition.attributes:
        renamed = (AffineMap(count, 0, tuple(expr.substitute(names) for expr in own)) for own in results)
        iterators = {"iterator_types": ArrayAttr(permuted(kinds, loops))} if kinds else {}
        rewriter.update(op, Update(attrs={"indexing_maps": ArrayAttr(renamed), **iterators}))
    for inner in op.body:
        if inner.definition is INDEX:
            rewriter.update(
                inner, Update(attrs={"dim": IntegerAttr(loops.index(inner.attrs.integer("dim")))})
            )


def _permute_dimension(op: Op, order: Order, rewriter: Rewriter) -> None:
    rewriter.update(op, Update(attrs={"dimension": IntegerAttr(order.index(op.attrs.integer("dimension")))}))


_ANY_RANK = [op for op in STRUCTURED if op.name in NAMED and not NAMED[op.name].loops and op is not FILL]
FLEXIBLE |= dict.fromkeys(
    [GENERIC, ELEMENTWISE, MAP, *_ANY_RANK], Flexible(_permute_loops, _aligned_operands)
)
FLEXIBLE[SOFTMAX] = Flexible(_permute_dimension, lambda op: [0, 1])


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
    order = [read.index(loop) for loop in written]
    return transposed(rewriter, source, order, dest) if permuted(source.shape, order) == dest.shape else None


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
