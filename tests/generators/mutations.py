"""The lit suite's inputs, and random damage to them."""

import re
from pathlib import Path

TOKEN = r'"(?:[^"\\\n]|\\.)*"|[%@#!^]?[A-Za-z_][\w$.]*|%\d+|-?\d+(?:\.\d*)?|->|\s+|.'
NUMBERS = ["0", "1", "-1", "2", "3", "7", "64", "255", "2147483648", "9223372036854775807", "0.0", "?"]
TYPES = ["i1", "i8", "ui8", "i32", "i64", "index", "f16", "f32", "f64", "complex<f32>", "!demo.t"]
LIT = Path(__file__).parents[1] / "lit"
FILES = sorted(path.relative_to(LIT).as_posix() for path in LIT.rglob("*.mlir"))


def inputs(file):
    """Each top-level function by itself, and each whole part of a file that is short."""
    found = []
    for part in (LIT / file).read_text(encoding="utf-8").split("// -----"):
        code = re.sub(r"(?m)^ *//.*\n", "", part)
        found += [code] if len(code) < 800 else re.findall(r"(?ms)^\w+\.func [^\n]*\{$.*?^\}$", code)
    return [text for text in found if text.strip()]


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
