"""Why a run ends without results."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..errors import MlirError
from ..ir.ops import Op
from ..ir.program import Program


class RunError(Exception):
    """A kernel raises it with a reason, and the interpreter adds the op."""

    verdict = "cannot be run"

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.place: tuple[Program, Op] | None = None

    def at(self, program: Program, op: Op) -> RunError:
        """The innermost op is the one to name."""
        self.place = self.place or (program, op)
        return self

    @property
    def diagnostic(self) -> MlirError:
        assert self.place, "the interpreter has not placed it"
        program, op = self.place
        return program.error(op, f"{self.verdict}: {self}")

    @property
    def summary(self) -> str:
        """The error in one line, for the middle of a sentence."""
        error = self.diagnostic
        # In bytecode, the message itself says where.
        return f"{error.message} ({error.file}:{error.line}:{error.column})" if error.line else error.message


class Unsupported(RunError):
    """The interpreter lacks an op, a type or a weight."""


class TooCostly(RunError):
    """These inputs take more memory or time than a run is given."""


class NoInputFits(RunError):
    """The function may be sound, but runs on none of the random inputs that were tried."""


class Undefined(RunError):
    """The program has no meaning on these inputs."""

    verdict = "has undefined behaviour"


class Failed(Undefined):
    """An assertion in the program does not hold."""

    verdict = "failed"


def require(condition: ArrayLike, violation: str) -> None:
    """The behaviour is undefined unless the condition holds, for every element if it has several."""
    if condition is not True and not np.all(condition):
        raise Undefined(violation)
