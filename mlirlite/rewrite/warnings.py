"""How a pass says that it could not do all that it was asked to."""

from __future__ import annotations

from collections.abc import Callable

from ..ir.ops import Op
from .listener import Listener
from .rewriter import Rewriter


class Warnings(Listener):
    def __init__(self, report: Callable[[str], object]) -> None:
        self.report = report


def warn(rewriter: Rewriter, op: Op, message: str) -> None:
    warning = rewriter.program.error(op, message)
    warning.severity = "warning"
    for listener in rewriter.listeners:
        if isinstance(listener, Warnings):
            listener.report(str(warning))
