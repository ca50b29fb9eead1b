"""The end of the flow: a program becomes text or bytecode, with its weights inside it or beside it."""

from __future__ import annotations

import os
import sys
from itertools import chain
from typing import TYPE_CHECKING

from . import pipeline
from .errors import MlirError
from .ir.program import Program
from .syntax.printing.printer import PrintOptions
from .writing import Chunks, Content, encoded, write_together

if TYPE_CHECKING:
    from .syntax.weights.moving import Gatherer


class Output:
    """`path` is None for standard output. It is bytecode if that is asked for, or if its name says so."""

    def __init__(
        self,
        path: str | None,
        options: PrintOptions,
        bytecode: bool = False,
        weights: str | None = None,
        version: int | None = None,
    ) -> None:
        suffix = os.path.splitext(path or "")[1].lower()
        if suffix == ".tosa":
            advice = "write a .mlirbc for LLVM 24, and give that to Arm's tosa-translate"
            raise MlirError(f"a .tosa file is a flatbuffer, which mlirlite does not write; {advice}", path)
        if weights == "-":
            raise MlirError("the weights need a file; they are not written to standard output")
        if path and weights and _is_same_file(path, weights):
            raise MlirError("the model and its weights cannot be saved in one file", path)
        self._path, self._options, self._weights = path, options, weights
        self.is_bytecode, self._version = bytecode or suffix == ".mlirbc", version
        self._gatherer: Gatherer | None = None
        if weights:
            from .syntax.weights import moving

            self._gatherer = moving.Gatherer(weights)

    def spare_inputs(self, program: Program) -> None:
        if self._path and program.weights_path and _is_same_file(self._path, program.weights_path):
            raise MlirError("the model would replace the weights that it is read with", self._path)
        if self._weights and _is_same_file(self._weights, program.source.name):
            raise MlirError("the weights would replace the model that they are read from", self._weights)

    def render(self, program: Program, ending: str = "") -> Chunks:
        """What this gives can no longer fail. Weights are copied into it only as it is written."""
        self.spare_inputs(program)
        if self._gatherer:  # An upgrade may need the weights.
            program = self._gatherer.without_weights(pipeline.for_release(program, self._options.release))
        if not self.is_bytecode:
            return encoded(chain(pipeline.render(program, self._options), [ending]))
        return pipeline.encode(program, self._options.release, self._version)

    def write(self, chunks: Chunks, *, is_whole: bool = True) -> None:
        """A result that is not whole goes to standard output, but replaces no file."""
        files: dict[str, Content] = {}
        if self._weights and self._gatherer:
            files[self._weights] = self._gatherer.write
        try:
            if self._path is None:
                with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
                    stdout.writelines(chunks)
            else:
                files[self._path] = chunks
            if files and is_whole:
                write_together(files)
        except BrokenPipeError:
            raise
        except OSError as error:
            name = error.filename if error.filename in files else self._path
            raise MlirError(
                f"cannot be written: {error.strerror}", "<stdout>" if name is None else name
            ) from None


def _is_same_file(a: str, b: str) -> bool:
    is_device = os.path.exists(a) and not os.path.isfile(a)
    return not is_device and os.path.realpath(a) == os.path.realpath(b)
