"""`--tosa-legalize` on random ops of more axes than level 8k allows."""

import random

import numpy as np
import pytest

import mlirlite


def tensor(shape):
    return f"tensor<{'x'.join(map(str, shape))}xf32>"


def shape_operand(name, sizes):
    values = f"dense<{list(sizes)}> : tensor<{len(sizes)}xindex>"
    return f"%{name} = tosa.const_shape {{values = {values}}} : () -> !tosa.shape<{len(sizes)}>"


def transposed(rng, x):
    order = rng.sample(range(x.ndim), x.ndim)
    perms = ", ".join(map(str, order))
    return x.transpose(order), f"%y = tosa.transpose %x {{perms = array<i32: {perms}>}} : (!x) -> !y"


def padded(rng, x):
    sides = [[rng.choice([0, 0, 0, 1]), rng.choice([0, 0, 0, 2])] for _ in x.shape]
    return (
        np.pad(x, sides, constant_values=-1),
        f"""{shape_operand("sides", np.ravel(sides).tolist())}
        %filler = "tosa.const"() <{{values = dense<-1.0> : tensor<1xf32>}}> : () -> tensor<1xf32>
        %y = tosa.pad %x, %sides, %filler : (!x, !tosa.shape<{2 * x.ndim}>, tensor<1xf32>) -> !y""",
    )


def sliced(rng, x):
    starts = [rng.randrange(size) for size in x.shape]
    sizes = [rng.randint(1, size - start) for size, start in zip(x.shape, starts)]
    return (
        x[tuple(slice(start, start + size) for start, size in zip(starts, sizes))],
        f"""{shape_operand("starts", starts)}
        {shape_operand("sizes", sizes)}
        %y = tosa.slice %x, %starts, %sizes : (!x, !tosa.shape<{x.ndim}>, !tosa.shape<{x.ndim}>) -> !y""",
    )


def strided(rng, x):
    window = [range(rng.randrange(size), size, rng.randint(1, 3)) for size in x.shape]
    lists = [r.start for r in window], [len(r) for r in window], [r.step for r in window]
    return x[np.ix_(*window)], f"%y = tensor.extract_slice %x{' '.join(map(str, lists))} : !x to !y"


def centred(rng, x):
    axis = rng.randrange(x.ndim)
    most = x.max(axis, keepdims=True)
    return (
        x - most,
        f"""%most = tosa.reduce_max %x {{axis = {axis} : i32}} : (!x) -> {tensor(most.shape)}
        %y = tosa.sub %x, %most : (!x, {tensor(most.shape)}) -> !y""",
    )


@pytest.mark.parametrize("operation", [transposed, padded, sliced, strided, centred])
def test_merging_axes_keeps_the_values(operation):
    rng = random.Random(0)
    for _ in range(15):
        shape = [rng.choice([1, 2, 2, 3]) for _ in range(rng.randint(7, 9))]
        flat = np.arange(np.prod(shape), dtype=np.float32)
        wanted, ops = operation(rng, flat.reshape(shape))
        source, result = tensor(flat.shape), tensor([wanted.size])
        module = mlirlite.parse(f"""
            !x = {tensor(shape)}
            !y = {tensor(wanted.shape)}
            func.func @main(%source: {source}) -> {result} {{
              {shape_operand("axes", shape)}
              {shape_operand("flat", [wanted.size])}
              %x = tosa.reshape %source, %axes : ({source}, !tosa.shape<{len(shape)}>) -> !x
              {ops}
              %result = tosa.reshape %y, %flat : (!y, !tosa.shape<1>) -> {result}
              return %result : {result}
            }}""")
        mlirlite.run_passes(module, "tosa-legalize")
        np.testing.assert_array_equal(np.ravel(mlirlite.run(module, flat)), wanted.ravel())
