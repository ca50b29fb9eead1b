"""The custom forms of the structured ops, and of softmax and the Winograd transforms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from ...errors import clipped
from ...ir.attributes import NO_ATTRS, ArrayAttr, DenseArrayAttr, DictAttr, IntegerAttr, StringAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Region, Value
from ...ir.types import I32
from ...syntax.printing.printer import Printer
from ...syntax.reading.lalr import SPACE
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Parameter, Statement
from .. import NEWEST_RELEASE
from ..func.syntax import print_arrow
from .attributes import ITERATOR_WORDS, ITERATORS, KINDS, WINOGRAD_SIZES
from .bodies import Body
from .dialect import GRAMMAR
from .loops import MEMOIZED, indexed_element, indexed_shape, input_count, inputs, named_maps, outputs, picking
from .named import FUNCTIONS, MATMULS, NAMED
from .operands import Operands, name_offset, print_operands

_TRAITS = ("doc", "indexing_maps", "iterator_types", "library_call")
"""The attributes that a generic starts with."""


# linalg.generic, and the ops in a body.


@GRAMMAR.rule
def generic_op(
    reader: Reader,
    traits: Attribute,
    found: Operands,
    others: DictAttr | None,
    body: Region,
    results: list[Type],
) -> Statement:
    words = traits.get("iterator_types") if isinstance(traits, DictAttr) else None
    if not isinstance(traits, DictAttr) or not isinstance(words, ArrayAttr):
        raise reader.error("expected a dictionary that lists the 'iterator_types'")
    if not (iterators := _iterators(words)):
        raise reader.error(f'expected iterator types "parallel" or "reduction", found {clipped(words)}')
    statement = found.statement(reader, results, {**traits.entries, "iterator_types": iterators}, others)
    statement.regions = [body]
    return statement


@lru_cache(maxsize=64)
def _iterators(words: ArrayAttr) -> ArrayAttr | None:
    texts = [word.value if isinstance(word, StringAttr) else "" for word in words.items]
    return ArrayAttr(map(ITERATORS.attr, texts)) if set(texts) <= set(ITERATOR_WORDS) else None


@lru_cache(maxsize=64)
def _traits(attrs: DictAttr) -> DictAttr:
    words = ArrayAttr(StringAttr(ITERATORS.word(item)) for item in attrs.array("iterator_types", Attribute))
    return DictAttr({name: attrs.get(name) for name in _TRAITS} | {"iterator_types": words})


@GRAMMAR.syntax("generic_op")
def generic_syntax(op: Op, p: Printer) -> str:
    text = f" {p.text(_traits(op.attrs))}{print_operands(op, p)}"
    others = p.dictionary(op, *_TRAITS)
    p.region(f"{text}{others and ' attrs = '}{others} ", op.regions[0])
    return print_arrow(op, p)


def generic_argument_names(op: Op) -> list[str]:
    return ["in"] * len(inputs(op)) + ["out" if op.name == "linalg.generic" else "init"] * len(outputs(op))


@GRAMMAR.rule
def yield_op(
    reader: Reader, values: list[Name], dictionary: DictAttr | None, types: list[Type] | None
) -> Statement:
    return Statement(values, types or (), dictionary=dictionary)


@GRAMMAR.syntax("yield_op")
def yield_syntax(op: Op, p: Printer) -> str:
    if not op.operands:
        return p.dictionary(op)
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.operands)}"


@GRAMMAR.rule
def index_op(reader: Reader, dim: int, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement(result_types=[type], attrs={"dim": IntegerAttr(dim)}, dictionary=dictionary)


@GRAMMAR.syntax("index_op")
def index_syntax(op: Op, p: Printer) -> str:
    return f" {op.attrs.integer('dim')}{p.dictionary(op, 'dim')} : {p.types(op.results)}"


# The ops whose body is implied.


def _default_maps(name: str, types: Sequence[Type]) -> Attribute | None:
    if name in MATMULS:
        return ArrayAttr(named_maps(NAMED[name]))
    if name != "linalg.elementwise" or not types:
        return None
    rank = len(indexed_shape(types[-1]))
    return ArrayAttr([picking(rank, range(rank))] * len(types))


@GRAMMAR.rule
def maps(reader: Reader, maps: Attribute) -> Attribute:
    if "indexing_maps" not in reader.definition.attributes:
        raise reader.error(f"'{reader.definition.name}' op takes no 'indexing_maps'")
    return maps


@GRAMMAR.rule
def named_op(
    reader: Reader,
    maps: Attribute | None,
    found: Operands,
    dictionary: DictAttr | None,
    results: list[Type],
    last_maps: Attribute | None = None,
    kind: Attribute | None = None,
) -> Statement:
    statement = found.statement(
        reader, results, {"kind": kind, "indexing_maps": maps or last_maps}, dictionary
    )
    if default := _default_maps(reader.definition.name, found.types):
        statement.attrs.setdefault("indexing_maps", default)
    return found.with_implied_body(reader, statement)


@GRAMMAR.syntax("named_op")
def named_syntax(op: Op, p: Printer) -> str:
    text, shown = "", [name for name in ("kind", "indexing_maps") if name in op.definition.attributes]
    maps = op.attrs.get("indexing_maps") if shown else None
    if isinstance(maps, ArrayAttr) and maps.items and maps is not _default_maps(op.name, op.operand_types):
        text += f" indexing_maps = {p.text(maps)}"
    return text + p.dictionary(op, *shown, MEMOIZED) + print_operands(op, p) + print_arrow(op, p)


@GRAMMAR.rule
def short_kind(reader: Reader, word: str) -> Attribute:
    reader.note_release(NEWEST_RELEASE)
    return KINDS.attr(word)


@GRAMMAR.rule
def elementwise_op(
    reader: Reader,
    kind: Attribute,
    maps: Attribute | None,
    found: Operands,
    dictionary: DictAttr | None,
    results: list[Type],
) -> Statement:
    if not KINDS.among(*FUNCTIONS).test(kind):
        raise reader.error(f"expected a #linalg.elementwise_kind, found {clipped(kind)}")
    return named_op(reader, maps, found, dictionary, results, kind=kind)


@GRAMMAR.syntax("elementwise_op")
def elementwise_syntax(op: Op, p: Printer) -> str:
    kind = op.attrs["kind"]
    text = f" <{KINDS.word(kind)}>" if p.release >= NEWEST_RELEASE else f" kind={p.text(kind)}"
    return text + named_syntax.print(op, p)


def has_unknown_kind(reader: Reader) -> bool:
    """As a release after the supported ones may have."""
    ahead = re.compile(rf"{SPACE}(?:kind\s*=\s*#linalg\.elementwise_kind)?<\s*(\w+)")
    found = ahead.match(reader.text, reader.position)
    return found is not None and found[1] not in FUNCTIONS


@GRAMMAR.rule
def dimensions(reader: Reader, word: str, numbers: list[int]) -> dict[str, Attribute]:
    if word not in reader.definition.attributes:
        raise reader.error(f"'{reader.definition.name}' op takes no '{word}'")
    return {word: DenseArrayAttr(numbers)}


def _print_dimensions(op: Op, p: Printer) -> str:
    """The operands, the list of dimensions if the op has one, and the other attributes."""
    names = op.definition.attributes
    lists = "".join(f" {name} = {list(op.attrs.integers(name))} " for name in names)
    return print_operands(op, p) + lists + p.dictionary(op, *names)


@GRAMMAR.rule
def rearranging_op(
    reader: Reader, found: Operands, dims: dict[str, Attribute], dictionary: DictAttr | None
) -> Statement:
    return found.with_implied_body(reader, found.statement(reader, None, dims, dictionary))


rearranging_syntax = GRAMMAR.syntax("rearranging_op")(_print_dimensions)


# linalg.map and linalg.reduce, whose body may be written as the name of its one op.


@GRAMMAR.rule
def parameters(reader: Reader, *declared: Parameter) -> None:
    reader.entry_parameters = declared


def _applied_to(op_name: str, arguments: Sequence[Value], input_count: int) -> tuple[Value, ...]:
    """The operands of the one op in a short form."""
    return (*arguments[-1:], *arguments[:-1]) if op_name == "linalg.reduce" else (*arguments[:input_count],)


def _with_split_checked(reader: Reader, found: Operands, statement: Statement) -> Statement:
    """These ops do not record where their outputs start."""
    outs = len(found.names) - found.input_count
    wanted = found.input_count if reader.definition.name == "linalg.reduce" else 1
    if outs != wanted or not outs:
        problem = f"expected {wanted or 1} in 'outs', found {outs}"
        raise reader.error(f"'{reader.definition.name}' op {problem}", name_offset(reader))
    return statement


@GRAMMAR.rule
def short_form(
    reader: Reader,
    name: str,
    attrs: DictAttr | None,
    found: Operands,
    dims: dict[str, Attribute] | None,
    dictionary: DictAttr | None,
) -> Statement:
    statement = _with_split_checked(reader, found, found.statement(reader, None, dims or {}, dictionary))
    dialect = reader.find_dialect(name)
    if "." not in name or (dialect and dialect.refuses(name)):
        raise reader.error(f"unknown op '{clipped(name)}'")
    body = Body(found.types, reader.start, location=None)
    values = _applied_to(reader.definition.name, body.block.arguments, found.input_count)
    applied = body.add(name, values, indexed_element(found.types[-1]), attrs=attrs or NO_ATTRS)
    statement.regions = [body.yielding(applied.result)]
    return statement


@GRAMMAR.rule
def long_form(
    reader: Reader,
    found: Operands,
    dims: dict[str, Attribute] | None,
    dictionary: DictAttr | None,
    parameters: None,
    body: Region,
) -> Statement:
    statement = _with_split_checked(reader, found, found.statement(reader, None, dims or {}, dictionary))
    statement.regions = [body]
    return statement


@GRAMMAR.syntax("applying_op")
def applying_syntax(op: Op, p: Printer) -> str:
    body = op.body
    only, end = body.first, body.terminator
    if (
        only
        and only.next is end
        and only.operands
        and only.operands == _applied_to(op.name, body.arguments, input_count(op))
        and len(only.results) == 1
        and only.results == end.operands
        and not (only.regions or only.definition.is_opaque)
        and isinstance(properties := only.opaque or NO_ATTRS, DictAttr)
    ):
        attrs = only.attrs | properties.entries
        if str(attrs.get("fastmath")) == "#arith.fastmath<none>":
            attrs = attrs.without("fastmath")
        return f" {{ {only.name}{f' {p.text(attrs)}' if attrs else ''} }}{_print_dimensions(op, p)}"
    text, margin = _print_dimensions(op, p), p.indent
    p.indent += "  "
    arguments = ", ".join(map(p.argument, body.arguments))
    p.region(f"{text}\n{p.indent}({arguments}) ", op.regions[0], entry_label=False)
    p.indent = margin
    return ""


# The ops without a body.


@GRAMMAR.rule
def softmax_dimension(reader: Reader, dimension: int) -> dict[str, Attribute]:
    return {"dimension": IntegerAttr(dimension)}


@GRAMMAR.rule
def winograd_word(reader: Reader, word: str) -> dict[str, Attribute]:
    if word not in WINOGRAD_SIZES:
        raise reader.error(f"expected one of {', '.join(WINOGRAD_SIZES)}, found '{clipped(word)}'")
    return {"fmr": IntegerAttr(list(WINOGRAD_SIZES).index(word), I32)}


@GRAMMAR.rule
def winograd_numbers(reader: Reader, m: int, r: int) -> dict[str, Attribute]:
    return {"m": IntegerAttr(m), "r": IntegerAttr(r)}


@GRAMMAR.rule
def transform_op(
    reader: Reader,
    dictionary: DictAttr | None,
    attrs: dict[str, Attribute],
    found: Operands,
    results: list[Type],
) -> Statement:
    return found.statement(reader, results, attrs, dictionary)


@GRAMMAR.syntax("transform_op")
def transform_syntax(op: Op, p: Printer) -> str:
    numbers = {name: op.attrs.integer(name) for name in op.definition.attributes if name in op.attrs}
    clauses = "".join(
        f" {name}({list(WINOGRAD_SIZES)[number] if name == 'fmr' else number})"
        for name, number in numbers.items()
    )
    return p.dictionary(op, *numbers) + clauses + print_operands(op, p) + print_arrow(op, p)
