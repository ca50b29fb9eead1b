"""Imports point one way, and a small run loads nothing heavy."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

ENGINES = {"errors", "ir", "syntax", "verify", "rewrite", "evaluate"}
LIBRARY = ENGINES | {"dialects", "passes", "pipeline", "api"}
MAY_IMPORT = {
    "errors": set(),
    "loading": set(),
    "writing": set(),
    "ir": {"errors"},
    "syntax": {"errors", "ir"},
    "verify": {"errors", "ir"},
    "rewrite": {"errors", "ir"},
    "evaluate": {"errors", "ir", "rewrite", "writing"},
    "dialects": ENGINES,
    "passes": ENGINES | {"dialects"},
    "pipeline": ENGINES | {"dialects", "passes"},
    "api": LIBRARY | {"inspect", "writing"},
    "inspect": LIBRARY - {"api"},
    "lsp": LIBRARY | {"format", "lit"},
    "lit": {"errors", "ir", "syntax"},
    "format": {"errors"},
    "check_lines": {"errors", "ir", "format", "lit"},
}


def imported_modules(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def files_of(layer):
    return [*(ROOT / "mlirlite").glob(f"{layer}.py"), *(ROOT / "mlirlite" / layer).rglob("*.py")]


def test_every_layer_has_a_rule():
    layers = {
        path.relative_to(ROOT).parts[1].removesuffix(".py") for path in (ROOT / "mlirlite").rglob("*.py")
    }
    assert layers <= {*MAY_IMPORT, "cli", "__init__"}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    for path in files_of(layer):
        used = {name.split(".")[1] for name in imported_modules(path) if name.startswith("mlirlite.")}
        assert used <= MAY_IMPORT[layer] | {layer, "loading"}, path


def test_the_interpreter_does_not_use_the_folds_that_it_checks():
    kernels = [*files_of("evaluate"), *(path for path in files_of("dialects") if "kernels" in str(path))]
    assert [name for path in kernels for name in imported_modules(path) if ".canonicalize" in name] == []


def test_a_small_run_imports_neither_numpy_nor_lark():
    script = """if True:
        import sys
        from mlirlite.cli.opt import main
        assert main(["--canonicalize", "--cse", "examples/model.mlir"]) == 0
        sys.exit(", ".join({"numpy", "lark"} & set(sys.modules)) or 0)"""
    # A first run may have to compile the grammars.
    runs = [subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True) for _ in range(2)]
    assert (runs[1].returncode, runs[1].stderr) == (0, b"")
