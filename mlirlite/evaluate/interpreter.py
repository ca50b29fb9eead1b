"""Runs a function op by op."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from math import inf, prod
from typing import NamedTuple

import numpy as np

from ..ir.branches import edges_of
from ..ir.interned import Attribute
from ..ir.ops import Block, Op, Region, Value
from ..ir.program import Program
from ..ir.symbols import symbol_name, symbols_in
from ..ir.types import UNKNOWN, Shape, ShapedType, compatible_shapes
from . import constants
from .elements import declared_shape
from .runtime_errors import RunError, TooCostly, Undefined, Unsupported
from .step import Step, find_kernel
from .tensors import Tensor, print_shape

MAX_RANK = 30
"""NumPy allows 64 axes, and a kernel may need twice as many as its operands have."""
_WORK_PER_OP = 1000
"""Starting an op takes about as long as computing this many elements."""


class Limits(NamedTuple):
    elements: int = 2**28
    """Of one tensor."""
    iterations: float = inf
    """Of loops and recursive calls, in one run."""


class Interpreter:
    def __init__(self, program: Program, limits: Limits) -> None:
        self.program = program
        self.work = 0
        """About how many elements all its runs have computed."""
        self.values: dict[Value, Tensor] = {}
        """Those of the function that is running."""
        self.variables: dict[Op, Tensor] = {}
        self.symbols_in = cache(symbols_in)
        self.in_lanes = False
        """Whether a region is running for all indices at once, so that a scalar may have many elements."""
        self.observers: list[Callable[[Op], None]] = []
        """Each is told of an op that has run, while its results are in `values`."""
        self._limits = limits
        self._constants: dict[Attribute, Tensor] = {}
        self._iterations = 0
        self._callers: list[Op] = []

    def run(self, function: Op, arguments: Sequence[Tensor]) -> list[Tensor]:
        """Raises a `RunError` if there are no results."""
        self.variables, self.in_lanes, self._iterations = {}, False, 0
        self.symbols_in.cache_clear()  # Passes may have run since.
        try:
            with np.errstate(all="ignore"):
                return self.call(function, arguments)
        except RunError as error:
            raise error.at(self.program, function) from None
        except RecursionError:
            raise TooCostly("calls or regions are nested too deeply").at(self.program, function) from None

    def call(self, function: Op, arguments: Sequence[Tensor]) -> list[Tensor]:
        if not function.regions[0].blocks:
            raise Unsupported(f"@{symbol_name(function)} is only declared")
        if function in self._callers:
            self.count_iteration()
        outer, self.values = self.values, {}
        self._callers.append(function)
        try:
            return self.run_region(function.regions[0], arguments)
        finally:
            self.values = outer
            self._callers.pop()

    def run_region(self, region: Region, arguments: Sequence[Tensor]) -> list[Tensor]:
        """The operands of the terminator that leaves it."""
        if not region.blocks or len(region.blocks[0].arguments) != len(arguments):
            raise Unsupported(f"expected a region that takes {len(arguments)} arguments")
        block, operands = region.blocks[0], self._run_block(region.blocks[0], arguments)
        while block.terminator.successors:
            branch = block.terminator
            try:
                self.count_iteration()
                ways = np.unique(self._execute(branch, operands)[0].data)
                if len(ways) > 1:
                    raise Unsupported("it goes another way for each element of a tensor")
                block, passed = edges_of(branch)[ways[0]]
                operands = self._run_block(block, [self.values[value] for value in passed])
            except RunError as error:
                raise error.at(self.program, branch) from None
        return operands

    def _run_block(self, block: Block, arguments: Sequence[Tensor]) -> list[Tensor]:
        values = self.values
        self._define(block.arguments, arguments)
        users_run: Counter[Value] = Counter()
        for op in block:
            if op.definition.terminator and op.definition.dialect:
                return [values[operand] for operand in op.operands]
            self.run_op(op)
            for operand in dict.fromkeys(op.operands):
                users_run[operand] += 1
                if users_run[operand] == len(operand.users) and operand.block is block:
                    del values[operand]  # A model's activations need not all be in memory at once.
        raise Unsupported("its region has no terminator")

    def run_op(self, op: Op) -> None:
        """Takes its operands from `values`, and puts its results there."""
        try:
            self._define(op.results, self._execute(op, [self.values[operand] for operand in op.operands]))
        except RunError as error:
            raise error.at(self.program, op) from None
        except MemoryError:
            raise TooCostly("there is not enough memory").at(self.program, op) from None
        for observer in self.observers:
            observer(op)

    def constant(self, attr: Attribute) -> Tensor:
        if attr not in self._constants:
            self._constants[attr] = constants.decode(attr, self.program.resources)
        return self._constants[attr]

    def allow(self, shape: Shape | list[int]) -> None:
        """To be called before building a tensor that may be much larger than the operands."""
        if min(shape, default=0) < 0:
            raise Undefined(f"the shape {print_shape(shape)} has a negative size")
        if len(shape) > MAX_RANK:
            raise Unsupported(f"a tensor has rank {len(shape)}, and the interpreter's limit is {MAX_RANK}")
        if prod(size or 1 for size in shape) > self._limits.elements:
            raise TooCostly(f"a tensor of shape {print_shape(shape)} is too large")

    def count_iteration(self) -> None:
        self._iterations += 1
        if self._iterations > self._limits.iterations:
            raise TooCostly(f"it has not ended after {self._limits.iterations} iterations")

    def _execute(self, op: Op, operands: list[Tensor]) -> Sequence[Tensor]:
        kernel = find_kernel(op.definition)
        if not kernel:
            raise Unsupported("the interpreter does not know what it computes")
        for result in op.results:
            if isinstance(result.type, ShapedType):
                if result.type.is_static:
                    self.allow(result.shape)
                if self.in_lanes and (op.regions or any(map(varies, op.operands, operands))):
                    raise Unsupported("it builds a tensor for each element of another")
        results = kernel(Step(self, op), *operands)
        return [results] if isinstance(results, Tensor) else results

    def _define(self, values: Sequence[Value], tensors: Sequence[Tensor]) -> None:
        if len(values) != len(tensors):
            raise Undefined(f"expected {len(values)} results, found {len(tensors)}")
        for value, tensor in zip(values, tensors):
            shape = declared_shape(value.type)
            fits = shape == tensor.shape or compatible_shapes(shape, tensor.shape) or value.type is UNKNOWN
            if not fits and not (self.in_lanes and varies(value, tensor)):
                raise Undefined(f"a value of type {value.type} has the shape {print_shape(tensor.shape)}")
            self.values[value] = tensor
            self.work += _WORK_PER_OP + tensor.data.size


def varies(value: Value, tensor: Tensor) -> bool:
    return bool(tensor.shape) and not isinstance(value.type, ShapedType) and declared_shape(value.type) == ()
