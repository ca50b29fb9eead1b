"""Dots and convolutions take any layout and pad by themselves, so the ops around them go into them."""

from __future__ import annotations

from ....ir.attributes import ArrayAttr, DenseArrayAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op, Value
from ....ir.shapes import Permutation, inverse, permuted
from ....ir.types import I64, FloatType, IntegerType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.algebra.steps import is_known, is_suited, scale_or_shift
from ....simplifier.interfaces import ALGEBRA, CONTRACTIONS, described
from .. import DIALECT
from ..attributes import ConvDimensions, DotDimensions
from ..building import Padding, create_broadcast, create_reshape, is_plain, is_static, splat_of
from ..ops.elementwise import ADD, DIVIDE, MULTIPLY, SQRT, SUBTRACT
from ..ops.layout import RESHAPE, TRANSPOSE
from ..ops.numerics import BATCH_NORM_INFERENCE
from ..ops.products import CONVOLUTION, DOT_GENERAL, convolution_window, dot_dimensions, free_axes
from ..ops.reductions import REDUCE
from ..ops.slicing import PAD
from .interfaces import combiner

rules = ALGEBRA.of(DIALECT)


def _untransposed(value: Value) -> tuple[Value, Permutation]:
    """What it was before a transpose, if there is one, and that value's axis for each of its own."""
    transpose = value.defined_by(TRANSPOSE)
    if transpose and is_plain(value, transpose.operands[0]):
        return transpose.operands[0], transpose.attrs.integers("permutation")
    return value, tuple(range(len(value.shape)))


def _without_transpose(value: Value, *taken: tuple[int, ...]) -> tuple[Value, list[tuple[int, ...]]]:
    """For an op that names these axes, and whose result has the others in their order."""
    source, axes = _untransposed(value)
    others = permuted(axes, free_axes(len(axes), *taken))
    if list(others) != sorted(others):
        return value, list(taken)
    return source, [permuted(axes, each) for each in taken]


@rules.fold(DOT_GENERAL, after=TRANSPOSE)
def transpose_into_dot(op: Op) -> Folded:
    """dot_general(transpose(x), y) -> dot_general(x, y), if the axes of the result keep their order"""
    lists = dot_dimensions(op).contents
    lhs, (lhs_batching, lhs_summed) = _without_transpose(op.operands[0], *lists[::2])
    rhs, (rhs_batching, rhs_summed) = _without_transpose(op.operands[1], *lists[1::2])
    numbers = DotDimensions(lhs_batching, rhs_batching, lhs_summed, rhs_summed)
    return Update([lhs, rhs], {"dot_dimension_numbers": numbers}) if (lhs, rhs) != op.operands else None


@rules.pattern(TRANSPOSE, after=DOT_GENERAL, inexact=True)
def swap_factors(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(dot_general(x, y)) -> dot_general(y, x), if that is the order that it gives"""
    product = op.operands[0]
    dot = product.defined_by(DOT_GENERAL)
    if not dot or not product.has_one_use or "algorithm" in dot.attrs or not is_plain(product, op.result):
        return None
    lhs_batching, rhs_batching, lhs_summed, rhs_summed = dot_dimensions(dot).contents
    batch, middle = len(lhs_batching), len(dot.operands[0].shape) - len(lhs_summed)
    swapped = (*range(batch), *range(middle, len(product.shape)), *range(batch, middle))
    is_alike = dot.operands[0].element is dot.operands[1].element and isinstance(product.element, FloatType)
    if op.attrs.integers("permutation") != swapped or not is_alike:
        return None
    attrs: dict[str, Attribute] = {
        "dot_dimension_numbers": DotDimensions(rhs_batching, lhs_batching, rhs_summed, lhs_summed)
    }
    if isinstance(precisions := dot.attrs.get("precision_config"), ArrayAttr):
        attrs["precision_config"] = ArrayAttr(precisions.items[::-1])
    return rewriter.create(DOT_GENERAL, dot.operands[::-1], op.result.type, dot.attrs | attrs)


def _has_own_weights(dot: Op, rewriter: Rewriter) -> bool:
    """Whether its second factor is a constant that can take another shape for nothing."""
    weights = dot.operands[1]
    is_free = weights.has_one_use and is_known(weights, rewriter.program)
    return is_free and is_static(*dot.operands, dot.result) and weights.shaped.size > 0


@rules.pattern(RESHAPE, after=DOT_GENERAL)
def split_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """reshape(dot_general(x, w)) -> dot_general(x, reshape(w)), if it splits the last axis, as into heads"""
    product = op.operands[0]
    dot = product.defined_by(DOT_GENERAL)
    if not (dot and product.has_one_use and is_static(op.result) and _has_own_weights(dot, rewriter)):
        return None
    (x, weights), (_, batching, _, summed) = dot.operands, dot_dimensions(dot).contents
    rows, shape = product.shape[:-1], op.result.shape
    if len(weights.shape) - 1 not in free_axes(len(weights.shape), batching, summed):
        return None
    if shape[: len(rows)] != rows or len(shape) <= len(product.shape):
        return None
    split = create_reshape(rewriter, weights, weights.shape[:-1] + shape[len(rows) :])
    return rewriter.create(DOT_GENERAL, [x, split], op.result.type, dot.attrs)


@rules.pattern(DOT_GENERAL, after=RESHAPE, inexact=True)
def flatten_into_weights(op: Op, rewriter: Rewriter) -> Rewritten:
    """dot_general(flatten(transpose(x)), w) -> dot_general(transpose(x), reshape(w)), which takes that too"""
    flat, weights = op.operands
    reshape, rows = flat.defined_by(RESHAPE), flat.shape[:-1]
    if not (reshape and flat.has_one_use and _has_own_weights(op, rewriter)):
        return None
    x = reshape.operands[0]
    if dot_dimensions(op).contents != ((), (), (len(rows),), (0,)) or not is_static(x):
        return None
    merged = x.shape[len(rows) :]
    summed = tuple(range(len(rows), len(x.shape)))
    if x.shape[: len(rows)] != rows or not merged or _without_transpose(x, summed)[0] is x:
        return None
    numbers = DotDimensions((), (), summed, range(len(merged)))
    return Update(
        [x, create_reshape(rewriter, weights, merged + weights.shape[1:])], {"dot_dimension_numbers": numbers}
    )


@rules.fold(REDUCE, after=TRANSPOSE, inexact=True)
def transpose_into_reduce(op: Op) -> Folded:
    """reduce(transpose(x)) -> reduce(x), if the axes that are left keep their order"""
    x, [axes] = _without_transpose(op.operands[0], op.attrs.integers("dimensions"))
    if x is op.operands[0] or not (applied := combiner(op)) or not applied.commutative:
        return None
    return Update([x, op.operands[1]], {"dimensions": DenseArrayAttr(sorted(axes))})


@rules.fold(CONVOLUTION, after=TRANSPOSE)
def transpose_into_convolution(op: Op) -> Folded:
    """convolution(transpose(x), transpose(w)) -> convolution(x, w), with other dimension numbers"""
    (lhs, lhs_axes), (rhs, rhs_axes) = map(_untransposed, op.operands)
    input, kernel, output = op.attrs.of("dimension_numbers", ConvDimensions).layouts
    numbers = ConvDimensions.of_layouts(permuted(lhs_axes, input), permuted(rhs_axes, kernel), output)
    return Update([lhs, rhs], {"dimension_numbers": numbers}) if (lhs, rhs) != op.operands else None


@rules.pattern(TRANSPOSE, after=CONVOLUTION)
def transpose_of_convolution(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(convolution(x, w)) -> convolution(x, w), with other dimension numbers"""
    old = op.operands[0]
    conv = old.defined_by(CONVOLUTION)
    if not conv or not old.has_one_use or not is_plain(old, op.result):
        return None
    input, kernel, output = conv.attrs.of("dimension_numbers", ConvDimensions).layouts
    numbers = ConvDimensions.of_layouts(
        input, kernel, permuted(inverse(op.attrs.integers("permutation")), output)
    )
    return rewriter.create(
        CONVOLUTION, conv.operands, op.result.type, conv.attrs | {"dimension_numbers": numbers}
    )


@rules.fold(CONVOLUTION, after=PAD)
def pad_into_convolution(op: Op) -> Folded:
    """convolution(pad(x, 0, p), w, q) -> convolution(x, w, p + q), where p and q are paddings"""
    pad = op.operands[0].defined_by(PAD)
    if (
        not pad
        or splat_of(pad.operands[1]) != 0
        or not isinstance(pad.result.element, FloatType | IntegerType)
    ):
        return None
    window, (low, high, interior) = convolution_window(op), Padding.of(pad)
    batch, feature, *spatial = op.attrs.of("dimension_numbers", ConvDimensions).layouts[0]
    if any(interior) or any(low[axis] or high[axis] for axis in (batch, feature)):
        return None
    if min(low + high) < 0 or set(window.base_dilations) != {1} or not is_plain(pad.operands[0]):
        return None
    edges = zip(spatial, window.low, window.high)
    padding = [size for axis, before, after in edges for size in (low[axis] + before, high[axis] + after)]
    table = DenseAttr(TensorType([len(spatial), 2], I64), padding)
    return Update([pad.operands[0], op.operands[1]], {"padding": table})


@rules.pattern(BATCH_NORM_INFERENCE, inexact=True)
def expand_batch_norm(op: Op, rewriter: Rewriter) -> Rewritten:
    """batch_norm_inference(x) -> (x - mean) * a + offset, after weights that can then take the scale"""
    x, scale, offset, mean, variance = op.operands
    if not all(is_known(each, rewriter.program) for each in op.operands[1:]):
        return None
    if not (is_suited(x) and is_static(x) and x.type is op.result.type and _follows_weights(x, rewriter)):
        return None
    epsilon = rewriter.constant(DenseAttr.of(variance.shaped, [op.attrs.number("epsilon")]))
    deviation = rewriter.create(SQRT, rewriter.create(ADD, [variance, epsilon]).results).result
    factor = rewriter.create(DIVIDE, [scale, deviation]).result
    for definition, numbers in (SUBTRACT, mean), (MULTIPLY, factor), (ADD, offset):
        spread = create_broadcast(rewriter, numbers, [op.attrs.integer("feature_index")], x.shape)
        x = rewriter.create(definition, [x, spread]).result
    return x


def _follows_weights(x: Value, rewriter: Rewriter) -> bool:
    """A bias may stand between."""
    while x.has_one_use and (step := scale_or_shift(x.op, rewriter.program)):
        x = step.x
    contraction = described(x.op, CONTRACTIONS)
    if not (x.op and x.has_one_use and contraction and len(contraction.factors) > 1):
        return False
    return any(is_known(factor, rewriter.program) for factor in x.op.operands)
