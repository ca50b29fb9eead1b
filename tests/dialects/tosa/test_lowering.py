"""Each TOSA op, in each type, gives the same after its lowering as before, on edge values."""

from math import inf, nan

import numpy as np
import pytest
import tosa_ops

from mlirlite import FloatType, parse, run_passes
from mlirlite.api.module import program_of
from mlirlite.equivalence.differences import Tolerance
from mlirlite.equivalence.subject import Subject
from mlirlite.evaluate import floats, integers
from mlirlite.evaluate.tensors import Tensor

TO_LINALG = "tosa-to-linalg-named, tosa-to-scf, tosa-to-linalg, tosa-to-tensor"
SUMS = "avg_pool2d conv2d conv3d depthwise_conv2d fft2d matmul reduce_product reduce_sum resize rfft2d"
"""TOSA does not say in which order these add, so their floats are of ordinary sizes."""
CLOSE = {
    "f32": Tolerance(1e-5, 1e-5),
    "f16": Tolerance(4e-3, 4e-3),
    "bf16": Tolerance(4e-2, 4e-2),
    "f8E4M3FN": Tolerance(0, 0.13),
}


def subject(module):
    return Subject(program_of(module), module.walk("func.func")[0])


def numbers(random, case, at, type):
    """Half of them are edge values, and the others have any number of bits."""
    shape = case.arguments[at]
    if isinstance(type, FloatType):
        if case.op in SUMS.split():
            return random.integers(-4, 5, shape) / 2
        top, least = floats.largest(type), floats.smallest(type)
        limits = [
            sign * (2.0**bits - less)
            for bits in (7, 8, 15, 31, 32, 63)
            for sign in (1, -1)
            for less in (0, 1)
        ]
        edges = [*[nan, -inf, inf, -top] * 8, top, 0.0, -0.0, least, -least, 0.5, -0.5, 1.5, 2.5, *limits]
        others = random.normal(size=shape) * 2.0 ** random.integers(-4, 12, shape)
        return floats.rounded(np.where(random.random(shape) < 0.6, random.choice(edges, shape), others), type)
    if at == 1 and (case.op == "gather" or "shift" in case.op):
        return random.integers(0, 3 if case.op == "gather" else type.width, shape)
    if (case.op, at) == ("intdiv", 1):
        return random.choice([-(2**31), -7, -2, 1, 3, 2**31 - 1], shape)
    if (case.op, at) in (("mul", 2), ("rescale", 1)):  # A shift.
        return np.full(shape, 0 if case.op == "mul" else 34)
    low, high = type.limits()
    others = random.integers(low, high, shape, endpoint=True) >> random.integers(0, type.width, shape)
    edges = random.choice([low, low + 1, -1, 0, 1, high - 1, high], shape)
    return integers.wrapped(np.where(random.random(shape) < 0.5, edges, others), type)


def faults(case, *stages, as_mlir_opt=False):
    random, before, module = np.random.default_rng(0), subject(parse(case.text)), parse(case.text)
    types = [type.element.held_as for type in before.signature.inputs]
    arguments = [Tensor(numbers(random, case, at, type)) for at, type in enumerate(types)]
    expected = before.interpreter.run(before.function, arguments)
    assert not expected[0].mask.all(), case.text
    tolerance = (
        CLOSE.get(str(before.signature.results[0].element)) if case.op in (*SUMS.split(), "sigmoid") else None
    )
    for passes in stages:
        after = subject(run_passes(module, passes, as_mlir_opt=as_mlir_opt))
        gap = before.gap(expected, after.outcome(arguments), tolerance)
        if gap.is_fault:
            yield f"{case.text}\nafter {passes}: {gap.description}"
    assert {op.name for op in module.walk() if op.name.startswith("tosa.")} <= {"tosa.const_shape"}


@pytest.mark.parametrize("family", tosa_ops.FAMILIES)
def test_lowering_keeps_the_values(family):
    whole = f"{TO_LINALG}, tosa-to-arith{{include-apply-rescale}}"
    assert [fault for case in family() for fault in faults(case, whole)] == []


def test_so_do_the_options_and_apply_scale_itself():
    cases = [case for family in tosa_ops.FAMILIES for case in family()]
    stages = [
        f"tosa-to-linalg-named{{prefer-conv2d-kernel-layout-hwcf}}, {TO_LINALG}",
        "tosa-to-arith{include-apply-rescale use-32-bit}",
    ]
    cases = [case for case in cases if case.op in ("avg_pool2d", "conv2d", "mul", "rescale")]
    assert [fault for case in cases for fault in faults(case, *stages)] == []


def test_as_mlir_opt_loses_infinite_maxima():
    cases = [case for case in (*tosa_ops.reductions(), *tosa_ops.images()) if "xf32" in case.text]
    wrong = {case.op for case in cases if any(faults(case, f"{TO_LINALG}, tosa-to-arith", as_mlir_opt=True))}
    assert wrong == {"argmax", "max_pool2d", "reduce_max", "reduce_min"}
