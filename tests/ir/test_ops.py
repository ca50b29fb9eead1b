from random import Random

import pytest

from mlirlite.ir.definitions import OpDefinition
from mlirlite.ir.ops import Op, Value
from mlirlite.ir.types import I32


@pytest.mark.parametrize("width", [3, 1000])
def test_replacing_uses_keeps_operands_and_counts_in_step(width):
    dice, values = Random(0), [Value(I32) for _ in range(20)]
    expected = dice.choices(values, k=width)
    op = Op(OpDefinition("demo.use"), expected)
    for _ in range(10):
        for old, new in (dice.choices(values, k=2) for _ in range(3)):
            old.replace_uses(new)
            expected = [new if value is old else value for value in expected]
        assert list(op.operands) == expected
        assert [value.users.get(op, 0) for value in values] == list(map(expected.count, values))
