"""What every command needs: safe writing, and a quiet end when it is interrupted."""

import os
import stat
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from io import TextIOWrapper

Main = Callable[[list[str] | None], int]


def open_text(file: str | int, mode: str = "r") -> TextIOWrapper:
    """Open a path or descriptor so that line ends and stray bytes survive a round trip."""
    binary = open(file, mode + "b", closefd=isinstance(file, str))  # noqa: SIM115
    return TextIOWrapper(binary, encoding="utf-8", errors="surrogateescape", newline="")


def write_atomically(path: str, chunks: Iterable[str]) -> None:
    """Replace the file's content all at once, or not at all. Its mode and links to it by name stay."""
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not (stat.S_ISREG(mode) and os.access(path, os.W_OK)):
        # Renaming would replace a device or pipe, and override a file's write protection.
        with open_text(path, "w") as stream:
            stream.writelines(chunks)
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".mlirlite-{os.urandom(6).hex()}.tmp")
    try:
        with open_text(draft, "x") as stream:
            if mode is not None:
                os.chmod(draft, stat.S_IMODE(mode))
            stream.writelines(chunks)
        os.replace(draft, target)
    except OSError as error:
        if error.filename == draft:
            error.filename, error.filename2 = path, None
        raise
    finally:
        if os.path.lexists(draft):
            os.unlink(draft)


def command(main: Main) -> Callable[..., int]:
    """Make `main` end as a C program does, without a traceback, on a closed pipe or Ctrl-C."""

    @wraps(main)
    def run(argv: list[str] | None = None) -> int:
        try:
            status = main(argv)
            sys.stdout.flush()
            return status
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        except KeyboardInterrupt:
            return 130

    return run
