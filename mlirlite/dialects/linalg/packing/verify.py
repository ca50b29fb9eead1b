"""The checks on pack and unpack."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.types import DYNAMIC, Shape, compatible_shapes
from ....verify.checks import Invalid
from ...tensor.indices import check_index_list, static_list
from .layout import Layout, allows_spare_tiles, is_pack, plain_and_tiled


def padding_type(op: Op) -> None:
    for padding in op.group("padding_value") if is_pack(op) else ():
        if padding.type is not (element := op.operands[0].element):
            raise Invalid(
                f"expected padding_value of the source's element type {element}, found {padding.type}"
            )


def dimensions(op: Op) -> None:
    check_index_list(op, "inner_tiles", len(op.attrs.integers("inner_dims_pos")))
    order, tiled_dims, tiles = Layout.of(op)
    plain, tiled = plain_and_tiled(op, *op.operands[:2])
    rank = len(plain.shape)
    if 0 in tiles:
        raise Invalid("invalid zero tile factor")
    if len(set(tiled_dims) & set(range(rank))) != len(tiled_dims):
        raise Invalid(f"invalid inner_dims_pos {list(tiled_dims)}: expected distinct dimensions below {rank}")
    if sorted(order) != list(range(rank)):
        raise Invalid(f"invalid outer_dims_perm {list(order)}: expected a permutation of {rank} dimensions")
    if len(tiled.shape) != rank + len(tiles):
        raise Invalid(f"expected a packed tensor of rank {rank} + {len(tiles)}, found {tiled.type}")


def sizes(op: Op) -> None:
    plain, tiled = plain_and_tiled(op, *op.operands[:2])
    layout, inner = Layout.of(op), tiled.shape[len(plain.shape) :]
    is_compatible = compatible_shapes(inner, list(map(layout.tile_size, layout.tiled_dims)))
    if inner != static_list(op, "inner_tiles") and not (op.definition.lenient and is_compatible):
        problem = f"{tiled.type} must end in the inner_tiles, with ? for each that is a value"
        raise Invalid(f"mismatch in inner tile sizes: {problem}")
    if misfit := find_misfit(op, layout, plain.shape, tiled.shape):
        raise Invalid(misfit)


def find_misfit(op: Op, layout: Layout, plain: Shape, tiled: Shape) -> str | None:
    """Why the op could not convert between these shapes. Rewrites ask before they refine a type."""
    needs_full_tiles = is_pack(op) and not op.group("padding_value")
    inner_sizes = dict(zip(layout.tiled_dims, tiled[len(plain) :]))
    for dim, size in enumerate(plain):
        if size == DYNAMIC:
            continue
        count, inner_size = layout.tile_count(tiled, dim), inner_sizes.get(dim, 1)
        if DYNAMIC not in (count, inner_size) and inner_size:
            needed = -(-size // inner_size)
            if count < needed or (count > needed and not allows_spare_tiles(op)):
                return f"expected {needed} tiles along dimension {dim}, of size {size}, found {count}"
        # Failing the size of the tiles, their number must divide the dimension.
        divisor = count if layout.tile_size(dim) == DYNAMIC else layout.tile_size(dim)
        if needs_full_tiles and divisor not in (DYNAMIC, 0) and size % divisor:
            return f"needs a padding_value, as full tiles cannot cover dimension {dim}, of size {size}"
    return None
