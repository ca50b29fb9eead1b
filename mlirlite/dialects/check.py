"""The assertions of IREE's end-to-end tests. They are unregistered, but can be run."""

from ..ir.dialect import Dialect
from .util import runnable

DIALECT = Dialect("check", complete=False, fallback=runnable)
