"""Narrows a function's signature: to the shapes that a user gives, and to those that it returns."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ...errors import MlirError, clipped
from ...ir.ops import Op, Value
from ...ir.shapes import is_valid, least_known, most_known, show
from ...ir.symbols import signature
from ...ir.types import DYNAMIC, Shape, TensorType, compatible_shapes, shape_of
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ..tensor.casts import cast_to, narrow, narrowest

_SIZE = r"(?:\d{1,19}|\?)"


def read_input_shape(text: str) -> tuple[str, Shape]:
    """`arg0:1x?x10` gives the name and the shape. No sizes at all are those of rank 0."""
    found = re.fullmatch(rf"%?([\w$.-]+):({_SIZE}(?:x{_SIZE})*)?", text, re.ASCII)
    shape = tuple(DYNAMIC if n == "?" else int(n) for n in found[2].split("x")) if found and found[2] else ()
    if not found or not is_valid(shape):
        raise MlirError(f"expected an input shape such as arg0:1x224x?x3, found '{clipped(text)}'")
    return found[1], shape


def narrow_inputs(
    function: Op, rewriter: Rewriter, given: Sequence[str], accepts: Callable[[Op], object] | None = None
) -> None:
    """An argument goes by its name in the text, or else by its position. `accepts` is as for `narrow`."""
    arguments, error = function.body.arguments, rewriter.program.error
    named: dict[str, Value] = {f"arg{at}": argument for at, argument in enumerate(arguments)}
    named |= {argument.name[1:]: argument for argument in arguments if argument.name}
    for name, shape in map(read_input_shape, given):
        if name not in named:
            names = ", ".join((argument.name or f"%arg{at}")[1:] for at, argument in enumerate(arguments))
            raise error(function, f"has no argument '{clipped(name)}'; it has {clipped(names) or 'none'}")
        type = named[name].type
        if not isinstance(type, TensorType):
            raise error(function, f"takes {type} for {name}, which is no tensor and so has no shape")
        if not compatible_shapes(type.shape, shape):
            kind = "shape" if type.rank == len(shape) else f"rank {len(shape)} of the shape"
            raise error(function, f"takes {type} for {name}, which cannot have the {kind} {show(shape)}")
        narrow(rewriter, named[name], type.with_shape(most_known(type.shape, shape)), accepts)
    rewriter.set_signature(function, [argument.type for argument in arguments])


def returns_of(function: Op) -> list[Op]:
    name = function.name.partition(".")[0] + ".return"
    return [block.terminator for block in function.regions[0].blocks if block.terminator.name == name]


def narrow_results(function: Op, rewriter: Rewriter) -> None:
    """Returns values as they were before the casts that forgot their sizes, as far as all returns agree."""
    returns = returns_of(function)
    if not returns:
        return
    types = list(signature(function).results)
    for at, values in enumerate(zip(*(op.operands for op in returns))):
        if isinstance(type := types[at], TensorType):
            types[at] = type.with_shape(least_known(*(shape_of(narrowest(v).type) for v in values)))
    for op in returns:
        if op.operand_types != types:
            old = op.operands
            with rewriter.before(op):
                new = [cast_to(rewriter, narrowest(value), type) for value, type in zip(old, types)]
            rewriter.update(op, Update(new))
            for value in old:
                if value.op and value.op.block and value.op.is_dead:
                    rewriter.erase(value.op)
    rewriter.set_signature(function, results=types)
