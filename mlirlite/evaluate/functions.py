"""Finds the function that a user means."""

from __future__ import annotations

from ..errors import MlirError, clipped, suggestion
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.symbols import functions_in, visibility


def functions_by_name(program: Program) -> dict[str, Op]:
    """Functions of one name, in modules that have none, are told apart as `f`, `f'` and so on."""
    functions: dict[str, Op] = {}
    for name, function in functions_in(program.root):
        while name in functions:
            name += "'"
        functions[name] = function
    if not functions:
        raise MlirError("has no function with a body", program.source.name)
    return functions


def chosen_name(functions: dict[str, Op], name: str | None, file: str, option: str = "--function") -> str:
    """By default, `main` or the only public function."""
    if name is None:
        public = [name for name, op in functions.items() if visibility(op) == "public"] or list(functions)
        if "main" not in functions and len(public) > 1:
            names = clipped(", ".join(public), 400)
            raise MlirError(f"has several functions; choose one with {option}: {names}", file)
        return "main" if "main" in functions else public[0]
    if (name := name if name in functions else name.replace("@", "")) not in functions:
        raise MlirError(f"has no function @{name} with a body{suggestion(name, functions)}", file)
    return name
