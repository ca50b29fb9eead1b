"""The passes that ready a model for its backend keep its values, and validation knows what it needs."""

import numpy as np
import pytest

from mlirlite import MlirError, passes, pipeline
from mlirlite.dialects.tosa.validation import smallest_target
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.tensors import Tensor
from mlirlite.ir.source import Source
from mlirlite.rewrite.listener import Listener
from mlirlite.syntax.printing.printer import PrintOptions


def tensor(shape, element):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


def function(inputs, body, result, after=""):
    """The body takes `%a`, `%b` and so on, and defines `%r`."""
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abc", inputs))
    text = f"func.func @f({arguments}) -> {result} {{\n{body}\nreturn %r : {result}\n}}\n{after}"
    return pipeline.load(Source(text))


def one_op(name, inputs, result, attributes=""):
    operands = ", ".join(f"%{name}" for name, _ in zip("abc", inputs))
    return function(
        inputs, f"%r = tosa.{name} {operands} {{{attributes}}} : ({', '.join(inputs)}) -> {result}", result
    )


def constant(name, value, type):
    return f'{name} = "tosa.const"() <{{values = {value} : {type}}}> : () -> {type}\n'


def rewrite(program, name, options=""):
    pipeline.run_passes(program, [passes.make_pass(name, options)])


def result_of(program, *arrays):
    [result] = Interpreter(program, Limits()).run(program.root.body.first, list(map(Tensor, arrays)))
    return result.defined().tolist()


def assert_decomposes_exactly(name, shapes, result, attributes):
    inputs, result = list(map(tensor, shapes, ["i8", "i8", "i32"])), tensor(result, "i32")
    body = constant("%p", "dense<5>", "tensor<1xi8>") + constant("%q", "dense<-3>", "tensor<1xi8>")
    body += f"%r = tosa.{name} %a, %b, %c, %p, %q {{acc_type = i32, {attributes}}}"
    program = function(
        inputs, f"{body} : ({', '.join(inputs)}, tensor<1xi8>, tensor<1xi8>) -> {result}", result
    )
    arrays = [np.random.default_rng(0).integers(-128, 128, shape) for shape in shapes]
    before = result_of(program, *arrays)
    rewrite(program, "tosa-optional-decompositions")
    assert f"tosa.{name}" not in [op.name for op in program.root.walk()]
    assert result_of(program, *arrays) == before


@pytest.mark.parametrize("stride", [(1, 1), (2, 1), (2, 3), (4, 4)])
@pytest.mark.parametrize("pad", [(0, 0, 0, 0), (-2, 1, 2, -1), (3, -2, -1, 3)])
def test_a_transposed_convolution_keeps_its_values(stride, pad):
    height, width = stride[0] + 3 + sum(pad[:2]), 2 * stride[1] + 2 + sum(pad[2:])
    attributes = f"out_pad = array<i64: {str(pad)[1:-1]}>, stride = array<i64: {str(stride)[1:-1]}>"
    shapes = [(2, 2, 3, 2), (3, 3, 2, 2), (3,)]
    assert_decomposes_exactly("transpose_conv2d", shapes, (2, height, width, 3), attributes)


def test_a_padded_depthwise_convolution_keeps_its_values():
    attributes = "pad = array<i64: 1, 0, 0, 2>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>"
    assert_decomposes_exactly(
        "depthwise_conv2d", [(1, 2, 2, 2), (1, 1, 2, 3), (6,)], (1, 3, 4, 6), attributes
    )


@pytest.mark.parametrize("name", ["tosa-reduce-transposes", "tosa-layerwise-constant-fold"])
@pytest.mark.parametrize("element", ["i1", "i16", "bf16"])
def test_a_long_constant_is_transposed(name, element):
    numbers = np.random.default_rng(0).integers(0, 2, (3, 5, 7)).astype(float if element == "bf16" else int)
    old, new = tensor((3, 5, 7), element), tensor((7, 3, 5), element)
    body = constant("%k", f"dense<{numbers.tolist()}>", old)
    program = function(
        [], f"{body}%r = tosa.transpose %k {{perms = array<i32: 2, 0, 1>}} : ({old}) -> {new}", new
    )
    rewrite(program, name)
    assert len(list(program.root.body.first.body)) == 2
    assert result_of(program) == numbers.transpose(2, 0, 1).tolist()


def test_a_resource_is_narrowed_into_a_resource():
    blob = "08000000" + np.array([1, -2], "<i8").tobytes().hex()
    resources = f'{{-# dialect_resources: {{ builtin: {{ k: "0x{blob}" }} }} #-}}'
    program = function([], constant("%r", "dense_resource<k>", "tensor<2xi64>"), "tensor<2xi64>", resources)
    rewrite(program, "tosa-narrow-i64-to-i32", "convert-function-boundaries")
    text = "".join(pipeline.render(program, PrintOptions()))
    assert '"0x0400000001000000FEFFFFFF"' in text and "i64" not in text
    assert result_of(program) == [1, -2]


@pytest.mark.parametrize("element", ["f32", "i16", "ui32"])
def test_a_signless_cast_gives_what_the_unsigned_one_gave(element):
    program = one_op("cast", ["tensor<2xui8>"], tensor([2], element))
    rewrite(program, "tosa-convert-integer-type-to-signless")
    assert result_of(program, np.array([200 - 256, 7])) == [200, 7]


def test_an_op_that_reads_the_sign_does_not_become_signless():
    program = one_op("maximum", ["tensor<2xui8>"] * 2, "tensor<2xui8>")
    with pytest.raises(MlirError, match="would take its unsigned elements for signed"):
        rewrite(program, "tosa-convert-integer-type-to-signless")


@pytest.mark.parametrize(
    ("name", "inputs", "result", "options"),
    [
        ("abs", "2xf32", "2xf32", "profiles=pro_fp"),
        ("logical_not", "2xi1", "2xi1", "profiles=pro_int"),
        ("cast", "2xi8", "2xf16", "profiles=pro_fp"),
        ("cast", "2xbf16", "2xf8E5M2", "profiles=pro_fp extensions=bf16,fp8e5m2"),
        ("table", "2xi16 513xi16", "2xi32", "profiles=pro_int extensions=dynamic,int16"),
        ("abs", "2xi64", "2xi64", "specification_version=1.1.draft profiles=pro_int extensions=int64"),
        ("abs", "?xi32", "?xi32", "specification_version=1.1.draft profiles=pro_int"),
        ("abs", "*xf32", "*xf32", "level=none profiles=pro_fp"),
    ],
)
def test_a_program_is_valid_for_its_smallest_target(name, inputs, result, options):
    program = one_op(name, [f"tensor<{type}>" for type in inputs.split()], f"tensor<{result}>")
    assert smallest_target(program).options == options
    rewrite(program, "tosa-attach-target", options)
    rewrite(program, "tosa-validate", "strict-op-spec-alignment")


def test_narrowing_hands_on_a_bounded_number_of_users_for_each_no_op():
    class Counter(Listener):
        users = 0

        def replacing(self, old, new):
            self.users += len(old.users)

    type, count = tensor([2], "i64"), 400
    lines = [f"%x0 = tosa.abs %a : ({type}) -> {type}"]
    for at in range(count):
        lines.append(f"%x{at + 1} = tosa.cast %x{at} : ({type}) -> {type}")
        lines.append(f'"my.use"(%x{at + 1}) : ({type}) -> ()')
    program = function([type], "\n".join([*lines, f"%r = tosa.abs %a : ({type}) -> {type}"]), type)
    step = passes.make_pass("tosa-narrow-i64-to-i32", "aggressive-rewrite")
    pipeline.run_passes(program, [step], [counter := Counter()])
    assert len(program.root.walk("tosa.cast")) == 3  # Of %a, %x0 and %r.
    assert counter.users < 40 * count
