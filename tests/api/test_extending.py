"""Users' own passes, sets of rules and ops."""

import numpy as np
import pytest

from mlirlite import (
    Block,
    IntegerAttr,
    IntegerType,
    MlirError,
    Region,
    RuleSet,
    Update,
    canonicalize,
    cse,
    declare_op,
    define_pass,
    parse,
    parse_attribute,
    run,
    run_passes,
)
from mlirlite.cli.opt import main

pytestmark = pytest.mark.usefixtures("own_rules")

MODEL = """func.func @f(%x: tensor<2xf32> {my.tag}) -> tensor<2xf32> {
  %y = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}"""
I32 = IntegerType(32)


def names(module):
    return [op.name for op in module.walk()[2:-1]]


def test_a_set_of_rules_runs_alone_and_builds_from_arrays():
    rules = RuleSet("no-abs")

    @rules.pattern("tosa.abs")
    def abs_as_maximum(op, rewriter):
        [x] = op.operands
        negated = rewriter.create("tosa.sub", [rewriter.constant(np.zeros(1, np.float32)), x])
        return rewriter.create("tosa.maximum", [x, negated.result])

    module = canonicalize(parse(MODEL))
    assert names(module) == ["tosa.abs"]
    assert names(run_passes(module, "no-abs{disable-patterns=abs-as-maximum}")) == ["tosa.abs"]
    assert names(run_passes(module, "no-abs")) == ["tosa.const", "tosa.sub", "tosa.maximum"]
    assert run(module, [-1, 2])[0].tolist() == [1, 2]


def test_a_pass_has_options_and_changes_a_signature():
    @define_pass("add-offset", on="func.func")
    def add_offset(function, rewriter, *, scale: float = 1.0):
        [x], end = function.body.arguments, function.body.terminator
        rewriter.set_signature(function, [x.type, x.type], [x.type, x.type])
        offset = function.body.arguments[1]
        with rewriter.before(end):
            total = rewriter.create("tosa.add", [end.operands[0], rewriter.constant(scale, x.type)])
            again = rewriter.clone(function.walk("tosa.abs")[0], {x: offset})
        rewriter.update(end, Update([total.result, again.result]))

    module = run_passes(parse(MODEL), "add-offset{scale=2.5}")
    assert [result.tolist() for result in run(module, [-1, 2], [-3, 4])] == [[3.5, 4.5], [3, 4]]
    assert "(%arg0: tensor<2xf32> {my.tag}, %arg1: tensor<2xf32>)" in str(module)
    assert names(module) == ["tosa.abs", "tosa.const", "tosa.add", "tosa.abs"]


def test_a_pass_builds_an_op_with_regions_and_applies_rules():
    rules = RuleSet("halves")
    rules.fold("arith.addi")(lambda op: op.operands[0])

    @define_pass("guard")
    def guard(module, rewriter):
        rules.apply(module, rewriter)
        [end], [function] = module.walk("func.return"), module.walk("func.func")
        blocks = Block(), Block()
        for block, number in zip(blocks, (1, 2)):
            with rewriter.at_end(block):
                rewriter.create("scf.yield", [[rewriter.constant(number, I32)]])
        with rewriter.before(end):
            choice = rewriter.create(
                "scf.if", function.body.arguments, I32, regions=list(map(Region, blocks))
            )
        rewriter.update(end, Update([choice.result]))

    text = "func.func @f(%c: i1) -> i32 { %n = arith.constant 5 : i32  %r = arith.addi %n, %n : i32  return %r : i32 }"  # noqa: E501
    module = run_passes(parse(text), "guard")
    assert [run(module, condition) for condition in (True, False)] == [[1], [2]]
    assert not module.walk("arith.addi")


def test_a_pass_puts_an_op_after_a_value():
    @define_pass("then-floor")
    def then_floor(module, rewriter):
        [op] = module.walk("tosa.abs")
        users = list(op.result.users)
        with rewriter.after(op):
            rewriter.replace_uses_in(users, op.result, rewriter.create("tosa.floor", [op.result]).result)

    assert run(run_passes(parse(MODEL), ["then-floor", "cse"]), [-1.5, 2])[0].tolist() == [1, 2]
    with pytest.raises(TypeError, match="by its name"):
        run_passes(parse(MODEL), then_floor)


@pytest.mark.parametrize("side", ["before", "after"])
def test_an_error_in_what_a_pass_builds_is_where_it_was_built(side):
    @define_pass("breaks")
    def breaks(module, rewriter):
        [op] = module.walk("tosa.abs")
        with getattr(rewriter, side)(op):
            rewriter.create("arith.addi", [op.operands[0]] * 2, op.result.type)

    with pytest.raises(MlirError, match=r"<string>:2:8: error: 'arith\.addi' op"):
        run_passes(parse(MODEL), "breaks")


def test_mistakes_in_defining_a_pass_are_explained():
    with pytest.raises(MlirError, match="has its own pass"):
        RuleSet("cse")
    with pytest.raises(TypeError, match="name the pass"):
        define_pass(lambda root, rewriter: None)
    with pytest.raises(TypeError, match=r"\(root, rewriter, \*, size=\.\.\.\)"):
        define_pass("sized")(lambda root, rewriter, size=1: None)
    define_pass("nowhere")(lambda root, rewriter: rewriter.constant(1, I32))
    with pytest.raises(MlirError, match="must say where new ops go"):
        run_passes(parse(MODEL), "nowhere")


def test_passes_and_rule_sets_become_flags(tmp_path, capfd):
    (tmp_path / "my.py").write_text('''
from mlirlite import RuleSet, define_pass
rules = RuleSet("drop-abs", "Forget signs.")
rules.fold("tosa.abs")(lambda op: op.operands[0])
@define_pass("count")
def count(module, rewriter, *, name: str = "tosa.add"):
    """Count the ops of one name."""
    print("count", len(module.walk(name)))
''')
    (tmp_path / "a.mlir").write_text(MODEL)
    load, count = f"--load-patterns={tmp_path}/my.py", "--count=name=tosa.abs"
    assert (
        main([f"{tmp_path}/a.mlir", "--verify-only", "--canonicalize", count, "--drop-abs", count, load]) == 0
    )
    assert capfd.readouterr().out == "count 1\ncount 0\n"
    assert main([load, "--list-passes"]) == 0
    listing = capfd.readouterr().out
    assert "Forget signs." in listing
    assert "Count the ops of one name." in listing


def unregistered(*lines):
    body = "\n".join(lines)
    return parse(f'func.func @f(%a: i32, %b: i32) {{\n{body}\n"my.use"(%x, %y) : (i32, i32) -> ()\nreturn }}')


GENERIC = '%{} = "{}"({}) <{{mode = {}}}> : (i32, i32) -> i32'
CUSTOM = "%{} = {} {} mode {} : i32"


@pytest.mark.parametrize(("form", "name"), [(GENERIC, "pure.generic"), (CUSTOM, "pure.custom")])
def test_an_op_that_is_declared_pure_is_erased_and_merged(form, name):
    def count(operands="%a, %b", mode=1, passes="canonicalize, cse"):
        lines = [("x", "%a, %b", 1), ("y", operands, mode), ("unused", "%a, %a", 1)]
        module = unregistered(*(form.format(result, name, *rest) for result, *rest in lines))
        return len(run_passes(module, passes).walk(name))

    assert count() == 3
    declare_op(name, pure=True)
    assert [count(), count(passes="canonicalize"), count(mode=2), count("%b, %a")] == [1, 2, 2, 2]
    declare_op(name, pure=True, commutative=True)
    assert [count("%b, %a"), count("%b, %a", mode=2)] == [1, 2]


def test_a_declaration_holds_for_modules_already_read_and_ops_yet_to_be_built():
    module = unregistered(
        GENERIC.format("x", "late.op", "%a, %b", 1), GENERIC.format("y", "late.old", "%a, %b", 1)
    )
    declare_op("late.op", pure=True)
    RuleSet("renew").pattern("late.old")(
        lambda op, rewriter: rewriter.create("late.op", op.operands, I32, properties=op.properties.entries)
    )
    assert names(cse(run_passes(module, "renew"))) == ["late.op", "my.use"]


def test_a_pure_op_with_a_body_is_erased_if_its_body_is_pure():
    declare_op("body.map", pure=True)
    declare_op("body.yield", pure=True, terminator=True)
    text = '%{} = "body.map"() ({{ {} "body.yield"() : () -> () }}) : () -> i32'
    module = unregistered(*map(text.format, "xyuv", ["", "", "", '"my.print"() : () -> ()']))
    assert len(canonicalize(module).walk("body.map")) == 3
    assert len(module.walk("body.yield")) == 3


@pytest.mark.parametrize("name", ["tosa.add", "arith.mine", "add"])
def test_only_an_unregistered_op_can_be_declared(name):
    with pytest.raises(MlirError):
        declare_op(name, pure=True)


def test_properties_are_read_and_set():
    rules = RuleSet("step")

    @rules.fold("my.op")
    def count_down(op):
        if "mode" not in op.properties:
            return None
        left = op.properties["mode"].value
        mode = IntegerAttr(left - 1, I32) if left else None
        return Update(properties={"mode": mode, "done": parse_attribute("unit")})

    module = unregistered(GENERIC.format("x", "my.op", "%a, %b", 2), CUSTOM.format("y", "my.op", "%a", 2))
    assert '"my.op"(%arg0, %arg1) <{done}> : (i32, i32) -> i32' in str(run_passes(module, "step"))
    [constant] = parse("arith.constant {my.tag} 1 : i32").walk("arith.constant")
    assert list(constant.properties) == ["value"]


def test_a_named_linalg_op_is_built_without_its_body():
    rules = RuleSet("splat-to-fill")

    @rules.pattern("tensor.splat")
    def splat_to_fill(op, rewriter):
        empty = rewriter.create("tensor.empty", [], op.result.type)
        return rewriter.create("linalg.fill", [op.operands[0], empty.result])

    module = parse("""
        func.func @f(%x: f32) -> tensor<2xf32> {
          %0 = tensor.splat %x : tensor<2xf32>
          return %0 : tensor<2xf32>
        }
    """)
    run_passes(module, "splat-to-fill")
    assert "linalg.fill ins(%arg0 : f32) outs(%0 : tensor<2xf32>) -> tensor<2xf32>" in str(module)
