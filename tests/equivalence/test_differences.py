"""The usual tolerance: wide enough for rounding errors, and no wider beside huge elements."""

import numpy as np
import pytest

from mlirlite.equivalence.differences import Tolerance, faults_of
from mlirlite.evaluate.tensors import Tensor

USUAL = Tolerance(1e-4, 1e-3, is_scaled=True)


def differs(expected, found):
    a, b = (Tensor(np.float32(numbers)) for numbers in (expected, found))
    return faults_of(a, b, USUAL.fitted_to(a.data)).any()


@pytest.mark.parametrize("low", [-1e4, -1e9, -3e38])
@pytest.mark.parametrize(("size", "masked"), [(2, 1), (4, 3), (1000, 3), (1000, 500), (1000, 900)])
@pytest.mark.parametrize("spread", [0, 1])
def test_a_mask_does_not_widen_it(low, size, masked, spread):
    scores = np.random.default_rng(0).standard_normal(size) * spread
    scores[:masked] += low
    assert differs(scores, scores + 0.01)


def test_huge_elements_that_all_differ_do_not_widen_it():
    scores = np.random.default_rng(0).standard_normal(1000)
    scores[:700] *= 1e9
    assert differs(scores, scores + 0.01)


@pytest.mark.parametrize("scale", [1, 1e3, 1e6])
@pytest.mark.parametrize("size", [10, 1000, 100_000])
@pytest.mark.parametrize("activation", [lambda x: x, lambda x: np.maximum(x, 0)])
def test_the_errors_of_large_sums_are_within_it(scale, size, activation):
    random = np.random.default_rng(0)
    for _ in range(12):
        sums, errors = random.standard_normal((2, size)) * scale
        assert not differs(activation(sums), activation(sums + errors * 2e-6))
