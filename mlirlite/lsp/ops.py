"""What is shown on hovering over an op's name: its form, operands, attributes and results."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from lsprotocol.types import Range

from ..dialects import find_dialect
from ..errors import MlirError, clipped
from ..ir.definitions import Constraint, OpDefinition
from ..syntax.formats import Format
from ..syntax.grammar import Entry
from ..syntax.tables import grammar_text
from .document import Part
from .scope import NamesInScope

_NAME = re.compile(r'"[^"\n]*"|[A-Za-z_][\w$.]*').match
_TRAITS = "pure", "commutative", "elementwise", "terminator", "isolated"


class OpHover(NamedTuple):
    text: str
    range: Range


def op_hover(part: Part, offset: int) -> OpHover | None:
    """Also for an op whose text is broken, which is when its form is wanted most."""
    op = max((op for op in part.ops if 0 <= op.offset <= offset), key=lambda op: op.offset, default=None)
    written = op and _NAME(part.text, op.offset)
    if not op or not written or offset > written.end():
        return None
    definition, name = op.definition, written[0].strip('"')
    if op in part.reading.unread:
        name = name if "." in name else f"{NamesInScope(part, offset).default_dialect}.{name}"
        with suppress(MlirError):
            definition = ((dialect := find_dialect(name)) and dialect.find(name)) or definition
    text = "\n".join(_description(definition)) if definition.dialect else f"{name} is not registered"
    return OpHover(text, part.range(*written.span()))


def _description(definition: OpDefinition) -> Iterator[str]:
    yield from _form(definition)
    yield from _section("Operands", definition.operands)
    yield from _section("Attributes", definition.attributes)
    yield from _section("Results", definition.results)
    if traits := [trait for trait in _TRAITS if getattr(definition, trait)]:
        yield f"\nTraits: {', '.join(traits)}"


def _section(title: str, constraints: Mapping[str, Constraint]) -> Iterator[str]:
    if constraints:
        yield f"\n{title}:"
    for name, constraint in constraints.items():
        if constraint.default is not None:
            remark = f" (default {clipped(constraint.default)})"
        else:
            is_optional = name.endswith("?") or constraint.is_optional
            remark = " (variadic)" if name.endswith("*") else " (optional)" if is_optional else ""
        yield f"  {name.rstrip('*?')}{remark}: {constraint.description}"


def _form(definition: OpDefinition) -> list[str]:
    """As its author wrote it: a format string, or rules of a grammar. Failing those, the generic form."""
    syntax = definition.syntax
    if isinstance(syntax, Format):
        return [" ".join([definition.name, *syntax.text.split()])]
    if syntax and isinstance(syntax.read, Entry):
        rules = _rules(syntax.read)
        first = f"{definition.name} {rules.pop(syntax.read.name)}"
        return [first, *(f"  {name}: {body}" for name, body in rules.items())]
    operands = ", ".join(f"%{name.rstrip('*?')}" for name in definition.operands)
    attributes = ", ".join(f"{name} = ..." for name in definition.attributes)
    properties = f" <{{{attributes}}}>" if attributes else ""
    regions = " ({...})" if definition.regions != 0 else ""
    return [f'"{definition.name}"({operands}){properties}{regions} : (...) -> (...)']


def _rules(entry: Entry) -> dict[str, str]:
    """The entry's rule and those of its file that it uses, less what only shapes Lark's tree."""
    text = re.sub(r"(?m)^\s*//.*| +-> \w+$", "", grammar_text(entry.grammar.name))
    found = re.findall(r"(?m)^[?!]*([a-z_]\w*)[.\d]*:(.*(?:\s+\|.*)*)", text)
    bodies = {name: " ".join(body.split()) for name, body in found}
    names = [entry.name]
    for name in names:
        words = dict.fromkeys(re.findall(r'"[^"]*"|\w+', bodies[name]))
        names += [word for word in words if word in bodies and word not in names]
    return {name: re.sub(r"_list\{(\w+)\}", r"(\1, ...)", bodies[name]) for name in names}
