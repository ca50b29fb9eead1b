"""Whole texts: blank lines, split files, selections, faults and Markdown."""

import pytest

from mlirlite.errors import MlirError
from mlirlite.format import format_text, spacing


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("", ""),
        (" \n\n", ""),
        ("\n\na.b \n\n \n\na.c\n\n\n", "a.b\n\na.c\n"),
        ("a.b {\r\na.c\r\n\r\n\r\n}", "a.b {\r\n  a.c\r\n\r\n}\r\n"),
        ("a.b {\ra.c // x\r}\r", "a.b {\r  a.c // x\r}\r"),
        (" a.b\r\n a.c\n", "a.b\r\na.c\n"),
        ("\ufeff a.b\n", "\ufeffa.b\n"),
    ],
)
def test_blank_lines_and_line_ends(written, wanted):
    assert format_text(written) == wanted


@pytest.mark.parametrize(
    "reference",
    [
        "expected-error @+3 {{x}}",
        "expected-note@+3",
        "CHECK: [[@LINE+3]]",
        "CHECK: [[# @LINE + 3]]",
        "%(line+3)",
    ],
)
def test_counted_blank_lines_stay(reference):
    assert format_text(f"// {reference}\n\n\na.b\n\n\na.c\n") == f"// {reference}\n\n\na.b\n\na.c\n"


def test_blank_lines_counted_backwards_stay():
    text = "a.b\n\n\n// expected-error @-3 {{x}}\n"
    assert format_text(text) == text


def test_a_line_whose_column_is_checked_stays():
    text = "// CHECK: [[@LINE+1]]:4: error\n   a.b\n"
    assert format_text(text + "   a.c\n") == text + "a.c\n"


def test_a_test_may_stop_after_its_error():
    written = "a.b {\n// expected-error @+1 {{x}}\na.c\n  // -----\n  a.d\n"
    assert format_text(written) == "a.b {\n  // expected-error @+1 {{x}}\n  a.c\n// -----\na.d\n"


def test_a_test_of_bad_brackets_keeps_its_layout():
    broken = '   a.b(%x,"y  // expected-error {{x}}\n// -----\n'
    assert format_text(broken + "  a.c\n") == broken + "a.c\n"


@pytest.mark.parametrize("heading", ["// ----- layer 1 -----", "// ------------"])
def test_a_heading_is_no_split_marker(heading):
    assert format_text(f"a.b {{\n{heading}\na.c\n}}\n") == f"a.b {{\n  {heading}\n  a.c\n}}\n"


def test_selection():
    written = "a.b {\na.c\n\n\na.d \na.e\n}\n// -----\n(("
    assert format_text(written, lines=(3, 5)) == "a.b {\na.c\n\n  a.d\na.e\n}\n// -----\n(("


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("a.b {\n// -----\n}", "1:5: error: '{' is never closed"),
        ("a.b {\n// -----// IR Dump\n}", "1:5: error: '{' is never closed"),
        ("a.b {\n  a.c(%x\n}", "2:6: error: '(' is not closed before the next '}'"),
        ("a.b {\n  a.c %x)\n}", "2:9: error: ')' closes nothing"),
        ("a.b : tensor<4xf32", "1:13: error: '<' is never closed"),
        ('a.b "x\n"', "1:5: error: this string is never closed"),
        ("a.b : !c.d<(x>", "1:7: error: '!c.d<' is never closed"),
        ("a.b #c<\n> ]", "2:3: error: ']' closes nothing"),
        ("a.b".encode("utf-16").decode(errors="surrogateescape"), "1:1: error: this is not UTF-8 text"),
        ("ML\udcefR\x0dMLIR", "1:1: error: this is MLIR bytecode"),
        ("<\0\0\0008", "1:1: error: this is a serialized export of JAX"),
    ],
)
def test_faults_are_located(text, report):
    with pytest.raises(MlirError) as caught:
        format_text(text, "x.mlir")
    assert str(caught.value).startswith(f"x.mlir:{report}")


def test_a_result_with_other_tokens_is_refused(monkeypatch):
    monkeypatch.setattr(spacing, "_gap", lambda left, right: "")
    with pytest.raises(MlirError, match="would change this line's tokens"):
        format_text("a.b to c\n")


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("x  \n```mlir\na.b {\na.c\n}\n```\n\n\ny", "x  \n```mlir\na.b {\n  a.c\n}\n```\n\n\ny"),
        ("~~~ mlir title=x\r\n a.b\r\n~~~~\r\n", "~~~ mlir title=x\r\na.b\r\n~~~~\r\n"),
        ("- ```mlir\n  a.b {\n\n  a.c\n  }\n  ```\n", "- ```mlir\n  a.b {\n\n    a.c\n  }\n  ```\n"),
        ("1. x\n\n    ```mlir\n     a.b\n    ```\n", "1. x\n\n    ```mlir\n    a.b\n    ```\n"),
        ("> ```mlir\n>  a.b\n>\n> a.c\n> ```\n", "> ```mlir\n> a.b\n>\n> a.c\n> ```\n"),
    ],
)
def test_markdown_blocks(written, wanted):
    assert format_text(written, "x.md") == wanted


@pytest.mark.parametrize(
    "text",
    [
        "```python\n  a=1\n```\n",
        "```mlir-output\n  a=1\n```\n",
        "````markdown\n```mlir\n  a.b\n```\n````\n",
        "Type this:\n\n    ```mlir\n      a.b\n    ```\n",
        "```mlir\n  a.b\n",
        "```mlir\n```\n",
    ],
)
def test_other_markdown_stays(text):
    assert format_text(text, "x.md") == text


def test_an_unbalanced_block_is_left_with_a_warning():
    broken = "- x\n  ```mlir\n   a.b {\n  ```\n"
    warnings = []
    result = format_text(broken + "```mlir\n a.c\n```\n", "x.md", on_warning=warnings.append)
    assert result == broken + "```mlir\na.c\n```\n"
    assert [(each.file, each.line, each.column) for each in warnings] == [("x.md", 3, 8)]


def test_selection_in_markdown():
    assert (
        format_text("x\n```mlir\n a.b\n a.c\n```\n", "x.md", lines=(4, 4)) == "x\n```mlir\n a.b\na.c\n```\n"
    )
