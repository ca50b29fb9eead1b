"""TOSA before 1.0, as LLVM 17 to 20 have it, and the variables of LLVM 21.

One form covers all those releases. They verify much less than LLVM 22, so little is checked but an op's
signature and broadcasting. The rewrites are rooted at LLVM 22's definitions and so leave these alone, except
those of concat.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from ....ir.definitions import Constraint, OpDefinition
from ....ir.ops import Op
from ....ir.types import DYNAMIC, I8, I32, IntegerType, shape_of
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
from ... import FIRST_WITH_TOSA_1, LAST_BEFORE_TOSA_1, OLDEST_RELEASE
from .. import DIALECT
from ..constraints import (
    ELEMENTS_ATTR,
    FLAG,
    INDEX_ELEMENTS_ATTR,
    NUMBER_ATTR,
    SHAPE,
    TYPE_ATTR,
    Enum,
    sizes,
    storage_of,
)
from ..ops.common import Named, each, expect_shape
from ..ops.control import (
    COND_IF,
    CUSTOM,
    VARIABLE,
    VARIABLE_READ,
    VARIABLE_WRITE,
    WHILE_LOOP,
    ends_with_yields,
)
from ..ops.elementwise import CLAMP, INTDIV, MUL, NEGATE, broadcast_shape
from ..ops.layout import (
    ARGMAX,
    CONCAT,
    OLD_CONCAT,
    PAD,
    REDUCE_ALL,
    REDUCE_ANY,
    REDUCE_MAX,
    REDUCE_MIN,
    REDUCE_PRODUCT,
    REDUCE_SUM,
    RESHAPE,
    REVERSE,
    SLICE,
    TILE,
    TRANSPOSE,
    verify_concat,
)
from ..ops.matrices import MATMUL
from ..ops.scaling import APPLY_SCALE, RESCALE
from ..ops.shapes import CONST, CONST_SHAPE, verify_const
from ..ops.windows import AVG_POOL2D, CONV2D, CONV3D, DEPTHWISE_CONV2D, RESIZE, TRANSPOSE_CONV2D
from ..types import StructAttr

_QUANTIZATION = {"quantization_info": instance_of(StructAttr, "zero points").optional()}
_NAN_MODE = {"nan_mode": Enum("nan_mode", is_optional=True)}


def old_broadcasts(op: Op) -> None:
    """Before TOSA 1.0, ranks may differ, and only the result's last axes must be those of the operands."""
    shape = broadcast_shape(op.operands)
    if shape is not None:
        extra = len(shape_of(op.result.type) or ()) - len(shape)
        expect_shape(op.result, (DYNAMIC,) * extra + shape)


def _old_mul(op: Op) -> None:
    """LLVM 20, the first to take the shift as an operand, does not check the sizes."""
    if not op.group("shift"):
        old_broadcasts(op)


def _old_const(op: Op) -> None:
    """Before TOSA 1.0, any integers may stand for other integers, or for a quantized type."""
    held, result = op.attrs.elements(op.definition.constant).type, op.result
    integers = all(isinstance(storage_of(element), IntegerType) for element in (held.element, result.element))
    if not integers or held.shape != shape_of(result.type):
        verify_const(op)


_BROADCASTS = [old_broadcasts]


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
        broadcasts=model.broadcasts and "ranks",
        own_rules=True,
        lenient=True,
    ).variant(**changes)


def _changed(
    model: OpDefinition, operands: str | Named, attributes: Mapping[str, Constraint] = {}, **changes: Any
) -> OpDefinition:
    """A form that TOSA 1.0 replaced. Operands that are all tensors need only their names."""
    named = each(operands, ANY_TENSOR) if isinstance(operands, str) else operands
    kernel = f"{changes.get('name', model.name)} before 1.0"
    changes = {"until": LAST_BEFORE_TOSA_1, **changes}
    return _like(model, kernel=kernel, operands=named, attributes=attributes, **changes)


def _convolutions(model: OpDefinition, extra: Mapping[str, Constraint] = {}) -> list[OpDefinition]:
    """With an accumulator, as LLVM 20 requires, and without."""
    of_20 = {**model.attributes, **_QUANTIZATION, **extra}
    earlier = {name: kind for name, kind in of_20.items() if name != "acc_type"}
    return [_changed(model, "input weight bias", attributes) for attributes in (of_20, earlier)]


_VARIABLE = {"name": STRING_ATTR, "type": TYPE_ATTR, "initial_value": ANY.optional()}

_FORMS = [
    _changed(CONST, "", {"value": ELEMENTS_ATTR}, constant="value", verify=[_old_const]),
    _changed(CONST_SHAPE, "", {"value": INDEX_ELEMENTS_ATTR}, constant="value"),
    _changed(
        CLAMP,
        "input",
        each("min_int max_int", I64_ATTR) | each("min_fp max_fp", NUMBER_ATTR) | _NAN_MODE,
        verify=_BROADCASTS,
    ),
    _changed(MUL, "input1 input2", {"shift": integer_attr(I8) | I32_ATTR}, verify=_BROADCASTS),
    _changed(MUL, "input1 input2 shift?", verify=[_old_mul]),
    _changed(NEGATE, "input1", _QUANTIZATION, verify=_BROADCASTS),
    _changed(
        RESCALE,
        "input",
        each("input_zp output_zp", I32_ATTR)
        | {"multiplier": dense_array_attr(I32), "shift": dense_array_attr(I8) | dense_array_attr(I32)}
        | each("scale32 double_round per_channel", BOOL_ATTR)
        | each("input_unsigned output_unsigned", FLAG),
    ),
    _changed(
        APPLY_SCALE,
        APPLY_SCALE.operands,
        {"double_round": BOOL_ATTR},
        results=APPLY_SCALE.results,
    ),
    _changed(
        PAD,
        {"input1": ANY_TENSOR, "padding": ANY_TENSOR | SHAPE, "pad_const?": ANY_TENSOR},
        _QUANTIZATION,
    ),
    _changed(RESHAPE, "input1", {"new_shape": I64_ARRAY_ATTR}),
    _changed(SLICE, "input", each("start size", I64_ARRAY_ATTR)),
    _changed(TILE, "input1", {"multiples": I64_ARRAY_ATTR}),
    _changed(TRANSPOSE, "input1 perms"),
    *(form for model in (CONV2D, CONV3D, DEPTHWISE_CONV2D) for form in _convolutions(model)),
    *_convolutions(TRANSPOSE_CONV2D, {"out_shape": I64_ARRAY_ATTR}),
    _changed(AVG_POOL2D, "input", {**AVG_POOL2D.attributes, **_QUANTIZATION}),
    _changed(RESIZE, "input", {"scale": sizes(4), **each("offset border", sizes(2)), **RESIZE.attributes}),
    _changed(MATMUL, "a b", _QUANTIZATION),
    _changed(
        CUSTOM, "inputs*", each("identifier config implementation_attrs", STRING_ATTR), until=OLDEST_RELEASE
    ),
    _changed(VARIABLE, "", _VARIABLE),
    _like(CONCAT, verify=[verify_concat]),
    _like(OLD_CONCAT, verify=[verify_concat]),
    _like(COND_IF, verify=[ends_with_yields]),
    _like(WHILE_LOOP, verify=[ends_with_yields]),
]

REMOVED = {
    form.name: form
    for form in (
        _changed(INTDIV, "input1 input2", name="tosa.div", verify=_BROADCASTS),
        _changed(INTDIV, "input1 input2", name="tosa.int_div", verify=_BROADCASTS),
        _changed(MATMUL, "input weight bias", _QUANTIZATION, name="tosa.fully_connected"),
        _changed(REDUCE_PRODUCT, "input", {"axis": I32_ATTR | I64_ATTR}, name="tosa.reduce_prod"),
        _changed(VARIABLE_READ, "", {"name": STRING_ATTR}, name="tosa.variable.read"),
        _changed(VARIABLE_WRITE, "value", {"name": STRING_ATTR}, name="tosa.variable.write"),
    )
}

RENAMED = {
    "tosa.div": INTDIV.name,
    "tosa.int_div": INTDIV.name,
    "tosa.fully_connected": CONV2D.name,
    "tosa.reduce_prod": REDUCE_PRODUCT.name,
    "tosa.variable.read": VARIABLE_READ.name,
    "tosa.variable.write": VARIABLE_WRITE.name,
}
"""The op that does each one's work today."""


def leaves_scalars_alone(name: str) -> bool:
    """Whether an op gave back a tensor of rank 0, which TOSA 1.0 does not let it take."""
    moves = (PAD, REVERSE, SLICE, TILE, TRANSPOSE)
    return name.startswith("tosa.reduce_") or any(name == op.name for op in moves)


_WITH_AXIS = (
    ARGMAX,
    REDUCE_ALL,
    REDUCE_ANY,
    REDUCE_MAX,
    REDUCE_MIN,
    REDUCE_SUM,
    REVERSE,
)

_ONLY_IN_17 = [_changed(op, "input", {"axis": I64_ATTR}) for op in _WITH_AXIS]

# These kept their signatures. Any other op of LLVM 22 is in the lists above, or came later.
_KEPT_ELEMENTWISE = """abs add arithmetic_right_shift bitwise_and bitwise_not bitwise_or bitwise_xor ceil clz
    cos equal exp floor greater greater_equal log logical_and logical_left_shift logical_not logical_or
    logical_right_shift logical_xor maximum minimum pow reciprocal rsqrt select sigmoid sin sub tanh"""
_KEPT = "cast custom erf fft2d gather identity max_pool2d rfft2d scatter table tile yield"

_ALL = [
    *_FORMS,
    *REMOVED.values(),
    *(_like(op, kernel=f"{op.name} before 1.0") for op in _WITH_AXIS),
    *(_like(DIALECT.ops[f"tosa.{name}"], verify=_BROADCASTS) for name in _KEPT_ELEMENTWISE.split()),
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
    return definition.variant(verify=(), until=FIRST_WITH_TOSA_1, own_rules=True)


VARIABLES_OF_21 = {
    form.name: form
    for form in (
        _like(VARIABLE, attributes=_VARIABLE | {"var_shape": INDEX_ELEMENTS_ATTR}, until=FIRST_WITH_TOSA_1),
        _like(VARIABLE_READ),
        _like(VARIABLE_WRITE),
    )
}
"""They may be declared anywhere, and are not symbols."""


CHANGED = [form for form in (*_FORMS, *VARIABLES_OF_21.values()) if form.until]
"""The forms whose attributes are not today's."""
