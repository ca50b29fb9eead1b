"""The parser of arguments for every command but `mlirlite-opt`, which follows mlir-opt's own."""

import argparse
import sys
from typing import Any

from ..errors import MlirError


class ArgumentParser(argparse.ArgumentParser):
    def add_load_patterns(self, *, at_once: bool = True) -> None:
        """For a command that reads IR. Each file is loaded as its flag is read, or else by `load`."""
        type = self.load if at_once else str
        help = "a file that defines ops of your own; may be repeated"
        self.add_argument(
            "--load-patterns", action="append", default=[], type=type, metavar="FILE.py", help=help
        )

    def add_weights(self) -> None:
        help = "a safetensors file with the weights that the input lacks"
        self.add_argument("--weights", metavar="FILE", help=help)

    def load(self, path: str) -> str:
        from .patterns import load_patterns

        try:
            load_patterns(path)
        except MlirError as error:
            self.exit(2, f"{error}\n")
        return path

    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own hides a failure to write, so that `--help` to a full disk would succeed."""
        (file or sys.stderr).write(message)
