"""Pack and unpack, under their present names and their old ones."""

from __future__ import annotations

from ....ir.definitions import Constraint, OpDefinition, Speculation, Syntax
from ....ir.ops import Op
from ....ir.types import DYNAMIC, MemRefType, Shape, compatible_shapes
from ....verify.checks import Invalid
from ....verify.constraints import ANY, I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR, instance_of
from ...tensor.indices import check_index_list, static_list
from ...tensor.ops.common import result_like_dest
from .. import DIALECT
from ..dialect import is_on_buffers
from . import syntax
from .layout import PackedLayout, allows_spare_tiles, is_pack, plain_and_tiled

_LAST_IN_TENSOR = 20
"""The last LLVM release that has these ops in the tensor dialect."""

_ATTRIBUTES = {
    "outer_dims_perm": I64_ARRAY_ATTR.optional(),
    "inner_dims_pos": I64_ARRAY_ATTR,
    "static_inner_tiles": I64_ARRAY_ATTR,
}
_BUFFER = instance_of(MemRefType, "a memref").where("a ranked memref", lambda type: type.shape is not None)


def _verify_padding_type(op: Op) -> None:
    for padding in op.group("padding_value") if is_pack(op) else ():
        if padding.type is not (element := op.operands[0].element):
            raise Invalid(
                f"expected padding_value of the source's element type {element}, found {padding.type}"
            )


def _verify_dimensions(op: Op) -> None:
    check_index_list(op, "inner_tiles", len(op.attrs.integers("inner_dims_pos")))
    order, tiled_dims, tiles = PackedLayout.of(op)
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


def _verify_sizes(op: Op) -> None:
    plain, tiled = plain_and_tiled(op, *op.operands[:2])
    layout, inner = PackedLayout.of(op), tiled.shape[len(plain.shape) :]
    is_compatible = compatible_shapes(inner, list(map(layout.tile_size, layout.tiled_dims)))
    if inner != static_list(op, "inner_tiles") and not (op.definition.lenient and is_compatible):
        problem = f"{tiled.type} must end in the inner_tiles, with ? for each that is a value"
        raise Invalid(f"mismatch in inner tile sizes: {problem}")
    if misfit := find_misfit(op, layout, plain.shape, tiled.shape):
        raise Invalid(misfit)


def find_misfit(op: Op, layout: PackedLayout, plain: Shape, tiled: Shape) -> str | None:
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


_CHECKS = [_verify_dimensions, _verify_sizes, _verify_padding_type]


def _by_tiles(op: Op) -> Speculation:
    """Without a padding value, the tiles must fit."""
    is_static = all(value.shaped.is_static for value in op.operands[:2]) and not op.group("inner_tiles")
    return (
        "safe" if is_static else "unsafe" if len(op.operands) - len(op.group("inner_tiles")) > 2 else "never"
    )


def _define(name: str, form: Syntax, padding: dict[str, Constraint]) -> list[OpDefinition]:
    """The forms on tensors. Releases after LLVM 22 have one on memrefs too, which no rewrite touches."""

    def operands(container: Constraint) -> dict[str, Constraint]:
        return {"source": container, "dest": container, **padding, "inner_tiles*": INDEX_TYPE}

    present, old = (
        DIALECT.op(
            f"{dialect}.{name}",
            form,
            operands(RANKED_TENSOR),
            {"result": RANKED_TENSOR},
            _ATTRIBUTES,
            verify=[result_like_dest, *_CHECKS],
            result_names=[name],
            destinations=lambda op: op.operands[1:2],
            speculation=_by_tiles,
            pure=True,
        )
        for dialect in ("linalg", "tensor")
    )
    old.until, old.lenient = _LAST_IN_TENSOR, True
    DIALECT.op(
        present.name,
        form,
        operands(_BUFFER),
        {},
        _ATTRIBUTES,
        when=is_on_buffers,
        own_rules=True,
        verify=_CHECKS,
    )
    return [present, old]


PACKS = _define("pack", syntax.pack_syntax, {"padding_value?": ANY})
UNPACKS = _define("unpack", syntax.unpack_syntax, {})
