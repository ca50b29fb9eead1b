"""`--tosa-infer-shapes`: narrows the types of TOSA's results by their shape rules."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.applying import Applier
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....verify.inference import infer
from ..._sizes import SIZES
from ...func.shapes import narrow_results
from ...tensor.casts import narrow
from ..ops import DIALECT
from ..ops.shapes import CONST_SHAPE
from ..types import ShapeType

_READERS = ("tensor.dim", "tensor.extract", "tensor.rank")


def _is_tosa(op: Op) -> bool:
    return op.definition.dialect is DIALECT


def takes_any_sizes(op: Op) -> bool:
    """Whether it stays valid, just as it is, when its operands' types know more."""
    return _is_tosa(op) or op.name in _READERS


@define_pass("tosa-infer-shapes", on="func.func")
def infer_shapes(
    function: Op,
    rewriter: Rewriter,
    *,
    fold_shape_expressions: bool = False,
    convert_function_boundaries: bool = False,
) -> None:
    """Carry shapes forward through TOSA's ops."""
    if fold_shape_expressions:
        _infer_and_fold(function, rewriter)
    else:
        _infer(list(function.children()), rewriter)
    if convert_function_boundaries:
        narrow_results(function, rewriter)


def _infer(ops: list[Op], rewriter: Rewriter) -> None:
    for value, type in infer(ops, _is_tosa).items():
        narrow(rewriter, value, type, takes_any_sizes)


def _infer_and_fold(function: Op, rewriter: Rewriter) -> None:
    """An op at a time, since each may read a shape that has just been folded."""
    folds = Applier(rewriter, SIZES)
    for op in function.walk()[1:]:
        if op.results and isinstance(op.result.type, ShapeType):
            folds.apply(op)
        else:
            _infer([op], rewriter)
    for op in function.walk():
        if op.definition is CONST_SHAPE and op.is_dead:
            rewriter.erase(op)
