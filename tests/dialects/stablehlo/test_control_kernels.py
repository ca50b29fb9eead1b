"""StableHLO's control flow, tuples and calls, and what is refused."""

import numpy as np
import pytest
from stablehlo_programs import run as run_op

import mlirlite
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.pipeline import load

TWICE = """func.func private @twice(%x: !t) -> !t {
  %y = stablehlo.add %x, %x : !t
  return %y : !t }"""


def module(body, type="i64"):
    main = f"func.func @main(%a: !t, %b: !t) -> !t {{ {body} \n return %r : !t }}"
    return mlirlite.parse(f"!t = tensor<{type}> \n {main} {TWICE}")


def run(body, a, b, type="i64"):
    return mlirlite.run(module(body, type), a, b)[0].tolist()


def test_a_loop_carries_tokens_and_a_composite_runs_its_decomposition():
    body = """%token = stablehlo.create_token : !stablehlo.token
      %r, %last = stablehlo.while(%x = %a, %k = %token) : !t, !stablehlo.token cond {
        %go = stablehlo.compare LT, %x, %b : (!t, !t) -> tensor<i1>
        stablehlo.return %go : tensor<i1>
      } do {
        %y = stablehlo.composite "my.twice" %x {decomposition = @twice} : (!t) -> !t
        stablehlo.return %y, %k : !t, !stablehlo.token }"""
    assert run(body, 3, 20) == 24


@pytest.mark.parametrize(("index", "expected"), [(0, 0), (1, 7), (-2, 7), (2, 7)])
def test_a_case_that_is_out_of_range_takes_the_last_branch(index, expected):
    body = (
        '%r = "stablehlo.case"(%a) ({ stablehlo.return %a : !t }, { stablehlo.return %b : !t }) : (!t) -> !t'
    )
    assert run(body, index, 7, "i32") == expected


def test_tuples():
    body = """%pair = stablehlo.tuple %a, %b : tuple<!t, !t>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<!t, !t>) -> !t"""
    assert run(body, 1, 2) == 2


def test_a_region_may_call_and_branch():
    text = """func.func @main(%a: tensor<2xi64>, %b: tensor<2xi1>) -> tensor<2xi64> {
      %r = "stablehlo.map"(%a, %b) ({ ^bb0(%x: !t, %c: tensor<i1>):
        %y = func.call @twice(%x) : (!t) -> !t
        %z = "stablehlo.if"(%c) ({ stablehlo.return %x : !t }, { stablehlo.return %y : !t })
          : (tensor<i1>) -> !t
        stablehlo.return %z : !t
      }) {dimensions = array<i64: 0>} : (tensor<2xi64>, tensor<2xi1>) -> tensor<2xi64>
      return %r : tensor<2xi64> }"""
    found = mlirlite.run(mlirlite.parse(f"!t = tensor<i64> {text} {TWICE}"), [3, 4], [True, False])
    assert found[0].tolist() == [3, 8]


def test_branches_and_bitcasts_in_a_region_run_once_for_all_elements():
    text = """!t = tensor<i32>  !f = tensor<f32>
    func.func @main(%a: tensor<?xf32>, %b: tensor<?xi32>) -> tensor<?xi32> {
      %r = "stablehlo.map"(%a, %b) ({ ^bb0(%x: !f, %at: !t):
        %z = "stablehlo.case"(%at) ({
          %bits = stablehlo.bitcast_convert %x : (!f) -> !t
          stablehlo.return %bits : !t }, { stablehlo.return %at : !t }) : (!t) -> !t
        stablehlo.return %z : !t
      }) {dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<?xi32>) -> tensor<?xi32>
      return %r : tensor<?xi32> }"""
    program, ran = load(Source(text)), []
    interpreter = Interpreter(program, Limits())
    interpreter.observers.append(lambda op: ran.append(op.name))
    arguments = Tensor(np.float32([1, 2, 3, -2])), Tensor(np.int32([0, 1, -5, 0]))
    [found] = interpreter.run(next(program.root.children()), arguments)
    assert found.numbers() == [0x3F800000, 1, -5, -0x40000000]
    assert ran == ["stablehlo.bitcast_convert", "stablehlo.case", "stablehlo.map"]


@pytest.mark.parametrize(
    "body",
    [
        '%r = stablehlo.custom_call @Sharding(%a) {mhlo.sharding = "{replicated}"} : (!t) -> !t',
        "%r = sdy.sharding_constraint %a <@mesh, []> : !t",
    ],
)
def test_a_sharding_changes_no_value_and_is_kept(body):
    assert run(body, 3, 4) == 3
    assert "harding" in str(mlirlite.simplify(module(body)))


def test_the_custom_calls_for_a_symbolic_window_and_k():
    text = """!t = tensor<i64>  !v = tensor<?xi64>
    func.func @main(%x: !v, %k: !t, %size: !v, %ones: !v, %padding: tensor<1x2xi64>) -> !v {
      %zero = stablehlo.constant dense<0> : !t
      %sums = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %zero, %size, %ones, %ones, %ones,
        %padding) {called_computations = [@add]} : (!v, !t, !v, !v, !v, !v, tensor<1x2xi64>) -> !v
      %top:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%sums, %k) : (!v, !t) -> (!v, tensor<?xi32>)
      return %top#0 : !v }
    func.func private @add(%a: !t, %b: !t) -> !t {
      %sum = stablehlo.add %a, %b : !t
      return %sum : !t }"""
    assert mlirlite.run(mlirlite.parse(text), [1, 2, 4], 2, [3], [1], [[2, 0]])[0].tolist() == [7, 3]
    with pytest.raises(mlirlite.MlirError, match="its window does not fit"):
        mlirlite.run(mlirlite.parse(text), [1, 2, 4], 2, [3], [0], [[2, 0]])


def test_random_bits_of_a_symbolic_shape_are_those_of_the_static_one():
    algorithm, state = "{rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>}", np.uint64([1, 2])
    call = f"stablehlo.custom_call @stablehlo.dynamic_rng_bit_generator(%a, %b) {algorithm}"
    dynamic = run_op(call, state, [3], to="2xui64 | ?xui32")
    static = run_op(f'"stablehlo.rng_bit_generator"(%a) {algorithm}', state, to="2xui64 | 3xui32")
    assert [x.tolist() for x in dynamic] == [x.tolist() for x in static]


def test_a_shape_assertion_fills_in_its_message():
    body = """%ok = stablehlo.compare EQ, %a, %b : (!t, !t) -> tensor<i1>
      stablehlo.custom_call @shape_assertion(%ok, %a, %b) {error_message = "{1} is not {0}, {x} {2}"}
        : (tensor<i1>, !t, !t) -> ()
      %r = stablehlo.negate %a : !t"""
    assert run(body, 3, 3) == -3
    with pytest.raises(mlirlite.MlirError, match=r"failed: 4 is not 3, \{x\} \{2\}"):
        run(body, 3, 4)


@pytest.mark.parametrize(
    ("target", "near", "far"),
    [("eq", 1.0, 1 + 2**-23), ("close", 1 + 3 * 2**-23, 1 + 4 * 2**-23), ("almost_eq", 1.0009, 1.0011)],
)
def test_checks(target, near, far):
    body = f"stablehlo.custom_call @check.expect_{target}(%a, %b) : (!t, !t) -> () %r = stablehlo.abs %a : !t"
    assert run(body, [np.nan, np.inf, 1], [np.nan, np.inf, near], "3xf32")[1:] == [np.inf, 1]
    with pytest.raises(mlirlite.MlirError, match=r"for element \[2\], found 1\.0"):
        run(body, [0, 0, 1], [0, 0, far], "3xf32")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%r = stablehlo.custom_call @lapack(%a) : (!t) -> !t", "does not know what @lapack computes"),
        ("%r = stablehlo.mutliply %a, %b : !t", "what it computes; did you mean 'multiply'"),
        ('%r = "chlo.sqare"(%a) : (!t) -> !t', "what it computes; did you mean 'square'"),
        ("%r = stablehlo.reverse %a, dim = [] : !t", "it has a clause, attribute or type that is misspelt"),
        (
            """%r = "stablehlo.collective_permute"(%a)
              {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!t) -> !t""",
            "'stablehlo.collective_permute' op cannot be run: it needs another device",
        ),
    ],
)
def test_refusals(body, message):
    with pytest.raises(mlirlite.MlirError, match=message):
        run(body, 1, 2)


def test_the_replica_is_the_first_but_is_no_constant():
    program = module("%r = stablehlo.replica_id : !t", "ui32")
    assert mlirlite.run(program, 1, 2)[0] == 0
    assert "replica_id" in str(mlirlite.simplify(program))


def test_an_asynchronous_op_gives_its_result_when_it_is_done():
    body = """%future = "stablehlo.async_start"(%a) ({ ^bb0(%x: !t):
        %y = stablehlo.slice %x [0:2] : (!t) -> !t
        stablehlo.return %y : !t }) : (!t) -> !stablehlo.future<!t>
      %r = "stablehlo.async_done"(%future) : (!stablehlo.future<!t>) -> !t"""
    assert run(body, [1, 2], [3, 4], "2xi64") == [1, 2]
