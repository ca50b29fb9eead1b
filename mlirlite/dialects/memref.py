"""The memref dialect. Its ops are carried, and a load is known to write nothing."""

from ..ir.definitions import Dialect
from ..syntax.foreign.definitions import loads_only_read

DIALECT = Dialect("memref", complete=False, carried=loads_only_read)
