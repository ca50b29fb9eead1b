"""Assertions and branches. A branch's kernel gives the number of the successor to go on with."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...evaluate.runtime_errors import Failed
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor
from .syntax import case_numbers


@kernel("cf.assert")
def assertion(step: Step, condition: Tensor) -> Sequence[Tensor]:
    if not condition.defined().all():
        raise Failed(str(step.attrs["msg"]))
    return ()


@kernel("cf.br")
def branch(step: Step, *passed: Tensor) -> Tensor:
    return Tensor(0)


@kernel("cf.cond_br")
def conditional_branch(step: Step, condition: Tensor, *passed: Tensor) -> Tensor:
    return Tensor(np.where(condition.defined(), 0, 1))


@kernel("cf.switch")
def switch(step: Step, flag: Tensor, *passed: Tensor) -> Tensor:
    matches = [flag.defined() == number for number in case_numbers(step.op)]
    return Tensor(np.select(matches, range(1, len(matches) + 1)) if matches else 0)
