"""A chain of scales and shifts as one `x * a + b`, worked out in float64."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from ....evaluate import floats
from ....evaluate.folding import as_attribute, compact, numbers_of
from ....evaluate.tensors import Array
from ....ir.ops import Value
from ....ir.types import FloatType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.weights import SMALL, can_be_remade, weight
from ..build import create_product
from ..ops.elementwise import ADD, SUB
from .links import Link

_HEADROOM = 16
"""A shift nearer to the type's largest number may cancel a product that would overflow before it."""


class Affine(NamedTuple):
    links: Sequence[Link]
    a: Array
    b: Array

    @property
    def constants(self) -> list[Value]:
        return [link.constant for link in self.links if link.constant]


def longest_affine(chain: Iterable[Link], rewriter: Rewriter) -> Affine | None:
    """Of as many links from the start as can be merged without harm."""
    links: list[Link] = []
    a = b = shifted = np.zeros(())
    largest = 0
    for link in chain:
        element = link.x.element
        assert isinstance(element, FloatType)
        if not links:
            b = shifted = np.zeros([1] * len(link.x.shape))
            a = b + 1
        c = numbers_of(link.constant, rewriter.program) if link.constant else np.array(-1.0)
        if c is None or (link.constant and not can_be_remade(link.constant, rewriter)):
            break
        c = compact(c)
        largest = max(largest, c.size)
        if prod(np.broadcast_shapes(a.shape, b.shape, c.shape)) > max(largest, SMALL // 8):
            break  # Constants along different axes would grow to their outer product.
        with np.errstate(all="ignore"):
            if link.op.definition.family not in (ADD, SUB):
                new_a, new_b, shifted = _times(a, c), _times(b, c), _times(shifted, np.abs(c))
            else:
                sign = 1 if link.op.definition.family is ADD else -1
                is_left = link.op.operands[0] is link.x
                new_a, new_b = (a, b + sign * c) if is_left else (sign * a, c + sign * b)
                shifted = shifted + np.abs(c)
            absorbs = rounds_away(shifted, new_a, new_b, element)
            if absorbs or not fits(new_a, element) or not _has_headroom(new_b, element):
                break
        a, b = new_a, new_b
        links.append(link)
    return Affine(links, a, b) if links else None


def rounds_away(shifted: Array, a: Array, b: Array, element: FloatType) -> bool:
    """Whether shifts of this size on the way to `x * a + b` lose over half of the digits of `x`.

    That may be on purpose, as in `x + 2^23 - 2^23`, whose first add must not be merged either. A channel
    that is all but switched off is judged by its shift, if that is small.
    """
    kept = np.maximum(np.abs(a), np.minimum(np.abs(b), 1))
    return bool((shifted > kept * 2.0 ** (element.format.fraction_bits / 2 + 1)).any())


def _has_headroom(shift: Array, element: FloatType) -> bool:
    return bool((np.abs(shift) <= floats.largest(element) / _HEADROOM).all())


def _times(values: Array, factor: Array) -> Array:
    """Zeros keep their shape, so that no shift is made where there was none."""
    return values * factor if values.any() else values


def fits(magnitudes: Array, element: FloatType) -> bool:
    """Whether none overflows the type, nor is so small in it that it loses digits."""
    sizes = np.abs(magnitudes)
    least = element.format.to_float(1 << element.format.fraction_bits)
    return bool(((sizes <= floats.largest(element)) & ((sizes >= least) | (sizes == 0))).all())


def create_constant(rewriter: Rewriter, values: Array, type: TensorType, models: Sequence[Value]) -> Value:
    """In the form of the heaviest of the constants that it comes from. `values` may need broadcasting."""
    model = max(reversed(models), key=lambda value: weight(value.constant))
    assert isinstance(type.element, FloatType)
    data = np.broadcast_to(floats.rounded(values, type.element), type.dims)
    constant = rewriter.constant_like(model, as_attribute(data, type, rewriter.program, model.constant), type)
    assert constant
    return rewriter.insert(constant).result


def replace_links(affine: Affine, rewriter: Rewriter, scale: bool = True, shift: bool = True) -> bool:
    """Puts the parts of `x * a + b` that are asked for, and do anything, in the place of the links."""
    value, last = affine.links[0].x, affine.links[-1].op

    def constant(values: Array) -> Value:
        type = TensorType(values.shape, value.element)
        return create_constant(rewriter, values, type, affine.constants or [value])

    with rewriter.before(last):
        if scale and (affine.a != 1).any():
            value = create_product(rewriter, value, constant(affine.a))
        if shift and affine.b.any():
            value = rewriter.create(ADD, [value, constant(affine.b)], value.type).result
    rewriter.replace(last, [value])
    for link in reversed(affine.links[:-1]):
        rewriter.erase(link.op)
    return True


def merge_links(chain: Iterable[Link], rewriter: Rewriter) -> bool:
    affine = longest_affine(chain, rewriter)
    if not affine or int((affine.a != 1).any()) + int(affine.b.any()) >= len(affine.links):
        return False
    return replace_links(affine, rewriter)
