"""A dialect: the definitions of its ops, and the parts of its folder that are imported when needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any, Unpack

from ..loading import import_module
from .definitions import Constraint, OpDefinition, Syntax, Traits
from .interned import Attribute, Interned, Type
from .ops import Op

if TYPE_CHECKING:
    from .releases import Releases

DECLARED: dict[str, Traits] = {}
"""What users have said of ops that have no definition."""


class UnknownForm(Exception):
    """Raised by what reads an op, type or attribute that only another version has. It is kept as text."""


def pure_with_results(name: str, statement: Any) -> Traits:
    """The `fallback` of a dialect whose ops only compute."""
    return {"pure": bool(statement.result_types)}


def loads_only_read(name: str, statement: Any) -> Traits:
    return {"only_reads": name.endswith(".load")}


class Dialect:
    """A namespace of definitions.

    An op that a `complete` dialect lacks is an error; in any other it is unregistered.
    It names its modules, which are in `package`, and each is imported when it is first needed. `families`
    define the ops, and are imported in turn until an op is found. `parts` are the rest, such as `kernels`.
    """

    def __init__(
        self,
        name: str,
        package: str = "",
        *,
        complete: bool,
        families: Sequence[str] = (),
        parts: Sequence[str] = (),
        fallback: Callable[[str, Any], Traits] | None = None,
    ) -> None:
        self.name = name
        self.package = package
        self.complete = complete
        self.families = families
        self.parts = parts
        self.fallback = fallback
        """Gives the traits of an op that it lacks, from the op's name and statement."""
        self.grammar: Any = None
        """Reads the dialect's own types and attributes. The first family sets it."""
        self.read_own: Callable[[Any, str], Interned] | None = None
        """In place of a grammar: given the reader and `!` or `#`, reads what follows the dialect's name."""
        self.is_unknown_form: Callable[[OpDefinition, Any, Attribute | None], bool] | None = None
        """Given a generic statement and its properties: whether only another version has such an op."""
        self._waiting: dict[str, dict[str, str]] = {}
        """For each part, the files not yet imported."""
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
        for family in self.families:
            if name in self._ops:
                break
            import_module(f"{self.package}.{family}")
        return self._ops.get(name) or self.releases.find(name)

    def load_ops(self) -> None:
        for family in self.families:
            import_module(f"{self.package}.{family}")

    @property
    def ops(self) -> dict[str, OpDefinition]:
        self.load_ops()
        return self._ops

    def forms(self, name: str, release: int) -> list[OpDefinition]:
        """All the definitions of a name, the likeliest for a release first."""
        usual = self.find(name)
        forms = [usual, *(form for _, form in usual.other_forms)] if usual else []
        forms += self.releases.more_forms(name)
        return sorted(forms, key=lambda form: (release > (last := form.until or release + 99), last))

    def refuses(self, name: str) -> bool:
        """Whether an op of that name is an error."""
        return self.complete and "." in name and not self.find(name) and name not in DECLARED

    @property
    def is_closed(self) -> bool:
        """Whether all is known of it. One that only has ops, as a user's, keeps types as text."""
        return self.complete and bool(self.package)

    def traits_of_unregistered(self, name: str, statement: Any) -> Traits:
        self.find(name)  # A family may set the fallback.
        return self.fallback(name, statement) if self.fallback else {}

    def find_grammar(self) -> Any:
        for family in self.families[:1]:
            import_module(f"{self.package}.{family}")
        return self.grammar

    @cached_property
    def releases(self) -> Releases:
        from .releases import Releases

        return getattr(self.part("releases"), "RELEASES", Releases())

    def part(self, name: str) -> ModuleType | None:
        """The module of a part, if the dialect has it."""
        return import_module(f"{self.package}.{name}") if name in self.parts else None

    def files(self, part: str) -> dict[str, str]:
        """A part that is a folder lists its modules in `FILES`.

        If that is a dictionary, it gives for each the passes, or the ops without their prefix, that need it.
        """
        files = getattr(self.part(part), "FILES", ())
        return dict(files) if isinstance(files, dict) else dict.fromkeys(files, "")

    def load(self, part: str, name: str = "") -> None:
        """Imports all of a part such as `kernels`, or only what one op or pass needs of it."""
        if part not in self._waiting:
            self._waiting[part] = self.files(part)
        name = name.removeprefix(f"{self.name}.")
        for file, users in list(self._waiting[part].items()):
            if not (name and users) or name in users.split():
                import_module(f"{self.package}.{part}.{file}")
                self._waiting[part].pop(file, None)
