"""Defines an op so that its `types` and `shapes` rules, which builders use, also verify its results."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Unpack

from ...errors import suggestion
from ...ir.definitions import Constraint, OpDefinition, ShapeRule, Syntax, Traits, TypeRule
from ...ir.dialect import Dialect
from ...ir.interned import Interned, Type
from ...ir.ops import Op, Value
from ...ir.shapes import is_valid, show
from ...ir.types import DYNAMIC, UNKNOWN, Shape, TensorType
from ...syntax.formats import Cursor
from ...syntax.reading.reader import Reader
from ...syntax.statement import Statement
from ...verify.checks import Invalid
from . import DIALECT
from . import attributes as _declared  # noqa: F401 - declaring an attribute registers its reader
from .checks import require_count
from .quantization import verify_quantized_types
from .structs import read_attribute
from .syntax import VersionedFormat, is_of_another_version
from .types import compatible, compatible_elements, largest_shape, may_have_shape, read_type


def holding(element: Type) -> TensorType:
    """For a `types` rule: a tensor whose shape is left to the op's `shapes`."""
    return TensorType(None, element)


def like(position: int) -> TypeRule:
    """The rule of one result that has an operand's element type."""
    return lambda op: [holding(op.operands[position].element)]


def always(*types: Type) -> TypeRule:
    return lambda op: types


def operand_shape(op: Op, position: int = 0) -> Shape | None:
    return op.operands[position].shaped.shape


def declared_shape(op: Op) -> Shape | None:
    """The rule of an op whose result type alone says what it does."""
    if not op.results:
        raise TypeError(f"the operands of {op.name} do not tell its result type, so give it")
    return op.result.shape


def _verify_results(op: Op, any_element: bool) -> None:
    definition = op.definition
    types = definition.types(op) if definition.types else op.result_types
    require_count("results", op.results, len(types))
    for result, type in zip(op.results, types):
        if not (isinstance(type, TensorType) and type.shape is None):
            if not compatible(type, result.type):
                raise Invalid(f"expects a result of type {type}, found {result.type}")
        elif not (
            any_element or type.element is UNKNOWN or compatible_elements(type.element, result.element)
        ):
            raise Invalid(f"expects a result with elements of {type.element}, found {result.type}")
    for result, rule in zip(op.results, definition.shape_rules(len(types)) or ()):
        if (shape := rule(op)) is None or not isinstance(result.type, TensorType):
            continue
        limits = list(_at_bounds(rule, op)) if DYNAMIC in shape else []
        for sizes in shape, *limits:
            if not is_valid(sizes):
                raise Invalid(f"would have a result of the impossible shape {show(sizes)}")
        if not may_have_shape(result.type, shape):
            raise Invalid(f"expects a result of shape {show(shape)}, found {result.type}")
        for largest in limits:
            axes = zip(shape, largest, result.type.shape or ())
            if any(known == DYNAMIC != most < size for known, most, size in axes):
                raise Invalid(f"expects a result of at most {show(largest)}, found {result.type}")


def _at_bounds(rule: ShapeRule, op: Op) -> Iterator[Shape]:
    """The limits that a rule puts on a result, if an operand is as large as its bounds allow.

    The others may have any size meanwhile, since their bounds need not agree. Along the axis that an op
    joins them on, it takes the bounds of all to make a limit.
    """
    bounded = [type for type in dict.fromkeys(op.operand_types) if getattr(type, "encoding", None)]
    for chosen in [[type] for type in bounded] + [op.operand_types] * bool(bounded and op.definition.axis):
        types = [_resized(type, type in chosen) for type in op.operand_types]
        with suppress(Invalid):
            if largest := rule(Op(op.definition, map(Value, types), op.result_types, op.attrs)):
                yield largest


def _resized(type: Type, to_bounds: bool) -> Type:
    if not isinstance(type, TensorType) or type.shape is None:
        return type
    return TensorType(largest_shape(type) if to_bounds else (DYNAMIC,) * type.rank, type.element)


def define_in(
    dialect: Dialect,
    mnemonic: str,
    syntax: Syntax | str | None,
    operands: Mapping[str, Constraint],
    results: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint] = {},
    *,
    first: Callable[[Op], Any] = lambda op: None,
    any_element: bool = False,
    **traits: Unpack[Traits],
) -> OpDefinition:
    """`first` checks what the rules take for granted, and `verify` may take the rules for granted.

    With `any_element`, the element type that `types` gives is only the usual one.
    An op is pure, or as pure as its regions are, unless it says `pure=False`.
    """
    if traits.setdefault("pure", True) and traits.get("regions", 0) != 0:
        traits["pure_if_body_is"] = True
    results_hold = partial(_verify_results, any_element=any_element)
    traits["verify"] = [verify_quantized_types, first, results_hold, *traits.get("verify", ())]
    form = VersionedFormat(syntax) if isinstance(syntax, str) else syntax
    return dialect.op(f"{dialect.name}.{mnemonic}", form, operands, results, attributes, **traits)


define = partial(define_in, DIALECT)


def _read_own(reader: Reader, sigil: str) -> Interned:
    return read_type(Cursor(reader)) if sigil == "!" else read_attribute(Cursor(reader), DIALECT.name)


@lru_cache(maxsize=1024)
def hint_for(dialect: Dialect, name: str) -> str:
    """Why an op with the dialect's prefix may be unregistered, if not because it is newer."""
    if dialect.find(name):
        return "; it has a clause, attribute or type that is misspelt, or of another version"
    mnemonics = [known.partition(".")[2] for known in dialect.ops]
    return suggestion(name.partition(".")[2][:100], mnemonics)


def _traits_in_another_version(name: str, statement: Statement) -> Traits:
    usual = DIALECT.find(name)
    traits: Traits = {"pure": usual.pure, "terminator": usual.terminator} if usual else {}
    return traits | {"hint": hint_for(DIALECT, name)}


DIALECT.read_own = _read_own
DIALECT.is_unknown_form = is_of_another_version
DIALECT.fallback = _traits_in_another_version
