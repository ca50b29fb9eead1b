import pytest

from mlirlite import parse_type


@pytest.mark.parametrize(
    ("text", "scales", "zero_points", "grid", "axis", "blocks"),
    [
        ("!quant.any<i8:f32>", (), (), (), None, None),
        ("!quant.uniform<u8:f32, 0.5:128>", (0.5,), (128,), (), None, None),
        ("!quant.uniform<i8:f32:1, {0.5:-3, 2.0}>", (0.5, 2.0), (-3, 0), (2,), 1, None),
        ("!quant.uniform<i8:f32:{1:4}, {{0.5, 2.0:1}}>", (0.5, 2.0), (0, 1), (1, 2), None, ((1, 4),)),
    ],
)
def test_scales_and_zero_points_are_numbers(text, scales, zero_points, grid, axis, blocks):
    type = parse_type(text)
    assert (type.scales, type.zero_points, type.grid) == (scales, zero_points, grid)
    assert (type.axis, type.blocks, type.names_axes) == (axis, blocks, bool(axis or blocks))
    assert parse_type(str(type)) is type
