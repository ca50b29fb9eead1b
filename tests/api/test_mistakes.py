"""Ordinary slips in a user's code get a message that names them, and never reach the IR."""

import sys
from pathlib import Path

import numpy as np
import pytest

import mlirlite
from mlirlite import DenseAttr, FloatType, MlirError, RuleSet, TensorType, Update, parse, run_passes
from mlirlite.cli.opt import main
from mlirlite.cli.run import main as run_main

pytestmark = pytest.mark.usefixtures("own_rules")

NET = Path(__file__).parents[2] / "examples/net.mlir"
MODEL = """func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}"""
MINUS_ONE = TensorType([-1], FloatType("f32"))

IN_A_PATTERN = [
    (lambda op, r: r.create("tosa.exp", op.operands[0]), "expected a list of values"),
    (lambda op, r: r.create("tosa.exp", [op]), "take its `result`"),
    (lambda op, r: r.create("tosa.add", [op.operands[0], np.ones(2)]), "`rewriter.constant` makes one"),
    (lambda op, r: r.create("tosa.exp", op.operands, "tensor<2xf32>"), "expected a Type, found 'tensor"),
    (lambda op, r: r.create("tosa.cast", op.operands, element="f16"), "expected a Type, found 'f16'"),
    (lambda op, r: r.create("tosa.exp", op.operands, MINUS_ONE), "an open one is `DYNAMIC`"),
    (lambda op, r: r.create("tosa.reverse", op.operands, attrs={"axis": "0"}), "an Attribute for 'axis'"),
    (lambda op, r: r.create("my.abs", op.operands, properties={"mode": "a b"}), "an Attribute for 'mode'"),
    (lambda op, r: r.create("my.abs", op.operands), "0 values cannot replace the 1 of tosa.abs"),
    (lambda op, r: r.constant(1.0, "f32"), "expected a Type"),
    (lambda op, r: r.constant([1.0, 2.0], FloatType("f32")), "give the type of the whole tensor"),
    (lambda op, r: r.create("tosa.reshape", [*op.operands, r.constant([2])]), "cannot take tensor<2xf32>, "),
    (lambda op, r: r.replace(op, op.operands[0]), "expected a list of values"),
    (lambda op, r: r.set_signature(op.parent, results=["f32"]), "expected a Type"),
    (lambda op, r: r.add_argument(op.parent.body, "f32"), "expected a Type"),
    (lambda op, r: Update(attrs={"tag": True}), "an Attribute for 'tag', found True"),
    (lambda op, r: Update([op]), "take its `result`"),
    (lambda op, r: np.ones(1, np.float32), "as the rewrite's result, found array"),
    (lambda op, r: 0, "as the rewrite's result, found 0"),
    (lambda op, r: np.stack([]), "need at least one array"),
]


@pytest.mark.parametrize(("function", "message"), IN_A_PATTERN)
def test_a_slip_in_a_pattern(function, message):
    RuleSet("slip").pattern("tosa.abs")(function)
    with pytest.raises(MlirError, match=message) as caught:
        run_passes(parse(MODEL), "slip")
    assert "site-packages/numpy" not in caught.value.message


IN_A_CALL = [
    (lambda: mlirlite.simplify(str(NET)), "expected a Module"),
    (lambda: mlirlite.canonicalize(MODEL), "expected a Module"),
    (lambda: mlirlite.cse(MODEL), "expected a Module"),
    (lambda: run_passes(MODEL, "cse"), "expected a Module"),
    (lambda: mlirlite.run(NET, 1.0), "expected a Module"),
    (lambda: parse(MODEL).walk(["tosa.abs"]), "expected one op's name"),
    (lambda: mlirlite.load(MODEL), "give text to `parse`"),
    (lambda: parse(NET), "`load` takes a file's path"),
    (lambda: parse(str(NET)), "give a file's path to `load`"),
    (lambda: mlirlite.simplify(parse(MODEL), input_shapes=[(2,)]), "expected input shapes as in"),
    (lambda: mlirlite.simplify(parse(MODEL), input_shapes={"x": "1x2"}), "expected input shapes as in"),
    (lambda: mlirlite.run(parse(MODEL), {"x": [1, 2]}), "input 0 is a dictionary"),
    (lambda: mlirlite.run(parse(MODEL), [[1], [1, 2]]), "rows of different lengths"),
    (lambda: DenseAttr.from_numpy([1.5], "f16"), "expected a Type"),
    (lambda: mlirlite.declare_op(["my.a", "my.b"]), "expected an op's name"),
    (lambda: mlirlite.define_pass("slip", on="func"), "not on 'func'"),
    (lambda: mlirlite.define_pass("slip", on="func.fun"), "not on 'func.fun'"),
    (lambda: mlirlite.define_pass("slip", on="tosa.conv2d"), "not on 'tosa.conv2d'"),
]


@pytest.mark.parametrize(("call", "message"), IN_A_CALL)
def test_a_slip_in_a_call(call, message):
    with pytest.raises((MlirError, TypeError), match=message):
        call()


@pytest.mark.parametrize(("sizes", "rank"), [([2, 1], 2), (2, 1)])
def test_a_shape_is_built_from_its_sizes(sizes, rank):
    @RuleSet("reshaped").pattern("tosa.abs")
    def there_and_back(op, rewriter):
        there = rewriter.constant(sizes, mlirlite.parse_type(f"!tosa.shape<{rank}>"))
        back = rewriter.constant([2], mlirlite.parse_type("!tosa.shape<1>"))
        return rewriter.create(
            "tosa.reshape", [rewriter.create("tosa.reshape", [*op.operands, there]).result, back]
        )

    [there, _] = run_passes(parse(MODEL), "reshaped").walk("tosa.reshape")
    assert there.result.shape == (2, 1)[:rank]


def test_an_error_names_the_line_of_a_rewrite_typed_at_the_prompt():
    typed = eval(compile("lambda op, r: r.erase(op)", "<stdin>", "eval"))
    RuleSet("slip").pattern("tosa.abs")(typed)
    with pytest.raises(MlirError, match=r"cannot be erased .* \(<stdin>:1\)"):
        run_passes(parse(MODEL), "slip")


def test_a_file_of_patterns_imports_its_neighbours(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "neighbour_of_mine.py").write_text("GREETING = 'hello'")
    (tmp_path / "mine.py").write_text("from neighbour_of_mine import GREETING\nprint(GREETING)")
    assert main([str(NET), "--load-patterns", str(tmp_path / "mine.py")]) == 0
    assert capfd.readouterr().out.startswith("hello\nmodule")


def test_a_pass_that_bypasses_the_rewriter_is_verified():
    @mlirlite.define_pass("slip")
    def slip(module, rewriter):
        module.walk("tosa.abs")[0].result.type = mlirlite.parse_type("tensor<3xf32>")

    with pytest.raises(MlirError, match="requires the same shape"):
        run_passes(parse(MODEL), "slip")


@pytest.mark.parametrize(
    ("name", "status", "shown"), [("explain", 1, "--explain is a flag"), ("terse", 0, "\n  --terse\n")]
)
def test_the_flag_of_a_loaded_pass(name, status, shown, tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (path := tmp_path / "mine.py").write_text(
        f"import mlirlite\nmlirlite.define_pass('{name}')(lambda *_: None)"
    )
    assert main(["--load-patterns", str(path), "--list-passes"]) == status
    assert shown in "".join(capfd.readouterr())


def test_an_input_in_another_kind_of_file(tmp_path, capsys):
    np.savez(path := tmp_path / "inputs.npz", np.ones(2))
    assert run_main([str(NET), "--input", str(path)]) == 2
    assert capsys.readouterr().err == f"{path}: error: is no .npy file; save each array with numpy.save\n"
