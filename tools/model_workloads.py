"""The benchmark's inputs that are like real models, with weights."""

from __future__ import annotations

import random
import struct

from workloads import Lines, constant, function


def normalized_convolutions(layers: int, channels: int) -> Lines:
    """As torch-mlir writes them: transposes around each, and a batch norm from its raw statistics."""
    dice = random.Random(0)
    planes, pixels = f"tensor<1x{channels}x8x8xf32>", f"tensor<1x8x8x{channels}xf32>"
    kernel, each = f"tensor<{channels}x3x3x{channels}xf32>", f"tensor<1x{channels}x1x1xf32>"
    one, byte = "tensor<1xf32>", "tensor<1xi8>"

    def weights(name: str, count: int, type: str, exponent: int) -> str:
        data = bytearray(dice.randbytes(4 * count))
        data[3::4] = bytes([exponent]) * count
        return constant(name, f'dense<"0x{data.hex().upper()}">', type)

    def body() -> Lines:
        yield from (constant("%zero", "dense<0.0>", one), constant("%shift", "dense<0>", byte))
        for n in range(layers):
            yield weights(f"%w{n}", 9 * channels**2, kernel, 0x3A)
            yield from (weights(f"%{name}{n}", channels, each, 0x3F) for name in ("mean", "var", "a", "b"))
            yield f"%t{n} = tosa.transpose %v{n} {{perms = array<i32: 0, 2, 3, 1>}} : ({planes}) -> {pixels}"
            yield (
                f"%c{n} = tosa.conv2d %t{n}, %w{n}, %zero, %zero, %zero {{acc_type = f32, "
                "dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : "
                f"({pixels}, {kernel}, {one}, {one}, {one}) -> {pixels}"
            )
            yield f"%u{n} = tosa.transpose %c{n} {{perms = array<i32: 0, 3, 1, 2>}} : ({pixels}) -> {planes}"
            yield f"%r{n} = tosa.rsqrt %var{n} : ({each}) -> {each}"
            yield f"%d{n} = tosa.sub %u{n}, %mean{n} : ({planes}, {each}) -> {planes}"
            yield f"%e{n} = tosa.mul %d{n}, %r{n}, %shift : ({planes}, {each}, {byte}) -> {planes}"
            yield f"%f{n} = tosa.mul %e{n}, %a{n}, %shift : ({planes}, {each}, {byte}) -> {planes}"
            yield f"%g{n} = tosa.add %f{n}, %b{n} : ({planes}, {each}) -> {planes}"
            yield f"%h{n} = tosa.add %g{n}, %v{n} : ({planes}, {planes}) -> {planes}"
            yield f"%v{n + 1} = tosa.tanh %h{n} : ({planes}) -> {planes}"

    return function("main", planes, body(), f"%v{layers}")


_BATCH_NORM = ("sub", "mul", "mul", "add")


def _random_weights(dice: random.Random, count: int) -> str:
    """Positive, so that a variance can be one of them, and small enough for no layer to overflow."""
    return f'dense<"0x{struct.pack(f"<{count}f", *(dice.uniform(0, 1 / 288) for _ in range(count))).hex()}">'


def network_in_tosa(layers: int) -> Lines:
    """Each layer is a 3x3 convolution of 64 channels on 56x56, a batch norm and a ReLU."""
    image, kernel, channels = "tensor<1x56x56x64xf32>", "tensor<64x3x3x64xf32>", "tensor<1x1x1x64xf32>"
    bias, one, shift, dice = "tensor<64xf32>", "tensor<1xf32>", "tensor<1xi8>", random.Random(0)

    def body() -> Lines:
        yield from map(
            constant, ("%bias", "%z", "%s"), ("dense<0.0>", "dense<0.0>", "dense<0>"), (bias, one, shift)
        )
        for n in range(layers):
            yield constant(f"%w{n}", _random_weights(dice, 64 * 9 * 64), kernel)
            yield (
                f"%x{n}_0 = tosa.conv2d %v{n}, %w{n}, %bias, %z, %z {{acc_type = f32, "
                "dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : "
                f"({image}, {kernel}, {bias}, {one}, {one}) -> {image}"
            )
            for at, name in enumerate(_BATCH_NORM):
                yield constant(f"%k{n}_{at}", _random_weights(dice, 64), channels)
                extra, type = (", %s", f", {shift}") if name == "mul" else ("", "")
                operands = f"%x{n}_{at}, %k{n}_{at}{extra} : ({image}, {channels}{type})"
                yield f"%x{n}_{at + 1} = tosa.{name} {operands} -> {image}"
            limits = "{min_val = 0.0 : f32, max_val = 3.4e38 : f32}"
            yield f"%v{n + 1} = tosa.clamp %x{n}_4 {limits} : ({image}) -> {image}"

    return function("main", image, body(), f"%v{layers}")


def network_in_linalg(layers: int) -> Lines:
    """The same layers, as torch-mlir writes them: channels first, and a generic for each step."""
    image, padded, kernel = "tensor<1x64x56x56xf32>", "tensor<1x64x58x58xf32>", "tensor<64x64x3x3xf32>"
    whole, channel = (f"affine_map<(n, c, h, w) -> ({picked})>" for picked in ("n, c, h, w", "c"))
    dice, kinds = random.Random(0), ", ".join(['"parallel"'] * 4)

    def generic(name: str, maps: str, inputs: str, arguments: str, body: str) -> str:
        return (
            f"{name} = linalg.generic {{indexing_maps = [{maps}, {whole}], iterator_types = [{kinds}]}} "
            f"ins({inputs}) outs(%empty : {image}) {{ ^bb0({arguments}, %out: f32): {body} "
            f"linalg.yield %y : f32 }} -> {image}"
        )

    def body() -> Lines:
        yield from ("%zero = arith.constant 0.0 : f32", f"%empty = tensor.empty() : {image}")
        yield f"%zeros = linalg.fill ins(%zero : f32) outs(%empty : {image}) -> {image}"
        for n in range(layers):
            yield f"%w{n} = arith.constant {_random_weights(dice, 64 * 9 * 64)} : {kernel}"
            yield f"%p{n} = tensor.pad %v{n} low[0, 0, 1, 1] high[0, 0, 1, 1] {{"
            yield "^bb0(%n: index, %c: index, %h: index, %w: index):"
            yield f"tensor.yield %zero : f32 }} : {image} to {padded}"
            operands = f"ins(%p{n}, %w{n} : {padded}, {kernel}) outs(%zeros : {image})"
            yield f"%x{n}_0 = linalg.conv_2d_nchw_fchw {operands} -> {image}"
            for at, name in enumerate(_BATCH_NORM):
                yield f"%k{n}_{at} = arith.constant {_random_weights(dice, 64)} : tensor<64xf32>"
                inputs, step = (
                    f"%x{n}_{at}, %k{n}_{at} : {image}, tensor<64xf32>",
                    f"%y = arith.{name}f %a, %b : f32",
                )
                yield generic(f"%x{n}_{at + 1}", f"{whole}, {channel}", inputs, "%a: f32, %b: f32", step)
            relu = "%above = arith.cmpf ugt, %a, %zero : f32 %y = arith.select %above, %a, %zero : f32"
            yield generic(f"%v{n + 1}", whole, f"%x{n}_4 : {image}", "%a: f32", relu)

    return function("main", image, body(), f"%v{layers}")


def network_in_stablehlo(layers: int) -> Lines:
    """The same layers, as JAX writes them: each constant is broadcast to the whole image."""
    image, kernel, channels = "tensor<1x56x56x64xf32>", "tensor<3x3x64x64xf32>", "tensor<64xf32>"
    dice = random.Random(0)

    def spread(name: str, elements: str, type: str, axes: list[int]) -> Lines:
        yield f"{name}_c = stablehlo.constant {elements} : {type}"
        yield f"{name} = stablehlo.broadcast_in_dim {name}_c, dims = {axes} : ({type}) -> {image}"

    def body() -> Lines:
        for n in range(layers):
            yield f"%w{n} = stablehlo.constant {_random_weights(dice, 64 * 9 * 64)} : {kernel}"
            yield (
                f"%x{n}_0 = stablehlo.convolution(%v{n}, %w{n}) "
                "dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} "
                f"{{batch_group_count = 1, feature_group_count = 1}} : ({image}, {kernel}) -> {image}"
            )
            for at, name in enumerate(("subtract", "multiply", "multiply", "add")):
                yield from spread(f"%k{n}_{at}", _random_weights(dice, 64), channels, [3])
                yield f"%x{n}_{at + 1} = stablehlo.{name} %x{n}_{at}, %k{n}_{at} : {image}"
            yield from spread(f"%zero{n}", "dense<0.0>", "tensor<f32>", [])
            yield f"%v{n + 1} = stablehlo.maximum %x{n}_4, %zero{n} : {image}"

    return function("main", image, body(), f"%v{layers}")


def heavy_convolutions(megabytes: int) -> Lines:
    return normalized_convolutions(round(megabytes * 10**6 / (8 * 9 * 256**2)), 256)


def many_convolutions(ops: int) -> Lines:
    return normalized_convolutions(ops // 15, 4)


def language_model(megabytes: int) -> Lines:
    """Eight tokens through an embedding and twelve matmuls by transposed, scaled weights, all resources."""
    width, layers, dice = 2048, 12, random.Random(0)
    words = megabytes * 10**6 // (4 * width) - layers * width
    tokens, state = "tensor<1x8xi32>", f"tensor<1x8x{width}xf32>"
    table, weight = f"tensor<1x{words}x{width}xf32>", f"tensor<1x{width}x{width}xf32>"
    one, scalar, byte = "tensor<1xf32>", "tensor<1x1x1xf32>", "tensor<1xi8>"

    def body() -> Lines:
        yield from (constant("%zero", "dense<0.0>", one), constant("%shift", "dense<0>", byte))
        yield from (constant("%scale", "dense<0.3>", scalar), constant("%e", "dense_resource<e>", table))
        yield f"%h0 = tosa.gather %e, %v0 : ({table}, {tokens}) -> {state}"
        for n in range(layers):
            yield constant(f"%w{n}", f"dense_resource<w{n}>", weight)
            yield f"%t{n} = tosa.transpose %w{n} {{perms = array<i32: 0, 2, 1>}} : ({weight}) -> {weight}"
            yield f"%s{n} = tosa.mul %t{n}, %scale, %shift : ({weight}, {scalar}, {byte}) -> {weight}"
            types = f"({state}, {weight}, {one}, {one}) -> {state}"
            yield f"%m{n} = tosa.matmul %h{n}, %s{n}, %zero, %zero : {types}"
            yield f"%h{n + 1} = tosa.tanh %m{n} : ({state}) -> {state}"

    yield from function("main", tokens, body(), f"%h{layers}", state)
    yield "{-# dialect_resources: { builtin: {"
    signs = bytes([0x3D, 0xBD] * 128)
    for name, rows in {"e": words, **{f"w{n}": width for n in range(layers)}}.items():
        yield f'{"," * (name != "e")}\n  {name}: "0x04000000'
        for _ in range(rows):
            row = bytearray(dice.randbytes(4 * width))
            row[3::4] = row[3::4].translate(signs)
            yield row.hex().upper()
        yield '"'
    yield "\n}} #-}\n"
