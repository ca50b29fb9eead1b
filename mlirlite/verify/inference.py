"""Shape inference: what the ops' shape rules, and the links through their regions, tell of each value."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..ir.definitions import Link, ShapeRule
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.shapes import is_valid, least_known, most_known, show
from ..ir.types import Shape, ShapedType, TensorType, compatible_shapes, shape_of
from .checks import Invalid


def common_shape(op: Op) -> Shape | None:
    """The rule of an elementwise op that does not broadcast."""
    shapes = [shape for operand in op.operands if (shape := shape_of(operand.type)) is not None]
    if shapes and not all(isinstance(type, ShapedType) for type in op.operand_types):
        # One scalar condition picks a whole tensor, so the others may have any shape.
        return least_known(*(v.type.shape for v in op.operands if isinstance(v.type, ShapedType)))
    common = most_known(*shapes)
    if not all(compatible_shapes(shape, common) for shape in shapes):
        raise Invalid(f"requires operands of one shape, found {' and '.join(map(show, shapes))}")
    return common


def shape_rules(op: Op) -> Sequence[ShapeRule] | None:
    definition = op.definition
    has_one_shape = definition.same_shape or (definition.elementwise and not definition.broadcasts)
    if definition.shapes is None and has_one_shape:
        return None if definition.own_rules or op.regions else [common_shape] * len(op.results)
    return definition.shape_rules(len(op.results))


def narrowed(type: Type, shape: Shape | None) -> Type:
    """A tensor type with the sizes of `shape` added. Raises `Invalid` if it has others."""
    if shape is None or not isinstance(type, TensorType) or shape == type.shape:
        return type
    if not is_valid(shape):
        raise Invalid(f"would have a result of the impossible shape {show(shape)}")
    if not compatible_shapes(type.shape, shape):
        raise Invalid(f"expected a result of shape {show(shape)}, found {type}")
    return type.with_shape(most_known(type.shape, shape))


def inferred_types(op: Op) -> list[Type]:
    """Its result types, with all that its shape rules add."""
    types = op.result_types
    for at, rule in enumerate(shape_rules(op) or ()):
        types[at] = narrowed(types[at], rule(op))
    return types


def infer(ops: Sequence[Op], heeds: Callable[[Op], object] = lambda op: True) -> dict[Value, Type]:
    """The types that can be narrowed, in and of those of `ops` that it `heeds`. It changes none.

    An op that contradicts its operands tells nothing.
    """
    inference = _Inference(heeds)
    try:
        for op in ops:
            while inference.visit(op):
                pass
        return {value: value.type for value, type in inference.declared.items() if value.type is not type}
    finally:
        for value, type in inference.declared.items():
            value.type = type


class _Inference:
    """Tries types out on the values themselves, where the rules read them.

    A loop's values start with the shapes that enter it, and lose each size that an iteration changes.
    """

    def __init__(self, heeds: Callable[[Op], object]) -> None:
        self.declared: dict[Value, Type] = {}
        self._heeds = heeds
        self._carried: dict[Value, Shape | None] = {}
        """The shape of each link so far, by its first value."""

    def visit(self, op: Op) -> bool:
        """Whether a region was visited with sizes that did not hold, and so needs another visit."""
        if not self._heeds(op):
            return False
        for result in op.results:
            result.type = self.declared.setdefault(result, result.type)
        links = op.definition.links(op) if op.definition.links else ()
        for link in links:
            if entering := [op.operands[at] for user, at in link.sources if user is op]:
                self._carry(link, entering)
        is_stale = False
        for inner in op.children():
            is_stale |= self.visit(inner)
        for link in links:
            is_stale |= self._carry(link, [user.operands[at] for user, at in link.sources])
        try:
            for result, type in zip(op.results, inferred_types(op)):
                result.type = type
        except Invalid:
            pass
        return is_stale

    def _carry(self, link: Link, sources: Sequence[Value]) -> bool:
        """Whether the link lost a size."""
        first, shapes = link.values[0], [shape_of(source.type) for source in sources]
        before = self._carried.get(first, least_known(*shapes))
        shape = self._carried[first] = least_known(before, *shapes)
        for value in link.values:
            value.type = self.declared.setdefault(value, value.type)
            if compatible_shapes(shape_of(value.type), shape):
                value.type = narrowed(value.type, shape)
        return shape != before
