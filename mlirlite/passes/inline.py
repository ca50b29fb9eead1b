"""`--inline`: puts the bodies of functions in place of their calls, callees first."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import cache

from ..ir.locations import CallSiteLocation, Location, UnknownLocation
from ..ir.ops import Op, Value
from ..ir.symbols import has_body, nearest_table, symbol_name, symbols_in, visibility
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from .calls import callees_first, functions_under, is_call, names_referred_to
from .pipelines import NestedPipeline, parse_pipeline, parse_steps

MAX_OPS = 5_000_000
"""Calls can double a program at each level, so one that would grow past this is refused at the start."""
_MAX_HEIGHT = 16
"""A function with more levels of calls below it, and one caller, is left for that caller to take apart.

Copying each level into the next, as mlir-opt does, takes quadratic time on a long chain.
"""


@define_pass("inline", title="Inliner")
def inline(
    root: Op,
    rewriter: Rewriter,
    *,
    default_pipeline: str = "canonicalize",
    op_pipelines: Sequence[str] = (),
    max_iterations: int = 4,
    inlining_threshold: int = -1,
) -> None:
    """Inline calls, and canonicalize each function before and after."""
    if not root.definition.symbol_table:
        raise rewriter.program.error(root, "is not a symbol table, so inline cannot run on it")
    pipelines = {"": NestedPipeline("any", parse_steps(default_pipeline))}
    pipelines |= {nest.anchor: nest for nest in map(parse_pipeline, op_pipelines) if nest.steps}
    Inliner(root, rewriter, pipelines, max(max_iterations, 1), inlining_threshold).run()


class Inliner:
    def __init__(
        self,
        root: Op,
        rewriter: Rewriter,
        pipelines: dict[str, NestedPipeline],
        iterations: int,
        threshold: int,
    ) -> None:
        self._root = root
        self._rewriter = rewriter
        self._pipelines = pipelines
        self._iterations = iterations
        self._threshold = threshold
        self._symbols = cache(symbols_in)
        self._functions = functions_under(root)
        self._recursive: set[Op] = set()
        self._uses: Counter[Op] = Counter()
        self._pinned: set[str] = set()
        """The names that more than calls and function constants refer to. Those functions stay."""
        self._size = cache(lambda function: len(function.walk()) - 1)
        self._can_move = cache(_can_move)

    def run(self) -> None:
        callees = {function: self._referred(function.walk()) for function in self._functions}
        self._uses.update(self._referred(self._root.walk()))
        if any(map(self._is_hidden, self._functions)):
            others = (op for op in self._root.walk() if not op.definition.callee)
            self._pinned = names_referred_to(others)
        groups = list(callees_first(self._functions, callees.__getitem__))
        order = [function for group in groups for function in group]
        self._recursive = {f for group in groups for f in group if len(group) > 1 or f in callees[f]}
        self._plan(order)
        heights: dict[Op, int] = {}
        for function in order:
            heights[function] = 1 + max((heights.get(callee, 0) for callee in callees[function]), default=0)
        left = {f: None for f in order if heights[f] > _MAX_HEIGHT and self._is_for_its_caller(f)}
        for function in [*(f for f in order if f not in left), *reversed(left)]:
            if function.block:
                self._process(function)

    def _target(self, op: Op) -> Op | None:
        """The function with a body that a call or a function constant names."""
        name = op.attrs.symbol(op.definition.callee)
        table = nearest_table(op)
        function = self._symbols(table).get(name) if table else None
        return function if function and has_body(function) else None

    def _referred(self, ops: Iterable[Op]) -> list[Op]:
        return [f for op in ops if op.definition.callee and (f := self._target(op))]

    def _is_hidden(self, function: Op) -> bool:
        """Whether all its uses are in sight."""
        table = function.parent
        is_closed = table and (not table.parent or visibility(table) == "private")
        return visibility(function) == "private" or bool(visibility(function) == "nested" and is_closed)

    def _may_erase(self, function: Op) -> bool:
        return self._is_hidden(function) and symbol_name(function) not in self._pinned

    def _is_for_its_caller(self, function: Op) -> bool:
        return self._threshold < 0 and self._uses[function] == 1 and self._may_erase(function)

    def _plan(self, order: Sequence[Op]) -> None:
        """Sees the functions, callees first, before any is changed. It refuses an explosion."""
        added: dict[Op, int] = {}
        for function in order if self._threshold < 0 else ():
            calls = self._calls_in(function.walk())
            added[function] = sum(self._size(callee) + added[callee] for _, callee in calls)
            if added[function] > MAX_OPS:
                problem = f"would grow by over {MAX_OPS:,} ops if its calls were inlined"
                raise self._rewriter.program.error(function, f"{problem}; mark some of them no_inline")
        self._size.cache_clear()
        self._can_move.cache_clear()

    def _process(self, function: Op) -> None:
        for _ in range(self._iterations):
            pipeline = self._pipelines.get(function.name, self._pipelines[""])
            if pipeline.steps:
                self._uses.subtract(self._referred(function.walk()))
                pipeline.run(function, self._rewriter)
                self._uses.update(self._referred(function.walk()))
            if not self._uses[function] and self._may_erase(function):
                self._rewriter.discard(function)
                return
            if not self._inline_calls(function):
                return

    def _calls_in(self, ops: Iterable[Op]) -> list[tuple[Op, Op]]:
        """Those that can be inlined, each with its callee."""
        calls = [(op, callee) for op in ops if is_call(op) and (callee := self._target(op))]
        return [
            (call, callee)
            for call, callee in calls
            if callee not in self._recursive and self._can_move(callee) and _can_replace(call, callee)
        ]

    def _inline_calls(self, function: Op) -> bool:
        edits, ops = self._rewriter.edits, function.walk()
        pending, size = deque(_in_order(self._calls_in(ops))), len(ops) - 1
        while pending:
            call, callee = pending.popleft()
            if self._threshold == 0 or 0 < self._threshold < self._size(callee) * 100 // size:
                continue
            new = _replace_call(call, callee, self._rewriter)
            size += len(new) - 1
            pending += _in_order(self._calls_in(new))
            self._uses.update(self._referred(new))
            self._uses[callee] -= 1
            if not self._uses[callee] and self._may_erase(callee):
                self._uses.subtract(self._referred(callee.walk()))
                self._rewriter.discard(callee)
        return self._rewriter.edits != edits


def _branches(function: Op) -> bool:
    return len(function.regions[0].blocks) > 1


def _in_order(calls: Sequence[tuple[Op, Op]]) -> list[tuple[Op, Op]]:
    """A block is split from its end, so that each op moves once."""
    return [pair for pair in calls if not _branches(pair[1])] + [p for p in calls[::-1] if _branches(p[1])]


def _is_known(op: Op) -> bool:
    """Of an unregistered op in generic form, not even the dialect may exist."""
    definition = op.definition
    return bool(definition.dialect or definition.is_opaque or definition.pure or definition.may_be_inlined)


def _can_move(function: Op) -> bool:
    if "no_inline" in function.attrs or not (
        _branches(function) or function.body.terminator.definition.inlined_as
    ):
        return False
    return all(_is_known(op) and symbol_name(op) is None for op in function.walk()[1:])


def _can_replace(call: Op, callee: Op) -> bool:
    assert call.parent
    if "no_inline" in call.attrs or not _is_known(call.parent) or call.parent.definition.graph:
        return False
    is_in_function = call.parent.definition is callee.definition
    runs_once = is_in_function and call.block is call.parent.body
    if not runs_once and any(op.definition.allocates_on_stack for op in callee.walk()):
        return False  # In a loop, the stack would grow with each iteration.
    if is_in_function:
        return True
    if any(op.definition.bound_to_scope for op in callee.walk()):
        return False
    return not _branches(callee) or call.parent.definition.takes_blocks


def _replace_call(call: Op, callee: Op, rewriter: Rewriter) -> list[Op]:
    """Gives all the new ops."""
    rewriter.root = call
    mapping: dict[Value, Value] = dict(zip(callee.body.arguments, call.operands))
    if _branches(callee):
        new, results = _copy_blocks(call, callee, rewriter)
    else:
        *body, last = callee.body
        new = [inner for op in body for inner in rewriter.clone(op, mapping).walk()]
        results = [mapping[value] for value in last.operands]
    if not isinstance(site := _location(call, rewriter), UnknownLocation):
        for op in new:
            op.location = CallSiteLocation(_location(op, rewriter), site)
    for old, value in zip(call.results, results):
        rewriter.replace_uses(old, value)
    rewriter.erase(call)
    return new


def _copy_blocks(call: Op, callee: Op, rewriter: Rewriter) -> tuple[list[Op], list[Value]]:
    """Each return becomes a branch to the rest of the call's block. Gives the new ops, and the results."""
    head = call.block
    assert head and head.region
    entry, *others = blocks = callee.regions[0].clone({}).blocks
    rest = rewriter.split_block(call)
    results: list[Value] = [rewriter.add_argument(rest, type) for type in call.result_types]
    rewriter.move_blocks(others, head.region, head)
    for block in blocks:
        if (last := block.terminator).definition.inlined_as:
            with rewriter.before(last):
                branch = rewriter.create(last.definition.inlined_as, last.operands, (), successors=[rest])
            branch.offset, branch.span, branch.location = last.offset, last.span, last.location
            rewriter.erase(last)
    new = [inner for block in blocks for op in block for inner in op.walk()]
    with rewriter.at_end(head):
        rewriter.inline_block(entry, call.operands)
    return new, results


def _location(op: Op, rewriter: Rewriter) -> Location:
    return op.location or rewriter.program.source.location(op.offset)
