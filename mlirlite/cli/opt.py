"""`mlirlite-opt`: reads MLIR, runs passes on it, and prints it."""

from __future__ import annotations

import argparse
import sys

from ..dialects import find_dialect
from ..errors import MlirError
from ..ir.source import Source
from ..rewrite import cse, greedy
from ..syntax.printer import PrintOptions
from ..syntax.read import read
from ..syntax.write import write
from ..verify.verifier import Verifier
from .files import command


@command
def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("file", nargs="?", default="-")
    parser.add_argument("--syntax", type=int)
    for flag in "split-input-file allow-unregistered-dialect mlir-print-op-generic mlir-print-local-scope mlir-print-debuginfo".split():
        parser.add_argument(f"--{flag}", f"-{flag}", action="store_true")
    args, passes = parser.parse_known_args(argv)
    text = open(0 if args.file == "-" else args.file, encoding="utf-8-sig", errors="surrogateescape").read()
    options = PrintOptions(
        args.mlir_print_op_generic,
        args.mlir_print_local_scope,
        args.mlir_print_debuginfo,
        release=args.syntax,
    )
    status, line = 0, 1
    for number, part in enumerate(text.split("// -----") if args.split_input_file else [text]):
        print("// -----\n" if number else "", end="")
        try:
            program = read(Source(part, "<stdin>" if args.file == "-" else args.file, line), find_dialect)
            verifier = Verifier(program)
            verifier.verify()
            for name in passes:
                if "cse" in name:
                    cse.eliminate_common_subexpressions(program.root)
                elif "canonicalize" in name:
                    disabled = name.partition("disable-patterns=")[2].split(",")
                    greedy.canonicalize(
                        program, program.root, greedy.Options(disabled=disabled, exact="exact" in name)
                    )
                verifier.verify()
            print("".join(write(program, options)), end="" if options.local_scope else "\n")
        except MlirError as error:
            print(error, file=sys.stderr)
            status = 1
        line += part.count("\n")
    return status
