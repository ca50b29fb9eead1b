"""`--tosa-infer-shapes`, which narrows types by the shape rules, and `--tosa-experimental-input-shape`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import compatible_shapes, shape_of
from ....rewrite.applying import Applier
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....simplifier.interfaces import SIZES
from ....verify.inference import infer
from ...func.shapes import narrow_inputs, narrow_results, returns_of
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
    """Infer the result shapes of TOSA ops."""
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
    """The uses by which one size enters a loop, and another its next iteration. No type may say so."""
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


@define_pass("tosa-experimental-input-shape", on="func.func", title="TosaInputShape")
def input_shape(function: Op, rewriter: Rewriter, *, args: Sequence[str] = ()) -> None:
    """Give each function's arguments the shapes in args=arg0:2x16,arg1:8, and infer nothing.

    LLVM added it after 22.
    """
    if not function.regions[0].blocks:
        return
    returns = returns_of(function)
    sole = returns[0] if len(returns) == 1 else None
    narrow_inputs(function, rewriter, args, lambda user: user is sole or takes_any_sizes(user))
    if sole:
        rewriter.set_signature(function, results=sole.operand_types)
