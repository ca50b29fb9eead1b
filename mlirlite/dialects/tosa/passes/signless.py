"""`--tosa-convert-integer-type-to-signless`."""

from __future__ import annotations

from ....ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Value
from ....ir.types import I32, I64, IntegerType, TensorType
from ....rewrite.conversion import ConversionRewriter
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..ops.elementwise import BITWISE_AND, CAST
from ..ops.shapes import CONST
from ..retyping import RETYPING, Retyping

_ONLY_BITS = (
    "bitwise_and bitwise_not bitwise_or bitwise_xor cast clz concat cond_if custom dim equal gather identity "
    "logical_left_shift logical_right_shift pad rescale reshape reverse scatter select slice tile transpose "
    "while_loop yield"
)
"""The ops that compute the same on either kind. A rescale has flags for it, and a cast a check of its own."""
_UNTIL_OVERFLOW = ("add", "mul", "reduce_product", "reduce_sum", "sub")
"""These do too, but that 100 + 100 fits a ui8, and is undefined in an i8."""


@define_pass(
    "tosa-convert-integer-type-to-signless",
    on="func.func",
    rules=[RETYPING],
    title="TosaConvertIntegerTypeToSignless",
)
def convert_integer_type_to_signless(function: Op, rewriter: Rewriter) -> None:
    """Give tensors of ui8 and the like the same bits as i8, also in a function's type."""
    _Signless(boundaries=True).run(function, rewriter)


def _is_unsigned(value: Value) -> bool:
    return isinstance(element := value.element, IntegerType) and element.signedness == "u"


def _width(value: Value) -> int:
    """0 unless it holds integers."""
    return element.width if isinstance(element := value.element, IntegerType) else 0


class _Signless(Retyping):
    def convert(self, type: Type) -> Type:
        if isinstance(type, TensorType) and isinstance(type.element, IntegerType) and type.element.signedness:
            return type.with_element(IntegerType(type.element.width))
        return type

    def convert_attribute(self, op: Op, attr: Attribute, rewriter: Rewriter) -> Attribute:
        if not op.definition.constant or not isinstance(attr, DenseAttr | SparseAttr | ResourceAttr):
            return attr
        type = self.convert(attr.type)
        assert isinstance(type, TensorType)
        if isinstance(attr, SparseAttr):
            values = self.convert_attribute(op, attr.values, rewriter)
            assert isinstance(values, DenseAttr)
            return SparseAttr(type, attr.indices, values)
        if isinstance(attr, ResourceAttr):
            return ResourceAttr(type, attr.name, attr.blob)
        return DenseAttr(type, attr.data)

    def prepare(self, op: Op, rewriter: ConversionRewriter) -> None:
        """TOSA takes a signless integer for signed, so an op to which that matters cannot just follow."""
        if not op.operands or not op.results:
            return
        source, result = op.operands[0], op.result
        name, as_mlir_opt = op.name.removeprefix("tosa."), rewriter.choice.as_mlir_opt
        may_follow = name in _ONLY_BITS.split() or (name in _UNTIL_OVERFLOW and as_mlir_opt)
        widens = _is_unsigned(source) and not 0 < _width(result) <= _width(source)
        if op.definition is CAST and widens and _width(source) < 64:
            self._extend_with_zeros(op, rewriter)
        elif (
            (not may_follow and any(map(_is_unsigned, op.operands)))
            or (name == "mul" and widens)
            or (op.definition is CAST and (widens or not _width(source)))
        ):
            problem = "would take its unsigned elements for signed; rescale them to a signed type around it"
            raise rewriter.program.error(op, problem)

    def _extend_with_zeros(self, cast: Op, rewriter: ConversionRewriter) -> None:
        """cast(x) -> cast(cast(x) & mask), through a wider integer"""
        source = rewriter.converted(cast.operands[0])
        wide = source.shaped.with_element(I32 if _width(source) < 32 else I64)
        ones = DenseAttr(TensorType([1] * len(wide.shape or ()), wide.element), [2 ** _width(source) - 1])
        mask = rewriter.create(CONST, [], ones.type, {"values": ones}).result
        masked = rewriter.create(BITWISE_AND, [rewriter.create(CAST, [source], wide).result, mask], wide)
        rewriter.update(cast, Update([masked.result]))
