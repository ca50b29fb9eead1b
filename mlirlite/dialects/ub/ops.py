"""`ub.poison`: a constant of any type, which stands for an undefined result."""

from __future__ import annotations

from ...ir.attributes import DictAttr, OpaqueAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Statement
from ...verify.constraints import ANY, instance_of
from . import DIALECT

GRAMMAR = Grammar("ub")

POISON_ATTR = OpaqueAttr("#ub.poison")


@GRAMMAR.rule
def poison_op(reader: Reader, dictionary: DictAttr | None, value: Attribute | None, type: Type) -> Statement:
    return Statement(result_types=[type], attrs={"value": value}, dictionary=dictionary)


@GRAMMAR.syntax("poison_op")
def poison_syntax(op: Op, p: Printer) -> str:
    value = op.attrs["value"]
    shown = "" if value is POISON_ATTR else f" <{p.text(value)}>"
    return f"{p.dictionary(op, 'value')}{shown} : {p.types(op.results)}"


_VALUE_SINCE = 18
"""The first LLVM release whose generic form shows the default value."""

POISON = DIALECT.op(
    "ub.poison",
    poison_syntax,
    results={"result": ANY},
    attributes={
        "value": instance_of(OpaqueAttr, "a poison attribute").optional(POISON_ATTR, since=_VALUE_SINCE)
    },
    constant="value",
    pure=True,
)
