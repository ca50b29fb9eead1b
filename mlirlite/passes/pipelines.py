"""Pipelines of passes, and mlir-opt's way of writing them."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..errors import MlirError
from ..ir.ops import Op
from ..rewrite.passes import Pass
from ..rewrite.rewriter import Rewriter
from . import make_pass


class NestedPipeline(NamedTuple):
    """`anchor(steps)`: steps to run on an op of that name."""

    anchor: str
    steps: list[Pass | NestedPipeline]

    def run(self, root: Op, rewriter: Rewriter) -> None:
        """A nest among the steps runs on each of its ops directly inside the root."""
        if self.anchor not in (root.name, "any"):
            raise rewriter.program.error(root, f"is not the '{self.anchor}' that the pass pipeline runs on")
        for step in self.steps:
            for op in [root] if isinstance(step, Pass) else root.children():
                if isinstance(step, Pass) or step._takes(op, rewriter):
                    step.run(op, rewriter)

    def _takes(self, op: Op, rewriter: Rewriter) -> bool:
        if op.name == self.anchor and op.definition.dialect and not op.definition.isolated:
            raise rewriter.program.error(op, "is not isolated from above, so no pass can be nested on it")
        return op.name == self.anchor or (self.anchor == "any" and op.definition.isolated)


def parse_steps(text: str) -> list[Pass | NestedPipeline]:
    """Reads `func.func(canonicalize{exact}, cse), symbol-dce`."""
    open_nests = [NestedPipeline("", [])]
    step = re.compile(r"([\w.-]+)\s*(?:(\()|\{((?:[^{}]|\{[^{}]*\})*)\})?|[^\s,]")
    for found in step.finditer(text):
        name, opens, options = found.groups()
        if opens:
            open_nests[-1].steps.append(nest := NestedPipeline(name, []))
            open_nests.append(nest)
        elif name:
            open_nests[-1].steps.append(make_pass(name, options or ""))
        elif found[0] == ")" and len(open_nests) > 1:
            open_nests.pop()
        else:
            raise MlirError(f"unexpected '{found[0]}' at character {found.start() + 1} of the pass pipeline")
    if len(open_nests) > 1:
        raise MlirError(f"'{open_nests[-1].anchor}(' is not closed in the pass pipeline")
    return open_nests[0].steps


def parse_pipeline(text: str) -> NestedPipeline:
    match parse_steps(text):
        case [NestedPipeline() as pipeline]:
            return pipeline
    raise MlirError("a pass pipeline is wrapped in the op that it runs on, as in 'builtin.module(cse)'")
