"""The definitions of pack and unpack, under their present names and their old ones."""

from __future__ import annotations

from ...ir.definitions import Constraint, Dialect, OpDefinition, Syntax
from ...verify.constraints import ANY, I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR
from ..tensor.verify import result_like_dest
from . import syntax, verify

DIALECT = Dialect("linalg", complete=False, rewrites=f"{__package__}.folds")


def _define(name: str, form: Syntax, padding: dict[str, Constraint]) -> list[OpDefinition]:
    return [
        DIALECT.op(
            f"{dialect}.{name}",
            form,
            {"source": RANKED_TENSOR, "dest": RANKED_TENSOR, **padding, "inner_tiles*": INDEX_TYPE},
            {"result": RANKED_TENSOR},
            {
                "outer_dims_perm": I64_ARRAY_ATTR.optional(),
                "inner_dims_pos": I64_ARRAY_ATTR,
                "static_inner_tiles": I64_ARRAY_ATTR,
            },
            verify=[result_like_dest, verify.dimensions, verify.sizes, verify.padding_type],
            result_names=[name],
            pure=True,
        )
        for dialect in ("linalg", "tensor")
    ]


PACKS = _define("pack", syntax.pack_syntax, {"padding_value?": ANY})
UNPACKS = _define("unpack", syntax.unpack_syntax, {})
