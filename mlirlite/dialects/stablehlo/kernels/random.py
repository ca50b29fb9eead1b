"""Random numbers. The generators are those of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3".

The specification leaves their use open: which counter gives which element is as in XLA on a CPU.
"""

from __future__ import annotations

from math import prod

import numpy as np

from ....evaluate import floats
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor
from ....ir.floats import Rounding
from ....ir.types import ComplexType, FloatType, IntegerType, Shape
from ..ops.numerics import RNG, RNG_BIT_GENERATOR
from .casting import bits_of, with_bits
from .defining import runs

_LOW = 2**32 - 1
_THREEFRY_ROTATIONS = (13, 15, 26, 6), (17, 29, 16, 24)
_THREEFRY_PARITY = 0x1BD11BDA
_PHILOX_MULTIPLIERS = 0xD2511F53, 0xCD9E8D57
_PHILOX_KEY_STEPS = 0x9E3779B9, 0xBB67AE85


def _threefry(key: int, counters: Array) -> Array:
    """Threefry-2x32 with 20 rounds: two words for each counter, along a new last axis."""
    keys = [key & _LOW, key >> 32, (key & _LOW) ^ (key >> 32) ^ _THREEFRY_PARITY]
    a: Array = counters.astype(np.uint32) + keys[0]
    b: Array = (counters >> 32).astype(np.uint32) + keys[1]
    for turn in range(1, 6):
        for bits in _THREEFRY_ROTATIONS[(turn - 1) % 2]:
            a = a + b
            b = (b << bits | b >> (32 - bits)) ^ a
        a, b = a + keys[turn % 3], b + keys[(turn + 1) % 3] + turn
    return np.stack([a, b], -1, dtype=np.uint64)


def _philox(key: int, low: Array, high: Array) -> Array:
    """Philox-4x32 with 10 rounds: four words for each counter, whose halves are given."""
    a, b, c, d = low & _LOW, low >> 32, high & _LOW, high >> 32
    for turn in range(10):
        keys = [(half + turn * step) & _LOW for half, step in zip((key, key >> 32), _PHILOX_KEY_STEPS)]
        first, second = a * _PHILOX_MULTIPLIERS[0], c * _PHILOX_MULTIPLIERS[1]
        a, b, c, d = (second >> 32) ^ b ^ keys[0], second & _LOW, (first >> 32) ^ d ^ keys[1], first & _LOW
    return np.stack([a, b, c, d], -1)


def _in_pairs(words: Array) -> Array:
    return np.asarray(words.ravel()[::2] | words.ravel()[1::2] << 32)


def _threefry_bits(state: list[int], shape: Shape, is_wide: bool) -> tuple[list[int], Array]:
    """Narrow elements take a counter's two words along one axis: the first even one, or the longest."""
    key, counter, *rest = state
    halved = list(shape or (1,))
    axis = next((at for at, size in enumerate(halved) if size % 2 == 0), halved.index(max(halved)))
    length = halved[axis]
    halved[axis] = length if is_wide else (length + 1) // 2
    words = _threefry(key, np.arange(prod(halved), dtype=np.uint64) + counter)
    if not is_wide:
        words = np.moveaxis(words.reshape(*halved, 2), -1, axis + 1)
        words = words.reshape(*halved[:axis], 2 * halved[axis], *halved[axis + 1 :]).take(range(length), axis)
    return [key, counter + prod(halved), *rest], _in_pairs(words) if is_wide else words


def _philox_bits(state: list[int], shape: Shape, is_wide: bool) -> tuple[list[int], Array]:
    """A state of two words has its key for the high half of the counter."""
    key, low, high = (*state, state[0])[:3]
    count = -(-prod(shape) // (2 if is_wide else 4))
    lows = np.arange(count, dtype=np.uint64) + low
    words = _philox(key, lows, (lows < low).astype(np.uint64) + high)
    after = [key, low + count, high + ((low + count) >> 64)]
    return after[: len(state)], (_in_pairs(words) if is_wide else words.ravel())[: prod(shape)]


@runs(RNG_BIT_GENERATOR)
def random_bits(step: Step, state: Tensor, *sizes: Tensor) -> list[Tensor]:
    source, output = step.source, step.op.results[1]
    target, shape = output.element, tuple(sizes[0].numbers()) if sizes else output.shape
    step.interpreter.allow(shape)
    assert not isinstance(source, ComplexType) and isinstance(target, IntegerType | FloatType)
    if source.width != 64 or state.shape not in ((2,), (3,)):
        raise Unsupported("its state is not two or three words of 64 bits")
    if step.interpreter.is_folding and step.attrs.string("rng_algorithm") == "DEFAULT":
        raise Unsupported("each device has a default algorithm of its own")
    generate = _threefry_bits if step.attrs.string("rng_algorithm") == "THREE_FRY" else _philox_bits
    after, bits = generate(bits_of(Tensor(state.defined()), source).tolist(), shape, target.width > 32)
    return [with_bits(np.array(after, object), source), with_bits(bits.reshape(shape), target)]


@runs(RNG)
def random_numbers(step: Step, a: Tensor, b: Tensor, sizes: Tensor) -> Tensor:
    """Every run draws the same numbers, so that two can be compared."""
    variables, root = step.interpreter.variables, step.interpreter.program.root
    generator = variables.setdefault(root, Tensor(np.array(np.random.default_rng(0)))).number()
    step.interpreter.allow(shape := sizes.numbers())
    first, second = a.number(), b.number()
    if step.attrs.string("rng_distribution") == "NORMAL":
        require(second >= 0, "its standard deviation is negative")
        return step.result(first + second * generator.standard_normal(shape))
    require(first < second, "its interval is empty")
    if isinstance(step.target, FloatType):
        share = generator.random(shape)
        return step.result(
            floats.rounded(first * (1 - share) + second * share, step.target, Rounding.DOWNWARD)
        )
    return step.result(generator.integers(first, second, shape, a.data.dtype))
