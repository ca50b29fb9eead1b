"""CHLO, a layer above StableHLO. Its ops are carried, and known to have no side effects."""

from ..ir.dialect import Dialect
from ..syntax.foreign.definitions import pure_with_results

DIALECT = Dialect("chlo", complete=False, carried=pure_with_results)
