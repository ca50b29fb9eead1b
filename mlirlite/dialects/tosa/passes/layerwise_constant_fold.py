"""`--tosa-layerwise-constant-fold`: the few ops on whole constants that mlir-opt evaluates."""

from __future__ import annotations

from ....ir.dense import DenseAttr, ResourceAttr
from ....ir.ops import Op
from ....ir.types import F32, FloatType, IntegerType
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Rewritten, RuleSet
from ....rewrite.selections import Selection, apply_with_folds
from ..ops.elementwise import RECIPROCAL
from ..ops.layout import REDUCE_ALL, REDUCE_ANY, REDUCE_MAX, REDUCE_MIN, REDUCE_PRODUCT, REDUCE_SUM, TRANSPOSE
from ..ops.shapes import CONST

RULES = RuleSet("tosa-layerwise-constant-fold")
AGGRESSIVE = RuleSet("tosa-layerwise-constant-fold=aggressive-reduce-constant")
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
    from ....evaluate.folding import as_attribute, evaluate

    source, program = op.operands[0], rewriter.program
    if not source.op or not op.result.shaped.is_static or not (results := evaluate([source.op, op], program)):
        return None
    return as_attribute(results[0], op.result.type, program)


@RULES.pattern(TRANSPOSE, benefit=2)
def evaluate_transpose(op: Op, rewriter: Rewriter) -> Rewritten:
    """transpose(constant) -> constant, if nothing else uses it"""
    source, element = op.operands[0], op.result.element
    is_resource = isinstance(source.constant, ResourceAttr)
    if isinstance(element, IntegerType):
        is_supported = element.width in (1, 8, 16, 32, 64) and (is_resource or not element.signedness)
    else:
        is_supported = element is F32 if is_resource else isinstance(element, FloatType)
    return is_supported and source.constant is not None and source.has_one_use and _evaluated(op, rewriter)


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

    from ....evaluate.folding import as_attribute, numbers_of
    from ....evaluate.integers import wrapped

    if (numbers := numbers_of(source, rewriter.program)) is None:
        return None
    # Not by the kernels, to which an overflow is undefined: mlir-opt lets it wrap.
    kind = object if result.element.width > 64 else np.int64 if result.element.is_signed else np.uint64
    ufunc = getattr(np, _UFUNCS[op.definition.family])
    reduced = ufunc.reduce(numbers, op.attrs.integer("axis"), kind, keepdims=True)
    return as_attribute(wrapped(reduced, result.element), result, rewriter.program)
