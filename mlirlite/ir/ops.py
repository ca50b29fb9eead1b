"""The program graph: ops in blocks in regions, joined by values. Every edit takes constant time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any

from ..errors import clipped
from .attributes import NO_ATTRS, DictAttr
from .interned import Attribute, Type
from .locations import Location
from .types import Shape, ShapedType

if TYPE_CHECKING:
    from .definitions import OpDefinition


class Value:
    """An op's result, or a block's argument."""

    __slots__ = ("name", "op", "type", "users")

    def __init__(self, type: Type, op: Op | None = None) -> None:
        self.type = type
        self.op = op
        """The op whose result this is."""
        self.users: dict[Op, int] = {}
        """How often each op uses this value, oldest user first."""
        self.name: str | None = None
        """What the author called it, `%` included."""

    def __repr__(self) -> str:
        origin = f"from {self.op.name}" if self.op else "an argument"
        return f"<{self.name or 'value'} : {clipped(self.type)}, {origin}>"

    @property
    def constant(self) -> Attribute | None:
        """The attribute that a constant op gives this value, else None."""
        op = self.op
        return op.attrs.entries.get(name) if op and (name := op.definition.constant) else None

    def defined_by(self, *definitions: OpDefinition | str) -> Op | None:
        """The defining op, if it has one of these definitions or names."""
        if op := self.op:
            definition = op.definition
            if definition.family in definitions or definition.name in definitions:
                return op
        return None

    @property
    def has_one_use(self) -> bool:
        return len(self.users) == 1 and 1 in self.users.values()

    @property
    def shaped(self) -> ShapedType:
        """The type of a value known to be a tensor, vector or memref."""
        if not isinstance(self.type, ShapedType):
            raise TypeError(f"{self.type} has no shape")
        return self.type

    @property
    def shape(self) -> Shape:
        """The shape of a value known to be ranked."""
        type = self.type
        return type.shape if isinstance(type, ShapedType) and type.shape is not None else self.shaped.dims

    @property
    def element(self) -> Type:
        type = self.type
        return type.element if isinstance(type, ShapedType) else type

    @property
    def block(self) -> Block | None:
        """The block that defines this value."""
        return self.op.block if self.op else None

    def replace_uses(self, new: Value) -> None:
        while self.users and new is not self:
            user, uses = self.users.popitem()
            if type(user) is Op and len(user.operands) <= _WideOp.OPERANDS:
                user.operands = tuple([new if operand is self else operand for operand in user.operands])
            else:
                _WideOp.replace_operand(user, self, new)
            new.users[user] = new.users.pop(user, 0) + uses


class Argument(Value):
    __slots__ = ("location", "offset", "owner")

    def __init__(self, type: Type, owner: Block) -> None:
        super().__init__(type)
        self.owner = owner
        self.offset = 0
        self.location: Location | None = None

    @property
    def block(self) -> Block:
        return self.owner


class Op:
    __slots__ = (
        "_places",
        "attrs",
        "block",
        "definition",
        "location",
        "next",
        "offset",
        "opaque",
        "operands",
        "previous",
        "regions",
        "results",
        "span",
        "successors",
    )
    _places: dict[Value, list[int]]

    def __init__(
        self,
        definition: OpDefinition,
        operands: Iterable[Value] = (),
        result_types: Iterable[Type] = (),
        attrs: DictAttr = NO_ATTRS,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
    ) -> None:
        self.definition = definition
        self.operands = tuple(operands)
        self.results = tuple(map(Value, result_types, repeat(self)))
        self.attrs = attrs
        self.regions = regions
        self.successors = successors
        self.block: Block | None = None
        self.previous: Op | None = None
        self.next: Op | None = None
        self.offset = 0
        """Where in the source text this op, or the op that it replaced, stands."""
        self.span = 0, 0
        """The start and end of all that op's text: results, regions and `loc(...)` included."""
        self.location: Location | None = None
        """Its `loc(...)`, if it has one."""
        self.opaque: Any = None
        """What an unregistered op keeps besides: the text of its custom form, or its `<properties>`."""
        for operand in self.operands:
            users = operand.users
            users[self] = users[self] + 1 if self in users else 1
        if regions:
            for region in regions:
                region.op = self

    def __repr__(self) -> str:
        results, operands = (_names(values) for values in (self.results, self.operands))
        text = f"{results and results + ' = '}{self.name}{operands and ' ' + operands}"
        if "sym_name" in self.attrs:
            text += f" @{self.attrs['sym_name']}".replace('"', "")
        return f"<{text}{''.join(f' : {clipped(type)}' for type in self.result_types[:1])}>"

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def result(self) -> Value:
        return self.results[0]

    def set_successors(self, blocks: Sequence[Block]) -> None:
        for block in self.successors:
            block.branches.pop(self, None)
        self.successors = blocks
        for block in blocks if self.block else ():
            block.branches[self] = None

    @property
    def properties(self) -> DictAttr:
        """What its generic form has between `<` and `>`. A registered op holds those among its `attrs`."""
        if self.definition.dialect:
            return DictAttr({name: self.attrs.get(name) for name in self.definition.attributes})
        if self.opaque is not None and not self.definition.is_opaque:
            if not isinstance(self.opaque, DictAttr):
                raise TypeError(f"the properties of {self.name} are no dictionary")
            return self.opaque
        return NO_ATTRS

    @property
    def operand_types(self) -> list[Type]:
        return [operand.type for operand in self.operands]

    @property
    def result_types(self) -> list[Type]:
        return [result.type for result in self.results]

    @property
    def parent(self) -> Op | None:
        block = self.block
        return block.region.op if block and block.region else None

    @property
    def body(self) -> Block:
        """The first block of the first region."""
        return self.regions[0].blocks[0]

    def children(self) -> Iterator[Op]:
        """The ops directly inside this one."""
        return (op for region in self.regions for block in region.blocks for op in block)

    def region_arguments(self) -> list[Argument]:
        return [
            argument for region in self.regions for block in region.blocks for argument in block.arguments
        ]

    @property
    def discardable_attrs(self) -> dict[str, Attribute]:
        """Those that its definition does not name, such as a sharding."""
        return {name: attr for name, attr in self.attrs.items() if name not in self.definition.attributes}

    def group(self, name: str) -> tuple[Value, ...]:
        """The operands under one name of the definition: any number for `name*`, at most one for `name?`."""
        return self.definition.operand_groups(self)[name]

    def operand(self, name: str) -> Value:
        if (position := self.definition.positions.get(name)) is not None:
            return self.operands[position]
        return self.group(name)[0]

    def set_operands(self, operands: Iterable[Value]) -> None:
        old, self.operands = self.operands, tuple(operands)
        for operand in self.operands:
            operand.users[self] = operand.users.get(self, 0) + 1
        for operand in old:
            operand.users[self] -= 1
            if not operand.users[self]:
                del operand.users[self]

    def detach(self) -> None:
        """Takes the op out of its block. It still uses its operands."""
        block, previous, following = self.block, self.previous, self.next
        assert block, f"{self.name} is in no block"
        if previous:
            previous.next = following
        else:
            block.first = following
        if following:
            following.previous = previous
        else:
            block.last = previous
        self.block = self.previous = self.next = None
        for successor in self.successors:
            successor.branches.pop(self, None)

    def erase(self) -> None:
        for op in self.walk() if self.regions else (self,):
            for operand in op.operands:
                operand.users.pop(op, None)
            op.detach()

    def walk(self, name: str | None = None) -> list[Op]:
        """This op and all those inside it, in source order; or only the ops of one name."""
        if name is not None:
            return [op for op in self.walk() if op.name == name]
        ops = [self]
        for region in self.regions:
            for block in region.blocks:
                op = block.first
                while op:
                    if op.regions:
                        ops += op.walk()
                    else:
                        ops.append(op)
                    op = op.next
        return ops

    def is_inside(self, ancestor: Op) -> bool:
        op = self.parent
        while op and op is not ancestor:
            op = op.parent
        return op is ancestor

    @property
    def is_pure(self) -> bool:
        """Whether running it has no effect but its results."""
        if self.definition.pure_if_body_is:
            return all(op.is_pure for op in self.children())
        return self.definition.pure

    @property
    def may_write(self) -> bool:
        """Whether it may have an effect other than reading memory."""
        if self.definition.pure_if_body_is:
            return any(op.may_write for op in self.children())
        return not (self.definition.pure or self.definition.only_reads)

    @property
    def is_dead(self) -> bool:
        for result in self.results:
            if result.users:
                return False
        return not (self.definition.terminator or self.may_write)

    def clone(self, mapping: dict[Value, Value]) -> Op:
        """A detached copy that uses `mapping`'s values for the old ones, and adds its results to it."""
        regions = [region.clone(mapping) for region in self.regions]
        operands = [mapping.get(operand, operand) for operand in self.operands]
        copy = Op(self.definition, operands, self.result_types, self.attrs, regions, self.successors)
        copy.offset, copy.location, copy.opaque = self.offset, self.location, self.opaque
        copy.span = self.span
        mapping.update(zip(self.results, copy.results))
        return copy


def _names(values: Sequence[Value]) -> str:
    if not any(value.name for value in values):  # Bytecode has none.
        return ""
    return ", ".join([*(value.name or "%_" for value in values[:6]), *["..."] * (len(values) > 6)])


class _WideOp(Op):
    """What an op with very many operands becomes while they are being replaced.

    A new tuple for each would take quadratic time. So it holds each operand's places instead, and turns back
    into a plain op when `operands` is next read.
    """

    __slots__ = ()
    OPERANDS = 200

    @staticmethod
    def replace_operand(op: Op, old: Value, new: Value) -> None:
        if type(op) is Op:
            op._places = {}
            for place, operand in enumerate(op.operands):
                op._places.setdefault(operand, []).append(place)
            del op.operands
            op.__class__ = _WideOp
        places = op._places.pop(old)
        op._places.setdefault(new, []).extend(places)

    def __getattr__(self, name: str) -> Any:
        by_place = {place: operand for operand, places in self._places.items() for place in places}
        self.operands = tuple([by_place[place] for place in range(len(by_place))])
        self.__class__ = Op  # type: ignore[assignment]
        return getattr(self, name)


class Block:
    __slots__ = ("arguments", "branches", "first", "last", "region")

    def __init__(self, argument_types: Iterable[Type] = ()) -> None:
        self.arguments = [*map(Argument, argument_types, repeat(self))]
        self.branches: dict[Op, None] = {}
        """The ops that have it as a successor."""
        self.first: Op | None = None
        self.last: Op | None = None
        self.region: Region | None = None

    def __repr__(self) -> str:
        return f"<block({_names(self.arguments)}) of {sum(1 for _ in self)} ops>"

    def __iter__(self) -> Iterator[Op]:
        """The ops in order. The current one may be moved or erased."""
        op = self.first
        while op:
            following = op.next
            yield op
            op = following

    @property
    def parent(self) -> Op | None:
        return self.region.op if self.region else None

    @property
    def terminator(self) -> Op:
        """The last op of a block known to have one."""
        assert self.last, "the block is empty"
        return self.last

    @property
    def successors(self) -> Sequence[Block]:
        return self.last.successors if self.last else ()

    def append(self, op: Op) -> None:
        """`insert` at the end, for the reader, which does little else for most lines."""
        last, self.last = self.last, op
        op.block, op.previous = self, last
        if last is None:
            self.first = op
        else:
            last.next = op
        if op.successors:
            op.set_successors(op.successors)

    def insert(self, op: Op, before: Op | None = None) -> Op:
        """Puts a detached op before another, or at the end."""
        previous = before.previous if before else self.last
        op.block, op.previous, op.next = self, previous, before
        if previous:
            previous.next = op
        else:
            self.first = op
        if before:
            before.previous = op
        else:
            self.last = op
        for successor in op.successors:
            successor.branches[op] = None
        return op


class Region:
    __slots__ = ("blocks", "op")

    def __init__(self, *blocks: Block) -> None:
        self.blocks: list[Block] = []
        self.op: Op | None = None
        for block in blocks:
            self.append(block)

    def __repr__(self) -> str:
        return f"<region of {len(self.blocks)} block{'s' * (len(self.blocks) != 1)}>"

    def append(self, block: Block) -> Block:
        self.blocks.append(block)
        block.region = self
        return block

    def captured_values(self) -> list[Value]:
        """Those that its ops use from outside it, in the order of their first use."""
        ops = [op for block in self.blocks for outermost in block for op in outermost.walk()]
        own = {*self.blocks, *(block for op in ops for region in op.regions for block in region.blocks)}
        return list(dict.fromkeys(value for op in ops for value in op.operands if value.block not in own))

    def clone(self, mapping: dict[Value, Value]) -> Region:
        copies = {block: Block(argument.type for argument in block.arguments) for block in self.blocks}
        for block, copy in copies.items():
            for old, new in zip(block.arguments, copy.arguments):
                new.offset, new.location = old.offset, old.location
                mapping[old] = new
        ops = [copy.insert(op.clone(mapping)) for block, copy in copies.items() for op in block]
        for op in ops:
            op.set_successors([copies[block] for block in op.successors])
            for nested in op.walk():  # Some uses come before their definitions.
                nested.set_operands([mapping.get(operand, operand) for operand in nested.operands])
        return Region(*copies.values())
