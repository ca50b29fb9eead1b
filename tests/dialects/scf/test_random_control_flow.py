"""Random programs with loops and branches keep their results under `--canonicalize=exact`."""

import numpy as np
import pytest
from control_flow import program

from mlirlite import passes, pipeline
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in
from mlirlite.syntax.printing.printer import PrintOptions

PROGRAMS = 40
INPUTS = [
    (0, 0, 2, 5, [1, 2, 3, 4], 0),
    (0, 1, 7, 1, [9, 0, 4, 4], 1),
    (1, 0, 0, -3, [5, 6, 7, 8], -2),
    (1, 1, 4, 8, [2, 1, 0, 11], -1),
]


def results_of(loaded):
    main, interpreter = (
        dict(functions_in(loaded.root))["main"],
        Interpreter(loaded, Limits(iterations=10_000)),
    )
    runs = (interpreter.run(main, [Tensor(np.array(x, np.int64)) for x in inputs]) for inputs in INPUTS)
    return [[result.numbers() for result in run] for run in runs]


@pytest.mark.parametrize(("first_seed", "level"), [(0, "normal"), (PROGRAMS, "aggressive")])
def test_results_are_kept(first_seed, level, recorder):
    steps = [passes.make_pass("canonicalize", f"exact region-simplify={level}"), passes.make_pass("cse")]
    for seed in range(first_seed, first_seed + PROGRAMS):
        loaded = pipeline.load(Source(program(seed)))
        before = results_of(loaded)
        pipeline.run_passes(loaded, steps, [recorder])
        assert (
            results_of(pipeline.load(Source("".join(pipeline.render(loaded, PrintOptions()))))) == before
        ), f"seed {seed}"
    assert len({name for name in recorder.fired if name.startswith(("scf-", "cf-"))}) >= 22
