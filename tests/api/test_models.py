"""Loading, changing, running and saving a model, and its weights as arrays."""

import copy
import pkgutil

import ml_dtypes
import numpy as np
import pytest

import mlirlite
from mlirlite import DenseAttr, FloatType, IntegerType, MlirError, parse, parse_attribute, run

MODEL = """func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %w = "tosa.const"() <{values = dense_resource<w> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %n = tosa.abs %w : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %y = tosa.add %x, %n : (tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}
{-# dialect_resources: {builtin: {w: "0x040000000000803F000000C0"}} #-}
"""


def identity(type):
    return parse(f"func.func @f(%x: {type}) -> {type} {{ return %x : {type} }}")


def weights(module):
    return [op.result.constant.to_numpy().tolist() for op in module.walk("tosa.const")]


def test_no_submodule_hides_a_public_name():
    assert {module.name for module in pkgutil.iter_modules(mlirlite.__path__)}.isdisjoint(mlirlite.__all__)


def test_a_model_is_saved_and_loaded(tmp_path):
    path = tmp_path / "model.mlir"
    parse(MODEL).save(path, keep_names=True)
    assert "%y = tosa.add %x, %n" in path.read_text()
    assert str(mlirlite.load(path)) == str(parse(path.read_bytes())) == str(parse(MODEL))


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    with pytest.raises(MlirError, match=r"none\.mlir: error: cannot be read"):
        mlirlite.load(tmp_path / "none.mlir")
    with pytest.raises(MlirError, match=r"a\.mlir: error: cannot be written"):
        parse(MODEL).save(tmp_path / "none" / "a.mlir")


def test_a_failed_save_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.mlir").write_text("old")
    with pytest.raises(MlirError, match="generic form"):
        parse("my.op 3").save(path, generic=True)
    assert path.read_text() == "old"


@pytest.mark.parametrize("duplicate", [mlirlite.Module.copy, copy.copy, copy.deepcopy])
def test_a_copy_changes_apart(duplicate):
    module = parse(MODEL)
    other = mlirlite.simplify(duplicate(module))
    assert (weights(module), weights(other)) == ([[[1, -2]]], [[[1, 2]]])


def test_simplify_fixes_shapes_and_keeps_results():
    module, x = parse(MODEL), np.float32([[1, 2], [3, 4], [5, 6]])
    [before] = run(module, x)
    assert mlirlite.simplify(module, input_shapes={"arg0": (3, 2)}, exact=True) is module
    assert "?" not in str(module)
    assert not module.walk("tosa.abs")
    assert run(module, x)[0].tolist() == before.tolist() == [[2, 4], [4, 6], [6, 8]]


def test_a_failed_pass_leaves_the_module_as_it_was():
    module = parse(MODEL)
    with pytest.raises(MlirError, match="cannot have the shape"):
        mlirlite.run_passes(module, "fold-constants, resolve-shapes{input-shapes=x:3x5}")
    assert str(module) == str(parse(MODEL))


@pytest.mark.parametrize(
    "passes", ["fold-constants, cse", "func.func(fold-constants)", "builtin.module(simplify{exact})"]
)
def test_passes_are_written_as_in_a_pipeline(passes):
    module = parse(MODEL)
    assert mlirlite.run_passes(module, passes) is module
    assert not module.walk("tosa.abs")


def test_a_misspelt_pass_is_refused():
    with pytest.raises(MlirError, match="did you mean 'canonicalize'"):
        mlirlite.run_passes(parse(MODEL), "canonicalise")


@pytest.mark.parametrize(
    ("type", "given", "dtype", "expected"),
    [
        ("tensor<2xf32>", [0.1, 2], np.float32, [np.float32(0.1), 2]),
        ("tensor<2xbf16>", np.array([1.5, 3], ml_dtypes.bfloat16), ml_dtypes.bfloat16, [1.5, 3]),
        ("tensor<2xf8E5M2>", np.array([1.5, 3], ml_dtypes.float8_e5m2), ml_dtypes.float8_e5m2, [1.5, 3]),
        ("tensor<2xi1>", [True, False], bool, [True, False]),
        ("tensor<2xi8>", np.uint8([255, 1]), np.int8, [-1, 1]),
        ("tensor<2xui8>", 200, np.uint8, [200, 200]),
        ("tensor<2xi4>", np.array([-8, 7], ml_dtypes.int4), ml_dtypes.int4, [-8, 7]),
        ("tensor<2xi32>", np.array([1, 2], ">i4"), np.int32, [1, 2]),
        ("tensor<?xi32>", [], np.int32, []),
        ("index", 3, np.int64, 3),
        ("i128", 2**100, object, 2**100),
    ],
)
def test_arrays_go_in_and_come_out(type, given, dtype, expected):
    [result] = run(identity(type), given)
    assert result.tolist() == expected
    assert result.dtype == (np.int64 if dtype is ml_dtypes.int4 else dtype)
    assert result.flags.writeable


@pytest.mark.parametrize(
    ("type", "inputs", "message"),
    [
        ("i8", [], "expected 1 inputs for @f"),
        ("i8", [1.5], "input 0 holds elements of type float64"),
        ("i8", [300], "does not fit in i8"),
        ("f32", ["one"], "cannot become f32"),
        ("f32", [None], "cannot become f32"),
        ("tensor<2xf32>", [[1, 2, 3]], r"has the shape \[3\]"),
        ("memref<2xf32>", [[1, 2]], "no values of type memref"),
    ],
)
def test_inputs_that_do_not_suit_are_refused(type, inputs, message):
    with pytest.raises(MlirError, match=message):
        run(identity(type), *inputs)


def test_a_function_is_chosen_and_poison_is_no_array():
    module = parse("""
        func.func @one() -> i8 { %r = arith.constant 1 : i8  return %r : i8 }
        func.func @none() -> i8 { %r = ub.poison : i8  return %r : i8 }""")
    assert run(module, function="one") == [1]
    with pytest.raises(MlirError, match="choose one with function=: one, none"):
        run(module)
    with pytest.raises(MlirError, match="poison"):
        run(module, function="none")


@pytest.mark.parametrize(
    ("text", "dtype", "expected"),
    [
        ("dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>", np.int16, [[1, 2], [3, 4]]),
        ('dense<"0x0000803F000000C0"> : tensor<2xf32>', np.float32, [1, -2]),
        ("dense<0.5> : tensor<2xbf16>", ml_dtypes.bfloat16, [0.5, 0.5]),
        ("dense<[0.5, 2.0]> : tensor<2xf8E4M3FN>", ml_dtypes.float8_e4m3fn, [0.5, 2]),
        ("dense<[true, false]> : tensor<2xi1>", bool, [True, False]),
        ("dense<[-8, 7]> : tensor<2xi4>", np.int8, [-8, 7]),
        ("dense<[-1, 5]> : tensor<2xi48>", np.int64, [-1, 5]),
        ("dense<[(1.0, 2.0), (3.0, -4.0)]> : tensor<2xcomplex<f32>>", np.complex64, [1 + 2j, 3 - 4j]),
        ("dense<> : tensor<0x2xf32>", np.float32, []),
        ("sparse<[[1]], [7]> : tensor<3xi8>", np.int8, [0, 7, 0]),
        ("2.5 : f16", np.float16, 2.5),
    ],
)
def test_a_constant_becomes_an_array(text, dtype, expected):
    array = parse_attribute(text).to_numpy()
    assert (array.dtype, array.tolist(), array.flags.writeable) == (dtype, expected, True)


def test_resources_of_one_name_in_two_modules_are_told_apart():
    modules = parse(MODEL), parse(MODEL.replace("803F", "8040"))
    assert list(map(weights, modules)) == [[[[1, -2]]], [[[4, -2]]]]


def test_an_absent_weight_is_no_array():
    with pytest.raises(MlirError, match="is absent"):
        weights(parse(MODEL.partition("{-#")[0]))


@pytest.mark.parametrize(
    ("array", "element", "text"),
    [
        (np.float32([[1, 2], [3, 4]]).T, None, "dense<[[1.0, 3.0], [2.0, 4.0]]> : tensor<2x2xf32>"),
        (np.array([1, 258], ">u2"), None, "dense<[1, 258]> : tensor<2xui16>"),
        (np.array([True, False]), None, "dense<[true, false]> : tensor<2xi1>"),
        (np.ones(200, ml_dtypes.bfloat16), None, "dense<1.000000e+00> : tensor<200xbf16>"),
        (np.array([-8, 7], ml_dtypes.int4), None, "dense<[-8, 7]> : tensor<2xi4>"),
        (np.int8(3), None, "dense<3> : tensor<i8>"),
        (np.zeros((0, 2), np.int32), None, "dense<> : tensor<0x2xi32>"),
        (np.complex64([1j]), None, "dense<(0.0, 1.0)> : tensor<1xcomplex<f32>>"),
        ([1, 2], FloatType("f16"), "dense<[1.0, 2.0]> : tensor<2xf16>"),
        ([1, 2], IntegerType(48), "dense<[1, 2]> : tensor<2xi48>"),
    ],
)
def test_an_array_becomes_a_constant(array, element, text):
    assert DenseAttr.from_numpy(array, element) is parse_attribute(text)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint64, np.float16, np.float64, ml_dtypes.float8_e5m2])
def test_a_long_array_keeps_its_bits(dtype):
    array = np.random.default_rng(0).integers(0, 3, (7, 31)).astype(dtype)
    assert DenseAttr.from_numpy(array).to_numpy().tobytes() == array.tobytes()


@pytest.mark.parametrize(("array", "element"), [(["a"], None), ([0.5], IntegerType(8))])
def test_an_array_that_is_no_constant_is_refused(array, element):
    with pytest.raises(TypeError):
        DenseAttr.from_numpy(array, element)


def test_things_show_themselves_briefly():
    module = parse(MODEL, "model.mlir")
    [function] = module.walk("func.func")
    [add] = function.walk("tosa.add")
    assert repr(module) == "<Module model.mlir: 5 ops, @main(tensor<?x2xf32>) -> tensor<?x2xf32>>"
    assert repr([function, add]) == "[<func.func @main>, <%y = tosa.add %x, %n : tensor<?x2xf32>>]"
    assert list(map(repr, add.operands)) == [
        "<%x : tensor<?x2xf32>, an argument>",
        "<%n : tensor<1x2xf32>, from tosa.abs>",
    ]
    assert repr((function.regions[0], function.body)) == "(<region of 1 block>, <block(%x) of 4 ops>)"
