"""The benchmark's inputs for the passes on linalg, arith and loops."""

from __future__ import annotations

from workloads import Lines, function

_MATRIX = "tensor<1x4xf32>"


def _generic(result: str, name: str, left: str, right: str, type: str = _MATRIX) -> str:
    loops = ", ".join(f"d{loop}" for loop in range(type.count("x")))
    maps = ", ".join([f"affine_map<({loops}) -> ({loops})>"] * 3)
    iterators = ", ".join(['"parallel"'] * type.count("x"))
    return (
        f"{result}_out = tensor.empty() : {type}\n"
        f"  {result} = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}} "
        f"ins({left}, {right} : {type}, {type}) outs({result}_out : {type}) {{\n"
        f"  ^bb0(%a: f32, %b: f32, %out: f32):\n    %c = arith.{name} %a, %b : f32\n"
        f"    linalg.yield %c : f32\n  }} -> {type}"
    )


def fusable_chain(ops: int) -> Lines:
    body = (_generic(f"%v{n + 1}", "addf", f"%v{n}", "%v0") for n in range(ops))
    return function("f", _MATRIX, body, f"%v{ops}")


def weighted_chain(ops: int) -> Lines:
    """Fused, it is one op with all the weights for operands."""

    def body() -> Lines:
        for n in range(ops):
            yield f"%w{n} = arith.constant dense<[[{n}.0, 0.5, 1.5, 2.5]]> : {_MATRIX}"
            yield _generic(f"%v{n + 1}", "mulf", f"%v{n}", f"%w{n}")

    return function("f", _MATRIX, body(), f"%v{ops}")


def gated_chain(ops: int) -> Lines:
    """A step has one user only once the two after it are fused."""

    def body() -> Lines:
        for n in range(ops // 2):
            yield _generic(f"%gate{n}", "addf", f"%v{n}", "%v0")
            yield _generic(f"%v{n + 1}", "mulf", f"%v{n}", f"%gate{n}")

    return function("f", _MATRIX, body(), f"%v{ops // 2}")


def reshaped_chain(ops: int) -> Lines:
    row = "tensor<4xf32>"

    def body() -> Lines:
        for n in range(ops // 2):
            yield f"%row{n} = tensor.collapse_shape %v{n} [[0, 1]] : {_MATRIX} into {row}"
            yield _generic(f"%sum{n}", "addf", f"%row{n}", f"%row{n}", row)
            yield f"%up{n} = tensor.expand_shape %sum{n} [[0, 1]] output_shape [1, 4] : {row} into {_MATRIX}"
            yield _generic(f"%v{n + 1}", "mulf", f"%up{n}", "%v0")

    return function("f", _MATRIX, body(), f"%v{ops // 2}")


def named_ops(ops: int) -> Lines:
    type = "tensor<4x4xf32>"
    body = (
        f"%v{n + 1} = linalg.matmul ins(%v{n}, %v0 : {type}, {type}) outs(%v0 : {type}) -> {type}"
        for n in range(ops)
    )
    return function("f", type, body, f"%v{ops}")


def maxima(ops: int) -> Lines:
    body = (f"%v{n + 1} = arith.maximumf %v{n}, %v0 : {_MATRIX}" for n in range(ops))
    return function("f", _MATRIX, body, f"%v{ops}")


def run_of_loops(ops: int) -> Lines:
    def body() -> Lines:
        for n in range(ops // 5):
            yield f"%c{n} = arith.constant {n + 1} : index"
            yield f"%v{n + 1} = scf.for %i = %c0 to %v0 step %c0 iter_args(%sum = %v{n}) -> index {{"
            yield f"  %square = arith.muli %c{n}, %c{n} : index"
            yield "  %next = arith.addi %sum, %square : index"
            yield "  scf.yield %next : index"
            yield "}"

    return function("f", "index", body(), f"%v{ops // 5}")


def cast_chain(ops: int) -> Lines:
    def body() -> Lines:
        for n in range(ops // 2):
            yield f"%word{n} = builtin.unrealized_conversion_cast %v{n} : index to i64"
            yield f"%v{n + 1} = builtin.unrealized_conversion_cast %word{n} : i64 to index"

    return function("f", "index", body(), f"%v{ops // 2}")
