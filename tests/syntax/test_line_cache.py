"""What the reader recalls of an earlier line is what the grammar would say of this one."""

import pytest

import mlirlite

ARGUMENTS = "%a: tensor<2xf32>, %b: tensor<3x4xf32>, %c: tensor<?xf32>, %d: tensor<2xf32>"
CONSTANT = '%{} = "tosa.const"() <{{values = dense_resource<{}> : tensor<2xf32>}}> : () -> tensor<2xf32>'


def read(*lines):
    return mlirlite.parse(f"func.func @f({ARGUMENTS}) {{\n" + "\n".join(lines) + "\nreturn\n}")


def test_lines_that_differ_in_their_last_type():
    module = read(
        *(
            f"%x{x} = tosa.abs %{x} : ({t}) -> {t}"
            for x, t in [("a", "tensor<2xf32>"), ("b", "tensor<3x4xf32>")]
        ),
        "%p = arith.cmpf olt, %a, %d : tensor<2xf32>",
        "%q = arith.cmpf olt, %b, %b : tensor<3x4xf32>",
        "%r = arith.cmpf olt, %c, %c : tensor<?xf32>",
        "%end = tensor.empty() : tensor<2xf32>",
    )
    types = [str(op.result.type) for op in module.walk()[2:7]]
    assert types == ["tensor<2xf32>", "tensor<3x4xf32>", "tensor<2xi1>", "tensor<3x4xi1>", "tensor<?xi1>"]


def test_lines_that_differ_in_a_resource():
    module = read(*(CONSTANT.format(name, name) for name in "uvw"))
    assert [op.attrs["values"].name for op in module.walk("tosa.const")] == ["u", "v", "w"]


@pytest.mark.parametrize(
    ("type", "message"),
    [
        ("(tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>", "1 operands, but 2 operand types"),
        ("(tensor<3x4xf32>) -> tensor<3x4xf32>", "is used as tensor<3x4xf32>"),
        ("(tensor<2xf32>) -> tensor<99999999999999999999xf32>", "does not fit in 64 bits"),
        ("(tensor<2xf32>) -> tensor<2xf32> ?", "expected"),
    ],
)
def test_a_mistake_in_a_similar_line_is_reported_there(type, message):
    with pytest.raises(mlirlite.MlirError, match=message) as raised:
        read(
            "%x = tosa.abs %a : (tensor<2xf32>) -> tensor<2xf32>",
            f"%y = tosa.abs %a : {type}",
            "%z = tensor.empty() : tensor<2xf32>",
        )
    assert raised.value.line == 3


@pytest.mark.parametrize("element", ["f16", "f32", "f64"])
@pytest.mark.parametrize("odd", ["-0.0", "1.e-60", "1.0e60", "0x7C01", "3.4028235e38", "65519.9"])
def test_many_decimals_are_read_as_one_is(element, odd):
    many = mlirlite.parse_attribute(f"dense<[{odd}{', 0.1' * 199}]> : tensor<200x{element}>")
    assert (
        tuple(many.values[:2])
        == mlirlite.parse_attribute(f"dense<[{odd}, 0.1]> : tensor<2x{element}>").values
    )


@pytest.mark.parametrize("odd", ["1", "1_0.0", "1e5", "1.0.0"])
def test_many_decimals_are_refused_as_one_is(odd):
    with pytest.raises(mlirlite.MlirError, match="a number with a decimal point"):
        mlirlite.parse_attribute(f"dense<[{odd}{', 0.1' * 199}]> : tensor<200xf32>")
