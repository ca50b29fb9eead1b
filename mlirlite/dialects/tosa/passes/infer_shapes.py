"""`--tosa-infer-shapes`: narrows the types of TOSA's results by their shape rules."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import compatible_shapes, shape_of
from ....rewrite.applying import Applier
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....simplifier.interfaces import SIZES
from ....verify.inference import infer
from ...func.shapes import narrow_results
from ...tensor.casts import narrow
from .. import DIALECT
from ..ops.control import WHILE_LOOP, while_loop_links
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
    known = infer(ops, _is_tosa)
    varying = set(_varying_in_loops(ops, known))

    def accepts(value: Value, user: Op) -> bool:
        return takes_any_sizes(user) and (user, value) not in varying

    for value, type in known.items():
        narrow(rewriter, value, type, partial(accepts, value))


def _varying_in_loops(ops: list[Op], known: dict[Value, Type]) -> Iterator[tuple[Op, Value]]:
    """The uses by which one size enters a loop, and another its next turn. Their types must not say so."""
    for loop in (inner for op in ops for inner in op.walk() if inner.definition is WHILE_LOOP):
        for link in while_loop_links(loop):
            uses = [(user, user.operands[at]) for user, at in link.sources]
            if not compatible_shapes(*(shape_of(known.get(value, value.type)) for _, value in uses)):
                yield from uses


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
