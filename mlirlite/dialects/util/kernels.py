"""The ops around IREE's end-to-end tests: opaque constants, barriers, globals and expectations.

They stay unregistered, since mlir-opt must still read what we print of their generic form.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...errors import MlirError
from ...evaluate.runtime_errors import Failed, Unsupported
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Array, Tensor, print_shape
from ...ir.attributes import NO_ATTRS, DictAttr
from ...ir.ops import Op
from ...ir.source import Source
from ...ir.symbols import nearest_table
from ...syntax.reading.file import read_attribute
from ...syntax.unregistered.text import Hole
from .. import find_dialect

_TOLERANCES = {"atol": 1e-4, "rtol": 0.0}


def _text(op: Op) -> str:
    return "".join(str(piece) for piece in op.opaque.pieces if not isinstance(piece, Hole))


def _generic_attrs(op: Op) -> DictAttr:
    return op.attrs | (op.opaque if isinstance(op.opaque, DictAttr) else NO_ATTRS).entries


@kernel("util.unfoldable_constant", "flow.tensor.constant", "flow.tensor.dynamic_constant")
def constant(step: Step) -> Tensor:
    op = step.op
    if not op.definition.is_opaque:
        if (value := _generic_attrs(op).get("value")) is None:
            raise Unsupported("it has no attribute 'value'")
        return step.interpreter.constant(value)
    # It may follow an operand or a dictionary, and ends with its type.
    return _read_constant(step, re.sub(r"^\s*(?:\(\s*,|\{[^}]*\})", "", _text(op)))


def _read_constant(step: Step, text: str) -> Tensor:
    try:
        value = read_attribute(Source(re.split(r"->|(?<=>)\s*,|\)\s*[:{]|\{", text)[0]), find_dialect)
    except MlirError as error:
        raise Unsupported(f"its constant cannot be read: {error.message}") from None
    return step.interpreter.constant(value)


@kernel("util.optimization_barrier", "util.assume.int", "flow.tensor.tie_shape", "flow.tensor.clone")
def barrier(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    """Any further operands are dynamic sizes."""
    return operands[: len(step.op.results)]


def _global(step: Step) -> Op:
    name, table = _global_name(step.op), nearest_table(step.op)
    for op in table.children() if table else ():
        if op.name == "util.global" and _global_name(op) == name:
            return op
    raise Unsupported(f"the interpreter finds no definition of {name}")


def _global_name(op: Op) -> str:
    if not (name := op.definition.is_opaque and re.search(r'@(?:[\w$.]+|"[^"]*")', _text(op))):
        raise Unsupported("globals run only in their custom form")
    return name[0]


@kernel("util.global.load")
def load_global(step: Step) -> Tensor:
    """Each run starts from the initial values."""
    variable = _global(step)
    if variable in step.interpreter.variables:
        return step.interpreter.variables[variable]
    if not (initial := re.search(r"@[^={]*(?:\{[^}]*\}\s*)?=(.*)", _text(variable), re.DOTALL)):
        raise Unsupported("its global has no initial value")
    return _read_constant(step, initial[1])


@kernel("util.global.store")
def store_global(step: Step, value: Tensor) -> Sequence[Tensor]:
    step.interpreter.variables[_global(step)] = value
    return ()


@kernel("check.expect_true", "check.expect_false", "check.expect_all_true")
def expect_truth(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    wanted = step.op.name != "check.expect_false"
    if not all(np.all((operand.defined() != 0) == wanted) for operand in operands):
        raise Failed(f"its operand is {'' if not wanted else 'not '}true")
    return ()


@kernel(*(f"check.expect_{relation}{form}" for relation in ("eq", "almost_eq") for form in ("", "_const")))
def expect_equal(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    tensors = [*operands, constant(step)] if step.op.name.endswith("_const") else operands
    if len(tensors) != 2:
        raise Unsupported(f"expected two values to compare, found {len(tensors)}")
    found, wanted = (tensor.defined() for tensor in tensors)
    if found.shape != wanted.shape:
        raise Failed(f"expected the shape {print_shape(wanted.shape)}, found {print_shape(found.shape)}")
    if len(wrong := np.argwhere(~_agree(step.op, found, wanted))):
        at = tuple(wrong[0].tolist())
        raise Failed(f"expected {wanted[at]} at {list(at)}, found {found[at]}")
    return ()


def _agree(op: Op, found: Array, wanted: Array) -> Array:
    if found.dtype.kind not in "fc":
        return np.asarray(found == wanted)
    if op.definition.is_opaque:
        # A number without a word, or with an older one, is the absolute tolerance.
        after_values = re.sub(r"(?s)dense<.*?>", "", _text(op))
        written = re.findall(r"[,{]\s*([a-z]*)[\s=]*(\d+\.\d*(?:[eE][-+]?\d+)?)", after_values)
        given = {"rtol" if word == "rtol" else "atol": float(number) for word, number in written}
    else:
        attrs = _generic_attrs(op)
        given = {name: attrs.number(name) for name in _TOLERANCES if name in attrs}
    slack = _TOLERANCES | given if "almost" in op.name else dict.fromkeys(_TOLERANCES, 0.0)
    return np.asarray(np.isclose(found, wanted, slack["rtol"], slack["atol"], equal_nan=True))
