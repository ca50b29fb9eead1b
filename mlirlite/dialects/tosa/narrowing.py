"""Takes a function from 64-bit elements to 32-bit ones."""

from __future__ import annotations

from ...errors import clipped
from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.program import Program
from ...ir.types import DYNAMIC, F32, I32, FloatType, IntegerType, TensorType, shape_of
from ...rewrite.conversion import ConversionRewriter
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from .retyping import Retyping

_MOVE_ELEMENTS = "concat cond_if const identity pad reshape reverse slice tile transpose while_loop yield"
_SAFE = {f"tosa.{name}" for name in _MOVE_ELEMENTS.split()}


class Narrowing(Retyping):
    """Unless it is `aggressive`, it refuses whatever could give other values than before."""

    def __init__(self, narrow: IntegerType | FloatType, aggressive: bool, boundaries: bool) -> None:
        super().__init__(boundaries)
        self._narrow = narrow
        self._aggressive = aggressive

    def convert(self, type: Type) -> Type:
        if isinstance(type, TensorType):
            return type.with_element(self._narrow) if self._is_wide(type.element) else type
        return self._narrow if self._is_wide(type) else type

    def _is_wide(self, type: Type) -> bool:
        return isinstance(type, self._narrow.__class__) and type.width == 64

    def keeps_type(self, op: Op, rewriter: Rewriter) -> bool:
        """An absent weight's blob is somewhere else, and stays wide. Only an elided one has none."""
        weight = op.result.constant if op.definition.constant else None
        is_named = isinstance(weight, ResourceAttr) and weight.name != "__elided__"
        return super().keeps_type(op, rewriter) or (is_named and rewriter.program.is_absent(weight))

    def prepare(self, op: Op, rewriter: ConversionRewriter) -> None:
        if self._aggressive or op.name in _SAFE:
            return
        if not self._is_safe(op):
            problem = (
                f"may compute other values in {self._narrow}; the option aggressive-rewrite accepts that"
            )
            raise rewriter.program.error(op, problem)
        # mlir-opt builds these anew, from the attributes that define them.
        if extras := [name for name in op.attrs if name not in op.definition.attributes]:
            rewriter.update(op, Update(attrs=dict.fromkeys(extras)))

    def _is_safe(self, op: Op) -> bool:
        if op.name == "tosa.cast":
            source, result = self.convert(op.operands[0].element), op.result.element
            kind = self._narrow.__class__
            return not (isinstance(source, kind) and isinstance(result, kind) and source.width > result.width)
        if op.name == "tosa.argmax" and self._narrow is I32:
            shape = shape_of(op.operands[0].type)
            return shape is not None and DYNAMIC != shape[op.attrs.integer("axis")] < I32.limits()[1]
        return op.name == "tosa.clamp" and self._narrow is I32

    def convert_attribute(self, op: Op, attr: Attribute, rewriter: Rewriter) -> Attribute:
        if not isinstance(attr, IntegerAttr | FloatAttr | DenseAttr | SparseAttr | ResourceAttr):
            return attr
        program, type = rewriter.program, self.convert(attr.type)
        if type is attr.type:
            return attr
        if isinstance(attr, ResourceAttr) and program.is_absent(attr):
            assert isinstance(type, TensorType)
            return ResourceAttr(type, attr.name) if attr.name == "__elided__" else attr
        return self._narrowed(op, attr, type, program)

    def _narrowed(self, op: Op, attr: Attribute, type: Type, program: Program) -> Attribute:
        """An integer that does not fit saturates, and a float is rounded."""
        import numpy as np

        from ...evaluate.constants import decode
        from ...evaluate.runtime_errors import RunError
        from ...simplifier.constants.arrays import as_attribute

        try:
            wide = decode(attr, program.resources).data
        except RunError as error:
            raise program.error(op, f"cannot be narrowed: {error}") from None
        if not any(wide.strides):  # A splat, of whatever size.
            wide = wide.flat[:1]
        with np.errstate(all="ignore"):
            narrow = wide.astype(np.float32) if self._narrow is F32 else np.clip(wide, *I32.limits())
        lost = wide[(narrow != wide) & (wide == wide)]
        if lost.size and not self._aggressive:
            cure = "rounds" if self._narrow is F32 else "saturates"
            problem = f"holds {clipped(lost[0])}, which does not fit in {self._narrow}"
            raise program.error(op, f"{problem}; the option aggressive-rewrite {cure} it")
        return as_attribute(narrow, type, program, like=attr)
