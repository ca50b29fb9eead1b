"""mlirlite-update-checks: write or refresh the CHECK lines of lit files."""

import shlex
import sys

from ..check_lines.update import update_checks
from ..errors import MlirError
from .editing import STDIN, argument_parser, edit_files, warn
from .files import command

# The mlirlite-opt of this very installation, whether or not it is on the PATH.
_OUR_OPT = shlex.join(
    [sys.executable, "-P", "-c", "from mlirlite.cli.opt import main; raise SystemExit(main())"]
)


@command
def main(argv: list[str] | None = None) -> int:
    description = "Run the RUN lines of lit files, and write or refresh their CHECK lines."
    parser = argument_parser("mlirlite-update-checks", description)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument(
        "--mlir-opt", metavar="PROGRAM", help="what `mlir-opt` runs; by default, mlirlite-opt"
    )
    options = parser.parse_intermixed_args(argv)
    if STDIN in options.files:
        parser.error("RUN lines need a file; standard input will not do")
    mlir_opt = shlex.quote(options.mlir_opt) if options.mlir_opt else _OUR_OPT
    programs = {"mlirlite-opt": _OUR_OPT, "mlir-opt": mlir_opt}

    def update(text: str, path: str) -> str:
        def in_file(error: MlirError) -> MlirError:
            error.file = path
            return error

        try:
            return update_checks(text, path, programs, lambda error: warn(in_file(error)))
        except MlirError as error:
            raise in_file(error) from None

    return edit_files(options.files, update, options, "updated")
