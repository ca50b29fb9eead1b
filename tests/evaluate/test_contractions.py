"""Sums of products, for operands that lie in memory in any way."""

import numpy as np
import pytest

from mlirlite.evaluate import contractions


def scrambled(random, shape):
    order = random.permutation(len(shape))
    array = random.integers(-9, 9, [2 * shape[axis] for axis in order]).transpose(np.argsort(order))
    return array[tuple(random.choice([slice(n), slice(0, None, 2), slice(None, None, -2)]) for n in shape)]


@pytest.mark.parametrize("at_once", [4, 2**23])
@pytest.mark.parametrize("dtype", [np.float32, np.int64, object])
def test_it_is_the_sum_of_the_products(monkeypatch, at_once, dtype):
    monkeypatch.setattr(contractions, "_AT_ONCE", at_once)
    random = np.random.default_rng(0)
    for _ in range(100):
        sizes = random.choice([0, 1, 2, 3, 5], 5, p=[0.02, 0.18, 0.3, 0.3, 0.2])
        a, b = (scrambled(random, np.where(random.random(5) < 0.7, sizes, 1)) for _ in range(2))
        summed = np.flatnonzero(random.random(5) < 0.4).tolist()
        found = contractions.contract(a.astype(dtype, copy=False), b.astype(dtype, copy=False), summed)
        np.testing.assert_array_equal(
            found, (a * b).sum(tuple(summed), keepdims=True).astype(dtype), strict=True
        )


def test_in_float64_no_bit_depends_on_the_memory():
    a, b = np.random.default_rng(0).standard_normal((2, 20, 1, 9, 30))
    sums = [
        contractions.contract(lay(a), lay(b.swapaxes(0, 1)), [2, 3]) for lay in (np.array, np.asfortranarray)
    ]
    np.testing.assert_array_equal(*sums)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("sizes", list(np.ndindex(2, 2, 2)))
def test_zero_times_infinity_is_nan(dtype, sizes):
    rows, terms, columns = (1 + 69 * size for size in sizes)
    a, b = np.full((rows, 1, terms), np.inf, dtype), np.zeros((1, columns, terms), dtype)
    with np.errstate(all="ignore"):
        assert np.isnan([contractions.contract(a, b, [2]), contractions.contract(b, a, [2])]).all()
