"""Module.extract."""

import numpy as np
import pytest

from mlirlite import MlirError, parse, run

MODEL = """module {
  func.func @main(%x: T {my.name = "x"}, %y: T) -> (T {my.name = "r"}) {
    %w1 = arith.constant dense_resource<first> : T
    %w2 = arith.constant dense_resource<second> : T
    %a = arith.addf %x, %w1 : T
    %b = call @square(%a) : (T) -> T
    %c = arith.mulf %b, %w2 : T
    %d = arith.subf %c, %y : T
    return %d : T
  }
  func.func private @square(%x: T) -> T {
    %s = arith.mulf %x, %x : T
    return %s : T
  }
  func.func @other() { return }
}
{-# dialect_resources: {builtin: {first: "0x040000000000803F00000040", second: "0x040000000000404000008040"}} #-}
""".replace("T", "tensor<2xf32>")  # noqa: E501
X, Y = np.float32([1, 2]), np.float32([10, 20])


def values(module):
    found = [value for op in module.walk()[::-1] for value in (*op.results, *op.region_arguments())]
    return {value.name[1:]: value for value in found}


def symbols(module):
    return [op.attrs["sym_name"].value for op in module.walk("func.func")]


def test_the_two_halves_make_the_whole():
    module = parse(MODEL)
    v = values(module)
    front, back = module.extract([v["b"], v["a"]]), module.extract([v["d"]], inputs=[v["y"], v["b"]])
    b, a = run(front, X, Y)
    assert (a.tolist(), b.tolist()) == ([2, 4], [4, 16])
    assert run(back, Y, b)[0].tolist() == run(module, X, Y)[0].tolist() == [2, 44]
    assert str(module) == str(parse(MODEL))


def test_a_part_has_only_the_weights_and_functions_that_it_needs():
    module = parse(MODEL)
    v = values(module)
    front, back = module.extract([v["b"]]), module.extract([v["c"]], inputs=[v["b"]])
    assert (symbols(front), symbols(back)) == (["main", "square"], ["main"])
    assert [("first" in text, "second" in text) for text in map(str, (front, back))] == [
        (True, False),
        (False, True),
    ]
    assert '(%arg0: tensor<2xf32> {my.name = "x"}, %arg1: tensor<2xf32>) -> tensor<2xf32> {' in str(front)


def test_a_private_function_comes_out_alone_and_an_input_may_be_an_output():
    module = parse(MODEL)
    v = values(module)
    assert run(module.extract(v["s"]), X)[0].tolist() == [1, 4]
    assert run(module.extract([v["a"]], inputs=[v["a"]]), X)[0].tolist() == [1, 2]


def test_what_a_region_uses_and_what_was_stored_come_along():
    module = parse("""func.func @f(%c: i1, %n: i32, %m: memref<i32>) -> i32 {
      %twice = arith.addi %n, %n : i32
      %chosen = scf.if %c -> i32 { scf.yield %twice : i32 } else { scf.yield %n : i32 }
      memref.store %chosen, %m[] : memref<i32>
      %loaded = memref.load %m[] : memref<i32>
      memref.store %n, %m[] : memref<i32>
      return %loaded : i32
    }""")
    v = values(module)
    assert [len(module.extract([v[name]]).walk("memref.store")) for name in ("chosen", "loaded")] == [0, 1]
    assert len(module.extract([v["chosen"]]).walk("arith.addi")) == 1


def test_a_model_of_another_dialect_is_cut_where_its_text_tells_a_type():
    module = parse("""util.global private @used = dense<1.0> : tensor<2xf32>
    util.global private @unused = dense<2.0> : tensor<2xf32>
    func.func @f(%x: tensor<2xf32>) -> i1 {
      %w = util.global.load @used : tensor<2xf32>
      %a = my.add %x, %w : tensor<2xf32>
      %b = my.pick %a : tensor<2xf32>
      %c = my.test %b : f32 to i1
      return %c : i1
    }""")
    v = values(module)
    text = str(module.extract([v["a"]]))
    assert ("@used =" in text, "@unused" in text, "return %a : tensor<2xf32>" in text) == (True, False, True)
    with pytest.raises(MlirError, match="does not tell its result's type"):
        module.extract([v["b"]])


@pytest.mark.parametrize(
    ("outputs", "inputs", "message"),
    [
        ("d", "b", r"8:10: error: 'arith.subf' op needs <%y : .*>, which is not among the inputs"),
        ("ds", None, "must all be in one function"),
        ("c", "bb", "among the inputs twice"),
        ("", None, "no value to extract"),
    ],
)
def test_a_cut_that_makes_no_sense_is_refused(outputs, inputs, message):
    module = parse(MODEL)
    v = values(module)
    with pytest.raises(MlirError, match=message):
        module.extract([v[name] for name in outputs], inputs and [v[name] for name in inputs])


def test_only_this_modules_values_are_taken():
    module = parse(MODEL)
    with pytest.raises(MlirError, match="is not in this module"):
        module.copy().extract([values(module)["a"]])
    with pytest.raises(TypeError, match="take its `result`"):
        module.extract(module.walk("arith.addf"))
