"""Runs a Python program in this process, which has its modules loaded, or in a fork of it.

A fork costs a fraction of a new interpreter. It shares nothing back, so no test sees what another has
registered, and one that hangs or crashes is a process like any other.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from functools import partial
from io import StringIO
from tempfile import NamedTemporaryFile
from typing import Any, NoReturn

Main = Callable[[list[str]], int]

_TRUE = shutil.which("true", path=os.defpath) or "true"
_PATIENCE = 0.5
"""The seconds of processor time after which a check moves to a fork, which lit's timeout can kill."""


def can_fork(environment: Mapping[str, str]) -> bool:
    return hasattr(os, "fork") and _is_alike(environment, "PYTHONPATH", "PYTHONHOME")


def fork(main: Main, arguments: list[str], **settings: Any) -> subprocess.Popen[Any]:
    """`settings` are `Popen`'s, which sets up the streams and the folder, and never gets to its `exec`."""
    return subprocess.Popen(_TRUE, preexec_fn=partial(_run, main, arguments, settings["env"]), **settings)


def check(filecheck: Main, arguments: list[str], **settings: Any) -> subprocess.Popen[Any]:
    """FileCheck keeps nothing, and passes in silence. So only one that fails or is slow needs a fork."""
    if not _is_alike(settings["env"], "FILECHECK_OPTS"):
        return fork(filecheck, arguments, **settings)
    with NamedTemporaryFile() as input:
        if settings["stdin"] != subprocess.PIPE:
            shutil.copyfileobj(settings["stdin"].buffer, input)
            input.seek(0)
            settings["stdin"] = input
        if _passes_at_once(filecheck, [f"--input-file={input.name}", *arguments], settings["cwd"]):
            settings["executable"] = None
            return subprocess.Popen(_TRUE, **settings)  # lit wants a process.
        return fork(filecheck, arguments, **settings)


def _is_alike(environment: Mapping[str, str], *names: str) -> bool:
    return all(environment.get(name) == os.environ.get(name) for name in names)


def _passes_at_once(main: Main, arguments: list[str], folder: str) -> bool:
    signal.signal(signal.SIGVTALRM, lambda *_: sys.exit())
    with (
        suppress(Exception, SystemExit),
        chdir(folder),
        redirect_stdout(StringIO()),
        redirect_stderr(StringIO()),
    ):
        signal.setitimer(signal.ITIMER_VIRTUAL, _PATIENCE)
        try:
            return main(arguments) == 0
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return False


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
