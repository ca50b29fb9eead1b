"""What the engine needs to know of linalg's ops. Named or generic, their maps and bodies tell it."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.affine import AffineExpr, AffineMap, Constant, Dim
from ....ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from ....ir.definitions import OpDefinition
from ....ir.interned import Attribute
from ....ir.ops import Argument, Op, Value
from ....ir.shapes import Permutation, permuted
from ....ir.types import Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ....simplifier.algebra.rules import define_arithmetic
from ....simplifier.interfaces import (
    BROADCASTS,
    CONTRACTIONS,
    LAYOUT_AGNOSTIC,
    LAYOUT_OPS,
    Arithmetic,
    ArithmeticBuilder,
    ArithmeticKind,
    Axes,
    Broadcast,
    Contraction,
    LayoutAgnostic,
    LayoutBuilder,
    LayoutOp,
    Operand,
)
from ...arith.ops import ADDF, DIVF, MULF, NEGF, SUBF
from ...tensor import reassociation
from ...tensor.indices import join
from ...tensor.ops.basic import EMPTY
from ...tensor.ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, OLD_EXPAND_SHAPE
from .. import DIALECT
from ..attributes import ITERATORS
from ..building import build, empty, empty_like, filled, generic, transposed
from ..loops import covering_loops, indexed_shape, indexing_maps, input_count, other_dims, picking
from ..named import NAMED
from ..ops import BROADCAST, CONTRACT, ELEMENTWISE, FILL, GENERIC, INDEX, MAP, REDUCE, STRUCTURED, TRANSPOSE
from ..transforms import SOFTMAX

# Layout.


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


def _transpose(rewriter: Rewriter, tensor: Value, permutation: Permutation) -> Value:
    if not tensor.op or not _is_blank(tensor):
        return transposed(rewriter, tensor, permutation)
    if tensor.defined_by(FILL):
        scalar, output = tensor.op.operands
        return filled(rewriter, scalar, _transpose(rewriter, output, permutation))
    return empty(rewriter, permuted(join(tensor.shape, tensor.op.operands), permutation), tensor.element)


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


LAYOUT_BUILDER = LayoutBuilder(
    _transpose, _reshape, can_reshape=lambda old, new: _reassociation(old, new) is not None, absorbs=_absorbs
)
LAYOUT_OPS[TRANSPOSE] = LayoutOp(LAYOUT_BUILDER, lambda op: op.attrs.integers("permutation"))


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


def _permute_loops(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    """The loops follow the axes, so that an identity map stays one. Reductions keep their order."""
    maps = indexing_maps(op)
    places = _of_result_rank(op)
    results = [
        permuted(map.results, permutation) if at in places else map.results for at, map in enumerate(maps)
    ]
    loops = list(range(count := maps[0].dims))
    kinds = (
        op.attrs.array("iterator_types", Attribute) if "iterator_types" in op.definition.attributes else ()
    )
    if len(permutation) == count and any(maps[place].is_identity for place in places):
        reductions = [loop for loop in permutation if kinds and ITERATORS.word(kinds[loop]) == "reduction"]
        loops = list(permutation) if reductions == sorted(reductions) else loops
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


def _permute_dimension(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    rewriter.update(
        op, Update(attrs={"dimension": IntegerAttr(permutation.index(op.attrs.integer("dimension")))})
    )


_ANY_RANK = [op for op in STRUCTURED if op.name in NAMED and not NAMED[op.name].loops and op is not FILL]
LAYOUT_AGNOSTIC |= dict.fromkeys(
    [GENERIC, ELEMENTWISE, MAP, *_ANY_RANK], LayoutAgnostic(_permute_loops, _aligned_operands)
)
LAYOUT_AGNOSTIC[SOFTMAX] = LayoutAgnostic(_permute_dimension, lambda op: [0, 1])


# Arithmetic.

KINDS: dict[OpDefinition, ArithmeticKind] = {ADDF: "add", SUBF: "sub", MULF: "mul", DIVF: "div", NEGF: "neg"}


def _computed(op: Op) -> list[Op]:
    """The ops of its body, if it yields the last one's result. One with a rounding mode is none of ours."""
    *ops, last = (inner for inner in op.body if not inner.definition.constant)
    is_suited = ops and last.operands == ops[-1].results and all("roundingmode" not in x.attrs for x in ops)
    return ops if is_suited else []


def _output_loops(op: Op) -> list[int | None] | None:
    """For each axis of its one result, the loop that goes over it. None if some elements are not reached."""
    map = indexing_maps(op)[-1]
    if len(op.operands) != input_count(op) + 1 or covering_loops(map, op.result.shape) is None:
        return None
    return [expr.position if isinstance(expr, Dim) else None for expr in map.results]


def as_broadcast(op: Op, scalar: Value) -> Broadcast | None:
    """What a value of the body is to the result, if it comes from an input, or is the same at every point."""
    maps, loops = indexing_maps(op), _output_loops(op)
    if loops is None or len(loops) - loops.count(None) != maps[0].dims:
        return None
    if scalar.constant is not None or scalar.block is not op.body:
        return Broadcast(scalar, ())
    if not isinstance(scalar, Argument) or (place := op.body.arguments.index(scalar)) >= input_count(op):
        return None
    value, exprs = op.operands[place], maps[place].results
    if covering_loops(maps[place], indexed_shape(value.type)) is None:
        return None
    return Broadcast(value, [loops.index(expr.position) if isinstance(expr, Dim) else None for expr in exprs])


def _broadcast_of(op: Op) -> Broadcast | None:
    return as_broadcast(op, op.body.terminator.operands[0]) if op.body.first is op.body.last else None


def _arithmetic_of(op: Op) -> Arithmetic | None:
    if len(ops := _computed(op)) != 1 or not (kind := KINDS.get(ops[0].definition.family)):
        return None
    operands = [operand for scalar in ops[0].operands if (operand := as_broadcast(op, scalar))]
    return Arithmetic(kind, operands) if len(operands) == len(ops[0].operands) else None


def _contraction_of(op: Op) -> Contraction | None:
    """Its body is `out + a * b` or `out + a`."""
    *inputs, out = op.body.arguments
    match _computed(op):
        case [product, total] if product.definition.family is MULF:
            term, factors = product.result, product.operands
        case [total]:
            factors = (
                (term := total.operands[total.operands[:1] == (out,)],) if len(total.operands) == 2 else ()
            )
        case _:
            return None
    if not factors or total.definition.family is not ADDF or set(total.operands) != {out, term}:
        return None
    places = [at for at, argument in enumerate(inputs) if argument in factors]
    if len(places) != len(factors) or (loops := _output_loops(op)) is None:
        return None
    maps = indexing_maps(op)
    labels: list[Axes] = [[(x.position,) if isinstance(x, Dim) else () for x in map.results] for map in maps]
    summed = {(loop,) for loop in other_dims(maps[0].dims, [loop for loop in loops if loop is not None])}
    if not summed:
        return None
    # Weights that lack a loop count each of their terms more than once.
    unwindowed = [at for at in places if all(isinstance(x, Dim | Constant) for x in maps[at].results)]
    miscounts = any(not summed <= set(labels[at]) for at in unwindowed)
    operands = [Operand(place, labels[place]) for place in places]
    return Contraction(operands, labels[-1], Operand(len(inputs), labels[-1]), pads=miscounts)


def _arithmetic(rewriter: Rewriter, kind: ArithmeticKind, x: Value, constant: Broadcast, old: Op) -> Value:
    rank, scalar_op = len(x.shape), MULF if kind == "mul" else ADDF
    whole, part = picking(rank, range(rank)), picking(rank, _own_axes(constant))
    output = old.operands[-1] if old.operands[-1].defined_by(EMPTY) else empty_like(rewriter, x)

    def body(element: Value, number: Value, out: Value) -> Value:
        return rewriter.create(scalar_op, [element, number], element.type).result

    return generic(rewriter, [x, constant.value], [output], body, [whole, part, whole]).result


def _broadcast(rewriter: Rewriter, constant: Broadcast, old: Value) -> Value:
    added = DenseArrayAttr(other_dims(len(old.shape), _own_axes(constant)))
    is_filled = old.op and old.op.definition.destinations and old.op.operands[-1].defined_by(EMPTY)
    output = old.op.operands[-1] if old.op and is_filled else empty_like(rewriter, old)
    return build(rewriter, BROADCAST, [constant.value], output, {"dimensions": added}).result


def _own_axes(constant: Broadcast) -> list[int]:
    return [axis for axis in constant.dimensions if axis is not None]


_PRODUCTS = [op for op in STRUCTURED if op.name in NAMED and NAMED[op.name].body in ("product", "pool_add")]
_ARITHMETIC = [op for op in _ANY_RANK if NAMED[op.name].body in ("add", "sub", "mul", "div", "negf")]

BROADCASTS |= dict.fromkeys([GENERIC, BROADCAST, FILL], _broadcast_of)
CONTRACTIONS |= dict.fromkeys([GENERIC, CONTRACT, REDUCE, *_PRODUCTS], _contraction_of)
define_arithmetic(
    DIALECT,
    ArithmeticBuilder(_arithmetic, _broadcast),
    dict.fromkeys([GENERIC, ELEMENTWISE, MAP, *_ARITHMETIC], _arithmetic_of),
)
