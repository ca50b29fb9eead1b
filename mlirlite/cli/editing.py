"""What the commands that edit files in place share: --check, --diff, errors per file and the summary."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader, StringIO
from typing import cast

from .. import __version__
from ..errors import MlirError, printable
from ..format import require_text
from ..writing import open_text, write_atomically
from .arguments import ArgumentParser

STDIN = "-"
Edit = Callable[[str, str], str]  # from a file's text and name to its new text


def argument_parser(program: str, description: str) -> ArgumentParser:
    epilog = "Exits with 1 if --check or --diff finds a change, and with 2 if a file fails."
    parser = ArgumentParser(prog=program, description=description, epilog=epilog)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; name the files that would change"
    )
    parser.add_argument("--diff", action="store_true", help="write nothing; print the changes as a diff")
    parser.add_argument("-q", "--quiet", action="store_true", help="report only errors and warnings")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.set_defaults(stdin_filename="<stdin>")
    return parser


def edit_files(paths: list[str], edit: Edit, options: argparse.Namespace, done: str) -> int:
    """Edit each file, going on after one that fails. Returns the exit status. `done` is for the summary."""
    is_dry_run = options.check or options.diff
    changed = failed = 0
    for path in paths:
        try:
            changed += _edit_file(path, edit, options)
        except MlirError as error:
            print(error, file=sys.stderr)
            failed += 1
    # Editors put whatever a filter prints into the buffer, standard error included.
    if not options.quiet and (is_dry_run or paths != [STDIN]):
        summary = f"{changed} file{'s' * (changed != 1)} {'would be ' * is_dry_run}{done}"
        summary += f", {len(paths) - changed - failed} unchanged" + f", {failed} failed" * (failed > 0)
        print(summary, file=sys.stderr)
    return 2 if failed else int(is_dry_run and changed > 0)


def warn(error: MlirError) -> None:
    kind = "note" if error.severity == "note" else "warning"
    print(f"{error.file}:{error.line}:{error.column}: {kind}: {printable(error.message)}", file=sys.stderr)


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """A fault of one file does not stop the others; one of standard output does."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MlirError(error.strerror or str(error), name, 1, 1) from None


def _edit_file(path: str, edit: Edit, options: argparse.Namespace) -> bool:
    name = options.stdin_filename if path == STDIN else path
    with _blaming(name):
        with open_text(sys.stdin.fileno() if path == STDIN else path) as stream:
            start = cast(BufferedReader, stream.buffer).peek()[:4]
            require_text(start.decode(errors="surrogateescape"), name)  # Bytecode may be gigabytes long.
            old = stream.read()
        new = edit(old, name)
    if options.diff:
        _write_out(_diff(old, new, name) if new != old else [])
    elif options.check:
        if new != old and not options.quiet:
            print(f"would change {name}", file=sys.stderr)
    elif path == STDIN:
        _write_out([new])
    elif new != old:
        with _blaming(name):
            write_atomically(path, [new])
    return new != old


def _diff(old: str, new: str, name: str) -> Iterable[str]:
    """The change as `patch -p0` takes it."""
    import difflib

    before, after = (list(StringIO(text, newline="\n")) for text in (old, new))
    label = name + "\t" * (" " in name)  # The tab tells `patch` where the name ends.
    for line in difflib.unified_diff(before, after, label, label):
        yield line if line.endswith("\n") else line + "\n\\ No newline at end of file\n"


def _write_out(chunks: Iterable[str]) -> None:
    with open_text(sys.stdout.fileno(), "w") as stream:
        stream.writelines(chunks)
