"""`onnx.Concat`. Like every ONNX op, it has only the generic form."""

from __future__ import annotations

from ...ir.attributes import IntegerAttr
from ...ir.ops import Op
from ...verify.checks import require
from ...verify.constraints import ANY_TENSOR
from . import DIALECT


def _verify_concat(op: Op) -> None:
    require(op.operands, "expects at least one input, found none")
    require(isinstance(op.attrs.get("axis"), IntegerAttr), "requires attribute 'axis', an integer")


# `axis` is left undeclared so that it prints in the `{...}` dictionary, where onnx-mlir has it.
CONCAT = DIALECT.op(
    "onnx.Concat",
    operands={"inputs*": ANY_TENSOR},
    results={"concat_result": ANY_TENSOR},
    verify=[_verify_concat],
    pure=True,
)
