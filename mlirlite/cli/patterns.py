"""`--load-patterns`: a user's file of ops, rewrites and passes."""

import os
import sys

from ..errors import MlirError, describe_exception
from ..ir.source import read_source


def load_patterns(path: str) -> None:
    from runpy import run_path

    read_source(path)  # For its error, which is plainer than Python's.
    sys.path.append(os.path.dirname(os.path.abspath(path)))  # Like a script, it may import its neighbours.
    try:
        run_path(path)
    except Exception as error:
        raise MlirError(f"cannot load patterns: {describe_exception(error)}", path) from error
