"""`--simplify` keeps what random graphs compute, and leaves them no heavier."""

from random import Random

import numpy as np
import pytest
from graphs import Graph, IntegerGraph

import mlirlite
from mlirlite import passes, pipeline
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in, signature
from mlirlite.ir.types import DYNAMIC
from mlirlite.syntax.printing.printer import PrintOptions

SEEDS = range(20)


def after(text, name, **options):
    """Read back from its text, so that what is printed is what is checked."""
    program = pipeline.load(Source(text))
    pipeline.run_passes(program, [passes.make_pass(name, **options)])
    return "".join(pipeline.render(program, PrintOptions()))


def results(text, odd=()):
    """`odd` numbers are strewn among the inputs."""
    program, dice = pipeline.load(Source(text)), np.random.default_rng(0)
    function = dict(functions_in(program.root))["main"]
    shapes = [[5 if size == DYNAMIC else size for size in type.shape] for type in signature(function).inputs]
    inputs = [Tensor(dice.standard_normal(shape, np.float32).astype(float)) for shape in shapes]
    if "xi8>" in str(signature(function)):
        inputs = [Tensor(dice.integers(-128, 128, shape)) for shape in shapes]
    for input in inputs if odd else ():
        input.data.flat[dice.integers(input.data.size, size=len(odd))] = odd
    return [result.data for result in Interpreter(program, Limits()).run(function, inputs)]


def bits(text):
    """Of the results on ordinary inputs, and on those that algebra gets wrong. NaNs count as one."""
    found = results(text) + results(text, [-0.0, 0.0, 2.0**127, -np.inf, np.nan, -0.0])
    return [(x.shape, np.where(np.isnan(x), np.nan, x).tobytes()) for x in found]


def is_close(found, wanted):
    atol = 1e-4 * max(1, np.abs(wanted).max())
    return found.shape == wanted.shape and np.allclose(found, wanted, rtol=1e-3, atol=atol)


def check(seed, dynamic):
    """Gives how many transposes there were, and are left."""
    text = Graph(Random(seed), dynamic).text()
    simple, expected = after(text, "simplify"), results(text)
    for wanted, found in zip(expected, results(simple), strict=True):
        assert is_close(found, wanted), text
    assert after(simple, "simplify").count(" = ") == simple.count(" = "), text
    wanted_bits = bits(text)
    for exact in after(text, "simplify", exact=True), after(text, "propagate-layout"):
        assert bits(exact) == wanted_bits, text
        assert exact.count("tosa.transpose ") <= text.count("tosa.transpose "), text
    return after(text, "canonicalize").count("tosa.transpose "), simple.count("tosa.transpose ")


@pytest.mark.parametrize("dynamic", [False, True])
def test_random_graphs_compute_the_same_with_fewer_transposes(dynamic):
    canonical, simplified = np.sum([check(seed, dynamic) for seed in SEEDS], 0)
    assert simplified < 0.9 * canonical


def check_lowered(seed, dynamic, read):
    module = read(Graph(Random(seed), dynamic).text())
    text = str(module)
    for wanted, found in zip(results(text), results(str(mlirlite.simplify(module))), strict=True):
        assert is_close(found, wanted), text


def test_every_dialect_gets_the_same_algebra(in_dialect):
    for seed in range(20, 30):
        check_lowered(seed, False, in_dialect)


def check_integers(seed, dynamic):
    text = IntegerGraph(Random(seed), dynamic).text()
    simple = after(text, "simplify")
    assert [x.tolist() for x in results(simple)] == [x.tolist() for x in results(text)], text
    assert simple.count("tosa.transpose ") <= text.count("tosa.transpose "), text


@pytest.mark.parametrize("dynamic", [False, True])
def test_integer_graphs_keep_every_bit(dynamic):
    for seed in SEEDS:
        check_integers(seed, dynamic)


def check_absent(seed, dynamic):
    """The weights are taken out, and put back once the model is simplified."""
    text = Graph(Random(seed), dynamic).text()
    bare, mark, blobs = text.partition("{-#")
    for wanted, found in zip(results(text), results(after(bare, "simplify") + mark + blobs), strict=True):
        assert is_close(found, wanted), text


def test_nothing_is_assumed_of_absent_weights():
    for seed in SEEDS:
        check_absent(seed, dynamic=False)
