"""Control flow, variables, and ops outside the specification."""

from __future__ import annotations

from ....verify.constraints import ANY, STRING_ATTR
from .. import DIALECT
from ..constraints import (
    BOOLEANS,
    INDEX_ELEMENTS_ATTR,
    TENSOR,
    TYPE_ATTR,
)
from ..shapes import control as links
from ..syntax.control import (
    if_syntax,
    variable_read_syntax,
    variable_syntax,
    variable_write_syntax,
    while_syntax,
    yield_syntax,
)
from ..verify import control
from .common import each, operator

_INPUTS, _OUTPUTS = {"input_list*": TENSOR}, {"output_list*": TENSOR}

COND_IF = DIALECT.op(
    "tosa.cond_if",
    if_syntax,
    {"condition": BOOLEANS} | _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[control.ends_with_yields, control.cond_if],
    shapes=(),
    links=links.cond_if,
    pure_if_body_is=True,
)
WHILE_LOOP = DIALECT.op(
    "tosa.while_loop",
    while_syntax,
    _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[control.ends_with_yields, control.while_loop],
    shapes=(),
    links=links.while_loop,
    pure_if_body_is=True,
)
YIELD = DIALECT.op("tosa.yield", yield_syntax, {"inputs*": TENSOR}, shapes=(), terminator=True, pure=True)

VARIABLE = DIALECT.op(
    "tosa.variable",
    variable_syntax,
    attributes={
        "sym_name": STRING_ATTR,
        "var_shape": INDEX_ELEMENTS_ATTR,
        "type": TYPE_ATTR,
        "initial_value": ANY.optional(),
    },
    verify=[control.variable],
    contextual=True,
)
VARIABLE_READ = DIALECT.op(
    "tosa.variable_read",
    variable_read_syntax,
    {},
    {"output1": TENSOR},
    {"name": STRING_ATTR},
    verify_symbols=control.variable_use,
    contextual=True,
)
VARIABLE_WRITE = DIALECT.op(
    "tosa.variable_write",
    variable_write_syntax,
    {"input1": TENSOR},
    {},
    {"name": STRING_ATTR},
    shapes=(),
    verify_symbols=control.variable_use,
    contextual=True,
)

CUSTOM = operator(
    "custom",
    _INPUTS,
    _OUTPUTS,
    each("operator_name domain_name implementation_attrs", STRING_ATTR),
    pure=False,
    types=None,
)
