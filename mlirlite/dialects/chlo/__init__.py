"""CHLO, a layer above StableHLO. An op that only another version has is unregistered, and pure."""

from ...ir.dialect import Dialect, pure_with_results

DIALECT = Dialect(
    "chlo",
    __name__,
    complete=False,
    families=["ops", "scan"],
    parts=["bytecode", "simplify", "kernels"],
    fallback=pure_with_results,
)
