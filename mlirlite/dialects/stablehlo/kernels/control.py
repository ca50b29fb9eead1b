"""Branches, loops, tuples and tokens; and the ops that would need another device."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate.common_kernels import while_loop
from ....evaluate.lanes import run_chosen
from ....evaluate.runtime_errors import Unsupported
from ....evaluate.step import TAKE_LANES, Step
from ....evaluate.tensors import Tensor
from ....evaluate.tuples import members_of, tuple_of
from ..ops import communication, control
from .defining import runs

TAKE_LANES.update([control.IF, control.CASE])


@runs(control.IF)
def branch(step: Step, condition: Tensor) -> Sequence[Tensor]:
    return run_chosen(step.interpreter, step.op.regions, np.where(condition.defined(), 0, 1))


@runs(control.CASE)
def case(step: Step, index: Tensor) -> Sequence[Tensor]:
    """An index that is out of range takes the last branch."""
    number, last = index.defined(), len(step.op.regions) - 1
    return run_chosen(
        step.interpreter, step.op.regions, np.where((number < 0) | (number > last), last, number)
    )


runs(control.WHILE)(while_loop)
runs(control.OPTIMIZATION_BARRIER)(lambda step, *inputs: inputs)
runs(control.TUPLE)(lambda step, *members: tuple_of(members))
runs(control.GET_TUPLE_ELEMENT)(lambda step, whole: members_of(whole)[step.attrs.integer("index")])
runs(communication.CREATE_TOKEN, communication.AFTER_ALL)(lambda step, *tokens: tuple_of())
runs(communication.ASYNC_DONE)(lambda step, future: members_of(future))


@runs(communication.ASYNC_START)
def start(step: Step, *inputs: Tensor) -> Tensor:
    return tuple_of(step.interpreter.run_region(step.op.regions[0], inputs))


@runs(communication.REPLICA_ID, communication.PARTITION_ID)
def device_number(step: Step) -> Tensor:
    """A run is on the first device, but a folded constant would be on all of them."""
    if step.interpreter.is_folding:
        raise Unsupported("it differs between devices")
    return step.result(np.array(0))


@runs(
    communication.ALL_GATHER,
    communication.ALL_REDUCE,
    communication.ALL_TO_ALL,
    communication.COLLECTIVE_BROADCAST,
    communication.COLLECTIVE_PERMUTE,
    communication.CROSS_REPLICA_SUM,
    communication.REDUCE_SCATTER,
    communication.INFEED,
    communication.OUTFEED,
    communication.SEND,
    communication.RECV,
)
def communicate(step: Step, *inputs: Tensor) -> Tensor:
    raise Unsupported("it needs another device, or a host")
