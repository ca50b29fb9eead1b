"""Ops that only rearrange elements, and that cancel or merge. mlir-opt's canonicalizer leaves these."""

from __future__ import annotations

from collections.abc import Sequence
from operator import add

from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.types import FloatType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.algebra.steps import is_known
from ....simplifier.budget import Budget
from ....simplifier.constants.evaluable import ops_to_evaluate
from ....simplifier.interfaces import ALGEBRA, SLICES, described
from ....simplifier.layout.chains import PlanBuilder, chain_above, cost_of_ops, cost_of_plans
from ....simplifier.layout.views import View, view_after
from .. import DIALECT
from ..building import create_reshape, create_shape, create_tile, create_transpose
from ..canonicalize.constants import sizes_of
from ..canonicalize.padding import pad_into_conv
from ..ops.elementwise import ADD, CAST, IDENTITY, LOGICAL_NOT, MAXIMUM, MINIMUM, MUL, SELECT, SUB
from ..ops.layout import CONCAT, GATHER, PAD, RESHAPE, REVERSE, SLICE, TILE
from ..ops.matrices import MATMUL
from ..ops.windows import CONV2D, CONV3D, TRANSPOSE_CONV2D
from .interfaces import LAYOUT_BUILDER

_MOST_GATHERED = 2**22


def _is_static(*values: Value) -> bool:
    return all(value.shaped.is_static and not value.element.names_axes for value in values)


def _starts(slice: Op | None) -> Sequence[int] | None:
    """Of a slice whose place and size are known."""
    box = described(slice, SLICES) if slice and _is_static(slice.operands[0], slice.result) else None
    return box and box.starts


@ALGEBRA.of(DIALECT).fold(IDENTITY)
def drop_identity(op: Op) -> Folded:
    """identity(x) -> x"""
    return op.operands[0]


@ALGEBRA.of(DIALECT).fold(REVERSE)
def reverse_twice(op: Op) -> Folded:
    """reverse(reverse(x)) -> x, if both have one axis"""
    inner = op.operands[0].defined_by(REVERSE)
    return inner.operands[0] if inner and inner.attrs["axis"] is op.attrs["axis"] else None


@ALGEBRA.of(DIALECT).pattern(SLICE)
def merge_slices(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(slice(x, s), t) -> slice(x, s + t)"""
    inner = op.operands[0].defined_by(SLICE)
    if not inner or not (first := _starts(inner)) or not (second := _starts(op)):
        return None
    lists = list(map(add, first, second)), op.result.shape
    return Update([inner.operands[0], *(create_shape(rewriter, numbers) for numbers in lists)])


@ALGEBRA.of(DIALECT).pattern(PAD)
def merge_pads(op: Op, rewriter: Rewriter) -> Rewritten:
    """pad(pad(x, p, c), q, c) -> pad(x, p + q, c)"""
    inner = op.operands[0].defined_by(PAD)
    if not inner or inner.operands[2] is not op.operands[2]:
        return None
    p, q = sizes_of(inner.operands[1]), sizes_of(op.operands[1])
    if not p or not q or len(p) != len(q) or min(*p, *q) < 0:
        return None
    return Update([inner.operands[0], create_shape(rewriter, list(map(add, p, q))), op.operands[2]])


@ALGEBRA.of(DIALECT).pattern(CONV3D)
def pad_into_conv3d(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv3d(pad(x, p, zero point), q) -> conv3d(x, p + q), where p and q are paddings"""
    return pad_into_conv(op, rewriter)


@ALGEBRA.of(DIALECT).fold(CONCAT)
def concat_of_slices(op: Op) -> Folded:
    """concat(slice(x), slice(x), ...) -> x, if they are all its parts in order"""
    first, axis, at = op.operands[0].defined_by(SLICE), op.attrs.integer("axis"), 0
    for part in op.operands:
        slice = part.defined_by(SLICE)
        if not (first and slice and slice.operands[0] is first.operands[0] and (starts := _starts(slice))):
            return None
        if starts[axis] != at:
            return None
        at += part.shape[axis]
    return first.operands[0] if first and _is_static(op.result) else None


@ALGEBRA.of(DIALECT).pattern(SLICE)
def crop_into_transposed_convolution(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(transpose_conv2d(x)) -> transpose_conv2d(x) with less out_pad, if it cuts only the borders"""
    whole, starts = op.operands[0], _starts(op)
    conv = whole.defined_by(TRANSPOSE_CONV2D)
    if not (conv and starts and whole.has_one_use and _is_static(conv.operands[1])):
        return None
    cuts = [cut for at in (1, 2) for cut in (starts[at], whole.shape[at] - starts[at] - op.result.shape[at])]
    pads = [pad - cut for pad, cut in zip(conv.attrs.integers("out_pad"), cuts)]
    kernel = conv.operands[1].shape
    if whole.shape[::3] != op.result.shape[::3] or any(
        n <= -kernel[1 + at // 2] for at, n in enumerate(pads)
    ):
        return None
    rewriter.update(conv, Update(attrs={"out_pad": DenseArrayAttr(pads)}, result_types=[op.result.type]))
    return whole


@ALGEBRA.of(DIALECT).pattern(ADD, SUB, MUL, MAXIMUM, MINIMUM, SELECT)
def tile_into_broadcast(op: Op, rewriter: Rewriter) -> Rewritten:
    """f(x, tile(y)) -> f(x, y), if it repeats only sizes of 1, and x has the result's shape"""
    for at, operand in enumerate(op.operands):
        tile = operand.defined_by(TILE)
        if not tile or not _is_static(tile.operands[0], op.result, *op.operands):
            continue
        operands = [*op.operands[:at], small := tile.operands[0], *op.operands[at + 1 :]]
        data = operands[:2] if op.definition.family is MUL else operands
        is_spread = all(size in (1, whole) for size, whole in zip(small.shape, operand.shape))
        if is_spread and any(x.shape == op.result.shape for x in data):
            return Update(operands)
    return None


@ALGEBRA.of(DIALECT).pattern(SELECT, CAST, LOGICAL_NOT, after=TILE)
def tile_afterwards(op: Op, rewriter: Rewriter) -> Rewritten:
    """f(tile(x), single numbers) -> tile(f(x, single numbers)), so that a later op can broadcast it"""
    tiled, *others = op.operands
    tile = tiled.defined_by(TILE)
    if not tile or not tiled.has_one_use or not _is_static(tile.operands[0], op.result, *op.operands):
        return None
    if any(other.shaped.size != 1 for other in others) or not op.result.shaped.size:
        return None
    x = tile.operands[0]
    small = rewriter.create(op.definition, [x, *others], op.result.shaped.with_shape(x.shape), op.attrs)
    return create_tile(rewriter, small.result, op.result.shape)


@ALGEBRA.of(DIALECT).pattern(MATMUL, inexact=True)
def matmul_by_tiled_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """matmul(x, tile(w)) -> reshape(matmul(reshape(x), w)), with all of a batch's rows in one matrix"""
    x, repeated = op.operands[:2]
    reshape = repeated.defined_by(RESHAPE)
    tile = (reshape.operands[0] if reshape else repeated).defined_by(TILE)
    if not tile or not _is_static(x, repeated, op.result, weights := tile.operands[0], tile.result):
        return None
    if not repeated.has_one_use or not tile.result.has_one_use:
        return None  # The tile would stay, and the reshapes be added.
    matrix = repeated.shape[1:]
    if weights.shape != (*[1] * (len(weights.shape) - 2), *matrix) or tile.result.shape[-2:] != matrix:
        return None
    rows = x.shape[0] * x.shape[1]
    factors = (
        create_reshape(rewriter, x, (1, rows, matrix[0])),
        create_reshape(rewriter, weights, (1, *matrix)),
    )
    type = op.result.shaped.with_shape((1, rows, matrix[1]))
    product = rewriter.create(MATMUL, [*factors, *op.operands[2:]], type)
    return create_reshape(rewriter, product.result, op.result.shape)


@ALGEBRA.of(DIALECT).pattern(MATMUL, CONV2D, CONV3D, inexact=True)
def shuffle_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """matmul(flatten(transpose(x)), w) -> matmul(flatten(x), w with its rows reordered), or a convolution"""
    x, weights = op.operands[:2]
    if not isinstance(x.element, FloatType) or not x.has_one_use or not is_known(weights, rewriter.program):
        return None
    source, layout_ops, steps = chain_above(x, through_shared=False)
    if not layout_ops or not (view := view_after(source.shape, steps)) or x.shape[-1] < 2:
        return None
    runs = view.axes[-1]
    permutation = sorted(range(len(runs)), key=lambda at: -runs[at][0])
    plan = View(view.source, (*view.axes[:-1], tuple(runs[at] for at in permutation))).plan(LAYOUT_BUILDER)
    if plan is None or cost_of_plans([(source, plan)])[0] >= cost_of_ops(layout_ops)[0]:
        return None
    if (
        permutation == sorted(permutation)
        or len(runs) > 4
        or not Budget.of(rewriter).allows_changing(weights, [op])
    ):
        return None
    after = weights.shape[2] if op.definition.family is MATMUL else 1
    before = weights.shaped.size // (x.shape[-1] * after)
    split = create_reshape(rewriter, weights, [before, *(count for _, count in runs), after])
    moved = create_transpose(rewriter, split, [0, *(at + 1 for at in permutation), len(runs) + 1])
    factors = (
        PlanBuilder(rewriter, LAYOUT_BUILDER).build(source, plan),
        create_reshape(rewriter, moved, weights.shape),
    )
    return Update([*factors, *op.operands[2:]])


@ALGEBRA.of(DIALECT).pattern(GATHER)
def gather_along_axes(op: Op, rewriter: Rewriter) -> Rewritten:
    """gather(reshape(x), known indices) -> x tiled, sliced or mirrored, if that is what the indices do"""
    values, indices = op.operands
    if not _is_static(values, indices, op.result) or not 0 < op.result.shaped.size <= _MOST_GATHERED:
        return None
    if not indices.op or rewriter.program.is_absent(indices.constant) or values.constant is not None:
        return None
    if len(indices.op.results) > 1 or not (index_ops := ops_to_evaluate(indices.op, rewriter)):
        return None
    from .gathers import replace_gather

    return replace_gather(op, index_ops, rewriter)
