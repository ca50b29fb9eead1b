"""`tosa.concat`. Its rules go by name, so they hold for the forms of older releases too."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Folded, Rewritten
from .. import DIALECT
from ..concats import forward_only_input, merge_nested
from ..ops.layout import CONCAT

rules = CANONICALIZE.of(DIALECT, "concats")


@rules.fold(CONCAT.name)
def merge_concats(op: Op) -> Folded:
    """concat(a, concat(b, c)) -> concat(a, b, c), if both have one axis"""
    return merge_nested(op, lambda outer, inner: outer.attrs.integer("axis") == inner.attrs.integer("axis"))


@rules.pattern(CONCAT.name)
def concat_of_one(op: Op, rewriter: Rewriter) -> Rewritten:
    """concat(x) -> x, through a tensor.cast if the types differ"""
    return forward_only_input(op, rewriter)
