"""mlirlite-lsp: the language server, on standard input and output."""

import os
import sys
from typing import BinaryIO

from .. import __version__
from .arguments import ArgumentParser
from .files import command


@command
def main(argv: list[str] | None = None) -> int:
    description = "A language server for MLIR of any dialect, on standard input and output."
    parser = ArgumentParser(prog="mlirlite-lsp", description=description)
    parser.add_argument("--stdio", action="store_true", help="no effect: some editors pass it")
    parser.add_load_patterns(at_once=False)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    paths = parser.parse_args(argv).load_patterns
    input, output = _take_streams()
    for path in paths:
        parser.load(path)
    from ..lsp.server import serve

    sys.setrecursionlimit(5000)  # Reading past errors takes more frames for each nested region.
    return serve(__version__, input, output)


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps them for the protocol. What a user's dialect prints goes to standard error, the editor's log."""
    input, output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(sys.stderr.fileno(), 1)
    sys.stdout = sys.stderr
    return input, output
