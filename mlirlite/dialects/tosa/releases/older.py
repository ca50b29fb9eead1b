"""TOSA before 1.0, as LLVM 17 to 20 have it, and the variables of LLVM 21.

One form covers all those releases. They verify much less than LLVM 22, so little but an op's signature is
checked. The rewrites are rooted at LLVM 22's definitions and so leave these alone, except those of concat.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from ....ir.definitions import Constraint, OpDefinition
from ....ir.types import I8, I32
from ....verify.constraints import (
    ANY,
    ANY_TENSOR,
    BOOL_ATTR,
    I32_ATTR,
    I64_ARRAY_ATTR,
    I64_ATTR,
    STRING_ATTR,
    dense_array_attr,
    instance_of,
    integer_attr,
)
from .. import ops
from ..constraints import (
    ACCUMULATOR,
    ELEMENTS_ATTR,
    FLAG,
    INDEX_ELEMENTS_ATTR,
    NUMBER_ATTR,
    SHAPE,
    TYPE_ATTR,
    Enum,
    sizes,
)
from ..ops import DIALECT, Named, each
from ..types import StructAttr
from ..verify import control, layout, shapes

_QUANTIZATION = {"quantization_info": instance_of(StructAttr, "zero points").optional()}
_NAN_MODE = {"nan_mode": Enum("nan_mode", is_optional=True)}


def _loosened(values: Named) -> Named:
    return {name: SHAPE if kind is SHAPE else ANY_TENSOR for name, kind in values.items()}


def _like(model: OpDefinition, **changes: Any) -> OpDefinition:
    """A copy that takes any tensors and has no checks, but for the fields that `changes` sets."""
    return model.variant(
        operands=_loosened(model.operands),
        results=_loosened(model.results),
        attributes={name: _NAN_MODE.get(name, kind) for name, kind in model.attributes.items()},
        defaults={},
        verify=(),
        verify_symbols=None,
    ).variant(**changes)


def _changed(
    model: OpDefinition, operands: str | Named, attributes: Mapping[str, Constraint] = {}, **changes: Any
) -> OpDefinition:
    """A form that TOSA 1.0 replaced. Operands that are all tensors need only their names."""
    named = each(operands, ANY_TENSOR) if isinstance(operands, str) else operands
    return _like(model, operands=named, attributes=attributes, until=ops.LAST_BEFORE_1_0, **changes)


def _convolution(model: OpDefinition, extra: Mapping[str, Constraint] = {}) -> OpDefinition:
    attributes = {**model.attributes, "acc_type": ACCUMULATOR.optional(), **_QUANTIZATION, **extra}
    return _changed(model, "input weight bias", attributes)


_VARIABLE = {"name": STRING_ATTR, "type": TYPE_ATTR, "initial_value": ANY.optional()}

_FORMS = [
    _changed(ops.CONST, "", {"value": ELEMENTS_ATTR}, constant="value", verify=[shapes.old_const]),
    _changed(ops.CONST_SHAPE, "", {"value": INDEX_ELEMENTS_ATTR}, constant="value"),
    _changed(
        ops.CLAMP, "input", each("min_int max_int", I64_ATTR) | each("min_fp max_fp", NUMBER_ATTR) | _NAN_MODE
    ),
    _changed(ops.MUL, "input1 input2 shift?", {"shift": (integer_attr(I8) | I32_ATTR).optional()}),
    _changed(ops.NEGATE, "input1", _QUANTIZATION),
    _changed(
        ops.RESCALE,
        "input",
        each("input_zp output_zp", I32_ATTR)
        | {"multiplier": dense_array_attr(I32), "shift": dense_array_attr(I8) | dense_array_attr(I32)}
        | each("scale32 double_round per_channel", BOOL_ATTR)
        | each("input_unsigned output_unsigned", FLAG),
    ),
    _changed(
        ops.APPLY_SCALE,
        ops.APPLY_SCALE.operands,
        {"double_round": BOOL_ATTR},
        results=ops.APPLY_SCALE.results,
    ),
    _changed(
        ops.PAD,
        {"input1": ANY_TENSOR, "padding": ANY_TENSOR | SHAPE, "pad_const?": ANY_TENSOR},
        _QUANTIZATION,
    ),
    _changed(ops.RESHAPE, "input1", {"new_shape": I64_ARRAY_ATTR}),
    _changed(ops.SLICE, "input", each("start size", I64_ARRAY_ATTR)),
    _changed(ops.TILE, "input1", {"multiples": I64_ARRAY_ATTR}),
    _changed(ops.TRANSPOSE, "input1 perms"),
    *map(_convolution, (ops.CONV2D, ops.CONV3D, ops.DEPTHWISE_CONV2D)),
    _convolution(ops.TRANSPOSE_CONV2D, {"out_shape": I64_ARRAY_ATTR}),
    _changed(ops.AVG_POOL2D, "input", {**ops.AVG_POOL2D.attributes, **_QUANTIZATION}),
    _changed(
        ops.RESIZE, "input", {"scale": sizes(4), **each("offset border", sizes(2)), **ops.RESIZE.attributes}
    ),
    _changed(ops.MATMUL, "a b", _QUANTIZATION),
    _changed(ops.CUSTOM, "inputs*", each("identifier config implementation_attrs", STRING_ATTR)),
    _changed(ops.VARIABLE, "", _VARIABLE),
    _like(ops.CONCAT, verify=[layout.concat]),
    _like(ops.OLD_CONCAT, verify=[layout.concat]),
    _like(ops.COND_IF, verify=[control.ends_with_yields]),
    _like(ops.WHILE_LOOP, verify=[control.ends_with_yields]),
]

REMOVED = {
    form.name: form
    for form in (
        _changed(ops.INTDIV, "input1 input2", name="tosa.div"),
        _changed(ops.INTDIV, "input1 input2", name="tosa.int_div"),
        _changed(ops.MATMUL, "input weight bias", _QUANTIZATION, name="tosa.fully_connected"),
        _changed(ops.REDUCE_PRODUCT, "input", {"axis": I32_ATTR | I64_ATTR}, name="tosa.reduce_prod"),
        _changed(ops.VARIABLE_READ, "", {"name": STRING_ATTR}, name="tosa.variable.read"),
        _changed(ops.VARIABLE_WRITE, "value", {"name": STRING_ATTR}, name="tosa.variable.write"),
    )
}

_WITH_AXIS = (
    ops.ARGMAX,
    ops.REDUCE_ALL,
    ops.REDUCE_ANY,
    ops.REDUCE_MAX,
    ops.REDUCE_MIN,
    ops.REDUCE_SUM,
    ops.REVERSE,
)

_ONLY_IN_17 = [_changed(op, "input", {"axis": I64_ATTR}) for op in _WITH_AXIS]

# These kept their signatures. Any other op of LLVM 22 is in the lists above, or came later.
_KEPT = """abs add arithmetic_right_shift bitwise_and bitwise_not bitwise_or bitwise_xor cast ceil clz cos
    custom equal erf exp fft2d floor gather greater greater_equal identity log logical_and logical_left_shift
    logical_not logical_or logical_right_shift logical_xor max_pool2d maximum minimum pow reciprocal rfft2d
    rsqrt scatter select sigmoid sin sub table tanh tile yield"""

_ALL = [
    *_FORMS,
    *REMOVED.values(),
    *map(_like, _WITH_AXIS),
    *(_like(DIALECT.ops[f"tosa.{name}"]) for name in _KEPT.split()),
]


@cache
def forms_of(name: str, generic: bool) -> list[OpDefinition]:
    """An op's forms before TOSA 1.0. A `generic` file may be from LLVM 17, which has no custom form."""
    if generic:
        return [form.variant(syntax=None) for form in (*_ALL, *_ONLY_IN_17) if form.name == name]
    return [form for form in _ALL if form.name == name]


@cache
def unchecked_in_21(definition: OpDefinition) -> OpDefinition:
    return definition.variant(verify=(), until=21)


VARIABLES_OF_21 = {
    form.name: form
    for form in (
        _like(ops.VARIABLE, attributes=_VARIABLE | {"var_shape": INDEX_ELEMENTS_ATTR}, until=21),
        _like(ops.VARIABLE_READ),
        _like(ops.VARIABLE_WRITE),
    )
}
"""They may be declared anywhere, and are not symbols."""
