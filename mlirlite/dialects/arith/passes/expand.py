"""`--arith-expand`: the ops that a simple target lacks, in terms of those that it has."""

from __future__ import annotations

from ....ir.attributes import FloatAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Value
from ....ir.types import BF16, F32, FloatType, IntegerType, ShapedType
from ....rewrite.conversion import ConversionRewriter, Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from .. import DIALECT, ops
from ..attributes import fast_math
from ..building import ArithBuilder
from .small_floats import CODECS, E2M1, E8M0

RULES = RuleSet("arith-expand").of(DIALECT)

_DIVISIONS = ops.CEILDIVUI, ops.CEILDIVSI, ops.FLOORDIVSI
_EXTREMES = {ops.MAXSI: "sgt", ops.MAXUI: "ugt", ops.MINSI: "slt", ops.MINUI: "ult"}
_FLOAT_EXTREMES = {
    **dict.fromkeys([ops.MAXIMUMF, ops.MAXF, ops.MAXNUMF], "ugt"),
    **dict.fromkeys([ops.MINIMUMF, ops.MINF, ops.MINNUMF], "ult"),
}
_EXPANDED = {*_DIVISIONS, *_EXTREMES, *_FLOAT_EXTREMES, ops.SCALING_EXTF, ops.SCALING_TRUNCF}


@define_pass(RULES.name, rules=[RULES], title="ArithExpandOpsPass")
def arith_expand(
    root: Op,
    rewriter: Rewriter,
    *,
    include_bf16: bool = False,
    include_f8e8m0: bool = False,
    include_f4e2m1: bool = False,
) -> None:
    """Expand rounded divisions, minima, maxima and scaled casts, and on request the casts of small floats."""
    included: dict[Type, bool] = {BF16: include_bf16, E8M0: include_f8e8m0, E2M1: include_f4e2m1}

    def is_expanded(op: Op) -> bool:
        if op.definition not in (ops.EXTF, ops.TRUNCF):
            return op.definition in _EXPANDED
        narrow, wide = _narrow_and_wide(op)
        return included.get(narrow, False) and (narrow is not BF16 or wide is F32)

    convert(root, rewriter, RULES, Target(is_expanded, legal=named("arith")))


def _builder(op: Op, rewriter: ConversionRewriter) -> ArithBuilder:
    """For an expansion that needs constants."""
    if isinstance(type := op.result.type, ShapedType) and not type.is_static:
        raise rewriter.refusal("a constant needs a static shape; run --convert-elementwise-to-linalg first")
    return ArithBuilder(rewriter)


@RULES.pattern(ops.CEILDIVUI)
def expand_ceildivui(op: Op, rewriter: ConversionRewriter) -> Value:
    """ceildivui(x, y) -> x == 0 ? 0 : (x - 1) / y + 1"""
    b, (x, y) = _builder(op, rewriter), op.operands
    is_zero = b.cmpi("eq", x, zero := b.constant(0, x.type))
    one = b.constant(1, x.type)
    return b.select(is_zero, zero, b.addi(b.divui(b.subi(x, one), y), one))


@RULES.pattern(ops.CEILDIVSI)
def expand_ceildivsi(op: Op, rewriter: ConversionRewriter) -> Value:
    """ceildivsi(x, y) -> x / y, plus 1 if that is inexact and the signs agree"""
    b, (x, y) = _builder(op, rewriter), op.operands
    zero, one = b.constant(0, x.type), b.constant(1, x.type)
    is_inexact = b.cmpi("ne", x, b.muli(quotient := b.divsi(x, y), y))
    is_short = b.andi(is_inexact, b.cmpi("eq", b.cmpi("slt", x, zero), b.cmpi("slt", y, zero)))
    return b.select(is_short, b.addi(quotient, one), quotient)


@RULES.pattern(ops.FLOORDIVSI)
def expand_floordivsi(op: Op, rewriter: ConversionRewriter) -> Value:
    """floordivsi(x, y) -> x / y, less 1 if that is inexact and the signs differ"""
    b, (x, y) = _builder(op, rewriter), op.operands
    is_inexact = b.cmpi("ne", x, b.muli(quotient := b.divsi(x, y), y))
    zero = b.constant(0, x.type)
    is_over = b.andi(is_inexact, b.cmpi("ne", b.cmpi("slt", x, zero), b.cmpi("slt", y, zero)))
    return b.select(is_over, b.addi(quotient, -1), quotient)


@RULES.pattern(*_EXTREMES)
def expand_integer_extreme(op: Op, rewriter: Rewriter) -> Value:
    """maxsi(x, y) -> x > y ? x : y, and likewise maxui, minsi and minui"""
    b, (x, y) = ArithBuilder(rewriter), op.operands
    return b.select(b.cmpi(_EXTREMES[op.definition], x, y), x, y)


@RULES.pattern(ops.MAXNUMF, ops.MINNUMF, inexact=True)
def expand_extreme_number(op: Op, rewriter: Rewriter) -> Value:
    """maxnumf(x, y) -> x > y or y is NaN ? x : y, unless x is NaN; likewise minnumf. Either zero may win"""
    b, (x, y) = ArithBuilder(rewriter), op.operands
    chosen = b.select(b.cmpf(_FLOAT_EXTREMES[op.definition], x, y), x, y)
    return b.select(b.cmpf("uno", x, x), y, chosen)


@RULES.pattern(ops.MAXIMUMF, ops.MINIMUMF, ops.MAXF, ops.MINF, benefit=2, as_mlir_opt=True)
def expand_extreme_without_signs(op: Op, rewriter: Rewriter) -> Value:
    """maximumf(x, y) -> x > y or x is NaN ? x : y, unless y is NaN; likewise minimumf. Of zeros, y wins"""
    b, (x, y) = ArithBuilder(rewriter), op.operands
    chosen = b.select(b.cmpf(_FLOAT_EXTREMES[op.definition], x, y), x, y)
    return b.select(b.cmpf("uno", y, y), y, chosen)


@RULES.pattern(ops.MAXIMUMF, ops.MINIMUMF, ops.MAXF, ops.MINF)
def expand_float_extreme(op: Op, rewriter: Rewriter) -> Value:
    """maximumf(x, y) -> x > y or x is NaN ? x : y, unless y is NaN or both are zeros; likewise minimumf"""
    b, (x, y), is_max = ArithBuilder(rewriter), op.operands, _FLOAT_EXTREMES[op.definition] == "ugt"
    chosen, element = expand_extreme_without_signs(op, rewriter), x.element
    if "nsz" in fast_math(op) or not (_may_be_zero(x, not is_max) and _may_be_zero(y, is_max)):
        return chosen
    assert isinstance(element, FloatType)  # Equal floats differ at most in the sign's bit.
    bits = [b.bitcast(value, IntegerType(element.width)) for value in (x, y)]
    merged = b.bitcast(b.andi(*bits) if is_max else b.ori(*bits), element)
    return b.select(b.cmpf("oeq", x, y), merged, chosen)


def _may_be_zero(value: Value, is_negative: bool) -> bool:
    constant = value.constant
    if isinstance(constant, DenseAttr) and constant.is_splat:
        constant = constant.splat_attr
    return not isinstance(constant, FloatAttr) or str(constant.value) == ("-0.0" if is_negative else "0.0")


@RULES.pattern(ops.SCALING_EXTF, ops.SCALING_TRUNCF)
def expand_scaled_cast(op: Op, rewriter: ConversionRewriter) -> Value:
    """scaling_extf(x, s) -> extf(x) * extf(s); scaling_truncf(x, s) -> truncf(x / extf(s)), for s in E8M0"""
    b, (x, scale), flags = ArithBuilder(rewriter), op.operands, _fastmath(op)
    if scale.element is not E8M0:
        if _width(scale.element) < 16:
            raise rewriter.refusal(f"its scale is of {scale.element}, neither {E8M0} nor 16 bits or wider")
        scale = b.truncf(scale, E8M0, **flags)
    wide = op.result.element if op.definition is ops.SCALING_EXTF else x.element
    if _width(wide) <= _width(E8M0):
        raise rewriter.refusal(f"{wide} cannot hold its scale")
    scale = b.extf(scale, wide, **flags)
    if op.definition is ops.SCALING_EXTF:
        return b.mulf(b.extf(x, wide, **flags), scale, **flags)
    return b.truncf(b.divf(x, scale, **flags), op.result.element, **op.attrs.entries)


@RULES.pattern(ops.EXTF, inexact=True)
def decode_small_float(op: Op, rewriter: ConversionRewriter) -> Value:
    """extf(x) -> arithmetic on the bits of x, from bf16, f8E8M0FNU or f4E2M1FN. Those of a NaN are open"""
    b, (narrow, wide) = _builder(op, rewriter), _narrow_and_wide(op)
    return _resized(b, CODECS[narrow].decode(b, op.operands[0]), wide, op)


@RULES.pattern(ops.TRUNCF, inexact=True)
def encode_small_float(op: Op, rewriter: ConversionRewriter) -> Value:
    """truncf(x) -> arithmetic on the bits of x, to bf16, f8E8M0FNU or f4E2M1FN. Those of a NaN are open"""
    if "roundingmode" in op.attrs:
        raise rewriter.refusal("only the default rounding can be expanded")
    b, [x], narrow = _builder(op, rewriter), op.operands, op.result.element
    return CODECS[narrow].encode(b, x if narrow is E2M1 else _resized(b, x, F32, op))


def _narrow_and_wide(cast: Op) -> tuple[Type, Type]:
    source, target = cast.operands[0].element, cast.result.element
    return (source, target) if cast.definition is ops.EXTF else (target, source)


def _resized(b: ArithBuilder, x: Value, element: Type, cast: Op) -> Value:
    if x.element is element:
        return x
    resize = b.extf if _width(x.element) < _width(element) else b.truncf
    return resize(x, element, **_fastmath(cast))


def _fastmath(op: Op) -> dict[str, Attribute]:
    return {"fastmath": op.attrs["fastmath"]} if "fastmath" in op.attrs else {}


def _width(element: Type) -> int:
    assert isinstance(element, FloatType)
    return element.width
