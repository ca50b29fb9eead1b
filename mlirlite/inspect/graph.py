"""Draws a program for Graphviz: a box for each op, with its constants inside, and shapes on the edges."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence

from ..errors import clipped, printable
from ..ir.attributes import DenseArrayAttr, FloatAttr, IntegerAttr, SymbolRefAttr
from ..ir.dense import DenseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..ir.symbols import has_body, symbol_name
from ..ir.types import DYNAMIC, UNKNOWN, ShapedType
from .census import constant_of
from .costs import product_sizes
from .layers import find_layers
from .surgery import inputs_of

_ENDS, _PRODUCTS, _ELEMENTWISE, _OTHERS, _UNREGISTERED = "#eeeeee", "#d6e6f5", "#d9efd5", "#fbe3c8", "#e6dcf2"
_STYLE = """\
  graph [fontname=Helvetica, fontsize=11, labeljust=l, ranksep=0.2, color="#bbbbbb"]
  node [fontname=Helvetica, fontsize=10, shape=box, style="rounded,filled", height=0.3, penwidth=0.5]
  edge [fontname=Helvetica, fontsize=9, arrowsize=0.6, color="#555555", fontcolor="#555555"]"""
_LAYERS_STYLE = 'fontsize=16, style="rounded,dashed", color="#555555"'
_BACK_EDGE = ", style=dashed, constraint=false"
_MAX_LINES, _MAX_WIDTH = 10, 48


def dot_lines(program: Program) -> Iterator[str]:
    drawing = _Drawing(program)
    yield "digraph model {"
    yield _STYLE
    yield from drawing.contents(program.root, "  ")
    yield from drawing.edges()
    yield "}"


def _quoted(*lines: str) -> str:
    """Graphviz gives a meaning to quotes, backslashes and HTML's entities, even in a plain string."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    texts = (printable(clipped(line, _MAX_WIDTH)) for line in lines)
    return '"' + "\\n".join(text.translate(escapes) for text in texts) + '"'


def _brief(type: Type) -> str:
    """As `1x?x8 f32`."""
    if not isinstance(type, ShapedType):
        return "" if type is UNKNOWN else str(type)
    sizes = ["*"] if type.shape is None else ["?" if size == DYNAMIC else str(size) for size in type.shape]
    return f"{'x'.join(sizes)} {type.element.held_as}".strip()


def _plainly(attr: Attribute) -> str:
    """A number, a short list of them or a symbol, without its type; else nothing."""
    if isinstance(attr, IntegerAttr | FloatAttr):
        return _number(attr.value)
    if isinstance(attr, DenseArrayAttr) and 0 < len(attr.values) <= 8:
        return ",".join("?" if number == DYNAMIC else _number(number) for number in attr.values)
    if isinstance(attr, DenseAttr) and attr.type.size <= 8:
        is_plain = all(isinstance(number, int) for number in attr.values)
        return ",".join(map(_number, attr.numbers)) if is_plain else ""
    return str(attr) if isinstance(attr, SymbolRefAttr) else ""


def _number(number: float) -> str:
    if isinstance(number, float):
        return f"{number:.4g}"
    return str(int(number)) if abs(number) < 2**64 else "..."


def _packed(details: Iterable[str]) -> list[str]:
    """Short ones share a line, so that a long model is no longer than it must be."""
    lines: list[str] = []
    for detail in details:
        if lines and len(lines[-1]) + len(detail) < _MAX_WIDTH - 8:
            lines[-1] += f"   {detail}"
        elif len(lines) == _MAX_LINES:
            return [*lines, "..."]
        else:
            lines.append(detail)
    return lines


def _colour(op: Op) -> str:
    if not op.definition.dialect or op.definition.terminator:
        return _ENDS if op.definition.terminator else _UNREGISTERED
    return _PRODUCTS if product_sizes(op) else _ELEMENTWISE if op.definition.elementwise else _OTHERS


def _is_folded(op: Op | None) -> bool:
    """Whether it is shown inside its users, as a constant or an empty tensor is."""
    if not op or op.operands or op.regions or not (constant_of(op) is not None or op.is_pure):
        return False
    return any(result.users for result in op.results)


def _is_opened(op: Op) -> bool:
    """Whether its regions are drawn. A body of scalar arithmetic, as in linalg, is only listed."""
    if op.definition.isolated or not op.results:
        return bool(op.regions)
    return any(isinstance(type, ShapedType) for inner in op.walk()[1:] for type in inner.result_types)


class _Drawing:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._count = 0
        self._nodes: dict[Value, str] = {}
        self._boxes: dict[Op, str] = {}
        self._uses: list[tuple[Value, str, str]] = []
        """Each with the node that uses it, and the edge's style."""

    def _id(self) -> str:
        self._count += 1
        return f"n{self._count}"

    def edges(self) -> Iterator[str]:
        edges = (
            f"  {self._nodes[value]} -> {user} [label={_quoted(' ' + _brief(value.type))}{style}]"
            for value, user, style in self._uses
            if value in self._nodes
        )
        return iter(dict.fromkeys(edges))

    def contents(self, parent: Op, indent: str, exit: str = "") -> Iterator[str]:
        """`exit` is the node that stands for `parent`, to which its terminators lead."""
        for position, argument in enumerate(parent.region_arguments()):
            self._nodes[argument] = node = self._id()
            label = _quoted(argument.name or f"%arg{position}")
            yield f'{indent}{node} [label={label}, shape=ellipse, fillcolor="{_ENDS}"]'
        ops = []
        for op in parent.children():
            if exit and op.definition.terminator and not op.successors:
                self._uses += ((value, exit, "") for value in op.operands)
            elif not _is_folded(op):
                ops.append(op)
        layers_of = {
            op: layers for layers in find_layers({op: self._look(op) for op in ops}) for op in layers.ops
        }
        for op in ops:
            if op not in layers_of:
                yield from self._op(op, indent)
            elif op is layers_of[op].ops[0]:
                yield from self._layers(*layers_of[op], indent)

    def _look(self, op: Op) -> Hashable:
        """All that is drawn of it. A function or a branch is like no other op."""
        if not op.results:
            return op
        types = [_brief(value.type) for value in (*inputs_of(op), *op.results)]
        return op.name, *types, *self._details(op, False), *map(self._inner_look, op.walk()[1:])

    def _inner_look(self, op: Op) -> Hashable:
        return op.name, *map(_brief, op.result_types), *self._details(op, True)

    def _layers(self, ops: Sequence[Op], length: int, indent: str) -> Iterator[str]:
        """The first stands for all. What one hands to the next is a dashed edge back up."""
        yield f"{indent}subgraph cluster_{self._id()} {{"
        yield f'{indent}  graph [label="{len(ops) // length} times", {_LAYERS_STYLE}]'
        for op in ops[:length]:
            yield from self._op(op, indent + "  ")
        yield f"{indent}}}"
        layer_of: dict[Op | None, int] = {op: at // length for at, op in enumerate(ops)}
        for at, op in enumerate(ops[length:], length):
            box, drawn = self._boxes[ops[at % length]], set(inputs_of(ops[at % length]))
            self._nodes.update(dict.fromkeys(op.results, box))
            for value in inputs_of(op):
                if value.op not in layer_of and value not in drawn:
                    self._uses.append((value, box, ""))
                elif layer_of.get(value.op, layer_of[op]) != layer_of[op]:
                    self._uses.append((value, box, _BACK_EDGE))

    def _op(self, op: Op, indent: str) -> Iterator[str]:
        is_opened, is_box = _is_opened(op), not (op.definition.symbol_table or has_body(op))
        node = self._id() if is_box else ""
        if is_opened:
            yield f"{indent}subgraph cluster_{self._id()} {{"
            yield f"{indent}  label={_quoted(f'@{name}' if (name := symbol_name(op)) else op.name)}"
            yield from self.contents(op, indent + "  ", node)
            yield f"{indent}}}"
        if is_box:
            tooltip = _quoted(" ".join(result.name or "" for result in op.results[:4]), self._place(op))
            label = _quoted(op.name, *_packed(self._details(op, is_opened)))
            yield f'{indent}{node} [label={label}, fillcolor="{_colour(op)}", tooltip={tooltip}]'
            self._nodes.update(dict.fromkeys(op.results, node))
            self._boxes[op] = node
            self._uses += ((value, node, "") for value in (op.operands if is_opened else inputs_of(op)))

    def _place(self, op: Op) -> str:
        return f"line {self._program.source.location(op.offset).line}"

    def _details(self, op: Op, is_opened: bool) -> Iterator[str]:
        if op.regions and not is_opened:
            yield ", ".join(inner.name for inner in op.children() if not inner.definition.terminator)
        groups = op.definition.operand_groups(op) if op.definition.dialect else {"": op.operands}
        for role, value in ((role, value) for role, group in groups.items() for value in group):
            if value.op and _is_folded(value.op):
                yield f"{role or value.name or 'constant'}: {self._folded(value, value.op)}"
        for name, attr in op.attrs.entries.items():
            if (
                name != "operandSegmentSizes"
                and attr is not op.definition.defaults.get(name)
                and _plainly(attr)
            ):
                yield f"{name}: {_plainly(attr)}"

    def _folded(self, value: Value, op: Op) -> str:
        if (constant := constant_of(op)) is None:
            return f"{op.name} {_brief(value.type)}"
        is_short = not isinstance(value.type, ShapedType) or (value.type.is_static and value.type.size == 1)
        if is_short and (text := _plainly(constant)):
            return text
        return _brief(value.type) + " (absent)" * self._program.is_absent(constant)
