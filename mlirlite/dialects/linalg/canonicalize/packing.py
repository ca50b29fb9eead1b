"""Rewrites of pack and unpack. What they build keeps the name, old or new, of the op that it replaces."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import DictAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...tensor.casts import cast_to, uncast
from ...tensor.destinations import destination_of
from ...tensor.indices import Index, index_list, known, known_list, split
from ...tensor.ops.basic import DIM, EMPTY
from ...tensor.ops.indexing import EXTRACT_SLICE
from .. import DIALECT
from ..building import filled, filling
from ..packing.layout import PackedLayout, allows_spare_tiles, is_pack, plain_and_tiled
from ..packing.ops import PACKS, UNPACKS, find_misfit
from .fills import are_equal

rules = CANONICALIZE.of(DIALECT, "packing")


@rules.fold(*PACKS)
def pack_of_splat(op: Op) -> DenseAttr | None:
    """pack(splat) -> splat, unless another padding value can show"""
    if not (splat := _splat_of_result_type(op)):
        return None
    for padding in op.group("padding_value"):
        if not _fills_its_tiles(op) and not (padding.constant and padding.constant is splat.splat_attr):
            return None
    return splat


@rules.fold(*UNPACKS)
def unpack_of_splat(op: Op) -> DenseAttr | None:
    """unpack(splat) -> splat"""
    return _splat_of_result_type(op)


@rules.pattern(*PACKS, *UNPACKS)
def absorb_casts_into_packing(op: Op, rewriter: Rewriter) -> Value | None:
    """pack(cast(x)) into cast(y) -> cast(pack(x) into y), and likewise unpack, if the casts forget sizes"""
    source, dest = map(uncast, op.operands[:2])
    if (source, dest) == op.operands[:2]:
        return None
    plain, tiled = plain_and_tiled(op, source.shape, dest.shape)
    sizes_and_tiles = zip(tiled[len(plain) :], index_list(op, "inner_tiles"))
    tiles = [tile if size == DYNAMIC else size for size, tile in sizes_and_tiles]
    if 0 in tiles or find_misfit(
        op, PackedLayout.of(op)._replace(tiles=list(map(known, tiles))), plain, tiled
    ):
        return None
    return _rebuilt(op, rewriter, source, dest, tiles, op.attrs)


@rules.pattern(*PACKS)
def pack_of_fill(op: Op, rewriter: Rewriter) -> Value | None:
    """pack(fill(v)) into y -> fill(v) outs(y), unless it pads with another value or y has other uses"""
    source, dest = op.operands[:2]
    if not (scalar := filling(source)) or not dest.has_one_use:
        return None
    is_uniform = all(are_equal(padding, scalar) for padding in op.group("padding_value"))
    return filled(rewriter, scalar, dest) if is_uniform else None


@rules.pattern(*PACKS)
def pack_of_unpack(op: Op, rewriter: Rewriter) -> Value | None:
    """pack(unpack(x)) -> x, if both have one layout and nothing is padded"""
    unpack = op.operands[0].defined_by(*UNPACKS)
    return unpack.operands[0] if unpack and _are_inverses(op, unpack, op.result, unpack.operands[0]) else None


@rules.pattern(*UNPACKS)
def unpack_of_pack(op: Op, rewriter: Rewriter) -> Value | None:
    """unpack(pack(x)) -> x, if both have one layout and nothing is padded or may be cropped"""
    pack = op.operands[0].defined_by(*PACKS)
    if not pack or not _are_inverses(pack, op, op.result, original := pack.operands[0]):
        return None
    layout = PackedLayout.of(op)
    croppable = [dim for dim in layout.tiled_dims if layout.tile_size(dim) != 1 or allows_spare_tiles(op)]
    return original if all(_has_size_of(op.operands[1], original, dim) for dim in croppable) else None


@rules.pattern(*PACKS)
def drop_unused_padding_value(op: Op, rewriter: Rewriter) -> Update | None:
    """pack(x) padding_value(p) -> pack(x), if x fills its tiles"""
    if not op.group("padding_value") or op.group("inner_tiles") or not _fills_its_tiles(op):
        return None
    return Update([*op.operands[:2], [], []])


@rules.pattern(*UNPACKS)
def unpack_skips_overwritten_dest(op: Op, rewriter: Rewriter) -> Update | None:
    """unpack(x) into insert(v into y) -> unpack(x) into y, and likewise past any op with a destination"""
    source, dest, *tiles = op.operands
    original = destination_of(dest)
    return Update([source, original, tiles]) if original and not _follows_pack(op) else None


@rules.pattern(*UNPACKS)
def absorb_slice_into_unpack(op: Op, rewriter: Rewriter) -> bool:
    """extract_slice(unpack(x) into y) -> unpack(x) into extract_slice(y), if it only trims the last tiles"""
    source, dest, *tiles = op.operands
    slice = next(iter(op.result.users))
    if slice.definition is not EXTRACT_SLICE or not op.result.has_one_use or _follows_pack(op):
        return False
    shape, layout = slice.result.shape, PackedLayout.of(op)
    rank = len(dest.shape)
    sizes = [
        _size_of_empty(dest, dim) or size if size == DYNAMIC else size
        for dim, size in enumerate(shape[:rank])
    ]
    window: dict[str, list[Index]] = {"offsets": [0] * rank, "sizes": sizes, "strides": [1] * rank}
    if tiles or any(known_list(slice, name) != wanted for name, wanted in window.items()):
        return False
    for dim in range(rank):
        room = layout.spare_room(shape, source.shape, dim)
        is_whole = dim not in layout.tiled_dims and shape[dim] == dest.shape[dim]
        if not is_whole and not (room is not None and 0 <= room < layout.tile_size(dim)):
            return False
    groups, attrs = split(**window)
    trimmed = rewriter.create(EXTRACT_SLICE, [dest, *groups], slice.result.type, attrs).result
    rewriter.update(op, Update([source, trimmed, []], result_types=[trimmed.type]))
    rewriter.replace(slice, op.results)
    return True


@rules.pattern(*PACKS, *UNPACKS)
def share_untiled_sizes(op: Op, rewriter: Rewriter) -> Value | None:
    """pack(x) into y -> cast(pack(cast(x)) into cast(y)), and likewise unpack, if x or y gains a size"""
    source, dest = op.operands[:2]
    layout = PackedLayout.of(op)
    plain, tiled = plain_and_tiled(op, list(source.shape), list(dest.shape))
    for outer, dim in enumerate(layout.order):
        if dim not in layout.tiled_dims and DYNAMIC in (plain[dim], tiled[outer]):
            plain[dim] = tiled[outer] = max(plain[dim], tiled[outer])
    shapes = plain_and_tiled(op, plain, tiled)  # Which also undoes itself.
    types = [value.shaped.with_shape(shape) for value, shape in zip((source, dest), shapes)]
    if types == op.operand_types[:2] or (not is_pack(op) and _follows_pack(op)):
        return None
    source, dest = cast_to(rewriter, source, types[0]), cast_to(rewriter, dest, types[1])
    # mlir-opt keeps a pack's other attributes here, but not an unpack's.
    attrs = (
        op.attrs if is_pack(op) else DictAttr({name: op.attrs.get(name) for name in op.definition.attributes})
    )
    return _rebuilt(op, rewriter, source, dest, index_list(op, "inner_tiles"), attrs)


def _splat_of_result_type(op: Op) -> DenseAttr | None:
    source, type = op.operands[0].constant, op.result.shaped
    if (
        isinstance(source, DenseAttr)
        and source.is_splat
        and type.is_static
        and source.type.element is type.element
    ):
        return source.reshaped(type)
    return None


def _fills_its_tiles(pack: Op) -> bool:
    layout, plain, tiled = PackedLayout.of(pack), pack.operands[0].shape, pack.result.shape
    if allows_spare_tiles(pack):
        return all(layout.spare_room(plain, tiled, dim) == 0 for dim in range(len(plain)))
    sizes_and_tiles = [(plain[dim], layout.tile_size(dim)) for dim in layout.tiled_dims]
    return all(DYNAMIC not in (size, tile) and size % tile == 0 for size, tile in sizes_and_tiles)


def _are_inverses(pack: Op, unpack: Op, end: Value, start: Value) -> bool:
    return (
        end.type is start.type
        and not pack.group("padding_value")
        and PackedLayout.of(pack) == PackedLayout.of(unpack)
    )


def _has_size_of(dest: Value, original: Value, dim: int) -> bool:
    """Whether two tensors of one type evidently have the same size along `dim`."""
    if dest is original or dest.shape[dim] != DYNAMIC:
        return True
    size = given.defined_by(DIM) if (given := _size_of_empty(dest, dim)) else None
    return size is not None and size.operands[0] is original and known(size.operands[1]) == dim


def _size_of_empty(tensor: Value, dim: int) -> Value | None:
    """The operand that gives a dynamic size to a `tensor.empty`."""
    empty = tensor.defined_by(EMPTY)
    return (
        empty.operands[tensor.shape[:dim].count(DYNAMIC)] if empty and tensor.shape[dim] == DYNAMIC else None
    )


def _follows_pack(unpack: Op) -> bool:
    """mlir-opt tries nothing on such an unpack but to cancel the two."""
    return unpack.operands[0].defined_by(*PACKS) is not None


def _rebuilt(
    op: Op, rewriter: Rewriter, source: Value, dest: Value, tiles: Sequence[Index], attrs: DictAttr
) -> Value:
    """The op's result, computed from operands whose types may be more precise."""
    [dynamic_tiles], tile_attrs = split(inner_tiles=tiles)
    padding = [op.group("padding_value")] if is_pack(op) else []
    new = rewriter.create(
        op.definition, [source, dest, *padding, dynamic_tiles], dest.type, attrs | tile_attrs
    )
    return cast_to(rewriter, new.result, op.result.type)
