"""The inputs that the benchmark generates. Each yields the lines of a file for a given size."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator

Lines = Iterator[str]
Workload = Callable[[int], Lines]

IMAGE, ROW = "tensor<1x16x16x8xf32>", "tensor<4xf32>"


def function(name: str, type: str, body: Iterable[str], result: str, result_type: str = "") -> Lines:
    yield f"func.func @{name}(%v0: {type}) -> {result_type or type} {{\n"
    yield from (f"  {line}\n" for line in body)
    yield f"  return {result} : {result_type or type}\n}}\n"


def constant(name: str, elements: str, type: str) -> str:
    return f'{name} = "tosa.const"() <{{values = {elements} : {type}}}> : () -> {type}'


def model_layers(ops: int) -> Lines:
    """Convolution, bias, clamp and residual, as an exporter writes them: ten ops a layer."""
    layers, turned = ops // 10, "tensor<1x8x16x16xf32>"
    kernel, bias, one = "tensor<8x3x3x8xf32>", "tensor<8xf32>", "tensor<1xf32>"

    def body() -> Lines:
        for n in range(layers):
            yield constant(f"%w{n}", "dense_resource<__elided__>", kernel)
            yield constant(f"%b{n}", f"dense<{n % 50}.5>", bias)
            yield constant(f"%z{n}", "dense<0.0>", one)
            yield (
                f"%c{n} = tosa.conv2d %v{n}, %w{n}, %b{n}, %z{n}, %z{n} {{acc_type = f32, "
                "dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : "
                f"({IMAGE}, {kernel}, {bias}, {one}, {one}) -> {IMAGE}"
            )
            yield f"%t{n} = tosa.transpose %c{n} {{perms = array<i32: 0, 3, 1, 2>}} : ({IMAGE}) -> {turned}"
            limits = "{max_val = 6.0 : f32, min_val = 0.0 : f32}"
            yield f"%r{n} = tosa.clamp %t{n} {limits} : ({turned}) -> {turned}"
            yield f"%s{n} = tosa.sigmoid %r{n} : ({turned}) -> {turned}"
            yield f"%u{n} = tosa.transpose %s{n} {{perms = array<i32: 0, 2, 3, 1>}} : ({turned}) -> {IMAGE}"
            yield f"%i{n} = tosa.cast %u{n} : ({IMAGE}) -> {IMAGE}"
            yield f"%v{n + 1} = tosa.add %i{n}, %v{n} : ({IMAGE}, {IMAGE}) -> {IMAGE}"

    return function("model", IMAGE, body(), f"%v{layers}")


def hex_weights(megabytes: int) -> Lines:
    count, dice = 20, random.Random(0)
    elements = megabytes * 10**6 // (8 * count)
    type = f"tensor<{elements}xf32>"

    def body() -> Lines:
        for n in range(count):
            yield constant(f"%w{n}", f'dense<"0x{dice.randbytes(4 * elements).hex().upper()}">', type)
            yield f"%v{n + 1} = tosa.add %v{n}, %w{n} : ({type}, {type}) -> {type}"

    return function("weights", type, body(), f"%v{count}")


def many_functions(ops: int) -> Lines:
    body = [
        "%zero = arith.constant 0 : i32",
        "%v1 = arith.addi %v0, %zero : i32",
        "%v2 = arith.muli %v1, %v0 : i32",
    ]
    return (line for n in range(ops // 5) for line in function(f"f{n}", "i32", body, "%v2"))


def one_value_used_everywhere(ops: int) -> Lines:
    """The value is itself replaced, and then every other user folds away."""
    body = [f"%x = tensor.cast %v0 : {ROW} to {ROW}", f"%zero = arith.constant dense<0.0> : {ROW}"]
    for n in range(ops // 2):
        body += [f"%y{n} = arith.subf %x, %zero : {ROW}", f"%v{n + 1} = arith.mulf %v{n}, %y{n} : {ROW}"]
    return function("shared", ROW, body, f"%v{ops // 2}")


def one_op_using_everything(ops: int) -> Lines:
    """Each of its operands is replaced in turn."""
    body = ["%zero = arith.constant 0 : i32", *(f"%y{n} = arith.addi %v0, %zero : i32" for n in range(ops))]
    type, operands = f"tensor<{ops}xi32>", ", ".join(f"%y{n}" for n in range(ops))
    return function("wide", "i32", [*body, f"%all = tensor.from_elements {operands} : {type}"], "%all", type)


def concat_chain(ops: int) -> Lines:
    def row(n: int) -> str:
        return f"tensor<{4 * n + 4}xf32>"

    body = (
        f"%v{n + 1} = tosa.concat %v{n}, %v0 {{axis = 0 : i32}} : ({row(n)}, {ROW}) -> {row(n + 1)}"
        for n in range(ops)
    )
    return function("concats", ROW, body, f"%v{ops}", row(ops))


def inexact_rewrites(ops: int) -> Lines:
    """Each sum folds to its first operand, which changes a result of -0.0."""
    body = [constant("%zero", "dense<0.0>", ROW)]
    body += (f"%y{n} = tosa.add %v0, %zero : ({ROW}, {ROW}) -> {ROW}" for n in range(ops))
    parts, type = ", ".join(f"%y{n}" for n in range(ops)), f"tensor<{4 * ops}xf32>"
    body.append(f"%all = tosa.concat {parts} {{axis = 0 : i32}} : ({', '.join([ROW] * ops)}) -> {type}")
    return function("sums", ROW, body, "%all", type)


def never_repeating(ops: int) -> Lines:
    body = (f"%v{n + 1} = tosa.tanh %v{n} {{layer = {n} : i64}} : ({ROW}) -> {ROW}" for n in range(ops))
    return function("unique", ROW, body, f"%v{ops}")


def branches_to_one_block(ops: int) -> Lines:
    """A row of early exits."""
    body = ["%done = arith.trunci %v0 : i32 to i1", "cf.br ^b0"]
    for n in range(ops // 2):
        body += [f"^b{n}:", f"%v{n + 1} = arith.muli %v{n}, %v0 : i32"]
        body += [f"cf.cond_br %done, ^exit(%v{n + 1} : i32), ^b{n + 1}"]
    body += [f"^b{ops // 2}:", "cf.br ^exit(%v0 : i32)", "^exit(%result: i32):"]
    return function("exits", "i32", body, "%result")


def ifs_on_one_condition(ops: int) -> Lines:
    body = ["%c = arith.trunci %v0 : i32 to i1"]
    for n in range(ops // 4):
        body += [
            f"%v{n + 1} = scf.if %c -> i32 {{",
            f"%t = arith.muli %v{n}, %v0 : i32",
            "scf.yield %t : i32",
        ]
        body += ["} else {", f"%e = arith.divui %v{n}, %v0 : i32", "scf.yield %e : i32", "}"]
    return function("ifs", "i32", body, f"%v{ops // 4}")


def regions_with_branches(ops: int) -> Lines:
    body = ["%c = arith.trunci %v0 : i32 to i1"]
    for n in range(ops // 5):
        body += [f"%v{n + 1} = scf.execute_region -> i32 {{", "cf.cond_br %c, ^same, ^more"]
        body += ["^same:", f"scf.yield %v{n} : i32"]
        body += ["^more:", f"%m = arith.muli %v{n}, %v0 : i32", "scf.yield %m : i32", "}"]
    return function("regions", "i32", body, f"%v{ops // 5}")


def slices_of_one_concat(ops: int) -> Lines:
    count, shape = ops // 4, "!tosa.shape<1>"
    whole, parts = f"tensor<{4 * count}xf32>", ", ".join(f"%x{n}" for n in range(count))

    def index(name: str, value: int) -> str:
        return f"{name} = tosa.const_shape {{values = dense<{value}> : tensor<1xindex>}} : () -> {shape}"

    def body() -> Lines:
        yield from (f"%x{n} = tosa.tanh %v0 : ({ROW}) -> {ROW}" for n in range(count))
        yield f"%all = tosa.concat {parts} {{axis = 0 : i32}} : ({', '.join([ROW] * count)}) -> {whole}"
        yield index("%size", 4)
        for n in range(count):
            yield index(f"%at{n}", 4 * n)
            yield f"%s{n} = tosa.slice %all, %at{n}, %size : ({whole}, {shape}, {shape}) -> {ROW}"
            yield f"%v{n + 1} = tosa.add %v{n}, %s{n} : ({ROW}, {ROW}) -> {ROW}"

    return function("slices", ROW, body(), f"%v{count}")


def _call(callee: str, n: int) -> str:
    return f"%v{n + 1} = call @{callee}(%v{n}) : ({ROW}) -> {ROW}"


def _private(name: str, body: Iterable[str], result: str) -> Lines:
    return (line.replace("func @", "func private @") for line in function(name, ROW, body, result))


def many_calls(ops: int) -> Lines:
    """Each brings in one op."""
    yield from _private("layer", [f"%v1 = tosa.tanh %v0 : ({ROW}) -> {ROW}"], "%v1")
    yield from function("main", ROW, (_call("layer", n) for n in range(ops // 2)), f"%v{ops // 2}")


def call_chain(ops: int) -> Lines:
    """Each function calls the one before."""
    yield from _private("f0", [], "%v0")
    for n in range(ops // 4):
        yield from _private(
            f"f{n + 1}", [_call(f"f{n}", 0), f"%v2 = tosa.tanh %v1 : ({ROW}) -> {ROW}"], "%v2"
        )
    yield from function("main", ROW, [_call(f"f{ops // 4}", 0)], "%v1")


def open_batch(ops: int) -> Lines:
    return (line.replace("tensor<1x16x16", "tensor<?x16x16") for line in model_layers(ops))


def decimal_weights(count: int) -> Lines:
    dice, type = random.Random(0), f"tensor<{count // 10}xf32>"

    def body() -> Lines:
        for n in range(10):
            numbers = ", ".join(f"{dice.gauss(0, 0.1):.6e}" for _ in range(count // 10))
            yield constant(f"%w{n}", f"dense<[{numbers}]>", type)
            yield f"%v{n + 1} = tosa.add %v{n}, %w{n} : ({type}, {type}) -> {type}"

    return function("weights", type, body(), "%v10")


def functions_of_their_own_shapes(count: int) -> Lines:
    """No type and no bound stands in two of them."""
    for n in range(count):
        rows, columns = n + 2, count + n + 2
        type, turned = f"tensor<{rows}x{columns}xf32>", f"tensor<{columns}x{rows}xf32>"
        bounds = f"max_val = {n + 1}.5 : f32, min_val = -{n}.25 : f32"
        body = [
            f"%v1 = tosa.clamp %v0 {{{bounds}}} : ({type}) -> {type}",
            f"%v2 = tosa.transpose %v1 {{perms = array<i32: 1, 0>}} : ({type}) -> {turned}",
        ]
        yield from function(f"f{n}", type, body, "%v2", turned)


def open_linalg_chain(ops: int) -> Lines:
    """Only its first input has a static size."""
    open = "tensor<?xf32>"
    body = [f"%x0 = tensor.cast %v0 : {ROW} to {open}"]
    body += (f"%x{n + 1} = linalg.exp ins(%x{n} : {open}) outs(%x{n} : {open}) -> {open}" for n in range(ops))
    return function("chain", ROW, body, f"%x{ops}", open)


def lit_test_with_locations(functions: int) -> Lines:
    yield "// RUN: mlirlite-opt %s --mlir-print-debuginfo | FileCheck %s\n"
    yield from many_functions(functions)


def tanh_between_transposes(ops: int) -> Lines:
    """Each transpose turns the axes once more, so no two neighbours cancel."""
    shapes = [f"tensor<{'x'.join('23423'[n : n + 3])}xf32>" for n in range(3)]

    def body() -> Lines:
        for n in range(ops // 2):
            old, new = shapes[n % 3], shapes[(n + 1) % 3]
            yield f"%t{n} = tosa.transpose %v{n} {{perms = array<i32: 1, 2, 0>}} : ({old}) -> {new}"
            yield f"%v{n + 1} = tosa.tanh %t{n} : ({new}) -> {new}"

    return function("chain", shapes[0], body(), f"%v{ops // 2}", shapes[ops // 2 % 3])


def tanh_between_reshapes(ops: int) -> Lines:
    sizes = [(2, 12), (4, 6), (3, 8)]
    shapes = [f"tensor<{rows}x{columns}xf32>" for rows, columns in sizes]

    def body() -> Lines:
        for n, size in enumerate(sizes):
            values = f"dense<{[*size]}> : tensor<2xindex>"
            yield f"%s{n} = tosa.const_shape {{values = {values}}} : () -> !tosa.shape<2>"
        for n in range(ops // 2):
            old, new = shapes[n % 3], shapes[(n + 1) % 3]
            yield f"%r{n} = tosa.reshape %v{n}, %s{(n + 1) % 3} : ({old}, !tosa.shape<2>) -> {new}"
            yield f"%v{n + 1} = tosa.tanh %r{n} : ({new}) -> {new}"

    return function("chain", shapes[0], body(), f"%v{ops // 2}", shapes[ops // 2 % 3])


def tosa_branches(ops: int) -> Lines:
    """Each yields the result of the one before, or its logical opposite: four ops a branch."""
    type = "tensor<i1>"
    branches = (
        f"%v{n + 1} = tosa.cond_if %v{n} : {type} -> {type} {{ tosa.yield %v{n} : {type} }} else {{\n"
        f"  %not = tosa.logical_not %v{n} : ({type}) -> {type}\n  tosa.yield %not : {type}\n}}"
        for n in range(ops // 4)
    )
    return function("main", type, branches, f"%v{ops // 4}")
