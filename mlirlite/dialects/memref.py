"""The memref dialect. Its ops are unregistered; a load is known to write nothing, and a cast to be pure."""

from ..ir.definitions import Traits
from ..ir.dialect import Dialect, loads_only_read, pure_with_results
from ..syntax.statement import Statement


def _fallback(name: str, statement: Statement) -> Traits:
    return (pure_with_results if name == "memref.cast" else loads_only_read)(name, statement)


DIALECT = Dialect("memref", complete=False, fallback=_fallback)
