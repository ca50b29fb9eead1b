"""mlirlite-fmt: format .mlir files, and the `mlir` blocks of Markdown files."""

import argparse
import gc
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator

from mlirlite import __version__
from mlirlite.cli.files import command, open_text, unified_diff, write_atomically
from mlirlite.errors import MlirError
from mlirlite.format import MARKDOWN_SUFFIXES, format_text

_SUFFIXES = (".mlir", *MARKDOWN_SUFFIXES)


@command
def main(argv: list[str] | None = None) -> int:
    options = _parse(argv)
    gc.set_threshold(50_000)  # Tokens live as long as their file, so frequent collections find nothing.
    outcomes: Counter[str] = Counter()

    def fail(error: MlirError) -> None:
        print(error, file=sys.stderr)
        outcomes["failed"] += 1

    def fail_to_list(error: OSError) -> None:
        fail(_os_error(error, error.filename))

    for path in _files(options.paths, fail_to_list):
        try:
            outcomes["changed" if _format(path, options) else "unchanged"] += 1
        except MlirError as error:
            fail(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            fail(_os_error(error, path))
    # Editors put whatever a filter prints into the buffer, standard error included.
    if not options.quiet and (options.dry_run or options.paths != ["-"]):
        print(_summary(outcomes, options.dry_run), file=sys.stderr)
    return 2 if outcomes["failed"] else int(options.dry_run and outcomes["changed"] > 0)


def _parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="mlirlite-fmt",
        description="Format .mlir files, and the `mlir` blocks of Markdown files, in place.",
        epilog="Exits with 1 if --check or --diff finds a change, and with 2 if a file cannot be formatted.",
    )
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input and output")
    add("--check", action="store_true", help="write nothing; name the files that would change")
    add("--diff", action="store_true", help="write nothing; print the changes as a unified diff")
    add("--lines", type=_line_range, metavar="A:B", help="change only lines A to B, counted from 1")
    add("--stdin-filename", default="<stdin>", metavar="NAME", help="the name, and so the kind, of the input")
    add("-q", "--quiet", action="store_true", help="report only errors and warnings")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_intermixed_args(argv)
    if options.lines and (len(options.paths) > 1 or os.path.isdir(options.paths[0])):
        parser.error("--lines needs exactly one file")
    options.dry_run = options.check or options.diff
    return options


def _line_range(text: str) -> tuple[int, int]:
    first, _, last = text.partition(":")
    if not (first.isdecimal() and last.isdecimal() and 1 <= int(first) <= int(last)):
        raise argparse.ArgumentTypeError(f"expected A:B with 1 <= A <= B, not '{text}'")
    return int(first), int(last)


def _files(paths: list[str], on_error: Callable[[OSError], None]) -> list[str]:
    """The files named and those in the folders named, each once, however many links lead to it."""
    found: dict[str, str] = {}
    for path in paths:
        for file in _files_in(path, on_error) if path != "-" and os.path.isdir(path) else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _files_in(top: str, on_error: Callable[[OSError], None]) -> Iterator[str]:
    for folder, folders, names in os.walk(top, onerror=on_error):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                yield os.path.normpath(os.path.join(folder, name))


def _format(path: str, options: argparse.Namespace) -> bool:
    """Format one file as the options ask, and tell whether that changes it."""
    is_stdin = path == "-"
    name = options.stdin_filename if is_stdin else path
    with open_text(sys.stdin.fileno() if is_stdin else path) as stream:
        # Any text with balanced brackets would pass for MLIR, so a stray `*` could ruin a script.
        if not (is_stdin or path.lower().endswith(_SUFFIXES) or ".mlir." in os.path.basename(path)):
            raise MlirError(
                "not named .mlir or .md; to format it anyway, pass it on standard input", path, 1, 1
            )
        old = stream.read()
    new = format_text(old, name, lines=options.lines, on_warning=_warn)
    if options.diff:
        _write_out(unified_diff(old, new, name))
    elif options.check:
        if new != old and not options.quiet:
            print(f"would reformat {name}", file=sys.stderr)
    elif is_stdin:
        _write_out(new)
    elif new != old:
        write_atomically(path, [new])
    return new != old


def _warn(error: MlirError) -> None:
    place = f"{error.file}:{error.line}:{error.column}"
    print(f"{place}: warning: {error.message}; this block is left as it is", file=sys.stderr)


def _os_error(error: OSError, path: str) -> MlirError:
    return MlirError(error.strerror or str(error), path, 1, 1)


def _write_out(text: str) -> None:
    with open_text(sys.stdout.fileno(), "w") as stream:
        stream.write(text)


def _summary(outcomes: Counter[str], dry_run: bool) -> str:
    changed = outcomes["changed"]
    verb = "would be reformatted" if dry_run else "reformatted"
    summary = f"{changed} file{'s' * (changed != 1)} {verb}, {outcomes['unchanged']} unchanged"
    return summary + (f", {outcomes['failed']} failed" if outcomes["failed"] else "")
