"""The expected values come from Python's integers, and from the exact float arithmetic on bit patterns."""

import operator
from fractions import Fraction
from itertools import product
from math import ceil, floor, trunc

import numpy as np
import pytest

from mlirlite.evaluate import floats
from mlirlite.ir import float_math
from mlirlite.ir.floats import FORMATS, Rounding
from mlirlite.ir.types import F32, F64, FloatType, IntegerType

WIDTHS = [1, 3, 8, 32, 33, 63, 64, 65, 128]


def samples(type):
    top, root = 1 << type.width - 1, 1 << type.width // 2
    numbers = [0, 1, 2, 7, -1, -2, -7, top, top - 1, top + 1, root, root - 1, -root, type.width - 1]
    return sorted({type.signed(number) for number in numbers})


def check_binary(evaluate, op, type, pairs, expected):
    def text_of(number):
        return "undefined" if number is None else ["false", "true"][number & 1] if type.width == 1 else None

    tensor = f"<{len(pairs)}x{type}>"
    name, _, flags = op.partition(" ")
    inputs = [f"{list(side)} : {tensor}" for side in zip(*pairs)]
    wanted = [text_of(number) or str(type.signed(number)) for number in (expected(a, b) for a, b in pairs)]
    found = evaluate(f"%r = arith.{name} %a, %b {flags} : {tensor}", tensor, *inputs)
    assert found == f"[{', '.join(wanted)}]", op


@pytest.mark.parametrize("width", WIDTHS)
def test_integers_wrap_unless_they_promise_not_to(evaluate, width):
    type = IntegerType(width)
    pairs = list(product(samples(type), repeat=2))
    for name, compute in {"addi": operator.add, "subi": operator.sub, "muli": operator.mul}.items():
        check_binary(evaluate, name, type, pairs, compute)
        for flag, read in {"nsw": type.signed, "nuw": type.unsigned}.items():

            def exact(a, b, compute=compute, read=read):
                result = compute(read(a), read(b))
                return result if read(result) == result else None

            check_binary(evaluate, f"{name} overflow<{flag}>", type, pairs, exact)


@pytest.mark.parametrize("width", WIDTHS)
def test_divisions_and_extremes_read_the_sign_that_they_name(evaluate, width):
    type = IntegerType(width)
    pairs = [(a, b) for a, b in product(samples(type), repeat=2) if b]
    rules = {
        "div": lambda a, b: trunc(Fraction(a, b)),
        "ceildiv": lambda a, b: ceil(Fraction(a, b)),
        "rem": lambda a, b: a - b * trunc(Fraction(a, b)),
        "max": max,
        "min": min,
    }
    in_range = [(a, b) for a, b in pairs if (a, b) != (-(1 << width - 1), -1)]
    for name, rule in rules.items():
        check_binary(evaluate, f"{name}si", type, in_range, rule)
        check_binary(evaluate, f"{name}ui", type, pairs, lambda *x, rule=rule: rule(*map(type.unsigned, x)))
    check_binary(evaluate, "floordivsi", type, in_range, lambda a, b: floor(Fraction(a, b)))
    check_binary(evaluate, "divsi exact", type, in_range, lambda a, b: None if a % b else a // b)


@pytest.mark.parametrize("width", WIDTHS)
def test_shifting_too_far_is_poison(evaluate, width):
    type = IntegerType(width)
    rules = {
        "shli": operator.lshift,
        "shrsi": operator.rshift,
        "shrui": lambda a, b: type.unsigned(a) >> b,
        "shrsi exact": lambda a, b: None if a % 2**b else a >> b,
        "shli overflow<nsw>": lambda a, b: a << b if type.signed(a << b) == a << b else None,
    }
    for op, rule in rules.items():
        pairs = list(product(samples(type), repeat=2))
        check_binary(
            evaluate, op, type, pairs, lambda a, b, rule=rule: rule(a, b) if 0 <= b < width else None
        )


@pytest.mark.parametrize(
    ("op", "results", "inputs", "expected"),
    [
        ("mulsi_extended %a, %b : i64", "i64 i64", f"{-(2**62)} : i64, 12 : i64", "0 -3"),
        ("mului_extended %a, %b : i64", "i64 i64", "-1 : i64, -1 : i64", "1 -2"),
        ("addui_extended %a, %b : i8, i1", "i8 i1", "200 : i8, 100 : i8", "44 true"),
        ("cmpi slt, %a, %b : i1", "i1", "true : i1, false : i1", "true"),
        ("cmpi ult, %a, %b : i64", "i1", "-1 : i64, 1 : i64", "false"),
        ("cmpf one, %a, %b : f32", "i1", "nan : f32, 1 : f32", "false"),
        ("cmpf ule, %a, %b : f32", "i1", "nan : f32, 1 : f32", "true"),
        ("extsi %a : i1 to i128", "i128", "true : i1", "-1"),
        ("extui %a : i64 to i65", "i65", "-1 : i64", str(2**64 - 1)),
        ("trunci %a overflow<nuw> : i16 to i8", "i8", "255 : i16", "-1"),
        ("trunci %a overflow<nsw> : i16 to i8", "i8", "255 : i16", "undefined"),
        ("index_cast %a : index to i16", "i16", "70000 : index", "4464"),
        ("fptosi %a : f32 to i8", "i8", "-128.9 : f32", "-128"),
        ("fptosi %a : f32 to i8", "i8", "128 : f32", "undefined"),
        ("fptoui %a : f64 to i128", "i128", f"{2**100} : f64", str(2**100)),
        ("bitcast %a : i32 to f32", "f32", "0xBFC00000 : i32", "-1.5"),
        ("bitcast %a : tf32 to i19", "i19", "1 : tf32", str(127 << 10)),
        ("bitcast %a : f32 to i32", "i32", "nan : f32", "undefined"),
        ("truncf %a upward : f32 to f16", "f16", "2048.5 : f32", "2050.0"),
        ("maximumf %a, %b : f32", "f32", "-0.0 : f32, 0 : f32", "0.0"),
        ("minimumf %a, %b : f32", "f32", "0 : f32, -0.0 : f32", "-0.0"),
        ("maximumf %a, %b : f32", "f32", "nan : f32, 1 : f32", "nan"),
        ("maxnumf %a, %b : f32", "f32", "nan : f32, 1 : f32", "1.0"),
        ("maxf %a, %b : f32", "f32", "nan : f32, 1 : f32", "nan"),
        ("minimumnumf %a, %b : f32", "f32", "nan : f32, 1 : f32", "1.0"),
        ("flush_denormals %a : f16", "f16", "-6e-5 : f16", "-0.0"),
        ("convertf %a : f16 to bf16", "bf16", "259 : f16", "260.0"),
        ("subui_extended %a, %b : i8, i1", "i8 i1", "1 : i8, 200 : i8", "57 true"),
        ("extui %a nneg : i8 to i16", "i16", "-1 : i8", "undefined"),
        ("remf %a, %b : f64", "f64", "-7.5 : f64, 2 : f64", "-1.5"),
        ("addf %a, %b : bf16", "bf16", "256 : bf16, 1 : bf16", "256.0"),
        ("mulf %a, %b fastmath<ninf> : f16", "f16", "300 : f16, 300 : f16", "undefined"),
    ],
)
def test_one_op(evaluate, op, results, inputs, expected):
    assert evaluate(f"%r:{len(results.split())} = arith.{op}", results, *inputs.split(", ")) == expected


@pytest.mark.parametrize(("a", "b", "reason"), [(1, 0, "by zero"), (-128, -1, "the lowest integer by -1")])
def test_a_bad_division_stops_the_run(evaluate, a, b, reason):
    found = evaluate("%r = arith.divsi %a, %b : i8", "i8", f"{a} : i8", f"{b} : i8")
    assert found == f"'arith.divsi' op has undefined behaviour: it divides {reason}"


def test_poison_spreads_but_not_from_the_side_that_is_not_selected(evaluate):
    body = """%p = ub.poison : <2xi8>
        %sum = arith.addi %p, %b : <2xi8>
        %r = arith.select %a, %b, %sum : <2xi1>, <2xi8>"""
    assert evaluate(body, "<2xi8>", "[true, false] : <2xi1>", "5 : <2xi8>") == "[5, undefined]"


@pytest.mark.parametrize("rounding", Rounding)
@pytest.mark.parametrize("name", [name for name in FORMATS if floats.is_held(FloatType(name))])
def test_rounding_agrees_with_exact_conversion(name, rounding):
    type, random = FloatType(name), np.random.default_rng(0)
    halves = random.integers(-64, 64, 200) / 2 * 2.0 ** random.integers(-12, 12, 200)
    spread = random.standard_normal(200) * 2.0 ** random.integers(-160, 160, 200)
    numbers = np.concatenate([halves, spread, [0.0, -0.0, np.inf, -np.inf]])
    exact = [
        float_math.convert(F64.format, type.format, F64.format.from_number(x), rounding)[0] for x in numbers
    ]
    with np.errstate(all="ignore"):
        found = floats.rounded(numbers, type, rounding).tolist()
    assert list(map(repr, found)) == [repr(type.format.to_float(bits)) for bits in exact]


def test_a_wide_integer_is_rounded_only_once():
    just_above_a_tie = np.array([2**60 + 2**36 + 1, -(2**60) - 2**36 - 1])
    found = floats.rounded(floats.from_integers(just_above_a_tie, F32), F32)
    assert found.tolist() == [2**60 + 2**37, -(2**60) - 2**37]


def test_a_scale_counts_by_its_exponent_as_in_the_ops_expansion(evaluate):
    inputs = "3 : <3xf16>", "[12, -0.75, inf] : <3xf32>"
    scaled = "%r = arith.scaling_extf %a, %b : <3xf16>, <3xf32> to <3xf32>"
    expanded = """%exponent = arith.truncf %b : <3xf32> to <3xf8E8M0FNU>
        %scale = arith.extf %exponent : <3xf8E8M0FNU> to <3xf32>
        %wide = arith.extf %a : <3xf16> to <3xf32>
        %r = arith.mulf %wide, %scale : <3xf32>"""
    assert [evaluate(body, "<3xf32>", *inputs) for body in (scaled, expanded)] == ["[24.0, 1.5, nan]"] * 2


def test_only_a_true_tie_rounds_away(evaluate):
    """The last number is just under half of the least positive f4E2M1FN."""
    body = "%r = arith.truncf %a to_nearest_away : <4xf64> to <4xf4E2M1FN>"
    numbers = "[2.5, -2.5, 0.25, 0.24999999999999997] : <4xf64>"
    assert evaluate(body, "<4xf4E2M1FN>", numbers) == "[3.0, -3.0, 0.5, 0.0]"
