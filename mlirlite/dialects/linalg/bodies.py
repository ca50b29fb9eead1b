"""The bodies that a custom form leaves unwritten. They are real ops, so every pass sees one kind of op."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...errors import clipped
from ...ir.attributes import NO_ATTRS, DictAttr, FloatAttr, IntegerAttr
from ...ir.definitions import SEGMENTS, segment_sizes
from ...ir.interned import Attribute, Type
from ...ir.locations import NOWHERE, Location
from ...ir.ops import Block, Op, Region, Value
from ...ir.types import F64, I1, I32, I64, INDEX, ComplexType, FloatType, IntegerType
from ...loading import IMPORTING
from ...syntax import unregistered
from ...syntax.statement import Statement
from ...verify.checks import Invalid
from .. import find_dialect
from .attributes import CASTS, KINDS
from .loops import indexed_element, input_count
from .named import FUNCTIONS, NAMED


class Body:
    """Builds the block for operands of these types. `offset` is where their op stands in the source."""

    def __init__(self, types: Sequence[Type], offset: int, location: Location | None = NOWHERE) -> None:
        self.block = Block(map(indexed_element, types))
        self.is_unsigned = False
        """How casts read integers."""
        self._offset, self._location = offset, location
        for argument in self.block.arguments:
            argument.offset, argument.location = offset, NOWHERE

    def add(self, name: str, operands: Sequence[Value], *types: Type, attrs: DictAttr = NO_ATTRS) -> Op:
        dialect = find_dialect(name)
        if not (definition := dialect and dialect.find(name)):
            definition = unregistered.definition(name, dialect, Statement(result_types=types))
        if definition.defaults:
            attrs = definition.with_defaults(attrs.entries)
        op = Op(definition, operands, types, attrs)
        if name in _COMPLEX_ARITHMETIC and "fastmath" not in attrs:
            with IMPORTING:
                from ..arith.attributes import FastMathAttr

            op.opaque = DictAttr({"fastmath": FastMathAttr()})
        op.offset, op.location = self._offset, self._location
        return self.block.insert(op)

    def yielding(self, value: Value) -> Region:
        self.add("linalg.yield", [value])
        return Region(self.block)

    def constant(self, value: IntegerAttr | FloatAttr) -> Value:
        return self.add("arith.constant", [], value.type, attrs=DictAttr({"value": value})).result

    def apply(self, name: str, *operands: Value) -> Value:
        """One of the `FUNCTIONS`."""
        function, type = FUNCTIONS[name], operands[-1].type
        if name == "select":
            return self.add("arith.select", operands, type).result
        by_kind = {
            FloatType: function.floats,
            IntegerType: function.integers,
            INDEX.__class__: function.integers,  # Which LLVM 22 refuses, and earlier releases do not.
            ComplexType: function.complexes,
        }
        computed_by = function.booleans if type is I1 else by_kind.get(type.__class__)
        if not computed_by or operands[0].type is not type:
            types = " and ".join(clipped(operand.type) for operand in operands)
            raise Invalid(f"cannot compute '{name}' of {types}")
        if name == "reciprocal" and isinstance(type, FloatType):
            operands = (self.constant(FloatAttr.of(1, type)), *operands)
        return self.add(computed_by, operands * 2 if name == "square" else operands, type).result

    def cast(self, value: Value, type: Type) -> Value:
        if value.type is type:
            return value
        sign = "ui" if self.is_unsigned else "si"
        match value.type, type:
            case IntegerType(width=old), IntegerType(width=new) if old != new:
                name = f"ext{sign}" if old < new else "trunci"
            case FloatType(width=old), FloatType(width=new):  # Only LLVM 24 converts within a width.
                name = "extf" if old < new else "truncf" if old > new else "convertf"
            case IntegerType(), FloatType():
                name = f"{sign}tofp"
            case FloatType(), IntegerType():
                name = f"fpto{sign}"
            case source, IntegerType() if source is INDEX:
                name = "index_cast"
            case ComplexType(part=old_part), ComplexType(part=FloatType() as part):
                parts = [self.add(f"complex.{half}", [value], old_part).result for half in ("re", "im")]
                return self.add("complex.create", [self.cast(half, part) for half in parts], type).result
            case IntegerType() | FloatType(), ComplexType(part=FloatType() as part):
                parts = [self.cast(value, part), self.constant(FloatAttr.of(0, part))]
                return self.add("complex.create", parts, type).result
            case _:
                raise Invalid(f"cannot convert {clipped(value.type)} to {clipped(type)}")
        return self.add(f"arith.{name}", [value], type).result


_COMPLEX_ARITHMETIC = {function.complexes for function in FUNCTIONS.values()}
"""These are not registered, so their default properties must be written out."""


def _convert(body: Body, x: Value, out: Value) -> Value:
    return body.cast(x, out.type)


def _product(body: Body, a: Value, b: Value, out: Value) -> Value:
    return body.apply("add", out, body.apply("mul", body.cast(a, out.type), body.cast(b, out.type)))


def _quantized(body: Body, a: Value, b: Value, a_zero: Value, b_zero: Value, out: Value) -> Value:
    a, b = (
        body.apply("sub", body.cast(x, out.type), body.cast(zero, out.type))
        for x, zero in ((a, a_zero), (b, b_zero))
    )
    return _product(body, a, b, out)


def _pool(function: str, body: Body, x: Value, window: Value, out: Value) -> Value:
    body.is_unsigned = function.endswith("unsigned")
    return body.apply(function, out, body.cast(x, out.type))


def _random(body: Body, low: Value, high: Value, seed: Value, out: Value) -> Value:
    """A step of a linear congruential generator for each index, scaled to lie between the bounds."""

    def number(value: int, type: Type) -> Value:
        return body.cast(body.constant(IntegerAttr(value, I64)), type)

    def index(dim: int) -> Value:
        return body.cast(
            body.add("linalg.index", [], INDEX, attrs=DictAttr({"dim": IntegerAttr(dim)})).result, I32
        )

    half_range, column, row = number(2**31 - 1, F64), index(1), index(0)
    state = seed
    for position in (row, column):
        scaled = body.apply("mul", body.apply("add", position, state), number(1103515245, I32))
        state = body.apply("add", scaled, number(12345, I32))
    unsigned = body.apply("add", half_range, body.cast(state, F64))
    step = body.apply("mul", body.apply("sub", high, low), body.constant(FloatAttr.of(2.3283064e-10, F64)))
    return body.cast(body.apply("add", body.apply("mul", unsigned, step), low), out.type)


def _function(name: str, body: Body, *arguments: Value) -> Value:
    return body.apply(name, *arguments[:-1])


_BUILDERS: dict[str, tuple[int, Callable[..., Value]]] = {
    "convert": (1, _convert),
    "product": (2, _product),
    "quantized": (4, _quantized),
    "random": (3, _random),
    **{f"pool_{name}": (2, partial(_pool, name)) for name in FUNCTIONS},
    **{name: (function.arity, partial(_function, name)) for name, function in FUNCTIONS.items()},
}
"""Each with the number of inputs that it takes."""

_OTHERS = {"linalg.transpose": "convert", "linalg.broadcast": "convert", "linalg.contract": "product"}


def _builder_name(name: str, attrs: Mapping[str, Attribute]) -> str:
    if name in NAMED:
        return NAMED[name].body
    return _OTHERS.get(name) or KINDS.word(attrs["kind"])


def check_operand_counts(name: str, attrs: Mapping[str, Attribute], inputs: int, outputs: int) -> None:
    """For an op whose body is implied. A later release's kind of `linalg.elementwise` may have any."""
    wanted, _ = _BUILDERS.get(_builder_name(name, attrs), (inputs, None))
    if (inputs, outputs) != (wanted, 1):
        raise Invalid(f"expected {wanted} in 'ins' and 1 in 'outs', found {inputs} and {outputs}")


def implied_body(name: str, types: Sequence[Type], attrs: Mapping[str, Attribute], offset: int = 0) -> Region:
    """Raises `Invalid` if the op is not defined on such elements."""
    body = Body(types, offset)
    body.is_unsigned = "cast" in attrs and attrs["cast"] is CASTS.attr("cast_unsigned")
    if name in ("linalg.transpose", "linalg.broadcast"):
        return body.yielding(body.block.arguments[0])
    return body.yielding(_BUILDERS[_builder_name(name, attrs)][1](body, *body.block.arguments))


def add_implied_body(op: Op) -> None:
    """For a new op. Where its operands were given as one list, the last is the output."""
    if op.definition.has_segments and SEGMENTS not in op.attrs:
        op.attrs |= segment_sizes(op.operands[:-1], op.operands[-1:])
    count = input_count(op)
    check_operand_counts(op.name, op.attrs.entries, count, len(op.operands) - count)
    body = implied_body(op.name, op.operand_types, op.attrs.entries)
    op.regions, body.op = (body,), op
