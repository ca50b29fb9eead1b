"""`--simplify` keeps what random graphs compute, and leaves them no heavier."""

from random import Random

import numpy as np
import pytest
from graphs import Graph

from mlirlite import passes, pipeline
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in, signature
from mlirlite.ir.types import DYNAMIC
from mlirlite.syntax.printing.printer import PrintOptions

SEEDS = range(50)


def after(text, name, **options):
    """Read back from its text, so that what is printed is what is checked."""
    program = pipeline.load(Source(text))
    pipeline.run_passes(program, [passes.make_pass(name, **options)])
    return "".join(pipeline.render(program, PrintOptions()))


def results(text):
    program, dice = pipeline.load(Source(text)), np.random.default_rng(0)
    function = dict(functions_in(program.root))["main"]
    shapes = [[5 if size == DYNAMIC else size for size in type.shape] for type in signature(function).inputs]
    inputs = [Tensor(dice.standard_normal(shape, np.float32).astype(float)) for shape in shapes]
    return [result.data for result in Interpreter(program, Limits()).run(function, inputs)]


def check(seed, dynamic):
    """Gives how many transposes there were, and are left."""
    text = Graph(Random(seed), dynamic).text()
    simple, expected = after(text, "simplify"), results(text)
    for wanted, found in zip(expected, results(simple), strict=True):
        assert wanted.shape == found.shape, text
        assert np.allclose(found, wanted, rtol=1e-3, atol=1e-4 * max(1, np.abs(wanted).max())), text
    assert after(simple, "simplify").count(" = ") == simple.count(" = "), text
    for exact in after(text, "simplify", exact=True), after(text, "propagate-layout"):
        assert [(x.shape, x.tobytes()) for x in results(exact)] == [
            (x.shape, x.tobytes()) for x in expected
        ], text
        assert exact.count("tosa.transpose ") <= text.count("tosa.transpose "), text
    return after(text, "canonicalize").count("tosa.transpose "), simple.count("tosa.transpose ")


@pytest.mark.parametrize("dynamic", [False, True])
def test_random_graphs_compute_the_same_with_fewer_transposes(dynamic):
    canonical, simplified = np.sum([check(seed, dynamic) for seed in SEEDS], 0)
    assert simplified < 0.9 * canonical
