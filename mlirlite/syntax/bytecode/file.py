"""Reads a whole file of bytecode: its ops, with their blocks and values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ...errors import clipped, suggestion
from ...ir.attributes import NO_ATTRS, DictAttr
from ...ir.definitions import RELEASE, OpDefinition
from ...ir.interned import Attribute, Type
from ...ir.locations import NOWHERE
from ...ir.ops import Argument, Block, Op, Region, Value
from ...ir.program import Program
from ...ir.source import Bytecode
from ...ir.types import UNKNOWN
from .. import unregistered
from ..reading.file import root_of
from ..reading.lalr import MAX_NESTING
from ..reading.reader import FindDialect
from ..statement import Name, Statement
from . import attributes, properties, types
from .entries import Entries, Fields
from .sections import Has, SectionId, Sections, Since
from .stored import FINISHERS, OP_DECODERS, StoredOp

_REGISTERING_DECODERS = (attributes, types)


def read(source: Bytecode, find_dialect: FindDialect, implicit_module: bool = True) -> Program:
    sections = Sections(source)
    entries = Entries(sections, find_dialect)
    reader = _OpReader(entries)
    root = root_of(reader.top_level(), entries.checker, implicit_module)
    program = Program(root, source, sections.resources, reader.release)
    for dialect in sorted(entries.encoded & FINISHERS.keys()):
        FINISHERS[dialect](program)
    return program


class _Scope:
    """The values and blocks of a region. Its values are numbered on from those of the regions around it."""

    def __init__(self, outer: _Scope | None, value_count: int, block_count: int) -> None:
        self.values: dict[int, Value] = outer.values if outer else {}
        """A value that is used before its definition stands here with an unknown type."""
        self.first = self.next = outer.end if outer else 0
        self.end: int = self.first + value_count
        self.blocks: dict[int, Block] = defaultdict(Block)
        self.block_numbers = range(block_count)


class _OpReader:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._sections = sections = entries.sections
        self._version = sections.version
        self._fields = entries.fields(sections[SectionId.OPS])
        self._depth = 0
        self._known: dict[tuple[object, ...], tuple[OpDefinition, DictAttr, Attribute | None]] = {}
        """What was made of each op's name, attributes, properties and types. Most of a model's repeat."""
        self._early_users: list[tuple[Op, tuple[int, int | None, DictAttr]]] = []
        self.release = sections.release or RELEASE

    def top_level(self) -> Region:
        scope = _Scope(None, self._fields.remaining, 1)
        region = Region(self._block(scope, 0))
        self._fields.finish()
        if any(number >= scope.next for number in scope.values):
            raise self._fields.damaged("a value is used, but never defined")
        for op, written in self._early_users:
            op.definition, op.attrs, op.opaque = self._identify(
                op.offset, *written, op.operands, op.result_types
            )
        return region

    def _regions(self, outer: _Scope) -> list[Region]:
        fields = self._fields
        count, is_isolated = fields.flagged()
        if self._depth == MAX_NESTING:
            raise fields.source.error(fields.position, f"nesting is deeper than {MAX_NESTING} levels")
        if count and is_isolated and self._version >= Since.REGION_SECTIONS:
            id, contents = fields.section()
            if id != SectionId.OPS:
                raise contents.damaged(f"expected a section of ops, found section {id}")
            self._fields = self._entries.fields(contents)
        self._depth += 1
        regions = [self._region(None if is_isolated else outer) for _ in self._fields.times(count)]
        self._depth -= 1
        if self._fields is not fields:
            self._fields.finish()
            self._fields = fields
        return regions

    def _region(self, outer: _Scope | None) -> Region:
        fields, region = self._fields, Region()
        if blocks := fields.times(fields.number()):
            scope = _Scope(outer, fields.number(), len(blocks))
            for number in blocks:
                region.append(self._block(scope, number))
            if scope.next != scope.end:
                raise fields.damaged(f"a region defines {scope.end - scope.next} values too few")
            for number in range(scope.first, scope.end):
                del scope.values[number]
        return region

    def _block(self, scope: _Scope, number: int) -> Block:
        fields, block = self._fields, scope.blocks[number]
        op_count, has_arguments = fields.flagged()
        if has_arguments:
            block.arguments = fields.many(lambda: self._argument(block))
            self._define(scope, block.arguments)
            if self._version >= Since.USE_ORDERS and fields.byte():
                _skip_use_orders(fields, len(block.arguments))
        for _ in fields.times(op_count):
            block.insert(self._op(scope))
        return block

    def _argument(self, block: Block) -> Argument:
        fields, offset = self._fields, self._fields.position
        is_optional = self._version >= Since.OPTIONAL_ARGUMENT_LOCATIONS
        index, has_location = fields.flagged() if is_optional else (fields.number(), 1)
        argument = Argument(fields.type(index), block)
        argument.offset, argument.location = offset, fields.location() if has_location else NOWHERE
        fields.source.locations[offset] = argument.location
        return argument

    def _define(self, scope: _Scope, values: Sequence[Value]) -> None:
        for value in values:
            if scope.next == scope.end:
                raise self._fields.damaged("a region defines more values than it declares")
            if early := scope.values.get(scope.next):
                early.replace_uses(value)
            scope.values[scope.next] = value
            scope.next += 1

    def _operand(self, scope: _Scope) -> Value:
        number = self._fields.number()
        if number >= scope.end:
            raise self._fields.damaged(f"it names value {number}, but has only {scope.end}")
        return scope.values.get(number) or scope.values.setdefault(number, Value(UNKNOWN))

    def _op(self, scope: _Scope) -> Op:
        fields, offset = self._fields, self._fields.position
        name, has = fields.number(), fields.byte()
        location = fields.source.locations[offset] = fields.location()
        attrs = (
            fields.expect(fields.attribute(), DictAttr, "a dictionary") if has & Has.ATTRIBUTES else NO_ATTRS
        )
        written = name, fields.number() if has & Has.PROPERTIES else None, attrs
        result_types = fields.many(fields.type) if has & Has.RESULTS else []
        operands = fields.many(lambda: self._operand(scope)) if has & Has.OPERANDS else []

        definition, attrs, opaque = self._identify(offset, *written, operands, result_types)
        op = Op(definition, operands, result_types, attrs)
        op.offset, op.location, op.opaque = offset, location, opaque
        for operand in operands:
            if operand.type is UNKNOWN:  # Its type may yet show the op to be in another form.
                self._early_users.append((op, written))
                break
        self._define(scope, op.results)
        if has & Has.SUCCESSORS:
            op.set_successors(fields.many(lambda: scope.blocks[fields.pick(scope.block_numbers, "block")]))
        if has & Has.USE_ORDERS:
            _skip_use_orders(fields, len(result_types))
        if has & Has.REGIONS:
            op.regions = self._regions(scope)
            for region in op.regions:
                region.op = op
            if definition.other_forms:  # What it holds may tell another form too.
                statement = _statement(op.operand_types, result_types, attrs, op.regions)
                op.definition = self._form(definition, statement)
        return op

    def _identify(
        self,
        offset: int,
        name_index: int,
        packed: int | None,
        dictionary: DictAttr,
        operands: Sequence[Value],
        result_types: Sequence[Type],
    ) -> tuple[OpDefinition, DictAttr, Attribute | None]:
        """An op's definition and attributes, and the properties that it carries if it is not registered."""
        operand_types = [operand.type for operand in operands]
        key = name_index, packed, dictionary, len(operands), *operand_types, *result_types
        if known := self._known.get(key):
            return known
        stored = self._stored(offset, name_index, packed, dictionary)
        name = stored.name
        dialect = self._entries.find_dialect(name)
        forms = dialect.forms(name, self._sections.release or RELEASE) if dialect else []
        if dialect and not forms and dialect.refuses(name):
            problem = f"unknown op '{clipped(name)}'{suggestion(clipped(name), dialect.ops)}"
            raise self._sections.source.error(offset, problem)
        if stored.packed:
            if (attrs := properties.unpack(stored.packed, forms, len(operands))) is None:
                why = "are in no form that is known" if forms else "cannot be read, as it is not registered"
                advice = "save the file as text, or with --emit-bytecode-version=4"
                raise stored.error(f"has packed properties that {why}; {advice}")
            stored.properties = DictAttr(attrs)

        statement = _statement(operand_types, result_types, stored.attrs)
        statement.opaque, statement.is_generic = stored.properties, stored.properties is not None
        usual = dialect.find(name) if dialect else None
        is_unknown_form = dialect.is_unknown_form if dialect else None
        if usual and not (is_unknown_form and is_unknown_form(usual, statement, stored.properties)):
            if stored.properties is not None:
                own = self._fields.expect(stored.properties, DictAttr, "a dictionary")
                statement.attrs, statement.opaque = statement.attrs | own.entries, None
            definition = self._form(usual, statement)
        else:
            definition = unregistered.definition(name, dialect, statement)
        known = self._known[key] = definition, definition.with_defaults(statement.attrs), statement.opaque
        return known

    def _stored(self, offset: int, name_index: int, packed: int | None, dictionary: DictAttr) -> StoredOp:
        prefix, mnemonic, was_known = self._fields.pick(self._sections.op_names, "op name", name_index)
        stored = StoredOp(self._entries, offset, f"{prefix}.{mnemonic}" if mnemonic else prefix, dictionary)
        if packed is not None:
            fields = self._entries.fields(self._fields.pick(self._sections.properties, "properties", packed))
            if was_known:
                stored.packed = fields
            else:  # The writer kept them as it found them.
                stored.properties = fields.attribute()
        if dialect := self._entries.find_dialect(prefix):
            dialect.load("bytecode")
        if decode := OP_DECODERS.get(prefix):
            decode(stored)
        return stored

    def _form(self, usual: OpDefinition, statement: Statement) -> OpDefinition:
        """An op of another release overrules what the file says of its writer."""
        form = statement.form_of(usual)
        self.release = max(self.release, form.since or 0)
        self.release = min(self.release, form.until or self.release)
        return form


def _statement(
    operands: Sequence[Type], results: Sequence[Type], attrs: DictAttr, regions: Sequence[Region] = ()
) -> Statement:
    """As the generic form would give it, which is what a definition's tests take."""
    return Statement([Name("", 0)] * len(operands), operands, results, {}, attrs, regions)


def _skip_use_orders(fields: Fields, value_count: int) -> None:
    """The order of a value's uses. As with text, the order of the ops stands for it."""
    for _ in fields.times(fields.number() if value_count > 1 else 1):
        if value_count > 1:
            fields.number()
        for _ in fields.times(fields.flagged()[0]):
            fields.number()
