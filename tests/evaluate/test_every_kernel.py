from mlirlite.dialects import all_dialects
from mlirlite.evaluate.step import find_kernel


def test_every_op_that_gives_a_value_has_a_kernel():
    ops = [op for dialect in all_dialects() for op in dialect.ops.values()]
    assert {op.name for op in ops if op.results and op.pure and not find_kernel(op)} == set()
