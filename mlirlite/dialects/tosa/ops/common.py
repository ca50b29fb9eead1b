"""The dialect, and the means to define its ops."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ....ir.definitions import Constraint, OpDefinition, ShapeRule
from ....verify.checks import Check
from ....verify.constraints import I32_ATTR
from .. import DIALECT
from ..constraints import (
    SHAPE,
)
from ..shapes.results import LIKE_INPUT
from ..syntax.operators import GRAMMAR, operator_syntax
from ..verify import shapes

DIALECT.grammar = GRAMMAR


Named = Mapping[str, Constraint]


def operator(
    name: str,
    operands: Named,
    results: Constraint | Named,
    attributes: Mapping[str, Constraint] = {},
    *checks: Check,
    shape: ShapeRule | None = None,
    **traits: Any,
) -> OpDefinition:
    """A pure op in the usual form. A lone result is named `output`.

    `shape` is the rule of every result. Their elements are the first operand's, unless `types` is given.
    """
    results = {"output": results} if isinstance(results, Constraint) else results
    if SHAPE in operands.values():
        checks = (shapes.known_shapes, *checks)
    traits = {
        "verify": checks,
        "pure": True,
        "shapes": [shape] * len(results) if shape else (),
        "types": LIKE_INPUT,
        "result_names": [*results] if len(results) > 1 else (),
        **traits,
    }
    return DIALECT.op(f"tosa.{name}", operator_syntax, operands, results, attributes, **traits)


def each(names: str, constraint: Constraint) -> dict[str, Constraint]:
    return dict.fromkeys(names.split(), constraint)


AXIS = {"axis": I32_ATTR}
