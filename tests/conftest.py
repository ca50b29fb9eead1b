import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from mlirlite.passes import all_rules
from mlirlite.rewrite.rules import RULES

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
def own_rules():
    """Takes back the rules that a test registers."""
    all_rules()  # Ours must be loaded by now, or they would be taken back too.
    before = dict(RULES)
    yield
    RULES.clear()
    RULES.update(before)
