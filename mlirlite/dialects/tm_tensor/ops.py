"""The definitions. A check of shapes is given the operands', so a kernel can repeat it on the real ones."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ...ir.attributes import TRUE
from ...ir.definitions import Constraint, OpDefinition
from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.types import (
    DYNAMIC,
    F64,
    I1,
    I32,
    I64,
    FloatType,
    MemRefType,
    Shape,
    ShapedType,
    compatible_shapes,
)
from ...syntax.formats import Format
from ...syntax.statement import Statement
from ...verify.checks import require, require_types, single_block
from ...verify.constraints import (
    ANY,
    BOOL_ATTR,
    RANKED_TENSOR,
    dense_array_attr,
    float_attr,
    instance_of,
    integer_attr,
)
from . import DIALECT

ShapeCheck = Callable[[Op, Sequence[Shape]], None]

SHAPE_CHECKS: dict[str, ShapeCheck] = {}

_RANKED = instance_of(ShapedType, "a tensor or memref").where("ranked", lambda type: type.shape is not None)
_INS, _OUTS = "`ins` `(` $inputs `:` type($inputs) `)`", "`outs` `(` $outputs `:` type($outputs) `)`"
_ANY_INS = "(`ins` `(` $inputs^ `:` type($inputs) `)`)?"
_DIMENSION = "`dimension` `(` $dimension `)`"


def _op(
    name: str,
    format: str,
    attributes: Mapping[str, Constraint],
    check_types: Callable[[Op], None],
    check_shapes: ShapeCheck,
) -> OpDefinition:
    """It returns its outputs if they are tensors, and writes them if they are memrefs."""
    regions = ["region"] if "$region" in format else []
    SHAPE_CHECKS[f"tm_tensor.{name}"] = check_shapes
    usual = DIALECT.op(
        f"tm_tensor.{name}",
        Format(f"{format} (`->` type($results)^)?", regions=regions),
        {"inputs*": _RANKED, "outputs*": _RANKED},
        {"results*": RANKED_TENSOR},
        attributes,
        regions=len(regions),
        verify=[
            single_block,
            check_types,
            _results,
            lambda op: check_shapes(op, [x.shape for x in op.operands]),
        ],
        destinations=_tensor_outputs,
        pure_if_body_is=True,
    )
    # A scatter of before 2024 has no map.
    older = {key: kind.optional() if key == "dimension_map" else kind for key, kind in attributes.items()}
    plain = usual.variant(attributes=older, pure_if_body_is=False)

    def is_unusual(statement: Statement) -> bool:
        lacks_map = "dimension_map" in attributes and "dimension_map" not in statement.attrs
        return lacks_map or MemRefType in map(type, statement.operand_types)

    # mlir-opt lacks the dialect, and reads only its generic form. So an op that came so stays so.
    usual.other_forms = [
        (lambda statement: statement.is_generic and is_unusual(statement), plain.variant(syntax=None)),
        (lambda statement: statement.is_generic, usual.variant(syntax=None)),
        (is_unusual, plain),
    ]
    return usual


def _tensor_outputs(op: Op) -> list[Value]:
    return [output for output in op.group("outputs") if not isinstance(output.type, MemRefType)]


def _results(op: Op) -> None:
    require_types(op.results, _tensor_outputs(op), "returns", "its outputs are")


def _counts(op: Op, inputs: Sequence[int], outputs: int) -> None:
    for name, allowed in ("inputs", inputs), ("outputs", [outputs]):
        found = len(op.group(name))
        require(found in allowed, f"expects {' or '.join(map(str, allowed))} {name}, found {found}")


def _one_element(values: Sequence[Value], what: str) -> Type:
    elements = list(dict.fromkeys(value.element for value in values))
    require(
        len(elements) == 1,
        f"expects {what} to have one element type, found {' and '.join(map(str, elements))}",
    )
    return elements[0]


def _region(op: Op, takes: Sequence[Type], yields: Type) -> None:
    end = op.body.last
    require(end and end.name == "tm_tensor.yield", "expects its region to end in 'tm_tensor.yield'")
    found = [argument.type for argument in op.body.arguments]
    for verb, types, wanted in (
        ("take", found, list(takes)),
        ("yield", op.body.terminator.operand_types, [yields]),
    ):
        listed = [", ".join(map(str, side)) for side in (wanted, types)]
        require(types == wanted, f"expects its region to {verb} ({listed[0]}), found ({listed[1]})")


def _fits(found: Shape, wanted: Sequence[int], what: str) -> None:
    texts = [f"[{', '.join('?' if n == DYNAMIC else str(n) for n in shape)}]" for shape in (wanted, found)]
    require(
        compatible_shapes(found, tuple(wanted)),
        f"expects {what} to have the shape {texts[0]}, found {texts[1]}",
    )


def _dimension(op: Op, shape: Shape) -> int:
    axis: int = op.attrs.integer("dimension")
    require(0 <= axis < len(shape), f"has the dimension {axis}, but operands of rank {len(shape)}")
    return axis


def _scan_types(op: Op) -> None:
    _counts(op, [1], 2)
    element = _one_element(op.operands, "its operands")
    _region(op, [element] * 2, element)


def _scan_shapes(op: Op, shapes: Sequence[Shape]) -> None:
    source, output, accumulator = shapes
    axis = _dimension(op, source)
    _fits(output, source, "its output")
    _fits(accumulator, source[:axis] + source[axis + 1 :], "its accumulator")


SCAN = _op(
    "scan",
    f"{_DIMENSION} `inclusive` `(` $inclusive `)` attr-dict {_INS} {_OUTS} $region",
    {"dimension": integer_attr(I64), "inclusive": BOOL_ATTR},
    _scan_types,
    _scan_shapes,
)


def indexed_axes(op: Op, depth: int) -> Sequence[int]:
    """The axis of a scatter's output that each column of its indices is for."""
    return op.attrs.integers("dimension_map") if "dimension_map" in op.attrs else range(depth)


def _scatter_types(op: Op) -> None:
    _counts(op, [2], 1)
    updates, indices, original = op.operands
    is_table = len(indices.shape) == 2 and indices.shape[1] != DYNAMIC and indices.element in (I32, I64)
    require(is_table, f"expects indices of rank 2, with a static number of columns, found {indices.type}")
    element = _one_element([updates, original], "its updates and its output")
    _region(op, [element] * 2, element)


def _scatter_shapes(op: Op, shapes: Sequence[Shape]) -> None:
    updates, (count, depth), original = shapes
    axes, rank = indexed_axes(op, depth), len(original)
    is_map = len(axes) == len(set(axes)) == depth and all(0 <= axis < rank for axis in axes)
    require(is_map, f"expects a different axis of its output for each of the {depth} columns of its indices")
    _fits(updates, [count, *updates[1:]], "its updates")
    piece = updates[1:]
    require(
        rank - depth <= len(piece) <= rank, f"has updates of rank {len(updates)} for an output of rank {rank}"
    )
    sizes = zip(reversed(piece), reversed(original))
    require(
        all(whole == DYNAMIC or size <= whole for size, whole in sizes), "has updates larger than its output"
    )


SCATTER = _op(
    "scatter",
    f"attr-dict `unique_indices` `(` $unique_indices `)` {_ANY_INS} {_OUTS} $region",
    {"dimension_map": dense_array_attr(I64), "unique_indices": BOOL_ATTR.optional(TRUE)},
    _scatter_types,
    _scatter_shapes,
)


def _sort_types(op: Op) -> None:
    _counts(op, [0], len(op.operands) or 1)
    _region(op, [operand.element for operand in op.operands for _ in range(2)], I1)


def _sort_shapes(op: Op, shapes: Sequence[Shape]) -> None:
    _dimension(op, shapes[0])
    for shape in shapes:
        _fits(shape, shapes[0], "each output")


SORT = _op(
    "sort",
    f"attr-dict {_DIMENSION} {_ANY_INS} {_OUTS} $region",
    {"dimension": integer_attr(I64)},
    _sort_types,
    _sort_shapes,
)


def _topk_types(op: Op) -> None:
    _counts(op, [1, 2], 2)
    inputs, outputs = op.group("inputs"), op.group("outputs")
    indices = _one_element([*inputs[1:], outputs[1]], "its indices")
    require(indices is I32, f"expects indices of i32, found {indices}")
    _region(op, [_one_element([inputs[0], outputs[0]], "its values")] * 2, I1)


def _topk_shapes(op: Op, shapes: Sequence[Shape]) -> None:
    *inputs, values, indices = shapes
    axis = _dimension(op, inputs[0])
    _fits(inputs[-1], inputs[0], "its input's indices")
    _fits(values, [DYNAMIC if at == axis else size for at, size in enumerate(inputs[0])], "its output")
    _fits(indices, values, "its output's indices")


TOPK = _op(
    "topk",
    f"attr-dict {_DIMENSION} {_INS} {_OUTS} $region",
    {"dimension": integer_attr(I64)},
    _topk_types,
    _topk_shapes,
)


def _attention_types(op: Op) -> None:
    _counts(op, [3, 4], 1)
    for value in *op.operands[:3], op.operands[-1]:
        is_matrices = isinstance(value.element, FloatType) and len(value.shape) >= 2
        require(is_matrices, f"expects matrices of floats, found {value.type}")


def _attention_shapes(op: Op, shapes: Sequence[Shape]) -> None:
    (*batch, queries, depth), key, value, *masks, output = shapes
    _fits(key, [*batch, DYNAMIC, depth], "its keys")
    _fits(value, [*batch, key[-2], DYNAMIC], "its values")
    _fits(output, [*batch, queries, value[-1]], "its output")
    for mask in masks:  # It may be broadcast.
        scores = [*batch, queries, key[-2]][-len(mask) :] if mask else []
        _fits(tuple(DYNAMIC if size == 1 else size for size in mask), scores, "its mask")


ATTENTION = _op(
    "attention",
    f"attr-dict {_INS} {_OUTS}",
    {"scale": float_attr(F64).optional()},
    _attention_types,
    _attention_shapes,
)

_YIELD_FORMAT = Format("attr-dict ($values^ `:` type($values))?")
_YIELD_FORMAT.lacks = lambda op, p: not (op.parent and op.parent.definition.syntax)

YIELD = DIALECT.op("tm_tensor.yield", _YIELD_FORMAT, {"values*": ANY}, pure=True, terminator=True)
