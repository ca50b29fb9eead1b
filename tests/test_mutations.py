"""Damages the lit suite's inputs at random: each gives a located error, or a result that is stable.

For a longer round, `PYTHONPATH=tests/generators python tests/test_mutations.py FIRST_SEED COUNT` damages
each file COUNT times, and prints each fault and its input.
"""

import random
import sys
import traceback

import pytest
from mutations import FILES, inputs, mutated

import mlirlite
from mlirlite import MlirError


def cases(files, seeds):
    """Each depends only on its file and its seed, so that a new file changes no other's."""
    for file in files:
        if texts := inputs(file):
            for seed in seeds:
                name = f"{file}, seed {seed}"
                yield name, mutated(texts, random.Random(name))


def is_accepted(text):
    """Fails unless the text is refused with a place, or all that follows from it is valid and stable."""
    try:
        module = mlirlite.parse(text)
    except MlirError as error:
        assert error.line and error.column
        return False
    printed = str(module)
    assert str(mlirlite.parse(printed)) == printed
    if not any(op.definition.is_opaque for op in module.walk()):
        generic = module.to_text(generic=True)
        assert mlirlite.parse(generic).to_text(generic=True) == generic
    canonical = str(mlirlite.canonicalize(module))
    assert str(mlirlite.canonicalize(module)) == canonical
    mlirlite.parse(str(mlirlite.cse(mlirlite.parse(canonical))))
    return True


@pytest.mark.parametrize("batch", range(4))
def test_damaged_input_gives_a_stable_result_or_a_located_error(batch):
    outcomes = set()
    for name, text in cases(FILES[batch::4], range(5)):
        try:
            outcomes.add(is_accepted(text))
        except Exception as fault:
            fault.add_note(f"{name}:\n{text}")
            raise
    assert outcomes == {True, False}


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for name, text in cases(FILES, range(first, first + count)):
        try:
            is_accepted(text)
        except Exception:
            print(f"// {name}\n{text}\n{traceback.format_exc(-2)}", flush=True)
