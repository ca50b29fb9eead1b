"""The expected values are worked out from the specification's pseudocode."""

import json
import math
from itertools import product

import numpy as np
import pytest


@pytest.fixture
def tosa(evaluate):
    """Runs one op. An operand without a type is a shape, and one after `const` is a constant."""

    def run(op, result, *operands):
        name, _, attrs = op.partition(" ")
        lines, names, types, inputs = [], [], [], []
        for at, operand in enumerate(operands):
            value, _, type = operand.removeprefix("const ").partition(" : ")
            names.append(f"%x{at}")
            if not type:
                rank = value.count(",") + 1
                type, values = f"!tosa.shape<{rank}>", f"dense<{value}> : <{rank}xindex>"
                lines.append(f"%x{at} = tosa.const_shape {{values = {values}}} : () -> {type}")
            elif operand.startswith("const"):
                lines.append(f'%x{at} = "tosa.const"() <{{values = dense<{value}> : {type}}}> : () -> {type}')
            else:
                names[-1] = f"%{'abcde'[len(inputs)]}"
                inputs.append(operand)
            types.append(type)
        results = result.split()
        signature = f"({', '.join(types)}) -> ({', '.join(results)})"
        lines.append(f"%r:{len(results)} = tosa.{name} {', '.join(names)} {{{attrs}}} : {signature}")
        return evaluate("\n".join(lines), result, *inputs)

    return run


def byte(value):
    return f"const {value} : <1xi8>"


NANS = "[1, nan, 3] : <3xf32>"
POOL = "kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>"
ROW = "[[[[-1], [-4], [7]]]] : <1x1x3x1xi8>"
POINTWISE = "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>"

CASES = [
    (
        f"conv2d {POINTWISE}, acc_type = f32",
        "<1x1x3x1xf32>",
        ["[[[[nan], [inf], [1]]]] : <1x1x3x1xf32>", "0 : <1x1x1x1xf32>", *["const 0.0 : <1xf32>"] * 3],
        "[[[[nan], [nan], [0.0]]]]",
    ),
    ("add", "<2x2xi8>", ["[[1], [127]] : <2x1xi8>", "[[0, 1]] : <1x2xi8>"], "[[1, 2], [127, undefined]]"),
    ("abs", "<2xi8>", ["[-5, -128] : <2xi8>"], "[5, undefined]"),
    ("mul", "<1xi32>", ["100 : <1xi8>", "3 : <1xi8>", byte(0)], "[300]"),
    ("mul", "<2xi32>", ["[5, -5] : <2xi32>", "2 : <2xi32>", byte(2)], "[3, -2]"),
    ("negate", "<2xi8>", ["[-128, 10] : <2xi8>", byte(1), byte(5)], "[127, -4]"),
    ("intdiv", "<2xi32>", ["[-7, 1] : <2xi32>", "[2, 0] : <2xi32>"], "[-3, undefined]"),
    ("clz", "<3xi32>", ["[0, 1, -1] : <3xi32>"], "[32, 31, 0]"),
    ("logical_right_shift", "<2xi8>", ["-128 : <2xi8>", "[7, 8] : <2xi8>"], "[1, undefined]"),
    ("arithmetic_right_shift round = true", "<2xi8>", ["[-7, 6] : <2xi8>", "2 : <2xi8>"], "[-2, 2]"),
    ("cast", "<5xi8>", ["[2.5, 3.5, 300, -inf, nan] : <5xf32>"], "[2, 4, 127, -128, undefined]"),
    ("cast", "<2xi1>", ["[0.25, -0.0] : <2xf32>"], "[true, false]"),
    ("cast", "<1xf32>", ["true : <1xi1>"], "[1.0]"),
    ("clamp min_val = 0.0 : f32, max_val = 2.0 : f32", "<3xf32>", [NANS], "[1.0, nan, 2.0]"),
    (
        "clamp min_val = 0.0 : f32, max_val = 2.0 : f32, nan_mode = IGNORE",
        "<3xf32>",
        [NANS],
        "[1.0, 0.0, 2.0]",
    ),
    ("reduce_max axis = 0 : i32", "<1xf32>", [NANS], "[nan]"),
    ("reduce_min axis = 0 : i32, nan_mode = IGNORE", "<1xf32>", [NANS], "[1.0]"),
    ("argmax axis = 0 : i32", "<i32>", [NANS], "1"),
    ("argmax axis = 0 : i32, nan_mode = IGNORE", "<i32>", [NANS], "2"),
    ("argmin axis = 0 : i32", "<i32>", ["[4, -2, -2] : <3xi8>"], "1"),
    ("matmul_t", "<1x1x1xi32>", [*["[[[3, 4]]] : <1x1x2xi8>"] * 2, byte(0), byte(1)], "[[[18]]]"),
    ("reduce_sum axis = 1 : i32", "<2x1xi8>", ["[[1, 2], [100, 100]] : <2x2xi8>"], "[[3], [undefined]]"),
    ("table", "<2xi8>", ["[-128, 3] : <2xi8>", f"{[*range(127, -129, -1)]} : <256xi8>"], "[127, -4]"),
    ("table", "<1xi32>", ["130 : <1xi16>", f"{[*range(0, 5130, 10)]} : <513xi16>"], f"[{2570 * 128 + 20}]"),
    ("slice", "<?xi8>", ["[1, 2, 3] : <3xi8>", "[1]", "[-1]"], "[2, 3]"),
    ("reshape", "<?x1xi8>", ["[1, 2] : <?xi8>", "[-1, 1]"], "[[1], [2]]"),
    ("pad", "<5xi8>", ["[1, 2] : <2xi8>", "[2, 1]", byte(9)], "[9, 9, 1, 2, 9]"),
    ("tile", "<4xi8>", ["[1, 2] : <2xi8>", "[2]"], "[1, 2, 1, 2]"),
    ("gather", "<1x2x1xi8>", ["[[[5], [6], [7]]] : <1x3x1xi8>", "[[2, 0]] : <1x2xi32>"], "[[[7], [5]]]"),
    (
        "scatter",
        "<1x3x1xi8>",
        ["0 : <1x3x1xi8>", "[[2, 0]] : <1x2xi32>", "[[[5], [6]]] : <1x2x1xi8>"],
        "[[[6], [0], [5]]]",
    ),
    (
        "matmul",
        "<1x1x1xi32>",
        ["[[[3, 4]]] : <1x1x2xi8>", "[[[5], [6]]] : <1x2x1xi8>", byte(1), byte(-1)],
        f"[[[{2 * 6 + 3 * 7}]]]",
    ),
    (f"max_pool2d {POOL}", "<1x1x3x1xi8>", [ROW], "[[[[-1], [-1], [7]]]]"),
    (f"avg_pool2d {POOL}, acc_type = i32", "<1x1x3x1xi8>", [ROW, byte(0), byte(0)], "[[[[-1], [-3], [2]]]]"),
    (
        f"avg_pool2d {POOL}, acc_type = i32",
        "<2x1x2x1xi8>",
        ["[[[[2], [4]]], [[[6], [0]]]] : <2x1x2x1xi8>", byte(0), byte(0)],
        "[[[[2], [3]]], [[[6], [3]]]]",
    ),
    (
        "resize mode = BILINEAR",
        "<1x1x5x1xi32>",
        [ROW, "[1, 1, 2, 1]", "[0, 0]", "[0, 0]"],
        "[[[[-2], [-5], [-8], [3], [14]]]]",
    ),
    (
        "resize mode = NEAREST_NEIGHBOR",
        "<1x1x5x1xi8>",
        [ROW, "[1, 1, 2, 1]", "[0, 0]", "[0, 0]"],
        "[[[[-1], [-4], [-4], [7], [7]]]]",
    ),
    (
        "transpose_conv2d out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>, acc_type = i32",
        "<1x1x6x1xi32>",
        [ROW, "[[[[1], [10]]]] : <1x1x2x1xi8>", "0 : <1xi32>", byte(0), byte(0)],
        "[[[[-1], [-10], [-4], [-40], [7], [70]]]]",
    ),
    ("rfft2d", "<1x1x2xf32> <1x1x2xf32>", ["[[[3, 1]]] : <1x1x2xf32>"], "[[[4.0, 2.0]]] [[[0.0, 0.0]]]"),
]


@pytest.mark.parametrize(
    ("op", "result", "operands", "expected"), CASES, ids=lambda x: str(x).split()[0][:24]
)
def test_values(tosa, op, result, operands, expected):
    assert tosa(op, result, *operands) == expected


@pytest.mark.parametrize(("mode", "expected"), [("SINGLE", "[0, 0, 127]"), ("DOUBLE", "[1, -1, 127]")])
def test_rescale_rounds_once_or_twice(tosa, mode, expected):
    """Times 3/8, 1 is 0.375: rounding twice takes it to 0.5, and then up."""
    flags = "scale32 = true, per_channel = false, input_unsigned = false, output_unsigned = false"
    operands = [
        "[1, -1, 900] : <3xi32>",
        f"const {3 << 29} : <1xi32>",
        byte(32),
        "const 0 : <1xi32>",
        byte(0),
    ]
    assert tosa(f"rescale {flags}, rounding_mode = {mode}_ROUND", "<3xi8>", *operands) == expected


def wide(value):
    return f"const {value} : <1xi32>"


def rescaled(scale32="true", unsigned=(), mode="SINGLE"):
    flags = [f"{side}_unsigned = {str(side in unsigned).lower()}" for side in ("input", "output")]
    return (
        f"rescale {', '.join(flags)}, scale32 = {scale32}, per_channel = false, rounding_mode = {mode}_ROUND"
    )


BY_ONE = [wide(2**30), byte(30)]
WINDOW = (
    "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32"
)
UP_AND_DOWN = f"[[[[{2**31 - 1}], [1], [-5]], [[-5], [1], [{2**31 - 1}]]]] : <1x2x3x1xi32>"
NO_OFFSETS = [wide(0), wide(0)]

CONDITIONS = [
    (
        "pow",
        "<5xf32>",
        ["[-2, 0, 0, inf, 4] : <5xf32>", "[2, 0, 2, 1, 0.5] : <5xf32>"],
        "[undefined, undefined, 0.0, undefined, 2.0]",
    ),
    ("pow", "<2xf32>", ["-2 : <2xf32>", "const [3.0, 0.5] : <2xf32>"], "[-8.0, undefined]"),
    ("mul", "<1xi32>", ["4 : <1xi16>", "4 : <1xi16>", byte(1)], "cannot shift i16 by 1"),
    ("negate", "<1xi16>", ["4 : <1xi16>", "1 : <1xi16>", "0 : <1xi16>"], "a zero point of i16 must be 0"),
    (
        "reduce_sum axis = 1 : i32",
        "<2x1xi8>",
        ["[[127, 1, -5], [-5, 1, 127]] : <2x3xi8>"],
        "[[undefined], [123]]",
    ),
    ("argmax axis = 0 : i32", "<i2>", ["[0, 0, 1] : <3xi8>"], "undefined"),
    (
        "matmul",
        "<1x1x1xi32>",
        ["[[[70000, 3]]] : <1x1x2xi32>", "[[[20000], [-1]]] : <1x2x1xi32>", *NO_OFFSETS],
        "[[[1399999997]]]",
    ),
    (
        "matmul",
        "<1x2x1xi32>",
        [f"[[[{2**31 - 1}, 1, -5], [-5, 1, {2**31 - 1}]]] : <1x2x3xi32>", "1 : <1x3x1xi32>", *NO_OFFSETS],
        f"[[[undefined], [{2**31 - 5}]]]",
    ),
    (
        "matmul",
        "<1x1x1xi64>",
        [f"{2**31 + 1} : <1x1x1xi64>"] * 2 + ["0 : <1xi64>"] * 2,
        f"[[[{(2**31 + 1) ** 2}]]]",
    ),
    ("matmul", "<2x1x1xi32>", ["1 : <2x1x1xi32>", "1 : <3x1x1xi32>", *NO_OFFSETS], "cannot be multiplied"),
    (
        "matmul",
        "<1x1x1xf32>",
        ["1 : <1x1x1xf32>"] * 2 + ["0 : <1xf32>", "2 : <1xf32>"],
        "a zero point of f32 must be 0",
    ),
    (
        f"conv2d {WINDOW}",
        "<1x2x1x1xi32>",
        [UP_AND_DOWN, "1 : <1x1x3x1xi32>", wide(0), *NO_OFFSETS],
        f"[[[[undefined]], [[{2**31 - 5}]]]]",
    ),
    (
        f"depthwise_conv2d {WINDOW}",
        "<1x2x1x1xi32>",
        [UP_AND_DOWN, "1 : <1x3x1x1xi32>", wide(0), *NO_OFFSETS],
        f"[[[[undefined]], [[{2**31 - 5}]]]]",
    ),
    (
        "transpose_conv2d out_pad = array<i64: 0, 0, -2, -2>, stride = array<i64: 1, 1>, acc_type = i32",
        "<1x2x1x1xi32>",
        [UP_AND_DOWN, "1 : <1x1x3x1xi32>", wide(0), *NO_OFFSETS],
        f"[[[[{2**31 - 5}]], [[undefined]]]]",
    ),
    ("rfft2d", "<1x1x?xf32> <1x1x?xf32>", ["[[[3, 1, 2]]] : <1x1x?xf32>"], "not a power of two"),
    ("slice", "<?xi8>", ["[1, 2, 3] : <3xi8>", "[1]", "[0]"], "the slice is empty"),
    (
        "resize mode = BILINEAR",
        "<1x1x?x1xi32>",
        [ROW, "[1, 1, 2, 1]", "[0, 0]", "[0, 2]"],
        "a border is out of range",
    ),
    (
        "resize mode = BILINEAR",
        "<1x1x?x1xi32>",
        [ROW, "[1, 1, 4096, 4096]", "[0, 0]", "[0, 0]"],
        "scale 4096/4096 is out of range",
    ),
    (rescaled(), "<2xi16>", ["[200, 5] : <2xui8>", *BY_ONE, byte(0), "0 : <1xi16>"], "[-56, 5]"),
    (
        rescaled(unsigned=["input"]),
        "<2xi16>",
        ["[-56, 5] : <2xi8>", *BY_ONE, byte(0), "0 : <1xi16>"],
        "[200, 5]",
    ),
    (rescaled(), "<2xui8>", ["[200, -5] : <2xi16>", *BY_ONE, "0 : <1xi16>", byte(0)], "[127, 251]"),
    (
        rescaled(),
        "<1xi8>",
        ["1 : <1xi16>", *BY_ONE, "-32768 : <1xi16>", byte(0)],
        "-32768 is no zero point for i16",
    ),
    (
        rescaled(unsigned=["input"]),
        "<1xi8>",
        ["-32767 : <1xi16>", *BY_ONE, "-32768 : <1xi16>", byte(0)],
        "[1]",
    ),
    (
        rescaled(unsigned=["input", "output"]),
        "<1xi8>",
        ["1 : <1xi8>", *BY_ONE, byte(0), byte(0)],
        "cannot rescale ui8 to ui8",
    ),
    (
        rescaled(unsigned=["output"]),
        "<1xi8>",
        ["1 : <1xi32>", *BY_ONE, wide(0), byte(0)],
        "cannot rescale i32 to ui8",
    ),
    (rescaled(), "<1xi8>", ["1 : <1xi48>", *BY_ONE, "0 : <1xi48>", byte(0)], "scale32 cannot take i48"),
    (
        rescaled("false", mode="DOUBLE"),
        "<1xi8>",
        ["1 : <1xi8>", "4 : <1xi16>", byte(2), byte(0), byte(0)],
        "DOUBLE_ROUND needs scale32",
    ),
]


@pytest.mark.parametrize(
    ("op", "result", "operands", "expected"), CONDITIONS, ids=lambda x: str(x).split()[0][:24]
)
def test_the_conditions_of_the_specification(tosa, op, result, operands, expected):
    found = tosa(op, result, *operands)
    assert found == expected or expected in found.partition("has undefined behaviour: ")[2]


def test_erf(tosa):
    points = [-7, -2.5, -1e-3, 0.5, 4, 5.9]
    found = json.loads(tosa("erf", "<6xf64>", f"{points} : <6xf64>"))
    assert found == pytest.approx(list(map(math.erf, points)), rel=1e-13)


@pytest.mark.parametrize("op", ["conv2d", "depthwise_conv2d"])
def test_a_convolution_agrees_with_the_plain_loops(tosa, op):
    random = np.random.default_rng(0)
    x, weight, bias = (random.integers(-128, 128, shape) for shape in [(1, 5, 4, 2), (2, 2, 2, 2), 4])
    channels = 2 if op == "conv2d" else 4
    expected = np.zeros((1, 3, 3, channels), int) + bias[:channels]
    for oy, ox, ky, kx, c, m in product(range(3), range(3), *[range(2)] * 4):
        if 0 <= (iy := 2 * oy + ky - 1) < 5 and (ix := ox + 2 * kx) < 4:
            out, factor = (m, weight[m, ky, kx, c]) if op == "conv2d" else (2 * c + m, weight[ky, kx, c, m])
            expected[0, oy, ox, out] += (x[0, iy, ix, c] - 3) * (factor + 2)
    window = "pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>"
    operands = [f"{a.tolist()} : <{'x'.join(map(str, a.shape))}xi8>" for a in (x, weight)]
    operands += [f"{bias[:channels].tolist()} : <{channels}xi32>", byte(3), byte(-2)]
    assert tosa(f"{op} {window}, acc_type = i32", f"<1x3x3x{channels}xi32>", *operands) == str(
        expected.tolist()
    )


def test_an_undefined_element_spoils_only_the_sums_that_it_is_in(evaluate):
    body = """%e = tensor.empty() : <1x1x1xf32>
        %x = tosa.concat %a, %e {axis = 1 : i32} : (<1x1x1xf32>, <1x1x1xf32>) -> <1x2x1xf32>
        %r = tosa.matmul %x, %a, %b, %b : (<1x2x1xf32>, <1x1x1xf32>, <1xf32>, <1xf32>) -> <1x2x1xf32>"""
    assert evaluate(body, "<1x2x1xf32>", "3 : <1x1x1xf32>", "0 : <1xf32>") == "[[[9.0], [undefined]]]"


def test_a_loop_around_a_branch_and_a_variable(evaluate):
    """Euclid's algorithm, which adds up its remainders too."""
    pair = "(<i32>, <i32>) -> <i32>"
    body = f"""%g:2 = tosa.while_loop (%x = %a, %y = %b) : (<i32>, <i32>) -> (<i32>, <i32>) {{
          %same = tosa.equal %x, %y : (<i32>, <i32>) -> <i1>
          %go = tosa.logical_not %same : (<i1>) -> <i1>
          tosa.yield %go : <i1>
        }} do {{
        ^bb0(%x: <i32>, %y: <i32>):
          %more = tosa.greater %x, %y : (<i32>, <i32>) -> <i1>
          %rest = tosa.cond_if %more : <i1> -> <i32> {{
            %d = tosa.sub %x, %y : {pair}
            tosa.yield %d : <i32>
          }} else {{
            %d = tosa.sub %y, %x : {pair}
            tosa.yield %d : <i32>
          }}
          %old = tosa.variable_read @total : <i32>
          %new = tosa.add %old, %rest : {pair}
          tosa.variable_write @total, %new : <i32>
          %least = tosa.minimum %x, %y : {pair}
          tosa.yield %rest, %least : <i32>, <i32>
        }}
        %total = tosa.variable_read @total : <i32>
        %r = tosa.add %total, %g#0 : {pair}"""
    variable = "tosa.variable @total = dense<100> : <i32>"
    assert evaluate(body, "<i32>", "30 : <i32>", "12 : <i32>", after=variable) == str(100 + 18 + 6 + 6 + 6)


@pytest.mark.parametrize(
    ("op", "result", "expected"),
    [
        ("mul %a, %a {shift = 0 : i8} : (T, T)", "<1x2xi32>", "[[9, 10000]]"),
        ("reshape %a {new_shape = array<i64: -1>} : (T)", "<2xi8>", "[-3, 100]"),
        (
            "clamp %a {min_int = 0, max_int = 999, min_fp = 0.0 : f32, max_fp = 0.0 : f32} : (T)",
            "<1x2xi8>",
            "[[0, 100]]",
        ),
        (
            "negate %a {quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 5>} : (T)",
            "<1x2xi8>",
            "[[9, -94]]",
        ),
        (
            "pad %a, %c {quantization_info = #tosa.pad_quant<input_zp = 7>} : (T, <2x2xi32>)",
            "<1x3xi8>",
            "[[7, -3, 100]]",
        ),
        (
            """fully_connected %a, %a, %b {quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 0>}
              : (T, T, <1xi32>)""",
            "<1x1xi32>",
            f"[[{-4 * -3 + 99 * 100 + 5}]]",
        ),
        (
            """rescale %a {input_zp = 1 : i32, output_zp = 2 : i32, multiplier = array<i32: 1073741824>,
              shift = array<i8: 31>, scale32 = true, double_round = false, per_channel = false} : (T)""",
            "<1x2xi8>",
            "[[0, 52]]",
        ),
    ],
)
def test_the_forms_from_before_tosa_1(evaluate, op, result, expected):
    inputs = ["[[-3, 100]] : <1x2xi8>", "5 : <1xi32>", "[[0, 0], [1, 0]] : <2x2xi32>"]
    assert evaluate(f"%r = tosa.{op.replace('T', '<1x2xi8>')} -> {result}", result, *inputs) == expected
