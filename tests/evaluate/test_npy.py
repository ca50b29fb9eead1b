"""Reading `.npy` files as `numpy.save` writes them, and damaged ones."""

from contextlib import suppress

import ml_dtypes
import numpy as np
import pytest

from mlirlite import MlirError, parse_type
from mlirlite.evaluate.text import read_value


@pytest.fixture
def path(tmp_path):
    return tmp_path / "x.npy"


@pytest.mark.parametrize(
    ("dtype", "element"),
    [
        ("bfloat16", "bf16"),
        ("bfloat16", "f32"),
        ("float8_e4m3fn", "f8E4M3FN"),
        ("float8_e5m2", "f8E5M2"),
        ("float8_e5m2fnuz", "f8E5M2FNUZ"),
        ("float4_e2m1fn", "f4E2M1FN"),
        ("int4", "i4"),
    ],
)
def test_the_types_of_ml_dtypes_are_read(path, dtype, element):
    np.save(path, np.array([-3, 1, 6], getattr(ml_dtypes, dtype)))
    assert read_value(str(path), parse_type(f"tensor<3x{element}>")).numbers() == [-3, 1, 6]


def test_bytes_of_an_unknown_type_are_not_guessed_at(path):
    np.save(path, np.ones(3, ml_dtypes.float8_e4m3fn))
    with pytest.raises(MlirError, match="does not say what type"):
        read_value(str(path), parse_type("tensor<3xf32>"))


@pytest.mark.filterwarnings("ignore")
def test_a_damaged_header_is_an_error(path):
    np.save(path, np.float32([1, 2, 3]))
    whole, type, refused = path.read_bytes(), parse_type("tensor<3xf32>"), 0
    for at in range(72):
        for content in (
            whole[:at],
            *(whole[:at] + byte + whole[at + 1 :] for byte in (b"(", b"\0", b"'", b"9")),
        ):
            path.write_bytes(content)
            refused += 1
            with suppress(MlirError):
                assert read_value(str(path), type).numbers() == [1, 2, 3]
                refused -= 1
    assert refused > 300
