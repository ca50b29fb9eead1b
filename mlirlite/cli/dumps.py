"""`--mlir-print-ir-before` and `-after`: the IR on standard error, around the passes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import SimpleNamespace

from .. import pipeline
from ..ir.ops import Op
from ..ir.program import Program
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from ..syntax.printing.printer import PrintOptions


class Dumper(Listener):
    def __init__(self, program: Program, flags: SimpleNamespace, options: PrintOptions) -> None:
        self._program = program
        self._flags = flags
        self._options = options

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        flags = self._flags
        if flags.mlir_print_ir_before_all or step.name in flags.mlir_print_ir_before:
            self._dump("Before", step, root)
        run()
        if flags.mlir_print_ir_after_all or step.name in flags.mlir_print_ir_after:
            self._dump("After", step, root)

    def _dump(self, moment: str, step: Pass, op: Op) -> None:
        options = self._options if op is self._program.root else self._options._replace(local_scope=True)
        print(f"// -----// IR Dump {moment} {step.title} ({step.name}) //----- //", file=sys.stderr)
        ending = "" if options.local_scope else "\n"
        print(*pipeline.render(self._program, options, op), ending, sep="", file=sys.stderr)
