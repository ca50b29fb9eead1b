"""The ops that read or write a part of a tensor: an element, a slice, or the slices at some coordinates."""

from __future__ import annotations

from ....ir.definitions import Speculation
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, Shape, flat_position
from ....verify.checks import Invalid, require
from ....verify.constraints import ANY, I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR
from .. import DIALECT
from ..indices import check_index_list, known, static_list
from ..syntax import WINDOW, indexing
from ..windows import kept_dims, overrun_dim
from .common import (
    COORDINATES,
    FLAG,
    SOURCE,
    define,
    like,
    require_count,
    require_type,
    result_like_dest,
    sized_by,
    verify_scalars,
)

_DEST = {"dest": RANKED_TENSOR}
_INDICES = {"indices*": INDEX_TYPE}
_WINDOW = {f"{name}*": INDEX_TYPE for name in WINDOW}
_WINDOW_ATTRS = {f"static_{name}": I64_ARRAY_ATTR for name in WINDOW}


def _verify_extract(op: Op) -> None:
    source, *indices = op.operands
    require_type("the result type", source.element, op.result.type)
    require_count("indices", len(source.shape), len(indices))


def _verify_insert(op: Op) -> None:
    require_count("indices", len(op.result.shape), len(op.group("indices")))


def _by_indices(op: Op) -> Speculation:
    indices, tensor = op.group("indices"), op.operands[-len(op.group("indices")) - 1]
    return "unsafe" if flat_position(map(known, indices), tensor.shape) is None else "safe"


EXTRACT = define(
    "extract",
    indexing.extract_syntax,
    SOURCE | _INDICES,
    _verify_extract,
    result=ANY,
    named="extracted",
    speculation=_by_indices,
    types=lambda op: [op.operands[0].element],
)
INSERT = define(
    "insert",
    indexing.insert_syntax,
    {"scalar": ANY, **_DEST, **_INDICES},
    result_like_dest,
    verify_scalars,
    _verify_insert,
    named="inserted",
    speculation=_by_indices,
    destinations=lambda op: op.operands[1:2],
    types=like(1),
)


def _verify_gather(op: Op) -> None:
    _check_coordinates(op, "gather_dims", op.operand("source"), op.result)


def _verify_scatter(op: Op) -> None:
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


GATHER = define(
    "gather",
    indexing.gather_syntax,
    {**SOURCE, "indices": COORDINATES},
    _verify_gather,
    attrs={"gather_dims": I64_ARRAY_ATTR, "unique": FLAG},
)
SCATTER = define(
    "scatter",
    indexing.scatter_syntax,
    {**SOURCE, **_DEST, "indices": COORDINATES},
    _verify_scatter,
    types=like(1),
    attrs={"scatter_dims": I64_ARRAY_ATTR, "unique": FLAG},
)


def _verify_extract_slice(op: Op) -> None:
    _check_slice(op, op.operands[0], op.result)


def _verify_insert_slice(op: Op) -> None:
    _check_slice(op, op.operands[1], op.operands[0])


def _check_slice(op: Op, whole: Value, part: Value) -> None:
    for name in WINDOW:
        check_index_list(op, name, len(whole.shape))
    offsets, sizes, strides = (static_list(op, name) for name in WINDOW)
    _require_non_negative("offsets", offsets)
    _require_non_negative("sizes", sizes)
    if part.element is not whole.element or kept_dims(sizes, part.shape) is None:
        wanted = whole.shaped.with_shape(sizes)
        raise Invalid(f"expected type to be '{wanted}' or a rank-reduced version, found '{part.type}'")
    if (dim := overrun_dim(whole.shape, offsets, sizes, strides)) is not None:
        raise Invalid(f"slice along dimension {dim} runs out-of-bounds of '{whole.type}'")


def _require_non_negative(name: str, numbers: Shape) -> None:
    for number in numbers:
        require(number >= 0 or number == DYNAMIC, f"expected {name} to be non-negative, found {number}")


def _in_parallel_region(op: Op) -> None:
    """Dialects that are not registered have ops that combine parallel results too."""
    if op.parent and op.parent.definition.dialect and op.parent.name != "scf.forall.in_parallel":
        raise Invalid(f"expected a parent such as 'scf.forall.in_parallel', found '{op.parent.name}'")


EXTRACT_SLICE = define(
    "extract_slice",
    indexing.extract_slice_syntax,
    SOURCE | _WINDOW,
    _verify_extract_slice,
    attrs=_WINDOW_ATTRS,
    named="extracted_slice",
    types=sized_by("sizes"),
)
INSERT_SLICE = define(
    "insert_slice",
    indexing.insert_slice_syntax,
    SOURCE | _DEST | _WINDOW,
    result_like_dest,
    _verify_insert_slice,
    attrs=_WINDOW_ATTRS,
    named="inserted_slice",
    destinations=lambda op: op.operands[1:2],
    types=like(1),
)
PARALLEL_INSERT_SLICE = DIALECT.op(
    "tensor.parallel_insert_slice",
    indexing.insert_slice_syntax,
    SOURCE | _DEST | _WINDOW,
    attributes=_WINDOW_ATTRS,
    verify=[_in_parallel_region, _verify_insert_slice],
    contextual=True,
)
