"""Puts into the wheel the grammars with their compiled tables, so that an installed copy writes nothing."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GrammarHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        tables = runpy.run_path(str(Path(self.root, "mlirlite", "syntax", "tables.py")))
        self._scratch = tempfile.TemporaryDirectory()
        for grammar in Path(self.root, "grammar").glob("*.lark"):
            compiled = Path(self._scratch.name, f"{grammar.stem}.tables")
            compiled.write_bytes(tables["compile_grammar"](grammar.stem))
            for path in grammar, compiled:
                build_data["force_include"][str(path)] = f"mlirlite/grammar/{path.name}"
