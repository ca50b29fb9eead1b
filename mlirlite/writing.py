"""Writes files so that a failure loses nothing."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper


def open_text(file: str | int, mode: str = "r") -> TextIOWrapper:
    """Open a path or descriptor so that line ends and stray bytes survive a round trip."""
    binary = open(file, mode + "b", closefd=isinstance(file, str))  # noqa: SIM115
    return TextIOWrapper(binary, encoding="utf-8", errors="surrogateescape", newline="")


def write_atomically(path: str, chunks: Iterable[str]) -> None:
    write_bytes_atomically(path, (chunk.encode(errors="surrogateescape") for chunk in chunks))


def write_bytes_atomically(path: str, chunks: Iterable[bytes]) -> None:
    """Replace the file's content, or on failure leave it as it was. Its mode, owner and links stay."""
    try:
        old = os.stat(path)
    except FileNotFoundError:
        old = None
    descriptor = _descriptor_named(path, old) if old else None
    is_special = not stat.S_ISREG(old.st_mode) if old else not os.path.basename(path)
    if descriptor is not None or is_special:  # A device or a pipe has no content to keep; a folder fails.
        with open(path if descriptor is None else descriptor, "wb", closefd=descriptor is None) as stream:
            stream.writelines(chunks)
        return
    with _undisturbed():
        if not _replace(path, old, chunks):
            _overwrite(path, b"".join(chunks))


def _descriptor_named(path: str, file: os.stat_result) -> int | None:
    """1 for `/dev/stdout`. To open that anew would empty a log which the shell has opened to append."""
    name = os.path.basename(path)
    for descriptor in (1, 2, *([int(name)] if name.isdecimal() and os.path.islink(path) else [])):
        with suppress(OSError, OverflowError):
            if os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


def _replace(path: str, old: os.stat_result | None, chunks: Iterable[bytes]) -> bool:
    """Renames a finished draft into place, unless the new file could not be all that the old one is."""
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    if old and (old.st_nlink > 1 or old.st_dev != os.stat(folder).st_dev or not os.access(path, os.W_OK)):
        return False
    draft = os.path.join(folder, f".mlirlite-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            if old:
                new = os.stat(draft)
                if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
                    os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            stream.writelines(chunks)
        os.replace(draft, target)
    except OSError as error:
        # No draft may be made in this folder, or given to that owner. The chunks are still unread.
        if old and isinstance(error, PermissionError) and error.filename == draft and not error.filename2:
            return False
        error.filename, error.filename2 = path, None
        raise
    finally:
        if os.path.lexists(draft):
            os.unlink(draft)
    return True


def _overwrite(path: str, data: bytes) -> None:
    """The file grows first, so that a full disk is met while the old content is whole."""
    with open(path, "r+b") as file:
        old_size = file.seek(0, os.SEEK_END)
        try:
            with open(path, "ab") as end:
                end.write(data[old_size:])
        except OSError:
            file.truncate(old_size)
            raise
        file.seek(0)
        file.write(data[:old_size])
        file.truncate(len(data))


@contextmanager
def _undisturbed() -> Iterator[None]:
    """A signal that would end the process waits, so that neither half a file nor a draft is left."""
    import signal

    caught: list[int] = []
    handlers = {}
    with suppress(ValueError):  # Only the main thread may.
        for number in signal.Signals:
            if number.name in ("SIGTERM", "SIGINT", "SIGHUP") and signal.getsignal(number) is not None:
                handlers[number] = signal.signal(number, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
