"""Carries a scale and a shift to constants that can take them: back to a value's op, or on to its users.

Each walk yields the edits that this takes, or raises `Blocked`.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import accumulate

import numpy as np

from ...evaluate.tensors import Array
from ...ir.ops import Op, Value
from ...ir.shapes import inverse
from ...ir.types import DYNAMIC, shape_of
from ...rewrite.rewriter import Rewriter
from ..budget import is_splat
from ..constants.arrays import stored_numbers, without_repeats
from ..interfaces import (
    ARITHMETIC,
    BROADCASTS,
    CONCATS,
    CONTRACTIONS,
    RESAMPLINGS,
    SLICES,
    Axes,
    Broadcast,
    Contraction,
    Operand,
    described,
)
from ..layout.chains import rearrangement_of
from ..layout.views import Transpose, broadcast_reshaped
from .edits import Edit, NewBias, NewStep, ScaledWeights
from .guard import Guard, needs_exact_zeros
from .scaling import (
    Blocked,
    Scaling,
    identity_labels,
    labels_of,
    relabelled,
    require,
    require_headroom,
    spread,
)
from .steps import ScaleOrShift, constant_behind, is_known, is_suited, is_zero, scale_or_shift, step_after

_MOST_OPS = 80
_LARGEST_OFFSET = 32
"""Taking a larger one from the input after a sum, rather than before it, would lose digits."""
_LARGEST_CANCELLED = 128
"""Likewise for what it then adds to the sum, as that of a mask would."""


class Carrier:
    """Serves one attempt."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._program = rewriter.program
        self._guard = Guard.of(rewriter)
        self._visited: set[Op] = set()

    def _visit(self, op: Op | None) -> Op:
        if not op or op in self._visited or op in self._guard.guarded or len(op.results) != 1:
            raise Blocked
        self._visited.add(op)
        require(len(self._visited) <= _MOST_OPS and is_suited(op.result))
        return op

    # Backwards.

    def back(self, value: Value, scaling: Scaling, is_sum: bool = False) -> Iterator[Edit]:
        """Makes the value what the scaling makes of it.

        With a shift, or with `is_sum` where one is multiplied out, it must come from a contraction's sum.
        """
        require(value.has_one_use)
        yield from self._into(self._visit(value.op), scaling, is_sum or bool(scaling.shifts))

    def _into(self, op: Op, scaling: Scaling, is_sum: bool) -> Iterator[Edit]:
        if contraction := _contraction(op):
            yield from self._into_contraction(op, contraction, scaling, is_sum)
        elif step := scale_or_shift(op, self._program):
            yield from self._into_step(step, scaling, is_sum)
        elif rearrangement_of(op):
            yield from self.back(op.operands[0], scaling.map(partial(_moved, op, back=True)), is_sum)
        elif (axis := described(op, CONCATS)) is not None:
            require(all(is_suited(part) and part.shape[axis] != DYNAMIC for part in op.operands))
            for part, end in zip(op.operands, accumulate(part.shape[axis] for part in op.operands)):
                own = partial(_part, axis=axis, span=range(end - part.shape[axis], end))
                yield from self.back(part, scaling.map(own), is_sum)
        elif described(op, SLICES) and len(op.operands[0].users) > 1:
            yield from self._into_one_slice(op, scaling, is_sum)
        elif (axes := _resampled_axes(op)) is not None:
            _require_passes(op, axes, scaling)
            yield from self.back(op.operands[0], scaling, is_sum)
        else:
            require(not is_sum)
            yield from self._into_product(op, scaling.scale)

    def _into_contraction(
        self, op: Op, contraction: Contraction, scaling: Scaling, is_sum: bool
    ) -> Iterator[Edit]:
        factors, result, bias, _, sizes = contraction
        require(not needs_exact_zeros(op.result, self._program, is_sum) if len(factors) > 1 else not is_sum)
        if bias and (scaling.shifts or not self._is_zero(op.operands[bias.position])):
            require(len(factors) > 1)
            moved = scaling.map(lambda array: relabelled(array, result, bias.axes, sizes))
            whole = moved.after(self._numbers(op.operands[bias.position]))
            require(not scaling.shifts or whole.is_balanced(op.result.element))
            yield NewBias(op, bias.position, whole.shift)
        else:
            require(not scaling.shifts)
        if scaling.scales:
            factor = max(reversed(factors), key=lambda x: self._takes_scale(op.operands[x.position]))
            scale = relabelled(scaling.scale, result, factor.axes, sizes)
            yield from self._scale_operand(op, factor.position, scale)

    def _into_step(self, step: ScaleOrShift, scaling: Scaling, is_sum: bool) -> Iterator[Edit]:
        own = Scaling.of([step], self._program)
        scale = own.scale * scaling.scale
        require(scale.size <= max(own.scale.size, scaling.scale.size))
        if not step.is_shift:
            require(not is_sum and self._guard.allows_merging(step, self._program))
            require_headroom(scaling.scale, step.x.element)
            yield NewStep([step], "mul", scale)
            return
        whole = scaling.after(own.shift)
        require(whole.is_balanced(step.x.element))
        require(whole.shift.size <= max(array.size for array in (own.shift, scaling.scale, scaling.shift)))
        yield NewStep([step], "add", whole.shift)
        yield from self.back(step.x, Scaling(scale), is_sum=True)

    def _into_one_slice(self, op: Op, scaling: Scaling, is_sum: bool) -> Iterator[Edit]:
        """As into the queries, where one matmul gives the keys and the values too."""
        whole, axes = op.operands[0], _resampled_axes(op) or ()
        require(len(axes) == 1 and len(whole.users) <= _MOST_OPS and not scaling.shifts)
        [axis] = axes
        own = _span(op, axis)
        for other in whole.users.keys() - {op}:
            require(other.operands[0] is whole and not _overlap(own, _span(other, axis)))
        shape = [whole.shape[axis] if at == axis else size for at, size in enumerate(scaling.scale.shape)]
        scale = np.ones(shape)
        scale[(slice(None),) * axis + (slice(own.start, own.stop),)] = scaling.scale
        yield from self._into(self._visit(whole.op), Scaling(scale), is_sum)

    def _into_product(self, op: Op, scale: Array) -> Iterator[Edit]:
        """A broadcast is a product of one factor."""
        if factors := _factors(op):
            factor = max(factors, key=lambda x: self._takes_scale(x.value))
            require_headroom(scale, op.result.element)
        elif broadcast := described(op, BROADCASTS):
            factor = broadcast
        else:
            raise Blocked
        require(op.operands.count(factor.value) == 1 and is_suited(factor.value))
        scale = relabelled(scale, identity_labels(scale.ndim), labels_of(factor))
        yield from self._scale_operand(op, op.operands.index(factor.value), scale)

    def _takes_scale(self, value: Value) -> tuple[bool, bool]:
        """Sorts the factors of a product, the likeliest last."""
        return self._constant_behind(value) is not None, value.has_one_use

    def _scale_operand(self, op: Op, position: int, scale: Array) -> Iterator[Edit]:
        value, scale = op.operands[position], without_repeats(scale)
        require(is_suited(value) and op.operands.count(value) == 1)
        require(all(size in (1, whole) for size, whole in zip(scale.shape, value.shape, strict=True)))
        if is_known(value, self._program):
            yield ScaledWeights(op, position, scale)
        else:
            require_headroom(scale, value.element)
            yield from self.back(value, Scaling(scale))

    # Forwards.

    def on(self, value: Value, scaling: Scaling) -> Iterator[Edit]:
        """Makes its users do with the value what they did with the scaling of it."""
        require_headroom(scaling.scale, value.element)
        require((np.abs(scaling.shift) <= _LARGEST_OFFSET * np.minimum(np.abs(scaling.scale), 1)).all())
        for user, count in value.users.items():
            op = self._visit(user)
            require(count == 1 and op.result.element is value.element)
            position = op.operands.index(value)
            if contraction := _contraction(op):
                yield from self._on_to_contraction(op, contraction, position, scaling)
            elif rearrangement_of(op) and not position:
                yield from self.on(op.result, scaling.map(partial(_moved, op)))
            elif (axes := _resampled_axes(op)) is not None and not position:
                _require_passes(op, axes, scaling)
                yield from self.on(op.result, scaling)
            else:
                require(not scaling.shifts)
                yield from self._on_to_product(op, value, scaling.scale)

    def _on_to_product(self, op: Op, value: Value, scale: Array) -> Iterator[Edit]:
        step = scale_or_shift(op, self._program)
        if step and step.x is value and not step.is_shift:
            yield from self._into_step(step, Scaling(scale), is_sum=False)
            return
        factor = next((x for x in _factors(op) if x.value is value), None)
        if not factor:
            raise Blocked
        scale = relabelled(scale, labels_of(factor), identity_labels(len(op.result.shape)))
        yield from self.on(op.result, Scaling(scale))

    def _on_to_contraction(
        self, op: Op, contraction: Contraction, position: int, scaling: Scaling
    ) -> Iterator[Edit]:
        factors, result, bias, pads, sizes = contraction
        own = next((factor for factor in factors if factor.position == position), None)
        if not own:
            raise Blocked
        if len(factors) == 1:
            require(not scaling.shifts and (not bias or self._is_zero(op.operands[bias.position])))
            yield from self.on(op.result, Scaling(relabelled(scaling.scale, own.axes, result, sizes)))
            return
        require(not needs_exact_zeros(op.result, self._program, bool(scaling.shifts)))
        [other] = [factor for factor in factors if factor is not own]
        scaling = scaling.map(lambda array: relabelled(array, own.axes, other.axes, sizes))
        if scaling.shifts:
            require(not pads)
            yield self._added(op, contraction, self._contracted(op, contraction, other, scaling.shift))
        if scaling.scales:
            yield from self._scale_operand(op, other.position, scaling.scale)

    def _contracted(self, op: Op, contraction: Contraction, weights: Operand, shift: Array) -> Array:
        """What a shift of the input, given along the axes of the weights, adds to the result."""
        value, sizes = op.operands[weights.position], contraction.sizes
        require(is_known(value, self._program) and not is_splat(value.constant))
        require(all(labels or size == 1 for labels, size in zip(weights.axes, value.shape)))
        require(all(size in (1, whole) for size, whole in zip(shift.shape, value.shape)))
        numbers = stored_numbers(value, self._program)
        if numbers is None:
            raise Blocked
        apart: Axes = [(label,) for axis in weights.axes for label in axis]
        numbers, shift = (relabelled(array, weights.axes, apart, sizes) for array in (numbers, shift))
        axes = list(range(len(apart)))
        kept = [at for at in axes if any(apart[at][0] in labels for labels in contraction.result)]
        # Unlike a product and its sum, einsum makes no copy of the weights.
        require(
            (np.einsum(numbers, axes, numbers, axes, shift**2, axes, kept) <= _LARGEST_CANCELLED**2).all()
        )
        total = np.einsum(numbers, axes, shift, axes, kept)
        return relabelled(total, [apart[at] for at in kept], contraction.result, sizes)

    def _added(self, op: Op, contraction: Contraction, shift: Array) -> Edit:
        """The shift goes into the contraction's bias, or else into the addition after it."""
        value, bias = op.result, contraction.bias
        if bias:
            shift = relabelled(shift, contraction.result, bias.axes, contraction.sizes)
            return NewBias(
                op, bias.position, _sum_of(shift, self._numbers(op.operands[bias.position]), value)
            )
        while not (step := step_after(value, self._program)):
            require(value.has_one_use)
            user = self._visit(next(iter(value.users)))
            require(rearrangement_of(user) and user.operands[0] is value)
            value, shift = user.result, _moved(user, shift)
        require(self._visit(step.op) and step.is_shift and not step.is_reversed)
        return NewStep([step], "add", _sum_of(shift, Scaling.of([step], self._program).shift, value))

    # Constants.

    def _constant_behind(self, value: Value) -> Broadcast | None:
        return constant_behind(Broadcast(value, range(len(shape_of(value.type) or ()))), self._program)

    def _is_zero(self, value: Value) -> bool:
        constant = self._constant_behind(value)
        return constant is not None and is_zero(constant.value)

    def _numbers(self, value: Value) -> Array:
        if not (constant := self._constant_behind(value)):
            raise Blocked
        return spread(constant, len(value.shape), self._program)


def _contraction(op: Op) -> Contraction | None:
    """With the sizes of all its labels."""
    if not (contraction := described(op, CONTRACTIONS)):
        return None
    factors = [(factor.axes, op.operands[factor.position]) for factor in contraction.factors]
    require(all(is_suited(value) and value.element is op.result.element for _, value in factors))
    sizes: dict[Hashable, int] = {}
    for axes, value in [*factors, (contraction.result, op.result)]:
        for labels, size in zip(axes, value.shape, strict=True):
            if len(labels) == 1:
                sizes[labels[0]] = max(size, sizes.get(labels[0], DYNAMIC))
    sizes |= contraction.sizes
    shared = [labels for axes in (contraction.result, *(axes for axes, _ in factors)) for labels in axes]
    require(all(sizes.get(label, DYNAMIC) > 0 for labels in shared if len(labels) > 1 for label in labels))
    return contraction._replace(sizes=sizes)


def _factors(op: Op) -> Sequence[Broadcast]:
    """Of an elementwise product. A square has none that could be scaled alone."""
    arithmetic = described(op, ARITHMETIC)
    factors = arithmetic.operands if arithmetic and arithmetic.kind == "mul" else ()
    return factors if len({factor.value for factor in factors}) > 1 else ()


def _sum_of(first: Array, second: Array, value: Value) -> Array:
    """Of two shifts, neither of which may grow by it."""
    total = Scaling(np.ones([1] * first.ndim), tuple(shift for shift in (first, second) if shift.any()))
    require(np.prod(np.broadcast_shapes(first.shape, second.shape)) <= max(first.size, second.size))
    require(total.is_balanced(value.element))
    return total.shift


def _resampled_axes(op: Op) -> Sequence[int] | None:
    if not op.operands or not is_suited(op.operands[0]):
        return None
    if not described(op, SLICES):
        return described(op, RESAMPLINGS)
    sizes = enumerate(zip(op.operands[0].shape, op.result.shape))
    return [axis for axis, (old, new) in sizes if old != new or old == DYNAMIC]


def _require_passes(op: Op, axes: Sequence[int], scaling: Scaling) -> None:
    require(all(array.shape[axis] == 1 for array in (scaling.scale, *scaling.shifts) for axis in axes))
    if not described(op, SLICES):
        require_headroom(scaling.scale, op.result.element)


def _span(op: Op, axis: int) -> range:
    if not (box := described(op, SLICES)) or DYNAMIC in (op.operands[0].shape[axis], op.result.shape[axis]):
        raise Blocked
    return range(box.starts[axis], box.starts[axis] + op.result.shape[axis])


def _overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop


def _part(array: Array, axis: int, span: range) -> Array:
    return array.take(span, axis) if array.shape[axis] > 1 else array


def _moved(op: Op, array: Array, back: bool = False) -> Array:
    """The constant that does the same on the other side of a layout op."""
    require(is_suited(op.operands[0]) and is_suited(op.result))
    if isinstance(step := rearrangement_of(op), Transpose):
        return array.transpose(inverse(step.permutation) if back else step.permutation)
    old, new = (op.operands[0].shape, op.result.shape)[:: -1 if back else 1]
    if (shape := broadcast_reshaped(array.shape, old, new)) is None:
        raise Blocked
    return array.reshape(shape)
