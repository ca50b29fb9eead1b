"""An elementwise op is a `linalg.generic` around its scalar body. A size of 1 is broadcast by its map.

A dynamic size may be 1 too, which only a test at run time can tell.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial

from ....ir.ops import Value
from ....ir.types import DYNAMIC, FloatType, IntegerType
from ...linalg.loops import picking
from ...tensor.casts import cast_to
from ...tensor.indices import Index
from .building import TO_LINALG, Builder, known_numbers, lowers
from .control import if_else
from .scalars import BODIES, PARAMETERS


@lowers(TO_LINALG, *BODIES)
def elementwise_to_generic(b: Builder, *operands: Value) -> Value:
    """op(x, y) -> linalg.generic { the op on scalars }"""
    family = b.op.definition.family
    body = BODIES[family][not b.is_float]
    is_number = isinstance(b.source, FloatType | IntegerType) and isinstance(
        b.target, FloatType | IntegerType
    )
    if not body or not is_number:
        raise b.rewriter.refusal(f"it is not defined on {b.op.operands[0].element}")
    count = len(operands) - PARAMETERS.get(family, 0)
    known = [known_numbers(parameter) is not None for parameter in operands[count:]]
    needs_parameters = not any(known) if b.is_float else not all(known)
    inputs = [*map(b.converted, operands if needs_parameters else operands[:count])]

    broadcast = _Broadcast(b, inputs[:count])
    if count > 1:
        inputs[:count] = map(broadcast.spread, inputs[:count])
    shape = b.op.result.shape
    maps = [
        picking(
            len(shape),
            (None if size == 1 and shape[at:][:1] != (1,) else at for at, size in enumerate(x.shape)),
        )
        for x in inputs
    ]
    return b.map(inputs, b.empty(broadcast.sizes, b.target), partial(body, b), maps)


class _Broadcast:
    """The sizes to which tensors of one rank broadcast."""

    def __init__(self, b: Builder, tensors: Sequence[Value]) -> None:
        self._b = b
        self._index = cache(b.index)
        self._deciding: dict[int, Value] = {}
        """For an axis: the one tensor whose size it has, if there is one."""
        self.sizes = [self._size(tensors, axis) for axis in range(len(tensors[0].shape))]

    def _size(self, tensors: Sequence[Value], axis: int) -> Index:
        largest = max(x.shape[axis] for x in tensors)
        dynamic = [x for x in tensors if x.shape[axis] == DYNAMIC]
        if largest > 1 or not dynamic:
            return largest
        if len(dynamic) == 1:
            self._deciding[axis] = dynamic[0]
        size = self._b.dim(dynamic[0], self._index(axis))
        for x in dynamic[1:]:
            size = self._b.maxui(size, self._b.dim(x, self._index(axis)))
        return size

    def spread(self, x: Value) -> Value:
        """`x`, at full size along each dynamic axis."""
        b = self._b
        for axis, size in enumerate(x.shape):
            if size == DYNAMIC and self._deciding.get(axis) is not x:
                one = self._index(1)
                is_one = b.cmpi("eq", b.dim(x, self._index(axis)), one)
                [x] = if_else(b, is_one, [x.type], partial(self._repeated, x, axis), partial(list, [x]))
        return x

    def _repeated(self, x: Value, axis: int) -> list[Value]:
        b, axes = self._b, range(len(x.shape))
        sizes = [
            self.sizes[at] if at == axis else b.dim(x, at) if x.shape[at] == DYNAMIC else x.shape[at]
            for at in axes
        ]
        repeated = b.broadcast(x, b.empty(sizes, x.element), (None if at == axis else at for at in axes))
        return [cast_to(b.rewriter, repeated, x.type)]
