"""`--canonicalize=exact` keeps the results of random programs."""

from random import Random

import pytest
from programs import Arith, Tensor, Tosa

from mlirlite import passes, pipeline
from mlirlite.evaluate import compare
from mlirlite.evaluate.rewrite_check import check_rewrites
from mlirlite.ir.source import Source

FUNCTIONS = 80


@pytest.mark.parametrize("builder", [Arith, Tensor, Tosa])
def test_exact_rewrites_keep_the_results(builder, monkeypatch):
    monkeypatch.setattr(compare, "TRIALS", 12)
    text = "".join(builder(Random(seed)).function(f"seed_{seed}") for seed in range(FUNCTIONS))
    steps, fired, unchecked = [passes.make_pass("canonicalize", "exact"), passes.make_pass("cse")], set(), []

    def run_passes(program, watcher):
        def record(rule, op, attempt):
            return watcher(rule, op, attempt) and not fired.add(rule.name)

        pipeline.run_passes(program, steps, record)

    check_rewrites(lambda: pipeline.load(Source(text)), run_passes, unchecked.append)
    assert len(fired) >= 15
    assert len(unchecked) < FUNCTIONS / 4, "too many are undefined on every input"
