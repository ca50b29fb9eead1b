"""Edits that extraction and reduction share. They work on a private copy, so no listener need hear them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..ir.attributes import ArrayAttr, DictAttr, StringAttr, SymbolRefAttr, TypeAttr
from ..ir.interned import Attribute, Type
from ..ir.mentions import symbols_mentioned
from ..ir.ops import Argument, Op, Value
from ..ir.symbols import signature, symbol_name
from ..ir.types import FunctionType


def inputs_of(op: Op) -> list[Value]:
    """Its operands, and the values from outside that its regions use."""
    if not op.regions:
        return list(op.operands)
    ops = op.walk()
    inside = {value for inner in ops for value in (*inner.results, *inner.region_arguments())}
    return [value for inner in ops for value in inner.operands if value not in inside]


def new_argument(function: Op, value: Value) -> Argument:
    """One for `set_interface`, which takes over a value's users and name."""
    argument = Argument(value.type, function.body)
    argument.name = None if "#" in (value.name or "#") else value.name
    argument.offset = function.offset
    argument.location = value.op.location if value.op else None
    value.replace_uses(argument)
    return argument


def set_interface(function: Op, arguments: Sequence[Argument], results: Sequence[Value] | None) -> None:
    """Gives a function these arguments and, if it has one block, these results. Each keeps its attributes."""
    body = function.body
    attrs: dict[str, Attribute | None] = dict(function.attrs.entries)
    attrs["arg_attrs"] = _slot_attrs(attrs.get("arg_attrs"), body.arguments, arguments)
    body.arguments = list(arguments)
    result_types: Sequence[Type] = signature(function).results
    if results is not None:
        attrs["res_attrs"] = _slot_attrs(attrs.get("res_attrs"), body.terminator.operands, results)
        body.terminator.set_operands(results)
        result_types = body.terminator.operand_types
    attrs["function_type"] = TypeAttr(FunctionType([value.type for value in arguments], result_types))
    function.attrs = DictAttr(attrs)


def _slot_attrs(attrs: Attribute | None, old: Sequence[Value], new: Sequence[Value]) -> ArrayAttr | None:
    by_value = dict(zip(old, attrs.items)) if isinstance(attrs, ArrayAttr) else {}
    kept = [by_value.get(value, DictAttr({})) for value in new]
    return ArrayAttr(kept) if any(kept) else None


def name_of(op: Op) -> str | None:
    """The symbol that it defines. In an unregistered op's text, that is taken to be the first one."""
    if op.definition.is_opaque:
        is_global = not op.results and op.parent is not None and op.parent.definition.symbol_table
        words = (piece for piece in op.opaque.pieces if isinstance(piece, str))
        first = next((name for piece in words for name in symbols_mentioned([piece])), None)
        return str(first) if first and is_global else None
    name = op.opaque.get("sym_name") if isinstance(op.opaque, DictAttr) else None
    return name.value if isinstance(name, StringAttr) else symbol_name(op)


def erase_unmentioned(root: Op, unwanted: Iterable[Op]) -> None:
    """Erases those of the ops whose names nothing else that stays mentions, in any dialect's way."""
    doomed = dict.fromkeys(unwanted)
    owners: dict[str | None, list[Op]] = {}
    for op in doomed:
        for inner in op.walk():
            owners.setdefault(name_of(inner), []).append(op)
    pending = [root]
    while pending:
        op = pending.pop()
        pending += (inner for inner in op.children() if inner not in doomed)
        for owner in (owner for name in _names_mentioned(op) for owner in owners.pop(name, ())):
            if owner in doomed:
                del doomed[owner]
                pending.append(owner)
    for op in doomed:
        op.erase()


def _names_mentioned(op: Op) -> Iterator[str]:
    """A plain string counts too, since TOSA's variables are named so."""
    attrs = op.attrs.without("sym_name")
    yield from (attr.value for attr in attrs.entries.values() if isinstance(attr, StringAttr))
    opaque = op.opaque.pieces if op.definition.is_opaque else [op.opaque]
    for mention in symbols_mentioned([attrs, *opaque]):
        yield from mention.path if isinstance(mention, SymbolRefAttr) else [mention]
