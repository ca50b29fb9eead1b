"""Cuts out of a function the part that computes some values from others."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from ..errors import MlirError
from ..ir.argument_checks import require_values
from ..ir.ops import Argument, Op, Value
from ..ir.program import Program
from ..ir.symbols import has_body
from ..ir.types import UNKNOWN
from ..verify.verifier import verify
from .opaque_types import fill_in_types
from .surgery import erase_unmentioned, inputs_of, name_of, new_argument, set_interface


def extract(program: Program, outputs: Sequence[Value], inputs: Sequence[Value] | None) -> Program:
    """Without `inputs`, the new function takes the old one's arguments. `program` is left as it is."""
    original = _function_of(program, [*outputs, *(inputs or ())])
    if inputs and len(set(inputs)) < len(inputs):
        raise MlirError("a value is among the inputs twice")
    part = deepcopy(program)
    fill_in_types(part)
    function = part.root.walk()[program.root.walk().index(original)]
    copies = dict(zip(_values_in(original), _values_in(function)))
    results = [copies[value] for value in outputs]
    sources: list[Value] = (
        [*function.body.arguments] if inputs is None else [copies[value] for value in inputs]
    )
    for value in (*results, *sources):
        if value.type is UNKNOWN and value.op:
            raise part.error(value.op, "is not registered, and its text does not tell its result's type")

    needed = _needed_ops(part, function, results, sources)
    arguments = {
        value: value if isinstance(value, Argument) else new_argument(function, value) for value in sources
    }
    set_interface(function, list(arguments.values()), [arguments.get(value, value) for value in results])
    for op in list(function.body)[:-1]:
        if op not in needed:
            op.erase()
    function.attrs = function.attrs.without("sym_visibility")
    _drop_other_symbols(part.root, function)
    verify(part)
    return part


def _function_of(program: Program, values: Sequence[Value]) -> Op:
    require_values(values)
    if not values:
        raise MlirError("there is no value to extract")
    function = values[0].block and values[0].block.parent
    for value in values:
        owner = value.block and value.block.parent
        if not owner or not (owner is program.root or owner.is_inside(program.root)):
            raise MlirError(f"{value!r} is not in this module; a pass may have replaced it")
        if not has_body(owner):
            raise program.error(owner, f"holds {value!r}, which is not directly in a function's body")
        if owner is not function:
            raise program.error(owner, f"holds {value!r}, but the values must all be in one function")
    assert function
    if len(function.regions[0].blocks) > 1:
        raise program.error(function, "has several blocks, so no part of it can be extracted")
    return function


def _values_in(function: Op) -> list[Value]:
    return [*function.body.arguments, *(result for op in function.body for result in op.results)]


def _needed_ops(program: Program, function: Op, results: list[Value], sources: list[Value]) -> set[Op]:
    """An op that is only there for its effect, such as a store, stays if a later one may observe that."""
    given, needed, is_observed = set(sources), set[Op](), False
    wanted = dict.fromkeys((value for value in results if value not in given), function.body.terminator)
    for op in reversed(list(function.body)[:-1]):
        is_effect = is_observed and not op.is_pure and not any(result.users for result in op.results)
        if is_effect or any(result in wanted for result in op.results):
            needed.add(op)
            is_observed = is_observed or not op.is_pure
            wanted.update((value, op) for value in inputs_of(op) if value not in given)
    for argument in function.body.arguments:
        if argument in wanted:
            raise program.error(wanted[argument], f"needs {argument!r}, which is not among the inputs")
    return needed


def _drop_other_symbols(root: Op, function: Op) -> None:
    others, kept = list[Op](), function
    while parent := kept.parent:
        others += (op for op in parent.children() if op is not kept and name_of(op) and not op.results)
        kept = parent
    erase_unmentioned(root, others)
