"""The custom forms of arith ops, and the names of their results."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from ...errors import clipped
from ...ir.attributes import NO_ATTRS, UNIT, DictAttr, IntegerAttr, print_number
from ...ir.definitions import OpDefinition
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.types import I1, INDEX, ShapedType, with_element
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement
from .attributes import PREDICATES, ROUNDING_MODES, FastMathAttr, OverflowAttr

GRAMMAR = Grammar("arith")

Flag = tuple[str, Attribute]
"""An attribute that is written as a keyword, and its name."""

_UNIT_FLAGS = {"exact": "isExact", "nneg": "nonNeg"}
_FLAG_NAMES = (*_UNIT_FLAGS.values(), "roundingmode", "fastmath", "overflowFlags")


def _word(reader: Reader, word: str, known: Sequence[str]) -> str:
    if word not in known:
        raise reader.error(f"expected one of {', '.join(known)}, found '{clipped(word)}'")
    return word


@GRAMMAR.rule
def fastmath(reader: Reader, *words: str) -> Flag:
    flags = {_word(reader, word, ("none", *FastMathAttr.ALL, "fast")) for word in words}
    return "fastmath", FastMathAttr(FastMathAttr.ALL if "fast" in flags else flags - {"none"})


@GRAMMAR.rule
def overflow(reader: Reader, *words: str) -> Flag:
    flags = {_word(reader, word, ("none", *OverflowAttr.ALL)) for word in words}
    return "overflowFlags", OverflowAttr(flags - {"none"})


@GRAMMAR.rule
def unit_flag(reader: Reader, word: str) -> Flag:
    return _UNIT_FLAGS[word], UNIT


@GRAMMAR.rule
def rounding_mode(reader: Reader, word: str) -> Flag:
    return "roundingmode", ROUNDING_MODES.attrs[_word(reader, word, list(ROUNDING_MODES.attrs))]


@GRAMMAR.rule
def dialect_attribute(reader: Reader, flag: Flag) -> Attribute:
    return flag[1]


@GRAMMAR.rule
def flags(reader: Reader, *children: Flag | DictAttr | None) -> DictAttr:
    """The keywords and the dictionary that follow the operands, as one dictionary."""
    *keywords, dictionary = children
    attrs = dictionary if isinstance(dictionary, DictAttr) else NO_ATTRS
    definition = reader.definition
    for keyword in keywords:
        assert isinstance(keyword, tuple)
        name, value = keyword
        if name not in definition.attributes:
            raise reader.error(f"'{definition.name}' op takes no '{_print_flag(name, value)}'")
        if name in attrs:
            raise reader.error(f"'{definition.name}' op is given '{name}' twice")
        attrs |= {name: value}
    return attrs


def _print_flag(name: str, value: Attribute) -> str:
    if isinstance(value, IntegerAttr):
        return ROUNDING_MODES.word(value)
    if value is UNIT:
        return next(word for word in _UNIT_FLAGS if _UNIT_FLAGS[word] == name)
    return str(value).removeprefix("#arith.")


@cache
def _flag_names(definition: OpDefinition) -> tuple[str, ...]:
    return tuple(name for name in _FLAG_NAMES if name in definition.attributes)


def _up_to_types(op: Op, p: Printer, *shown: str) -> str:
    """` operands flags {attributes} : `"""
    return f" {p.names(op.operands)}{print_flags(op, p, *shown)} : "


def print_flags(op: Op, p: Printer, *shown: str) -> str:
    """` flags {attributes}`"""
    text, names = "", _flag_names(op.definition)
    for name in names:
        if (value := op.attrs.entries.get(name)) is not op.definition.defaults.get(name) and value:
            text += f" {_print_flag(name, value)}"
    return text + p.dictionary(op, *shown, *names)


@GRAMMAR.rule
def constant_op(reader: Reader, dictionary: DictAttr | None, value: Attribute) -> Statement:
    type = getattr(value, "type", None)
    if type is None:
        raise reader.error(f"expected a constant with a type, found {clipped(value)}")
    return Statement(result_types=[type], attrs={"value": value}, dictionary=dictionary)


@GRAMMAR.syntax("constant_op")
def constant_syntax(op: Op, p: Printer) -> str:
    others = p.dictionary(op, "value") if len(op.attrs.entries) > 1 else ""
    return f"{others} {p.text(op.attrs['value'])}"


def constant_names(op: Op) -> list[str]:
    value = op.attrs.get("value")
    if not isinstance(value, IntegerAttr):
        return ["cst"]
    if value.type is I1:
        return ["true" if value.value else "false"]
    number = print_number(value.value, value.type)
    return [f"c{number}" if value.type is INDEX else f"c{number}_{value.type}"]


def product_names(op: Op) -> list[str]:
    """`%c4_vscale`, for a multiple of the length of a scalable vector."""
    if op.result.type is INDEX:
        for factor, other in permutations(op.operands):
            if other.defined_by("vector.vscale") and isinstance(factor.constant, IntegerAttr):
                return [f"c{factor.constant.value}_vscale"]
    return []


@GRAMMAR.rule
def unary_op(reader: Reader, operand: Name, attrs: DictAttr, type: Type) -> Statement:
    return Statement([operand], [type], [type], dictionary=attrs)


@GRAMMAR.rule
def binary_op(reader: Reader, lhs: Name, rhs: Name, attrs: DictAttr, type: Type) -> Statement:
    return Statement([lhs, rhs], [type, type], [type] * len(reader.definition.results), dictionary=attrs)


def _with_one_type(op: Op, p: Printer) -> str:
    return _up_to_types(op, p) + p.text(op.results[0].type)


unary_syntax = GRAMMAR.syntax("unary_op")(_with_one_type)
binary_syntax = GRAMMAR.syntax("binary_op")(_with_one_type)


@GRAMMAR.rule
def carry_op(reader: Reader, lhs: Name, rhs: Name, attrs: DictAttr, type: Type, carry: Type) -> Statement:
    return Statement([lhs, rhs], [type, type], [type, carry], dictionary=attrs)


@GRAMMAR.syntax("carry_op")
def carry_syntax(op: Op, p: Printer) -> str:
    return _up_to_types(op, p) + p.types(op.results)


@GRAMMAR.rule
def predicate(reader: Reader, word: str) -> IntegerAttr:
    predicates = PREDICATES[reader.definition.name]
    return predicates.attrs[_word(reader, word, predicates.words)]


@GRAMMAR.rule
def compare_op(
    reader: Reader, predicate: IntegerAttr, lhs: Name, rhs: Name, attrs: DictAttr, type: Type
) -> Statement:
    return Statement([lhs, rhs], [type, type], [with_element(type, I1)], {"predicate": predicate}, attrs)


@GRAMMAR.syntax("compare_op")
def compare_syntax(op: Op, p: Printer) -> str:
    word = PREDICATES[op.name].word(op.attrs["predicate"])
    return f" {word},{_up_to_types(op, p, 'predicate')}{p.text(op.operands[0].type)}"


@GRAMMAR.rule
def select_op(
    reader: Reader, condition: Name, lhs: Name, rhs: Name, attrs: DictAttr, first: Type, second: Type | None
) -> Statement:
    mask, type = (first, second) if second else (I1, first)
    return Statement([condition, lhs, rhs], [mask, type, type], [type], dictionary=attrs)


@GRAMMAR.syntax("select_op")
def select_syntax(op: Op, p: Printer) -> str:
    condition = op.operands[0]
    typed = [condition, op.result] if isinstance(condition.type, ShapedType) else op.results
    return _up_to_types(op, p) + p.types(typed)


@GRAMMAR.rule
def cast_op(reader: Reader, operand: Name, attrs: DictAttr, source: Type, target: Type) -> Statement:
    return Statement([operand], [source], [target], dictionary=attrs)


@GRAMMAR.rule
def scaling_op(
    reader: Reader, operand: Name, scale: Name, attrs: DictAttr, source: Type, scale_type: Type, target: Type
) -> Statement:
    return Statement([operand, scale], [source, scale_type], [target], dictionary=attrs)


def _with_conversion(op: Op, p: Printer) -> str:
    return f"{_up_to_types(op, p)}{p.types(op.operands)} to {p.text(op.result.type)}"


cast_syntax = GRAMMAR.syntax("cast_op")(_with_conversion)
scaling_syntax = GRAMMAR.syntax("scaling_op")(_with_conversion)
