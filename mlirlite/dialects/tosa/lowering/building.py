"""What the lowerings share: their sets of rules, their types, and the builder that they write with."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import wraps
from math import prod
from typing import TypeVar

from ....ir.affine import AffineMap
from ....ir.attributes import FloatAttr, IntegerAttr
from ....ir.definitions import OpDefinition
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Block, Op, Region, Value
from ....ir.shapes import padded
from ....ir.types import (
    DYNAMIC,
    F32,
    INDEX,
    FloatType,
    IntegerType,
    IntegralType,
    Shape,
    TensorType,
    element_of,
    with_element,
)
from ....rewrite.conversion import ConversionRewriter, TypeConverter
from ....rewrite.rules import RuleSet
from ... import FIRST_WITH_TOSA_1
from ...arith.building import ArithBuilder
from ...builtin.casts import UNREALIZED_CAST
from ...linalg import building as linalg
from ...linalg.loops import picking
from ...tensor.casts import cast_to
from ...tensor.indices import Index, as_value, split, static_half
from ...tensor.ops.basic import DIM, YIELD
from ...tensor.ops.indexing import EXTRACT
from ...tensor.ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, PAD
from ...tensor.reassociation import Reassociation, groups_attr
from .. import DIALECT
from ..constraints import storage_of
from ..types import IGNORE

TO_LINALG, TO_NAMED, TO_TENSOR, TO_ARITH, TO_SCF = (
    RuleSet(f"tosa-to-{name}").of(DIALECT) for name in ("linalg", "linalg-named", "tensor", "arith", "scf")
)


def signless(type: Type) -> Type:
    element = element_of(type)
    if isinstance(element, IntegerType) and element.signedness:
        return with_element(type, IntegerType(element.width))
    return type


def stored(type: Type) -> Type:
    """With the integers that hold a quantized type's values."""
    element = element_of(type)
    return type if (storage := storage_of(element)) is element else with_element(type, storage)


class ForMoving(TypeConverter):
    def convert(self, type: Type) -> Type:
        return signless(type)


class ForComputing(TypeConverter):
    """arith has neither unsigned nor quantized types."""

    def convert(self, type: Type) -> Type:
        return signless(stored(type))


Lowering = TypeVar("Lowering", bound=Callable[..., Value | Sequence[Value]])


def lowers(rules: RuleSet, *ops: OpDefinition, any_rank: bool = False) -> Callable[[Lowering], Lowering]:
    """Makes a pattern of `function(builder, *operands)`. What that returns is cast to the results' shapes."""

    def register(function: Lowering) -> Lowering:
        @rules.pattern(*ops, since=FIRST_WITH_TOSA_1)
        @wraps(function)
        def pattern(op: Op, rewriter: ConversionRewriter) -> list[Value]:
            if not any_rank and any(map(is_unranked, (*op.operands, *op.results))):
                raise rewriter.refusal("it has an unranked tensor; --tosa-infer-shapes may find the rank")
            made = function(Builder(op, rewriter), *op.operands)
            pairs = zip([made] if isinstance(made, Value) else made, op.results)
            return [cast_to(rewriter, new, with_element(old.type, new.element)) for new, old in pairs]

        return function

    return register


def is_unranked(value: Value) -> bool:
    return isinstance(value.type, TensorType) and value.type.shape is None


def identity(count: int) -> AffineMap:
    return picking(count, range(count))


class Builder(ArithBuilder):
    """Builds what stands for one op."""

    rewriter: ConversionRewriter

    def __init__(self, op: Op, rewriter: ConversionRewriter) -> None:
        super().__init__(rewriter)
        self.op = op
        self.attrs = op.attrs
        self.converted = rewriter.converted
        self.folded = rewriter.folded

    # About the op.

    def require(self, condition: object, reason: str) -> None:
        if not condition:
            raise self.rewriter.refusal(reason)

    @property
    def source(self) -> Type:
        """The numbers that it takes, with their sign."""
        return storage_of(self.op.operands[0].element)

    @property
    def target(self) -> Type:
        """The numbers that it gives, as they are built."""
        return self.rewriter.converted_type(self.op.result.element)

    @property
    def is_float(self) -> bool:
        return isinstance(self.source, FloatType)

    @property
    def sign(self) -> str:
        """As in `maxsi` and `maxui`."""
        return sign_of(self.source)

    @property
    def ignores_nan(self) -> bool:
        return self.is_float and self.attrs.get("nan_mode") is IGNORE

    @property
    def as_mlir_opt(self) -> bool:
        return self.rewriter.choice.as_mlir_opt

    def numbers(self, name: str) -> Sequence[int]:
        """The elements of an operand that must be a constant."""
        if (numbers := known_numbers(self.op.operand(name))) is None:
            raise self.rewriter.refusal(f"its operand '{name}' is no constant")
        return numbers

    # Scalars.

    def index(self, number: Index) -> Value:
        return as_value(self.rewriter, number)

    def loop(self, number: int) -> Value:
        return linalg.loop_index(self.rewriter, number)

    def extract(self, source: Value, *indices: Value) -> Value:
        return self.rewriter.create(EXTRACT, [source, indices]).result

    def clamp(self, x: Value, low: Value, high: Value, sign: str = "si") -> Value:
        if isinstance(x.type, FloatType):
            return self.maximumf(self.minimumf(x, high), low)
        return self.by_name(f"min{sign}", high, self.by_name(f"max{sign}", low, x))

    def saturate(self, x: Value, type: IntegralType) -> Value:
        """Clamps an integer to the range of a type, and gives it that width."""
        if width(x.type) >= type.width:
            low, high = (self.constant(limit, x.type) for limit in type.limits())
            x = self.clamp(x, low, high)
        return self.fit(x, signless(type))

    def fit(self, x: Value, type: Type, sign: str = "si") -> Value:
        """An integer or a float, extended or truncated to another type of its kind."""
        if x.element is type:
            return x
        old, new = width(x.element), width(type)
        if isinstance(type, IntegralType):
            return self.by_name(f"ext{sign}" if old < new else "trunci", x, type)
        return self.extf(x, type) if old < new else self.truncf(x if old > new else self.extf(x, F32), type)

    def relabel(self, x: Value, type: Type) -> Value:
        return self.rewriter.create(UNREALIZED_CAST, [x], type).result

    def extreme(self, type: Type, highest: bool = False) -> Value:
        """Where a maximum starts, or a minimum. mlir-opt starts finite, and so loses an infinite result."""
        if isinstance(type, IntegralType):
            return self.constant(type.limits()[highest], signless(type))
        assert isinstance(type, FloatType)
        format = type.format
        end = format.infinity if format.has_infinity and not self.as_mlir_opt else format.largest
        return self.rewriter.create(
            "arith.constant", (), type, {"value": FloatAttr(end(not highest), type)}
        ).result

    def by_name(self, name: str, *operands: Value | Type) -> Value:
        made: Value = getattr(self, name)(*operands)
        return made

    # Sizes.

    def dim(self, source: Value, axis: Index) -> Value:
        return self.rewriter.create(DIM, [source, self.index(axis)], INDEX).result

    def sizes(self, source: Value) -> list[Index]:
        """Those that are dynamic are folded where they can be."""
        shape = enumerate(source.shape)
        return [self.folded(self.dim(source, axis)) if size == DYNAMIC else size for axis, size in shape]

    def sizes_for(self, shape: Shape, size: Callable[[int], Value]) -> list[Index]:
        """A shape, with what `size` builds for each of its dynamic axes."""
        return [size(axis) if known == DYNAMIC else known for axis, known in enumerate(shape)]

    def sizes_like(self, source: Value, shape: Shape) -> list[Index]:
        return self.sizes_for(shape, lambda axis: self.dim(source, axis))

    # Tensors.

    def empty(self, sizes: Sequence[Index], element: Type) -> Value:
        return linalg.empty(self.rewriter, sizes, element)

    def fill(self, scalar: Value, sizes: Sequence[Index]) -> Value:
        return linalg.filled(self.rewriter, scalar, self.empty(sizes, scalar.type))

    def full(
        self, sizes: Sequence[Index], element: Type, scalar: Callable[[Type], Value] | None = None
    ) -> Value:
        """Like `fill`, but the scalar, by default 0, is built after the empty tensor."""
        blank = self.empty(sizes, signless(element))
        return linalg.filled(
            self.rewriter, scalar(element) if scalar else self.constant(0, blank.element), blank
        )

    def generic(
        self,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        body: linalg.ScalarBody,
        maps: Sequence[AffineMap] = (),
        reductions: Collection[int] = (),
    ) -> Op:
        return linalg.generic(self.rewriter, inputs, outputs, body, maps, reductions)

    def map(
        self, inputs: Sequence[Value], output: Value, body: linalg.ScalarBody, maps: Sequence[AffineMap] = ()
    ) -> Value:
        """A generic of parallel loops, whose `body` and `maps` leave out the output."""
        maps = maps and [*maps, identity(len(output.shape))]
        return self.generic(inputs, [output], lambda *elements: body(*elements[:-1]), maps).result

    def broadcast(self, source: Value, output: Value, loops: Iterable[int | None]) -> Value:
        maps = [picking(len(output.shape), loops)]
        return self.map([source], output, lambda x: self.fit(x, output.element), maps)

    def pad(
        self, source: Value, low: Sequence[Index], high: Sequence[Index], filler: Value, shape: Shape = ()
    ) -> Value:
        type = source.shaped.with_shape(shape or padded(source.shape, static_half(low), static_half(high)))
        amounts, attrs = split(low=low, high=high)
        body = Region(Block([INDEX] * len(low)))
        op = self.rewriter.create(PAD, [source, *amounts], type, attrs, [body])
        for argument in op.body.arguments:
            argument.location = op.location
        with self.rewriter.at_end(op.body):
            self.rewriter.create(YIELD, [filler])
        return op.result

    def collapse(self, source: Value, groups: Reassociation) -> Value:
        return self.rewriter.create(COLLAPSE_SHAPE, [source], None, groups_attr(groups)).result

    def expand(self, source: Value, groups: Reassociation, shape: Shape) -> Value:
        """Each group has one dynamic size if its source is dynamic, and none otherwise."""
        sizes: list[Index] = [*shape]
        for whole, group in zip(self.sizes(source), groups):
            for axis in (axis for axis in group if shape[axis] == DYNAMIC):
                others = prod(shape[other] for other in group if other != axis)
                sizes[axis] = self.folded(self.divsi(whole, others))
        dynamic, attrs = split(output_shape=sizes)
        return self.rewriter.create(
            EXPAND_SHAPE, [source, *dynamic], None, attrs | groups_attr(groups)
        ).result


def known_numbers(value: Value) -> Sequence[int] | None:
    """The elements of a constant. A float zero of either sign is 0."""
    if not isinstance(constant := value.constant, DenseAttr):
        return [constant.value] if isinstance(constant, IntegerAttr) else None
    return (
        [int(number != 0) for number in constant.numbers]
        if isinstance(value.element, FloatType)
        else constant.values
    )


def sign_of(type: Type) -> str:
    return "ui" if isinstance(type, IntegralType) and not type.is_signed else "si"


def width(type: Type) -> int:
    assert isinstance(type, IntegralType | FloatType), f"{type} is no number"
    return type.width
