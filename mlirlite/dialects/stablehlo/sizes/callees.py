"""Carries sizes through a call that is not inlined, such as a composite, by a copy of its callee."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.attributes import StringAttr, SymbolRefAttr
from ....ir.ops import Op, Value
from ....ir.symbols import has_body, nearest_table, signature, symbols_in
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten, Update
from ....simplifier.shapes import SWEPT, Casts, is_static, resolve
from ...func.shapes import narrow_results
from ...tensor.casts import narrow, narrowest
from ...tensor.ops.basic import CAST
from .. import DIALECT
from ..checks import known_integers
from ..ops.calls import COMPOSITE

_CALLEES = {COMPOSITE.name: "decomposition", "func.call": "callee"}


@SWEPT.of(DIALECT).pattern(*_CALLEES)
def specialize_callee(op: Op, rewriter: Rewriter) -> Rewritten:
    """composite(cast(x)) -> cast(composite(x)), with a copy of its function for those sizes; or a call"""
    operands, table = list(map(narrowest, op.operands)), nearest_table(op)
    if not table or (tuple(operands) == op.operands and all(map(is_static, op.result_types))):
        return None
    functions, name = symbols_in(table), op.attrs.symbol(_CALLEES[op.name])
    callee = functions.get(name)
    if not callee or not has_body(callee) or not _may_copy(callee, functions):
        return None
    pairs = list(enumerate(zip(callee.body.arguments, operands)))
    sizes = {at: size for at, (own, x) in pairs if own.users and (size := _size_in(x)) is not None}
    shapes = {at: "x".join(map(str, x.shape)) for at, (own, x) in pairs if x.type is not own.type}
    if not sizes and not shapes:
        return None
    name += "".join(f".arg{at}_{told}".replace("-", "m") for at, told in sorted((sizes | shapes).items()))
    copy = functions.get(name) or _specialized(callee, name, operands, sizes, rewriter)
    rewriter.update(op, Update(operands, {_CALLEES[op.name]: SymbolRefAttr(name)}))
    for result, type in zip(op.results, signature(copy).results):
        narrow(rewriter, result, type)
    return True


def _size_in(value: Value) -> int | None:
    """An export passes each symbolic size to its functions as a scalar."""
    numbers = known_integers(value)
    return numbers[0] if numbers and not value.shape else None


def _may_copy(callee: Op, functions: Mapping[str, Op]) -> bool:
    """Whether it is StableHLO, and does not come to call itself."""
    reached, pending = set[Op](), [callee]
    while pending:
        calls = [op for op in pending.pop().walk() if op.name in _CALLEES]
        new = {functions[op.attrs.symbol(_CALLEES[op.name])] for op in calls} - reached
        reached |= new
        pending += new
    dialects = {op.definition.dialect for function in (callee, *reached) for op in function.walk()}
    return callee not in reached and DIALECT in dialects


def _specialized(
    callee: Op, name: str, operands: Sequence[Value], sizes: Mapping[int, int], rewriter: Rewriter
) -> Op:
    copy, caller = callee.clone({}), rewriter.root
    copy.attrs |= {"sym_name": StringAttr(name), "sym_visibility": StringAttr("private")}
    with rewriter.after(callee):
        rewriter.root = rewriter.insert(copy)
    for at, (argument, operand) in enumerate(zip(copy.body.arguments, operands)):
        narrow(rewriter, argument, operand.type)
        if operand.op and at in sizes:
            with rewriter.at_start(copy.body):
                rewriter.replace_uses(argument, rewriter.clone(operand.op).result)
    rewriter.set_signature(copy, [operand.type for operand in operands])
    resolve(copy, rewriter, Casts(CAST, narrowest))
    rewriter.root = copy
    narrow_results(copy, rewriter)
    rewriter.root = caller
    return copy
