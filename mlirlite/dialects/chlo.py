"""CHLO, a layer above StableHLO. Its ops are unregistered, and known to have no side effects."""

from ..ir.dialect import Dialect
from ..syntax.unregistered.definitions import pure_with_results

DIALECT = Dialect("chlo", complete=False, fallback=pure_with_results)
