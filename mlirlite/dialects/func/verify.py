"""Checks that bodies, returns and calls agree with the signatures of their functions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from ...ir.attributes import DictAttr
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.symbols import signature, visibility
from ...ir.types import FunctionType, may_be_equal
from ...verify.checks import Check, Invalid, has_parent, require


def function(op: Op) -> None:
    type, parent = signature(op), op.parent
    if parent and parent.definition.dialect and not parent.definition.symbol_table:
        raise Invalid(f"must stand in a symbol table such as a module, not in '{parent.name}'")
    for name, types in ("arg_attrs", type.inputs), ("res_attrs", type.results):
        if name in op.attrs.entries:
            dictionaries = op.attrs.array(name, DictAttr)
            require(len(dictionaries) == len(types), f"expects {len(types)} entries in '{name}'")
            if bare := [key for dictionary in dictionaries for key in dictionary if "." not in key]:
                raise Invalid(f"arguments and results may only have dialect attributes, found '{bare[0]}'")
    if op.regions[0].blocks:
        _match("entry block's arguments", [argument.type for argument in op.body.arguments], type.inputs)
    else:
        require(visibility(op) != "public", "symbol declaration cannot have public visibility")


def returned_values(op: Op) -> None:
    """A dialect that is registered only in part may return from other ops, as `util.initializer` does."""
    dialect, parent = op.definition.dialect, op.parent
    assert dialect
    if parent and not parent.definition.dialect and not dialect.complete:
        return
    _stands_in_function(dialect.name)(op)
    assert parent
    _match("operands", op.operand_types, signature(parent).results)


@cache
def _stands_in_function(dialect: str) -> Check:
    return has_parent(f"{dialect}.func")


def call(op: Op, symbols: Mapping[str, Op]) -> None:
    type = _referenced(op, "callee", symbols)
    _match("operands", op.operand_types, type.inputs)
    _match("results", op.result_types, type.results)


def indirect_call(op: Op) -> None:
    type, *arguments = op.operand_types
    assert isinstance(type, FunctionType)
    _match("arguments", arguments, type.inputs)
    _match("results", op.result_types, type.results)


def constant(op: Op, symbols: Mapping[str, Op]) -> None:
    type = _referenced(op, "value", symbols)
    require(op.result.type is type, f"has the type {op.result.type}, but the function has {type}")


def _referenced(op: Op, attribute: str, symbols: Mapping[str, Op]) -> FunctionType:
    name = op.attrs.symbol(attribute)
    if name not in symbols or symbols[name].name != "func.func":
        raise Invalid(f"'{name}' does not reference a valid function")
    return signature(symbols[name])


def _match(what: str, found: Sequence[Type], wanted: Sequence[Type]) -> None:
    if tuple(found) != tuple(wanted) and not may_be_equal(found, wanted):
        raise Invalid(
            f"{what} have the types {_list(found)}, but the function's signature has {_list(wanted)}"
        )


def _list(types: Iterable[Type]) -> str:
    return f"({', '.join(map(str, types))})"
