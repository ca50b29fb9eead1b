"""Starts a Python program as a fork of this process, which has its modules loaded.

A fork costs a fraction of a new interpreter. It shares nothing back, so no test sees what another has
registered, and one that hangs or crashes is a process like any other.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NoReturn

Main = Callable[[list[str]], int]


def start(programs: Mapping[tuple[str, ...], Main], words: Sequence[str], **settings: Any) -> Any:
    """As `subprocess.Popen`. `programs` are those to fork for, by the words that start them."""
    environment = settings["env"]
    is_alike = all(environment.get(name) == os.environ.get(name) for name in ("PYTHONPATH", "PYTHONHOME"))
    for command, main in programs.items():
        if tuple(words[: len(command)]) == command and is_alike and hasattr(os, "fork"):
            run = partial(_run, main, list(words[len(command) :]), environment)
            # By then `Popen` has set up the streams and the folder. The fork never gets to its `exec`.
            return subprocess.Popen(words, preexec_fn=run, **settings)
    return subprocess.Popen(words, **settings)


def _run(main: Main, arguments: list[str], environment: Mapping[str, str]) -> NoReturn:
    status: object = 1
    try:
        # `Popen` waits until its own pipe is closed, and a reader until each writer is.
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment.items() - os.environ.items())
        sys.stdin, sys.stdout, sys.stderr = (
            open(number, mode, encoding="utf-8", errors="backslashreplace", closefd=False)  # noqa: SIM115
            for number, mode in enumerate("rww")
        )
        try:
            status = main(arguments)
        except SystemExit as exit:
            status = exit.code or 0
        except BaseException:
            traceback.print_exc()
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status if isinstance(status, int) else 1)
