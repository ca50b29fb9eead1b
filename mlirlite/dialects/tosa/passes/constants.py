"""`--tosa-layerwise-constant-fold` and `--tosa-arith-const-to-tosa-const`."""

from __future__ import annotations

from ....ir.dense import DenseAttr, ResourceAttr
from ....ir.ops import Op
from ....ir.types import F32, I1, I8, I16, I32, I64, FloatType, IntegerType
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Rewritten, RuleSet
from ....rewrite.selections import Selection, apply_with_folds
from ... import FIRST_WITH_TOSA_1
from .. import DIALECT
from ..constraints import ELEMENTS_ATTR, TENSOR
from ..ops.elementwise import RECIPROCAL
from ..ops.layout import REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM, TRANSPOSE
from ..ops.shapes import CONST

RULES = RuleSet("tosa-layerwise-constant-fold").of(DIALECT)
AGGRESSIVE = RuleSet("tosa-layerwise-constant-fold=aggressive-reduce-constant").of(DIALECT)
_TOSA_PATTERNS = Selection(CANONICALIZE, lambda rule: not rule.is_fold and rule.name.startswith("tosa-"))

_UFUNCS = {
    REDUCE_ALL: "bitwise_and",
    REDUCE_ANY: "bitwise_or",
    REDUCE_MAX: "maximum",
    REDUCE_MIN: "minimum",
    REDUCE_PRODUCT: "multiply",
    REDUCE_SUM: "add",
}


@define_pass(RULES.name, on="func.func", rules=[RULES, AGGRESSIVE])
def layerwise_constant_fold(
    function: Op, rewriter: Rewriter, *, aggressive_reduce_constant: bool = False
) -> None:
    """Evaluate transposes, reciprocals and integer reductions of constants, and canonicalize TOSA."""
    optional = [AGGRESSIVE] if aggressive_reduce_constant else []
    apply_with_folds(function, rewriter, RULES, *optional, _TOSA_PATTERNS)


def _evaluated(op: Op, rewriter: Rewriter) -> Rewritten:
    from ....simplifier.constants.arrays import as_attribute, evaluate

    source, program = op.operands[0], rewriter.program
    if not source.op or not op.result.shaped.is_static or not (results := evaluate([source.op, op], program)):
        return None
    return as_attribute(results[0], op.result.type, program)


@RULES.pattern(TRANSPOSE, benefit=2)
def evaluate_transpose(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(constant) -> constant, if nothing else uses it"""
    source, element = op.operands[0], op.result.element
    constant = source.constant
    if constant is None or not source.has_one_use or not op.result.shaped.is_static:
        return None
    # mlir-opt has a case for each of these types, and leaves the others.
    if isinstance(constant, ResourceAttr):
        is_whole_bytes = isinstance(element, IntegerType) and element.width in (8, 16, 32, 64)
        return _evaluated(op, rewriter) if is_whole_bytes or element is F32 else None
    if element not in (I1, I8, I16, I32, I64) and not isinstance(element, FloatType):
        return None
    if isinstance(constant, DenseAttr):
        return constant.transposed(op.attrs.integers("perms"))
    return _evaluated(op, rewriter)


@RULES.pattern(RECIPROCAL)
def evaluate_reciprocal(op: Op, rewriter: Rewriter) -> Rewritten:
    """reciprocal(constant) -> constant, for floats that nothing else uses"""
    source = op.operands[0]
    is_dense = source.defined_by(CONST) and isinstance(source.constant, DenseAttr)
    is_due = is_dense and source.has_one_use and isinstance(source.element, FloatType)
    return _evaluated(op, rewriter) if is_due else None


@RULES.pattern(*_UFUNCS)
def evaluate_reduction(op: Op, rewriter: Rewriter) -> Rewritten:
    """reduce(constant) -> constant, for integers that nothing else uses"""
    return op.operands[0].has_one_use and evaluate_shared_reduction(op, rewriter)


@AGGRESSIVE.pattern(*_UFUNCS)
def evaluate_shared_reduction(op: Op, rewriter: Rewriter) -> Rewritten:
    """reduce(constant) -> constant, for integers"""
    source, result = op.operands[0], op.result.shaped
    if not (source.defined_by(CONST) and isinstance(result.element, IntegerType) and result.is_static):
        return None
    import numpy as np

    from ....evaluate.integers import wrapped
    from ....simplifier.constants.arrays import as_attribute, numbers_of

    if (numbers := numbers_of(source, rewriter.program)) is None:
        return None
    # Not by the kernels, to which an overflow is undefined: mlir-opt lets it wrap.
    kind = object if result.element.width > 64 else np.int64 if result.element.is_signed else np.uint64
    ufunc = getattr(np, _UFUNCS[op.definition.family])
    reduced = ufunc.reduce(numbers, op.attrs.integer("axis"), kind, keepdims=True)
    return as_attribute(wrapped(reduced, result.element), result, rewriter.program)


ADOPTION = RuleSet("tosa-arith-const-to-tosa-const").of(DIALECT)


@define_pass(ADOPTION.name, on="func.func", rules=[ADOPTION], title="TosaArithConstantToTosaConstPass")
def arith_const_to_tosa_const(function: Op, rewriter: Rewriter) -> None:
    """Turn each arith.constant that holds a tensor into a tosa.const."""
    apply_with_folds(function, rewriter, ADOPTION)


@ADOPTION.pattern("arith.constant", since=FIRST_WITH_TOSA_1)
def adopt_constant(op: Op, rewriter: Rewriter) -> Rewritten:
    """arith.constant -> tosa.const, for a tensor that TOSA can hold"""
    type, value = op.result.type, op.result.constant
    fits = TENSOR.test(type) and ELEMENTS_ATTR.test(value) and op.result.shaped.is_static
    return rewriter.create(CONST, [], type, {"values": value}) if fits else None
