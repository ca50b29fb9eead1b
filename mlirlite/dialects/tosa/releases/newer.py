"""What LLVM 24 adds. Its new ops are checked against their signatures, and have no rewrites."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ....ir.definitions import Constraint, OpDefinition
from ....ir.types import I32
from ....verify.checks import Check
from ....verify.constraints import BOOL_ATTR, STRING_ATTR, exactly
from ... import NEWEST_RELEASE
from .. import DIALECT
from ..constraints import (
    BLOCK_SIZE,
    INDICES,
    MX_DATA,
    MX_SCALE,
    NAN_MODE,
    SHAPE,
    TENSOR,
    TYPE_ATTR,
    Enum,
    scalar,
    shape,
    tensor,
)
from ..ops.common import Named, each, follows, known_shapes
from ..ops.control import VARIABLE
from ..ops.layout import ARGMAX
from ..ops.matrices import BROADCASTING_MATMUL, MATMUL, batched_shape
from ..ops.windows import (
    AVG_POOL2D,
    CONV2D,
    CONV3D,
    DEPTHWISE_CONV2D,
    TRANSPOSE_CONV2D,
    convolution_types,
)
from ..syntax.operators import operator_syntax

ADDED: dict[str, OpDefinition] = {}


def _add(
    name: str,
    operands: Named,
    results: Constraint | Named,
    attributes: Mapping[str, Constraint] = {},
    *checks: Check,
) -> None:
    named = {"output": results} if isinstance(results, Constraint) else results
    ADDED[f"tosa.{name}"] = OpDefinition(
        f"tosa.{name}",
        DIALECT,
        operator_syntax,
        operands,
        named,
        attributes,
        verify=[known_shapes, *checks],
        pure=bool(named),
        since=NEWEST_RELEASE,
    )


_3D, _4D = tensor(rank=3), tensor(rank=4)
_WINDOW = each("kernel stride", shape(2)) | {"pad": shape(4)}
_ROWS = {"indices": INDICES, "row_count": scalar(exactly(I32))}
_ANY_BLOCK_SIZE = {"block_size": Enum("block_size")}

_add("argmin", ARGMAX.operands, TENSOR, ARGMAX.attributes)
_add("assert_equal_shape", each("input1 input2", SHAPE), {}, {"allow_broadcast": BOOL_ATTR})
_add("avg_pool2d_adaptive", {**AVG_POOL2D.operands, **_WINDOW}, _4D, {"acc_type": TYPE_ATTR})
_add("max_pool2d_adaptive", {"input": _4D} | _WINDOW, _4D, NAN_MODE)
_add(
    "matmul_t",
    BROADCASTING_MATMUL.operands,
    BROADCASTING_MATMUL.results,
    {},
    follows(partial(batched_shape, transposed=True)),
)
_add("row_gather", {"values": _3D} | _ROWS, _3D)
_add("row_gather_block_scaled", {"values*": _3D} | _ROWS, {"output*": _3D}, _ANY_BLOCK_SIZE)
_add("reshape_block_scaled", {"input*": TENSOR, "shape": SHAPE}, {"output*": TENSOR}, _ANY_BLOCK_SIZE)
_add(
    "conv2d_block_scaled",
    {
        "input_data": tensor(MX_DATA, 4),
        "input_scale": tensor(MX_SCALE, 4),
        "weight_data": tensor(MX_DATA, 4),
        "weight_scale": tensor(MX_SCALE, 4),
        "bias": tensor(rank=1),
        "pad": shape(4),
    }
    | each("stride dilation", shape(2)),
    _4D,
    BLOCK_SIZE,
)


RELAXED = {
    convolution: convolution.variant(
        attributes={**convolution.attributes, "acc_type": TYPE_ATTR},
        verify=[check for check in convolution.verify if check is not convolution_types],
        since=NEWEST_RELEASE,
    )
    for convolution in (CONV2D, CONV3D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D)
} | {MATMUL: BROADCASTING_MATMUL}
"""LLVM 24 leaves it to a validation pass to say which types suit a convolution, and which ranks a matmul."""

CHANGED = [VARIABLE.variant(attributes={**VARIABLE.attributes, "sym_visibility": STRING_ATTR.optional()})]
"""The forms whose attributes are not today's."""
