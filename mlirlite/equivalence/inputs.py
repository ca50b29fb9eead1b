"""Seeded inputs for a function: ordinary values, and those at which rewrites tend to go wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf, nan, prod
from typing import TypeGuard

import numpy as np

from ..evaluate import floats, integers
from ..evaluate.elements import complex_of, declared_shape, fitted, from_bits, number_type
from ..evaluate.interpreter import Interpreter
from ..evaluate.runtime_errors import RunError, TooCostly
from ..evaluate.tensors import Array, Tensor, print_shape, require_rank
from ..evaluate.tuples import flat_signature
from ..ir.attributes import DenseArrayAttr, FloatAttr, IntegerAttr
from ..ir.dense import DenseAttr
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.symbols import signature
from ..ir.types import DYNAMIC, I1, INDEX, ComplexType, FloatType, IntegralType, TensorType, shape_of

_MAX_HINTED_SIZE = 256

Real = IntegralType | FloatType
Kind = Callable[[Real, int], Array]
"""Draws so many numbers."""


class Inputs:
    """For arguments of `types`, which may be narrower than the function's own."""

    TRIALS, FEWEST = 100, 6
    """How many a comparison takes: at most, and at least for a large model."""
    _usual_sizes: Sequence[int] = (1, 2, 3, 4, 1, 5, 8)
    """For dynamic dimensions. Their count has no factor in common with that of the kinds of values."""

    def __init__(self, interpreter: Interpreter, function: Op, seed: int, types: Sequence[Type]) -> None:
        self._interpreter = interpreter
        self._function = function
        self._types = types
        self._random = np.random.default_rng(seed)
        self._round = 0
        self._accepted: list[list[Tensor]] = []
        self._failed = False
        self._kinds: list[Kind] = [
            self._ordinary,
            self._edges,
            self._small,
            self._one_edge,
            self._any_bits,
            self._hinted,
        ]
        ops = function.walk()
        self._hints = list(dict.fromkeys(number for op in ops for number in _numbers_in(op)))
        self._shapes = list(dict.fromkeys(shape_of(value.type) or () for op in ops for value in op.results))
        sizes = [size for shape in self._shapes for size in shape] + self._hints
        self._sizes = sorted({n for n in sizes if isinstance(n, int) and 0 < n <= _MAX_HINTED_SIZE} | {1, 2})
        own_types = flat_signature(signature(function)).inputs
        self._rows = (
            list(map(_rows_indexed_by, function.body.arguments))
            if own_types == signature(function).inputs
            else []
        )
        """For each argument that holds token ids, the size of their vocabulary; else 0."""
        pairs = zip(map(shape_of, own_types), map(shape_of, types))
        fixed = (n for own, shape in pairs for m, n in zip(own or (), shape or ()) if m != n)
        self._fixed = list(dict.fromkeys(fixed))
        """The sizes that `types` gives to dynamic dimensions. Those that remain must often match one."""

    def arguments(self, attempt: int) -> list[Tensor]:
        """Attempt 0 has ordinary values and sizes of 1. Each round of attempts goes through every kind."""
        self._round, kind = divmod(attempt, len(self._kinds))
        # Few sizes and indices may suit the function, so after a failure it gets some that did.
        like = self._accepted[attempt % len(self._accepted)] if self._accepted and self._failed else None
        self._failed = like is None  # Until `accept` says otherwise. Two in a row are never borrowed.
        try:
            return [
                self._argument(type, attempt, self._kind(kind, position), like[position] if like else None)
                for position, type in enumerate(self._types)
            ]
        except RunError as error:
            raise error.at(self._interpreter.program, self._function) from None

    def accept(self, arguments: list[Tensor]) -> None:
        """Notes that the function could run on the last arguments."""
        self._accepted = [*self._accepted[-3:], arguments]
        self._failed = False

    def _kind(self, kind: int, position: int) -> Kind:
        """Past the first round, the kinds are mixed."""
        if kind and not self._stays_ordinary(position):
            return self._kinds[kind]
        return partial(self._token_ids, self._rows[position]) if any(self._rows) else self._ordinary

    def _stays_ordinary(self, position: int) -> bool:
        return self._round > 0 and self._random.random() < 0.2

    def _argument(self, type: Type, attempt: int, values: Kind, like: Tensor | None) -> Tensor:
        if like and type is INDEX:
            return like
        number, shape = number_type(type), list(like.shape) if like else self._shape(type, attempt)
        require_rank(shape)
        if prod(size or 1 for size in shape) > self._interpreter.limits.elements:
            raise TooCostly(f"an input of shape {print_shape(shape)} is too large")
        self._interpreter.work += prod(shape)
        with np.errstate(all="ignore"):
            if isinstance(number, ComplexType):
                data = complex_of(values(number.part, prod(shape)), values(number.part, prod(shape)))
            else:
                data = values(number, prod(shape))
            return Tensor(fitted(data, number).stored.reshape(shape))

    def _shape(self, type: Type, attempt: int) -> list[int]:
        """Sizes must often agree for a function to run, so most attempts take one size or a shape in use."""
        shape, size = declared_shape(type), self._size(attempt)
        if shape is None:
            shape = (DYNAMIC,) * ((self._round + 1) % 5)
        if DYNAMIC not in shape or self._round % 4 == 0:
            return [size if n == DYNAMIC else n for n in shape]
        if self._round % 4 == 1 and (alike := [other for other in self._shapes if len(other) == len(shape)]):
            model = alike[self._random.integers(len(alike))]
            return [n if n != DYNAMIC else size if m == DYNAMIC else m for n, m in zip(shape, model)]
        choices = self._sizes if self._round % 4 == 2 else [1, size]
        return [int(self._random.choice(choices)) if n == DYNAMIC else n for n in shape]

    def _size(self, attempt: int) -> int:
        if self._fixed and not attempt % 5:
            return self._fixed[attempt // 5 % len(self._fixed)]
        return self._usual_sizes[attempt % len(self._usual_sizes)]

    def _ordinary(self, number: Real, size: int) -> Array:
        if isinstance(number, FloatType):
            return self._random.standard_normal(size)
        return (
            self._random.integers(0, 5, size) if number is INDEX else self._random.integers(-128, 128, size)
        )

    def _token_ids(self, rows: int, number: Real, size: int) -> Array:
        """Beside token ids, other wide integers are most likely a mask."""
        if isinstance(number, FloatType) or (not rows and (number is INDEX or 1 < number.width < 32)):
            return self._ordinary(number, size)
        return (
            self._random.integers(0, min(rows, number.limits()[1] + 1), size)
            if rows
            else self._mask(number, size)
        )

    def _mask(self, number: Real, size: int) -> Array:
        return self._random.permutation(np.arange(1, size + 1) % 2)

    def _small(self, number: Real, size: int) -> Array:
        return self._random.integers(self._round % 2, 2 + self._round % 3, size)

    def _edges(self, number: Real, size: int) -> Array:
        return self._random.choice(_edge_values(number), size)

    def _one_edge(self, number: Real, size: int) -> Array:
        edges = _edge_values(number)
        return np.roll(edges, -self._round)[:1].repeat(size)

    def _any_bits(self, number: Real, size: int) -> Array:
        words = self._random.integers(0, 2**64, (number.width // 64 + 1, size), np.uint64)
        bits = words[0]
        for word in words[1:] if number.width > 64 else ():
            bits = bits.astype(object) << 64 | word.astype(object)
        return from_bits(bits, number)

    def _hinted(self, number: Real, size: int) -> Array:
        """The numbers in the function, and their neighbours."""
        if isinstance(number, FloatType):
            hints = [float(n) for n in self._hints if isinstance(n, float) or abs(n) < 2**64]
            near = np.add.outer(hints or [0.0], [0, 0, -1, 1, -0.5, 0.5])
        else:
            whole = [n for n in self._hints if isinstance(n, int)] + self._sizes
            near = integers.wrapped(np.add.outer(np.array(whole, object), [0, 0, -1, 1]), number)
        return self._random.choice(near.ravel(), size)


class OrdinaryInputs(Inputs):
    """Values such as a model is given, on which reordered arithmetic changes little, in several sizes."""

    TRIALS, FEWEST = 12, 4
    _usual_sizes = (2, 3, 5, 1, 4, 8, 16, 7, 32)

    def __init__(self, interpreter: Interpreter, function: Op, seed: int, types: Sequence[Type]) -> None:
        super().__init__(interpreter, function, seed, types)
        self._kinds = [self._ordinary, self._positive, self._mask, lambda number, size: np.zeros(size, int)]

    def _stays_ordinary(self, position: int) -> bool:
        """So that each of two neighbours is a mask, or zero, while the other is not."""
        return self._round > 0 and len(self._types) > 1 and (self._round + position) % 2 == 1

    def _shape(self, type: Type, attempt: int) -> list[int]:
        """Sizes that are 1, or all equal, would hide a wrong reshape or transpose."""
        shape = declared_shape(type)
        if shape is None or attempt % 3 != 1:
            return super()._shape(type, attempt)
        return [self._size(attempt + axis) if n == DYNAMIC else n for axis, n in enumerate(shape)]

    def _positive(self, number: Real, size: int) -> Array:
        """These suit a logarithm, a root, or an index such as a token's."""
        if isinstance(number, FloatType) and self._round % 2:  # A floor or a comparison jumps at these.
            return self._random.integers(1, 17, size)
        if isinstance(number, FloatType):
            return self._random.uniform(0.05, 1, size)
        return self._random.integers(1, 5, size) if self._round % 2 else self._random.integers(0, 2, size)


def _rows_indexed_by(argument: Value) -> int:
    """How many rows the table has in which its integers, or others made from them, are looked up; else 0."""
    pending, seen = [argument], set()
    for value in pending:
        is_index = isinstance(value.element, IntegralType) and value.element is not I1
        for op in (user for user in value.users if is_index and user not in seen):
            seen.add(op)
            read = (operand.type for inner in op.walk() for operand in inner.operands)
            tables = [type for type in read if _is_table(type, value, op)]
            if tables:
                return next(size for size in max(tables, key=lambda type: type.size).dims if size > 1)
            pending += op.results
    return 0


def _is_table(type: Type, indices: Value, op: Op) -> TypeGuard[TensorType]:
    """The op gives some of its elements, in another shape. A convolution of integers gives wider ones."""
    if not isinstance(type, TensorType) or not type.is_static or type.element is indices.element:
        return False
    is_taken_from = any(result.element is type.element for result in op.results)
    return is_taken_from and type not in op.result_types and sum(size > 1 for size in type.dims) > 1


def _edge_values(number: Real) -> Array:
    if isinstance(number, FloatType):
        top, least = floats.largest(number), floats.smallest(number)
        return np.array([nan, -0.0, inf, -inf, 0.0, top, -top, least, -least, 1.0, -1.0, 0.5])
    lowest, highest = number.limits()
    middle = 1 << number.width // 2
    edges = [lowest, highest, 0, -1, 1, lowest + 1, highest - 1, 2, middle, middle - 1, highest // 2 + 1]
    return integers.wrapped(np.array(edges, object), number)


def _numbers_in(op: Op) -> Iterator[int | float]:
    for attr in op.attrs.entries.values():
        if isinstance(attr, IntegerAttr | FloatAttr):
            yield attr.value
        elif isinstance(attr, DenseArrayAttr) and isinstance(attr.element, IntegralType):
            yield from (number for number in attr.values if number != DYNAMIC)
        elif isinstance(attr, DenseAttr) and isinstance(attr.data, tuple) and len(attr.data) <= 8:
            if isinstance(element := attr.type.element, IntegralType):
                yield from map(int, attr.data)
            elif isinstance(element, FloatType):
                yield from (element.format.to_float(int(bits)) for bits in attr.data)
