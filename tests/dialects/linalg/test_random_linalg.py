"""Random programs with generics and loops keep their results under the exact passes."""

from random import Random

import numpy as np
import pytest
from linalg_programs import Linalg

from mlirlite import passes, pipeline
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in, signature
from mlirlite.syntax.printing.printer import PrintOptions

PROGRAMS = 80


def results_of(program, seed, open_shapes):
    function, dice = dict(functions_in(program.root))["main"], np.random.default_rng(seed)
    shapes = (open_shapes.get(at, type.shape) for at, type in enumerate(signature(function).inputs))
    inputs = [Tensor(dice.integers(-128, 128, shape)) for shape in shapes]
    return [result.defined().tolist() for result in Interpreter(program, Limits()).run(function, inputs)]


def rules_that_keep_results(name, seeds, recorder):
    for seed in seeds:
        builder = Linalg(Random(seed))
        program = pipeline.load(Source(builder.function("main")))
        before = results_of(program, seed, builder.open_shapes)
        pipeline.run_passes(program, [passes.make_pass(name, "exact")], [recorder])
        printed = "".join(pipeline.render(program, PrintOptions()))
        assert results_of(pipeline.load(Source(printed)), seed, builder.open_shapes) == before, f"seed {seed}"
    return recorder.fired


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("canonicalize", {"linalg-identity", "linalg-share-loop-sizes", "linalg-merge-transposes"}),
        ("simplify", {"permute-group", "evaluate-constants", "linalg-generic-that-transposes"}),
    ],
)
def test_results_are_kept(name, wanted, recorder):
    fired = rules_that_keep_results(name, range(PROGRAMS), recorder)
    assert fired >= wanted
    assert sum(rule.startswith("linalg-") for rule in fired) >= 12
