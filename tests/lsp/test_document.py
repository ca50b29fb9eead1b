"""The server's answers, asked of a document directly."""

import re

import pytest
from lsprotocol.types import Position

from mlirlite import MlirError
from mlirlite.lsp.document import Document
from mlirlite.lsp.summaries import hover, outline
from mlirlite.lsp.text import Text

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
    return Document("file:///t.mlir", Text(text))


def find(text, context):
    """The document, and the mention that `context` ends with."""
    document = opened(text)
    return document, *document.find(document.text.position(text.index(context) + len(context) - 1))


def applied(text, edits):
    result = Text(text)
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
        document = document.edited(Text(text), 2)
        assert document.diagnostics() == opened(text).diagnostics()
        counts.append(len(document.diagnostics()))
    assert counts == [0, 1, 2, 1, 0, 0]
