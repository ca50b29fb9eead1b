"""What mlirlite-opt says on standard error when it is asked to, and files of arguments."""

import re

import pytest

from mlirlite.cli.opt import main

TEXT = """func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}
"""
FAILING = "--canonicalize=max-iterations=1 test-convergence"


@pytest.fixture
def said(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*flags, text=TEXT):
        (tmp_path / "in.mlir").write_text(text)
        main(["in.mlir", "-o", "out.mlir", *flags])
        return capsys.readouterr().err

    return run


def headings(log):
    return re.findall(r"IR Dump (.*) //-----", log)


def test_only_a_pass_that_changes_something_is_dumped(said):
    passes = ["--cse", "--canonicalize", "--canonicalize", "--strip-debuginfo", "--strip-debuginfo"]
    log = said(*passes, "--mlir-print-ir-after-all", "--mlir-print-ir-after-change")
    assert headings(log) == ["After Canonicalizer (canonicalize)", "After StripDebugInfo (strip-debuginfo)"]


def test_only_a_pass_that_fails_is_dumped(said):
    log = said("--cse", FAILING, "--mlir-print-ir-after-failure")
    assert headings(log) == ["After Canonicalizer Failed (canonicalize)"]
    assert "    return %arg0 : i32\n" in log


def test_the_module_is_dumped_around_a_pass_on_a_function(said):
    flags = "--mlir-print-ir-before=cse", "--mlir-print-ir-module-scope"
    log = said("-p", "builtin.module(func.func(cse))", *flags)
    assert log.startswith(
        "// -----// IR Dump Before CSE (cse) ('func.func' operation: @f) //----- //\nmodule"
    )


def test_the_op_of_an_error_is_shown(said):
    log = said("--mlir-print-op-on-diagnostic", text=TEXT.replace("-> i32", "-> i8"))
    assert log.endswith('in.mlir:4:3: note: see current operation: "func.return"(%1) : (i32) -> ()\n')


def test_each_phase_is_timed(said):
    log = said("-p", "builtin.module(func.func(cse, canonicalize), cse)", "--mlir-timing")
    names = ["Parser", "'func.func' Pipeline", "  CSE", "  Canonicalizer", "CSE", "Output", "Rest", "Total"]
    assert re.findall(r"\d\.\d{4} \([ \d.]{5}%\)  (.*)", log) == names
    assert said("--cse", "--cse", "--mlir-timing", "--mlir-timing-display=list").count("CSE") == 1


def test_explain_abridges_a_wide_op(said):
    wide = f"%t = tensor.from_elements {', '.join(['%zero'] * 200)} : tensor<200xi32>\ndemo.use %t\nreturn"
    log = said("--canonicalize", "--explain", text=TEXT.replace("return", wide))
    assert "  - %t = tensor.from_elements %zero, %zero, %zero, ... (200 operands)\n" in log


def test_arguments_may_stand_in_files(said, tmp_path):
    (tmp_path / "outer").write_bytes(b"\xef\xbb\xbf--cse\r\n@inner\r\n")
    (tmp_path / "inner").write_text("""--canonicalize='region-simplify="normal" top-down'""")
    assert said("@outer") == ""
    assert "arith" not in (tmp_path / "out.mlir").read_text()
    (tmp_path / "inner").write_text("@outer")
    assert said("@outer") == "outer: error: this file of arguments includes itself\n"
    (tmp_path / "inner").write_text("'--cse")
    assert "inner: error: cannot be split into arguments" in said("@outer")


def test_an_op_of_too_high_a_rank_to_evaluate_stays(said, tmp_path):
    type = f"tensor<{'1x' * 69}2xi8>"
    constant = f'%c = arith.constant dense<"0x0102"> : {type}'
    text = f"{constant}\n%r = tosa.abs %c : ({type}) -> {type}\ndemo.use %r"
    assert said("--simplify", text=f"func.func @f() {{\n{text}\n}}") == ""
    assert "tosa.abs" in (tmp_path / "out.mlir").read_text()
