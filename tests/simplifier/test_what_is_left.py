"""What `--simplify` leaves of small graphs, each of which must also compute the same."""

from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from graphs import Graph

import mlirlite
from mlirlite.simplifier.layout import propagation

NHWC, NCHW = (0, 2, 3, 1), (0, 3, 1, 2)


class Net(Graph):
    def __init__(self, *shape):
        super().__init__(Random(0))
        self.x = self.argument(shape)

    def weights(self, *shape, value=None):
        numbers = np.random.default_rng(len(self.lines)).uniform(0.5, 1.5, shape).astype("<f4")
        elements = f'"0x{numbers.tobytes().hex()}"' if value is None else value
        return self.literal(f"dense<{elements}>", self.type(shape))

    def mul(self, x, y):
        return self.op("mul", [x, y, self.zero("i8")], x[1])

    def add(self, x, y):
        return self.op("add", [x, y], x[1])

    def norm(self, x):
        shape = [*[1] * (len(x[1]) - 1), x[1][-1]]
        return self.add(self.mul(x, self.weights(*shape)), self.weights(*shape))

    def shaped(self, x, *shape):
        return self.op("reshape", [x, self.sizes(shape)], shape)

    def cut(self, x, starts, sizes):
        return self.op("slice", [x, self.sizes(starts), self.sizes(sizes)], sizes)

    def conv(self, x, pad=0, name="conv2d"):
        n, h, w, c = x[1]
        attrs = f"dilation = array<i64: 1, 1>, pad = array<i64: {pad}, {pad}, {pad}, {pad}>"
        if name == "transpose_conv2d":
            attrs, pad = "out_pad = array<i64: 0, 0, 0, 0>", 2
        operands = [x, self.weights(2, 3, 3, c), self.weights(2), self.zero(), self.zero()]
        shape = [n, h - 2 + 2 * pad, w - 2 + 2 * pad, 2]
        return self.op(name, operands, shape, f"acc_type = f32, stride = array<i64: 1, 1>, {attrs}")

    def matmul(self, x, weights=None):
        weights = weights or self.weights(x[1][0], x[1][2], 3)
        return self.op("matmul", [x, weights, self.zero(), self.zero()], [*x[1][:2], 3])

    def tile(self, x, *times):
        return self.op("tile", [x, self.sizes(times)], np.multiply(x[1], times).tolist())

    def indexed(self, x, change):
        places = change(np.arange(np.prod(x[1])).reshape(x[1]))
        indices = self.literal(f"dense<{[places.ravel().tolist()]}>", f"tensor<1x{places.size}xi32>")
        flat = self.shaped(x, 1, int(np.prod(x[1])), 1)
        return self.shaped(self.op("gather", [flat, indices], [1, places.size, 1]), *places.shape)

    def leaves(self, result, **options):
        type, body = self.type(result[1]), "\n".join(self.lines)
        text = f"func.func @main({self.arguments[0]}) -> {type} {{\n{body}\nreturn {result[0]} : {type}\n}}"
        simple = mlirlite.parse(str(mlirlite.simplify(mlirlite.parse(text), **options)))
        image = np.random.default_rng(0).standard_normal(self.x[1], np.float32)
        [wanted], [found] = mlirlite.run(mlirlite.parse(text), image), mlirlite.run(simple, image)
        np.testing.assert_allclose(found, wanted, rtol=1e-4, atol=1e-4)
        return " ".join(op.name[5:] for op in simple.walk()[2:-1] if "const" not in op.name)


def in_nchw(n, change):
    return n.transpose(n.indexed(n.transpose(n.x, NCHW), change), NHWC)


def leaky_relu(n):
    upper, lower = (
        n.op(name, [n.x, n.weights(1, 1, 1, 1, value=0.0)], n.x[1]) for name in ("maximum", "minimum")
    )
    return n.add(upper, n.mul(lower, n.weights(1, 1, 1, 1, value=0.1)))


def token_mixing(n):
    x = n.transpose(n.op("abs", [n.shaped(n.x, 1, 16, 2)], [1, 16, 2]), (0, 2, 1))
    return n.transpose(n.op("tanh", [n.matmul(x)], [1, 2, 3]), (0, 2, 1))


def tiled_weights(n):
    weights = n.cut(n.shaped(n.x, 1, 2, 16), [0, 0, 0], [1, 2, 3])
    return n.matmul(n.shaped(n.x, 16, 1, 2), n.tile(weights, 16, 1, 1))


def softmax_between_reshapes(n):
    x = n.shaped(n.x, 16, 2)
    return n.shaped(n.op("sub", [x, n.op("reduce_max", [x], [16, 1], "axis = 1 : i32")], x[1]), *n.x[1])


def rounding_around_a_reshape(n):
    up = n.add(n.x, n.weights(1, 1, 1, 1, value=12582912.0))
    return n.add(n.transpose(up, NCHW), n.weights(1, 1, 1, 1, value=-12582912.0))


def splat(n, value):
    return n.weights(1, 1, 1, 1, value=value)


def rounded(n, x):
    return n.add(n.add(x, splat(n, 12582912.0)), splat(n, -12582912.0))


def shared_splat(n):
    x, weights = n.tile(n.shaped(n.x, 1, 1, 32), 1, 1, 2), n.weights(1, 64, 64, value=0.01)
    for _ in range(5):
        x = n.op("matmul", [x, weights, n.zero(), n.zero()], x[1])
        x = n.op("tanh", [n.mul(x, n.weights(1, 1, 64))], x[1])
    return x


def outer_product(n):
    rows = n.mul(n.tile(n.x, 1, 8, 8, 1), n.weights(1, 32, 1, 1))
    return n.mul(n.cut(rows, [0, 0, 0, 0], [1, 32, 32, 1]), n.weights(1, 1, 32, 1))


def padded(n, x):
    return n.op("pad", [x, n.sizes([0, 0, 1, 0, 0, 0, 0, 0]), n.zero()], [1, x[1][1] + 1, *x[1][2:]])


def joined(n, *parts):
    return n.op("concat", parts, [*parts[0][1][:3], sum(x[1][3] for x in parts)], "axis = 3 : i32")


def reverse(n, x):
    return n.op("reverse", [x], x[1], "axis = 1 : i32")


def half(n, at):
    return n.cut(n.x, [0, 0, 0, at], [1, 4, 4, 1])


CASES = {
    "grouped": (
        lambda n: n.norm(joined(n, n.conv(half(n, 0)), n.conv(half(n, 1)))),
        "slice conv2d " * 2 + "concat",
    ),
    "norm first": (lambda n: n.conv(n.norm(n.x)), "conv2d"),
    "norm before padding": (lambda n: n.conv(n.norm(n.x), pad=1), "mul add conv2d"),
    "norm before linear": (
        lambda n: n.add(n.matmul(n.norm(n.shaped(n.x, 1, 16, 2))), n.weights(1, 1, 3)),
        "reshape matmul add",
    ),
    "large offset": (lambda n: n.conv(n.add(n.x, n.weights(1, 1, 1, 1, value=1000.0))), "add conv2d"),
    "rounding": (rounding_around_a_reshape, "add transpose add"),
    "rounded convolution": (lambda n: rounded(n, n.conv(n.x)), "conv2d add add"),
    "rounded shift": (lambda n: rounded(n, n.add(n.x, splat(n, 0.3))), "add add add"),
    "fixed point": (lambda n: n.add(n.add(n.x, splat(n, 49152.0)), splat(n, -49152.0)), "add add"),
    "floored": (lambda n: n.op("floor", [n.norm(n.conv(n.x))], [1, 2, 2, 2]), "conv2d mul add floor"),
    "shared splat": (shared_splat, "reshape tile" + " matmul mul tanh" * 5),
    "outer product": (outer_product, "tile mul slice mul"),
    "cropped": (
        lambda n: n.norm(n.cut(n.conv(n.x, name="transpose_conv2d"), [0, 1, 2, 0], [1, 4, 4, 2])),
        "transpose_conv2d",
    ),
    "flattened": (lambda n: n.matmul(n.shaped(n.transpose(n.x, NCHW), 1, 1, 32)), "reshape matmul"),
    "token mixing": (token_mixing, "abs reshape matmul tanh"),
    "tiled weights": (tiled_weights, "reshape slice reshape matmul reshape"),
    "softmax": (softmax_between_reshapes, "reduce_max sub"),
    "leaky relu": (leaky_relu, "mul maximum"),
    "expanded": (lambda n: n.add(n.x, n.tile(half(n, 0), 1, 1, 1, 2)), "slice add"),
    "slices": (lambda n: n.cut(half(n, 1), [0, 1, 0, 0], [1, 2, 4, 1]), "slice"),
    "pads": (lambda n: padded(n, padded(n, n.x)), "pad"),
    "split and joined": (lambda n: joined(n, half(n, 0), half(n, 1)), ""),
    "split and swapped": (lambda n: joined(n, half(n, 1), half(n, 0)), "slice slice concat"),
    "reversed twice": (lambda n: reverse(n, n.op("identity", [reverse(n, n.x)], n.x[1])), ""),
    "upsampled": (lambda n: in_nchw(n, lambda x: x.repeat(2, 2).repeat(2, 3)), "reshape tile reshape"),
    "activated and upsampled": (
        lambda n: n.transpose(
            n.indexed(n.op("tanh", [n.transpose(n.x, NCHW)], [1, 2, 4, 4]), lambda x: x.repeat(2, 3)), NHWC
        ),
        "tanh reshape tile reshape",
    ),
    "strided": (lambda n: in_nchw(n, lambda x: x[..., 1::2, ::2]), "reshape slice reshape"),
    "reflected": (
        lambda n: in_nchw(n, lambda x: np.pad(x, [(0, 0)] * 3 + [(2, 0)], "reflect")),
        "slice reverse concat",
    ),
    "scrambled": (lambda n: n.indexed(n.x, lambda x: x * 7 % 32), "reshape gather reshape"),
}


@pytest.mark.parametrize("name", CASES)
def test_what_is_left(name):
    (build, wanted), net = CASES[name], Net(1, 4, 4, 2)
    assert sorted(net.leaves(build(net)).split()) == sorted(wanted.split())


def test_moving_a_transpose_past_a_table_comes_to_an_end():
    """As past a rotary embedding. The table's own reshape is no reason to move it back."""
    net = Net(1, 4, 2, 8)
    heads = net.transpose(net.x, (0, 2, 1, 3))
    result = net.shaped(net.mul(heads, net.weights(1, 1, 4, 8)), 2, 4, 8)
    with patch.object(propagation, "propagate", wraps=propagation.propagate) as propagate:
        net.leaves(result)
    assert propagate.call_count <= 3


def constant(name, elements, type):
    return f'%{name} = "tosa.const"() <{{values = {elements} : {type}}}> : () -> {type}\n'


def simplified(text):
    return str(mlirlite.simplify(mlirlite.parse(text), exact=True))


@pytest.mark.parametrize(
    ("element", "numbers"),
    [
        ("f32", ["0x7F800001", "-0.000000e+00"]),
        ("bf16", ["0x7F81", "0xFFC3"]),
        ("i4", ["-7", "5"]),
        ("i48", ["140737488355327", "-3"]),
        ("i1", ["true", "false"]),
    ],
)
def test_moved_constants_keep_their_bits(element, numbers):
    (a, b), type = numbers, f"tensor<2x2x{element}>"

    def after(op):
        body = f"{constant('c', f'dense<[[{a}, {a}], [{b}, {b}]]>', type)}%r = {op} : ({type}) -> {type}"
        return simplified(f"func.func @main() -> {type} {{\n{body}\nreturn %r : {type}\n}}")

    assert f"[[{a}, {b}], [{a}, {b}]]" in after("tosa.transpose %c {perms = array<i32: 1, 0>}")
    assert f"[{a}, {a}]" in after("tosa.reverse %c {axis = 0 : i32}")


def test_a_bitcast_to_a_nan_keeps_its_payload():
    text = """func.func @main() -> tensor<2xf16> {
      %bits = stablehlo.constant dense<[31745, 0]> : tensor<2xi16>
      %r = stablehlo.bitcast_convert %bits : (tensor<2xi16>) -> tensor<2xf16>
      return %r : tensor<2xf16>
    }"""
    assert "31745" in (simple := simplified(text)) or "0x7C01" in simple


SQUARE = "tensor<200x200xf32>"
WEIGHT = constant("w", "dense_resource<w>", SQUARE)
TRANSPOSED = f"%r = tosa.transpose %w {{perms = array<i32: 1, 0>}} : ({SQUARE}) -> {SQUARE}\n"


def function(header, body):
    return f"func.func {header}() -> {SQUARE} {{\n{body}return %r : {SQUARE}\n}}\n"


def with_blob(text, size=40_000):
    digits = np.arange(size, dtype="<f4").tobytes().hex()
    return f'{text}{{-# dialect_resources: {{builtin: {{w: "0x04000000{digits}"}}}} #-}}'


def test_a_blob_that_another_function_names_is_not_copied():
    text = with_blob(function("@a", WEIGHT + TRANSPOSED) + function("@b", WEIGHT.replace("%w", "%r")))
    assert len(simplified(text)) < 1.1 * len(text)


def test_the_weights_of_a_function_called_twice_are_folded_once():
    calls = "".join(f"%{name} = call @f() : () -> {SQUARE}\n" for name in "ab")
    body = f'{calls}%r = "some.op"(%a, %b) : ({SQUARE}, {SQUARE}) -> {SQUARE}\n'
    text = with_blob(function("private @f", WEIGHT + TRANSPOSED) + function("@main", body))
    assert len(simple := simplified(text)) < 1.1 * len(text)
    assert "transpose" not in simple


def test_a_short_blob_is_left_alone():
    assert "tosa.transpose" in simplified(with_blob(function("@main", WEIGHT + TRANSPOSED), 39_999))


def test_a_rescale_per_channel_keeps_its_last_axis():
    a, b, swap = "tensor<2x3x2xi8>", "tensor<3x2x2xi8>", "{perms = array<i32: 1, 0, 2>}"
    flags = "input_unsigned = false, output_unsigned = false, per_channel = true, scale32 = true"
    text = f"""func.func @main(%x: {a}, %m: tensor<2xi32>, %s: tensor<2xi8>, %z: tensor<1xi8>) -> {a} {{
      %t = tosa.transpose %x {swap} : ({a}) -> {b}
      %q = tosa.rescale %t, %m, %s, %z, %z {{{flags}, rounding_mode = SINGLE_ROUND}}
        : ({b}, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> {b}
      %r = tosa.transpose %q {swap} : ({b}) -> {a}
      return %r : {a}
    }}"""
    assert "transpose" not in simplified(text)
    assert simplified(text.replace("1, 0, 2", "2, 1, 0").replace(b, a)).count("transpose") == 2


def chain(element, steps, first, last):
    """Adds and muls by splats, such as `("mul", 2.0)`, between the op `first` and a cast to `last`."""
    type, one = f"tensor<256x{element}>", f"tensor<1x{element}>"
    body = constant("z", "dense<0>", "tensor<1xi8>") + f"%v0 = {first} -> {type}\n"
    for at, (name, value) in enumerate(steps):
        shift = (", %z", ", tensor<1xi8>") if name == "mul" else ("", "")
        body += constant(f"c{at}", f"dense<{value}>", one)
        body += f"%v{at + 1} = tosa.{name} %v{at}, %c{at}{shift[0]} : ({type}, {one}{shift[1]}) -> {type}\n"
    return f"{body}%r = tosa.cast %v{len(steps)} : ({type}) -> {last}\n"


@pytest.mark.parametrize(
    ("source", "element", "steps", "result"),
    [
        ("i8", "f32", [("sub", 3.0), ("mul", 0.1), ("mul", 5.0), ("add", 1.0)], "i8"),
        ("i8", "f32", [("sub", 3.0), ("mul", 0.1), ("mul", 0.7)], "f32"),
        ("f32", "f32", [("mul", 0.1), ("mul", 5.0), ("add", 1.0)], "i8"),
        ("f16", "f16", [("sub", 60.0), ("mul", 100.0), ("mul", 9.0)], "f16"),
    ],
)
def test_quantizing_keeps_its_bits_and_half_floats_do_not_overflow(source, element, steps, result):
    a, b = f"tensor<256x{source}>", f"tensor<256x{result}>"
    body = chain(element, steps, f"tosa.cast %x : ({a})", b)
    text = f"func.func @main(%x: {a}) -> {b} {{\n{body}return %r : {b}\n}}"
    x = np.arange(-128, 128).astype({"i8": np.int8, "f16": np.float16, "f32": np.float32}[source])
    [wanted], [found] = (
        mlirlite.run(module, x) for module in (mlirlite.parse(text), mlirlite.simplify(mlirlite.parse(text)))
    )
    np.testing.assert_allclose(found, wanted, rtol=1e-2 * (element == "f16"))
