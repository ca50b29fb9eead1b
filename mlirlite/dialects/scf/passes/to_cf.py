"""`--convert-scf-to-cf`: loops and conditionals become blocks and branches.

A region is laid out anew from top to bottom, so each op moves once. Splitting its block at each loop would
take quadratic time.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from ....ir.attributes import NO_ATTRS, DictAttr
from ....ir.ops import Block, Op, Region, Value
from ....ir.symbols import has_body
from ....ir.types import I32, I64, INDEX, IntegralType
from ....rewrite.conversion import ConversionRewriter, Target, convert
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from ...arith.building import ArithBuilder
from ...cf.ops import BR, COND_BR, SWITCH
from ...cf.syntax import case_values
from ...tensor.indices import as_value, known
from .. import DIALECT
from ..canonicalize.common import negated
from ..ops.choices import EXECUTE_REGION, IF, INDEX_SWITCH
from ..ops.common import YIELD
from ..ops.loops import FOR, WHILE
from ..ops.parallel import FORALL, OLD_PARALLEL, OLD_REDUCE, PARALLEL, reducers
from ..ranges import bounds_of

RULES = RuleSet("convert-scf-to-cf").of(DIALECT)

Values = Sequence[Value]


@define_pass(RULES.name, rules=[RULES], title="SCFToControlFlowPass")
def convert_scf_to_cf(root: Op, rewriter: Rewriter, *, allow_pattern_rollback: bool = True) -> None:
    """Lower loops and conditionals to branches between blocks."""
    convert(root, rewriter, RULES, Target(lambda op: op.definition in _LOWERINGS))


class _Layout:
    """Appends blocks to a region, and ops to its last block."""

    def __init__(self, region: Region, rewriter: ConversionRewriter) -> None:
        self.region = region
        self.rewriter = rewriter
        self.arithmetic = ArithBuilder(rewriter)
        self.point = ExitStack()
        """Holds the rewriter at the end of the last block."""

    def start(self, block: Block) -> Values:
        self.point.close()
        self.point.enter_context(self.rewriter.at_end(self.region.append(block)))
        return block.arguments

    def take(self, block: Block, arguments: Values = ()) -> Op:
        """Appends a block's ops, lowered, with these values for its arguments. Returns the last, unmoved."""
        for argument, value in zip(block.arguments, arguments):
            self.rewriter.replace_uses(argument, value)
        *ops, end = block
        for op in ops:
            if op.definition is not OLD_REDUCE:  # Its loop lowers it.
                self.append(op)
        return end

    def append(self, op: Op) -> None:
        if lower := _LOWERINGS.get(op.definition):
            outer, self.rewriter.root = self.rewriter.root, op
            self.rewriter.replace(op, lower(self, op))
            self.rewriter.root = outer
        else:
            self.rewriter.move(op)

    def take_blocks(self, region: Region) -> list[Op]:
        """Appends all the blocks of a region, lowered. Returns the last op of each."""
        blocks, region.blocks = region.blocks, []
        ends: list[Op] = []
        for block in blocks:
            self.start(block)
            for op in [*block]:
                self.append(op)
            ends += filter(None, [self.region.blocks[-1].last])
        return ends

    def jump(self, block: Block, values: Values = (), attrs: DictAttr = NO_ATTRS) -> None:
        self.rewriter.create(BR, values, (), attrs, successors=[block])

    def branch(
        self, condition: Value, yes: Block, no: Block, values: Values = (), attrs: DictAttr = NO_ATTRS
    ) -> None:
        self.rewriter.create(COND_BR, [condition, values, ()], (), attrs, successors=[yes, no])

    def arm(self, block: Block, region: Region, join: Block) -> None:
        self.start(block)
        self.jump(join, self.take(region.blocks[0]).operands)


def _if(layout: _Layout, op: Op) -> Values:
    condition, regions = op.operands[0], [region for region in op.regions if region.blocks]
    while len(regions) == 2 and (opposite := negated(condition)):
        condition, regions = opposite, regions[::-1]
    arms, join = {Block(): region for region in regions}, Block(op.result_types)
    then, otherwise, *_ = *arms, join
    layout.branch(condition, then, otherwise)
    for block, region in arms.items():
        layout.arm(block, region, join)
    layout.start(join)
    if op.results:  # mlir-opt goes on in a block of its own.
        layout.jump(after := Block())
        layout.start(after)
    return join.arguments


def _index_switch(layout: _Layout, op: Op) -> Values:
    numbers, arms, join = op.attrs.integers("cases"), [Block() for _ in op.regions], Block(op.result_types)
    # mlir-opt looks only at the low half of the index.
    is_narrow = layout.rewriter.choice.as_mlir_opt and all(I32.wrap(number) == number for number in numbers)
    type = I32 if is_narrow else I64
    assert SWITCH.branching
    attrs = {"case_values": case_values(numbers, type), **SWITCH.branching.attrs([0] * len(arms))}
    flag = layout.arithmetic.index_cast(op.operands[0], type)
    layout.rewriter.create(SWITCH, [flag], (), attrs, successors=arms)
    default, *cases = zip(arms, op.regions)
    for block, region in (*cases, default):
        layout.arm(block, region, join)
    return layout.start(join)


def _execute_region(layout: _Layout, op: Op) -> Values:
    join = Block(op.result_types)
    layout.jump(op.body)
    for end in layout.take_blocks(op.regions[0]):
        if end.definition is YIELD:
            with layout.rewriter.before(end):
                layout.jump(join, end.operands)
            layout.rewriter.erase(end)
    return layout.start(join)


def _while(layout: _Layout, op: Op) -> Values:
    before, after = (region.blocks[0] for region in op.regions)
    head, done = Block(op.operand_types), Block()
    layout.jump(head, op.operands)
    condition, *passed = layout.take(before, layout.start(head)).operands
    if after.first is after.last and [*after.terminator.operands] == after.arguments:  # A do-while loop.
        layout.branch(condition, head, done, passed, _annotations(op))
    else:
        layout.branch(condition, body := Block(op.result_types), done, passed)
        layout.jump(head, layout.take(after, layout.start(body)).operands, _annotations(op))
    layout.start(done)
    return passed


def _for(layout: _Layout, op: Op) -> Values:
    def body(variable: Value, carried: Values) -> Values:
        return layout.take(op.body, [variable, *carried]).operands

    return _counted(layout, op.operands[:3], op.operands[3:], body, op)


def _parallel(layout: _Layout, op: Op) -> Values:
    """A nest of loops, the innermost of which also reduces."""
    if op.definition is FORALL and op.results:
        raise layout.rewriter.refusal("it has shared outputs, which only bufferization removes")
    bounds = [[as_value(layout.rewriter, index) for index in indices] for indices in bounds_of(op)]
    ranges, reductions = [*zip(*bounds)], reducers(op)

    def nest(point: Values, totals: Values) -> Values:
        if len(point) < len(ranges):
            return _counted(layout, ranges[len(point)], totals, lambda i, xs: nest([*point, i], xs), op)
        layout.take(op.body, point)
        parts = [pair for reduction in reductions for pair in zip(reduction.regions, reduction.operands)]
        ends = (layout.take(how.blocks[0], [total, part]) for total, (how, part) in zip(totals, parts))
        return [end.operands[0] for end in ends]

    return nest([], op.group("inits"))


def _counted(
    layout: _Layout, bounds: Values, inits: Values, body: Callable[[Value, Values], Values], op: Op
) -> Values:
    """A loop whose `body` takes the induction variable and the carried values, and gives the next values."""
    lower, upper, step = bounds
    b, is_signed = layout.arithmetic, "unsignedCmp" not in op.attrs
    head, inside, done = Block(value.type for value in (lower, *inits)), Block(), Block()
    layout.jump(head, [lower, *inits])
    variable, *carried = layout.start(head)
    layout.branch(b.cmpi("slt" if is_signed else "ult", variable, upper), inside, done)
    layout.start(inside)
    yielded = body(variable, carried)
    following = b.addi(variable, step)
    if _may_wrap(bounds, is_signed, layout.rewriter):
        following = b.select(b.cmpi("ult", step, b.subi(upper, variable)), following, upper)
    layout.jump(head, [following, *yielded], _annotations(op) if op.definition is FOR else NO_ATTRS)
    layout.start(done)
    return carried


def _may_wrap(bounds: Values, is_signed: bool, rewriter: Rewriter) -> bool:
    """Whether the last step can take the variable past the largest number, and so back below the bound."""
    type = bounds[0].type
    assert isinstance(type, IntegralType)
    read = type.signed if is_signed else type.unsigned
    lower, upper, step = (read(x) if isinstance(x, int) else None for x in map(known, bounds))
    if upper is None or step is None:  # An index counts elements, and comes nowhere near its limit.
        return step != 1 and type is not INDEX and not rewriter.choice.as_mlir_opt
    last = upper - 1 if lower is None or step <= 0 else upper - 1 - (upper - 1 - lower) % step
    return last + step >= 1 << (type.width - is_signed)


def _annotations(loop: Op) -> DictAttr:
    """LLVM's attributes, such as how to unroll, go on the branch back."""
    return DictAttr({name: value for name, value in loop.attrs.items() if str(value).startswith("#llvm.")})


_LOWERINGS = {
    IF: _if,
    INDEX_SWITCH: _index_switch,
    EXECUTE_REGION: _execute_region,
    WHILE: _while,
    FOR: _for,
    PARALLEL: _parallel,
    OLD_PARALLEL: _parallel,
    FORALL: _parallel,
}


@RULES.pattern(*_LOWERINGS)
def to_blocks(op: Op, rewriter: ConversionRewriter) -> bool:
    """for, if, while and the others -> blocks and branches, for all of them in a region at once"""
    region, parent = op.block and op.block.region, op.parent
    assert region and parent
    is_unknown = not (parent.definition.dialect or parent.definition.bound_to_scope)
    if not (has_body(parent) or parent.definition.takes_blocks or is_unknown):
        raise rewriter.refusal(f"'{parent.name}' around it cannot hold several blocks")
    layout = _Layout(region, rewriter)
    with rewriter.modifying(parent), layout.point:
        layout.take_blocks(region)
    return True
