"""The public Python API, used as a program outside the package would use it."""

import gc
import weakref

import pytest

import mlirlite
from mlirlite import IntegerAttr, MlirError, Update, canonicalize, cse, fold, parse, pattern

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


def test_a_rule_may_root_on_an_op_that_is_not_modelled():
    @fold("demo.identity")
    def drop_identity(op):
        return op.operands[0]

    text = DOUBLE.replace("arith.addi %x, %x : i32", '"demo.identity"(%x) : (i32) -> i32')
    assert names(canonicalize(parse(text))) == ["func.return"]


def test_a_fold_of_an_op_that_is_not_modelled_gives_an_arith_constant():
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


def test_weights_are_freed_with_their_module():
    module = parse(f'%c = arith.constant dense<"0x{bytes(range(200)).hex()}"> : tensor<200xi8>')
    weights = weakref.ref(module.walk()[1].result.constant)
    del module
    gc.collect()
    assert weights() is None
