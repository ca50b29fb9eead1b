"""Batch norms, Fourier transforms and triangular matrices. Each is computed in float64, and rounded once."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor
from ..ops import numerics as ops
from .defining import runs


def _features_last(step: Step, x: Tensor) -> Array:
    return np.moveaxis(x.defined(), step.attrs.integer("feature_index"), -1)


def _features_back(step: Step, data: Array) -> Tensor:
    return step.result(np.moveaxis(data, -1, step.attrs.integer("feature_index")))


def _for_each_feature(data: Array) -> Array:
    return np.asarray(data.sum(tuple(range(data.ndim - 1))))


def _mean(data: Array) -> Array:
    return np.asarray(_for_each_feature(data) / np.prod(data.shape[:-1]))


def _deviation(step: Step, variance: Array) -> Array:
    return np.asarray(np.sqrt(variance + step.attrs.number("epsilon")))


@runs(ops.BATCH_NORM_INFERENCE, on_reals=True)
def batch_norm(step: Step, x: Tensor, *statistics: Tensor) -> Tensor:
    scale, offset, mean, variance = (each.defined() for each in statistics)
    return _features_back(
        step, (_features_last(step, x) - mean) / _deviation(step, variance) * scale + offset
    )


@runs(ops.BATCH_NORM_TRAINING, on_reals=True)
def batch_norm_training(step: Step, x: Tensor, scale: Tensor, offset: Tensor) -> list[Tensor]:
    data = _features_last(step, x)
    mean = _mean(data)
    variance = _mean((data - mean) ** 2)
    output = batch_norm(step, x, scale, offset, Tensor(mean), Tensor(variance))
    return [output, step.result(mean, 1), step.result(variance, 2)]


@runs(ops.BATCH_NORM_GRAD, on_reals=True)
def batch_norm_grad(
    step: Step, x: Tensor, scale: Tensor, mean: Tensor, variance: Tensor, output_gradient: Tensor
) -> list[Tensor]:
    deviation, gradient = _deviation(step, variance.defined()), _features_last(step, output_gradient)
    normal = (_features_last(step, x) - mean.defined()) / deviation
    centred = gradient - _mean(gradient) - normal * _mean(gradient * normal)
    return [
        _features_back(step, centred * scale.defined() / deviation),
        step.result(_for_each_feature(gradient * normal), 1),
        step.result(_for_each_feature(gradient), 2),
    ]


@runs(ops.FFT)
def fourier_transform(step: Step, x: Tensor) -> Tensor:
    kind, lengths = step.attrs.string("fft_type"), step.attrs.integers("fft_length")
    if not x.size or (kind == "IRFFT" and not lengths[-1]):
        last = {"RFFT": lengths[-1] and lengths[-1] // 2 + 1, "IRFFT": lengths[-1]}.get(kind, x.shape[-1])
        return step.result(np.zeros((*x.shape[:-1], last)))
    transform = getattr(np.fft, f"{kind.lower()}n")
    return step.result(transform(x.defined(), lengths if kind == "IRFFT" else None, range(-len(lengths), 0)))


@runs(ops.CHOLESKY, on_reals=True)
def cholesky(step: Step, a: Tensor) -> Tensor:
    """The other triangle is zero. A matrix that is not positive definite gives NaNs."""
    matrices = a.defined() if step.flag("lower") else a.defined().mT
    factors = np.tril(np.full_like(matrices, np.nan))
    for at in np.ndindex(matrices.shape[:-2]):
        with suppress(np.linalg.LinAlgError):
            factors[at] = np.linalg.cholesky(matrices[at])
    return step.result(factors if step.flag("lower") else factors.mT)


@runs(ops.TRIANGULAR_SOLVE)
def triangular_solve(step: Step, a: Tensor, b: Tensor) -> Tensor:
    """By substitution, which reads only the one triangle."""
    kind, is_left = step.attrs.string("transpose_a"), step.flag("left_side")
    matrix = a.defined().conj() if kind == "ADJOINT" else a.defined()
    # `x @ a = b` is `a.T @ x.T = b.T`.
    is_transposed = (kind != "NO_TRANSPOSE") == is_left
    matrix, x = matrix.mT if is_transposed else matrix, (b.defined() if is_left else b.defined().mT).copy()
    is_lower, size = step.flag("lower") != is_transposed, matrix.shape[-1]
    for row in range(size) if is_lower else reversed(range(size)):
        this, known = slice(row, row + 1), slice(row) if is_lower else slice(row + 1, size)
        x[..., this, :] -= matrix[..., this, known] @ x[..., known, :]
        if not step.flag("unit_diagonal"):
            x[..., this, :] /= matrix[..., this, this]
    return step.result(x if is_left else x.mT)
