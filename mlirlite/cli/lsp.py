"""mlirlite-lsp: the language server, on standard input and output."""

import sys

from .. import __version__
from .arguments import ArgumentParser
from .files import command


@command
def main(argv: list[str] | None = None) -> int:
    description = "A language server for MLIR of any dialect, on standard input and output."
    parser = ArgumentParser(prog="mlirlite-lsp", description=description)
    parser.add_argument("--stdio", action="store_true", help="no effect: some editors pass it")
    parser.add_load_patterns()
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.parse_args(argv)
    from ..lsp.server import serve

    sys.setrecursionlimit(5000)  # Reading past errors takes more frames for each nested region.
    return serve(__version__)
