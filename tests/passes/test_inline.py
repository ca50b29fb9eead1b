"""Call graphs that are too large to write out."""

import pytest

from mlirlite import MlirError, passes, pipeline
from mlirlite.ir.source import Source


def chain(levels, calls):
    """Each function calls the one before, and adds one op of its own."""
    lines = ["func.func private @f0(%v0: f32) -> f32 {\nreturn %v0 : f32\n}"]
    for level in range(1, levels + 1):
        lines.append(f"func.func {'private' * (level < levels)} @f{level}(%v0: f32) -> f32 {{")
        lines += [f"%v{n + 1} = call @f{level - 1}(%v{n}) : (f32) -> f32" for n in range(calls)]
        lines.append(f"%r = arith.mulf %v{calls}, %v0 : f32\nreturn %r : f32\n}}")
    return pipeline.load(Source("\n".join(lines)))


def test_a_chain_deeper_than_pythons_stack():
    program = chain(1200, 1)
    pipeline.run_passes(program, [passes.make_pass("inline")])
    [function] = program.root.body
    assert [op.name for op in function.body] == ["arith.mulf"] * 1200 + ["func.return"]


def test_calls_that_double_at_each_level_are_refused():
    with pytest.raises(MlirError, match="would grow by over 5,000,000 ops"):
        pipeline.run_passes(chain(40, 2), [passes.make_pass("inline")])
