"""The special functions that NumPy lacks, on float64, to about 1e-12. The numbers cite NIST's DLMF."""

from __future__ import annotations

import math

import numpy as np

from ....evaluate import floats
from ....evaluate.tensors import Array

_BERNOULLI = 1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510
"""B2, B4 and so on."""
_SHIFT = 16
"""From so large an argument on, a series with those numbers has converged."""


def erfc(x: Array) -> Array:
    return np.asarray(np.frompyfunc(math.erfc, 1, 1)(x), float)


def _is_pole(x: Array) -> Array:
    return np.asarray((x <= 0) & (x == np.floor(x)))


def lgamma(x: Array) -> Array:
    is_infinite = _is_pole(x) | (x > 2.55e305)
    finite = np.frompyfunc(math.lgamma, 1, 1)(np.where(is_infinite, 1, x))
    return np.where(is_infinite, np.inf, np.asarray(finite, float))


def erf_inv(x: Array) -> Array:
    """Winitzki's approximation, and then Halley's method."""
    size = np.abs(x)
    log = np.log1p(-size) + np.log1p(size)
    middle = 2 / (np.pi * 0.147) + log / 2
    y = np.where(size < 0.01, size, np.sqrt(np.sqrt(middle * middle - log / 0.147) - middle))
    is_tail = size > 0.99
    for _ in range(3):
        error = floats.erf(y) - size
        error[is_tail] = 1 - size[is_tail] - erfc(y[is_tail])
        newton = error * np.exp(y * y) * (math.sqrt(math.pi) / 2)
        y = y - newton / (1 + y * newton)
    return np.asarray(np.copysign(np.where(size == 1, np.inf, y), x))


def digamma(x: Array) -> Array:
    """By reflection (5.5.4), recurrence (5.5.2) and Stirling's series (5.11.2)."""
    positive = np.where(x < 0, 1 - x, x)
    far = positive + _SHIFT
    series = sum(number / (2 * k) * far ** (-2.0 * k) for k, number in enumerate(_BERNOULLI, 1))
    value = np.log(far) - 0.5 / far - series - sum(1 / (positive + k) for k in range(_SHIFT))
    value = np.where(x < 0, value - np.pi / np.tan(np.pi * (x - np.rint(x))), value)
    return np.where(_is_pole(x), np.nan, value)


def _positive_zeta(s: Array, q: Array) -> Array:
    """The first terms, and Euler and Maclaurin's formula for the others (25.11.43)."""
    far = q + _SHIFT
    total = sum((q + k) ** -s for k in range(_SHIFT)) + far ** (1 - s) / (s - 1) + far**-s / 2
    term = s * far ** (-s - 1) / 2
    for k, number in enumerate(_BERNOULLI, 1):
        total = total + number * term
        term = term * (s + 2 * k - 1) / far * (s + 2 * k) / far / ((2 * k + 1) * (2 * k + 2))
    return np.where(np.isinf(s), q**-s, total)


def zeta(s: Array, q: Array) -> Array:
    """Hurwitz's: the sum of `(q + k) ** -s` for all k from 0. Only a whole s allows a negative q."""
    fraction = q - np.floor(q)
    negative_terms = _positive_zeta(s, 1 - fraction) - _positive_zeta(s, 1 - q)
    reflected = _positive_zeta(s, fraction) + (-1.0) ** s * negative_terms
    return np.select(
        [s == 1, _is_pole(q), s < 1, q < 0],
        [np.inf, np.where(s % 2 == 0, np.inf, np.nan), np.nan, reflected],
        _positive_zeta(s, q),
    )


def polygamma(n: Array, x: Array) -> Array:
    """The nth derivative of digamma (25.11.12)."""
    derivative = (-1.0) ** (n + 1) * np.exp(lgamma(n + 1)) * zeta(n + 1, x)
    return np.select([n == 0, (n < 0) | (n != np.floor(n))], [digamma(x), np.nan], derivative)


def bessel_i1e(x: Array) -> Array:
    """`I1(x) * exp(-abs(x))`: by its power series (10.25.2), or far out by its asymptotic one (10.40.1)."""
    size = np.abs(x)
    near, far = np.ones_like(size), np.ones_like(size)
    for k in range(40, 0, -1):
        near = 1 + near * size * size / (4 * k * (k + 1))
        far = 1 + far * ((2 * k - 1) ** 2 - 4) / (8 * k * size)
    value = np.where(size < 20, near * size / 2 * np.exp(-size), far / np.sqrt(2 * np.pi) / np.sqrt(size))
    return np.asarray(np.copysign(value, x))
