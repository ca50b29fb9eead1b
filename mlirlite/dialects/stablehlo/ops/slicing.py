"""The ops that take a box out of a tensor, put one in, or pad around it."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import DYNAMIC, Shape
from ....syntax.formats import Cursor, Custom
from ....syntax.printing.printer import Printer
from ....verify.checks import Invalid
from ..checks import (
    keeps_element,
    known_integers,
    listed,
    one_element,
    per_axis,
    require_count,
    require_shape,
    require_within,
)
from ..constraints import ARRAY, INTEGERS, SIZES, TENSOR, of_rank, static
from ..defining import define, like
from ..syntax import SIGNATURE, VersionedFormat
from ..types import largest_shape

RANGES = "start_indices", "limit_indices", "strides"
PADDING = "edge_padding_low", "edge_padding_high", "interior_padding"
_START = of_rank(0, INTEGERS)


def _read_ranges(cursor: Cursor) -> list[DenseArrayAttr]:
    """`[start:limit, start:limit:stride]`."""

    def read_range() -> tuple[int, int, int]:
        start = cursor.integer()
        cursor.expect(":")
        return start, cursor.integer(), cursor.integer() if cursor.accept(":") else 1

    ranges = cursor.delimited("[", read_range, "]")
    return [DenseArrayAttr(each[part] for each in ranges) for part in range(3)]


def _print_ranges(p: Printer, op: Op, *parts: DenseArrayAttr) -> str:
    ranges = zip(*(part.values for part in parts))
    return f"[{', '.join(f'{start}:{limit}' + f':{step}' * (step != 1) for start, limit, step in ranges)}]"


def _slice_shape(op: Op) -> Shape:
    whole = largest_shape(op.operands[0].type)
    starts, limits, strides = (per_axis(op, name, len(whole)) for name in RANGES)  # C2
    for axis, (start, limit, stride, size) in enumerate(zip(starts, limits, strides, whole)):
        if not 0 <= start <= limit or DYNAMIC != size < limit:  # C3
            raise Invalid(f"cannot take {start}:{limit} from axis {axis} of {show(whole)}")
        if stride <= 0:  # C4
            raise Invalid(f"expects positive strides, found {list(strides)}")
    return tuple([-((start - limit) // stride) for start, limit, stride in zip(starts, limits, strides)])


def _lists_in(op: Op, operands: Sequence[Value]) -> list[tuple[int, ...] | None]:
    """Operands of one type that each have a number for each axis: the numbers of those that are constants."""
    if len({operand.type for operand in operands}) > 1:
        raise Invalid(
            f"expects its last three operands to have one type, found {listed(op.operand_types[-3:])}"
        )
    require_shape("its last three operands", operands[0].shape, [len(op.operands[0].shape)])
    return list(map(known_integers, operands))


def _real_dynamic_slice_shape(op: Op) -> None:
    """It tells nothing, since the dialect holds the result neither to the operand nor to constant ranges."""
    _lists_in(op, op.operands[1:])


SLICE = define(
    "slice",
    VersionedFormat(
        f"$operand custom<Ranges>($start_indices, $limit_indices, $strides) {SIGNATURE}",
        Ranges=Custom(_read_ranges, _print_ranges),
    ),
    {"operand": TENSOR},
    {"result": TENSOR},
    dict.fromkeys(RANGES, ARRAY),
    types=like(0),
    shapes=[_slice_shape],
    verify=[keeps_element],
)
REAL_DYNAMIC_SLICE = define(
    "real_dynamic_slice",
    f"operands {SIGNATURE}",
    {"operand": TENSOR, **dict.fromkeys(RANGES, SIZES)},
    {"result": TENSOR},
    types=like(0),
    shapes=[_real_dynamic_slice_shape],
    verify=[keeps_element],
)


def _require_box(op: Op, what: str, sizes: Shape) -> None:
    shape, starts = op.operands[0].shape, op.group("start_indices")
    require_count("start indices", starts, len(shape))
    one_element("start indices", starts)
    require_within(what, sizes, shape)


def _dynamic_slice_shape(op: Op) -> Shape:
    _require_box(op, "slice sizes", sizes := op.attrs.integers("slice_sizes"))  # C2 to C4
    return sizes


def _updated_shape(op: Op) -> Shape:
    _require_box(op, "sizes of the update", op.operands[1].shape)  # C3 to C6
    return op.operands[0].shape


def _keeps_both_elements(op: Op) -> None:
    one_element("two operands and a result", [*op.operands[:2], op.result], exactly=True)


DYNAMIC_SLICE = define(
    "dynamic_slice",
    f"custom<Leading>(operands) `sizes` `=` $slice_sizes {SIGNATURE}",
    {"operand": TENSOR, "start_indices*": _START},
    {"result": TENSOR},
    {"slice_sizes": ARRAY},
    types=like(0),
    shapes=[_dynamic_slice_shape],
    verify=[keeps_element],
)
DYNAMIC_UPDATE_SLICE = define(
    "dynamic_update_slice",
    f"operands {SIGNATURE}",
    {"operand": TENSOR, "update": TENSOR, "start_indices*": _START},
    {"result": TENSOR},
    types=like(0),
    shapes=[_updated_shape],
    verify=[_keeps_both_elements],
)


def padded_shape(shape: Shape, low: Sequence[int], high: Sequence[int], interior: Sequence[int]) -> Shape:
    """The padding at the edges may be negative."""
    return tuple(
        DYNAMIC if size == DYNAMIC else before + size + max(size - 1, 0) * between + after
        for size, before, after, between in zip(shape, low, high, interior)
    )


def _require_interior(interior: Sequence[int]) -> None:
    if min(interior, default=0) < 0:  # C3
        raise Invalid(f"expects no negative interior padding, found {list(interior)}")


def _pad_shape(op: Op) -> Shape:
    operand = op.operands[0]
    low, high, interior = (per_axis(op, name, len(operand.shape)) for name in PADDING)  # C2
    _require_interior(interior)
    return padded_shape(operand.shape, low, high, interior)


def _dynamic_pad_shape(op: Op) -> Shape:
    shape = op.operands[0].shape
    low, high, interior = _lists_in(op, op.operands[2:])  # C2
    _require_interior(interior or ())
    if low is None or high is None or interior is None:
        return (DYNAMIC,) * len(shape)
    return padded_shape(shape, low, high, interior)


PAD = define(
    "pad",
    "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`"
    f"`interior` `=` $interior_padding {SIGNATURE}",
    {"operand": TENSOR, "padding_value": of_rank(0, TENSOR)},
    {"result": TENSOR},
    dict.fromkeys(PADDING, ARRAY),
    types=like(0),
    shapes=[_pad_shape],
    verify=[_keeps_both_elements],
)
DYNAMIC_PAD = define(
    "dynamic_pad",
    f"operands {SIGNATURE}",
    {"operand": TENSOR, "padding_value": of_rank(0, TENSOR), **dict.fromkeys(PADDING, static(SIZES))},
    {"result": TENSOR},
    types=like(0),
    shapes=[_dynamic_pad_shape],
    verify=[_keeps_both_elements],
)
