"""Pack and unpack, which move elements between a plain tensor and a tiled one."""

from __future__ import annotations

import numpy as np

from ....evaluate.elements import uninitialized
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Tensor, moved, print_shape, written
from ....ir.types import Shape


class _Tiling:
    """Between the two lie the `padded` tensor, and the `split` one: each tiled axis as a count and a tile."""

    def __init__(self, step: Step, plain: Shape, tiled: Shape) -> None:
        order = step.attrs.integers("outer_dims_perm") if "outer_dims_perm" in step.attrs else ()
        order = order or tuple(range(len(plain)))
        tiles = dict(zip(step.attrs.integers("inner_dims_pos"), step.index_list("inner_tiles")))
        mismatch = f"the shape {print_shape(tiled)} does not hold the tiles of {print_shape(plain)}"
        require(tuple(tiles.values()) == tiled[len(plain) :] and 0 not in tiles.values(), mismatch)
        self.axes: list[int] = []
        """The tiled tensor's axis for each of the split one's."""
        self.padded: list[int] = []
        for dim, size in enumerate(plain):
            count, tile = tiled[order.index(dim)], tiles.get(dim, 1)
            # Under their old names, the ops allow more tiles than are needed.
            needed = -(-size // tile)
            require(count == needed or (count > needed and step.op.definition.lenient), mismatch)
            self.axes += [order.index(dim), *([len(plain) + list(tiles).index(dim)] if dim in tiles else [])]
            self.padded.append(count * tile)
        self.split = [tiled[axis] for axis in self.axes]
        self.unpadded = tuple(map(slice, plain))


@kernel("linalg.pack", "tensor.pack")
def pack(step: Step, source: Tensor, dest: Tensor, *others: Tensor) -> Tensor:
    tiling = _Tiling(step, source.shape, dest.shape)
    if padding := step.group("padding_value"):
        blank = moved(lambda value: np.broadcast_to(value, tiling.padded), *padding)
    else:
        require(tiling.padded == list(source.shape), "a tile is not full, and there is no padding value")
        blank = uninitialized(tiling.padded, step.target)
    split = written(blank, tiling.unpadded, source).reshape(tiling.split)
    return moved(lambda array: array.transpose(np.argsort(tiling.axes).tolist()), split)


@kernel("linalg.unpack", "tensor.unpack")
def unpack(step: Step, source: Tensor, dest: Tensor, *tiles: Tensor) -> Tensor:
    tiling = _Tiling(step, dest.shape, source.shape)
    return moved(lambda array: array.transpose(tiling.axes).reshape(tiling.padded)[tiling.unpadded], source)
