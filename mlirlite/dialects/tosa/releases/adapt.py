"""Tells from its ops which LLVM release wrote a file, and gives them that release's definitions."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import StringAttr, TypeAttr
from ....ir.definitions import RELEASE, OpDefinition
from ....ir.ops import Op
from ....ir.program import Program
from ....ir.source import Bytecode
from ....ir.types import UNKNOWN, element_of
from ....verify.checks import Invalid
from ....verify.invariants import check_invariants
from ... import FIRST_WITH_TOSA_1, LAST_BEFORE_TOSA_1, NEWEST_RELEASE, OLDEST_RELEASE
from ..constraints import SHAPE, Enum
from ..ops.control import VARIABLE
from ..ops.layout import OLD_CONCAT
from ..syntax.control import variable_type
from ..types import PROPAGATE, EnumAttr
from . import newer, older

_CUSTOM_FORMS_SINCE = 18


def adapt(program: Program, ops: Sequence[Op]) -> None:
    if program.release > RELEASE:
        _relax(ops)
        return
    has_strings = [op for op in ops if _read_string_enums(op)]
    variables = [op for op in ops if op.definition is VARIABLE]
    has_old_variables = any(map(_is_old_variable, variables))
    shows_21 = has_strings or has_old_variables or program.release == FIRST_WITH_TOSA_1
    shows_21 = shows_21 or any(map(_has_signless_numbers, ops))
    is_text = not isinstance(program.source, Bytecode)
    generic = (
        all(program.source.text[op.offset] == '"' for op in ops)
        if is_text
        else program.release == OLDEST_RELEASE
    )
    # Without clauses, nothing but an accumulator or a rank may show that a file is from LLVM 24.
    if (generic or not is_text) and program.release == RELEASE and not shows_21 and _relax(ops):
        program.release = NEWEST_RELEASE
        return
    if not is_text and _telling_ops(ops, generic)[0]:
        _name_constants_as_before(ops)
    old, new = _telling_ops(ops, generic)
    if old and new:
        problem = "is in its form from before TOSA 1.0 (LLVM 20 or older), but the file has later forms too"
        raise program.error(old, problem).with_note(program.error(new, "is in a later form"))
    if new or (not is_text and not old and program.release >= FIRST_WITH_TOSA_1):
        program.release = FIRST_WITH_TOSA_1 if shows_21 else RELEASE
        if has_old_variables:
            _use_variables_of_21(ops)
        if shows_21:
            _allow_signless_storage(ops)
    elif old or shows_21 or program.release < RELEASE:
        # The later releases read the text of the oldest that could have written it, so that one is taken.
        if is_text or program.release > LAST_BEFORE_TOSA_1:
            program.release = min(program.release, OLDEST_RELEASE if generic else _CUSTOM_FORMS_SINCE)
        _use_older_forms(ops, generic)


def _is_valid(op: Op) -> bool:
    try:
        check_invariants(op)
    except Invalid:
        return False
    return True


def _relax(ops: Sequence[Op]) -> bool:
    """Allows what only LLVM 24 does, and tells whether there was any."""
    products = [op for op in ops if op.definition in newer.RELAXED]
    unusual = [op for op in products if _fits(op, newer.RELAXED[op.definition]) and not _is_valid(op)]
    for op in unusual:
        op.definition = newer.RELAXED[op.definition]
    return bool(unusual)


def _read_string_enums(op: Op) -> bool:
    """Turns `"IGNORE"` and the like into enums, and tells whether there were any."""
    enums = {}
    for name, kind in op.definition.attributes.items():
        attr = op.attrs.get(name)
        if isinstance(kind, Enum) and isinstance(attr, StringAttr):
            enums[name] = EnumAttr(kind.name, attr.value) if attr.value in kind.cases else attr
    if enums:
        op.attrs |= enums
    return bool(enums)


def _is_old_variable(op: Op) -> bool:
    return "sym_name" not in op.attrs or bool(op.parent and op.parent.name == "func.func")


def _has_signless_numbers(op: Op) -> bool:
    """Whether it holds the values, bounds or zero points of an unsigned quantized type as signless ones."""
    elements = [value.element for value in (*op.operands, *op.results)]
    signless = {
        getattr(element, "storage", None) for element in elements if not getattr(element, "signed", True)
    }
    held = [getattr(op.attrs.get(name), "type", UNKNOWN) for name in ("values", "min_val", "max_val")]
    held += [value.type for name, value in zip(op.definition.operands, op.operands) if name.endswith("_zp")]
    return not signless.isdisjoint(map(element_of, held)) and not _is_valid(op)


def _name_constants_as_before(ops: Sequence[Op]) -> None:
    """Bytecode does not name a constant's attribute, so where the writer is not known, the other ops tell."""
    for op in ops:
        if op.definition.constant == "values" and "values" in op.attrs:
            op.attrs |= {"value": op.attrs["values"], "values": None}


def _fits(op: Op, definition: OpDefinition) -> bool:
    """Whether the op has the attributes, and the kinds of operands, that the definition asks for."""
    for name, kind in definition.attributes.items():
        if not (kind.test(op.attrs[name]) if name in op.attrs else kind.is_optional):
            return False
    names = list(definition.operands)
    required = sum(name[-1] not in "*?" for name in names)
    most = len(op.operands) if names and names[-1].endswith("*") else len(names)
    kinds = zip(op.operands, definition.operands.values())
    return required <= len(op.operands) <= most and all(
        SHAPE.test(operand.type) for operand, kind in kinds if kind is SHAPE
    )


def _older_form(op: Op, generic: bool) -> OpDefinition | None:
    return next((form for form in older.forms_of(op.name, generic) if _fits(op, form)), None)


def _telling_ops(ops: Sequence[Op], generic: bool) -> tuple[Op | None, Op | None]:
    """The first op that can only be from before TOSA 1.0, and the first that can only be later."""
    old = new = None
    for op in ops:
        # A 64-bit concat is taken in any file, and it is a variable's uses that tell its release.
        if op.definition in (OLD_CONCAT, VARIABLE):
            continue
        is_new = op.name not in older.REMOVED and _fits(op, op.definition)
        if bool(_older_form(op, generic)) != is_new:
            old, new = (old, new or op) if is_new else (old or op, new)
    return old, new


def _name_variable(op: Op) -> None:
    if op.definition is VARIABLE and "sym_name" in op.attrs:
        op.attrs |= {"name": op.attrs["sym_name"], "sym_name": None}


def _use_variables_of_21(ops: Sequence[Op]) -> None:
    for op in ops:
        _name_variable(op)
        op.definition = older.VARIABLES_OF_21.get(op.name, op.definition)


def _allow_signless_storage(ops: Sequence[Op]) -> None:
    """LLVM 21 holds the constants, bounds and zero points of `!quant.uniform<u8...>` as i8, not as ui8."""
    for op in ops:
        is_signed = all(getattr(value.element, "signed", True) for value in (*op.operands, *op.results))
        if not is_signed and not _is_valid(op):
            op.definition = older.unchecked_in_21(op.definition)


def _use_older_forms(ops: Sequence[Op], generic: bool) -> None:
    for op in ops:
        if op.definition is VARIABLE and _fits(op, VARIABLE):
            op.attrs |= {"type": TypeAttr(variable_type(op)), "var_shape": None}
            _name_variable(op)
        if op.attrs.get("nan_mode") is PROPAGATE:
            op.attrs = op.attrs.without("nan_mode")
        # An op that fits no form gets the nearest, so that the verifier says what it lacks.
        op.definition = _older_form(op, generic) or [*older.forms_of(op.name, generic), op.definition][0]
