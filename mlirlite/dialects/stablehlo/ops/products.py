"""Dot products and convolutions. Their results may have another element type, which the sum is made in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.attributes import ArrayAttr, DenseArrayAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op
from ....ir.shapes import inverse, permuted, refined, show
from ....ir.types import DYNAMIC, I1, I64, Shape, TensorType, compatible_shapes
from ....syntax.formats import Cursor, Custom
from ....syntax.printing.printer import Printer
from ....verify.checks import Invalid, require
from ....verify.constraints import STRING_ATTR, array_attr, dense_array_attr
from ..attributes import PRECISION, ConvDimensions, DotAlgorithm, DotDimensions
from ..checks import agree, known_integers, one_element, require_axes, require_count, require_shape
from ..constraints import ANY_TENSOR, ARRAY, COUNT, INTEGERS, TABLE, TENSOR, of_rank, static
from ..defining import define, like
from ..quantization import quantized, verify_product
from ..structs import EnumAttr, read_integers
from ..syntax import SIGNATURE, VersionedFormat
from ..windows import Window, window_of

_FACTORS = {"lhs": TENSOR, "rhs": ANY_TENSOR}
_PRECISIONS = (
    array_attr(PRECISION.constraint)
    .where("a list of at most two precisions", lambda attr: len(attr.items) <= 2)
    .optional()
)


# Dot products.


def _read_pair(cursor: Cursor, name: str) -> tuple[Shape, Shape]:
    cursor.expect(name, "=")
    lhs = read_integers(cursor)
    cursor.expect("x")
    return lhs, read_integers(cursor)


def _read_dot_dimensions(cursor: Cursor) -> DotDimensions:
    batching: tuple[Shape, Shape] = (), ()
    if cursor.peek() == "batching_dims":
        batching = _read_pair(cursor, "batching_dims")
        cursor.expect(",")
    return DotDimensions(*batching, *_read_pair(cursor, "contracting_dims"))


def _print_dot_dimensions(p: Printer, op: Op, numbers: DotDimensions) -> str:
    lists = [list(axes) for axes in numbers.contents]
    batching = "batching_dims = {} x {}, ".format(*lists[:2]) if any(lists[:2]) else ""
    return batching + "contracting_dims = {} x {}".format(*lists[2:])


def _read_precisions(cursor: Cursor) -> ArrayAttr:
    return ArrayAttr(cursor.delimited("[", lambda: PRECISION.read(cursor), "]"))


def _print_precisions(p: Printer, op: Op, precisions: Any) -> str:
    return f"[{', '.join(precision.value for precision in precisions.items)}]"


def _read_dot_options(cursor: Cursor) -> tuple[ArrayAttr | None, DotAlgorithm | None]:
    """Both start with a comma, so that a format's optional groups could not tell them apart."""
    precisions = None
    if not cursor.accept(","):
        return None, None
    if cursor.accept("precision"):
        cursor.expect("=")
        precisions = _read_precisions(cursor)
        if not cursor.accept(","):
            return precisions, None
    cursor.expect("algorithm", "=")
    return precisions, DotAlgorithm.read(cursor)


def _print_dot_options(
    p: Printer, op: Op, precisions: ArrayAttr | None, algorithm: DotAlgorithm | None
) -> str:
    text = f", precision = {_print_precisions(p, op, precisions)}" if precisions else ""
    return text + (f", algorithm = <{algorithm.print_fields(p.texts)}>" if algorithm else "")


def free_axes(rank: int, *taken: Sequence[int]) -> list[int]:
    """The axes that are in none of the lists."""
    return sorted(set(range(rank)).difference(*taken))


def dot_shape(lhs: Shape, rhs: Shape, numbers: DotDimensions) -> Shape:
    lhs_batching, rhs_batching, lhs_summed, rhs_summed = numbers.contents
    require_axes("the batching and contracting dimensions of lhs", lhs_batching + lhs_summed, len(lhs))
    require_axes("the batching and contracting dimensions of rhs", rhs_batching + rhs_summed, len(rhs))
    batches = permuted(lhs, lhs_batching), permuted(rhs, rhs_batching)
    sums = permuted(lhs, lhs_summed), permuted(rhs, rhs_summed)
    for what, (left, right) in ("batching", batches), ("contracting", sums):  # C1, C2, C9, C10
        if not compatible_shapes(left, right):
            raise Invalid(
                f"expects the same {what} sizes in lhs and rhs, found {show(left)} and {show(right)}"
            )
    rows = permuted(lhs, free_axes(len(lhs), lhs_batching, lhs_summed))
    return refined(*batches) + rows + permuted(rhs, free_axes(len(rhs), rhs_batching, rhs_summed))


def dot_dimensions(op: Op) -> DotDimensions:
    """Of a `dot_general`, or those that a `dot` implies."""
    if "dot_dimension_numbers" in op.definition.attributes:
        return op.attrs.of("dot_dimension_numbers", DotDimensions)
    ranks = [len(operand.shape) for operand in op.operands]
    require(set(ranks) <= {1, 2}, "expects operands that are vectors or matrices")
    return DotDimensions((), (), [ranks[0] - 1], [0])


def _dot_shape(op: Op) -> Shape:
    return dot_shape(op.operands[0].shape, op.operands[1].shape, dot_dimensions(op))


def _verify_dot_general(op: Op) -> None:
    if "algorithm" in op.attrs and "precision_config" in op.attrs:  # C21
        precisions = op.attrs.array("precision_config", EnumAttr)
        require(set(precisions) <= {PRECISION["DEFAULT"]}, "expects DEFAULT precision beside an algorithm")
    verify_product(op)
    if weights := quantized(op.operands[1]):
        require(not any(weights.zero_points), "expects the zero points of rhs to be 0")  # C15
        summed = dot_dimensions(op).rhs_contracting_dimensions
        require(weights.axis not in summed, "cannot contract the quantized axis of rhs")  # C16


DOT_GENERAL = define(
    "dot_general",
    VersionedFormat(
        "$lhs `,` $rhs `,` custom<Dimensions>($dot_dimension_numbers) ``"
        f"custom<Options>($precision_config, $algorithm) {SIGNATURE}",
        Dimensions=Custom(_read_dot_dimensions, _print_dot_dimensions),
        Options=Custom(_read_dot_options, _print_dot_options),
    ),
    _FACTORS,
    {"result": ANY_TENSOR},
    {
        "dot_dimension_numbers": DotDimensions.constraint(),
        "precision_config": _PRECISIONS,
        "algorithm": DotAlgorithm.constraint().optional(),
    },
    any_element=True,
    types=like(0),
    shapes=[_dot_shape],
    verify=[_verify_dot_general],
)
DOT = define(
    "dot",
    VersionedFormat(
        f"$lhs `,` $rhs (`,` `precision` `=` custom<Precisions>($precision_config)^)? {SIGNATURE}",
        Precisions=Custom(_read_precisions, _print_precisions),
    ),
    _FACTORS,
    {"result": ANY_TENSOR},
    {"precision_config": _PRECISIONS},
    any_element=True,
    types=like(0),
    shapes=[_dot_shape],
)
EINSUM = define(
    "einsum",
    f"$lhs `,` $rhs `,` `config` `=` $einsum_config {SIGNATURE}",
    {"lhs": TENSOR, "rhs": TENSOR},
    {"result": TENSOR},
    {"einsum_config": STRING_ATTR},
)
UNARY_EINSUM = define(
    "unary_einsum",
    f"$operand `,` `config` `=` $einsum_config {SIGNATURE}",
    {"operand": TENSOR},
    {"result": TENSOR},
    {"einsum_config": STRING_ATTR},
)


# Convolutions.

_WINDOW = {
    "stride": "window_strides",
    "pad": "padding",
    "lhs_dilate": "lhs_dilation",
    "rhs_dilate": "rhs_dilation",
    "reverse": "window_reversal",
}
"""The words in `window = {...}`, and their attributes."""


def _read_window_entry(cursor: Cursor, word: str) -> Attribute:
    if word == "reverse":
        flags = cursor.delimited("[", lambda: cursor.number(I1), "]")
        return DenseArrayAttr([flag != 0 for flag in flags], I1)
    if word != "pad":
        return DenseArrayAttr(read_integers(cursor))
    start, pairs = cursor.offset, cursor.delimited("[", lambda: read_integers(cursor), "]")
    if any(len(pair) != 2 for pair in pairs):
        raise cursor.error("expected a low and a high padding for each axis", start)
    return DenseAttr(TensorType((len(pairs), 2), I64), [number for pair in pairs for number in pair])


def _read_window(cursor: Cursor) -> list[Attribute | None]:
    entries: dict[str, Attribute] = {}
    while cursor.peek() != "}":
        start, word = cursor.offset, cursor.keyword()
        if word not in _WINDOW or word in entries:
            wanted = " or ".join(repr(other) for other in _WINDOW if other not in entries)
            raise cursor.error(f"expected {wanted or repr('}')}, found {word[:40]!r}", start)
        cursor.expect("=")
        entries[word] = _read_window_entry(cursor, word)
        if not cursor.accept(","):
            break
    return list(map(entries.get, _WINDOW))


def _print_window(p: Printer, op: Op, *attrs: Any) -> str:
    entries = []
    for word, attr in zip(_WINDOW, attrs):
        if attr is not None:
            items = [*attr.values]
            if word == "pad":
                items = [items[at : at + 2] for at in range(0, len(items), 2)]
            text = str([*map(bool, items)]).lower() if word == "reverse" else items
            entries.append(f"{word} = {text}")
    return ", ".join(entries)


def convolution_window(op: Op, padding: Sequence[int] | None = None) -> Window:
    """Along the spatial axes. `padding` is for a `dynamic_conv`: low and high for each axis in turn."""
    spatial = op.attrs.of("dimension_numbers", ConvDimensions).kernel_spatial_dimensions
    return window_of(op, permuted(op.operands[1].shape, spatial), padding)


def _require_groups(op: Op, batch: int, features: int, inputs: int, outputs: int) -> None:
    """`inputs` and `outputs` are the kernel's features."""
    groups, batch_groups = op.attrs.integer("feature_group_count"), op.attrs.integer("batch_group_count")
    require(1 in (groups, batch_groups), "expects groups of features or of the batch, but not both")  # C23
    for what, size, count in (
        ("batch", batch, batch_groups),  # C10
        ("input features", features, groups),  # C11
        ("output features", outputs, groups * batch_groups),  # C15, C16
    ):
        if size != DYNAMIC and size % count:
            raise Invalid(f"cannot split the {what}, of size {size}, into {count} groups")
    if features != DYNAMIC and not agree(features // groups, inputs):  # C14
        raise Invalid(f"expects a kernel with {features // groups} input features, found {inputs}")


def _convolution_shape(op: Op) -> Shape:
    lhs, rhs = op.operands[0].shape, op.operands[1].shape
    require_count("axes in rhs", rhs, rank := len(lhs))  # C1
    layouts = op.attrs.of("dimension_numbers", ConvDimensions).layouts
    for what, axes in zip(("input", "kernel", "output"), layouts):  # C12, C13, C17 to C20
        require_count(f"{what} dimensions", axes, rank)
        require_axes(f"the {what} dimensions", axes, rank)
    (batch, features, *lengths), (inputs, outputs, *_) = map(permuted, (lhs, rhs), layouts)
    _require_groups(op, batch, features, inputs, outputs)
    if "window_reversal" in op.attrs and (flags := op.attrs.integers("window_reversal")):
        require_count("entries in 'window_reversal'", flags, rank - 2)  # C9
    padding = None
    if len(op.operands) > 2:
        require_shape("a padding", op.operands[2].shape, (rank - 2, 2))  # C4
        if (padding := known_integers(op.operands[2])) is None:
            padding, lengths = (0, 0) * len(lengths), [DYNAMIC] * len(lengths)
    batch = batch if batch == DYNAMIC else batch // op.attrs.integer("batch_group_count")
    return permuted(
        (batch, outputs, *convolution_window(op, padding).positions(lengths)), inverse(layouts[2])
    )


def _verify_convolution(op: Op) -> None:
    numbers = op.attrs.of("dimension_numbers", ConvDimensions)
    if not any(map(quantized, op.operands[:2])):
        one_element("lhs and rhs", op.operands[:2])  # C27
    verify_product(op)
    for value, axis in (
        (op.operands[1], numbers.kernel_output_feature_dimension),  # C29
        (op.result, numbers.output_feature_dimension),  # C30
    ):
        if (element := quantized(value)) and element.axis not in (None, axis):
            raise Invalid(f"expects quantization along the output features, on axis {axis}, found {element}")


_CONVOLUTION_ATTRIBUTES = {
    "window_strides": ARRAY.optional(),
    "lhs_dilation": ARRAY.optional(),
    "rhs_dilation": ARRAY.optional(),
    "window_reversal": dense_array_attr(I1).optional(),
    "dimension_numbers": ConvDimensions.constraint(),
    "feature_group_count": COUNT,
    "batch_group_count": COUNT,
    "precision_config": _PRECISIONS,
}

CONVOLUTION = define(
    "convolution",
    VersionedFormat(
        "`(` operands `)` `dim_numbers` `=` custom<Layouts>($dimension_numbers) `,` `window` `=` `{`"
        f"custom<Window>({', '.join('$' + name for name in _WINDOW.values())}) `}}` {SIGNATURE}",
        Layouts=Custom(ConvDimensions.read_layouts, lambda p, op, numbers: numbers.print_fields(p.texts)),
        Window=Custom(_read_window, _print_window),
    ),
    _FACTORS,
    {"result": ANY_TENSOR},
    {**_CONVOLUTION_ATTRIBUTES, "padding": TABLE.optional()},
    any_element=True,
    types=like(0),
    shapes=[_convolution_shape],
    verify=[_verify_convolution],
)
DYNAMIC_CONV = define(
    "dynamic_conv",
    None,
    {"lhs": TENSOR, "rhs": TENSOR, "padding": static(of_rank(2, INTEGERS))},
    {"result": TENSOR},
    _CONVOLUTION_ATTRIBUTES,
    any_element=True,
    types=like(0),
    shapes=[_convolution_shape],
    verify=[_verify_convolution],
)
