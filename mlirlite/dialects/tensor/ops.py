"""The ops of the tensor dialect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Unpack

from ...ir.attributes import ArrayAttr
from ...ir.definitions import Constraint, OpDefinition, ShapeRule, Speculation, Syntax, Traits, TypeRule
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.shapes import most_known
from ...ir.types import INDEX, FloatType, IntegerType, TensorType, flat_position
from ...loading import IMPORTING
from ...verify.checks import Check, has_parent, same_elements
from ...verify.constraints import (
    ANY,
    ANY_TENSOR,
    I64_ARRAY_ATTR,
    I64_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    UNIT_ATTR,
    array_attr,
    tensor_of,
)
from . import DIALECT, shapes, verify
from .indices import known, static_list
from .syntax import WINDOW, basic, indexing, layout

_NUMBERS = tensor_of(Constraint("integers or floats", lambda type: isinstance(type, IntegerType | FloatType)))
_COORDINATES = RANKED_TENSOR.where(
    "a ranked tensor of signless integers or indices",
    lambda tensor: (
        tensor.element is INDEX or (isinstance(tensor.element, IntegerType) and not tensor.element.signedness)
    ),
)
_SHAPE = _COORDINATES.where("a 1D tensor of signless integers or indices", lambda tensor: tensor.rank == 1)
_WITH_DIMS = ANY_TENSOR.where(
    "an unranked tensor or one of rank 1 or more", lambda tensor: tensor.shape != ()
)
_STATIC = ANY_TENSOR.where("a statically shaped tensor", lambda tensor: tensor.is_static)

_SOURCE = {"source": RANKED_TENSOR}
_DEST = {"dest": RANKED_TENSOR}
_SIZES = {"sizes*": INDEX_TYPE}
_INDICES = {"indices*": INDEX_TYPE}
_WINDOW = {f"{name}*": INDEX_TYPE for name in WINDOW}
_WINDOW_ATTRS = {f"static_{name}": I64_ARRAY_ATTR for name in WINDOW}
_GROUPS = {"reassociation": array_attr(array_attr(I64_ATTR))}
_FLAG = UNIT_ATTR.optional()


def _op(
    mnemonic: str,
    form: Syntax,
    operands: Mapping[str, Constraint],
    *checks: Check,
    attrs: Mapping[str, Constraint] = {},
    result: Constraint = RANKED_TENSOR,
    named: str | None = None,
    shape: ShapeRule | None = None,
    **traits: Unpack[Traits],
) -> OpDefinition:
    """A pure op with one result, which is named after the op unless `named` is given."""
    name = mnemonic if named is None else named
    traits |= {"verify": checks, "result_names": [name] if name else [], "pure": True}
    traits |= {"shapes": [shape] if shape else None}
    return DIALECT.op(f"tensor.{mnemonic}", form, operands, {"result": result}, attrs, **traits)


def _like(operand: int) -> TypeRule:
    return lambda op: [op.operands[operand].type]


def _sized_by(name: str) -> TypeRule:
    return lambda op: [op.operands[0].shaped.with_shape(static_list(op, name))]


def _by_sizes(cast: Op) -> Speculation:
    source, result = cast.operands[0].shaped.shape, cast.result.shaped.shape
    return "safe" if most_known(source, result) == source else "unsafe"


def _by_indices(op: Op) -> Speculation:
    indices, tensor = op.group("indices"), op.operands[-len(op.group("indices")) - 1]
    return "unsafe" if flat_position(map(known, indices), tensor.shape) is None else "safe"


def _by_dimension(dim: Op) -> Speculation:
    return "safe" if known(dim.operands[1]) in range(len(dim.operands[0].shaped.shape or ())) else "never"


CAST = _op(
    "cast",
    basic.cast_syntax,
    {"source": ANY_TENSOR},
    verify.cast,
    shape=shapes.cast,
    result=ANY_TENSOR,
    speculation=_by_sizes,
)
BITCAST = _op(
    "bitcast",
    basic.cast_syntax,
    {"source": _NUMBERS},
    verify.bitcast,
    shape=shapes.cast,
    result=_NUMBERS,
    named="",
)
DIM = _op(
    "dim",
    basic.dim_syntax,
    {"source": _WITH_DIMS, "index": INDEX_TYPE},
    result=INDEX_TYPE,
    types=lambda op: [INDEX],
    speculation=_by_dimension,
)
RANK = _op("rank", basic.rank_syntax, {"source": ANY_TENSOR}, result=INDEX_TYPE, types=lambda op: [INDEX])

EMPTY = _op("empty", basic.empty_syntax, _SIZES, verify.dynamic_sizes, named="")
SPLAT = _op("splat", basic.splat_syntax, {"scalar": ANY, **_SIZES}, verify.scalars, verify.dynamic_sizes)
FROM_ELEMENTS = _op(
    "from_elements",
    basic.from_elements_syntax,
    {"scalar*": ANY},
    verify.from_elements,
    verify.scalars,
    result=_STATIC,
    types=lambda op: [TensorType([len(op.operands)], op.operands[0].type)],
)
GENERATE = DIALECT.op(
    "tensor.generate",
    basic.generate_syntax,
    _SIZES,
    {"result": RANKED_TENSOR},
    regions=1,
    verify=[verify.dynamic_sizes, verify.body],
    result_names=["generated"],
    pure_if_body_is=True,
)

EXTRACT = _op(
    "extract",
    indexing.extract_syntax,
    _SOURCE | _INDICES,
    verify.extract,
    result=ANY,
    named="extracted",
    speculation=_by_indices,
    types=lambda op: [op.operands[0].element],
)
INSERT = _op(
    "insert",
    indexing.insert_syntax,
    {"scalar": ANY, **_DEST, **_INDICES},
    verify.result_like_dest,
    verify.scalars,
    verify.insert,
    named="inserted",
    speculation=_by_indices,
    destinations=lambda op: op.operands[1:2],
    types=_like(1),
)
GATHER = _op(
    "gather",
    indexing.gather_syntax,
    {**_SOURCE, "indices": _COORDINATES},
    verify.gather,
    attrs={"gather_dims": I64_ARRAY_ATTR, "unique": _FLAG},
)
SCATTER = _op(
    "scatter",
    indexing.scatter_syntax,
    {**_SOURCE, **_DEST, "indices": _COORDINATES},
    verify.scatter,
    types=_like(1),
    attrs={"scatter_dims": I64_ARRAY_ATTR, "unique": _FLAG},
)

EXTRACT_SLICE = _op(
    "extract_slice",
    indexing.extract_slice_syntax,
    _SOURCE | _WINDOW,
    verify.extract_slice,
    attrs=_WINDOW_ATTRS,
    named="extracted_slice",
    types=_sized_by("sizes"),
)
INSERT_SLICE = _op(
    "insert_slice",
    indexing.insert_slice_syntax,
    _SOURCE | _DEST | _WINDOW,
    verify.result_like_dest,
    verify.insert_slice,
    attrs=_WINDOW_ATTRS,
    named="inserted_slice",
    destinations=lambda op: op.operands[1:2],
    types=_like(1),
)
PARALLEL_INSERT_SLICE = DIALECT.op(
    "tensor.parallel_insert_slice",
    indexing.insert_slice_syntax,
    _SOURCE | _DEST | _WINDOW,
    attributes=_WINDOW_ATTRS,
    verify=[verify.in_parallel_region, verify.insert_slice],
    contextual=True,
)

CONCAT = _op(
    "concat",
    layout.concat_syntax,
    {"inputs*": RANKED_TENSOR},
    same_elements,
    verify.concat,
    attrs={"dim": I64_ATTR},
    axis="dim",
    shape=shapes.concat,
    types=_like(0),
)
PAD = DIALECT.op(
    "tensor.pad",
    layout.pad_syntax,
    {**_SOURCE, "low*": INDEX_TYPE, "high*": INDEX_TYPE},
    {"result": RANKED_TENSOR},
    {"static_low": I64_ARRAY_ATTR, "static_high": I64_ARRAY_ATTR, "nofold": _FLAG},
    regions=1,
    verify=[verify.pad, verify.body],
    result_names=["padded"],
    shapes=[shapes.pad],
    types=_like(0),
    pure=True,
)
YIELD = DIALECT.op(
    "tensor.yield",
    basic.yield_syntax,
    {"value": ANY},
    verify=[has_parent(GENERATE.name, PAD.name)],
    pure=True,
    terminator=True,
)

RESHAPE = _op(
    "reshape",
    layout.reshape_syntax,
    {"source": ANY_TENSOR, "shape": _SHAPE},
    verify.reshape,
    shape=shapes.reshape,
    types=_like(0),
    result=ANY_TENSOR,
)
COLLAPSE_SHAPE = _op(
    "collapse_shape",
    layout.collapse_shape_syntax,
    _SOURCE,
    verify.collapse_shape,
    attrs=_GROUPS,
    named="collapsed",
    shape=shapes.collapse_shape,
    types=_like(0),
)
EXPAND_SHAPE = _op(
    "expand_shape",
    layout.expand_shape_syntax,
    {**_SOURCE, "output_shape*": INDEX_TYPE},
    verify.output_shape,
    verify.expand_shape,
    attrs={**_GROUPS, "static_output_shape": I64_ARRAY_ATTR},
    named="expanded",
    types=_sized_by("output_shape"),
)
_LAST_WITHOUT_OUTPUT_SHAPE = 18
OLD_EXPAND_SHAPE = DIALECT.op(
    EXPAND_SHAPE.name,
    layout.expand_shape_syntax,
    _SOURCE,
    EXPAND_SHAPE.results,
    _GROUPS,
    when=lambda statement: "static_output_shape" not in statement.attrs,
    until=_LAST_WITHOUT_OUTPUT_SHAPE,
    own_rules=True,
    verify=[verify.expand_shape],
    result_names=EXPAND_SHAPE.result_names,
    pure=True,
)


def _materialize(value: Attribute, type: Type, release: int) -> Op | None:
    with IMPORTING:
        from ..arith.ops import materialize
        from ..complex.ops import CONSTANT

    if isinstance(value, ArrayAttr):
        return CONSTANT.create((), type, {"value": value})
    return materialize(value, type, release)


DIALECT.materialize = _materialize
