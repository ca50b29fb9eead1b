"""`--simplify` keeps the small terms and the exact zeros that authors order their arithmetic for."""

from copy import deepcopy
from random import Random

import numpy as np
import pytest

import mlirlite

SIZES = [1e-12, 1e-9, 1e-5, 0.1, 0.9, 1.0, 2.7, 255.0, 1e4, 1e9]
WEIGHTS = np.array([[1.5, -0.5], [0.25, 2.0]])


class Chain:
    """Ops in a row on a tensor<1x2x2>, each such as `("mul", 2.0)`, `("floor",)` or `("matmul", weights)`."""

    def __init__(self, steps, element="f32"):
        self.element, self.type = element, f"tensor<1x2x2x{element}>"
        self.lines, self.last = [], "%x"
        for name, *operands in steps:
            self.last = self.step(name, *operands)

    def line(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def constant(self, numbers, rank=3):
        array = np.array(numbers, f"f{int(self.element[1:]) // 8}", ndmin=rank)
        type = f"tensor<{'x'.join(map(str, array.shape))}x{self.element}>"
        elements = f'dense<"0x{array.tobytes().hex()}"> : {type}'
        return self.line(f'"tosa.const"() <{{values = {elements}}}> : () -> {type}'), type

    def step(self, name, *constants):
        operands, attrs = [(self.last, self.type), *map(self.constant, constants)], ""
        if name == "from":
            name, operands = "sub", operands[::-1]
        elif name == "mul":
            zero = '"tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>'
            operands.append((self.line(zero), "tensor<1xi8>"))
        elif name == "matmul":
            operands += [self.constant(0.0, rank=1)] * 2
        elif name == "transpose":
            attrs = "{perms = array<i32: 0, 2, 1>}"
        elif name == "reverse":
            attrs = "{axis = 2 : i32}"
        names, types = (", ".join(part) for part in zip(*operands))
        return self.line(f"tosa.{name} {names} {attrs} : ({types}) -> {self.type}")

    def __str__(self):
        body = "\n".join([*self.lines, f"return {self.last} : {self.type}"])
        return f"func.func @main(%x: {self.type}) -> {self.type} {{\n{body}\n}}"


def before_and_after(module, x, dtype=np.float32):
    x = np.broadcast_to(np.asarray(x, dtype), (1, 2, 2))
    simple = mlirlite.parse(str(mlirlite.simplify(deepcopy(module))))
    return [mlirlite.run(each, x)[0] for each in (module, simple)]


IDENTITY = ("matmul", np.eye(2))
IDIOMS = {
    "a bias on a mask": ([("from", 1.0), ("mul", -1e9), ("add", [0.5, -1.25])], [1.0, 0.0]),
    "a bias on BERT's mask": ([("from", 1.0), ("mul", -1e4), ("add", [1e-4, 0.3])], [1.0, 0.0]),
    "a bias on a scaled mask": (
        [("from", 1.0), ("mul", -1e4), ("mul", 0.3), ("add", [0.37, -1.2])],
        [1.0, 0.0],
    ),
    "a bias on a mask that is multiplied out": (
        [("mul", 1e3), ("sub", 1e3), ("add", [0.37, -1.2])],
        [1.0, 0.0],
    ),
    "an epsilon": ([("mul", -1.0), ("add", 1.0), ("add", 1e-9), ("log",)], [1.0, 0.0]),
    "an epsilon in one channel": ([("sub", 1.0), ("add", [1e-9, 0.5]), ("log",)], [1.0, 1.0]),
    "an epsilon past a transpose": ([("sub", 1.0), ("transpose",), ("add", 1e-9), ("log",)], [1.0, 2.0]),
    "rounding by a large shift": ([("add", 12582912.0), ("sub", 12582912.0)], [0.4, 2.6]),
    "scales before such a rounding": (
        [("mul", 1 / 41), ("mul", 20.5), ("add", 12582912.0), ("sub", 12582912.0)],
        [3.0, 7.0],
    ),
    "an infinite scale": ([("mul", [np.inf, 1.0]), ("mul", 2.0)], [-1.0, 3.0]),
    "a scale that is no number": ([("mul", [np.nan, 1.0]), ("add", 2.0)], [1.0, 3.0]),
    "an infinite mask": ([("add", [0.0, -np.inf]), ("mul", 0.5)], [1.0, 3.0]),
    "a zero scale": ([("sub", 0.5), ("mul", [0.0, 2.0]), ("add", [0.25, 1.0])], [7.0, 3.0]),
    "a square": ([("mul", 3.0), ("pow", 2.0), ("mul", 5.0), ("matmul", WEIGHTS)], [1.0, 3.0]),
    "an overflow on purpose": ([("mul", 1e30), ("mul", 1e-30)], [1e20, 3.0]),
    "the root of a difference": ([("sub", 0.9), ("mul", 2.7), ("mul", 255.0), ("pow", 0.5)], [0.9, 2.0]),
    "the root of a sum of differences": (
        [("sub", 0.9), ("mul", 2.7), ("matmul", abs(WEIGHTS) / 7), ("add", [0.0, 1e-30]), ("pow", 0.5)],
        [0.9, 0.9],
    ),
    "a blurred mask": (
        [("from", 1.0), ("matmul", WEIGHTS / 7), ("add", [0.5, 0.25]), ("sub", [0.5, 0.25]), ("mul", -1e4)],
        [1.0, 1.0],
    ),
    "a logarithm at the end of a range": (
        [("mul", 1 / 41), ("mul", 41.0), ("from", 3.0), ("log",)],
        [3.0, 1.0],
    ),
    "the root of a distance": (
        [("mul", 1 / 41), ("mul", 41.0), ("sub", 3.0), ("abs",), ("pow", 0.5)],
        [3.0, 7.0],
    ),
    "a mask that is cut off at zero": (
        [("mul", 1 / 41), ("mul", 41.0), ("from", 3.0), ("maximum", 0.0), ("mul", -1e9)],
        [3.0, 7.0],
    ),
    "a zero that loses its sign": ([("add", 0.0), ("reciprocal",)], [-0.0, 1.0]),
    "a floor far away": (
        [("mul", 1 / 41), ("mul", 41.0), *[("abs",), ("reverse",), ("transpose",)] * 20, ("floor",)],
        [3.0, 5.0],
    ),
}


@pytest.mark.parametrize("after_matmul", [False, True])
@pytest.mark.parametrize("name", IDIOMS)
def test_an_idiom_keeps_its_value(name, after_matmul, in_dialect):
    steps, x = IDIOMS[name]
    wanted, found = before_and_after(in_dialect(str(Chain([IDENTITY] * after_matmul + steps))), x)
    np.testing.assert_allclose(found, wanted, rtol=1e-6)


def test_a_difference_stays_zero(in_dialect):
    chain = Chain([("sub", 0.9), ("mul", 2.7), ("mul", 255.0)])
    assert not before_and_after(in_dialect(str(chain)), 0.9)[1].any()


def test_a_mask_does_not_go_into_the_next_weights(in_dialect):
    chain = Chain([("from", 1.0), ("mul", -10000.3), ("matmul", WEIGHTS / 7), ("add", [1e-3, 0.5])])
    np.testing.assert_array_equal(*before_and_after(in_dialect(str(chain)), 1.0))


def test_no_scale_goes_into_weights_whose_sum_is_floored(in_dialect):
    chain = Chain([("mul", 1 / 41), ("matmul", 41 * np.eye(2)), ("floor",)])
    np.testing.assert_array_equal(*before_and_after(in_dialect(str(chain)), [3.0, 5.0]))


@pytest.mark.parametrize("scale", [1000.0, 1e-4])
def test_half_weights_neither_overflow_nor_lose_digits(scale, in_dialect):
    chain = Chain([("matmul", WEIGHTS * scale / 10), ("mul", scale)], "f16")
    x = np.array([0.01, 0.02]) if scale > 1 else np.array([6e4, 3e4])
    np.testing.assert_array_equal(*before_and_after(in_dialect(str(chain)), x, np.float16))


@pytest.mark.parametrize("last", ["multiply %d, %low", "divide %d, %tiny"])
def test_a_mask_may_be_a_table(last):
    text = f"""!t = tensor<1x2x2xf32>
    func.func @main(%x: !t) -> !t {{
      %a = stablehlo.constant dense<{1 / 41}> : !t
      %b = stablehlo.constant dense<41.0> : !t
      %c = stablehlo.constant dense<3.0> : !t
      %low = stablehlo.constant dense<[[[-1.0e9, -1.0e8], [0.0, -1.0e9]]]> : !t
      %tiny = stablehlo.constant dense<[[[1.0e-9, 1.0e-8], [1.0e-8, 1.0e-9]]]> : !t
      %p = stablehlo.multiply %x, %a : !t
      %q = stablehlo.multiply %p, %b : !t
      %d = stablehlo.subtract %q, %c : !t
      %r = stablehlo.{last} : !t
      return %r : !t
    }}"""
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), 3.0))


def test_doubles_do_not_merge_to_zero():
    chain = Chain([("mul", 1e-200), ("mul", 1e-200)], "f64")
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(str(chain)), 1e300, np.float64))


@pytest.mark.parametrize("last", ["sqrt %e", "sign %e", "multiply %e, %low"])
@pytest.mark.parametrize(
    ("between", "result"),
    [
        ("broadcast_in_dim %d, dims = [1, 2, 3] : (!t) -> !r", "3x1x2x2xf32"),
        ("concatenate %d, %x, dim = 0 : (!t, !t) -> !r", "2x2x2xf32"),
        ("convert %d : (!t) -> !r", "1x2x2xf64"),
        ("reverse %d, dims = [1] : !t", "1x2x2xf32"),
    ],
)
def test_a_zero_is_followed_through_stablehlo(between, result, last):
    text = f"""!t = tensor<1x2x2xf32>
    !r = tensor<{result}>
    func.func @main(%x: !t) -> !r {{
      %a = stablehlo.constant dense<{1 / 41}> : !t
      %b = stablehlo.constant dense<41.0> : !t
      %c = stablehlo.constant dense<3.0> : !t
      %low = stablehlo.constant dense<-1.0e9> : !r
      %p = stablehlo.multiply %x, %a : !t
      %q = stablehlo.multiply %p, %b : !t
      %d = stablehlo.subtract %q, %c : !t
      %e = stablehlo.{between}
      %r = stablehlo.{last} : !r
      return %r : !r
    }}"""
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), 3.0))


@pytest.mark.parametrize("last", ["chlo.acos %r : !t -> !t", "math.acos %r : !t"])
def test_the_end_of_a_domain_is_not_passed(last):
    chain = Chain([("mul", 1 / 41), ("mul", 41.0), ("sub", 2.0)])
    body = "\n".join([*chain.lines, f"%y = {last}".replace("%r", chain.last)])
    text = f"!t = {chain.type}\nfunc.func @main(%x: !t) -> !t {{\n{body}\nreturn %y : !t\n}}"
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), 3.0))


def test_weights_that_are_repeated_along_a_sum_take_no_shift():
    text = """!t = tensor<1x2x2xf32>
    #x = affine_map<(n, i, j, k) -> (n, i, k)>
    #w = affine_map<(n, i, j, k) -> (0, j)>
    #y = affine_map<(n, i, j, k) -> (n, i, j)>
    func.func @main(%x: !t) -> !t {
      %w = arith.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
      %one = arith.constant dense<1.0> : !t
      %e = tensor.empty() : !t
      %s = linalg.add ins(%x, %one : !t, !t) outs(%e : !t) -> !t
      %r = linalg.generic {
        indexing_maps = [#x, #w, #y], iterator_types = ["parallel", "parallel", "parallel", "reduction"]
      } ins(%s, %w : !t, tensor<1x2xf32>) outs(%one : !t) {
      ^bb0(%a: f32, %b: f32, %sum: f32):
        %p = arith.mulf %a, %b : f32
        %t = arith.addf %sum, %p : f32
        linalg.yield %t : f32
      } -> !t
      return %r : !t
    }"""
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), [3.0, 5.0]))


def test_a_floor_in_another_function_is_guarded():
    chain = Chain([("mul", 1 / 41), ("mul", 41.0)])
    type = chain.type
    text = f"""{str(chain).replace("@main", "private @scaled").replace(" {", " attributes {no_inline} {", 1)}
    func.func @main(%x: {type}) -> {type} {{
      %y = call @scaled(%x) : ({type}) -> {type}
      %r = tosa.floor %y : ({type}) -> {type}
      return %r : {type}
    }}"""
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), [3.0, 5.0]))


@pytest.mark.parametrize(
    ("result", "last"),
    [
        ("i1", "%r = tosa.greater_equal %y, %x : (!t, !t) -> !r"),
        (
            "f32",
            """tosa.variable_write @v, %y : !t
            %read = tosa.variable_read @v : !t
            %r = tosa.floor %read : (!t) -> !r""",
        ),
    ],
)
@pytest.mark.parametrize("between", [[], [("transpose",)]])
def test_scales_stay_apart_before_a_comparison_or_a_stored_floor(result, last, between):
    chain = Chain([("mul", 1 / 41), *between, ("mul", 41.0), ("abs",)])
    body = "\n".join([*chain.lines, last.replace("%y", chain.last)])
    text = f"""!t = {chain.type}
    !r = tensor<1x2x2x{result}>
    tosa.variable @v : {chain.type}
    func.func @main(%x: !t) -> !r {{\n{body}\nreturn %r : !r\n}}"""
    np.testing.assert_array_equal(*before_and_after(mlirlite.parse(text), 3.0))


def check_what_follows_a_zero(seed, read):
    """The first step gives exactly 0, so the constants after it are all that counts, however small."""
    random = Random(seed)
    numbers = [np.float32(random.choice(SIZES) * random.choice([1, -1])) for _ in range(5)]
    later = [
        (random.choice(["add", "sub", "from", "mul", "mul"]), n) for n in numbers[: random.randint(1, 4)]
    ]
    chain = [(random.choice(["sub", "from"]), numbers[-1]), *later]
    size, cancelled = 0.0, abs(float(numbers[-1]))
    for name, number in later:
        size = size * abs(number) if name == "mul" else size + abs(number)
        cancelled *= abs(float(number)) if name == "mul" else 1
    for steps in chain, [IDENTITY, *chain], [*chain, IDENTITY, ("add", 0.0)]:
        wanted, found = before_and_after(read(str(Chain(steps))), numbers[-1])
        # A sum is rounded anyway. It may lose half the digits of a later constant, or the exact zero.
        atol = 1e-6 * size if steps is chain else 2e-3 * size or 1e-6 * cancelled
        np.testing.assert_allclose(found, wanted, rtol=0, atol=atol, err_msg=str(steps))


def test_constants_of_very_different_sizes(in_dialect):
    for seed in range(25):
        check_what_follows_a_zero(seed, in_dialect)
