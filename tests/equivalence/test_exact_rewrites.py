"""`--canonicalize` keeps the results of random programs."""

from random import Random

import pytest
from programs import Arith, Tensor, Tosa

from mlirlite import passes, pipeline
from mlirlite.equivalence.inputs import Inputs
from mlirlite.equivalence.rewrite_check import RewriteCheck
from mlirlite.ir.source import Source

FUNCTIONS = 150


@pytest.fixture
def verify(monkeypatch, recorder):
    """Raises if an exact rewrite changes a result. Gives the rewrites that fired, and the lines reported."""
    monkeypatch.setattr(Inputs, "TRIALS", 12)

    def run(builder, options="", as_mlir_opt=False):
        text = "".join(builder(Random(seed)).function(f"seed_{seed}") for seed in range(FUNCTIONS))
        steps, lines = [passes.make_pass("canonicalize", options), passes.make_pass("cse")], []

        def run_passes(program, gate):
            pipeline.run_passes(program, steps, [gate, recorder], as_mlir_opt=as_mlir_opt)

        RewriteCheck(lambda: pipeline.load(Source(text)), run_passes, lines.append, where_possible=True).run()
        return recorder.fired, lines

    return run


@pytest.mark.parametrize(("builder", "options"), [(Arith, "exact"), (Tensor, ""), (Tosa, "")])
def test_rewrites_keep_the_results(verify, builder, options):
    """Only arith has flags that leave results open."""
    fired, lines = verify(builder, options)
    assert len(fired) >= 15
    assert all("is not checked" in line for line in lines)
    assert len(lines) < FUNCTIONS / 4, "too many are undefined on every input"


def test_the_same_programs_show_up_the_rewrites_of_mlir_opt(verify):
    _, lines = verify(Tosa, as_mlir_opt=True)
    assert any("the inexact rewrite" in line for line in lines)
