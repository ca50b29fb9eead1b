"""What a backend supports: a version of the specification, a level, profiles and extensions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, cast, get_args

from ....ir.ops import Op
from ..types import StructAttr

ATTRIBUTE = "tosa.target_env"

Version = Literal["1.0", "1.1.draft"]
Level = Literal["8k", "none"]
Profile = Literal["none", "pro_int", "pro_fp"]
Extension = Literal[
    "none",
    "int16",
    "int4",
    "int64",
    "bf16",
    "fp8e4m3",
    "fp8e5m2",
    "mxfp",
    "fft",
    "variable",
    "controlflow",
    "doubleround",
    "inexactround",
    "dynamic",
    "shape",
    "mxfp_conv",
    "mx_common",
    "mx_fp4e2m1",
    "mx_fp6e2m3",
    "mx_fp6e3m2",
    "mx_fp8e4m3",
    "mx_fp8e5m2",
    "mx_int8",
]

Need = str
"""A profile, an extension, `EITHER` or `DRAFT`."""
INT, FP, EITHER = "pro_int", "pro_fp", "pro_int or pro_fp"
DRAFT: Version = "1.1.draft"

_BUILDS_ON = {
    **dict.fromkeys(["int4", "int16"], (INT,)),
    **dict.fromkeys(["bf16", "fp8e4m3", "fp8e5m2", "fft"], (FP,)),
    **dict.fromkeys(["int64", "shape"], (EITHER, DRAFT)),
    **{name: (FP, DRAFT) for name in get_args(Extension) if name.startswith("mx")},
}


def with_foundations(needs: Iterable[Need]) -> frozenset[Need]:
    """Adds the profile that each extension extends, and the version that brought it."""
    return frozenset(each for need in needs for each in (need, *_BUILDS_ON.get(need, ())))


class TargetEnv(NamedTuple):
    """The defaults are what a module without a target is held to."""

    version: str = "1.0"
    level: str = "8k"
    profiles: tuple[str, ...] = (INT, FP)
    extensions: tuple[str, ...] = ()

    @classmethod
    def of(cls, op: Op | None) -> TargetEnv:
        """The one that is attached to this op, or to the nearest around it."""
        while op:
            attr = op.attrs.get(ATTRIBUTE)
            if isinstance(attr, StructAttr) and attr.struct == "target_env":
                return cls(*cast(TargetEnv, attr.values))
            op = op.parent
        return cls()

    @classmethod
    def meeting(cls, needs: Iterable[Need], level: str = "8k") -> TargetEnv:
        """The smallest that has them all."""
        wanted = set(needs)
        profiles = tuple(name for name in (INT, FP) if name in wanted) or (INT,) * (EITHER in wanted)
        extensions = tuple(sorted(wanted - {INT, FP, EITHER, DRAFT}))
        return cls(DRAFT if DRAFT in wanted else "1.0", level, profiles, extensions)

    def has(self, need: Need) -> bool:
        if need == EITHER:
            return self.has(INT) or self.has(FP)
        return need == self.version or need in self.profiles or need in self.extensions

    @property
    def attribute(self) -> StructAttr:
        return StructAttr("target_env", self)

    @property
    def options(self) -> str:
        """As `--tosa-attach-target` takes them. Those at their defaults are left out."""
        settings = {
            "specification_version": self.version if self.version == DRAFT else "",
            "level": "" if self.level == "8k" else self.level,
            "profiles": ",".join(self.profiles),
            "extensions": ",".join(self.extensions),
        }
        return " ".join(f"{name}={value}" for name, value in settings.items() if value)


def as_options(needs: Iterable[Need]) -> str:
    """How to add them to a target."""
    return TargetEnv.meeting(needs).options
