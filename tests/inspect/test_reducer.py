"""The reducer, with tests that are Python functions of a candidate's text."""

import pytest

from mlirlite import MlirError, parse, pipeline, run
from mlirlite.inspect.reducer import ProgramReducer
from mlirlite.ir.source import Source

IMAGE = "tensor<1x4x4x2xf32>"


def network(layers, pool_at):
    lines = []
    for n in range(layers):
        pool = "tosa.max_pool2d %a{n} {{kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}}"  # noqa: E501
        lines += [
            f'%w{n} = "tosa.const"() <{{values = dense<[[[[{n}.0, 0.5]]]]> : W}}> : () -> W',
            f"%a{n} = tosa.add %v{n}, %w{n} : (T, W) -> T",
            f"%b{n} = {(pool if n == pool_at else 'tosa.tanh %a{n}').format(n=n)} : (T) -> T",
            f"%v{n + 1} = tosa.sub %b{n}, %v{n} : (T, T) -> T",
        ]
    text = "\n".join(["func.func @main(%v0: T) -> T {", *lines, f"return %v{layers} : T }}"])
    return text.replace("T", IMAGE).replace("W", "tensor<1x1x1x2xf32>")


def reduced(text, test):
    """The last candidate, and all that were tried. Each of those must verify."""
    tried = []

    def record(candidate):
        tried.append(parse(candidate))
        return test(candidate)

    *_, best = ProgramReducer(record).shrink(pipeline.load(Source(text)))
    return best.text, tried


def names(text):
    return [op.name for op in parse(text).walk()[1:]]


@pytest.mark.parametrize("pool_at", [0, 61, 99])
def test_a_network_shrinks_to_one_op_in_few_runs(pool_at):
    text, tried = reduced(network(100, pool_at), lambda text: "max_pool2d" in text)
    assert names(text) == ["func.func", "tosa.max_pool2d", "func.return"]
    assert f"return %b{pool_at}" in text
    assert len(tried) < 40


def test_a_test_that_needs_the_signature_is_served_by_skipping_ops():
    text, _ = reduced(
        network(6, 3), lambda text: "max_pool2d" in text and f"(%v0: {IMAGE}) -> {IMAGE}" in text
    )
    assert names(text) == ["func.func", "tosa.max_pool2d", "func.return"]


def test_weights_become_splats_unless_they_matter():
    def has_both(text):
        return "%w1 = " in text and "dense<[[[[2.0" in text

    text, _ = reduced(network(4, 3), has_both)
    assert "dense<1.000000e+00>" in text
    assert names(text).count("tosa.const") == 2


def test_a_resource_leaves_with_its_blob():
    text = """func.func @f() -> tensor<2xi8> {
      %w = arith.constant dense_resource<w> : tensor<2xi8>
      return %w : tensor<2xi8>
    } {-# dialect_resources: {builtin: {w: "0x010000000102"}} #-}"""
    text, _ = reduced(text, lambda text: "arith.constant" in text)
    assert "dense<1>" in text
    assert "{-#" not in text


CALLS = """func.func @main(%x: i32 loc("x")) -> i32 {
  %a = call @inner(%x) : (i32) -> i32 loc("call")
  %b = arith.muli %a, %a : i32 loc("product")
  return %b : i32
}
func.func private @inner(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %y = arith.addi %x, %x : i32
  %z = arith.divsi %y, %zero : i32 loc("division")
  return %z : i32
}
func.func @unrelated() { return }"""


def test_functions_and_locations_go():
    text, _ = reduced(CALLS, lambda text: "divsi" in text)
    assert names(text) == ["func.func", "arith.divsi", "func.return"]
    assert "loc" not in text


def test_a_location_that_matters_stays():
    text, _ = reduced(CALLS, lambda text: '"division"' in text)
    assert ('"division"' in text, '"product"' in text, '"x"' in text) == (True, False, False)


def test_a_failure_at_run_time_is_kept():
    def divides_by_zero(text):
        try:
            run(parse(text), 1, function="main")
        except MlirError as error:
            return "'arith.divsi' op has undefined behaviour" in error.message

    text, _ = reduced(CALLS, divides_by_zero)
    assert not {"arith.muli", "arith.addi"} & set(names(text))


def test_ops_in_regions_go_and_terminators_stay():
    text = """func.func @f(%n: index, %x: f32) -> f32 {
      %r = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
        %a = arith.negf %sum : f32
        %b = math.sin %a : f32
        %c = arith.addf %b, %x : f32
        scf.yield %c : f32
      }
      return %r : f32
    }"""
    text, _ = reduced(text, lambda text: "math.sin" in text)
    assert names(text) == ["func.func", "scf.for", "math.sin", "scf.yield", "func.return"]


def test_another_dialects_ops_in_custom_form_are_cut_out():
    chain = "\n".join(f"%v{n + 1} = my.{'bad' if n == 5 else 'neg'} %v{n} : tensor<2xf32>" for n in range(10))
    text = f"func.func @f(%v0: tensor<2xf32>) -> tensor<2xf32> {{\n{chain}\nreturn %v10 : tensor<2xf32> }}"
    text, _ = reduced(text, lambda text: "my.bad" in text)
    assert names(text) == ["func.func", "my.bad", "func.return"]


def test_what_only_another_dialect_would_miss_stays():
    text = """my.global @table = 1
    my.global @spare = 2
    my.func @f() {
      %a = my.load @table : i32
      %b = my.bad %a : i32
      %c = my.neg %b : i32
      my.return
    }"""
    text, tried = reduced(text, lambda text: "my.bad" in text)
    assert names(text) == ["my.global", "my.func", "my.load", "my.bad", "my.return"]
    for candidate in map(str, tried):
        assert "my.load" not in candidate or "my.global @table" in candidate
        assert "my.func" not in candidate or "my.return" in candidate


def test_the_generic_form_is_kept_if_the_test_looks_for_it():
    text, _ = reduced(network(2, 1), lambda text: '"tosa.tanh"' in text)
    assert names(text) == ["func.func", "tosa.tanh", "func.return"]


def test_a_test_that_rests_on_a_comment_is_explained():
    with pytest.raises(MlirError, match="drops comments"):
        reduced("// here\n" + CALLS, lambda text: "// here" in text)
