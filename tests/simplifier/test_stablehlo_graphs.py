"""`--simplify` keeps what random StableHLO computes, and leaves no more ops."""

from random import Random

import numpy as np
import pytest
from stablehlo_graphs import Graph

import mlirlite


def count(module):
    return str(module).count("stablehlo.") - str(module).count("stablehlo.constant")


def before_and_after(seed, numbers, exact):
    graph = Graph(Random(seed), tame=not exact)
    x = np.random.default_rng(seed).choice(np.float32(numbers), graph.input[1])
    module = mlirlite.parse(graph.text())
    wanted, most = mlirlite.run(module, x), count(module)
    simplified = mlirlite.parse(str(mlirlite.simplify(module, exact=exact)))
    assert count(simplified) <= most
    return zip(wanted, mlirlite.run(simplified, x), strict=True)


@pytest.mark.parametrize("seed", range(40))
def test_exact_keeps_every_bit(seed):
    for wanted, found in before_and_after(seed, [0.0, -0.0, 1, -2, 0.3, 3, np.inf, np.nan], exact=True):
        np.testing.assert_array_equal(found, wanted, strict=True)
        assert (np.signbit(found) == np.signbit(wanted))[wanted == 0].all()


@pytest.mark.parametrize("seed", range(40))
def test_the_algebra_stays_close(seed):
    for wanted, found in before_and_after(seed, [0, 1, -2, 0.3, 3], exact=False):
        np.testing.assert_allclose(found, wanted, rtol=1e-4, atol=1e-4 * (1 + np.abs(wanted).max()))
