"""The types and attributes that TOSA's ops accept."""

from __future__ import annotations

from ...ir.attributes import FloatAttr, IntegerAttr, TypeAttr
from ...ir.definitions import Constraint
from ...ir.dense import DenseAttr, ListedAttr, ResourceAttr, SparseAttr
from ...ir.interned import Type
from ...ir.types import (
    F16,
    F32,
    I1,
    I8,
    I16,
    I32,
    I64,
    INDEX,
    MXI8,
    FloatType,
    IntegerType,
    TensorType,
    VectorType,
)
from ...verify.constraints import (
    BOOL_ATTR,
    I64_ARRAY_ATTR,
    RANKED_TENSOR,
    dense_array_attr,
    exactly,
    instance_of,
)
from .types import ENUMS, MXINT8, PROPAGATE, BlockScaledType, EnumAttr, ShapeType

I48 = IntegerType(48)


def storage_of(element: Type) -> Type:
    """The integer type that holds a quantized type's values. Any other type holds its own."""
    return element if isinstance(element, ShapeType) else element.held_as


def one_of(*types: Type) -> Constraint:
    return Constraint(" or ".join(map(str, types)), types.__contains__)


INTEGER = Constraint("integers", lambda type: isinstance(type, IntegerType) and type.signedness != "s")
FLOAT = instance_of(FloatType, "floats")


def _is_element(type: Type) -> bool:
    if (storage := storage_of(type)) is not type:
        return isinstance(storage, IntegerType) and storage.width in (4, 8, 16, 32)
    return bool(INTEGER.test(type) or MX_DATA.test(type)) or isinstance(type, FloatType | BlockScaledType)


NUMBER = Constraint("numbers", _is_element)
MX_DATA = one_of(*map(FloatType, ["f8E4M3FN", "f8E5M2", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN"]), MXINT8, MXI8)
MX_SCALE = exactly(FloatType("f8E8M0FNU"))


def tensor(element: Constraint = NUMBER, rank: int | None = None, *, min_rank: int = 0) -> Constraint:
    """A tensor that is not empty. An unranked one may have any rank."""

    def fits(type: Type) -> object:
        if not isinstance(type, TensorType) or not element.accepts(type.element):
            return False
        shape = type.shape
        return shape is None or (0 not in shape and len(shape) >= min_rank and rank in (None, len(shape)))

    noun = f"{rank}-D tensor" if rank else "tensor"
    at_least = f", with rank {min_rank} or more" if min_rank else ""
    return Constraint(f"a non-empty {noun} of {element.description}{at_least}", fits, kind=TensorType)


def scalar(element: Constraint) -> Constraint:
    description = f"a tensor of shape [1] of {element.description}"
    return tensor(element).where(description, lambda type: type.shape in (None, (1,)))


def list_of(element: Constraint) -> Constraint:
    return RANKED_TENSOR.where(
        f"a 1-D tensor of {element.description}", lambda type: type.rank == 1 and element.test(type.element)
    )


def like(element: Constraint) -> Constraint:
    """The element alone, or a vector or tensor of it."""
    vector = instance_of(VectorType, "a vector")
    return (
        element
        | vector.where("a vector of those", lambda v: v.rank and element.test(v.element))
        | tensor(element)
    )


def shape(rank: int) -> Constraint:
    return exactly(ShapeType(rank))


TENSOR = tensor()
WITH_AXES = tensor(min_rank=1)
BOOLEANS = tensor(exactly(I1))
INDICES = tensor(one_of(I32, I64), 2) | tensor().where("unranked", lambda type: type.shape is None)
ZERO_POINT = scalar(INTEGER | FLOAT)
SHIFT = exactly(I8)
MULTIPLIER = one_of(I16, I32)
SHAPE = instance_of(ShapeType, "a !tosa.shape")


class Enum(Constraint):
    """An attribute that is any case of the named enum, or one of those given."""

    def __init__(
        self, name: str, *cases: str, is_optional: bool = False, default: EnumAttr | None = None
    ) -> None:
        cases = cases or ENUMS[name]
        super().__init__(
            " or ".join(cases),
            lambda attr: isinstance(attr, EnumAttr) and attr.enum == name and attr.value in cases,
            is_optional,
            default,
            cases={case: EnumAttr(name, case) for case in cases},
        )
        self.name = name


def sizes(count: int) -> Constraint:
    return I64_ARRAY_ATTR.where(f"an array<i64> of {count} elements", lambda attr: len(attr.values) == count)


FLAG = BOOL_ATTR.optional()
"""False if it is left out, which LLVM 22's custom form does for a false one."""
NAN_MODE = {"nan_mode": Enum("nan_mode", is_optional=True, default=PROPAGATE)}
LOCAL_BOUND = {"local_bound": FLAG}
BLOCK_SIZE = {"block_size": Enum("block_size", "BLOCK_SIZE_32")}
PERMUTATION = dense_array_attr(I32)
TYPE_ATTR = instance_of(TypeAttr, "a type")
ACCUMULATOR = TYPE_ATTR.where("i32, i48, f16 or f32", lambda attr: attr.value in (I32, I48, F16, F32))
NUMBER_ATTR = instance_of(IntegerAttr, "an integer") | instance_of(FloatAttr, "a float")
ELEMENTS_ATTR = Constraint(
    "a tensor's elements", lambda attr: isinstance(attr, DenseAttr | SparseAttr | ResourceAttr | ListedAttr)
)
INDEX_ELEMENTS_ATTR = instance_of(DenseAttr, "dense").where(
    "dense elements of type index", lambda attr: attr.type.element is INDEX
)
