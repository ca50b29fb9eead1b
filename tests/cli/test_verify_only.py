"""`--verify-only`, and the commit hook that is built on it."""

import re
from pathlib import Path

import pytest

from mlirlite.cli.opt import main

HOOKS = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
HOOK = re.search(r"entry: mlirlite-opt (.*)", HOOKS)[1].split()

SOUND = "func.func @f(%a: i32) -> i32 {\n  return %a : i32\n}\n"
WRONG = "func.func @w(%a: i32) {\n  %0 = arith.addf %a, %a : i32 // wrong\n  return\n}\n"
VERIFIER = "// RUN: my-opt <%s -split-input-file -verify-diagnostics\n"
PASS = "// RUN: my-opt %s --my-pass \\\n// RUN:   --split-input-file --verify-diagnostics | FileCheck %s\n"
SPLIT = "// -----\n"
LOOP = "func.func @l(%n: index) {\n  scf.for %i = %n to %n step %n {\n    yield\n  }\n  return\n}\n"
CASES = """\
func.func @c(%s: index, %a: i32) {
  %0 = my.pick %s -> i32
    0) (%x) {
      my.yield %x : i32
    }
    1) {
      my.yield %a : i32
    }
  %x = arith.addi %0, %a : i32
  return
}
"""


def theirs(rest="  return %a : i32\n}\n"):
    return f"func.func @t(%a: i32) -> i32 {{\n  // expected-error @+1 {{{{theirs}}}}\n  my.op %a\n{rest}"


@pytest.fixture
def failing_lines(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(text, flags=HOOK):
        Path("t.mlir").write_text(text)
        status = main([*flags, "t.mlir"])
        output, errors = capfd.readouterr()
        assert (status, output) == (bool(errors), "")
        return list(map(int, re.findall(r"(?m)^t.mlir:(\d+):\d+: error", errors)))

    return run


FILES = {
    "another dialect's error": VERIFIER + theirs(),
    "a pass's error": PASS + theirs(),
    "remarks": PASS + "// expected-remark @+1 {{x}}\n// expected-note @below {{y}}\n" + SOUND,
    "an error of ours, in other words": VERIFIER
    + WRONG.replace("// wrong", "// expected-error {{their words}}"),
    "no terminator after the error": VERIFIER + theirs("  %0 = arith.addi %a, %a : i32\n}\n"),
    "a careless return after the error": VERIFIER + theirs("  return\n}\n"),
    "no end after the error": VERIFIER + theirs(""),
    "their syntax error": VERIFIER + theirs().replace("my.op %a", "my.op (%a,\n    %a ]"),
    "careless after an error of ours": PASS + theirs("  return\n}\n").replace("my.op %a", "arith.addi %a"),
    "errors after their syntax error": PASS + theirs().replace("theirs", "expected ':'") + WRONG,
    "errors after ours, on another line": PASS + theirs().replace("my.op %a", "my.op %a\n    ]") + WRONG,
    "xDSL's syntax error": "// RUN: my-opt %s --parsing-diagnostics | filecheck %s\nmy.op ]\n" + WRONG,
    "xDSL's verifier error": "// RUN: my-opt %s --verify-diagnostics | filecheck %s\n" + WRONG,
    "xDSL's error, by a substitution": "// RUN: XDSL_PARSING_DIAG\nmy.op ]\n",
    "xDSL's short name": "// RUN: my-opt %s -p lower\n" + LOOP,
    "a short name in an unknown op": '"my.loop"() ({\n  again\n}) : () -> ()\n',
    "numbered cases": CASES,
    "a rule that does not split": "// RUN: my-opt %s\n#a = 1\n// ------\n// -----\nmy.op {x = #a}\n",
    "a rule without a RUN line": "#a = 1\n// ------\nmy.op {x = #a}\n",
    "split without a RUN line": SOUND + SPLIT + SOUND,
    "split by a later stage": "// RUN: cat %s | my-opt --split-input-file\n" + SOUND + SPLIT + SOUND,
    "split through DEFINE": "// DEFINE: %{o} = my-opt -split-input-file\n// RUN: %{o} %s\n"
    + SOUND
    + SPLIT
    + SOUND,
    "its own marker": "// RUN: my-opt %s --split-input-file='// ===='\n" + SOUND + "// ====\n" + SOUND,
    "a template": "// RUN: sed s/T/i32/ %s | my-opt\n" + SOUND.replace("i32", "T"),
    "refused as a whole": "// RUN: not my-opt %s 2>&1 | FileCheck %s\n" + WRONG,
    "switched off": "// XFAIL: *\n// RUN: my-opt %s\n" + WRONG,
    "several files": "// RUN: split-file %s %t\n//--- a.mlir\n"
    + SOUND
    + "//--- b.c\nint x;\n//--- c.mlir\n"
    + SOUND,
}


@pytest.mark.parametrize("name", FILES)
def test_the_hook_passes_a_sound_test(name, failing_lines):
    assert failing_lines(FILES[name]) == []


@pytest.mark.parametrize(
    "text",
    [
        WRONG,
        VERIFIER + theirs() + SPLIT + WRONG,
        VERIFIER + theirs() + WRONG,
        VERIFIER + WRONG + theirs(),
        VERIFIER + theirs("  %0 = arith.addf %a, %a : i32 // wrong\n  return %a : i32\n}\n"),
        VERIFIER + theirs("  %0 = arith.negf %a : f32 // wrong\n  return %a : i32\n}\n"),
        VERIFIER + theirs() + "func.func @g() -> i32 {\n  return // wrong\n}\n",
        PASS + theirs("  return // wrong\n}\n"),
        PASS + "// expected-error @+1 {{failed to legalize}}\n" + WRONG,
        "// RUN: not my-opt %s --my-pass 2>&1 | FileCheck %s\n" + WRONG,
        "// RUN: my-opt %s\n" + SOUND + SPLIT + SOUND.replace("{", "{ // wrong"),
        FILES["several files"] + SPLIT + WRONG,
        PASS + WRONG + theirs().replace("theirs", "expected ':'"),
        "// RUN: my-opt %s --verify-diagnostics | FileCheck %s\n" + WRONG,
        "// RUN: my-opt %s -p lower --verify-diagnostics | filecheck %s\n" + WRONG,
        "// RUN: mlir-opt %s\n" + LOOP.replace("yield", "yield // wrong"),
        LOOP.replace("yield", "yeild // wrong"),
        LOOP + WRONG,
        CASES.replace("my.yield %a", "%1 = arith.addf %a, %a : i32 // wrong\n my.yield %a"),
    ],
)
def test_the_hook_still_catches_a_real_error(text, failing_lines):
    assert failing_lines(text) == [text[: text.index("// wrong")].count("\n") + 1]


def test_every_error_is_reported(failing_lines):
    text = SOUND.replace("%a: i32", "%a i32") + WRONG.replace("return", "%1 = arith.addi %a\n  return")
    assert failing_lines(text, ["--verify-only"]) == [1, 5, 6]
    assert failing_lines(text, ["--verify-only", "--split-input-file", "--verify-diagnostics"]) == [1, 5, 6]


def test_run_lines_count_only_on_request(failing_lines):
    assert failing_lines(FILES["a template"], ["--verify-only"]) == [2, 3]
    assert failing_lines(VERIFIER + theirs(), ["--verify-only", "--verify-diagnostics"]) == [3]


def test_a_folder_stands_for_its_files(tmp_path, capfd):
    for name in "a.mlir", "sub/b.mlir", "sub/c.txt", ".git/d.mlir":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(WRONG)
    assert main(["--verify-only", str(tmp_path)]) == 1
    assert re.findall(r"(\w+\.\w+):2:8: error", capfd.readouterr().err) == ["a.mlir", "b.mlir"]
