"""Changes an element type throughout a function, with casts around the ops that cannot follow."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ...errors import clipped
from ...ir.attributes import TypeAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Value
from ...ir.symbols import signature
from ...ir.types import FunctionType, TensorType
from ...rewrite.conversion import ConversionRewriter, Target, TypeConverter, convert
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE, AnyOp, RuleSet, Update
from ...rewrite.selections import Selection
from . import DIALECT
from .ops.elementwise import CAST

RETYPING = RuleSet("tosa-retype").of(DIALECT)
_TOSA_FOLDS = Selection(CANONICALIZE, lambda rule: rule.is_fold and rule.place[0] in ("", "tosa"))

_AT_BOUNDARY = ("func.call", "func.return")
_TIED_TO_DECLARATION = ("tosa.variable_read", "tosa.variable_write")
_CARRIERS = (
    *("arith.constant", "tensor.cast", "tensor.collapse_shape", "tensor.concat", "tensor.empty"),
    *("tensor.expand_shape", "tensor.extract_slice", "tensor.insert_slice"),
)
"""Ops that exporters put among TOSA's. They compute nothing, so they follow if all their users do."""


class Retyping(TypeConverter, ABC):
    """With `boundaries`, the function's own type changes too, and so must that of each function it calls."""

    def __init__(self, boundaries: bool) -> None:
        self._boundaries = boundaries
        self._carriers: set[Op] = set()

    @abstractmethod
    def convert_attribute(self, op: Op, attr: Attribute, rewriter: Rewriter) -> Attribute: ...

    @abstractmethod
    def prepare(self, op: Op, rewriter: ConversionRewriter) -> None:
        """Sees each TOSA op with its old types, and raises an error if it may not get the new ones."""

    def keeps_type(self, op: Op, rewriter: Rewriter) -> bool:
        """For an op that would otherwise get the new types: whether it gets casts instead."""
        return op.definition.is_opaque

    def run(self, function: Op, rewriter: Rewriter) -> None:
        def is_illegal(op: Op) -> bool:
            if op is function:
                return self._boundaries and self.convert_signature(op) is not signature(op)
            return self._follows(op) and self._is_affected(op) and not self.keeps_type(op, rewriter)

        for op in reversed(function.walk()):
            if (
                op.name in _CARRIERS
                and isinstance(op.result.type, TensorType)
                and all(map(is_illegal, op.result.users))
            ):
                self._carriers.add(op)
        convert(function, rewriter, RETYPING, Target(is_illegal, folds=_TOSA_FOLDS), self)

    def _follows(self, op: Op) -> bool:
        if op.name in _AT_BOUNDARY:
            return self._boundaries
        return op in self._carriers or (op.name.startswith("tosa.") and op.name not in _TIED_TO_DECLARATION)

    def _is_affected(self, op: Op) -> bool:
        return any(self.convert(value.type) is not value.type for value in (*op.operands, *op.results))

    def convert_signature(self, function: Op) -> FunctionType:
        old = signature(function)
        return FunctionType(map(self.convert, old.inputs), map(self.convert, old.results))

    def cast(self, rewriter: Rewriter, value: Value, type: Type) -> Value:
        if not isinstance(type, TensorType):
            user = next(iter(rewriter.root.result.users))
            raise rewriter.program.error(
                user, f"needs a cast of {clipped(value.type)}, and TOSA casts only tensors"
            )
        return rewriter.create(CAST, [value], type).result


@RETYPING.pattern(AnyOp(lambda definition: True))
def retype(op: Op, rewriter: ConversionRewriter) -> bool:
    """op(x) -> op(x), with the new element type in its operands, attributes, results and regions"""
    types = rewriter.types
    assert isinstance(types, Retyping)
    if op.name == "func.func":
        rewriter.convert_in_place(op.body.arguments if op.regions[0].blocks else ())
        rewriter.update(op, Update(attrs={"function_type": TypeAttr(types.convert_signature(op))}))
        return True
    if op.name.startswith("tosa."):
        types.prepare(op, rewriter)
    fixed = op.definition.attributes  # The type of some, such as an axis, is not the op's to choose.
    attrs = {name: types.convert_attribute(op, attr, rewriter) for name, attr in op.attrs.items()}
    allowed = {name: attr for name, attr in attrs.items() if name not in fixed or fixed[name].test(attr)}
    rewriter.update(op, Update([*map(rewriter.converted, op.operands)], allowed))
    rewriter.convert_in_place([*op.results, *op.region_arguments()])
    return True
