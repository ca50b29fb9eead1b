"""For the rewrites that build structured ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...ir.attributes import DenseArrayAttr
from ...ir.definitions import OpDefinition
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, INDEX, TensorType
from ...rewrite.rewriter import Rewriter
from ..tensor.indices import Index, as_value, dynamic_half, static_half
from ..tensor.ops import DIM, EMPTY
from .ops import FILL, TRANSPOSE


def build(
    rewriter: Rewriter,
    definition: OpDefinition,
    inputs: Sequence[Value],
    output: Value,
    attrs: Mapping[str, Attribute] = {},
) -> Op:
    """An op on tensors whose body is implied."""
    return rewriter.create(definition, [inputs, [output]], output.type, attrs)


def sizes_of(rewriter: Rewriter, tensor: Value) -> list[Index]:
    return [size_of(rewriter, tensor, dim) for dim in range(len(tensor.shape))]


def size_of(rewriter: Rewriter, tensor: Value, dim: int) -> Index:
    if tensor.shape[dim] != DYNAMIC:
        return tensor.shape[dim]
    return rewriter.create(DIM, [tensor, as_value(rewriter, dim)], INDEX).result


def empty(rewriter: Rewriter, sizes: Sequence[Index], element: Type) -> Value:
    return rewriter.create(EMPTY, [dynamic_half(sizes)], TensorType(static_half(sizes), element)).result


def transposed(rewriter: Rewriter, tensor: Value, order: Sequence[int], output: Value | None = None) -> Value:
    if output is None:
        sizes = sizes_of(rewriter, tensor)
        output = empty(rewriter, [sizes[dim] for dim in order], tensor.element)
    return build(rewriter, TRANSPOSE, [tensor], output, {"permutation": DenseArrayAttr(order)}).result


def filling(tensor: Value) -> Value | None:
    """The scalar that a `linalg.fill` gave all its elements, unless it converted that, as old ones may."""
    fill = tensor.defined_by(FILL)
    return fill.operands[0] if fill and fill.operands[0].type is tensor.element else None


def filled(rewriter: Rewriter, scalar: Value, output: Value) -> Value:
    return build(rewriter, FILL, [scalar], output).result
