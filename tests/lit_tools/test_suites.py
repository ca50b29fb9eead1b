import os
import re
import signal
import subprocess
import time
from xml.etree import ElementTree

import pytest

BODY = """
// CHECK: arith.constant 2 : i32
func.func @f() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return %two : i32
}
"""
FOLDS = "mlir-opt %s -canonicalize | mlir-opt | FileCheck %s --implicit-check-not=arith."


@pytest.fixture
def lit(tmp_path):
    """Writes a test for each keyword's RUN line, and runs the folder. Gives each verdict, and the output."""

    def run(*flags, program="mlirlite-lit", **tests):
        for name, line in tests.items():
            (tmp_path / f"{name}.mlir").write_text(f"// RUN: {line}{BODY}")
        done = subprocess.run([program, "-j1", *flags, "."], cwd=tmp_path, capture_output=True, text=True)
        verdicts = {
            name: code for code, name in re.findall(r"^(\w+): .* :: (.+)\.mlir \(", done.stdout, re.M)
        }
        assert done.returncode == bool({"FAIL", "TIMEOUT", "UNRESOLVED"} & {*verdicts.values()}), (
            done.stdout + done.stderr
        )
        return verdicts, done.stdout

    return run


def test_a_folder_written_for_mlir_opt_runs_as_it_is_and_stays_clean(lit, tmp_path):
    (tmp_path / "lit.cfg.py").write_text("config.llvm_tools_dir")
    (tmp_path / "lit.local.cfg").write_text("config.enable_runner")
    verdicts, output = lit(
        "-a", right=FOLDS, wrong="mlir-opt %s | FileCheck %s", expected="false\n// XFAIL: *"
    )
    assert verdicts == {"right": "PASS", "wrong": "FAIL", "expected": "XFAIL"}
    assert "CHECK is not found" in output
    assert len(list(tmp_path.iterdir())) == 5


def test_lits_options_apply(lit, tmp_path):
    assert lit("-a", "--filter=one", "--xunit-xml-output=out.xml", one=FOLDS, two="false")[0] == {
        "one": "PASS"
    }
    assert ElementTree.parse(tmp_path / "out.xml").find("testsuite").get("failures") == "0"


def test_the_shell_is_lits(lit):
    verdicts, _ = lit(
        "-a",
        files="mlirlite-opt --canonicalize < %s -o %t && cat %t | FileCheck %s",
        refusal="not mlirlite-opt %t.missing 2>&1 | grep missing",
        unread="mlir-opt %s --canonicalize > %t; FileCheck %s --input-file %t",
    )
    assert set(verdicts.values()) == {"PASS"} and len(verdicts) == 3


def test_a_tools_name_is_replaced_only_where_it_is_started(lit):
    tests = {
        "quoted": "echo 'use mlir-opt and FileCheck' | wc -w | grep 4",
        "prefix": "echo hi | FileCheck-18 %s --check-prefix=FileCheck\n// FileCheck: hi",
        "env": f"env -u A B=1 {FOLDS}",
        "shell": f"sh -c '{FOLDS}'",
    }
    assert lit("-a", **tests)[0] == dict.fromkeys(tests, "PASS")


def test_a_path_is_one_word(lit):
    line = 'mlir-opt %s -canonicalize -o %t && FileCheck "%s" < %t'
    tests = dict.fromkeys(["a mlir-opt b", "it's [1] & 2"], line)
    assert lit("-a", **tests)[0] == dict.fromkeys(tests, "PASS")


def test_the_system_is_a_feature_and_python_a_substitution(lit):
    line = "%python -c pass\n// REQUIRES: system-linux || system-darwin || system-windows"
    assert lit("-a", one=line)[0] == {"one": "PASS"}


def test_a_broken_script_is_unresolved_without_a_traceback(lit):
    verdicts, output = lit("-a", one="true\n// REDEFINE: %{x} = 1", two="< %s mlir-opt")
    assert verdicts == {"one": "UNRESOLVED", "two": "UNRESOLVED"}
    assert "%{x}" in output and "Traceback" not in output


def test_an_interrupted_run_is_no_success_and_leaves_nothing(tmp_path, monkeypatch):
    (tmp_path / "slow.mlir").write_text("// RUN: touch %S/started; sleep 2")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    run = subprocess.Popen(["mlirlite-lit", tmp_path / "slow.mlir"], stdout=subprocess.DEVNULL)
    while not (tmp_path / "started").exists() and run.poll() is None:
        time.sleep(0.05)
    run.send_signal(signal.SIGINT)
    assert run.wait() == 130
    assert not list(scratch.iterdir())


def test_what_we_lack_is_unsupported_and_named(lit):
    tests = {
        "known": "mlir-opt %s --one-shot-bufferize",
        "nested": "mlir-opt %s -pass-pipeline='builtin.module(func.func(test-odd))'",
        "tool": "torch-mlir-opt %s",
        "typo": "mlirlite-opt %s --canonicalise",
    }
    verdicts, output = lit("-a", **tests)
    assert verdicts == {
        "known": "UNSUPPORTED",
        "nested": "UNSUPPORTED",
        "tool": "UNSUPPORTED",
        "typo": "FAIL",
    }
    output = lit("-v")[1]
    assert all(name in output for name in ("'one-shot-bufferize'", "'test-odd'", "'torch-mlir-opt'"))


def test_another_program_runs_only_the_tests_that_need_it(lit, tmp_path):
    (other := tmp_path / "other-opt").write_text('#!/bin/sh\ntest "$2" = --lower-affine\n')
    other.chmod(0o755)
    verdicts, _ = lit("-a", "--mlir-opt=./other-opt", ours=FOLDS, theirs="mlir-opt %s --lower-affine")
    assert verdicts == {"ours": "PASS", "theirs": "PASS"}


def test_no_test_sees_anothers_patterns_or_folder(lit, tmp_path):
    (tmp_path / "wrong.py").write_text(
        "import mlirlite\nmlirlite.define_op('npu.a')\n"
        "mlirlite.fold('arith.addi', benefit=9)(lambda op: op.operands[0])"
    )
    first = "touch mine; mlirlite-opt %s --load-patterns %S/wrong.py --canonicalize | not FileCheck %s"
    second = f"not test -e mine && echo '\"npu.b\"() : () -> ()' | mlir-opt && {FOLDS}"
    assert lit("-a", "--order=lexical", a=first, b=second)[0] == {"a": "PASS", "b": "PASS"}


def test_no_test_sees_an_installed_dialect_that_another_used(lit, tmp_path, monkeypatch):
    (info := tmp_path / "npu-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: npu\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[mlirlite.dialects]\nnpu = npu\n")
    (tmp_path / "npu.py").write_text(
        "import mlirlite\nmlirlite.RuleSet('npu-lower')\n"
        "mlirlite.fold('arith.addi', benefit=9)(lambda op: op.operands[0])"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    first = "mlirlite-opt %s --npu-lower --canonicalize | not FileCheck %s"
    assert lit("-a", "--order=lexical", a=first, b=FOLDS)[0] == {"a": "PASS", "b": "PASS"}


def test_one_that_hangs_or_crashes_fails_alone(lit, tmp_path):
    (tmp_path / "hang.py").write_text("while True: pass")
    (tmp_path / "crash.py").write_text("import os\nos.kill(os.getpid(), 9)")
    tests = {name: f"mlirlite-opt %s --load-patterns %S/{name}.py" for name in ("hang", "crash")}
    verdicts, _ = lit("-a", "--timeout=5", "--order=lexical", **tests, later=FOLDS)
    assert verdicts == {"hang": "TIMEOUT", "crash": "FAIL", "later": "PASS"}


def test_a_check_that_hangs_fails_alone(lit, tmp_path):
    (tmp_path / "checks").write_text("CHECK: {{(a|aa)+b}}")
    hang = f"echo {'a' * 200} | FileCheck %S/checks"
    verdicts, _ = lit("-a", "--timeout=5", "--order=lexical", hang=hang, later=FOLDS)
    assert verdicts == {"hang": "TIMEOUT", "later": "PASS"}


def test_filecheck_has_the_tests_input_folder_and_environment(lit, tmp_path):
    (tmp_path / "checks").write_text("CHECK: one")
    verdicts, output = lit(
        "-a",
        redirected="echo one > %t && FileCheck %S/checks < %t",
        relative="cd %S && echo two | FileCheck checks --input-file checks",
        empty="FileCheck %S/checks",
        other="echo two | FileCheck %S/checks",
        strict="echo one two | env FILECHECK_OPTS=--match-full-lines FileCheck %S/checks",
    )
    assert {name for name, code in verdicts.items() if code == "PASS"} == {"redirected", "relative"}
    assert output.count("the input is empty") == 1 and "<stdin>:1:1: note" in output


@pytest.mark.parametrize("program", ["lit", "mlirlite-lit"])
def test_a_configuration_of_ones_own_takes_two_lines(lit, tmp_path, program):
    lines = "import mlirlite\nmlirlite.configure_lit(config)\n"
    lines += "config.substitutions.append(('%fold', 'mlir-opt -canonicalize'))"
    (tmp_path / "lit.cfg.py").write_text(lines)
    assert lit("-a", program=program, one="%fold %s | FileCheck %s")[0] == {"one": "PASS"}
