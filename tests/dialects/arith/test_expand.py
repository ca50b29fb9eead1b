"""`--arith-expand` gives what the ops did, for every operand of a small type and on the edges of `f32`."""

import numpy as np
import pytest

import mlirlite

FLOATS = np.array([0.0, -0.0, 1.0, -1.5, 1e-45, np.inf, -np.inf, np.nan], np.float32)
STEPS = np.arange(-32, 33, dtype=np.float32) / 4
NEAR_STEPS = np.concatenate([STEPS, np.nextafter(STEPS, np.float32(9)), np.nextafter(STEPS, np.float32(-9))])


def assert_alike(body, source, target, *inputs):
    """The body makes `%r` of `%x` and perhaps `%y`. `<i8>` is short for a tensor of the inputs' size."""
    arguments = ", ".join(f"%{name}: <{source}>" for name in "xy"[: len(inputs)])
    text = f"func.func @main({arguments}) -> <{target}> {{\n{body}\nreturn %r : <{target}>\n}}"
    text = text.replace("<", f"tensor<{len(inputs[0])}x")
    passes = "arith-expand{include-bf16 include-f8e8m0 include-f4e2m1}"
    expanded = mlirlite.run_passes(mlirlite.parse(text), passes)
    assert str(expanded) != str(mlirlite.parse(text))
    [before], [after] = (mlirlite.run(module, *inputs) for module in (mlirlite.parse(text), expanded))
    assert list(map(str, after)) == list(map(str, before))


def pairs(values):
    return np.repeat(values, len(values)), np.tile(values, len(values))


@pytest.mark.parametrize("name", ["ceildivui", "ceildivsi", "floordivsi", "maxsi", "maxui", "minsi", "minui"])
def test_integers(name):
    x, y = pairs(np.arange(-8, 8))
    is_defined = (y != 0) & ((x != -8) | (y != -1))
    assert_alike(f"%r = arith.{name} %x, %y : <i4>", "i4", "i4", x[is_defined], y[is_defined])


@pytest.mark.parametrize("name", ["maximumf", "minimumf", "maxnumf", "minnumf"])
def test_floats(name):
    values = FLOATS[1:] if "num" in name else FLOATS  # Those may give either zero.
    assert_alike(f"%r = arith.{name} %x, %y : <f32>", "f32", "f32", *pairs(values))


@pytest.mark.parametrize(("small", "width"), [("f4E2M1FN", 4), ("f8E8M0FNU", 8), ("bf16", 16)])
def test_every_small_float_is_decoded(small, width):
    bits = np.arange(-(2 ** (width - 1)), 2 ** (width - 1))
    if small == "bf16":
        bits = bits[bits & 0x7FFF <= 0x7F80][::61]  # The bits of a NaN are open.
    body = f"%0 = arith.bitcast %x : <i{width}> to <{small}>\n%r = arith.extf %0 : <{small}> to <f32>"
    assert_alike(body, f"i{width}", "f32", bits)


@pytest.mark.parametrize(
    ("small", "values"),
    [
        ("f4E2M1FN", np.append(NEAR_STEPS[abs(NEAR_STEPS) <= 6], np.float32(-0.0))),
        ("f8E8M0FNU", NEAR_STEPS[NEAR_STEPS > 0.1]),
        ("bf16", np.concatenate([FLOATS, NEAR_STEPS + 256, STEPS / 64 + 1, [np.finfo(np.float32).max]])),
    ],
)
def test_rounding_to_a_small_float(small, values):
    body = f"%0 = arith.truncf %x : <f32> to <{small}>\n%r = arith.extf %0 : <{small}> to <f64>"
    assert_alike(body, "f32", "f64", values)
