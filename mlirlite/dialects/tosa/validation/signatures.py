"""The element types that each op may have, and what a target needs for each choice.

A signature lists the element types of an op's operands, its accumulator and its results, less those that the
verifier settles, such as zero points. Where they are all the same, one stands for all.
"""

from __future__ import annotations

from functools import partial
from itertools import product

from ....ir.definitions import RELEASE, OpDefinition
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import IntegerType
from ..types import ShapeType
from .target import DRAFT, EITHER, FP, INT, Need, with_foundations

Signature = tuple[str, ...]

_INTS = "i8 i16 i32"
_FLOATS = "f16 f32 bf16"
_FP8 = "f8E4M3FN f8E5M2"
_MX_ONLY = "f4E2M1FN f6E2M3FN f6E3M2FN !tosa.mxint8 mxi8"
_SCALE = "f8E8M0FNU"

NEED_OF_TYPE: dict[str, Need] = {
    **dict.fromkeys(f"i1 {_INTS}".split(), INT),
    **dict.fromkeys(["f16", "f32"], FP),
    **dict.fromkeys(f"{_MX_ONLY} {_SCALE}".split(), "mxfp"),
    "i4": "int4",
    "i48": "int16",
    "i64": "int64",
    "bf16": "bf16",
    "f8E4M3FN": "fp8e4m3",
    "f8E5M2": "fp8e5m2",
}
"""Every element type that TOSA has."""


def needs_of_types(types: Signature) -> set[Need]:
    """The extensions that bring these types. With none, the profile: that for floats, if there is one."""
    needs = {NEED_OF_TYPE[type] for type in types if type in NEED_OF_TYPE}
    return needs - {INT, FP} or needs & {FP} or needs


Signatures = dict[Signature, frozenset[Need]]

_OF_22: dict[str, Signatures] = {}
_GAINED: dict[str, Signatures] = {}
"""What the draft of the specification has gained by LLVM 24."""


def signatures(op: OpDefinition, release: int) -> Signatures:
    """As that LLVM release knows them. Some ops have none, and take any element types."""
    gained = _GAINED.get(op.name, {}) if release > RELEASE or op.since else {}
    return {**gained, **_OF_22.get(op.name, {})}


def _collapsed(types: Signature) -> Signature:
    return types[:1] if len(set(types)) == 1 else types


def _allow(
    ops: str, *columns: str, needs: Need = "", also: Need = "", table: dict[str, Signatures] = _OF_22
) -> None:
    """Each column lists the types that may stand there, and `=` repeats the first column's.

    What the types need holds, unless `needs` takes its place. `also` comes on top.
    """
    for choice in product(*map(str.split, columns)):
        types = tuple(choice[0] if type == "=" else type for type in choice)
        wanted = with_foundations({*([needs] if needs else needs_of_types(types)), also} - {""})
        for op in ops.split():
            table.setdefault(f"tosa.{op}", {})[_collapsed(types)] = wanted


# Ops with one type throughout.
_LAYOUT = "pad reshape reverse slice tile transpose"
_allow("ceil cos erf exp floor log pow reciprocal reduce_product rsqrt sigmoid sin tanh", _FLOATS)
_allow("abs add maximum minimum mul reduce_sum sub", f"i32 i64 {_FLOATS}")
_allow("negate reduce_max reduce_min select", f"{_INTS} i64 {_FLOATS}")
_allow("arithmetic_right_shift bitwise_and bitwise_not bitwise_or bitwise_xor", f"{_INTS} i64")
_allow("clz intdiv logical_left_shift logical_right_shift", "i64")
_allow("clz", "i32")
_allow("clamp max_pool2d resize", f"i8 {_FLOATS}")
_allow("max_pool2d", _FP8)
_allow("table", "i8")
_allow(_LAYOUT, f"{_INTS} i64 {_FLOATS} {_FP8}")
_allow("concat", f"i8 i32 i64 {_FLOATS} {_FP8}")
_allow("const identity", f"i4 i48 i64 {_FLOATS} {_FP8}")
_allow("const", f"{_MX_ONLY} {_SCALE}")
_allow("clamp concat max_pool2d resize", "i16", needs="int16")
_allow("fft2d rfft2d", "f32", needs="fft")
_allow("variable variable_read variable_write", "i8 f16 f32", also="variable")
_allow("dim", f"i1 {_INTS} f16 f32", needs="shape")
_allow("dim", f"i64 bf16 {_FP8} {_MX_ONLY} {_SCALE}", also="shape")

# The integers that both profiles compute with.
_allow("logical_and logical_not logical_or logical_xor reduce_all reduce_any", "i1", needs=EITHER)
_allow(f"concat const identity select {_LAYOUT}", "i1", needs=EITHER)
_allow("add intdiv mul sub", "i32", needs=EITHER)
_allow("const identity logical_left_shift logical_right_shift", _INTS, needs=EITHER)

# Input, weight, bias, accumulator, output.
_CONVOLUTIONS = "conv2d conv3d depthwise_conv2d transpose_conv2d"
_allow(_CONVOLUTIONS, "i8", "i8 i4", "i32", "i32", "i32")
_allow(_CONVOLUTIONS, "i16", "i8", "i48", "i48", "i48")
_allow(_CONVOLUTIONS, _FLOATS, "=", "=", "f32", "=")
_allow(_CONVOLUTIONS, f"f16 {_FP8}", "=", "f16", "f16", "f16")

# Input, accumulator, output.
_allow("avg_pool2d", "i8", "i32", "=")
_allow("avg_pool2d", "i16", "i32", "=", needs="int16")
_allow("avg_pool2d", _FLOATS, "f32", "=")
_allow("avg_pool2d", f"f16 {_FP8}", "f16", "=")

# Inputs, then outputs.
_allow("matmul", _FP8, _FP8, "f16 f32", also=DRAFT)
_allow("matmul", f"f16 {_FP8}", "=", "f16")
_allow("matmul", _FLOATS, "=", "f32")
_allow("matmul", "i8", "=", "i32")
_allow("matmul", "i16", "=", "i48")
_allow("mul", "i8 i16", "=", "i32")
_allow("equal greater greater_equal", f"i32 i64 {_FLOATS}", "=", "i1")
_allow("table", "i16", "=", "i32", needs="int16")
_allow("argmax", f"i8 {_FLOATS} {_FP8}", "i32 i64")
_allow("argmax", "i16 i32 i64", "i64")
_allow("argmax", "i16", "i32", needs="int16")
_allow("gather", f"{_INTS} {_FLOATS} {_FP8}", "i32 i64", "=")
_allow("scatter", f"{_INTS} {_FLOATS} {_FP8}", "i32 i64", "=", "=")
_allow("gather scatter", "i64")
_allow("resize", "i8", "i32")
_allow("resize", "i16", "i48")
_allow("rescale", f"{_INTS} i48", _INTS)

for _one, _other in [
    ("i1", _INTS),
    ("i8", "i16 i32"),
    ("i32", "i16 i64"),
    (_INTS, _FLOATS),
    ("f32", "f16 bf16"),
    (_FP8, _FLOATS),
]:
    _allow("cast", _one, _other)
    _allow("cast", _other, _one)

# In a block, the 8-bit floats need no extension of their own.
_MX = f"{_MX_ONLY} {_FP8}"
_allow("matmul_t_block_scaled", _MX, _SCALE, "=", _SCALE, "f32", needs="mxfp")
for _wide, _extension in ("f32", ""), ("bf16", "bf16"):
    _allow("cast_from_block_scaled", _MX, _SCALE, _wide, needs="mxfp", also=_extension)
    _allow("cast_to_block_scaled", _wide, _MX, _SCALE, needs="mxfp", also=_extension)

# LLVM 24.
_add = partial(_allow, also=DRAFT, table=_GAINED)
_MIXED, _DENSE = f"{_FLOATS} {_FP8}", "conv2d conv3d transpose_conv2d"
_add("cast", "i1", "i64 f32")
_add("cast", "i64 f32", "i1")
_add("gather", "i1", "i32 i64", "=")
_add("scatter", "i1", "i32 i64", "=", "=")
_add("row_gather", f"i1 {_INTS} i64 {_MIXED}", "i32 i64", "=")
_add("row_gather", "i16", "i32", "=", needs="int16")
_add(_DENSE, _MIXED, _MIXED, "f32", "f32", "f32")
_add("depthwise_conv2d", _FP8, "=", "f32", "f32", "f32")
for _half in "f16", "bf16":
    _add(_DENSE, f"{_half} {_FP8}", f"{_half} {_FP8}", _half, f"{_half} f32", _half)
_add("matmul_t", _MIXED, _MIXED, "f32")
_add("matmul_t", f"bf16 {_FP8}", f"f16 bf16 {_FP8}", "bf16")
_add("matmul_t", "f16", f"bf16 {_FP8}", "bf16")
_add("matmul_t", "f16")
_add("matmul_t", "i8", "=", "i32")
_add("matmul_t", "i16", "=", "i48")
for _new, _model in (
    ("argmin", "argmax"),
    ("avg_pool2d_adaptive", "avg_pool2d"),
    ("max_pool2d_adaptive", "max_pool2d"),
):
    _GAINED[f"tosa.{_new}"] = {types: needs | {DRAFT} for types, needs in _OF_22[f"tosa.{_model}"].items()}


def _is_settled(op: Op, operand: str) -> bool:
    is_condition = op.name == "tosa.select" and operand == "input1"
    return (
        is_condition
        or operand.endswith("_zp")
        or operand in ("shift", "multiplier", "pad_const", "row_count")
    )


def element_types(op: Op) -> list[Type]:
    """Those that make up its signature."""
    groups = op.definition.operand_groups(op)
    inputs = [values[0].element for name, values in groups.items() if values and not _is_settled(op, name)]
    declared = [op.attrs.type(name) for name in ("acc_type", "type") if name in op.definition.attributes]
    types = (*inputs, *declared, *(result.element for result in op.results))
    return [type for type in types if not isinstance(type, ShapeType)]


def signature_of(op: Op) -> Signature:
    """TOSA's integers have no sign of their own."""
    types = (f"i{type.width}" if isinstance(type, IntegerType) else str(type) for type in element_types(op))
    return _collapsed(tuple(types))
