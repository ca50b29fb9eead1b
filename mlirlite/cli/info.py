"""`mlirlite-info`: says what is in a model, or what has changed between two, and draws it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from argparse import Namespace

from .. import __version__, pipeline
from ..errors import MlirError
from ..inspect.graph import dot_lines
from ..inspect.summary import Summary, as_json, as_table
from ..ir.program import Program
from ..ir.source import read_source
from ..writing import write_atomically
from .arguments import ArgumentParser
from .files import command


@command
def main(argv: list[str] | None = None) -> int:
    flags = _parse(argv)
    try:
        programs = [
            pipeline.load(read_source(path), weights=flags.weights)
            for path in (flags.file, flags.other)
            if path is not None
        ]
        if flags.graph is not None:
            _draw(programs[0], flags.graph)
    except MlirError as error:
        print(error if error.file else f"mlirlite-info: {error}", file=sys.stderr)
        return 2
    summaries = list(map(Summary.of, programs))
    if flags.json:
        print(json.dumps(as_json(summaries), indent=2))
    else:
        print(*as_table(summaries), sep="\n")
    return 0


def _parse(argv: list[str] | None) -> Namespace:
    parser = ArgumentParser(
        "mlirlite-info",
        description="Summarize a model: its signatures, ops, weights, multiply-adds and TOSA target.",
        epilog="Exit status: 0, or 2 if a file cannot be read or written.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="an MLIR file, or - for standard input")
    add("other", metavar="OTHER", nargs="?", help="a second file, to compare the counts with")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--graph", metavar="OUT", help="draw the ops, as .dot, or as .svg with Graphviz")
    parser.add_weights()
    parser.add_load_patterns()
    add("--version", action="version", version=f"%(prog)s {__version__}")
    flags = parser.parse_intermixed_args(argv)
    if flags.graph is not None and flags.other is not None:
        parser.error("--graph draws one file")
    if flags.graph is not None and _suffix(flags.graph) not in (".dot", ".gv", ".svg"):
        parser.error("--graph writes a .dot or an .svg file")
    return flags


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def _draw(program: Program, path: str) -> None:
    text = "".join(f"{line}\n" for line in dot_lines(program))
    try:
        write_atomically(path, [_as_svg(text) if _suffix(path) == ".svg" else text])
    except OSError as error:
        raise MlirError(f"cannot be written: {error.strerror}", path) from None


def _as_svg(dot: str) -> str:
    try:
        done = subprocess.run(["dot", "-Tsvg"], input=dot, capture_output=True, encoding="utf-8")
    except FileNotFoundError:
        raise MlirError(
            "an .svg needs Graphviz, whose 'dot' is not installed; a .dot file does not"
        ) from None
    if done.returncode:
        raise MlirError(f"Graphviz could not draw the graph: {done.stderr.strip()[-400:]}")
    return done.stdout
