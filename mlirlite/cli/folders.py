"""Finds the files that a command's arguments stand for."""

import os
from collections.abc import Sequence
from fnmatch import fnmatch


def find_files(paths: Sequence[str], suffixes: tuple[str, ...], excluded: Sequence[str] = ()) -> list[str]:
    """The files named and those in the folders named, each once, however many links lead to it."""
    found: dict[str, str] = {}
    for path in paths:
        is_folder = path != "-" and os.path.isdir(path)
        for file in _files_in(path, suffixes) if is_folder else [path]:
            if file == "-" or not is_excluded(file, excluded):
                found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def is_excluded(path: str, patterns: Sequence[str]) -> bool:
    """Whether a glob matches any run of whole names in the path, from the current folder on."""
    globs = [os.path.relpath(glob) if os.path.isabs(glob) else os.path.normpath(glob) for glob in patterns]
    return any(fnmatch(f"/{os.path.relpath(path)}/", f"*/{glob.replace('**/', '*')}/*") for glob in globs)


def _files_in(top: str, suffixes: tuple[str, ...]) -> list[str]:
    files = []
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = [name for name in names if name.lower().endswith(suffixes) and not name.startswith(".")]
        files += [os.path.join(folder, name).removeprefix("./") for name in sorted(wanted)]
    # A folder that cannot be listed goes in as a file, to be reported when it cannot be opened either.
    return files + [error.filename for error in unreadable]
