import math
import os
import subprocess

import numpy as np
import pytest

import mlirlite
from mlirlite import MlirError, define_op, parse

SCALE = """mlirlite.define_op(
    "dsp.scale", operands=["x", "bias?"], results=["y"], attributes={"factor": "f32", "tile?": "i64"},
    format="$x (`plus` $bias^)? `by` $factor attr-dict `:` type($y)", same_type=["x", "bias", "y"], pure=True,
    compute=lambda x, bias, factor, tile: x * factor if bias is None else x * factor + bias)
"""
T = "tensor<2xf32>"


@pytest.fixture(autouse=True)
def scale(own_rules):
    exec(SCALE)


def function(body, result=T):
    return f"func.func @f(%x: {T}, %i: i32) -> {result} {{\n{body}\nreturn %r : {result}\n}}"


def first_op(module, **options):
    lines = module.to_text(**options).splitlines()
    return next(line.strip() for line in lines if "dsp." in line)


def error_of(body, result=T):
    with pytest.raises(MlirError) as raised:
        parse(function(body, result))
    assert raised.value.line == 2
    return raised.value.message


def test_it_is_read_and_printed_in_both_forms():
    module = parse(function(f"%r = dsp.scale %x plus %x by 2.0 {{tile = 4, note}} : {T}"))
    assert (
        first_op(module) == f"%0 = dsp.scale %arg0 plus %arg0 by 2.000000e+00 {{note, tile = 4 : i64}} : {T}"
    )
    assert "<{factor = 2.000000e+00 : f32, tile = 4 : i64}> {note}" in first_op(module, generic=True)
    assert str(parse(module.to_text(generic=True))) == str(module)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f"%r = dsp.scael %x by 2.0 : {T}", "unknown op 'dsp.scael'; did you mean 'dsp.scale'?"),
        (f"%r = dsp.scale by 2.0 : {T}", "expected an SSA value, found 'by'"),
        (f"%r = dsp.scale %x plus %i by 2.0 : {T}", "has the type i32"),
        (f'%r = "dsp.scale"(%x) : ({T}) -> {T}', "requires attribute 'factor'"),
        (f'%r = "dsp.scale"() <{{factor = 1.0 : f32}}> : () -> {T}', "expected at least 1 operands"),
        (f'%r = "dsp.scale"(%x) <{{factor = 1.0}}> : ({T}) -> {T}', "must be an f32 float"),
        (f'%r = "dsp.scale"(%i) <{{factor = 1.0 : f32}}> : (i32) -> {T}', "one type for 'x' and 'y'"),
    ],
)
def test_it_is_verified(body, message):
    assert message in error_of(body)


def test_it_runs_and_folds():
    module = parse(function(f"%r = dsp.scale %x plus %x by 2.0 : {T}"))
    assert mlirlite.run(module, [1, 2], 0)[0].tolist() == [3, 6]
    constant = f"%c = arith.constant dense<[1.0, 2.0]> : {T}\n%r = dsp.scale %c by 0.5 : {T}"
    for clean in mlirlite.canonicalize, mlirlite.simplify:
        [folded] = clean(parse(function(constant))).walk("arith.constant")
        assert folded.result.constant.to_numpy().tolist() == [0.5, 1]


def test_a_fold_writes_out_no_large_constant():
    define_op("dsp.ramp", results=["y"], pure=True, compute=lambda: np.arange(5000))
    module = parse(function('%r = "dsp.ramp"() : () -> tensor<5000xi32>', "tensor<5000xi32>"))
    assert mlirlite.canonicalize(module).walk("dsp.ramp")


def test_a_rewrite_builds_it_without_giving_types():
    @mlirlite.pattern("math.absf")
    def as_scale(op, rewriter):
        return rewriter.create(
            "dsp.scale", op.operands, attrs={"factor": mlirlite.parse_attribute("1.0 : f32")}
        )

    module = mlirlite.canonicalize(parse(function(f"%r = math.absf %x : {T}")))
    assert first_op(module) == f"%0 = dsp.scale %arg0 by 1.000000e+00 : {T}"


def test_a_rewrite_gives_none_and_plain_values():
    attributes = {"mode": {"up": "#dsp.mode<up>"}, "axes": "array<i8>", "gain": "f32", "fast": "unit"}
    define_op(
        "dsp.mix", operands=["x", "a?", "b?"], results=["y"], same_type=["x", "y"], attributes=attributes
    )

    @mlirlite.pattern("math.absf")
    def as_mix(op, rewriter):
        attrs = {"mode": "up", "axes": [1, -1], "gain": 2, "fast": False}
        return rewriter.create("dsp.mix", [op.operands[0], None, op.operands[0]], attrs=attrs)

    assert (
        "<{axes = array<i8: 1, -1>, gain = 2.000000e+00 : f32, mode = #dsp.mode<up>, "
        "operandSegmentSizes = array<i32: 1, 0, 1>}>"
    ) in first_op(mlirlite.canonicalize(parse(function(f"%r = math.absf %x : {T}"))))


def test_a_fold_keeps_to_the_dialect_of_its_constants():
    body = f'%c = "tosa.const"() <{{values = dense<1.0> : {T}}}> : () -> {T}\n%r = dsp.scale %c by 2.0 : {T}'
    [folded] = mlirlite.canonicalize(parse(function(body))).walk("tosa.const")
    assert folded.result.constant.to_numpy().tolist() == [2, 2]


def test_an_op_that_is_defined_anew_with_effects_is_no_longer_folded():
    for pure in True, False:
        define_op("dsp.clock", results={"t": "i32"}, format="attr-dict", pure=pure, compute=lambda: 1)
        assert bool(mlirlite.canonicalize(parse(function("%r = dsp.clock", "i32"))).walk("dsp.clock")) != pure


def test_a_constant_too_wide_for_numpy_is_left():
    define_op("dsp.same", operands=["x"], results=["y"], pure=True, compute=lambda x: x)
    body = '%c = arith.constant 3 : i128\n%r = "dsp.same"(%c) : (i128) -> i128'
    assert mlirlite.canonicalize(parse(function(body, "i128"))).walk("dsp.same")


def test_input_shapes_pass_through_an_op_of_one_type():
    text = function(f"%r = dsp.scale %x plus %x by 2.0 : {T}").replace("<2x", "<?x")
    assert "?" not in str(mlirlite.simplify(parse(text), input_shapes={0: (2,)}))


def test_what_a_shape_rule_makes_of_an_open_size_is_open():
    define_op(
        "dsp.pool",
        operands=["x"],
        results=["y"],
        format="$x attr-dict `:` type($x)",
        shape=lambda x: ((x[0] - 3) // 2 + 1, math.prod(x), x[1] - 3),
    )
    text = "func.func @f(%x: tensor<?x4xf32>) {\n%r = dsp.pool %x : tensor<?x4xf32>\nreturn }"
    assert str(parse(text).walk("dsp.pool")[0].result.type) == "tensor<?x?x1xf32>"
    with pytest.raises(MlirError, match="impossible shape"):
        parse(text.replace("?x4", "8x2"))


@pytest.mark.parametrize(
    ("shape", "wanted"),
    [
        (lambda x: (np.prod(x), np.prod(x[1:])), "?x4"),
        (lambda x: (max(x), min(x), max(x[1], 5)), "?x?x5"),
        (lambda x: (x[1] if x[0] == mlirlite.DYNAMIC else x[0],), "4"),
        (lambda x: (x[0], x[1] // (x[0] < 1024)), "?x4"),
    ],
)
def test_a_size_that_rests_on_an_open_one_in_any_way_is_open(shape, wanted):
    define_op("dsp.flat", operands=["x"], results=["y"], format="$x attr-dict `:` type($x)", shape=shape)
    text = "func.func @f(%x: tensor<?x4xf32>) {\n%r = dsp.flat %x : tensor<?x4xf32>\nreturn }"
    assert str(parse(text).walk("dsp.flat")[0].result.type) == f"tensor<{wanted}xf32>"


def test_a_derived_type_is_left_out_and_verified():
    define_op(
        "dsp.put",
        operands={"value": ["f32", "i32"], "into": "any"},
        results=["old"],
        derived={"value": lambda into: into.element, "old": lambda into: into.element},
        format="$value `,` $into attr-dict `:` type($into)",
    )
    text = f"dsp.put %arg1, %arg0 : {T}"
    module = parse(function(f"%r = dsp.put %i, %x : {T}", "f32").replace("i32", "f32"))
    assert first_op(module) == f"%0 = {text}"
    assert "requires the type f32 for 'value'" in error_of(
        f'%r = "dsp.put"(%i, %x) : (i32, {T}) -> f32', "f32"
    )
    assert "derives no type for 'value' from i32" in error_of("%r = dsp.put %i, %i : i32", "f32")


@pytest.mark.parametrize(
    ("read", "print", "message"),
    [
        (lambda cursor: (cursor.integer(), 2), str, r"must read \$a, \$b, but gave \(1, 2\)"),
        (lambda cursor: cursor.attribute(), str, r"must read \$a, \$b"),
        (lambda cursor: [cursor.attribute()] * 2, lambda *_: None, "must return its text"),
    ],
)
def test_a_hook_that_gives_the_wrong_thing_is_an_error(read, print, message):
    attributes, format = {"a": "i64", "b": "i64"}, "custom<Pair>($a, $b) attr-dict"
    define_op("dsp.pair", attributes=attributes, format=format, custom={"Pair": (read, print)})
    with pytest.raises(MlirError, match=message):
        str(parse("dsp.pair 1"))


@pytest.mark.parametrize(
    "parts",
    [
        {"attributes": {"a": int}},
        {"operands": 2},
        {"format": 3},
        {"verify": "x"},
        {"same_type": "x"},
        {"custom": {"A": print}},
    ],
)
def test_a_wrong_kind_of_argument_says_what_is_expected(parts):
    with pytest.raises(TypeError, match=r"^expected .*, found"):
        define_op("lost.op", **parts)


def test_attributes_come_to_compute_as_plain_values():
    seen = []
    attributes = {
        "mode": ["up", "down"],
        "axes": "array<i64>",
        "label": "string",
        "fast": "unit",
        "wrap": "bool",
        "depth": "i8",
        "table?": "elements",
    }
    define_op(
        "dsp.probe",
        operands={"xs*": "tensor"},
        results={"n": "i32"},
        attributes=attributes,
        defaults={"depth": 3},
        format="$mode `(` $xs `)` $axes $label (`fast` $fast^)? $wrap attr-dict `:` type($xs)",
        compute=lambda **given: seen.append(given) or len(given["xs"]),
    )
    text = f'dsp.probe down(%arg0, %arg0) [1, 0] "a b" fast true : {T}, {T}'
    module = parse(function("%r = " + text.replace("%arg0", "%x"), "i32"))
    assert first_op(module) == f"%0 = {text}"
    assert "mode = #dsp<mode down>" in first_op(module, generic=True)
    assert mlirlite.run(module, [1, 2], 0)[0] == 2
    del seen[0]["xs"]
    assert seen == [
        {
            "mode": "down",
            "axes": (1, 0),
            "label": "a b",
            "fast": True,
            "wrap": True,
            "depth": 3,
            "table": None,
        }
    ]


def test_a_shape_rule_verifies_and_infers():
    define_op(
        "dsp.repeat",
        operands={"x": "tensor"},
        results=["y"],
        attributes={"times": "i64"},
        format="$x `*` $times attr-dict `:` type($x)",
        shape=lambda x, times: (times, *x),
        verify=lambda op: "needs a positive count" if op.attrs["times"].value < 1 else None,
    )
    assert parse(function(f"%r = dsp.repeat %x * 3 : {T}", "tensor<3x2xf32>")).walk("dsp.repeat")
    assert "shape [3, 2]" in error_of(f'%r = "dsp.repeat"(%x) <{{times = 3}}> : ({T}) -> {T}').replace(
        "3x2", "3, 2"
    )
    assert "needs a positive count" in error_of(f"%r = dsp.repeat %x * 0 : {T}", "tensor<0x2xf32>")


def test_a_region_comes_to_compute_as_a_function():
    define_op("dsp.yield", operands=["x"], format="$x attr-dict `:` type($x)", terminator=True, pure=True)
    define_op(
        "dsp.twice",
        operands=["x"],
        results=["y"],
        regions=["body"],
        same_type=["x", "y"],
        format="$x $body attr-dict `:` type($x)",
        compute=lambda x, body: body(body(x)),
        pure=True,
    )
    body = f"{{\n^bb0(%v: {T}):\n%w = dsp.scale %v by 3.0 : {T}\ndsp.yield %w : {T}\n}}"
    module = parse(function(f"%r = dsp.twice %x {body} : {T}"))
    assert mlirlite.run(parse(str(module)), [1, 2], 0)[0].tolist() == [9, 18]


def test_a_hook_reads_and_prints_the_odd_clause():
    def read(cursor):
        return mlirlite.DenseArrayAttr(cursor.delimited("<", cursor.integer, ">"), mlirlite.IntegerType(64))

    define_op(
        "dsp.window",
        results={"n": "i32"},
        attributes={"size": "array<i64>"},
        format="`` custom<Size>($size) attr-dict",
        custom={"Size": (read, lambda printer, op, size: f"<{1 // size.values[0]}>")},
    )
    assert first_op(parse(function("%r = dsp.window<1>", "i32"))) == "%0 = dsp.window<1>"
    with pytest.raises(MlirError, match="hook 'Size' that raised ZeroDivisionError"):
        str(parse(function("%r = dsp.window<0>", "i32")))


@pytest.mark.parametrize(
    ("compute", "message"),
    [
        (lambda x: x.missing, r"raised AttributeError.*test_define_op.py"),
        (lambda x: x[:1], r"has the shape \[1\]"),
        (lambda x: None, "holds elements"),
    ],
)
def test_a_fault_in_compute_is_an_error_at_the_op(compute, message):
    define_op("dsp.bad", operands=["x"], results=["y"], compute=compute)
    with pytest.raises(MlirError, match=message) as raised:
        mlirlite.run(parse(function(f'%r = "dsp.bad"(%x) : ({T}) -> {T}')), [1, 2], 0)
    assert raised.value.line == 2


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"operands": ["x"], "results": ["x"]}, "two of its parts are named 'x'"),
        ({"results": ["a*", "b?"]}, "only one of its results"),
        ({"attributes": {"a": "strng"}}, "did you mean 'string'"),
        ({"attributes": {"a": "i8"}, "defaults": {"a": "x"}}, "must be an i8 integer"),
        ({"attributes": {"a": "i8"}, "defaults": {"a": 999}}, "must be an i8 integer"),
        ({"operands": ["x", "y"], "derived": {"y": lambda type: type}}, "one parameter, named x"),
        ({"operands": ["x"], "same_type": ["x", "y"]}, "same_type names 'y'"),
        ({"operands": ["x"], "compute": lambda: 0}, r"`compute` must take \(x\)"),
        ({"operands": ["x"], "format": "attr-dict"}, r"\$x is missing"),
    ],
)
def test_a_definition_that_cannot_work_says_why_and_leaves_nothing(parts, message):
    with pytest.raises(MlirError, match=f"cannot define 'lost.op': .*{message}"):
        define_op("lost.op", **parts)
    assert parse('"lost.other"() : () -> ()').walk("lost.other")


@pytest.mark.parametrize("name", ["tosa.add", "tosa.mine", "index.add"])
def test_our_own_dialects_stay_as_they_are(name):
    with pytest.raises(MlirError, match="has its own definition"):
        define_op(name)


def test_its_dialect_may_have_types_and_declared_ops():
    mlirlite.declare_op("dsp.declared", pure=True)
    assert not mlirlite.canonicalize(parse('%a = "dsp.declared"() : () -> !dsp.buffer<4>')).walk(
        "dsp.declared"
    )


@pytest.fixture
def files(tmp_path):
    (tmp_path / "dsp_ops.py").write_text(f"import mlirlite\n{SCALE}")
    (tmp_path / "in.mlir").write_text(function(f"%r = dsp.scale %x by 2.0 : {T}"))
    (tmp_path / "wrong.mlir").write_text(function(f"%r = dsp.scael %x by 2.0 : {T}"))

    def run(command):
        done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("mlirlite-run {} in.mlir --input '[1.0, 2.0]' --input 0", "[2.0, 4.0]"),
        ("mlirlite-info {} wrong.mlir", "did you mean 'dsp.scale'"),
        ("mlirlite-reduce {} wrong.mlir -o out.mlir -- cat {{}}", "did you mean 'dsp.scale'"),
        ("mlirlite-opt {0} in.mlir --emit-bytecode | mlirlite-opt {0}", "by 2.000000e+00"),
    ],
)
def test_each_command_loads_it(files, command, printed):
    assert printed in files(command.format("--load-patterns dsp_ops.py"))


def test_a_wrong_rewrite_of_it_is_caught(files, tmp_path):
    with (tmp_path / "dsp_ops.py").open("a") as file:
        file.write("@mlirlite.fold('dsp.scale')\ndef drop_scale(op):\n    return op.operands[0]\n")
    assert "'drop-scale'" in files(
        "mlirlite-opt --load-patterns dsp_ops.py in.mlir --canonicalize --verify-rewrites"
    )


def test_an_installed_package_needs_no_flag(files, tmp_path, monkeypatch):
    (info := tmp_path / "dsp-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: dsp\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[mlirlite.dialects]\ndsp = dsp_ops\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert "did you mean 'dsp.scale'" in files("mlirlite-opt wrong.mlir")
    assert "dsp" in files("mlirlite-opt --show-dialects")
    (tmp_path / "dsp_ops.py").write_text("import missing_module")
    assert "cannot load the dsp dialect from 'dsp_ops': ModuleNotFoundError" in files("mlirlite-opt in.mlir")


def test_an_installed_dialect_may_name_its_parts_as_ours_do(files, tmp_path, monkeypatch):
    (info := tmp_path / "dsp-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: dsp\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[mlirlite.dialects]\ndsp = whole\n")
    modules = {
        "__init__": "from mlirlite.ir.dialect import Dialect\n"
        "DIALECT = Dialect('dsp', __name__, complete=True, families=['ops'],"
        " parts=['canonicalize', 'passes'])",
        "ops": "from . import DIALECT\nDIALECT.op('dsp.nop')\nDIALECT.op('dsp.sync')",
        "canonicalize": "from mlirlite import pattern\npattern('dsp.nop')(lambda op, _: [])",
        "passes": "from mlirlite import RuleSet\nRuleSet('dsp-strip').pattern('dsp.sync')(lambda op, _: [])",
    }
    (tmp_path / "whole").mkdir()
    for name, text in modules.items():
        (tmp_path / "whole" / f"{name}.py").write_text(text)
    (tmp_path / "two.mlir").write_text('"dsp.nop"() : () -> ()\n"dsp.sync"() : () -> ()')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert "dsp.sync" in files("mlirlite-opt two.mlir")
    assert files("mlirlite-opt two.mlir --canonicalize --dsp-strip").split() == ["module", "{", "}"]
