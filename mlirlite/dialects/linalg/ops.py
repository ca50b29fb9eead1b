"""The structured ops, and those that stand in their bodies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Unpack

from ...ir.affine import AffineMap
from ...ir.definitions import Constraint, OpDefinition, Speculation, Syntax, Traits
from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...ir.types import DYNAMIC, I64, MemRefType
from ...verify.checks import Check
from ...verify.constraints import (
    ANY,
    I64_ARRAY_ATTR,
    I64_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    STRING_ATTR,
    array_attr,
    instance_of,
)
from . import DIALECT, loops, syntax, verify
from .attributes import CASTS, ITERATOR_WORDS, ITERATORS, KINDS
from .bodies import add_implied_body
from .dialect import is_on_buffers
from .named import MATMULS, NAMED

_CONTAINER = RANKED_TENSOR | instance_of(MemRefType, "").where(
    "a ranked memref", lambda t: t.shape is not None
)
_INS_AND_OUTS = {"inputs*": ANY, "outputs*": _CONTAINER}
_IN_AND_OUT = {"input": _CONTAINER, "init": _CONTAINER}

_MAPS = array_attr(instance_of(AffineMap, "an affine map"))
_CAST = {"cast": CASTS.among("cast_signed", "cast_unsigned").optional()}


def define(
    name: str,
    form: Syntax,
    operands: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint],
    **traits: Unpack[Traits],
) -> OpDefinition:
    """An op that returns its outputs if they are tensors, and writes them if they are memrefs."""
    traits |= {"destinations": loops.tensor_outputs, "pure_if_body_is": True}
    traits["types"] = lambda op: [output.type for output in loops.tensor_outputs(op)]
    definition = DIALECT.op(name, form, operands, {"results*": RANKED_TENSOR}, attributes, **traits)
    definition.other_forms = [(is_on_buffers, definition.variant(pure_if_body_is=False))]
    return definition


STRUCTURED: list[OpDefinition] = []
"""The ops that are a nest of loops around a body."""


def _by_sizes(op: Op) -> Speculation:
    """Only a run can tell whether open sizes agree."""
    shapes = [shape for type in op.operand_types if (shape := loops.indexed_shape(type))]
    return "unsafe" if len(shapes) > 1 and any(DYNAMIC in shape for shape in shapes) else "safe"


def _structured(
    name: str,
    form: Syntax,
    operands: Mapping[str, Constraint],
    attributes: Mapping[str, Constraint],
    before: Sequence[Check] = (),
    after: Sequence[Check] = (),
    **traits: Unpack[Traits],
) -> OpDefinition:
    """The checks `before` make sure that it has maps, and those `after` may count on their fitting."""
    checks = [*before, verify.results_like_outputs, verify.maps_fit_operands, *after, verify.body]
    traits |= {"verify": checks, "regions": 1, "kernel": "linalg.generic", "speculation": _by_sizes}
    if form not in (syntax.generic_syntax, syntax.applying_syntax):
        traits["complete"] = add_implied_body
    STRUCTURED.append(define(name, form, operands, attributes, **traits))
    return STRUCTURED[-1]


GENERIC = _structured(
    "linalg.generic",
    syntax.generic_syntax,
    _INS_AND_OUTS,
    {
        "indexing_maps": _MAPS,
        "iterator_types": array_attr(ITERATORS.among(*ITERATOR_WORDS)),
        "doc": STRING_ATTR.optional(),
        "library_call": STRING_ATTR.optional(),
    },
    argument_names=syntax.generic_argument_names,
)
YIELD = DIALECT.op(
    "linalg.yield", syntax.yield_syntax, {"values*": ANY}, verify=[verify.yielded], pure=True, terminator=True
)
INDEX = DIALECT.op(
    "linalg.index",
    syntax.index_syntax,
    results={"result": INDEX_TYPE},
    attributes={"dim": I64_ATTR},
    verify=[verify.index],
    contextual=True,
    pure=True,
)

MAP = _structured(
    "linalg.map",
    syntax.applying_syntax,
    {"inputs*": _CONTAINER, "init": _CONTAINER},
    {},
    [verify.equal_sizes],
    result_names=["mapped"],
    argument_names=syntax.generic_argument_names,
)
REDUCE = _structured(
    "linalg.reduce",
    syntax.applying_syntax,
    {"inputs_and_inits*": _CONTAINER},
    {"dimensions": I64_ARRAY_ATTR},
    [verify.paired_operands, verify.dimensions, verify.equal_sizes],
    result_names=["reduced"],
    argument_names=syntax.generic_argument_names,
)
TRANSPOSE = _structured(
    "linalg.transpose",
    syntax.rearranging_syntax,
    _IN_AND_OUT,
    {"permutation": I64_ARRAY_ATTR},
    [verify.permutation, verify.equal_sizes],
    result_names=["transposed"],
)
BROADCAST = _structured(
    "linalg.broadcast",
    syntax.rearranging_syntax,
    _IN_AND_OUT,
    {"dimensions": I64_ARRAY_ATTR},
    [verify.dimensions, verify.equal_sizes],
    result_names=["broadcasted"],
)
ELEMENTWISE = _structured(
    "linalg.elementwise",
    syntax.elementwise_syntax,
    _INS_AND_OUTS,
    {"kind": KINDS.constraint, "indexing_maps": _MAPS.optional()},
    [verify.operand_counts],
    unregistered_when=syntax.has_unknown_kind,
)
CONTRACT = _structured(
    "linalg.contract",
    syntax.named_syntax,
    _INS_AND_OUTS,
    {"indexing_maps": _MAPS, **_CAST},
    [verify.operand_counts],
    [verify.contraction_maps],
)


def _window_steps(count: int) -> dict[str, Constraint]:
    steps = instance_of(DenseAttr, "").where(
        f"a dense list of {count} i64", lambda attr: attr.type.shape == (count,) and attr.type.element is I64
    )
    steps = steps.where(f"{steps.description}, none of them 0", lambda attr: 0 not in attr.values)
    return dict.fromkeys(("strides", "dilations"), steps.optional())


def _named(name: str) -> OpDefinition:
    row, before, after = NAMED[name], [verify.operand_counts], []
    traits: Traits = {}
    attributes: Mapping[str, Constraint] = {}
    if name in MATMULS:
        attributes, after = {"indexing_maps": _MAPS.optional(), **_CAST}, [verify.matmul_maps]
    elif row.loops:
        traits = {"derived": loops.memoized_maps}
        if "_n" in name:  # It names a layout, unlike the bare convolutions, which have no strides.
            attributes = _WINDOW_STEPS[len(row.windows)]
    elif name == "linalg.copy":
        attributes = _CAST
    elif name == "linalg.fill":
        before.append(verify.scalar_input)
    return _structured(name, syntax.named_syntax, _INS_AND_OUTS, attributes, before, after, **traits)


_WINDOW_STEPS = {count: _window_steps(count) for count in (1, 2, 3)}
_NAMED_OPS = {name: _named(name) for name in NAMED}
FILL, COPY = _NAMED_OPS["linalg.fill"], _NAMED_OPS["linalg.copy"]
