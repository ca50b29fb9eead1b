"""Control flow, variables, and ops outside the specification."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....errors import clipped
from ....ir.definitions import Link
from ....ir.interned import Type
from ....ir.ops import Block, Op, Value
from ....ir.types import I1, ShapedType, compatible_shapes
from ....verify.checks import Invalid, single_block
from ....verify.constraints import ANY, STRING_ATTR
from .. import DIALECT
from ..constraints import BOOLEANS, INDEX_ELEMENTS_ATTR, TENSOR, TYPE_ATTR
from ..syntax.control import (
    if_syntax,
    variable_read_syntax,
    variable_syntax,
    variable_type,
    variable_write_syntax,
    while_syntax,
    yield_syntax,
)
from .common import each, operator

_INPUTS, _OUTPUTS = {"input_list*": TENSOR}, {"output_list*": TENSOR}


def _is_like(a: Type, b: Type) -> bool:
    if not (isinstance(a, ShapedType) and isinstance(b, ShapedType)):
        return False
    return a.element is b.element and compatible_shapes(a.shape, b.shape)


def _expect_like(what: str, found: Sequence[Value], model: str, wanted: Sequence[Value]) -> None:
    if len(found) != len(wanted) or not all(_is_like(a.type, b.type) for a, b in zip(found, wanted)):
        expected, got = (", ".join(str(value.type) for value in values) for values in (wanted, found))
        raise Invalid(f"requires {what} to match its {model}, ({expected}), found ({got})")


def _expect_flag(condition: Value) -> None:
    type = condition.type
    if not isinstance(type, ShapedType) or type.element is not I1 or (type.is_static and type.size != 1):
        raise Invalid(f"requires a condition that is a tensor of one i1, found {type}")


def _blocks(op: Op) -> list[Block]:
    return [region.blocks[0] for region in op.regions]


def ends_with_yields(op: Op) -> None:
    single_block(op)
    for block in _blocks(op):
        if block.last and block.last.definition.dialect and not block.last.definition.terminator:
            raise Invalid(f"ends a region of '{op.name}', which must end with 'tosa.yield'", block.last)
        if not block.last or block.last.name != "tosa.yield":
            found = f"'{block.last.name}'" if block.last else "an empty block"
            raise Invalid(f"expects its regions to end with 'tosa.yield', found {found}")


def cond_if_links(op: Op) -> list[Link]:
    then, otherwise = (region.blocks[0] for region in op.regions)
    arguments = zip(then.arguments, otherwise.arguments)
    return [Link(pair, [(op, at)]) for at, pair in enumerate(arguments, 1)] + [
        Link([result], [(then.terminator, at), (otherwise.terminator, at)])
        for at, result in enumerate(op.results)
    ]


def _verify_cond_if(op: Op) -> None:
    condition, *inputs = op.operands
    for name, block in zip(("then", "else"), _blocks(op)):
        _expect_like(f"the arguments of the {name} region", block.arguments, "inputs", inputs)
        _expect_like(f"what the {name} region yields", block.terminator.operands, "results", op.results)
    _expect_flag(condition)


COND_IF = DIALECT.op(
    "tosa.cond_if",
    if_syntax,
    {"condition": BOOLEANS} | _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[ends_with_yields, _verify_cond_if],
    shapes=(),
    links=cond_if_links,
    pure_if_body_is=True,
    self_contained=True,
)


def while_loop_links(op: Op) -> list[Link]:
    test, body = (region.blocks[0] for region in op.regions)
    carried = zip(op.results, test.arguments, body.arguments)
    return [Link(values, [(op, at), (body.terminator, at)]) for at, values in enumerate(carried)]


def _verify_while_loop(op: Op) -> None:
    test, body = _blocks(op)
    _expect_like("its results", op.results, "inputs", op.operands)
    _expect_like("the arguments of the condition", test.arguments, "inputs", op.operands)
    _expect_like("the arguments of the body", body.arguments, "inputs", op.operands)
    _expect_like("what the body yields", body.terminator.operands, "inputs", op.operands)
    if len(flags := test.terminator.operands) != 1:
        raise Invalid(f"requires its condition to yield one value, found {len(flags)}")
    _expect_flag(flags[0])


WHILE_LOOP = DIALECT.op(
    "tosa.while_loop",
    while_syntax,
    _INPUTS,
    _OUTPUTS,
    regions=2,
    verify=[ends_with_yields, _verify_while_loop],
    shapes=(),
    links=while_loop_links,
    loop=lambda op: True,
    pure_if_body_is=True,
    self_contained=True,
)
YIELD = DIALECT.op("tosa.yield", yield_syntax, {"inputs*": TENSOR}, shapes=(), terminator=True, pure=True)


def _verify_variable(op: Op) -> None:
    if op.parent and op.parent.definition.dialect and not op.parent.definition.symbol_table:
        raise Invalid(f"must stand in a symbol table, such as a module, found it in '{op.parent.name}'")


def _verify_variable_use(op: Op, symbols: Mapping[str, Op]) -> None:
    name, [value] = op.attrs.string("name"), (*op.operands, *op.results)
    declaration = symbols.get(name)
    if not declaration or declaration.name != "tosa.variable":
        raise Invalid(f"refers to '{clipped(name)}', which no 'tosa.variable' declares")
    if not _is_like(value.type, declared := variable_type(declaration)):
        problem = f"expected the variable's type, {declared}, found {value.type}"
        raise Invalid(problem, note=(declaration, "the variable is declared here"))


VARIABLE = DIALECT.op(
    "tosa.variable",
    variable_syntax,
    attributes={
        "sym_name": STRING_ATTR,
        "var_shape": INDEX_ELEMENTS_ATTR,
        "type": TYPE_ATTR,
        "initial_value": ANY.optional(),
    },
    verify=[_verify_variable],
    contextual=True,
)
VARIABLE_READ = DIALECT.op(
    "tosa.variable_read",
    variable_read_syntax,
    {},
    {"output1": TENSOR},
    {"name": STRING_ATTR},
    verify_symbols=_verify_variable_use,
    contextual=True,
)
VARIABLE_WRITE = DIALECT.op(
    "tosa.variable_write",
    variable_write_syntax,
    {"input1": TENSOR},
    {},
    {"name": STRING_ATTR},
    shapes=(),
    verify_symbols=_verify_variable_use,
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
