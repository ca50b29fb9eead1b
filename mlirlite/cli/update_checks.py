"""mlirlite-update-checks: write or refresh the CHECK lines of lit files."""

import os
import shlex
import sys

from ..errors import MlirError
from ..lit.check_lines.update import UpdateOptions, update_checks
from .editing import STDIN, argument_parser, edit_files, warn
from .files import command

# The mlirlite-opt of this very installation, whether or not it is on the PATH.
_OUR_OPT = shlex.join(
    [sys.executable, "-P", "-c", "from mlirlite.cli.opt import main; raise SystemExit(main())"]
)


@command
def main(argv: list[str] | None = None) -> int:
    description = "Run the RUN lines of lit files, and write the CHECK lines that are missing or fail."
    parser = argument_parser("mlirlite-update-checks", description)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument(
        "--mlir-opt", metavar="PROGRAM", help="what `mlir-opt` runs; by default, mlirlite-opt --as-mlir-opt"
    )
    parser.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="change only the checks of this function; may be repeated",
    )
    parser.add_argument("--force", action="store_true", help="also rewrite the checks that still pass")
    parser.add_argument(
        "--load-patterns", action="append", default=[], metavar="FILE.py", help="for each run of mlirlite-opt"
    )
    options = parser.parse_intermixed_args(argv)
    if STDIN in options.files:
        parser.error("RUN lines need a file; standard input will not do")
    ours = _OUR_OPT + "".join(
        f" --load-patterns {shlex.quote(os.path.abspath(path))}" for path in options.load_patterns
    )
    programs = {"mlirlite-opt": ours, "mlir-opt": f"{ours} --as-mlir-opt"}
    if other := options.mlir_opt:  # RUN lines run in their file's folder.
        programs["mlir-opt"] = shlex.quote(os.path.abspath(other) if os.sep in other else other)
    settings = UpdateOptions(programs, options.function, options.force)

    def update(text: str, path: str) -> str:
        def in_file(error: MlirError) -> MlirError:
            error.file = path
            return error

        def remark(error: MlirError) -> None:
            if error.severity != "note" or not options.quiet:
                warn(in_file(error))

        try:
            return update_checks(text, path, settings, remark)
        except MlirError as error:
            raise in_file(error) from None

    return edit_files(options.files, update, options, "updated")
