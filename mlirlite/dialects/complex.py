"""`complex.constant`, which an element taken from a constant tensor of complex numbers becomes."""

from __future__ import annotations

from ..ir.attributes import ArrayAttr, DictAttr
from ..ir.definitions import Dialect
from ..ir.interned import Attribute, Type
from ..ir.ops import Op
from ..ir.types import ComplexType
from ..syntax.grammar import Grammar
from ..syntax.printing.printer import Printer
from ..syntax.reading.reader import Reader
from ..syntax.statement import Statement
from ..verify.constraints import instance_of

DIALECT = Dialect("complex", complete=False)
GRAMMAR = Grammar("complex")


@GRAMMAR.rule
def constant_op(reader: Reader, parts: Attribute, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement(result_types=[type], attrs={"value": parts}, dictionary=dictionary)


@GRAMMAR.syntax("constant_op")
def constant_syntax(op: Op, p: Printer) -> str:
    return f" {p.spell(op.attrs['value'])}{p.dictionary(op, 'value')} : {p.types(op.results)}"


CONSTANT = DIALECT.op(
    "complex.constant",
    constant_syntax,
    results={"result": instance_of(ComplexType, "a complex number")},
    attributes={"value": instance_of(ArrayAttr, "a list")},
    result_names=["cst"],
    constant="value",
    pure=True,
)
