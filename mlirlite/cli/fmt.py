"""mlirlite-fmt: format .mlir files, and the `mlir` blocks of Markdown files."""

import argparse
import gc
import os

from ..errors import MlirError
from ..format import MARKDOWN_SUFFIXES, format_text
from .editing import argument_parser, edit_files, warn
from .files import command
from .folders import find_files, is_excluded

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
        if name == options.stdin_filename and is_excluded(name, options.exclude):
            return text
        return format_text(text, name, lines=options.lines, on_warning=warn)

    return edit_files(find_files(options.paths, _SUFFIXES, options.exclude), reformat, options, "reformatted")


def _parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argument_parser("mlirlite-fmt", "Format .mlir files, and the mlir blocks of Markdown, in place.")
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input and output")
    add(
        "--lines",
        type=_line_range,
        action="append",
        metavar="A:B",
        help="change only lines A to B, counted from 1; may be repeated",
    )
    add(
        "--exclude",
        action="append",
        default=[],
        metavar="GLOB",
        help="leave out the files and folders that match, even if they are named; may be repeated",
    )
    add("-i", "--in-place", action="store_true", help="no effect: files are always formatted in place")
    add("--stdin-filename", metavar="NAME", help="names standard input; a .md name means Markdown")
    options = parser.parse_intermixed_args(argv)
    if options.lines and (len(options.paths) > 1 or os.path.isdir(options.paths[0])):
        parser.error("--lines needs exactly one file")
    return options


def _line_range(text: str) -> tuple[int, int]:
    first, _, last = text.partition(":")
    if not (first.isdecimal() and last.isdecimal() and 1 <= int(first) <= int(last)):
        raise argparse.ArgumentTypeError(f"expected A:B with 1 <= A <= B, not '{text}'")
    return int(first), int(last)
