"""FileCheck's command line and messages."""

import os
import re
import shlex
import sys
from argparse import ArgumentParser, Namespace
from functools import cache

from ...errors import MlirError, clipped
from ...ir.source import Source, read_source
from .directives import Directive, read_directives
from .matching import Matcher, Mismatch, Options, canonical
from .patterns import defined

_SWITCHES = "match-full-lines strict-whitespace ignore-case enable-var-scope"
_LINES_SHOWN = 15


@cache
def _parser() -> ArgumentParser:
    made = ArgumentParser("FileCheck", allow_abbrev=False)

    def add(name: str, **settings: object) -> None:
        made.add_argument(f"--{name}", f"-{name}", **settings)  # type: ignore[arg-type]

    made.add_argument("checks", metavar="CHECK-FILE")
    made.add_argument("-D", action="append", default=[], metavar="NAME=VALUE")
    add("input-file", default="-")
    for name in "check-prefix", "check-prefixes":
        add(name, dest="prefixes", action="append", default=[])
    for name in "comment-prefixes", "implicit-check-not":
        add(name, action="append", default=[])
    for name in f"{_SWITCHES} allow-empty allow-unused-prefixes".split():
        add(name, action="store_true")
    # These only choose what LLVM's shows of a failure.
    for name in "dump-input", "dump-input-filter", "dump-input-context":
        add(name, help="no effect")
    for name in "v", "vv", "color", "dump-input-on-failure":
        add(name, action="store_true", help="no effect")
    return made


def main(argv: list[str]) -> int:
    """1 if the input does not match, and 2 if the checks cannot be used."""
    # LLVM lets any switch say `=true` or `=false`.
    words = [
        re.sub(r"^(--?(?:allow|match|strict|ignore|enable)-.*)=(?:true|1)$", r"\1", word)
        for word in (*shlex.split(os.environ.get("FILECHECK_OPTS", "")), *argv)
    ]
    flags = _parser().parse_args([w for w in words if not re.fullmatch(r"--?[a-z-]+=false", w)])
    try:
        checks, source = read_source(flags.checks), read_source(flags.input_file)
        directives, variables = _directives(checks, flags), defined(flags.D)
        if not source.text and not flags.allow_empty:
            raise MlirError("the input is empty", source.name)
    except (MlirError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    switches = {name: getattr(flags, name) for name in _SWITCHES.replace("-", "_").split()}
    text = source.text.replace("\r\n", "\n")
    text = text if flags.strict_whitespace else canonical(text)
    try:
        Matcher(Options(flags.implicit_check_not, **switches), variables).check(directives, text)
    except Mismatch as mismatch:
        _explain(mismatch, checks, Source(text, source.name))
        return 1
    return 0


def _directives(checks: Source, flags: Namespace) -> list[Directive]:
    prefixes, comments = (
        [name for given in lists for name in given.split(",")]
        for lists in (flags.prefixes or ["CHECK"], flags.comment_prefixes or ["COM,RUN"])
    )
    if unfit := [name for name in (*prefixes, *comments) if not re.fullmatch(r"[\w-]+", name)]:
        raise MlirError(f"'{unfit[0]}' is no prefix, which has letters, digits, '-' and '_'")
    found = list(read_directives(checks.text.split("\n"), prefixes, comments, flags.strict_whitespace))
    unused = [name for name in prefixes if name not in {directive.prefix for directive in found}]
    is_excused = flags.allow_unused_prefixes if found else flags.implicit_check_not and not flags.prefixes
    if unused and not is_excused:
        raise MlirError(f"no check has the prefix '{unused[0]}:'", checks.name)
    has_match = False
    for directive in found:
        if bool(directive.pattern.strip()) == (directive.suffix == "-EMPTY"):
            raise _error(checks, directive, "takes no pattern" if directive.pattern else "has no pattern")
        if directive.suffix in ("-NEXT", "-SAME", "-EMPTY") and not has_match:
            raise _error(checks, directive, "has no match before it to follow")
        has_match |= directive.suffix not in ("-NOT", "-DAG")
    return found


def _error(checks: Source, directive: Directive, problem: str) -> MlirError:
    if not directive.line:
        return MlirError(f"--implicit-check-not='{directive.pattern}' {problem}", checks.name)
    row = checks.text.split("\n")[directive.line - 1]
    message = f"{directive.prefix}{directive.suffix} {problem}"
    return MlirError(message, checks.name, directive.line, directive.column + 1, row)


def _explain(mismatch: Mismatch, checks: Source, source: Source) -> None:
    is_excluded = mismatch.directive.suffix == "-NOT"
    place = source.error(mismatch.offset, "it stands here" if is_excluded else "the search starts here")
    print(_error(checks, mismatch.directive, str(mismatch)).with_note(place), file=sys.stderr)
    first = max(0, (place.line or 1) - 3)
    for number, row in enumerate(source.text.splitlines()[first : first + _LINES_SHOWN], first + 1):
        print(f"{number:6}: {clipped(row, 200)}", file=sys.stderr)
