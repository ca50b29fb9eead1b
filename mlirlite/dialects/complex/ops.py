"""`complex.constant`, which an element taken from a constant tensor of complex numbers becomes."""

from __future__ import annotations

from ...ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from ...ir.dialect import pure_with_results
from ...ir.ops import Op
from ...ir.types import ComplexType
from ...syntax.formats import Format
from ...verify.checks import Invalid
from ...verify.constraints import array_attr, instance_of
from . import DIALECT

DIALECT.fallback = pure_with_results


def _verify_constant(op: Op) -> None:
    type, parts = op.result.type, op.attrs.of("value", ArrayAttr).items
    assert isinstance(type, ComplexType)
    if len(parts) != 2:
        raise Invalid(f"expects 2 numbers, a real and an imaginary part, found {len(parts)}")
    real, imaginary = (part.type for part in parts if isinstance(part, IntegerAttr | FloatAttr))
    if real is not type.part or imaginary is not type.part:
        raise Invalid(f"expects parts of type {type.part}, found {real} and {imaginary}")


CONSTANT = DIALECT.op(
    "complex.constant",
    Format("$value attr-dict `:` type($result)"),
    results={"result": instance_of(ComplexType, "a complex number")},
    attributes={
        "value": array_attr(instance_of(IntegerAttr, "an integer") | instance_of(FloatAttr, "a float"))
    },
    verify=[_verify_constant],
    result_names=["cst"],
    constant="value",
    pure=True,
)
