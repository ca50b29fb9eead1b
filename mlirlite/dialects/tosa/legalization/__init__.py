"""The rules of `--tosa-legalize`, which say in TOSA's own ops what a target lacks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....rewrite.rules import RuleSet
from .. import DIALECT

if TYPE_CHECKING:
    from numpy.typing import NDArray

ADOPT = RuleSet("tosa-legalize-adopt").of(DIALECT)
"""These run before narrowing, so that it sees TOSA's ops alone."""
LEGALIZE = RuleSet("tosa-legalize").of(DIALECT)
"""These run last, since `--simplify` would undo some of them."""


def elements_of(constant: Attribute) -> NDArray[Any]:
    """Of a constant that the file holds. A splat gives only one."""
    if isinstance(constant, DenseAttr) and constant.is_splat:
        constant = constant.splat_attr
    return constant.to_numpy()
