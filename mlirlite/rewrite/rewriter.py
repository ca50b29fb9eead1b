"""Every edit goes through the rewriter, so that its listeners hear of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from ..errors import clipped
from ..ir.argument_checks import require_attributes, require_operands, require_types
from ..ir.attributes import NO_ATTRS, ArrayAttr, DictAttr, TypeAttr
from ..ir.branches import Edge, steering
from ..ir.definitions import OpDefinition
from ..ir.dense import DenseAttr
from ..ir.dialect import Dialect
from ..ir.interned import Attribute, Type
from ..ir.ops import Argument, Block, Op, Region, Value
from ..ir.program import Program
from ..ir.symbols import signature
from ..ir.types import UNKNOWN, FunctionType, ShapedType, element_of
from .listener import Listener
from .rules import Choice, Update

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Define = Callable[[str], OpDefinition]
"""Finds an op's definition by its name."""
_Point = tuple[Block, Op | None, Op | None]
"""A block, the op before which new ops go, and the op after which they were asked for, if they were."""


class Rewriter:
    def __init__(
        self, program: Program, define: Define, plain_constant: str, listeners: Iterable[Listener] = ()
    ) -> None:
        """`plain_constant` names the constant op for the dialects that have none of their own."""
        self.program = program
        self.root = program.root
        """The op being rewritten. New ops take its place in the source, and by default go just before it."""
        self.listeners = list(listeners)
        self.choice = Choice()
        self.edits = 0
        """How many it has made, which tells whether a rule or a pass changed anything."""
        self.define = define
        self._plain_constant = plain_constant
        self._point: _Point | None = None

    @property
    def release(self) -> int:
        """The LLVM release whose forms may be built."""
        return self.program.release

    # Where new ops go.

    def before(self, anchor: Op) -> AbstractContextManager[None]:
        assert anchor.block, f"{anchor.name} is erased"
        return self._inserting(anchor.block, anchor)

    def after(self, op: Op) -> AbstractContextManager[None]:
        assert op.block, f"{op.name} is erased"
        return self._inserting(op.block, op.next, op)

    def after_definition(self, value: Value) -> AbstractContextManager[None]:
        assert value.block, "the value's op is erased"
        return self.after(value.op) if value.op else self.at_start(value.block)

    def at_start(self, block: Block) -> AbstractContextManager[None]:
        return self._inserting(block, block.first)

    def at_end(self, block: Block) -> AbstractContextManager[None]:
        return self._inserting(block, None)

    @contextmanager
    def _inserting(self, block: Block, before: Op | None, after: Op | None = None) -> Iterator[None]:
        outer, self._point = self._point, (block, before, after)
        try:
            yield
        finally:
            self._point = outer

    # Building.

    def create(
        self,
        definition: OpDefinition | str,
        operands: Sequence[Value | Sequence[Value]] = (),
        result_types: Type | Sequence[Type] | None = None,
        attrs: Mapping[str, Attribute | None] | DictAttr = NO_ATTRS,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
        *,
        element: Type | None = None,
        properties: Mapping[str, Attribute | None] = {},
    ) -> Op:
        """Builds and inserts an op, given its definition or name. Give a list for each variadic operand.

        Result types that are not given are left to the op's rules, with `element` for their element type.
        """
        if isinstance(definition, str):  # As users' rewrites do. Ours are held to their annotations.
            definition = self.define(definition)
            operands, attrs = _as_defined(definition, operands, attrs)
            require_operands(operands)
            require_types(result_types)
            require_types(element)
            require_attributes(dict([*attrs.items(), *properties.items()]))
        if properties and definition.dialect:
            attrs = {**(attrs.entries if isinstance(attrs, DictAttr) else attrs), **properties}
        op = definition.create(operands, result_types, attrs, regions, element=element)
        op.set_successors(successors)
        if properties and not definition.dialect:
            op.opaque = DictAttr(properties) or None
        return self.insert(op)

    def constant(self, value: Attribute | ArrayLike, type: Type | None = None) -> Value:
        """Builds and inserts a constant, in the dialect of the ops around it. An array takes on `type`."""
        require_types(type)
        if not isinstance(value, Attribute):
            value = DenseAttr.from_numpy(value, type and element_of(type.held_as).held_as)
            if type and not isinstance(type.held_as, ShapedType):
                if value.type.size != 1:
                    raise TypeError(f"{clipped(type)} is one number; give the type of the whole tensor")
                value = value.splat_attr
        if not (type := type or getattr(value, "type", None)):
            raise TypeError(f"{clipped(value)} has no type of its own, so give one")
        if (
            isinstance(value, DenseAttr)
            and not value.type.dims
            and isinstance(held := type.held_as, ShapedType)
        ):
            value = value.reshaped(held.with_element(value.type.element))
        for neighbour in self._neighbours():
            dialect = neighbour.definition.dialect
            if dialect and dialect.materialize and (made := self.detached_constant(value, type, dialect)):
                return self.insert(made).result
        if not (made := self.detached_constant(value, type, None)):
            raise TypeError(f"no op gives the constant {clipped(value)} as a {clipped(type)}")
        return self.insert(made).result

    def _neighbours(self) -> list[Op]:
        """The op being rewritten; or where a pass works on a whole function, those at the insertion point."""
        if not self._point or not self.root.definition.isolated:
            return [self.root]
        block, before, after = self._point
        return [op for op in (after, before, before.previous if before else block.last) if op] or [self.root]

    def detached_constant(self, value: Attribute, type: Type, dialect: Dialect | None) -> Op | None:
        """The dialect's constant op for a value, if it has one."""
        if not dialect or not dialect.materialize:
            dialect = self.define(self._plain_constant).dialect
        assert dialect and dialect.materialize
        type = getattr(value, "type", type) if type is UNKNOWN else type
        return dialect.materialize(value, type, self.release)

    def constant_like(self, model: Value, value: Attribute, type: Type) -> Op | None:
        """A detached constant, of the dialect that defines `model` if it can be, else of the root's."""
        dialects = [op.definition.dialect for op in (model.op, self.root) if op]
        # A type that is not builtin, such as a shape's, is the root's dialect's to know.
        for dialect in dialects if type.held_as is type else reversed(dialects):
            if made := self.detached_constant(value, type, dialect):
                return made
        return None

    def clone(self, op: Op, mapping: dict[Value, Value] | None = None) -> Op:
        """Inserts a copy that uses `mapping`'s values for the old ones, and adds its results to `mapping`."""
        return self.insert(op.clone({} if mapping is None else mapping))

    def insert(self, op: Op) -> Op:
        """Inserts a detached op."""
        self._place(op)
        for listener in self.listeners:
            listener.inserted(op)
        return op

    def _place(self, op: Op) -> None:
        block, before, _ = self._point or (self.root.block, self.root, None)
        if not block and before is self.program.root:
            raise ValueError("a pass must say where new ops go, as in `with rewriter.before(op):`")
        assert block and (not before or before.block is block), "the op before which to insert is gone"
        origin = self._neighbours()[0]
        block.insert(op, before)
        for new in op.walk() if op.regions else (op,):
            if not new.offset:
                new.offset, new.span, new.location = origin.offset, origin.span, origin.location
            for argument in new.region_arguments():
                argument.offset = argument.offset or new.offset
        self.edits += 1

    def move(self, op: Op) -> None:
        """Takes an op to where new ops go."""
        if op is not (self._point[1] if self._point else self.root):
            op.detach()
            self._place(op)
            for listener in self.listeners:
                listener.moved(op)

    # Changing in place.

    @contextmanager
    def modifying(self, op: Op | None) -> Iterator[None]:
        """Stands around direct edits to an op, or to its blocks and their arguments."""
        if not op:  # A block that is not yet in an op.
            yield
            return
        for listener in self.listeners:
            listener.changing(op)
        yield
        self.edits += 1
        for listener in self.listeners:
            listener.changed(op)

    def update(self, op: Op, change: Update) -> None:
        require_operands(change.operands or ())
        require_types(change.result_types)
        require_attributes({**change.attrs, **change.properties})
        operands, segments = op.definition.flatten(change.operands or ())
        if op.definition.is_opaque and not _keeps_text(op, change, operands):
            raise TypeError(
                f"{op.name} is kept as text, so only operands of the same types can be swapped in"
            )
        with self.modifying(op):
            if change.operands is not None:
                op.set_operands(operands)
            attrs = {**change.attrs, **segments}
            if change.properties and op.definition.dialect:
                attrs |= change.properties
            elif change.properties:
                op.opaque = DictAttr({**op.properties.entries, **change.properties}) or None
            if attrs:
                op.attrs = op.definition.with_defaults(op.attrs.entries | attrs)
            for result, type in zip(op.results, change.result_types or ()):
                result.type = type

    def set_type(self, value: Value, type: Type) -> None:
        """Of a result or a block's argument."""
        if value.type is not type:
            _require_registered_users(value, type)
            with self.modifying(value.op or (value.block.parent if value.block else None)):
                value.type = type

    def set_signature(
        self, function: Op, inputs: Sequence[Type] | None = None, results: Sequence[Type] | None = None
    ) -> None:
        """Changes a function's type, and its arguments' to match. Returns and callers stay as they are."""
        require_types([*(inputs or ()), *(results or ())])
        old = signature(function)
        new = FunctionType(
            old.inputs if inputs is None else inputs, old.results if results is None else results
        )
        if new is not old:
            attrs: dict[str, Attribute | None] = {"function_type": TypeAttr(new)}
            for name, count in ("arg_attrs", len(new.inputs)), ("res_attrs", len(new.results)):
                if name in function.attrs:
                    slots = [*function.attrs.array(name, DictAttr), *[NO_ATTRS] * count][:count]
                    attrs[name] = ArrayAttr(slots) if any(slots) else None
            self.update(function, Update(attrs=attrs))
        if function.regions[0].blocks:
            block = function.body
            self.erase_arguments(block, block.arguments[len(new.inputs) :])
            for argument, type in zip(block.arguments, new.inputs):
                self.set_type(argument, type)
            for type in new.inputs[len(block.arguments) :]:
                self.add_argument(block, type)

    # Blocks.

    def add_argument(self, block: Block, type: Type) -> Argument:
        require_types(type)
        with self.modifying(block.parent):
            block.arguments.append(argument := Argument(type, block))
            argument.offset = self.root.offset
        return argument

    def erase_arguments(self, block: Block, arguments: Iterable[Value]) -> None:
        if unwanted := dict.fromkeys(arguments):
            for user in (user for argument in unwanted for user in argument.users):
                raise ValueError(f"a block's argument cannot be erased while {user.name} uses it")
            with self.modifying(block.parent):
                block.arguments = [argument for argument in block.arguments if argument not in unwanted]

    def redirect(self, branch: Op, edges: Sequence[Edge]) -> None:
        """Changes where a branch goes, and what it passes there."""
        assert branch.definition.branching
        with self.modifying(branch):
            branch.set_operands([*steering(branch), *(value for edge in edges for value in edge.values)])
            branch.attrs |= branch.definition.branching.attrs([len(edge.values) for edge in edges])
            branch.set_successors([edge.block for edge in edges])

    def inline_block(self, block: Block, values: Sequence[Value] = ()) -> None:
        """Moves a block's ops to where new ops go, with `values` for its arguments. It is left empty."""
        for argument, value in zip(block.arguments, values, strict=True):
            self.replace_uses(argument, value)
        for op in block:
            self.move(op)

    def move_blocks(self, blocks: Sequence[Block], region: Region, after: Block | None = None) -> None:
        """Puts blocks, new or from one other region, after a block of this region or at its end."""
        moved = dict.fromkeys(blocks)
        if blocks and (source := blocks[0].region):
            with self.modifying(source.op):
                source.blocks = [block for block in source.blocks if block not in moved]
        with self.modifying(region.op):
            at = region.blocks.index(after) + 1 if after else len(region.blocks)
            region.blocks[at:at] = moved
            for block in moved:
                block.region = region

    def split_block(self, op: Op) -> Block:
        """Moves an op and all after it into a new block, which follows the old one."""
        block, tail = op.block, Block()
        assert block and block.region
        self.move_blocks([tail], block.region, block)
        following: Op | None = op
        while moving := following:
            following = moving.next
            moving.detach()
            tail.insert(moving)
        return tail

    def erase_blocks(self, region: Region, blocks: Iterable[Block]) -> None:
        """Nothing outside them may use their values, or branch to them."""
        if unwanted := dict.fromkeys(blocks):
            for op in (op for block in unwanted for op in reversed(list(block))):
                self.discard(op)
            with self.modifying(region.op):
                if len(unwanted) == 1:  # Far faster, for the rules that erase a block each.
                    region.blocks.remove(*unwanted)
                else:
                    region.blocks = [block for block in region.blocks if block not in unwanted]

    # Replacing and erasing.

    def replace_uses_in(self, users: Iterable[Op], old: Value, new: Value) -> None:
        """For those of these ops that use `old`, and a `new` value of the type that they expect."""
        for user in [user for user in users if user in old.users]:
            with self.modifying(user):
                user.set_operands([new if operand is old else operand for operand in user.operands])

    def replace_uses(self, old: Value, new: Value) -> None:
        if new.type is UNKNOWN:
            new.type = old.type
        elif new.type is not old.type and old.type is not UNKNOWN:
            _require_registered_users(old, new.type)
        for listener in self.listeners:
            listener.replacing(old, new)
        old.replace_uses(new)
        self.edits += 1

    def replace(self, op: Op, values: Sequence[Value]) -> None:
        """Makes the users of `op` use `values`, and erases it."""
        require_operands(values)
        if len(values) != len(op.results):
            raise ValueError(f"{len(values)} values cannot replace the {len(op.results)} of {op.name}")
        for old, new in zip(op.results, values):
            if new.name is None and len(values) == 1:
                new.name = old.name
            self.replace_uses(old, new)
        self.discard(op)

    def erase(self, op: Op) -> None:
        for user in (user for result in op.results for user in result.users):
            raise ValueError(f"{op.name} cannot be erased while {user.name} uses it")
        self.discard(op)

    def discard(self, op: Op) -> None:
        """Erases an op whose users, if it has any, are about to go too."""
        self.edits += 1
        for gone in reversed(op.walk()) if op.regions else (op,):
            for listener in self.listeners:
                listener.erasing(gone)
            gone.erase()


def may_stand_for(new: Value, old: Value) -> bool:
    """Whether they have one type, as far as the text of unregistered ops shows."""
    return new.type is old.type or new.type is UNKNOWN or old.type is UNKNOWN


def _require_registered_users(value: Value, type: Type) -> None:
    if any(user.definition.is_opaque for user in value.users):
        raise TypeError(f"an unregistered op uses {value.type}, and its text cannot change to {type}")


def _keeps_text(op: Op, change: Update, operands: list[Value]) -> bool:
    if change.attrs or change.properties or change.result_types:
        return False
    return len(operands) == len(op.operands) and all(map(may_stand_for, operands, op.operands))


def _as_defined(definition: OpDefinition, operands: Any, attrs: Any) -> tuple[Any, Any]:
    """Takes None for an optional operand, and a plain value for an attribute of a known kind."""
    from ..ir.plain import attribute_of

    if isinstance(operands, list | tuple) and len(operands) == len(definition.operands):
        operands = [
            () if each is None and name[-1] == "?" else each
            for name, each in zip(definition.operands, operands)
        ]
    kinds = definition.attributes
    made = {key: attribute_of(value, kinds[key]) for key, value in attrs.items() if key in kinds}
    return operands, dict(attrs.items()) | made
