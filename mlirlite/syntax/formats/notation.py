"""Builders for `formats.lark`: turns a format string into the elements for one op."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from ...errors import suggestion
from ...ir.definitions import OpDefinition
from ...ir.source import Source
from ..grammar import Grammar
from ..reading.lalr import Parser, next_word
from .elements import Clauses, Dictionary, Group, Hook, Literal, Properties, Reference, Signature, Whitespace
from .variables import AttributeVariable, Element, Regions, Types, Values, Variable

if TYPE_CHECKING:
    from . import Format

GRAMMAR = Grammar("formats")

_is_token = re.compile(r"[A-Za-z_][\w$.]*|->|\.\.\.|[-:,=<>(){}\[\]?+*|]", re.ASCII).fullmatch


class _Anchor(NamedTuple):
    element: Element


class Notation(Parser):
    def __init__(self, format: Format, definition: OpDefinition) -> None:
        super().__init__(Source(format.text, f"<format of {definition.name}>"))
        self.format, self.definition = format, definition

    def elements(self) -> list[Element]:
        found = self.parse(GRAMMAR, "format")
        if (rest := next_word(self.text, self.position))[1]:
            raise self.expected("a `literal`, a $variable, a directive or a (group)?", rest.start(1))
        self.start = 0
        return _standing(self, found)


def _standing(notation: Notation, found: list[Any]) -> list[Element]:
    """Elements that are read and printed by themselves."""
    for element in found:
        if isinstance(element, _Anchor):
            raise notation.error("'^' marks the anchor of an optional group, and stands only in one")
        if isinstance(element, Reference):
            raise notation.error("ref() is only for the arguments of custom<>")
        if isinstance(element, Values) and element.are_results:
            raise notation.error(f"the result {element.name} can stand only in type()")
    return found


@GRAMMAR.rule
def anchor(notation: Notation, element: Element) -> _Anchor:
    return _Anchor(element)


@GRAMMAR.rule
def literal(notation: Notation, quoted: str) -> Element:
    text = quoted[1:-1].replace("\\n", "\n")
    if text in ("", " ", "\n"):
        return Whitespace(text)
    if not _is_token(text):
        raise notation.error(f"the literal {quoted} must be one keyword or one mark")
    return Literal(text)


@GRAMMAR.rule
def variable(notation: Notation, name: str) -> Element:
    definition, key = notation.definition, name[1:]
    if key in definition.attributes:
        return AttributeVariable(key, definition.attributes[key])
    groups = definition.operands, definition.results, notation.format.regions
    for group in groups:
        for position, declared in enumerate(group):
            if declared.rstrip("*?") == key:
                arity = declared[len(key) :]
                if group is notation.format.regions:
                    return Regions(name, arity, position)
                return Values(key, arity, are_results=group is definition.results)
    known = [f"${declared.rstrip('*?')}" for group in (*groups, definition.attributes) for declared in group]
    raise notation.error(f"{name} is no operand, result, attribute or region{suggestion(name, known)}")


@GRAMMAR.rule
def directive(notation: Notation, name: str, *arguments: Any) -> Element:
    match name, *arguments:
        case ["attr-dict"]:
            return Dictionary()
        case ["attr-dict-with-keyword"]:
            return Dictionary("attributes")
        case ["prop-dict"]:
            return Properties()
        case ["operands" | "results"]:
            return Values("", "*", are_results=name == "results")
        case ["regions"]:
            return Regions(name, "*", 0)
        case "type", Values() as values:
            return Types(values)
        case "functional-type", Values() as inputs, Values() as results:
            return Signature(Types(inputs), Types(results))
        case "qualified", AttributeVariable() as attribute:
            attribute.is_qualified = True
            return attribute
        case "qualified", Types() as types:
            return types
        case "ref", Variable() as earlier:
            return Reference(earlier)
    takes = {"type": "one operand or result", "functional-type": "two operands or results"}
    raise notation.error(f"{name}() takes {takes.get(name, 'one variable or type()')}")


@GRAMMAR.rule
def custom(notation: Notation, name: str, *arguments: Any) -> Element:
    hooks = notation.format.hooks
    if name not in hooks:
        raise notation.error(f"no hook is given for custom<{name}>{suggestion(name, hooks)}")
    if not all(isinstance(argument, Variable | Reference) for argument in arguments):
        raise notation.error(f"custom<{name}> takes only variables, type(), ref() and attr-dict")
    _standing(notation, [argument for argument in arguments if isinstance(argument, Variable)])
    return Hook(name, hooks[name], arguments)


@GRAMMAR.rule
def group(notation: Notation, marked: list[Any], otherwise: list[Any] | None) -> Element:
    anchors = [item.element for item in marked if isinstance(item, _Anchor)]
    if len(anchors) != 1 or not isinstance(anchors[0], Variable | Hook):
        raise notation.error("an optional group needs one anchor: a variable, type() or custom<> with a '^'")
    elements = [item.element if isinstance(item, _Anchor) else item for item in marked]
    return _optional(
        notation, Group(_standing(notation, elements), anchors, _standing(notation, otherwise or []))
    )


@GRAMMAR.rule
def oilist(notation: Notation, *clauses: list[Any]) -> Element:
    if not all(isinstance(clause[0], Literal) for clause in clauses):
        raise notation.error("each clause of an oilist starts with a `keyword`")
    return Clauses([_optional(notation, Group(_standing(notation, each), each)) for each in clauses])


def _optional(notation: Notation, group: Group) -> Group:
    if isinstance(group.first, Signature | Dictionary | Group | Clauses):
        raise notation.error("an optional group starts with a literal, a variable, type() or custom<>")
    for element in group.walk():
        if isinstance(element, Dictionary) or (isinstance(element, Variable) and not element.is_optional):
            raise notation.error(f"{element.name} is always there, so it cannot stand in an optional group")
    return group
