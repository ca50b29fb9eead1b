"""Writes files so that a failure loses nothing."""

import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from io import TextIOWrapper

Chunks = Iterable[bytes | memoryview]
Content = Chunks | Callable[[str], None]
"""A file's bytes, or a function that writes them to the path that it is given."""

_PIECE = 1 << 20


def open_text(file: str | int, mode: str = "r") -> TextIOWrapper:
    """Open a path or descriptor so that line ends and stray bytes survive a round trip."""
    binary = open(file, mode + "b", closefd=isinstance(file, str))  # noqa: SIM115
    return TextIOWrapper(binary, encoding="utf-8", errors="surrogateescape", newline="")


def encoded(chunks: Iterable[str]) -> Iterator[bytes]:
    """In pieces, so that a text of weights is not in memory twice."""
    pieces = (chunk[at : at + _PIECE] for chunk in chunks for at in range(0, len(chunk), _PIECE))
    return (piece.encode(errors="surrogateescape") for piece in pieces)


def write_atomically(path: str, chunks: Iterable[str]) -> None:
    write_together({path: encoded(chunks)})


def write_bytes_atomically(path: str, chunks: Chunks) -> None:
    write_together({path: chunks})


def write_together(files: Mapping[str, Content]) -> None:
    """Replace each file's content, or on failure leave all as they were. Modes, owners and links stay."""
    stored = {path: content for path, content in files.items() if not _streamed(path, content)}
    with _undisturbed(), ExitStack() as cleanup:
        drafts = {path: cleanup.enter_context(_drafted(path, content)) for path, content in stored.items()}
        # Of what is left, writing in place is likelier to fail than renaming.
        for path, draft in sorted(drafts.items(), key=lambda each: isinstance(each[1], str)):
            with _naming(path):
                if isinstance(draft, str):
                    os.replace(draft, os.path.realpath(path))
                else:
                    _overwrite(path, draft)


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = path, None
        raise


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def _streamed(path: str, content: Content) -> bool:
    """Writes to a device or a pipe, which has no content to keep. A folder fails."""
    old = _status(path)
    descriptor = _descriptor_named(path, old) if old else None
    if descriptor is None and (stat.S_ISREG(old.st_mode) if old else os.path.basename(path)):
        return False
    with _naming(path), open(descriptor or path, "wb", closefd=descriptor is None) as stream:
        stream.writelines(_chunks(content))
    return True


def _chunks(content: Content) -> Chunks:
    if not callable(content):
        return content
    from pathlib import Path
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        content(path := os.path.join(folder, "draft"))
        return [Path(path).read_bytes()]


def _descriptor_named(path: str, file: os.stat_result) -> int | None:
    """1 for `/dev/stdout`. To open that anew would empty a log which the shell has opened to append."""
    name = os.path.basename(path)
    for descriptor in (1, 2, *([int(name)] if name.isdecimal() and os.path.islink(path) else [])):
        with suppress(OSError, OverflowError):
            if os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _drafted(path: str, content: Content) -> Iterator[str | bytes]:
    """A finished file to rename into place; or, if that could not be all that the old one is, its bytes."""
    from .mapping import is_mapped

    old = _status(path)
    folder = os.path.dirname(os.path.realpath(path))
    draft = os.path.join(folder, f".mlirlite-{os.urandom(6).hex()}.tmp")
    try:
        with _naming(path):
            if old and not os.access(path, os.W_OK):
                open(path, "r+b").close()  # For its error.
            is_in_use = bool(old and is_mapped(old))
            must_stay = old and (old.st_dev != os.stat(folder).st_dev or (old.st_nlink > 1 and not is_in_use))
            ready: str | bytes = draft
            if not must_stay and _started(draft, old):
                _fill(draft, content)
            elif is_in_use:
                raise OSError(errno.EBUSY, "weights are being read from it, and it cannot be replaced")
            else:
                ready = b"".join(_chunks(content))
        yield ready
    finally:
        if os.path.lexists(draft):
            os.unlink(draft)


def _started(draft: str, old: os.stat_result | None) -> bool:
    """Makes an empty file like the old one, unless none may be made in this folder or given to that owner."""
    try:
        open(draft, "xb").close()
        if old:
            _make_like(draft, old)
    except PermissionError:
        if old:
            return False
        raise
    return True


def _make_like(path: str, other: os.stat_result) -> None:
    own = os.stat(path)
    if (own.st_uid, own.st_gid) != (other.st_uid, other.st_gid):
        os.chown(path, other.st_uid, other.st_gid)
    os.chmod(path, stat.S_IMODE(other.st_mode))


def _fill(draft: str, content: Content) -> None:
    if callable(content):
        empty = os.stat(draft)
        content(draft)
        _make_like(draft, empty)  # It may have put another file in its place.
    else:
        with open(draft, "wb") as stream:
            stream.writelines(content)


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
