"""Saves the values of a running function, each in a file named after its line and its name."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable

from ..errors import MlirError
from ..ir.interned import Type
from ..ir.ops import Op, Value
from .interpreter import Interpreter
from .tensors import Tensor

MAX_REPEATS = 100
"""How many values are saved of an op in a loop."""


class Trace:
    """An observer. `%sum` on line 12 goes to `12-sum.npy`, and if it is computed again to `12-sum.2.npy`."""

    def __init__(
        self, interpreter: Interpreter, folder: str, save: Callable[[str, Tensor, Type], None]
    ) -> None:
        self._save = save
        self.files: Counter[str] = Counter()
        self.skipped = 0
        self._runs: Counter[Value] = Counter()
        self._interpreter = interpreter
        self._folder = folder
        try:
            os.makedirs(folder, exist_ok=True)
        except OSError as error:
            raise MlirError(f"cannot be made a folder: {error.strerror}", folder) from None

    def __call__(self, op: Op) -> None:
        if op.definition.constant or self._interpreter.in_lanes:
            return
        for result in op.results:
            tensor = self._interpreter.values[result]
            self._runs[result] += 1
            is_plain = tensor.undefined is None and tensor.stored.dtype != object
            if not is_plain or self._runs[result] > MAX_REPEATS:
                self.skipped += 1
                continue
            name = re.sub(r"[^\w.$-]", "_", (result.name or op.name).lstrip("%"), flags=re.ASCII)[:100]
            stem = f"{self._interpreter.program.source.location(op.offset).line}-{name}"
            self.files[stem] += 1
            repeat = f".{self.files[stem]}" if self.files[stem] > 1 else ""
            self._save(os.path.join(self._folder, f"{stem}{repeat}.npy"), tensor, result.type)
