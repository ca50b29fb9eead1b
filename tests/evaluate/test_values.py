"""Values of every type go in, are computed with, are compared and come out."""

import math

import ml_dtypes
import numpy as np
import pytest

import mlirlite
from mlirlite import pipeline
from mlirlite.equivalence.subject import Subject
from mlirlite.evaluate import floats
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.lanes import run_elementwise
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.floats import FORMATS
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in


def subject(text):
    program = pipeline.load(Source(text))
    return Subject(program, dict(functions_in(program.root))["f"])


def identity(type):
    return f"func.func @f(%x: {type}) -> {type} {{ return %x : {type} }}"


ELEMENTS = ["i2", "ui4", "ui64", "complex<f32>", "complex<f64>", *sorted(set(FORMATS) - {"f80", "f128"})]


@pytest.mark.parametrize("element", ELEMENTS)
def test_trials_tell_a_function_from_another(element):
    if element == "f8E5M3FNU" and not hasattr(ml_dtypes, "float8_e5m3fnu"):
        pytest.skip("this ml_dtypes lacks the type")
    type = f"tensor<2x{element}>"
    same = subject(identity(type))
    other = subject(
        f"""func.func @f(%x: {type}) -> {type} {{
          %r = tensor.extract_slice %x[1] [2] [-1] : {type} to {type}
          return %r : {type} }}"""
    )
    trials = list(same.trials(count=12))
    assert not any(same.gap(results, same.outcome(arguments)).is_fault for arguments, results in trials)
    assert any(same.gap(results, other.outcome(arguments)).is_fault for arguments, results in trials)


def test_complex_numbers_are_read_printed_and_constant(evaluate):
    body = """%c = arith.constant dense<(1.5, 0x7F800000)> : <1xC>
      %r = tensor.concat dim(0) %a, %c : (<2xC>, <1xC>) -> <3xC>""".replace("C>", "complex<f32>>")
    found = evaluate(body, "<3xcomplex<f32>>", "[0.1-2j, 3] : <2xcomplex<f32>>")
    assert found == "[0.1-2.0j, 3.0+0.0j, 1.5+infj]"
    assert evaluate("%r = complex.constant [1.0, -0.0] : complex<f64>", "complex<f64>") == "1.0-0.0j"


def test_a_tuple_is_given_and_taken_as_its_members():
    module = mlirlite.parse(identity("tuple<ui64, tuple<>, tuple<tensor<1xcomplex<f32>>, bf16>>"))
    results = mlirlite.run(module, 2**64 - 1, [1 + 2j], 1.5)
    assert [result.tolist() for result in results] == [2**64 - 1, [1 + 2j], 1.5]
    assert [result.dtype for result in results] == [np.uint64, np.complex64, ml_dtypes.bfloat16]


@pytest.mark.parametrize(("last", "runs"), [("tosa.abs %sum", 2), ("tensor.cast %sum : T to T //", 13)])
def test_a_region_of_rank_0_runs_on_whole_arrays_if_it_can(last, runs):
    text = f"""func.func @f(%a: T, %b: T) -> T {{
      %sum = tosa.add %a, %b : (T, T) -> T
      %r = {last} : (T) -> T
      return %r : T }}"""
    program = pipeline.load(Source(text.replace("T", "tensor<i32>")))
    interpreter, seen = Interpreter(program, Limits()), []
    interpreter.observers.append(seen.append)
    [region] = next(program.root.children()).regions
    [result] = run_elementwise(interpreter, region, [Tensor([[10], [20]]), Tensor([1, 2, 3])])
    assert (result.data.tolist(), len(seen)) == ([[11, 12, 13], [21, 22, 23]], runs)


def test_a_weight_is_decoded_once_and_dead_values_are_freed():
    weights = mlirlite.DenseAttr.from_numpy(np.arange(200, dtype=np.float32))
    function = subject(
        f"""func.func @f(%go: i1) -> T {{
          %w = arith.constant {weights}
          %unused = arith.negf %w : T
          %a = scf.if %go -> T {{ scf.yield %w : T }} else {{ scf.yield %w : T }}
          %r = tensor.cast %a : T to T
          return %r : T }}""".replace("T", "tensor<200xf32>")
    )
    live = []
    function.interpreter.observers.append(lambda op: live.append(len(function.interpreter.values)))
    [first], [second] = function.run([Tensor(1)]), function.run([Tensor(0)])
    assert np.shares_memory(first.stored, second.stored)
    assert (first.stored.dtype, live[-1]) == (np.float32, 2)


def test_erf_is_as_exact_as_the_c_library():
    x = np.concatenate([np.random.default_rng(0).uniform(-7, 7, 5000), np.logspace(-300, 0, 500), [np.inf]])
    np.testing.assert_allclose(floats.erf(x), list(map(math.erf, x)), rtol=5e-16)
