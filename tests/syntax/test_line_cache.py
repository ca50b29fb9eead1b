"""What the reader's caches give is what the grammar would."""

import random

import pytest
from mutations import FILES, inputs, mutated

import mlirlite
from mlirlite.dialects import find_dialect
from mlirlite.ir.source import Source
from mlirlite.syntax.printing.file import write
from mlirlite.syntax.printing.printer import PrintOptions
from mlirlite.syntax.reading import line_cache
from mlirlite.syntax.reading.file import read_program
from mlirlite.syntax.reading.reader import Reader

ARGUMENTS = "%a: tensor<2xf32>, %b: tensor<3x4xf32>, %c: tensor<?xf32>, %d: tensor<2xf32>"
CONSTANT = '%{} = "tosa.const"() <{{values = dense_resource<{}> : tensor<2xf32>}}> : () -> tensor<2xf32>'


@pytest.fixture(autouse=True)
def templates_from_the_first_line(monkeypatch):
    monkeypatch.setattr(line_cache, "MIN_LINES", 0)


def read(*lines):
    return mlirlite.parse(f"func.func @f({ARGUMENTS}) {{\n" + "\n".join(lines) + "\nreturn\n}")


class Forgetful(dict):
    def __setitem__(self, key, value):
        pass


def outcome(text, *, cached):
    """All that was read, with each op's form and place; or the error."""
    reader = Reader(Source(text), find_dialect)
    if not cached:
        reader.known_phrases = reader.known_lines = reader.templates = Forgetful()
    try:
        program = read_program(reader, implicit_module=True)
    except mlirlite.MlirError as error:
        return str(error)
    printed = "".join(write(program, PrintOptions(debug_info=True, keep_names=True, maybe_invalid=True)))
    return printed, program.release, [(op.definition, op.span) for op in program.root.walk()]


@pytest.mark.parametrize("batch", range(4))
def test_a_damaged_copy_is_read_alike_with_the_caches_and_without(batch):
    kinds = set()
    for file in FILES[batch::4]:
        dice, texts = random.Random(file), inputs(file)
        for original in dice.sample(texts, min(len(texts), 4)):
            text = "".join(f"module {{\n{part}\n}}\n" for part in (original, mutated([original], dice)))
            found = outcome(text, cached=True)
            assert found == outcome(text, cached=False), text
            kinds.add(type(found))
    assert kinds == {str, tuple}


CLAMP = "%{} = tosa.clamp %a {} : (tensor<2xf32>) -> tensor<2xf32>"
COMPARE = "%{} = arith.cmpf olt, %a, %a {} : tensor<2xf32>"


@pytest.mark.parametrize("line", [CLAMP, COMPARE])
@pytest.mark.parametrize(
    "dictionary",
    [
        "{}",
        "{max_val = -2.5 : f32, min_val = 0xFF800000 : f32}",
        "{max_val = 1 : f32}",
        "{max_val = 1.0 2 : f32}",
        "{max_val = 1.0 : f32, max_val = 2.0 : f32}",
        "{max_val = 1.0 : f32, nan_mode = IGNORE}",
        "{max_val = 1.0 : f32, }",
        "{, max_val = 1.0 : f32}",
        "{predicate = 7 : i64}",
        "{a = f32, b = tensor<2xf32>, c}",
        "{a = dense_resource<b> : f32}",
        '{a = "} %a"}',
        "{a = {b = 1.0 : f32}}",
    ],
)
def test_lines_that_differ_in_their_dictionary(line, dictionary):
    lines = [line.format("x", "{max_val = 1.0 : f32, predicate = 4 : i64}"), line.format("y", dictionary)]
    text = f"func.func @f({ARGUMENTS}) {{\n" + "\n".join(lines) + "\n%z = tensor.empty() : tensor<2xf32>\n}"
    assert outcome(text, cached=True) == outcome(text, cached=False)


def test_a_line_like_an_earlier_one_needs_no_parse(monkeypatch):
    entries, parse = [], Reader.parse
    monkeypatch.setattr(Reader, "parse", lambda *given: entries.append(given[2]) or parse(*given))
    read(
        *(CLAMP.format(n, f"{{max_val = {n}.0 : f32, min_val = 0.0 : f32}}") for n in range(5)),
        *(f"%c{n} = arith.constant 1{n} : i32" for n in range(5)),
        "%end = tensor.empty() : tensor<2xf32>",
    )
    assert (entries.count("operator_op"), entries.count("constant_op")) == (1, 1)


@pytest.mark.parametrize(
    "parameters",
    ["%a: f32, %b: i1", "%a: tensor<?x2xf32>", "%a: f32, %a: f32", "%a: i1, %b: f7", "%a: tensor<2>"],
)
@pytest.mark.parametrize("start", ["func.func @f({}) -> f32 {{\n", '"a.b"() ({{\n^bb0({}):\n'])
def test_plain_parameters_are_read_at_once_as_they_are_one_by_one(start, parameters):
    end = '"a.c"() : () -> ()\n}' + ("" if "func" in start else ") : () -> ()")
    whole, spaced = (outcome(start.format(parameters + space) + end, cached=True) for space in ("", " "))
    if isinstance(whole, str):  # An error, and then its line.
        assert whole.splitlines()[0] == spaced.splitlines()[0]
    else:
        assert whole[0] == spaced[0]


def test_lines_that_differ_in_their_last_type():
    module = read(
        *(
            f"%x{x} = tosa.abs %{x} : ({t}) -> {t}"
            for x, t in [("a", "tensor<2xf32>"), ("b", "tensor<3x4xf32>")]
        ),
        "%p = arith.cmpf olt, %a, %d : tensor<2xf32>",
        "%q = arith.cmpf olt, %b, %b : tensor<3x4xf32>",
        "%r = arith.cmpf olt, %c, %c : tensor<?xf32>",
        "%end = tensor.empty() : tensor<2xf32>",
    )
    types = [str(op.result.type) for op in module.walk()[2:7]]
    assert types == ["tensor<2xf32>", "tensor<3x4xf32>", "tensor<2xi1>", "tensor<3x4xi1>", "tensor<?xi1>"]


def test_lines_that_differ_in_a_resource():
    module = read(*(CONSTANT.format(name, name) for name in "uvw"))
    assert [op.attrs["values"].name for op in module.walk("tosa.const")] == ["u", "v", "w"]


@pytest.mark.parametrize(
    ("type", "message"),
    [
        ("(tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>", "1 operands, but 2 operand types"),
        ("(tensor<3x4xf32>) -> tensor<3x4xf32>", "is used as tensor<3x4xf32>"),
        ("(tensor<2xf32>) -> tensor<99999999999999999999xf32>", "does not fit in 64 bits"),
        ("(tensor<2xf32>) -> tensor<2xf32> ?", "expected"),
    ],
)
def test_a_mistake_in_a_similar_line_is_reported_there(type, message):
    with pytest.raises(mlirlite.MlirError, match=message) as raised:
        read(
            "%x = tosa.abs %a : (tensor<2xf32>) -> tensor<2xf32>",
            f"%y = tosa.abs %a : {type}",
            "%z = tensor.empty() : tensor<2xf32>",
        )
    assert raised.value.line == 3


@pytest.mark.parametrize("element", ["f16", "f32", "f64"])
@pytest.mark.parametrize("odd", ["-0.0", "1.e-60", "1.0e60", "0x7C01", "3.4028235e38", "65519.9"])
def test_many_decimals_are_read_as_one_is(element, odd):
    many = mlirlite.parse_attribute(f"dense<[{odd}{', 0.1' * 199}]> : tensor<200x{element}>")
    assert (
        tuple(many.values[:2])
        == mlirlite.parse_attribute(f"dense<[{odd}, 0.1]> : tensor<2x{element}>").values
    )


@pytest.mark.parametrize("odd", ["1", "1_0.0", "1e5", "1.0.0"])
def test_many_decimals_are_refused_as_one_is(odd):
    with pytest.raises(mlirlite.MlirError, match="a number with a decimal point"):
        mlirlite.parse_attribute(f"dense<[{odd}{', 0.1' * 199}]> : tensor<200xf32>")
