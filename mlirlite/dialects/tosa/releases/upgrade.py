"""Rewrites TOSA from LLVM 17 to 21 into that of LLVM 22, with the same values.

What has no equal there and is not refused here is left for the verifier, which knows the new form's limits.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from ....ir.attributes import FALSE, TRUE, DenseArrayAttr, FloatAttr, IntegerAttr, TypeAttr
from ....ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.packing import byte_size
from ....ir.types import (
    DYNAMIC,
    F16,
    F32,
    I8,
    I16,
    I32,
    INDEX,
    FloatType,
    IntegerType,
    ShapedType,
    TensorType,
    shape_of,
)
from ....rewrite.rewriter import Rewriter
from ..constraints import I48, storage_of
from ..ops.common import DIALECT
from ..ops.elementwise import IDENTITY
from ..ops.windows import CONV2D
from ..syntax.control import variable_type
from ..types import STRUCTS, EnumAttr, ShapeType, StructAttr
from . import older, ranks, windows
from .building import Builder

Step = Callable[[Op, Builder], Sequence[Value]]
"""Gives today's operands for an older form's, and sets the attributes that it lacks."""

Held = TypeVar("Held", DenseAttr, SparseAttr, ResourceAttr)

_STEPS: dict[str, Step] = {}

_SAME_WITHOUT_AXES = ("tosa.reduce", "tosa.reverse", "tosa.pad", "tosa.slice", "tosa.tile", "tosa.transpose")


def upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    builder = Builder(rewriter)
    once_used: dict[Op | None, None] = {}
    for op in ops:
        if op.definition.lenient or op.definition.until:
            rewriter.root = op
            once_used |= dict.fromkeys(operand.op for operand in op.operands)
            with rewriter.modifying(op):
                _upgrade(op, builder)
    for source in once_used:
        if source and source.definition.constant and source.is_dead:
            rewriter.erase(source)


def _upgrade(op: Op, builder: Builder) -> None:
    old, new = op.definition, DIALECT.ops[older.RENAMED.get(op.name, op.name)]
    ranks.equalize(op, builder)
    operands: Sequence[Value] = op.operands
    if op.name.startswith(_SAME_WITHOUT_AXES) and shape_of(operands[0].type) == ():
        new, operands = IDENTITY, operands[:1]
    elif op.name in _STEPS and old.attributes is not new.attributes:  # Else it differs only in its checks.
        operands = _STEPS[op.name](op, builder)
    if old.until and isinstance(axis := op.attrs.get("axis"), IntegerAttr) and "axis" in new.attributes:
        op.attrs |= {"axis": IntegerAttr(min(max(axis.value, -1), 2**31 - 1), I32)}
    dropped = [name for name in old.attributes if name not in new.attributes]
    op.definition, op.attrs = new, new.with_defaults(op.attrs.without(*dropped).entries)
    op.set_operands(operands)
    _match_storage(op, builder)
    if new is CONV2D and old.name != new.name:
        _restore_matrix(op, builder)


def _step(*names: str) -> Callable[[Step], Step]:
    def register(step: Step) -> Step:
        _STEPS.update((f"tosa.{name}", step) for name in names)
        return step

    return register


# Constants and zero points.


@_step("const", "const_shape")
def _constant(op: Op, builder: Builder) -> Sequence[Value]:
    op.attrs |= {"values": op.attrs["value"]}
    return ()


def _match_storage(op: Op, builder: Builder) -> None:
    """Up to LLVM 21, an unsigned or quantized tensor's numbers could be written as other integers."""
    if op.name == "tosa.const":
        op.attrs |= {"values": _stored_as(op.attrs["values"], storage_of(op.result.element), builder)}
    elif op.name == "tosa.clamp" and isinstance(stored := storage_of(op.result.element), IntegerType):
        bounds = [name for name in ("min_val", "max_val") if isinstance(op.attrs[name], IntegerAttr)]
        op.attrs |= {name: IntegerAttr(op.attrs.integer(name), stored) for name in bounds}
    elif op.name != "tosa.rescale":
        named = dict(zip(op.definition.operands, op.operands)) | dict(zip(op.definition.results, op.results))
        operands = list(op.operands)
        for at, name in enumerate(op.definition.operands):
            if name.endswith("_zp") or name == "pad_const":
                stored = storage_of(named["input1" if name == "pad_const" else name[:-3]].element)
                written = operands[at].constant
                if isinstance(written, DenseAttr) and storage_of(operands[at].element) is not stored:
                    operands[at] = builder.constant(_stored_as(written, stored, builder))
        op.set_operands(operands)


def _stored_as(values: Held, stored: Type, builder: Builder) -> Held:
    held = values.type.element
    if held is stored or not (isinstance(held, IntegerType) and isinstance(stored, IntegerType)):
        return values
    type = values.type.with_element(stored)
    if isinstance(values, SparseAttr):
        return SparseAttr(type, values.indices, _stored_as(values.values, stored, builder))
    if isinstance(values, DenseAttr):
        if held.width == stored.width:
            return DenseAttr(type, values.data)
        return DenseAttr(type, values.data if values.is_splat else values.values)
    if byte_size(held) != byte_size(stored) and not builder.rewriter.program.is_absent(values):
        raise builder.no_equal(f"its resource holds {held} for {stored}")
    return ResourceAttr(type, values.name)


def _zero_points(op: Op, builder: Builder, **tensors: Value) -> list[Value]:
    """Each is named as in `quantization_info`, and given the tensor that it is for."""
    written = dict.fromkeys(tensors, 0)
    if isinstance(info := op.attrs.get("quantization_info"), StructAttr):
        written = {name: n for name, n in zip(STRUCTS[info.struct], info.values) if isinstance(n, int)}
        if written.keys() != tensors.keys():
            raise builder.no_equal(f"expected the zero points {' and '.join(tensors)}, found {info}")
    return [_zero_point(written[name], storage_of(x.element), builder) for name, x in tensors.items()]


def _zero_point(number: int, element: Type, builder: Builder) -> Value:
    lowest, highest = element.limits() if isinstance(element, IntegerType) else (0, 0)
    if not lowest <= number <= highest:
        raise builder.no_equal(f"the zero point {number} does not fit {element}")
    return builder.tensor([number], element)


# Elementwise ops.


@_step("negate")
def _negate(op: Op, builder: Builder) -> Sequence[Value]:
    return [*op.operands, *_zero_points(op, builder, input_zp=op.operands[0], output_zp=op.result)]


@_step("mul")
def _multiply(op: Op, builder: Builder) -> Sequence[Value]:
    if len(op.operands) == 3:
        return [*op.operands[:2], _scalar(op.operands[2], builder)]
    shift = op.attrs["shift"].value if isinstance(op.attrs.get("shift"), IntegerAttr) else 0
    if not 0 <= shift < 64:
        raise builder.no_equal(f"it shifts by {shift}")
    return [*op.operands, builder.tensor([shift], I8)]


def _scalar(value: Value, builder: Builder) -> Value:
    """One of rank 0 gets an axis."""
    if shape_of(value.type) != ():
        return value
    if isinstance(value.constant, DenseAttr):
        held = value.constant.reshaped(value.constant.type.with_shape([1]))
        return builder.constant(
            _stored_as(held, storage_of(value.element), builder), value.shaped.with_shape([1])
        )
    return builder.with_axes(value, [None])


@_step("clamp")
def _clamp(op: Op, builder: Builder) -> Sequence[Value]:
    element = storage_of(op.result.element)
    for end in ("min", "max"):
        if isinstance(element, FloatType):
            op.attrs |= {f"{end}_val": FloatAttr.of(op.attrs[f"{end}_fp"].value, element)}
        elif isinstance(element, IntegerType):
            lowest, highest = element.limits()
            bound = min(max(op.attrs.integer(f"{end}_int"), lowest), highest)
            op.attrs |= {f"{end}_val": IntegerAttr(bound, element)}
        else:
            raise builder.no_equal(f"it clamps {element}")
    return op.operands


@_step("apply_scale")
def _with_rounding_mode(op: Op, builder: Builder) -> Sequence[Value]:
    mode = "DOUBLE_ROUND" if op.attrs["double_round"] is TRUE else "SINGLE_ROUND"
    op.attrs |= {"rounding_mode": EnumAttr("rounding_mode", mode)}
    return op.operands


@_step("rescale")
def _rescale(op: Op, builder: Builder) -> Sequence[Value]:
    operands = [*_with_rounding_mode(op, builder)]
    for name, element in ("multiplier", I32 if op.attrs["scale32"] is TRUE else I16), ("shift", I8):
        if any(element.wrap(number) != number for number in op.attrs.integers(name)):
            raise builder.no_equal(f"a {name} does not fit {element}")
        operands.append(builder.tensor(op.attrs.integers(name), element))
    for side, value in ("input", op.operands[0]), ("output", op.result):
        if not isinstance(stored := storage_of(value.element), IntegerType):
            raise builder.no_equal(f"its {side} is of {stored}")
        is_unsigned = stored.signedness == "u" or op.attrs.get(f"{side}_unsigned") is TRUE
        op.attrs |= {f"{side}_unsigned": TRUE if is_unsigned else FALSE}
        # The kernel reads the zero point's bits as the flag says, as it does the tensor's.
        number = op.attrs.integer(f"{side}_zp")
        if number not in (stored.signed(number), stored.unsigned(number)):
            raise builder.no_equal(f"the zero point {number} does not fit {stored}")
        operands.append(builder.tensor([number], IntegerType(stored.width)))
    return operands


# Layout.


@_step("reshape", "slice", "tile")
def _with_shapes(op: Op, builder: Builder) -> Sequence[Value]:
    return [*op.operands, *(builder.shape(op.attrs.integers(name)) for name in op.definition.attributes)]


@_step("transpose")
def _transpose(op: Op, builder: Builder) -> Sequence[Value]:
    order = builder.numbers(op.operands[1], "permutation")
    op.attrs |= {"perms": DenseArrayAttr([axis if 0 <= axis < len(order) else -1 for axis in order], I32)}
    return op.operands[:1]


@_step("pad")
def _pad(op: Op, builder: Builder) -> Sequence[Value]:
    source, padding, *given = op.operands
    if not isinstance(padding.type, ShapeType):
        padding = builder.shape(builder.numbers(padding, "padding"))
    [value] = [_scalar(given[0], builder)] if given else _zero_points(op, builder, input_zp=source)
    return source, padding, value


# Windows and products.


@_step("resize")
def _resize(op: Op, builder: Builder) -> Sequence[Value]:
    border = windows.fitted_border(op, shape_of(op.operands[0].type))
    lists = op.attrs.integers("scale"), op.attrs.integers("offset"), border
    return [*op.operands, *map(builder.shape, lists)]


@_step("max_pool2d")
def _max_pool(op: Op, builder: Builder) -> Sequence[Value]:
    return [windows.trim_to_windows(op, builder)]


@_step("avg_pool2d")
def _average_pool(op: Op, builder: Builder) -> Sequence[Value]:
    image = windows.trim_to_windows(op, builder)
    return [image, *_zero_points(op, builder, input_zp=image, output_zp=op.result)]


@_step("matmul")
def _matmul(op: Op, builder: Builder) -> Sequence[Value]:
    a, b = op.operands
    return [a, b, *_zero_points(op, builder, a_zp=a, b_zp=b)]


@_step("conv2d", "conv3d", "depthwise_conv2d")
def _convolution(op: Op, builder: Builder) -> Sequence[Value]:
    return _convolved(op, builder, windows.trim_to_windows(op, builder), op.operands[1])


@_step("transpose_conv2d")
def _transposed_convolution(op: Op, builder: Builder) -> Sequence[Value]:
    image, weights, _ = op.operands
    op.attrs |= {"out_pad": windows.fitted_out_pad(op, shape_of(image.type), shape_of(weights.type))}
    return _convolved(op, builder, image, weights)


@_step("fully_connected")
def _fully_connected(op: Op, builder: Builder) -> Sequence[Value]:
    """A convolution over images of one pixel."""
    if any(len(shape_of(matrix.type) or ()) != 2 for matrix in op.operands[:2]):
        raise builder.no_equal("its input and weights must have rank 2")
    ones = DenseArrayAttr([1, 1])
    op.attrs |= {"pad": DenseArrayAttr([0] * 4), "stride": ones, "dilation": ones}
    image, weights = (builder.with_axes(matrix, [0, None, None, 1]) for matrix in op.operands[:2])
    return _convolved(op, builder, image, weights)


def _restore_matrix(op: Op, builder: Builder) -> None:
    """Makes a copy of the op give the convolution's image, and the op itself the matrix in that."""
    rewriter, type = builder.rewriter, op.result.shaped
    rows, columns = type.shape if type.shape and type.rank == 2 else (DYNAMIC, DYNAMIC)
    image = rewriter.create(CONV2D, op.operands, type.with_shape([rows, 1, 1, columns]), op.attrs)
    matrix = builder.with_axes(image.result, [0, 3])
    matrix.type = type
    rewriter.replace(op, [matrix])


def _convolved(op: Op, builder: Builder, image: Value, weights: Value) -> Sequence[Value]:
    if "acc_type" not in op.attrs:
        op.attrs |= {"acc_type": TypeAttr(_accumulator(storage_of(image.element)))}
    return [image, weights, op.operands[2], *_zero_points(op, builder, input_zp=image, weight_zp=weights)]


def _accumulator(element: Type) -> Type:
    """The widest that TOSA 1.0 allows."""
    if isinstance(element, IntegerType):
        return I48 if element.width == 16 else I32
    return F16 if isinstance(element, FloatType) and element.width == 8 else F32


# Control flow, variables and custom ops.


@_step("cond_if")
def _branch(op: Op, builder: Builder) -> Sequence[Value]:
    """Regions without arguments use the values around them, so the op's inputs were idle."""
    return op.operands if op.region_arguments() else op.operands[:1]


@_step("variable")
def _variable(op: Op, builder: Builder) -> Sequence[Value]:
    """It becomes a symbol of the module."""
    type = variable_type(op)
    if not isinstance(type, ShapedType) or type.shape is None:
        raise builder.no_equal(f"its type must be a ranked tensor, found {type}")
    sizes = DenseAttr(
        TensorType([type.rank], INDEX), [-1 if size == DYNAMIC else size for size in type.shape]
    )
    op.attrs |= {"sym_name": op.attrs["name"], "var_shape": sizes, "type": TypeAttr(type.element)}
    place = op
    while (owner := place.parent) and owner.parent and not owner.definition.symbol_table:
        place = owner
    with builder.rewriter.before(place):
        builder.rewriter.move(op)
    return ()


@_step("custom")
def _custom(op: Op, builder: Builder) -> Sequence[Value]:
    if "identifier" in op.definition.attributes:
        op.attrs |= {"operator_name": op.attrs["identifier"], "domain_name": op.attrs["config"]}
    return op.operands
