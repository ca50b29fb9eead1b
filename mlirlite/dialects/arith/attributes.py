"""The flags, predicates and rounding modes that arith ops carry."""

from __future__ import annotations

from collections.abc import Iterable

from ...ir.attributes import IntegerAttr
from ...ir.interned import Attribute, Texts
from ...ir.ops import Op
from ...ir.types import I32, I64, IntegralType
from ...verify.constraints import integer_attr


class FastMathAttr(Attribute):
    __slots__ = ("flags",)
    ALL = ("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")

    def __init__(self, flags: Iterable[str] = ()) -> None:
        self.flags = frozenset(flags)

    def print(self, texts: Texts) -> str:
        names = [name for name in self.ALL if name in self.flags]
        return f"#arith.fastmath<{'fast' if len(names) == len(self.ALL) else ','.join(names) or 'none'}>"


class OverflowAttr(Attribute):
    """Promises that the result does not wrap, read as signed (`nsw`) or as unsigned (`nuw`)."""

    __slots__ = ("flags",)
    ALL = ("nsw", "nuw")

    def __init__(self, flags: Iterable[str] = ()) -> None:
        self.flags = frozenset(flags)

    def print(self, texts: Texts) -> str:
        return f"#arith.overflow<{', '.join(sorted(self.flags)) or 'none'}>"


def fast_math(op: Op) -> frozenset[str]:
    """No flags, for an op that takes none."""
    flags = op.attrs.get("fastmath")
    return flags.flags if isinstance(flags, FastMathAttr) else frozenset()


def overflow_flags(op: Op) -> frozenset[str]:
    return op.attrs.of("overflowFlags", OverflowAttr).flags


class IntegerEnum:
    """Words that an op holds as their positions, in an integer attribute."""

    def __init__(self, type: IntegralType, words: str) -> None:
        self.words = words.split()
        self.attrs = {word: IntegerAttr(position, type) for position, word in enumerate(self.words)}
        self.constraint = integer_attr(type).where(
            f"an {type} from 0 to {len(self.words) - 1}", lambda attr: 0 <= attr.value < len(self.words)
        )

    def word(self, attr: Attribute) -> str:
        assert isinstance(attr, IntegerAttr)
        return self.words[attr.value]


INTEGER_PREDICATES = IntegerEnum(I64, "eq ne slt sle sgt sge ult ule ugt uge")
FLOAT_PREDICATES = IntegerEnum(I64, "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
ROUNDING_MODES = IntegerEnum(I32, "to_nearest_even downward upward toward_zero to_nearest_away")

PREDICATES = {"arith.cmpi": INTEGER_PREDICATES, "arith.cmpf": FLOAT_PREDICATES}
