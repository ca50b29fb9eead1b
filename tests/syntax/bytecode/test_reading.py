"""Bytecode reads as the text that it was written from. `files/README.md` tells how the files were made."""

import pickle
import subprocess
from pathlib import Path

import pytest

import mlirlite
from mlirlite import MlirError

FILES = Path(__file__).parent / "files"


def text_of(name, **options):
    return mlirlite.load(FILES / name).to_text(**options)


@pytest.mark.parametrize("path", sorted(FILES.glob("builtin-*.mlirbc")), ids=lambda path: path.stem)
def test_every_version_reads_as_its_text_with_the_locations(path):
    wanted = mlirlite.parse((FILES / "builtin.mlir").read_text(), "builtin.mlir")
    assert mlirlite.load(path).to_text(debug_info=True) == wanted.to_text(debug_info=True)


def test_later_encodings():
    wanted = mlirlite.parse((FILES / "later.mlir").read_text(), "later.mlir")
    assert text_of("later.mlirbc", debug_info=True) == wanted.to_text(debug_info=True)


@pytest.mark.parametrize("name", ["tosa-17", "tosa-19", "tosa-20", "tosa-21", "tosa-24", "converted"])
@pytest.mark.parametrize("syntax", [None, 24])
def test_tosa_of_each_release_reads_and_converts_as_its_text(name, syntax):
    assert text_of(f"{name}.mlirbc", syntax=syntax) == text_of(f"{name}.mlir", syntax=syntax)


@pytest.mark.parametrize("name", ["tosa-19", "tosa-20", "tosa-21"])
def test_the_ops_tell_the_release_if_the_writer_does_not(name):
    data = (FILES / f"{name}.mlirbc").read_bytes().replace(b"MLIR", b"Tool", 1)
    assert mlirlite.parse(data).to_text(syntax=22) == text_of(f"{name}.mlir", syntax=22)


def test_weights_are_views_of_the_file():
    for name, op, attr in ("later", "demo.op", "weight"), ("builtin-22-v6", "arith.constant", "value"):
        # With other numbers than any file has, since equal weights are one object.
        data = (FILES / f"{name}.mlirbc").read_bytes().replace(b"abc", b"xyz").replace(b"\x80?\0", b"\x81?\0")
        weight = mlirlite.parse(data).walk(op)[0].attrs[attr]
        digits = weight.data if attr == "weight" else weight.blob.after(4)
        assert digits.buffer().obj is data


def test_a_weight_is_the_same_attribute_as_in_text():
    first, second = (mlirlite.load(FILES / name) for name in ("later.mlirbc", "later.mlir"))
    assert first.walk("demo.op")[0].attrs["weight"] is second.walk("demo.op")[0].attrs["weight"]
    assert str(pickle.loads(pickle.dumps(first))) == str(second)


def test_an_unregistered_op_needs_its_properties_by_name():
    with pytest.raises(MlirError) as refused:
        text_of("others-v6.mlirbc")
    assert "'memref.alloc' op has packed properties" in refused.value.message
    assert "--emit-bytecode-version=4" in refused.value.message
    assert '"memref.alloc"() {alignment = 64 : i64, operandSegmentSizes' in text_of("others-v4.mlirbc")


def test_an_error_at_an_op_gives_its_offset_and_its_origin():
    with pytest.raises(MlirError) as refused:
        text_of("tosa-24.mlirbc", syntax=22)
    assert str(refused.value).startswith(f"{FILES / 'tosa-24.mlirbc'}: error: 'tosa.cast' op is in a form")
    assert refused.match(r'\(bytecode offset \d+, from "tosa-24.mlir":3:8\)$')


def test_a_newer_version_is_named():
    with pytest.raises(MlirError, match='the newest bytecode version is 6, found 7, written by "MLIR99"'):
        mlirlite.parse(b"ML\xefR\x0fMLIR99\x00")


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("mlirlite-opt --split-input-file --canonicalize", b"tosa.conv2d"),
        ("mlirlite-info -", b"tosa.rescale"),
        (f"mlirlite-run - --compare {FILES / 'converted.mlir'}", b"no difference"),
    ],
)
def test_the_commands_take_it_on_standard_input(command, wanted):
    data = (FILES / "converted.mlirbc").read_bytes()
    done = subprocess.run(command.split(), input=data, capture_output=True)
    assert (done.returncode, wanted in done.stdout) == (0, True), done.stderr


@pytest.mark.parametrize("command", ["mlirlite-fmt", "mlirlite-update-checks"])
def test_the_editing_commands_leave_it_alone(command, tmp_path):
    data, path = (FILES / "converted.mlirbc").read_bytes(), tmp_path / "model.mlir"
    path.write_bytes(data)
    done = subprocess.run([command, path], capture_output=True)
    assert (path.read_bytes(), b"bytecode" in done.stderr) == (data, True), done.stderr
