"""Changes an element type throughout a function, with casts around the ops that cannot follow."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ...errors import clipped
from ...ir.attributes import TypeAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Value
from ...ir.symbols import signature
from ...ir.types import FunctionType, TensorType
from ...rewrite.applying import Applier
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...rewrite.selections import FOLDS
from .ops.elementwise import CAST

_AT_BOUNDARY = ("func.call", "func.return")
_TIED_TO_DECLARATION = ("tosa.variable_read", "tosa.variable_write")
_CARRIERS = (
    *("arith.constant", "tensor.cast", "tensor.collapse_shape", "tensor.concat", "tensor.empty"),
    *("tensor.expand_shape", "tensor.extract_slice", "tensor.insert_slice"),
)
"""Ops that exporters put among TOSA's. They compute nothing, so they follow if all their users do."""
_MAX_HANDED_ON = 32


class Retyping(ABC):
    """With `boundaries`, the function's own type changes too, and so must that of each function it calls."""

    def __init__(self, function: Op, rewriter: Rewriter, boundaries: bool) -> None:
        self.rewriter = rewriter
        self._function = function
        self._boundaries = boundaries

    @abstractmethod
    def new_type(self, type: Type) -> Type: ...

    @abstractmethod
    def new_attribute(self, op: Op, attr: Attribute) -> Attribute: ...

    @abstractmethod
    def prepare(self, op: Op) -> None:
        """Sees each TOSA op with its old types, and raises an error if it may not get the new ones."""

    def keeps_type(self, op: Op) -> bool:
        """For an op that would otherwise get the new types: whether it gets casts instead."""
        return op.definition.is_opaque

    def run(self) -> None:
        self._fold()
        for op in self._followers():
            if op.name.startswith("tosa."):
                self.prepare(op)
        ops, function = self._followers(), self._function
        values: list[Value] = [value for op in ops for value in (*op.results, *op.region_arguments())]
        if self._boundaries and function.regions[0].blocks:
            values += function.body.arguments
        changing = dict.fromkeys(filter(self._changes, values))
        self._cast_inputs(ops, changing)
        self._cast_outputs(set(ops), changing)
        for op in ops:
            self._convert_attributes(op)
        for value in changing:
            self.rewriter.set_type(value, self.new_type(value.type))
        old = signature(function)
        new = FunctionType(map(self.new_type, old.inputs), map(self.new_type, old.results))
        if self._boundaries and new is not old:
            self.rewriter.update(function, Update(attrs={"function_type": TypeAttr(new)}))
        self.rewriter.root = function

    def _changes(self, value: Value) -> bool:
        return self.new_type(value.type) is not value.type

    def _is_affected(self, op: Op) -> bool:
        return any(map(self._changes, (*op.operands, *op.results)))

    def _followers(self) -> list[Op]:
        """The ops that get new types, in order."""
        found: dict[Op, None] = {}
        for op in filter(self._is_affected, reversed(self._function.walk())):
            if op.name in _CARRIERS:
                follows = isinstance(op.result.type, TensorType) and all(u in found for u in op.result.users)
            elif op.name in _AT_BOUNDARY:
                follows = self._boundaries
            else:
                follows = op.name.startswith("tosa.") and op.name not in _TIED_TO_DECLARATION
            if follows and not self.keeps_type(op):
                found[op] = None
        return list(reversed(found))

    def _fold(self) -> None:
        """Last op first, because in mlir-opt no fold here sees what an earlier one gave.

        Each fold in a chain of no-ops hands on the users of all the later ones, which is quadratic. So an op
        that has gathered many waits, and those are folded first to last.
        """
        folds, ops = Applier(self.rewriter, FOLDS), self._followers()
        most = {op: _user_count(op) + _MAX_HANDED_ON for op in ops}
        waiting = []
        for op in reversed(ops):
            if _user_count(op) > most[op]:
                waiting.append(op)
            else:
                self._fold_fully(op, folds)
        for op in reversed(waiting):
            self._fold_fully(op, folds)

    def _fold_fully(self, op: Op, folds: Applier) -> None:
        while op.block and op.name.startswith("tosa.") and self._is_affected(op) and folds.apply(op):
            pass

    def _convert_attributes(self, op: Op) -> None:
        """All but those whose type the op fixes, such as an axis."""
        fixed = op.definition.attributes
        attrs = {name: self.new_attribute(op, attr) for name, attr in op.attrs.items()}
        allowed = {name: attr for name, attr in attrs.items() if name not in fixed or fixed[name].test(attr)}
        self.rewriter.update(op, Update(attrs=allowed))

    def _cast_inputs(self, ops: list[Op], changing: dict[Value, None]) -> None:
        casts: dict[Value, Value] = {}
        for op in ops:
            for value in op.operands:
                if value not in changing and value not in casts and self._changes(value):
                    casts[value] = self._cast(value, self.new_type(value.type), op)
            self._swap_operands(op, casts)

    def _cast_outputs(self, ops: set[Op], changing: dict[Value, None]) -> None:
        casts: dict[Value, Value] = {}
        others: dict[Op, None] = {}
        for value in changing:
            if users := [user for user in value.users if user not in ops]:
                casts[value] = self._cast(value, value.type, value.op or users[0])
                others.update(dict.fromkeys(users))
        for op in others:
            self._swap_operands(op, casts)

    def _swap_operands(self, op: Op, casts: dict[Value, Value]) -> None:
        if any(value in casts for value in op.operands):
            self.rewriter.update(op, Update([casts.get(value, value) for value in op.operands]))

    def _cast(self, value: Value, type: Type, cause: Op) -> Value:
        """It stands just after the value's definition."""
        rewriter = self.rewriter
        if not isinstance(type, TensorType):
            problem = f"needs a cast of {clipped(value.type)}, and TOSA casts only tensors"
            raise rewriter.program.error(cause, problem)
        assert value.block
        rewriter.root = cause
        with rewriter.after(value.op) if value.op else rewriter.at_start(value.block):
            return rewriter.create(CAST, [value], type).result


def _user_count(op: Op) -> int:
    return sum(len(result.users) for result in op.results)
