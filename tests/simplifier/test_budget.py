"""The weights that leave `--simplify` are at most those that came, plus 64 KiB or 1%."""

import numpy as np
import pytest

import mlirlite

ALLOWANCE = 64 * 1024
SQUARE = "tensor<200x200xf32>"


def constant(name, shape, elements=""):
    type = f"tensor<{'x'.join(map(str, shape))}xf32>"
    numbers = np.random.default_rng(list(name.encode())).uniform(1, 2, shape).astype("<f4")
    elements = elements or f'"0x{numbers.tobytes().hex()}"'
    return f"%{name} = arith.constant dense<{elements}> : {type}\n"


def function(header, type, body, result="%r"):
    return f"func.func {header}(%x: {type}) -> {type} {{\n{body}return {result} : {type}\n}}\n"


def simplified(text):
    """Hex takes two characters for a byte."""
    simple = str(mlirlite.simplify(mlirlite.parse(text)))
    assert len(simple) <= len(str(mlirlite.parse(text))) + 2 * ALLOWANCE
    return simple


def test_splat_weights_stay_splats():
    row, weights = "tensor<1x1x32xf32>", "tensor<1x32x32xf32>"
    body = constant("w", (1, 32, 32), "0.01") + constant("z", (1,), "0.0") + constant("s", (1, 1, 32))
    body += f"""%p = tosa.matmul %x, %w, %z, %z : ({row}, {weights}, tensor<1xf32>, tensor<1xf32>) -> {row}
    %shift = arith.constant dense<0> : tensor<1xi8>
    %r = tosa.mul %p, %s, %shift : ({row}, {row}, tensor<1xi8>) -> {row}\n"""
    assert f"dense<0.00999999977> : {weights}" in simplified(function("@main", row, body))


def test_tables_are_folded_until_the_budget_is_spent():
    table, body, last = "tensor<64x64xf32>", "", "%x"
    for n in range(10):
        body += constant(f"a{n}", (64, 1)) + constant(f"b{n}", (1, 64))
        body += f"%t{n} = tosa.sub %a{n}, %b{n} : (tensor<64x1xf32>, tensor<1x64xf32>) -> {table}\n"
        body += f"%y{n} = tosa.maximum {last}, %t{n} : ({table}, {table}) -> {table}\n"
        last = f"%y{n}"
    assert simplified(function("@main", table, body, last)).count("tosa.sub") == 7


def test_the_canonicalizer_copies_no_weights():
    body, last = constant("w", (200, 200)), "%x"
    for n in range(4):
        body += constant(f"c{n}", (200, 200), f"{n + 2}.0") + f"%t{n} = arith.mulf %w, %c{n} : {SQUARE}\n"
        body += f"%y{n} = arith.maximumf {last}, %t{n} : {SQUARE}\n"
        last = f"%y{n}"
    assert simplified(function("@main", SQUARE, body, last)).count("arith.mulf") == 4


def test_what_repeats_is_folded_as_a_broadcast():
    body = constant("ones", (200, 200), "1.0") + constant("row", (1, 200))
    body += f"%t = tosa.sub %ones, %row : ({SQUARE}, tensor<1x200xf32>) -> {SQUARE}\n"
    body += f"%r = tosa.maximum %x, %t : ({SQUARE}, {SQUARE}) -> {SQUARE}\n"
    simple = simplified(function("@main", SQUARE, body))
    assert "tosa.sub" not in simple and f"({SQUARE}, tensor<1x200xf32>)" in simple


@pytest.mark.parametrize(("entries", "calls_left"), [(1, 0), (4, 8)])
def test_a_helper_keeps_its_weights_to_itself(entries, calls_left):
    helper = function(
        "private @layer", SQUARE, constant("w", (200, 200)) + f"%r = arith.divf %x, %w : {SQUARE}\n"
    )
    calls = "".join(f"%{to} = call @layer(%{of}) : ({SQUARE}) -> {SQUARE}\n" for of, to in ("xy", "yr"))
    text = helper + "".join(function(f"@entry{n}", SQUARE, calls) for n in range(entries))
    assert simplified(text).count("call @layer") == calls_left


def test_a_file_of_private_functions_keeps_those_that_nothing_calls():
    inner = function("private @inner", SQUARE, f"%r = math.tanh %x : {SQUARE}\n")
    outer = function("private @outer", SQUARE, f"%r = call @inner(%x) : ({SQUARE}) -> {SQUARE}\n")
    simple = simplified(inner + outer)
    assert "@outer" in simple and "math.tanh" in simple and "@inner" not in simple


def test_a_blob_that_was_only_a_step_on_the_way_is_freed():
    body = f"""%w = arith.constant dense_resource<w> : {SQUARE}
    %t = tosa.transpose %w {{perms = array<i32: 1, 0>}} : ({SQUARE}) -> {SQUARE}
    %r = math.sqrt %t : {SQUARE}\n"""
    digits = np.arange(40_000, dtype="<f4").tobytes().hex()
    blob = f'{{-# dialect_resources: {{builtin: {{w: "0x04000000{digits}"}}}} #-}}'
    module = mlirlite.simplify(mlirlite.parse(function("@main", SQUARE, body) + blob))
    assert len(module._program.blobs.keys() - {"w"}) == 1
