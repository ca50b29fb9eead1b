"""The ops of the math dialect. One that LLVM 22 lacks is unregistered, and known to have no side effects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...ir.definitions import Constraint, OpDefinition, Syntax
from ...ir.dialect import pure_with_results
from ...ir.ops import Op
from ...verify.checks import Check
from ..arith import verify
from ..arith.opaque_types import accept_opaque_types
from ..arith.ops import FASTMATH, ONE_TYPE, ROUNDING, like_operands
from ..arith.syntax import binary_syntax, unary_syntax
from ..arith.verify import BOOLEAN, FLOAT, INTEGER
from . import DIALECT, syntax

DIALECT.fallback = pure_with_results


def _ops(
    names: str,
    form: Syntax,
    operands: Mapping[str, Constraint],
    results: Mapping[str, Constraint] = {"result": FLOAT},
    attrs: Mapping[str, Constraint] = FASTMATH,
    checks: Sequence[Check] = ONE_TYPE,
) -> list[OpDefinition]:
    return [
        DIALECT.op(
            f"math.{name}",
            form,
            operands,
            results,
            attrs,
            verify=checks,
            types=like_operands,
            pure=True,
            elementwise=True,
        )
        for name in names.split()
    ]


def _all_identical(op: Op) -> None:
    verify.require_identical(op, *op.operands, *op.results)


_ops(
    "absf ceil floor round roundeven trunc sqrt rsqrt cbrt exp exp2 expm1 log log2 log10 log1p erf erfc "
    "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh",
    unary_syntax,
    {"operand": FLOAT},
)
_ops("atan2 copysign powf", binary_syntax, {"lhs": FLOAT, "rhs": FLOAT})
_ops("fma", syntax.fma_syntax, {"a": FLOAT, "b": FLOAT, "c": FLOAT}, attrs=ROUNDING | FASTMATH)
_ops("clampf", syntax.clampf_syntax, {"value": FLOAT, "min": FLOAT, "max": FLOAT})
_ops(
    "fpowi",
    syntax.fpowi_syntax,
    {"lhs": FLOAT, "rhs": INTEGER},
    checks=[verify.result_like_first_operand, verify.same_shapes],
)
DIALECT.op(
    "math.sincos",
    syntax.sincos_syntax,
    {"operand": FLOAT},
    {"sin": FLOAT, "cos": FLOAT},
    FASTMATH,
    verify=[_all_identical],
    types=like_operands,
    result_names=["sin", "cos"],
    pure=True,
    elementwise=True,
)
TESTS = _ops(
    "isfinite isinf isnan isnormal",
    syntax.test_syntax,
    {"operand": FLOAT},
    {"result": BOOLEAN},
    checks=[verify.comparison],
)
_ops("absi ctlz cttz ctpop", unary_syntax, {"operand": INTEGER}, {"result": INTEGER}, {})
[_IPOWI] = _ops("ipowi", binary_syntax, {"lhs": INTEGER, "rhs": INTEGER}, {"result": INTEGER}, {})
_IPOWI.speculation = lambda op: "unsafe"  # 0 to a negative power divides by zero.
accept_opaque_types(DIALECT.ops.values())
