"""The multiply-adds of linalg's contractions and convolutions, named or generic."""

from __future__ import annotations

from ...ir.ops import Op
from ...ir.types import DYNAMIC, Shape
from .loops import indexed_shape, indexing_maps, loop_sizes


def product_sizes(op: Op) -> Shape | None:
    """The sizes of its loops, if its body adds a product to an output along some of them."""
    if not op.regions or not op.operands or not any(map(_accumulates_product, op.children())):
        return None
    maps = indexing_maps(op)
    sizes = loop_sizes(maps, (indexed_shape(value.type) for value in op.operands))
    if len(maps[-1].results) == len(sizes):
        return None
    return tuple(sizes.get(loop, DYNAMIC) for loop in range(max(sizes) + 1))


def _accumulates_product(op: Op) -> bool:
    is_sum = op.name in ("arith.addf", "arith.addi", "complex.add")
    return is_sum and any(
        value.defined_by("arith.mulf", "arith.muli", "complex.mul") for value in op.operands
    )
