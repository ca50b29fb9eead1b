"""Carries a scale and a shift to constants that can take them: back to a value's op, or on to its users.

Each function yields the changes that this takes, or raises `Blocked`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import numpy as np

from ....evaluate.folding import compact
from ....evaluate.tensors import Array
from ....ir.ops import Op, Value
from ....ir.program import Program
from ....ir.shapes import inverse
from ....ir.types import DYNAMIC, F32, F64, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.views import MOST_DYNAMIC, broadcast_reshaped
from ..canonicalize.constants import is_zero
from ..ops.elementwise import ADD, MUL, SUB
from ..ops.layout import CONCAT, REDUCE_SUM, RESHAPE, SLICE, TRANSPOSE
from ..ops.matrices import MATMUL
from ..ops.windows import AVG_POOL2D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D
from .affine import longest_affine, replace_links
from .changes import Blocked, Change, known_numbers, make, require
from .links import CARRIERS, CONVOLUTIONS, Link, is_known, link_of

_MOST_OPS, _MOST_LINKS = 80, 8
_MILD = 2.0**20
"""A scale beyond this, or its inverse, is not taken past arithmetic, which might then overflow."""
_LARGEST_OFFSET = 32
"""Taking a larger one from the input after a sum, rather than before it, would lose digits."""


def fold_back(chain: Iterable[Link], rewriter: Rewriter) -> bool:
    """As much of the start of a chain as can be: all of it, or else its scale."""
    links = list(islice(chain, _MOST_LINKS))
    while affine := longest_affine(links, rewriter):
        links = list(affine.links)
        has_both = affine.b.any() and (affine.a != 1).any()
        for b in [affine.b, np.zeros([1] * affine.b.ndim)] if has_both else [affine.b]:
            if make(_Carrier(rewriter.program).back(links[0].x, affine.a, b), affine.constants, rewriter):
                return replace_links(affine, rewriter, scale=False, shift=b is not affine.b)
        links.pop()
    return False


def fold_on(chain: Iterable[Link], rewriter: Rewriter) -> bool:
    """A chain that has been merged has two links at most."""
    if not (affine := longest_affine(islice(chain, 2), rewriter)):
        return False
    changes = _Carrier(rewriter.program).on(affine.links[-1].op.result, affine.a, affine.b)
    return make(changes, affine.constants, rewriter) and replace_links(
        affine, rewriter, scale=False, shift=False
    )


class _Carrier:
    """Serves one attempt. `a` and `b` have the rank of their value, and are broadcast to it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._visited: set[Op] = set()

    def _visit(self, op: Op | None) -> Op:
        if not op or op in self._visited or op.definition.family not in CARRIERS:
            raise Blocked
        self._visited.add(op)
        require(len(self._visited) <= _MOST_OPS and op.result.element is op.operands[0].element)
        for type in (*op.operand_types, op.result.type):
            if isinstance(type, TensorType):
                require(type.shape is not None and 0 not in type.shape and len(type.shape) <= MOST_DYNAMIC)
        if op.definition.family in (*CONVOLUTIONS, MATMUL, AVG_POOL2D):
            require(all(map(is_zero, op.operands[-2:])))
        return op

    def back(self, value: Value, a: Array, b: Array) -> Iterator[Change]:
        """Makes the value `value * a + b`."""
        if (a == 1).all() and not b.any():
            return
        require(value.has_one_use)
        op, zero = self._visit(value.op), np.zeros([1] * a.ndim)
        kind, x = op.definition.family, op.operands[0]
        if kind in CONVOLUTIONS:
            _require_uniform(range(a.ndim - 1), a, b)
            yield Change(op, 1, _along_weights(a, op))
            yield Change(op, 2, a.ravel(), b.ravel())
        elif kind in (RESHAPE, TRANSPOSE):
            yield from self.back(x, _moved(a, op, back=True), _moved(b, op, back=True))
        elif kind is CONCAT:
            axis = op.attrs.integer("axis")
            require(all(part.shape[axis] > 0 for part in op.operands))
            for part, end in zip(op.operands, accumulate(part.shape[axis] for part in op.operands)):
                span = range(end - part.shape[axis], end)
                yield from self.back(part, *(v.take(span, axis) if v.shape[axis] > 1 else v for v in (a, b)))
        elif kind in (SLICE, AVG_POOL2D):
            _require_uniform(_changed_axes(op), a, b)
            if kind is AVG_POOL2D:
                _require_mild(op, a)
            yield from self.back(x, a, b)
        elif kind in (ADD, SUB) and (link := link_of(op, self._program)):
            at = int(op.operands[0] is link.x)
            yield Change(op, at, a, -b if kind is SUB and at else b)
            if (a != 1).any():
                require(link.x.defined_by(MATMUL, RESHAPE, TRANSPOSE, MUL) is not None)
            yield from self.back(link.x, a, zero)
        else:
            require(not b.any())
            yield from self._scale_back(op, a, zero)

    def _scale_back(self, op: Op, a: Array, zero: Array) -> Iterator[Change]:
        kind = op.definition.family
        if kind in (MUL, MATMUL):
            known = [at for at in (1, 0) if is_known(op.operands[at], self._program)]
            at = known[0] if known else int(not op.operands[0].has_one_use)
            _require_uniform([2 - at] if kind is MATMUL else [], a)
            if known:
                yield Change(op, at, a)
                return
        else:
            require(kind is REDUCE_SUM)
            at = 0
        _require_mild(op, a)
        _require_uniform([axis for axis, size in enumerate(op.operands[at].shape) if size <= 1], a)
        yield from self.back(op.operands[at], a, zero)

    def on(self, value: Value, a: Array, b: Array) -> Iterator[Change]:
        """Makes its users do with the value what they did with `value * a + b`."""
        _require_mild(value.op, a)
        require(bool((np.abs(b) <= _LARGEST_OFFSET * np.abs(a)).all()))
        for user, count in value.users.items():
            op = self._visit(user)
            kind, at = op.definition.family, op.operands.index(value)
            require(count == 1)
            if kind in CONVOLUTIONS:
                require(at == 0)
                yield from _into_convolution(op, a, b, self._program)
            elif kind is MATMUL:
                yield from self._into_matmul(op, at, a, b)
            elif kind in (RESHAPE, TRANSPOSE):
                yield from self.on(op.result, _moved(a, op), _moved(b, op))
            elif kind in (SLICE, AVG_POOL2D):
                _require_uniform(_changed_axes(op), a, b)
                yield from self.on(op.result, a, b)
            elif kind is REDUCE_SUM:
                _require_uniform([axis := op.attrs.integer("axis")], a, b)
                require(value.shape[axis] > 0 or not b.any())
                yield from self.on(op.result, a, b * value.shape[axis])
            else:
                require(kind is MUL and not b.any())
                if is_known(op.operands[1 - at], self._program):
                    yield Change(op, 1 - at, a)
                else:
                    yield from self.on(op.result, a, b)

    def _into_matmul(self, op: Op, at: int, a: Array, b: Array) -> Iterator[Change]:
        """A shift needs an add after the matmul to go into."""
        _require_uniform([1 + at], a, b)
        weights = op.operands[1 - at]
        yield Change(op, 1 - at, a.swapaxes(1, 2))
        if b.any():
            shift = _times(weights, b.swapaxes(1, 2), self._program).sum(1 + at, keepdims=True)
            value = op.result
            while True:
                require(value.has_one_use)
                user = self._visit(next(iter(value.users)))
                if user.definition.family not in (RESHAPE, TRANSPOSE):
                    break
                value, shift = user.result, _moved(shift, user)
            require(user.definition.family is ADD and link_of(user, self._program) is not None)
            yield Change(user, int(user.operands[0] is value), np.ones([1] * shift.ndim), shift)


def _into_convolution(op: Op, a: Array, b: Array, program: Program) -> Iterator[Change]:
    """Padding is not shifted, so only a convolution without any can take a shift."""
    _require_uniform(range(a.ndim - 1), a, b)
    is_depthwise = op.definition.family is DEPTHWISE_CONV2D
    a, b = (v.swapaxes(2, 3) if is_depthwise else v for v in (a, b))
    yield Change(op, 1, a)
    if b.any():
        require(op.definition.family is not TRANSPOSE_CONV2D and not any(op.attrs.integers("pad")))
        summed = (0, 1) if is_depthwise else tuple(range(1, a.ndim))
        yield Change(op, 2, np.ones(1), _times(op.operands[1], b, program).sum(summed).ravel())


def _times(weights: Value, b: Array, program: Program) -> Array:
    """A splat is not written out."""
    product = compact(known_numbers(weights, program)) * b
    return np.broadcast_to(product, np.broadcast_shapes(weights.shape, product.shape))


def _require_mild(op: Op | None, a: Array) -> None:
    sizes = np.abs(a)
    require(op is not None and op.result.element in (F32, F64))
    require(bool(((sizes <= _MILD) & (sizes >= 1 / _MILD)).all()))


def _require_uniform(axes: range | list[int], *arrays: Array) -> None:
    require(all(array.shape[axis] == 1 for array in arrays for axis in axes))


def _changed_axes(op: Op) -> list[int]:
    if op.definition.family is AVG_POOL2D:
        return [1, 2]
    sizes = zip(op.operands[0].shape, op.result.shape)
    return [axis for axis, (old, new) in enumerate(sizes) if old != new or old == DYNAMIC]


def _moved(values: Array, move: Op, back: bool = False) -> Array:
    """The constant that does the same on the other side of a move."""
    if move.definition.family is TRANSPOSE:
        order = move.attrs.integers("perms")
        return values.transpose(inverse(order) if back else order)
    old, new = (move.operands[0].shape, move.result.shape)[:: -1 if back else 1]
    if (shape := broadcast_reshaped(values.shape, old, new)) is None:
        raise Blocked
    return values.reshape(shape)


def _along_weights(scale: Array, convolution: Op) -> Array:
    """A scale of the result, shaped to be broadcast to the weights."""
    shape = convolution.operands[1].shape
    if convolution.definition.family is DEPTHWISE_CONV2D and scale.size > 1:
        return scale.reshape(1, 1, *shape[2:])  # Channel `c * multiplier + m` comes from `[c, m]`.
    return scale.reshape(-1, *[1] * (len(shape) - 1))
