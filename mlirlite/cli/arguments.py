"""The parser of arguments for every command but `mlirlite-opt`, which follows mlir-opt's own."""

import argparse
import sys
from typing import Any


class ArgumentParser(argparse.ArgumentParser):
    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own hides a failure to write, so that `--help` to a full disk would succeed."""
        (file or sys.stderr).write(message)
