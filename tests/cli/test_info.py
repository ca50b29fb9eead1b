"""mlirlite-info: the summary and the graph."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mlirlite.cli.info import main

CONV = """func.func @main(%x: tensor<1x6x6x2xf32>) -> tensor<1x4x4x3xf32> {
  %w = "tosa.const"() <{values = dense_resource<__elided__> : tensor<3x3x3x2xf32>}> : () -> tensor<3x3x3x2xf32>
  %b = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
    : (tensor<1x6x6x2xf32>, tensor<3x3x3x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  %y = tosa.tanh %c : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %y : tensor<1x4x4x3xf32>
}"""  # noqa: E501


@pytest.fixture
def info(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*flags, status=0, **files):
        for name, text in files.items():
            Path(f"{name}.mlir").write_text(text)
        try:
            found = main([*(f"{name}.mlir" for name in files), *flags])
        except SystemExit as exit:
            found = exit.code
        output, error = capsys.readouterr()
        assert found == status, error
        return error if status else json.loads(output) if "--json" in flags else output

    return run


def test_the_facts_of_a_model(info):
    assert info("--json", a=CONV) == {
        "file": "a.mlir",
        "release": 22,
        "functions": [
            {
                "name": "main",
                "visibility": "public",
                "inputs": ["tensor<1x6x6x2xf32>"],
                "results": ["tensor<1x4x4x3xf32>"],
            }
        ],
        "tosa": {"version": "1.0", "level": "8k", "profiles": ["pro_fp"], "extensions": []},
        "ops": {"tosa.conv2d": 1, "tosa.tanh": 1},
        "total_ops": 2,
        "element_types": {"f32": 6},
        "weights": {"count": 3, "bytes": 4 * (54 + 3 + 1), "absent": 1, "absent_bytes": 4 * 54},
        "multiply_adds": 48 * 18,
        "multiply_adds_are_exact": True,
        "unregistered_ops": {},
        "hints": [],
    }


def test_two_files_stand_side_by_side(info):
    other = CONV.replace("tanh", "exp")
    rows = [line.split() for line in info(a=CONV, b=other).splitlines()]
    assert ["tosa.tanh", "1", "0", "-1"] in rows
    assert rows.index(["tosa.exp", "0", "1", "+1"]) < rows.index(["all", "ops", "2", "2"])
    assert info("--json", a=CONV, b=other)["change"]["ops"] == {
        "tosa.conv2d": 0,
        "tosa.tanh": -1,
        "tosa.exp": 1,
    }


def test_an_extension_that_it_needs_is_named(info):
    assert "extensions: bf16" in info(a=CONV.replace("xf32", "xbf16"))


def function(op, *types, result, name="f"):
    arguments = ", ".join(f"%{letter}: tensor<{type}xf32>" for letter, type in zip("abcde", types))
    operands = ", ".join(f"tensor<{type}xf32>" for type in types)
    text = op.replace("SIGNATURE", f"({operands}) -> R").replace("R", f"tensor<{result}xf32>")
    return f"func.func @{name}({arguments}) -> tensor<{result}xf32> {{\n%r = {text}\nreturn %r : tensor<{result}xf32> }}\n"  # noqa: E501


MATMUL = "tosa.matmul %a, %b, %c, %d : SIGNATURE"
WINDOW = "%a, %b, %c, %d, %e {acc_type = f32, stride = array<i64: 1, 1>, "
LINALG = "ins(%a, %b : tensor<2x3xf32>, tensor<3x5xf32>) outs(%c : R) -> R"


@pytest.mark.parametrize(
    ("text", "count", "is_exact"),
    [
        (function(MATMUL, "2x3x4", "2x4x5", "1", "1", result="2x3x5"), 120, True),
        (function(MATMUL, "?x3x4", "?x4x5", "1", "1", result="?x3x5"), 60, False),
        (
            function(
                f"tosa.depthwise_conv2d {WINDOW} dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>}} : SIGNATURE",  # noqa: E501
                *["1x4x4x2", "3x3x2x5", "10", "1", "1"],
                result="1x2x2x10",
            ),
            40 * 9,
            True,
        ),
        (
            function(
                f"tosa.transpose_conv2d {WINDOW} out_pad = array<i64: 0, 0, 0, 0>}} : SIGNATURE",
                *["1x2x2x3", "5x2x2x3", "5", "1", "1"],
                result="1x3x3x5",
            ),
            12 * 20,
            True,
        ),
        (function(f"linalg.matmul {LINALG}", "2x3", "3x5", "2x5", result="2x5"), 30, True),
        (function("linalg.mul ins(%a, %a : R, R) outs(%a : R) -> R", "4", result="4"), 0, True),
    ],
)
def test_multiply_adds(info, text, count, is_exact):
    facts = info("--json", a=text)
    assert (facts["multiply_adds"], facts["multiply_adds_are_exact"]) == (count, is_exact)


def test_a_function_counts_once_for_each_call(info):
    types = "2x3", "3x5", "2x5"
    call = "call @f(%a, %b, %c) : SIGNATURE"
    caller = function(f"{call}\n%again = {call}", *types, result="2x5", name="main")
    assert (
        info("--json", a=caller + function(f"linalg.matmul {LINALG}", *types, result="2x5"))["multiply_adds"]
        == 60
    )


def test_another_dialects_constant_is_a_weight_and_a_body_of_linalg_is_no_ops(info):
    constant = '%w = "my.constant"() <{value = dense<[1, 2]> : tensor<2xi16>}> : () -> tensor<2xi16>\n'
    facts = info(
        "--json", a=constant + function(f"linalg.matmul {LINALG}", "2x3", "3x5", "2x5", result="2x5")
    )
    assert (facts["ops"], facts["weights"]["bytes"]) == ({"linalg.matmul": 1}, 4)


def test_an_empty_file_has_nothing(info):
    assert re.search(r"all ops +0\n", info(a=""))


def test_the_graph_has_shapes_on_edges_and_constants_in_their_users(info):
    info("--graph", "a.dot", a=CONV)
    text = Path("a.dot").read_text()
    labels = re.findall(r'^ *n\d+ \[label="([^"]*)"', text, re.M)
    assert [label.split("\\n")[0] for label in labels] == ["%x", "tosa.conv2d", "tosa.tanh", "func.return"]
    assert "weight: 3x3x3x2 f32 (absent)" in labels[1]
    assert re.findall(r'(n\d+) -> (n\d+) \[label=" (.*)"', text) == [
        ("n2", "n3", "1x6x6x2 f32"),
        ("n3", "n4", "1x4x4x3 f32"),
        ("n4", "n5", "1x4x4x3 f32"),
    ]


ODD = r"""func.func @"a\"];<b>&amp;\\N\1B[2J"() { "my.{x|y}\FF"() : () -> ()  return }"""


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_names_stay_text(info):
    assert "\x1b" not in info("--graph", "a.svg", a=ODD)
    texts = {node.text for node in ElementTree.parse("a.svg").iter("{http://www.w3.org/2000/svg}text")}
    assert texts == {r'@a"];<b>&amp;\N\1B[2J', r"my.{x|y}\FF", "func.return"}


def test_without_graphviz_only_an_svg_is_refused(info, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs Graphviz" in info("--graph", "a.svg", a=CONV, status=2)
    assert not Path("a.svg").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["none.mlir"], "none.mlir: error: cannot be read"),
        (["--graph", "a.mlir"], "a .dot or an .svg"),
        (["--graph", "none/a.dot"], "none/a.dot: error: cannot be written"),
        (["a.mlir", "--graph", "a.dot"], "draws one file"),
    ],
)
def test_bad_requests(info, flags, message):
    assert message in info(*flags, a=CONV, status=2)


def test_it_says_that_unknown_ops_are_not_counted(info):
    text = "%0 = npu.weights : tensor<4x4xf32>\n%1 = npu.dot %0, %0 : tensor<4x4xf32>"
    last = info(a=CONV, b=text).splitlines()[-1]
    assert last.startswith("(b.mlir has 2 unknown ops, such as npu.dot;") and "leave them out" in last
    facts = info("--json", b=text)
    assert facts["unregistered_ops"] == {"npu.dot": 1, "npu.weights": 1}
    assert not facts["multiply_adds_are_exact"]
