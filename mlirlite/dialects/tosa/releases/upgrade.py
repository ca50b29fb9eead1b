"""Rewrites TOSA from LLVM 17 to 21 into that of LLVM 22, with the same values.

What has no equal there and is not refused here is left for the verifier, which knows the new form's limits.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....ir.attributes import FALSE, TRUE, DenseArrayAttr, FloatAttr, IntegerAttr, TypeAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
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
from .. import DIALECT
from ..constraints import I48, storage_of
from ..ops.elementwise import IDENTITY
from ..ops.windows import CONV2D
from ..syntax.control import variable_type
from ..types import EnumAttr, ShapeType
from . import older, ranks, windows
from .building import UpgradeBuilder
from .numbers import as_scalar, match_storage, zero_points

Step = Callable[[Op, UpgradeBuilder], Sequence[Value]]
"""Gives today's operands for an older form's, and sets the attributes that it lacks."""


_STEPS: dict[str, Step] = {}


def upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    builder = UpgradeBuilder(rewriter)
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


def _upgrade(op: Op, builder: UpgradeBuilder) -> None:
    old, new = op.definition, DIALECT.ops[older.RENAMED.get(op.name, op.name)]
    ranks.equalize(op, builder)
    operands: Sequence[Value] = op.operands
    if older.leaves_scalars_alone(op.name) and shape_of(operands[0].type) == ():
        new, operands = IDENTITY, operands[:1]
    elif op.name in _STEPS and old.attributes is not new.attributes:  # Else it differs only in its checks.
        operands = _STEPS[op.name](op, builder)
    if old.until and isinstance(axis := op.attrs.get("axis"), IntegerAttr) and "axis" in new.attributes:
        op.attrs |= {"axis": IntegerAttr(min(max(axis.value, -1), 2**31 - 1), I32)}
    dropped = [name for name in old.attributes if name not in new.attributes]
    op.definition, op.attrs = new, new.with_defaults(op.attrs.without(*dropped).entries)
    op.set_operands(operands)
    match_storage(op, builder)
    if new is CONV2D and old.name != new.name:
        _restore_matrix(op, builder)


def _step(*names: str) -> Callable[[Step], Step]:
    def register(step: Step) -> Step:
        _STEPS.update((f"tosa.{name}", step) for name in names)
        return step

    return register


@_step("const", "const_shape")
def _constant(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    op.attrs |= {"values": op.attrs["value"]}
    return ()


# Elementwise ops.


@_step("negate")
def _negate(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    return [*op.operands, *zero_points(op, builder, input_zp=op.operands[0], output_zp=op.result)]


@_step("mul")
def _multiply(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    if len(op.operands) == 3:
        return [*op.operands[:2], as_scalar(op.operands[2], builder)]
    shift = op.attrs.integer("shift") if isinstance(op.attrs.get("shift"), IntegerAttr) else 0
    if not 0 <= shift < 64:
        raise builder.no_equal(f"it shifts by {shift}")
    return [*op.operands, builder.tensor([shift], I8)]


@_step("clamp")
def _clamp(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    element = storage_of(op.result.element)
    for end in ("min", "max"):
        if isinstance(element, FloatType):
            op.attrs |= {f"{end}_val": FloatAttr.of(op.attrs.number(f"{end}_fp"), element)}
        elif isinstance(element, IntegerType):
            lowest, highest = element.limits()
            bound = min(max(op.attrs.integer(f"{end}_int"), lowest), highest)
            op.attrs |= {f"{end}_val": IntegerAttr(bound, element)}
        else:
            raise builder.no_equal(f"it clamps {element}")
    return op.operands


@_step("apply_scale")
def _with_rounding_mode(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    mode = "DOUBLE_ROUND" if op.attrs["double_round"] is TRUE else "SINGLE_ROUND"
    op.attrs |= {"rounding_mode": EnumAttr("rounding_mode", mode)}
    return op.operands


@_step("rescale")
def _rescale(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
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
def _with_shapes(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    return [*op.operands, *(builder.shape(op.attrs.integers(name)) for name in op.definition.attributes)]


@_step("transpose")
def _transpose(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    order = builder.numbers(op.operands[1], "permutation")
    op.attrs |= {"perms": DenseArrayAttr([axis if 0 <= axis < len(order) else -1 for axis in order], I32)}
    return op.operands[:1]


@_step("pad")
def _pad(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    source, padding, *given = op.operands
    if not isinstance(padding.type, ShapeType):
        padding = builder.shape(builder.numbers(padding, "padding"))
    [value] = [as_scalar(given[0], builder)] if given else zero_points(op, builder, input_zp=source)
    return source, padding, value


# Windows and products.


@_step("resize")
def _resize(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    border = windows.fitted_border(op, shape_of(op.operands[0].type))
    lists = op.attrs.integers("scale"), op.attrs.integers("offset"), border
    return [*op.operands, *map(builder.shape, lists)]


@_step("max_pool2d")
def _max_pool(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    return [windows.trim_to_windows(op, builder)]


@_step("avg_pool2d")
def _average_pool(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    image = windows.trim_to_windows(op, builder)
    return [image, *zero_points(op, builder, input_zp=image, output_zp=op.result)]


@_step("matmul")
def _matmul(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    a, b = op.operands
    return [a, b, *zero_points(op, builder, a_zp=a, b_zp=b)]


@_step("conv2d", "conv3d", "depthwise_conv2d")
def _convolution(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    return _convolved(op, builder, windows.trim_to_windows(op, builder), op.operands[1])


@_step("transpose_conv2d")
def _transposed_convolution(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    image, weights, _ = op.operands
    op.attrs |= {"out_pad": windows.fitted_out_pad(op, shape_of(image.type), shape_of(weights.type))}
    return _convolved(op, builder, image, weights)


@_step("fully_connected")
def _fully_connected(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    """A convolution over images of one pixel."""
    if any(len(shape_of(matrix.type) or ()) != 2 for matrix in op.operands[:2]):
        raise builder.no_equal("its input and weights must have rank 2")
    ones = DenseArrayAttr([1, 1])
    op.attrs |= {"pad": DenseArrayAttr([0] * 4), "stride": ones, "dilation": ones}
    image, weights = (builder.with_axes(matrix, [0, None, None, 1]) for matrix in op.operands[:2])
    return _convolved(op, builder, image, weights)


def _restore_matrix(op: Op, builder: UpgradeBuilder) -> None:
    """Makes a copy of the op give the convolution's image, and the op itself the matrix in that."""
    rewriter, type = builder.rewriter, op.result.shaped
    rows, columns = type.shape if type.shape and type.rank == 2 else (DYNAMIC, DYNAMIC)
    image = rewriter.create(CONV2D, op.operands, type.with_shape([rows, 1, 1, columns]), op.attrs)
    matrix = builder.with_axes(image.result, [0, 3])
    matrix.type = type
    rewriter.replace(op, [matrix])


def _convolved(op: Op, builder: UpgradeBuilder, image: Value, weights: Value) -> Sequence[Value]:
    if "acc_type" not in op.attrs:
        op.attrs |= {"acc_type": TypeAttr(_accumulator(storage_of(image.element)))}
    return [image, weights, op.operands[2], *zero_points(op, builder, input_zp=image, weight_zp=weights)]


def _accumulator(element: Type) -> Type:
    """The widest that TOSA 1.0 allows."""
    if isinstance(element, IntegerType):
        return I48 if element.width == 16 else I32
    return F16 if isinstance(element, FloatType) and element.width == 8 else F32


# Control flow, variables and custom ops.


@_step("cond_if")
def _branch(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    """Regions without arguments use the values around them, so the op's inputs were idle."""
    return op.operands if op.region_arguments() else op.operands[:1]


@_step("variable")
def _variable(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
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
def _custom(op: Op, builder: UpgradeBuilder) -> Sequence[Value]:
    if "identifier" in op.definition.attributes:
        op.attrs |= {"operator_name": op.attrs["identifier"], "domain_name": op.attrs["config"]}
    return op.operands
