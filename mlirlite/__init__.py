"""mlir-opt for tensor programs, in pure Python.

The names here are the whole public API. Each is imported on first use, so that a command loads only what
it needs.
"""

from .loading import import_module

__version__ = "0.2.0"

_EXPORTS = {
    "api.defining": ["define_op"],
    "api.extending": ["RuleSet", "declare_op", "define_pass"],
    "api.module": ["Module", "load", "parse", "parse_attribute", "parse_type"],
    "api.rewriting": ["canonicalize", "cse", "run_passes", "simplify"],
    "api.running": ["run"],
    "cli.lit": ["configure_lit"],
    "errors": ["MlirError"],
    "format": ["format_text"],
    "ir.attributes": ["DenseArrayAttr", "FloatAttr", "IntegerAttr"],
    "ir.dense": ["DenseAttr"],
    "ir.interned": ["Attribute", "Type"],
    "ir.ops": ["Block", "Op", "Region", "Value"],
    "ir.types": ["DYNAMIC", "FloatType", "IntegerType", "TensorType"],
    "rewrite.rewriter": ["Rewriter"],
    "rewrite.rules": ["Update", "fold", "pattern"],
}

__all__ = [
    "DYNAMIC",
    "Attribute",
    "Block",
    "DenseArrayAttr",
    "DenseAttr",
    "FloatAttr",
    "FloatType",
    "IntegerAttr",
    "IntegerType",
    "MlirError",
    "Module",
    "Op",
    "Region",
    "Rewriter",
    "RuleSet",
    "TensorType",
    "Type",
    "Update",
    "Value",
    "canonicalize",
    "configure_lit",
    "cse",
    "declare_op",
    "define_op",
    "define_pass",
    "fold",
    "format_text",
    "load",
    "parse",
    "parse_attribute",
    "parse_type",
    "pattern",
    "run",
    "run_passes",
    "simplify",
]

TYPE_CHECKING = False  # As in `typing`, which is slow to import.
if TYPE_CHECKING:
    from .api.defining import define_op
    from .api.extending import RuleSet, declare_op, define_pass
    from .api.module import Module, load, parse, parse_attribute, parse_type
    from .api.rewriting import canonicalize, cse, run_passes, simplify
    from .api.running import run
    from .cli.lit import configure_lit
    from .errors import MlirError
    from .format import format_text
    from .ir.attributes import DenseArrayAttr, FloatAttr, IntegerAttr
    from .ir.dense import DenseAttr
    from .ir.interned import Attribute, Type
    from .ir.ops import Block, Op, Region, Value
    from .ir.types import DYNAMIC, FloatType, IntegerType, TensorType
    from .rewrite.rewriter import Rewriter
    from .rewrite.rules import Update, fold, pattern
else:

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
