"""The command line of `mlirlite-opt`.

It follows mlir-opt's, as argparse cannot: one dash or two, `--switch=false`, optional values after `=`.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from ..errors import MlirError
from ..ir.source import SPLIT_MARKER, read_source
from ..rewrite.options import boolean, one_of


class _Flag:
    """By default, a switch. A flag whose values are tuples may be repeated, and collects them."""

    def __init__(
        self,
        usage: str,
        help: str,
        convert: Callable[[str], Any] = boolean,
        default: Any = False,
        bare: str = "",
        field: str = "",
    ) -> None:
        self.usage = usage
        """`name`, `name=VALUE` or `name[=VALUE]`. A value that must be there may also be the next word."""
        self.help = help
        self.convert = convert
        self.default = default
        self.bare = bare
        """The value when none is given."""
        self.field = field
        """Where the value goes, if not under the flag's name."""

    @property
    def name(self) -> str:
        return self.usage.partition("=")[0].rstrip("[")

    @property
    def destination(self) -> str:
        return self.field or self.name.replace("-", "_")


def _number(name: str, help: str, default: int | None = None) -> _Flag:
    return _Flag(f"{name}=N", help, int, default)


def _amount(text: str) -> float:
    if not float(text) >= 0:
        raise ValueError(text)
    return float(text)


def _dumps(moment: str) -> list[_Flag]:
    name = f"mlir-print-ir-{moment}"
    return [
        _Flag(
            f"{name}=PASS", f"dump the IR {moment} these passes", lambda names: tuple(names.split(",")), ()
        ),
        _Flag(f"{name}-all", f"dump the IR {moment} every pass"),
    ]


def _one_of(*choices: object) -> Callable[[str], object]:
    return one_of({str(choice): choice for choice in choices})


GROUPS = {
    "pipelines": [
        _Flag(
            "pass-pipeline=TEXT",
            "such as 'builtin.module(func.func(canonicalize{exact}, cse))'",
            lambda text: ((None, text),),
            (),
            field="passes",
        ),
        _Flag("list-passes", "print each pass, with its options"),
        _Flag("show-dialects", "print the dialects that are registered"),
    ],
    "rewrites": [
        _Flag(
            "as-mlir-opt",
            "for suites written for mlir-opt: follow it even where it changes a value on purpose, and match"
            " expected diagnostics by line and severity",
        ),
        _Flag("list-patterns", "print each rewrite's name and rule"),
        _Flag("load-patterns=FILE.py", "load your own rewrites, passes and ops", lambda path: (path,), ()),
        _Flag("explain", "show each rewrite that fires, on standard error"),
        _Flag(
            "verify-rewrites[=where-possible]",
            "run each function before and after the passes, and compare",
            lambda text: text if text == "where-possible" else boolean(text),
        ),
        _Flag("atol=X", "the absolute tolerance for inexact passes; 0 or more", _amount, None),
        _Flag("rtol=X", "the relative tolerance; 0 or more", _amount, None),
    ],
    "input and checks": [
        _Flag(
            "split-input-file[=MARKER]",
            f"process each chunk between '{SPLIT_MARKER}' alone",
            str,
            "",
            SPLIT_MARKER,
        ),
        _Flag("weights=FILE", "a safetensors file with the weights that the input lacks", str, None),
        _Flag("no-implicit-module", "do not wrap the top-level op in a module"),
        _Flag(
            "verify-diagnostics[=MODE]",
            "check expected-error comments; MODE is all, only-expected or ignore-text",
            _one_of("all", "only-expected", "ignore-text"),
            bare="all",
        ),
        _Flag("verify-only", "check any number of files and folders, and print only their errors"),
        _Flag("follow-run-lines", "with --verify-only: read each file as its RUN lines would"),
        _Flag("verify-each", "verify after each pass; on unless =false", default=True),
        _Flag("verify-roundtrip", "check that the input reads back the same once printed"),
        _Flag("allow-unregistered-dialect", "no effect: other dialects are always allowed"),
        _Flag("mlir-disable-threading", "no effect: there is one thread"),
    ],
    "output": [
        _Flag("o=FILE", "written only if the run succeeds; a .mlirbc is bytecode", str, "-", field="output"),
        _Flag("emit-bytecode", "write bytecode, whatever the output's name"),
        _Flag("emit-bytecode-version=N", "the format's version, from 0 to 6", _one_of(*range(7)), None),
        _Flag("save-weights=FILE", "move the weights to this safetensors file", str, None),
        _Flag("syntax=RELEASE", "convert the file for LLVM 22 or 24", _one_of(22, 24), None),
        _Flag("keep-names", "keep the input's SSA names"),
        _Flag("output-split-marker=TEXT", "print this between the chunks", str, SPLIT_MARKER),
        _Flag("mlir-print-op-generic", "print every op in generic form"),
        _Flag("mlir-print-local-scope", "print no aliases and no resources"),
        _Flag("mlir-print-debuginfo", "print locations"),
        _number("mlir-elide-elementsattrs-if-larger", "leave out constants of more than N elements"),
        _number("mlir-elide-resource-strings-if-larger", "leave out resources of more than N characters"),
        _number("mlir-print-elementsattrs-with-hex-if-larger", "use hex above N elements; -1 is never", 100),
        _Flag("mlir-pretty-debuginfo", "print locations as in a stack trace; they cannot be read back"),
        _Flag("mlir-print-skip-regions", "print {...} for each region"),
        _Flag("mlir-print-unique-ssa-ids", "give every value a unique number"),
        _Flag("mlir-print-value-users", "list each value's users in comments"),
        _Flag("mlir-use-nameloc-as-prefix", "name each value after the name in its location"),
        _Flag("mlir-print-assume-verified", "no effect: what is printed has been verified"),
    ],
    "on standard error": [
        *_dumps("before"),
        *_dumps("after"),
        _Flag("mlir-print-ir-after-change", "leave out the dump after a pass that changed nothing"),
        _Flag("mlir-print-ir-after-failure", "dump the IR after a pass only if it fails"),
        _Flag("mlir-print-ir-module-scope", "dump the whole module, also around a pass on one function"),
        _Flag("mlir-print-op-on-diagnostic", "show the op that an error is about, in generic form"),
        _Flag("mlir-timing", "print how long each pass took"),
        _Flag("mlir-timing-display=MODE", "tree or list", _one_of("tree", "list"), "tree"),
    ],
    "other": [
        _Flag("help", "print this"),
        _Flag("version", "print the version"),
    ],
}
_FLAGS = {flag.name: flag for group in GROUPS.values() for flag in group}
_FLAGS |= {"h": _FLAGS["help"], "p": _FLAGS["pass-pipeline"]}


def flag_names() -> list[str]:
    return list(map(dashed, _FLAGS))


def parse_flags(arguments: list[str]) -> SimpleNamespace:
    values = {flag.destination: flag.default for flag in _FLAGS.values()}
    files: list[str] = []
    words = _expanded(arguments)
    for word in words:
        if word == "--":
            files += words
        elif word == "-" or not word.startswith("-"):
            files.append(word)
        else:
            flag, value = _read_flag(word, words)
            values[flag.destination] = values[flag.destination] + value if type(value) is tuple else value
    return SimpleNamespace(files=files, **values)


def _expanded(words: list[str], open_files: tuple[str, ...] = ()) -> Iterator[str]:
    """`@file` stands for the words in that file, quoted as in a shell. Without the file it is a word."""
    for word in words:
        path = word[1:]
        if not word.startswith("@") or not os.path.exists(path):
            yield word
        elif path in open_files:
            raise MlirError("this file of arguments includes itself", path)
        else:
            import shlex

            try:
                inner = shlex.split(read_source(path).text)
            except ValueError as error:
                raise MlirError(f"cannot be split into arguments: {str(error).lower()}", path) from None
            yield from _expanded(inner, (*open_files, path))


def _read_flag(word: str, following: Iterator[str]) -> tuple[_Flag, Any]:
    name, equals, given = word.lstrip("-").partition("=")
    if name not in _FLAGS:  # It may be a pass, even one that is yet to be loaded.
        return _FLAGS["pass-pipeline"], ((name, given),)
    flag = _FLAGS[name]
    text = given if equals else next(following, None) if f"{flag.name}=" in flag.usage else flag.bare
    if text is None:
        raise MlirError(f"a value is missing in {dashed(flag.usage)}")
    try:
        return flag, flag.convert(text)
    except ValueError:
        raise MlirError(f"'{text}' is no valid value for {dashed(flag.name)}: {flag.help}") from None


def dashed(usage: str) -> str:
    return f"-{usage}".replace("=", " ") if len(usage.partition("=")[0]) == 1 else f"--{usage}"
