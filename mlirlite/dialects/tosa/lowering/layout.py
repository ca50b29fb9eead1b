"""The ops that move elements, in linalg. They keep their element type, be it unsigned or quantized."""

from __future__ import annotations

from ....ir.ops import Value
from ....ir.shapes import permuted
from ....ir.types import DYNAMIC, INDEX
from ...linalg.building import transposed
from ...linalg.loops import picking
from ...tensor.indices import Index
from ..building import create_shape
from ..ops.common import OPEN
from ..ops.elementwise import IDENTITY
from ..ops.layout import GATHER, RESHAPE, REVERSE, TILE, TRANSPOSE
from .building import TO_LINALG, TO_NAMED, Builder, lowers


@lowers(TO_LINALG, IDENTITY, any_rank=True)
def identity_to_operand(b: Builder, x: Value) -> Value:
    """identity(x) -> x"""
    return x


@lowers(TO_NAMED, TRANSPOSE)
def transpose_to_named(b: Builder, x: Value) -> Value:
    """transpose(x) -> linalg.transpose(x)"""
    order = b.attrs.integers("perms")
    return transposed(b.rewriter, x, order, b.empty(permuted(b.sizes(x), order), x.element))


@lowers(TO_LINALG, REVERSE)
def reverse_to_generic(b: Builder, x: Value) -> Value:
    """reverse(x) -> linalg.generic { x[size - 1 - i] }"""
    axis, sizes = b.attrs.integer("axis"), b.sizes_like(x, x.shape)
    size = b.dim(x, axis)

    def index(loop: int) -> Value:
        position = b.loop(loop)
        return b.subi(b.subi(size, 1), position) if loop == axis else position

    return b.map([], b.empty(sizes, x.element), lambda: b.extract(x, *map(index, range(len(sizes)))))


@lowers(TO_LINALG, TILE)
def tile_to_generic(b: Builder, x: Value, _: Value) -> Value:
    """tile(x) -> reshape(linalg.generic that has, before each axis of x, one for its copies)"""
    sizes: list[Index] = []
    for axis, (count, size) in enumerate(zip(b.numbers("multiples"), x.shape)):
        b.require(count != OPEN or b.as_mlir_opt, "a multiple of -1 does not say how many copies there are")
        sizes += (b.dim(x, axis) if each in (OPEN, DYNAMIC) else each for each in (count, size))
    copies = b.broadcast(x, b.empty(sizes, x.element), range(1, len(sizes), 2))
    result = b.op.result
    if result.shape.count(DYNAMIC) > 1:  # A reshape can work out only one size.
        return b.collapse(copies, [[at, at + 1] for at in range(0, len(sizes), 2)])
    shape = create_shape(b.rewriter, [OPEN if size == DYNAMIC else size for size in result.shape])
    return b.rewriter.create(RESHAPE, [copies, shape], result.type).result


@lowers(TO_LINALG, GATHER)
def gather_to_generic(b: Builder, values: Value, indices: Value) -> Value:
    """gather(values, indices) -> linalg.generic { values[n, indices[n, w], c] }"""
    sizes = b.sizes_for(
        b.op.result.shape, lambda axis: b.folded(b.dim(indices if axis == 1 else values, axis))
    )

    def body(index: Value) -> Value:
        return b.extract(values, b.loop(0), b.index_cast(index, INDEX), b.loop(2))

    return b.map([indices], b.empty(sizes, values.element), body, [picking(3, [0, 1])])
