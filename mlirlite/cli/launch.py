"""Starts `mlirlite-opt` as a process of its own, whose start and end are much of a small run's time.

Finding and opening 140 modules takes longer than running them. So a wheel also holds their bytecode in one
file, the pack, for the Python that built it. Any other Python, and a checkout, import as usual.
This file imports nothing of the package until it runs, because the wheel's build hook runs it alone.
"""

from __future__ import annotations

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

PACK = f"modules.{sys.implementation.cache_tag}.pack"
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def opt() -> int:
    gc.disable()  # Imports make many objects, and no garbage.
    if os.path.exists(pack := os.path.join(_PACKAGE, PACK)):
        sys.meta_path.insert(0, _Unpacker(pack))
    from .opt import main

    status = main()
    if "runpy" in sys.modules:  # A user's `--load-patterns` file may have work to do at exit.
        return status
    sys.stderr.flush()
    os._exit(status)  # Python would first take apart every module, and the IR.


def packed() -> bytes:
    """The index's length, an index of each module's file, offset and size, and then their code."""
    from pathlib import Path

    index, code = {}, bytearray()
    for path in sorted(Path(_PACKAGE).rglob("*.py")):
        file = path.relative_to(_PACKAGE).as_posix()
        name = f"mlirlite.{file}".removesuffix(".py").replace("/", ".").removesuffix(".__init__")
        data = marshal.dumps(compile(path.read_bytes(), f"<mlirlite/{file}>", "exec", dont_inherit=True))
        index[name] = file, len(code), len(data)
        code += data
    head = marshal.dumps(index)
    return len(head).to_bytes(4) + head + code


class _Unpacker:
    """A finder and loader of the modules in a pack."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb", buffering=0)  # noqa: SIM115
        self._index = marshal.loads(self._file.read(int.from_bytes(self._file.read(4))))
        self._start = self._file.tell()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._index:
            return None
        origin = f"{_PACKAGE}/{self._index[name][0]}"
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        if origin.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(origin)]
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = ModuleType(spec.name)
        module.__file__ = spec.origin
        return module

    def exec_module(self, module: ModuleType) -> None:
        _, offset, size = self._index[module.__name__]
        self._file.seek(self._start + offset)
        exec(marshal.loads(self._file.read(size)), vars(module))
