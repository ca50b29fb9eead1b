"""The definitions of pack and unpack, under their present names and their old ones."""

from __future__ import annotations

from ....ir.definitions import Constraint, OpDefinition, Speculation, Syntax
from ....ir.ops import Op
from ....ir.types import MemRefType
from ....verify.constraints import ANY, I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR, instance_of
from ...tensor.verify import result_like_dest
from .. import DIALECT
from ..dialect import is_on_buffers
from . import syntax, verify

_LAST_IN_TENSOR = 20
"""The last LLVM release that has these ops in the tensor dialect."""

_ATTRIBUTES = {
    "outer_dims_perm": I64_ARRAY_ATTR.optional(),
    "inner_dims_pos": I64_ARRAY_ATTR,
    "static_inner_tiles": I64_ARRAY_ATTR,
}
_CHECKS = [verify.dimensions, verify.sizes, verify.padding_type]
_BUFFER = instance_of(MemRefType, "a memref").where("a ranked memref", lambda type: type.shape is not None)


def _by_tiles(op: Op) -> Speculation:
    """Without a padding value, the tiles must fit."""
    is_static = all(value.shaped.is_static for value in op.operands[:2]) and not op.group("inner_tiles")
    return (
        "safe" if is_static else "unsafe" if len(op.operands) - len(op.group("inner_tiles")) > 2 else "never"
    )


def _define(name: str, form: Syntax, padding: dict[str, Constraint]) -> list[OpDefinition]:
    """The forms on tensors. Releases after LLVM 22 have one on memrefs too, which no rewrite touches."""

    def operands(container: Constraint) -> dict[str, Constraint]:
        return {"source": container, "dest": container, **padding, "inner_tiles*": INDEX_TYPE}

    present, old = (
        DIALECT.op(
            f"{dialect}.{name}",
            form,
            operands(RANKED_TENSOR),
            {"result": RANKED_TENSOR},
            _ATTRIBUTES,
            verify=[result_like_dest, *_CHECKS],
            result_names=[name],
            destinations=lambda op: op.operands[1:2],
            speculation=_by_tiles,
            pure=True,
        )
        for dialect in ("linalg", "tensor")
    )
    old.until, old.lenient = _LAST_IN_TENSOR, True
    DIALECT.op(
        present.name,
        form,
        operands(_BUFFER),
        {},
        _ATTRIBUTES,
        when=is_on_buffers,
        own_rules=True,
        verify=_CHECKS,
    )
    return [present, old]


PACKS = _define("pack", syntax.pack_syntax, {"padding_value?": ANY})
UNPACKS = _define("unpack", syntax.unpack_syntax, {})
