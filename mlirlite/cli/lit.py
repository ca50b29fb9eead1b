"""`mlirlite-lit`: LLVM's lit, on files and folders that have no configuration."""

from __future__ import annotations

import atexit
import os
import platform
import re
import shutil
import signal
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from .. import __version__
from ..lit.suites import Opt, WarmShTest
from . import opt
from .arguments import ArgumentParser
from .files import command

_CONFIGURATION = str(Path(__file__).with_name("lit.cfg"))
_TIMEOUT = 600
"""The seconds that a test may take, unless a flag or a configuration is given."""

_PROGRAMS = {"mlir-opt": "", "filecheck": ""}
"""Those given to the command, for each suite that it runs."""


def configure_lit(config: Any) -> None:
    """Sets up the `config` of a `lit.cfg.py` to run `.mlir` files as `mlirlite-lit` does."""
    mlir_opt, filecheck = _PROGRAMS.values()
    is_verbose = any(re.fullmatch(r"--verbose|-[sq]*v+[sq]*", word) for word in sys.argv)
    config.test_format = WarmShTest(Opt(opt.main, opt.lacks, opt.rehearse), mlir_opt, filecheck, is_verbose)
    config.name = "mlirlite" if config.name == "<unnamed>" else config.name
    config.suffixes = config.suffixes or [".mlir"]
    config.available_features.add(f"system-{platform.system().lower()}")
    config.excludes = {*config.excludes, "Inputs"}
    if not config.test_exec_root:  # Or lit would leave its timings among the tests.
        config.test_exec_root = mkdtemp(prefix="mlirlite-lit-")
        atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)
    if "PYTHONPATH" in os.environ:  # A user's dialect may be found through it.
        config.environment.setdefault("PYTHONPATH", os.environ["PYTHONPATH"])
    # LLVM's other tools are mostly beside its mlir-opt.
    others = [os.path.dirname(os.path.realpath(mlir_opt))] if mlir_opt else []
    config.environment["PATH"] = os.pathsep.join(
        [sysconfig.get_path("scripts"), config.environment["PATH"], *others]
    )


@command
def main(argv: list[str] | None = None) -> int:
    import lit.cl_arguments
    import lit.discovery
    import lit.main

    description = (
        "Run lit tests, with `mlirlite-opt --as-mlir-opt` for mlir-opt. All of lit's options apply too."
    )
    parser = ArgumentParser(
        "mlirlite-lit", "%(prog)s [OPTION...] PATH...", description, add_help=False, allow_abbrev=False
    )
    parser.add_argument("--mlir-opt", metavar="PROGRAM", help="runs the tests that need a pass which we lack")
    parser.add_argument("--filecheck", metavar="PROGRAM", help="takes the place of the built-in FileCheck")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    flags, others = parser.parse_known_args(argv)
    if {"-h", "--help"} & {*others}:
        print(parser.format_help())
    for name, program in ("mlir-opt", flags.mlir_opt), ("filecheck", flags.filecheck):
        if program is not None:
            found = shutil.which(program) or parser.error(f"--{name}: '{program}' is no program")
            _PROGRAMS[name] = os.path.abspath(found)
    sys.argv = [parser.prog, *others]
    paths = [os.path.abspath(path) for path in lit.cl_arguments.parse_args().test_paths]
    for path in paths:
        if not os.path.exists(path):
            parser.error(f"'{path}' does not exist")
    root = Path(
        os.path.commonpath([path if os.path.isdir(path) else os.path.dirname(path) for path in paths])
    )
    is_configured = any(map(_own_configuration, (root, *root.parents)))
    if not is_configured:
        sys.argv.insert(1, f"--timeout={_TIMEOUT}")

    def configuration(folder: str, lit_config: Any) -> str | None:
        return _own_configuration(Path(folder)) or (
            _CONFIGURATION if Path(folder) == root and not is_configured else None
        )

    lit.discovery.dirContainsTestSuite = configuration
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    lit.main.main()
    return (
        128 + signal.SIGINT if interrupts else 0
    )  # lit alone would call a run that was cut short a success.


def _own_configuration(folder: Path) -> str | None:
    """One that is written for mlirlite. Another project's would look for that project's build."""
    for name in "lit.site.cfg.py", "lit.cfg.py", "lit.cfg":
        with suppress(OSError):
            if b"mlirlite" in (folder / name).read_bytes():
                return str(folder / name)
    return None
