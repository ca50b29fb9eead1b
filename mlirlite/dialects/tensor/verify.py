"""What the tensor ops require beyond the kinds of their operands."""

from __future__ import annotations

from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.shapes import refined
from ...ir.types import DYNAMIC, INDEX, FloatType, IntegerType, Shape, compatible_shapes
from ...verify.checks import Invalid, require, single_block
from . import shapes
from .indices import check_index_list, static_list
from .reassociation import groups_of
from .syntax import WINDOW


def _require_type(what: str, wanted: Type, found: Type) -> None:
    if wanted is not found:
        raise Invalid(f"expected {what} to be '{wanted}', found '{found}'")


def _require_count(what: str, wanted: int, found: int) -> None:
    if wanted != found:
        raise Invalid(f"incorrect number of {what}: expected {wanted}, found {found}")


def _require_castable(op: Op, elements_agree: bool) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    if not elements_agree or not compatible_shapes(source.shape, result.shape):
        raise Invalid(f"operand type '{source}' and result type '{result}' are cast incompatible")


def cast(op: Op) -> None:
    _require_castable(op, op.operands[0].element is op.result.element)


def bitcast(op: Op) -> None:
    elements = (op.operands[0].element, op.result.element)
    _require_castable(op, len({e.width for e in elements if isinstance(e, IntegerType | FloatType)}) == 1)


def dynamic_sizes(op: Op) -> None:
    _require_count("dynamic sizes", op.result.shape.count(DYNAMIC), len(op.group("sizes")))


def scalars(op: Op) -> None:
    for scalar in op.group("scalar"):
        _require_type("the element", op.result.element, scalar.type)


def from_elements(op: Op) -> None:
    _require_count("elements", op.result.shaped.size, len(op.operands))


def body(op: Op) -> None:
    """The region takes the indices of an element, and yields the element."""
    single_block(op)
    last = op.body.last
    if not last or last.name != "tensor.yield":
        if last and last.definition.terminator:
            raise Invalid(f"cannot end the body of '{op.name}', which expects 'tensor.yield'", last)
        found = repr(last.name) if last else "none"
        raise Invalid(f"expects regions to end with 'tensor.yield', found {found}")
    _require_count("block arguments", len(op.result.shape), len(op.body.arguments))
    for number, argument in enumerate(op.body.arguments):
        _require_type(f"block argument #{number}", INDEX, argument.type)
    for value in last.operands:
        _require_type("the yielded type", op.result.element, value.type)


def extract(op: Op) -> None:
    source, *indices = op.operands
    _require_type("the result type", source.element, op.result.type)
    _require_count("indices", len(source.shape), len(indices))


def insert(op: Op) -> None:
    _require_count("indices", len(op.result.shape), len(op.group("indices")))


def result_like_dest(op: Op) -> None:
    _require_type("the result type", op.operand("dest").type, op.result.type)


def gather(op: Op) -> None:
    _check_coordinates(op, "gather_dims", op.operand("source"), op.result)


def scatter(op: Op) -> None:
    _check_coordinates(op, "scatter_dims", op.operand("dest"), op.operand("source"))
    require("unique" in op.attrs, "requires 'unique' attribute to be set")


def _check_coordinates(op: Op, name: str, whole: Value, picked: Value) -> None:
    """`picked` has a slice of `whole` for each coordinate in the indices, with or without its 1s."""
    dims, rank, indices = list(op.attrs.integers(name)), len(whole.shape), op.operand("indices").shape
    if not dims or dims != sorted(set(dims)) or dims[0] < 0 or dims[-1] >= rank:
        raise Invalid(f"{name} must be one or more increasing dimensions below {rank}, found {dims}")
    if indices[-1:] != (len(dims),):
        raise Invalid(f"{name} has length {len(dims)}, which must be the size of the indices' last dimension")
    full = [1 if dim in dims else size for dim, size in enumerate(whole.shape)]
    reduced = [size for dim, size in enumerate(whole.shape) if dim not in dims]
    allowed = [whole.shaped.with_shape([*indices[:-1], *sizes]) for sizes in (full, reduced)]
    if picked.type not in allowed:
        raise Invalid(f"type mismatch: expected '{allowed[0]}' or '{allowed[1]}', found '{picked.type}'")


def extract_slice(op: Op) -> None:
    _check_slice(op, op.operands[0], op.result)


def insert_slice(op: Op) -> None:
    _check_slice(op, op.operands[1], op.operands[0])


def _check_slice(op: Op, whole: Value, part: Value) -> None:
    for name in WINDOW:
        check_index_list(op, name, len(whole.shape))
    offsets, sizes, strides = (static_list(op, name) for name in WINDOW)
    _require_non_negative("offsets", offsets)
    _require_non_negative("sizes", sizes)
    if part.element is not whole.element or shapes.kept_dims(sizes, part.shape) is None:
        wanted = whole.shaped.with_shape(sizes)
        raise Invalid(f"expected type to be '{wanted}' or a rank-reduced version, found '{part.type}'")
    if (dim := shapes.overrun_dim(whole.shape, offsets, sizes, strides)) is not None:
        raise Invalid(f"slice along dimension {dim} runs out-of-bounds of '{whole.type}'")


def _require_non_negative(name: str, numbers: Shape) -> None:
    for number in numbers:
        require(number >= 0 or number == DYNAMIC, f"expected {name} to be non-negative, found {number}")


def in_parallel_region(op: Op) -> None:
    """Dialects that are not registered have ops that combine parallel results too."""
    if op.parent and op.parent.definition.dialect and op.parent.name != "scf.forall.in_parallel":
        raise Invalid(f"expected a parent such as 'scf.forall.in_parallel', found '{op.parent.name}'")


def concat(op: Op) -> None:
    result = op.result.shaped
    require(op.operands, "requires at least one input")
    inputs = [operand.shape for operand in op.operands]
    for shape in inputs:
        require(len(shape) == result.rank, f"rank of inputs must be {result.rank}, found {len(shape)}")
    if not compatible_shapes(shape := shapes.concat(op), result.shape):
        raise Invalid(f"result type '{result}' does not match the inferred type '{result.with_shape(shape)}'")


def pad(op: Op) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    check_index_list(op, "low", source.rank)
    check_index_list(op, "high", source.rank)
    shape = shapes.pad(op)
    # The result may know a size that the amounts leave open, but not forget one that they give.
    if result.rank != source.rank or refined(shape, result.dims) != result.dims:
        raise Invalid(
            f"specified type '{result}' does not match the inferred type '{source.with_shape(shape)}'"
        )


def reshape(op: Op) -> None:
    source, (length,), result = op.operands[0].shaped, op.operands[1].shape, op.result.shaped
    _require_type("the result's element type", source.element, result.element)
    if source.is_static and result.is_static:
        _require_count("elements in the result", source.size, result.size)
    if result.shape is not None and length != result.rank:
        raise Invalid(f"length of shape operand must be {result.rank}, found '{op.operands[1].type}'")


def collapse_shape(op: Op) -> None:
    _check_groups(op, op.operands[0], op.result)


def expand_shape(op: Op) -> None:
    _check_groups(op, op.result, op.operands[0])


def _check_groups(op: Op, expanded: Value, collapsed: Value) -> None:
    groups, rank = groups_of(op), len(expanded.shape)
    _require_count("reassociation groups", len(collapsed.shape), len(groups))
    if not groups:
        has_one_element = set(expanded.shape) <= {1, DYNAMIC}
        require(has_one_element, f"expected only 1s beside rank 0, found '{expanded.type}'")
    elif not all(groups) or [dim for group in groups for dim in group] != list(range(rank)):
        raise Invalid(f"expected reassociation to list the {rank} dimensions in order, found {groups}")
    shape = shapes.collapsed(expanded.shape, groups)
    if shape != collapsed.shape or expanded.element is not collapsed.element:
        wanted = expanded.shaped.with_shape(shape)
        raise Invalid(f"expected collapsed type to be '{wanted}', found '{collapsed.type}'")


def output_shape(op: Op) -> None:
    check_index_list(op, "output_shape", len(op.result.shape))
