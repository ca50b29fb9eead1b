"""The ops that only rearrange or repeat elements: reshape, transpose, reverse, tile and resize."""

from __future__ import annotations

from functools import lru_cache

from ....ir.attributes import DenseArrayAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.packing import is_number
from ....ir.types import DYNAMIC, I32, Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import ANY_CONSTANT, CANONICALIZE, Folded, Rewritten, Update
from .. import DIALECT
from ..building import create_shape
from ..ops.layout import RESHAPE, REVERSE, TILE, TRANSPOSE
from ..ops.windows import RESIZE
from .constants import filled_with, is_all, sizes_of, splat_of
from .reductions import has_unit_axis

rules = CANONICALIZE.of(DIALECT, "layout")


@rules.fold(RESHAPE)
def reshape_to_same_type(op: Op) -> Folded:
    """reshape(x) -> x, if the type stays and has at most one dynamic size"""
    x = op.operands[0]
    if x.type is not op.result.type:
        return None
    shape = x.shaped.shape
    return x if shape is not None and shape.count(DYNAMIC) < 2 else None


@rules.fold(RESHAPE, after=RESHAPE)
def merge_reshapes(op: Op) -> Folded:
    """reshape(reshape(x, s), t) -> reshape(x, t)"""
    x, shape = op.operands
    inner = x.defined_by(RESHAPE)
    if not inner or x.shaped.shape is None or op.result.shaped.shape is None:
        return None
    return Update([inner.operands[0], shape])


@rules.fold(RESHAPE)
def reshape_constant(op: Op) -> Folded:
    """reshape(constant) -> constant, if it is a splat or has no other use"""
    x, shape = op.operands
    constant, type = x.constant, op.result.shaped
    if not isinstance(constant, DenseAttr) or not type.is_static or not is_number(type.element):
        return None
    if constant.is_splat:
        return constant.reshaped(type)
    if x.has_one_use and shape.constant is not None:
        return constant.reshaped(constant.type.with_shape(type.dims))
    return None


@lru_cache(maxsize=1024)
def _keeps_order(perms: tuple[int, ...], shape: Shape | None = None) -> bool:
    """Of all axes, or of those that in this shape have more than one element."""
    axes = [axis for axis in perms if shape is None or shape[axis] != 1]
    return axes == sorted(axes)


@rules.fold(TRANSPOSE, after=ANY_CONSTANT)
def transpose_splat(op: Op) -> Folded:
    """transpose(splat a) -> splat a"""
    return filled_with(op, splat_of(op.operands[0]))


@rules.fold(TRANSPOSE)
def transpose_identity(op: Op) -> Folded:
    """transpose(x, [0, 1, ...]) -> x"""
    perms = op.attrs.integers("perms")
    return op.operands[0] if _keeps_order(perms) else None


@rules.pattern(TRANSPOSE, after=TRANSPOSE)
def merge_transposes(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(transpose(x, p), q) -> transpose(x, p[q])"""
    inner = op.operands[0].defined_by(TRANSPOSE)
    if not inner:
        return None
    p, q = inner.attrs.integers("perms"), op.attrs.integers("perms")
    if len(p) != len(q):
        return None
    perms = DenseArrayAttr([p[axis] for axis in q], I32)
    return rewriter.create(TRANSPOSE, inner.operands, op.result.type, {"perms": perms})


@rules.pattern(TRANSPOSE)
def transpose_to_reshape(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(x) -> reshape(x), if only axes of size 1 move"""
    x, perms = op.operands[0], op.attrs.integers("perms")
    shape = x.shaped.shape
    if shape is None or not _keeps_order(perms, shape):
        return None
    if shape.count(DYNAMIC) > (1 if rewriter.choice.as_mlir_opt else 0):
        return None  # LLVM lets a reshape have one size of -1, and TOSA none.
    if x.defined_by(TRANSPOSE) or any(user.definition is TRANSPOSE for user in op.result.users):
        return None  # Merging the two is better.
    sizes = [-1 if shape[axis] == DYNAMIC else shape[axis] for axis in perms]
    return rewriter.create(RESHAPE, [x, create_shape(rewriter, sizes)], op.result.type)


@rules.fold(REVERSE, after=ANY_CONSTANT)
def reverse_splat(op: Op) -> Folded:
    """reverse(splat a) -> splat a"""
    constant = op.operands[0].constant  # Taken as it is, it suits a quantized result too.
    if (
        isinstance(constant, DenseAttr)
        and constant.is_splat
        and constant.type.shape == op.result.shaped.shape
    ):
        return constant
    return None


@rules.fold(REVERSE)
def reverse_unit_axis(op: Op) -> Folded:
    """reverse(x, axis) -> x, if the axis has size 1"""
    return op.operands[0] if has_unit_axis(op) else None


@rules.fold(TILE)
def tile_once(op: Op) -> Folded:
    """tile(x, [1, 1, ...]) -> x"""
    x, multiples = op.operands
    return x if is_all(multiples, 1) else None


def _unscaled_image(resize: Op) -> Value | None:
    image, scale, offset, border = resize.operands
    ratios = sizes_of(scale)  # A numerator and a denominator for y, then for x.
    is_unscaled = ratios is not None and ratios[::2] == ratios[1::2]
    return image if is_unscaled and is_all(offset, 0) and is_all(border, 0) else None


@rules.fold(RESIZE)
def resize_nearest_by_one(op: Op) -> Folded:
    """resize(x, scale 1, no offset, no border) -> x, if it takes the nearest neighbor"""
    return _unscaled_image(op) if op.attrs.string("mode") == "NEAREST_NEIGHBOR" else None


@rules.fold(RESIZE, as_mlir_opt=True)
def resize_bilinear_by_one(op: Op) -> Folded:
    """resize(x, scale 1, no offset, no border) -> x, though interpolating spreads NaNs and scales integers"""
    return _unscaled_image(op) if op.attrs.string("mode") == "BILINEAR" else None
