import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlirlite import MlirError, parse
from mlirlite.ir.arrays import dtype_of, from_array, to_array
from mlirlite.ir.dense import DenseAttr
from mlirlite.ir.floats import FORMATS
from mlirlite.ir.packing import Hex, HexOfBytes
from mlirlite.ir.types import F32, I1, I8, I16, INDEX, FloatType, IntegerType, TensorType

ELEMENTS = [I1, I8, INDEX, IntegerType(4), IntegerType(17), IntegerType(128), IntegerType(16, "u")]
ELEMENTS += map(FloatType, FORMATS)


@st.composite
def constants(draw):
    element, size = draw(st.sampled_from(ELEMENTS)), draw(st.sampled_from([1, 3, 9, 101, 130]))
    motif = draw(st.lists(st.integers(0, 2**element.width - 1), min_size=1, max_size=4))
    return DenseAttr(TensorType([size], element), (motif * size)[:size])


@given(constants())
def test_a_constant_is_one_object_however_it_is_made(attr):
    assert DenseAttr(attr.type, attr.values) is attr
    assert DenseAttr(attr.type, [attr.element_at(at) for at in range(attr.type.size)]) is attr
    if not attr.is_splat:
        assert DenseAttr(attr.type, attr.hex()) is attr
    if dtype_of(attr.type.element):
        assert from_array(attr.type, to_array(attr)) is attr


@pytest.mark.parametrize(
    ("element", "values", "digits"),
    [
        (I16, [1, -2], "0100FEFF"),
        (I1, [1, 0, 0, 1, 0, 0, 0, 0, 1], "0901"),
        (IntegerType(17), [-1, 2], "FFFF01020000"),
    ],
)
def test_hex_is_little_endian(element, values, digits):
    assert DenseAttr(TensorType([len(values)], element), values).hex() == Hex(digits)


def test_a_long_constant_stays_undecoded_and_a_splat_is_one_value():
    type = TensorType([200], F32)
    assert DenseAttr(type, Hex("0000803F" * 199 + "00000000")).data[:] == "0000803F" * 199 + "00000000"
    assert DenseAttr(type, Hex("0000803F" * 200)).data == (0x3F800000,)
    assert not DenseAttr(type, Hex("0000803F" * 100 + "00000000" + "0000803F" * 99)).is_splat


def test_a_long_weight_is_read_and_written_to_its_last_digit():
    def printed(last):
        return str(
            parse(
                f'"test.op"() {{w = dense<"0x{"0000803F" * 19_999}{last}"> : tensor<20000xf32>}} : () -> ()'
            )
        )

    assert f'"0x{"0000803F" * 19_999}000080BF"' in printed("000080bf")
    with pytest.raises(MlirError):
        printed("000080BG")


@pytest.mark.parametrize("size", [1, 7, 40_000])
def test_bytes_stand_for_their_digits(size):
    raw = random.Random(size).randbytes(4 + size)
    text, view = Hex(raw.hex().upper()), HexOfBytes(memoryview(raw)[4:], head=raw[:4])
    assert (view, hash(view), view.to_bytes()) == (text, hash(text), raw)
    assert view.after(3) == text.after(3) == Hex.of(raw[3:])
    for part in slice(3, 11), slice(-5, None), slice(1, None, 3), slice(9, 2):
        assert view[part] == text[part]


@pytest.mark.parametrize("data", [(0, 1, 2, 3, 4, 5), Hex("000102030405")])
def test_a_constant_of_more_axes_than_numpy_has_is_transposed(data):
    dense = DenseAttr(TensorType([2, *[1] * 70, 3], I8), data)
    assert list(dense.transposed(range(71, -1, -1)).values) == [0, 3, 1, 4, 2, 5]
