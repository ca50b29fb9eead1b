"""Ops that reduce axes or move elements."""

from __future__ import annotations

from collections.abc import Mapping

from ....ir.definitions import Constraint, OpDefinition
from ....ir.types import I32
from ....verify.constraints import I64_ATTR
from ... import OLDEST_RELEASE
from .. import DIALECT
from ..constraints import (
    INDICES,
    NAN_MODE,
    NUMBER,
    PERMUTATION,
    SHAPE,
    TENSOR,
    WITH_AXES,
    scalar,
    tensor,
)
from ..shapes import layout as rules
from ..shapes import results
from ..shapes.elementwise import like_input
from ..verify import layout
from .common import AXIS, each, operator

# Reductions.


def _reduction(name: str, attributes: Mapping[str, Constraint] = {}) -> OpDefinition:
    return operator(
        name,
        {"input": WITH_AXES},
        WITH_AXES,
        {**AXIS, **attributes},
        layout.reduction,
        shape=rules.reduction,
        axis="axis",
    )


REDUCE_ALL = _reduction("reduce_all")
REDUCE_ANY = _reduction("reduce_any")
REDUCE_MAX = _reduction("reduce_max", NAN_MODE)
REDUCE_MIN = _reduction("reduce_min", NAN_MODE)
REDUCE_PRODUCT = _reduction("reduce_product")
REDUCE_SUM = _reduction("reduce_sum")
ARGMAX = operator(
    "argmax",
    {"input": WITH_AXES},
    TENSOR,
    AXIS | NAN_MODE,
    layout.argmax,
    axis="axis",
    shape=rules.argmax,
    types=results.of(I32),
)

# Data layout.

CONCAT = operator(
    "concat", {"input1*": WITH_AXES}, WITH_AXES, AXIS, layout.concat, shape=rules.concat, axis="axis"
)
OLD_CONCAT = DIALECT.op(
    "tosa.concat",
    None,
    {"input1*": TENSOR},
    {"output": TENSOR},
    {"axis": I64_ATTR},
    when=lambda statement: I64_ATTR.test(statement.attrs.get("axis")),
    until=OLDEST_RELEASE,
    own_rules=True,
    verify=[layout.concat],
    pure=True,
)
PAD = operator(
    "pad",
    {"input1": WITH_AXES, "padding": SHAPE, "pad_const": scalar(NUMBER)},
    WITH_AXES,
    {},
    layout.pad,
    shape=rules.pad,
)
RESHAPE = operator(
    "reshape", {"input1": TENSOR, "shape": SHAPE}, TENSOR, {}, layout.reshape, shape=rules.reshape
)
REVERSE = operator(
    "reverse", {"input1": WITH_AXES}, WITH_AXES, AXIS, layout.reverse, shape=like_input, axis="axis"
)
SLICE = operator(
    "slice", {"input1": WITH_AXES} | each("start size", SHAPE), WITH_AXES, {}, layout.slice, shape=rules.slice
)
TILE = operator(
    "tile", {"input1": WITH_AXES, "multiples": SHAPE}, WITH_AXES, {}, layout.tile, shape=rules.tile
)
TRANSPOSE = operator(
    "transpose",
    {"input1": WITH_AXES},
    WITH_AXES,
    {"perms": PERMUTATION},
    layout.transpose,
    shape=rules.transpose,
)

_3D = tensor(rank=3)

GATHER = operator("gather", {"values": _3D, "indices": INDICES}, _3D, {}, layout.gather, shape=rules.gather)
SCATTER = operator(
    "scatter",
    {"values_in": _3D, "indices": INDICES, "input": _3D},
    {"values_out": _3D},
    {},
    layout.scatter,
    shape=rules.scatter,
)
