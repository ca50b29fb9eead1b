"""Random programs give the same results after the passes that lower, fuse and hoist."""

from random import Random

import numpy as np
import pytest
from control_flow import program
from linalg_programs import Linalg
from nests import Nests

import mlirlite

FLOW_INPUTS = [
    (False, False, 2, 5, [1, 2, 3, 4], 0),
    (False, True, 7, 1, [9, 0, 4, 4], 1),
    (True, False, 0, -3, [5, 6, 7, 8], -2),
    (True, True, 4, 8, [2, 1, 0, 11], -1),
]
SEEDS = 40
FUSE, FOLD = "linalg-fuse-elementwise-ops", "linalg-fold-unit-extent-dims"


def results_of(module, *runs):
    return [[result.tolist() for result in mlirlite.run(module, *inputs, function="main")] for inputs in runs]


def is_changed_but_alike(text, pipeline, *runs):
    module = mlirlite.parse(text)
    before, results = str(module), results_of(module, *runs)
    after = str(mlirlite.run_passes(module, pipeline))
    assert results_of(mlirlite.parse(after), *runs) == results, text
    return after != before


def random_arrays(seed, shapes):
    return [np.random.default_rng([seed, at]).integers(-9, 9, shape) for at, shape in enumerate(shapes)]


@pytest.mark.parametrize(
    "pipeline", [f"linalg-generalize-named-ops, {FUSE}", FOLD, FOLD + "{use-rank-reducing-slices}"]
)
def test_chains_of_generics_and_reshapes(pipeline):
    changed = 0
    for seed in range(SEEDS):
        nests = Nests(seed)
        text = nests.function()
        inputs = random_arrays(seed, [argument.shape for argument in nests.arguments])
        changed += is_changed_but_alike(text, pipeline, inputs)
    assert changed > SEEDS * 0.8


def test_named_ops_among_loops():
    for seed in range(SEEDS):
        builder = Linalg(Random(seed))
        text = builder.function("main")
        [function] = mlirlite.parse(text).walk("func.func")
        arguments = enumerate(function.body.arguments)
        inputs = random_arrays(seed, [builder.open_shapes.get(at, value.shape) for at, value in arguments])
        assert is_changed_but_alike(text, f"linalg-generalize-named-ops, {FOLD}, {FUSE}", inputs)


@pytest.mark.parametrize("pipeline", ["sccp", "loop-invariant-code-motion", "convert-scf-to-cf"])
def test_loops_and_branches(pipeline):
    texts = [program(seed) for seed in range(SEEDS)]
    if pipeline == "convert-scf-to-cf":  # It takes no loops that build a tensor.
        texts = [text for text in texts if "shared_outs" not in text and "tensor.generate" not in text]
    assert sum(is_changed_but_alike(text, pipeline, *FLOW_INPUTS) for text in texts) > SEEDS / 4


def test_a_long_chain_becomes_one_generic():
    steps = (f"%x{n + 1} = arith.{'muli' if n % 2 else 'addi'} %x{n}, %y : tensor<3xi32>" for n in range(700))
    text = "func.func @main(%x0: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {\n"
    text += "\n".join(steps) + "\nreturn %x700 : tensor<3xi32>\n}"
    fused = mlirlite.run_passes(mlirlite.parse(text), f"convert-elementwise-to-linalg, {FUSE}")
    assert len(fused.walk("linalg.generic")) == 1
    inputs = [1, 2, 3], [3, -5, 7]
    assert results_of(fused, inputs) == results_of(mlirlite.parse(text), inputs)
