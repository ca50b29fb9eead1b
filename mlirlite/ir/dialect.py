"""A dialect: the definitions of its ops, and the parts of its folder that are imported when needed."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Unpack

from .definitions import Constraint, OpDefinition, Syntax, Traits
from .interned import Attribute, Type
from .ops import Op

if TYPE_CHECKING:
    from .releases import Releases


class Dialect:
    """A namespace of definitions.

    An op that a `complete` dialect lacks is an error; in any other it is carried through unmodelled.
    `package` is the dialect's folder, from which `load` imports its rules and kernels when they are needed.
    `families` are the files of its folder `ops`, which are imported in turn until an op is found.
    `grammar` reads the dialect's own types and attributes.
    `carried` gives the traits of an op that it lacks, from the op's name and statement.
    """

    def __init__(
        self,
        name: str,
        *,
        complete: bool,
        package: str | None = None,
        families: Sequence[str] = (),
        grammar: Any = None,
        carried: Callable[[str, Any], Traits] | None = None,
    ) -> None:
        self.name = name
        self.complete = complete
        self.package = package
        self.carried = carried
        self._waiting: dict[str, dict[str, str]] = {}
        """For each part, the files not yet imported."""
        self._families = families
        self.grammar = grammar
        self._ops: dict[str, OpDefinition] = {}
        self.materialize: Callable[[Attribute, Type, int], Op | None] | None = None
        """Makes the constant op, as the given LLVM release has it, for an attribute that a fold returned.

        A dialect without constants of its own gets arith's.
        """

    def op(
        self,
        name: str,
        syntax: Syntax | None = None,
        operands: Mapping[str, Constraint] = {},
        results: Mapping[str, Constraint] = {},
        attributes: Mapping[str, Constraint] = {},
        *,
        when: Callable[[Any], object] | None = None,
        **traits: Unpack[Traits],
    ) -> OpDefinition:
        """Defines an op, which prints in generic form if it has no `syntax`.

        With `when`, it is another form of an op already defined, chosen for the statements that pass it.
        """
        definition = OpDefinition(name, self, syntax, operands, results, attributes, **traits)
        if when:
            self._ops[name].other_forms.append((when, definition))
            definition.family = definition if definition.own_rules else self._ops[name]
        else:
            self._ops[name] = definition
        return definition

    def find(self, name: str) -> OpDefinition | None:
        for family in self._families:
            if name in self._ops:
                break
            import_module(f"{self.package}.ops.{family}")
        return self._ops.get(name) or self.releases.find(name)

    @property
    def ops(self) -> dict[str, OpDefinition]:
        for family in self._families:
            import_module(f"{self.package}.ops.{family}")
        return self._ops

    def forms(self, name: str, release: int) -> list[OpDefinition]:
        """All the definitions of a name, the likeliest for a release first."""
        usual = self.find(name)
        forms = [usual, *(form for _, form in usual.other_forms)] if usual else []
        forms += self.releases.more_forms(name)
        return sorted(forms, key=lambda form: (release > (last := form.until or release + 99), last))

    @cached_property
    def releases(self) -> Releases:
        from .releases import Releases

        self.load("releases")
        return getattr(sys.modules.get(f"{self.package}.releases"), "RELEASES", Releases())

    def load(self, part: str, op: str | None = None) -> None:
        """Imports a part such as `kernels`, if the dialect has it, or only what one op needs of it.

        A part that is a folder lists its modules in `FILES`. If that is a dictionary, it gives for each the
        ops that need it, without the dialect's prefix; "" stands for all.
        """
        if not part or not self.package:
            return
        name, mnemonic = f"{self.package}.{part}", op and op.partition(".")[2]
        if part not in self._waiting:
            try:
                files = getattr(import_module(name), "FILES", ())
            except ModuleNotFoundError as error:
                if error.name != name:
                    raise
                files = ()
            self._waiting[part] = dict(files) if isinstance(files, dict) else dict.fromkeys(files, "")
        for file, ops in list(self._waiting[part].items()):
            if not (mnemonic and ops) or mnemonic in ops.split():
                import_module(f"{name}.{file}")
                self._waiting[part].pop(file, None)
