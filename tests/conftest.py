import os
import pty
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from mlirlite import dialects, pipeline
from mlirlite.evaluate.interpreter import Interpreter, Limits
from mlirlite.evaluate.runtime_errors import RunError
from mlirlite.evaluate.text import print_value, read_value
from mlirlite.ir.source import Source
from mlirlite.ir.symbols import functions_in, signature
from mlirlite.passes import all_rules
from mlirlite.rewrite.listener import Listener
from mlirlite.rewrite.passes import PASSES
from mlirlite.rewrite.rules import CANONICALIZE, RULE_SETS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The commands are beside the interpreter, whether or not its environment is activated.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


@pytest.fixture
def opt(tmp_path):
    """Runs mlirlite-opt in a scratch folder."""

    def run(*flags, input="", **settings):
        command = ["mlirlite-opt", *map(str, flags)]
        return subprocess.run(command, input=input, capture_output=True, text=True, cwd=tmp_path, **settings)

    return run


@pytest.fixture
def on_terminal():
    """Calls `write` with a terminal's descriptor. Gives its result, and all that the terminal shows."""

    def read_to_end(screen):
        shown = b""
        with suppress(OSError), open(screen, "rb", buffering=0) as stream:  # Linux ends it with an error.
            while piece := stream.read(4096):
                shown += piece
        return shown.decode()

    def run(write):
        screen, terminal = pty.openpty()
        with ThreadPoolExecutor(1) as reader:  # A terminal holds little, and then blocks its writer.
            shown = reader.submit(read_to_end, screen)
            try:
                result = write(terminal)
            finally:
                os.close(terminal)
            return result, shown.result()

    return run


@pytest.fixture
def own_rules():
    """Takes back the rules and passes that a test registers."""
    all_rules()  # Ours must be loaded by now, or they would be taken back too.
    before = [
        (registry, dict(registry)) for registry in (CANONICALIZE.rules, RULE_SETS, PASSES, dialects._OTHERS)
    ]
    yield
    for registry, entries in before:
        registry.clear()
        registry.update(entries)
    dialects.find_dialect.cache_clear()


class Recorder(Listener):
    def __init__(self):
        self.fired = set()

    def try_rule(self, rule, op, attempt):
        if matched := attempt():
            self.fired.add(rule.name)
        return matched


@pytest.fixture
def recorder():
    """A listener whose `fired` has the names of the rewrites that matched."""
    return Recorder()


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
        except RunError as error:
            return error.diagnostic.message
        return " ".join(text.partition(" : ")[0] for text in map(print_value, values, type.results))

    return run


@pytest.fixture
def run(tmp_path):
    """Runs mlirlite-run in a scratch folder, in which each keyword's text is a file."""

    def run(*flags, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.mlir").write_text(text)
        return subprocess.run(["mlirlite-run", *flags], capture_output=True, text=True, cwd=tmp_path)

    return run
