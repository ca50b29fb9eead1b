"""Weights move to a safetensors file and come back, and no way of saving them loses one."""

import os
import random
import signal
import subprocess
import sys

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

import mlirlite
from mlirlite import MlirError
from mlirlite.ir.packing import byte_size


def model(*constants, **resources):
    """Each constant is its elements and its type, and each resource a list of f32."""
    types = ", ".join(type for _, type in constants)
    lines = [
        f'  %{n} = "tosa.const"() <{{values = {elements} : {type}}}> : () -> {type}\n'
        for n, (elements, type) in enumerate(constants)
    ]
    names = ", ".join(f"%{n}" for n in range(len(lines)))
    blobs = ", ".join(
        f'{key}: "0x04000000{np.float32(each).tobytes().hex()}"' for key, each in resources.items()
    )
    section = f"{{-# dialect_resources: {{ builtin: {{ {blobs} }} }} #-}}\n" * bool(resources)
    return f"func.func @main() -> ({types}) {{\n{''.join(lines)}  return {names} : {types}\n}}\n{section}"


W = "dense_resource<w>", "tensor<2x2xf32>"
LIGHT, WHOLE = model(W), model(W, w=[1, 2, 3, 4])


def values(module):
    return [op.attrs["values"].to_numpy().tolist() for op in module.walk("tosa.const")]


def saved(module, folder, name="light.mlir"):
    module.save(folder / name, weights=folder / "w.safetensors")
    return mlirlite.load(folder / name, weights=folder / "w.safetensors")


@pytest.mark.parametrize("name", ["light.mlir", "light.mlirbc"])
def test_a_resource_goes_under_its_name_and_comes_back(tmp_path, name):
    module = mlirlite.parse(WHOLE)
    assert str(saved(module, tmp_path, name)) == str(module) == str(mlirlite.parse(WHOLE))
    assert str(mlirlite.load(tmp_path / name)) == str(mlirlite.parse(LIGHT))
    assert load_file(tmp_path / "w.safetensors")["w"].tolist() == [[1, 2], [3, 4]]
    assert (tmp_path / "w.safetensors").stat().st_mode == (tmp_path / name).stat().st_mode


@pytest.mark.parametrize(
    ("element", "dtype", "last_axis"),
    [
        *(
            ("i1", "BOOL", []),
            ("i4", "U8", []),
            ("i48", "U8", [6]),
            ("ui16", "U16", []),
            ("index", "I64", []),
        ),
        *(("bf16", "BF16", []), ("f8E4M3FN", "F8_E4M3", []), ("f8E5M2FNUZ", "F8_E5M2FNUZ", [])),
        *(("f8E4M3FNUZ", "F8_E4M3FNUZ", []), ("f8E8M0FNU", "F8_E8M0", []), ("f8E5M2", "F8_E5M2", [])),
        *(("f4E2M1FN", "U8", []), ("complex<f32>", "C64", []), ("complex<f64>", "U8", [16])),
    ],
)
def test_a_large_constant_of_any_type_keeps_its_elements(tmp_path, element, dtype, last_axis):
    size = 14 if element == "i1" else 105 * byte_size(mlirlite.parse_type(element))
    digits = bytes(random.Random(0).choices(range(1, 16), k=size)).hex()
    module = mlirlite.parse(f'%0 = arith.constant dense<"0x{digits}"> : tensor<3x35x{element}>')
    before, after = (each.walk()[1].attrs["value"] for each in (module, saved(module, tmp_path)))
    assert str(after) == f"dense_resource<constant_0> : tensor<3x35x{element}>"
    assert after.to_numpy().tobytes() == before.to_numpy().tobytes()
    stored = safe_open(tmp_path / "w.safetensors", "numpy").get_slice("constant_0")
    assert (stored.get_dtype(), stored.get_shape()) == (dtype, [3, 35, *last_axis])


def test_a_quantized_resource_is_stored_as_its_integers(tmp_path):
    text = model(("dense_resource<w>", "tensor<4x!quant.uniform<i8:f32, 0.5>>"), w=[1]).replace(
        "0x04", "0x01"
    )
    assert str(saved(mlirlite.parse(text), tmp_path)) == str(mlirlite.parse(text))
    assert load_file(tmp_path / "w.safetensors")["w"].dtype == np.int8


def test_small_constants_and_splats_stay(tmp_path):
    module = mlirlite.parse(model(("dense<[1, 2]>", "tensor<2xi32>"), ("dense<1>", "tensor<500xi32>")))
    assert (str(saved(module, tmp_path)), load_file(tmp_path / "w.safetensors")) == (str(module), {})


def test_no_name_is_given_twice(tmp_path):
    large, pair = (f"dense<{list(range(101))}>", "tensor<101xi32>"), "tensor<2xf32>"
    named = [(f"dense_resource<{name}>", pair) for name in ("constant_0", "__metadata__")]
    module = mlirlite.parse(model(large, large, *named, constant_0=[1, 2], __metadata__=[3, 4]))
    assert values(saved(module, tmp_path)) == values(module)
    assert len(load_file(tmp_path / "w.safetensors")) == 3


def test_a_resource_at_two_shapes_is_stored_once(tmp_path):
    module = mlirlite.parse(model(W, ("dense_resource<w>", "tensor<4xf32>"), w=[1, 2, 3, 4]))
    assert str(saved(module, tmp_path)) == str(module)
    assert list(load_file(tmp_path / "w.safetensors")) == ["w"]


def test_a_resource_in_unregistered_text_has_its_type(tmp_path):
    literal = "%0 = torch.vtensor.literal(dense_resource<w> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>\n"
    module = mlirlite.parse(literal + WHOLE[WHOLE.index("{-#") :])
    assert str(saved(module, tmp_path)) == str(module)
    assert load_file(tmp_path / "w.safetensors")["w"].tolist() == [[1, 2], [3, 4]]


def test_the_parts_of_a_split_file_keep_their_own_weights(opt, tmp_path):
    text = "// -----\n".join([WHOLE, model(W, w=[5, 6, 7, 8]), WHOLE])
    light = opt("--split-input-file", "--save-weights", "w.safetensors", input=text).stdout
    parts = opt("--split-input-file", "--weights", "w.safetensors", input=light).stdout.split("// -----")
    assert [values(mlirlite.parse(part))[0][0] for part in parts] == [[1, 2], [5, 6], [1, 2]]
    assert len(load_file(tmp_path / "w.safetensors")) == 2


@pytest.mark.parametrize(
    ("tensors", "message"),
    [
        ({"v": np.ones((2, 2), "f4")}, "which w.safetensors lacks"),
        ({"w": np.ones(4, "f4")}, "F32 [2, 2], for a tensor<2x2xf32>, but in w.safetensors it is F32 [4]"),
        ({"w": np.ones((2, 2), "i4")}, "it is I32 [2, 2]"),
    ],
)
def test_a_weight_that_does_not_fit_is_an_error_at_the_constant(opt, tmp_path, tensors, message):
    save_file(tensors, tmp_path / "w.safetensors")
    error = opt("--weights", "w.safetensors", input=LIGHT).stderr
    assert error.startswith("<stdin>:2:8: error: 'tosa.const' op needs the weight 'w'") and message in error


@pytest.mark.parametrize("length", [0, 5, 20, -1])
def test_a_file_that_is_cut_short_is_named(tmp_path, length):
    saved(mlirlite.parse(WHOLE), tmp_path)
    path = tmp_path / "w.safetensors"
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(MlirError, match=r"w\.safetensors: error: is no safetensors file"):
        mlirlite.load(tmp_path / "light.mlir", weights=path)


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("mlirlite-run light.mlir", "4."),
        ("mlirlite-run light.mlir --compare whole.mlir", "no difference"),
        ("mlirlite-info light.mlir --json", '"absent": 0'),
        ("mlirlite-reduce light.mlir -o - -- grep -q 0000803F {}", "0000803F"),
    ],
)
def test_every_command_takes_them(tmp_path, command, wanted):
    saved(mlirlite.parse(WHOLE), tmp_path)
    (tmp_path / "whole.mlir").write_text(WHOLE)
    program, *words = command.split()
    command = [program, "--weights", "w.safetensors", *words]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert wanted in done.stdout, done.stderr


def test_saving_over_the_file_that_is_read_keeps_all_that_it_had(tmp_path):
    path, large = tmp_path / "w.safetensors", np.arange(5 * 2**20, dtype="f4")  # Enough to be mapped.
    save_file({"w": np.eye(2, dtype="f4"), "constant_0": large}, path, {"format": "pt"})
    (tmp_path / "in.mlir").write_text(model(W, (f"dense<{list(range(101))}>", "tensor<101xi32>")))
    module = mlirlite.load(tmp_path / "in.mlir", weights=path)
    assert values(saved(module, tmp_path)) == values(module) == [[[1, 0], [0, 1]], list(range(101))]
    assert np.array_equal(load_file(path)["constant_0"], large)
    assert safe_open(path, "numpy").metadata() == {"format": "pt"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("light.mlir --save-weights w.safetensors -o out.mlir", "lacks its weight 'w'"),
        ("light.mlir --weights w.safetensors -o w.safetensors", "would replace the weights"),
        ("whole.mlir --save-weights whole.mlir", "would replace the model"),
        ("whole.mlir --save-weights - -o out", "the weights need a file"),
        ("whole.mlir --save-weights out -o out", "cannot be saved in one file"),
        ("whole.mlir --save-weights w.safetensors -o missing/out.mlir", "missing/out.mlir: error: cannot be"),
        ("whole.mlir --save-weights missing/w -o light.mlir", "missing/w: error: cannot be written"),
    ],
)
def test_a_failure_changes_neither_file(opt, tmp_path, flags, message):
    saved(mlirlite.parse(WHOLE), tmp_path)
    (tmp_path / "whole.mlir").write_text(model(("dense_resource<v>", "tensor<1xf32>"), v=[9]))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = opt(*flags.split())
    assert (done.returncode, message in done.stderr) == (1, True), done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_interrupt_between_the_two_files_waits_for_both(tmp_path):
    script = f"""
import mlirlite, os, signal
replace = os.replace
os.replace = lambda *paths: (replace(*paths), signal.raise_signal(signal.SIGTERM))
mlirlite.parse({WHOLE!r}).save("light.mlir", weights="w.safetensors")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -signal.SIGTERM
    assert sorted(os.listdir(tmp_path)) == ["light.mlir", "w.safetensors"]
    assert values(mlirlite.load(tmp_path / "light.mlir", weights=tmp_path / "w.safetensors"))[0][1] == [3, 4]
