"""Reading goes on after an error, and one mistake gives one message."""

import random
import re

import pytest

import mlirlite
from mlirlite import pipeline
from mlirlite.ir.source import Source

SOUND = """\
#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%a: i32, %i: index, %t: tensor<4xf32>) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.muli %0, %a : i32
  %2 = affine.apply #map(%i)
  %s = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.reshape %t, %s : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  %4:2 = my.loop %k = %a : i32 {
    my.yield %k, %1 : i32, i32
  }
  "my.jump"(%4#1)[^next] : (i32) -> ()
^next(%b: i32):
  return %b : i32
}
func.func @g(%a: i32, %i: index, %t: tensor<4xf32>) -> i32 {
  %0 = call @f(%a, %i, %t) : (i32, index, tensor<4xf32>) -> i32
  return %0 : i32
}
"""
LAST = "func.func @last(%a: i32) {\n  %0 = arith.addf %a, %a : i32\n  return\n}\n"


def errors(text):
    return pipeline.diagnose(Source(text)).errors


def test_a_sound_text_reads_as_it_does_without_recovery():
    reading = pipeline.diagnose(Source(SOUND))
    assert reading.errors == []
    assert str(mlirlite.Module(reading.program)) == str(mlirlite.parse(SOUND))


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("(d0 + 1)>", "(d0 + 1", 1),
        ("@f(%a: i32, %i", "@f(%a i32, %i", 2),
        ("func.func @f", "func.fnc @f", 2),
        (") -> i32 {\n  %0 = arith", ") - i32 {\n  %0 = arith", 2),
        (") -> i32 {\n  %0 = arith", ") -> i32\n  %0 = arith", 2),
        ("%0 = arith.addi %a, %a : i32", "%0 = arith.addi %a,", 4),
        ("%0 = arith.addi %a, %a : i32", "%0 =", 3),
        ("%0 = arith.addi", "%0 arith.addi", 3),
        ("%0 = arith.addi", ",%0 = arith.addi", 2),
        ("arith.addi %a, %a", "arith.add %a, %a", 3),
        ("arith.addi %a, %a", "arith.addi %a, %x", 3),
        ("arith.addi %a, %a", "arith.addi %a, %i", 3),
        ("%2 = affine", "%1 = affine", 5),
        ("#map(%i)", "#nap(%i)", 5),
        ("tensor<2xindex>} :", "tensor<2xindex> :", 6),
        ("{values", "values", 6),
        ("tosa.const_shape", "tosa.const_shap", 6),
        ("%k, %1 : i32, i32\n  }", "%k, %1 : i32, i32", 9),
        ("%4#1", "%4#2", 11),
        ("[^next]", "[^nest]", 11),
        ("^next(%b: i32):", "^next(%b: i32", 12),
        ("return %b : i32\n}", "return %b : i32", 13),
        ("return %b : i32\n}", "return %b : i32\n}\n}", 15),
        ("return %b : i32", "return : i32", 13),
    ],
)
def test_one_mistake_gives_one_error_and_the_rest_is_still_checked(old, new, line):
    assert old in SOUND
    text = SOUND.replace(old, new, 1)
    assert [error.line for error in errors(text + LAST)] == [line, text.count("\n") + 2]


def test_every_error_of_one_function_is_found():
    text = SOUND.replace("addi %a, %a", "addi %a %a").replace("muli", "mulf").replace("<2x2x", "<2x3x")
    assert [error.line for error in errors(text.replace("%b : i32\n", "\n"))] == [3, 4, 7, 13]


def test_a_flood_of_errors_is_cut_short():
    found = errors("%0 = arith.addi\n" * 5000)
    assert len(found) < 250
    assert found[-1].message.startswith("too many errors")


def test_too_deep_a_nest_is_one_error():
    [error] = errors("module {\n" * 300 + "}\n" * 300)
    assert "nesting is deeper" in error.message


def test_any_damage_is_survived_and_noticed_as_without_recovery():
    chance = random.Random(0)
    tokens = list(re.finditer(r"[%@^#!]?[\w.]+|\S", SOUND))
    for _ in range(300):
        first, last = sorted(chance.sample(range(len(tokens)), 2))
        end = tokens[min(last, first + chance.choice([0, 0, 3, 50]))].end()
        text = SOUND[: tokens[first].start()] + chance.choice(["", *'{}()<>"%^#=']) + SOUND[end:]
        try:
            is_sound = bool(mlirlite.parse(text))
        except mlirlite.MlirError:
            is_sound = False
        assert is_sound == (not errors(text)), text


def test_an_op_knows_its_whole_text():
    ops = ["%0 = arith.addi %a, %a : i32", '%1 = arith.addi %0, %a : i32 loc("x")', "return %1 : i32"]
    function = "func.func @f(%a: i32) -> i32 {\n  " + " // note\n  ".join(ops) + "\n}"
    text = f"// heading\n{function}\n"
    assert [text[slice(*op.span)] for op in mlirlite.parse(text).walk()] == [text, function, *ops]


def test_an_op_that_a_rewrite_builds_has_the_span_of_the_one_it_replaces():
    old = "%0 = arith.subi %a, %a : i32"
    text = f"func.func @f(%a: i32) -> i32 {{\n  {old}\n  return %0 : i32\n}}"
    [constant] = mlirlite.canonicalize(mlirlite.parse(text)).walk("arith.constant")
    assert text[slice(*constant.span)] == old
