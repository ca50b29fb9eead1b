"""`mlirlite-reduce`: shrinks a file while a command still succeeds on it."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import __version__, pipeline
from ..errors import MlirError, printable
from ..inspect.reducer import Candidate, ProgramReducer, count_ops
from ..ir.program import Program
from ..ir.source import Bytecode, read_source
from ..saving import Output
from ..syntax.printing.printer import PrintOptions
from ..writing import Chunks, encoded
from .arguments import ArgumentParser
from .files import command
from .progress import Progress


@command
def main(argv: list[str] | None = None) -> int:
    flags = _parse(sys.argv[1:] if argv is None else argv)
    # These end a run as Ctrl-C does, so that the command is stopped and the candidate removed.
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in _ENDINGS}
    try:
        with TemporaryDirectory(prefix="mlirlite-reduce-") as folder, Progress() as progress:
            _Reduction(flags, Path(folder), progress).run()
        return 0
    except MlirError as error:
        print(error if error.file else f"mlirlite-reduce: {error}", file=sys.stderr)
        return 2
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


_ENDINGS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def _parse(words: list[str]) -> Namespace:
    parser = ArgumentParser(
        "mlirlite-reduce",
        usage="%(prog)s FILE -o OUT [--timeout SECONDS] -- COMMAND [ARGUMENT...]",
        description="Shrink an MLIR file while a command still exits 0 on it. The command is run without a "
        "shell, and each {} in its arguments stands for a candidate's path.",
        epilog="Exit status: 0 if it finished, 2 if it could not start, 130 if it was interrupted.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="an MLIR file, or - for standard input")
    add("-o", dest="output", metavar="OUT", required=True, help="always holds the smallest candidate so far")
    add("--timeout", type=float, metavar="SECONDS", help="a run that takes longer is stopped, and has failed")
    parser.add_weights()
    parser.add_load_patterns()
    add("--version", action="version", version=f"%(prog)s {__version__}")
    at = words.index("--") if "--" in words else len(words)
    flags, others = parser.parse_known_args(words[:at], Namespace(command=words[at + 1 :]))
    if not flags.command:
        parser.error("the command goes after --, as in: -- grep -q max_pool2d {}")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if not any("{}" in word for word in flags.command):
        parser.error("the command has no {}, so it would never see a candidate")
    if flags.timeout is not None and not 0 < flags.timeout <= 10**6:
        parser.error("--timeout takes a number of seconds, above 0 and up to 1000000")
    return flags


class _Reduction:
    def __init__(self, flags: Namespace, folder: Path, progress: Progress) -> None:
        self._flags = flags
        self._progress = progress
        self._output = Output(None if flags.output == "-" else flags.output, PrintOptions())
        self._log = folder / "log"
        (folder / "candidate").mkdir()
        self._path = folder / "candidate" / ("stdin.mlir" if flags.file == "-" else Path(flags.file).name)
        self._reducer = ProgramReducer(lambda text: not self._failure(encoded([text])))
        self._runs = self._ops = self._size = 0

    def run(self) -> None:
        source, output = read_source(self._flags.file), self._flags.output
        program = pipeline.load(source, weights=self._flags.weights)
        self._output.spare_inputs(program)
        first = self._ops = count_ops(program)
        if failure := self._failure(_whole(program)):
            error = MlirError(f"does not pass the test to begin with: the command {failure}", source.name)
            for line in self._log.read_text(errors="replace").splitlines()[-10:]:
                error.with_note(MlirError(line[:400]))
            raise error
        first_size = self._size
        # A pipe or a device cannot be written again, so it gets only the last candidate.
        is_stream = output == "-" or (os.path.exists(output) and not os.path.isfile(output))
        best = None
        try:
            for candidate in self._reducer.shrink(program):
                if not is_stream:
                    self._write(candidate)
                best, self._ops = candidate, candidate.ops
        finally:
            self._progress.clear()
            if best:
                if is_stream:
                    self._write(best)
                size = sum(map(len, encoded([best.text])))
                change = f"{first:,} ops and {first_size:,} bytes became {best.ops:,} and {size:,}"
                print(f"{printable(output)}: {change}, in {self._runs} runs", file=sys.stderr)

    def _write(self, candidate: Candidate) -> None:
        if self._output.is_bytecode:
            self._output.write(self._output.render(candidate.program))
        else:
            self._output.write(encoded([candidate.text]))

    def _failure(self, candidate: Chunks) -> str:
        """How the command fails on it, or nothing."""
        self._runs += 1
        self._progress.show(f"{self._ops:,} ops left, run {self._runs}: {self._reducer.activity}")
        with self._path.open("wb") as file:
            self._size = sum(map(file.write, candidate))
        words = [word.replace("{}", str(self._path)) for word in self._flags.command]
        try:
            with self._log.open("wb") as log:
                process = subprocess.Popen(
                    words, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
                )
        except OSError as error:
            raise MlirError(f"cannot run '{words[0]}': {error.strerror}") from None
        try:
            status = process.wait(self._flags.timeout)
        except subprocess.TimeoutExpired:
            return f"takes more than {self._flags.timeout:g} seconds"
        finally:
            if process.poll() is None:
                _stop(process)
        return f"exits {status}" if status > 0 else f"is ended by signal {-status}" if status else ""


def _whole(program: Program) -> Chunks:
    """The file as it is; or, if its weights are beside it, with them inside as each candidate has them."""
    source = program.source
    if program.weights_path:
        return encoded(pipeline.render(program, PrintOptions(keep_names=True)))
    return [memoryview(source.data)] if isinstance(source, Bytecode) else encoded([source.text])


def _stop(process: subprocess.Popen[bytes]) -> None:
    """With all that it has started, as a script will have."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()
    process.wait()
