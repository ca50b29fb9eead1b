"""The command line of `mlirlite-opt`, which follows mlir-opt's: one dash or two, and `--flag=false`."""

from __future__ import annotations

import argparse
import re
from functools import partial
from typing import Any, NoReturn

from .. import __version__
from ..errors import MlirError, suggestion
from ..passes import TITLES, boolean
from .sources import SPLIT_MARKER


class _Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(
            prog="mlirlite-opt",
            usage="%(prog)s [options] [file]",
            description="Reads MLIR, runs passes on it in the order given, and prints it.",
            formatter_class=partial(argparse.HelpFormatter, width=110, max_help_position=44),
            allow_abbrev=False,
        )
        self.bare_values: dict[str, str] = {}
        """What a flag means without `=`. Left to itself, argparse would take the next word."""

    def optional(self, group: Any, flag: str, bare: str, help: str, **settings: Any) -> None:
        """A flag whose value, if it has one, follows `=`."""
        self.bare_values[flag] = bare
        group.add_argument(flag, nargs="?", help=help, **settings)

    def switch(self, group: Any, flag: str, help: str, default: bool = False) -> None:
        self.optional(group, flag, "true", help, type=boolean, default=default, metavar="BOOL")

    def format_help(self) -> str:
        text = super().format_help().replace(" [BOOL]", "       ")
        return re.sub(r"(?m)^(  --\S+) \[", r"\1[=", re.sub(r"(?m) +$", "", text))

    def error(self, message: str) -> NoReturn:
        raise MlirError(message)

    def read(self, words: list[str]) -> argparse.Namespace:
        known, spelled_out = self._option_string_actions, []
        for word in words:
            if re.match(r"--?[a-zA-Z]", word):
                name, equals, value = word.lstrip("-").partition("=")
                flag = f"-{name}" if len(name) == 1 else f"--{name}"
                if flag not in known:
                    hint = suggestion(flag, known) or f"; its passes are {', '.join(TITLES)}"
                    raise MlirError(f"mlirlite has no pass or option '{flag}'{hint}")
                word = (
                    f"{flag}={self.bare_values[flag]}"
                    if flag in self.bare_values and not equals
                    else flag + equals + value
                )
            spelled_out.append(word)
        return self.parse_intermixed_args(spelled_out)


def _passes(parser: _Parser) -> None:
    group = parser.add_argument_group("passes")
    helps = {
        "canonicalize": "fold and simplify; OPTIONS are exact, disable-patterns=A,B, enable-patterns=A,B, "
        "top-down, max-iterations, max-num-rewrites, region-simplify and test-convergence",
        "cse": "merge ops that compute the same",
        "symbol-dce": "erase private functions that nothing refers to",
        "strip-debuginfo": "make every location unknown",
    }
    for name, help in helps.items():
        tagged = partial(lambda name, options: (name, options), name)
        metavar = "OPTIONS" if name == "canonicalize" else "BOOL"
        parser.optional(
            group, f"--{name}", "", help, dest="passes", action="append", type=tagged, metavar=metavar
        )
    group.add_argument(
        "--pass-pipeline",
        "-p",
        dest="passes",
        action="append",
        type=lambda text: (None, text),
        metavar="TEXT",
        help="such as 'builtin.module(func.func(canonicalize{exact}, cse))'",
    )
    parser.set_defaults(passes=[])


def _rewrites(parser: _Parser) -> None:
    group = parser.add_argument_group("rewrites")
    parser.switch(group, "--list-patterns", "print each rewrite's name and rule")
    group.add_argument("--load-patterns", action="append", default=[], metavar="FILE.py", help="add your own")
    parser.switch(group, "--explain", "show each rewrite that fires, on standard error")
    parser.switch(group, "--verify-rewrites", "run each function before and after the passes, and compare")


def _input(parser: _Parser) -> None:
    group = parser.add_argument_group("input and checks")
    group.add_argument("files", nargs="*", metavar="file", help="the input; - or none is standard input")
    parser.optional(
        group,
        "--split-input-file",
        SPLIT_MARKER,
        f"take each part between '{SPLIT_MARKER}' alone",
        metavar="MARKER",
    )
    parser.switch(group, "--no-implicit-module", "do not wrap the top-level op in a module")
    parser.optional(
        group,
        "--verify-diagnostics",
        "all",
        "check expected-error comments; MODE is all, only-expected or ignore-text",
        choices=["all", "only-expected", "ignore-text"],
        metavar="MODE",
    )
    parser.switch(group, "--verify-only", "check any number of files, and print only errors")
    parser.switch(group, "--verify-each", "verify after each pass; on unless =false", default=True)
    parser.switch(group, "--verify-roundtrip", "check that the input reads back the same once printed")
    parser.switch(group, "--allow-unregistered-dialect", "no effect: other dialects are always allowed")
    parser.switch(group, "--mlir-disable-threading", "no effect: there is one thread")


def _output(parser: _Parser) -> None:
    group = parser.add_argument_group("output")
    group.add_argument(
        "-o", dest="output", default="-", metavar="FILE", help="written only if the run succeeds"
    )
    group.add_argument(
        "--syntax", type=int, choices=[22, 24], help="the LLVM release whose TOSA syntax to write"
    )
    parser.switch(group, "--keep-names", "keep the input's SSA names")
    group.add_argument(
        "--output-split-marker", default=SPLIT_MARKER, metavar="TEXT", help="put between the parts"
    )
    parser.switch(group, "--mlir-print-op-generic", "print every op in generic form")
    parser.switch(group, "--mlir-print-local-scope", "print no aliases and no resources")
    parser.switch(group, "--mlir-print-debuginfo", "print locations")
    for flag, default, help in (
        ("--mlir-elide-elementsattrs-if-larger", None, "leave out constants of more than N elements"),
        ("--mlir-elide-resource-strings-if-larger", None, "leave out resources of more than N characters"),
        ("--mlir-print-elementsattrs-with-hex-if-larger", 100, "use hex above N elements; -1 is never"),
    ):
        group.add_argument(flag, type=int, default=default, metavar="N", help=help)
    for moment in "before", "after":
        flag = f"--mlir-print-ir-{moment}"
        names = partial(str.split, sep=",")
        group.add_argument(
            flag, action="extend", type=names, default=[], metavar="PASS", help=f"dump the IR {moment} a pass"
        )
        parser.switch(group, f"{flag}-all", f"dump the IR {moment} every pass")


def parse_flags(words: list[str]) -> argparse.Namespace:
    parser = _Parser()
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    for add_group in _passes, _rewrites, _input, _output:
        add_group(parser)
    flags = parser.read(words)
    if len(flags.files) > 1 and not flags.verify_only:
        raise MlirError(f"expected one input file, but got {len(flags.files)}")
    return flags
