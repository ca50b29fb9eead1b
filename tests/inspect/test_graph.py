"""The graph draws repeated layers once."""

import re

import mlirlite
from mlirlite.api.module import program_of
from mlirlite.inspect.graph import dot_lines


def drawn(times, mask_in_first=False, skip=lambda layer: f"%x{layer}", scale=lambda layer: 2.0):
    """The drawn ops of a chain of residual layers, the counts on its frames, and its dashed edges."""
    lines = [] if mask_in_first else ["%mask = math.floor %m : f32"]
    for n in range(times):
        lines += f"%k{n} = arith.constant {scale(n)} : f32", f"%a{n} = arith.mulf %x{n}, %k{n} : f32"
        lines += ["%low = math.absf %m : f32", "%mask = math.floor %low : f32"] * (mask_in_first and n == 0)
        lines += f"%b{n} = arith.subf %a{n}, %mask : f32", f"%c{n} = math.exp %b{n} : f32"
        lines += [f"%x{n + 1} = arith.addf %c{n}, {skip(n)} : f32"]
    body = "\n".join(lines)
    module = mlirlite.parse(f"func.func @f(%x0: f32, %m: f32) -> f32 {{\n{body}\nreturn %x{times} : f32 }}")
    dot = "\n".join(dot_lines(program_of(module)))
    ops = re.findall(r'\[label="\w+\.(\w+)', dot)
    return ops, re.findall(r'"(\d+) times"', dot), dot.count("constraint=false")


def test_a_layer_is_drawn_once_with_its_count_and_what_it_hands_on():
    assert drawn(6) == (["floor", "mulf", "subf", "exp", "addf", "return"], ["6"], 2)


def test_what_the_first_layer_computes_for_all_stands_outside():
    ops, counts, _ = drawn(6, mask_in_first=True)
    assert (ops, counts) == (["mulf", "subf", "exp", "addf", "absf", "floor", "return"], ["6"])


def test_a_few_repeated_ops_stay():
    assert drawn(2)[1] == []


def test_layers_that_differ_in_a_number_are_apart():
    assert drawn(8, scale=lambda layer: 2.0 + layer // 4)[1] == ["4", "4"]


def test_layers_that_are_joined_differently_are_not_alike():
    assert drawn(6, skip=lambda layer: f"%{'ab'[layer % 2]}{layer}")[1] == []
