"""The index dialect. Its ops are carried, and known to have no side effects."""

from ..ir.dialect import Dialect
from ..syntax.foreign.definitions import pure_with_results

DIALECT = Dialect("index", complete=False, carried=pure_with_results)
