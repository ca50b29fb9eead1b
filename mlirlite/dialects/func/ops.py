"""The ops of the func dialect."""

from __future__ import annotations

from typing import Unpack

from ...ir.attributes import TypeAttr
from ...ir.definitions import OpDefinition, Traits
from ...ir.dialect import Dialect
from ...ir.ops import Op
from ...ir.types import FunctionType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE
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
from . import DIALECT, syntax, verify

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


def define_functions(dialect: Dialect, **traits: Unpack[Traits]) -> tuple[OpDefinition, OpDefinition]:
    """Gives a dialect its `func`, with these further traits, and its `return`."""
    traits = {"regions": 1, "verify": [verify.function], "isolated": True, **traits}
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
        verify=[verify.returned_values],
        pure=True,
        terminator=True,
    )


FUNC, RETURN = define_functions(DIALECT, default_dialect="func")
RETURN.inlined_as = "cf.br"

CALL = DIALECT.op(
    "func.call",
    syntax.call_syntax,
    {"arguments*": ANY},
    {"results*": ANY},
    {"callee": FLAT_SYMBOL_ATTR, "no_inline": _NO_INLINE, **_CALL_SLOT_ATTRS},
    verify_symbols=verify.call,
    callee="callee",
    contextual=True,
)
CALL_INDIRECT = DIALECT.op(
    "func.call_indirect",
    syntax.call_indirect_syntax,
    {"callee": _FUNCTION_TYPE, "arguments*": ANY},
    {"results*": ANY},
    _SLOT_ATTRS,
    verify=[verify.indirect_call],
)
CONSTANT = DIALECT.op(
    "func.constant",
    syntax.constant_syntax,
    results={"function": ANY},
    attributes={"value": FLAT_SYMBOL_ATTR},
    verify_symbols=verify.constant,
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
