"""NumPy folds weight-sized constants. It must give the bits that the exact arithmetic does."""

import random

import pytest

import mlirlite
from mlirlite.dialects.arith.folds import elements
from mlirlite.ir.floats import FORMATS

SIZE = 200


def random_constant(type, generator):
    """Any bits but those of an infinity or a NaN, which make NumPy stand aside."""
    format = FORMATS.get(type)
    numbers = (generator.getrandbits(format.width if format else int(type[1:])) for _ in range(2 * SIZE))
    usable = [number for number in numbers if not format or format.is_finite(number)]
    return f"arith.constant dense<[{', '.join(map(hex, usable[:SIZE]))}]> : tensor<{SIZE}x{type}>"


def folded(name, source, target):
    generator = random.Random(0)
    operand, result = (f"tensor<{SIZE}x{type}>" for type in (source, target))
    rest = f", %b : {operand}" if source == target else f" : {operand} to {result}"
    text = f"""func.func @f() -> {result} {{
      %a = {random_constant(source, generator)}
      %b = {random_constant(source, generator)}
      %0 = arith.{name} %a{rest}
      return %0 : {result}
    }}"""
    return str(mlirlite.canonicalize(mlirlite.parse(text)))


@pytest.mark.parametrize(
    ("name", "source", "target"),
    [
        *(
            (name, type, type)
            for name in ("subi", "muli", "xori", "maxsi", "maxui")
            for type in ("i8", "i64")
        ),
        *((name, type, type) for name in ("addf", "mulf", "divf") for type in ("f16", "bf16", "f32", "f64")),
        *(("sitofp", "i64", type) for type in ("f16", "bf16", "f32", "f64")),
        ("extsi", "i8", "i32"),
        ("trunci", "i64", "i16"),
        ("index_cast", "i16", "index"),
        ("extf", "bf16", "f64"),
        ("extf", "f8E4M3FN", "f32"),
    ],
)
def test_size_does_not_change_the_result(monkeypatch, name, source, target):
    exact = folded(name, source, target)
    assert f"arith.{name}" not in exact
    monkeypatch.setattr(elements, "_LARGE", SIZE)
    assert folded(name, source, target) == exact


def test_a_large_truncation_that_rounds_stays(monkeypatch):
    monkeypatch.setattr(elements, "_LARGE", SIZE)
    assert "arith.truncf" in folded("truncf", "f32", "f16")
