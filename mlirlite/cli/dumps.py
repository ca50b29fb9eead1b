"""`--mlir-print-ir-before`, `-after` and their kin: the IR on standard error, around the passes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import SimpleNamespace

from .. import pipeline
from ..errors import MlirError, printable
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.symbols import symbol_name
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from ..syntax.printing.printer import PrintOptions
from ..verify.verifier import verify


class Dumper(Listener):
    def __init__(self, program: Program, flags: SimpleNamespace, options: PrintOptions) -> None:
        self._program = program
        self._flags = flags
        self._options = options

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        flags = self._flags
        if flags.mlir_print_ir_before_all or step.name in flags.mlir_print_ir_before:
            self._dump(f"Before {step.title}", step, root)
        is_due = flags.mlir_print_ir_after_all or step.name in flags.mlir_print_ir_after
        before = _fingerprint(root) if is_due and flags.mlir_print_ir_after_change else None
        try:
            run()
        except MlirError:
            if is_due or flags.mlir_print_ir_after_failure:
                self._dump(f"After {step.title} Failed", step, root, not self._is_valid(root))
            raise
        if is_due and not flags.mlir_print_ir_after_failure and not (before and before == _fingerprint(root)):
            self._dump(f"After {step.title}", step, root)

    def _is_valid(self, root: Op) -> bool:
        try:
            verify(self._program, root)
        except MlirError:
            return False
        return True

    def _dump(self, moment: str, step: Pass, op: Op, is_invalid: bool = False) -> None:
        heading = f"IR Dump {moment} ({step.name})"
        if self._flags.mlir_print_ir_module_scope:
            name = symbol_name(op)
            heading += f" ('{op.name}' operation{'' if name is None else f': @{name}'})"
            op = self._program.root
        is_local = self._options.local_scope or op is not self._program.root
        options = self._options._replace(local_scope=is_local, maybe_invalid=is_invalid)
        print(f"// -----// {printable(heading)} //----- //", file=sys.stderr)
        print(*pipeline.render(self._program, options, op), "" if is_local else "\n", sep="", file=sys.stderr)


def _fingerprint(root: Op) -> list[object]:
    ops = root.walk()
    return [
        *((op, op.block, op.attrs, op.location, op.operands, op.result_types, *op.successors) for op in ops),
        *((argument, argument.type, argument.location) for op in ops for argument in op.region_arguments()),
    ]
