"""NumPy folds weight-sized constants. It must give the bits that the exact arithmetic does."""

import random

import pytest

import mlirlite
from mlirlite.dialects.arith.canonicalize import elements, large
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


@pytest.fixture
def use_numpy(monkeypatch):
    """Calling it makes every constant here count as large. It gives the list of NumPy's answers."""

    def start():
        answers, fold = [], large.fold_with_numpy

        def recorded(op):
            answers.append(fold(op))
            return answers[-1]

        monkeypatch.setattr(elements, "_LARGE", SIZE)
        monkeypatch.setattr(large, "fold_with_numpy", recorded)
        return answers

    return start


@pytest.mark.parametrize(
    ("name", "source", "target"),
    [
        *(
            (name, type, type)
            for name in ("subi", "muli", "xori", "maxsi", "minsi")
            for type in ("i8", "i64")
        ),
        *((name, type, type) for name in ("addf", "mulf", "divf") for type in ("f16", "bf16", "f32", "f64")),
        *(("sitofp", "i64", type) for type in ("f16", "f32", "f64")),
        ("extsi", "i8", "i32"),
        ("trunci", "i64", "i16"),
        ("index_cast", "i16", "index"),
        ("extf", "bf16", "f64"),
    ],
)
def test_numpy_gives_the_exact_result(use_numpy, name, source, target):
    exact = folded(name, source, target)
    assert f"arith.{name}" not in exact
    answers = use_numpy()
    assert folded(name, source, target) == exact
    assert answers and None not in answers


@pytest.mark.parametrize(
    ("name", "source", "target"),
    [("maxui", "i8", "i8"), ("sitofp", "i64", "bf16"), ("extf", "f8E4M3FN", "f32")],
)
def test_what_numpy_declines_is_folded_exactly(use_numpy, name, source, target):
    exact = folded(name, source, target)
    answers = use_numpy()
    assert folded(name, source, target) == exact
    assert answers == [None]


def test_a_large_truncation_that_rounds_stays(use_numpy):
    answers = use_numpy()
    assert "arith.truncf" in folded("truncf", "f32", "f16")
    assert set(answers) == {None}
