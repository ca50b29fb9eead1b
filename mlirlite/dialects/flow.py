"""IREE's flow dialect. Its ops are unregistered, but the constants of its end-to-end tests can be run."""

from ..ir.dialect import Dialect
from .util import runnable

DIALECT = Dialect("flow", complete=False, fallback=runnable)
