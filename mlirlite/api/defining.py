"""A user's own ops, which get a definition like any of ours."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from inspect import signature
from typing import Any

from ..dialects import add_dialect, find_dialect
from ..errors import MlirError, describe_exception, suggestion
from ..ir.argument_checks import mistake
from ..ir.definitions import Constraint, OpDefinition, ShapeRule, Traits, TypeRule
from ..ir.dense import MAX_FOLDED_ELEMENTS, DenseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op
from ..ir.plain import arguments_of
from ..ir.types import UNKNOWN, Shape, ShapedType, TensorType, element_of, shape_of
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE
from ..syntax.formats import Custom, Format
from ..verify.checks import Check, Invalid
from ..verify.inference import narrowed
from .constraints import AttributeSpec, TypeSpec, attribute_constraints, value_constraints

_USERS_OPS: set[str] = set()

_FEW_ELEMENTS = 1024
"""A fold may always give this many, though its operands have fewer."""


def define_op(
    name: str,
    *,
    operands: Sequence[str] | Mapping[str, TypeSpec] = (),
    results: Sequence[str] | Mapping[str, TypeSpec] = (),
    attributes: Mapping[str, AttributeSpec] = {},
    defaults: Mapping[str, Any] = {},
    regions: Sequence[str] = (),
    format: str | None = None,
    custom: Mapping[str, tuple[Callable[..., Any], Callable[..., str]]] = {},
    same_type: Sequence[str] | Sequence[Sequence[str]] = (),
    verify: Callable[[Op], str | None] | None = None,
    shape: Callable[..., Any] | None = None,
    compute: Callable[..., Any] | None = None,
    pure: bool = False,
    commutative: bool = False,
    terminator: bool = False,
) -> None:
    """Registers an op for the whole process, in place of an earlier one of that name.

    `name?` is optional and `name*` variadic. `format` is MLIR's declarative assembly format.
    `compute` and `shape` take the operands and attributes, as arrays or shapes and plain values.
    """
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_]\w*(\.[\w$]+)+", name, re.ASCII):
        raise mistake("an op's name with its dialect, such as 'npu.scale'", name)
    prefix = name.partition(".")[0]
    dialect = find_dialect(name)
    if dialect and name not in _USERS_OPS and (dialect.find(name) or dialect.is_closed):
        raise MlirError(f"'{name}' cannot be defined, since mlirlite has its own definition of such ops")
    try:
        inputs, outputs = value_constraints(operands), value_constraints(results)
        attrs = attribute_constraints(prefix, attributes, defaults)
        groups: Any = [same_type] if same_type and isinstance(same_type[0], str) else same_type
        _check_names(inputs, outputs, attrs, [*value_constraints(regions)], groups)
        parameters = [key.rstrip("*?") for key in (*inputs, *attrs)]
        rules = _shape_rules(_in_order(shape, parameters, "shape"), outputs) if shape else []
        traits: Traits = {
            "regions": None if any(key.endswith("*") for key in regions) else len(regions),
            "same_type": groups,
            "verify": [*([_shape_check(rules)] if rules else []), *([_check(verify)] if verify else [])],
            "contextual": bool(verify),
            "types": _type_rule(inputs, outputs, attrs, groups, bool(rules)),
            "shapes": rules if rules and not groups else None,
            "pure": pure and not regions,
            "pure_if_body_is": pure and bool(regions),
            "commutative": commutative,
            "terminator": terminator,
        }
        if compute:
            traits["compute"] = _in_order(compute, [*parameters, *regions], "compute")
        syntax = (
            None
            if format is None
            else Format(format, {key: _guarded(key, *hook) for key, hook in custom.items()}, regions)
        )
        if syntax:  # Before the op is registered, so that a failure leaves nothing behind.
            syntax.form(OpDefinition(name, None, syntax, inputs, outputs, attrs, **traits))
    except MlirError as error:
        error.message = f"cannot define '{name}': {error.message}"
        raise
    dialect = dialect or add_dialect(prefix)
    dialect.op(name, syntax, inputs, outputs, attrs, **traits)
    _USERS_OPS.add(name)
    if compute and pure:
        CANONICALIZE.pattern(name, name=f"{name.replace('.', '-').replace('_', '-')}-of-constants")(_fold)


def _check_names(
    operands: Mapping[str, Constraint],
    results: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint],
    regions: Sequence[str],
    same_type: Sequence[Sequence[str]],
) -> None:
    marked = [*operands, *results, *attributes, *regions]
    for name in marked:
        if not re.fullmatch(r"[A-Za-z_]\w*[?*]?", name) or (name in attributes and name.endswith("*")):
            raise MlirError(f"'{name}' is no name for a part of an op")
    names = [name.rstrip("*?") for name in marked]
    for name in names:
        if names.count(name) > 1:
            raise MlirError(f"two of its parts are named '{name}'")
    if sum(name[-1] in "*?" for name in results) > 1:
        raise MlirError("only one of its results can be optional or variadic")
    if any(name[-1] in "*?" for name in regions[:-1]) or any(name.endswith("?") for name in regions):
        raise MlirError("only its last region can be variadic, and an empty region stands for an absent one")
    for name in (name for group in same_type for name in group if name not in names):
        raise MlirError(f"same_type names '{name}', which it does not have{suggestion(name, names)}")


def _in_order(function: Callable[..., Any], names: Sequence[str], role: str) -> Callable[..., Any]:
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


def _guarded(name: str, read: Callable[..., Any], print: Callable[..., str]) -> Custom:
    def guard(function: Callable[..., Any], fail: Callable[..., MlirError]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            try:
                return function(*arguments)
            except (MlirError, RecursionError):
                raise
            except Exception as error:
                raise fail(
                    f"has a hook '{name}' that raised {describe_exception(error)}", *arguments
                ) from error

        return call

    return Custom(
        guard(read, lambda problem, cursor, *_: cursor.error(f"this op {problem}")),
        guard(print, lambda problem, printer, op, *_: printer.program.error(op, problem)),
    )


def _asked(role: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """A `ValueError` says what is wrong with the op. Any other is a fault in the function."""
    try:
        return function(*arguments)
    except ValueError as error:
        raise Invalid(str(error)) from None
    except Exception as error:
        raise Invalid(f"could not be verified: its `{role}` raised {describe_exception(error)}") from None


def _check(verify: Callable[[Op], str | None]) -> Check:
    def check(op: Op) -> None:
        problem: object = _asked("verify", verify, op)
        if problem is False or (problem and isinstance(problem, str)):
            raise Invalid(problem or "is refused by its `verify`")

    return check


def _shape_rules(shape: Callable[..., Any], results: Mapping[str, Constraint]) -> list[ShapeRule]:
    if not results or any(name[-1] in "*?" for name in results):
        raise MlirError("`shape` needs a fixed number of results")

    def ask(op: Op, at: int) -> Shape | None:
        found = shape(*arguments_of(op, [shape_of(type) or () for type in op.operand_types]))
        own = found if len(results) == 1 or found is None else found[at]
        return None if own is None else tuple(map(int, own))

    def rule(at: int) -> ShapeRule:
        return lambda op: None if any(map(_is_unranked, op.operand_types)) else _asked("shape", ask, op, at)

    return list(map(rule, range(len(results))))


def _is_unranked(type: Type) -> bool:
    return type is UNKNOWN or (isinstance(type, ShapedType) and type.shape is None)


def _shape_check(rules: Sequence[ShapeRule]) -> Check:
    def check(op: Op) -> None:
        for type, rule in zip(op.result_types, rules):
            narrowed(type, rule(op))

    return check


def _type_rule(
    operands: Mapping[str, Constraint],
    results: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint],
    same_type: Sequence[Sequence[str]],
    has_shape: bool,
) -> TypeRule | None:
    """Each result has its fixed type, or its group's, or else the first operand's element."""
    sure = [*operands, *(name for name, constraint in attributes.items() if not constraint.is_optional)]

    def source(name: str) -> Callable[[Op], Type] | None:
        if fixed := results[name].fixed:
            return lambda op: fixed
        for other in (other for group in same_type if name in group for other in group if other in sure):
            return lambda op: op.operand(other).type if other in operands else op.attrs.type_of(other)
        if has_shape:
            return lambda op: TensorType(None, element_of(op.operands[0].type) if op.operands else UNKNOWN)
        return None

    sources = [found for name in results if name[-1] not in "*?" and (found := source(name))]
    return (lambda op: [found(op) for found in sources]) if results and len(sources) == len(results) else None


def _fold(op: Op, rewriter: Rewriter) -> list[Attribute] | None:
    """op(constants) -> constants, by its `compute`, unless they would take more room"""
    constants = [operand.constant for operand in op.operands]
    if (
        op.regions
        or None in constants
        or not all(getattr(type, "is_static", True) for type in op.result_types)
    ):
        return None
    if max(map(_size, (*op.operand_types, *op.result_types)), default=0) > MAX_FOLDED_ELEMENTS:
        return None
    from ..evaluate.computed import folded

    found = folded(op, rewriter.program)
    freed = [value.constant for value in op.operands if value.has_one_use]
    return found if found and _stored(found) <= _stored(freed) + _FEW_ELEMENTS else None


def _size(type: Type) -> int:
    return type.size if isinstance(type, ShapedType) and type.is_static else 1


def _stored(constants: Sequence[Attribute | None]) -> int:
    whole = [attr for attr in constants if not (isinstance(attr, DenseAttr) and attr.is_splat)]
    return sum(_size(getattr(attr, "type", UNKNOWN)) for attr in whole)
