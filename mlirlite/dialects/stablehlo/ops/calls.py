"""`composite` and `custom_call`. Neither is pure, and neither is a call that may be inlined."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ....ir.attributes import NO_ATTRS, ArrayAttr, DictAttr, IntegerAttr, StringAttr, SymbolRefAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.symbols import signature
from ....ir.types import I32, INDEX, MemRefType, ShapedType, TensorType, TupleType, compatible_shapes
from ....syntax.formats import Custom, Format
from ....verify.checks import Invalid, require
from ....verify.constraints import (
    DICTIONARY_ATTR,
    FLAT_SYMBOL_ATTR,
    I32_ATTR,
    STRING_ATTR,
    array_attr,
    instance_of,
)
from ..attributes import OutputOperandAlias
from ..checks import listed, require_count
from ..constraints import BUFFER, ELEMENTS, FLAG, TOKEN, VALUE, leaves, or_tuple, tensor
from ..defining import define
from ..syntax import SIGNATURE, VersionedFormat
from ..types import FutureType

_is_op_name = re.compile(r"[A-Za-z]\w*(?:\.[\w$]+)+", re.ASCII).fullmatch


def _verify_decomposition(op: Op, symbols: Mapping[str, Op]) -> None:
    name = op.attrs.symbol("decomposition")
    if name not in symbols or symbols[name].name != "func.func":  # C2
        raise Invalid(f"'{name}' does not reference a valid function")
    wanted = signature(symbols[name])
    if (list(wanted.inputs), list(wanted.results)) != (op.operand_types, op.result_types):  # C3, C4
        found = f"{listed(op.operand_types)} -> {listed(op.result_types)}"
        raise Invalid(f"has the type {found}, but its decomposition has {wanted}")


COMPOSITE = define(
    "composite",
    Format(f"$name operands (` ` `(` $bodies^ `)`)? {SIGNATURE}", regions=["bodies*"]),
    {"inputs*": or_tuple(VALUE)},
    {"results*": or_tuple(VALUE)},
    {
        "name": STRING_ATTR.where(
            "a name with a prefix, such as 'my.op'", lambda attr: _is_op_name(attr.value)
        ),
        "composite_attributes": DICTIONARY_ATTR.implying(NO_ATTRS),
        "decomposition": FLAT_SYMBOL_ATTR,
        "version": I32_ATTR.implying(IntegerAttr(0, I32)),
    },
    regions=None,
    verify_symbols=_verify_decomposition,
    contextual=True,
    pure=False,
)


_TYPED_FFI = 4
"""The `api_version` whose configuration is a dictionary."""


def _verify_configuration(op: Op) -> None:
    is_typed = "api_version" in op.attrs and op.attrs.integer("api_version") == _TYPED_FFI
    if "backend_config" in op.attrs and isinstance(op.attrs["backend_config"], DictAttr) != is_typed:
        raise Invalid(
            f"expects a dictionary for 'backend_config' if, and only if, 'api_version' is {_TYPED_FFI}"
        )


def _require_layouts(op: Op, name: str, types: Sequence[Type]) -> None:
    require_count(f"entries in '{name}'", layouts := op.attrs.array(name, DenseAttr), len(types))
    for layout, type in zip(layouts, types):
        require(not isinstance(type, TupleType), "cannot give a layout to a tuple")
        if isinstance(type, ShapedType) and type.shape is None:
            continue
        rank = type.rank if isinstance(type, ShapedType) else 0
        if layout.type.size != rank or sorted(layout.values) != list(range(rank)):
            raise Invalid(f"expects a layout that orders the {rank} axes of {type}, found {layout}")


def _output(op: Op) -> Type:
    """Several results count as one tuple."""
    return op.result.type if len(op.results) == 1 else TupleType(op.result_types)


def _verify_layouts(op: Op) -> None:
    has_layouts = "operand_layouts" in op.attrs
    require(
        has_layouts == ("result_layouts" in op.attrs),
        "expects layouts of operands and results, or of neither",
    )
    if has_layouts:
        output = _output(op)
        _require_layouts(op, "operand_layouts", op.operand_types)
        _require_layouts(op, "result_layouts", output.members if isinstance(output, TupleType) else [output])


def _part(type: Type, path: Sequence[int], what: str) -> Type:
    for index in path:
        if not (isinstance(type, TupleType) and 0 <= index < len(type.members)):
            raise Invalid(f"has an alias for {what} {list(path)}, which it lacks")
        type = type.members[index]
    return type


def _verify_aliases(op: Op) -> None:
    """An output may reuse the memory of an operand of its type. A buffer must."""
    has_aliases = "output_operand_aliases" in op.attrs
    aliases = op.attrs.array("output_operand_aliases", OutputOperandAlias) if has_aliases else ()
    operands, output = TupleType(op.operand_types), _output(op)
    for alias in aliases:
        source, target = (alias.operand_index, *alias.operand_tuple_indices), alias.output_tuple_indices
        old, new = _part(operands, source, "operand"), _part(output, target, "output")
        if old is not new:
            raise Invalid(f"expects an alias between equal types, found {old} and {new}")
    if op.attrs.string("call_target_name") not in _BUFFER_CALLS:
        aliased = {alias.output_tuple_indices for alias in aliases}
        for path, leaf in leaves(output):
            if isinstance(leaf, MemRefType) and path not in aliased:
                raise Invalid(f"expects an alias for the buffer at output {list(path)}")


_BUFFER_CALLS: dict[str, tuple[list[type], list[type]]] = {
    "CreateBuffer": ([], [MemRefType]),
    "Pin": ([TensorType], [MemRefType]),
    "Unpin": ([MemRefType], [TensorType]),
}
"""The targets that make and end buffers, with the classes of their operands and results."""


def _verify_buffer_call(op: Op) -> None:
    target = op.attrs.string("call_target_name")
    if not (classes := _BUFFER_CALLS.get(target)):
        return
    if classes != ([*map(type, op.operand_types)], [*map(type, op.result_types)]):
        wanted = " -> ".join(f"({''.join(kind.__name__[:-4].lower() for kind in side)})" for side in classes)
        raise Invalid(f"expects @{target} to have the type {wanted}")
    for operand in op.operands:
        old, new = operand.shaped, op.result.shaped
        if old.element is not new.element or not compatible_shapes(old.shape, new.shape):
            raise Invalid(f"expects @{target} to keep the shape and elements of {old}, found {new}")


_PASSED = or_tuple(tensor(f"{ELEMENTS} per-axis", ranked=False) | TOKEN | BUFFER) | instance_of(
    FutureType, "a future"
)
_LAYOUTS = array_attr(
    instance_of(DenseAttr, "dense").where(
        "a dense vector of index", lambda attr: attr.type.element is INDEX and attr.type.rank == 1
    )
).optional()
_TARGET = Custom(
    lambda cursor: StringAttr(cursor.symbol()), lambda p, op, name: p.text(SymbolRefAttr(name.value))
)

CUSTOM_CALL = define(
    "custom_call",
    VersionedFormat(f"custom<Target>($call_target_name) `(` $inputs `)` {SIGNATURE}", Target=_TARGET),
    {"inputs*": _PASSED},
    {"results*": _PASSED},
    {
        "call_target_name": STRING_ATTR,
        "has_side_effect": FLAG,
        "backend_config": (STRING_ATTR | DICTIONARY_ATTR).optional(),
        "api_version": I32_ATTR.where(
            f"an i32 from 0 to {_TYPED_FFI}", lambda attr: 0 <= attr.value <= _TYPED_FFI
        ).implying(IntegerAttr(1, I32)),
        "called_computations": array_attr(FLAT_SYMBOL_ATTR).implying(ArrayAttr([])),
        "operand_layouts": _LAYOUTS,
        "result_layouts": _LAYOUTS,
        "output_operand_aliases": array_attr(OutputOperandAlias.constraint()).implying(ArrayAttr([])),
    },
    verify=[_verify_configuration, _verify_layouts, _verify_buffer_call, _verify_aliases],
    pure=False,
)

ANNOTATIONS = "Sharding", "LayoutConstraint", "annotate_device_placement"
"""The targets that only say where and how their operands are to be stored."""


def assertion_message(op: Op, sizes: Sequence[object]) -> str:
    """Of a `shape_assertion`, in which `{0}` stands for the first size. One that is None is not known."""
    given = op.attrs.get("error_message")
    message = given.value if isinstance(given, StringAttr) else "a shape assertion does not hold"
    texts = {f"{{{at}}}": "?" if size is None else str(size) for at, size in enumerate(sizes)}
    return re.sub(r"\{\d+\}", lambda found: texts.get(found[0], found[0]), message)
