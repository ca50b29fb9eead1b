import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import mlirlite
from mlirlite import DenseAttr, FloatAttr, IntegerAttr, IntegerType, TensorType, parse_attribute, parse_type

TYPES = [
    "index",
    "tensor<?x2xbf16, #demo.layout<1>>",
    "(memref<4xi8, affine_map<(d0) -> (d0 * 2 + 1)>>) -> vector<[4]xf32>",
    "!quant.uniform<u8<1:255>:f32:0, {0.5:1, 0.25}>",
    "!tosa.shape<2>",
]
ATTRIBUTES = [
    '{a = [1, -0.0 : f32, "s", @f::@g, unit], b = array<i32: 1>, c = loc(callsite("a":1:2 at "b"))}',
    f'dense<"0x{bytes(range(200)).hex()}"> : tensor<200xi8>',
    "#demo.weights<dense_resource<w>>",
    "#arith.fastmath<nnan>",
    "#tosa.nan_mode<IGNORE>",
]


@pytest.mark.parametrize("text", TYPES + ATTRIBUTES, ids=lambda text: text[:20])
def test_a_copy_is_the_same_object(text):
    item = (parse_type if text in TYPES else parse_attribute)(text)
    assert copy.copy(item) is copy.deepcopy(item) is pickle.loads(pickle.dumps(item)) is item


def test_a_pickle_is_the_same_object_in_another_process():
    pickled = pickle.dumps([(text, parse_type(text)) for text in TYPES])
    check = "import pickle, sys, mlirlite\nfor text, type in pickle.load(sys.stdin.buffer):\n"
    check += "    assert mlirlite.parse_type(text) is type"
    assert subprocess.run([sys.executable, "-c", check], input=pickled).returncode == 0


def test_a_field_cannot_be_changed():
    type = IntegerType(32)
    with pytest.raises(AttributeError, match="cannot change 'width'"):
        type.width = 8
    with pytest.raises(AttributeError, match="cannot change 'value'"):
        del IntegerAttr(1).value
    assert str(type) == "i32"


def test_numbers_may_be_numpy_s():
    i64, f32 = IntegerType(np.int8(64)), parse_type("f32")
    assert IntegerAttr(np.int8(-3)) is IntegerAttr(-3)
    assert IntegerAttr(np.uint64(2**64 - 1)) is IntegerAttr(-1)
    assert IntegerAttr(np.True_, IntegerType(1)) is parse_attribute("true")
    assert FloatAttr.of(np.float16(0.5), f32) is FloatAttr.of(0.5, f32)
    assert TensorType(np.array([2**40, 2**40]), i64).size == 2**80
    square = np.array([[1, 2], [3, -4]], np.int32)
    expected = parse_attribute("dense<[[1, 3], [2, -4]]> : tensor<2x2xi64>")
    assert DenseAttr.of(expected.type, square.T) is DenseAttr(expected.type, square.T.flat) is expected
    assert DenseAttr.of(TensorType([2], f32), square[0]).numbers == (1.0, 2.0)
    assert DenseAttr.of(TensorType([2], IntegerType(1)), square[1] > 0).values == (1, 0)


@pytest.mark.parametrize(("element", "one"), [("i1", 1), ("ui1", 1), ("si1", -1)])
def test_bits_are_packed_eight_to_a_byte(element, one):
    text = f'dense<"0x{"49" * 13}"> : tensor<104x{element}>'
    attr = parse_attribute(text)
    assert list(attr.values) == [one, 0, 0, one, 0, 0, one, 0] * 13
    assert attr.element_at(11) == one
    assert str(DenseAttr(attr.type, list(attr.values))) == text


MODULE = """
#tiled = #demo.layout<4>
func.func @f(%x: i32 loc("x")) -> i32 {
  %w = arith.constant dense_resource<w> : tensor<1xi8, #tiled>
  %zero = arith.constant 0 : i32
  %sum = demo.loop %step = %x to %w {
    %same = arith.addi %step, %zero : i32
    demo.branch ^next
  ^next:
    demo.yield %same
  }
  return %sum : i32
}
{-# dialect_resources: {builtin: {w: "0x0100000007"}} #-}
"""


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda module: pickle.loads(pickle.dumps(module))])
def test_a_copied_module_prints_the_same_and_changes_alone(duplicate):
    module = mlirlite.parse(MODULE)
    other = duplicate(module)
    for options in {}, {"debug_info": True}, {"keep_names": True}:
        assert other.to_text(**options) == module.to_text(**options)
    assert "arith.addi" not in str(mlirlite.canonicalize(other))
    assert "arith.addi" in str(module)
