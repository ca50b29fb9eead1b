"""The ops that cast a tensor, ask for its sizes, or make one."""

from __future__ import annotations

from ....ir.definitions import Constraint, Speculation
from ....ir.ops import Op
from ....ir.shapes import most_known
from ....ir.types import (
    DYNAMIC,
    INDEX,
    FloatType,
    IntegerType,
    Shape,
    TensorType,
    compatible_shapes,
    shape_of,
)
from ....verify.checks import Invalid, has_parent
from ....verify.constraints import ANY, ANY_TENSOR, INDEX_TYPE, RANKED_TENSOR, tensor_of
from .. import DIALECT
from ..indices import known
from ..syntax import basic
from .common import define, require_count, verify_body, verify_scalars

_NUMBERS = tensor_of(Constraint("integers or floats", lambda type: isinstance(type, IntegerType | FloatType)))
_WITH_DIMS = ANY_TENSOR.where(
    "an unranked tensor or one of rank 1 or more", lambda tensor: tensor.shape != ()
)
_STATIC = ANY_TENSOR.where("a statically shaped tensor", lambda tensor: tensor.is_static)
_SIZES = {"sizes*": INDEX_TYPE}


def _require_castable(op: Op, elements_agree: bool) -> None:
    source, result = op.operands[0].shaped, op.result.shaped
    if not elements_agree or not compatible_shapes(source.shape, result.shape):
        raise Invalid(f"operand type '{source}' and result type '{result}' are cast incompatible")


def _verify_cast(op: Op) -> None:
    _require_castable(op, op.operands[0].element is op.result.element)


def _verify_bitcast(op: Op) -> None:
    elements = (op.operands[0].element, op.result.element)
    _require_castable(op, len({e.width for e in elements if isinstance(e, IntegerType | FloatType)}) == 1)


def _cast_shape(op: Op) -> Shape | None:
    return shape_of(op.operands[0].type)


def _by_sizes(cast: Op) -> Speculation:
    source, result = cast.operands[0].shaped.shape, cast.result.shaped.shape
    return "safe" if most_known(source, result) == source else "unsafe"


CAST = define(
    "cast",
    basic.cast_syntax,
    {"source": ANY_TENSOR},
    _verify_cast,
    shape=_cast_shape,
    result=ANY_TENSOR,
    speculation=_by_sizes,
)
BITCAST = define(
    "bitcast",
    basic.cast_syntax,
    {"source": _NUMBERS},
    _verify_bitcast,
    shape=_cast_shape,
    result=_NUMBERS,
    named="",
)


def _by_dimension(dim: Op) -> Speculation:
    return "safe" if known(dim.operands[1]) in range(len(dim.operands[0].shaped.shape or ())) else "never"


DIM = define(
    "dim",
    basic.dim_syntax,
    {"source": _WITH_DIMS, "index": INDEX_TYPE},
    result=INDEX_TYPE,
    types=lambda op: [INDEX],
    speculation=_by_dimension,
)
RANK = define("rank", basic.rank_syntax, {"source": ANY_TENSOR}, result=INDEX_TYPE, types=lambda op: [INDEX])


def _verify_dynamic_sizes(op: Op) -> None:
    require_count("dynamic sizes", op.result.shape.count(DYNAMIC), len(op.group("sizes")))


def _verify_from_elements(op: Op) -> None:
    require_count("elements", op.result.shaped.size, len(op.operands))


EMPTY = define("empty", basic.empty_syntax, _SIZES, _verify_dynamic_sizes, named="")
SPLAT = define("splat", basic.splat_syntax, {"scalar": ANY, **_SIZES}, verify_scalars, _verify_dynamic_sizes)
FROM_ELEMENTS = define(
    "from_elements",
    basic.from_elements_syntax,
    {"scalar*": ANY},
    _verify_from_elements,
    verify_scalars,
    result=_STATIC,
    types=lambda op: [TensorType([len(op.operands)], op.operands[0].type)],
)
GENERATE = DIALECT.op(
    "tensor.generate",
    basic.generate_syntax,
    _SIZES,
    {"result": RANKED_TENSOR},
    regions=1,
    verify=[_verify_dynamic_sizes, verify_body],
    result_names=["generated"],
    pure_if_body_is=True,
)
YIELD = DIALECT.op(
    "tensor.yield",
    basic.yield_syntax,
    {"value": ANY},
    verify=[has_parent(GENERATE.name, "tensor.pad")],
    pure=True,
    terminator=True,
)
