"""Makes each op of VHLO the op of StableHLO or func that it stands for.

A VHLO op has all the attributes of that op, with each struct of dimensions taken apart into its fields.
So the definition gives their names, but for what the tables here say.
"""

from __future__ import annotations

from functools import cache

from ....ir.attributes import DictAttr
from ....ir.definitions import OpDefinition
from ....ir.ops import Op
from ....ir.program import Program
from ....syntax.bytecode.stored import FINISHERS, OP_DECODERS, StoredOp
from ...func import DIALECT as FUNC
from ...stablehlo import DIALECT as STABLEHLO
from ...stablehlo.attributes import DotAlgorithm
from .properties import rebuilt, stored_names

_NEWEST = "1.17"
_RELEASE = 23
"""The LLVM release of that version, whose text its tools read."""

_WITH_ACCURACY = """cbrt cosine exponential exponential_minus_one log log_plus_one logistic rsqrt sine sqrt
    tan tanh"""
_GATHER_BATCHING = "operand_batching_dims", "start_indices_batching_dims"

_ADDED_IN_V2: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_WITH_ACCURACY.split(), ("result_accuracy",)),
    **dict.fromkeys(["gather", "dynamic_gather"], _GATHER_BATCHING),
    **dict.fromkeys(["send", "recv"], ("source_target_pairs",)),
    "scatter": ("input_batching_dims", "scatter_indices_batching_dims"),
    "dot_general": tuple(DotAlgorithm.FIELDS),
    # These changed in their operands or regions.
    **dict.fromkeys(["all_gather", "all_reduce", "all_to_all", "composite", "dynamic_conv"], ()),
}
"""The ops that have a second version, and the attributes that it brought."""

_DROPPED_BEFORE_1_0 = "vhlo.dynamic_conv_v1"

_NEVER_STORED = {"func": ("no_inline",), "call": ("no_inline", "arg_attrs", "res_attrs")}
"""The ops of func, and the attributes that VHLO has no place for."""


def _decode(op: StoredOp) -> None:
    if "vhlo" not in op.entries.encoded:  # Its writer did not know VHLO, and kept what text said.
        return
    if not (original := _original(op.name)):
        raise op.error(f"is not in StableHLO 1.0 to {_NEWEST}; the file is from {op.entries.sections.writer}")
    definition, names = original
    stored = op.unpack(names)
    if missing := names - stored.keys():
        raise op.error(f"lacks its '{min(missing)}'")
    op.properties = DictAttr(rebuilt(op, definition, stored))
    op.name = definition.name


def _original(name: str) -> tuple[OpDefinition, frozenset[str]] | None:
    """The definition of the op that it stands for, and the names of its own properties."""
    mnemonic, _, version = name.removeprefix("vhlo.").rpartition("_")
    dialect = FUNC if mnemonic in _NEVER_STORED else STABLEHLO
    versions = ("v1", "v2") if mnemonic in _ADDED_IN_V2 else ("v1",)
    definition = dialect.find(f"{dialect.name}.{mnemonic}")
    if not definition or version not in versions or name == _DROPPED_BEFORE_1_0:
        return None
    later = _ADDED_IN_V2.get(mnemonic, ()) if version == "v1" else ()
    return definition, _names(definition).difference(later, _NEVER_STORED.get(mnemonic, ()))


@cache
def _names(definition: OpDefinition) -> frozenset[str]:
    return frozenset(name for item in definition.attributes.items() for name in stored_names(*item))


def _finish(program: Program) -> None:
    """VHLO has one return for both dialects, and casts its values where they meet another dialect's ops."""
    program.release = _RELEASE
    for op in program.root.walk():
        if op.name == "stablehlo.return" and op.parent and op.parent.name == "func.func":
            op.definition = FUNC.ops["func.return"]
        elif op.name == "builtin.unrealized_conversion_cast" and _changes_nothing(op):
            op.result.replace_uses(op.operands[0])
            op.erase()


def _changes_nothing(cast: Op) -> bool:
    """It has not been verified, so it may even take its own result."""
    if len(cast.operands) != 1 or cast.operand_types != cast.result_types or cast.regions:
        return False
    source = cast.operands[0].op
    return source is None or source.offset < cast.offset


OP_DECODERS["vhlo"] = _decode
FINISHERS["vhlo"] = _finish
