"""Runs a function op by op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from math import inf, prod
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..ir.branches import edges_of
from ..ir.dense import DenseAttr, ResourceAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Block, Op, Region, Value
from ..ir.program import Program
from ..ir.symbols import signature, symbol_name, symbols_in
from ..ir.types import UNKNOWN, Shape, ShapedType, compatible_shapes
from . import constants
from .elements import declared_shape
from .runtime_errors import RunError, TooCostly, Undefined, Unsupported
from .step import TAKE_LANES, Step, find_kernel
from .tensors import Array, Tensor, print_shape, require_rank
from .tuples import flattened, nested

_WORK_PER_OP = 1000
"""Starting an op takes about as long as computing this many elements."""


_LARGE_FACTOR = 2**12
"""Products of arrays with fewer elements take no longer in float64."""

_DECODED: WeakKeyDictionary[Attribute, Tensor] = WeakKeyDictionary()
"""The constants that functions have run with, for as long as a program has them."""


class Limits(NamedTuple):
    elements: int = 2**28
    """Of a tensor that is larger than any which the program itself has."""
    iterations: float = inf
    """Of loops and recursive calls, in one run."""


class Interpreter:
    """Floats are summed in float64, so that the order of the terms hardly ever shows in a result.

    If it is `fast`, large products of f32 are summed in float32 instead, as in other runtimes.
    """

    def __init__(self, program: Program, limits: Limits, fast: bool = False) -> None:
        self.program = program
        self.fast = fast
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
        self.limits = limits
        self._last_uses = cache(_last_uses)
        self._kernel_for = cache(find_kernel)
        self._allowed: set[Type] = set()
        self._iterations = 0
        self._callers: list[Op] = []

    @property
    def is_folding(self) -> bool:
        """Whether it runs ops on their own, outside any call."""
        return not self._callers

    def run(self, function: Op, arguments: Sequence[Tensor]) -> list[Tensor]:
        """Takes and gives tuples flattened. Raises a `RunError` if there are no results."""
        self.variables, self.in_lanes, self._iterations = {}, False, 0
        self.symbols_in.cache_clear()  # Passes may have run since.
        self._last_uses.cache_clear()
        type = signature(function)
        try:
            with np.errstate(all="ignore"):
                results = self.call(function, nested(iter(arguments), type.inputs))
                return list(flattened(results, type.results))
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
        for op, dead in self._last_uses(block).items():
            if op.definition.terminator and op.definition.dialect:
                return [values[operand] for operand in op.operands]
            self.run_op(op)
            for value in dead:
                del values[value]  # A model's activations need not all be in memory at once.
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
        if (tensor := _DECODED.get(attr)) is None:
            if isinstance(type := getattr(attr, "type", None), ShapedType):
                require_rank(type.dims)
            tensor = constants.decode(attr, self.program.resources)
            # Folding runs no function, and sees each weight once. A mere name may mean another elsewhere.
            if not self.is_folding and not (isinstance(attr, ResourceAttr) and attr.blob is None):
                _DECODED[attr] = tensor
        return tensor

    def factors(self, a: Tensor, b: Tensor) -> tuple[Array, Array]:
        """Their elements for `contract`: the smaller one's in the type in which to sum the products."""
        if self.fast and max(a.size, b.size) >= _LARGE_FACTOR and a.stored.dtype == np.float32:
            return a.stored, b.single
        return (a.data, b.stored) if a.size < b.size else (a.stored, b.data)

    def allow(self, shape: Shape | list[int]) -> None:
        """To be called before building a tensor that may be much larger than the operands."""
        if min(shape, default=0) < 0:
            raise Undefined(f"the shape {print_shape(shape)} has a negative size")
        require_rank(shape)
        size = prod(size or 1 for size in shape)
        if size > self.limits.elements and size > self._largest_in_program:
            raise TooCostly(f"a tensor of shape {print_shape(shape)} is too large")

    @cached_property
    def _largest_in_program(self) -> int:
        """The size of a weight that it holds, or of a static type that a run without limits would take."""
        sizes = [0]
        for value in (result for op in self.program.root.walk() for result in op.results):
            if isinstance(value.type, ShapedType) and value.type.is_static:
                attr = value.constant
                is_weight = isinstance(attr, ResourceAttr) or (
                    isinstance(attr, DenseAttr) and not attr.is_splat
                )
                if is_weight or value.type.size <= Limits().elements:
                    sizes.append(value.type.size)
        return max(sizes)

    def count_iteration(self) -> None:
        self._iterations += 1
        if self._iterations > self.limits.iterations:
            raise TooCostly(f"it has not ended after {self.limits.iterations} iterations")

    def _execute(self, op: Op, operands: list[Tensor]) -> Sequence[Tensor]:
        kernel = self._kernel_for(op.definition)
        if not kernel:
            raise Unsupported(f"the interpreter does not know what it computes{op.definition.hint}")
        for result in op.results:
            if result.type not in self._allowed:
                if isinstance(result.type, ShapedType) and result.type.is_static:
                    self.allow(result.shape)
                self._allowed.add(result.type)
        if self.in_lanes and not _runs_in_lanes(op, operands):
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
            self.work += _WORK_PER_OP + tensor.size


def _last_uses(block: Block) -> dict[Op, list[Value]]:
    """Each op, with the values of the block that nothing needs after it."""
    dead: dict[Op, list[Value]] = {op: [] for op in block}
    last = {inner: op for op in dead for inner in op.walk()}
    places = {op: place for place, op in enumerate(dead)}
    for value in (*block.arguments, *(result for op in dead for result in op.results)):
        if all(user in last for user in value.users):  # Else another block needs it.
            users = [last[user] for user in value.users]
            if op := max(users, key=places.__getitem__, default=value.op):
                dead[op].append(value)
    return dead


def _runs_in_lanes(op: Op, operands: list[Tensor]) -> bool:
    """A tensor may differ between the lanes only if it has rank 0, and is for an op that takes lanes."""
    built = [result.type for result in op.results if isinstance(result.type, ShapedType)]
    is_by_element = (op.definition.elementwise or op.definition.callee) and not op.regions
    if (is_by_element or op.definition in TAKE_LANES) and all(type.shape == () for type in built):
        return True
    varying = [value for value, tensor in zip(op.operands, operands) if varies(value, tensor)]
    is_tensor_varying = any(isinstance(value.type, ShapedType) for value in varying)
    return not is_tensor_varying and not (built and (op.regions or varying))


def varies(value: Value, tensor: Tensor) -> bool:
    return bool(tensor.shape) and declared_shape(value.type) == ()
