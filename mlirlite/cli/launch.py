"""Starts `mlirlite-opt` as a process of its own, whose start and end are much of a small run's time."""

import gc
import os
import sys


def opt() -> int:
    gc.disable()  # Imports make many objects, and no garbage.
    from .opt import main

    status = main()
    if "runpy" in sys.modules:  # A user's `--load-patterns` file may have work to do at exit.
        return status
    sys.stderr.flush()
    os._exit(status)  # Python would first take apart every module, and the IR.
