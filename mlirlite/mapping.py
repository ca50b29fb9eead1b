"""Maps large files into memory, so that only the parts that are used are read."""

import mmap
import os
from typing import BinaryIO
from weakref import WeakKeyDictionary

Bytes = bytes | mmap.mmap

_MIN_SIZE = 1 << 24
"""A smaller file is read. That is as quick, keeps no descriptor open, and lets the file change afterwards."""

_mapped: WeakKeyDictionary[mmap.mmap, os.stat_result] = WeakKeyDictionary()


def contents(file: BinaryIO) -> Bytes:
    """All that is left of an open file."""
    status = os.fstat(file.fileno())
    if status.st_size < _MIN_SIZE or file.tell():
        return file.read()
    data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    _mapped[data] = status
    return data


def release(view: memoryview) -> None:
    """Lets go of what has been read of the view's file, if it is mapped. It is read again if need be."""
    if isinstance(view.obj, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        view.obj.madvise(mmap.MADV_DONTNEED)


def is_mapped(status: os.stat_result) -> bool:
    """Whether writing into a file would change weights that are in use."""
    return any(os.path.samestat(status, other) for other in list(_mapped.values()))
