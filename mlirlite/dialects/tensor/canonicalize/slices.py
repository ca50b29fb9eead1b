"""Rewrites of `tensor.extract_slice`, `tensor.insert_slice` and `tensor.parallel_insert_slice`."""

from __future__ import annotations

from itertools import takewhile

from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, Shape, ShapedType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from .. import DIALECT
from ..casts import cast_to, refines, uncast
from ..indices import Index, known, known_list, static_half
from ..ops.basic import CAST
from ..ops.indexing import EXTRACT_SLICE, INSERT_SLICE, PARALLEL_INSERT_SLICE
from ..ops.layout import EXPAND_SHAPE
from ..windows import SliceWindow
from .reassociation import create_expand

rules = CANONICALIZE.of(DIALECT, "slices")


@rules.fold(EXTRACT_SLICE, INSERT_SLICE)
def slice_whole(op: Op) -> Value | None:
    """extract_slice(x) -> x; insert_slice(x into y) -> x, if the slice is the whole tensor"""
    source = op.operands[0]
    return source if source.type is op.result.type and SliceWindow.of(op).covers(source.shape) else None


@rules.fold(EXTRACT_SLICE)
def extract_inserted_slice(op: Op) -> Value | None:
    """extract_slice(insert_slice(x into y)) -> x, if both are at the same place"""
    insert = op.operands[0].defined_by(INSERT_SLICE)
    if (
        not insert
        or insert.operands[0].type is not op.result.type
        or SliceWindow.of(insert) != SliceWindow.of(op)
    ):
        return None
    return insert.operands[0]


@rules.fold(INSERT_SLICE)
def skip_overwritten_slice(op: Op) -> Update | None:
    """insert_slice(x into insert_slice(y into z)) -> insert_slice(x into z), if both are at the same place"""
    source, dest, *indices = op.operands
    earlier = dest.defined_by(INSERT_SLICE)
    if (
        not earlier
        or earlier.operands[0].type is not source.type
        or SliceWindow.of(earlier) != SliceWindow.of(op)
    ):
        return None
    return Update([source, earlier.operands[1], *indices])


@rules.fold(INSERT_SLICE)
def insert_extracted_slice(op: Op) -> Value | None:
    """insert_slice(extract_slice(x) into x) -> x, if both are at the same place"""
    extract, dest = op.operands[0].defined_by(EXTRACT_SLICE), op.operands[1]
    return (
        dest
        if extract and extract.operands[0] is dest and SliceWindow.of(extract) == SliceWindow.of(op)
        else None
    )


@rules.fold(INSERT_SLICE)
def insert_empty_slice(op: Op) -> Value | None:
    """insert_slice(x into y) -> y, if a size is 0"""
    return op.operands[1] if 0 in known_list(op, "sizes") else None


@rules.pattern(EXTRACT_SLICE)
def make_extract_slice_static(op: Op, rewriter: Rewriter) -> Value | None:
    """extract_slice(x)[constants] -> cast(extract_slice(x)[numbers]), if that is in bounds"""
    source = op.operands[0]
    if not _has_constant_index(op) or not (window := _more_static(op, source)):
        return None
    new = window.create(rewriter, EXTRACT_SLICE, [source], _slice_type(op, op.result, window))
    return cast_to(rewriter, new.result, op.result.type)


@rules.pattern(EXTRACT_SLICE)
def absorb_cast_into_extract_slice(op: Op, rewriter: Rewriter) -> Op | None:
    """extract_slice(cast(x)) -> extract_slice(x), if the cast only forgets sizes and that is in bounds"""
    source = uncast(op.operands[0])
    if source is op.operands[0] or _has_constant_index(op):
        return None
    if not (window := SliceWindow.of(op)).fits(source.shape):
        return None
    return window.create(rewriter, EXTRACT_SLICE, [source], op.result.type)


@rules.pattern(CAST)
def cast_of_extract_slice(op: Op, rewriter: Rewriter) -> Op | None:
    """cast(extract_slice(x)[n]) -> extract_slice(x)[number], if the cast only adds sizes"""
    slice = op.operands[0].defined_by(EXTRACT_SLICE)
    if not slice or not refines(op.result.type, slice.result.type):
        return None
    window, source = SliceWindow.of(slice), slice.operands[0]
    window = window.with_sizes(window.kept_dims(slice.result.shape), op.result.shape)
    if not window.fits(source.shape):
        return None
    return window.create(rewriter, EXTRACT_SLICE, [source], op.result.type)


@rules.pattern(INSERT_SLICE, PARALLEL_INSERT_SLICE)
def make_insert_slice_static(op: Op, rewriter: Rewriter) -> Op | None:
    """insert_slice(x into y)[constants] -> insert_slice(cast(x) into y)[numbers], if that is in bounds"""
    source, dest = op.operands[:2]
    if not _has_constant_index(op) or not (window := _more_static(op, dest)):
        return None
    # The region around a parallel insert may hold no other kind of op.
    is_parallel = op.definition is PARALLEL_INSERT_SLICE and source.block is not op.block
    with rewriter.before(op.parent if is_parallel and op.parent else op):
        source = cast_to(rewriter, source, _slice_type(op, source, window))
    return window.create(rewriter, op.definition, [source, dest], *op.result_types)


@rules.pattern(INSERT_SLICE, PARALLEL_INSERT_SLICE)
def absorb_casts_into_insert_slice(op: Op, rewriter: Rewriter) -> Op | Value | None:
    """insert_slice(cast(x) into cast(y)) -> cast(insert_slice(x into y)), if the casts only forget sizes"""
    source, dest = map(uncast, op.operands[:2])
    if (source, dest) == op.operands[:2] or _has_constant_index(op):
        return None
    window = SliceWindow.of(op)
    if not _lines_up(static_half(window.sizes), source.shape):
        return None
    # Like mlir-opt, learn only the sizes that come before the first dynamic one.
    learnt = tuple(takewhile(lambda size: size != DYNAMIC, source.shape))
    window = window.with_sizes(window.kept_dims(op.operands[0].shape), learnt)
    if _slice_type(op, op.operands[0], window) is not source.type or not window.fits(dest.shape):
        return None
    if not op.results:
        return window.create(rewriter, op.definition, [source, dest])
    new = window.create(rewriter, op.definition, [source, dest], dest.type)
    return cast_to(rewriter, new.result, op.result.type)


_SURELY_HAS_OUTPUT_SHAPE = 21
"""Text marked as from an older LLVM may be from before or after `output_shape` came: neither form is safe."""


@rules.pattern(INSERT_SLICE, since=_SURELY_HAS_OUTPUT_SHAPE, name="insert-slice-to-expand-shape")
def insert_slice_to_expand_shape(op: Op, rewriter: Rewriter) -> Op | None:
    """insert_slice(x into y) -> expand_shape(x), if x covers y, whose type only adds leading 1s"""
    source, type = op.operands[0], op.result.shaped
    added = type.rank - len(source.shape)
    if not added or source.shaped.with_shape((1,) * added + source.shape) is not type:
        return None
    if not SliceWindow.of(op).covers(type.dims):
        return None
    groups = [[dim] if dim > added else list(range(added + 1)) for dim in range(added, type.rank)]
    return create_expand(rewriter, EXPAND_SHAPE, source, groups, type, type.dims)


def _has_constant_index(op: Op) -> bool:
    return any(isinstance(known(operand), int) for operand in op.operands[1:])


def _more_static(op: Op, whole: Value) -> SliceWindow | None:
    """The op's window with numbers for its constants, in one list at a time as mlir-opt has it."""
    window = SliceWindow.of(op)
    for name, indices in window._asdict().items():
        numbers = [_stride(op, index) if name == "strides" else known(index, minimum=0) for index in indices]
        if numbers != indices:
            window = window._replace(**{name: numbers})
            return window if window.fits(whole.shape) else None
    return None


def _stride(op: Op, stride: Index) -> Index:
    """A stride of 0 reads one element many times, but is no way to write."""
    number = known(stride)
    return stride if number == 0 and op.definition is not EXTRACT_SLICE else number


def _slice_type(op: Op, part: Value, window: SliceWindow) -> ShapedType:
    """The type that the op's slice has under another window. It drops the same dimensions as before."""
    sizes = static_half(window.sizes)
    return part.shaped.with_shape(sizes[dim] for dim in SliceWindow.of(op).kept_dims(part.shape))


def _lines_up(sizes: Shape, shape: Shape) -> bool:
    """Whether dealing `shape` out from the left, a 1 to the first size of 1, leaves only 1s over."""
    rest = list(shape)
    for size in sizes:
        if rest and (size != 1 or rest[0] == 1):
            rest.pop(0)
        elif size != 1:
            return False
    return not rest
