"""mlirlite-opt --verify-rewrites."""

import re
from pathlib import Path

import pytest

from mlirlite.cli.opt import main

PROGRAM = """func.func @f(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %a = arith.addi %x, %zero : i32
  %b = arith.subi %a, %y : i32
  %c = arith.ori %b, %zero : i32
  %d = arith.xori %c, %y : i32
  return %d : i32
}
"""
UNKNOWN = """func.func @g() {
  %dead = arith.constant 0 : i32
  "my.op"() : () -> ()
  return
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
    done = verify(UNKNOWN + PROGRAM, xori=False)
    assert done.stderr.startswith("<stdin>:1:1: error: @g is not checked: 'my.op' op cannot be run")
    assert "<stdin>:11:8: error: the rewrite 'drop-xori'" in done.stderr


PASSES = """
from mlirlite import FloatAttr, TensorType, Update, parse_type
from mlirlite.passes import make_pass
from mlirlite.rewrite.greedy import apply_greedily
from mlirlite.rewrite.passes import define_pass
from mlirlite.rewrite.rules import RuleSet

RULES = RuleSet("loose")

@RULES.fold("arith.divf", inexact=True)
def undo_scale(op):
    if product := op.operands[0].defined_by("arith.mulf"):
        return product.operands[0]

@RULES.fold("tosa.reverse")
def drop_reverse(op):
    return op.operands[0]

@define_pass("loose", inexact=True)
def loose(root, rewriter, *, exact=False):
    make_pass("canonicalize", exact=True).run(root, rewriter)
    apply_greedily(root, rewriter, [RULES])

@define_pass("nudge", on="func.func", inexact=True)
def nudge(root, rewriter, *, by=0.0, exact=False):
    for op in root.walk():
        if op.name == "arith.constant":
            value = op.attrs["value"]
            rewriter.update(op, Update(attrs={"value": FloatAttr.of(value.value + by, value.type)}))

@define_pass("retype", on="func.func")
def retype(root, rewriter, *, to=""):
    rewriter.set_signature(root, [parse_type(to)], [parse_type(to)])
"""

SCALED = """func.func @f(%x: T) -> T {
  %three = arith.constant 3.0 : T
  %other = arith.constant OTHER : T
  %a = arith.mulf %x, %three : T
  %b = arith.divf %a, %other : T
  return %b : T
}
"""


def scaled(other="3.0", type="f32"):
    return SCALED.replace("OTHER", other).replace("T", type)


@pytest.fixture
def check(tmp_path, capfd, own_rules, monkeypatch):
    """Gives the exit status and the lines on standard error."""
    monkeypatch.chdir(tmp_path)

    def run(text, *flags, rules=""):
        (tmp_path / "my.py").write_text(PASSES + rules)
        (tmp_path / "a.mlir").write_text(text)
        status = main(["a.mlir", "--load-patterns=my.py", "--verify-rewrites", *flags])
        return status, capfd.readouterr().err.splitlines()

    return run


def test_an_inexact_pass_is_held_to_a_tolerance_on_ordinary_inputs(check):
    """On the largest floats the product overflows, so only there would the two differ much."""
    status, [note] = check(scaled("3.00001"), "--loose")
    found = re.fullmatch(r"a.mlir:1:1: note: .* 'loose' makes to @f in 12 trials is (.*), within (.*)", note)
    assert status == 0
    assert 1e-6 < float(found[1]) < 1e-4
    assert re.fullmatch(r"atol 0.000\d+ and rtol 0.001", found[2])


def test_beyond_the_tolerance_its_rule_is_blamed(check):
    status, lines = check(scaled("3.1"), "--cse", "--loose", "--cse")
    assert status == 1
    assert lines[0] == "a.mlir:5:8: error: the rewrite 'undo-scale' of 'arith.divf' changes the results of @f"
    assert re.match(r"note: the largest difference is 0.0\d+; 1 of 1 elements are beyond atol", lines[-1])


def test_the_tolerance_can_be_set(check):
    assert check(scaled("3.1"), "--loose", "--rtol=0.05")[0] == 0
    assert check(scaled("3.00001"), "--loose", "--atol", "1e-9")[0] == 1
    assert "0 or more" in check(scaled(), "--atol=-1")[1][0]


def test_the_tolerance_suits_the_floats_in_use(check):
    assert [check(scaled("3.01", type), "--loose")[0] for type in ("f32", "f16")] == [1, 0]


def test_changes_within_the_tolerance_add_up(check):
    text = scaled().replace("divf", "mulf")
    assert check(text, "--nudge=by=0.001")[0] == 0
    status, lines = check(text, *["--nudge=by=0.001"] * 4)
    assert (status, lines[0]) == (1, "a.mlir:1:1: error: the pass 'nudge' changes the results of @f")


def test_a_pass_that_is_told_to_be_exact_is_compared_by_bits(check):
    assert check(scaled().replace("divf", "mulf"), "--nudge=by=1e-6 exact")[0] == 1


@pytest.mark.parametrize("flags", [["--canonicalize", "--nudge"], ["--nudge", "--canonicalize"]])
def test_the_passes_around_an_inexact_one_are_compared_by_bits(check, flags):
    rules = 'from mlirlite import fold\nfold("arith.divf")(undo_scale)'
    status, lines = check(scaled(), *flags, rules=rules)
    assert status == 1
    assert any("error: the rewrite 'undo-scale'" in line for line in lines)


def test_ordinary_inputs_have_sizes_other_than_one(check):
    text = """func.func @f(%x: T) -> T {
      %r = tosa.reverse %x {axis = 1 : i32} : (T) -> T
      return %r : T
    }""".replace("T", "tensor<?x?xf32>")
    assert "the rewrite 'drop-reverse'" in check(text, "--loose")[1][0]


IDENTITY = "func.func @f(%x: tensor<?xi64>) -> tensor<?xi64> { return %x : tensor<?xi64> }"


def test_a_pass_may_narrow_the_shapes_of_a_signature(check):
    assert check(IDENTITY, "--retype=to=tensor<37xi64>") == (0, [])


def test_a_changed_function_that_cannot_be_checked_is_an_error_unless_that_is_allowed(check):
    status, [error, *_, hint] = check(UNKNOWN, "--canonicalize")
    assert (status, "where-possible" in hint) == (1, True)
    assert error.startswith("a.mlir:1:1: error: @g is not checked: 'my.op' op")
    warned = check(UNKNOWN, "--canonicalize", "--verify-rewrites=where-possible")
    assert warned == (0, [error.replace("error", "warning")])


def test_a_function_that_stays_as_it_was_needs_no_check(check):
    assert check(UNKNOWN.replace("%dead", "// %dead") + PROGRAM, "--canonicalize") == (0, [])


def test_a_caller_changes_with_what_it_calls(check):
    caller = "func.func @h() { call @g() : () -> () return }"
    status, lines = check(UNKNOWN.replace("@g", "private @g") + caller, "--canonicalize")
    assert (status, "warning: @g is not checked by itself" in lines[0]) == (1, True)
    assert "error: @h is not checked" in lines[1]


@pytest.mark.parametrize(
    ("old", "new", "status"), [("i64", "i32", 0), ("ui8", "i8", 0), ("f64", "f32", 0), ("i64", "f64", 1)]
)
def test_a_pass_may_change_the_elements_of_a_signature(check, old, new, status):
    found, lines = check(IDENTITY.replace("i64", old), f"--retype=to=tensor<?x{new}>")
    assert (found, any("is not checked: the passes change its type" in line for line in lines)) == (
        status,
        status,
    )


def test_a_narrowing_that_loses_a_result_is_caught(check):
    text = """func.func @f(%x: T) -> T {
      %c = "tosa.const"() <{values = dense<BY> : T}> : () -> T
      %r = tosa.bitwise_xor %x, %c : (T, T) -> T
      return %r : T
    }""".replace("T", "tensor<2xi64>")
    flag = "--tosa-narrow-i64-to-i32=convert-function-boundaries aggressive-rewrite"
    assert check(text.replace("BY", "7"), flag)[0] == 0
    status, lines = check(text.replace("BY", str(2**40)), flag)
    assert (status, "changes the results of @f" in lines[0]) == (1, True)


def test_a_product_keeps_its_bits_when_it_is_fused_into_a_sum(check):
    text = """func.func @f(%x: T, %y: T, %start: tensor<f32>) -> tensor<f32> {
      %p = linalg.mul ins(%x, %y : T, T) outs(%x : T) -> T
      %r = linalg.reduce { arith.addf } ins(%p : T) outs(%start : tensor<f32>) dimensions = [0]
      return %r : tensor<f32>
    }""".replace("T", "tensor<50xf32>")
    assert check(text, "--linalg-generalize-named-ops", "--linalg-fuse-elementwise-ops", "-o=b.mlir") == (
        0,
        [],
    )
    assert Path("b.mlir").read_text().count("linalg.generic") == 1


MASKED = """func.func @f(%keep: tensor<8xf32>) -> tensor<8xf32> {
  %one = arith.constant dense<1.0> : tensor<8xf32>
  %low = arith.constant dense<LOW> : tensor<8xf32>
  %bias = arith.constant dense<0.25> : tensor<8xf32>
  %drop = arith.subf %one, %keep : tensor<8xf32>
  %mask = arith.mulf %drop, %low : tensor<8xf32>
  %r = arith.addf %mask, %bias : tensor<8xf32>
  return %r : tensor<8xf32>
}"""


@pytest.mark.parametrize("low", ["-1.0e9", "-3.0e38"])
def test_a_bias_that_is_lost_beside_a_mask_is_caught(check, low):
    rules = '@RULES.fold("arith.addf")\ndef drop_bias(op): return op.operands[0]'
    status, lines = check(MASKED.replace("LOW", low), "--loose", rules=rules)
    assert (status, "the rewrite 'drop-bias'" in lines[0]) == (1, True)


def test_the_cap_on_sizes_is_for_inputs_and_not_for_weights(check):
    text = """func.func @f(%i: tensor<1x2xi32>) -> tensor<1x2x768xf32> {
      %w = "tosa.const"() <{values = dense<1.0> : W}> : () -> W
      %0 = tosa.gather %w, %i : (W, tensor<1x2xi32>) -> tensor<1x2x768xf32>
      %dead = arith.constant 0 : i32
      return %0 : tensor<1x2x768xf32>
    }""".replace("W", "tensor<1x50257x768xf32>")
    assert check(text, "--canonicalize") == (0, [])
    status, lines = check(text.replace("1x2x", "1x40000000x"), "--canonicalize")
    assert (status, "an input of shape [1, 40000000] is too large" in lines[0]) == (1, True)


DETOUR = """
from mlirlite import pattern

@pattern("arith.subi")
def lower_wrongly(op, rewriter):
    return rewriter.create("my.minus", op.operands[::ORDER], [op.result.type]).result

@define_pass("lift")
def lift(root, rewriter):
    for op in root.walk("my.minus"):
        with rewriter.before(op):
            rewriter.replace(op, rewriter.create("arith.subi", op.operands, [op.result.type]).results)
"""


def test_rewrites_between_which_nothing_can_run_are_blamed_together(check):
    assert check(PROGRAM, "--canonicalize", "--lift", rules=DETOUR.replace("ORDER", "1")) == (0, [])
    status, lines = check(PROGRAM, "--canonicalize", "--lift", rules=DETOUR.replace("ORDER", "-1"))
    assert status == 1
    assert re.fullmatch(
        r"a.mlir:4:8: error: one of the \d steps from the rewrite 'lower-wrongly' of 'arith.subi' "
        "to the pass 'lift' changes the results of @f",
        lines[0],
    )


def test_a_function_that_a_later_pass_erases_is_no_obstacle(check):
    unused = IDENTITY.replace("@f", "private @g") + "\n"
    status, lines = check(unused + scaled("3.1"), "--loose", "--symbol-dce")
    assert status == 1
    assert any(line.startswith("a.mlir:6:8: error: the rewrite 'undo-scale'") for line in lines)


@pytest.mark.parametrize("count", [10, 60])
def test_a_wrong_rule_is_found_behind_many_inexact_rewrites_in_few_replays(check, count):
    rules = """
from mlirlite import fold
import sys
fold("arith.subi", inexact=True)(lambda op: op.operands[0])
@fold("arith.xori")
def drop_xori(op): return op.operands[0]
@define_pass("count")
def count(root, rewriter): print("replay", file=sys.stderr)
"""
    chain = "".join(f"%v{n + 1} = arith.subi %v{n}, %y : i32\n" for n in range(count))
    chain += f"%r = arith.xori %v{count}, %y : i32\nreturn %r : i32"
    text = f"func.func @f(%v0: i32, %y: i32) -> i32 {{\n{chain}\n}}"
    status, lines = check(text, "--count", "--canonicalize", rules=rules)
    notes = [line for line in lines if "note: the inexact" in line]
    assert status == 1
    assert len(notes) == 3
    assert notes[-1].endswith("the check goes on without it")
    assert any("error: the rewrite 'drop-xori'" in line for line in lines)
    assert lines.count("replay") < 20


def in_a_row(*steps):
    """Each step takes `%v`, the result of the one before."""
    lines = [f"%v{at + 1} = {step.replace('%v', f'%v{at}' if at else '%x')}" for at, step in enumerate(steps)]
    return f"""!t = tensor<8xf32>
    func.func @f(%x: !t) -> !t {{
      %scale = arith.constant dense<7.7> : !t
      %tiny = arith.constant dense<1.0e-9> : !t
      %big = arith.constant dense<1.0e3> : !t
      {chr(10).join(lines)}
      return %v{len(steps)} : !t
    }}"""


REVERSE = "tosa.reverse %v {axis = 0 : i32} : (!t) -> !t"
THERE_AND_BACK = "arith.mulf %v, %scale : !t", "arith.divf %v, %scale : !t"


@pytest.fixture
def loosely(opt, tmp_path):
    (tmp_path / "loose.py").write_text(PASSES)
    return lambda text: opt("--load-patterns", "loose.py", "--loose", "--verify-rewrites", input=text)


def test_small_results_do_not_hide_a_wrong_rewrite(loosely):
    done = loosely(in_a_row(REVERSE, "arith.mulf %v, %tiny : !t"))
    assert done.returncode == 1 and "error: the rewrite 'drop-reverse'" in done.stderr


def test_results_that_are_only_rounding_errors_blame_no_rewrite(loosely):
    done = loosely(in_a_row(*THERE_AND_BACK, "arith.subf %v, %x : !t"))
    assert done.returncode == 0 and "the largest difference" in done.stderr


def test_results_that_are_all_nan_check_nothing(loosely):
    done = loosely(in_a_row(REVERSE, "arith.subf %v, %big : !t", "math.sqrt %v : !t"))
    assert done.returncode == 1 and "@f is not checked" in done.stderr and "NaN" in done.stderr


def test_whole_numbers_show_a_last_bit_before_a_floor(loosely):
    done = loosely(in_a_row(*THERE_AND_BACK, "math.floor %v : !t"))
    assert done.returncode == 1 and "'undo-scale'" in done.stderr


def test_weights_in_a_narrow_type_do_not_widen_the_tolerance(loosely):
    weights = "arith.constant dense<0.001> : tensor<8xbf16>", "arith.extf %v : tensor<8xbf16> to !t"
    small_part = "arith.mulf %v, %x : !t", REVERSE, "arith.addf %v, %x : !t"
    done = loosely(in_a_row(*weights, *small_part))
    assert done.returncode == 1 and "error: the rewrite 'drop-reverse'" in done.stderr
