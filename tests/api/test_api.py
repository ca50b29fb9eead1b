"""The public Python API, used as a program outside the package would use it."""

import gc
import sys
import weakref

import pytest

import mlirlite
from mlirlite import (
    DYNAMIC,
    Attribute,
    DenseArrayAttr,
    DenseAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    MlirError,
    TensorType,
    Type,
    Update,
    canonicalize,
    cse,
    fold,
    parse,
    parse_attribute,
    parse_type,
    pattern,
)

pytestmark = pytest.mark.usefixtures("own_rules")

DOUBLE = """func.func @f(%x: i32) -> i32 {
  %twice = arith.addi %x, %x : i32
  return %twice : i32
}"""


def names(module):
    return [op.name for op in module.walk()[2:]]


def test_every_public_name_resolves():
    assert sorted(name for names in mlirlite._EXPORTS.values() for name in names) == sorted(mlirlite.__all__)
    assert all(getattr(mlirlite, name) is not None for name in mlirlite.__all__)


def test_walking_shows_operands_and_users():
    [add], [end] = (module := parse(DOUBLE)).walk("arith.addi"), module.walk("func.return")
    assert (str(add.result.type), add.parent.attrs["sym_name"].value) == ("i32", "f")
    assert list(add.result.users) == [end]
    assert end.operands[0].op is add


def test_an_error_has_its_place_in_fields():
    with pytest.raises(MlirError) as raised:
        parse(DOUBLE.replace("addi", "adi"), "model.mlir")
    error = raised.value
    assert (error.file, error.line, error.column) == ("model.mlir", 2, 12)
    assert "did you mean 'arith.addi'" in error.message


def test_passes_chain_and_options_print():
    module = cse(canonicalize(parse(DOUBLE)))
    assert "%0 = arith.addi %arg0, %arg0" in str(module)
    assert "%twice = arith.addi %x, %x" in module.to_text(keep_names=True)
    assert '"arith.addi"(%arg0, %arg0)' in module.to_text(generic=True)


def test_a_pattern_builds_ops_by_name_and_can_be_disabled():
    @pattern("arith.addi")
    def double_by_shift(op, rewriter):
        one = rewriter.create("arith.constant", [], op.result.type, {"value": IntegerAttr(1, op.result.type)})
        return rewriter.create("arith.shli", [op.operands[0], one.result], op.result.type)

    assert names(canonicalize(parse(DOUBLE))) == ["arith.constant", "arith.shli", "func.return"]
    assert names(canonicalize(parse(DOUBLE), disable=["double-by-shift"])) == ["arith.addi", "func.return"]


def test_a_fold_may_give_a_constant_and_exact_skips_an_inexact_one():
    @fold("arith.addi", inexact=True)
    def guess(op):
        return IntegerAttr(7, op.result.type)

    assert "arith.constant 7 : i32" in str(canonicalize(parse(DOUBLE)))
    assert "arith.addi" in str(canonicalize(parse(DOUBLE), exact=True))


def test_a_rule_that_returns_its_own_op_changes_nothing():
    @pattern("arith.addi")
    def same(op, rewriter):
        return op

    assert names(canonicalize(parse(DOUBLE))) == ["arith.addi", "func.return"]


def test_a_rule_may_root_on_an_op_that_is_not_registered():
    @fold("demo.identity")
    def drop_identity(op):
        return op.operands[0]

    text = DOUBLE.replace("arith.addi %x, %x : i32", '"demo.identity"(%x) : (i32) -> i32')
    assert names(canonicalize(parse(text))) == ["func.return"]


def test_a_fold_of_an_op_that_is_not_registered_gives_an_arith_constant():
    @fold("demo.answer")
    def answer(op):
        return IntegerAttr(42, op.result.type)

    text = DOUBLE.replace("arith.addi %x, %x : i32", '"demo.answer"() : () -> i32')
    assert "%c42_i32 = arith.constant 42 : i32" in str(canonicalize(parse(text)))


def test_an_exception_in_a_rule_names_the_rule_the_op_and_the_python_line():
    @pattern("arith.addi")
    def careless(op, rewriter):
        return rewriter.create("arith.shift", op.operands, op.result.type)

    with pytest.raises(
        MlirError, match=r":2:12: error: 'arith.addi' op .*'careless' raised .*test_api.py:\d+"
    ):
        canonicalize(parse(DOUBLE))


def test_a_rule_that_builds_invalid_ir_is_caught():
    @pattern("arith.addi")
    def to_float(op, rewriter):
        return rewriter.create("arith.addf", op.operands, op.result.type)

    with pytest.raises(MlirError, match=r":2:12: error: 'arith\.addf' op operand #0 must be"):
        canonicalize(parse(DOUBLE))


def test_a_cycle_ends_with_the_names_of_its_rules():
    @fold("arith.addi")
    def mark(op):
        return None if "demo.mark" in op.attrs else Update(attrs={"demo.mark": IntegerAttr(1)})

    @fold("arith.addi")
    def unmark(op):
        return Update(attrs={"demo.mark": None})

    with pytest.raises(MlirError, match=r"cycle .*: (mark, unmark|unmark, mark)"):
        canonicalize(parse(DOUBLE))


def test_a_pattern_that_edits_and_says_nothing_is_named():
    @pattern("arith.addi")
    def forgetful(op, rewriter):
        rewriter.update(op, Update(attrs={"demo.mark": IntegerAttr(1)}))

    with pytest.raises(MlirError, match="'forgetful' changed the IR, but returned neither"):
        canonicalize(parse(DOUBLE))


def test_an_op_that_is_in_use_cannot_be_erased():
    @pattern("arith.addi")
    def hasty(op, rewriter):
        rewriter.erase(op)
        return True

    with pytest.raises(MlirError, match=r"arith\.addi cannot be erased while func\.return uses it"):
        canonicalize(parse(DOUBLE))


def test_a_pattern_may_replace_and_erase_other_ops():
    @pattern("demo.sink")
    def bypass(op, rewriter):
        add = op.operands[0].op
        rewriter.erase(op)
        rewriter.replace(add, [add.operands[0]])
        return True

    text = DOUBLE.replace("return", '"demo.sink"(%twice) : (i32) -> ()\n return')
    assert names(canonicalize(parse(text))) == ["func.return"]


UNREGISTERED = """%a = demo.source 1 : f32
%b = demo.identity %a : f32
demo.sink %b, %a : f32"""


def test_a_fold_applies_to_values_whose_types_the_text_does_not_show():
    @fold("demo.identity")
    def drop_identity(op):
        return op.operands[0]

    assert "demo.sink %a, %a : f32" in str(canonicalize(parse(UNREGISTERED)))


def test_the_text_of_an_unregistered_op_takes_other_operands_but_no_attributes():
    @fold("demo.sink")
    def swap(op):
        return Update(op.operands[::-1]) if op.operands[0].defined_by("demo.identity") else None

    assert "demo.sink %a, %b : f32" in str(canonicalize(parse(UNREGISTERED)))

    @fold("demo.source")
    def mark(op):
        return Update(attrs={"mark": IntegerAttr(1)})

    with pytest.raises(MlirError, match=r"demo\.source is kept as text"):
        canonicalize(parse(UNREGISTERED))


def test_a_fold_of_a_call_gives_an_arith_constant():
    @fold("func.call")
    def known_answer(op):
        return IntegerAttr(42, op.result.type)

    text = DOUBLE.replace("arith.addi %x, %x : i32", "call @f(%x) : (i32) -> i32")
    assert names(canonicalize(parse(text))) == ["arith.constant", "func.return"]


@pytest.mark.parametrize("root", ["arith.adi", "addi"])
def test_a_rule_for_a_misspelt_op_is_refused(root):
    @fold(root)
    def astray(op):
        return None

    with pytest.raises(MlirError, match=f"'astray' is for an unknown op '{root}'"):
        canonicalize(parse(DOUBLE))


def test_a_decorator_needs_its_ops():
    with pytest.raises(TypeError, match="name the ops"):
        fold(names)


def test_a_rule_defined_again_replaces_the_old_one():
    for number in (1, 2):

        @fold("arith.addi")
        def guess(op, number=number):
            return IntegerAttr(number, op.result.type)

    assert "arith.constant 2 : i32" in str(canonicalize(parse(DOUBLE)))


F32 = FloatType("f32")
PAIR = TensorType([2], F32)


def test_types_have_their_members():
    type = parse_type('tensor<2x?xui8, "tiled">')
    assert isinstance(type, Type)
    assert type is TensorType([2, DYNAMIC], IntegerType(8, "u"), parse_attribute('"tiled"'))
    assert (type.rank, type.is_static, type.with_shape([2, 3]).size) == (2, False, 6)
    assert (type.element.width, type.element.signedness, F32.name, F32.width) == (8, "u", "f32", 32)
    assert str(type.with_element(F32)) == 'tensor<2x?xf32, "tiled">'


def test_attributes_have_their_members():
    byte, half = IntegerAttr(200, IntegerType(8)), FloatAttr.of(0.5, F32)
    assert isinstance(byte, Attribute)
    assert (byte.value, byte.signed, byte.unsigned) == (-56, -56, 200)
    assert (half.value, half.bits) == (0.5, 0x3F000000)
    assert DenseArrayAttr([0, 2], IntegerType(32)) is parse_attribute("array<i32: 0, 2>")
    pair = DenseAttr.of(PAIR, [0.5, 2])
    assert pair is parse_attribute("dense<[0.5, 2.0]> : tensor<2xf32>")
    assert (pair.numbers, pair.values, pair.is_splat) == ((0.5, 2.0), (0x3F000000, 0x40000000), False)
    assert str(pair.reshaped(PAIR.with_shape([2, 1]))).startswith("dense<[[5.000000e-01], [2")
    assert DenseAttr.of(PAIR, [0.5]).splat_attr is half


def test_an_ops_attributes_read_like_a_dictionary():
    [op] = parse('"demo.op"() {axis = 1} : () -> ()').walk("demo.op")
    assert dict(op.attrs) == dict(op.attrs.items()) == {"axis": IntegerAttr(1)}


@pytest.mark.parametrize(
    ("build", "complaint"),
    [
        (lambda: IntegerType(8, "unsigned"), "'s' or 'u'"),
        (lambda: FloatType("float32"), "one of .*f32"),
        (lambda: FloatAttr(1.0, F32), r"use FloatAttr\.of"),
        (lambda: DenseAttr(PAIR, [1.0, 2.0]), r"use DenseAttr\.of"),
        (lambda: DenseAttr.of(PAIR, [1, 2, 3]), "1 or 2 elements, not 3"),
        (lambda: DenseAttr.of(PAIR, [1, 2]).reshaped(PAIR.with_shape([3])), "do not fill"),
        (lambda: DenseAttr.of(PAIR.with_shape([DYNAMIC]), [1]), "cannot have the type"),
        (lambda: parse(DOUBLE).walk("arith.addi")[0].result.shape, "i32 has no shape"),
        (lambda: parse_type("i32, i8"), "<type>:1:4: error: expected the end of the type"),
        (lambda: parse_attribute(""), "expected an attribute"),
    ],
)
def test_nonsense_is_refused_where_it_is_built(build, complaint):
    with pytest.raises((TypeError, ValueError, MlirError), match=complaint):
        build()


def test_the_recursion_limit_is_left_as_it_was():
    limit = sys.getrecursionlimit()
    str(canonicalize(parse(DOUBLE)))
    assert sys.getrecursionlimit() == limit < 5000


def test_weights_are_freed_with_their_module():
    module = parse(f'%c = arith.constant dense<"0x{bytes(range(200)).hex()}"> : tensor<200xi8>')
    weights = weakref.ref(module.walk()[1].result.constant)
    del module
    gc.collect()
    assert weights() is None
