"""The elements of a format. Each reads its piece of an op's text into the `Parts`, and prints it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...errors import clipped
from ...ir.attributes import DictAttr
from ...ir.ops import Op
from ...ir.types import FunctionType, print_results
from ..printing.printer import Printer
from .cursor import Cursor, Custom
from .variables import AttributeVariable, Element, Parts, Types, Variable


class Literal(Element):
    def __init__(self, text: str) -> None:
        self.text = text

    def is_next(self, cursor: Cursor) -> bool:
        return cursor.peek() == self.text or self.text == "..." == cursor.peek() * 3

    def read(self, cursor: Cursor, parts: Parts) -> None:
        cursor.expect(self.text)

    def print(self, op: Op, p: Printer) -> str:
        return self.text


class Whitespace(Element):
    """A space, a new line, or nothing in place of the space that would stand there."""

    def __init__(self, text: str) -> None:
        self.text = text

    def read(self, cursor: Cursor, parts: Parts) -> None:
        """Any white space may stand between any two tokens."""

    def print(self, op: Op, p: Printer) -> str:
        return f"\n{p.indent}" if self.text == "\n" else self.text


class Dictionary(Variable):
    """`attr-dict`: the attributes that the format shows nowhere else."""

    name = "attr-dict"
    kind = DictAttr

    def __init__(self, keyword: str = "") -> None:
        self.keyword = keyword
        self.shown: Sequence[str] = ()

    def get(self, op: Op) -> DictAttr:
        return op.attrs.without(*self.shown)

    def parse(self, cursor: Cursor) -> DictAttr | None:
        if not self.keyword:
            return cursor.dictionary()
        return cursor.token("DICTIONARY") if cursor.accept(self.keyword) else None

    def print(self, op: Op, p: Printer) -> str:
        return p.dictionary(op, *self.shown, keyword=self.keyword)


class Properties(Dictionary):
    """`prop-dict`: those of them that the op's definition names, as `<{...}>`."""

    name = "prop-dict"

    def parse(self, cursor: Cursor) -> DictAttr | None:
        if not cursor.accept("<"):
            return None
        properties: DictAttr = cursor.token("DICTIONARY")
        cursor.expect(">")
        return properties

    def print(self, op: Op, p: Printer) -> str:
        others = [name for name in op.attrs if name not in op.definition.attributes]
        text = p.dictionary(op, *self.shown, *others)
        return text and f" <{text.lstrip()}>"


class Signature(Element):
    """`functional-type`."""

    def __init__(self, inputs: Types, results: Types) -> None:
        self.children = self._inputs, self._results = inputs, results

    def read(self, cursor: Cursor, parts: Parts) -> None:
        if cursor.peek() != "(":
            raise cursor.expected("a function type")
        type = cursor.type()
        assert isinstance(type, FunctionType)
        parts[self._inputs.name], parts[self._results.name] = type.inputs, type.results

    def print(self, op: Op, p: Printer) -> str:
        inputs, results = self._inputs.items(op), self._results.items(op)
        return f"({p.texts.joined(inputs)}) -> {print_results(results, p.texts)}"


class Reference(Element):
    """`ref`: hands a hook what was read earlier."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable


class Hook(Element):
    def __init__(self, name: str, custom: Custom, arguments: Sequence[Variable | Reference]) -> None:
        self._name, self._custom = name, custom
        self._arguments = [item.variable if isinstance(item, Reference) else item for item in arguments]
        self.references = [item.variable for item in arguments if isinstance(item, Reference)]
        self.children = self._outputs = [item for item in arguments if isinstance(item, Variable)]

    def read_if_there(self, cursor: Cursor, parts: Parts) -> bool:
        found: Any = self._custom.read(cursor, *(item.taken(parts) for item in self.references))
        if found is None:
            return False
        outputs = self._outputs
        values = found if len(outputs) > 1 else [found][: len(outputs)]
        fits = isinstance(values, tuple | list) and len(values) == len(outputs)
        if not (fits and all(value is None or output.takes(value) for output, value in zip(outputs, values))):
            wanted = ", ".join(output.name for output in outputs)
            raise cursor.error(f"the hook '{self._name}' must read {wanted}, but gave {clipped(repr(found))}")
        for output, value in zip(outputs, values):
            output.give(parts, value)
        return True

    def read(self, cursor: Cursor, parts: Parts) -> None:
        self.read_if_there(cursor, parts)

    def print(self, op: Op, p: Printer) -> str:
        return self._custom.print(p, op, *(argument.get(op) for argument in self._arguments))


class Group(Element):
    """Elements that stand if one of the `anchors` is present. The first of them tells a reader so."""

    def __init__(
        self, elements: Sequence[Element], anchors: Sequence[Element], otherwise: Sequence[Element] = ()
    ) -> None:
        self.children = [*elements, *otherwise]
        self.first, *self._rest = [item for item in elements if not isinstance(item, Whitespace)]
        self._anchors, self._otherwise = anchors, otherwise
        # A unit attribute is shown by the keywords around it.
        self._flags = [item for item in anchors if isinstance(item, AttributeVariable) and item.is_unit]
        self._flags = [item for item in self._flags if item is not self.first]
        self.shown = [item for item in elements if item not in self._flags]
        self.branches = self.shown, otherwise

    def read_if_there(self, cursor: Cursor, parts: Parts) -> bool:
        if not self.first.read_if_there(cursor, parts):
            return False
        for element in self._rest:
            if isinstance(element, AttributeVariable) and element in self._flags:
                element.raise_flag(parts)
            else:
                element.read(cursor, parts)
        return True

    def read(self, cursor: Cursor, parts: Parts) -> None:
        if not self.read_if_there(cursor, parts):
            for element in self._otherwise:
                element.read(cursor, parts)

    def print(self, op: Op, p: Printer) -> str:
        is_present = any(anchor.is_present(op) for anchor in self._anchors)
        return print_all(self.shown if is_present else self._otherwise, op, p)


class Clauses(Element):
    """`oilist`: optional groups, in any order."""

    def __init__(self, clauses: Sequence[Group]) -> None:
        self.children = self._clauses = clauses
        self.branches = (clauses,)

    def read(self, cursor: Cursor, parts: Parts) -> None:
        left = list(self._clauses)
        while clause := next((clause for clause in left if clause.read_if_there(cursor, parts)), None):
            left.remove(clause)
        if any(clause.first.is_next(cursor) for clause in self._clauses):
            raise cursor.error(f"the clause '{cursor.peek()}' is given twice")

    def print(self, op: Op, p: Printer) -> str:
        return print_all(self._clauses, op, p)


def print_all(elements: Sequence[Element], op: Op, p: Printer) -> str:
    return "".join([element.space + element.print(op, p) for element in elements])


def in_print_order(elements: Sequence[Element]) -> Iterator[Element]:
    """Those that print something themselves, with each group's in its place."""
    for element in elements:
        if not element.branches:
            yield element
        for branch in element.branches:
            yield from in_print_order(branch)


def set_spaces(elements: Sequence[Element]) -> None:
    """MLIR's spacing, which depends on the format alone, and not on the groups that an op leaves out."""
    wants_space, after_mark = True, False
    for element in in_print_order(elements):
        if isinstance(element, Literal):
            text = element.text
            clings = text in (*">)}],",) or (not after_mark and text in (*"<({[",))
            element.space = " " * (wants_space and not clings)
            wants_space, after_mark = text not in (*"<({[",), not text[0].isidentifier()
        elif isinstance(element, Whitespace):
            if element.text != "\n":
                wants_space, after_mark = False, not element.text
        elif isinstance(element, Dictionary):
            after_mark = False
        else:
            element.space = " " * (wants_space or not after_mark)
            wants_space, after_mark = True, False
