"""For the rewrites that build structured ops."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence

from ...ir.affine import AffineMap
from ...ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from ...ir.definitions import OpDefinition
from ...ir.interned import Attribute, Type
from ...ir.ops import Argument, Block, Op, Region, Value
from ...ir.shapes import permuted
from ...ir.types import DYNAMIC, INDEX, TensorType
from ...rewrite.rewriter import Rewriter
from ..tensor.indices import Index, as_value, dynamic_half, static_half
from ..tensor.ops.basic import DIM, EMPTY
from . import ops
from .attributes import ITERATOR_WORDS, ITERATORS
from .loops import indexed_element, indexed_shape, picking
from .ops import FILL, GENERIC, TRANSPOSE, YIELD

ScalarBody = Callable[..., Value | Sequence[Value]]
"""Takes an element of each operand, builds with the rewriter, and returns an element for each output."""

_ITERATORS = [ITERATORS.attr(word) for word in ITERATOR_WORDS]


def build(
    rewriter: Rewriter,
    definition: OpDefinition,
    inputs: Sequence[Value],
    output: Value,
    attrs: Mapping[str, Attribute] = {},
) -> Op:
    """An op on tensors whose body is implied."""
    return rewriter.create(definition, [inputs, [output]], output.type, attrs)


def generic(
    rewriter: Rewriter,
    inputs: Sequence[Value],
    outputs: Sequence[Value],
    body: ScalarBody,
    maps: Sequence[AffineMap] = (),
    reductions: Collection[int] = (),
) -> Op:
    """A `linalg.generic`. By default each map is the identity; loops not among `reductions` are parallel."""
    operands = [*inputs, *outputs]
    if not maps:
        rank = len(indexed_shape(operands[-1].type))
        maps = [picking(rank, range(rank))] * len(operands)
    iterators = ArrayAttr(_ITERATORS[loop in reductions] for loop in range(maps[0].dims))
    attrs = {"indexing_maps": ArrayAttr(maps), "iterator_types": iterators}
    region = Region(Block(indexed_element(operand.type) for operand in operands))
    return with_body(rewriter, rewriter.create(GENERIC, [inputs, outputs], None, attrs, [region]), body)


def with_body(rewriter: Rewriter, op: Op, body: ScalarBody) -> Op:
    """Fills the empty block of a new op. Each argument has its operand's location."""
    for argument, operand in zip(op.body.arguments, op.operands):
        origin = operand if isinstance(operand, Argument) else operand.op or op
        argument.offset, argument.location = origin.offset, origin.location
    with rewriter.at_end(op.body):
        rewriter.create(YIELD, [body(*op.body.arguments)], ())
    return op


def loop_index(rewriter: Rewriter, loop: int) -> Value:
    """In a body: how far one of its loops has come."""
    return rewriter.create(ops.INDEX, (), INDEX, {"dim": IntegerAttr(loop)}).result


def sizes_of(rewriter: Rewriter, tensor: Value) -> list[Index]:
    return [size_of(rewriter, tensor, dim) for dim in range(len(tensor.shape))]


def size_of(rewriter: Rewriter, tensor: Value, dim: int) -> Index:
    if tensor.shape[dim] != DYNAMIC:
        return tensor.shape[dim]
    return rewriter.create(DIM, [tensor, as_value(rewriter, dim)], INDEX).result


def empty(rewriter: Rewriter, sizes: Sequence[Index], element: Type) -> Value:
    return rewriter.create(EMPTY, [dynamic_half(sizes)], TensorType(static_half(sizes), element)).result


def empty_like(rewriter: Rewriter, tensor: Value, type: Type | None = None) -> Value:
    """With the sizes of a tensor, and its type unless another is given."""
    return rewriter.create(EMPTY, [dynamic_half(sizes_of(rewriter, tensor))], type or tensor.type).result


def transposed(
    rewriter: Rewriter, tensor: Value, permutation: Sequence[int], output: Value | None = None
) -> Value:
    if output is None:
        sizes = sizes_of(rewriter, tensor)
        output = empty(rewriter, permuted(sizes, permutation), tensor.element)
    return build(rewriter, TRANSPOSE, [tensor], output, {"permutation": DenseArrayAttr(permutation)}).result


def filling(tensor: Value) -> Value | None:
    """The scalar that a `linalg.fill` gave all its elements, unless it converted that, as old ones may."""
    fill = tensor.defined_by(FILL)
    return fill.operands[0] if fill and fill.operands[0].type is tensor.element else None


def filled(rewriter: Rewriter, scalar: Value, output: Value) -> Value:
    return build(rewriter, FILL, [scalar], output).result
