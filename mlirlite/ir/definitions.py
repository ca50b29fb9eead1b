"""What an op is, as data. One definition drives reading, verifying, rewriting and printing."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from .attributes import NO_ATTRS, DenseArrayAttr, DictAttr
from .interned import Attribute, Type
from .ops import Op, Region, Value
from .types import I32, UNKNOWN, Shape, TensorType, element_of, shape_of, with_element

if TYPE_CHECKING:
    from .dialect import Dialect

RELEASE = 22
"""The LLVM release whose text and behaviour are the default."""

SEGMENTS = "operandSegmentSizes"

Item = TypeVar("Item")


class Constraint:
    """What a type or an attribute must be. The description completes "must be ..."."""

    def __init__(
        self,
        description: str,
        test: Callable[[Any], object],
        is_optional: bool = False,
        default: Attribute | None = None,
        since: int = 0,
        *,
        kind: type | None = None,
        fixed: Type | None = None,
        cases: Mapping[str, Attribute] = {},
    ) -> None:
        self.description = description
        self.test = test
        self.is_optional = is_optional
        self.default = default
        self.since = since
        self.implied = default
        """What an attribute's absence means. A custom form leaves that value out."""
        # What it leaves no choice of, and a custom form need not say.
        self.kind = kind
        """The class."""
        self.fixed = fixed
        """The one type that it accepts, or that the numbers of its attribute have."""
        self.cases = cases
        """An enum's attributes, by their keywords."""
        self.last_accepted: Type | Attribute | None = None
        """Ops in a row mostly have one type or array, which the verifier then tests once."""

    def accepts(self, type: Type) -> bool:
        """`test`, for a type that is mostly the one before."""
        if type is not self.last_accepted:
            if not self.test(type):
                return False
            self.last_accepted = type
        return True

    def __or__(self, other: "Constraint") -> "Constraint":
        return Constraint(
            f"{self.description} or {other.description}", lambda x: self.test(x) or other.test(x)
        )

    def where(self, description: str, test: Callable[[Any], object]) -> "Constraint":
        """A narrower constraint. `test` sees only what passes this one."""
        return self._like(description, lambda x: self.test(x) and test(x))

    def optional(self, default: Attribute | None = None, since: int = 0) -> "Constraint":
        """For an attribute that may be left out. An op without it gets `default`, if there is one.

        That default is not printed for a release before `since`, which lacks the attribute.
        """
        return self._like(self.description, self.test, True, default, since)

    def implying(self, value: Attribute) -> "Constraint":
        """For an attribute that may be left out to mean `value`, and then stays absent."""
        constraint = self.optional()
        constraint.implied = value
        return constraint

    def _like(self, *fields: Any) -> "Constraint":
        return Constraint(*fields, kind=self.kind, fixed=self.fixed, cases=self.cases)


class Syntax:
    """A family of custom forms: what reads the text after the op's name, and what prints it."""

    def __init__(
        self,
        read: Callable[[Any], Any],
        print: Callable[[Op, Any], str],
        lacks: Callable[[Op, Any], object] | None = None,
    ) -> None:
        self.read = read
        self.print = print
        self.lacks = lacks
        """Given the printer: whether the form cannot say all of an op, which then prints in generic form."""


ShapeRule = Callable[[Op], Shape | None]
"""What the operands and attributes tell of a result's shape. It raises `Invalid` where they contradict."""
VariadicShapeRule = Callable[[Op, int], Shape | None]
"""Likewise, for the result at a position."""
TypeRule = Callable[[Op], Sequence[Type]]


class Link(NamedTuple):
    """Results and region arguments of an op, and the operands, of it or its terminators, that become them."""

    values: Sequence[Value]
    sources: Sequence[tuple[Op, int]]


class Branching:
    """How a terminator's last operands are dealt out to its successors, in order."""

    def __init__(
        self,
        counts: Callable[[Op], Sequence[int]],
        attrs: Callable[[Sequence[int]], Mapping[str, Attribute]],
        taken: Callable[[Op, int], int] = lambda op, number: 0,
    ) -> None:
        self.counts = counts
        self.attrs = attrs
        """The attributes that record such counts."""
        self.taken = taken
        """The successor that it goes to if its first operand is this number."""


Flow = Callable[[Op, Op, int | None], Sequence[Region | None]]
"""Given an op, either itself or a terminator in it, and that one's first operand if it is a known integer:
the regions that may run next. None stands for what follows the op."""

Speculation = Literal["safe", "unsafe", "never"]
"""Whether an op without effects may run where it would not have. An unsafe one can fail, though mlir-opt
moves it; one that it never moves can fail, or may not end."""


class Traits(TypedDict, total=False):
    """The optional parts of a definition; `OpDefinition` explains each."""

    equal_groups: bool
    regions: int | None
    successors: int | None
    branching: Branching | None
    verify: Sequence[Callable[[Op], None]]
    verify_symbols: Callable[[Op, Mapping[str, Op]], None]
    result_names: Sequence[str] | Callable[[Op], Sequence[str]]
    argument_names: Callable[[Op], Sequence[str]]
    derived: Callable[[Op], Mapping[str, Attribute]]
    destinations: Callable[[Op], Sequence[Value]]
    complete: Callable[[Op], None]
    shapes: Sequence[ShapeRule] | VariadicShapeRule | None
    types: TypeRule | None
    same_type: Sequence[Sequence[str]]
    links: Callable[[Op], Sequence[Link]] | None
    flow: Flow
    loop: Callable[[Op], bool]
    speculation: Callable[[Op], Speculation]
    constant: str
    callee: str
    inlined_as: str
    takes_blocks: bool
    bound_to_scope: bool
    pure: bool
    pure_if_body_is: bool
    only_reads: bool
    asserts: bool
    allocates_on_stack: bool
    commutative: bool
    elementwise: bool
    same_shape: bool
    broadcasts: Literal["", "sizes", "ranks"]
    axis: str
    terminator: bool
    isolated: bool
    self_contained: bool
    graph: bool
    symbol_table: bool
    contextual: bool
    default_dialect: str
    unregistered_when: Callable[[Any], bool]
    since: int | None
    until: int | None
    lenient: bool
    own_rules: bool
    compute: Callable[..., Any]
    kernel: str
    kernel_module: str
    may_be_inlined: bool
    hint: str


class OpDefinition:
    """`operands` and `results` map names to constraints; `name*` is variadic and `name?` optional."""

    def __init__(
        self,
        name: str,
        dialect: "Dialect | None" = None,
        syntax: Syntax | None = None,
        operands: Mapping[str, Constraint] = {},
        results: Mapping[str, Constraint] = {},
        attributes: Mapping[str, Constraint] = {},
        **traits: Unpack[Traits],
    ) -> None:
        self.name = name
        self.dialect = dialect
        """None for an op that is not registered."""
        self.syntax = syntax
        self.is_opaque = dialect is None and syntax is not None
        """Whether it is an unregistered op that was written in custom form."""
        self.operands = operands
        self.results = results
        self.attributes = attributes
        self.defaults = {key: c.default for key, c in attributes.items() if c.default is not None}
        self.has_segments = sum(key[-1] in "*?" for key in operands) > 1 and not traits.get("equal_groups")
        """Whether the attribute `operandSegmentSizes` tells the operands apart."""
        self.other_forms: list[tuple[Callable[[Any], object], OpDefinition]] = []
        """Definitions of the same name, each with the test that tells it by the statement just read."""
        self.family = self
        """The definition whose rules it meets."""

        # The traits. Defaults on the class would be slower to read, and every loop over ops reads them.
        self.equal_groups = False
        """Whether its variadic operands all have one length, so that no attribute need record it."""
        self.regions: int | None = 0
        """How many regions it has; None for any number."""
        self.successors: int | None = 0
        """How many blocks it may branch to, likewise."""
        self.branching: Branching | None = None
        self.verify: Sequence[Callable[[Op], None]] = ()
        """Checks that run, in order, once the constraints hold."""
        self.verify_symbols: Callable[[Op, Mapping[str, Op]], None] | None = None
        """Checks the op's references against the symbols that it can see."""
        self.result_names: Sequence[str] | Callable[[Op], Sequence[str]] = ()
        """Hints for the printer, without the `%`. The last names all the results left, as a group."""
        self.argument_names: Callable[[Op], Sequence[str]] | None = None
        """Hints for the arguments of its body."""
        self.derived: Callable[[Op], Mapping[str, Attribute]] | None = None
        """Attributes that follow from the others, which only the generic form shows."""
        self.destinations: Callable[[Op], Sequence[Value]] | None = None
        """For each result, the operand that it is a copy of, with some or all of the elements overwritten."""
        self.complete: Callable[[Op], None] | None = None
        """For builders: gives a new op without regions what its custom form leaves unwritten."""
        self.shapes: Sequence[ShapeRule] | VariadicShapeRule | None = None
        """A rule for each result, or one for all. Such an op also takes operands whose types know more sizes.

        An elementwise op that does not broadcast needs none.
        """
        self.types: TypeRule | None = None
        """For builders: its result types, but for what `shapes` adds. A free element is `UNKNOWN`."""
        self.same_type: Sequence[Sequence[str]] = ()
        """Groups of operands, results and attributes that have one type, which a format then gives once."""
        self.links: Callable[[Op], Sequence[Link]] | None = None
        """How values pass into and out of its regions."""
        self.flow: Flow | None = None
        """For an op with `links`: how control passes among its regions."""
        self.loop: Callable[[Op], bool] | None = None
        """For an op that repeats its regions: whether the first is sure to run."""
        self.speculation: Callable[[Op], Speculation] | None = None
        """Without it, that follows from `pure` and from what is known of the operands."""
        self.constant = ""
        """The attribute that holds the value of a constant op."""
        self.callee = ""
        """The attribute that names the function which it calls; or which it gives, if it is a constant."""
        self.inlined_as = ""
        """For a function's return: the branch that takes its place when several blocks are inlined."""
        self.takes_blocks = False
        """For an op that is no function: whether a body of several blocks may be inlined into its region."""
        self.bound_to_scope = False
        """Whether it may be valid at the top of a function, and yet not inside another op."""
        self.pure = False
        self.pure_if_body_is = False
        self.only_reads = False
        """Whether its one effect is to read memory."""
        self.asserts = False
        """Whether its only effect is to end the run if a condition fails."""
        self.allocates_on_stack = False
        """Whether it takes memory that is freed only when its function returns."""
        self.commutative = False
        self.elementwise = False
        """Whether each element of its results comes from the operands' elements at that place alone.

        Operands of another rank than the results' are parameters, such as a zero point or a table.
        """
        self.same_shape = False
        """Whether its operands and results all have one shape, though it is not known to be elementwise."""
        self.broadcasts: Literal["", "sizes", "ranks"] = ""
        """Whether an operand's size of 1 is spread to the others'; with "ranks", missing axes are too."""
        self.axis = ""
        """The attribute that names the one axis along which it works."""
        self.terminator = False
        self.isolated = False
        """Whether its regions are closed to values from outside."""
        self.self_contained = False
        """Whether its specification closes them, though the verifier does not. Rewrites keep them closed."""
        self.graph = False
        """Whether its regions need no terminator, and may use a value before its definition."""
        self.symbol_table = False
        self.contextual = False
        """Whether `verify` reads more than the op's types, attributes and constant operands."""
        self.default_dialect = ""
        """The dialect whose prefix the ops in its regions leave out."""
        self.unregistered_when: Callable[[Any], bool] | None = None
        """Tells, given the reader after the op's name, a custom form that is unregistered."""
        self.since: int | None = None
        """For an op that LLVM 22 lacks: the first supported release that has it."""
        self.until: int | None = None
        """For an older form of an op: the last LLVM release that wrote it."""
        self.lenient = False
        """For an older form of an op: whether it checks less, as that a window ends at an edge."""
        self.own_rules = False
        """For another form of an op: whether it differs too much for the rules on the usual definition."""
        self.compute: Callable[..., Any] | None = None
        """In place of a kernel: its results, from operands as arrays and attributes as plain values."""
        self.kernel = ""
        """The name under which its kernel is registered, if that is not the op's."""
        self.kernel_module = ""
        """Where its kernel is, if not in its dialect's `kernels`. An unregistered op may have one too."""
        self.may_be_inlined = False
        """Says of an unregistered op that it means the same in any function."""
        self.hint = ""
        """For an unregistered op that may be a mistake: what to add to a message about it, from `;` on."""
        vars(self).update(traits)

    @property
    def positions(self) -> dict[str, int]:
        """Of the operands that come before any variadic or optional one."""
        return _fixed_positions(*self.operands)

    def __repr__(self) -> str:
        return f"<definition of {self.name}>"

    def variant(self, **changes: Any) -> "OpDefinition":
        """A copy with these fields changed."""
        copy = object.__new__(OpDefinition)
        vars(copy).update(vars(self))
        if changes.get("own_rules"):
            copy.shapes = copy.types = copy.links = copy.flow = None
        vars(copy).update(changes)
        if copy.own_rules:
            copy.family = copy
        return copy

    def is_in(self, release: int) -> bool:
        """Whether an LLVM release has this form of the op, as far as `since` and `until` tell."""
        return (self.since or release) <= release <= (self.until or release)

    def is_data(self, op: Op, operand: Value) -> bool:
        """For an op that is `elementwise` or has an `axis`: whether an operand is no mere parameter."""
        own, result = shape_of(operand.type), shape_of(op.result.type)
        return own is not None and result is not None and len(own) == len(result)

    def shape_rules(self, result_count: int) -> Sequence[ShapeRule] | None:
        if not callable(rule := self.shapes):
            return rule
        return [partial(_shape_at, rule, position) for position in range(result_count)]

    def with_defaults(self, attrs: Mapping[str, Attribute | None]) -> DictAttr:
        if not (attrs or self.defaults):
            return NO_ATTRS
        if None in attrs.values():
            attrs = {name: value for name, value in attrs.items() if value is not None}
        return DictAttr({**self.defaults, **attrs})

    def operand_groups(self, op: Op) -> dict[str, tuple[Value, ...]]:
        sizes = op.attrs.integers(SEGMENTS) if self.has_segments else None
        return split_by_name(self.operands, op.operands, sizes)

    def create(
        self,
        operands: Sequence[Value | Sequence[Value]] = (),
        result_types: Type | Sequence[Type] | None = None,
        attrs: Mapping[str, Attribute | None] | DictAttr = NO_ATTRS,
        regions: Sequence[Region] = (),
        *,
        element: Type | None = None,
    ) -> Op:
        """A detached op. Give a list for each variadic or optional operand.

        Result types that are not given are left to the op's rules, with `element` for their element type.
        """
        values, segments = self.flatten(operands)
        entries = attrs.entries if isinstance(attrs, DictAttr) else attrs
        if (
            self.has_segments
            and not segments
            and SEGMENTS not in entries
            and len(values) == len(self.operands)
        ):
            segments = segment_sizes(*([value] for value in values))
        types = [result_types] if isinstance(result_types, Type) else result_types
        op = Op(self, values, types or (), self.with_defaults({**entries, **segments}), regions)
        try:
            if self.complete and not regions:
                self.complete(op)
            if types is None and (self.types or any(name[-1] not in "*?" for name in self.results)):
                op.results = tuple([Value(type, op) for type in self._result_types(op, element)])
        except Exception as error:
            op.set_operands(())
            if isinstance(error, AssertionError):  # A shape rule takes the op for a valid one.
                given = ", ".join(str(value.type) for value in values)
                raise TypeError(f"{self.name} cannot take {given} with these attributes") from error
            raise
        return op

    def _result_types(self, op: Op, element: Type | None) -> list[Type]:
        types: list[Type] = list(self.types(op)) if self.types else [UNKNOWN]
        if not self.types or (UNKNOWN in types and not element):
            raise TypeError(f"the operands of {self.name} do not tell its result types, so give them")
        if element:
            types[0] = with_element(types[0], element)
        if UNKNOWN in map(element_of, types):
            raise TypeError(f"the operands of {self.name} do not tell its element type, so give `element`")
        for at, (type, rule) in enumerate(zip(types, self.shape_rules(len(types)) or ())):
            if isinstance(type, TensorType):
                types[at] = type.with_shape(rule(op))
        return types

    def flatten(
        self, operands: Sequence[Value | Sequence[Value]]
    ) -> tuple[list[Value], dict[str, Attribute]]:
        """The operands in one list, and the attribute that tells their groups apart if one is needed."""
        groups = [[group] if isinstance(group, Value) else group for group in operands]
        grouped = self.has_segments and not all(isinstance(group, Value) for group in operands)
        return [value for group in groups for value in group], segment_sizes(*groups) if grouped else {}


def _shape_at(rule: VariadicShapeRule, position: int, op: Op) -> Shape | None:
    return rule(op, position)


@cache
def _fixed_positions(*names: str) -> dict[str, int]:
    return {name: at for at, name in enumerate(takewhile(lambda name: name[-1] not in "*?", names))}


def segment_sizes(*groups: Sequence[object]) -> dict[str, Attribute]:
    return {SEGMENTS: DenseArrayAttr(map(len, groups), I32)}


def split_by_name(
    names: Mapping[str, Constraint], values: tuple[Item, ...], sizes: Sequence[int] | None = None
) -> dict[str, tuple[Item, ...]]:
    """Deals out operands or results. Without `sizes`, the variadic names share what the others leave."""
    groups, start = {}, 0
    variadic = 0 if sizes else sum(name[-1] in "*?" for name in names)
    share = variadic and (len(values) - len(names)) // variadic + 1
    for position, name in enumerate(names):
        size = sizes[position] if sizes else share if name[-1] in "*?" else 1
        groups[name.rstrip("*?")] = values[start : start + size]
        start += size
    return groups
