"""mlirlite-fmt: format .mlir files, and the `mlir` blocks of Markdown files."""

import argparse
import gc
import os

from ..errors import MlirError
from ..format import MARKDOWN_SUFFIXES, format_text
from .editing import STDIN, argument_parser, edit_files, warn
from .files import command

_SUFFIXES = (".mlir", *MARKDOWN_SUFFIXES)


@command
def main(argv: list[str] | None = None) -> int:
    options = _parse(argv)
    gc.set_threshold(50_000)  # Tokens live as long as their file, so frequent collections find nothing.

    def reformat(text: str, name: str) -> str:
        # Any text with balanced brackets would pass for MLIR, so a stray `*` could ruin a script.
        is_ours = name.lower().endswith(_SUFFIXES) or ".mlir." in os.path.basename(name)
        if not is_ours and name != options.stdin_filename:
            raise MlirError("not named .mlir or .md; to format it, pass it on standard input", name, 1, 1)
        return format_text(text, name, lines=options.lines, on_warning=warn)

    return edit_files(_files(options.paths), reformat, options, "reformatted")


def _parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argument_parser("mlirlite-fmt", "Format .mlir files, and the mlir blocks of Markdown, in place.")
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input and output")
    add("--lines", type=_line_range, metavar="A:B", help="change only lines A to B, counted from 1")
    add("--stdin-filename", metavar="NAME", help="the name, and so the kind, of standard input")
    options = parser.parse_intermixed_args(argv)
    if options.lines and (len(options.paths) > 1 or os.path.isdir(options.paths[0])):
        parser.error("--lines needs exactly one file")
    return options


def _line_range(text: str) -> tuple[int, int]:
    first, _, last = text.partition(":")
    if not (first.isdecimal() and last.isdecimal() and 1 <= int(first) <= int(last)):
        raise argparse.ArgumentTypeError(f"expected A:B with 1 <= A <= B, not '{text}'")
    return int(first), int(last)


def _files(paths: list[str]) -> list[str]:
    """The files named and those in the folders named, each once, however many links lead to it."""
    found: dict[str, str] = {}
    for path in paths:
        for file in _files_in(path) if path != STDIN and os.path.isdir(path) else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _files_in(top: str) -> list[str]:
    files = []
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = [name for name in names if name.lower().endswith(_SUFFIXES) and not name.startswith(".")]
        files += [os.path.join(folder, name).removeprefix("./") for name in sorted(wanted)]
    # A folder that cannot be listed goes in as a file, to be reported when it cannot be opened either.
    return files + [error.filename for error in unreadable]
