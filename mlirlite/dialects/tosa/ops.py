"""The ops of TOSA, as LLVM 22 has them. Attributes stand in the order of LLVM 24's clauses."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...ir.attributes import TRUE
from ...ir.definitions import Constraint, Dialect, OpDefinition
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.types import I32, I64
from ...verify.checks import Check
from ...verify.constraints import ANY, BOOL_ATTR, I32_ATTR, I64_ATTR, STRING_ATTR, exactly
from . import control_syntax
from .constraints import (
    ACCUMULATOR,
    BLOCK_SIZE,
    BOOLEANS,
    ELEMENTS_ATTR,
    FLAG,
    FLOAT,
    INDEX_ELEMENTS_ATTR,
    INDICES,
    INTEGER,
    MULTIPLIER,
    MX_DATA,
    MX_SCALE,
    NAN_MODE,
    NUMBER,
    NUMBER_ATTR,
    PERMUTATION,
    SHAPE,
    SHIFT,
    TENSOR,
    TYPE_ATTR,
    WITH_AXES,
    ZERO_POINT,
    Enum,
    like,
    list_of,
    one_of,
    scalar,
    shape,
    sizes,
    tensor,
)
from .syntax import CLAUSES_SINCE, GRAMMAR, const_syntax, operator_syntax
from .types import ShapeType
from .verify import control, conversions, elementwise, layout, matrices, shapes, windows
from .verify.common import same_shapes

DIALECT = Dialect(
    "tosa",
    complete=True,
    rewrites="mlirlite.dialects.tosa.folds",
    grammar=GRAMMAR,
    other_ops="mlirlite.dialects.tosa.releases",
)

LAST_BEFORE_1_0 = 20
"""The last LLVM release before TOSA 1.0, which gave constants and many other ops a new form."""

Named = Mapping[str, Constraint]


def operator(
    name: str,
    operands: Named,
    results: Constraint | Named,
    attributes: Mapping[str, Constraint] = {},
    *checks: Check,
    **traits: Any,
) -> OpDefinition:
    """A pure op in the usual form. A lone result is named `output`."""
    results = {"output": results} if isinstance(results, Constraint) else results
    if SHAPE in operands.values():
        checks = (shapes.known_shapes, *checks)
    traits = {
        "verify": checks,
        "pure": True,
        "result_names": [*results] if len(results) > 1 else (),
        **traits,
    }
    return DIALECT.op(f"tosa.{name}", operator_syntax, operands, results, attributes, **traits)


def each(names: str, constraint: Constraint) -> dict[str, Constraint]:
    return dict.fromkeys(names.split(), constraint)


AXIS = {"axis": I32_ATTR}
LOCAL_BOUND = {"local_bound": FLAG}
ROUNDING_MODE = {"rounding_mode": Enum("rounding_mode")}

# Constants.

CONST = DIALECT.op(
    "tosa.const",
    const_syntax,
    {},
    {"output": TENSOR},
    {"values": ELEMENTS_ATTR},
    verify=[shapes.const],
    constant="values",
    pure=True,
)
CONST_SHAPE = operator(
    "const_shape", {}, SHAPE, {"values": INDEX_ELEMENTS_ATTR}, shapes.const_shape, constant="values"
)


def materialize(value: Any, type: Type, release: int) -> Op | None:
    if release <= LAST_BEFORE_1_0 or not ELEMENTS_ATTR.test(value):
        return None
    return (CONST_SHAPE if isinstance(type, ShapeType) else CONST).create((), type, {"values": value})


DIALECT.materialize = materialize

# Elementwise ops.


def _unary(name: str, type: Constraint = TENSOR, operand: str = "input1") -> OpDefinition:
    return operator(name, {operand: type}, type, {}, *elementwise.UNARY)


def _binary(
    name: str, type: Constraint = TENSOR, attributes: Mapping[str, Constraint] = {}, commutative: bool = False
) -> OpDefinition:
    return operator(
        name, each("input1 input2", type), type, attributes, *elementwise.BINARY, commutative=commutative
    )


def _comparison(name: str, commutative: bool = False) -> OpDefinition:
    return operator(
        name, each("input1 input2", TENSOR), BOOLEANS, {}, *elementwise.COMPARISON, commutative=commutative
    )


ABS = _unary("abs")
BITWISE_NOT = _unary("bitwise_not")
CEIL = _unary("ceil")
CLZ = _unary("clz")
COS = _unary("cos", tensor(FLOAT))
EXP = _unary("exp")
FLOOR = _unary("floor")
LOG = _unary("log")
LOGICAL_NOT = _unary("logical_not", BOOLEANS)
RECIPROCAL = _unary("reciprocal")
RSQRT = _unary("rsqrt")
SIN = _unary("sin", tensor(FLOAT))
ERF = _unary("erf", operand="input")
SIGMOID = _unary("sigmoid", operand="input")
TANH = _unary("tanh", operand="input")
CLAMP = operator(
    "clamp",
    {"input": TENSOR},
    TENSOR,
    each("min_val max_val", NUMBER_ATTR) | NAN_MODE,
    *elementwise.UNARY,
    elementwise.clamp,
)

ADD = _binary("add", commutative=True)
ARITHMETIC_RIGHT_SHIFT = _binary("arithmetic_right_shift", attributes={"round": BOOL_ATTR})
BITWISE_AND = _binary("bitwise_and", commutative=True)
BITWISE_OR = _binary("bitwise_or", commutative=True)
BITWISE_XOR = _binary("bitwise_xor", commutative=True)
INTDIV = _binary("intdiv", tensor(one_of(I32, I64)))
LOGICAL_AND = _binary("logical_and", BOOLEANS, commutative=True)
LOGICAL_OR = _binary("logical_or", BOOLEANS, commutative=True)
LOGICAL_XOR = _binary("logical_xor", BOOLEANS, commutative=True)
LOGICAL_LEFT_SHIFT = _binary("logical_left_shift")
LOGICAL_RIGHT_SHIFT = _binary("logical_right_shift")
MAXIMUM = _binary("maximum", attributes=NAN_MODE, commutative=True)
MINIMUM = _binary("minimum", attributes=NAN_MODE, commutative=True)
POW = _binary("pow")
SUB = _binary("sub")

EQUAL = _comparison("equal", commutative=True)
GREATER = _comparison("greater")
GREATER_EQUAL = _comparison("greater_equal")

MUL = operator("mul", each("input1 input2", TENSOR) | {"shift": scalar(SHIFT)}, TENSOR, {}, elementwise.mul)
NEGATE = operator(
    "negate", {"input1": TENSOR} | each("input1_zp output_zp", ZERO_POINT), TENSOR, {}, *elementwise.NEGATE
)
SELECT = operator(
    "select", {"input1": BOOLEANS} | each("input2 input3", TENSOR), TENSOR, {}, *elementwise.SELECT
)
TABLE = operator("table", {"input1": TENSOR, "table": tensor(rank=1)}, TENSOR, {}, elementwise.table)
IDENTITY = operator("identity", {"input1": TENSOR}, TENSOR)

# Conversions.

CAST = operator("cast", {"input": TENSOR}, TENSOR, {"input_unsigned": FLAG}, same_shapes())
# A definition of its own keeps it from the rewrites of casts, which take integers for signed.
UNSIGNED_CAST = operator(
    "cast",
    CAST.operands,
    TENSOR,
    CAST.attributes,
    *CAST.verify,
    when=lambda statement: statement.attrs.get("input_unsigned") is TRUE,
    since=CLAUSES_SINCE,
)
RESCALE = operator(
    "rescale",
    {"input": TENSOR, "multiplier": list_of(MULTIPLIER), "shift": list_of(SHIFT)}
    | each("input_zp output_zp", ZERO_POINT),
    TENSOR,
    {"scale32": BOOL_ATTR} | ROUNDING_MODE | each("per_channel input_unsigned output_unsigned", BOOL_ATTR),
    conversions.rescale,
)
APPLY_SCALE = operator(
    "apply_scale",
    each("value multiplier", like(INTEGER)) | {"shift": like(SHIFT)},
    like(INTEGER),
    ROUNDING_MODE,
    conversions.apply_scale,
)
CAST_FROM_BLOCK_SCALED = operator(
    "cast_from_block_scaled",
    {"input_data": tensor(MX_DATA, min_rank=1), "input_scale": tensor(MX_SCALE, min_rank=1)},
    {"output_data": WITH_AXES},
    BLOCK_SIZE,
    conversions.cast_from_block_scaled,
)
CAST_TO_BLOCK_SCALED = operator(
    "cast_to_block_scaled",
    {"input_data": WITH_AXES},
    {"output_data": tensor(MX_DATA, min_rank=1), "output_scale": tensor(MX_SCALE, min_rank=1)},
    BLOCK_SIZE,
    conversions.cast_to_block_scaled,
)

# Reductions.


def _reduction(name: str, attributes: Mapping[str, Constraint] = {}) -> OpDefinition:
    return operator(name, {"input": WITH_AXES}, WITH_AXES, {**AXIS, **attributes}, layout.reduction)


REDUCE_ALL = _reduction("reduce_all")
REDUCE_ANY = _reduction("reduce_any")
REDUCE_MAX = _reduction("reduce_max", NAN_MODE)
REDUCE_MIN = _reduction("reduce_min", NAN_MODE)
REDUCE_PRODUCT = _reduction("reduce_product")
REDUCE_SUM = _reduction("reduce_sum")
ARGMAX = operator("argmax", {"input": WITH_AXES}, TENSOR, AXIS | NAN_MODE, layout.argmax)

# Data layout.

CONCAT = operator("concat", {"input1*": WITH_AXES}, WITH_AXES, AXIS, layout.concat)
OLD_CONCAT = DIALECT.op(
    "tosa.concat",
    None,
    {"input1*": TENSOR},
    {"output": TENSOR},
    {"axis": I64_ATTR},
    when=lambda statement: I64_ATTR.test(statement.attrs.get("axis")),
    until=17,
    verify=[layout.concat],
    pure=True,
)
PAD = operator(
    "pad", {"input1": WITH_AXES, "padding": SHAPE, "pad_const": scalar(NUMBER)}, WITH_AXES, {}, layout.pad
)
RESHAPE = operator("reshape", {"input1": TENSOR, "shape": SHAPE}, TENSOR, {}, layout.reshape)
REVERSE = operator("reverse", {"input1": WITH_AXES}, WITH_AXES, AXIS, layout.reverse)
SLICE = operator("slice", {"input1": WITH_AXES} | each("start size", SHAPE), WITH_AXES, {}, layout.slice)
TILE = operator("tile", {"input1": WITH_AXES, "multiples": SHAPE}, WITH_AXES, {}, layout.tile)
TRANSPOSE = operator("transpose", {"input1": WITH_AXES}, WITH_AXES, {"perms": PERMUTATION}, layout.transpose)

_3D, _4D = tensor(rank=3), tensor(rank=4)

GATHER = operator("gather", {"values": _3D, "indices": INDICES}, _3D, {}, layout.gather)
SCATTER = operator(
    "scatter", {"values_in": _3D, "indices": INDICES, "input": _3D}, {"values_out": _3D}, {}, layout.scatter
)

# Ops over images and matrices.


def _convolution(name: str, axes: int, window: Named, check: Check) -> OpDefinition:
    image = tensor(rank=axes + 2)
    operands = {"input": image, "weight": image, "bias": tensor(rank=1)} | each(
        "input_zp weight_zp", ZERO_POINT
    )
    return operator(
        name,
        operands,
        image,
        {**window, "acc_type": ACCUMULATOR, **LOCAL_BOUND},
        check,
        windows.convolution_accumulator,
    )


def _dilated(axes: int) -> Named:
    return {"pad": sizes(2 * axes)} | each("stride dilation", sizes(axes))


CONV2D = _convolution("conv2d", 2, _dilated(2), windows.convolution)
CONV3D = _convolution("conv3d", 3, _dilated(3), windows.convolution)
DEPTHWISE_CONV2D = _convolution("depthwise_conv2d", 2, _dilated(2), windows.depthwise_convolution)
TRANSPOSE_CONV2D = _convolution(
    "transpose_conv2d", 2, {"out_pad": sizes(4), "stride": sizes(2)}, windows.transposed_convolution
)

_POOL = each("kernel stride", sizes(2)) | {"pad": sizes(4)}

AVG_POOL2D = operator(
    "avg_pool2d",
    {"input": _4D} | each("input_zp output_zp", ZERO_POINT),
    _4D,
    _POOL | {"acc_type": ACCUMULATOR},
    *windows.AVERAGE_POOL,
)
MAX_POOL2D = operator("max_pool2d", {"input": _4D}, _4D, _POOL | NAN_MODE, *windows.MAX_POOL)
RESIZE = operator(
    "resize",
    {"input": _4D, "scale": shape(4)} | each("offset border", shape(2)),
    _4D,
    {"mode": Enum("resize_mode")},
    shapes.known_shapes,
    windows.resize,
)

_SPECTRUM = each("output_real output_imag", _3D)

FFT2D = operator(
    "fft2d",
    each("input_real input_imag", _3D),
    _SPECTRUM,
    {"inverse": BOOL_ATTR} | LOCAL_BOUND,
    *matrices.FFT,
)
RFFT2D = operator("rfft2d", {"input_real": _3D}, _SPECTRUM, LOCAL_BOUND, *matrices.REAL_FFT)

MATMUL = operator("matmul", each("a b", _3D) | each("a_zp b_zp", ZERO_POINT), _3D, {}, matrices.matmul)
MATMUL_T_BLOCK_SCALED = operator(
    "matmul_t_block_scaled",
    {
        "a_data": tensor(MX_DATA, 3),
        "a_scale": tensor(MX_SCALE, 3),
        "b_data": tensor(MX_DATA, 3),
        "b_scale": tensor(MX_SCALE, 3),
    },
    {"output_data": _3D},
    BLOCK_SIZE,
    matrices.matmul_t_block_scaled,
)

# Arithmetic on shapes.


def _on_shapes(name: str, operands: str = "input1 input2") -> OpDefinition:
    return operator(name, each(operands, SHAPE), SHAPE, {}, shapes.elementwise)


ADD_SHAPE = _on_shapes("add_shape")
DIV_CEIL_SHAPE = _on_shapes("div_ceil_shape")
DIV_FLOOR_SHAPE = _on_shapes("div_floor_shape")
MAX_SHAPE = _on_shapes("max_shape")
MIN_SHAPE = _on_shapes("min_shape")
MOD_SHAPE = _on_shapes("mod_shape")
MUL_SHAPE = _on_shapes("mul_shape")
SUB_SHAPE = _on_shapes("sub_shape")
EXP2_SHAPE = _on_shapes("exp2_shape", "input")
LOG2_CEIL_SHAPE = _on_shapes("log2_ceil_shape", "input")
LOG2_FLOOR_SHAPE = _on_shapes("log2_floor_shape", "input")

CONCAT_SHAPE = operator("concat_shape", {"input*": SHAPE}, SHAPE, {}, shapes.concat)
DIM = operator("dim", {"input1": WITH_AXES}, SHAPE, AXIS, shapes.dim)
SLICE_SHAPE = operator(
    "slice_shape", {"input": SHAPE} | each("start size", scalar(exactly(I32))), SHAPE, {}, shapes.slice
)

# Control flow, variables, and ops outside the specification.

_INPUTS, _OUTPUTS = {"input_list*": TENSOR}, {"output_list*": TENSOR}

COND_IF = DIALECT.op(
    "tosa.cond_if",
    control_syntax.if_syntax,
    {"condition": BOOLEANS} | _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[control.ends_with_yields, control.cond_if],
    pure_if_body_is=True,
)
WHILE_LOOP = DIALECT.op(
    "tosa.while_loop",
    control_syntax.while_syntax,
    _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[control.ends_with_yields, control.while_loop],
    pure_if_body_is=True,
)
YIELD = DIALECT.op("tosa.yield", control_syntax.yield_syntax, {"inputs*": TENSOR}, terminator=True, pure=True)

VARIABLE = DIALECT.op(
    "tosa.variable",
    control_syntax.variable_syntax,
    attributes={
        "sym_name": STRING_ATTR,
        "var_shape": INDEX_ELEMENTS_ATTR,
        "type": TYPE_ATTR,
        "initial_value": ANY.optional(),
    },
    verify=[control.variable],
    contextual=True,
)
VARIABLE_READ = DIALECT.op(
    "tosa.variable_read",
    control_syntax.variable_read_syntax,
    {},
    {"output1": TENSOR},
    {"name": STRING_ATTR},
    verify_symbols=control.variable_use,
    contextual=True,
)
VARIABLE_WRITE = DIALECT.op(
    "tosa.variable_write",
    control_syntax.variable_write_syntax,
    {"input1": TENSOR},
    {},
    {"name": STRING_ATTR},
    verify_symbols=control.variable_use,
    contextual=True,
)

CUSTOM = operator(
    "custom",
    _INPUTS,
    _OUTPUTS,
    each("operator_name domain_name implementation_attrs", STRING_ATTR),
    pure=False,
)
