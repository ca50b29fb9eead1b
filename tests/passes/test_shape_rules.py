"""The shape rules agree with random programs, whose generator works out its types on its own."""

from random import Random

import pytest
from programs import Arith, Tensor, Tosa

from mlirlite import MlirError, passes, pipeline
from mlirlite.dialects import PLAIN_CONSTANT, all_dialects, find_definition
from mlirlite.ir.source import Source
from mlirlite.ir.types import DYNAMIC, F16, shape_of
from mlirlite.rewrite.rewriter import Rewriter


def load(text):
    return pipeline.load(Source(text))


def random_program(builder):
    return load("".join(builder(Random(seed)).function(f"seed_{seed}") for seed in range(60)))


@pytest.mark.parametrize("builder", [Arith, Tensor, Tosa])
def test_a_builder_finds_the_result_types(builder):
    names = set()
    for op in random_program(builder).root.walk():
        # A slice may drop dimensions, and a list of elements have any shape.
        if op.definition.types and op.name not in ("tensor.extract_slice", "tensor.from_elements"):
            element = op.result.element if "cast" in op.name or "out" in op.definition.results else None
            built = op.definition.create(op.operands, attrs=op.attrs, element=element)
            if op.name == "tosa.mul" or any(
                DYNAMIC in (shape_of(v.type) or ()) for v in (*op.operands, *built.results)
            ):
                continue
            assert built.result_types == op.result_types, op.name
            names.add(op.name)
    assert len(names) >= 6


@pytest.mark.parametrize("name", ["resolve-shapes", "tosa-infer-shapes"])
def test_shapes_that_were_wiped_come_back(name):
    program = random_program(Tosa)
    values = [op.result for op in program.root.walk() if op.definition.shapes and op.result.users]
    values = [value for value in values if all(user.name != "func.return" for user in value.users)]
    before = [value.type for value in values]
    for value in values:
        value.type = value.type.with_shape([DYNAMIC] * value.type.rank)
    pipeline.run_passes(program, [passes.make_pass(name)])
    kept = [(value.type, type) for value, type in zip(values, before) if value.op.block]
    assert len(kept) > 100
    assert [pair for pair in kept if pair[0] is not pair[1]] == []


def test_every_tosa_op_with_results_has_its_rules():
    [tosa] = [dialect for dialect in all_dialects() if dialect.name == "tosa"]
    lacking = {name for name, op in tosa.ops.items() if op.results and not (op.types or op.links)}
    assert lacking == {"tosa.custom", "tosa.variable_read"}


@pytest.fixture
def build():
    """Builds an op on the first few arguments of a function, and gives its result types as text."""

    def run(name, *types, **options):
        arguments = ", ".join(f"%x{at}: tensor<{type}>" for at, type in enumerate(types))
        program = load(f"func.func @f({arguments}) {{\nreturn\n}}")
        rewriter, body = Rewriter(program, find_definition, PLAIN_CONSTANT), program.root.body.first.body
        rewriter.root = body.terminator
        try:
            return [str(type) for type in rewriter.create(name, body.arguments, **options).result_types]
        except TypeError:
            assert not any(argument.users for argument in body.arguments)
            raise

    return run


@pytest.mark.parametrize(
    ("name", "operands", "results"),
    [
        ("tosa.mul", "2x1xi8 1x3xi8 1xi8", "2x3xi32"),
        ("tosa.matmul", "?x2x3xi16 5x3x4xi16 1xi16 1xi16", "5x2x4xi48"),
        ("tosa.table", "7xi16 513xi16", "7xi32"),
        ("tosa.rfft2d", "1x4x8xf32", "1x4x5xf32 1x4x5xf32"),
        ("tosa.gather", "?x9x3xf16 2x5xi32", "2x5x3xf16"),
        ("tosa.add", "*xf32 3xf32", "*xf32"),
        ("tosa.yield", "3xf32", ""),
        ("arith.addui_extended", "3xi8 3xi8", "3xi8 3xi1"),
        ("math.fpowi", "3xf16 3xi32", "3xf16"),
    ],
)
def test_result_types(build, name, operands, results):
    assert build(name, *operands.split()) == [f"tensor<{type}>" for type in results.split()]


def test_what_the_operands_do_not_tell_must_be_given(build):
    assert build("tosa.cast", "3xf32", element=F16) == ["tensor<3xf16>"]
    with pytest.raises(TypeError, match="give `element`"):
        build("tosa.cast", "3xf32")
    with pytest.raises(TypeError, match="do not tell its result types"):
        build("tensor.cast", "3xf32")


@pytest.mark.parametrize("text", ["arg0", "arg0:1x", "arg0:-1", "arg0:1X2", ":1", f"arg0:{2**63}"])
def test_a_malformed_input_shape(text):
    program = load("func.func @f(%x: tensor<?xf32>) {\nreturn\n}")
    with pytest.raises(MlirError, match="expected an input shape such as"):
        pipeline.run_passes(program, [passes.make_pass("resolve-shapes", input_shapes=[text])])
