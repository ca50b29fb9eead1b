"""A function for each TOSA op, in each of its types and modes.

A tensor is written `2x?3xf32`, where `?3` is a dynamic size that is 3 when it runs. An operand is such an
argument, a constant `7 : 1xi8`, or a list of numbers for a shape.
"""

import re
from itertools import product
from typing import NamedTuple

FLOATS = ["f32", "f16", "bf16"]
BYTE_FLOATS = ["f8E4M3FN", "f8E5M2"]
SIGNED = ["i8", "i16", "i32"]
INTEGERS = [*SIGNED, "i64", "ui8"]
QUANTIZED = "!quant.uniform<i8:f32, 0.5:3>"
NAN_MODES = ["nan_mode = PROPAGATE", "nan_mode = IGNORE"]


class Case(NamedTuple):
    op: str
    text: str
    arguments: list[list[int]]
    """The shape of each when it runs."""


def case(op, operands, result, attrs=""):
    lines, arguments, parameters, types = [], [], [], []
    for at, operand in enumerate(operands):
        if isinstance(operand, list):
            types.append(f"!tosa.shape<{len(operand)}>")
            values = f"dense<{operand or ''}> : tensor<{len(operand)}xindex>"
            lines.append(f"%{at} = tosa.const_shape {{values = {values}}} : () -> {types[-1]}")
        elif " : " in operand:
            values, type = operand.split(" : ")
            types.append(_tensor(type))
            lines.append(
                f'%{at} = "tosa.const"() <{{values = dense<{values}> : {types[-1]}}}> : () -> {types[-1]}'
            )
        else:
            sizes = re.match(r"(\??\d+x)*", operand)[0]
            types.append(_tensor(operand))
            parameters.append(f"%{at}: {types[-1]}")
            arguments.append([*map(int, re.findall(r"\d+", sizes))])
    count = 2 if "fft" in op else 1
    names, results = ", ".join(["%y", "%z"][:count]), ", ".join([_tensor(result)] * count)
    uses = ", ".join(f"%{at}" for at in range(len(operands)))
    lines.append(f"{names} = tosa.{op} {uses} {{{attrs}}} : ({', '.join(types)}) -> ({results})")
    head = f"func.func @main({', '.join(parameters)}) -> ({results}) {{"
    return Case(op, "\n".join([head, *lines, f"return {names} : {results}", "}"]), arguments)


def _tensor(text):
    return f"tensor<{re.sub(r'[?][0-9]+', '?', text)}>"


def _zero(type, number=0):
    return f"{number}{'.0' * ('f' in type)} : 1x{type}"


def _arrays(**lists):
    return ", ".join(f"{name} = array<i64: {str(numbers)[1:-1]}>" for name, numbers in lists.items())


def elementwise():
    rows = [
        (1, "ceil cos erf exp floor log reciprocal rsqrt sigmoid sin tanh", FLOATS, [""]),
        (1, "abs identity", FLOATS + INTEGERS, [""]),
        (1, "bitwise_not clz", INTEGERS, [""]),
        (1, "logical_not", ["i1"], [""]),
        (2, "add sub", [*FLOATS, *INTEGERS, QUANTIZED], [""]),
        (2, "equal greater greater_equal", FLOATS + INTEGERS, [""]),
        (2, "maximum minimum", FLOATS + INTEGERS, NAN_MODES),
        (2, "pow", FLOATS, [""]),
        (2, "intdiv", ["i32"], [""]),
        (2, "bitwise_and bitwise_or bitwise_xor logical_left_shift logical_right_shift", INTEGERS, [""]),
        (2, "arithmetic_right_shift", INTEGERS, ["round = true", "round = false"]),
        (2, "logical_and logical_or logical_xor", ["i1"], [""]),
    ]
    for count, names, types, modes in rows:
        for name, type, attrs in product(names.split(), types, modes):
            result = "i1" if "equal" in name or "greater" in name else type
            yield case(name, [f"200x{type}"] * count, f"200x{result}", attrs)
    for type in FLOATS + INTEGERS:
        yield case("select", ["9x1xi1", f"9x4x{type}", f"1x4x{type}"], f"9x4x{type}")
        yield case("negate", [f"200x{type}", _zero(type), _zero(type)], f"200x{type}")
        low, high = ("-1.5", "6.0") if type in FLOATS else (3, 200) if type == "ui8" else (-5, 100)
        for mode in NAN_MODES:
            bounds = f"min_val = {low} : {type}, max_val = {high} : {type}, {mode}"
            yield case("clamp", [f"200x{type}"], f"200x{type}", bounds)
        yield case(
            "mul", [f"200x{type}", f"200x{type}", "0 : 1xi8"], f"200x{'i32' if type in SIGNED else type}"
        )
    for shift in "1 : 1xi8", "31 : 1xi8", "1xi8":
        yield case("mul", ["100x2xi32", "100x1xi32", shift], "100x2xi32")
    for points in ["-128 : 1xi8", "100 : 1xi8"], ["1xi8", "1xi8"], ["1xi8", "3 : 1xi8"]:
        yield case("negate", ["100x2xi8", *points], "100x2xi8")
    for source, target in product([*FLOATS, *BYTE_FLOATS, "f64", *INTEGERS, "ui32", "i1"], repeat=2):
        yield case("cast", [f"200x{source}"], f"200x{target}")
    sizes = [("?3", "?1", "?3"), ("?1", "3", "3"), ("1", "?3", "?3"), ("1", "1", "?1"), ("?3", "?3", "3")]
    for (a, b, c), (d, e, f) in product(sizes, repeat=2):
        yield case("sub", [f"{a}x{d}xf32", f"{b}x{e}xf32"], f"{c}x{f}xf32")
    yield case("sub", ["f32", "f32"], "f32")


def scaling():
    yield case("table", ["?200xi8", "256xi8"], "?200xi8")
    yield case("table", ["200xi16", "513xi16"], "200xi32")
    flags = (
        "scale32 = {}, rounding_mode = {}_ROUND, per_channel = {}, input_unsigned = {}, output_unsigned = {}"
    )
    pairs = [*product(SIGNED, SIGNED), *[("i48", type) for type in SIGNED], ("ui8", "i8"), ("i16", "ui8")]
    pairs += [("Ui8", "i8"), ("i8", "Ui8"), ("Ui16", "i16"), (QUANTIZED, QUANTIZED)]  # U is only flagged.
    for (source, target), mode in product(pairs, ["SINGLE", "DOUBLE", "16", "channels", "arguments"]):
        if source == "i48" and mode != "16":
            continue
        unsigned = [str(type[0] in "uU").lower() for type in (source, target)]
        source, target = source.lstrip("U"), target.lstrip("U")
        points = [_zero(type, 100 * ("i8" in type)) for type in (source, target)]
        points = [point.replace(QUANTIZED, "i8").replace(".0", "") for point in points]
        factors = {
            "16": ["19689 : 1xi16", "25 : 1xi8"],
            "channels": ["[1073741824, 2000000001] : 2xi32", "[30, 40] : 2xi8"],
            "arguments": ["1518500250 : 1xi32", "1xi8"],
        }.get(mode, ["1518500250 : 1xi32", "33 : 1xi8"])
        if mode == "arguments" and "i8" in source and "i8" in target:
            points = [point.partition(" : ")[2] for point in points]
        rounding = "SINGLE" if mode in ("SINGLE", "16") else "DOUBLE"
        attrs = flags.format(str(mode != "16").lower(), rounding, str(mode == "channels").lower(), *unsigned)
        yield case("rescale", [f"?100x2x{source}", *factors, *points], f"?100x2x{target}", attrs)


def reductions():
    rows = [
        ("reduce_all reduce_any", ["i1"], [""]),
        ("reduce_sum reduce_product", [*FLOATS, "i32"], [""]),
        ("reduce_max reduce_min argmax", FLOATS + INTEGERS, NAN_MODES),
        ("argmax", BYTE_FLOATS, NAN_MODES),
    ]
    for names, types, modes in rows:
        for name, type, mode in product(names.split(), types, modes):
            for axis, source, kept in (0, "?2x200x", "1x200x"), (1, "?200x2x", "?200x1x"), (0, "3x", "1x"):
                result = f"{re.sub(r'(?<![0-9])1x', '', kept)}i32" if name == "argmax" else kept + type
                yield case(name, [source + type], result, f"axis = {axis} : i32{mode and ', '}{mode}")


def layout():
    for type, n in product(["f32", "i1", "ui8", QUANTIZED], ["2", "?2"]):
        x, m = f"{n}x3x4x{type}", "?" * (n != "2")
        yield case("reverse", [x], x, "axis = 0 : i32")
        yield case("transpose", [x], f"4x{n}x3x{type}", "perms = array<i32: 2, 0, 1>")
        yield case("tile", [x, [2, 1, 3]], f"{m}4x3x12x{type}")
        yield case("slice", [x, [1, 0, 2], [1, 3, 2]], f"1x3x2x{type}")
        yield case("slice", [x, [1, 1, 0], [-1, 2, -1]], f"?1x2x?4x{type}")
        yield case("pad", [x, [1, 0, 0, 0, 2, 3], f"1x{type}"], f"{m}3x3x9x{type}")
        yield case("concat", [x, f"1x3x4x{type}", x], f"{m}5x3x4x{type}", "axis = 0 : i32")
        yield case("concat", [x, x], f"{n}x6x4x{type}", "axis = 1 : i32")
        yield case("gather", [x, f"{n}x5xi32"], f"{n}x5x4x{type}")
        yield case("scatter", [x, "[[2, 0], [1, 2]] : 2x2xi32", f"{n}x2x4x{type}"], x)
    yield case("tile", ["?2x?3xf32", [2, 2]], "?4x?6xf32")
    shapes = [[6], [2, 3], [3, 2], [1, 6], [6, 1, 1], [1, 2, 1, 3, 1], [2, 1, 1, 3]]
    for old, new in [*product(shapes, repeat=2), *product([[], [1], [1, 1]], repeat=2)]:
        source, result = ("".join(f"{size}x" for size in shape) + "f32" for shape in (old, new))
        yield case("reshape", [source, new], result)
        if old and len(new) < 3:
            yield case("reshape", [f"?{source}", new], result)
        if new and len(old) < 3:
            yield case("reshape", ["?" * len(old[:1]) + source, [-1, *new[1:]]], f"?{result}")


def products():
    rows = [("f32", "f32", "f32", "f32"), ("f16", "f16", "f16", "f16"), ("f16", "f16", "f32", "f16")]
    rows += [("bf16", "bf16", "f32", "bf16"), ("f8E5M2", "f8E5M2", "f16", "f16")]
    rows += [("i8", "i8", "i32", "i32"), ("i8", "i4", "i32", "i32"), ("i16", "i8", "i48", "i48")]
    for (x, w, acc, y), (n, h, bias) in product(rows, [("1", "", 4), ("?2", "?", 1)]):
        points = [_zero(x, -7 * (x == "i8" and bias == 4)), _zero(w, 5 * (w == "i8" and bias == 4))]
        window = f"acc_type = {acc}, {_arrays(pad=[1, 0, 0, 2], stride=[2, 1], dilation=[1, 2])}"
        image, result = f"{n}x{h}5x4x2x{x}", f"{n}x{h}3x2x4x{y}"
        yield case("conv2d", [image, f"4x2x3x2x{w}", f"{bias}x{y}", *points], result, window)
        yield case("depthwise_conv2d", [image, f"2x3x2x2x{w}", f"{bias}x{y}", *points], result, window)
        window = f"acc_type = {acc}, {_arrays(pad=[0, 1] * 3, stride=[1, 1, 2], dilation=[1] * 3)}"
        operands = [f"{n}x{h}2x2x3x1x{x}", f"4x2x1x2x1x{w}", f"{bias}x{y}", *points]
        yield case("conv3d", operands, f"{n}x{h}2x3x2x4x{y}", window)
        yield case("matmul", [f"{n}x{h}3x2x{x}", f"{n}x2x4x{x}", points[0], points[0]], f"{n}x{h}3x4x{acc}")
    for n, w, half in ("1", "4", "3"), ("?2", "?4", "?3"):
        x = f"{n}x2x{w}xf32"
        yield case("rfft2d", [x], f"{n}x2x{half}xf32")
        yield from (case("fft2d", [x, x], x, f"inverse = {flag}") for flag in ("true", "false"))


def images():
    windows = [("4x4x", "2x4x", [3, 2], [1, 0, 0, 1], [2, 1]), ("?4x2x", "?4x1x", [1, 2], [0] * 4, [1, 1])]
    for source, result, kernel, pad, stride in windows:
        window = _arrays(kernel=kernel, pad=pad, stride=stride)
        for type, mode in product([*FLOATS, *BYTE_FLOATS, "i8", "i16", "ui8"], NAN_MODES):
            yield case("max_pool2d", [f"?9x{source}5x{type}"], f"?9x{result}5x{type}", f"{window}, {mode}")
        rows = [("f32", "f32", 0), ("f16", "f16", 0), ("bf16", "f32", 0), ("f8E4M3FN", "f16", 0)]
        for type, acc, point in [*rows, ("i8", "i32", 0), ("i8", "i32", -100), ("i16", "i32", 0)]:
            operands = [f"?9x{source}5x{type}", _zero(type, point), _zero(type, -point)]
            yield case("avg_pool2d", operands, f"?9x{result}5x{type}", f"acc_type = {acc}, {window}")
    axes = [(3, 4, 2, -1, 1), (2, 3, 1, 0, 0), (5, 1, 2, 0, 0), (1, 4, 2, 0, 0), (1, 2, 1, -1, 1)]
    pairs = [("f32", "f32"), ("f16", "f16"), ("i8", "i32"), ("i16", "i48")]
    for (source, wide), mode, rows in product(
        pairs, ["BILINEAR", "NEAREST_NEIGHBOR"], product(axes, axes[1:])
    ):
        if source in ("f32", "i8") or rows[0] == axes[0]:
            sizes = [((size - 1) * n - offset + border) // d + 1 for size, n, d, offset, border in rows]
            (h, *y_scale, top, bottom), (w, *x_scale, left, right) = rows
            operands = [f"?2x{h}x{w}x2x{source}", y_scale + x_scale, [top, left], [bottom, right]]
            result = f"?2x{sizes[0]}x{sizes[1]}x2x{wide if mode == 'BILINEAR' else source}"
            yield case("resize", operands, result, f"mode = {mode}")


FAMILIES = [elementwise, scaling, reductions, layout, products, images]
