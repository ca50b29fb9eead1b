"""The cases of `check_stablehlo.py`. They have no subnormal numbers, which XLA flushes to zero."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from mlirlite import DenseAttr


class Case(NamedTuple):
    name: str
    program: Callable | str
    arguments: tuple[np.ndarray, ...]
    is_exact: bool


BOOL = ["bool"]
NIBBLES = ["int4", "uint4"]
INTEGERS = ["int8", "uint16", "int32", "uint32", "int64", "uint64"]
FLOATS = ["bfloat16", "float16", "float32", "float64"]
SMALL_FLOATS = ["float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e4m3b11fnuz", "float8_e3m4"]
COMPLEX = ["complex64", "complex128"]
SOME = ["bool", "int8", "uint64", "bfloat16", "float32", "complex64"]

DICE = np.random.default_rng(0)


def case(name: str, program: Callable | str, *arguments: np.ndarray, is_exact: bool = False) -> Case:
    types = " ".join(f"{x.dtype}{list(x.shape)}" for x in arguments)
    return Case(f"{name} {types}", program, arguments, is_exact)


def random(dtype: str, *shape: int) -> np.ndarray:
    real, imaginary = DICE.normal(0, 3, (2, *shape))
    if dtype in COMPLEX:
        return np.asarray(real + 1j * imaginary, dtype)
    return np.asarray(real > 0 if dtype == "bool" else real if "float" in dtype else real.astype(int)).astype(
        dtype
    )


def edges(dtype: str) -> np.ndarray:
    if dtype == "bool":
        return np.array([False, True])
    if "int" in dtype:
        limits = jnp.iinfo(dtype)
        numbers = [0, 1, 2, 3, 7, -1, -2, -7, limits.bits - 1, limits.bits, 100, limits.min, limits.max]
        return np.array([number % 2**64 for number in numbers], np.uint64).astype(dtype)
    if dtype in COMPLEX:
        cuts = [complex(x, y) for x in (-2, -0.5, 0.5, 2) for y in (0, 1)]
        return np.concatenate([np.array([*cuts, 1e-9 + 1e-9j], dtype), random(dtype, 8)])
    numbers = np.array([0, 0.5, 1, 1.5, 2, 2.5, 3, 0.3, 0.999, 7.25, 30, 300, np.inf, np.nan])
    return np.concatenate([numbers, -numbers]).astype(dtype)


def pairs(dtype: str) -> list[np.ndarray]:
    return np.meshgrid(edges(dtype), edges(dtype))


def elementwise() -> Iterator[Case]:
    real, inexact = INTEGERS + FLOATS, FLOATS + COMPLEX
    for names, dtypes, count, is_exact in [
        ("neg", real + COMPLEX, 1, True),
        ("floor ceil round is_finite abs sign", FLOATS + SMALL_FLOATS[:2], 1, True),
        ("abs sign", ["int8", "int64", *COMPLEX], 1, False),
        ("real imag conj", COMPLEX, 1, True),
        ("bitwise_not", BOOL + INTEGERS, 1, True),
        ("population_count clz", INTEGERS, 1, True),
        ("exp expm1 log log1p logistic sqrt rsqrt sin cos tan tanh square", inexact, 1, False),
        ("asin acos atan asinh acosh atanh sinh cosh", inexact, 1, False),
        ("cbrt erf erfc erf_inv lgamma digamma bessel_i0e bessel_i1e", FLOATS, 1, False),
        ("add sub mul div rem max min", real + SMALL_FLOATS[:2], 2, True),
        ("add sub mul div max min", COMPLEX, 2, False),
        ("eq ne lt ge", BOOL + real, 2, True),
        ("eq ne", COMPLEX, 2, True),
        ("bitwise_and bitwise_or bitwise_xor", BOOL + INTEGERS, 2, True),
        ("shift_left shift_right_logical shift_right_arithmetic", INTEGERS, 2, True),
        ("mulhi", INTEGERS, 2, True),
        ("pow", inexact, 2, False),
        ("atan2", FLOATS, 2, False),
        ("nextafter complex", FLOATS[2:], 2, True),
        ("nextafter", FLOATS[:2], 2, True),
    ]:
        for name, dtype in product(names.split(), dtypes):
            arguments = pairs(dtype) if count == 2 else [edges(dtype)]
            yield case(name, getattr(lax, name), *arguments, is_exact=is_exact)
    grid = np.meshgrid(
        np.float32([0, 1, 2, 3, 1.5, -2, 9]), np.float32([0, 0.3, 1, 7.5, 300, -0.3, -2, -7.25])
    )
    yield case("zeta", lax.zeta, *grid)
    yield case("polygamma", lax.polygamma, *grid)
    yield case("atan2", lax.atan2, *random("complex128", 2, 20))
    for dtype in FLOATS:
        to_even = partial(lax.round, rounding_method=lax.RoundingMethod.TO_NEAREST_EVEN)
        yield case("round to even", to_even, edges(dtype), is_exact=True)
        yield case("igamma", lax.igamma, *np.abs(random(dtype, 2, 20)))
        yield case("clamp", lambda x, y: lax.clamp(x[0, 1], x, y), *pairs(dtype), is_exact=True)
        for bits in (5, 10), (8, 7), (3, 2), (2, 0), (11, 52):
            x = np.concatenate([edges(dtype), random(dtype, 50)])
            yield case(
                f"reduce_precision {bits}",
                lambda x, bits=bits: lax.reduce_precision(x, *bits),
                x,
                is_exact=True,
            )


def conversions() -> Iterator[Case]:
    dtypes = BOOL + NIBBLES + INTEGERS + FLOATS + SMALL_FLOATS + COMPLEX[:1]
    for old, new in product(dtypes, dtypes):
        if old not in COMPLEX:
            yield case(
                f"convert to {new}",
                partial(lax.convert_element_type, new_dtype=new),
                edges(old),
                is_exact=True,
            )
    for old, new in product(["uint4", "int8", "uint16", "int64", "bfloat16", "float32"], repeat=2):
        ratio = jax.dtypes.itemsize_bits(np.dtype(new)) // jax.dtypes.itemsize_bits(np.dtype(old))
        x = random(old, 3, ratio) if ratio > 1 else random(old, 3)
        yield case(f"bitcast to {new}", partial(lax.bitcast_convert_type, new_dtype=new), x)


def layout() -> Iterator[Case]:
    for dtype, shape in product(SOME, [(3, 4), (0, 4)]):
        for name, function in {
            "pad": lambda x: lax.pad(x, jnp.ones((), x.dtype), [(1, 2, 1), (-2, -1, 2)]),
            "crop": lambda x: lax.pad(x, jnp.ones((), x.dtype), [(0, 0, 0), (-5, 3, 0)]),
            "broadcast": lambda x: lax.broadcast_in_dim(x[:, :1], (len(x), 2, 5), (0, 2)),
            "rearrange": lambda x: jnp.concatenate([x[::-1].T, x.reshape(4, len(x))], 1)[1::2],
            "dynamic slice": lambda x: lax.dynamic_slice(x, (9, 1), (len(x) // 2, 2)),
            "dynamic update": lambda x: lax.dynamic_update_slice(x, x[:1, :2], (1, 9)),
            "iota": lambda x: jnp.where(jnp.tri(*x.shape, dtype=bool), x, x[::-1]),
        }.items():
            yield case(name, function, random(dtype, *shape), is_exact=True)


def products() -> Iterator[Case]:
    for dtype in [*SOME, "int32", "int64", "float16"]:
        for formula in "ij,jk->ik", "jbi,kjb->bik", "i,i->", "i,j->ij", "ijk,kj->i", "iz,zj->ij", ",->":
            sizes = {"i": 3, "j": 4, "k": 5, "b": 2, "z": 0}
            arrays = [random(dtype, *map(sizes.get, axes)) for axes in formula.split("->")[0].split(",")]
            yield case(f"dot {formula}", partial(jnp.einsum, formula), *arrays)
    for old, new in ("int8", "int32"), ("uint16", "uint64"), ("int8", "float32"), ("bfloat16", "float32"):
        yield case(f"dot into {new}", partial(lax.dot, preferred_element_type=new), *pairs(old))
    layouts = ("NCHW", "OIHW", "NCHW"), ("NHWC", "HWIO", "NHWC"), ("HCNW", "WOHI", "CWHN")
    for names, (groups, batch_groups), dtype in product(
        layouts, [(1, 1), (2, 1), (4, 1), (1, 2)], SOME[1::3] + COMPLEX[:1]
    ):
        sizes = {"N": 2, "C": 4, "H": 6, "W": 7}, {"O": 8, "I": 4 // groups, "H": 2, "W": 3}
        strides, lhs_dilation, rhs_dilation = DICE.integers(1, 3, (3, 2)).tolist()
        padding = DICE.integers(-1, 3, (2, 2)).tolist()
        options = strides, padding, lhs_dilation, rhs_dilation, names, groups, batch_groups
        arrays = [random(dtype, *map(own.get, axes)) for own, axes in zip(sizes, names)]
        yield case(
            f"convolution {options}",
            lambda x, w, options=options: lax.conv_general_dilated(x, w, *options),
            *arrays,
        )
    for rank, length in (0, 4), (1, 4), (1, 1), (3, 4):
        x, w = random("float32", 2, 3, *[length] * rank), random("float32", 2, 3, *[2] * rank)
        gradient = jax.grad(lambda x, w, rank=rank: (lax.conv(x, w, [1] * rank, "VALID") ** 2).sum(), (0, 1))
        yield case("convolution's gradient", gradient, x, w)


def reductions() -> Iterator[Case]:
    for dtype, shape in product(SOME, [(3, 5), (2, 70)]):
        x = random(dtype, *shape)
        names = (
            ["max", "min"]
            + ["any", "all"] * (dtype == "bool")
            + ["argmax", "argmin"] * (dtype not in COMPLEX)
        )
        for name in [*names, "sum"]:
            yield case(name, partial(getattr(jnp, name), axis=1), x)
        yield case("sort", partial(jnp.sort, axis=0), x, is_exact=True)
        yield case("argsort", partial(jnp.argsort, descending=True), x)
        yield case("two keys", partial(lambda *x: lax.sort(x, num_keys=2)), x.real > 0, x, is_exact=True)
        if dtype not in COMPLEX:
            yield case("top_k", partial(lax.top_k, k=3), x, is_exact=True)
    for dtype in FLOATS:
        x = DICE.permutation(edges(dtype))
        yield case(
            "sort", lambda x: (jnp.sort(x), jnp.argsort(x), lax.top_k(x, 20), x.argmax()), x, is_exact=True
        )
    for name, length, reverse in product(
        ["cumsum", "cumprod", "cummax", "cumlogsumexp"], [5, 45], [False, True]
    ):
        yield case(name, partial(getattr(lax, name), axis=1, reverse=reverse), random("float64", 2, length))
    for dtype, (combine, start), sizes in product(
        ["int8", "float32"], [(lax.add, 0), (lax.max, -100)], [(2, 3), (7, 5)]
    ):
        options = sizes, (2, 1), [(1, 2), (0, 3)], (2, 1), (1, 2)
        pool = partial(
            lambda start, combine, options, x: lax.reduce_window(x, start, combine, *options),
            np.array(start, dtype),
            combine,
            options,
        )
        yield case(f"reduce_window {sizes}", pool, random(dtype, 8, 9))
    for dtype, padding in product(FLOATS, ["VALID", "SAME"]):
        pool = partial(
            lax.reduce_window,
            init_value=-np.inf,
            computation=lax.max,
            window_dimensions=(2, 3),
            window_strides=(1, 2),
            padding=padding,
        )
        x = random(dtype, 5, 6).round().astype(dtype)
        yield case("select_and_scatter", jax.grad(lambda x, pool=pool: (pool(x) ** 2).sum()), x)
        yield case("select_and_gather", lambda x, pool=pool: jax.jvp(pool, [x], [x + 1]), x)
    yield case("empty sum", lambda x: (x.sum(0), x.prod(1), x.sum(())), random("float32", 0, 3))


def indexing() -> Iterator[Case]:
    for dtype, count in [*product(SOME, [4]), *product(["bool", "int8", "float32"], [300])]:
        x, places = random(dtype, 4, 3), DICE.integers(-6, 6, count)
        yield case("gather", lambda x, at: (x[at], x[:, at], x[at, at], jnp.take(x, at, 0)), x, places)
        for name in "set", "add", "max":
            if (name, dtype) != ("add", "bool"):
                update = partial(lambda name, x, at, new: getattr(x.at[at], name)(new), name)
                yield case(f"scatter {name}", update, x, places, random(dtype, count, 3))
    x, starts, new = (
        random("float32", 3, 5, 6),
        DICE.integers(-1, 6, (3, 4, 2)),
        random("float32", 3, 4, 2, 3),
    )
    slices = lax.GatherDimensionNumbers((0, 2), (), (1, 0))
    windows = lax.ScatterDimensionNumbers((1, 2), (), (1, 0))
    yield case(
        "batched gather", jax.vmap(lambda x, at: lax.gather(x, at, slices, (2, 3), mode="clip")), x, starts
    )
    yield case(
        "batched scatter", jax.vmap(partial(lax.scatter_mul, dimension_numbers=windows)), x, starts, new
    )
    yield case("take_along_axis", lambda x, at: jnp.take_along_axis(x, at[:, :1, :1], 1), x, starts)


def numerics() -> Iterator[Case]:
    for name, shape in product(
        ["fft", "ifft", "rfft", "irfft", "fftn", "rfftn", "irfftn"], [(2, 3, 5), (4, 6)]
    ):
        yield case(name, getattr(jnp.fft, name), random("float32" if name[0] == "r" else "complex64", *shape))
    for algorithm, dtype, shape in product(
        lax.RandomAlgorithm, ["uint8", "uint32", "uint64"], [(), (3, 5), (3, 4, 2), (0,)]
    ):
        generate = partial(lax.rng_bit_generator, shape=shape, dtype=dtype, algorithm=algorithm)
        yield case(f"bits {algorithm.name} {dtype} {shape}", generate, np.uint64([2**63 + 12345, 2**64 - 2]))
    for name in "uniform", "normal", "gumbel":
        yield case(
            name, lambda seed, name=name: getattr(jax.random, name)(jax.random.key(seed), (9,)), np.array(7)
        )
    x = random("float32", 5, 3)
    yield case("scan", lambda x: lax.scan(lambda total, row: (total + row, total), x[0], x), x)
    yield case(
        "switch",
        lambda x, at: lax.switch(at, [jnp.sin, jnp.cos], lax.optimization_barrier(x)),
        x,
        np.int32(5),
    )


def written(op: str, *arguments: np.ndarray, results: int | list[str] = 1, is_exact: bool = False) -> Case:
    """An op that JAX does not write, in generic form. A number of results have the last argument's type."""
    types = [str(DenseAttr.from_numpy(x).type) for x in arguments]
    names = [f"%{at}" for at in range(len(types))]
    outputs = types[-1:] * results if isinstance(results, int) else [f"tensor<{x}>" for x in results]
    name, _, rest = op.partition(" ")
    text = f"""func.func @main({", ".join(map(": ".join, zip(names, types)))}) -> ({", ".join(outputs)}) {{
      %r:{len(outputs)} = "{name}"({", ".join(names)}) {rest} : ({", ".join(types)}) -> ({", ".join(outputs)})
      return {", ".join(f"%r#{at}" for at in range(len(outputs)))} : {", ".join(outputs)} }}"""
    return case(op, text, *arguments, is_exact=is_exact)


def others() -> Iterator[Case]:
    x, stats = random("float32", 2, 3, 4), np.abs(random("float32", 4, 3))
    norm, three = "{epsilon = 0.01 : f32, feature_index = 1}", ["2x3x4xf32", "3xf32", "3xf32"]
    yield written(f"stablehlo.batch_norm_inference {norm}", x, *stats, results=three[:1])
    yield written(f"stablehlo.batch_norm_training {norm}", x, *stats[:2], results=three)
    yield written(f"stablehlo.batch_norm_grad {norm}", x, *stats[:3], x + 1, results=three)
    a, b = random("complex128", 2, 2, 3, 3)
    for left, lower, kind in product(
        ["true", "false"], ["true", "false"], ["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]
    ):
        flags = (
            f"left_side = {left}, lower = {lower}, unit_diagonal = {left if kind == 'ADJOINT' else 'false'}"
        )
        yield written(
            f"stablehlo.triangular_solve {{{flags}, transpose_a = #stablehlo<transpose {kind}>}}", a, b
        )
    for lower in "true", "false":
        yield written(f"stablehlo.cholesky {{lower = {lower}}}", a @ a.conj().mT)
    yield written("stablehlo.power", *pairs("int8"))
    for name in "add", "multiply", "maximum":
        yield written(f"stablehlo.{name}", *pairs("bool"))
    total = "comparison_direction = #stablehlo<comparison_direction LT>, "
    total += "compare_type = #stablehlo<comparison_type TOTALORDER>"
    for dtype in FLOATS:
        yield written(f"stablehlo.compare {{{total}}}", *pairs(dtype), results=["28x28xi1"])
    for name in "is_inf", "is_neg_inf", "is_pos_inf":
        yield written(f"chlo.{name}", edges("float32"), results=["28xi1"])
    yield written("chlo._asin_acos_kernel", edges("complex128"))
    for name in (
        "add",
        "subtract",
        "multiply",
        "divide",
        "remainder",
        "maximum",
        "minimum",
        "atan2",
        "next_after",
    ):
        yield written(f"chlo.broadcast_{name}", x[0, :, :1], x)
    for name in "and", "or", "xor", "shift_left", "shift_right_arithmetic", "shift_right_logical", "power":
        yield written(f"chlo.broadcast_{name}", edges("int8"), pairs("int8")[1])
    yield written("chlo.broadcast_select", x[0] > 0, x[:, :1], x)
    yield written('stablehlo.einsum {einsum_config = "ij,bjk->bik"}', stats[:3], x)
    yield written("stablehlo.dot", stats, x[0], results=["4x4xf32"])
    yield written("stablehlo.broadcast {broadcast_sizes = array<i64: 2>}", x[0], results=three[:1])
    index = np.int32([[3, 0], [1, 1]])
    yield written("stablehlo.torch_index_select {dim = 2, batch_dims = 1}", x, index, results=["2x3x2xf32"])
    for dtype in "ui32", "ui16", "ui64":
        generator = "stablehlo.rng_bit_generator {rng_algorithm = #stablehlo<rng_algorithm PHILOX>}"
        yield written(generator, np.uint64([5, 2**64 - 1, 9]), results=["3xui64", f"7x{dtype}"])


def all_cases() -> Iterator[Case]:
    for family in elementwise, conversions, layout, products, reductions, indexing, numerics, others:
        yield from family()
