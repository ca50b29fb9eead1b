"""Damages the lit suite's inputs at random: each gives a located error, or a result that is stable.

For a longer round, `python tests/test_mutations.py FIRST_SEED COUNT` damages each file COUNT times, and
prints each fault and its input.
"""

import random
import re
import sys
import traceback
from pathlib import Path

import pytest

import mlirlite
from mlirlite import MlirError

TOKEN = r'"(?:[^"\\\n]|\\.)*"|[%@#!^]?[A-Za-z_][\w$.]*|%\d+|-?\d+(?:\.\d*)?|->|\s+|.'
NUMBERS = ["0", "1", "-1", "2", "3", "7", "64", "255", "2147483648", "9223372036854775807", "0.0", "?"]
TYPES = ["i1", "i8", "ui8", "i32", "i64", "index", "f16", "f32", "f64", "complex<f32>", "!demo.t"]
LIT = Path(__file__).parent / "lit"
FILES = sorted(path.relative_to(LIT).as_posix() for path in LIT.rglob("*.mlir"))


def inputs(file):
    """Each top-level function by itself, and each whole part of a file that is short."""
    found = []
    for part in (LIT / file).read_text(encoding="utf-8").split("// -----"):
        code = re.sub(r"(?m)^ *//.*\n", "", part)
        found += [code] if len(code) < 800 else re.findall(r"(?ms)^\w+\.func [^\n]*\{$.*?^\}$", code)
    return [text for text in found if text.strip()]


def cases(files, seeds):
    """Each depends only on its file and its seed, so that a new file changes no other's."""
    for file in files:
        if texts := inputs(file):
            for seed in seeds:
                name = f"{file}, seed {seed}"
                yield name, mutated(texts, random.Random(name))


def mutated(texts, dice):
    text = dice.choice(texts)
    tokens = re.findall(TOKEN, text)
    at = dice.choice([at for at, token in enumerate(tokens) if token.strip()])

    def one_like(pattern):
        return dice.choice(list(re.finditer(pattern, text)) or [re.match("", text)])

    def replace(pattern, new):
        """Replacing every occurrence keeps more inputs valid, so that they reach the rewrites."""
        old = one_like(pattern)
        if dice.random() < 0.3:
            return text[: old.start()] + new + text[old.end() :]
        return re.sub(pattern, lambda found: new if found[0] == old[0] else found[0], text)

    match dice.randrange(9):
        case 0:
            tokens[at] = ""
        case 1:
            tokens.insert(at, dice.choice(re.findall(TOKEN, dice.choice(texts))))
        case 2:
            tokens[at] = dice.choice(tokens)
        case 3:
            return text[: dice.randrange(len(text))]
        case 4:
            old = one_like(r"%\w+")
            return text[: old.start()] + one_like(r"%\w+")[0] + text[old.end() :]
        case 5:
            return replace(r"(?:\b|(?<=x))(?:u?i\d+|b?f\d+|index)\b", dice.choice(TYPES))
        case 6:
            return replace(r"(?<=tensor<)(?:[\d?]+x)*", dice.choice(["", "*x", "?x", "0x", "1x1x", "?x?x?x"]))
        case _:
            return replace(r"(?:(?<![\w%.])|(?<=[\d?]x))-?\d+(?:\.\d+)?", dice.choice(NUMBERS))
    return "".join(tokens)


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
