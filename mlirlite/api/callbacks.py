"""The functions that a user gives `define_op`, wrapped so that a fault in one is an error at the op."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from inspect import signature
from typing import Any

from ..errors import MlirError, clipped, describe_exception
from ..ir.argument_checks import mistake
from ..ir.definitions import Constraint, ShapeRule, split_by_name
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.plain import arguments_of
from ..ir.shapes import is_valid
from ..ir.types import DYNAMIC, UNKNOWN, Shape, ShapedType, shape_of
from ..syntax.formats import Custom, Derived
from ..verify.checks import Check, Invalid
from ..verify.inference import narrowed


def in_order(function: Callable[..., Any], names: Sequence[str], role: str) -> Callable[..., Any]:
    """The function, to be called with these arguments in this order. Its own names for them come first."""
    if not callable(function):
        raise mistake(f"a function for `{role}`", function)
    names = [name.rstrip("*") for name in names]
    try:
        parameters = signature(function)
    except ValueError:  # NumPy's own functions may have none.
        return function
    try:
        parameters.bind(**dict.fromkeys(names))
    except TypeError:
        try:
            parameters.bind(*names)
        except TypeError:
            raise MlirError(f"`{role}` must take ({', '.join(names)}), but takes {parameters}") from None
        return function
    return lambda *arguments: function(**dict(zip(names, arguments)))


def hook(name: str, functions: Any) -> Custom:
    if not isinstance(functions, tuple | list) or [*map(callable, functions)] != [True, True]:
        raise mistake(f"two functions for custom<{name}>, which read and print", functions)

    def guarded(function: Callable[..., Any], fail: Callable[[str], MlirError], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (MlirError, RecursionError):
            raise
        except Exception as error:
            raise fail(f"has a hook '{name}' that raised {describe_exception(error)}") from error

    def read(cursor: Any, *references: Any) -> Any:
        return guarded(functions[0], lambda problem: cursor.error(f"this op {problem}"), cursor, *references)

    def print(printer: Any, op: Op, *values: Any) -> str:
        text = guarded(functions[1], partial(printer.program.error, op), printer, op, *values)
        if not isinstance(text, str):
            raise printer.program.error(op, f"has a hook '{name}' that must return its text")
        return text

    return Custom(read, print)


def _asked(role: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """A `ValueError` says what is wrong with the op. Any other is a fault in the function."""
    try:
        return function(*arguments)
    except ValueError as error:
        raise Invalid(str(error)) from None
    except Exception as error:
        raise Invalid(f"could not be verified: its `{role}` raised {describe_exception(error)}") from None


def verifier(verify: Callable[[Op], str | None]) -> Check:
    verify = in_order(verify, ["op"], "verify")

    def check(op: Op) -> None:
        problem: object = _asked("verify", verify, op)
        if problem is False or (problem and isinstance(problem, str)):
            raise Invalid(problem or "is refused by its `verify`")

    return check


def derivation(name: str, function: Callable[[Type], Type], sources: Sequence[str]) -> Derived:
    """The function's parameter is named for the one of `sources` whose type it takes."""
    parameters = [*signature(function).parameters] if callable(function) else []
    if len(parameters) != 1 or parameters[0] not in sources or parameters[0] == name:
        others = " or ".join(other for other in sources if other != name)
        raise MlirError(f"the type of '{name}' needs a function of one parameter, named {others}")

    def rule(type: Type) -> Type:
        try:
            found: object = function(type)
        except Exception as error:
            found = describe_exception(error)
        if not isinstance(found, Type):
            raise ValueError(f"derives no type for '{name}' from {clipped(type)}: {found}")
        return found

    return Derived(parameters[0], rule)


def derived_type(op: Op, derived: Derived) -> Type:
    return derived.rule(_group(op, derived.source)[0].type)


def derivation_check(name: str, derived: Derived) -> Check:
    def check(op: Op) -> None:
        wanted = _asked("derived", derived_type, op, derived)
        for value in _group(op, name):
            if value.type is not wanted:
                raise Invalid(
                    f"requires the type {clipped(wanted)} for '{name}', found {clipped(value.type)}"
                )

    return check


def _group(op: Op, name: str) -> Sequence[Value]:
    return (op.definition.operand_groups(op) | split_by_name(op.definition.results, op.results))[name]


_LARGE_SIZE = 2**24 + 1


class _OpenSize(int):
    """Equal to `DYNAMIC` for a shape rule, whichever number it is: what is computed from it is open."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OpenSize) or other == DYNAMIC

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(DYNAMIC)

    def _absorb(self, *others: object) -> _OpenSize:
        return self

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __ceil__ = __floor__ = _absorb
    __floordiv__ = __rfloordiv__ = __truediv__ = __rtruediv__ = __mod__ = __rmod__ = _absorb


def shape_rules(shape: Callable[..., Any], results: Mapping[str, Constraint]) -> list[ShapeRule]:
    if not results or any(name[-1] in "*?" for name in results):
        raise MlirError("`shape` needs a fixed number of results")

    def answer(op: Op, at: int, stand_in: int) -> Shape | None:
        shapes = [
            tuple(_OpenSize(stand_in) if size == DYNAMIC else size for size in shape_of(type) or ())
            for type in op.operand_types
        ]
        found = shape(*arguments_of(op, shapes))
        own = found if len(results) == 1 or found is None else found[at]
        return None if own is None else tuple(map(int, own))

    def ask(op: Op, at: int) -> Shape | None:
        sizes = answer(op, at, DYNAMIC)
        if sizes and any(DYNAMIC in (shape_of(type) or ()) for type in op.operand_types):
            # `max` and NumPy see a plain number, so a size is known only if another one gives it too.
            with suppress(Exception):  # The rule may refuse so large a size.
                pairs = zip(sizes, answer(op, at, _LARGE_SIZE) or (), strict=True)
                sizes = tuple(size if size == other else DYNAMIC for size, other in pairs)
        if sizes and not is_valid(sizes):
            raise ValueError(f"would have a result of the impossible shape {list(sizes)}")
        return sizes

    def rule(at: int) -> ShapeRule:
        return lambda op: None if any(map(_is_unranked, op.operand_types)) else _asked("shape", ask, op, at)

    return list(map(rule, range(len(results))))


def _is_unranked(type: Type) -> bool:
    return type is UNKNOWN or (isinstance(type, ShapedType) and type.shape is None)


def shape_check(rules: Sequence[ShapeRule]) -> Check:
    def check(op: Op) -> None:
        for type, rule in zip(op.result_types, rules):
            narrowed(type, rule(op))

    return check
