"""mlirlite-update-checks. Most RUN lines here `cat` a prepared output, to reach any shape of IR."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from mlirlite.cli.update_checks import main
from mlirlite.format import format_text

SEARCH_PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
CAT = "// RUN: cat %S/out | FileCheck %s\n"
ONE = "func.func @f() {\n  a.one\n}\n"
TWO = "func.func @g() {\n  a.two\n}\n"

AWKWARD = """\
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: i1, %arg1: i8) -> i8 attributes {m = #map, s = "{{x}} [[y]] %z"} {
    %c-1 = arith.constant dense<[[1], [2]]> : tensor<2x1xi8>
    %0:2 = scf.if %arg0 -> (i8, i8) {
      %1 = a.b [[%arg1]], [%c-1] {{[[ : i8
      scf.yield %1, %arg1 : i8, i8
    } else {
      %1 = a.c  {map = #map} : i8
      scf.yield %arg1, %1 : i8, i8
    }
    cf.br ^bb1(%0#1 : i8)
  ^bb1(%2: i8):  // pred: ^bb0
    return %2 : i8
  }
  func.func @g(%arg0: i8) {
    a.d %arg0 #map
  }
}

// -----
#map = affine_map<(d0) -> (0)>
module {
  %0 = a.e #map
  "func.func"() <{sym_name = "f"}> ({
    "a.f"(%0) : (i8) -> ()
  }) : () -> ()
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "a folder").mkdir()
    monkeypatch.chdir(tmp_path / "a folder")


@pytest.fixture(params=["filecheck", "FileCheck"])
def passes(request):
    """Whether an output passes the checks in t.mlir, for each FileCheck that is installed."""
    found = (shutil.which(request.param + version, path=SEARCH_PATH) for version in ("", "-22"))
    program = next(filter(None, found), None) or pytest.skip(f"no {request.param}")

    def run(output, *flags):
        command = [program, "t.mlir", "--enable-var-scope", *flags]
        return subprocess.run(command, input=output.encode(), capture_output=True).returncode == 0

    return run


def update(source, **outputs):
    """The updated text, which neither a second update nor the formatter may change."""
    for name, text in {"t.mlir": source, **outputs}.items():
        Path(name).write_bytes(text.encode())
    assert main(["t.mlir"]) == 0
    assert main(["--check", "t.mlir"]) == 0
    text = Path("t.mlir").read_bytes().decode()
    assert format_text(text) == text
    return text


@pytest.mark.parametrize("program", ["mlirlite-opt", "mlir-opt"])
def test_checks_are_refreshed_and_other_comments_stay(program):
    run = f"// RUN: {program} %s --canonicalize \\\n// RUN:   | FileCheck %s\n\n"
    source = """\
// CHECK-LABEL: stale

// Zero adds nothing.
func.func @f(%x: i32) -> i32 {
  // CHECK-NOT: stale
  %zero = arith.constant 0 : i32 // CHECK: stale
  %y = arith.addi %x, %zero : i32 // OTHER-CHECK: stays
  %z = arith.muli %y, %y : i32
  return %z : i32
}

// CHECK: stale
"""
    wanted = """\
// Zero adds nothing.
// CHECK-LABEL: func.func @f(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NOT: stale
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:    return %[[MULI]] : i32
// CHECK-NEXT:  }
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %y = arith.addi %x, %zero : i32 // OTHER-CHECK: stays
  %z = arith.muli %y, %y : i32
  return %z : i32
}
"""
    assert update(run + source) == run + wanted


def test_checks_ignore_names_and_nothing_else(passes):
    update(CAT + ONE + TWO + "// -----\n" + ONE, out=AWKWARD)
    assert passes(AWKWARD)
    assert passes(AWKWARD.replace("%arg", "%in").replace("#map", "#other").replace("%c-1", "%k"))
    assert passes(AWKWARD.replace("%1 = a.c", "%9 = a.c").replace("%arg1, %1", "%arg1, %9"))
    for right, wrong in [
        ("yield %arg1, %1", "yield %1, %arg1"),
        ("%0#1", "%0#0"),
        ("[[1], [2]]", "[[1], [3]]"),
        ("{{x}}", "x"),
        ("    return", "    a.extra\n    return"),
        ("a.d %arg0 #map", "a.d %arg0 #set"),
        ("-> (0)", "-> (1)"),
    ]:
        assert not passes(AWKWARD.replace(right, wrong)), wrong


def test_weights_are_checked_as_plain_text(passes):
    weights = '"0x' + "AB" * 200 + '"'
    output = f"%0 = a.b dense<{weights}> : i8\na.c %0\n"
    assert f"// CHECK-SAME:      {weights}\n" in update(CAT + "a.b\n", out=output)
    assert passes(output)
    for right, wrong in [('AB"', 'AC"'), ('AB"', 'ABAB"'), ("i8", "f32")]:
        assert not passes(output.replace(right, wrong)), wrong


def test_runs_share_what_they_can(passes):
    runs = "".join(f"// RUN: cat %S/{x} | FileCheck %s --check-prefixes=CHECK,{x}\n" for x in ("OLD", "NEW"))
    outputs = {"OLD": ONE + TWO, "NEW": ONE + TWO.replace("two", "three")}
    text = update(runs + ONE + TWO, **outputs)
    labels = [line for line in text.splitlines() if "LABEL" in line]
    assert [label.split()[1] for label in labels] == ["CHECK-LABEL:", "OLD-LABEL:", "NEW-LABEL:"]
    assert passes(outputs["NEW"], "--check-prefixes=CHECK,NEW")
    assert not passes(outputs["NEW"], "--check-prefixes=CHECK,OLD")


def test_a_prefix_with_nothing_of_its_own_is_still_used(passes):
    update(CAT + "// RUN: cat %S/out | FileCheck %s -check-prefix CHECK -check-prefix SPARE\n" + ONE, out=ONE)
    assert passes(ONE, "--check-prefixes=CHECK,SPARE")


def test_functions_may_be_dropped_added_or_reordered(passes):
    output = TWO + ONE.replace("@f", "@new") + ONE
    update(CAT + ONE + ONE.replace("@f", "@dropped") + TWO, out=output)
    assert passes(output)


def test_checks_are_indented_and_end_like_the_file():
    source = (CAT + "module {\n  func.func @f() {\n  }\n}\n").replace("\n", "\r\n")
    text = update(source, out=ONE)
    assert "module {\r\n  // CHECK-LABEL: func.func @f() {\r\n" in text
    assert text.count("\n") == text.count("\r\n")


def test_expected_diagnostics_keep_their_targets():
    body = "func.func @f() {\n  // expected-remark @+2 {{y}}\n  // CHECK: stale\n  a.one\n}\n"
    text = update(CAT + "// expected-remark @below {{x}}\n" + body, out=ONE)
    assert text.endswith("@below {{x}}\nfunc.func @f() {\n  // expected-remark @+1 {{y}}\n  a.one\n}\n")


def test_locations_in_the_file_itself_are_not_pinned():
    text = update(CAT + "a.b\n", out=f'a.b loc("{Path("t.mlir").absolute()}":2:1)\n')
    assert 'a.b loc("{{.*}}":{{[0-9]+}}:1)' in text


def test_an_earlier_line_may_prepare_a_file():
    assert "a.made" in update("// RUN: echo a.made > %t\n// RUN: cat %t | filecheck %s\na.b\n")


def test_mlir_opt_can_be_another_program():
    Path("t.mlir").write_text("// RUN: mlir-opt a.echoed | FileCheck %s\na.b\n")
    assert main(["--mlir-opt", "echo", "t.mlir"]) == 0
    assert "// CHECK:       a.echoed\n" in Path("t.mlir").read_text()


def test_checks_of_diagnostics_are_left_with_a_warning(capfd):
    kept = "// RUN: not mlir-opt %s 2>&1 | FileCheck %s --check-prefix=ERR\n// ERR: by hand\n"
    assert update(kept + CAT + ONE, out=ONE).startswith(kept)
    assert "t.mlir:1:1: warning: it checks diagnostics" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("header", "report"),
    [
        ("", "1:1: error: no RUN line"),
        ("// RUN: cat %S/out | FileCheck %S/checks\n", "1:1: warning: its FileCheck reads another file"),
        ("// RUN: cat \\\n", "1:1: error: this RUN line ends in"),
        ("\n// RUN: cat %S/gone | cat | FileCheck %s\n", "2:1: error: this RUN line exits with 1\ncat: "),
        ("// RUN: true | FileCheck %s\n", "1:1: error: this RUN line prints nothing"),
        (CAT + "// RUN: echo a.b | FileCheck %s\n", "give it a --check-prefix of its own"),
        (CAT + "// RUN: not false | FileCheck %s\n", "1:1: error: this RUN line shares CHECK"),
        (CAT + "// Mind the CHECK: lines.\n", "2:13: error: FileCheck takes this 'CHECK:'"),
    ],
)
def test_a_file_that_cannot_be_updated_is_untouched(header, report, capfd):
    Path("out").write_text(ONE)
    Path("t.mlir").write_text(header + ONE)
    assert main(["t.mlir"]) == 2
    assert report in capfd.readouterr().err
    assert Path("t.mlir").read_text() == header + ONE


BY_HAND = """\
// CHECK-DAG: #[[$M:.+]] = affine_map<(d0) -> (d0)>

// CHECK-LABEL: @f
func.func @f() {
  // CHECK: %[[N:.+]] = a.one #[[$M]]
  // CHECK-COUNT-2: a.use %[[N]]
  // CHECK-NOT: a.dead
  a.one
}

func.func @g() {
  a.two
}
// CHECK: func.func @g
// CHECK-NOT: a.dead
// CHECK-NEXT: a.two{{.*}}#[[$M]]
"""
PRINTED = """\
#map = affine_map<(d0) -> (d0)>
func.func @f() {
  %0 = a.one #map
  a.use %0
  a.use %0
}
func.func @g() {
  a.two #map
}
"""


def test_checks_that_pass_are_left(capfd):
    assert update(CAT + BY_HAND, out=PRINTED) == CAT + BY_HAND
    assert "warning" not in capfd.readouterr().err


def test_only_the_function_that_changed_is_rewritten(passes, capfd):
    output = PRINTED.replace("a.two", "a.three")
    text = update(CAT + BY_HAND, out=output)
    assert text.startswith(CAT + BY_HAND.partition("// CHECK: func.func @g")[0])
    assert text.endswith(
        "@g() {\n// CHECK-NOT: a.dead\n// CHECK-NEXT:    a.three #[[$M]]\n// CHECK-NEXT:  }\n"
    )
    assert passes(output)
    warnings = [line for line in capfd.readouterr().err.splitlines() if "warning" in line]
    assert [line.partition("dropped: ")[2] for line in warnings] == [
        "CHECK: func.func @g",
        "CHECK-NEXT: a.two{{.*}}#[[$M]]",
    ]


def test_a_check_not_that_fails_is_dropped_aloud(capfd):
    text = update(CAT + BY_HAND, out=PRINTED.replace("%0\n}", "%0\n  a.dead\n}"))
    assert text.count("CHECK-NOT") == 1
    assert (
        "t.mlir:8:1: warning: this line fails on the new output or uses a variable, and is dropped"
        in capfd.readouterr().err
    )


def test_a_new_alias_leaves_the_functions_that_do_not_use_it(passes, capfd):
    before = update(CAT + ONE + TWO, out=PRINTED)
    capfd.readouterr()
    output = "#map = affine_map<() -> (7)>\n" + PRINTED.replace("#map", "#map1").replace(
        "one #map1", "one #map"
    )
    after = update(before, out=output)
    assert after[after.index(ONE) :] == before[before.index(ONE) :]
    assert passes(output)
    report = capfd.readouterr().err
    assert "note: the checks of @f are replaced" in report
    assert "warning" not in report


def test_a_new_function_gets_checks_beside_handwritten_ones(passes):
    new = ONE.replace("@f", "@h")
    text = update(CAT + BY_HAND + "\n" + new, out=PRINTED + new)
    assert text.startswith(CAT + BY_HAND + "\n// CHECK-LABEL: func.func @h() {\n")
    assert passes(PRINTED + new)


def test_functions_can_be_chosen_and_rewriting_forced(capfd):
    before = update(CAT + ONE + TWO, out=ONE + TWO)
    Path("out").write_text((ONE + TWO).replace("a.", "b."))
    assert main(["--function", "@g", "t.mlir"]) == 0
    assert Path("t.mlir").read_text() == before.replace("NEXT:    a.two", "NEXT:    b.two")
    assert main(["--function=h", "t.mlir"]) == 2
    assert "there is no function @h" in capfd.readouterr().err
    update(CAT + BY_HAND, out=PRINTED)
    assert main(["--force", "--function=f", "t.mlir"]) == 0
    assert "COUNT" not in Path("t.mlir").read_text()
    assert Path("t.mlir").read_text().endswith(BY_HAND[BY_HAND.index("func.func @g") :])


@pytest.mark.parametrize(
    "script",
    [
        'RUN: cat "%S/out" | FileCheck "%s"',
        "RUN: cat '%S'/out | FileCheck '%s' --check-prefix 'CHECK'",
        "RUN: cd %S/..\nRUN: cd a*\nRUN: cat out | FileCheck %s",
        'RUN: export F=%S/out && true\nRUN: cat "$F" | env X=1 FileCheck %s && true',
        "RUN: rm -rf %t && mkdir %t && cd %t\nRUN: cp %S/out copy\nRUN: echo a.b; cat copy | FileCheck %s",
        "DEFINE: %{in} = gone\nDEFINE: %{go} = cat %S/%{in} | \\\nDEFINE: FileCheck %s\n"
        "REDEFINE: %{in} = out\nRUN: %{go}",
        "RUN: cat %S/out | FileCheck %s\nEND.\nRUN: false | FileCheck %s",
        "RUN: test %(line+1) = 2 && cat %S/out | grep -v 'x|FileCheck' | FileCheck %s",
    ],
)
def test_run_lines_are_read_as_lit_reads_them(script):
    header = "".join(f"// {line}\n" for line in script.splitlines())
    assert update(header + ONE, out=ONE).endswith(f"a.one\n// CHECK-NEXT:  }}\n{ONE}")


@pytest.mark.parametrize("source", ["%s", '"%s"', "< '%s'"])
def test_an_awkward_file_name_is_only_a_name(source):
    path = Path('it\'s "$(touch made)" %t.mlir')
    flags = "--mlir-print-debuginfo --mlir-print-local-scope"
    path.write_text(f"// RUN: mlirlite-opt {source} {flags} | FileCheck %s\n{ONE}")
    assert main([str(path)]) == 0
    assert 'a.one loc("{{.*}}":{{[0-9]+}}:3)' in path.read_text()
    assert os.listdir() == [path.name]


def test_a_line_may_use_many_of_the_names_that_it_defines(passes):
    names = [f"%v{number}" for number in range(12)]
    output = f"a.loop({', '.join(f'{name}: i8' for name in names)}) uses({', '.join(names)})\n"
    update(CAT + "a.b\n", out=output)
    assert passes(output)
    assert not passes(output.replace("%v10, %v11)", "%v11, %v10)"))


def test_bytecode_is_left_alone(capfd):
    Path("t.mlir").write_bytes(b"ML\xefR\x0d")
    assert main(["t.mlir"]) == 2
    assert "bytecode" in capfd.readouterr().err
