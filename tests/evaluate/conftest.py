import re
import subprocess

import pytest

from mlirlite import pipeline
from mlirlite.dialects.func.verify import signature
from mlirlite.evaluate.interpreter import Interpreter, Limits, functions_in
from mlirlite.evaluate.stops import Stop
from mlirlite.evaluate.text import read_value, spell_value
from mlirlite.ir.source import Source


def as_function(body, inputs, results):
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abcde", inputs))
    values, types = ", ".join(f"%r#{at}" for at in range(len(results))), ", ".join(results)
    return f"func.func @f({arguments}) -> ({types}) {{\n{body}\nreturn {values} : {types}\n}}\n"


@pytest.fixture
def evaluate():
    """Runs a body that takes `%a` to `%e` and defines `%r`, on inputs such as `[1, 2] : <2xi8>`.

    `<2xi8>` is short for a tensor type. Gives the results as printed, or the reason why there are none.
    """

    def run(body, results, *inputs, after=""):
        literals, types = zip(*(text.split(" : ") for text in inputs)) if inputs else ((), ())
        text = as_function(body, types, results.split()) + after
        program = pipeline.load(Source(re.sub(r"(?<![\w<])<(?=[\d?*if!])", "tensor<", text)))
        function = dict(functions_in(program.root))["f"]
        type = signature(function)
        try:
            values = Interpreter(program, Limits()).run(
                function, list(map(read_value, literals, type.inputs))
            )
        except Stop as stop:
            return stop.error.message
        return " ".join(text.partition(" : ")[0] for text in map(spell_value, values, type.results))

    return run


@pytest.fixture
def run(tmp_path):
    """Runs mlirlite-run in a scratch folder, in which each keyword's text is a file."""

    def run(*flags, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.mlir").write_text(text)
        return subprocess.run(["mlirlite-run", *flags], capture_output=True, text=True, cwd=tmp_path)

    return run
