"""The ops of the func dialect. Bodies, returns and calls must agree with their signatures."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Unpack

from ...ir.attributes import DictAttr, TypeAttr
from ...ir.definitions import OpDefinition, Traits
from ...ir.dialect import Dialect
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.symbols import signature, visibility
from ...ir.types import FunctionType, may_be_equal
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE
from ...verify.checks import Check, Invalid, has_parent, require
from ...verify.constraints import (
    ANY,
    DICTIONARY_ATTR,
    FLAT_SYMBOL_ATTR,
    STRING_ATTR,
    UNIT_ATTR,
    array_attr,
    instance_of,
)
from ..builtin.module import VISIBILITY_ATTR
from . import DIALECT, syntax

_FUNCTION_TYPE = instance_of(FunctionType, "a function type")
_SLOT_ATTRS = dict.fromkeys(["arg_attrs", "res_attrs"], array_attr(DICTIONARY_ATTR).optional())
_NO_INLINE = UNIT_ATTR.optional(since=20)
_CALL_SLOT_ATTRS = {name: kind.optional(since=21) for name, kind in _SLOT_ATTRS.items()}
_FUNCTION_ATTRS = {
    "sym_name": STRING_ATTR,
    "sym_visibility": VISIBILITY_ATTR,
    "function_type": instance_of(TypeAttr, "a type").where(
        "a function type", lambda attr: _FUNCTION_TYPE.test(attr.value)
    ),
    "no_inline": _NO_INLINE,
    **_SLOT_ATTRS,
}


def _match(what: str, found: Sequence[Type], wanted: Sequence[Type]) -> None:
    if tuple(found) != tuple(wanted) and not may_be_equal(found, wanted):
        raise Invalid(
            f"{what} have the types {_list(found)}, but the function's signature has {_list(wanted)}"
        )


def _list(types: Iterable[Type]) -> str:
    return f"({', '.join(map(str, types))})"


def _verify_function(op: Op) -> None:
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


def _verify_returned_values(op: Op) -> None:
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


def define_functions(dialect: Dialect, **traits: Unpack[Traits]) -> tuple[OpDefinition, OpDefinition]:
    """Gives a dialect its `func`, with these further traits, and its `return`."""
    traits = {"regions": 1, "verify": [_verify_function], "isolated": True, **traits}
    function = dialect.op(
        f"{dialect.name}.func",
        syntax.function_syntax,
        attributes=_FUNCTION_ATTRS,
        **traits,
    )
    return function, dialect.op(
        f"{dialect.name}.return",
        syntax.return_syntax,
        {"values*": ANY},
        verify=[_verify_returned_values],
        pure=True,
        terminator=True,
    )


FUNC, RETURN = define_functions(DIALECT, default_dialect="func")
RETURN.inlined_as = "cf.br"


def _referenced(op: Op, attribute: str, symbols: Mapping[str, Op]) -> FunctionType:
    name = op.attrs.symbol(attribute)
    if name not in symbols or symbols[name].name != "func.func":
        raise Invalid(f"'{name}' does not reference a valid function")
    return signature(symbols[name])


def _verify_call(op: Op, symbols: Mapping[str, Op]) -> None:
    type = _referenced(op, "callee", symbols)
    _match("operands", op.operand_types, type.inputs)
    _match("results", op.result_types, type.results)


def _verify_indirect_call(op: Op) -> None:
    type, *arguments = op.operand_types
    assert isinstance(type, FunctionType)
    _match("arguments", arguments, type.inputs)
    _match("results", op.result_types, type.results)


def _verify_constant(op: Op, symbols: Mapping[str, Op]) -> None:
    type = _referenced(op, "value", symbols)
    require(op.result.type is type, f"has the type {op.result.type}, but the function has {type}")


CALL = DIALECT.op(
    "func.call",
    syntax.call_syntax,
    {"arguments*": ANY},
    {"results*": ANY},
    {"callee": FLAT_SYMBOL_ATTR, "no_inline": _NO_INLINE, **_CALL_SLOT_ATTRS},
    verify_symbols=_verify_call,
    callee="callee",
    contextual=True,
)
CALL_INDIRECT = DIALECT.op(
    "func.call_indirect",
    syntax.call_indirect_syntax,
    {"callee": _FUNCTION_TYPE, "arguments*": ANY},
    {"results*": ANY},
    _SLOT_ATTRS,
    verify=[_verify_indirect_call],
)
CONSTANT = DIALECT.op(
    "func.constant",
    syntax.constant_syntax,
    results={"function": ANY},
    attributes={"value": FLAT_SYMBOL_ATTR},
    verify_symbols=_verify_constant,
    contextual=True,
    result_names=["f"],
    constant="value",
    callee="value",
    pure=True,
)


rules = CANONICALIZE.of(DIALECT)


@rules.pattern(CALL_INDIRECT)
def call_known_function(op: Op, rewriter: Rewriter) -> Op | None:
    """call_indirect(constant @f)(xs) -> call @f(xs)"""
    callee, *arguments = op.operands
    if not callee.defined_by(CONSTANT):
        return None
    return rewriter.create(CALL, arguments, op.result_types, {"callee": callee.constant})
