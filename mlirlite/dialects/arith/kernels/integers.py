"""arith's integer arithmetic. Its types have no sign: each op says how it reads the bits."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ....evaluate import common_kernels, integers
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, elementwise, kernel
from ....evaluate.tensors import Array
from ..attributes import INTEGER_PREDICATES, overflow_flags

Binary = Callable[[Array, Array], Array]


def read(step: Step, is_signed: bool, *arrays: Array) -> list[Array]:
    return [integers.low_bits(array, step.source.width, is_signed) for array in arrays]


def _read_as_named(step: Step, *arrays: Array) -> list[Array]:
    """`divsi` reads its operands as signed, and `divui` as unsigned."""
    return read(step, step.op.name.removesuffix("_extended").endswith("si"), *arrays)


def promised_signs(step: Step) -> list[bool]:
    """True for `nsw` and False for `nuw`."""
    return [flag == "nsw" for flag in overflow_flags(step.op)]


def _wrapping(name: str, compute: Binary, wraps: Callable[[Array, Array, Array], Array]) -> None:
    @elementwise(f"arith.{name}")
    def formula(step: Step, a: Array, b: Array) -> Array:
        result = compute(a, b)
        step.undefine(*(wraps(*read(step, sign, a, b, result)) for sign in promised_signs(step)))
        return result


_wrapping("addi", np.add, integers.sum_wraps)
_wrapping("subi", np.subtract, integers.difference_wraps)
_wrapping("muli", np.multiply, integers.product_wraps)


def _total(compute: Binary, *names: str) -> None:
    elementwise(*(f"arith.{name}" for name in names))(lambda step, a, b: compute(*_read_as_named(step, a, b)))


_total(np.bitwise_and, "andi")
_total(np.bitwise_or, "ori")
_total(np.bitwise_xor, "xori")
_total(np.maximum, "maxsi", "maxui")
_total(np.minimum, "minsi", "minui")


def _division(compute: Binary, *names: str) -> None:
    @elementwise(*(f"arith.{name}" for name in names))
    def formula(step: Step, a: Array, b: Array) -> Array:
        step.group("rhs")[0].defined()
        a, b = _read_as_named(step, a, b)
        require(b != 0, "it divides by zero")
        is_lowest = (a == -(1 << step.source.width >> 1)) & ~step.group("lhs")[0].mask
        require(~(is_lowest & (b == -1)), "it divides the lowest integer by -1")
        if "isExact" in step.attrs:
            step.undefine(a % b != 0)
        return compute(a, b)


_division(integers.divide_toward_zero, "divsi", "divui")
_division(np.floor_divide, "floordivsi")
_division(lambda a, b: np.where(a % b != 0, a // b + 1, a // b), "ceildivsi", "ceildivui")
_division(lambda a, b: a - b * integers.divide_toward_zero(a, b), "remsi", "remui")


def shift_amounts(step: Step, amounts: Array) -> Array:
    """Shifting by the width or more gives poison."""
    (amounts,) = read(step, False, amounts)
    too_far = amounts >= step.source.width
    step.undefine(too_far)
    return np.where(too_far, 0, amounts)


@elementwise("arith.shli")
def shift_left(step: Step, a: Array, b: Array) -> Array:
    b = shift_amounts(step, b)
    result: Array = a << b.astype(a.dtype)
    for sign in promised_signs(step):
        before, after = read(step, sign, a, result)
        step.undefine(after >> b.astype(after.dtype) != before)
    return result


@elementwise("arith.shrsi", "arith.shrui")
def shift_right(step: Step, a: Array, b: Array) -> Array:
    (a,) = _read_as_named(step, a)
    b = shift_amounts(step, b).astype(a.dtype)
    if "isExact" in step.attrs:
        step.undefine(a >> b << b != a)
    return a >> b


@elementwise("arith.addui_extended")
def add_with_carry(step: Step, a: Array, b: Array) -> tuple[Array, Array]:
    return a + b, integers.sum_wraps(*read(step, False, a, b, a + b))


@elementwise("arith.subui_extended")
def subtract_with_borrow(step: Step, a: Array, b: Array) -> tuple[Array, Array]:
    return a - b, np.less(*read(step, False, a, b))


@elementwise("arith.mulsi_extended", "arith.mului_extended")
def full_product(step: Step, a: Array, b: Array) -> tuple[Array, Array]:
    a, b = _read_as_named(step, a, b)
    product = integers.with_room(a, 2 * step.source.width) * b
    return product, product >> step.source.width


RELATIONS: dict[str, Binary] = {
    "eq": np.equal,
    "ne": np.not_equal,
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
}


@elementwise("arith.cmpi")
def compare(step: Step, a: Array, b: Array) -> Array:
    predicate = INTEGER_PREDICATES.word(step.attrs["predicate"])
    return RELATIONS[predicate[-2:]](*read(step, predicate[0] == "s", a, b))


kernel("arith.constant")(common_kernels.constant)
kernel("arith.select")(common_kernels.select)
