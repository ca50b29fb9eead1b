"""StableHLO and CHLO in text and bytecode. jaxlib 0.10.2 wrote the data files here, from our programs."""

import subprocess
import sys
from pathlib import Path

import pytest

import mlirlite
from mlirlite.dialects import find_dialect
from mlirlite.dialects.stablehlo.attributes import ConvDimensions, GatherDimensions
from mlirlite.inspect.costs import product_sizes
from mlirlite.inspect.summary import Summary, as_table
from mlirlite.ir.source import Source
from mlirlite.ir.types import compatible_shapes, shape_of
from mlirlite.pipeline import load

HERE = Path(__file__).parent
CUSTOM, GENERIC = ((HERE / name).read_text() for name in ("ops.mlir", "ops-generic.mlir"))


@pytest.mark.parametrize("text", [CUSTOM, GENERIC], ids=["custom", "generic"])
def test_either_form_prints_as_the_dialect_does(text):
    module = mlirlite.parse(text)
    assert module.to_text() == CUSTOM
    assert module.to_text(generic=True) == GENERIC


def test_every_op_is_among_the_forms():
    used = {op.definition for op in mlirlite.parse(CUSTOM).walk()}
    unused = {
        op.name for name in ("stablehlo", "chlo") for op in find_dialect(name).ops.values() if op not in used
    }
    assert unused == {"stablehlo.uniform_quantize", "stablehlo.uniform_dequantize"}  # See quantized.mlir.


def test_the_dialects_own_encodings_read_as_their_text():
    text = (HERE / "attributes.mlir").read_text()
    assert mlirlite.load(HERE / "attributes.mlirbc").to_text() == mlirlite.parse(text).to_text() == text


def test_our_bytecode_reads_back():
    assert mlirlite.parse(mlirlite.parse(CUSTOM).to_bytecode()).to_text() == CUSTOM


def test_a_builder_infers_the_result_types():
    built = set()
    for op in mlirlite.parse(CUSTOM).walk():
        if op.definition.types and op.name.startswith("stablehlo."):
            regions = [region.clone({}) for region in op.regions]
            try:
                copy = op.definition.create(op.operands, None, op.attrs, regions)
            except TypeError:  # Its result type says what it does.
                continue
            assert len(copy.results) == len(op.results)
            for inferred, written in zip(copy.result_types, op.result_types):
                assert compatible_shapes(shape_of(inferred), shape_of(written))
            if copy.result_types == op.result_types:
                built.add(op.name.removeprefix("stablehlo."))
    assert {
        "constant",
        "compare",
        "convolution",
        "gather",
        "pad",
        "reduce",
        "scatter",
        "sort",
        "fft",
    } <= built


def test_structs_are_built_by_field():
    numbers = GatherDimensions(offset_dims=[1], index_vector_dim=2)
    assert numbers is GatherDimensions([1]).replace(index_vector_dim=2)
    assert str(numbers) == "#stablehlo.gather<offset_dims = [1], index_vector_dim = 2>"
    layouts = ConvDimensions.of_layouts([0, 2, 1], [1, 0, 2], [0, 1, 2])
    assert str(layouts) == "#stablehlo.conv<[b, 0, f]x[o, i, 0]->[b, f, 0]>"
    with pytest.raises(TypeError, match="has the fields offset_dims"):
        GatherDimensions(offsets=[1])


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("dot_general", (2, 3, 5, 4)), ("dot", (2, 3)), ("convolution", (1, 6, 6, 2, 3)), ("add", None)],
)
def test_multiply_adds(name, sizes):
    assert product_sizes(mlirlite.parse(CUSTOM).walk(f"stablehlo.{name}")[0]) == sizes


def test_mhlo_imports_none_of_it():
    script = (
        "import sys, mlirlite; mlirlite.parse('%0 = mhlo.constant dense<1> : tensor<i32>');"
        "print([name for name in sys.modules if 'stablehlo' in name or 'chlo' in name])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_the_bound_of_a_kernel_does_not_limit_a_convolution():
    text = """!kernel = tensor<1x1x?xf32, #stablehlo.bounds<?, ?, 4>>
    func.func @f(%x: tensor<1x1x8xf32>, %w: !kernel) {
      %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {}
        {feature_group_count = 1, batch_group_count = 1} : (tensor<1x1x8xf32>, !kernel) -> tensor<1x1x7xf32>
      return }"""
    assert mlirlite.parse(text).walk("stablehlo.convolution")[0].result.shape == (1, 1, 7)


def test_the_summary_points_out_a_misspelt_op():
    summary = Summary.of(load(Source('"stablehlo.iotta"() : () -> () "stablehlo.xyzzy"() : () -> ()')))
    assert list(as_table([summary]))[-1] == "(stablehlo.iotta is unknown; did you mean 'iota'?)"
