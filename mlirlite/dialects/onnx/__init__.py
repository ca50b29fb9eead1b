"""Of ONNX, only the concat is registered. Like every ONNX op, it has only the generic form."""

from __future__ import annotations

from ...ir.attributes import IntegerAttr
from ...ir.dialect import Dialect
from ...ir.ops import Op
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE, Folded, Rewritten
from ...verify.checks import require
from ...verify.constraints import ANY_TENSOR
from .._concat import forward_only_input, merge_nested

DIALECT = Dialect("onnx", __name__, complete=False, parts=["kernels"])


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


rules = CANONICALIZE.of(DIALECT)


@rules.fold(CONCAT)
def merge_concats(op: Op) -> Folded:
    """Concat(a, Concat(b, c)) -> Concat(a, b, c), if both have one axis and the inner one no other user"""
    return merge_nested(op, lambda outer, inner: len(inner.result.users) == 1 and _same_axis(outer, inner))


@rules.pattern(CONCAT)
def concat_of_one(op: Op, rewriter: Rewriter) -> Rewritten:
    """Concat(x) -> x, through a tensor.cast if the types differ"""
    return forward_only_input(op, rewriter)


def _same_axis(outer: Op, inner: Op) -> bool:
    """A negative axis counts from the end. Any ranked value of either concat tells where that is."""
    values = (outer.result, *outer.operands, *inner.operands)
    rank = next((value.shaped.rank for value in values if value.shaped.shape is not None), 0)
    low, high = sorted(op.attrs.integer("axis") for op in (outer, inner))
    return bool(low == high or (low < 0 <= high and low + rank == high))
