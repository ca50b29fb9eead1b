"""The server's answers, asked of a document directly."""

import re

import pytest
from lsprotocol.types import Position, Range

from mlirlite import MlirError
from mlirlite.dialects import all_dialects
from mlirlite.lsp.completion import completions
from mlirlite.lsp.document import Document
from mlirlite.lsp.fixes import quick_fixes
from mlirlite.lsp.folding import folding_ranges
from mlirlite.lsp.highlighting import LEGEND, semantic_tokens
from mlirlite.lsp.ops import op_hover
from mlirlite.lsp.summaries import hover, outline
from mlirlite.lsp.text import Buffer

SOURCE = """\
#map = affine_map<(d0) -> (d0)>
!ty = tensor<4xf32>
my.global private @counter : i32
module @inner {
  "func.func"() <{sym_name = "leaf", function_type = () -> (), sym_visibility = "private"}> ({}) : () -> ()
  func.func private @f()
}
func.func @f(%a: i32, %i: index, %t: !ty) -> i32 {
  %0 = arith.addi %a, %a : i32 // %0 and @f
  %1 = arith.addi %0, %a : i32
  %2 = arith.addi %1, %0 : i32
  %3 = affine.apply #map(%i)
  %p:2 = "my.pair"() {s = "%0 @f", x = #my.attr<#map>} : () -> (i32, f32)
  %r = my.loop %k = %p#0 with (%w: tuple<i8, i8>) {
    my.yield %k, %p#1, %w
  }
  my.call @inner::@leaf, @counter, %r
  cf.br ^next(%2 : i32)
^next(%b: i32):
  return %b : i32
}
func.func @g(%a: i32, %i: index, %t: !ty) -> i32 {
  %0 = call @f(%a, %i, %t) : (i32, index, !ty) -> i32
  cf.br ^next
^next:
  return %0 : i32
}
// -----
func.func @f(%a: i32) {
  return
}
"""
BROKEN = SOURCE.replace("%1 = arith.addi %0, %a : i32", "%1 = arith.addi %0, %a (")


def opened(text):
    return Document("file:///t.mlir", Buffer(text))


def find(text, context):
    """The document, and the mention that `context` ends with."""
    document = opened(text)
    return document, *document.find(document.text.position(text.index(context) + len(context) - 1))


def applied(text, edits):
    result = Buffer(text)
    for edit in reversed(edits):
        result = result.replaced(edit.range, edit.new_text)
    return result.string


@pytest.mark.parametrize(
    "text", [SOURCE, BROKEN, SOURCE.replace("\n", "\r\n")], ids=["sound", "broken", "crlf"]
)
@pytest.mark.parametrize(
    ("context", "defined", "lines"),
    [
        ("%1, %0", 9, [9, 10, 11]),
        ("addi %1", 10, [10, 11]),
        ("addi %a", 8, [8, 9, 9, 10]),
        ("yield %k", 14, [14, 15]),
        ("%k, %p#1", 13, [13, 14, 15]),
        ("return %b", 19, [19, 20]),
        ("br ^next", 19, [18, 19]),
        ("call @f", 8, [8, 23]),
        ("@inner::@leaf", 5, [5, 17]),
        ("call @inner", 4, [4, 17]),
        (", @counter", 3, [3, 17]),
        ("apply #map", 1, [1, 12, 13]),
        ("%t: !ty", 2, [2, 8, 22, 23]),
        ("@f(%a: i32) {"[:5], 8, [8, 9, 9, 10]),
    ],
)
def test_a_name_leads_to_its_definition_and_its_uses(text, context, defined, lines):
    _, part, mention = find(text, context)
    assert part.range(mention.definition, mention.definition).start.line + 1 == defined
    assert [part.range(each.start, each.end).start.line + 1 for each in part.namesakes(mention)] == lines


STABLEHLO = """\
!s = tensor<f32>
func.func @f(%x: tensor<4xf32>, %go: tensor<i1>, %zero: !s) -> !s {
  %0 = stablehlo.while(%sum = %zero) : !s cond {
    stablehlo.composite "my.log" %sum {decomposition = @log} : (!s) -> ()
    stablehlo.return %go : tensor<i1>
  } do {
    %1 = stablehlo.reduce(%x init: %sum) across dimensions = [0] : (tensor<4xf32>, !s) -> !s
    reducer(%old: !s, %new: !s) {
      stablehlo.return %new : !s
    }
    stablehlo.return %1 : !s
  }
  return %0 : !s
}
func.func private @log(!s)
"""


@pytest.mark.parametrize(
    ("context", "old"),
    [("init: %sum", "%sum"), ("while(%sum", "%sum"), ("return %new", "%new"), ("= @log", "@log")],
)
def test_a_name_in_stablehlo_is_renamed_everywhere(context, old):
    document, part, mention = find(STABLEHLO, context)
    assert applied(STABLEHLO, document.rename(part, mention, "other")) == STABLEHLO.replace(
        old, old[0] + "other"
    )


def test_each_part_has_its_own_names():
    _, part, mention = find(SOURCE, "-----\nfunc.func @f")
    [only] = part.namesakes(mention)
    assert part.range(only.start, only.end).start == Position(28, 10)


@pytest.mark.parametrize(
    ("context", "shown"),
    [
        ("%1, %0", "%0: i32"),
        ("%k, %p#1", "%p#1: f32"),
        ("  %p", "%p#0: i32\n%p#1: f32"),
        ("@counter, %r", "%r = my.loop %k = %p#0 with (%w: tuple<i8, i8>) { ... }"),
        ("%p#1, %w", "%w: tuple<i8, i8>"),
        ("call @f", "func.func @f(%a: i32, %i: index, %t: !ty) -> i32 { ... }"),
        ("apply #map", "#map = affine_map<(d0) -> (d0)>"),
        ("br ^next", "^next(%b: i32):"),
    ],
)
def test_hover(context, shown):
    assert hover(*find(SOURCE, context)[1:]) == shown


@pytest.mark.parametrize("text", [SOURCE, BROKEN, SOURCE.replace("@g(%a: i32", "@g(%a i32")])
def test_outline(text):
    def names(entries):
        return [(each.name, *names(each.children)) if each.children else each.name for each in entries]

    found = [entry for part in opened(text).parts for entry in outline(part)]
    assert names(found) == ["#map", "!ty", "counter", ("inner", "leaf", "f"), "f", "g", "f"]


@pytest.mark.parametrize(
    ("context", "name", "changes"),
    [
        ("%k, %p", "pair", {"%p:": "%pair:", "%p#": "%pair#"}),
        ("apply #map", "#id", {"#map": "#id"}),
        ("::@leaf", "a leaf", {'"leaf"': '"a leaf"', "@leaf": '@"a leaf"'}),
        ("br ^next", "^on", {"^next(": "^on("}),
    ],
)
def test_rename(context, name, changes):
    document, part, mention = find(BROKEN, context)
    wanted = re.sub("|".join(map(re.escape, changes)), lambda old: changes[old[0]], BROKEN)
    assert applied(BROKEN, document.rename(part, mention, name)) == wanted


@pytest.mark.parametrize(
    ("context", "name", "reason"),
    [
        ("%1, %0", "a", "taken"),
        ("yield %k", "%1", None),
        ("yield %k", "w", "taken"),
        ("call @f", "g", "taken"),
        ("%1, %0", "a b", "not a valid name"),
        ("apply #map", "my.map", "not a valid name"),
    ],
)
def test_a_rename_that_would_change_the_meaning_is_refused(context, name, reason):
    document, part, mention = find(SOURCE, context)
    if reason:
        with pytest.raises(MlirError, match=reason):
            document.rename(part, mention, name)
    else:
        assert len(document.rename(part, mention, name)) == 2


def test_expected_errors_are_not_shown_and_others_are():
    wrong = "  %0 = arith.addf %a, %a : i32\n"
    function = "func.func @f(%a: i32) {{\n{}  return\n}}\n"
    announced = "  // expected-error @+1 {{must be floating}}\n" + wrong
    text = function.format(announced) + "// -----\n" + function.format(wrong)
    [diagnostic] = opened(text).diagnostics()
    assert (diagnostic.range.start, diagnostic.range.end) == (Position(7, 7), Position(7, 17))


@pytest.mark.parametrize("fault", ["%0 = a.b (%x", "a.b {", '%0 = a.b "open'])
def test_the_sound_functions_are_formatted(fault):
    messy, tidy = (
        "  func.func @{}() {{\n      a.b   1,2\n\n\n  }}\n",
        "  func.func @{}() {{\n    a.b 1, 2\n\n  }}\n",
    )
    broken = f"  func.func @broken() {{\n    {fault}\n    return\n  }}\n"

    def module(function):
        return "module {\n" + function.format("f") + broken + function.format("g") + "}\n"

    assert applied(module(messy), opened(module(messy)).formatting()) == module(tidy)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("\n\na.b  1\r\n\r\n\r\n a.c \r\n\r\n", "a.b 1\r\n\r\na.c\r\n"), ("a.b", "a.b\n"), ("", "")],
)
def test_formatting_edits_give_the_formatters_text(text, wanted):
    assert applied(text, opened(text).formatting()) == wanted


def test_bytecode_is_named_and_left_alone():
    document = opened("ML\ufffdR\r  a ,b")
    assert "bytecode" in document.diagnostics()[0].message
    assert document.formatting() == []


def test_every_question_has_an_answer_while_a_file_is_typed():
    for end in range(0, len(SOURCE), 7):
        document = opened(SOURCE[:end])
        assert len(document.diagnostics()) <= 3, SOURCE[:end]
        document.formatting()
        for part in document.parts:
            outline(part)
            assert all(hover(part, mention) for mention in part.mentions)
        if place := document.locate(document.text.position(end)):
            completions(*place), op_hover(*place)


def test_an_edit_is_judged_as_if_the_file_were_opened_anew():
    sound = """\
!t = i32
#m = affine_map<(d0) -> (d0)>
func.func @f(%a: !t, %b: i32, %i: index, %l: !my.list<a, b>) -> !my.list<a, b> {
  %0 = arith.addi %a, %a : !t
  %1 = arith.addi %b, %b : i32
  %2 = affine.apply #m(%i)
  return %l : !my.list<a, b>
}
"""
    edits = [("= i32", "= f32"), ("%b: i32", "%b: f32"), ("(d0) ->", "(d0, d1) ->"), ("a, b>)", "a,b>)")]
    document, counts = opened(sound), []
    for text in [sound, *(sound.replace(*edit) for edit in edits), sound]:
        document = document.edited(Buffer(text), 2)
        assert document.diagnostics() == opened(text).diagnostics()
        counts.append(len(document.diagnostics()))
    assert counts == [0, 1, 2, 1, 0, 0]


def at_cursor(text):
    """The part and the offset of the `|` in a text."""
    document = opened(text.replace("|", ""))
    return document.locate(document.text.position(text.index("|")))


def offered(text):
    return {item.label: item.detail for item in completions(*at_cursor(text))}


def typing(line, rest="\n  %late = arith.constant 1 : i8\n  return\n}\nfunc.func private @last(i8)\n"):
    return f"""\
#map = affine_map<(d0) -> (d0)>
module @inner {{
  func.func private @"a leaf"()
}}
func.func @other(%other: f16) {{
  return
}}
func.func @f(%a: i32, %n: index) {{
  %p:2 = "my.pair"() : () -> (i1, f32)
  scf.for %gone = %n to %n step %n {{
  }}
  {line}{rest}"""


VISIBLE = [("%p#1", "f32"), ("%p#0", "i1"), ("%n", "index"), ("%a", "i32")]


@pytest.mark.parametrize(
    "rest", [{}, {"rest": ""}, {"rest": "\n}"}], ids=["in the middle", "at the end", "last"]
)
@pytest.mark.parametrize(
    ("line", "nearer"),
    [
        ("%0 = arith.addi %|", []),
        ("%0 = arith.addi %a, |", []),
        ("%0 = arith.addi %a,\n      %| : i32", []),
        ("%0 = my.op(%|", []),
        ('%0 = "my.op"(%a, %|) : (', []),
        ("%0 = arith.addi %a (\n  my.use %|", [("%0", None)]),
        ("%0 = arith.constant 0 : i8  my.use %|", [("%0", "i8")]),
        ("%r = scf.for %i = %n to %n step %n iter_args(%x = %|", []),
        ("scf.for %i = %n to %n step %n {\n    %0 = arith.addi %|", [("%i", "index")]),
        ("%r = scf.if %p#0 -> i8 {\n    %0 = my.op\n  } else {\n    scf.yield %|\n  }", []),
        ("%r = scf.execute_region -> i8 {\n    my.use %a,\n      %|", []),
        ("my.loop %k = %a {\n    my.use %|\n  }", [("%k", None)]),
        ("cf.br ^b(%a : i32)\n^b(%b: i32):\n  cf.br ^c\n^c:\n  my.use %|", [("%b", "i32")]),
        ("cf.cond_br %p#0, ^b, ^c\n^b:\n  %b = my.op\n  cf.br ^c\n^c:\n  my.use %|", []),
        ("cf.cond_br %p#0, ^b, ^unwritten\n^b:\n  my.use %|", []),
        ('%0 = my.op\n  "my.use"(%a, %|', [("%0", None)]),
        ('my.loop %k = %a {\n    "my.use"(%a, %|\n  }', [("%k", None)]),
        ("return\n^new(%b: i8):\n  my.use %|", [("%b", "i8")]),
    ],
)
def test_the_values_in_scope_are_offered_with_their_types(line, nearer, rest):
    assert list(offered(typing(line, **rest)).items()) == nearer + VISIBLE


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("my.use %p|", ["%p#1", "%p#0"]),
        ("call @|", ["@inner", "@other", "@f", "@last"]),
        ("%0 = call @la|(%a", ["@last"]),
        ("my.use @inner::@|", ['@"a leaf"']),
        ("%0 = affine.apply #|", ["#map"]),
        ("cf.br ^|\n^next:", ["^next"]),
        ("%0 = tosa.transp|", ["tosa.transpose", "tosa.transpose_conv2d"]),
        ('%0:2 = "arith.addui_e|', ["arith.addui_extended"]),
        ("my.pa|", ["my.pair"]),
        ("retur|", ["return", "func.return", "scf.reduce.return"]),
        ("// %|", []),
        ('my.op {s = "%|"}', []),
        ("%0 = arith.addi %a, %a : i3|", []),
    ],
)
def test_other_names_are_offered(line, names):
    assert list(offered(typing(line))) == names


def test_a_dialect_is_offered_and_then_its_ops():
    assert {"linalg", "call", "scf.if"} <= set(offered(typing("%0 = |")))
    assert offered(typing("%0 = arith.|"))["arith.addi"] == "(lhs, rhs) -> (result)"
    assert offered(typing("call @|"))["@last"] == "func.func private @last(i8)"


def test_a_completion_replaces_what_is_typed():
    text = 'my.op\r\n// -----\r\n%abc = my.op\r\nmy.use "\U0001f600", %a|\r\n'
    [item] = completions(*at_cursor(text))
    assert applied(text.replace("|", ""), [item.text_edit]) == text.replace("|", "bc")


def test_of_many_values_the_nearest_and_the_one_typed_are_offered():
    text = "".join(f"%{number} = my.op\n" for number in range(2000))
    assert list(offered(text + "my.use %|")) == [f"%{number}" for number in range(1999, 1699, -1)]
    assert list(offered(text + "my.use %1|"))[:2] == ["%1", "%1999"]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("%0 = arith.ad|di %a, %a : i32", 'arith.addi VALUE "," VALUE flags ":" TYPE\n  flags: flag* [DICT'),
        ("%0 = arith.ad|di %a,", "Operands:\n  lhs: signless-integer-like\n  rhs: "),
        ('%0 = "arith.ad|di"(%a', "overflowFlags (default #arith.overflow<none>): "),
        ("%0 = |call @", "func.call SYMBOL"),
        ("return|", "(variadic): any"),
        ("%0 = index.ad|d %n, %n", "index.add $lhs `,` $rhs attr-dict\n"),
        ("my.o|p %a", "my.op is not registered"),
    ],
)
def test_hover_on_an_op(line, shown):
    assert shown in op_hover(*at_cursor(typing(line))).text


def test_every_op_can_be_described():
    names = [name for dialect in all_dialects() for name in dialect.ops]
    for name in names:
        assert op_hover(*at_cursor(f'"|{name}"(')).text.lstrip('"').startswith(name)
    assert not op_hover(*at_cursor("my.op %|a"))


def fixed(text, line):
    """The text after each fix for a line, by its title."""
    fixes = quick_fixes(opened(text), Range(Position(line, 0), Position(line, 0)))
    return {fix.title: applied(text, fix.edit.changes["file:///t.mlir"]) for fix in fixes}


@pytest.mark.parametrize(
    ("line", "title", "old", "new"),
    [
        ("%0 = arith.adddi %a, %a : i32", "arith.addi", "adddi", "addi"),
        (
            'my.op "\U0001f600" : i8 %0 = "arith.adddi"(%a, %a) : (i32, i32) -> i32',
            "arith.addi",
            "adddi",
            "addi",
        ),
        ("calll @f(%a, %n) : (i32, index) -> ()", "func.call", "calll", "call"),
        ("%0 = tosa.reverse %a axs(0) : (i32) -> i32", "axis", "axs", "axis"),
    ],
)
def test_a_suggested_name_is_a_fix(line, title, old, new):
    text = typing(line)
    assert fixed(text, 11)[f"Change to '{title}'"] == text.replace(old, new)
    assert fixed(text, 10) == {}


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "line", ["%0 = arith.addf %a, %a : i32", "%0 = arith.adddi %a", "%0 = arith.addi %late, %late : i8"]
)
def test_an_added_expectation_is_met(line, end, opt):
    text = fixed(typing(line).replace("\n", end), 11)["Add expected-error"]
    assert f"{end}  // expected-error @below {{{{" in text
    assert text.count("\n") == text.count(end)
    assert opened(text).diagnostics() == []
    assert opt("--verify-diagnostics", input=text).stderr == ""


def test_an_added_expectation_does_not_misdirect_another():
    text = fixed(typing("// expected-remark @+1 {{x}}\n  %0 = arith.adddi"), 12)["Add expected-error"]
    assert "{{unknown op 'arith.adddi'}}\n  // expected-remark @+1 {{x}}\n  %0" in text


def highlighted(text, lines=None):
    document, found, line, column = opened(text), [], 0, 0
    data = semantic_tokens(document.plain, lines)
    for down, right, length, kind, _ in zip(*[iter(data)] * 5):
        line, column = line + down, right + (0 if down else column)
        start, end = (document.text.offset(Position(line, column + past)) for past in (0, length))
        found.append(f"{LEGEND.token_types[kind]} {text[start:end]}")
    return found


def test_semantic_tokens():
    text = (
        '%0 = "a.b"(%p#1) {s = "\U0001f600//", n = [1, -2.5e3]} : tensor<4xf32> // c\r\n'
        '^bb0: a.c ins(@f, #m, 0xFF : vector<2x!a.t>, i1) return "open\r\n'
    )
    first = ["variable %0", 'method "a.b"', "variable %p#1", "property s", 'string "\U0001f600//"']
    first += ["property n", "number 1, -2.5e3", "type tensor<4xf32>", "comment // c"]
    second = ["label ^bb0", "method a.c", "keyword ins", "function @f", "macro #m", "number 0xFF"]
    second += ["type vector", "number 2x", "type !a.t", "type i1", "method return", 'string "open']
    assert highlighted(text) == first + second
    assert (highlighted(text, range(1)), highlighted(text, range(1, 9))) == (first, second)


def test_folding():
    text = """\
// One {
// two
func.func @f() {
  my.if ( {
    my.op "}"
  } else {
    my.op [
      1
    ] {}
  }
}
"""
    folds = [(fold.start_line, fold.end_line, fold.kind) for fold in folding_ranges(text)]
    assert folds == [(0, 1, "comment"), (2, 9, None), (3, 4, None), (5, 8, None), (6, 7, None)]
