"""What is written as bytecode reads back as the same program, here and in an installed mlir-opt."""

import os
import pty
import random
import shutil
import struct
import subprocess
import tracemalloc
from pathlib import Path

import pytest

import mlirlite
from mlirlite import MlirError
from mlirlite.ir.source import Bytecode
from mlirlite.syntax.bytecode.cursor import ByteCursor
from mlirlite.syntax.bytecode.writing import encoding

FILES = Path(__file__).parent / "files"
MLIR_OPT = shutil.which("mlir-opt-22")
MASK = ", ".join(random.Random(0).choices(["true", "false"], k=203))

BLOCKS = f"""
func.func @f(%c: i1, %x: i32) -> i32 {{
  %mask = arith.constant dense<[{MASK}]> : tensor<203xi1>
  %all = arith.constant dense<true> : tensor<203xi1>
  cf.br ^later
^earlier(%y: i32):
  %sum = scf.if %c -> i32 {{
    %inner = arith.addi %y, %late : i32
    scf.yield %inner : i32
  }} else {{
    scf.yield %x : i32
  }}
  return %sum : i32
^later:
  %late = arith.muli %x, %x overflow<nsw> : i32
  cf.cond_br %c, ^earlier(%late : i32), ^earlier(%x : i32)
}}
"""


def resource_model(data, alignment=4):
    type = f"tensor<{len(data) // 4}xf32>"
    blob = (struct.pack("<I", alignment) + data).hex()
    return f"""func.func @main() -> {type} {{
      %0 = arith.constant dense_resource<w> : {type}
      return %0 : {type}
    }}
    {{-# dialect_resources: {{ builtin: {{ w: "0x{blob}", unused: "0x0100000007" }} }} #-}}"""


def run(*words, input=None):
    return subprocess.run(list(map(str, words)), input=input, capture_output=True)


@pytest.mark.parametrize("number", [0, 1, 127, 128, 2**14, 2**56 - 1, 2**56, 2**64 - 1])
def test_a_number_reads_back(number):
    data = encoding.number(number) + encoding.signed(number // 2) + encoding.signed(~(number // 2))
    cursor = ByteCursor(Bytecode(data), 0, len(data))
    assert [cursor.number(), cursor.signed(), cursor.signed()] == [number, number // 2, ~(number // 2)]


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.glob("*.mlir") if path.stem != "others"))
def test_a_file_reads_back_with_its_locations(name):
    module = mlirlite.load(FILES / name)
    assert mlirlite.parse(module.to_bytecode()).to_text(debug_info=True) == module.to_text(debug_info=True)


@pytest.mark.parametrize("version", range(7))
def test_each_version_is_honoured(version):
    flags = "--emit-bytecode", f"--emit-bytecode-version={version}"
    data = run("mlirlite-opt", *flags, input=BLOCKS.encode()).stdout
    assert (data[4] >> 1, str(mlirlite.parse(data))) == (version, mlirlite.parse(BLOCKS).to_text(syntax=22))


@pytest.mark.skipif(not MLIR_OPT, reason="needs mlir-opt")
@pytest.mark.parametrize("version", [0, 4, 6])
@pytest.mark.parametrize("name", ["builtin.mlir", "converted.mlir", "blocks"])
def test_mlir_opt_reads_it_as_it_reads_the_text(tmp_path, name, version):
    text = BLOCKS.encode() if name == "blocks" else (FILES / name).read_bytes()
    # mlir-opt reads a small file to the heap, where only chance aligns a resource to 64 bytes.
    text = text.replace(b'"0x40000000', b'"0x08000000')
    run(
        "mlirlite-opt",
        "-o",
        path := tmp_path / "out.mlirbc",
        f"--emit-bytecode-version={version}",
        input=text,
    )
    wanted, got = (run(MLIR_OPT, "--allow-unregistered-dialect", each, input=text) for each in ("-", path))
    assert (got.returncode, got.stdout) == (0, wanted.stdout), got.stderr


def test_an_older_file_is_upgraded_for_the_release_that_is_asked_for():
    module = mlirlite.load(FILES / "tosa-19.mlir")
    assert str(mlirlite.parse(module.to_bytecode(syntax=24))) == module.to_text(syntax=24)


def test_properties_go_by_name_where_the_reader_may_know_the_op():
    text = '"vector.print"() <{stringLiteral = "a"}> : () -> ()\n"demo.op"() <{a = 1}> {b} : () -> ()'
    back = str(mlirlite.parse(mlirlite.parse(text).to_bytecode()))
    assert '"vector.print"() {stringLiteral = "a"}' in back
    assert '"demo.op"() <{a = 1 : i64}> {b}' in back


@pytest.mark.parametrize("alignment", [1, 8, 64])
def test_a_resource_is_aligned_and_an_unused_one_is_dropped(alignment):
    module = mlirlite.parse(resource_model(b"0123456789abcdef", alignment))
    data = module.to_bytecode()
    assert (data.index(b"0123456789abcdef") % alignment, b"unused" in data) == (0, False)
    assert str(mlirlite.parse(data)) == str(module)


def test_a_deep_location_needs_no_deep_stack():
    aliases = "".join(f'#l{n + 1} = loc(callsite("f{n}" at #l{n}))\n' for n in range(1500))
    module = mlirlite.parse(f'#l0 = loc(unknown)\n{aliases}"demo.op"() : () -> () loc(#l1500)')
    assert mlirlite.parse(module.to_bytecode()).walk()[1].location is module.walk()[1].location


def test_custom_text_is_an_error_that_names_the_op(tmp_path):
    module = mlirlite.parse("\n%0 = demo.make 3 : i32", "in.mlir")
    with pytest.raises(MlirError, match=r"in.mlir:2:6: error: 'demo.make' op cannot be written as bytecode"):
        module.save(tmp_path / "out.mlirbc")
    assert not os.listdir(tmp_path)


def test_the_name_or_the_option_chooses_bytecode(tmp_path):
    module = mlirlite.parse(BLOCKS)
    module.save(tmp_path / "a.mlirbc")
    module.save(tmp_path / "b.bin", bytecode=True)
    run("mlirlite-opt", tmp_path / "a.mlirbc", "-o", tmp_path / "c.MLIRBC")
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {module.to_bytecode()}


def test_the_reducer_writes_bytecode_under_such_a_name(tmp_path):
    out = tmp_path / "out.mlirbc"
    run("mlirlite-reduce", "-", "-o", out, "--", "grep", "-q", "muli", "{}", input=BLOCKS.encode())
    assert out.read_bytes().startswith(b"ML\xefR") and mlirlite.load(out).walk("arith.muli")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-o model.tosa", "tosa-translate"),
        ("--emit-bytecode --emit-bytecode-version=7", "'7' is no valid value for --emit-bytecode-version"),
        ("--emit-bytecode-version=4", "needs --emit-bytecode"),
        ("--split-input-file -o out.mlirbc", "has 2 parts"),
        ("--mlir-elide-elementsattrs-if-larger=4 -o out.mlirbc", "are for text"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(opt, tmp_path, flags, message):
    done = opt(*flags.split(), input="module {}\n// -----\nmodule {}")
    assert (done.returncode, message in done.stderr, os.listdir(tmp_path)) == (1, True, []), done.stderr


def test_it_is_not_written_to_a_terminal():
    controller, terminal = pty.openpty()
    command = ["mlirlite-opt", "--emit-bytecode"]
    done = subprocess.run(command, input=b"", stdout=terminal, stderr=subprocess.PIPE)
    os.close(terminal)
    os.close(controller)
    assert (done.returncode, b"not written to a terminal" in done.stderr) == (1, True)


def test_a_large_file_is_never_copied_and_may_be_saved_over(tmp_path):
    weight, path = random.Random(0).randbytes(17 * 2**20), tmp_path / "model.mlirbc"
    from_text = mlirlite.parse(resource_model(weight))
    tracemalloc.start()
    from_text.save(path)
    os.link(path, tmp_path / "link")  # Such a file is otherwise written in place.
    module = mlirlite.load(path)
    module.save(path, syntax=24)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(weight) / 4
    mlirlite.parse("").save(tmp_path / "link")
    for each in module, mlirlite.load(path):
        assert each.walk("arith.constant")[0].attrs["value"].to_numpy().tobytes() == weight
