"""Many like ops of one block are rewritten at once, and compute what they did."""

import pytest

from mlirlite import canonicalize, parse, run
from mlirlite.dialects.scf.canonicalize.common import MANY

CHOICE = """
    %v{next} = scf.if {condition} -> i32 {{
      %t = arith.muli %v{n}, %v0 : i32
      scf.yield %t : i32
    }} else {{
      %e = arith.subi %v{half}, %v{n} : i32
      scf.yield %e : i32
    }}"""
REGION = """
    %v{next} = scf.execute_region -> i32 {{
      cf.cond_br {condition}, ^same, ^more
    ^same:
      scf.yield %v{half} : i32
    ^more:
      %m = arith.muli %v{n}, %v0 : i32
      scf.yield %m : i32
    }}"""


@pytest.mark.parametrize(("step", "name", "left"), [(CHOICE, "scf.if", 1), (REGION, "scf.execute_region", 0)])
def test_a_long_run_keeps_its_results(step, name, left):
    count = 2 * MANY
    steps = (
        step.format(n=n, next=n + 1, half=n // 2, condition="%c" if n % 3 else "%d") for n in range(count)
    )
    text = f"""func.func @f(%v0: i32, %c: i1) -> i32 {{
      %true = arith.constant true
      %d = arith.xori %c, %true : i1
      {"".join(steps)}
      return %v{count} : i32
    }}"""
    before, after = parse(text), parse(text)
    canonicalize(after)
    assert [op.name for op in after.walk()].count(name) == left
    for condition in (False, True):
        assert run(after, 3, condition) == run(before, 3, condition)
