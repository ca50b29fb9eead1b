"""A user's own ops, which get a definition like any of ours."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ..dialects import add_dialect, find_dialect
from ..errors import MlirError
from ..ir.argument_checks import mistake
from ..ir.definitions import Constraint, OpDefinition, Traits, TypeRule
from ..ir.dense import MAX_FOLDED_ELEMENTS, DenseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.types import UNKNOWN, ShapedType, TensorType, element_of
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE
from ..syntax.formats import Derived, Format
from . import callbacks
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
    derived: Mapping[str, Callable[[Any], Type]] = {},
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
    for wanted, kind, given in (
        ('a dictionary such as {"axis": "i64"}', Mapping, attributes),
        ("a dictionary for `defaults`", Mapping, defaults),
        ("a dictionary for `custom`", Mapping, custom),
        ("a dictionary for `derived`", Mapping, derived),
        ("a list of names for `same_type`", list | tuple, same_type),
        ("text for `format`", str, format or ""),
    ):
        if not isinstance(given, kind):
            raise mistake(wanted, given)
    prefix = name.partition(".")[0]
    dialect = find_dialect(name)
    if dialect and name not in _USERS_OPS and (dialect.find(name) or dialect.is_closed):
        raise MlirError(f"'{name}' cannot be defined, since mlirlite has its own definition of such ops")
    try:
        inputs, outputs = value_constraints(operands), value_constraints(results)
        attrs = attribute_constraints(prefix, attributes, defaults)
        groups: Any = [same_type] if same_type and isinstance(same_type[0], str) else same_type
        _check_names(inputs, outputs, attrs, [*value_constraints(regions)], groups, derived)
        values, parameters = inputs | outputs, [key.rstrip("*?") for key in (*inputs, *attrs)]
        sure = [key for key in values if key[-1] not in "*?"]
        derivations = {key: callbacks.derivation(key, function, sure) for key, function in derived.items()}
        rules = (
            callbacks.shape_rules(callbacks.in_order(shape, parameters, "shape"), outputs) if shape else []
        )
        # Whether its operands may be given types that know more sizes.
        may_narrow = not derived and not any(isinstance(each.fixed, TensorType) for each in values.values())
        has_one_type = bool(inputs) and {key.rstrip("*?") for key in values} in map(set, groups)
        traits: Traits = {
            "regions": None if any(key.endswith("*") for key in regions) else len(regions),
            "same_type": groups,
            "same_shape": may_narrow and has_one_type and not shape,
            "verify": [
                *(callbacks.derivation_check(*each) for each in derivations.items()),
                *([callbacks.shape_check(rules)] if rules else []),
                *([callbacks.verifier(verify)] if verify else []),
            ],
            "contextual": bool(verify),
            "types": _type_rule(inputs, outputs, attrs, groups, derivations, bool(rules)),
            "shapes": rules if rules and may_narrow and not groups else None,
            "pure": pure and not regions,
            "pure_if_body_is": pure and bool(regions),
            "commutative": commutative,
            "terminator": terminator,
        }
        if compute:
            traits["compute"] = callbacks.in_order(compute, [*parameters, *regions], "compute")
        hooks = {key: callbacks.hook(key, functions) for key, functions in custom.items()}
        syntax = None if format is None else Format(format, hooks, regions, derivations)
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
    derived: Mapping[str, object],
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
    typed = names[: len(names) - len(regions)]
    for role, given, known in (
        ("same_type", [name for group in same_type for name in group], typed),
        ("derived", derived, [name for name in typed if name not in attributes]),
    ):
        for name in (name for name in given if name not in known):
            raise MlirError(f"{role} names '{name}', which is none of: {', '.join(known)}")


def _type_rule(
    operands: Mapping[str, Constraint],
    results: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint],
    same_type: Sequence[Sequence[str]],
    derived: Mapping[str, Derived],
    has_shape: bool,
) -> TypeRule | None:
    """Each result has its fixed type, a derived one, its group's, or else the first operand's element."""
    sure = [*operands, *(name for name, constraint in attributes.items() if not constraint.is_optional)]

    def source(name: str) -> Callable[[Op], Type] | None:
        if fixed := results[name].fixed:
            return lambda op: fixed
        if name in derived and derived[name].source in operands:
            return partial(callbacks.derived_type, derived=derived[name])
        for other in (other for group in same_type if name in group for other in group if other in sure):
            return lambda op: op.operand(other).type if other in operands else op.attrs.type_of(other)
        if has_shape:
            return lambda op: TensorType(None, element_of(op.operands[0].type) if op.operands else UNKNOWN)
        return None

    sources = [found for name in results if name[-1] not in "*?" and (found := source(name))]
    return (lambda op: [found(op) for found in sources]) if results and len(sources) == len(results) else None


def _fold(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """op(constants) -> constants, by its `compute`, unless they would take more room"""
    if not (op.definition.pure and op.definition.compute):  # It may have been defined anew.
        return None
    is_static = all(getattr(type, "is_static", True) for type in op.result_types)
    if not is_static or any(operand.constant is None for operand in op.operands):
        return None
    if max(map(_size, (*op.operand_types, *op.result_types)), default=0) > MAX_FOLDED_ELEMENTS:
        return None
    from ..evaluate.computed import folded

    found = folded(op, rewriter.program)
    freed = [value.constant for value in op.operands if value.has_one_use]
    if not found or _stored(found) > _stored(freed) + _FEW_ELEMENTS:
        return None
    # Among TOSA's constants, say, one of arith's would be out of place.
    model = op.operands[0] if op.operands else op.results[0]
    made = [rewriter.constant_like(model, attr, type) for attr, type in zip(found, op.result_types)]
    return [rewriter.insert(each).result for each in made if each] if all(made) else None


def _size(type: Type) -> int:
    return type.size if isinstance(type, ShapedType) and type.is_static else 1


def _stored(constants: Sequence[Attribute | None]) -> int:
    whole = [attr for attr in constants if not (isinstance(attr, DenseAttr) and attr.is_splat)]
    return sum(_size(getattr(attr, "type", UNKNOWN)) for attr in whole)
