"""Says what keeps an op from running on a target, and what would mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ....errors import clipped
from ....ir.definitions import RELEASE
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import F64, I64, IntegerType, TensorType
from ..constraints import storage_of
from ..syntax.control import variable_type
from ..types import BlockScaledType, ShapeType
from . import levels
from .conditions import CONDITIONS
from .needs import needs_for_settings, needs_for_types
from .signatures import NEED_OF_TYPE, element_types, signature_of, signatures
from .target import DRAFT, Need, TargetEnv, as_options

_NARROWING = {F64: "--tosa-narrow-f64-to-f32", I64: "--tosa-narrow-i64-to-i32"}
_STRUCTURE = ("builtin.module", "func.func", "func.return")
_SIGNATURES_SHOWN = 8


class Validator:
    def __init__(self, target: TargetEnv, release: int, strict: bool, any_combination: bool) -> None:
        self.target = target
        self.release = release
        self.strict = strict
        self.any_combination = any_combination
        self.variables: dict[str, Type] = {}
        """Those declared so far."""
        self._known: dict[tuple[object, ...], list[str]] = {}

    def faults(self, op: Op) -> list[str]:
        """Most of a model's ops are like an earlier one, and share its verdict."""
        if op.regions or op.definition.contextual:
            return list(self._find(op))
        key = (op.definition, op.attrs, *op.result_types, *((v.type, v.constant) for v in op.operands))
        if key not in self._known:
            self._known[key] = list(self._find(op))
        return self._known[key]

    def _find(self, op: Op) -> Iterator[str]:
        if op.definition.until:
            yield f"is in a form of LLVM {op.definition.until} or older; --syntax={RELEASE} upgrades it"
            return
        if fault := self._unknown_element(op):
            yield fault
            return
        yield from self._types(op)
        for need, reason in needs_for_settings(op):
            if not self.target.has(need):
                yield f"needs more than the target has, as {reason}; {_add([need])}"
        if self.target.level != "none":
            yield from self._unknown_sizes(op)
            yield from (f"is too large: {excess}; level=none lifts that" for excess in levels.excesses(op))
        yield from self._variables(op)
        if self.strict and op.name in CONDITIONS:
            yield from CONDITIONS[op.name](op)

    def _unknown_element(self, op: Op) -> str | None:
        for element in dict.fromkeys(value.element for value in (*op.operands, *op.results)):
            if str(element) in NEED_OF_TYPE or isinstance(element, ShapeType | BlockScaledType):
                continue
            if (
                isinstance(element, IntegerType)
                and element.signedness
                and f"i{element.width}" in NEED_OF_TYPE
            ):
                if op.name == "tosa.rescale" and not self.strict and element.width in (8, 16, 32):
                    continue
                remedy = "run --tosa-convert-integer-type-to-signless"
            elif element in _NARROWING:
                remedy = _narrow(element)
            elif storage_of(element) is not element:
                remedy = f"export the model with plain {storage_of(element)} in its place"
            else:
                remedy = f"its types are {', '.join(NEED_OF_TYPE)}"
            return f"has elements of {clipped(element)}, a type that TOSA lacks; {remedy}"
        return None

    def _types(self, op: Op) -> Iterator[str]:
        needs = needs_for_types(op, self.release)
        missing = [need for need in needs or () if self.strict and not self.target.has(need)]
        if not missing and (needs is not None or self.any_combination):
            return
        types = element_types(op)
        found = clipped(_print(map(str, types if len(set(types)) > 1 else types[:1])))
        narrow = f", or {_narrow(I64)}" if I64 in types else ""
        if missing:
            yield f"needs more than the target has{f' for {found}' if types else ''}; {_add(missing)}{narrow}"
        else:
            yield f"is in no profile or extension for {found}; cast to {_nearest(op, self.release)}{narrow}"

    def _unknown_sizes(self, op: Op) -> Iterator[str]:
        for type in levels.limited_tensors(op):
            if type.shape is None or not (type.is_static or self.target.has(DRAFT)):
                option = "level=none" if type.shape is None else as_options([DRAFT])
                remedy = "give the inputs' shapes, as in --tosa-legalize=input-shapes=arg0:1x8"
                yield f"has a {clipped(type)}, whose size is not known; {remedy}, or attach {option}"
                return

    def _variables(self, op: Op) -> Iterator[str]:
        if op.name == "tosa.variable":
            if (name := op.attrs.string("sym_name")) in self.variables:
                yield f"declares '{clipped(name)}' a second time; rename one of the two"
            self.variables.setdefault(name, variable_type(op))
        elif op.name in ("tosa.variable_read", "tosa.variable_write"):
            name, [value] = op.attrs.string("name"), (*op.operands, *op.results)
            if name not in self.variables:
                yield f"uses '{clipped(name)}' before its declaration; move the tosa.variable up"
            elif value.type is not self.variables[name]:
                yield f"must have the very type of its variable, {self.variables[name]}, found {value.type}"


def outside_tosa(op: Op) -> Iterator[str]:
    """The fault of an op of another dialect, for a backend that takes TOSA alone."""
    if op.name == "arith.constant" and isinstance(op.result.type, TensorType):
        yield "is not a TOSA op; run --tosa-arith-const-to-tosa-const"
    elif op.name == "func.call":
        yield "is not a TOSA op; run --inline"
    elif op.name not in _STRUCTURE:
        yield "is not a TOSA op; unless --simplify removes it, the exporter has to lower it to TOSA"


def _add(needs: Iterable[Need]) -> str:
    return f"add {as_options(needs)} to --tosa-attach-target"


def _narrow(element: Type) -> str:
    return f"run {_NARROWING[element]}=aggressive-rewrite"


def _print(types: Iterable[str]) -> str:
    listed = ", ".join(types)
    return f"({listed})" if "," in listed else listed


def _nearest(op: Op, release: int) -> str:
    """The signatures that differ from the op's in the fewest places."""
    own, table = signature_of(op), signatures(op.definition, release)
    places = len(element_types(op))

    def likeness(other: tuple[str, ...]) -> int:
        return sum(own[at % len(own)] == other[at % len(other)] for at in range(places))

    best = max(map(likeness, table))
    nearest = [signature for signature in table if likeness(signature) == best]
    return " or ".join(map(_print, nearest[:_SIGNATURES_SHOWN]))
