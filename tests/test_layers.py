"""Imports point one way, the engines know no dialect, and a small run loads nothing heavy."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from mlirlite import dialects

ROOT = Path(__file__).parent.parent

ENGINES = {"simplifier", "errors", "ir", "syntax", "verify", "rewrite", "evaluate", "equivalence"}
LIBRARY = ENGINES | {"dialects", "passes", "pipeline"}
MAY_IMPORT = {
    "errors": set(),
    "loading": set(),
    "mapping": set(),
    "writing": {"mapping"},
    "ir": {"errors", "mapping"},
    "syntax": {"errors", "ir", "mapping"},
    "verify": {"errors", "ir"},
    "rewrite": {"errors", "ir"},
    "evaluate": {"errors", "ir", "writing"},
    "equivalence": {"errors", "ir", "verify", "rewrite", "evaluate"},
    "simplifier": {"errors", "ir", "verify", "rewrite", "evaluate"},
    "dialects": ENGINES - {"equivalence"},
    "passes": (ENGINES - {"equivalence"}) | {"dialects"},
    "pipeline": ENGINES | {"dialects", "passes"},
    "saving": ENGINES | {"pipeline", "writing"},
    "format": {"errors"},
    "lit": {"errors", "ir", "syntax", "format"},
    "lsp": LIBRARY | {"format", "lit"},
    "inspect": LIBRARY,
    "api": LIBRARY | {"inspect", "saving"},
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


def test_the_rules_follow_the_table_of_the_architecture():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", page, re.M)
    order = [name for cell in cells for name in re.findall(r"`(\w+)", cell)]
    assert order == ["grammar", *MAY_IMPORT, "cli"]
    for layer, allowed in MAY_IMPORT.items():
        assert allowed <= set(order[: order.index(layer)]), layer


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_before_it(layer):
    for path in files_of(layer):
        used = {name.split(".")[1] for name in imported_modules(path) if name.startswith("mlirlite.")}
        assert used <= MAY_IMPORT[layer] | {layer, "loading"}, path


def test_the_interpreter_does_not_use_the_folds_that_it_checks():
    kernels = [*files_of("evaluate"), *(path for path in files_of("dialects") if "kernels" in str(path))]
    assert [name for path in kernels for name in imported_modules(path) if ".canonicalize" in name] == []


def names_of_dialects_and_ops(path):
    """Those in its strings, but for docstrings, which may give examples. `builtin` is the language itself."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in prose]
    op = re.compile(rf"({'|'.join(set(dialects.NAMES) - {'builtin'})})\.\w*")
    imported = [
        name.split(".")[2] for name in imported_modules(path) if name.startswith("mlirlite.dialects.")
    ]
    return [
        *(text for text in texts if isinstance(text, str) and op.fullmatch(text)),
        *(name for name in imported if name in dialects.NAMES),
    ]


@pytest.mark.parametrize("layer", [*sorted(ENGINES), "passes"])
def test_engines_and_general_passes_name_no_dialect(layer):
    named = {path.name: set(names) for path in files_of(layer) if (names := names_of_dialects_and_ops(path))}
    # What it knows of a size is a `tensor.cast`, and it changes the signatures of `func`'s functions.
    assert named == ({"resolve_shapes.py": {"func", "tensor"}} if layer == "passes" else {})


def test_only_syntax_and_releases_compare_the_numbers_of_releases():
    """Other code of a dialect asks the definition."""
    comparing = re.compile(r"\brelease (<|<=|==|!=|>=|>) |(<|<=|==|!=|>=|>) [\w.]*\brelease\b")
    paths = [
        path
        for path in [*files_of("dialects"), *files_of("passes")]
        if comparing.search(path.read_text("utf-8"))
    ]
    names = [path.relative_to(ROOT / "mlirlite").as_posix() for path in paths]
    others = [name for name in names if not re.search("/(releases|syntax|types)[/.]", name)]
    assert sorted(others) == [
        "dialects/tosa/legalization/ranks.py",  # It avoids a fault of one release's validator.
        "dialects/tosa/ops/shapes.py",  # Its `materialize` makes no constant for old TOSA.
        "dialects/tosa/validation/signatures.py",  # Each release has its own draft of the specification.
    ]


def test_kernels_import_each_other_in_no_circle():
    paths = [path for path in files_of("dialects") if "kernels" in path.relative_to(ROOT).as_posix()]
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}
    imports = {
        module: {part for name in imported_modules(path) for part in (name, name.rpartition(".")[0])}
        for module, path in modules.items()
    }
    order = TopologicalSorter({module: names & modules.keys() for module, names in imports.items()})
    assert set(order.static_order()) == modules.keys()  # It raises at a circle, and names it.


def test_a_small_run_imports_nothing_heavy():
    script = """if True:
        import sys
        from mlirlite.cli.opt import main
        assert main(["--canonicalize", "--cse", "examples/model.mlir"]) == 0
        heavy = {"numpy", "lark", "importlib.metadata", "dataclasses", "argparse", "mmap"}
        sys.exit(", ".join(heavy & set(sys.modules)) or 0)"""
    # A first run may have to compile the grammars.
    runs = [subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True) for _ in range(2)]
    assert (runs[1].returncode, runs[1].stderr) == (0, b"")


def test_a_model_in_numpys_own_types_loads_no_others():
    script = """if True:
        import sys
        from mlirlite.cli import opt, run
        assert opt.main(["--simplify", "--verify-rewrites", "examples/model.mlir"]) == 0
        assert run.main(["examples/model.mlir"]) == 0
        sys.exit("numpy" not in sys.modules or "ml_dtypes" in sys.modules)"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert run.returncode == 0, run.stderr


def test_a_small_run_compiles_no_annotation():
    """Under `from __future__ import annotations`, a `NamedTuple` or `TypedDict` would, slowly."""
    script = """if True:
        import sys, typing
        typing.ForwardRef.__init__ = lambda self, text, *_, **__: sys.exit(f"{text} is a string")
        from mlirlite.cli.opt import main
        sys.exit(main(["--canonicalize", "examples/model.mlir"]))"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
