"""A damaged or hostile file is refused with its offset, in memory that its size accounts for."""

import random
import re
import tracemalloc
from pathlib import Path

import pytest

import mlirlite
from mlirlite import MlirError

FILES = Path(__file__).parent / "files"
NAMES = ["builtin-22-v0", "builtin-22-v6", "builtin-24-v6", "later", "tosa-19", "converted"]
FROM_JAX = Path(__file__).parents[2] / "dialects" / "vhlo" / "files"
SAMPLES = [*(FILES / f"{name}.mlirbc" for name in NAMES), *sorted(FROM_JAX.glob("*.mlirbc"))]
HUGE = b"\x00" + b"\xff" * 7 + b"\x3f"


def is_read(data):
    try:
        mlirlite.parse(data).to_text(debug_info=True)
    except MlirError as error:
        offset = re.search(r"\(bytecode offset (\d+)", error.message)
        assert offset and int(offset[1]) <= len(data), error
        return False
    return True


def mutated(data, dice):
    data = bytearray(data)
    for _ in range(dice.choice([1, 1, 2, 4])):
        at = dice.randrange(4, len(data))
        match dice.randrange(8):
            case 0:
                data[at : at + len(HUGE)] = HUGE
            case 1:
                data[at : at + dice.randrange(3)] = dice.randbytes(dice.randrange(3))
            case 2 | 3:
                data[at] ^= 1 << dice.randrange(8)
            case _:  # Another small number, which leaves all else in place.
                data[at] = dice.randrange(32) * 2 + 1
    return bytes(data)


@pytest.mark.parametrize("path", [*SAMPLES, FROM_JAX / "exported.bin"], ids=lambda path: path.stem)
def test_mutations(path):
    data, dice = path.read_bytes(), random.Random(path.stem)
    outcomes = {is_read(mutated(data, dice)) for _ in range(150)}
    assert outcomes == {True, False}


def test_every_truncation_is_refused():
    data = (FILES / "tosa-19.mlirbc").read_bytes()
    assert not any(is_read(data[:size]) for size in range(4, len(data)))


def numbers(*values):
    return b"".join(b"\x00" + value.to_bytes(8, "little") for value in values)


def file_of(attributes, types=(), ops=None, dialect="builtin", op="d.op"):
    """Version 0, with one op. Attribute 0 is its location, and the last given is its `permutation`."""

    def section(id, data):
        return bytes([id]) + numbers(len(data)) + data

    count = len(attributes)
    groups = [numbers(15)], attributes, [numbers(2, 4), numbers(1, 1, count + 1, count)], types
    sizes = [
        numbers(at % 2, len(group), *(len(entry) * 2 + 1 for entry in group))
        for at, group in enumerate(groups)
    ]
    strings = [f"{text}\0".encode() for text in ("builtin", dialect, *op.split("."), "permutation")]
    sections = [
        numbers(len(strings), *map(len, reversed(strings))) + b"".join(strings),
        numbers(3, 0, 1, 2, 2, 1, 3),
        b"".join(entry for group in groups for entry in group),
        numbers(count + 3, len(types)) + b"".join(sizes),
        ops or numbers(2, 0) + b"\x01" + numbers(0, count + 2),
    ]
    return b"ML\xefR\x01\x00" + b"".join(map(section, range(5), sections))


def op_with_region(*region):
    return numbers(0) + b"\x10" + numbers(0, 2, *region)


UNIT, I8 = numbers(7), numbers(0, 32)
HOSTILE = {
    "a count beyond the file": (file_of([numbers(0, 2**62)]), "items cannot fit"),
    "an array that holds itself": (file_of([numbers(0, 1, 1)]), "holds itself"),
    "arrays that double": (file_of([UNIT, *(numbers(0, 2, n, n) for n in range(1, 60))]), "written out"),
    "an identity map of many dimensions": (file_of([numbers(23, 2**62)]), "over 1000 dimensions"),
    "strings for a huge tensor": (
        file_of([numbers(19, 1, 0)], [numbers(19, 1, 2, 2), numbers(13, 1, 2**50, 0), numbers(1)]),
        "items cannot fit",
    ),
    "too few bytes for a huge tensor": (
        file_of([numbers(18, 1, 2) + b"ab"], [I8, numbers(13, 1, 2**50, 0)]),
        "2 bytes of elements do not fit",
    ),
    "a splat for a huge list of axes": (
        file_of(
            [numbers(15, 1, 8) + bytes(8)],
            [numbers(14), numbers(20, 1, 2**50, 0)],
            None,
            "vhlo",
            "vhlo.transpose_v1",
        ),
        "the most is 256",
    ),
    "shardings that double": (
        file_of([numbers(11, 0), *(numbers(12, 2, n, n) for n in range(1, 60))], dialect="sdy"),
        "larger than the file",
    ),
    "a type of a later version": (
        file_of([numbers(17, 0)], [numbers(99)], dialect="vhlo"),
        "code 99; .* too new",
    ),
    "a region of many values": (file_of([UNIT], ops=numbers(2) + op_with_region(1, 2**62, 0)), "too few"),
    "regions without end": (file_of([UNIT], ops=numbers(2) + op_with_region(1, 0, 2) * 500), "deeper than"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_size_is_not_trusted(name):
    data, problem = HOSTILE[name]
    assert is_read(file_of([UNIT]))
    is_read(data)  # What it imports is not counted.
    tracemalloc.start()
    try:
        with pytest.raises(MlirError, match=f"{problem}.*bytecode offset"):
            mlirlite.parse(data)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()


def test_a_long_chain_of_call_sites_is_read():
    chain = [numbers(10, 0, n) for n in range(2000)]
    assert mlirlite.parse(file_of(chain)).to_text().count("callsite") == 2000
