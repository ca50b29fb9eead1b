"""Compares functions whose types differ, as after a pass has fixed a size or narrowed an element."""

from __future__ import annotations

import numpy as np

from ..evaluate import floats
from ..evaluate.elements import fitted, number_type
from ..evaluate.tensors import Tensor
from ..ir.interned import Type
from ..ir.types import (
    DYNAMIC,
    FloatType,
    IntegralType,
    TensorType,
    compatible_shapes,
    element_of,
    with_element,
)


def are_comparable(ours: Type, theirs: Type) -> bool:
    """Whether one's elements are all among the other's, or are the same bits. Shapes may differ."""
    a, b = _element(ours), _element(theirs)
    if isinstance(a, IntegralType) and isinstance(b, IntegralType):
        narrow, wide = sorted([a, b], key=lambda type: type.width)
        return a.width == b.width or wide.is_signed or not narrow.is_signed
    return a is b or (isinstance(a, FloatType) and isinstance(b, FloatType) and a.width != b.width)


def shared_type(ours: Type, theirs: Type) -> Type:
    """That of the values which both take. Our shape if none fits both, so that the other refuses it."""
    a, b = _element(ours), _element(theirs)
    if (
        isinstance(a, IntegralType | FloatType)
        and isinstance(b, IntegralType | FloatType)
        and b.width < a.width
    ):
        ours = with_element(ours, b)
    if not isinstance(ours, TensorType) or not isinstance(theirs, TensorType) or theirs.shape is None:
        return ours
    if not compatible_shapes(ours.shape, theirs.shape):
        return ours
    return ours.with_shape(
        [m if n == DYNAMIC else n for n, m in zip(ours.shape or theirs.shape, theirs.shape)]
    )


def as_argument(value: Tensor, type: Type) -> Tensor:
    """A value of the shared type, as one of the two takes it."""
    with np.errstate(all="ignore"):
        return fitted(value.single, number_type(type), value.undefined)


def as_result(found: Tensor, theirs: Type, expected: Tensor, ours: Type) -> Tensor:
    """Their result, with our value wherever it is the nearest to that which their type has."""
    a, b = _element(ours), _element(theirs)
    if a is b or found.shape != expected.shape:
        return found
    if isinstance(a, IntegralType) and isinstance(b, IntegralType) and a.width >= b.width:
        return fitted(found.data, a, found.undefined)
    if isinstance(b, FloatType):
        exact, top = expected.data, floats.largest(b)
        with np.errstate(all="ignore"):
            near = floats.rounded(exact, b)
        # A finite number beyond their range may also stay finite, as the lowest one of a mask must.
        is_nearest = (found.data == near) | (np.isfinite(exact) & (found.data == np.clip(near, -top, top)))
        return Tensor(np.where(is_nearest & (exact != 0), exact, found.data), found.undefined)
    return found


def _element(type: Type) -> Type:
    return element_of(type.held_as).held_as
