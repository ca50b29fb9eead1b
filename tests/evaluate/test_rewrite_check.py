"""mlirlite-opt --verify-rewrites."""

import pytest

PROGRAM = """func.func @f(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %a = arith.addi %x, %zero : i32
  %b = arith.subi %a, %y : i32
  %c = arith.ori %b, %zero : i32
  %d = arith.xori %c, %y : i32
  return %d : i32
}
"""


@pytest.fixture
def verify(opt, tmp_path):
    """Each keyword names an arith op to replace, wrongly, by its first operand; it is True if inexact."""

    def run(text, **rules):
        template = '@fold("arith.{0}", inexact={1})\ndef drop_{0}(op): return op.operands[0]\n'
        lines = (template.format(*rule) for rule in rules.items())
        (tmp_path / "my.py").write_text("from mlirlite import fold\n" + "".join(lines))
        return opt("--load-patterns", "my.py", "--canonicalize", "--cse", "--verify-rewrites", input=text)

    return run


def test_right_rewrites_pass_in_silence(verify):
    done = verify(PROGRAM)
    assert (done.returncode, done.stderr) == (0, "")
    assert "arith.subi %arg0, %arg1" in done.stdout


def test_the_first_wrong_rewrite_is_blamed_with_a_witness(verify):
    done = verify(PROGRAM, subi=False, xori=False)
    first, *_, x, y, result = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert first == "<stdin>:4:8: error: the rewrite 'drop-subi' of 'arith.subi' changes the results of @f"
    x, y = (int(line.split()[3]) for line in (x, y))
    assert result == f"note: result 0: expected {(x - y) ^ y}, found {x ^ y}"


def test_an_inexact_rewrite_is_only_noted(verify):
    done = verify(PROGRAM, subi=True)
    assert done.returncode == 0
    assert done.stderr.startswith("<stdin>:4:8: note: the inexact rewrite 'drop-subi'")


@pytest.mark.parametrize(("inexact", "wrong", "line"), [("subi", "xori", 6), ("xori", "subi", 4)])
def test_an_inexact_rewrite_does_not_hide_a_wrong_one(verify, inexact, wrong, line):
    done = verify(PROGRAM, **{inexact: True, wrong: False})
    assert done.returncode == 1
    assert f"<stdin>:{line}:8: error: the rewrite 'drop-{wrong}'" in done.stderr


def test_a_function_that_cannot_run_is_named_and_the_others_are_checked(verify):
    foreign = 'func.func @g() {\n  "my.op"() : () -> ()\n  return\n}\n'
    done = verify(foreign + PROGRAM, xori=False)
    assert done.stderr.startswith("<stdin>:1:1: warning: @g is not checked: 'my.op' op cannot be run")
    assert "<stdin>:10:8: error: the rewrite 'drop-xori'" in done.stderr
    assert verify(foreign + PROGRAM).returncode == 0
