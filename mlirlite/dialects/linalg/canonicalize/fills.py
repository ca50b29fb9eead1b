"""Rewrites of what is made from a `linalg.fill`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.affine import Dim, Symbol
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from ...affine.compose import Application, index_sum
from ...tensor.canonicalize.regions import uniform_value
from ...tensor.casts import cast_to
from ...tensor.indices import Index, index_list, known, known_list
from ...tensor.ops.indexing import EXTRACT, INSERT_SLICE
from ...tensor.ops.layout import COLLAPSE_SHAPE, CONCAT, EXPAND_SHAPE, PAD
from ...tensor.windows import SliceWindow
from .. import DIALECT
from ..building import build, empty, filled, filling, size_of, sizes_of
from ..ops import COPY, FILL, TRANSPOSE

rules = CANONICALIZE.of(DIALECT, "fills")


@rules.pattern(CONCAT)
def concat_of_fills(op: Op, rewriter: Rewriter) -> Value | None:
    """concat(fill(v) outs(x), fill(v) outs(y)) -> fill(v) outs(concat(x, y))"""
    if not (first := filling(op.operands[0])):
        return None
    outputs = []
    for part in op.operands:
        if not part.op or not (scalar := filling(part)) or not are_equal(scalar, first):
            return None
        outputs.append(part.op.operands[1])
    joined = rewriter.create(CONCAT, [outputs], op.result.type, {"dim": op.attrs["dim"]})
    return filled(rewriter, first, joined.result)


@rules.pattern(COPY, TRANSPOSE)
def copy_of_fill(op: Op, rewriter: Rewriter) -> Value | None:
    """copy(fill(v)) outs(y) -> fill(v) outs(y), and likewise transpose, unless the copy converts"""
    source, dest = op.operands
    scalar = filling(source)
    return filled(rewriter, scalar, dest) if scalar and op.results and scalar.type is dest.element else None


@rules.pattern(COPY)
def copy_over_fill(op: Op, rewriter: Rewriter) -> Op | None:
    """copy(x) outs(fill(v) outs(y)) -> copy(x) outs(y)"""
    source, dest = op.operands
    if not (fill := dest.defined_by(FILL)) or not op.is_pure:
        return None
    # mlir-opt drops the cast too, and so converts unsigned numbers as signed.
    attrs = {"cast": op.attrs["cast"]} if "cast" in op.attrs and source.element is not dest.element else {}
    return build(rewriter, COPY, [source], fill.operands[1], attrs)


@rules.pattern(EXTRACT)
def extract_from_fill(op: Op, rewriter: Rewriter) -> Value | None:
    """extract(fill(v))[i] -> v"""
    return filling(op.operands[0])


@rules.pattern(PAD)
def pad_of_fill(op: Op, rewriter: Rewriter) -> Value | None:
    """pad(fill(v)) with v -> fill(v) outs(empty())"""
    source = op.operands[0]
    if not (scalar := filling(source)) or scalar is not uniform_value(op):
        return None
    sides = zip(op.result.shape, index_list(op, "low"), index_list(op, "high"))
    sizes = [
        _sum(rewriter, Dim, size_of(rewriter, source, dim), low, high) if size == DYNAMIC else size
        for dim, (size, low, high) in enumerate(sides)
    ]
    return cast_to(rewriter, filled(rewriter, scalar, empty(rewriter, sizes, scalar.type)), op.result.type)


@rules.pattern(COLLAPSE_SHAPE, EXPAND_SHAPE.name)
def reshape_of_fill(op: Op, rewriter: Rewriter) -> Value | None:
    """collapse_shape(fill(v) outs(x)) -> fill(v) outs(collapse_shape(x)), and likewise expand_shape"""
    source, *sizes = op.operands
    if not (fill := source.defined_by(FILL)):
        return None
    attrs = {name: op.attrs[name] for name in op.definition.attributes}
    output = rewriter.create(op.definition, [fill.operands[1], sizes], op.result.type, attrs)
    return filled(rewriter, fill.operands[0], output.result)


@rules.pattern(INSERT_SLICE)
def insert_pad_into_fill(op: Op, rewriter: Rewriter) -> Op | None:
    """insert_slice(pad(x) with v into fill(v)) -> insert_slice(x into fill(v)), also past other slices"""
    padded, dest = op.operands[:2]
    if not (pad := padded.defined_by(PAD)) or not _keeps_rank(op):
        return None
    window, background = SliceWindow.of(op), dest
    while earlier := background.defined_by(INSERT_SLICE):
        if not _keeps_rank(earlier) or not _are_apart(window, SliceWindow.of(earlier)):
            return None
        background = earlier.operands[1]
    if not (scalar := filling(background)) or scalar is not uniform_value(pad):
        return None
    lows = index_list(pad, "low")
    if any(isinstance(n, int) and n < 0 for n in known_list(pad, "low") + known_list(pad, "high")):
        return None
    # mlir-opt moves the slice by the padding even where it has strides.
    if any(known(low) != 0 and known(stride) != 1 for low, stride in zip(lows, window.strides)):
        return None
    offsets = [_sum(rewriter, Symbol, low, offset) for low, offset in zip(lows, window.offsets)]
    inner = SliceWindow(offsets, sizes_of(rewriter, pad.operands[0]), window.strides)
    return inner.create(rewriter, INSERT_SLICE, [pad.operands[0], dest], op.result.type)


def are_equal(a: Value, b: Value) -> bool:
    return a is b or (a.constant is not None and a.constant is b.constant)


def _keeps_rank(insert: Op) -> bool:
    source = insert.operands[0].type
    return isinstance(source, TensorType) and source.rank == len(insert.result.shape)


def _are_apart(one: SliceWindow, other: SliceWindow) -> bool:
    for along, other_along in zip(zip(*one), zip(*other)):
        a, b = _reach(along), _reach(other_along)
        if a and b and (a[1] < b[0] or b[1] < a[0]):
            return True
    return False


def _reach(along: Sequence[Index]) -> list[int] | None:
    """The lowest and highest index of a static offset, size and stride."""
    match along:
        case int(offset), int(size), int(stride):
            return sorted((offset, offset + (size - 1) * stride))
    return None


def _sum(rewriter: Rewriter, kind: type[Dim | Symbol], *terms: Index) -> Index:
    total = index_sum(*terms, kind=kind)
    return total.create(rewriter).result if isinstance(total, Application) else total
