"""What every command needs: an end without a traceback when its streams fail."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from io import TextIOWrapper

from ..writing import open_text

Main = Callable[[list[str] | None], int]


def command(main: Main, failure: int = 2) -> Callable[..., int]:
    """Make `main` end as a C program does, without a traceback, on Ctrl-C or when it cannot write.

    `failure` is the exit status for the last. It is not 1 by default, which often means "they differ".
    """

    @wraps(main)
    def run(argv: list[str] | None = None) -> int:
        _stand_in_for_closed_streams()
        if isinstance(sys.stdout, TextIOWrapper):  # As on stderr: a console may lack a name's characters.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            try:
                return main(argv)
            finally:  # Also when argparse exits after `--help`.
                sys.stdout.flush()
        except OSError as error:
            is_quiet = isinstance(error, BrokenPipeError)
            with suppress(OSError):
                if not is_quiet:
                    place = error.filename or "<stdout>"
                    verb = "used" if error.filename else "written"
                    print(f"{place}: error: cannot be {verb}: {error.strerror}", file=sys.stderr)
            _drop_unwritable_output()
            return 141 if is_quiet else failure
        except KeyboardInterrupt:
            return 130

    return run


def _stand_in_for_closed_streams() -> None:
    """Python gives None for one. Using the stand-in for input or output fails as an `OSError`."""
    for name, access in ("stdin", os.O_WRONLY), ("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY):
        if getattr(sys, name) is None:
            setattr(sys, name, open_text(os.open(os.devnull, access), "r" if name == "stdin" else "w"))


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
