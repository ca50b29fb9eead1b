"""How a pack or an unpack relates a plain tensor to a tiled one."""

from typing import NamedTuple, TypeVar

from ....ir.ops import Op
from ....ir.types import DYNAMIC, Shape
from ...tensor.indices import Index, index_list, known

Side = TypeVar("Side")


class PackedLayout(NamedTuple):
    """Equal for two ops that put every element in the same place."""

    order: tuple[int, ...]
    """The plain dimension along which each outer dimension of the tiled tensor counts."""
    tiled_dims: tuple[int, ...]
    tiles: list[Index]
    """The tile's size along each of `tiled_dims`: a number wherever that is known."""

    @classmethod
    def of(cls, op: Op) -> "PackedLayout":
        plain, _ = plain_and_tiled(op, *op.operands[:2])
        order = op.attrs.integers("outer_dims_perm") if "outer_dims_perm" in op.attrs else ()
        tiled_dims = op.attrs.integers("inner_dims_pos")
        # A tile that is the constant 0 is not invalid, but fails when it runs, so it stays a value.
        tiles = [known(tile) or tile for tile in index_list(op, "inner_tiles")]
        return cls(order or tuple(range(len(plain.shape))), tiled_dims, tiles)

    def tile_size(self, dim: int) -> int:
        """Along a plain dimension: 1 if it is not tiled, and `DYNAMIC` if the size is not known."""
        tile = self.tiles[self.tiled_dims.index(dim)] if dim in self.tiled_dims else 1
        return tile if isinstance(tile, int) else DYNAMIC

    def tile_count(self, tiled: Shape, dim: int) -> int:
        """How many tiles the tiled shape has along a plain dimension."""
        return tiled[self.order.index(dim)]

    def spare_room(self, plain: Shape, tiled: Shape, dim: int) -> int | None:
        """By how many elements the tiles overhang a plain dimension, if that is known."""
        size, tile, count = plain[dim], self.tile_size(dim), self.tile_count(tiled, dim)
        return None if DYNAMIC in (size, tile, count) else count * tile - size


def is_pack(op: Op) -> bool:
    return op.name.endswith(".pack")


def allows_spare_tiles(op: Op) -> bool:
    """Under their old names, the ops take a tiled tensor that is larger than needed."""
    return op.definition.lenient


def plain_and_tiled(op: Op, source: Side, dest: Side) -> tuple[Side, Side]:
    return (source, dest) if is_pack(op) else (dest, source)
