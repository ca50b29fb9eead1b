"""Puts a scale and a shift into the weights and bias of the convolution or matmul before them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from ....evaluate.floats import largest
from ....evaluate.folding import numbers_of
from ....evaluate.tensors import Array
from ....ir.ops import Op, Value
from ....ir.types import FloatType, TensorType
from ....rewrite.layout import inverse
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ....rewrite.views import broadcast_reshaped
from ....rewrite.weights import SMALL, bytes_of, can_be_remade, release, weight
from ..canonicalize.constants import is_zero
from ..ops.layout import TRANSPOSE
from ..ops.windows import DEPTHWISE_CONV2D, MATMUL
from .affine import create_constant, fits, longest_affine, replace_links
from .links import Link, is_known


def fold_into_product(product: Op, moves: Sequence[Op], chain: Iterable[Link], rewriter: Rewriter) -> bool:
    """`moves` lead from the chain's input back to the product."""
    program, is_matmul = rewriter.program, product.definition.family is MATMUL
    position = 0 if is_matmul and not is_known(product.operands[1], program) else 1
    weights = product.operands[position]
    tensors = [product.result, *product.operands[:2], *(move.result for move in moves)]
    if any(value.shaped.shape is None or 0 in value.shape for value in tensors):
        return False
    if weights.element is not product.result.element or not all(map(is_zero, product.operands[-2:])):
        return False
    # The axes of the result along which a scale cannot vary: the weights do not have them.
    fixed = [2 - position] if is_matmul else range(len(product.result.shape) - 1)

    def is_per_channel(constant: Array) -> bool:
        moved = _moved_back(constant, moves)
        return moved is not None and all(moved.shape[axis] == 1 for axis in fixed)

    affine = longest_affine(chain, rewriter, is_per_channel)
    if (
        not affine
        or (a := _moved_back(affine.a, moves)) is None
        or (b := _moved_back(affine.b, moves)) is None
    ):
        return False
    is_scaled = (a != 1).any()
    scaled = _scaled(weights, _along_weights(a, product, weights), rewriter) if is_scaled else None
    bias = None if is_matmul else _bias(product.operands[2], a.ravel(), b.ravel(), rewriter)
    if (is_scaled and scaled is None) or (bias is None and not (is_matmul and is_scaled)):
        return False
    old, operands = product.operands, list(product.operands)
    with rewriter.before(product):
        if scaled is not None:
            operands[position] = create_constant(
                rewriter, scaled, TensorType(weights.shape, weights.element), [weights]
            )
        if bias is not None:
            type = TensorType(np.broadcast_shapes(bias.shape, old[2].shape), old[2].element)
            operands[2] = create_constant(rewriter, bias, type, [old[2], *affine.constants])
    rewriter.update(product, Update(operands))
    replace_links(affine, rewriter, scale=False, shift=is_matmul)
    release(weights, rewriter)
    return True


def _moved_back(values: Array, moves: Sequence[Op]) -> Array | None:
    """The constant that does the same before the moves as this one after them, if there is one."""
    for move in moves:
        if move.definition.family is TRANSPOSE:
            values = values.transpose(inverse(move.attrs.integers("perms")))
        elif (
            shape := broadcast_reshaped(values.shape, move.result.shape, move.operands[0].shape)
        ) is not None:
            values = values.reshape(shape)
        else:
            return None
    return values


def _along_weights(scale: Array, product: Op, weights: Value) -> Array:
    """A scale of the result, shaped to be broadcast to the weights."""
    if product.definition.family is MATMUL:
        return scale
    if product.definition.family is DEPTHWISE_CONV2D and scale.size > 1:
        return scale.reshape(1, 1, *weights.shape[2:])  # Channel `c * multiplier + m` comes from `[c, m]`.
    return scale.reshape(-1, *[1] * (len(weights.shape) - 1))


def _scaled(weights: Value, scale: Array, rewriter: Rewriter) -> Array | None:
    if not is_known(weights, rewriter.program) or not can_be_remade(weights, rewriter):
        return None
    is_splat = weight(weights.constant) < bytes_of(weights.type)
    if is_splat and scale.size > 1 and bytes_of(weights.type) > SMALL:
        return None
    values = numbers_of(weights, rewriter.program)
    if values is None or np.broadcast_shapes(values.shape, scale.shape) != values.shape:
        return None
    values = values[(slice(1),) * values.ndim] if is_splat else values
    within = tuple(axis for axis, size in enumerate(scale.shape) if size == 1)
    greatest = np.maximum(values.max(within, keepdims=True), -values.min(within, keepdims=True))
    assert isinstance(weights.element, FloatType)
    with np.errstate(all="ignore"):
        return values * scale if fits(greatest * scale, weights.element) else None


def _bias(bias: Value, a: Array, b: Array, rewriter: Rewriter) -> Array | None:
    values = numbers_of(bias, rewriter.program)
    if values is None or not isinstance(bias.element, FloatType):
        return None
    with np.errstate(all="ignore"):
        new: Array = values * a + b
    return new if (np.abs(new) <= largest(bias.element)).all() else None
