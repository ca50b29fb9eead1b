"""What jaxlib writes reads as the text that it was written from. `files/README.md` tells how it was made."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import mlirlite
from mlirlite import MlirError

FILES = Path(__file__).parent / "files"
FIRST = (FILES / "first-1.17.0.mlirbc").read_bytes()
EXPORTED = (FILES / "exported.bin").read_bytes()


def changed(data, old, new):
    assert data.count(old) == 1 and len(old) == len(new)
    return data.replace(old, new)


@pytest.mark.parametrize("name", ["first-1.0.0", "first-1.17.0", "first-plain"])
def test_each_version_reads_as_its_text_with_the_locations(name):
    wanted = mlirlite.parse((FILES / "first.mlir").read_text(), "first.mlir")
    assert mlirlite.load(FILES / f"{name}.mlirbc").to_text(debug_info=True) == wanted.to_text(debug_info=True)


@pytest.mark.parametrize("name", ["later-1.17.0", "later-plain", "scan-plain"])
def test_later_ops_attributes_and_types(name):
    found, wanted = (
        mlirlite.load(FILES / file).walk("func.func")
        for file in (f"{name}.mlirbc", f"{name.partition('-')[0]}.mlir")
    )
    assert [*map(described, found)] == [*map(described, wanted)]


def described(function):
    return [(op.definition, op.attrs, op.operand_types, op.result_types) for op in function.walk()]


@pytest.mark.parametrize("name", ["mixed-1.17.0", "mixed-plain"])
def test_shardy_and_chlo_are_read_without_the_casts_around_them(name):
    found = mlirlite.load(FILES / f"{name}.mlirbc").to_text(generic=True)
    assert found.strip() == (FILES / "mixed-generic.mlir").read_text().strip()


@pytest.mark.parametrize("name", ["first-1.0.0", "later-1.17.0", "mixed-1.17.0"])
def test_it_is_written_as_plain_stablehlo(name):
    module = mlirlite.load(FILES / f"{name}.mlirbc")
    data = module.to_bytecode()
    assert b"vhlo" not in data
    assert [*map(described, mlirlite.parse(data).walk("stablehlo.custom_call"))] == [
        *map(described, module.walk("stablehlo.custom_call"))
    ]


def test_a_serialized_export_runs():
    x = np.arange(6, dtype=np.float32).reshape(2, 3)
    (y,) = mlirlite.run(mlirlite.load(FILES / "exported.bin"), x)
    assert np.array_equal(y, x @ np.arange(120).reshape(3, 40))


def test_weights_are_views_of_the_file():
    data = changed(EXPORTED, np.float32([118, 119]).tobytes(), b"own data")  # Equal weights are one object.
    weight = max((op.attrs["value"] for op in mlirlite.parse(data).walk("stablehlo.constant")), key=size_of)
    assert weight.data.buffer().obj is data


def size_of(constant):
    return constant.type.size


def test_another_flatbuffer_is_refused_with_advice():
    with pytest.raises(MlirError, match=r"neither bytecode nor .* save `mlir_module_serialized`"):
        mlirlite.parse(changed(EXPORTED, b"ML\xefR", b"else"))


def test_a_newer_version_is_tried():
    newer = changed(FIRST, b"v1.17.0", b"v1.99.0")
    assert str(mlirlite.parse(newer)) == str(mlirlite.parse(FIRST))


@pytest.mark.parametrize("name", ["cholesky_v2", "sunshine_v1"])
def test_an_unknown_op_is_named(name):
    newer = changed(changed(FIRST, b"v1.17.0", b"v1.99.0"), b"cholesky_v1", name.encode())
    with pytest.raises(
        MlirError, match=rf"'vhlo.{name}' op is not in StableHLO 1.0 to .*_v1.99.0.*first.mlir"
    ):
        mlirlite.parse(newer)


def test_properties_must_be_those_of_the_op_s_version():
    with pytest.raises(MlirError, match=r"'vhlo.gather_v1' op has more properties than are known"):
        mlirlite.parse(changed(FIRST, b"gather_v2\0scatter", b"gather_v1\0scatter"))


def test_vhlo_as_text_stays_unregistered_also_through_bytecode():
    module = mlirlite.parse(
        '%0 = "vhlo.iota_v1"() {iota_dimension = #vhlo.integer_v1<0 : i64>} : () -> !vhlo.f32_v1'
    )
    assert '"vhlo.iota_v1"' in str(module)
    assert str(mlirlite.parse(module.to_bytecode())) == str(module)


def test_an_op_in_the_form_of_another_version_stays_unregistered():
    module = mlirlite.parse("""func.func @f(%x: tensor<2xf32>) {
      %0 = "stablehlo.reverse"(%x) {dimensions = dense<0> : tensor<1xi64>} : (tensor<2xf32>) -> tensor<2xf32>
      return
    }""")
    assert str(mlirlite.parse(module.to_bytecode())) == str(module)


def test_other_bytecode_imports_none_of_this():
    script = """if True:
        import sys, mlirlite
        mlirlite.parse(mlirlite.parse("%0 = arith.constant 1 : i8").to_bytecode())
        sys.exit(", ".join(name for name in sys.modules if "hlo" in name or "sdy" in name) or 0)"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""
